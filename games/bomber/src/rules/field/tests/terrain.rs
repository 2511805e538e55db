use super::*;
use crate::stages::Wind;

/// A Bomb of strength 1 explodes there, and all that follows is over.
fn after_a_bomb(rows: &[&str], cell: Cell) -> Field {
    let mut field = scene(rows);
    field.plant(cell, 1).strength = 1;
    field.wait_until(Field::is_still);
    field
}

#[test]
fn fire_runs_through_grass_which_grows_again() {
    let mut field = after_a_bomb(&["1#.;;#", "####;#", "2;;;;#"], at(2, 0));
    assert_eq!(field.grid.tile(at(1, 2)).floor, Floor::Ash);
    assert!(field.characters[1].is_alive(), "it stops where the grass does");
    field.wait_until(|field| field.grid.tile(at(1, 2)).floor == Floor::Grass);
}

#[test]
fn kegs_cannons_and_mirrors_carry_a_flame_on() {
    let ways: [&[&str]; 3] = [&["1#.K..K..I"], &["1#.}~~~~~~~~I"], &["1#.`..", "###...", "###`.I"]];
    for rows in ways {
        assert_eq!(after_a_bomb(rows, at(2, 0)).grid.count(|tile| tile.block == Block::Idol), 0, "{rows:?}");
    }
}

#[test]
fn a_ring_of_mirrors_does_not_burn_for_ever() {
    assert!(after_a_bomb(&["1#/.`", "##...", "##`./"], at(3, 0)).turn < 200);
}

#[test]
fn a_lever_lowers_the_nearest_barricade_only() {
    let field = after_a_bomb(&["1#.L.HH.H"], at(2, 0));
    assert_eq!([5, 6, 8].map(|x| field.grid.block(at(x, 0))), [Block::None, Block::None, Block::Barricade]);
}

#[test]
fn the_tide_takes_bombs_and_whoever_stays_on_the_shore() {
    let mut field = scene(&["1,,"]);
    field.hold(16, RIGHT);
    field.plant(at(2, 0), 900);
    assert_eq!(field.wait_until(|field| !field.characters[0].is_alive()) + 16, u32::from(next_flood(0).0));
    assert!(field.bombs.is_empty());
}

#[test]
fn a_cart_turns_at_switched_points_and_sets_off_a_bomb() {
    for (is_switched, end) in [(false, at(5, 0)), (true, at(3, 2))] {
        let rails = layout(&["1=====", "###=##", "###=##"]);
        let mut field = stock(&Layout { carts: vec![at(1, 0)], ..rails }, NO_ITEMS, 0);
        field.is_switched = is_switched;
        field.plant(end, 900);
        assert!(field.wait_until(|field| field.is_aflame(end)) < 60);
    }
}

#[test]
fn a_cracked_floor_falls_under_whoever_stays_and_comes_back() {
    for (steps, lives) in [(16, false), (32, true)] {
        let mut field = scene(&["1%."]);
        field.hold(steps, RIGHT);
        field.wait_until(|field| field.grid.block(at(1, 0)) == Block::Pit);
        assert_eq!(field.me().is_alive(), lives);
        field.wait_until(|field| field.grid.block(at(1, 0)) == Block::None);
    }
}

#[test]
fn wind_stretches_a_flame_and_beats_it_back() {
    let mut field = scene(&["1#..........."]);
    field.setting.weather.wind = Some(Wind::Steady(Direction::Right));
    field.plant(at(5, 0), 1);
    field.wait(15);
    assert!(field.flames().into_iter().eq((4..=10).map(|x| at(x, 0))));
}

#[test]
fn a_kicked_bomb_follows_an_arrow_sinks_in_a_pit_and_is_thrown_by_a_spring() {
    let kicked = |rows: &[&str]| {
        let mut field = scene(rows);
        field.me().powers.kick = true;
        field.plant(at(1, 0), 200);
        field.hold(2, RIGHT);
        field.wait(110);
        field.bombs.first().map(|bomb| bomb.body.cell)
    };
    assert_eq!(kicked(&["1..Y.", "###.#", "###.#"]), Some(at(3, 2)));
    assert_eq!(kicked(&["1..~."]), None);
    assert_eq!(kicked(&["1.S###."]), Some(at(6, 0)));
}
