//! `fliperama play`

use kit::Language;
use shell::{DirectRun, Opening};

use super::order::Order;
use crate::cli::RunArgs;
use desktop::failure::Failure;
use desktop::files;

pub fn play(args: &RunArgs, language: Option<Language>) -> Result<(), Failure> {
    let Order { game, request, seed, player, replay } = Order::read(args, language.unwrap_or_default())?;
    if let Some(replay) = replay {
        return super::replay::watch(game, replay, language);
    }
    let meeting = args.meeting();
    if meeting.is_some() && player.is_some() {
        return Err(Failure::Usage(
            "in a window, an online match is played by people: use sim for --player or --input".into(),
        ));
    }
    let names_a_run = request.stage.is_some()
        || request.file.is_some()
        || !request.options.is_empty()
        || seed.is_some()
        || player.is_some()
        || meeting.is_some();
    let edits = args.file.clone().map(|path| Box::new(files::watch(path)) as _);
    let run = names_a_run.then_some(DirectRun { request, seed, player, meeting, edits, replay: None });
    desktop::run(fliperama::games::all(), language, Some(Opening { game, run }))
}
