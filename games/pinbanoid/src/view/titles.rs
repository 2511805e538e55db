//! What a run's present stage is called, and what it is about.

use kit::Text;

use crate::rules::{Game, Half, Route};
use crate::stages::{self, STAGES};

pub fn stage_title(game: &Game, text: &Text) -> String {
    match (game.arena.lesson, &game.route) {
        (Some(lesson), _) => text.tr(&format!("lesson-{}", lesson.technique.id())),
        _ if game.is_own_map => game.stage.title.clone(),
        (_, Route::Paddle) => text.tr(&format!("stage-{}", stages::field_id(game.round))),
        _ => text.tr(&format!("stage-{}", stages::id(game.round))),
    }
}

/// Of the half in play. A level set's field names its author.
pub(super) fn idea(game: &Game, text: &Text) -> String {
    match (&game.route, game.arena.half, game.round / STAGES) {
        (Route::Set(set), ..) => text.tr_with("set-author", &[("author", set.author(game.round).into())]),
        (_, Half::Field, _) if game.is_own_map => text.tr("idea-field"),
        _ if game.is_own_map => text.tr("idea-1"),
        (Route::Paddle, ..) => text.tr(&format!("idea-{}", stages::field_id(game.round))),
        (_, Half::Field, _) => text.tr(&format!("field-idea-{}", stages::id(game.round))),
        (.., 0) => text.tr(&format!("idea-{}", stages::id(game.round))),
        (.., lap) => text.tr_with("banner-loop", &[("lap", (lap + 1).into())]),
    }
}
