//! The command line's grammar. `docs/command-line.md` is its manual.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use kit::{IVec2, Language};
use shell::{Day, Meeting};

use fliperama::games;

/// An hour.
const DEFAULT_TICKS: u64 = 216_000;

/// An arcade hall. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "fliperama", version, after_help = ENVIRONMENT)]
pub struct Cli {
    /// The language, in place of the one in the options or the system's
    #[arg(long, global = true, value_name = "en|pt-BR", value_parser = language)]
    pub lang: Option<Language>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

const ENVIRONMENT: &str = "\
Environment:
  FLIPERAMA_HOME      The folder for settings, saves and your own songs and maps
  FLIPERAMA_RENDERER  auto (the default), gpu or cpu";

#[derive(Subcommand)]
pub enum Command {
    /// Open one game, or go straight into a run that banks nothing
    Play(RunArgs),
    /// List the games and their stages
    List {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Run a game with no window, as fast as it can go, and print the result as JSON
    Sim(SimArgs),
    /// Watch a replay
    Replay {
        /// The .replay file
        file: PathBuf,
    },
    /// Read a song, a map or a replay and describe it as JSON, or say what is wrong with it
    Check {
        /// The song, map or replay
        file: PathBuf,
    },
    /// Print a map's code: one line of text that holds all of it
    Share {
        /// The map
        map: PathBuf,
    },
    /// Write every game's progress to one file, for another computer or a browser
    Export {
        /// The file to write
        file: PathBuf,
    },
    /// Join exported progress with the progress here; the hall's options can undo it
    Import {
        /// The exported file
        file: PathBuf,
        /// Keep only what the file has
        #[arg(long)]
        replace: bool,
    },
    /// Time each stage as the autopilot plays it, and print a line of JSON for each
    Bench(BenchArgs),
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages, one for each command
    Manual {
        /// Where to put them; it is made if need be
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct BenchArgs {
    /// The game [default: all]
    #[arg(ignore_case = true, value_parser = game_ids())]
    pub game: Option<String>,

    /// That one stage [default: all]
    #[arg(long, value_name = "ID", requires = "game")]
    pub stage: Option<String>,

    /// Set one of the game's own options
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = option, requires = "game")]
    pub options: Vec<(String, String)>,

    /// Play each stage for at most this many ticks
    #[arg(long, value_name = "N", default_value_t = 1800, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub ticks: u32,

    /// The size in pixels that is drawn
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = render::read_size)]
    pub size: IVec2,
}

#[derive(Args)]
pub struct RunArgs {
    /// The game
    #[arg(ignore_case = true, value_parser = game_ids())]
    pub game: String,

    /// That one stage, with starting equipment [default: the game from its start]
    #[arg(long, value_name = "ID")]
    pub stage: Option<String>,

    /// Your own song or map, in place of a stage
    #[arg(long, value_name = "PATH", conflicts_with = "stage")]
    pub file: Option<PathBuf>,

    /// A map's code, or a link that ends in one, in place of a stage
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["stage", "file"], allow_hyphen_values = true)]
    pub code: Option<String>,

    /// That day's challenge, which has its own stage, rules and seed
    #[arg(long, value_name = Day::FORM, conflicts_with_all = ["stage", "file", "code", "seed", "options", "host", "join"])]
    pub daily: Option<Day>,

    /// The seed of the run's random numbers [default: 0 for sim, fresh for play]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Who holds the first seat [default: bot for sim, you for play]
    #[arg(long, ignore_case = true)]
    pub player: Option<Player>,

    /// Play an input log in the first seat, or a replay
    #[arg(long, value_name = "F", conflicts_with = "player")]
    pub input: Option<PathBuf>,

    /// Set one of the game's own options; an unknown name lists the known ones
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = option)]
    pub options: Vec<(String, String)>,

    /// Host an online match on this UDP port, or in a new room on this server
    #[arg(long, value_name = "[ADDRESS:]PORT|ws://SERVER")]
    pub host: Option<String>,

    /// Join an online match; the host chooses the stage and the rules
    #[arg(long, value_name = "ADDRESS[:PORT]|ws://SERVER/CODE", conflicts_with_all = ["host", "stage", "file", "code"])]
    pub join: Option<String>,
}

impl RunArgs {
    pub fn meeting(&self) -> Option<Meeting> {
        self.host.clone().map(Meeting::Host).or(self.join.clone().map(Meeting::Join))
    }
}

#[derive(Args)]
pub struct SimArgs {
    #[command(flatten)]
    pub run: RunArgs,

    /// Stop after this many ticks, at 60 to a second of play
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    pub ticks: u64,

    /// Write the last frame
    #[arg(long, value_name = "F.png")]
    pub shot: Option<PathBuf>,

    /// The size in pixels that is drawn
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = render::read_size)]
    pub size: IVec2,

    /// Write all that was heard
    #[arg(long, value_name = "F.wav")]
    pub wav: Option<PathBuf>,

    /// Write the input for --input: a replay if F ends in .replay, and otherwise a log
    #[arg(long, value_name = "F")]
    pub record: Option<PathBuf>,

    /// Write the state after every tick, a line each
    #[arg(long, value_name = "F.jsonl")]
    pub trace: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Player {
    Bot,
    Novice,
    Idle,
    Random,
}

fn game_ids() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(games::all().iter().map(|game| game.info().id)).map(|id| id.to_lowercase())
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en and pt-BR")
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("it has no '='")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}
