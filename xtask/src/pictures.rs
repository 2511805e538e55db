//! Frames of runs, to look at.

use shell::Player;

use crate::output::{Album, Result};
use crate::players;
use crate::stages::Runs;

/// Draw moments of each stage, spread over a whole run of it, as GAME/STAGE-TICK.png
#[derive(clap::Args)]
pub struct Pictures {
    #[command(flatten)]
    runs: Runs,
    #[arg(long, value_name = "NAME", default_value = "bot", help = format!("Who plays: {}", players::HELP))]
    player: String,
    /// The seed of each run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many pictures of each stage; the last is of its end
    #[arg(long, value_name = "N", default_value_t = 4)]
    count: u64,
    /// Draw these ticks instead, with commas between them
    #[arg(long, value_name = "TICK", value_delimiter = ',', conflicts_with = "count")]
    at: Vec<u64>,
    #[command(flatten)]
    album: Album,
}

impl Pictures {
    pub fn run(&self) -> Result {
        for stage in self.runs.stages()? {
            let (_, log) = stage.record(self.seed, players::named(&self.player, &stage.game.info())?)?;
            let (end, mut ticks) = (log.ticks(), self.at.clone());
            if ticks.is_empty() {
                ticks.extend((1..=self.count).map(|index| (end - 1) * index / self.count));
            }
            let mut sim = stage.start(self.seed, Player::Log(log))?;
            for tick in 0..=end {
                if ticks.contains(&tick) {
                    self.album.add(
                        &format!("{}-{tick:05}", stage.name()),
                        &sim.picture(self.album.language, self.album.size),
                    )?;
                }
                sim.step();
            }
            if let Some(tick) = ticks.iter().find(|tick| **tick > end) {
                eprintln!("{} ends at tick {end}, before {tick}", stage.name());
            }
        }
        Ok(())
    }
}
