use super::*;

fn is_acting(field: &Field, act: Act) -> bool {
    field.monsters[0].act == act
}

#[test]
fn every_monster_moves_hurts_on_contact_and_lays_no_bomb() {
    for kind in Kind::ROAMERS {
        let mut field = scene(&["1......"]);
        field.add_monster(kind, at(6, 0));
        field.wait_until(|field| {
            assert!(field.bombs.is_empty());
            field.monsters[0].body.cell != at(6, 0)
        });
        let mut field = scene(&["1"]);
        field.add_monster(kind, at(0, 0));
        field.wait(1);
        assert!(!field.me().is_alive(), "{kind:?}");
    }
}

#[test]
fn only_ghosts_and_fliers_cross_soft_blocks_and_none_a_hard_one() {
    for kind in Kind::all() {
        for (row, passes) in
            [(".++.#1", matches!(kind, Kind::Ghost | Kind::Bat | Kind::Cloud)), (".#..#1", false)]
        {
            let mut field = scene(&[row]);
            field.add_monster(kind, at(0, 0));
            field.monsters[0].recovery = u16::MAX;
            let mut reaches = |_| (field.wait(1), field.monsters[0].body.cell.x >= 2).1;
            assert_eq!((0..900).any(&mut reaches), passes, "{kind:?} in {row}");
        }
    }
}

#[test]
fn a_snail_turns_back_at_a_bomb() {
    let mut field = scene(&["s...#1"]);
    field.plant(at(2, 0), 999);
    let columns: Vec<_> = (0..300).map(|_| (field.wait(1), field.monsters[0].body.cell.x).1).collect();
    assert_eq!(columns.iter().max(), Some(&1));
}

#[test]
fn a_crab_is_twice_as_quick_sideways_and_takes_two_hits() {
    let turns = |rows: &[&str], cell: Cell| {
        let mut field = scene(rows);
        field.wait_until(|field| is_acting(field, Act::Walking));
        field.wait_until(|field| field.monsters[0].body.cell == cell && field.monsters[0].body.is_centred())
    };
    let [across, down] = [turns(&["c...#1"], at(3, 0)), turns(&["c", ".", ".", ".", "#", "1"], at(0, 3))];
    assert!(across.abs_diff(48) <= 1 && down.abs_diff(96) <= 1, "{across} {down}");
    let mut field = scene(&["c.#1"]);
    for health in [1, 0] {
        field.plant(at(1, 0), 125);
        field.wait(160);
        assert_eq!(field.monsters[0].health, health);
    }
}

#[test]
fn a_wasp_makes_for_whoever_is_near_and_a_snail_does_not() {
    let catches = |kind: Kind| {
        let is_caught = |seed: &u64| {
            let mut field = stock(&layout(&[".....", ".....", ".....", ".....", "....1"]), NO_ITEMS, *seed);
            field.add_monster(kind, at(2, 2));
            field.wait(180);
            field.me().lives == 0
        };
        (0..30).filter(is_caught).count()
    };
    assert!(catches(Kind::Wasp) >= 27 && catches(Kind::Snail) <= 10);
}

#[test]
fn a_firefly_warns_for_a_second_and_a_half_and_lives_through_its_explosion() {
    let mut field = scene(&["f+#1"]);
    field.wait_until(|field| is_acting(field, Act::Warning));
    assert!(field.explosions.is_empty());
    assert_eq!(field.wait_until(|field| field.is_aflame(at(0, 0))), 91);
    field.wait(40);
    assert!(field.monsters[0].health == 1 && field.grid.block(at(1, 0)) == Block::None);
}

#[test]
fn an_armadillo_curls_up_and_rolls_at_whoever_it_sees() {
    let mut field = scene(&["r.....1"]);
    field.wait_until(|field| is_acting(field, Act::Warning));
    assert_eq!(field.wait_until(|field| is_acting(field, Act::Rolling)), 46);
    assert!(field.wait_until(|field| !field.characters[0].is_alive()) < 40);
    let mut hidden = scene(&["r...+.1"]);
    assert!(hidden.wait(600).iter().all(|event| !matches!(event, Event::Threatened { .. })));
}

#[test]
fn a_frog_hops_over_a_soft_block_and_is_safe_in_the_air() {
    let mut field = scene(&["h+.#1"]);
    field.wait_until(|field| is_acting(field, Act::Hopping));
    assert_eq!(field.monsters[0].hop[1], at(2, 0));
    field.plant(at(0, 0), 1).strength = 0;
    field.wait_until(|field| is_acting(field, Act::Resting));
    assert_eq!((field.monsters[0].body.cell, field.monsters[0].health), (at(2, 0), 1));
}

#[test]
fn an_anteater_eats_a_bomb_which_is_given_back_and_is_too_full_for_the_next() {
    let mut field = scene(&["e..#1"]);
    field.plant(at(2, 0), 150);
    field.wait_until(|field| field.events.contains(&Event::BombEaten { cell: at(2, 0) }));
    assert!(field.has_spare_bomb(0));
    field.plant(at(2, 0), 150);
    field.wait(160);
    assert_eq!(field.living_monsters().count(), 0);
}

#[test]
fn a_piranha_stays_in_the_water_and_spits_down_a_marked_lane() {
    let mut field = scene(&["1..p~"]);
    field.grid.tile_mut(at(3, 0)).block = Block::Pit;
    field.wait_until(|field| !field.timers.is_empty());
    assert!(field.wait_until(|field| !field.characters[0].is_alive()) > 60);
    assert_eq!(field.grid.block(field.monsters[0].body.cell), Block::Pit);
}

#[test]
fn a_beetle_is_hurt_only_from_the_side_or_from_behind() {
    for (facing, lives) in [(Direction::Left, true), (Direction::Right, false)] {
        let mut field = scene(&["1#..t."]);
        field.monsters[0].facing = facing;
        field.plant(at(2, 0), 1);
        field.wait(10);
        assert_eq!(field.living_monsters().count() == 1, lives);
    }
}

#[test]
fn a_mask_waits_in_its_crate_until_someone_comes_near() {
    let mut field = scene(&["1....m"]);
    field.grid.tile_mut(at(5, 0)).block = Block::Soft;
    field.wait(300);
    assert_eq!(field.grid.block(at(5, 0)), Block::Soft);
    field.hold(48, RIGHT);
    field.wait_until(|field| !field.characters[0].is_alive());
}

#[test]
fn a_cloud_strikes_over_walls_and_a_burnt_tumbleweed_bursts() {
    assert!(scene(&["1#o"]).wait_until(|field| !field.characters[0].is_alive()) > 90);
    let mut field = scene(&["1.u.."]);
    field.plant(at(4, 0), 1);
    assert!(field.wait_until(|field| !field.characters[0].is_alive()) > 45);
}
