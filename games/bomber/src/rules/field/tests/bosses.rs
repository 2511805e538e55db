use super::*;

fn lair(boss: char) -> Field {
    let row = format!("1.......{boss}");
    let mut field = scene(&[&row, ".........", ".........", ".........", "........."]);
    field.characters[1].boss.as_mut().unwrap().recovery = 0;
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
    let mut field = lair('G');
    field.hold_all(16, &[&[], &[BOMB, DOWN]]);
    assert_eq!((field.bombs[0].owner, field.characters[1].body.cell), (1, at(8, 1)));
}

#[test]
fn each_boss_takes_one_more_hit_than_the_last() {
    for (letter, hits) in "GBMC".chars().zip(3..) {
        let mut field = lair(letter);
        for _ in 0..hits {
            assert!(field.characters[1].is_alive());
            field.plant(at(8, 1), 1);
            field.plant(at(7, 0), 60);
            field.wait(125);
        }
        assert!(!field.characters[1].is_alive(), "{letter}");
    }
}

#[test]
fn each_boss_warns_less_rests_less_and_comes_again_sooner_than_the_last() {
    let times = ['G', 'B', 'M', 'C'].map(|letter| {
        let mut field = lair(letter);
        field.hold_all(1, &[&[], &[DETONATE]]);
        let recovery = u32::from(boss(&field).recovery);
        let warning = field.wait_until(|field| !matches!(boss(field).trick, Trick::Windup(_)));
        field.wait_until(|field| matches!(boss(field).trick, Trick::Winded(_)));
        let Trick::Winded(rest) = boss(&field).trick else { panic!() };
        assert!(rest > 150, "a Bomb laid beside it explodes in time");
        [warning, rest.into(), recovery]
    });
    assert!(times.is_sorted_by(|one, next| (0..3).all(|part| one[part] > next[part])), "{times:?}");
}

#[test]
fn a_boss_is_not_hurt_by_its_monsters_or_their_explosions() {
    let mut field = lair('G');
    field.add_monster(Kind::Wasp, at(8, 0));
    field.explosions.push(Explosion::wild(at(8, 1), FIREFLY_STRENGTH));
    field.wait(30);
    assert_eq!(boss(&field).health, 3);
}

#[test]
fn the_queen_hatches_a_monster_and_is_then_too_winded_to_move() {
    let mut field = lair('G');
    play_trick(&mut field);
    assert_eq!(field.living_monsters().count(), 1);
    field.hold_all(60, &[&[], &[BOMB, DOWN]]);
    assert!(field.bombs.is_empty() && field.characters[1].body.cell == at(8, 0));
}

#[test]
fn the_captain_lobs_bombs_at_a_marked_cell() {
    let mut field = lair('B');
    play_trick(&mut field);
    assert_eq!(field.strikes[0].cell, at(0, 0));
    assert!(field.wait_until(|field| field.bomb_at(at(0, 0)).is_some()) > 70);
    assert!((50..60).contains(&field.wait_until(|field| !field.explosions.is_empty())));
}

#[test]
fn the_golem_brings_down_crystals_that_burst() {
    let mut field = lair('M');
    play_trick(&mut field);
    assert!(field.strikes.len() > 1);
    assert!(field.wait_until(|field| !field.characters[0].is_alive()) > 70 && field.bombs.is_empty());
}

#[test]
fn the_king_tramples_whoever_stays_in_his_lane() {
    for (turns_aside, lives) in [(0, false), (16, true)] {
        let mut field = lair('C');
        play_trick(&mut field);
        field.hold(turns_aside, DOWN);
        field.wait_until(|field| matches!(boss(field).trick, Trick::Winded(_)));
        assert_eq!((field.me().is_alive(), field.characters[1].body.cell), (lives, at(0, 0)));
    }
}
