//! The story's six levels: their music, and the hints that the generator gets for each.

use audio::Score;
use kit::Refusal;

use super::plan::{Passage, Plan};
use crate::assets::ASSETS;
use crate::controls::Move;
use crate::rules::{Chapter, Level, Role, Scenery};
use crate::stages::song::{Excerpt, Song, Tone};

const MELODY_CHANNEL: u8 = 0;
const SLOTH_CHANNEL: u8 = 1;
const NO_MOVES: &[Move] = &[];
const JUMPS: &[Move] = &[Move::Jump];
const JUMPS_AND_SLIDES: &[Move] = &[Move::Jump, Move::Slide];
const ALL_MOVES: &[Move] = &Move::ALL;
/// For each phase of the duel, its first bar and its effort. A phase has four calls, each with its
/// answer, of two bars each.
const DUEL_PHASES: [(usize, usize); 3] = [(3, 10), (19, 12), (35, 16)];
const DUEL_FINALE_BAR: usize = 51;

/// From a bar, counted from 1: the scenery, the role, the moves and the effort of a [`Passage`].
type Hint = (usize, Scenery, Role, &'static [Move], usize);

impl Chapter {
    pub fn level(self) -> Result<Level, Refusal> {
        let (excerpt, melody, plan) = self.material()?;
        Level::generate(excerpt, &melody, &plan)
    }

    pub fn material(self) -> Result<(Excerpt, Vec<Tone>, Plan), Refusal> {
        let piece = ["intro", "stone", "edo", "industry", "future", "sloth"][self as usize];
        let score = Score::from_midi(ASSETS.bytes(&format!("music/level-{piece}.mid")));
        let song = Song::new(score.map_err(|_| Refusal::file("song-not-midi"))?);
        let excerpt = song.uncounted();
        let line = |channel: u8| {
            let voice = song.voices.iter().find(|voice| voice.channel == channel);
            voice.map(|voice| voice.line(&excerpt.score)).unwrap_or_default()
        };
        let passage = |(bar, scenery, role, moves, effort): Hint| {
            let from = song.score.bars.get(bar - 1).copied().filter(|_| bar > 1);
            Passage { from, scenery, role, moves, effort }
        };
        let calls = if self == Self::Sloth { line(SLOTH_CHANNEL) } else { Vec::new() };
        let plan = Plan {
            passages: self.hints().into_iter().map(passage).collect(),
            is_lenient: self == Self::Intro,
            syncopates: false,
            notes_percent: 100,
            fills_held_notes: false,
            calls: calls.iter().map(|tone| tone.at).collect(),
        };
        let melody = line(MELODY_CHANNEL);
        Ok((excerpt, melody, plan))
    }

    fn hints(self) -> Vec<Hint> {
        use Scenery::{Forest, Limbo, Rock};
        let here = self.scenery();
        // Each piece opens with two bars that have no melody.
        let rising = |efforts: &[(usize, usize)]| {
            let runs = efforts.iter().map(|(bar, effort)| (*bar, here, Role::Run, ALL_MOVES, *effort));
            std::iter::once((1, here, Role::Run, ALL_MOVES, 0)).chain(runs).collect()
        };
        match self {
            Self::Intro => vec![
                (1, Forest, Role::Run, JUMPS, 0),
                (3, Forest, Role::Run, JUMPS, 4),
                (7, Forest, Role::Run, JUMPS, 6),
                (17, Limbo, Role::Arrival, NO_MOVES, 0),
                (19, Limbo, Role::Run, JUMPS_AND_SLIDES, 4),
                (23, Limbo, Role::Run, JUMPS_AND_SLIDES, 6),
                (33, Rock, Role::Arrival, NO_MOVES, 0),
                (35, Rock, Role::Run, ALL_MOVES, 5),
                (39, Rock, Role::Run, ALL_MOVES, 7),
                (45, Rock, Role::Chase, ALL_MOVES, 6),
            ],
            Self::Stone => rising(&[(3, 5), (11, 6), (19, 6), (27, 7)]),
            Self::Japan => rising(&[(3, 8), (11, 8), (19, 10), (27, 10)]),
            Self::Industry => rising(&[(3, 7), (19, 7), (35, 9), (43, 9), (59, 8)]),
            Self::Future => rising(&[(3, 9), (11, 11), (19, 12), (27, 13)]),
            Self::Sloth => duel_hints(here),
        }
    }
}

fn duel_hints(lair: Scenery) -> Vec<Hint> {
    let mut hints = vec![(1, lair, Role::Run, ALL_MOVES, 0)];
    for (phase, (first_bar, effort)) in (1..).zip(DUEL_PHASES) {
        for call in (first_bar..).step_by(4).take(4) {
            hints.push((call, lair, Role::Call(phase), NO_MOVES, 0));
            hints.push((call + 2, lair, Role::Answer(phase), ALL_MOVES, effort));
        }
    }
    hints.push((DUEL_FINALE_BAR, lair, Role::Finale, NO_MOVES, 0));
    hints
}
