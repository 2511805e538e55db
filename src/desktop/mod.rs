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
mod pacer;
mod pad_numbers;
mod pads;
mod player_folders;
#[cfg(test)]
mod samples;
mod screen;
#[cfg(all(test, target_os = "linux"))]
mod soak;
mod sound;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use kit::{COMMON, Language, Text};
use shell::{Launch, Opening, Shell};
use winit::event_loop::EventLoopProxy;

use self::app::{App, Message};
pub use self::disk::Disk;
use self::player_folders::PlayerFolders;
use crate::failure::Failure;
use crate::games;

/// How long after a signal the program ends even if it hangs, as it can inside a graphics driver.
const LONGEST_CLOSE: Duration = Duration::from_secs(20);

/// Opens the window, and returns when the player closes it.
pub fn run(language: Option<Language>, opening: Option<Opening>) -> Result<(), Failure> {
    let renderer = screen::Renderer::from_environment()?;
    let event_loop = display::connect()?;
    close_on_signal(event_loop.create_proxy());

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
        entropy: RandomState::new().hash_one(std::time::SystemTime::now()),
        opening,
    })
    .map_err(|refusal| Failure::refused(&refusal, &Text::new(language.unwrap_or_default(), assets)))?;
    let mut app = App::new(shell, clock, renderer);
    let ended = event_loop.run_app(&mut app);
    app.failure().map_or(Ok(()), Err)?;
    ended.map_err(|_| Failure::unusable("the display", "the connection was lost"))
}

/// Ctrl+C, SIGTERM and SIGHUP close the program as its window's button does.
fn close_on_signal(proxy: EventLoopProxy<Message>) {
    _ = ctrlc::set_handler(move || {
        _ = proxy.send_event(Message::Close);
        std::thread::sleep(LONGEST_CLOSE);
        std::process::exit(Failure::unusable("the window", "it did not close in time").report().into());
    });
}
