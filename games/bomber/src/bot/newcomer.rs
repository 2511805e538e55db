//! The novice plans as a hard bot does. It knows where it is and what it laid, sees everyone else and
//! their attacks late, and misjudges how long a fuse has left.

use kit::{Input, LATE_TICKS, Newcomer, Sight};

use crate::rules::{Brain, Game, Skill};

pub struct Beginner {
    seat: usize,
    brain: Option<Brain>,
}

impl Beginner {
    pub fn new(seat: usize) -> Self {
        Self { seat, brain: None }
    }
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        let (seen, mut believed) = (&sight.seen.field, sight.now.field.clone());
        if !sight.seen.phase.moves_field() || !sight.now.phase.moves_field() || seen.turn > believed.turn {
            return Input::IDLE;
        }
        believed.monsters.clone_from(&seen.monsters);
        believed.strikes.clone_from(&seen.strikes);
        believed.characters.clone_from(&seen.characters);
        believed.characters[self.seat] = sight.now.field.characters[self.seat].clone();
        believed
            .bombs
            .retain(|bomb| usize::from(bomb.owner) == self.seat || u32::from(bomb.age) >= LATE_TICKS);
        for bomb in &mut believed.bombs {
            bomb.fuse = (f32::from(bomb.fuse) * (1.0 + sight.error)).ceil() as u16;
        }
        let brain =
            self.brain.get_or_insert_with(|| Brain::new(Skill::Hard, sight.rng.bits().into(), self.seat));
        brain.input(&believed, self.seat)
    }
}
