use super::*;

#[test]
fn on_a_grid_of_any_size_every_start_can_lay_a_bomb_and_hide() {
    let sides = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 19, 62, 63];
    for (seed, size) in (0..).zip(sides.into_iter().flat_map(|width| sides.map(|height| [width, height]))) {
        let layout = Layout { fill_percent: 100, ..Layout::generated(size, World::Garden) };
        let full = stock(&layout, NO_ITEMS, seed);
        let stocked = Layout { grid: full.grid.clone(), ..layout };
        for (seat, start) in stocked.starts.iter().enumerate() {
            let mut field = full.clone();
            field.characters.swap(0, seat);
            field.hold(1, BOMB);
            for step in stocked.way_to_hide(*start, Direction::ALL).expect("a way to hide").windows(2) {
                field.hold(16, step[0].way_to(step[1]).unwrap().button());
            }
            field.wait_until(|field| field.is_aflame(*start));
            field.wait(30);
            assert!(field.me().is_alive(), "seat {seat} of {size:?}");
        }
    }
}

#[test]
fn the_size_caps_the_seats() {
    let seats = [[5, 5], [7, 7], [11, 7], Layout::DEFAULT_SIZE]
        .map(|size| Layout::generated(size, World::Garden).starts.len());
    assert_eq!((Layout::DEFAULT_SIZE, seats), ([13, 11], [2, 4, 6, 8]));
}

#[test]
fn a_speed_between_whole_sixteenths_carries_its_remainder() {
    let mut field = scene(&["1...."]);
    field.me().powers.speed = 1;
    let places = [(); 8].map(|()| (field.hold(1, RIGHT), field.place()[0]).1);
    assert_eq!(places, [1, 2, 3, 5, 6, 7, 8, 10]);
}

#[test]
fn a_bomb_is_laid_on_the_very_cell_that_holds_the_centre() {
    for (turns, cell) in [(8, at(0, 0)), (9, at(1, 0))] {
        let mut field = scene(&["1...."]);
        field.hold(turns, RIGHT);
        field.hold(1, BOMB);
        assert!(field.bombs[0].body.cell == cell && field.bombs[0].body.is_centred());
    }
}

#[test]
fn a_flame_goes_by_the_cell_that_holds_the_centre() {
    for (turns, lives) in [(8, true), (9, false)] {
        let mut field = scene(&["1...."]);
        field.hold(turns, RIGHT);
        field.plant(at(3, 0), 1);
        field.wait(10);
        assert_eq!(field.me().is_alive(), lives);
    }
}

#[test]
fn a_character_and_a_monster_that_swap_cells_have_met() {
    let mut field = scene(&["1s..."]);
    field.hold(8, RIGHT);
    let monster = &mut field.monsters[0];
    (0..8).for_each(|_| monster.body.nudge(Direction::Left));
    (monster.act, monster.facing, monster.body.carry) = (Act::Walking, Direction::Left, 3);
    field.hold(1, RIGHT);
    assert_eq!((field.characters[0].body.cell, field.monsters[0].body.cell), (at(1, 0), at(0, 0)));
    assert!(!field.me().is_alive());
}

#[test]
fn of_two_who_lay_on_one_cell_neither_seat_is_favoured() {
    let first_lays = |seed: &u64| {
        let mut field = stock(&layout(&["12"]), NO_ITEMS, *seed);
        field.characters[1].body = Body::on(at(0, 0));
        field.hold_all(1, &[&[BOMB], &[BOMB]]);
        assert_eq!(field.bombs.len(), 1);
        field.bombs[0].owner == 0
    };
    assert!((80..120).contains(&(0..200).filter(first_lays).count()));
}

#[test]
fn two_who_reach_a_powerup_together_both_get_it() {
    let mut field = scene(&["1.2"]);
    field.grid.tile_mut(at(1, 0)).powerup = Some(Powerup::Bombs);
    field.hold_all(10, &[&[RIGHT], &[LEFT]]);
    assert!(field.characters.iter().all(|one| one.powers.bombs == 2));
}

#[test]
fn two_kicks_across_one_another_cancel_out() {
    let mut field = scene(&[".2..", "1...", "...."]);
    field.characters.iter_mut().for_each(|one| one.powers.kick = true);
    field.plant(at(1, 1), 99);
    field.hold_all(20, &[&[RIGHT], &[DOWN]]);
    assert_eq!(field.bombs[0].body, Body::on(at(1, 1)));
}

#[test]
fn every_start_of_a_generated_arena_is_sealed_and_has_room_to_hide() {
    let terms = Terms { extra_monsters: 4, turns: Some(600), ..NO_ITEMS };
    let sizes = (5..=16).flat_map(|width| (5..=14).map(move |height| [width, height]));
    for (seed, size) in (0..).zip(sizes.chain([Layout::DEFAULT_SIZE; 30])) {
        let layout = Layout::generated(size, World::Garden);
        let stocked = Layout { grid: stock(&layout, terms, seed).grid, ..layout };
        for start in &stocked.starts {
            let mut reached = vec![*start];
            for index in 0.. {
                let Some(cell) = reached.get(index).copied() else { break };
                let around = Direction::ALL.map(|way| cell.next(way)).into_iter();
                let new =
                    around.filter(|next| stocked.grid.block(*next) == Block::None && !reached.contains(next));
                reached.extend(new.collect::<Vec<_>>());
            }
            assert_eq!(stocked.starts.iter().filter(|other| reached.contains(other)).count(), 1, "{size:?}");
            assert!(stocked.way_to_hide(*start, Direction::ALL).is_some(), "{size:?}");
        }
    }
}
