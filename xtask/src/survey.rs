//! How players of different skill fare in each stage.

use kit::{TICKS_PER_SECOND, Verdict};

use crate::output::Result;
use crate::players;
use crate::stages::{Runs, Stage};

/// Print a table of how the autopilot, the novice and unskilled players fare in each stage
///
/// Each cell has the tries won, and the means of the lives lost, the score and the seconds played. Under
/// `hold` and `tap`, each of the game's buttons is tried alone, and the one that did best is shown.
#[derive(clap::Args)]
pub struct Survey {
    #[command(flatten)]
    runs: Runs,
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "bot,novice,random,hold,tap")]
    #[arg(help = format!("The columns, with commas between them: hold, tap, {}", players::HELP))]
    players: Vec<String>,
    /// How many tries each player has at each stage
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// The seed of the first try
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_seed: u64,
    /// A try that has not ended by then is stopped, and is not won
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
}

/// Sums over all the tries.
#[derive(Default)]
struct Tally {
    wins: u64,
    lives_lost: u32,
    score: u64,
    ticks: u64,
}

impl Survey {
    pub fn run(&self) -> Result {
        for stages in self.runs.stages()?.chunk_by(|one, next| one.game.info().id == next.game.info().id) {
            println!("{}: wins of {}, lives lost, score, seconds\n", stages[0].game.info().title, self.seeds);
            println!(
                "| stage | {} |\n|{}",
                self.players.join(" | "),
                " --- |".repeat(1 + self.players.len())
            );
            for stage in stages {
                let cells: Result<Vec<_>> =
                    self.players.iter().map(|player| self.cell(stage, player)).collect();
                println!("| {} | {} |", stage.id, cells?.join(" | "));
            }
            println!();
        }
        Ok(())
    }

    fn cell(&self, stage: &Stage, player: &str) -> Result<String> {
        if !matches!(player, "hold" | "tap") {
            return Ok(self.tell(&self.tally(stage, player)?));
        }
        let mut tallies = Vec::new();
        for action in stage.game.info().actions.iter().rev() {
            tallies.push((action.id, self.tally(stage, &format!("{player}:{}", action.id))?));
        }
        let best = tallies.iter().max_by_key(|(_, tally)| (tally.wins, tally.score));
        Ok(best.map(|(action, tally)| format!("{} ({action})", self.tell(tally))).unwrap_or_default())
    }

    fn tally(&self, stage: &Stage, player: &str) -> Result<Tally> {
        let (player, mut tally) = (players::named(player, &stage.game.info())?, Tally::default());
        for seed in (0..self.seeds).map(|index| self.first_seed.wrapping_add(index)) {
            let mut sim = stage.start(seed, player.clone())?;
            while sim.outcome().is_none() && sim.ticks() < self.seconds * u64::from(TICKS_PER_SECOND) {
                let lives = sim.lives();
                sim.step();
                tally.lives_lost += lives.saturating_sub(sim.lives());
            }
            tally.wins += u64::from(sim.outcome() == Some(Verdict::Won));
            tally.score += sim.score();
            tally.ticks += sim.ticks();
        }
        Ok(tally)
    }

    fn tell(&self, tally: &Tally) -> String {
        let sums =
            [tally.lives_lost.into(), tally.score as f64, tally.ticks as f64 / f64::from(TICKS_PER_SECOND)];
        let [lives, score, seconds] = sums.map(|sum| sum / self.seeds as f64);
        format!("{}, {lives:.1}, {score:.0}, {seconds:.0} s", tally.wins)
    }
}

#[test]
fn a_cell_tells_what_the_runs_gave() {
    #[derive(clap::Parser)]
    struct Line {
        #[command(flatten)]
        survey: Survey,
    }
    let Line { survey } = clap::Parser::parse_from(["survey", "will", "--stage", "stone", "--seeds", "2"]);
    let stage = &survey.runs.stages().unwrap()[0];
    let seconds = stage.record(0, shell::Player::Bot).unwrap().0.ticks() as f64 / 60.0;
    assert_eq!(survey.cell(stage, "bot").unwrap(), format!("2, 0.0, 100, {seconds:.0} s"));
    assert!(survey.cell(stage, "hold").unwrap().starts_with("0, 1.0, "));
}
