//! Long runs through the whole shell, watched for panics, dead ends and growing memory.

use kit::ticks;
use shell::Game;

use crate::monkey::Monkey;
use crate::output::Result;
use crate::stages::games;

const SPELL_MINUTES: u32 = 3;
/// By how much the peak of the second half may pass that of the first.
const SLACK_MEGABYTES: f64 = 8.0;

/// Play each game at random through its menus, drawn and mixed, and fail if memory grows (Linux only)
#[derive(clap::Args)]
pub struct Soak {
    /// A game's id, as `fliperama list` gives it [default: every game]
    game: Option<String>,
    /// Minutes of play in each game, which is left and entered again after every three
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(6..=6000))]
    minutes: u32,
    /// Only enter and leave each game in turn, this many times
    #[arg(long, value_name = "N", conflicts_with = "minutes", value_parser = clap::value_parser!(u32).range(4..))]
    visits: Option<u32>,
}

impl Soak {
    pub fn run(&self) -> Result {
        let games = games(self.game.as_deref())?;
        if let Some(visits) = self.visits {
            let mut monkey = Monkey::new(games.clone(), None)?;
            return watch_memory("visits", visits, || games.iter().try_for_each(|_| monkey.visit()));
        }
        for game in games {
            let mut monkey = in_game(&game)?;
            let spell = || monkey.fool_about(SPELL_MINUTES * ticks(60.0));
            watch_memory(game.info().id, self.minutes / SPELL_MINUTES, spell)?;
            println!("{}: {} of {} ticks were in runs", game.info().id, monkey.ticks_in_runs, monkey.ticks);
        }
        Ok(())
    }
}

fn in_game(game: &Game) -> Result<Monkey> {
    Monkey::new(vec![game.clone()], Some(game.clone()))
}

fn watch_memory(name: &str, spells: u32, mut spell: impl FnMut() -> Result) -> Result {
    let mut peaks = [0.0_f64; 2];
    for index in 0..spells {
        spell()?;
        let peak = &mut peaks[usize::from(index >= spells / 2)];
        *peak = peak.max(resident_megabytes()?);
    }
    let [early, late] = peaks;
    println!("{name}: at most {early:.1} MB in the first half, and {late:.1} MB in the second");
    if late < early + SLACK_MEGABYTES { Ok(()) } else { Err(format!("{name}: memory grows").into()) }
}

fn resident_megabytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    Ok(kilobytes.ok_or("memory can be read only on Linux")?.parse::<f64>()? / 1024.0)
}

#[test]
fn two_minutes_of_random_play_in_each_game() {
    for game in fliperama::games::all() {
        let mut monkey = in_game(&game).unwrap();
        (0..3).try_for_each(|_| monkey.fool_about(ticks(40.0))).unwrap();
        assert!(monkey.ticks_in_runs > 0, "{}", game.info().id);
    }
}
