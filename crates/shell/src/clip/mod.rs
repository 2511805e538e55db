//! The last seconds of play as a GIF. They are played again out of sight, so that the game goes on meanwhile.

mod film;
mod gif_writer;

use std::sync::{Arc, Mutex};
use std::thread::{Builder, JoinHandle};

use self::film::Film;
pub(crate) use self::film::Order;

/// A clip that is being made.
pub(crate) enum Clip {
    Thread(JoinHandle<Option<Vec<u8>>>),
    /// A browser has no threads to give, and makes one picture in each of its own frames.
    Here(Option<Box<Film>>),
}

impl Clip {
    pub fn begin(order: Order) -> Self {
        let order = Arc::new(Mutex::new(Some(order)));
        let open = move || Film::new(order.lock().ok()?.take()?);
        let open_there = open.clone();
        match Builder::new().name("clip".into()).spawn(move || open_there()?.finish()) {
            Ok(thread) => Self::Thread(thread),
            Err(_) => Self::Here(open().map(Box::new)),
        }
    }

    /// Call once a frame. Says whether [`Clip::finish`] would return at once.
    pub fn advance(&mut self) -> bool {
        match self {
            Self::Thread(thread) => thread.is_finished(),
            Self::Here(film) => film.as_mut().is_none_or(|film| film.advance()),
        }
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        match self {
            Self::Thread(thread) => thread.join().ok()?,
            Self::Here(film) => film?.finish(),
        }
    }
}
