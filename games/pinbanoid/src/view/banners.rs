//! Words over the play: a stage's name and idea, the start of paddle mode, a win, the end of a game.

use kit::pixel_art::{GOLD, INK, PINK, RED, Ramp, bold, small};
use kit::{
    Canvas, Clock, Color, Figure, IVec2, KeyHint, Paint, Rect, Results, Style, Vec2, Verdict, View, smooth,
};

use super::palette::{TEAL, THEME, heading};
use super::scene::{STAGE_AREA, Scene};
use super::titles::{idea, stage_title};
use crate::controls::LAUNCH;
use crate::rules::{Ball, Game, Half, Phase};
use crate::stages::{Capsule, FIELD_SIZE, Form, TABLE_SIZE};

const MIDDLE_Y: i32 = 310;
const INTRO_SECONDS: f32 = 3.5;
const READING_TICKS: u32 = kit::ticks(10.0);
const FADE_SECONDS: f32 = 0.3;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (game, view) = (scene.game, scene.view);
    match game.phase {
        Phase::Playing if !view.attract => draw_intro(scene, canvas),
        Phase::Cleared | Phase::Ended(Verdict::Won) if game.lives > 0 => draw_win(scene, canvas),
        Phase::GameOver | Phase::Ended(_) => draw_game_over(scene, canvas),
        _ => draw_go_on(game, view, band(scene).centre().x, canvas),
    }
}

/// The results stay in place once the run has ended.
fn results_seconds(scene: &Scene) -> f32 {
    if matches!(scene.game.phase, Phase::Ended(_)) { f32::MAX } else { scene.phase_seconds() }
}

fn results<'a>(scene: &Scene<'a>, title: &str, figures: Vec<Figure>) -> Results<'a> {
    const PANEL_WIDTH: i32 = 400;
    let (game, view) = (scene.game, scene.view);
    Results {
        middle_x: band(scene).centre().x,
        width: PANEL_WIDTH,
        figures,
        go_on_key: game.may_skip_scene().then(|| scene.key(LAUNCH)),
        ..Results::new(&THEME, view.tr(title), results_seconds(scene))
    }
}

fn draw_win(scene: &Scene, canvas: &mut Canvas) {
    let (game, view) = (scene.game, scene.view);
    let title = match game.arena.layout.lair.map(|lair| lair.form) {
        _ if game.arena.lesson.is_some() => "banner-learnt",
        Some(Form::Virus) if !game.is_own_map => "banner-fled",
        Some(_) => "banner-cured",
        None => "banner-cleared",
    };
    let bonus = Results::tally(game.half_bonus(), results_seconds(scene));
    let figures = match game.arena.lesson {
        Some(lesson) => vec![Figure::new(view.tr("hud-tries"), lesson.tries.to_string())],
        None => std::iter::once(Figure::new(view.tr("results-bonus"), view.text.number(bonus)))
            .chain(scores(game, view, game.score))
            .collect(),
    };
    results(scene, title, figures).draw(view, canvas);
}

/// `shown` is as much of this player's score as has been counted up.
pub(super) fn scores(game: &Game, view: &View, shown: u64) -> Vec<Figure> {
    let Some(other) = &game.other else {
        return vec![Figure::new(view.tr("results-score"), view.text.number(shown))];
    };
    let mut both = [(game.player, shown), (other.player, other.score)];
    both.sort_unstable();
    let name = |player: u8| view.tr_with("notice-player", &[("player", (player + 1).into())]);
    both.map(|(player, score)| Figure::new(name(player), view.text.number(score))).into()
}

fn draw_game_over(scene: &Scene, canvas: &mut Canvas) {
    const DARKENING_SECONDS: f32 = 0.9;
    const VIRUS_WIDTH: i32 = 64;
    const VIRUS_BOB_PIXELS: f32 = 6.0;
    const VIRUS_BOB_SECONDS: f32 = 0.9;
    let (game, view) = (scene.game, scene.view);
    let (score, number) =
        (Results::tally(game.score, results_seconds(scene)), |number| view.text.number(number));
    let mut figures = scores(game, view, score);
    figures.extend(game.is_ranked().then(|| Figure::best(view, score, number)));
    let mut remarks = vec![view.tr("game-over-note")];
    remarks
        .extend((game.is_ranked() && game.arena.half == Half::Table).then(|| view.tr("game-over-lessons")));
    let results = Results { picture_width: VIRUS_WIDTH, remarks, ..results(scene, "game-over", figures) };
    canvas.fill(STAGE_AREA, INK.alpha(0.5 * smooth(results_seconds(scene) / DARKENING_SECONDS)));
    results.draw_with(view, canvas, |canvas, area| {
        let bob = Vec2::Y * VIRUS_BOB_PIXELS * scene.clock.sway(VIRUS_BOB_SECONDS, 0.0);
        canvas.draw_at(scene.art.sprite("virus"), area.centre().as_vec2() + bob, Paint::PLAIN);
    });
}

/// The band goes as soon as the ball is in play. The idea stays beside the play until there was time to read it.
fn draw_intro(scene: &Scene, canvas: &mut Canvas) {
    let (game, view) = (scene.game, scene.view);
    let left = (INTRO_SECONDS - Clock::new(game.arena.tick, view.blend).seconds) / FADE_SECONDS;
    let is_waiting = game.arena.balls.iter().any(Ball::is_waiting);
    let has_band = is_waiting && left > 0.0;
    let (name, note) = ((stage_title(game, view.text), bold(PINK).as_typed()), idea(game, view.text));
    let is_read = game.arena.tick >= READING_TICKS && (!is_waiting || game.arena.pickups.has(Capsule::Catch));
    if !is_read && game.other.is_none() && (game.arena.half == Half::Table || !has_band) {
        draw_idea(&note, game.arena.half, canvas);
    }
    if !has_band {
        return;
    }
    let title = match game.stage.has_table() {
        true if game.arena.half == Half::Field => view.tr("banner-paddle"),
        true if game.is_own_map => view.tr("notice-table"),
        _ => view.tr_with("banner-stage", &[("stage", (game.round + 1).into())]),
    };
    match game.arena.half {
        Half::Table => draw_band(scene, (&title, GOLD), &[name], left, canvas),
        Half::Field => {
            draw_band(scene, (&title, TEAL), &[name, (note, small(Color::WHITE).as_typed())], left, canvas)
        }
    }
}

/// Under a table's missions, or between a field's capsules and its guide.
fn draw_idea(idea: &str, half: Half, canvas: &mut Canvas) {
    const WORDS: Rect = Rect::new(708, 404, 232, 0);
    const FIELD_FOOT_Y: i32 = 372;
    const PADDING: i32 = 12;
    let style = small(Color::WHITE).as_typed().centred();
    let height = style.font.wrap(idea, WORDS.w).len() as i32 * style.font.line_height();
    let words =
        Rect { y: if half == Half::Table { WORDS.y } else { FIELD_FOOT_Y - height }, h: height, ..WORDS };
    THEME.draw_card(canvas, words.inset(-PADDING));
    canvas.paragraph(idea, words, style);
}

fn band(scene: &Scene) -> Rect {
    const BAND_LIFT: i32 = 56;
    const BAND_HEIGHT: i32 = 72;
    let half = scene.arena.half;
    let width = if half == Half::Table { TABLE_SIZE.x } else { FIELD_SIZE.x };
    Rect::new(half.corner().x as i32, MIDDLE_Y - BAND_LIFT, width as i32, BAND_HEIGHT)
}

/// `shown` fades it in, from 0 to 1.
fn draw_band(
    scene: &Scene,
    (title, ramp): (&str, Ramp),
    lines: &[(String, Style)],
    shown: f32,
    canvas: &mut Canvas,
) {
    const LINE_PITCH: i32 = 26;
    const TITLE_DY: i32 = 34;
    const LINES_DY: i32 = 80;
    let (shown, area) =
        (smooth(shown), Rect { h: band(scene).h + LINE_PITCH * lines.len() as i32, ..band(scene) });
    canvas.fill(area, INK.alpha(0.86 * shown));
    for y in [area.y, area.bottom() - 2] {
        canvas.fill(Rect::new(area.x, y, area.w, 2), ramp.base.alpha(shown));
    }
    let (x, paint) = (area.centre().x, Paint::PLAIN.opacity(shown));
    canvas.text_with(title, x, area.y + TITLE_DY, heading(ramp).fit(area.w - 16), paint);
    for (row, (line, style)) in (0..).zip(lines) {
        canvas.text_with(
            line,
            x,
            area.y + LINES_DY + LINE_PITCH * row,
            style.centred().fit(area.w - 8),
            paint,
        );
    }
}

pub(super) fn draw_go_on(game: &Game, view: &View, x: i32, canvas: &mut Canvas) {
    const ENDING_Y: i32 = 518;
    const UNDER_BAND_DY: i32 = 96;
    if game.may_skip_scene() && !view.attract {
        let y = if matches!(game.phase, Phase::Ending { .. }) { ENDING_Y } else { MIDDLE_Y + UNDER_BAND_DY };
        draw_hint(view.seat_key(game.seat.into(), LAUNCH), &view.tr("go-on"), x, y, canvas);
    }
}

/// A key and what it does, centred on `x`.
pub(super) fn draw_hint(key: &str, label: &str, x: i32, y: i32, canvas: &mut Canvas) {
    const GAP: i32 = 8;
    const PLATE_HEIGHT: i32 = 30;
    let hint = KeyHint { key, words: label, style: small(Color::WHITE), gap: GAP, theme: &THEME };
    THEME.plate(canvas, Rect::around(x, y + 1, hint.width() + 2 * GAP, PLATE_HEIGHT), INK.alpha(0.85));
    hint.draw(canvas, x - hint.width() / 2, [y, y + 1]);
}

pub(super) fn draw_warning(words: &str, middle: IVec2, canvas: &mut Canvas) {
    const PLATE: IVec2 = IVec2::new(252, 30);
    const PADDING: i32 = 8;
    THEME.plate(canvas, Rect::around(middle.x, middle.y, PLATE.x, PLATE.y), RED.dark);
    canvas.text(words, middle.x, middle.y, small(Color::WHITE).centred().fit(PLATE.x - 2 * PADDING));
}
