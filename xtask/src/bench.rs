//! The speed of what `fliperama bench` does not time apart.

use std::time::Instant;

use audio::{Note, Part, Score};
use kit::TICKS_PER_SECOND;
use shell::{Player, Sim};

use crate::busiest;
use crate::output::Result;
use crate::stages::Runs;

/// The best of these counts, so that other work on the machine does not.
const TRIES: usize = 9;

/// Time each stage's rules with no drawing, replaying the autopilot. `fliperama bench` times whole frames
///
/// It also times the busiest play, which a replay seldom has: each Pinbanoid table with three balls, and
/// Bomber's `random` arena with eight hard bots.
#[derive(clap::Args)]
pub struct Bench {
    #[command(flatten)]
    runs: Runs,
}

impl Bench {
    pub fn run(&self) -> Result {
        for stage in self.runs.stages()? {
            let (_, log) = stage.record(0, Player::Bot)?;
            let mut sims: Vec<_> =
                (0..TRIES).map(|_| stage.start(0, Player::Log(log.clone()))).collect::<Result<_>>()?;
            let seconds = least_seconds(|index| (0..log.ticks()).for_each(|_| _ = sims[index].step()));
            let tick = seconds / log.ticks() as f64;
            let speed = 1.0 / tick / f64::from(TICKS_PER_SECOND);
            println!("{}: {:.2} µs a tick, {speed:.0} times real time", stage.name(), tick * 1e6);
            if let Some(figures) = busiest::time(&stage)? {
                println!("{} {figures}", stage.name());
            }
        }
        Ok(())
    }
}

pub fn time_the_mixer() -> Result {
    const PROGRAMS: [u8; 8] = [0, 19, 29, 46, 48, 52, 61, 75];
    /// Short, so that some try has a core to itself.
    const TRY_SECONDS: f64 = 0.1;
    let part = |(program, channel)| Part { program, is_drums: false, channel, name: String::new() };
    let note = |index: u16| Note {
        at: 0.0,
        seconds: 2.0,
        pitch: 30 + index as u8,
        velocity: 100,
        part: index % 8,
        pedal_seconds: 0.0,
    };
    let (parts, notes) = (PROGRAMS.into_iter().zip(0..).map(part).collect(), (0..64).map(note).collect());
    let (mut remote, mut mixer) = audio::connect(Sim::SAMPLE_RATE);
    remote.play_music(Score { parts, notes, ..Score::default() }.into(), 0.0, false);
    let mut samples = vec![0.0; 2 * (f64::from(Sim::SAMPLE_RATE) * TRY_SECONDS) as usize];
    let seconds = least_seconds(|_| mixer.fill(&mut samples, 0.0));
    println!("64 voices of eight instruments: {:.0} times real time", TRY_SECONDS / seconds);
    Ok(())
}

/// `work` is given the number of the try.
pub fn least_seconds(mut work: impl FnMut(usize)) -> f64 {
    let time = |index| {
        let start = Instant::now();
        work(index);
        start.elapsed().as_secs_f64()
    };
    (0..TRIES).map(time).fold(f64::MAX, f64::min)
}
