//! How the formation moves.

use super::*;
use crate::rules::classic::formation::{DESCENT_PIXELS, TOP_Y, WALL_MARGIN};

fn play_to_the_turn(game: &mut Classic) {
    let heading = game.formation.heading;
    game.play_until(Input { unhurt: true, ..IDLE }, |game| game.formation.heading != heading);
}

fn x_of(game: &Classic, index: usize) -> f32 {
    game.formation.centre_of(game.formation.enemies[index]).x
}

#[test]
fn the_block_steps_down_at_each_edge_and_turns() {
    let mut game = battle(&["w.w"]);
    play_to_the_turn(&mut game);
    assert_eq!((x_of(&game, 1).round(), game.formation.origin.at.y), (FIELD_WIDTH - WALL_MARGIN, TOP_Y));
    play_to_the_turn(&mut game);
    assert_eq!((x_of(&game, 0).round(), game.formation.origin.at.y), (WALL_MARGIN, TOP_Y + DESCENT_PIXELS));
}

#[test]
fn edges_come_from_living_enemies() {
    let mut game = battle(&["w.w.w"]);
    game.shoot_enemy(2);
    game.shoot_enemy(0);
    play_to_the_turn(&mut game);
    assert_eq!(x_of(&game, 0).round(), FIELD_WIDTH - WALL_MARGIN);
    play_to_the_turn(&mut game);
    assert_eq!(x_of(&game, 0).round(), WALL_MARGIN);
}

#[test]
fn a_kill_around_the_tick_of_the_turn_gives_one_descent() {
    let mut scene = battle(&["w.ww", "w..w"]);
    scene.play_until(IDLE, |game| game.formation.room_ahead() < 2.0);
    for (wait, victim) in (0..16).flat_map(|wait| (0..5).map(move |victim| (wait, victim))) {
        let mut game = scene.clone();
        game.play(wait, IDLE);
        game.shoot_enemy(victim);
        game.play(120, IDLE);
        assert_eq!(game.formation.origin.at.y, TOP_Y + DESCENT_PIXELS, "victim {victim} after {wait}");
    }
}

#[test]
fn the_block_and_its_march_speed_up_as_it_thins_out() {
    let mut game = battle(&["wwww"]);
    let mut paces = Vec::new();
    for _ in 0..4 {
        let mut trial = game.clone();
        let beats = count!(trial.play(180, IDLE), Event::Marched { .. });
        paces.push((trial.formation.origin.at.x - game.formation.origin.at.x, beats));
        game.shoot_enemy(game.formation.enemies.len() - 1);
    }
    assert!(paces.is_sorted_by(|slower, faster| slower.0 < faster.0), "{paces:?}");
    assert!(paces[3].0 > 2.0 * paces[0].0 && paces[3].1 >= 2 * paces[0].1, "{paces:?}");
}

#[test]
fn the_march_is_four_notes_that_go_round() {
    let (mut game, mut cues) = (battle(&["w"]), Cues::default());
    while game.formation.beats < 8 {
        game.step(&[IDLE], &mut cues);
    }
    let pitch = |cue| match cue {
        kit::Cue::Sound(sound) if sound.name == "march" => Some(sound.pitch),
        _ => None,
    };
    let notes: Vec<_> = cues.drain().filter_map(pitch).collect();
    assert_eq!(notes[..4], notes[4..]);
    assert!(notes[..4].is_sorted_by(|higher, lower| higher > lower));
}

#[test]
fn enemies_crush_obstacles_and_their_landing_costs_one_life_and_sends_them_back_up() {
    let mut game = battle(&["wwwwwwwwwwwwww"]);
    game.formation.origin.at.x = middle_of(0);
    game.field.obstacles = Obstacle::row(FIELD_WIDTH);
    game.field.ships[0].grace = u32::MAX;
    game.play_until(IDLE, |game| game.field.obstacles.is_empty());
    assert!((390.0..410.0).contains(&game.formation.bottom()) && game.field.ships[0].lives == 3);

    game.play_until(IDLE, |game| game.field.ships[0].lives < 3);
    assert!(game.formation.bottom() >= crate::rules::ship::SHIP_ROW_Y);
    game.play_until(IDLE, |game| game.formation.origin.at.y == TOP_Y);
    assert_eq!((game.field.ships[0].lives, game.formation.enemies.len()), (2, 14));
}
