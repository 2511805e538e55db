//! Golden replays: for each stage, what the autopilot once pressed, how that ended, and three of its frames.
//!
//! `tests/golden/GAME/STAGE.txt` is an input log whose first line is a comment with the result, and
//! `STAGE.png` beside it holds the frames.

use std::fs;
use std::path::PathBuf;

use kit::{Language, Verdict, ticks};
use shell::{InputLog, Player, Sim};

use crate::output::{Result, in_repository, write};
use crate::stages::{Choice, Stage};
use crate::thumbnails::Thumbnails;

const SEED: u64 = 0;
/// The first and last frames are this far from the run's ends, where a fade could hide them.
const MARGIN_TICKS: u64 = ticks(0.5) as u64;

/// Replay the golden runs in tests/golden, and name what differs
#[derive(clap::Args, Default)]
pub struct Golden {
    #[command(flatten)]
    choice: Choice,
    /// Record them anew from the autopilot, after rules or pictures were changed on purpose
    #[arg(long)]
    record: bool,
}

impl Golden {
    pub fn run(&self) -> Result {
        let (stages, mut faults) = (self.choice.stages()?, Vec::new());
        for stage in &stages {
            if self.record {
                record(stage)?;
            }
            let differences = compare(stage).unwrap_or_else(|error| vec![error.to_string()]);
            faults.extend(differences.iter().map(|difference| format!("{}: {difference}\n", stage.name())));
        }
        if !faults.is_empty() {
            return Err(
                format!("{}If that is meant, run `cargo xtask golden --record`.", faults.concat()).into()
            );
        }
        println!("{} stages replay as recorded", stages.len());
        Ok(())
    }
}

fn file(stage: &Stage, extension: &str) -> PathBuf {
    in_repository(&format!("tests/golden/{}.{extension}", stage.name()))
}

fn record(stage: &Stage) -> Result {
    let ((sim, mut log), info) = (stage.record(SEED, Player::Bot)?, stage.game.info());
    (log.stage, log.seed) = (Some(stage.id.clone()), Some(SEED));
    write(&file(stage, "txt"), format!("# {}\n{}", result(&sim), log.write(info.id, info.actions)))?;
    write(&file(stage, "png"), replay(stage, &log)?.1.to_png()?)
}

fn compare(stage: &Stage) -> Result<Vec<String>> {
    let read = |path: PathBuf| fs::read(&path).map_err(|error| format!("{}: {error}", path.display()));
    let (text, info) = (String::from_utf8(read(file(stage, "txt"))?)?, stage.game.info());
    let log = InputLog::read(text.as_bytes(), info.id, info.actions)?;
    let recorded_result = text.lines().next().unwrap_or_default().trim_start_matches("# ");
    let recorded_frames = Thumbnails::from_png(&read(file(stage, "png"))?)?;

    let (sim, frames) = replay(stage, &log)?;
    if result(&sim) != recorded_result {
        return Ok(vec![format!("{}, and was {recorded_result}", result(&sim))]);
    }
    if frames.frames() != recorded_frames.frames() {
        return Err(
            format!("{} frames are recorded, of {}", recorded_frames.frames(), frames.frames()).into()
        );
    }
    let tell = |(index, at)| format!("the frame of tick {} differs near {at}", frame_ticks(&log)[index]);
    Ok(frames.differences(&recorded_frames).into_iter().map(tell).collect())
}

fn replay(stage: &Stage, log: &InputLog) -> Result<(Sim, Thumbnails)> {
    let (mut sim, mut frames) = (stage.start(SEED, Player::Log(log.clone()))?, Thumbnails::default());
    while sim.outcome().is_none() && sim.ticks() < log.ticks() {
        sim.step();
        if frame_ticks(log).contains(&sim.ticks()) {
            frames.add(&sim.picture(Language::English, render::CANVAS));
        }
    }
    Ok((sim, frames))
}

fn frame_ticks(log: &InputLog) -> [u64; 3] {
    [MARGIN_TICKS, log.ticks() / 2, log.ticks().saturating_sub(MARGIN_TICKS)]
}

fn result(sim: &Sim) -> String {
    let outcome = match sim.outcome() {
        Some(Verdict::Won) => "won",
        Some(Verdict::Lost) => "lost",
        Some(Verdict::Draw) => "drawn",
        None => "running",
    };
    format!("{outcome} after {} ticks with a score of {}", sim.ticks(), sim.score())
}

#[test]
fn every_stage_replays_as_recorded() {
    Golden::default().run().unwrap_or_else(|differences| panic!("{differences}"));
}
