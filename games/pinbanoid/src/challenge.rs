//! A challenge is one field of the paddle-only mode. A table and its field would take too long.

use kit::{Challenge, Challenges, Repertoire, Run};

use crate::rules::twists::*;
use crate::rules::{Game, Setup};
use crate::stages::{FIELDS, field_id};

static REPERTOIRE: Repertoire = Repertoire {
    stages: &[
        "p1", "p2", "p3", "p8", "p10", "p17", "p21", "p23", "p25", "p26", "p27", "p28", "p30", "p33", "p34",
        "p38",
    ],
    twists: &[NARROW, FAST, DARK, REVERSE, CATCH, LASER, TRIPLETS],
    rivals: &[&[NARROW, FAST, DARK, REVERSE], &[CATCH, LASER, TRIPLETS]],
    unsuited: &[],
};

pub struct Daily;

impl Challenges<Setup, Game> for Daily {
    fn repertoire(&self) -> &'static Repertoire {
        &REPERTOIRE
    }

    fn setup(&self, Challenge { stage, twists, .. }: Challenge) -> Setup {
        Setup::Challenge { field: (0..FIELDS).find(|field| field_id(*field) == stage).unwrap_or(0), twists }
    }

    fn points(&self, game: &Game) -> u64 {
        game.score()
    }
}
