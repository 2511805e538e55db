//! Traveling Will: a runner whose levels are made from music. Internal to Fliperama: nothing here is a
//! stable interface.
//!
//! `stages` reads a MIDI file or a recording and makes a proved level of it. `rules` is
//! the game as a value; `view` and `bot` only read it; `menu` has the screens around a run. This file
//! joins them to the shell.

mod assets;
mod bot;
mod challenge;
mod collection;
mod controls;
mod description;
mod ghost;
mod menu;
mod migrations;
mod progress;
mod race;
mod rules;
mod setup;
mod stages;
mod view;

use kit::{
    Cabinet, Canvas, Extras, FileKind, Info, Mode, Next, ReadsFiles, Refusal, Request, RunFacts, Source,
    Stage, Text, Ui, View,
};

use assets::ASSETS;
use rules::{Chapter, Difficulty, Game, Origin, Setup};

/// The levels that the launcher shows in turn.
const ATTRACT_CHAPTERS: [Chapter; 6] =
    [Chapter::Japan, Chapter::Samba, Chapter::Egypt, Chapter::Future, Chapter::Sea, Chapter::Stone];

pub struct TravelingWill;

impl Cabinet for TravelingWill {
    const INFO: Info = Info {
        id: "will",
        title: "Traveling Will",
        seats: 1,
        actions: controls::ACTIONS,
        assets: &ASSETS,
        theme: view::THEME,
        resumes_once: true,
    };
    const EXTRAS: Extras<Setup, Game> = Extras {
        race: Some(&race::Level),
        files: Some(&Self),
        ghosts: Some(&ghost::BestTry),
        challenges: Some(&challenge::Daily),
        ..Extras::NONE
    };
    const MIGRATIONS: &[kit::Migration] = migrations::ALL;
    const RULES: &str = env!("RULES");
    const LEAD_AT: kit::IVec2 = kit::ivec2(872, 94);
    const TAG_AT: kit::IVec2 = kit::ivec2(156, 68);
    type Run = Game;
    type Setup = Setup;
    type Progress = progress::Progress;
    type Menu = menu::Menu;
    type Pilot = bot::Bot;
    type Art = view::Art;

    fn stages() -> Vec<Stage> {
        Chapter::ALL.map(|chapter| Stage { id: chapter.id().into(), mode: Mode::Story }).into()
    }

    fn setup(request: &Request) -> Result<Setup, Refusal> {
        Setup::requested(request, &Self::stages())
    }

    fn attract(turn: u32) -> Setup {
        Setup::for_chapter(ATTRACT_CHAPTERS[turn as usize % ATTRACT_CHAPTERS.len()], Difficulty::Normal)
            .expect("the story's levels are built in, and proved by the tests")
    }

    fn start(setup: &Setup, seed: u64) -> Game {
        Game::new(setup, seed)
    }

    fn built_in(setup: &Setup) -> Option<kit::BuiltIn> {
        let Origin::Story(chapter) = setup.origin else { return None };
        let options = vec![("difficulty".to_owned(), setup.difficulty.id().to_owned())];
        Difficulty::IN_THE_STORY
            .contains(&setup.difficulty)
            .then(|| kit::BuiltIn { stage: chapter.id().into(), options })
    }

    fn is_setup_possible(setup: &Setup) -> bool {
        setup.is_possible()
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
        match &game.setup.origin {
            Origin::Story(chapter) => text.tr(&format!("stage-{}", chapter.id())),
            Origin::Song { title, .. } => title.clone(),
        }
    }

    fn leads_to_scene(game: &Game, progress: &Self::Progress) -> bool {
        matches!(game.setup.origin, Origin::Story(chapter) if !progress.has_cleared(chapter))
    }

    fn come_back(menu: &mut Self::Menu, game: &Game, progress: &Self::Progress) {
        menu.come_back(game, progress);
    }
}

impl ReadsFiles<Setup> for TravelingWill {
    fn kind(&self) -> FileKind {
        FileKind { folder: "songs", extensions: audio::EXTENSIONS }
    }

    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        description::describe(source)
    }
}

#[cfg(test)]
mod conformance_suite {
    conformance::suite!(crate::TravelingWill);
}
