//! A run of either mode, and what the shell asks about it.

use kit::{Cues, Input, Outcome, Playhead, Ranked, Run};
use serde::{Deserialize, Serialize};

use super::arcade::Arcade;
use super::classic::Classic;
use super::field::Field;
use super::phase::Phase;
use super::setup::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Game {
    Classic(Box<Classic>),
    Arcade(Box<Arcade>),
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        match setup {
            Setup::Classic(setup) => Self::Classic(Box::new(Classic::new(setup, seed))),
            Setup::Own(wave, players) => Self::Classic(Box::new(Classic::on_own(wave, *players, seed))),
            Setup::Arcade(setup) => Self::Arcade(Box::new(Arcade::new(setup, seed))),
        }
    }

    pub fn field(&self) -> &Field {
        match self {
            Game::Classic(game) => &game.field,
            Game::Arcade(game) => &game.field,
        }
    }

    pub fn field_mut(&mut self) -> &mut Field {
        match self {
            Game::Classic(game) => &mut game.field,
            Game::Arcade(game) => &mut game.field,
        }
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let field = self.field_mut();
        field.effects.step();
        if field.effects.is_frozen() {
            return field.heed(inputs);
        }
        match self {
            Game::Classic(game) => game.advance(inputs),
            Game::Arcade(game) => game.advance(inputs),
        }
        self.field_mut().answer_events(cues);
    }

    fn music(&self) -> Option<Playhead> {
        Some(match (self.field().phase, self) {
            (Phase::Ended(_), _) => return None,
            (Phase::GameOver, _) => Playhead::once("jingle-game-over"),
            (Phase::Victory, Game::Classic(_)) => Playhead::once("jingle-victory"),
            (_, Game::Classic(game)) => Playhead::looping(game.wave.music()),
            (_, Game::Arcade(game)) => game.music(),
        })
    }

    fn score(&self) -> u64 {
        self.field().score
    }

    fn lives(&self) -> u32 {
        self.field().ships[0].lives.into()
    }

    fn outcome(&self) -> Outcome {
        self.field().outcome()
    }

    fn ranked(&self) -> Option<Ranked> {
        let (board, detail) = match self {
            Game::Classic(game) => (game.setup.board(), game.wave.number().to_string()),
            Game::Arcade(game) => (game.setup.board(), game.stage.id()),
        };
        Some(Ranked { board: board?, score: self.score(), detail })
    }

    fn is_possible(&self) -> bool {
        match self {
            Game::Classic(game) => game.is_possible(),
            Game::Arcade(game) => game.is_possible(),
        }
    }
}
