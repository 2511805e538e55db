//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod after;
mod deeds;
mod notes;
mod own_maps;
mod select;
mod store;
mod story;
#[cfg(test)]
mod tests;
mod title;

use kit::{Next, Playhead, Rect, Ui, WIDTH};

use crate::progress::Progress;
use crate::rules::{Game, STAGES, Setup};
use crate::view::{Art, INK, THEME};

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title: title::Title,
    select: select::Select,
    store: store::Store,
    own_maps: own_maps::OwnMaps,
}

#[derive(Default)]
enum Screen {
    #[default]
    Title,
    Gore(title::GoreNotice),
    Story(story::Story),
    Credits,
    Select,
    /// With whether it was entered from the stage select.
    Store(bool),
    Deeds(deeds::Deeds),
    Notes(notes::Notes),
    OwnMaps,
    After(after::After),
}

type Step = kit::Step<Screen, Setup>;

impl Menu {
    pub fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Next<Setup> {
        if !progress.has_chosen_gore && matches!(self.screen, Screen::Title) {
            self.screen = Screen::Gore(Default::default());
        }
        let dropped = ui.host.take_dropped().and_then(|source| {
            self.screen = Screen::OwnMaps;
            self.own_maps.add_dropped(source, ui);
            own_maps::play(&mut self.own_maps, progress, ui)
        });
        ui.music = Some(Playhead::looping("title"));
        let step = match &mut self.screen {
            Screen::Title => self.title.show(progress, art, ui),
            Screen::Gore(notice) => notice.show(progress, art, ui),
            Screen::Story(story) => story.show(progress, art, ui),
            Screen::Credits => story::show_credits(art, ui),
            Screen::Select => self.select.show(progress, art, ui),
            Screen::Store(from_select) => {
                let back = if *from_select { Screen::Select } else { Screen::Title };
                self.store.show(progress, art, ui).then_some(Step::Turn(back))
            }
            Screen::Deeds(deeds) => deeds.show(progress, art, ui),
            Screen::Notes(notes) => notes.show(progress, art, ui),
            Screen::OwnMaps => own_maps::show(&mut self.own_maps, progress, art, ui),
            Screen::After(after) => after.show(progress, art, ui),
        };
        ui.follow(dropped.or(step), |screen, _| self.screen = screen)
    }

    pub fn come_back(&mut self, game: &Game, progress: &Progress) {
        let stage = game.world.level.stage.map(usize::from).filter(|_| game.counts);
        if let Some(stage) = stage {
            let next = if game.world.is_won() { stage + 1 } else { stage };
            self.select.point_at(next.min(STAGES - 1));
            self.screen = after::After::of(game, stage, progress).map_or(Screen::Select, Screen::After);
        }
    }
}

/// Covers the canvas with a picture, darkened by `shade` from 0 to 1.
fn backdrop(name: &str, shade: f32, art: &mut Art, ui: &mut Ui) {
    ui.canvas.draw(art.picture(name, ui.view.gore).sprite(name), 0, 0);
    if shade > 0.0 {
        ui.canvas.fill(Rect::SCREEN, INK.alpha(shade));
    }
}

fn heading(words: &str, ui: &mut Ui) {
    const HEADING_Y: i32 = 32;
    const WIDEST_HEADING: i32 = 600;
    ui.canvas.text(words, WIDTH / 2, HEADING_Y, THEME.title().outline(INK).fit(WIDEST_HEADING));
}

/// A cell of a grid, lit while in focus.
fn draw_card(place: Rect, is_focused: bool, ui: &mut Ui) {
    const PULSE_SECONDS: f32 = 1.4;
    const CORNER_RADIUS: i32 = 9;
    let (fill, edge) = match is_focused {
        true => {
            (THEME.panel.mix(THEME.edge, 0.55), THEME.accent.mix(THEME.ink, 0.5 * ui.pulse(PULSE_SECONDS)))
        }
        false => (THEME.panel.alpha(0.92), THEME.edge.alpha(0.7)),
    };
    ui.canvas.rounded(place, CORNER_RADIUS, fill);
    ui.canvas.rounded_frame(place, CORNER_RADIUS, if is_focused { 3 } else { 2 }, edge);
}

/// `count` cells of `first`'s size, `columns` to a row.
fn grid(first: Rect, gap: i32, columns: usize, count: usize) -> Vec<Rect> {
    let cell = |index: usize| {
        first.shifted((index % columns) as i32 * (first.w + gap), (index / columns) as i32 * (first.h + gap))
    };
    (0..count).map(cell).collect()
}
