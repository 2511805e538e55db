//! Bomber: a campaign with Monsters and Bosses, and battles for up to eight. Internal to Fliperama:
//! nothing here is a stable interface.
//!
//! `rules` is a campaign or a match as a value, one Field after another; `bot` and `view`
//! only read them; `stages` reads maps; `menu` has the screens before a run. This file joins them to
//! the shell.

mod assets;
mod bot;
mod challenge;
mod controls;
mod editing;
mod effort;
mod menu;
mod migrations;
mod online;
mod progress;
mod rules;
mod setup;
mod shorthand;
mod stages;
mod unlocks;
mod view;

use kit::{
    Cabinet, Canvas, Extras, FileKind, Info, Next, ReadsFiles, Refusal, Request, RunFacts, Source, Stage,
    Text, Ui, View,
};

use assets::ASSETS;
use progress::Progress;
use rules::{Arena, BattleRules, BattleSetup, Game, Items, Mode, Phase, SeatSetup, Setup, Skill};

/// The arenas that the launcher shows in turn, one for each world.
const ATTRACT_ARENAS: [usize; 6] = [0, 6, 3, 13, 17, 19];

pub struct Bomber;

impl Cabinet for Bomber {
    const INFO: Info = Info {
        id: "bomber",
        title: "Bomber",
        seats: rules::MOST_SEATS,
        actions: controls::ACTIONS,
        assets: &ASSETS,
        theme: view::palette::THEME,
        resumes_once: false,
    };
    const MIGRATIONS: &[kit::Migration] = migrations::ALL;
    const EXTRAS: Extras<Setup, Game> = Extras {
        online: Some(&online::Matches),
        files: Some(&Self),
        challenges: Some(&challenge::Daily),
        editing: Some(&editing::Maps),
        ..Extras::NONE
    };
    const RULES: &str = env!("RULES");
    const LEAD_AT: kit::IVec2 = kit::ivec2(862, 308);
    const TAG_AT: kit::IVec2 = kit::ivec2(2, 12);
    type Run = Game;
    type Setup = Setup;
    type Progress = Progress;
    type Menu = menu::Menu;
    type Pilot = bot::Autopilot;
    type Art = view::Art;

    fn stages() -> Vec<Stage> {
        setup::stages()
    }

    fn setup(request: &Request) -> Result<Setup, Refusal> {
        setup::requested(request)
    }

    fn tick_micros(game: &Game) -> u32 {
        effort::tick_micros(game)
    }

    fn attract(turn: u32) -> Setup {
        Setup::Battle(BattleSetup::new(
            Arena::Ours(ATTRACT_ARENAS[turn as usize % ATTRACT_ARENAS.len()]),
            BattleRules { items: Items::Many, ..BattleRules::default() },
            (0..4).map(|seat| SeatSetup::numbered(seat, Some(Skill::Hard))).collect(),
        ))
    }

    fn start(setup: &Setup, seed: u64) -> Game {
        Game::new(setup, seed)
    }

    fn restart(setup: &Setup, progress: &Progress) -> Setup {
        progress.restart(setup)
    }

    fn newcomer(seat: usize) -> Box<dyn kit::Newcomer<Game>> {
        Box::new(bot::Beginner::new(seat))
    }

    fn draw(game: &Game, art: &mut Self::Art, view: &View, canvas: &mut Canvas) {
        view::draw(game, art, view, canvas);
    }

    fn menu(menu: &mut Self::Menu, progress: &mut Progress, art: &mut Self::Art, ui: &mut Ui) -> Next<Setup> {
        menu.show(progress, art, ui)
    }

    fn bank(game: &Game, facts: RunFacts, progress: &mut Progress) {
        progress.bank(game, facts.is_assisted);
    }

    fn news(game: &Game, facts: RunFacts, progress: &Progress, text: &Text) -> Vec<String> {
        if (game.phase, game.phase_age) != (Phase::Cleared, 1) {
            return Vec::new();
        }
        let prizes = progress.unlocked_by_last_stage(game, facts.is_assisted);
        prizes.into_iter().map(|prize| prize.announcement(text)).collect()
    }

    fn place(game: &Game, text: &Text) -> String {
        let named = |id: &str| text.tr(&format!("stage-{id}"));
        match &game.mode {
            Mode::Story(story) => {
                story.own_title.clone().unwrap_or_else(|| named(stages::STORY[story.stage]))
            }
            Mode::Battle(battle) if battle.is_own_map => battle.arena.clone(),
            Mode::Battle(battle) => named(&battle.arena),
        }
    }

    fn characters(progress: &Progress) -> Vec<kit::Character> {
        online::characters(progress)
    }

    fn originals(progress: &Progress) -> Vec<kit::edit::Original> {
        editing::originals(progress)
    }

    fn come_back(menu: &mut Self::Menu, game: &Game, progress: &Progress) {
        menu.come_back(game, progress);
    }
}

impl ReadsFiles<Setup> for Bomber {
    fn kind(&self) -> FileKind {
        FileKind { folder: "maps/bomber", extensions: stages::EXTENSIONS }
    }

    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        stages::read(source)?.describe()
    }

    fn reload(&self, setup: &Setup, edited: &Source) -> Option<Result<Setup, Refusal>> {
        setup::reload(setup, edited)
    }

    fn remarks(&self, setup: &Setup, text: &Text) -> Vec<String> {
        setup::remarks(setup, text)
    }
}

#[cfg(test)]
mod conformance_suite {
    conformance::suite!(crate::Bomber);
}
