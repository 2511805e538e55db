//! The picture of Limbo: a path of isles with a gate on each, and the other feelings looking on.

use std::f32::consts::FRAC_PI_2;

use kit::{Canvas, Color, Paint, Rect, Vec2, WIDTH, sway, vec2};

use super::page::Page;
use crate::progress::Progress;
use crate::rules::{Chapter, Difficulty};
use crate::view::palette::{GOLD, INK, LILAC, MINT, PAPER, PINK, font, heading, outlined, plain};
use crate::view::{Art, MIDDLE_X, draw_stars};

const FIRST_GATE_X: f32 = 130.0;
const GATE_PITCH: f32 = 160.0;
/// The gates stand low and high by turns. A feeling floats over a low one, or under a high one.
const GATE_YS: [f32; 2] = [390.0, 250.0];
const FEELING_YS: [f32; 2] = [185.0, 440.0];
const PATH_BELOW_GATE: Vec2 = vec2(0.0, 14.0);
const SILVER: Color = Color::hex(0x9cb0e0);
const STARS_DY: i32 = 44;
const SCORE_HALF_WIDTH: f32 = 26.0;
const STONES_A_WALK: usize = 11;
/// Who speaks at each gate.
const FEELINGS: [&str; 13] = [
    "joy", "sorrow", "calm", "joy", "fear", "love", "anger", "joy", "sorrow", "love", "anger", "calm", "fear",
];

/// Will on the map.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    /// Along the path, in gates from the first.
    pub position: f32,
    pub goal: Chapter,
}

impl Walker {
    pub fn has_arrived(self) -> bool {
        (self.goal as usize as f32 - self.position).abs() < 1e-3
    }

    /// The map's x at the screen's left edge.
    pub fn scroll(self) -> f32 {
        let widest = gate_place(Chapter::Sloth).x + FIRST_GATE_X - WIDTH as f32;
        (self.place().x - MIDDLE_X as f32).clamp(0.0, widest)
    }

    fn place(self) -> Vec2 {
        let from = Chapter::ALL[self.position as usize];
        gate_place(from).lerp(gate_place(from.next()), self.position.fract()) + PATH_BELOW_GATE
    }
}

pub(super) fn gate_place(chapter: Chapter) -> Vec2 {
    vec2(FIRST_GATE_X + GATE_PITCH * chapter as usize as f32, GATE_YS[chapter as usize % 2])
}

fn feeling_place(chapter: Chapter) -> Vec2 {
    gate_place(chapter).with_y(FEELING_YS[chapter as usize % 2])
}

pub(super) fn draw(walker: Walker, page: &mut Page) {
    const LAYERS: [(&str, f32); 2] = [("map-far", 0.3), ("map-clouds", 0.6)];
    let (art, progress, seconds, scroll) = (&*page.art, &*page.progress, page.seconds, walker.scroll());
    let canvas = &mut *page.ui.canvas;
    canvas.draw(art.map().sprite("map"), 0, 0);
    for (layer, speed) in LAYERS {
        canvas.draw_repeating(art.map().sprite(layer), WIDTH, vec2(-scroll * speed, 0.0), Paint::PLAIN);
    }
    let is_in_sight = |chapter: &Chapter| {
        (-GATE_PITCH..WIDTH as f32 + GATE_PITCH / 2.0).contains(&(gate_place(*chapter).x - scroll))
    };
    let shown = || Chapter::ALL.into_iter().filter(is_in_sight);
    canvas.scrolled(vec2(-scroll, 0.0), |canvas| {
        shown().for_each(|chapter| draw_path(chapter, art, progress, canvas));
        shown().for_each(|chapter| draw_isle(chapter, art, progress, seconds, canvas));
        let is_whole = |chapter: &Chapter| {
            (SCORE_HALF_WIDTH..WIDTH as f32 - SCORE_HALF_WIDTH).contains(&(gate_place(*chapter).x - scroll))
        };
        shown().filter(is_whole).for_each(|chapter| draw_score(chapter, progress, canvas));
        draw_will(walker, art, progress, seconds, canvas);
    });
    draw_heading(walker.goal, page);
    if walker.has_arrived() {
        draw_saying(walker, page);
    }
}

fn draw_path(from: Chapter, art: &Art, progress: &Progress, canvas: &mut Canvas) {
    let is_walked = from.next() <= progress.furthest_open();
    let stone = if is_walked { art.map().sprite("step") } else { art.map().sprite("step-locked") };
    for step in (1..STONES_A_WALK).filter(|_| from != from.next()) {
        let at = gate_place(from).lerp(gate_place(from.next()), step as f32 / STONES_A_WALK as f32);
        canvas.draw_at(stone, at + PATH_BELOW_GATE, Paint::PLAIN);
    }
}

fn draw_isle(chapter: Chapter, art: &Art, progress: &Progress, seconds: f32, canvas: &mut Canvas) {
    let (map, at, lead) = (art.map(), gate_place(chapter), chapter as usize as f32 * 0.3);
    let state = if progress.is_open(chapter) { "" } else { "-locked" };
    canvas.draw_at(map.sprite(&format!("isle-{}", chapter.id())), at, Paint::PLAIN);
    canvas.draw_at(map.sprite(&format!("gate-{}{state}", chapter.id())), at, Paint::PLAIN);
    canvas.draw_at(map.sprite("islet"), feeling_place(chapter), Paint::PLAIN);
    let feeling = map.frame(FEELINGS[chapter as usize], 2, seconds * 3.0 + lead);
    canvas.draw_at(feeling, feeling_place(chapter), Paint::PLAIN);
    let earlier = progress.earlier.get(&chapter).map(|score| (*score, Paint::PLAIN.tint(SILVER, 0.7)));
    if let Some((best, paint)) = progress.best.get(&chapter).map(|best| (*best, Paint::PLAIN)).or(earlier) {
        draw_stars(art.marks(), best, (at.x as i32, at.y as i32 + STARS_DY), paint, canvas);
    }
}

fn draw_score(chapter: Chapter, progress: &Progress, canvas: &mut Canvas) {
    const SCORE_DY: i32 = 72;
    let at = gate_place(chapter);
    let (x, y) = (at.x as i32, at.y as i32);
    if let Some(best) = progress.best_of(chapter, Difficulty::Normal) {
        canvas.text(&format!("{best}%"), x, y + SCORE_DY, outlined(15, PAPER));
    }
    // A gem on either side of the score, for a clear on hard and on expert.
    for (difficulty, side, color) in [(Difficulty::Hard, -1.0, MINT), (Difficulty::Expert, 1.0, PINK)] {
        for (radius, color) in
            progress.best_of(chapter, difficulty).map(|_| [(8.0, INK), (5.5, color)]).into_iter().flatten()
        {
            canvas.disc(at + vec2(34.0 * side, SCORE_DY as f32), radius, color);
        }
    }
}

fn draw_will(walker: Walker, art: &Art, progress: &Progress, seconds: f32, canvas: &mut Canvas) {
    const ARROW_LIFT: f32 = 122.0;
    const ARROW_BOB_PIXELS: f32 = 5.0;
    let (at, will) = (walker.place(), art.will(progress.gender));
    let sprite = match walker.has_arrived() {
        true => will.frame("will-idle", 4, seconds * 6.0),
        false => will.frame("will-run", 8, seconds * 16.0),
    };
    canvas.draw_at(art.props().sprite("shadow"), at, Paint::PLAIN);
    canvas.draw_at(sprite, at, Paint::PLAIN.flip_x((walker.goal as usize as f32) < walker.position - 1e-3));
    if walker.has_arrived() {
        let above = at - vec2(0.0, ARROW_LIFT + ARROW_BOB_PIXELS * sway(seconds * 1.1));
        canvas.draw_turned(art.props().sprite("arrow"), above, Vec2::splat(1.3), FRAC_PI_2, Paint::PLAIN);
    }
}

fn draw_heading(chapter: Chapter, page: &mut Page) {
    const NAME_Y: i32 = 34;
    const REMARK_Y: i32 = 68;
    const PLACE_X: i32 = 20;
    const PLACE_Y: i32 = 28;
    let ui = &mut *page.ui;
    let best = |difficulty: Difficulty| {
        let score =
            page.progress.best_of(chapter, difficulty).map_or("–".into(), |best| format!("{best}%"));
        format!("{}: {score}", ui.tr(&format!("difficulty-{}", difficulty.id())))
    };
    let remark = match page.progress.has_cleared(chapter) {
        true => Difficulty::IN_THE_STORY.map(best).join("   ·   "),
        false if page.progress.is_open(chapter) => ui.tr(&format!("scenery-{}", chapter.scenery().id())),
        false => {
            let before = ui.tr(&format!("stage-{}", Chapter::ALL[chapter as usize - 1].id()));
            ui.tr_with("map-locked", &[("level", before.into())])
        }
    };
    ui.canvas.text(&ui.tr(&format!("stage-{}", chapter.id())), MIDDLE_X, NAME_Y, heading(32));
    ui.canvas.text(&remark, MIDDLE_X, REMARK_Y, outlined(17, GOLD.mix(PAPER, 0.5)));
    ui.canvas.text(&ui.tr("scenery-limbo"), PLACE_X, PLACE_Y, plain(17, LILAC).outline(INK));
}

/// In the top or the bottom band of the map, where there are no gates and no stars.
fn draw_saying(walker: Walker, page: &mut Page) {
    const MARGINS: i32 = 22;
    const HEIGHT: i32 = 26;
    const BUBBLE_YS: [f32; 2] = [102.0, 486.0];
    let saying = page.tell(&format!("feeling-{}", walker.goal.id()));
    let (width, row) = (font(13).width(&saying) + MARGINS, walker.goal as usize % 2);
    let (x, y, way) = (feeling_place(walker.goal).x - walker.scroll(), BUBBLE_YS[row], [1.0, -1.0][row]);
    let bubble =
        Rect::around((x as i32).clamp(width / 2 + 8, WIDTH - 8 - width / 2), y as i32, width, HEIGHT);
    let (canvas, tail) = (&mut *page.ui.canvas, [vec2(-7.0, 0.0), vec2(7.0, 0.0), vec2(0.0, 10.0 * way)]);
    canvas.triangle(tail.map(|corner| corner + vec2(x, y + 12.0 * way)), PAPER);
    canvas.rounded(bubble, HEIGHT / 2, PAPER);
    canvas.text(&saying, bubble.centre().x, bubble.centre().y, plain(13, INK).centred());
}
