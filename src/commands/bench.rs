//! `fliperama bench`

use std::time::Instant;

use kit::{Language, Request, Text};
use serde::Serialize;
use shell::Timings;

use super::output::print_json;
use crate::cli::BenchArgs;
use desktop::failure::Failure;
use fliperama::games;

#[derive(Serialize)]
struct Report<'a> {
    game: &'a str,
    stage: &'a str,
    #[serde(flatten)]
    timings: Timings,
}

pub fn bench(args: &BenchArgs, language: Language) -> Result<(), Failure> {
    let start = Instant::now();
    for game in games::all().iter().filter(|game| args.game.as_ref().is_none_or(|id| id == game.info().id)) {
        let listed = || game.stages().into_iter().map(|stage| stage.id).collect();
        for stage in args.stage.clone().map_or_else(listed, |stage| vec![stage]) {
            let request = Request { options: args.options.clone(), ..Request::for_stage(&stage) };
            let timings =
                Timings::measure(game, &request, args.ticks, args.size, || start.elapsed().as_secs_f64())
                    .map_err(|refusal| {
                        Failure::refused(&refusal, &Text::new(language, game.info().assets))
                    })?;
            print_json(&Report { game: game.info().id, stage: &stage, timings })?;
        }
    }
    Ok(())
}
