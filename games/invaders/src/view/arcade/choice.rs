//! The four cards between sectors. The ship flies under one, and fires to take it.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Rect, Vec2, WIDTH, ease_out};

use crate::controls::FIRE;
use crate::rules::arcade::{Arcade, CHOICES, Offer};
use crate::view::banners::draw_heading;
use crate::view::hints::draw_key_hint;
use crate::view::layout::MIDDLE_X;
use crate::view::palette::{BLUE, GOLD, GREEN, INK, STEEL, THEME, bold};
use crate::view::scene::Scene;

const HEADING_Y: i32 = 88;
const PITCH: i32 = WIDTH / CHOICES as i32;
const FIRST_CARD: Rect = Rect::new(12, 140, PITCH - 24, 220);
const DROP_SECONDS: f32 = 0.4;
const DROP_STAGGER_SECONDS: f32 = 0.1;
const CHOSEN_DIP: i32 = 10;

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    draw_heading(scene, &scene.view.tr("choice-heading"), GOLD, MIDDLE_X, HEADING_Y, canvas);
    for (place, offer) in game.offers().into_iter().enumerate() {
        let is_chosen = scene.field.flying_ships().any(|ship| Arcade::offer_over(ship.motion.at.x) == place);
        let dropped = ease_out((scene.phase_seconds() - DROP_STAGGER_SECONDS * place as f32) / DROP_SECONDS);
        let lift = ((1.0 - dropped) * FIRST_CARD.bottom() as f32) as i32;
        let card = FIRST_CARD.shifted(PITCH * place as i32, if is_chosen { CHOSEN_DIP } else { 0 } - lift);
        draw_card(scene, offer, card, is_chosen, canvas);
    }
    if game.heeds_a_press() {
        draw_key_hint(scene.view.key(FIRE), &scene.view.tr("choice-take"), MIDDLE_X, canvas);
    }
}

fn draw_card(scene: &Scene, offer: Offer, card: Rect, is_chosen: bool, canvas: &mut Canvas) {
    const ICON_DY: i32 = 52;
    const NAME_DY: i32 = 112;
    const WORDS_DY: i32 = 132;
    const PADDING: i32 = 12;
    const BEAM_HEIGHT: i32 = 130;
    let (id, ramp) = match offer {
        Offer::Upgrade(upgrade) => (upgrade.id(), BLUE),
        Offer::Repair => ("repair", GREEN),
    };
    let x = card.centre().x;
    if is_chosen {
        let beam = Rect { y: card.bottom(), h: BEAM_HEIGHT, ..card };
        canvas.gradient(beam, GOLD.base.alpha(0.3), GOLD.base.alpha(0.0));
    }
    THEME.plate(canvas, card.inset(-3 * ZOOM), INK);
    THEME.plate(canvas, card.inset(-2 * ZOOM), if is_chosen { GOLD.light } else { STEEL.dark });
    canvas.gradient(card, THEME.panel.mix(ramp.dark, if is_chosen { 0.6 } else { 0.25 }), THEME.panel);
    let bob = if is_chosen { 3.0 * scene.clock.sway(1.2, 0.0) } else { 0.0 };
    let at = kit::ivec2(x, card.y + ICON_DY).as_vec2() + Vec2::Y * bob;
    canvas.draw_at(&scene.art.large_glow, at, Paint::LIGHT.tint(ramp.dark, 1.0));
    canvas.draw_turned(
        scene.art.sprite(&format!("upgrade-{id}")),
        at,
        Vec2::splat(2.0),
        0.0,
        Paint::PLAIN.crisp(),
    );
    let name = bold(if is_chosen { GOLD } else { ramp }).centred().fit(card.w - PADDING);
    canvas.text(&scene.view.tr(&format!("upgrade-{id}")), x, card.y + NAME_DY, name);
    let words = Rect::new(card.x + PADDING, card.y + WORDS_DY, card.w - 2 * PADDING, card.h - WORDS_DY);
    canvas.paragraph(
        &scene.view.tr(&format!("upgrade-{id}-about")),
        words,
        THEME.small_text().color(Color::WHITE).centred(),
    );
}
