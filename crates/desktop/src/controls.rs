//! Turns the window's keyboard and mouse events into the shell's.

use std::collections::BTreeMap;

use kit::{Key, MouseButton};
use render::Viewport;
use shell::Event;
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyLocation, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// How far a touchpad scrolls, in pixels, for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 40.0;

#[derive(Default)]
pub struct Controls {
    /// Scrolling towards the player that does not yet add up to a notch.
    scrolled: f64,
    /// In canvas pixels; `None` until the system first tells of it.
    pointer: Option<(i32, i32)>,
    /// What each key counted as when it went down, since the layout may change before it comes up.
    held: BTreeMap<PhysicalKey, Key>,
}

impl Controls {
    pub fn translate(&mut self, event: &WindowEvent, viewport: Viewport, mut send: impl FnMut(Event)) {
        match *event {
            // Keys that are already down when the window gets the focus were meant for another.
            WindowEvent::KeyboardInput { ref event, is_synthetic: true, .. } if event.state.is_pressed() => {}
            WindowEvent::KeyboardInput { ref event, .. } => {
                self.key_event(event).into_iter().chain(typed(event)).for_each(send)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.point_at(position, viewport).into_iter().for_each(send)
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => text.chars().map(Event::Text).for_each(send),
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

    pub fn point_at(&mut self, position: PhysicalPosition<f64>, viewport: Viewport) -> Option<Event> {
        let (x, y) = viewport.canvas_point(position.x, position.y);
        self.point(x, y)
    }

    fn key_event(&mut self, event: &KeyEvent) -> Option<Event> {
        if event.repeat {
            return None;
        }
        if !event.state.is_pressed() {
            return Some(Event::Key {
                key: self.held.remove(&event.physical_key)?,
                down: false,
                label: None,
            });
        }
        let meaning = event.key_without_modifiers();
        let key = key(event.physical_key, &meaning, event.location)?;
        self.held.insert(event.physical_key, key);
        Some(Event::Key { key, down: true, label: label(&meaning) })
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

/// Both enums name their variants after the W3C codes.
pub fn place(key: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = key else { return None };
    Key::from_code(&format!("{code:?}"))
}

fn key(physical: PhysicalKey, meaning: &keyboard::Key, location: KeyLocation) -> Option<Key> {
    let keyboard::Key::Named(name) = meaning else { return place(physical) };
    Key::meant(place(physical), &format!("{name:?}"), location == KeyLocation::Right)
}

fn label(meaning: &keyboard::Key) -> Option<String> {
    match meaning {
        keyboard::Key::Character(text) => Some(text.to_string()),
        keyboard::Key::Dead(accent) => accent.map(String::from),
        _ => None,
    }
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
    use winit::keyboard::{KeyCode, NamedKey};

    use super::*;

    #[test]
    fn keys_are_known_by_their_place() {
        let codes = [KeyCode::KeyZ, KeyCode::ArrowLeft, KeyCode::IntlRo, KeyCode::F11, KeyCode::Eject];
        assert_eq!(
            codes.map(|code| place(code.into())),
            [Some(Key::KeyZ), Some(Key::ArrowLeft), Some(Key::IntlRo), Some(Key::F11), None]
        );
    }

    #[test]
    fn caps_lock_swapped_with_escape_is_escape() {
        let meant = |code: KeyCode, name: NamedKey| key(code.into(), &name.into(), KeyLocation::Standard);
        assert_eq!(meant(KeyCode::CapsLock, NamedKey::Escape), Some(Key::Escape));
        assert_eq!(meant(KeyCode::Escape, NamedKey::CapsLock), Some(Key::CapsLock));
    }

    #[test]
    fn a_pointer_that_only_rests_over_the_window_says_nothing() {
        let mut controls = Controls::default();
        let told = [480, 480, 481].map(|x| controls.point(x, 270));
        assert_eq!(told, [None, None, Some(Event::Pointer { x: 481, y: 270 })]);
    }

    #[test]
    fn a_letter_that_an_input_method_has_joined_is_typed() {
        let (joined, mut told) = (WindowEvent::Ime(Ime::Commit("ã".into())), Vec::new());
        Controls::default().translate(&joined, Viewport::default(), |event| told.push(event));
        assert_eq!(told, [Event::Text('ã')]);
    }

    #[test]
    fn small_touchpad_scrolls_add_up_to_a_notch() {
        let mut controls = Controls::default();
        let nudge = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, PIXELS_A_NOTCH * 0.6));
        assert!(controls.scroll(nudge).is_none());
        assert!(matches!(controls.scroll(nudge), Some(Event::Wheel(-1))));
    }
}
