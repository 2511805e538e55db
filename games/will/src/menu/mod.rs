//! The game's own screens. Pause, the shared options and the how-to-play card are the shell's.

mod beat;
mod beat_view;
mod calibration;
mod credits;
mod destination;
mod level;
mod library;
mod limbo;
mod listening;
mod map;
mod opening;
mod options;
mod page;
mod practice;
mod scenes;
mod script;
mod song;
#[cfg(test)]
mod song_tests;
mod songs;
#[cfg(test)]
mod tests;
mod title;
mod widgets;

use kit::{Focus, List, Next, Playhead, TICKS_PER_SECOND, Ui};

use self::destination::{Destination, Purpose};
use self::page::Page;
use crate::progress::Progress;
use crate::rules::{Chapter, Game, Origin, Setup};
use crate::view::Art;

#[derive(Default)]
pub struct Menu {
    /// `None` before the first tick.
    screen: Option<Screen>,
    title_focus: Focus,
    options_list: List,
    library: library::Library,
    /// Ticks on this screen.
    age: u32,
}

enum Screen {
    /// The number of one of the three opening screens.
    Opening(usize),
    Title,
    Map(map::Map),
    Scene(scenes::Showing),
    Level(Box<level::Card>),
    Songs(songs::Songs),
    Options,
    Calibration(calibration::Calibration),
    Credits,
}

impl Screen {
    fn new(destination: Destination) -> Self {
        match destination {
            Destination::Opening(number) => Self::Opening(number),
            Destination::Title => Self::Title,
            Destination::MapAt(chapter, purpose) => Self::Map(map::Map::at(chapter, purpose)),
            Destination::MapLeaving(chapter) => Self::Map(map::Map::leaving(chapter)),
            Destination::Scenes(scenes, cleared) => Self::Scene(scenes::Showing::new(scenes, cleared)),
            Destination::Level(chapter, purpose) => {
                level::Card::new(chapter, purpose).map(Box::new).map_or(Self::Title, Self::Level)
            }
            Destination::Songs => Self::Songs(songs::Songs::List),
            Destination::Options => Self::Options,
            Destination::Calibration => Self::Calibration(calibration::Calibration::new()),
            Destination::Credits => Self::Credits,
        }
    }
}

impl Menu {
    pub fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Next<Setup> {
        if let Some(file) = ui.host.take_dropped() {
            let songs = songs::Songs::dropped(file, &mut self.library, &mut progress.songs, ui);
            self.turn(Screen::Songs(songs), ui);
        }
        ui.music = Some(Playhead::looping("title"));
        self.age = self.age.saturating_add(1);
        let page = &mut Page { ui, art, progress, seconds: self.age as f32 / TICKS_PER_SECOND as f32 };
        let step = match self.screen.get_or_insert_with(|| Screen::new(opening::first_screen())) {
            Screen::Opening(number) => opening::show(*number, page),
            Screen::Title => title::show(&mut self.title_focus, page),
            Screen::Map(map) => map.show(page),
            Screen::Scene(showing) => showing.show(page),
            Screen::Level(card) => card.show(page),
            Screen::Songs(songs) => songs.show(&mut self.library, page),
            Screen::Options => options::show(&mut self.options_list, page),
            Screen::Calibration(calibration) => calibration.show(page),
            Screen::Credits => credits::show(page),
        };
        ui.follow(step, |destination, ui| self.turn(Screen::new(destination), ui))
    }

    /// The story's first win of a level, and each of its wins of the duel, is followed by its scenes. Any other run
    /// leads back to where it began.
    pub fn come_back(&mut self, game: &Game, progress: &Progress) {
        let Origin::Story(chapter) = &game.setup.origin else { return };
        let has_scenes = match &self.screen {
            // The map starts only what was never cleared. He may have cleared it, tried it again and given up.
            Some(Screen::Map(_)) => progress.has_cleared(*chapter),
            Some(Screen::Level(card)) if card.purpose == Purpose::Story => {
                *chapter == Chapter::Sloth && game.is_cleared() && game.setup.practice.is_none()
            }
            _ => false,
        };
        if has_scenes {
            (self.screen, self.age) = (Some(Screen::Scene(scenes::Showing::after(*chapter))), 0);
        }
    }

    fn turn(&mut self, screen: Screen, ui: &mut Ui) {
        (self.screen, self.age) = (Some(screen), 0);
        ui.turned_page = true;
    }
}
