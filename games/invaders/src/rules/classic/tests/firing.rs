//! The table of enemies, and who fires in a volley.

use super::*;

/// Whether a lone enemy fires with this many of the ship's and of other enemies' shots in its lane.
fn fires_past(letter: &str, ship_shots: usize, enemy_shots: usize) -> bool {
    let mut game = battle(&[letter]);
    let in_lane = vec2(middle_of(7) + 25.0, OPEN_SKY_Y);
    game.field.ship_shots = vec![ShipShot::new(0, in_lane, 0.0); ship_shots];
    for _ in 0..enemy_shots {
        game.add_enemy_shot(Kind::Medium, in_lane);
    }
    !game.volley().is_empty()
}

#[test]
fn weak_medium_and_ricochet_enemies_need_a_lane_free_of_anyones_shots() {
    for letter in ["w", "m", "R"] {
        assert!(fires_past(letter, 0, 0), "{letter}");
        assert!(!fires_past(letter, 1, 0), "{letter}");
        assert!(!fires_past(letter, 0, 1), "{letter}");
    }
}

#[test]
fn strong_enemies_and_moths_fire_past_one_shot_but_not_two() {
    for letter in ["s", "M"] {
        assert!(fires_past(letter, 1, 0) && fires_past(letter, 0, 1), "{letter}");
        assert!(!fires_past(letter, 1, 1) && !fires_past(letter, 0, 2), "{letter}");
    }
}

#[test]
fn a_lancer_fires_past_any_shots_but_waits_for_another_lancers() {
    assert!(fires_past("L", 2, 2));
    assert_eq!(battle(&["L.L"]).volley(), [(0, 0)]);
}

#[test]
fn a_shot_in_the_next_lane_holds_nobody_back() {
    let mut game = battle(&["w"]);
    game.add_enemy_shot(Kind::Weak, vec2(middle_of(7) + 31.0, OPEN_SKY_Y));
    assert_eq!(game.volley(), [(0, 0)]);
}

#[test]
fn only_a_weak_enemy_is_held_back_by_an_ally_below() {
    for (letter, fires) in [("w", false), ("m", true), ("s", true), ("R", true), ("M", true)] {
        let mut game = battle(&[letter, ".", "L"]);
        // Another lancer's shot keeps the one below from firing, so that the lane stays empty.
        game.add_enemy_shot(Kind::Lancer, vec2(middle_of(0), OPEN_SKY_Y));
        assert_eq!(game.volley() == [(0, 0)], fires, "{letter}");
    }
}

#[test]
fn each_kind_dies_from_one_hit_and_gives_its_points() {
    for (letter, points) in [("w", 10), ("m", 20), ("s", 40), ("R", 30), ("L", 50), ("M", 30)] {
        let mut game = battle(&[&format!("{letter}.w")]);
        game.play(1, FIRING);
        game.play_until(IDLE, |game| game.field.ship_shots.is_empty());
        assert_eq!((game.formation.enemies.len(), game.field.score), (1, points), "{letter}");
    }
}

#[test]
fn each_kind_does_its_damage_to_an_obstacle() {
    use Kind::*;
    for (kind, damage) in [(Weak, 1), (Medium, 2), (Strong, 2), (Ricochet, 1), (Lancer, 3), (Moth, 1)] {
        let mut game = empty_sky();
        game.field.obstacles = Obstacle::row(FIELD_WIDTH);
        game.put_ship_at(game.field.obstacles[1].at.x);
        game.add_enemy_shot(kind, game.field.obstacles[1].at - Vec2::Y * 35.0);
        game.play_until(IDLE, |game| game.field.enemy_shots.is_empty());
        assert_eq!((game.field.obstacles[1].damage, game.field.ships[0].lives), (damage, 3), "{kind:?}");
    }
}

#[test]
fn the_two_enemies_in_the_lanes_nearest_the_ship_fire() {
    let mut game = battle(&["mm.m..m"]);
    game.put_ship_at(middle_of(11));
    assert_eq!(game.volley(), [(3, 0), (6, 0)]);
}

#[test]
fn a_nearer_lane_comes_before_a_lower_row_and_then_the_lowest_fires() {
    assert_eq!(battle(&["ss", "ss", ".s"]).volley(), [(0, 1), (0, 0)]);

    let mut game = battle(&["m.m", "..m"]);
    game.put_ship_at(middle_of(8) - 20.0);
    assert_eq!(game.volley(), [(2, 1), (0, 0)]);
}

#[test]
fn the_first_shot_of_a_volley_counts_when_the_second_shooter_is_chosen() {
    assert_eq!(battle(&["m..m", "m..."]).volley(), [(0, 1), (3, 0)]);
}

#[test]
fn an_enemy_fires_once_in_a_volley() {
    assert_eq!(battle(&["s"]).volley(), [(0, 0)]);
}

#[test]
fn volleys_come_at_the_waves_rate() {
    let mut game = battle(&["ssssss", "ssssss"]);
    game.ticks_to_volley = 1;
    let events = game.play(3 * game.wave.volley_ticks(), Input { unhurt: true, ..IDLE });
    assert_eq!(count!(events, Event::EnemyFired { .. }), 6);
}
