//! A game playing itself for the hall. It has a thread of its own, so that loading its art stops nothing.

use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::Builder;

use kit::{Canvas, Cues, Input, Language, Prompts, Rng, Text, View, ticks};

use crate::Game;
use crate::game::{Autopilot, Machine, Play};
use crate::hall::televised;

const TICKS_A_RUN: u32 = ticks(40.0);
/// The picture is small, and half the frames serve it.
const TICKS_A_FRAME: u32 = 2;

/// What is to be shown.
#[derive(Clone)]
pub(crate) struct Programme {
    pub game: Game,
    pub language: Language,
    /// Which of the game's showpieces comes first.
    pub turn: u32,
    pub seed: u64,
    pub best: u64,
    pub shake: bool,
    pub flashes: bool,
}

pub(crate) struct Preview {
    source: Source,
    picture: Option<Canvas>,
    ticks: u32,
}

enum Source {
    /// The thread ends when these are dropped.
    Thread { wishes: SyncSender<()>, pictures: Receiver<Canvas> },
    /// A browser has no threads to give.
    Here(Box<Showing>),
}

impl Preview {
    pub fn begin(programme: Programme) -> Self {
        let ((wishes, wished), (deliveries, pictures)) = (sync_channel(1), channel());
        let copy = programme.clone();
        let thread = Builder::new().spawn(move || {
            let mut showing = Showing::new(copy);
            wished.iter().try_for_each(|()| deliveries.send(showing.next_picture()))
        });
        let source = match thread {
            Ok(_) => Source::Thread { wishes, pictures },
            Err(_) => Source::Here(Box::new(Showing::new(programme))),
        };
        Self { source, picture: None, ticks: 0 }
    }

    pub fn tick(&mut self) {
        let is_due = self.ticks.is_multiple_of(TICKS_A_FRAME);
        self.ticks = self.ticks.wrapping_add(1);
        let newest = match &mut self.source {
            Source::Here(showing) => is_due.then(|| showing.next_picture()),
            Source::Thread { wishes, pictures } => {
                // A thread that is still busy misses this one.
                is_due.then(|| wishes.try_send(()));
                pictures.try_iter().last()
            }
        };
        self.picture = newest.or(self.picture.take());
    }

    /// At the size of a cabinet's screen; `None` until the game has loaded.
    pub fn picture(&self) -> Option<&Canvas> {
        self.picture.as_ref()
    }
}

struct Showing {
    programme: Programme,
    machine: Box<dyn Machine>,
    play: Box<dyn Play>,
    pilot: Box<dyn Autopilot>,
    seeds: Rng,
    text: Text,
    prompts: Prompts,
    canvas: Canvas,
    ticks: u32,
}

impl Showing {
    fn new(programme: Programme) -> Self {
        let (info, machine) = (programme.game.info(), programme.game.open());
        let play = machine.attract(programme.turn, programme.seed);
        let (text, seeds) = (Text::new(programme.language, info.assets), Rng::new(programme.seed));
        let (pilot, prompts) = (play.autopilot(0), Prompts::defaults(&info, &text));
        Self { programme, machine, play, pilot, seeds, text, prompts, canvas: Canvas::screen(), ticks: 0 }
    }

    fn next_picture(&mut self) -> Canvas {
        (0..TICKS_A_FRAME).for_each(|_| self.step());
        let Programme { best, shake, flashes, .. } = self.programme;
        let usual = View::new(&self.text, &self.prompts);
        // The hall is for all ages, whatever was chosen inside a game.
        self.play.draw(&View { attract: true, gore: false, best, shake, flashes, ..usual }, &mut self.canvas);
        televised(&self.canvas)
    }

    fn step(&mut self) {
        if self.play.outcome().is_some() || self.ticks >= TICKS_A_RUN {
            self.programme.turn += 1;
            self.play = self.machine.attract(self.programme.turn, self.seeds.bits().into());
            (self.pilot, self.ticks) = (self.play.autopilot(0), 0);
        }
        let mut inputs = vec![Input::IDLE; self.programme.game.info().seats];
        inputs[0] = self.pilot.input(&*self.play);
        self.play.step(&inputs, &mut Cues::default());
        self.ticks += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use conformance::toy::Toy;

    use super::*;

    #[test]
    fn the_thread_shows_what_a_browser_would_and_no_tick_waits_for_it() {
        let (game, language) = (Game::of::<Toy>(), Language::English);
        let programme = Programme { game, language, turn: 0, seed: 1, best: 0, shake: true, flashes: true };
        let source = Source::Here(Box::new(Showing::new(programme.clone())));
        let mut here = Preview { source, picture: None, ticks: 0 };
        here.tick();
        assert!(here.picture().is_some());

        let ((wishes, _wished), (_deliveries, pictures)) = (sync_channel(1), channel());
        let mut loading = Preview { source: Source::Thread { wishes, pictures }, picture: None, ticks: 0 };
        (0..10).for_each(|_| loading.tick());
        assert!(loading.picture().is_none());

        let (mut apart, start) = (Preview::begin(programme), Instant::now());
        apart.tick();
        while apart.picture().is_none() && start.elapsed() < Duration::from_secs(30) {
            std::thread::sleep(Duration::from_millis(1));
            // An odd tick collects a picture and asks for none.
            apart.ticks = 1;
            apart.tick();
        }
        assert_eq!(apart.picture(), here.picture());
    }
}
