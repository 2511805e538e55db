//! Which stages a tool works on.

use std::path::{Path, PathBuf};

use kit::{Language, Refusal, Request, Text};
use shell::{Game, Player, Sim};

use crate::Result;

#[derive(clap::Args, Default)]
pub struct Choice {
    /// A game's id, as `fliperama list` gives it [default: every game]
    pub game: Option<String>,
    /// Only these stages, with commas between them
    #[arg(long, value_name = "ID", value_delimiter = ',', requires = "game")]
    pub stage: Vec<String>,
}

pub struct Stage {
    pub game: Game,
    pub id: String,
}

impl Choice {
    pub fn games(&self) -> Result<Vec<Game>> {
        let mut games = fliperama::games::all();
        let Some(asked) = &self.game else { return Ok(games) };
        let known: Vec<_> = games.iter().map(|game| game.info().id).collect();
        games.retain(|game| game.info().id == asked);
        if games.is_empty() {
            return Err(format!("there is no game {asked}; there are {}", known.join(", ")).into());
        }
        Ok(games)
    }

    pub fn stages_of(&self, game: &Game) -> Result<Vec<Stage>> {
        let mut stages = game.stages();
        for id in &self.stage {
            Request::for_stage(id).stage_index(&stages).map_err(|refusal| tell(game, &refusal))?;
        }
        let is_asked = |id: &str| self.stage.iter().any(|asked| asked.eq_ignore_ascii_case(id));
        stages.retain(|stage| self.stage.is_empty() || is_asked(&stage.id));
        Ok(stages.into_iter().map(|stage| Stage { game: game.clone(), id: stage.id }).collect())
    }

    pub fn stages(&self) -> Result<Vec<Stage>> {
        let each: Result<Vec<_>> = self.games()?.iter().map(|game| self.stages_of(game)).collect();
        Ok(each?.into_iter().flatten().collect())
    }
}

impl Stage {
    /// `GAME/ID`, which also names its files.
    pub fn name(&self) -> String {
        format!("{}/{}", self.game.info().id, self.id)
    }

    pub fn start(&self, seed: u64, player: Player) -> Result<Sim> {
        Sim::start(&self.game, &Request::for_stage(&self.id), seed, player)
            .map_err(|refusal| tell(&self.game, &refusal).into())
    }
}

fn tell(game: &Game, refusal: &Refusal) -> String {
    refusal.tell(&Text::new(Language::English, game.info().assets))
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

/// Makes the file's folder too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result {
    let written =
        path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, bytes));
    written.map_err(|error| format!("{}: {error}", path.display()).into())
}
