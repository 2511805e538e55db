//! Small scenes: a few steps, and what happened.

mod blocks;
mod course;
mod field;
mod flippers;
mod missions;
mod modes;
mod saves;
mod soak;
mod table;
mod techniques;
mod virus;

use kit::{Input, Vec2};

use super::{Arena, Ball, Event, Half, Route};
use crate::stages::{Block, Material, Stage};

fn fresh(index: usize, half: Half) -> Arena {
    Arena::new(Stage::built_in(index), half, Route::Story.difficulty(index), 0)
}

/// With one ball, and only one block, out of the way in a corner.
fn scene(index: usize, half: Half, at: Vec2, velocity: Vec2) -> Arena {
    let mut arena = fresh(index, half);
    arena.virus = None;
    arena.blocks = vec![Block::new(Material::Metal, Vec2::splat(-100.0))];
    arena.balls = vec![Ball::new(at, velocity)];
    arena
}

fn run(arena: &mut Arena, ticks: u32, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| arena.step(input, &mut events));
    events
}

fn tap(arena: &mut Arena, button: kit::Button) -> Vec<Event> {
    [run(arena, 1, Input::IDLE.with(button)), run(arena, 1, Input::IDLE)].concat()
}
