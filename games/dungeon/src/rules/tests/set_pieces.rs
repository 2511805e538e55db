use kit::{Vec2, vec2};

use super::*;
use crate::controls::*;

/// The zone covers the rows, from that column on.
fn zoned(rows: &[&str], thing: Thing, kind: ZoneKind, columns: (f32, f32)) -> Scene {
    let mut level = level(rows, thing);
    let area = Area { min: vec2(columns.0 * TILE, 0.0), max: vec2(columns.1 * TILE, level.pixels().y) };
    level.zones.push(Zone { kind, area });
    Scene::of(level, &[])
}

#[test]
fn a_room_locks_until_its_enemies_are_dead() {
    let rows = ["    |              |    ", "  @ |           * *|    ", "########################"];
    let mut scene = zoned(&rows, plain(Kind::Cook), ZoneKind::Ambush, (4.0, 20.0));
    assert!(scene.world.enemies.is_empty());
    scene.world.hero.grace = 9999;
    scene.hold_until(&[RIGHT], World::is_locked).hold(&[LEFT], 90);
    assert!(scene.at().x > 5.0 * TILE && scene.world.enemies.len() == 2 && !scene.world.is_exit_open());
    scene.hold(&[RIGHT], 2).hold_until(&[RIGHT, FIRE], |world| !world.is_locked());
    assert!(scene.world.enemies.is_empty() && scene.hold(&[LEFT], 200).at().x < 4.0 * TILE);
}

#[test]
fn a_chase_catches_one_who_stands_and_not_one_who_runs() {
    let (air, row, floor) = (" ".repeat(60), format!("{:<60}", "    @"), "#".repeat(60));
    let [stood, ran] = [&[][..], &[RIGHT]].map(|buttons| {
        let mut scene = zoned(&[&air, &row, &floor], Thing::Health, ZoneKind::ChaseRight, (2.0, 40.0));
        scene.hold(buttons, 360);
        (scene.count(Event::Hurt) > 0, scene.count(Event::Escaped))
    });
    assert_eq!([stood, ran], [(true, 0), (false, 1)]);
}

#[test]
fn a_flood_scalds_and_then_falls_back_so_that_he_can_climb_on() {
    let mut scene =
        zoned(&["      ", "      ", "  @   ", "######"], Thing::Health, ZoneKind::Flood, (0.0, 6.0));
    scene.hold_until(&[], |world| world.hero.health == 2);
    assert_eq!(scene.hold(&[], 200).world.hero.health, 2);
}

#[test]
fn strokes_lift_him_through_water_and_the_last_leaps_out() {
    let rows = ["  @   ", "#;;;##", "#;;;##", "#;;;##", "#;;;##", "#;;;##", "######"];
    let mut scene = Scene::tall(&rows, Thing::Health, &[]);
    assert_eq!(scene.hold(&[], 120).at().y, 16.0 * TILE);
    (0..9).for_each(|_| _ = scene.hold(&[RIGHT, JUMP], 16).hold(&[RIGHT], 2));
    assert!(scene.did(Act::Stroke) >= 2 && scene.hold(&[RIGHT], 90).at().y == 11.0 * TILE);
}

#[test]
fn a_pendulum_cuts_under_its_pivot_and_not_at_the_end_of_its_swing() {
    let wounds = [0.0, 100.0].map(|aside| {
        let mut room = level(
            &["         ", "         ", "         ", "         ", "    @    ", "#########"],
            Thing::Health,
        );
        room.pendulums.push(Pendulum { pivot: Vec2::X * (4.5 * TILE + aside), is_late: false });
        Scene::of(room, &[]).hold(&[], SWING_TICKS).count(Event::Hurt).min(1)
    });
    assert_eq!(wounds, [1, 0]);
}
