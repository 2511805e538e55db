//! The shell on a desktop: a window, a sound device, pads and a disk.

mod app;
mod clock;
mod controls;
#[cfg(test)]
mod defeat;
mod disk;
mod display;
#[cfg(all(test, target_os = "linux"))]
mod durability;
mod icon;
#[cfg(test)]
mod latency;
mod layout;
mod pacer;
mod pad_numbers;
mod pads;
mod player_folders;
#[cfg(test)]
mod samples;
mod screen;
mod session;
#[cfg(all(test, target_os = "linux"))]
mod soak;
mod sound;
mod window;

use std::hash::{BuildHasher, RandomState};

use kit::{COMMON, Language, Text};
use shell::{Launch, Opening, Shell};

use self::app::{App, Message};
pub use self::disk::Disk;
use self::player_folders::PlayerFolders;
use crate::failure::Failure;
use crate::games;

/// Opens the window, and returns when the player closes it.
pub fn run(language: Option<Language>, opening: Option<Opening>) -> Result<(), Failure> {
    let renderer = screen::Renderer::from_environment()?;
    let event_loop = display::connect()?;
    session::watch(&event_loop);

    let clock = clock::Clock::start();
    let proxy = event_loop.create_proxy();
    sound::start(clock, move |remote| _ = proxy.send_event(Message::Sound(remote)));

    let assets = opening.as_ref().map_or(&COMMON, |opening| opening.game.info().assets);
    let disk = Disk::in_usual_place();
    let shell = Shell::new(Launch {
        games: games::all(),
        player_files: Box::new(PlayerFolders::new(disk.home())),
        storage: Box::new(disk),
        language,
        locale: sys_locale::get_locale(),
        local_time: clock::local_time,
        entropy: RandomState::new().hash_one(std::time::SystemTime::now()),
        opening,
    })
    .map_err(|refusal| Failure::refused(&refusal, &Text::new(language.unwrap_or_default(), assets)))?;
    let mut app = App::new(shell, clock, renderer);
    let ended = session::run(event_loop, &mut app);
    app.failure().map_or(ended, Err)
}
