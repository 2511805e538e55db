//! Dungeon Souls: a duck, a blunderbuss and a basement of cannibals. Internal to Fliperama: nothing here
//! is a stable interface.
//!
//! `rules` is the game as a value; `stages` reads its maps; `view` and `bot` only read it; `menu` has the
//! screens between runs. This file joins them to the shell.

mod assets;
mod bot;
mod challenge;
mod controls;
mod editing;
mod ghost;
mod menu;
mod migrations;
mod progress;
mod race;
mod rules;
mod setup;
mod shorthand;
mod stages;
mod view;

use kit::{
    Cabinet, Canvas, Extras, FileKind, Info, Next, PauseChoice, PauseRow, ReadsFiles, Refusal, Request, Run,
    RunFacts, Shared, Source, Stage, Text, Ui, View,
};

use assets::ASSETS;
use progress::Progress;
use rules::{Game, STAGES, Setup};

/// The stages that the launcher shows in turn, from 0: one for each area.
const ATTRACT_STAGES: [usize; 4] = [0, 4, 8, 12];

pub struct DungeonSouls;

impl Cabinet for DungeonSouls {
    const INFO: Info = Info {
        id: "dungeon",
        title: "Dungeon Souls",
        seats: 1,
        actions: controls::ACTIONS,
        assets: &ASSETS,
        theme: view::THEME,
        resumes_once: false,
    };
    const MIGRATIONS: &[kit::Migration] = migrations::ALL;
    const EXTRAS: Extras<Setup, Game> = Extras {
        race: Some(&race::ToTheDoor),
        files: Some(&Self),
        pause_row: Some(&Self),
        ghosts: Some(&ghost::Quickest),
        challenges: Some(&challenge::Daily),
        editing: Some(&editing::Maps),
        ..Extras::NONE
    };
    const RULES: &str = env!("RULES");
    const LEAD_AT: kit::IVec2 = kit::ivec2(896, 74);
    type Run = Game;
    type Setup = Setup;
    type Progress = Progress;
    type Menu = menu::Menu;
    type Pilot = bot::Bot;
    type Art = view::Art;

    fn stages() -> Vec<Stage> {
        setup::stages()
    }

    fn setup(request: &Request) -> Result<Setup, Refusal> {
        setup::requested(request)
    }

    fn attract(turn: u32) -> Setup {
        Setup::bare(stages::stage(ATTRACT_STAGES[turn as usize % ATTRACT_STAGES.len()]))
    }

    fn start(setup: &Setup, seed: u64) -> Game {
        Game::new(setup, seed)
    }

    fn restart(setup: &Setup, progress: &Progress) -> Setup {
        match setup.level.stage.map(usize::from) {
            Some(stage @ ..STAGES) if setup.counts => {
                Setup { from_boss: setup.from_boss.clone(), ..progress.setup(stage, setup.journey) }
            }
            _ => setup.clone(),
        }
    }

    fn newcomer(_seat: usize) -> Box<dyn kit::Newcomer<Game>> {
        Box::new(bot::Beginner::default())
    }

    fn draw(game: &Game, art: &mut Self::Art, view: &View, canvas: &mut Canvas) {
        view::draw(game, art, view, canvas);
    }

    fn menu(menu: &mut Self::Menu, progress: &mut Progress, art: &mut Self::Art, ui: &mut Ui) -> Next<Setup> {
        menu.show(progress, art, ui)
    }

    fn bank(game: &Game, facts: RunFacts, progress: &mut Progress) {
        progress.bank(game, facts);
    }

    fn place(game: &Game, text: &Text) -> String {
        let level = &game.world.level;
        let named = |stage: u8| text.tr(&format!("stage-{}", rules::stage_id(stage.into())));
        level.stage.map_or_else(|| level.title.clone(), named)
    }

    fn leads_to_scene(game: &Game, _: &Progress) -> bool {
        game.world.level.stage.is_some_and(|stage| rules::ends_an_area(stage.into()))
    }

    fn come_back(menu: &mut Self::Menu, game: &Game, progress: &Progress) {
        menu.come_back(game, progress);
    }

    fn built_in(setup: &Setup) -> Option<kit::BuiltIn> {
        let stage = rules::stage_id(setup.level.stage.map(usize::from).filter(|stage| *stage < STAGES)?);
        Some(kit::BuiltIn { stage, options: Vec::new() })
    }

    fn originals(progress: &Progress) -> Vec<kit::edit::Original> {
        editing::originals(progress)
    }

    fn has_asked_about_gore(progress: &Progress) -> bool {
        progress.has_chosen_gore
    }

    fn is_setup_possible(setup: &Setup) -> bool {
        setup.level.is_possible() && setup.gear.is_possible() && Game::new(setup, 0).is_possible()
    }
}

impl ReadsFiles<Setup> for DungeonSouls {
    fn kind(&self) -> FileKind {
        FileKind { folder: "maps/dungeon", extensions: kit::map::EXTENSIONS }
    }

    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        stages::describe(&stages::read(source)?)
    }

    fn reload(&self, setup: &Setup, edited: &Source) -> Option<Result<Setup, Refusal>> {
        let is_its_map = setup.file.as_ref() == Some(&edited.name);
        is_its_map.then(|| Ok(Setup { level: Shared::new(stages::read(edited)?), ..setup.clone() }))
    }

    fn remarks(&self, setup: &Setup, text: &Text) -> Vec<String> {
        setup.level.remarks.tell(text)
    }
}

impl PauseRow<Game> for DungeonSouls {
    fn pause_choice(&self, game: &Game, text: &Text) -> PauseChoice {
        let value = text.tr(&format!("item-{}", game.world.gear.ammo.id()));
        PauseChoice { label: text.tr("pause-ammo"), value, button: controls::SWAP }
    }
}

#[cfg(test)]
mod conformance_suite {
    conformance::suite!(crate::DungeonSouls);
}
