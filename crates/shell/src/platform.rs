//! What passes between the shell and the machine that it runs on.

use std::path::PathBuf;

use kit::{Button, Key, MouseButton, Notice, PadButton, Source};

pub(crate) const IN_BROWSER: bool = cfg!(target_family = "wasm");

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Never a repeat. `label` is what the key types with no modifier held.
    Key {
        key: Key,
        down: bool,
        label: Option<String>,
    },
    /// What each key types with no modifier held, in the layout now in use.
    Layout(Vec<(Key, char)>),
    Text(char),
    /// What is on the clipboard; empty if that is not text.
    Pasted(String),
    /// The new text of a page's field for [`Transcript::entry`](crate::Transcript::entry).
    Entered(String),
    /// A [`ClipboardWish`] could not be granted.
    NoClipboard,
    /// In the canvas's units.
    Pointer {
        x: i32,
        y: i32,
    },
    Mouse {
        button: MouseButton,
        down: bool,
    },
    /// Notches, positive towards the player.
    Wheel(i32),
    Pad {
        pad: u8,
        button: PadButton,
        down: bool,
    },
    /// The left stick, from -1 to 1; y is down.
    Stick {
        pad: u8,
        x: f32,
        y: f32,
    },
    PadConnected(u8),
    /// What the system calls a pad, for [`kit::PadFamily::of`].
    PadName(u8, String),
    PadDisconnected(u8),
    /// One of [`Shell::touch_buttons`](crate::Shell::touch_buttons). It counts as the first keyboard layout.
    Touch {
        button: Button,
        down: bool,
    },
    /// Whether the player goes by on-screen buttons, which bear the names of a pad's.
    Touching(bool),
    /// How many of the picture's units a fingertip covers, while a page shows the words and controls beside it.
    Fingertip(Option<u16>),
    /// The player or the browser has changed it.
    FullScreen(bool),
    Focus(bool),
    Dropped(Source),
    DroppedFolder(PathBuf),
    /// How something ended that the platform did for the player.
    Said(Notice),
    /// A dropped file that could not be read.
    Unreadable {
        name: String,
        cause: String,
    },
}

/// What the shell wants of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub full_screen: bool,
    /// `None` leaves the choice to the platform.
    pub window_size: Option<(u32, u32)>,
    pub confine_pointer: bool,
    pub hide_pointer: bool,
    /// The screen saver must not start, although the system may see no input.
    pub keep_awake: bool,
    /// Nothing moves: the platform may sleep until an event.
    pub resting: bool,
    pub quit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardWish {
    Copy(String),
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub pad: u8,
    /// From 0 to 1.
    pub strength: f32,
    pub seconds: f32,
}
