//! The picture behind the main menu: the logo, and a skirmish on either side of the list.

use kit::{Canvas, Clock, Paint, Vec2, vec2};

use crate::rules::{FIELD_WIDTH, Hue, Kind, Obstacle};
use crate::view::palette::VIOLET;
use crate::view::{self, Art, MIDDLE_X, Sky};

const LOGO_Y: i32 = 104;
/// The squads on either side of the list, from the top row down.
const SQUADS: [(f32, [Kind; 3]); 2] =
    [(170.0, [Kind::Strong, Kind::Medium, Kind::Weak]), (790.0, [Kind::Lancer, Kind::Moth, Kind::Ricochet])];
const SQUAD_TOP_Y: f32 = 246.0;
const SQUAD_PITCH: Vec2 = vec2(60.0, 44.0);
const SHIP: Vec2 = vec2(170.0, 478.0);
const SKIRMISH_SECONDS: f32 = 3.0;
const BONUS_PASS_SECONDS: f32 = 11.0;

pub(super) fn draw(art: &Art, clock: Clock, canvas: &mut Canvas) {
    const BONUS_Y: f32 = 26.0;
    const GLOW_REACH: i32 = 240;
    const GLOW_PITCH: usize = 60;
    const LOGO_BOB_PIXELS: f32 = 3.0;
    const LOGO_BOB_SECONDS: f32 = 3.0;
    view::draw_scenery(art, Sky::Rings, clock, canvas);
    let bonus_x = (clock.cycle(BONUS_PASS_SECONDS, 0.25) * 1.6 - 0.3) * FIELD_WIDTH;
    view::draw_bonus_ship(art, vec2(bonus_x, BONUS_Y), 1.0, clock, canvas);
    for x in (-GLOW_REACH..=GLOW_REACH).step_by(GLOW_PITCH) {
        canvas.draw_with(&art.large_glow, MIDDLE_X + x, LOGO_Y, Paint::LIGHT.tint(VIOLET.dark, 1.0));
    }
    canvas.draw(
        &art.logo,
        MIDDLE_X,
        LOGO_Y + (LOGO_BOB_PIXELS * clock.sway(LOGO_BOB_SECONDS, 0.0)).round() as i32,
    );
    draw_skirmish(art, clock, canvas);
}

/// The ship shoots the enemy above it, which comes back; across the list, a shot hits an obstacle.
fn draw_skirmish(art: &Art, clock: Clock, canvas: &mut Canvas) {
    const MARCH_PIXELS: f32 = 26.0;
    const OBSTACLE_Y: f32 = 462.0;
    const WEAVE_PIXELS: f32 = 22.0;
    const FALL_PIXELS: f32 = 110.0;
    let turn = clock.cycle(SKIRMISH_SECONDS, 0.0);
    let sway = Vec2::X * (MARCH_PIXELS * clock.sway(2.0 * SKIRMISH_SECONDS, 0.0)).round();
    // Each is below 0 before its part of the turn, and above 1 after it.
    let [flight, blast, back] =
        [(0.3, 0.08), (0.38, 0.14), (0.8, 0.15)].map(|(start, length)| (turn - start) / length);
    let victim = vec2(SHIP.x, SQUAD_TOP_Y + 2.0 * SQUAD_PITCH.y) + sway;
    for (x, kinds) in SQUADS {
        for (row, kind) in kinds.into_iter().enumerate() {
            for column in [-1.0, 0.0, 1.0] {
                let at = vec2(x, SQUAD_TOP_Y) + vec2(column, row as f32) * SQUAD_PITCH + sway;
                let presence = if at == victim && blast > 0.0 { back } else { 1.0 };
                canvas.draw_at(
                    art.frame(kind.id(), clock.frame(1.0, 0.0)),
                    at,
                    Paint::PLAIN.opacity(presence),
                );
            }
        }
    }
    view::draw_ship_body(art, 0, SHIP + sway, clock, Paint::PLAIN, canvas);
    if (0.0..1.0).contains(&flight) {
        let at = (SHIP + sway).lerp(victim, flight);
        art.draw_glow(canvas, at, Hue::Ship, 1.0);
        canvas.draw_at(art.sprite("shot-ship"), at, Paint::PLAIN);
    } else if (0.0..1.0).contains(&blast) {
        canvas.draw_at(art.blast.at(blast), victim, Paint::PLAIN);
    }

    let obstacle = Obstacle { at: vec2(SQUADS[1].0, OBSTACLE_Y), damage: 5, is_plated: false };
    let fall = clock.cycle(SKIRMISH_SECONDS / 2.0, 0.0);
    view::draw_shot_head(
        art,
        Kind::Moth,
        obstacle.at + vec2(WEAVE_PIXELS * clock.sway(1.0, 0.0), FALL_PIXELS * (fall - 1.0)),
        clock,
        canvas,
    );
    view::draw_obstacle(art, &obstacle, clock, canvas);
}
