//! What can be asked for on the map's screen, and the keys that ask for it.

use kit::{BVec2, Key, PadButton};

use crate::editor::Tool;
use crate::input::{Control, Devices};

/// It plays from the cursor, and comes back.
pub(crate) const TRY_KEY: Key = Key::KeyP;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// It closes one thing at a time, and then leaves.
    Back,
    Leave,
    Rename,
    Undo,
    Redo,
    Settings,
    CloseSettings,
    Prove,
    Share,
    Play,
    PlayHere,
    Tool(Tool),
    Mirror,
    Zoom(i32),
    Group(usize),
    /// By its place in the group that is shown.
    Piece(usize),
    /// The next or the last, through all the groups.
    OtherPiece(i32),
    /// Takes the piece under the cursor.
    Pick,
    Flip(BVec2),
    CopySelection,
    DeleteSelection,
    /// With the way to turn it.
    Turn(Row, i32),
    NextFault,
    /// From the map to the buttons, and back.
    SwitchFocus,
}

/// Of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    /// It leads to the other pages.
    Page,
    /// Of the map, by its axis.
    Side(usize),
    /// By its place among the palette's settings.
    Property(usize),
    /// By its place on one of the game's pages.
    Own(usize),
    /// By its place among the selection's.
    Dial(usize),
}

const SHORTCUTS: [(Command, Key, Option<PadButton>); 22] = [
    (Command::Back, Key::Escape, Some(PadButton::East)),
    (Command::SwitchFocus, Key::Tab, Some(PadButton::North)),
    (Command::PlayHere, TRY_KEY, Some(PadButton::Start)),
    (Command::Undo, Key::KeyU, Some(PadButton::LeftTrigger)),
    (Command::Redo, Key::KeyY, Some(PadButton::RightTrigger)),
    (Command::OtherPiece(-1), Key::KeyQ, Some(PadButton::LeftBumper)),
    (Command::OtherPiece(1), Key::KeyE, Some(PadButton::RightBumper)),
    (Command::Pick, Key::KeyI, Some(PadButton::Select)),
    (Command::NextFault, Key::KeyF, None),
    (Command::Mirror, Key::KeyM, None),
    (Command::Zoom(1), Key::Equal, None),
    (Command::Zoom(1), Key::NumpadAdd, None),
    (Command::Zoom(-1), Key::Minus, None),
    (Command::Zoom(-1), Key::NumpadSubtract, None),
    (Command::Tool(Tool::Brush), Key::Digit1, None),
    (Command::Tool(Tool::Eraser), Key::Digit2, None),
    (Command::Tool(Tool::Fill), Key::Digit3, None),
    (Command::Tool(Tool::Rectangle), Key::Digit4, None),
    (Command::Tool(Tool::Pick), Key::Digit5, None),
    (Command::Tool(Tool::Select), Key::Digit6, None),
    (Command::Tool(Tool::Hand), Key::Digit7, None),
    (Command::DeleteSelection, Key::Delete, None),
];

impl Command {
    /// What this tick's press asks for.
    pub fn pressed(devices: &Devices) -> Option<Self> {
        let control = devices.menu_press?;
        if let (Control::Key(key), true) = (control, devices.menu_modifiers.control) {
            // These go by the letter, wherever the layout has it.
            let letter = devices.symbols.get(&key).copied().filter(char::is_ascii);
            return match letter.or(key.code().strip_prefix("Key").and_then(|rest| rest.chars().next()))? {
                'z' | 'Z' if !devices.menu_modifiers.shift => Some(Self::Undo),
                'z' | 'Z' | 'y' | 'Y' => Some(Self::Redo),
                _ => None,
            };
        }
        let is_it = |key: Key, button: Option<PadButton>| {
            Control::Key(key) == control || button.map(Control::Pad) == Some(control)
        };
        SHORTCUTS.into_iter().find(|(_, key, button)| is_it(*key, *button)).map(|(command, ..)| command)
    }

    /// What asks for it on a keyboard, or on a pad.
    pub fn shortcut(self, is_on_pad: bool) -> Option<Control> {
        let (_, key, button) = SHORTCUTS.into_iter().find(|(command, ..)| *command == self)?;
        if is_on_pad { button.map(Control::Pad) } else { Some(Control::Key(key)) }
    }

    /// Whether holding it asks again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Turn(..) | Self::OtherPiece(_))
    }

    /// Whether the keys go back to the map once its button is pressed.
    pub fn leads_to_map(self) -> bool {
        matches!(
            self,
            Self::Tool(_) | Self::Piece(_) | Self::CopySelection | Self::DeleteSelection | Self::NextFault
        )
    }

    /// The message that tells what its button does.
    pub fn hint(self) -> Option<String> {
        let id = match self {
            Self::Tool(tool) => tool.id(),
            Self::Leave => "back",
            Self::Rename => "rename",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Settings => "settings",
            Self::Prove => "prove",
            Self::Share => "share",
            Self::Play => "play",
            Self::PlayHere => "here",
            Self::Mirror => "mirror",
            Self::Zoom(_) => "zoom",
            _ => return None,
        };
        Some(format!("editor-hint-{id}"))
    }
}
