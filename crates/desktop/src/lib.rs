//! The shell on a desktop: a window, a sound device, pads, a disk and sockets. Internal to Fliperama.

mod app;
mod awake;
mod clipboard;
mod clock;
#[cfg(windows)]
pub mod console;
mod controls;
mod dialogs;
mod disk;
mod display;
pub mod failure;
pub mod files;
mod full_screen;
mod icon;
mod layout;
mod links;
pub mod memory;
mod network;
mod pacer;
mod pads;
mod player_folders;
mod pointer;
mod screen;
mod session;
mod sound;
mod window;

use std::hash::{BuildHasher, RandomState};

use kit::{COMMON, Language, Text};
use shell::{Game, Launch, Opening, Shell};

use self::app::{App, Message};
pub use self::disk::Disk;
use self::failure::Failure;
pub use self::network::Sockets;
pub use self::player_folders::PlayerFolders;

/// Opens the window, and returns when the player closes it.
pub fn run(games: Vec<Game>, language: Option<Language>, opening: Option<Opening>) -> Result<(), Failure> {
    let back_end = screen::BackEnd::from_environment()?;
    let event_loop = display::connect()?;
    session::watch(&event_loop);

    let clock = clock::Clock::start();
    let proxy = event_loop.create_proxy();
    sound::start(clock, move |remote| _ = proxy.send_event(Message::Sound(remote)));

    let assets = opening.as_ref().map_or(&COMMON, |opening| opening.game.info().assets);
    let disk = Disk::in_usual_place();
    let shell = Shell::new(Launch {
        games,
        network: Some(std::rc::Rc::new(Sockets::default())),
        player_files: Box::new(PlayerFolders::new(disk.home())),
        storage: Box::new(disk),
        language,
        locale: sys_locale::get_locale(),
        local_time: clock::local_time,
        utc_time: clock::utc_time,
        entropy: RandomState::new().hash_one(std::time::SystemTime::now()),
        opening,
    })
    .map_err(|refusal| Failure::refused(&refusal, &Text::new(language.unwrap_or_default(), assets)))?;
    let mut app = App::new(shell, clock, back_end);
    let ended = session::run(event_loop, &mut app);
    app.failure().map_or(ended, Err)
}
