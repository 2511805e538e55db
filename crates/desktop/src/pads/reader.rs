//! Turns the movements of one pad's buttons and axes into presses and a stick's position.

use std::collections::BTreeSet;

use gilrs::Axis;
use gilrs::ev::AxisOrBtn;
use kit::PadButton;
use shell::Event;

use super::wiring::{Source, Target, Wire};

/// The shares of its travel at which a button goes down and comes up. A trigger is quick, as a flipper must be.
const TRIGGER_TRAVEL: [f32; 2] = [0.25, 0.15];
const OTHER_TRAVEL: [f32; 2] = [0.6, 0.45];

pub(super) struct Reader {
    pad: u8,
    wires: Vec<Wire>,
    /// By their place in `wires`, since some drivers tell of a direction both as a button and on the hat.
    pressed_wires: BTreeSet<usize>,
    stick: [f32; 2],
}

impl Reader {
    pub fn new(pad: u8, wires: Vec<Wire>) -> Self {
        Self { pad, wires, pressed_wires: BTreeSet::new(), stick: [0.0; 2] }
    }

    /// `value` is as gilrs gives it for what it has `called` so. `hat` is set if that is one of the hat's axes.
    pub fn read(&mut self, called: AxisOrBtn, hat: Option<Source>, value: f32) -> Vec<Event> {
        let position = match called {
            AxisOrBtn::Btn(_) => 2.0 * value - 1.0,
            AxisOrBtn::Axis(Axis::LeftStickY | Axis::RightStickY | Axis::DPadY) => -value,
            AxisOrBtn::Axis(_) => value,
        };
        let (held_before, stick_before) = (self.held(), self.stick);
        self.follow(hat.unwrap_or(Source::Called(called)), position);

        let (pad, held, [x, y]) = (self.pad, self.held(), self.stick);
        let changed = held_before.difference(&held).chain(held.difference(&held_before));
        let buttons = changed.map(|&button| Event::Pad { pad, button, down: held.contains(&button) });
        buttons.chain((self.stick != stick_before).then_some(Event::Stick { pad, x, y })).collect()
    }

    fn follow(&mut self, source: Source, position: f32) {
        for (place, wire) in self.wires.iter().enumerate().filter(|(_, wire)| wire.source == source) {
            let [from, to] = wire.travel;
            let share = ((position - from) / (to - from)).clamp(0.0, 1.0);
            match wire.target {
                Target::StickX => self.stick[0] = 2.0 * share - 1.0,
                Target::StickY => self.stick[1] = 2.0 * share - 1.0,
                Target::Button(button) => {
                    let is_trigger = matches!(button, PadButton::LeftTrigger | PadButton::RightTrigger);
                    let [down, up] = if is_trigger { TRIGGER_TRAVEL } else { OTHER_TRAVEL };
                    if share >= down {
                        self.pressed_wires.insert(place);
                    } else if share <= up {
                        self.pressed_wires.remove(&place);
                    }
                }
            }
        }
    }

    fn held(&self) -> BTreeSet<PadButton> {
        let buttons = self.pressed_wires.iter().filter_map(|place| match self.wires[*place].target {
            Target::Button(button) => Some(button),
            Target::StickX | Target::StickY => None,
        });
        buttons.collect()
    }
}
