//! `fliperama list`

use kit::{Language, Mode, Text};
use serde::Serialize;
use shell::Game;

use super::output::{print, print_json};
use desktop::failure::Failure;
use fliperama::games;

#[derive(Serialize)]
struct ListedGame {
    id: &'static str,
    title: &'static str,
    stages: Vec<ListedStage>,
}

#[derive(Serialize)]
struct ListedStage {
    id: String,
    title: String,
    mode: Mode,
}

pub fn list(json: bool, language: Language) -> Result<(), Failure> {
    let games: Vec<_> = games::all().iter().map(|game| listed(game, language)).collect();
    if json { print_json(&games) } else { print(games.iter().map(table).collect::<Vec<_>>().join("\n\n")) }
}

fn listed(game: &Game, language: Language) -> ListedGame {
    let info = game.info();
    let text = Text::new(language, info.assets);
    let stages = game.stages().into_iter().map(|stage| ListedStage {
        title: text.tr(&format!("stage-{}", stage.id)),
        id: stage.id,
        mode: stage.mode,
    });
    ListedGame { id: info.id, title: info.title, stages: stages.collect() }
}

fn table(game: &ListedGame) -> String {
    let width = game.stages.iter().map(|stage| stage.id.len()).max().unwrap_or_default();
    let rows = game.stages.iter().map(|ListedStage { id, title, mode }| {
        let mode = match mode {
            Mode::Paddle => "paddle",
            Mode::Story => "story",
            Mode::Battle => "battle",
            Mode::Arcade => "arcade",
        };
        format!("\n  {id:width$}  {mode:6}  {title}")
    });
    format!("{}: {}{}", game.id, game.title, rows.collect::<String>())
}
