//! How large an hour of replay is, and how long it takes to verify and to seek in.

use std::time::{Duration, Instant};

use kit::{Rng, ticks};
use shell::{Playback, Replay, Standing};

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
            "| game | runs | file, KB | first picture, ms | verifying, s | mean seek, ms | worst seek, ms |"
        );
        for stages in self.runs.stages()?.chunk_by(|one, other| one.game.info().id == other.game.info().id) {
            let (game, replay) = (&stages[0].game, self.an_hour_of(stages)?);
            let (file, began) = (replay.to_file(), Instant::now());
            let opened = Replay::from_file(&file).and_then(|replay| Playback::open(&replay, game));
            let mut playback = opened.map_err(|fault| format!("{fault:?}"))?;
            while playback.checked() == 0 && playback.verify(Duration::ZERO) == Standing::Checking {}
            let first_ms = milliseconds(began);
            if let Standing::Refused(fault) = playback.verify(Duration::MAX) {
                return Err(format!("{fault:?}").into());
            }
            let (verifying, mut rng) = (began.elapsed().as_secs_f64(), Rng::new(1));
            let mut seek = || {
                let began = Instant::now();
                playback.seek(rng.below(HOUR_TICKS));
                milliseconds(began)
            };
            let seeks: Vec<_> = (0..SEEKS).map(|_| seek()).collect();
            let (mean, worst) =
                (seeks.iter().sum::<f64>() / SEEKS as f64, seeks.into_iter().fold(0.0, f64::max));
            let (title, runs, kilobytes) =
                (game.info().title, replay.parts.len(), file.len() as f64 / 1000.0);
            println!(
                "| {title} | {runs} | {kilobytes:.0} | {first_ms:.0} | {verifying:.1} | {mean:.1} | {worst:.1} |"
            );
        }
        Ok(())
    }

    /// Few runs last an hour, so each is a part of one replay.
    fn an_hour_of(&self, stages: &[Stage]) -> Result<Replay> {
        let (mut parts, mut left) = (Vec::new(), HOUR_TICKS);
        for (stage, seed) in stages.iter().cycle().zip(0..) {
            let mut sim = stage.start(seed, players::named(&self.player, &stage.game.info())?)?;
            while sim.outcome().is_none() && sim.ticks() < left.into() {
                sim.step();
            }
            let mut replay = sim.replay(&stage.game, None).ok_or("a run had no replay")?;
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

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
