//! Where two players each take the device that they will play by.

use kit::pixel_art::{GOLD, GREEN, bold, small};
use kit::{Color, Device, Key, Rect, Ui, WIDTH};

use crate::view::palette::{THEME, heading};

const HEADING_Y: i32 = 80;
const CARDS: [Rect; 2] = [Rect::new(130, 190, 320, 140), Rect::new(510, 190, 320, 140)];
const READY_Y: i32 = 400;

pub(super) type Seats = [Option<Device>; 2];

/// Gives whether both have a seat, and one of them has pressed again.
pub(super) fn show(seats: &mut Seats, ui: &mut Ui) -> bool {
    ui.canvas.text(&ui.tr("start-players"), WIDTH / 2, HEADING_Y, heading(GOLD));
    (0..CARDS.len()).for_each(|seat| draw_card(seat, seats, ui));
    let is_full = seats.iter().all(Option::is_some);
    if is_full {
        ui.canvas.text(&ui.tr("pair-ready"), WIDTH / 2, READY_Y, bold(GOLD).centred());
    }
    let Some(device) = ui.nav.devices.iter().find(|press| press.confirm).map(|press| press.device) else {
        return false;
    };
    if seats.contains(&Some(device)) {
        ui.cues.sound(if is_full { "ui-confirm" } else { "ui-deny" });
        return is_full;
    }
    if let Some(seat) = seats.iter_mut().find(|seat| seat.is_none()) {
        *seat = Some(device);
        ui.cues.sound("pickup");
    }
    false
}

fn draw_card(seat: usize, seats: &Seats, ui: &mut Ui) {
    const WORDS_DY: i32 = 64;
    const PADDING: i32 = 20;
    let card = CARDS[seat];
    THEME.draw_titled_panel(ui.canvas, card, &ui.tr_with("notice-player", &[("player", (seat + 1).into())]));
    let words = match seats[seat] {
        Some(Device::Arrows) => ui.tr("pair-arrows"),
        Some(Device::Wasd) => ui.tr("pair-wasd"),
        Some(Device::Pad(pad)) => ui.tr_with("pair-pad", &[("number", (u32::from(pad) + 1).into())]),
        None => {
            let is_enter_taken = seats.contains(&Some(Device::Arrows)) || seat == 1 && seats[0].is_none();
            let key = if is_enter_taken { Key::KeyJ } else { Key::Enter };
            ui.tr_join("pair-join", &key.label(ui.view.text))
        }
    };
    let color = if seats[seat].is_some() { GREEN.light } else { Color::WHITE };
    let area = Rect::new(card.x + PADDING, card.y + WORDS_DY, card.w - 2 * PADDING, card.h - WORDS_DY);
    ui.canvas.paragraph(&words, area, small(color).as_typed().centred());
}
