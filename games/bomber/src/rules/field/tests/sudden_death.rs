use super::*;

fn closing(layout: &Layout, seed: u64) -> Field {
    stock(layout, Terms { turns: Some(10), ..NO_ITEMS }, seed)
}

#[test]
fn the_spiral_closes_every_cell_once_from_the_border_inwards() {
    for (seed, [width, height]) in (0..).zip([[5, 5], [6, 9], [13, 11], [14, 6], [63, 62]]) {
        let mut empty = layout(&["1"]);
        empty.grid = Grid::empty(width, height);
        let (mut field, mut fallen) = (closing(&empty, seed), Vec::new());
        while !field.is_closed() {
            let fell = |event| if let Event::BlockFell { cell } = event { Some(cell) } else { None };
            fallen.extend(field.wait(1).into_iter().filter_map(fell));
        }
        let ring = |cell: &Cell| cell.xy().min(kit::ivec2(width, height) - 1 - cell.xy()).min_element();
        assert!(
            fallen.windows(2).all(|pair| pair[0].distance(pair[1]) == 1 && ring(&pair[0]) <= ring(&pair[1]))
        );
        assert!(fallen.len() == field.grid.area() && !field.me().is_alive());
    }
}

#[test]
fn it_begins_in_any_corner() {
    let first = |seed| {
        let mut field = closing(&layout(&["...", ".1.", "..."]), seed);
        field.wait_until(|field| matches!(field.events[..], [Event::BlockFell { .. }]));
        field.grid.cells().find(|cell| field.grid.block(*cell) == Block::Fallen)
    };
    assert_eq!((0..20).map(first).collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn a_crushed_bomb_is_given_back_and_no_shield_helps() {
    let mut field = closing(&layout(&["...", ".1.", "..."]), 0);
    field.me().powers.shield = true;
    field.plant(at(0, 0), 99).is_remote = true;
    assert!(!field.has_spare_bomb(0));
    field.wait_until(|field| field.bombs.is_empty());
    assert!(field.has_spare_bomb(0) && field.explosions.is_empty());
    field.wait_until(|field| field.grid.block(at(1, 1)) == Block::Fallen);
    assert!(!field.me().is_alive());
}
