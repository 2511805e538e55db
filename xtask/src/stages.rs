//! Which games and stages a tool works on.

use std::path::PathBuf;

use kit::{Language, Refusal, Request, Text, ticks};
use shell::{Game, InputLog, Player, Sim};

use crate::output::Result;

/// No tool plays a run for longer.
pub const LONGEST_TICKS: u64 = ticks(3600.0) as u64;

#[derive(clap::Args, Default)]
pub struct Choice {
    /// A game's id, as `fliperama list` gives it [default: every game]
    pub game: Option<String>,
    /// Only these stages, with commas between them
    #[arg(long, value_name = "ID", value_delimiter = ',', requires = "game")]
    pub stage: Vec<String>,
}

/// A [`Choice`], with the game's own options or a player's file.
#[derive(clap::Args)]
pub struct Runs {
    #[command(flatten)]
    choice: Choice,
    /// A song or a map, in place of the stages
    #[arg(long, value_name = "PATH", requires = "game", conflicts_with = "stage")]
    file: Option<PathBuf>,
    /// One of the game's own options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "game", value_parser = read_option)]
    set: Vec<(String, String)>,
}

pub struct Stage {
    pub game: Game,
    pub id: String,
    pub request: Request,
}

/// The one of that id, or all.
pub fn games(asked: Option<&str>) -> Result<Vec<Game>> {
    let mut games = fliperama::games::all();
    let Some(asked) = asked else { return Ok(games) };
    let known: Vec<_> = games.iter().map(|game| game.info().id).collect();
    games.retain(|game| game.info().id == asked);
    if games.is_empty() {
        return Err(format!("there is no game {asked}; there are {}", known.join(", ")).into());
    }
    Ok(games)
}

impl Choice {
    pub fn stages(&self) -> Result<Vec<Stage>> {
        let mut stages = Vec::new();
        for game in games(self.game.as_deref())? {
            let listed = game.stages();
            let asked = if self.stage.is_empty() {
                listed.iter().map(|stage| &stage.id).collect()
            } else {
                Vec::from_iter(&self.stage)
            };
            for id in asked {
                let index =
                    Request::for_stage(id).stage_index(&listed).map_err(|refusal| tell(&game, &refusal))?;
                let id = &listed[index.unwrap_or(0)].id;
                stages.push(Stage { game: game.clone(), id: id.clone(), request: Request::for_stage(id) });
            }
        }
        Ok(stages)
    }
}

impl Runs {
    pub fn stages(&self) -> Result<Vec<Stage>> {
        let mut stages = self.choice.stages()?;
        if let Some(path) = &self.file {
            let file = desktop::files::read_source(path).map_err(|failure| failure.to_string())?;
            let (game, id) = (stages[0].game.clone(), file.stem().to_owned());
            stages = vec![Stage { game, id, request: Request { file: Some(file), ..Request::default() } }];
        }
        stages.iter_mut().for_each(|stage| stage.request.options.clone_from(&self.set));
        Ok(stages)
    }
}

impl Stage {
    /// `GAME/ID`, which also names its files.
    pub fn name(&self) -> String {
        format!("{}/{}", self.game.info().id, self.id)
    }

    pub fn start(&self, seed: u64, player: Player) -> Result<Sim> {
        Sim::start(&self.game, &self.request, seed, player)
            .map_err(|refusal| tell(&self.game, &refusal).into())
    }

    /// Plays it to its end, and gives what was pressed.
    pub fn record(&self, seed: u64, player: Player) -> Result<(Sim, InputLog)> {
        let (mut sim, mut log) = (self.start(seed, player)?, InputLog::default());
        while sim.outcome().is_none() && sim.ticks() < LONGEST_TICKS {
            log.hold(sim.step(), 1);
        }
        Ok((sim, log))
    }
}

fn read_option(option: &str) -> Result<(String, String)> {
    let (name, value) = option.split_once('=').ok_or("an option is NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

fn tell(game: &Game, refusal: &Refusal) -> String {
    refusal.tell(&Text::new(Language::English, game.info().assets))
}
