//! A call, shown so that it can be followed with no sound: the caller acts out each move, and a strip writes it down.

use kit::{Canvas, Paint, Rect, Vec2, ease_out, sway, vec2};

use super::art::badge;
use super::layout::MIDDLE_X;
use super::palette::{GOLD, INK, LILAC, PAPER, SKY, grade_color, plain};
use super::scene::Scene;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Exchange, Moment, Press, Role, Visibility, between};

const STRIP_Y: i32 = 118;
const STRIP_HEIGHT: i32 = 46;
const STRIP_PADDING: f32 = 26.0;
const STRIP_PIXELS_A_BEAT: f32 = 44.0;
/// A jump or a punch is acted out for this long.
const POSE_PIXELS: f32 = 0.6 * BEAT_PIXELS;
/// Low enough that a jump stays clear of the counter.
const TEACHER_HOME: Vec2 = vec2(830.0, 196.0);

/// The move of a call that is being played now, and how much of it has passed.
pub(super) fn acted_move(scene: &Scene) -> Option<(Move, f32)> {
    let exchange = scene.level.exchange_at(scene.x).filter(|exchange| scene.x < exchange.answer_x)?;
    let x = scene.x + exchange.pixels();
    let press = scene.level.route[scene.level.move_at(x)?];
    let length = if press.action == Move::Slide { press.end_x - press.x } else { POSE_PIXELS };
    (press.x >= exchange.answer_x && x - press.x < length).then_some((press.action, (x - press.x) / length))
}

/// How far from home a caller is in that move.
pub(super) fn lunge(action: Move, share: f32) -> Vec2 {
    match action {
        Move::Jump => vec2(0.0, -40.0 * sway(share / 2.0)),
        Move::Slide => vec2(-10.0, 26.0) * ease_out(4.0 * share),
        Move::Punch => vec2(-44.0, 0.0) * (1.0 - ease_out(share)),
    }
}

/// Outside the duel, a teacher flies in for the calls.
pub(super) fn draw_teacher(scene: &Scene, canvas: &mut Canvas) {
    const ENTRY_BEATS: i32 = 3;
    const AWAY_PIXELS_A_BEAT: f32 = 100.0;
    let is_wanted = |beats: &i32| scene.level.exchange_at(scene.x + *beats as f32 * BEAT_PIXELS).is_some();
    let nearest = (-ENTRY_BEATS..=ENTRY_BEATS).filter(is_wanted).min_by_key(|beats| beats.abs());
    let Some(beats) = nearest.filter(|_| !scene.level.is_duel()) else { return };
    let away = match beats.signum() {
        0 => 0.0,
        1 => beats as f32 - scene.beats().fract(),
        _ => -beats as f32 - 1.0 + scene.beats().fract(),
    };
    let (world, home) = (scene.world_at(scene.x), TEACHER_HOME + vec2(AWAY_PIXELS_A_BEAT * away, 0.0));
    let (sprite, shift) = match acted_move(scene) {
        Some((action, share)) => (world.get(&format!("caller-{}", action.id())), lunge(action, share)),
        None => {
            (world.get(&format!("caller-{}", scene.beats() as usize % 2)), vec2(0.0, 4.0 * scene.pulse()))
        }
    };
    sprite.into_iter().for_each(|sprite| canvas.draw_at(sprite, home + shift, Paint::PLAIN));
}

/// The phrase as moves: written down as it is called, and again as it is answered.
pub(super) fn draw_strip(scene: &Scene, canvas: &mut Canvas) {
    let Some(exchange) = scene.level.exchange_at(scene.x) else { return };
    let is_call = matches!(scene.level.stretch_at(scene.x).role, Role::Call(_));
    let beats = (exchange.pixels() / BEAT_PIXELS).clamp(1.0, 16.0);
    let width = beats * STRIP_PIXELS_A_BEAT + STRIP_PADDING;
    let (area, color) =
        (Rect::around(MIDDLE_X, STRIP_Y, width as i32, STRIP_HEIGHT), if is_call { LILAC } else { GOLD });
    canvas.rounded(area, STRIP_HEIGHT / 2, INK.alpha(0.85));
    canvas.rounded_frame(area, STRIP_HEIGHT / 2, 2, color);
    let strip = Strip { scene, exchange, left: area.x as f32 + STRIP_PADDING, is_call };
    for beat in 0..beats as usize {
        canvas.disc(strip.place(exchange.answer_x + beat as f32 * BEAT_PIXELS), 3.0, PAPER.alpha(0.5));
    }
    let cursor = strip.place(strip.now());
    canvas.line(cursor - vec2(0.0, 17.0), cursor + vec2(0.0, 17.0), 3.0, color);
    let end = exchange.answer_x + exchange.pixels() - 1.0;
    for (index, press) in between(&scene.level.route, |press| press.x, exchange.answer_x, end) {
        strip.draw_move(index, press, canvas);
    }
    draw_tag(scene, area, is_call, canvas);
}

struct Strip<'a> {
    scene: &'a Scene<'a>,
    exchange: Exchange,
    left: f32,
    is_call: bool,
}

impl Strip<'_> {
    /// As a place in the answer.
    fn now(&self) -> f32 {
        self.scene.x + if self.is_call { self.exchange.pixels() } else { 0.0 }
    }

    fn place(&self, x: f32) -> Vec2 {
        vec2(self.left + (x - self.exchange.answer_x) / BEAT_PIXELS * STRIP_PIXELS_A_BEAT, STRIP_Y as f32)
    }

    fn draw_move(&self, index: usize, press: &Press, canvas: &mut Canvas) {
        const HALO_RADIUS: f32 = 18.0;
        let (scene, at, marks) = (self.scene, self.place(press.x), self.scene.art.marks());
        let judged = scene.game.attempt.judge.of(Moment::Start(index));
        let is_told = scene.shows(index) || press.visibility == Visibility::Sudden;
        if if self.is_call { self.now() < press.x } else { !is_told } {
            if !self.is_call && press.visibility == Visibility::Dark {
                canvas.draw_at(marks.sprite("cue-hidden"), at, Paint::PLAIN);
            }
            return;
        }
        if press.action == Move::Slide {
            let end = if self.is_call { press.end_x.min(self.now()) } else { press.end_x };
            canvas.line(at, self.place(end), 7.0, SKY);
        }
        judged.into_iter().for_each(|judged| canvas.disc(at, HALO_RADIUS, grade_color(judged.grade)));
        let pop = 1.0 - ease_out((self.now() - press.x).abs() / POSE_PIXELS);
        canvas.draw_turned(
            marks.sprite(badge(press.action)),
            at,
            Vec2::splat(1.0 + 0.3 * pop),
            0.0,
            Paint::PLAIN,
        );
    }
}

/// On a plate, since the moon passes behind it.
fn draw_tag(scene: &Scene, strip: Rect, is_call: bool, canvas: &mut Canvas) {
    const TAG_DY: i32 = 18;
    const TAG_MARGINS: i32 = 28;
    const TAG_HEIGHT: i32 = 28;
    let answer = scene.level.exchange_at(scene.x).map_or(0.0, |exchange| exchange.answer_x);
    let first = scene.level.route.iter().find(|press| press.x >= answer);
    let is_hidden =
        first.is_some_and(|press| press.visibility >= Visibility::Dark) && !scene.game.setup.shows_answers;
    let (label, color) = match (is_call, is_hidden) {
        (true, false) => (scene.view.tr("duel-listen"), LILAC),
        (true, true) => (scene.view.tr("duel-remember"), LILAC),
        (false, _) => (scene.view.tr("duel-answer"), GOLD),
    };
    let style = plain(20, color).centred();
    let tag =
        Rect::around(MIDDLE_X, strip.bottom() + TAG_DY, style.font.width(&label) + TAG_MARGINS, TAG_HEIGHT);
    canvas.rounded(tag, tag.h / 2, INK.alpha(0.85));
    canvas.text(&label, MIDDLE_X, tag.centre().y, style);
}
