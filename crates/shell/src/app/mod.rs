//! The whole program, less the machine: takes events and time, and gives pictures and wishes.

mod arrival;
mod closing;
mod codes;
mod dialogs;
mod diary;
mod drawing;
mod events;
mod game_save;
mod going_online;
mod importing;
mod in_game;
mod in_hall;
mod live_run;
mod making;
mod menu_host;
mod online;
mod services;
mod shell;
mod touch;
mod viewer;
mod watching;
mod wishes;

#[cfg(test)]
pub(crate) use self::in_game::InGame;
#[cfg(test)]
pub(crate) use self::shell::Place;
pub use self::shell::{Shell, Whereabouts};
pub use self::touch::TouchButton;
pub use self::viewer::ReplayBar;
