//! A replay that has been unpacked, and can step a run.

use kit::{Cues, Input};
use store::{Allowance, Check, LONGEST_REPLAY_TICKS, Replay, ReplayFault, Snapshot, Summary, Track};

use super::stepping::Driver;
use crate::game::{Day, Game, OpenGame};

pub(crate) struct Reel {
    pub summary: Summary,
    /// Of all parts, in order.
    pub checks: Vec<Check>,
    /// Those that name one of the checks, in order. Their ticks count as the checks' do.
    pub snapshots: Vec<Snapshot>,
    /// Whether it is one run from its very start, which alone can prove a score.
    pub is_whole: bool,
    /// For each seat, all that it ever holds.
    pub all_held: Vec<Input>,
    /// Each one's start counts its ticks from the start of the first.
    parts: Vec<(Driver, Track)>,
}

impl Reel {
    pub fn open(replay: &Replay, game: &Game, open: &dyn OpenGame) -> Result<Self, ReplayFault> {
        let (summary, seats) = (replay.summary.clone(), game.info().seats);
        if summary.rules != game.format().rules() {
            return Err(ReplayFault::OtherRules);
        }
        let is_whole = matches!(&replay.parts[..], [only] if only.start.seed.is_some());
        let mut reel = Self {
            summary,
            checks: Vec::new(),
            snapshots: Vec::new(),
            is_whole,
            all_held: vec![Input::IDLE; seats],
            parts: Vec::new(),
        };
        let mut allowance = Allowance::default();
        for part in &replay.parts {
            let (from, start) = (reel.ticks(), open.load_start(&part.start, &mut allowance)?);
            let track = Track::unpack(&part.passages, seats, &mut allowance)
                .filter(|track| from + track.ticks <= LONGEST_REPLAY_TICKS)
                .ok_or(ReplayFault::Impossible)?;
            reel.checks.extend(track.checks.iter().map(|check| Check { tick: from + check.tick, ..*check }));
            for Snapshot { check, state } in &part.snapshots {
                let check = Check { tick: from.saturating_add(check.tick), ..*check };
                if reel.check_at(check.tick) == Some(check) {
                    reel.snapshots.push(Snapshot { check, state: state.clone() });
                }
            }
            track.add_all_held(&mut reel.all_held);
            reel.parts.push((Driver::from_tick(start, from.into()), track));
        }
        if reel.parts.is_empty() || reel.ticks() != reel.summary.ticks {
            return Err(ReplayFault::Impossible);
        }
        reel.summary.assisted |= reel.all_held.iter().any(|held| held.unhurt);
        reel.snapshots.sort_by_key(|snapshot| snapshot.check.tick);
        // A later release may deal another challenge for that day, so this is no fault.
        let start = reel.start();
        reel.summary.daily.take_if(|day| !is_challenge_of(day, &start, game, open));
        Ok(reel)
    }

    pub fn check_at(&self, tick: u32) -> Option<Check> {
        self.checks.binary_search_by_key(&tick, |check| check.tick).ok().map(|index| self.checks[index])
    }

    /// `None` unless it is the state that its check names.
    pub fn load(&self, Snapshot { check, state }: &Snapshot) -> Option<Driver> {
        let play = self.start_of_part(check.tick).play().load_snapshot(state)?;
        Some(Driver::from_tick(play, check.tick.into())).filter(|driver| driver.hash() as u32 == check.hash)
    }

    /// Of the part in which the last of so many ticks is played.
    pub fn start_of_part(&self, ticks: u32) -> &Driver {
        &self.part_at(ticks.saturating_sub(1).into()).0
    }

    pub fn ticks(&self) -> u32 {
        self.checks.last().map_or(0, |last| last.tick)
    }

    pub fn start(&self) -> Driver {
        self.parts[0].0.clone()
    }

    /// Of every seat, in the tick that follows `tick` earlier ones.
    pub fn inputs(&self, tick: u32) -> Vec<Input> {
        let (start, track) = self.part_at(tick.into());
        track.inputs(tick - start.ticks() as u32)
    }

    /// `driver` must have come from [`Reel::start`] or [`Reel::load`] by this alone.
    pub fn step(&self, driver: &mut Driver, cues: &mut Cues) {
        let (start, _) = self.part_at(driver.ticks());
        if start.ticks() == driver.ticks() {
            *driver = start.clone();
        }
        driver.step(&self.inputs(driver.ticks() as u32), cues);
    }

    fn part_at(&self, tick: u64) -> &(Driver, Track) {
        &self.parts[self.parts.partition_point(|(start, _)| start.ticks() <= tick) - 1]
    }
}

fn is_challenge_of(day: &str, start: &Driver, game: &Game, open: &dyn OpenGame) -> bool {
    let dealt = day.parse::<Day>().ok().zip(game.repertoire());
    let play = dealt.and_then(|(day, repertoire)| open.challenge(repertoire.deal(day.number())));
    play.is_some_and(|play| Driver::new(play).hash() == start.hash())
}
