use super::*;

#[test]
fn a_bomb_explodes_150_turns_after_it_is_laid_and_burns_for_30() {
    let mut field = scene(&["1...."]);
    field.hold(1, BOMB);
    assert_eq!(field.wait_until(|field| field.is_aflame(at(0, 0))), 150);
    assert_eq!(field.wait_until(|field| field.flames().is_empty()), 30);
}

#[test]
fn an_explosion_spreads_in_a_cross_a_cell_a_turn_up_to_its_strength() {
    let mut field = scene(&["1......", ".......", ".......", ".......", ".......", ".......", "......."]);
    field.plant(at(3, 3), 1);
    assert_eq!([(); 4].map(|()| (field.wait(1), field.flames().len()).1), [1, 5, 9, 9]);
    assert!(field.flames().iter().all(|cell| cell.x == 3 || cell.y == 3));
}

#[test]
fn a_flame_stops_at_a_hard_block_and_destroys_only_the_first_soft_one() {
    let mut field = scene(&["1#..++."]);
    field.plant(at(2, 0), 1).strength = 9;
    field.wait(15);
    assert_eq!(field.flames(), [at(2, 0), at(3, 0), at(4, 0)]);
    field.wait(30);
    assert_eq!([1, 4, 5].map(|x| field.grid.block(at(x, 0))), [Block::Hard, Block::None, Block::Soft]);
}

#[test]
fn two_flames_at_once_do_not_go_through_one_soft_block() {
    let mut field = scene(&["1#..++"]);
    field.plant(at(2, 0), 1).strength = 9;
    field.plant(at(3, 0), 1).strength = 9;
    field.wait(60);
    assert_eq!(field.grid.block(at(5, 0)), Block::Soft);
}

#[test]
fn a_piercing_flame_goes_through_soft_blocks_only() {
    let mut field = scene(&["1#.++#+"]);
    field.me().powers = Powers { strength: 9, ..Powers::default() }.with(Powerup::Pierce);
    field.plant(at(2, 0), 1);
    field.wait(60);
    assert_eq!([3, 4, 6].map(|x| field.grid.block(at(x, 0))), [Block::None, Block::None, Block::Soft]);
}

#[test]
fn a_flame_sets_off_another_bomb_five_turns_after_it_touches() {
    let mut field = scene(&["1#....."]);
    field.plant(at(2, 0), 1);
    field.plant(at(4, 0), 140).is_remote = true;
    field.wait_until(|field| field.is_aflame(at(4, 0)));
    assert_eq!(field.wait_until(|field| field.bombs.is_empty()), 5);
}

#[test]
fn a_flame_burns_an_exposed_powerup_and_a_hidden_one_appears_after_it() {
    let mut field = scene(&["1#..+"]);
    field.grid.tile_mut(at(3, 0)).powerup = Some(Powerup::Speed);
    field.grid.tile_mut(at(4, 0)).powerup = Some(Powerup::Kick);
    field.plant(at(2, 0), 1);
    field.plant(at(2, 0), 20);
    field.wait_until(|field| field.grid.tile(at(4, 0)).exposed() == Some(Powerup::Kick));
    assert!(field.flames().is_empty() && field.grid.tile(at(3, 0)).powerup.is_none());
}

#[test]
fn a_flame_kills_its_owner_another_and_a_monster() {
    let mut field = scene(&["1.2s"]);
    field.plant(at(1, 0), 1);
    field.wait(5);
    assert!(field.characters.iter().all(|one| !one.is_alive()) && field.living_monsters().count() == 0);
}

#[test]
fn a_soft_block_is_no_shelter() {
    let mut field = scene(&["1+.+"]);
    field.me().powers.block_pass = true;
    field.hold(16, RIGHT);
    field.add_monster(Kind::Ghost, at(3, 0));
    field.plant(at(2, 0), 1);
    field.wait(3);
    assert!(!field.me().is_alive() && field.living_monsters().count() == 0);
}

#[test]
fn one_explosion_hits_a_victim_once_even_with_no_grace() {
    let mut field = scene(&["1.c"]);
    field.me().powers.shield = true;
    field.plant(at(1, 0), 1);
    field.wait(3);
    (field.characters[0].grace, field.monsters[0].grace) = (0, 0);
    field.wait(30);
    assert!(field.me().is_alive() && !field.me().powers.shield && field.monsters[0].health == 1);
}

/// Of the first seat, from now until a flame can hurt it.
fn turns_of_grace(mut field: Field) -> u32 {
    let burn = |_: &u32| {
        field.explosions = vec![Explosion::wild(field.me().body.cell, 0)];
        field.wait(1);
        !field.me().is_alive()
    };
    (1..999).find(burn).unwrap()
}

#[test]
fn a_hit_that_is_survived_gives_120_turns_of_grace() {
    let mut field = scene(&["1.."]);
    field.me().powers.shield = true;
    field.plant(at(0, 0), 1);
    assert!(field.wait(1).contains(&Event::Survived { seat: 0 }));
    assert_eq!(turns_of_grace(field), 120);
}

#[test]
fn a_respawn_is_at_the_start_with_120_turns_of_grace_and_the_counted_powerups() {
    let mut field = scene(&["1...."]);
    field.me().lives = 2;
    field.me().powers = Powers { bombs: 3, kick: true, ..Powers::default() };
    field.hold(32, RIGHT);
    field.plant(at(2, 0), 1);
    field.wait_until(|field| field.events.contains(&Event::Respawned { seat: 0 }));
    assert_eq!((field.place(), field.me().lives), ([0, 0], 1));
    assert_eq!(field.me().powers, Powers { bombs: 3, ..Powers::default() });
    assert_eq!(turns_of_grace(field), 120);
}

#[test]
fn the_no_damage_assist_keeps_both_life_and_shield() {
    let mut field = scene(&["1.."]);
    field.me().powers.shield = true;
    field.plant(at(0, 0), 1);
    field.add_monster(Kind::Crab, at(0, 0));
    (0..200).for_each(|_| field.step(&[Input { unhurt: true, ..Input::IDLE }]));
    assert!(field.me().is_alive() && field.me().powers.shield);
}
