//! Will's three moves, the buttons of a result, and their default bindings.

use kit::{Action, Button, Key, MouseButton, PadButton};
use serde::{Deserialize, Serialize};

pub const JUMP: Button = Button(0);
pub const SLIDE: Button = Button(1);
pub const PUNCH: Button = Button(2);
/// On a result, jump does as the first of these and punch as the second, for pads and touch screens.
pub const GO_ON: Button = Button(3);
pub const RETRY: Button = Button(4);

pub const ACTIONS: &[Action] = &[
    Action::new(
        "jump",
        JUMP,
        &[Key::Space, Key::KeyZ, Key::ArrowUp],
        &[Key::KeyJ, Key::KeyW],
        &[PadButton::South, PadButton::Up],
    ),
    Action::new("slide", SLIDE, &[Key::ArrowDown], &[Key::KeyS], &[PadButton::Down, PadButton::East]),
    Action::new("punch", PUNCH, &[Key::KeyX], &[Key::KeyK], &[PadButton::West, PadButton::RightTrigger]),
    Action::new("go-on", GO_ON, &[Key::Enter], &[], &[]).or_mouse(MouseButton::Left),
    Action::new("retry", RETRY, &[Key::Tab], &[], &[]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Move {
    Jump,
    Slide,
    Punch,
}

impl Move {
    pub const ALL: [Self; 3] = [Self::Jump, Self::Slide, Self::Punch];

    pub fn id(self) -> &'static str {
        ACTIONS[self as usize].id
    }

    pub fn button(self) -> Button {
        match self {
            Self::Jump => JUMP,
            Self::Slide => SLIDE,
            Self::Punch => PUNCH,
        }
    }
}
