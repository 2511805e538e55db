//! Invaders: a ship and four obstacles, in a Classic and an Arcade mode. Internal to Fliperama: nothing here is a stable
//! interface.
//!
//! `rules` is the game as a value; `view` and `bot` only read it; `menu` has the screens before a run.
//! This file joins them to the shell.

mod assets;
mod bot;
mod challenge;
mod controls;
mod editing;
mod menu;
mod migrations;
mod online;
mod progress;
mod rules;
mod setup;
mod shorthand;
mod stages;
mod view;

use std::cell::LazyCell;

use kit::{
    Cabinet, Canvas, Extras, FileKind, Info, Migration, Next, ReadsFiles, Refusal, Request, RunFacts,
    SavedByHand, Source, Stage, Text, Ui, View,
};

use assets::ASSETS;
use rules::{Game, Phase, Setup};
use stages::OwnWave;

pub struct Invaders;

impl Cabinet for Invaders {
    const INFO: Info = Info {
        id: "invaders",
        title: "Invaders",
        seats: 2,
        actions: controls::ACTIONS,
        assets: &ASSETS,
        theme: view::THEME,
        resumes_once: false,
    };
    const MIGRATIONS: &[Migration] = migrations::ALL;
    const EXTRAS: Extras<Setup, Game> = Extras {
        online: Some(&online::Pair),
        saving: Some(&Self),
        challenges: Some(&challenge::Daily),
        files: Some(&Self),
        editing: Some(&editing::Formations),
        ..Extras::NONE
    };
    const RULES: &str = env!("RULES");
    const LEAD_AT: kit::IVec2 = kit::ivec2(66, 62);
    const TAG_AT: kit::IVec2 = kit::ivec2(4, 60);
    type Run = Game;
    type Setup = Setup;
    type Progress = progress::Progress;
    type Menu = menu::Menu;
    type Pilot = bot::Bot;
    type Art = LazyCell<view::Art>;

    fn stages() -> Vec<Stage> {
        setup::stages()
    }

    fn setup(request: &Request) -> Result<Setup, Refusal> {
        setup::requested(request)
    }

    fn attract(turn: u32) -> Setup {
        setup::attract(turn)
    }

    fn start(setup: &Setup, seed: u64) -> Game {
        Game::new(setup, seed)
    }

    fn restart(setup: &Setup, progress: &Self::Progress) -> Setup {
        progress.with_bests(setup.clone())
    }

    fn newcomer(seat: usize) -> Box<dyn kit::Newcomer<Game>> {
        Box::new(bot::Beginner::new(seat))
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

    fn bank(game: &Game, facts: RunFacts, progress: &mut Self::Progress) {
        progress.bank(game, facts);
    }

    fn place(game: &Game, text: &Text) -> String {
        match game {
            Game::Classic(game) if let Some(own) = &game.own => own.title.clone(),
            Game::Classic(game) => text.tr_with("place-classic", &[("wave", game.wave.number().into())]),
            Game::Arcade(game) => text.tr_with("place-arcade", &[("stage", game.stage.id().into())]),
        }
    }

    fn originals(progress: &Self::Progress) -> Vec<kit::edit::Original> {
        editing::originals(progress)
    }

    fn is_setup_possible(setup: &Setup) -> bool {
        setup.is_possible()
    }
}

impl ReadsFiles<Setup> for Invaders {
    fn kind(&self) -> FileKind {
        FileKind { folder: "maps/invaders", extensions: kit::map::EXTENSIONS }
    }

    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        OwnWave::read(source)?.describe()
    }

    fn reload(&self, setup: &Setup, edited: &Source) -> Option<Result<Setup, Refusal>> {
        let Setup::Own(wave, players) = setup else { return None };
        (wave.file == edited.name).then(|| Ok(Setup::Own(OwnWave::read(edited)?, *players)))
    }

    fn remarks(&self, setup: &Setup, text: &Text) -> Vec<String> {
        if let Setup::Own(wave, _) = setup { wave.remarks.tell(text) } else { Vec::new() }
    }
}

impl SavedByHand<Game> for Invaders {
    fn can_save(&self, game: &Game) -> bool {
        game.field().has_lives() && !matches!(game.field().phase, Phase::GameOver | Phase::Ended(_))
    }
}

#[cfg(test)]
mod conformance_suite {
    conformance::suite!(crate::Invaders);
}
