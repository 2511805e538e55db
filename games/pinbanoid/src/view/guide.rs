//! The panels that explain: the stage's name, the next half or the lesson, the lamps, and the blocks.

use kit::pixel_art::{GOLD, INK, PINK, RED, STEEL, small};
use kit::{Canvas, Color, Paint, Rect, Vec2, View, vec2};

use super::art::{GUIDE_PANEL, LEGEND_PANEL, NEXT_PANEL, STAGE_PANEL, TITLE_HEIGHT, draw_panel};
use super::hud::draw_title;
use super::inserts::{self, LEGEND};
use super::palette::THEME;
use super::pieces::draw_miniature;
use super::scene::Scene;
use super::titles::stage_title;
use crate::rules::{Ball, Goal, Half};
use crate::stages::{FIELD_SIZE, Layout, Material};

const GUIDE_ROWS: usize = 5;

pub(super) fn draw_beside_table(scene: &Scene, canvas: &mut Canvas) {
    let (game, view) = (scene.game, scene.view);
    draw_name(scene, canvas);
    if let Some(lesson) = scene.arena.lesson {
        let id = lesson.technique.id();
        view.remark(&view.tr(&format!("lesson-{id}-how")), canvas);
        draw_words(view, &view.tr("hud-how"), &view.tr(&format!("lesson-{id}-how")), NEXT_PANEL, canvas);
        draw_words(view, &view.tr("hud-why"), &view.tr(&format!("lesson-{id}-why")), GUIDE_PANEL, canvas);
        return draw_legend(scene, canvas);
    }
    if game.goal == Goal::Points || !game.stage.field.has_a_goal() {
        draw_words(view, &view.tr("hud-rules"), &view.tr("table-rules"), NEXT_PANEL, canvas);
    } else {
        draw_next(scene, canvas);
    }
    draw_legend(scene, canvas);
    draw_guide(scene, GUIDE_PANEL, canvas);
}

/// What lies under the right-hand panels: the other player's score, and on the field the guide to its blocks.
pub(super) fn draw_at_right(scene: &Scene, canvas: &mut Canvas) {
    const GUIDE: Rect = Rect { x: 706, ..GUIDE_PANEL };
    const GUIDE_TICKS: u32 = kit::ticks(15.0);
    const RIVAL_Y: i32 = 400;
    let (arena, view) = (&scene.game.arena, scene.view);
    // It would hide the backdrop for good.
    let is_early = arena.tick < GUIDE_TICKS || arena.balls.iter().any(Ball::is_waiting);
    let has_guide = is_early
        && arena.half == Half::Field
        && kinds(&arena.layout).any(|material| material as usize > Material::Steel as usize);
    if has_guide {
        draw_panel(canvas, GUIDE, TITLE_HEIGHT);
        draw_guide(scene, GUIDE, canvas);
    }
    tell_blocks(scene, canvas);
    let Some(other) = &scene.game.other else { return };
    let figures = [("player", (other.player + 1).into()), ("score", view.text.number(other.score).into())];
    let (line, y) = (view.tr_with("hud-rival", &figures), if has_guide { GUIDE.y - 50 } else { RIVAL_Y });
    view.remark(&line, canvas);
    let plate = Rect::new(STAGE_PANEL.right() - GUIDE.w - 12, y - 12, GUIDE.w, 22);
    THEME.plate(canvas, plate, INK.alpha(0.85));
    canvas.text(&line, plate.centre().x, y, small(STEEL.glint).centred().fit(plate.w - 8));
}

fn draw_name(scene: &Scene, canvas: &mut Canvas) {
    const NAME_Y: i32 = 90;
    const WIDEST_PLATE: i32 = 268;
    let (game, view) = (scene.game, scene.view);
    let mut title = stage_title(game, view.text);
    if !game.is_own_map && game.arena.lesson.is_none() {
        title =
            view.tr_with("hud-stage-title", &[("stage", (game.round + 1).into()), ("title", title.into())]);
    }
    let (x, width) = (NEXT_PANEL.centre().x, (THEME.small_font.width(&title) + 12).min(WIDEST_PLATE));
    view.topic(&title, canvas);
    let times = scene.arena.features.bonus.multiplier();
    if times > 1 {
        view.detail(&view.tr_with("notice-bonus", &[("times", times.into())]), None, canvas);
    }
    THEME.plate(canvas, Rect::around(x, NAME_Y - 1, width, 20), INK);
    canvas.text(&title, x, NAME_Y, small(PINK.light).as_typed().centred().fit(WIDEST_PLATE - 4));
}

fn draw_words(view: &View, title: &str, words: &str, panel: Rect, canvas: &mut Canvas) {
    const MARGIN: i32 = 14;
    view.topic(title, canvas);
    view.detail(&words, None, canvas);
    draw_title(title, panel, canvas);
    let area = Rect::new(
        panel.x + MARGIN,
        panel.y + TITLE_HEIGHT + 6,
        panel.w - 2 * MARGIN,
        panel.h - TITLE_HEIGHT - MARGIN,
    );
    canvas.paragraph(words, area, small(Color::WHITE).as_typed());
}

fn draw_next(scene: &Scene, canvas: &mut Canvas) {
    const SCALE: f32 = 5.0 / 16.0;
    const MINIATURE_DY: f32 = 32.0;
    const PADDLE_SWAY_PIXELS: f32 = 40.0;
    const PADDLE_SWAY_SECONDS: f32 = 5.0;
    const PADDLE_LIFT: i32 = 22;
    let middle = NEXT_PANEL.centre().x;
    scene.view.detail(&scene.view.tr("hud-next"), None, canvas);
    draw_title(&scene.view.tr("hud-next"), NEXT_PANEL, canvas);
    let corner = vec2(middle as f32 - FIELD_SIZE.x * SCALE / 2.0, NEXT_PANEL.y as f32 + MINIATURE_DY);
    draw_miniature(&scene.game.stage.field, corner, SCALE, scene.art, canvas);
    let sway = (PADDLE_SWAY_PIXELS * scene.clock.sway(PADDLE_SWAY_SECONDS, 0.0)) as i32;
    let paddle = Rect::around(middle + sway, NEXT_PANEL.bottom() - PADDLE_LIFT, 32, 4);
    canvas.fill(paddle, RED.base);
    canvas.fill(Rect { x: paddle.x + 4, w: 24, ..paddle }, STEEL.glint);
}

fn draw_legend(scene: &Scene, canvas: &mut Canvas) {
    const FIRST: Vec2 = vec2(20.0, 19.0);
    const PITCH: Vec2 = vec2(104.0, 20.0);
    draw_panel(canvas, LEGEND_PANEL, 0);
    scene.view.topic(&scene.view.tr("hud-lamps"), canvas);
    for (index, (message, tones)) in (0..4u8).zip(LEGEND) {
        let cell = vec2((index % 2).into(), (index / 2).into());
        let at = vec2(LEGEND_PANEL.x as f32, LEGEND_PANEL.y as f32) + FIRST + PITCH * cell;
        inserts::draw_round(scene, at, tones, true, canvas);
        scene.view.detail(&scene.view.tr(message), Some(inserts::lamp(scene, tones, true)), canvas);
        canvas.text(&scene.view.tr(message), at.x as i32 + 12, at.y as i32 + 1, small(tones.light));
    }
}

/// Those in a layout, the rarest first.
fn kinds(layout: &Layout) -> impl Iterator<Item = Material> {
    Material::ALL
        .into_iter()
        .rev()
        .filter(|material| layout.blocks.iter().any(|block| block.material == *material))
}

/// Of a block that does nothing but take them.
fn plain_hits(material: Material) -> Option<u8> {
    material.hits().filter(|_| (material as usize) < Material::Steel as usize)
}

/// A special block has a row to itself, and plain ones go in pairs. Only where that leaves no room for every
/// colour does one stand for all that take as many hits.
pub(super) fn guide_rows(layout: &Layout) -> Vec<Vec<Material>> {
    let (mut plain, special): (Vec<_>, Vec<_>) =
        kinds(layout).partition(|material| plain_hits(*material).is_some());
    if special.len() + plain.len().div_ceil(2) > GUIDE_ROWS {
        plain.dedup_by_key(|material| material.hits());
    }
    special.chunks(1).chain(plain.chunks(2)).take(GUIDE_ROWS).map(<[_]>::to_vec).collect()
}

fn describe(material: Material, view: &View) -> (String, Color) {
    match plain_hits(material) {
        Some(hits) => (view.tr_with("hud-hits", &[("hits", hits.into())]), STEEL.light),
        None => (view.tr(&format!("guide-{}", material.id())), GOLD.light),
    }
}

/// A phone has the guide for as long as the blocks are there, since it hides nothing.
fn tell_blocks(scene: &Scene, canvas: &mut Canvas) {
    let view = scene.view;
    if !view.prompts.on_touch {
        return;
    }
    for (place, material) in kinds(&scene.game.arena.layout).enumerate() {
        if place == 0 {
            view.topic(&view.tr("hud-guide"), canvas);
        }
        view.detail(
            &describe(material, view).0,
            Some((scene.art.sprite(material.id()), Paint::PLAIN)),
            canvas,
        );
    }
}

fn draw_guide(scene: &Scene, panel: Rect, canvas: &mut Canvas) {
    const MARGIN: i32 = 10;
    const BLOCK_DX: i32 = 18;
    const WORDS_DX: i32 = 38;
    /// The first row's place and the pitch: as usual, and when the panel is full.
    const SPACINGS: [(i32, i32); 2] = [(42, 24), (39, 20)];
    let (view, rows) = (scene.view, guide_rows(&scene.game.arena.layout));
    let (first_dy, pitch) = SPACINGS[usize::from(rows.len() == GUIDE_ROWS)];
    draw_title(&view.tr("hud-guide"), panel, canvas);
    for (row, materials) in (0..).zip(&rows) {
        let (y, width) = (panel.y + first_dy + pitch * row, (panel.w - 2 * MARGIN) / materials.len() as i32);
        for (column, material) in (0..).zip(materials) {
            let (words, color) = describe(*material, view);
            let x = panel.x + MARGIN + width * column;
            canvas.draw(scene.art.sprite(material.id()), x + BLOCK_DX, y);
            canvas.text(&words, x + WORDS_DX, y + 1, small(color).fit(width - WORDS_DX));
        }
    }
}
