//! Pinbanoid: twenty stages, each a pinball table and then a field of bricks. Internal to Fliperama: nothing
//! here is a stable interface.
//!
//! `stages` reads maps; `rules` is the game as a value; `view` and `bot` only read it; `menu` has the
//! screens before a run. This file joins them to the shell.

mod assets;
mod bot;
mod challenge;
mod controls;
mod editing;
mod menu;
mod migrations;
mod progress;
mod race;
mod rules;
mod setup;
mod shorthand;
mod stages;
mod view;

use std::cell::LazyCell;

use kit::{
    Cabinet, Canvas, Extras, FileKind, Info, Next, ReadsFiles, Refusal, Request, RunFacts, Source, Text, Ui,
    View,
};

use assets::ASSETS;
use rules::{Game, Setup};
use stages::{FieldSet, Stage};

/// The stages that the launcher shows in turn, counted from 0.
const ATTRACT_STAGES: [usize; 6] = [0, 5, 1, 12, 3, 16];

/// Tiled's, and none, which is how level sets are named.
const EXTENSIONS: &[&str] = &["tmx", "tmj", ""];

pub struct Pinbanoid;

impl Cabinet for Pinbanoid {
    const INFO: Info = Info {
        id: "pinbanoid",
        title: "Pinbanoid",
        seats: 2,
        actions: controls::ACTIONS,
        assets: &ASSETS,
        theme: view::palette::THEME,
        resumes_once: false,
    };
    const MIGRATIONS: &[kit::Migration] = migrations::ALL;
    const EXTRAS: Extras<Setup, Game> = Extras {
        race: Some(&race::ToClear),
        files: Some(&Self),
        challenges: Some(&challenge::Daily),
        editing: Some(&editing::Maps),
        ..Extras::NONE
    };
    const RULES: &str = env!("RULES");
    const LEAD_AT: kit::IVec2 = kit::ivec2(136, 14);
    type Run = Game;
    type Setup = Setup;
    type Progress = progress::Progress;
    type Menu = menu::Menu;
    type Pilot = bot::Bot;
    type Art = LazyCell<view::Art>;

    fn stages() -> Vec<kit::Stage> {
        setup::stages()
    }

    fn setup(request: &Request) -> Result<Setup, Refusal> {
        setup::requested(request)
    }

    fn attract(turn: u32) -> Setup {
        Setup::Practice(ATTRACT_STAGES[turn as usize % ATTRACT_STAGES.len()])
    }

    fn start(setup: &Setup, seed: u64) -> Game {
        Game::new(setup, seed)
    }

    fn newcomer(_seat: usize) -> Box<dyn kit::Newcomer<Game>> {
        Box::new(bot::Beginner::default())
    }

    fn draw(game: &Game, art: &mut Self::Art, view: &View, canvas: &mut Canvas) {
        view::draw(game, art, view, canvas);
    }

    fn menu(
        menu: &mut Self::Menu,
        progress: &mut Self::Progress,
        art: &mut Self::Art,
        ui: &mut Ui,
    ) -> Next<Setup> {
        menu.show(progress, art, ui)
    }

    fn bank(game: &Game, _: RunFacts, progress: &mut Self::Progress) {
        progress.bank(game);
    }

    fn place(game: &Game, text: &Text) -> String {
        view::stage_title(game, text)
    }

    fn originals(progress: &Self::Progress) -> Vec<kit::edit::Original> {
        editing::originals(progress)
    }

    fn is_setup_possible(setup: &Setup) -> bool {
        setup.is_possible()
    }
}

impl ReadsFiles<Setup> for Pinbanoid {
    fn kind(&self) -> FileKind {
        FileKind { folder: "maps/pinbanoid", extensions: EXTENSIONS }
    }

    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        if FieldSet::is_one(source) {
            let (set, title) = (FieldSet::read(source)?, source.file_name());
            return Ok(serde_json::json!({ "game": Self::INFO.id, "title": title, "fields": set.count() }));
        }
        let stage = Stage::read(source)?;
        stage.remarks.describe(serde_json::json!({
            "game": Self::INFO.id,
            "title": stage.title,
            "table_blocks": stage.table.breakable_blocks(),
            "field_blocks": stage.field.breakable_blocks(),
            "missions": stage.table.missions.len(),
            "flippers": stage.table.flippers.len(),
            "parts": stage.table.parts.len() + stage.field.parts.len(),
        }))
    }

    fn reload(&self, setup: &Setup, edited: &Source) -> Option<Result<Setup, Refusal>> {
        let is_its_own = matches!(setup.alone(), Setup::Own { file, .. } if *file == edited.name);
        is_its_own.then(|| Ok(Setup::own(edited)?.for_players(setup.players())))
    }

    fn remarks(&self, setup: &Setup, text: &Text) -> Vec<String> {
        let Setup::Own { stage, .. } = setup.alone() else { return Vec::new() };
        stage.remarks.tell(text)
    }
}

#[cfg(test)]
mod conformance_suite {
    conformance::suite!(crate::Pinbanoid);
}
