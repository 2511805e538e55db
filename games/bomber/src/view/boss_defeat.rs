//! A beaten Boss has its say, on a card under falling confetti.

use kit::{Canvas, Rect, ease_out, ivec2};

use super::actors::draw_character;
use super::camera::WINDOW;
use super::celebration::draw_confetti;
use super::palette::{CREAM, THEME, headline, plain};
use super::scene::{MIDDLE_X, Scene};

const CARD: Rect = Rect::new(MIDDLE_X - 280, 0, 560, 128);
/// The card's top, over the Boss or under it.
const CARD_Y: [i32; 2] = [72, 372];
const PORTRAIT_WIDTH: i32 = 170;
const BODY_PIXELS: i32 = 60;
const SLIDE_SECONDS: f32 = 0.3;
const SLIDE_PIXELS: f32 = 220.0;

/// `seconds` is how long it has been there, or has left.
pub(super) fn draw(scene: &Scene, seconds: f32, canvas: &mut Canvas) {
    let Some(character) = scene.game.field.boss() else { return };
    let Some(id) = character.boss.map(|boss| boss.world.id()) else { return };
    let (view, is_low) = (scene.view, scene.feet(&character.body).y < WINDOW.centre().y as f32);
    let away = (SLIDE_PIXELS * (1.0 - ease_out(seconds / SLIDE_SECONDS))) as i32;
    let top = CARD_Y[usize::from(is_low)] + if is_low { away } else { -away };
    draw_confetti(scene, canvas);
    canvas.shifted(ivec2(0, top), |canvas| {
        THEME.draw_card(canvas, CARD);
        let portrait = scene.art.ui.sprite(&format!("boss-{id}-portrait"));
        let middle = portrait.bounds().centre();
        canvas.draw(portrait, CARD.x + PORTRAIT_WIDTH / 2 - middle.x, CARD.centre().y - middle.y);
        let words = Rect::new(CARD.x + PORTRAIT_WIDTH, 62, CARD.w - PORTRAIT_WIDTH - 20, 56);
        let title = view.tr_with("banner-boss-beaten", &[("name", view.tr(&format!("boss-{id}")).into())]);
        canvas.text(&title, words.centre().x, 34, headline(30).fit(words.w));
        canvas.paragraph(&view.tr(&format!("boss-{id}-beaten")), words, plain(19, CREAM).centred());
    });
    // People still walk about, so they pass in front of it.
    for seat in scene.people_here() {
        let character = &scene.game.field.characters[seat];
        let feet = scene.feet(&character.body) + scene.scroll;
        if character.is_alive() && CARD.shifted(0, top).inset(-BODY_PIXELS).contains(feet.as_ivec2()) {
            draw_character(scene, character, seat, feet, canvas);
        }
    }
}
