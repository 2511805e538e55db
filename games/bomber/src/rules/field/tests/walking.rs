use super::*;

#[test]
fn walking_is_a_sixteenth_a_turn_and_at_most_two() {
    for (items, sixteenths) in [(0, 32), (1, 40), (4, 64), (9, 64)] {
        let mut field = scene(&["1....."]);
        field.me().powers = (0..items).fold(Powers::default(), |powers, _| powers.with(Powerup::Speed));
        field.hold(32, RIGHT);
        assert_eq!(field.place(), [sixteenths, 0]);
    }
}

#[test]
fn blocks_and_the_border_stop_a_character_and_the_pass_opens_only_soft_ones() {
    for (row, has_pass, x) in [("1.+.#.", false, 16), ("1.+.#.", true, 48), ("1..", true, 32)] {
        let mut field = scene(&[row]);
        field.me().powers.block_pass = has_pass;
        field.hold(120, RIGHT);
        assert_eq!(field.place(), [x, 0]);
    }
}

#[test]
fn a_character_walks_off_a_bomb_but_not_back_on_without_the_pass() {
    for (has_pass, x) in [(false, 16), (true, 0)] {
        let mut field = scene(&["1...."]);
        field.me().powers.bomb_pass = has_pass;
        field.hold(1, BOMB);
        field.hold(20, RIGHT);
        assert_eq!(field.place(), [20, 0]);
        field.hold(30, LEFT);
        assert_eq!(field.place(), [x, 0]);
    }
}

#[test]
fn bombs_are_laid_up_to_the_limit_and_come_back_when_they_explode() {
    let mut field = scene(&["1......."]);
    field.me().powers.bombs = 2;
    let mut lay_and_walk = || [field.hold(1, BOMB), field.hold(32, RIGHT)].concat();
    let events = [(); 3].map(|()| lay_and_walk()[0]);
    assert_eq!(
        events,
        [Event::Laid { cell: at(0, 0) }, Event::Laid { cell: at(2, 0) }, Event::Refused { seat: 0 }]
    );
    field.wait_until(|field| field.bombs.is_empty());
    assert_eq!(field.hold(1, BOMB)[0], Event::Laid { cell: at(6, 0) });
}

#[test]
fn a_held_button_lays_one_bomb() {
    let mut field = scene(&["1...."]);
    field.me().powers.bombs = 3;
    field.hold_all(60, &[&[BOMB, RIGHT]]);
    assert_eq!(field.bombs.len(), 1);
}

#[test]
fn a_kicked_bomb_slides_two_sixteenths_a_turn_and_stops_centred_before_any_obstacle() {
    for row in ["1....#", "1....+", "1....2", "1....s", "1...."] {
        let mut field = scene(&[row]);
        field.me().powers.kick = true;
        field.plant(at(1, 0), 99);
        field.hold(1, RIGHT);
        field.wait(3);
        assert_eq!(field.bombs[0].body.offset().x, 8);
        assert!(field.wait(30).contains(&Event::BombStopped { cell: at(4, 0) }), "{row}");
        assert!(field.bombs[0].body.is_centred() && field.bombs[0].heading.is_none());
    }
}

#[test]
fn a_sliding_bomb_explodes_from_wherever_it_is() {
    let mut field = scene(&["1.........."]);
    field.me().powers.kick = true;
    field.plant(at(1, 0), 25);
    field.hold(1, RIGHT);
    assert!(field.wait(24).contains(&Event::Exploded { cell: at(4, 0), strength: 2, source: Source::Bomb }));
}

#[test]
fn with_no_kick_a_bomb_stays() {
    let mut field = scene(&["1...."]);
    field.plant(at(1, 0), 99);
    field.hold(30, RIGHT);
    assert_eq!((field.bombs[0].body.cell, field.place()), (at(1, 0), [0, 0]));
}

#[test]
fn a_character_slides_into_a_lane_that_it_is_more_than_two_sixteenths_toward() {
    for (toward, place) in [(2, [2, 0]), (3, [16, 16]), (12, [16, 16])] {
        let mut field = scene(&["1..", "#.#"]);
        field.hold(toward, RIGHT);
        field.hold(40, DOWN);
        assert_eq!(field.place(), place);
    }
}

#[test]
fn the_slide_round_a_corner_stops_with_the_key() {
    let mut field = scene(&["1..", "#.#"]);
    field.hold(3, RIGHT);
    field.hold(2, DOWN);
    field.wait(30);
    assert_eq!(field.place(), [5, 0]);
}

#[test]
fn of_two_held_directions_the_newer_is_taken_where_it_is_open() {
    let mut field = scene(&["1....", "##.##"]);
    field.hold(1, RIGHT);
    field.hold_all(60, &[&[RIGHT, DOWN]]);
    assert_eq!(field.place(), [32, 16]);
}

#[test]
fn the_dead_leave_no_wall() {
    let mut field = scene(&["1..2.."]);
    field.strike_down(1);
    field.me().powers.kick = true;
    field.plant(at(1, 0), 140);
    field.hold(70, RIGHT);
    assert_eq!((field.bombs[0].body.cell, field.me().body.cell), (at(5, 0), at(4, 0)));
}

#[test]
fn ice_carries_a_character_to_its_end() {
    let mut field = scene(&["1___.."]);
    field.hold(12, RIGHT);
    field.wait(120);
    assert_eq!(field.me().body.cell, at(4, 0));
}

#[test]
fn a_conveyor_carries_characters_and_bombs() {
    let mut field = scene(&["1>>..", ".>>.."]);
    field.plant(at(1, 1), 140);
    field.hold(12, RIGHT);
    field.wait(100);
    assert_eq!((field.bombs[0].body.cell, field.me().body.cell), (at(3, 1), at(3, 0)));
}

#[test]
fn a_tunnel_leads_to_its_other_end_once() {
    let mut field = scene(&["1O#O."]);
    field.hold(12, RIGHT);
    field.wait(60);
    assert_eq!(field.me().body.cell, at(3, 0));
}
