//! The ship's three buttons and their default bindings.

use kit::{Action, Button, Key, PadButton};

pub const LEFT: Button = Button(0);
pub const RIGHT: Button = Button(1);
pub const FIRE: Button = Button(2);

pub const ACTIONS: &[Action] = &[
    Action::new("left", LEFT, &[Key::ArrowLeft], &[Key::KeyA], &[PadButton::Left]),
    Action::new("right", RIGHT, &[Key::ArrowRight], &[Key::KeyD], &[PadButton::Right]),
    Action::new(
        "fire",
        FIRE,
        &[Key::Space, Key::KeyZ, Key::KeyX, Key::Enter],
        &[Key::KeyJ, Key::KeyK],
        &[PadButton::South, PadButton::West, PadButton::RightTrigger],
    ),
];
