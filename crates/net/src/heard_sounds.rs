//! Keeps a rollback from repeating the sounds of the ticks that it plays again.

use kit::{Cue, Cues};

/// A sound that a correction has moved by more than this is another sound.
const MOST_TICKS_MOVED: i32 = 12;

#[derive(Default)]
pub struct HeardSounds {
    played: Vec<(i32, &'static str)>,
    /// Played in ticks that were rolled back, and not yet met again.
    undone: Vec<(i32, &'static str)>,
}

impl HeardSounds {
    pub fn roll_back(&mut self, tick: i32) {
        self.undone.extend(self.played.extract_if(.., |(at, _)| *at >= tick));
    }

    /// Adds to `fresh` those of a tick's cues that have not been heard. Rumble goes with a tick's first playing.
    pub fn sift(&mut self, tick: i32, is_replay: bool, cues: &mut Cues, fresh: &mut Vec<Cue>) {
        let is_recent = |(at, _): &(i32, &str)| tick - at <= 2 * MOST_TICKS_MOVED;
        self.played.retain(is_recent);
        self.undone.retain(is_recent);
        for cue in cues.drain() {
            let Cue::Sound(sound) = cue else {
                fresh.extend((!is_replay).then_some(cue));
                continue;
            };
            self.played.push((tick, sound.name));
            match self
                .undone
                .iter()
                .position(|(at, name)| *name == sound.name && (tick - at).abs() <= MOST_TICKS_MOVED)
            {
                Some(index) => _ = self.undone.remove(index),
                None => fresh.push(cue),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replayed_sound_is_not_heard_again_and_a_new_one_is() {
        let mut heard_sounds = HeardSounds::default();
        let heard = |heard_sounds: &mut HeardSounds, tick: i32, names: &[&'static str]| {
            let (mut cues, mut fresh) = (Cues::default(), Vec::new());
            names.iter().for_each(|name| _ = cues.sound(name));
            heard_sounds.sift(tick, true, &mut cues, &mut fresh);
            fresh.len()
        };
        assert_eq!(heard(&mut heard_sounds, 10, &["boom"]), 1);
        heard_sounds.roll_back(8);
        assert_eq!(heard(&mut heard_sounds, 9, &["kick"]), 1);
        assert_eq!(heard(&mut heard_sounds, 11, &["boom"]), 0);
        assert_eq!(heard(&mut heard_sounds, 12, &["boom"]), 1);
    }
}
