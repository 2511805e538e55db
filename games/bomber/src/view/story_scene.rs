//! The scene that opens a world: its Boss and the first player have words.

use kit::{Canvas, Paint, Rect, TICKS_PER_SECOND, ease_out};

use super::palette::{CREAM, GOLD, THEME, color_of, headline, plain};
use super::scene::{MIDDLE_X, Scene};
use crate::rules::{SCENE_LINE_TICKS, SCENE_LINES};

const GROUND_Y: i32 = 380;
const HERO_X: i32 = 280;
const BOSS_X: i32 = 680;
const PANEL: Rect = Rect::new(120, 408, 720, 92);
/// The Boss speaks the other lines.
const HEROS_LINE: u32 = 1;
const ENTRY_PIXELS: f32 = 360.0;
const HOP_PIXELS: f32 = 7.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (game, art, view, world) = (scene.game, scene.art, scene.view, scene.game.layout.world.id());
    let line = (game.phase_age / SCENE_LINE_TICKS).min(SCENE_LINES - 1);
    let spoken = scene.phase_seconds() - (line * SCENE_LINE_TICKS) as f32 / TICKS_PER_SECOND as f32;
    let hop =
        |is_speaking: bool| if is_speaking { (HOP_PIXELS * scene.sway(0.9, 0.0).abs()) as i32 } else { 0 };
    let away = (ENTRY_PIXELS * (1.0 - ease_out(1.4 * scene.phase_seconds()))) as i32;
    canvas.draw(art.ui.sprite(&format!("scene-{world}")), 0, 0);
    canvas.text(&view.tr(&format!("world-{world}")), MIDDLE_X, 52, headline(40));
    for (place, seat) in (0..).zip(&game.seats) {
        // They turn on the Boss to answer it.
        let pose = if line < HEROS_LINE { format!("down-{}", scene.frame(3.0, 2)) } else { "side-0".into() };
        let sprite = art.large.sprite(&format!("{}-idle-{pose}", seat.animal.id()));
        canvas.draw(sprite, HERO_X - away - 90 * place, GROUND_Y - hop(line == HEROS_LINE));
    }
    let pose = if line == SCENE_LINES - 1 { "special".to_owned() } else { scene.frame(4.0, 4).to_string() };
    let boss = art.large.sprite(&format!("boss-{world}-{pose}"));
    canvas.draw_with(boss, BOSS_X + away, GROUND_Y - hop(line != HEROS_LINE), Paint::PLAIN.flip_x(true));
    let hero = game.seats[0].animal;
    let (name, color) = if line == HEROS_LINE {
        (hero.name().to_owned(), color_of(hero))
    } else {
        (view.tr(&format!("boss-{world}")), GOLD)
    };
    THEME.draw_card(canvas, PANEL);
    canvas.text(&name, MIDDLE_X, PANEL.y + 20, plain(16, color).centred());
    let words = view.tr(&format!("scene-{world}-{line}"));
    let paint = Paint::PLAIN.opacity(5.0 * spoken);
    canvas.text_with(&words, MIDDLE_X, PANEL.y + 56, plain(19, CREAM).centred().fit(PANEL.w - 36), paint);
}
