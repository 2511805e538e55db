//! The curves along which squads fly in, and pass by.

use std::f32::consts::PI;

use kit::{Vec2, smooth, sway, vec2};

use crate::rules::geometry::FIELD_WIDTH;
use crate::stages::plan::{Entry, Route};

/// How far beyond a wall a pass begins and ends.
const OFF_SCREEN_PIXELS: f32 = 50.0;

/// Of length 1, and clockwise from the right.
pub(super) fn round(turns: f32) -> Vec2 {
    let turns = turns.rem_euclid(1.0);
    vec2(sway(turns + 0.25), sway(turns))
}

/// Where one who is bound for `post` is after `share` of the way in. `side` is -1 left of its squad's middle, else 1.
pub(super) fn entering(entry: Entry, side: f32, post: Vec2, share: f32) -> Vec2 {
    let from_left = [vec2(-50.0, 250.0), vec2(420.0, 470.0), vec2(860.0, 330.0)];
    let [start, first, second] = match entry {
        Entry::Left => from_left,
        Entry::Right => from_left.map(mirrored),
        Entry::Sides if side > 0.0 => from_left,
        Entry::Sides => from_left.map(mirrored),
        Entry::Above => {
            [vec2(post.x - 90.0 * side, -30.0), post + vec2(0.0, 170.0), post + vec2(60.0 * side, 90.0)]
        }
        Entry::Fountain => [(30.0, -30.0), (-40.0, 560.0), (460.0, 360.0)]
            .map(|(aside, y)| vec2(FIELD_WIDTH / 2.0 + side * aside, y)),
    };
    // It slows as it comes to its post.
    let along = share * (1.3 - 0.3 * share);
    let [a, b, c] = [start.lerp(first, along), first.lerp(second, along), second.lerp(post, along)];
    a.lerp(b, along).lerp(b.lerp(c, along), along)
}

pub(super) const fn pass_seconds(route: Route) -> f32 {
    match route {
        Route::Dip | Route::Nook | Route::Drop => 5.0,
        Route::Slalom => 6.0,
        Route::Loop => 6.5,
        Route::Parade => 7.0,
        Route::Dash => 3.6,
    }
}

/// Where one is after `share` of a pass that begins at the left.
pub(super) fn passing(route: Route, share: f32) -> Vec2 {
    let across = share * (FIELD_WIDTH + 2.0 * OFF_SCREEN_PIXELS) - OFF_SCREEN_PIXELS;
    let share = share.clamp(0.0, 1.0);
    match route {
        Route::Dip => vec2(across, 90.0 + 190.0 * sway(share / 2.0)),
        Route::Slalom => vec2(across, 200.0 + 80.0 * sway(2.0 * share)),
        Route::Loop => {
            let turned = round(0.25 - smooth(2.0 * share - 0.5));
            vec2(across, 190.0) + turned * vec2(170.0, 100.0)
        }
        Route::Nook => vec2(-OFF_SCREEN_PIXELS, 100.0) + u_turn(400.0, 65.0, share),
        Route::Drop => vec2(130.0, -110.0) + u_turn(300.0, 110.0, share).perp() * vec2(-1.0, 1.0),
        Route::Parade | Route::Dash => vec2(across, 120.0),
    }
}

/// At an even speed: out along x for `straight` pixels, round a half circle, and back.
fn u_turn(straight: f32, radius: f32, share: f32) -> Vec2 {
    let bend = PI * radius;
    let gone = share * (2.0 * straight + bend);
    let turned = ((gone - straight) / bend).clamp(0.0, 1.0);
    let along = gone.min(straight) - (gone - straight - bend).max(0.0);
    vec2(along, radius) + round(turned / 2.0 - 0.25) * radius
}

pub(super) fn mirrored(at: Vec2) -> Vec2 {
    at.with_x(FIELD_WIDTH - at.x)
}
