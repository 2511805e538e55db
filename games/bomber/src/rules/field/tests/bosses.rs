use super::*;
use crate::rules::{Brain, Skill};

const BOSSES: &str = "GBMCDP";

fn lair(boss: char, phase: u8) -> Field {
    let row = format!("1.......{boss}");
    let mut field = scene(&[&row, ".........", ".........", ".........", "........."]);
    let boss = field.characters[1].boss.as_mut().unwrap();
    (boss.recovery, boss.health) = (0, Boss::FULL_HEALTH - 2 * phase);
    field
}

/// The campaign's own stage, with no Monsters.
fn home(world: usize, phase: u8) -> Field {
    let mut layout = crate::stages::layout(&format!("{world}-6"));
    layout.starts.truncate(1);
    layout.monsters.clear();
    let mut field = stock(&layout, NO_ITEMS, 0);
    field.characters[1].boss.as_mut().unwrap().health -= 2 * phase;
    field
}

fn boss(field: &Field) -> Boss {
    field.characters[1].boss.unwrap()
}

/// Presses the Boss's second button, and waits out the warning.
fn play_trick(field: &mut Field) {
    field.hold_all(1, &[&[], &[DETONATE]]);
    assert!(field.wait_until(|field| !matches!(boss(field).trick, Trick::Windup(_))) > 35);
}

#[test]
fn a_boss_walks_and_lays_bombs_by_a_persons_buttons() {
    let mut field = lair('G', 0);
    field.hold_all(16, &[&[], &[BOMB, DOWN]]);
    assert_eq!((field.bombs[0].owner, field.characters[1].body.cell), (1, at(8, 1)));
}

#[test]
fn away_from_home_every_trick_warns_and_leaves_time_for_a_bomb() {
    for (letter, phase) in BOSSES.chars().flat_map(|letter| [0, 1, 2].map(|phase| (letter, phase))) {
        let mut field = lair(letter, phase);
        field.me().grace = u16::MAX;
        play_trick(&mut field);
        field.wait_until(|field| boss(field).is_winded());
        assert!(field.wait_until(|field| boss(field).is_free()) > u32::from(FUSE_TURNS) + 55);
    }
}

#[test]
fn at_home_neither_its_own_tricks_nor_a_plain_flame_opens_a_boss() {
    for (world, phase) in (1..=6).flat_map(|world| [0, 1, 2].map(|phase| (world, phase))) {
        let (mut field, mut brain) = (home(world, phase), Brain::new(Skill::Boss, 0, 1));
        field.me().grace = u16::MAX;
        // In a corner and with no wind, the player is bait for nothing.
        let corner = field.firm_ground_near(at(0, field.grid.height));
        field.me().body = Body::on(corner);
        field.setting.weather.wind = None;
        let mut tricks = 0;
        for turn in 0..1800 {
            field.step(&[Input::IDLE, brain.input(&field, 1)]);
            tricks += field
                .events
                .iter()
                .filter(|event| matches!(event, Event::TrickBegun { .. } | Event::Stomped { .. }))
                .count();
            if turn % 200 == 0 && (2..=4).contains(&world) {
                let cell = field.characters[1].body.cell;
                field.explosions.push(Explosion { owner: Some(0), ..Explosion::wild(cell, 0) });
            }
            assert!(!boss(&field).is_winded(), "{world}-6, phase {phase}");
        }
        assert!(tricks > 1, "{world}-6, phase {phase}");
    }
}

#[test]
fn the_autopilot_earns_every_phases_opening_and_no_two_phases_are_alike() {
    let mut bouts = Vec::new();
    for (world, phase) in (1..=6).flat_map(|world| [0, 1, 2].map(|phase| (world, phase))) {
        let mut field = home(world, phase);
        let mut brains = [Brain::new(Skill::Hard, 0, 0), Brain::new(Skill::Boss, 0, 1)];
        field.me().lives = 9;
        while !boss(&field).is_winded() {
            field.step(&[0, 1].map(|seat| brains[seat].input(&field, seat)));
            assert!(field.turn < 5400, "{world}-6, phase {phase}");
        }
        let bout = (boss(&field).stance(), boss(&field).opening());
        assert!(bout.1.is_some() && !bouts.contains(&bout), "{world}-6, phase {phase}");
        bouts.push(bout);
    }
}

#[test]
fn a_flame_hurts_a_boss_only_while_it_is_winded() {
    let mut field = lair('M', 0);
    field.me().grace = u16::MAX;
    field.plant(at(8, 1), 1);
    assert!(field.wait(40).contains(&Event::Deflected { cell: at(8, 0) }));
    play_trick(&mut field);
    field.wait_until(|field| boss(field).is_winded());
    field.plant(at(8, 1), 1);
    field.wait(5);
    assert_eq!((boss(&field).health, boss(&field).trick), (Boss::FULL_HEALTH - 1, Trick::None));
}

#[test]
fn the_queen_hatches_a_monster_and_is_then_too_winded_to_move() {
    let mut field = lair('G', 0);
    play_trick(&mut field);
    assert_eq!(field.living_monsters().count(), 1);
    field.hold_all(60, &[&[], &[BOMB, DOWN]]);
    assert!(field.bombs.is_empty() && field.characters[1].body.cell == at(8, 0));
}

#[test]
fn the_captain_lobs_bombs_at_a_marked_cell() {
    let mut field = lair('B', 0);
    play_trick(&mut field);
    assert_eq!(field.strikes[0].cell, at(0, 0));
    assert!(field.wait_until(|field| field.bomb_at(at(0, 0)).is_some()) > 70);
    assert!((50..60).contains(&field.wait_until(|field| !field.explosions.is_empty())));
}

#[test]
fn crystals_and_leaps_come_down_where_a_player_stood_over_a_second_before() {
    for phase in 0..2 {
        let mut field = lair('M', phase);
        play_trick(&mut field);
        assert!(field.wait_until(|field| !field.characters[0].is_alive()) > 70 && field.bombs.is_empty());
    }
}

#[test]
fn the_king_tramples_whoever_stays_in_his_lane() {
    for (turns_aside, lives) in [(0, false), (16, true)] {
        let mut field = lair('C', 0);
        play_trick(&mut field);
        field.hold(turns_aside, DOWN);
        field.wait_until(|field| boss(field).is_winded());
        assert_eq!((field.me().is_alive(), field.characters[1].body.cell), (lives, at(0, 0)));
    }
}
