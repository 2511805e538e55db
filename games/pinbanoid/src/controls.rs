//! The four buttons and their default bindings. Left and right work the flippers, and move the paddle.

use kit::{Action, Button, Key, MouseButton, PadButton};

pub const LEFT: Button = Button(0);
pub const RIGHT: Button = Button(1);
pub const LAUNCH: Button = Button(2);
pub const NUDGE: Button = Button(3);

pub const ACTIONS: &[Action] = &[
    Action::new(
        "left",
        LEFT,
        &[Key::KeyZ, Key::ArrowLeft],
        &[Key::KeyA],
        &[PadButton::LeftBumper, PadButton::LeftTrigger, PadButton::Left],
    ),
    Action::new(
        "right",
        RIGHT,
        &[Key::KeyM, Key::ArrowRight],
        &[Key::KeyD],
        &[PadButton::RightBumper, PadButton::RightTrigger, PadButton::Right],
    ),
    Action::new(
        "launch",
        LAUNCH,
        &[Key::Space, Key::ArrowDown, Key::Enter],
        &[Key::KeyS, Key::KeyJ],
        &[PadButton::South],
    )
    .or_mouse(MouseButton::Left),
    Action::new("nudge", NUDGE, &[Key::KeyX, Key::ArrowUp], &[Key::KeyW, Key::KeyK], &[PadButton::West]),
];
