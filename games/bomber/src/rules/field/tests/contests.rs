use super::*;

fn round(rows: &[&str], contest: Contest, has_riders: bool) -> Field {
    stock(&layout(rows), Terms { turns: Some(3000), contest, waves: 2, has_riders, ..NO_ITEMS }, 0)
}

fn winner(field: &mut Field) -> Option<u8> {
    (0..4000).find_map(|_| (field.wait(1), field.judge_contest()).1).unwrap()
}

#[test]
fn the_powerups_of_the_dead_scatter() {
    let mut field = round(&["1......2"], Contest::Last, false);
    field.me().powers = Powers { bombs: 3, kick: true, ..Powers::default() };
    field.strike_down(0);
    field.wait(40);
    let mut lying: Vec<_> = field.grid.cells().filter_map(|cell| field.grid.tile(cell).exposed()).collect();
    lying.sort();
    assert!(
        lying.len() + usize::from(field.characters[1].powers != Powers::default()) == 3
            && lying[0] == Powerup::Bombs
    );
}

#[test]
fn a_rider_throws_a_bomb_in_and_takes_its_victims_place() {
    let mut field = round(&["1....", ".....", "2....", ".....", "....3"], Contest::Last, true);
    field.strike_down(0);
    field.wait_until(|field| field.characters[0].rider.is_some());
    field.hold(8, BOMB);
    field.wait_until(|field| !field.characters[1].is_alive());
    assert!(field.me().is_alive() && field.me().body.cell == at(0, 2) && field.me().rider.is_none());
}

#[test]
fn the_crown_falls_with_its_wearer_and_twenty_seconds_of_it_win() {
    let mut field = round(&["1...2"], Contest::Crown, false);
    field.hold(32, RIGHT);
    assert!(field.me().has_crown);
    field.strike_down(0);
    field.hold_all(32, &[&[], &[LEFT]]);
    assert_eq!((winner(&mut field), field.characters[1].points), (Some(1), Contest::CROWN_TURNS));
    assert!(field.me().is_alive());
}

#[test]
fn a_touch_takes_the_crown_but_not_at_once() {
    let mut field = round(&["1...2"], Contest::Crown, false);
    field.hold(32, RIGHT);
    field.hold_all(32, &[&[], &[LEFT]]);
    assert!(field.wait_until(|field| field.characters[1].has_crown) > 100 && !field.me().is_free());
}

#[test]
fn the_last_block_spares_whoever_was_on_its_cell_first() {
    let mut field = stock(&layout(&["1.2"]), Terms { turns: Some(1), ..NO_ITEMS }, 0);
    let (_, first) = field.sudden_death.unwrap().closing(&field.grid, 0, 999).next().unwrap();
    let (stays, comes) = if first == at(0, 0) { (0, [&[][..], &[LEFT]]) } else { (1, [&[RIGHT][..], &[]]) };
    field.hold_all(32, &comes);
    assert_eq!(winner(&mut field), Some(stays));
}

#[test]
fn every_start_of_every_arena_is_sealed_with_all_seats_taken() {
    for (id, seed) in crate::stages::ARENAS.into_iter().flat_map(|id| (0..10).map(move |seed| (id, seed))) {
        let arena = crate::stages::layout(id);
        let field = stock(&arena, Terms { turns: Some(1), ..NO_ITEMS }, seed);
        assert!(
            sealing::Regions::of(&field.grid, &[]).sharing(&field.grid, &arena.starts).is_empty(),
            "{id}, seed {seed}"
        );
    }
}

#[test]
fn the_later_flame_paints_over_and_the_most_paint_wins() {
    let mut field = round(&["1#.......#2"], Contest::Paint, false);
    field.plant(at(4, 0), 1);
    field.plant(at(6, 0), 50).owner = 1;
    assert_eq!((winner(&mut field), field.me().points, field.characters[1].points), (Some(1), 2, 5));
}

#[test]
fn each_wave_is_larger_and_brings_back_the_fallen_and_the_last_wins() {
    let mut field = round(&["1#........", "##........", "2#........"], Contest::Waves, false);
    field.strike_down(1);
    let sizes = [1, 2].map(|wave| {
        field.wait_until(|field| field.tally.wave == wave);
        let size = field.monsters_about();
        field.timers.clear();
        size
    });
    assert!(sizes[0] < sizes[1] && field.characters[1].is_alive());
    assert_eq!(winner(&mut field), Some(0));
}

#[test]
fn stragglers_come_on_the_waves_own_clock_until_a_person_beats_a_monster() {
    let mut field = round(&["1#........", "##........", "2#........"], Contest::Waves, false);
    field.terms.people = 0b01;
    field.wait_until(|field| field.tally.wave == 1);
    let began = field.tally.wave_began;
    field.timers.clear();
    field.strike_down(0);
    for owner in [1, 1, 0] {
        field.wait_until(|field| field.living_monsters().count() == 1);
        assert_eq!((field.tally.wave, field.tally.wave_began, field.monsters_about()), (1, began, 1));
        let cell = field.living_monsters().next().unwrap().body.cell;
        field.plant(cell, 1).owner = owner;
        field.wait(40);
    }
    assert!(field.tally.wave == 2 && field.me().is_alive());
}
