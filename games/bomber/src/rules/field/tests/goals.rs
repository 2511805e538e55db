use super::*;

fn stage(rows: &[&str], goal: Goal) -> Field {
    stock(&Layout { goal, ..layout(rows) }, NO_ITEMS, 0)
}

#[test]
fn the_exit_opens_with_the_last_key() {
    let mut field = stage(&["1Xk"], Goal::Exit);
    let is_met = [(16, RIGHT), (16, RIGHT), (16, LEFT)]
        .map(|(turns, way)| (field.hold(turns, way), field.is_goal_met()).1);
    assert_eq!(is_met, [false, false, true]);
}

#[test]
fn beacons_go_out_unless_one_blaze_lights_them_all() {
    for (gap, is_met) in [(".", true), ("#", false)] {
        let mut field = stage(&[&format!("1#*.{gap}.*")], Goal::Beacons(2));
        field.plant(at(3, 0), 1);
        field.plant(at(5, 0), 100);
        field.wait(150);
        assert_eq!(field.is_goal_met(), is_met);
    }
}

#[test]
fn a_puzzle_lends_plain_bombs_and_only_so_many() {
    let entrant = Entrant { powers: Powers { strength: 9, ..Powers::default() }, ..Entrant::plain(0) };
    let mut field = Field::new(
        &Layout { goal: Goal::Puzzle(1), ..layout(&["1...I"]) },
        &[entrant],
        NO_ITEMS,
        Rng::new(0),
    );
    field.me().grace = u16::MAX;
    field.hold(1, BOMB);
    field.wait_until(Field::is_stuck);
    assert!(!field.has_spare_bomb(0) && field.me().brought.strength == 9);
}

#[test]
fn the_friend_walks_only_in_company() {
    let path = (1..9).map(|x| at(x, 0)).collect();
    let mut field = stock(&Layout { goal: Goal::Escort, path, ..layout(&["1........"]) }, NO_ITEMS, 0);
    field.wait(900);
    assert_eq!(field.friend.as_ref().unwrap().body.cell, at(4, 0));
    field.hold(100, RIGHT);
    field.wait_until(Field::is_goal_met);
}

#[test]
fn a_collapse_comes_from_the_left_and_begins_again_after_a_death() {
    let mut field = stage(&[".1.X", "...."], Goal::Escape(60));
    field.me().lives = 2;
    field.wait_until(|field| !field.characters[0].is_alive());
    assert!(field.grid.block(at(0, 1)) == Block::Fallen && field.grid.block(at(2, 0)) == Block::None);
    field.wait_until(|field| field.characters[0].is_alive());
    assert_eq!(field.grid.count(|tile| tile.block == Block::Fallen), 0);
}

#[test]
fn monsters_from_a_nest_pay_nothing() {
    let mut den = layout(&["1#s#X"]);
    den.grid.tile_mut(at(2, 0)).floor = Floor::Nest;
    let mut field = stock(&Layout { goal: Goal::Exit, ..den }, NO_ITEMS, 0);
    let paid = [Some(0), None].map(|by| {
        field.wait_until(|field| field.living_monsters().count() == 1);
        field.plant(at(2, 0), 1);
        field.wait(60).contains(&Event::MonsterDied { cell: at(2, 0), kind: Kind::Snail, by })
    });
    assert_eq!(paid, [true; 2]);
}
