//! Duckgore's buttons and their default bindings.

use kit::{Action, Button, Key, PadButton};

pub const LEFT: Button = Button(0);
pub const RIGHT: Button = Button(1);
pub const JUMP: Button = Button(2);
pub const FIRE: Button = Button(3);
pub const SPECIAL: Button = Button(4);
pub const DODGE: Button = Button(5);
pub const BUY: Button = Button(6);
pub const DROP: Button = Button(7);
/// Pressed by the pause menu.
pub const SWAP: Button = Button(8);
pub const NEXT_SHOT: Button = Button(9);

pub const ACTIONS: &[Action] = &[
    Action::new("left", LEFT, &[Key::ArrowLeft], &[Key::KeyA], &[PadButton::Left]),
    Action::new("right", RIGHT, &[Key::ArrowRight], &[Key::KeyD], &[PadButton::Right]),
    Action::new("jump", JUMP, &[Key::KeyZ, Key::Space], &[Key::KeyJ], &[PadButton::South]),
    Action::new("fire", FIRE, &[Key::KeyX], &[Key::KeyK], &[PadButton::West, PadButton::RightTrigger]),
    Action::new("special", SPECIAL, &[Key::KeyC], &[Key::KeyL], &[PadButton::North, PadButton::LeftTrigger]),
    Action::new("dodge", DODGE, &[Key::KeyV], &[Key::KeyI], &[PadButton::East, PadButton::RightBumper]),
    Action::new("buy", BUY, &[Key::ArrowUp], &[Key::KeyW], &[PadButton::Up]),
    Action::new("drop", DROP, &[Key::ArrowDown], &[Key::KeyS], &[PadButton::Down]),
    Action::new("next-shot", NEXT_SHOT, &[Key::KeyF], &[Key::KeyU], &[PadButton::LeftBumper]),
    Action::new("swap", SWAP, &[], &[], &[]),
];
