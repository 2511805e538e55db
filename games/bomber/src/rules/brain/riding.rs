//! How a bot rides the border.

use kit::Input;

use super::outlook::rivals_of;
use crate::controls::BOMB;
use crate::rules::field::{Character, Field, Rider};

/// It makes for the lane of whoever is nearest, and lets go when it aims just short of them.
pub(super) fn input(field: &Field, me: &Character, rider: Rider) -> Input {
    let grid = &field.grid;
    let (number, slots) = (rider.number(), Rider::slots(grid));
    let (cell, inward) = Rider::slot(grid, number);
    let rivals = rivals_of(field, me).map(|rival| rival.body.cell);
    let monsters = field.living_monsters().map(|monster| monster.body.cell);
    let nearest = |target: &_| cell.distance(*target);
    let Some(target) = rivals.min_by_key(nearest).or_else(|| monsters.min_by_key(nearest)) else {
        return Input::IDLE;
    };
    // Riders keep a little apart.
    let aside = [0, 1, -1][usize::from(me.team) % 3];
    let best = (0..slots).min_by_key(|slot| Rider::slot(grid, *slot).0.distance(target)).unwrap_or(0) + aside;
    let (back, ahead) = (inward.clockwise(), (best - number).rem_euclid(slots));
    let way = if ahead < slots / 2 { back.reversed() } else { back };
    let is_aimed = rider.range(grid) + 1 >= cell.distance(target) || rider.is_at_full_range();
    let holds = if rider.charge == 0 { ahead == 0 } else { !is_aimed };
    Input::IDLE.with_if(way.button(), ahead != 0).with_if(BOMB, holds)
}
