use std::collections::BTreeSet;

use super::*;

const USUAL: Terms = Terms { item_percent: Terms::ITEM_PERCENT, ..NO_ITEMS };

fn four_corners(terms: Terms, seed: u64) -> Field {
    let mut layout = Layout::generated(Layout::DEFAULT_SIZE, World::Garden);
    layout.starts.truncate(4);
    stock(&layout, terms, seed)
}

fn hidden(field: &Field) -> Vec<(Cell, Powerup)> {
    field.grid.cells().filter_map(|cell| Some((cell, field.grid.tile(cell).powerup?))).collect()
}

#[test]
fn about_35_percent_of_soft_blocks_hide_a_powerup_of_one_of_sixteen_kinds() {
    let fields: Vec<_> = (0..60).map(|seed| four_corners(USUAL, seed)).collect();
    let soft =
        |field: &Field| field.grid.cells().filter(|cell| field.grid.block(*cell) == Block::Soft).count();
    let dealt: Vec<_> = fields.iter().flat_map(hidden).map(|(_, powerup)| powerup).collect();
    assert!((34..=36).contains(&(100 * dealt.len() / fields.iter().map(soft).sum::<usize>())));
    assert_eq!(BTreeSet::from_iter(dealt).len(), 16);
}

#[test]
fn the_seed_alone_decides_where_they_are() {
    let [one, again, other] = [1, 1, 2].map(|seed| hidden(&four_corners(USUAL, seed)));
    assert!(one == again && one != other);
}

#[test]
fn each_players_region_is_dealt_the_same_hand() {
    for seed in 0..20 {
        let mut layout = Layout::generated([14, 12], World::Garden);
        layout.starts.truncate(4);
        let mut hands = [(); 4].map(|()| Vec::new());
        for (cell, powerup) in hidden(&stock(&layout, USUAL, seed)) {
            hands[usize::from(cell.x >= 7) + 2 * usize::from(cell.y >= 6)].push(powerup);
        }
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        assert!(!hands[0].is_empty() && hands.iter().all(|hand| *hand == hands[0]));
    }
}

#[test]
fn the_options_leave_out_curses_or_everything() {
    let kind = (0..20).flat_map(|seed| hidden(&four_corners(Terms { has_curses: false, ..USUAL }, seed)));
    assert!(kind.map(|(_, powerup)| powerup).all(|powerup| powerup != Powerup::Curse));
    assert!(hidden(&four_corners(NO_ITEMS, 0)).is_empty());
}

#[test]
fn a_monster_sometimes_leaves_a_powerup() {
    let leaves_one = |seed: &u64| {
        let mut field = stock(&layout(&["1#.s"]), USUAL, *seed);
        field.plant(at(2, 0), 1);
        field.wait(60);
        field.grid.tile(at(3, 0)).exposed().is_some()
    };
    assert!((20..50).contains(&(0..100).filter(leaves_one).count()));
}

#[test]
fn each_powerup_is_taken_by_walking_onto_it_and_raises_its_own_level() {
    for powerup in Powerup::all().into_iter().filter(|powerup| *powerup != Powerup::Curse) {
        let mut field = scene(&["1."]);
        field.grid.tile_mut(at(1, 0)).powerup = Some(powerup);
        field.hold(16, RIGHT);
        for other in Powerup::all() {
            assert_eq!(
                field.me().powers.level(other),
                Powers::default().level(other) + u8::from(other == powerup)
            );
        }
        assert!(hidden(&field).is_empty());
    }
}

#[test]
fn a_remote_bomb_waits_for_the_second_button_or_its_owners_death() {
    let mut field = scene(&["1......"]);
    field.me().powers = Powers { bombs: 2, remote: true, ..Powers::default() };
    for _ in 0..2 {
        field.hold(1, BOMB);
        field.hold(48, RIGHT);
    }
    field.wait(400);
    assert!(field.hold(1, DETONATE).contains(&Event::Exploded {
        cell: at(0, 0),
        strength: 2,
        source: Source::Bomb
    }));
    field.wait(400);
    field.strike_down(0);
    assert_eq!(field.wait_until(|field| field.bombs.is_empty()), 150);
}

#[test]
fn a_curse_is_one_of_six_and_wears_off_in_eight_seconds() {
    let suffered = |seed: u64| {
        let mut field = stock(&layout(&["1."]), NO_ITEMS, seed);
        field.grid.tile_mut(at(0, 0)).powerup = Some(Powerup::Curse);
        field.is_decided = true;
        field.wait(1);
        let (curse, _) = field.me().curse.unwrap();
        assert_eq!(field.wait_until(|field| field.characters[0].curse.is_none()), 480);
        curse.id()
    };
    assert_eq!((0..40).map(suffered).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn each_curse_has_its_effect() {
    let under = |curse: Curse, buttons: &[Button]| {
        let mut field = scene(&["..1......"]);
        field.me().curse = Some((curse, 99));
        field.hold_all(16, &[buttons]);
        (field.place()[0] - 32, field.bombs.first().map(|bomb| bomb.strength))
    };
    assert_eq!(under(Curse::Slow, &[RIGHT]), (8, None));
    assert_eq!(under(Curse::Rush, &[RIGHT]), (52, None));
    assert_eq!(under(Curse::Reversed, &[RIGHT]), (-16, None));
    assert_eq!(under(Curse::Hiccups, &[]), (0, Some(2)));
    assert_eq!(under(Curse::Dud, &[BOMB]), (0, None));
    assert_eq!(under(Curse::Feeble, &[BOMB]), (0, Some(1)));
}
