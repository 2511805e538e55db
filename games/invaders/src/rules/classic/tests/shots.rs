//! How shots fly, and what they meet.

use kit::ticks;

use super::*;

#[test]
fn enemy_shots_pass_through_enemies() {
    let mut game = battle(&["m", "w", "w"]);
    game.add_enemy_shot(Kind::Medium, game.formation.origin.at);
    game.play_until(IDLE, |game| game.field.enemy_shots[0].motion.at.y > OPEN_SKY_Y);
    assert_eq!(game.formation.enemies.len(), 3);
}

#[test]
fn the_ships_shot_kills_only_the_first_enemy_in_its_way() {
    let mut game = battle(&["s", "w"]);
    game.play(1, FIRING);
    game.play(60, IDLE);
    assert_eq!(game.formation.enemies.iter().map(|enemy| enemy.kind).collect::<Vec<_>>(), [Kind::Strong]);
}

#[test]
fn shots_that_meet_cancel_at_any_closing_speed() {
    for speed in [0.5, 3.0, 17.0, 60.0, 250.0] {
        for start_y in 100..130 {
            let mut game = empty_sky();
            let ship = game.field.ships[0].motion.at;
            game.field.enemy_shots.push(EnemyShot::new(
                Kind::Strong,
                vec2(ship.x, start_y as f32),
                speed,
                ship,
            ));
            let mut events = game.play(1, FIRING);
            events.extend(game.play(40, IDLE));
            assert_eq!(count!(events, Event::ShotsCancelled { .. }), 1, "{speed} from {start_y}");
            assert!(
                game.field.enemy_shots.is_empty()
                    && game.field.ship_shots.is_empty()
                    && game.field.ships[0].lives == 3
            );
        }
    }
}

#[test]
fn shots_that_pass_side_by_side_fly_on() {
    let mut game = empty_sky();
    game.add_enemy_shot(Kind::Weak, vec2(middle_of(7) + 14.0, 200.0));
    game.play(30, FIRING);
    assert_eq!((game.field.ship_shots.len(), game.field.enemy_shots.len()), (1, 1));
}

#[test]
fn the_ships_shot_crosses_the_screen_in_about_a_second_and_enemy_shots_at_a_third_of_that() {
    assert_eq!((kit::HEIGHT as f32 / empty_sky().handling().shot_speed).round() as u32, ticks(0.9));
    assert!((0.3..0.36).contains(&(Wave::numbered(1).shot_speed() / empty_sky().handling().shot_speed)));
}

#[test]
fn a_ricochet_shot_flies_diagonally_and_bounces_off_either_wall() {
    for (x, side) in [(250.0, -1.0), (FIELD_WIDTH - 250.0, 1.0)] {
        let mut game = empty_sky();
        game.put_ship_at(x);
        game.add_enemy_shot(Kind::Ricochet, vec2(x, 200.0));
        game.play(1, IDLE);
        let out = game.field.enemy_shots[0].motion.last_step();
        assert!(out.x * side > 1.0 && out.y > 1.0);

        assert_eq!(count!(game.play(80, IDLE), Event::Bounced { .. }), 1);
        assert!(game.field.enemy_shots[0].motion.last_step().abs_diff_eq(out * vec2(-1.0, 1.0), 0.01));
    }
}

#[test]
fn a_lancer_shows_its_aim_and_then_hits_a_ship_that_stayed() {
    for (input, lives) in [(IDLE, 2), (IDLE.with(RIGHT), 3)] {
        let mut game = battle(&["L"]);
        game.put_ship_at(middle_of(2));
        game.volley();
        game.play(ticks(0.5), IDLE);
        assert!(matches!(game.field.enemy_shots[0].flight, Flight::Aiming { .. }));
        game.play(15, input);
        game.play_until(IDLE, |game| game.field.enemy_shots.is_empty());
        assert_eq!(game.field.ships[0].lives, lives);
    }
}

#[test]
fn a_moths_shot_weaves_to_both_sides() {
    let mut game = empty_sky();
    game.add_enemy_shot(Kind::Moth, vec2(700.0, 100.0));
    game.play_until(IDLE, |game| game.field.enemy_shots[0].motion.at.x > 730.0);
    game.play_until(IDLE, |game| game.field.enemy_shots[0].motion.at.x < 670.0);
    assert!(game.field.enemy_shots[0].motion.at.y > 200.0);
}

#[test]
fn an_obstacle_takes_one_damage_from_the_ship_and_is_removed_at_ten() {
    let mut game = empty_sky();
    game.field.obstacles = Obstacle::row(FIELD_WIDTH);
    game.put_ship_at(game.field.obstacles[3].at.x);
    for damage in 1..10 {
        game.play(18, FIRING);
        assert_eq!(game.field.obstacles[3].damage, damage);
    }
    assert_eq!(count!(game.play(18, FIRING), Event::ObstacleLost { .. }), 1);
    assert_eq!(game.field.obstacles.len(), 3);
}

#[test]
fn the_number_of_obstacles_follows_from_the_fields_width() {
    assert_eq!([480.0, 960.0, 1440.0].map(|width| Obstacle::row(width).len()), [2, 4, 6]);
}

#[test]
fn the_bonus_ship_crosses_behind_the_enemies_about_every_25_seconds() {
    let mut game = empty_sky();
    let safe = Input { unhurt: true, ..IDLE };
    game.play_until(safe, |game| game.field.bonus.ship.is_some());
    for _ in 0..5 {
        let ship = game.field.bonus.ship.unwrap().hitbox();
        assert!(ship.motion.at.y + ship.half_size.y < formation::TOP_Y - ENEMY_HALF_SIZE.y);
        let crossing = game.play_until(safe, |game| game.field.bonus.ship.is_none());
        let wait = game.play_until(safe, |game| game.field.bonus.ship.is_some());
        assert!(crossing > ticks(6.0) && (ticks(22.0)..=ticks(28.0)).contains(&(crossing + wait)));
    }
}

#[test]
fn the_bonus_ship_gives_50_to_300_points() {
    let mut scores = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut game = empty_sky();
        game.field.rng = kit::Rng::new(seed);
        game.play_until(IDLE, |game| {
            game.field.bonus.ship.is_some_and(|ship| (ship.motion.at.x - 480.0).abs() < 9.0)
        });
        game.add_ship_shot(Motion::still(vec2(480.0, 85.0)));
        game.play(1, IDLE);
        assert!(game.field.bonus.ship.is_none());
        scores.insert(game.field.score);
    }
    assert_eq!(Vec::from_iter(scores), [50, 100, 150, 200, 250, 300]);
}

#[test]
fn a_lost_enemy_and_a_lost_ship_are_seen_and_heard_in_the_same_tick() {
    let (mut game, mut cues) = (battle(&["w.w"]), Cues::default());
    game.add_ship_shot(Motion::still(game.formation.origin.at));
    game.add_enemy_shot(Kind::Weak, game.field.ships[0].motion.at);
    game.step(&[IDLE], &mut cues);
    assert!(cues.has_sound("enemy-lost") && cues.has_sound("ship-lost"));
    for decor in [Decor::Blast, Decor::Points(10), Decor::Wreck] {
        assert!(game.field.effects.particles.live.iter().any(|particle| particle.kind == decor), "{decor:?}");
    }
}
