//! The story's levels: their music, and the hints that the generator gets for each.

use audio::Score;
use kit::Refusal;

use super::layers;
use super::plan::{EVERY_NOTE, Material, OffBeats, Passage, Plan, QuickNotes, Style};
use super::song::Song;
use crate::assets::ASSETS;
use crate::controls::Move;
use crate::rules::{Chapter, Difficulty, Level, Role, Scenery, Visibility};

const MELODY_CHANNEL: u8 = 0;
const CALLER_CHANNEL: u8 = 1;
const CALL_BARS: usize = 2;
/// For each difficulty.
const ALLOWED_SLIPS: [usize; 4] = [6, 6, 4, 2];
const LEAST_EFFORT_AMONG_CHAINS: usize = 12;
const HARD_EFFORT_PERCENT: usize = 150;

/// What happens from a bar on. A number is the effort of a [`Passage`].
#[derive(Clone, Copy)]
enum Hint {
    Run(usize),
    /// Only these moves are asked for, until the next lesson.
    Lesson(&'static [Move], usize),
    Portal(Scenery),
    Chase(usize),
    /// This many calls, each with its answer.
    Calls(usize, Visibility, usize),
    Blackout(usize),
    Finale(usize),
}

/// A level's one idea is in its style and in its music.
struct Chart {
    style: Style,
    /// Each with its bar, counted from 1. The bars before the first are the lead-in.
    hints: &'static [(usize, Hint)],
}

impl Chapter {
    pub fn level(self, difficulty: Difficulty) -> Result<Level, Refusal> {
        Level::generate(&self.material(difficulty)?)
    }

    pub fn material(self, difficulty: Difficulty) -> Result<Material, Refusal> {
        let score = Score::from_midi(ASSETS.bytes(&format!("music/{}.mid", self.piece())));
        let song = Song::new(score.map_err(|_| Refusal::file("song-not-midi"))?);
        let excerpt = song.uncounted();
        let line = |channel: u8| {
            let voice = song.voices.iter().find(|voice| voice.channel == channel);
            voice.map(|voice| voice.line(&excerpt.score)).unwrap_or_default()
        };
        let bars: Vec<_> = (0..excerpt.beats.len()).filter(|beat| excerpt.beats[*beat].starts_bar).collect();
        let chart = self.chart();
        let has_chains = chart.style.quick_notes == QuickNotes::Chains;
        let mut passages = chart.passages(self.scenery(), &bars);
        for passage in passages.iter_mut().filter(|passage| passage.effort > 0) {
            passage.effort = match difficulty {
                Difficulty::Easy | Difficulty::Normal => passage.effort,
                // Its chains already need a great effort, which quick notes of every kind now fill.
                Difficulty::Hard if has_chains => passage.effort.max(LEAST_EFFORT_AMONG_CHAINS),
                Difficulty::Hard => passage.effort * HARD_EFFORT_PERCENT / 100,
                Difficulty::Expert => EVERY_NOTE,
            };
        }
        for passage in passages.iter_mut().filter(|_| self == Self::Sloth) {
            passage.visibility = match (difficulty, passage.visibility) {
                (Difficulty::Hard | Difficulty::Expert, Visibility::Dark) => Visibility::Unseen,
                (Difficulty::Expert, Visibility::Plain) => Visibility::Sudden,
                (_, as_charted) => as_charted,
            };
        }
        let mut style = chart.style.on(difficulty);
        // From the fair on, normal already has most of the beats, so hard goes between them.
        if difficulty == Difficulty::Hard && self >= Self::Fair {
            style.quick_notes = if has_chains { QuickNotes::All } else { QuickNotes::Pairs };
            style.off_beats = OffBeats::Favoured;
        }
        let allowed_slips = ALLOWED_SLIPS[difficulty as usize];
        let calls = line(CALLER_CHANNEL).iter().map(|tone| tone.at).collect();
        let plan = Plan { passages, style, allowed_slips, calls, hushes: layers::of_story() };
        Ok(Material { melody: line(MELODY_CHANNEL), excerpt, plan })
    }

    #[rustfmt::skip]
    fn chart(self) -> Chart {
        use Hint::{Blackout, Calls, Chase, Finale, Lesson, Portal, Run};
        use Move::{Jump, Punch, Slide};
        use Visibility::{Dark, Plain, Sudden, Unseen};
        let style = |margin_ticks: u32| Style { margin_ticks, ..Style::PLAIN };
        let (style, hints): (Style, &[_]) = match self {
            Self::Intro => (style(9), &[
                (3, Lesson(&[Jump], 4)), (11, Run(6)),
                (17, Portal(Scenery::Limbo)), (19, Lesson(&[Slide, Jump], 6)), (27, Run(6)),
                (33, Portal(Scenery::Rock)), (35, Lesson(&[Punch, Slide, Jump], 8)), (43, Chase(8)),
            ]),
            Self::Stone => (Style { has_drums: true, ..style(9) }, &[
                (3, Run(6)), (11, Run(8)), (19, Run(8)), (27, Run(6)), (31, Run(8)), (39, Run(6)), (43, Run(10)),
                (51, Run(8)),
            ]),
            Self::Egypt => (Style { longest_slide_beats: 4.0, off_beats: OffBeats::Held, ..style(8) }, &[
                (3, Run(8)), (11, Run(8)), (19, Run(8)), (23, Run(8)), (31, Run(10)), (39, Run(8)), (49, Run(10)),
                (57, Run(10)),
            ]),
            Self::Fair => (style(8), &[
                (3, Run(10)), (19, Run(10)), (27, Run(12)), (35, Run(10)), (43, Run(16)), (51, Run(12)),
                (67, Run(8)), (71, Run(14)), (87, Run(12)), (95, Run(12)),
            ]),
            Self::Sea => (style(7), &[
                (3, Run(9)), (11, Run(10)), (19, Run(10)), (27, Run(12)), (35, Run(8)), (39, Run(12)),
                (47, Run(12)), (55, Run(10)), (63, Run(10)),
            ]),
            Self::Japan => (style(8), &[
                (3, Run(10)), (11, Calls(2, Plain, 10)), (19, Run(12)), (27, Calls(2, Plain, 12)),
                (35, Run(8)), (39, Run(14)), (47, Calls(2, Sudden, 10)), (55, Run(12)),
            ]),
            Self::Industry => (Style { quick_notes: QuickNotes::Chains, ..style(7) }, &[
                (3, Run(11)), (11, Run(16)), (19, Run(10)), (27, Run(24)), (35, Run(8)), (39, Run(28)),
                (47, Run(32)), (55, Run(24)), (63, Run(32)),
            ]),
            Self::Samba => (Style { off_beats: OffBeats::Syncopated, ..style(7) }, &[
                (3, Run(9)), (19, Run(10)), (27, Run(12)), (35, Run(8)), (43, Run(12)), (51, Run(10)),
                (61, Run(12)), (69, Run(12)), (77, Run(10)),
            ]),
            Self::Jazz => (Style { off_beats: OffBeats::Favoured, ..style(7) }, &[
                (3, Run(10)), (19, Run(12)), (27, Run(8)), (31, Run(12)), (39, Run(12)), (47, Run(8)),
                (51, Run(12)), (59, Run(14)), (67, Run(12)),
            ]),
            Self::Disco => (Style { off_beats: OffBeats::Syncopated, ..style(7) }, &[
                (3, Run(12)), (13, Blackout(12)), (15, Run(12)), (23, Run(12)), (33, Blackout(12)), (35, Run(8)),
                (39, Run(12)), (43, Blackout(12)), (45, Run(12)), (47, Blackout(12)), (49, Run(12)),
                (51, Blackout(12)), (55, Run(14)),
            ]),
            Self::Arcade => (Style { quick_notes: QuickNotes::Pairs, ..style(7) }, &[
                (3, Run(12)), (19, Run(14)), (27, Run(14)), (35, Run(8)), (43, Run(14)), (51, Run(16)),
                (59, Run(16)), (63, Run(16)), (71, Run(14)), (79, Run(14)),
            ]),
            Self::Future => (Style { off_beats: OffBeats::Syncopated, ..style(6) }, &[
                (3, Run(12)), (11, Run(12)), (19, Run(13)), (27, Run(8)), (31, Run(13)), (39, Run(14)),
                (47, Run(12)), (55, Run(14)),
            ]),
            Self::Sloth => (style(6), &[
                (3, Calls(4, Plain, 12)), (19, Calls(4, Dark, 16)), (35, Calls(4, Unseen, 16)), (51, Finale(12)),
            ]),
        };
        Chart { style, hints }
    }
}

impl Chart {
    /// `bars` has the first beat of each.
    fn passages(&self, opening: Scenery, bars: &[usize]) -> Vec<Passage> {
        let mut passages = vec![Passage::new(0, opening, Role::LeadIn, 0)];
        let mut phase = 0;
        for (bar, hint) in self.hints.iter().copied() {
            let last = passages[passages.len() - 1];
            let at = |bar: usize, role: Role, effort: usize| Passage {
                moves: last.moves,
                ..Passage::new(bars[(bar - 1).min(bars.len() - 1)], last.scenery, role, effort)
            };
            match hint {
                Hint::Run(effort) => passages.push(at(bar, Role::Run, effort)),
                Hint::Lesson(moves, effort) => passages.push(Passage { moves, ..at(bar, Role::Run, effort) }),
                Hint::Portal(scenery) => passages.push(Passage { scenery, ..at(bar, Role::Arrival, 0) }),
                Hint::Chase(effort) => passages.push(at(bar, Role::Chase, effort)),
                Hint::Blackout(effort) => passages
                    .push(Passage { visibility: Visibility::Sudden, ..at(bar, Role::Blackout, effort) }),
                Hint::Calls(count, visibility, effort) => {
                    phase += 1;
                    for call in (bar..).step_by(2 * CALL_BARS).take(count) {
                        passages.push(at(call, Role::Call(phase), 0));
                        passages.push(Passage {
                            visibility,
                            ..at(call + CALL_BARS, Role::Answer(phase), effort)
                        });
                    }
                }
                Hint::Finale(effort) => passages.push(at(bar, Role::Finale, effort)),
            }
        }
        passages
    }
}
