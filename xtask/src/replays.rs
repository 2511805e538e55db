//! How large an hour of replay is, and how long it takes to verify and to seek in.

use std::time::{Duration, Instant};

use kit::{Rng, ticks};
use shell::{Game, Playback, Replay, Standing};
use store::{MemoryStorage, Storage, Store};

use crate::output::Result;
use crate::players;
use crate::stages::{Runs, Stage};

const HOUR_TICKS: u32 = ticks(3600.0);
const SEEKS: usize = 300;

/// Record an hour of each game, stage after stage, and time the viewer's work on it
#[derive(clap::Args)]
pub struct BenchReplays {
    #[command(flatten)]
    runs: Runs,
    #[arg(long, default_value = "bot", help = players::HELP)]
    player: String,
}

impl BenchReplays {
    pub fn run(&self) -> Result {
        println!(
            "| game | runs | file, KB | cache, KB | first picture, ms | worst seek: own run, ms | from a file, ms \
             | verifying, s | worst seek after that, ms |"
        );
        for stages in self.runs.stages()?.chunk_by(|one, other| one.game.info().id == other.game.info().id) {
            let (game, replay) = (&stages[0].game, self.an_hour_of(stages)?);
            let (file, storage) = (replay.to_file(), MemoryStorage::default());
            let mut store = Store::new(Box::new(storage.clone()));
            store.cache_snapshots(&replay);
            let cache: usize = storage
                .list("cache/replays")
                .iter()
                .filter_map(|file| storage.get(&file.name))
                .map(|bytes| bytes.len())
                .sum();

            let began = Instant::now();
            let filed = Replay::from_file(&file).map_err(|fault| format!("{fault:?}"))?;
            let mut own = filed.clone();
            store.find_snapshots(&mut own);
            let mut playback = open(&own, game)?;
            let first_ms = milliseconds(began);
            let (own_ms, filed_ms) = (worst_first_seek(&own, game)?, worst_first_seek(&filed, game)?);

            let began = Instant::now();
            if let Standing::Refused(fault) = playback.verify(Duration::MAX) {
                return Err(format!("{fault:?}").into());
            }
            let (verifying, mut rng) = (began.elapsed().as_secs_f64(), Rng::new(1));
            let later_ms = worst_seek(&mut playback, (0..SEEKS).map(|_| rng.below(HOUR_TICKS)));
            let (title, runs, [file, cache]) = (
                game.info().title,
                replay.parts.len(),
                [file.len(), cache].map(|bytes| bytes.div_ceil(1000)),
            );
            println!(
                "| {title} | {runs} | {file} | {cache} | {first_ms:.0} | {own_ms:.0} | {filed_ms:.0} | {verifying:.1} \
                 | {later_ms:.0} |"
            );
        }
        Ok(())
    }

    /// Few runs last an hour, so each is a part of one replay.
    fn an_hour_of(&self, stages: &[Stage]) -> Result<Replay> {
        let (mut parts, mut left, mut earlier) = (Vec::new(), HOUR_TICKS, None);
        for (stage, seed) in stages.iter().cycle().zip(0..) {
            let mut sim = stage.start(seed, players::named(&self.player, &stage.game.info())?)?;
            sim.take_snapshots(earlier.as_ref());
            while sim.outcome().is_none() && sim.ticks() < left.into() {
                sim.step();
            }
            let mut replay = sim.replay(&stage.game, &stage.request).ok_or("a run had no replay")?;
            earlier = Some(sim);
            left -= replay.summary.ticks;
            parts.append(&mut replay.parts);
            if left == 0 {
                (replay.parts, replay.summary.ticks) = (parts, HOUR_TICKS);
                return Ok(replay);
            }
        }
        Err("there are no stages".into())
    }
}

/// As far as the viewer's first picture of play.
fn open(replay: &Replay, game: &Game) -> Result<Playback> {
    let mut playback = Playback::open(replay, game).map_err(|fault| format!("{fault:?}"))?;
    playback.seek(1, Duration::MAX);
    Ok(playback)
}

/// With nothing verified. The slowest ticks to reach are those just before a snapshot, and it tries them all,
/// backwards so that none helps with the next.
fn worst_first_seek(replay: &Replay, game: &Game) -> Result<f64> {
    let (mut ticks, mut from) = (Vec::new(), 0);
    for part in &replay.parts {
        ticks.extend(part.snapshots.iter().map(|snapshot| from + snapshot.check.tick - 1));
        from += part.ticks();
    }
    ticks.push(from - 1);
    Ok(worst_seek(&mut open(replay, game)?, ticks.into_iter().rev()))
}

fn worst_seek(playback: &mut Playback, ticks: impl Iterator<Item = u32>) -> f64 {
    let seek = |tick| {
        let began = Instant::now();
        playback.seek(tick, Duration::MAX);
        milliseconds(began)
    };
    ticks.map(seek).fold(0.0, f64::max)
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
