//! The labels that tell a player what to press.

use kit::{Device, Font, Key, MouseButton, PadButton, PadFamily, Prompts, Text, Wording};

use super::bindings::{Bindings, Column};
use super::control::Control;
use super::devices::Devices;

/// A key is called what the player's layout prints on it, where that is known and can be drawn.
pub(crate) fn label(control: Control, devices: &Devices, text: &Text) -> String {
    label_on(None, control, devices, text)
}

/// A pad's button is called what `device` prints on it.
fn label_on(device: Option<Device>, control: Control, devices: &Devices, text: &Text) -> String {
    match control {
        Control::Key(key) => printed_on(key, devices).unwrap_or_else(|| key.label(text)),
        Control::Mouse(MouseButton::Left) => text.tr("mouse-left"),
        Control::Mouse(MouseButton::Right) => text.tr("mouse-right"),
        Control::Mouse(MouseButton::Middle) => text.tr("mouse-middle"),
        Control::Pad(button) => devices.family_of(device).label(button).to_owned(),
    }
}

/// Each name that `button` has on the pads that are connected.
fn label_on_any_pad(button: PadButton, devices: &Devices) -> String {
    let is_here = |family: &PadFamily| {
        devices.pads.iter().any(|pad| devices.family_of(Some(Device::Pad(*pad))) == *family)
    };
    let labels: Vec<_> =
        PadFamily::ALL.into_iter().filter(is_here).map(|family| family.label(button)).collect();
    if labels.is_empty() { button.label().to_owned() } else { labels.join(" / ") }
}

fn printed_on(key: Key, devices: &Devices) -> Option<String> {
    let symbol = *devices.symbols.get(&key).filter(|_| key.types())?;
    // The capital of ß is two letters, which no key shows.
    let capital = symbol.to_uppercase();
    let label = if capital.len() == 1 { capital.to_string() } else { symbol.to_string() };
    let is_visible = !symbol.is_control() && !symbol.is_whitespace();
    Some(label).filter(|label| is_visible && Font::SmallCapitals(1).can_draw(label))
}

/// With no `seats`, the first seat's prompts follow the device that was used last.
pub(crate) fn prompts(
    devices: &Devices,
    bindings: Option<&Bindings>,
    seats: &[Option<Device>],
    text: &Text,
) -> Prompts {
    let last = devices.last_used.map(|switch| switch.control);
    let mut prompts = Prompts::for_menus(text);
    if devices.is_touching {
        prompts = Prompts { least_cap_height: devices.least_cap_height(), ..Prompts::for_touch(text) };
    } else if matches!(last, Some(Control::Pad(_))) {
        let [confirm, back, extra, pause] =
            [PadButton::South, PadButton::East, PadButton::North, PadButton::Start]
                .map(|button| label(Control::Pad(button), devices, text));
        prompts = Prompts { confirm, back, extra, pause, on_pad: true, ..prompts };
    }
    prompts.pad_join = label_on_any_pad(PadButton::South, devices);
    prompts.pad_rewind = match devices.pad_of(None) {
        Some(pad) => devices.family_of(Some(Device::Pad(pad))).label(PadButton::Select).to_owned(),
        None => label_on_any_pad(PadButton::Select, devices),
    };
    let Some(bindings) = bindings else { return prompts };
    let actions = || bindings.info.actions.iter().enumerate();
    let labels = |(column, device): (Column, Option<Device>)| {
        if devices.is_touching && matches!(device, None | Some(Device::Arrows)) {
            return actions().map(|(_, action)| (action.button, action.touch_symbol().to_owned())).collect();
        }
        let first = |index: usize| {
            bindings.of(index, column).first().map(|control| label_on(device, *control, devices, text))
        };
        actions().map(|(index, action)| (action.button, first(index).unwrap_or_default())).collect()
    };
    let was_used = |column: &Column| {
        last.is_some_and(|last| actions().any(|(index, _)| bindings.of(index, *column).contains(&last)))
    };
    let in_use = if prompts.on_pad {
        Column::Pad
    } else {
        Column::ALL.into_iter().find(was_used).unwrap_or(Column::Arrows)
    };
    let column_of = |seat: &Option<Device>| match seat {
        Some(Device::Wasd) => Column::Wasd,
        Some(Device::Pad(_)) => Column::Pad,
        Some(Device::Arrows) | None => Column::Arrows,
    };
    let columns = if seats.is_empty() {
        vec![(in_use, None), (Column::Wasd, None)]
    } else {
        seats.iter().map(|seat| (column_of(seat), *seat)).collect()
    };
    let wording = |seat: &Option<Device>| match seat {
        Some(Device::Wasd | Device::Pad(_)) => Wording::Pad,
        Some(Device::Arrows) | None if devices.is_touching => Wording::Touch,
        Some(Device::Arrows) | None => Wording::KeysAndMouse,
    };
    let wordings = seats.iter().map(wording).collect();
    Prompts { seats: columns.into_iter().map(labels).collect(), wordings, ..prompts }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Event;

    #[test]
    fn labels_follow_the_layout_before_any_key_is_pressed() {
        let (mut devices, text) =
            (Devices::default(), Text::new(kit::Language::English, &crate::assets::ASSETS));
        let mut labels = |layout: &[(Key, char)]| {
            devices.event(Event::Layout(layout.to_vec()), 0.0, 0.0);
            [Key::KeyA, Key::Minus, Key::Numpad4].map(|key| label(Control::Key(key), &devices, &text))
        };
        assert_eq!(labels(&[(Key::KeyA, 'q'), (Key::Minus, 'ß'), (Key::Numpad4, '4')]), ["Q", "ß", "Num 4"]);
        assert_eq!(labels(&[(Key::KeyA, 'ф')]), ["Ф", "-", "Num 4"]);
        assert_eq!(labels(&[(Key::KeyA, 'ฟ')]), ["A", "-", "Num 4"], "no font has Thai");
    }
}
