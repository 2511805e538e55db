//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod after;
mod deeds;
mod notes;
mod own_maps;
mod page;
mod screen;
mod select;
mod store;
mod story;
#[cfg(test)]
mod tests;
mod title;

use kit::{Next, Playhead, Ui};

use self::screen::{After, Screen, Step, Story, Tale};
use crate::progress::Progress;
use crate::rules::{Game, STORY_STAGES, Setup};
use crate::view::Art;

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title: title::Title,
    select: select::Select,
    store: store::Store,
    own_maps: own_maps::OwnMaps,
}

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
            Screen::Credits => story::show_credits(progress, art, ui),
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
            let goes_on = game.world.is_won() && stage + 1 < STORY_STAGES;
            self.select.point_at(stage + usize::from(goes_on), game.world.journey);
            // A boss's tale follows its death at once, and the results wait for it.
            let tale = Tale::after(stage, progress).filter(|_| game.world.is_won());
            self.screen = match (tale, After::of(game, stage)) {
                (Some(tale), after) => Screen::Story(Story { after, ..Story::new(tale) }),
                (None, after) => after.map_or(Screen::Select, Screen::After),
            };
        }
    }
}
