use super::*;

fn holding(powerup: Powerup, row: &str) -> Field {
    let mut field = scene(&[row]);
    field.me().powers = Powers { bombs: 3, ..Powers::default() }.with(powerup);
    field.me().facing = Direction::Right;
    field
}

#[test]
fn a_punched_bomb_flies_over_walls_bounces_on_and_wraps_round() {
    for (row, lands) in [("1.##..", 4), ("1.###.", 5), (".1.###", 0)] {
        let mut field = holding(Powerup::Punch, row);
        let ahead = field.me().body.cell.next(Direction::Right);
        field.plant(ahead, 100);
        field.hold(1, DETONATE);
        field.wait_until(|field| !field.bombs.is_empty());
        assert_eq!((field.bombs[0].body.cell, field.bombs[0].fuse), (at(lands, 0), 99), "{row}");
    }
}

#[test]
fn a_lifted_bomb_waits_until_it_is_thrown_and_stuns_whom_it_hits() {
    let mut field = holding(Powerup::Glove, "1#.2.");
    field.hold(1, BOMB);
    field.wait(1);
    field.hold(400, BOMB);
    assert!(field.me().held.is_some() && field.bombs.is_empty());
    assert!(field.wait(45).contains(&Event::Stunned { cell: at(3, 0) }));
    assert_eq!(field.bombs[0].body.cell, at(4, 0));
}

#[test]
fn a_second_press_lays_the_other_bombs_in_a_line() {
    let mut field = holding(Powerup::Line, "1....");
    field.hold(1, BOMB);
    field.wait(1);
    field.hold(1, BOMB);
    assert!(field.bombs.iter().map(|bomb| bomb.body.cell).eq((0..3).map(|x| at(x, 0))));
}

#[test]
fn each_mount_has_its_trick_and_takes_a_hit() {
    for (mount, row, ends) in
        [(Powerup::Ema, "1......#", 6), (Powerup::Goat, "1#..", 2), (Powerup::Jabuti, "1.", 0)]
    {
        let mut field = holding(mount, row);
        field.hold(1, DETONATE);
        field.plant(at(0, 0), 8).strength = 0;
        field.wait(60);
        assert_eq!(
            (field.me().body.cell, field.me().powers.mount.is_some()),
            (at(ends, 0), true),
            "{mount:?}"
        );
        field.strike_down(0);
        assert!(field.me().is_alive() && field.me().powers.mount.is_none());
    }
}

#[test]
fn a_touch_passes_a_curse_on_once() {
    let mut field = scene(&["12"]);
    field.me().curse = Some((Curse::Dud, 300));
    field.hold(30, RIGHT);
    assert!(field.me().curse.is_none() && field.characters[1].suffers(Curse::Dud));
}
