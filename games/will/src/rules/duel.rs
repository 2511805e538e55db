//! The last level's contest: Will's right answers drain Sloth's meter.

use kit::Rng;

use super::judge::Judge;
use super::level::{BEAT_PIXELS, Level};
use super::pieces::{MinionKind, Press, Role, Visibility};
use super::will::JUMP_PIXELS;
use crate::controls::Move;

/// However much of one phrase is wrong, it costs no more than this.
const MOST_SLIPS_A_PHRASE: usize = 2;
const LONGEST_JUMP_PIXELS: f32 = 0.75 * BEAT_PIXELS;
const PICKUP_LIFT: f32 = 36.0;

/// How the duel stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    answers: usize,
    given: usize,
    right: usize,
    slips: usize,
    allowed_slips: usize,
}

impl Duel {
    pub fn of(level: &Level, judge: &Judge) -> Self {
        let mut duel = Self { allowed_slips: level.allowed_slips, ..Self::default() };
        let (mut phrase, mut slips_in_phrase) = (0, 0);
        for (press, judgement) in level.route.iter().zip(&judge.starts) {
            let stretch = level.stretch_index(press.x + 1.0);
            if !matches!(level.stretches[stretch].role, Role::Answer(_)) {
                continue;
            } else if std::mem::replace(&mut phrase, stretch) != stretch {
                slips_in_phrase = 0;
            }
            duel.answers += 1;
            let Some(judgement) = judgement else { continue };
            duel.given += 1;
            duel.right += usize::from(judgement.is_right());
            if !judgement.is_right() && slips_in_phrase < MOST_SLIPS_A_PHRASE {
                (slips_in_phrase, duel.slips) = (slips_in_phrase + 1, duel.slips + 1);
            }
        }
        duel
    }

    /// From 1 down to 0. It falls with each right answer, and what is left goes when the duel is won.
    pub fn meter(self) -> f32 {
        if self.is_won() { 0.0 } else { 1.0 - self.right as f32 / self.answers.max(1) as f32 }
    }

    pub fn is_won(self) -> bool {
        self.given == self.answers && !self.is_lost()
    }

    /// `None` once there has been one too many.
    pub fn slips_left(self) -> Option<usize> {
        self.allowed_slips.checked_sub(self.slips)
    }

    pub fn is_lost(self) -> bool {
        self.slips_left().is_none()
    }
}

impl Level {
    /// The same duel, with the jumps and punches of its hidden answers shuffled. So each call must be listened to,
    /// however often it has been heard. Only phantoms stand there, and the proof still holds.
    pub fn dealt_anew(&self, rng: &mut Rng) -> Self {
        let is_dealt = |press: &Press| press.visibility >= Visibility::Dark && press.action != Move::Slide;
        let dealt: Vec<_> = (0..self.route.len()).filter(|index| is_dealt(&self.route[*index])).collect();
        let mut actions: Vec<_> = dealt.iter().map(|index| self.route[*index].action).collect();
        rng.shuffle(&mut actions);
        let mut level = self.clone();
        dealt.into_iter().zip(actions).for_each(|(index, action)| level.change_move(index, action));
        level
    }

    fn change_move(&mut self, index: usize, action: Move) {
        let (x, is_jump) = (self.route[index].x, action == Move::Jump);
        let next_x = self.route.get(index + 1).map_or(self.finish_x(), |next| next.x);
        let length = if is_jump { (0.9 * (next_x - x)).clamp(1.0, LONGEST_JUMP_PIXELS) } else { 0.0 };
        self.route[index] = Press { action, end_x: x + length, ..self.route[index] };
        for minion in self.minions.iter_mut().filter(|minion| (x..next_x).contains(&minion.x)) {
            minion.kind = if is_jump { MinionKind::Spiky } else { MinionKind::Sleepy };
        }
        for at in 0..self.pickups.len() {
            let pickup = self.pickups[at];
            if pickup.earned_by.index() == index {
                let share = if is_jump { ((pickup.x - x) / length).clamp(0.0, 1.0) } else { 0.0 };
                let arc = 4.0 * JUMP_PIXELS * share * (1.0 - share);
                self.pickups[at].y = self.top_at(pickup.x).unwrap_or(0.0) + arc + PICKUP_LIFT;
            }
        }
    }
}
