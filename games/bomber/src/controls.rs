//! A Character's six buttons and their default bindings.

use kit::{Action, Button, Key, PadButton};

pub const LEFT: Button = Button(0);
pub const RIGHT: Button = Button(1);
pub const UP: Button = Button(2);
pub const DOWN: Button = Button(3);
pub const BOMB: Button = Button(4);
/// Sets off the oldest remote Bomb; for a Boss, starts its trick.
pub const DETONATE: Button = Button(5);

pub const ACTIONS: &[Action] = &[
    Action::new("left", LEFT, &[Key::ArrowLeft], &[Key::KeyA], &[PadButton::Left]),
    Action::new("right", RIGHT, &[Key::ArrowRight], &[Key::KeyD], &[PadButton::Right]),
    Action::new("up", UP, &[Key::ArrowUp], &[Key::KeyW], &[PadButton::Up]),
    Action::new("down", DOWN, &[Key::ArrowDown], &[Key::KeyS], &[PadButton::Down]),
    Action::new("bomb", BOMB, &[Key::Space, Key::KeyZ, Key::Enter], &[Key::KeyJ], &[PadButton::South]),
    Action::new("detonate", DETONATE, &[Key::KeyX], &[Key::KeyK], &[PadButton::East, PadButton::West]),
];
