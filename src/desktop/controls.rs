//! Turns the window's keyboard and mouse events into the shell's.

use kit::{Key, MouseButton};
use shell::Event;
use winit::event::{KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::viewport::Viewport;

/// How far a touchpad scrolls, in pixels, for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 40.0;

#[derive(Default)]
pub struct Controls {
    /// Scrolling towards the player that does not yet add up to a notch.
    scrolled: f64,
    /// In canvas pixels; `None` until the system first tells of it.
    pointer: Option<(i32, i32)>,
}

impl Controls {
    pub fn translate(&mut self, event: &WindowEvent, viewport: Viewport, mut send: impl FnMut(Event)) {
        match *event {
            // Keys that are already down when the window gets the focus were meant for another.
            WindowEvent::KeyboardInput { ref event, is_synthetic: true, .. } if event.state.is_pressed() => {}
            WindowEvent::KeyboardInput { ref event, .. } => {
                key_event(event).into_iter().chain(typed(event)).for_each(send)
            }
            WindowEvent::CursorMoved { position, .. } => {
                let (x, y) = viewport.canvas_pixel(position.x, position.y);
                self.point(x, y).into_iter().for_each(send);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                if let Some(button) = mouse_button(button) {
                    self.pointer.into_iter().for_each(|(x, y)| send(Event::Pointer { x, y }));
                    send(Event::Mouse { button, down: state.is_pressed() });
                }
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta).into_iter().for_each(send),
            _ => {}
        }
    }

    /// A window that opens or gets the focus under a resting pointer is told where that is. This is
    /// no movement, and must not take a menu's focus from the keyboard.
    fn point(&mut self, x: i32, y: i32) -> Option<Event> {
        let before = self.pointer.replace((x, y))?;
        (before != (x, y)).then_some(Event::Pointer { x, y })
    }

    fn scroll(&mut self, delta: MouseScrollDelta) -> Option<Event> {
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_A_NOTCH,
        };
        let notches = self.scrolled as i32;
        self.scrolled = self.scrolled.fract();
        (notches != 0).then_some(Event::Wheel(notches))
    }
}

fn key_event(event: &KeyEvent) -> Option<Event> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let key = key(code).filter(|_| !event.repeat)?;
    Some(Event::Key {
        key,
        down: event.state.is_pressed(),
        label: label(key, &event.key_without_modifiers()),
    })
}

/// Both enums name their variants after the W3C codes.
fn key(code: KeyCode) -> Option<Key> {
    Key::from_code(&format!("{code:?}"))
}

/// What the player's layout prints on the key, where that can differ between layouts.
fn label(key: Key, meaning: &keyboard::Key) -> Option<String> {
    let symbol = match meaning {
        _ if key.code().starts_with("Numpad") => return None,
        keyboard::Key::Character(text) => text.chars().next()?,
        keyboard::Key::Dead(accent) => (*accent)?,
        _ => return None,
    };
    // The capital of ß is two letters, which no key shows.
    let capital = symbol.to_uppercase();
    let label = if capital.len() == 1 { capital.to_string() } else { symbol.to_string() };
    (!symbol.is_control() && !symbol.is_whitespace()).then_some(label)
}

fn typed(event: &KeyEvent) -> impl Iterator<Item = Event> {
    let text = event.text_with_all_modifiers().filter(|_| event.state.is_pressed()).unwrap_or_default();
    text.chars().filter(|letter| !letter.is_control()).map(Event::Text)
}

fn mouse_button(button: winit::event::MouseButton) -> Option<MouseButton> {
    match button {
        winit::event::MouseButton::Left => Some(MouseButton::Left),
        winit::event::MouseButton::Right => Some(MouseButton::Right),
        winit::event::MouseButton::Middle => Some(MouseButton::Middle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use winit::dpi::PhysicalPosition;

    use super::*;

    #[test]
    fn keys_are_known_by_their_place() {
        let codes = [KeyCode::KeyZ, KeyCode::ArrowLeft, KeyCode::IntlRo, KeyCode::F11, KeyCode::Eject];
        assert_eq!(
            codes.map(key),
            [Some(Key::KeyZ), Some(Key::ArrowLeft), Some(Key::IntlRo), Some(Key::F11), None]
        );
    }

    #[test]
    fn a_label_is_what_the_layout_prints_on_the_key() {
        let printed = |key, text: &str| label(key, &keyboard::Key::Character(text.into()));
        assert_eq!(printed(Key::Semicolon, "ç").as_deref(), Some("Ç"));
        assert_eq!(printed(Key::Minus, "ß").as_deref(), Some("ß"));
        assert_eq!(printed(Key::Numpad4, "4"), None);
    }

    #[test]
    fn a_pointer_that_only_rests_over_the_window_says_nothing() {
        let mut controls = Controls::default();
        let told = [480, 480, 481].map(|x| controls.point(x, 270));
        assert_eq!(told, [None, None, Some(Event::Pointer { x: 481, y: 270 })]);
    }

    #[test]
    fn small_touchpad_scrolls_add_up_to_a_notch() {
        let mut controls = Controls::default();
        let nudge = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, PIXELS_A_NOTCH * 0.6));
        assert!(controls.scroll(nudge).is_none());
        assert!(matches!(controls.scroll(nudge), Some(Event::Wheel(-1))));
    }
}
