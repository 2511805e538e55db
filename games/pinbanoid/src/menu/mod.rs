//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod pair;
mod practice;
mod preview;
mod screen;
mod start;
mod tables;
#[cfg(test)]
mod tests;
mod title;

use kit::{Clock, Focus, List, Next, Paged, Pager, PagerStyle, Playhead, Ui, ticks};

use self::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{ENDING_PAGES, Goal, Players, Setup};
use crate::view::Art;
use crate::view::palette::THEME;
use crate::view::story::{self, OPENING_PAGES, Page};

const PAGER: PagerStyle = PagerStyle { theme: THEME, go_on: "go-on", page_ticks: Some(ticks(8.0)) };

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title_list: List,
    stage_focus: Focus,
    tables: tables::Tables,
    start: start::Start,
    /// What the opening leads to.
    after_opening: Option<Setup>,
    /// A run for two that waits for them to take their seats.
    seating: Option<(Setup, pair::Seats)>,
}

impl Menu {
    pub fn show(&mut self, progress: &mut Progress, art: &Art, ui: &mut Ui) -> Next<Setup> {
        ui.music = Some(Playhead::looping("title"));
        let step = match self.screen {
            Screen::Title => {
                self.draw_sky(title::THEME_SHOWN, art, ui);
                title::show(&mut self.title_list, art, ui)
            }
            Screen::Start => self.show_start(progress, art, ui),
            Screen::Seats => self.show_seats(art, ui),
            Screen::Practice => practice::show(&mut self.stage_focus, progress, art, ui),
            Screen::Tables => {
                self.draw_sky(title::THEME_SHOWN, art, ui);
                tables::show(&mut self.tables, &mut self.start, ui)
            }
            Screen::Story { pager, then_plays } => self.show_story(pager, then_plays, progress, art, ui),
        };
        let dropped = ui.host.take_dropped().map(|source| {
            self.tables.add_dropped(source, ui);
            tables::play(&mut self.tables, &mut self.start, ui).unwrap_or(Step::Turn(Screen::Tables))
        });
        if self.screen == Screen::Title && dropped.is_none() {
            self.start.open(None);
        }
        let step = match dropped.or(step) {
            Some(Step::Ask(Next::Start(setup))) if setup.players() == Players::Seated => {
                self.seating = Some((setup, pair::Seats::default()));
                Some(Step::Turn(Screen::Seats))
            }
            step => step,
        };
        ui.follow(step, |screen, _| self.screen = screen)
    }

    fn show_seats(&mut self, art: &Art, ui: &mut Ui) -> Option<Step> {
        self.draw_sky(title::THEME_SHOWN, art, ui);
        let is_ready = self.seating.as_mut().is_some_and(|(_, seats)| pair::show(seats, ui));
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Screen::Start));
        }
        let (setup, seats) = self.seating.take_if(|_| is_ready)?;
        self.screen = Screen::Start;
        Some(Step::Ask(Next::StartSeated(setup, seats.to_vec())))
    }

    /// The opening comes before the first run of the story.
    fn show_start(&mut self, progress: &Progress, art: &Art, ui: &mut Ui) -> Option<Step> {
        match self.start.show(progress, art, ui)? {
            Step::Ask(Next::Start(setup))
                if !progress.has_seen_opening && *setup.alone() == Setup::Campaign(Goal::Endless) =>
            {
                self.after_opening = Some(setup);
                Some(Step::Turn(Screen::Story { pager: Pager::default(), then_plays: true }))
            }
            step => Some(step),
        }
    }

    fn draw_sky(&mut self, theme: usize, art: &Art, ui: &mut Ui) {
        ui.canvas.draw(art.sky(theme), 0, 0);
    }

    /// The opening; and the ending after it, for one who has seen that and only came to watch.
    fn show_story(
        &mut self,
        mut pager: Pager,
        then_plays: bool,
        progress: &mut Progress,
        art: &Art,
        ui: &mut Ui,
    ) -> Option<Step> {
        pager.step();
        let page = pager.page;
        let shown = page.checked_sub(OPENING_PAGES).map_or(Page::Opening(page), Page::Ending);
        ui.music =
            Some(if page < OPENING_PAGES { Playhead::looping("story") } else { Playhead::looping("ending") });
        story::draw(shown, Clock::new(pager.age, 1.0), art, &ui.view, ui.canvas);
        if ui.nav.skips() {
            ui.cues.sound("ui-confirm");
        }
        let pages = OPENING_PAGES + if progress.has_seen_ending && !then_plays { ENDING_PAGES } else { 0 };
        let paged = pager.show(ui, pages, &PAGER);
        self.screen = Screen::Story { pager, then_plays };
        if paged? == Paged::Turned {
            return Some(Step::Turn(self.screen));
        }
        progress.has_seen_opening = true;
        self.screen = Screen::Title;
        let setup = self.after_opening.take().filter(|_| then_plays);
        Some(setup.map_or(Step::Turn(Screen::Title), |setup| Step::Ask(Next::Start(setup))))
    }
}
