//! The game's own screens. Pause, the shared options and the how-to-play card are the shell's.

mod calibration;
mod credits;
mod levels;
mod map;
mod opening;
mod options;
mod scenes;
mod script;
mod song;
mod songs;
#[cfg(test)]
mod tests;
mod title;
mod widgets;

use kit::{Focus, List, Next, Playhead, TICKS_PER_SECOND, Ui};

use crate::progress::Progress;
use crate::rules::{Chapter, Game, Origin, Setup};
use crate::view::Art;

#[derive(Default)]
pub struct Menu {
    /// `None` before the first tick.
    screen: Option<Screen>,
    title_focus: Focus,
    options_list: List,
    songs: songs::Songs,
    /// Ticks on this screen.
    age: u32,
}

enum Screen {
    /// The number of one of the three opening screens.
    Opening(usize),
    Title,
    Map(map::Map),
    Scene(scenes::Showing),
    Levels(levels::Levels),
    Songs,
    Song(Box<song::Desk>),
    Options,
    Calibration(calibration::Calibration),
    Credits,
}

type Step = kit::Step<Screen, Setup>;

/// What every screen works with.
struct Page<'a, 'ui> {
    ui: &'a mut Ui<'ui>,
    art: &'a mut Art,
    progress: &'a mut Progress,
    /// On this screen.
    seconds: f32,
}

impl Page<'_, '_> {
    /// Starts a level as the player's own Will, who tries again after each defeat.
    fn start(&self, setup: Setup, is_practice: bool) -> Step {
        Step::Ask(Next::Start(Setup { gender: self.progress.gender, is_practice, retries: true, ..setup }))
    }

    fn start_chapter(&self, chapter: Chapter, is_practice: bool) -> Option<Step> {
        Setup::for_chapter(chapter).ok().map(|setup| self.start(setup, is_practice))
    }

    /// A message that follows Will's gender.
    fn tell(&self, name: &str) -> String {
        self.ui.tr_with(name, &[("gender", self.progress.gender.id().into())])
    }
}

impl Menu {
    pub fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Next<Setup> {
        if let Some(file) = ui.host.take_dropped() {
            self.songs.add_dropped(file, ui);
            let screen = songs::open(&mut self.songs, ui).unwrap_or(Screen::Songs);
            self.turn(screen, ui);
        }
        ui.music = Some(Playhead::looping("title"));
        self.age = self.age.saturating_add(1);
        let page = &mut Page { ui, art, progress, seconds: self.age as f32 / TICKS_PER_SECOND as f32 };
        let step = match self.screen.get_or_insert_with(opening::first_screen) {
            Screen::Opening(number) => opening::show(*number, page),
            Screen::Title => title::show(&mut self.title_focus, page),
            Screen::Map(map) => map.show(page),
            Screen::Scene(showing) => showing.show(page),
            Screen::Levels(levels) => levels.show(page),
            Screen::Songs => songs::show(&mut self.songs, page),
            Screen::Song(desk) => desk.show(page),
            Screen::Options => options::show(&mut self.options_list, page),
            Screen::Calibration(calibration) => calibration.show(page),
            Screen::Credits => credits::show(page),
        };
        ui.follow(step, |screen, ui| self.turn(screen, ui))
    }

    /// A level won from the map is followed by its scenes; any other run leads back to where it began.
    pub fn come_back(&mut self, game: &Game) {
        if let (Some(Screen::Map(map)), Origin::Story(chapter)) = (&self.screen, &game.setup.origin)
            && game.is_cleared()
            && (map.is_first_try() || *chapter == Chapter::Sloth)
        {
            (self.screen, self.age) = (Some(Screen::Scene(scenes::Showing::after(*chapter))), 0);
        }
    }

    fn turn(&mut self, screen: Screen, ui: &mut Ui) {
        (self.screen, self.age) = (Some(screen), 0);
        ui.turned_page = true;
    }
}
