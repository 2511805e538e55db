//! What is shown over a challenge's run: its twists as it begins, a turn's clock, and points that the game does not show.

use kit::{Canvas, Color, IVec2, Rect, Repertoire, Text, ticks};

use super::words;
use crate::diary::{Stake, Trial};
use crate::game::Play;
use crate::screens::online::look::{NIGHT, PINK, THEME, neon};

const TWISTS_TICKS: u32 = ticks(4.0);
const HURRY_TICKS: u32 = ticks(10.0);
const TAG_HEIGHT: i32 = 22;

/// `texts` are the shell's and the game's.
pub(crate) fn draw_trial_tag(
    trial: &Trial,
    repertoire: &Repertoire,
    play: &dyn Play,
    [text, game_text]: [&Text; 2],
    canvas: &mut Canvas,
) {
    let (is_beginning, left) = (trial.showing.ticks < TWISTS_TICKS, trial.ticks_left());
    let mut parts = match &trial.stake {
        Stake::Turn { name, .. } => vec![name.clone(), words::clock(left.unwrap_or(0))],
        Stake::FirstTry { .. } if is_beginning => vec![text.tr("daily-first-try")],
        Stake::Practice(_) if is_beginning => vec![text.tr("daily-practice")],
        _ => Vec::new(),
    };
    let twists = repertoire.twists_of(trial.challenge).filter(|_| is_beginning);
    parts.extend(twists.map(|twist| game_text.tr(&format!("twist-{}", twist.id))));
    parts.extend(points_text(play, text).filter(|_| !is_beginning));
    let tube = if left.is_some_and(|left| left <= HURRY_TICKS) { PINK } else { THEME.accent };
    draw_tag(&parts, play.tag_at(), tube, canvas);
}

/// For a challenge that is watched, or played for nothing.
pub(crate) fn draw_points_tag(play: &dyn Play, text: &Text, canvas: &mut Canvas) {
    draw_tag(points_text(play, text).as_slice(), play.tag_at(), THEME.accent, canvas);
}

fn points_text(play: &dyn Play, text: &Text) -> Option<String> {
    (!play.shows_points())
        .then(|| text.tr_with("daily-points", &[("points", text.number(play.points()).into())]))
}

fn draw_tag(parts: &[String], left: IVec2, tube: Color, canvas: &mut Canvas) {
    if parts.is_empty() {
        return;
    }
    let line = neon(14, THEME.ink).centred().sprite(&parts.join("  ·  "));
    // In whole steps, so that it does not twitch as the clock runs.
    let tag = Rect::new(left.x, left.y - TAG_HEIGHT / 2, line.width() / 16 * 16 + 36, TAG_HEIGHT);
    canvas.rounded(tag, TAG_HEIGHT / 2, NIGHT.alpha(0.88));
    canvas.rounded_frame(tag, TAG_HEIGHT / 2, 2, tube);
    canvas.draw(&line, tag.centre().x, tag.centre().y);
}
