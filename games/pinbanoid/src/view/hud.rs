//! The panels: the dot-matrix display, lives, stage and blocks left; the next half and the guide to blocks.

use kit::pixel_art::{GOLD, INK, PINK, RED, SLATE, STEEL, small};
use kit::{Canvas, Color, Font, Paint, Rect, Style, vec2};

use super::art::{Art, BLOCKS_PANEL, DISPLAY, DOT_PITCH, GUIDE_PANEL, LIVES_PANEL, NEXT_PANEL, STAGE_PANEL};
use super::banners;
use super::palette::{TEAL, THEME, digits};
use super::pieces::draw_miniature;
use super::scene::Scene;
use crate::rules::{Half, MOST_LIVES, Pickup};
use crate::stages::{FIELD_SIZE, Material};

const BAR_NOTCHES: usize = 30;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const SCORE_DOT_ROW: i32 = 7;
    const STATUS_DOT_ROW: i32 = 19;
    const FIRST_LIFE_DX: i32 = 28;
    const LIFE_PITCH: i32 = 24;
    const FIGURE_DY: i32 = 40;
    const COUNT_DX: i32 = 38;
    const BAR_DX: i32 = 68;
    const NOTCH_PITCH: i32 = 6;
    const NOTCH_WIDTH: i32 = 4;
    const NOTCH_HEIGHT: i32 = 16;
    let (game, view) = (scene.game, scene.view);
    draw_dots(
        scene.art,
        &game.score.to_string(),
        &[Font::Digits(1), Font::BoldCapitals(1), Font::SmallCapitals(1)],
        SCORE_DOT_ROW,
        GOLD.base,
        canvas,
    );
    let (status, color) = status(scene);
    draw_dots(
        scene.art,
        &status,
        &[Font::BoldCapitals(1), Font::SmallCapitals(1)],
        STATUS_DOT_ROW,
        color,
        canvas,
    );
    for (panel, title) in
        [(LIVES_PANEL, "hud-lives"), (STAGE_PANEL, "hud-stage"), (BLOCKS_PANEL, "hud-blocks")]
    {
        draw_title(&view.tr(title), panel, canvas);
    }
    for life in 0..MOST_LIVES {
        let paint = Paint::PLAIN.tint(SLATE, if life < game.lives { 0.0 } else { 1.0 });
        canvas.draw_with(
            scene.art.sprite("ball"),
            LIVES_PANEL.x + FIRST_LIFE_DX + LIFE_PITCH * i32::from(life),
            LIVES_PANEL.y + FIGURE_DY,
            paint,
        );
    }
    canvas.text(
        &format!("{:02}", game.round + 1),
        STAGE_PANEL.centre().x,
        STAGE_PANEL.y + FIGURE_DY,
        digits(TEAL).centred(),
    );
    let (left, y) = (game.arena.blocks_left(), BLOCKS_PANEL.y + FIGURE_DY);
    canvas.text(&left.to_string(), BLOCKS_PANEL.x + COUNT_DX, y, digits(GOLD).centred());
    let lit = (left * BAR_NOTCHES).div_ceil(game.arena.layout.breakable_blocks().max(1));
    for notch in 0..BAR_NOTCHES {
        let bar =
            Rect::new(BLOCKS_PANEL.x + BAR_DX + NOTCH_PITCH * notch as i32, y - 8, NOTCH_WIDTH, NOTCH_HEIGHT);
        canvas.fill(bar, if notch < lit { PINK.base } else { SLATE });
        canvas.fill(Rect { h: 2, ..bar }, if notch < lit { PINK.light } else { SLATE });
    }
    draw_pickups(scene, canvas);
}

fn status(scene: &Scene) -> (String, Color) {
    let (game, view) = (scene.game, scene.view);
    match game.effects.notice {
        _ if game.arena.table.is_tilted => (view.tr("notice-tilt"), RED.base),
        Some((notice, _)) => (view.tr(&notice.message()), GOLD.light),
        None if game.arena.table.is_exit_open() => {
            (view.tr("notice-exit"), if scene.clock.blinks() { GOLD.light } else { GOLD.dark })
        }
        None if game.combo.multiplier() > 1 => {
            (view.tr_with("notice-combo", &[("times", game.combo.multiplier().into())]), GOLD.base)
        }
        None if game.arena.half == Half::Table => (view.tr("notice-table"), GOLD.dark),
        None => (view.tr("notice-field"), GOLD.dark),
    }
}

/// One line of the display, about its `row` of dots, in the first of `fonts` that fits.
fn draw_dots(art: &Art, text: &str, fonts: &[Font], row: i32, color: Color, canvas: &mut Canvas) {
    const BEZEL_PIXELS: i32 = 10;
    let dots = DISPLAY.inset(BEZEL_PIXELS);
    let font =
        fonts.iter().find(|font| font.width(text) <= dots.w / DOT_PITCH).unwrap_or(&Font::SmallCapitals(1));
    let line = Style::new(*font, Color::WHITE).centred().sprite(text);
    let (x, y) = (dots.x + dots.w / DOT_PITCH / 2 * DOT_PITCH, dots.y + row * DOT_PITCH);
    canvas.clipped(dots, |canvas| canvas.draw(&art.dots.of(&line, color), x, y));
}

fn draw_title(title: &str, panel: Rect, canvas: &mut Canvas) {
    const TITLE_DY: i32 = 13;
    canvas.text(
        title,
        panel.centre().x,
        panel.y + TITLE_DY,
        Style::new(Font::SmallCapitals(2), TEAL.light).centred(),
    );
}

/// Each pickup in force, with the time that it has left.
fn draw_pickups(scene: &Scene, canvas: &mut Canvas) {
    const GAP: i32 = 8;
    const ROW_PITCH: i32 = 30;
    const ROW_HEIGHT: i32 = 26;
    const CAPSULE_DX: i32 = 24;
    const NAME_DX: i32 = 50;
    const GAUGE_STEPS: u32 = 55;
    const GAUGE_DX: i32 = 138;
    let pickups = &scene.game.arena.pickups;
    for (row, pickup) in (0..).zip(Pickup::ALL.into_iter().filter(|pickup| pickups.has(*pickup))) {
        let area = Rect::new(
            BLOCKS_PANEL.x,
            BLOCKS_PANEL.bottom() + GAP + ROW_PITCH * row,
            BLOCKS_PANEL.w,
            ROW_HEIGHT,
        );
        THEME.plate(canvas, area, INK.alpha(0.85));
        canvas.draw(scene.art.sprite(&format!("capsule-{}", pickup.id())), area.x + CAPSULE_DX, area.y + 12);
        canvas.text(
            &scene.view.tr(&format!("pickup-{}", pickup.id())),
            area.x + NAME_DX,
            area.y + 13,
            small(Color::WHITE),
        );
        let share =
            pickups.ticks_left[pickup as usize].min(pickup.ticks()) * GAUGE_STEPS / pickup.ticks().max(1);
        canvas.fill(Rect::new(area.x + GAUGE_DX, area.y + 10, 2 * share as i32, 6), TEAL.light);
    }
}

/// Beside the table.
pub(super) fn draw_left(scene: &Scene, canvas: &mut Canvas) {
    const PLATE_Y: i32 = 89;
    const WIDEST_PLATE: i32 = 268;
    const PLATE_HEIGHT: i32 = 20;
    const NAME_Y: i32 = 90;
    const WIDEST_NAME: i32 = 264;
    const MINIATURE_DY: f32 = 32.0;
    const PADDLE_SWAY_PIXELS: f32 = 40.0;
    const PADDLE_SWAY_SECONDS: f32 = 5.0;
    const PADDLE_LIFT: i32 = 22;
    const GUIDE_DX: i32 = 30;
    const COLUMN_PITCH: i32 = 104;
    const GUIDE_DY: i32 = 42;
    const ROW_PITCH: i32 = 24;
    const WORDS_DX: i32 = 22;
    let (game, view, art) = (scene.game, scene.view, scene.art);
    let title = banners::stage_title(scene);
    let title = if game.is_own_map {
        title
    } else {
        view.tr_with("hud-stage-title", &[("stage", (game.round + 1).into()), ("title", title.into())])
    };
    THEME.plate(
        canvas,
        Rect::around(
            NEXT_PANEL.centre().x,
            PLATE_Y,
            (THEME.small_font.width(&title) + 12).min(WIDEST_PLATE),
            PLATE_HEIGHT,
        ),
        INK,
    );
    canvas.text(
        &title,
        NEXT_PANEL.centre().x,
        NAME_Y,
        small(PINK.light).as_typed().centred().fit(WIDEST_NAME),
    );

    draw_title(&view.tr("hud-next"), NEXT_PANEL, canvas);
    let scale = 5.0 / 16.0;
    let corner =
        vec2(NEXT_PANEL.centre().x as f32 - FIELD_SIZE.x * scale / 2.0, NEXT_PANEL.y as f32 + MINIATURE_DY);
    draw_miniature(&game.stage.field, corner, scale, art, canvas);
    let paddle = Rect::around(
        NEXT_PANEL.centre().x + (PADDLE_SWAY_PIXELS * scene.clock.sway(PADDLE_SWAY_SECONDS, 0.0)) as i32,
        NEXT_PANEL.bottom() - PADDLE_LIFT,
        32,
        4,
    );
    canvas.fill(paddle, RED.base);
    canvas.fill(Rect { x: paddle.x + 4, w: 24, ..paddle }, STEEL.glint);

    draw_title(&view.tr("hud-guide"), GUIDE_PANEL, canvas);
    for (index, material) in (0..).zip(Material::ALL) {
        let (column, row) = if material == Material::Steel { (0, 3) } else { (index / 3, index % 3) };
        let (x, y) =
            (GUIDE_PANEL.x + GUIDE_DX + COLUMN_PITCH * column, GUIDE_PANEL.y + GUIDE_DY + ROW_PITCH * row);
        canvas.draw(art.sprite(material.id()), x, y);
        match material.hits() {
            Some(hits) => canvas.text(
                &view.tr_with("hud-hits", &[("hits", hits.into())]),
                x + WORDS_DX,
                y + 1,
                small(STEEL.light),
            ),
            None => canvas.text(&view.tr("hud-steel"), x + WORDS_DX, y + 1, small(GOLD.light)),
        }
    }
}
