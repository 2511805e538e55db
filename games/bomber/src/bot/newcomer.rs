//! The novice sees the whole Field late, and knows at once only where it is and what it has laid. No
//! picture counts down a fuse or a Monster's rest, so it has to guess them.

use kit::{Input, LATE_TICKS, Newcomer, Sight};

use super::riddler::Riddler;
use crate::rules::{Act, Brain, Due, Field, Game, Skill, Style};

/// It neither times a run across a Bomb's lane nor works out who would reach a dead end's mouth first:
/// both take paths known to the turn. Its slowness is all in what it is shown.
const STYLE: Style = Style { reaction: 0, reads_fuses: false, is_cunning: false, ..*Skill::Hard.style() };

pub struct Beginner {
    seat: usize,
    brain: Option<Brain>,
    riddler: Riddler,
}

impl Beginner {
    pub fn new(seat: usize) -> Self {
        Self { seat, brain: None, riddler: Riddler::default() }
    }
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        let (seen, now) = (sight.seen, sight.now);
        if !seen.phase.moves_field() || !now.phase.moves_field() || seen.field.turn > now.field.turn {
            return Input::IDLE;
        }
        let brain =
            self.brain.get_or_insert_with(|| Brain::new(Skill::Hard, sight.rng.bits().into(), self.seat));
        self.riddler.input(brain, &STYLE, &believed(&sight, self.seat), self.seat)
    }
}

fn believed(sight: &Sight<Game>, seat: usize) -> Field {
    let (mut field, now) = (sight.seen.field.clone(), &sight.now.field);
    // What is left of a wait of `turns`, of which `passed` have gone by.
    let guess = |turns: u16, passed: u16| (f32::from(turns) * (1.0 + sight.error) - f32::from(passed)) as u16;
    let late = LATE_TICKS as u16;
    field.turn = now.turn;
    field.characters[seat] = now.characters[seat].clone();
    for bomb in field.bombs.iter_mut().filter(|bomb| !bomb.is_remote) {
        bomb.fuse = guess(bomb.fuse.saturating_add(bomb.age), bomb.age.saturating_add(late)).max(1);
    }
    field.bombs.extend(now.bombs_of(seat).filter(|bomb| bomb.age <= late));
    for strike in &mut field.strikes {
        strike.turns = guess(strike.turns, late);
    }
    for timer in field.timers.iter_mut().filter(|timer| matches!(timer.due, Due::Blast(_) | Due::Fall)) {
        timer.turns = guess(timer.turns, late).max(1);
    }
    for monster in &mut field.monsters {
        monster.turns = if monster.act == Act::Warning { guess(monster.turns, late) } else { 0 };
    }
    field
}
