//! What a tick costs, nearly all of which is the bots' thinking. `cargo xtask bench-replays` shows how well this fits.

use crate::rules::{Game, Skill};

const FIELD_MICROS: u32 = 2;
const NORMAL_BOT_MICROS: u32 = 3;
/// A hard bot looks at what each character could do.
const HARD_BOT_MICROS_A_CHARACTER: u32 = 6;
/// People who are out of the round can fast-forward it.
const WATCHED_TIMES: u32 = 3;

pub fn tick_micros(game: &Game) -> u32 {
    if !game.phase.moves_field() {
        return FIELD_MICROS;
    }
    let free = || game.seats.iter().zip(&game.field.characters).filter(|(_, character)| character.is_free());
    let micros = |skill| match skill {
        Skill::Easy => 1,
        Skill::Normal | Skill::Boss => NORMAL_BOT_MICROS,
        Skill::Hard => HARD_BOT_MICROS_A_CHARACTER * free().count() as u32,
    };
    let bots: u32 = free().filter_map(|(seat, _)| seat.brain.as_ref()).map(|brain| micros(brain.skill)).sum();
    (FIELD_MICROS + bots) * if game.is_watched() { WATCHED_TIMES } else { 1 }
}
