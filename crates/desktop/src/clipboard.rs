//! The system's clipboard, opened when it is first wanted.

use shell::{ClipboardWish, Event};
use winit::event::WindowEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied lasts only as long as this does.
    system: Option<arboard::Clipboard>,
    modifiers: ModifiersState,
}

impl Clipboard {
    /// Follows the modifiers, and says whether this is the shortcut that pastes.
    pub fn is_paste(&mut self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                let held = self.modifiers;
                return match event.key_without_modifiers() {
                    Key::Named(NamedKey::Insert) => held.shift_key(),
                    Key::Character(letter)
                        if letter == "v" || !letter.is_ascii() && event.physical_key == KeyCode::KeyV =>
                    {
                        held.super_key() || held.control_key() && !held.alt_key()
                    }
                    _ => false,
                };
            }
            _ => {}
        }
        false
    }

    /// Gives what the shell is to be told of it.
    pub fn grant(&mut self, wish: ClipboardWish) -> Option<Event> {
        self.system = self.system.take().or_else(|| arboard::Clipboard::new().ok());
        match (&mut self.system, wish) {
            (None, _) => Some(Event::NoClipboard),
            (Some(system), ClipboardWish::Copy(text)) => {
                system.set_text(text).err().map(|_| Event::NoClipboard)
            }
            (Some(system), ClipboardWish::Paste) => {
                Some(Event::Pasted(system.get_text().unwrap_or_default()))
            }
        }
    }
}
