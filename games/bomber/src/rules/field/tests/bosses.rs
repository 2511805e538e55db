use super::*;

const BOSSES: &str = "GBMCDP";

fn lair(boss: char, phase: u8) -> Field {
    let row = format!("1.......{boss}");
    let mut field = scene(&[&row, ".........", ".........", ".........", "........."]);
    let boss = field.characters[1].boss.as_mut().unwrap();
    (boss.recovery, boss.health) = (0, Boss::FULL_HEALTH - 2 * phase);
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
fn each_phase_has_its_own_trick_which_warns_and_leaves_time_for_a_bomb() {
    for letter in BOSSES.chars() {
        let attacks = [0, 1, 2].map(|phase| {
            let mut field = lair(letter, phase);
            field.me().grace = u16::MAX;
            play_trick(&mut field);
            field.wait_until(|field| boss(field).is_winded());
            assert!(field.wait_until(|field| boss(field).is_free()) > u32::from(FUSE_TURNS) + 55);
            boss(&field).attack()
        });
        assert!(attacks[0] != attacks[1] && attacks[1] != attacks[2] && attacks[0] != attacks[2]);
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
fn the_arenas_fire_winds_a_boss() {
    for row in ["1#.;;;;G", "1#.K.G..", "1#.}...G"] {
        let mut field = scene(&[row]);
        let lair = field.characters[1].body.cell;
        field.grid.tile_mut(lair).floor = Floor::Grass;
        field.plant(at(2, 0), 1).strength = 1;
        field.wait_until(|field| boss(field).is_winded());
        field.wait(60);
        assert_eq!(boss(&field).health, Boss::FULL_HEALTH, "{row}");
    }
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
fn crystals_leaps_and_lightning_come_down_where_a_player_stood_over_a_second_before() {
    for phase in 0..3 {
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
