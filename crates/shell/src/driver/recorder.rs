//! Makes a replay of what a [`Driver`] has recorded.

use std::cell::OnceCell;

use kit::{Language, Text, ticks};
use store::{
    Check, GameFormat, LONGEST_REPLAY_TICKS, Part, Passage, Replay, Snapshot, Start, Summary, Unfinished,
};

use super::snapshotter::Snapshotter;
use super::stepping::Driver;
use crate::game::Game;

const TICKS_A_PASSAGE: u64 = ticks(300.0) as u64;
/// More than can be rewound.
const OPEN_TICKS: u64 = ticks(60.0) as u64;

/// Holds what is packed already, so that keeping a long run costs no more than keeping a short one.
#[derive(Default)]
pub(crate) struct Recorder {
    /// `None` if the run is on no course, or its start was not recorded.
    pub course: Option<String>,
    start: OnceCell<Option<Start>>,
    passages: Vec<Passage>,
    packed_to: u64,
    /// The ticks that were recorded before the run was resumed.
    resumed_at: u64,
    snapshotter: Snapshotter,
}

impl Recorder {
    pub fn on(course: Option<String>) -> Self {
        Self { course, ..Self::default() }
    }

    /// For the next part of the same replay.
    pub fn next(&self) -> Self {
        Self {
            snapshotter: Snapshotter::from_tick(0, Vec::new(), self.snapshotter.micros),
            ..Self::default()
        }
    }

    /// Goes on with a kept run's recording, if these rules made it and it leads to the state that was kept.
    /// The driver then counts its ticks from the recording's start.
    pub fn resume(kept: Option<&Unfinished>, driver: &mut Driver, game: &Game) -> Option<Self> {
        let Unfinished(Replay { summary, parts }) = kept?;
        let part = parts
            .first()
            .filter(|_| summary.rules == game.format().rules() && summary.hash == driver.hash())?;
        *driver = Driver::from_tick(driver.play().duplicate(), part.ticks().into());
        let (start, passages) = (Some(part.start.clone()).into(), part.passages.clone());
        let snapshotter = Snapshotter::from_tick(part.ticks(), part.snapshots.clone(), 0);
        let (course, resumed_at) = (summary.course.clone(), part.ticks().into());
        Some(Self { course, start, passages, packed_to: 0, resumed_at, snapshotter })
    }

    /// Call after each tick, or after several.
    pub fn follow(&mut self, driver: &Driver) {
        self.snapshotter.follow(driver, (driver.ticks() - self.part_start(driver)) as u32);
        let from = self.packed_to.max(driver.first_tick());
        if driver.ticks() >= from + TICKS_A_PASSAGE + OPEN_TICKS {
            self.packed_to = from + TICKS_A_PASSAGE;
            self.passages.push(self.passage(driver, from, self.packed_to));
        }
    }

    /// `None` if no tick was played, or too many.
    pub fn part(&self, driver: &Driver) -> Option<Part> {
        let (from, mut passages) = (self.packed_to.max(driver.first_tick()), self.passages.clone());
        passages.extend((driver.ticks() > from).then(|| self.passage(driver, from, driver.ticks())));
        let (taken, ticks) = (self.snapshotter.taken.iter(), driver.ticks() - self.part_start(driver));
        let part = Part {
            start: self.start.get_or_init(|| driver.at_origin().play().as_start()).clone()?,
            passages,
            snapshots: taken.filter(|snapshot| u64::from(snapshot.check.tick) <= ticks).cloned().collect(),
        };
        (1..=LONGEST_REPLAY_TICKS).contains(&part.ticks()).then_some(part)
    }

    /// For a run that is kept, and will go on.
    pub fn unfinished(&self, driver: &Driver, game: &GameFormat) -> Option<Unfinished> {
        let (rules, course) = (game.rules(), self.course.clone());
        let summary = Summary { rules, course, hash: driver.hash(), ..Summary::default() };
        Some(Unfinished(Replay { summary, parts: vec![self.part(driver)?] }))
    }

    /// `facts` has what the run itself cannot tell.
    pub fn finish(&self, driver: &Driver, game: &Game, facts: Summary) -> Option<Replay> {
        Some(replay_of(
            vec![self.part(driver)?],
            driver,
            game,
            Summary { course: self.course.clone(), ..facts },
        ))
    }

    /// In the driver's ticks.
    fn part_start(&self, driver: &Driver) -> u64 {
        driver.first_tick() - self.resumed_at
    }

    fn passage(&self, driver: &Driver, from: u64, to: u64) -> Passage {
        let mut left = to - from;
        let mut stretches = Vec::new();
        for (inputs, held) in driver.recording().since(from) {
            let held = held.min(left);
            stretches.extend((held > 0).then_some((inputs, held as u32)));
            left -= held;
        }
        let (start, taken) = (self.part_start(driver), self.snapshotter.taken.iter());
        let mut hashes = driver.recording().hashes().to_vec();
        hashes.push((driver.ticks(), driver.hash()));
        hashes.extend(taken.map(|Snapshot { check, .. }| (start + u64::from(check.tick), check.hash.into())));
        hashes.sort_by_key(|(tick, _)| *tick);
        hashes.dedup_by_key(|(tick, _)| *tick);
        let inside = hashes.into_iter().filter(|(tick, _)| (from + 1..=to).contains(tick));
        let checks: Vec<_> =
            inside.map(|(tick, hash)| Check { tick: (tick - from) as u32, hash: hash as u32 }).collect();
        Passage::new(&stretches, &checks)
    }
}

/// `last` is the run as the last part left it.
pub(crate) fn replay_of(parts: Vec<Part>, last: &Driver, game: &Game, facts: Summary) -> Replay {
    let (play, info) = (last.play(), game.info());
    let summary = Summary {
        game: info.id.to_owned(),
        rules: game.format().rules(),
        place: Language::ALL.map(|language| play.place(&Text::new(language, info.assets))).into(),
        ticks: parts.iter().map(Part::ticks).sum(),
        merit: facts.course.as_ref().and_then(|_| play.merit()),
        ..with_result(facts, last)
    };
    Replay { summary, parts }
}

/// With all that playing a replay can prove.
pub(super) fn with_result(summary: Summary, driver: &Driver) -> Summary {
    let (run, ranked) = (driver.run(), driver.run().ranked());
    Summary {
        outcome: run.outcome(),
        score: driver.play().claimed_score(),
        points: summary.points.map(|_| driver.play().points()),
        board: ranked.as_ref().map(|ranked| ranked.board.clone()),
        detail: ranked.map(|ranked| ranked.detail).unwrap_or_default(),
        runner_up: run.runner_up().map(|ranked| ranked.score),
        hash: driver.hash(),
        ..summary
    }
}
