//! Where two players each take a ship, with the device that they will steer it by.

use kit::{Clock, Color, Device, Next, Paint, Rect, Ui, Vec2};

use super::mode::setup_of;
use super::screen::{Mode, Screen, Step};
use crate::rules::{Loop, Players};
use crate::view::palette::{GOLD, SEAT_RAMPS, SLATE, THEME, bold};
use crate::view::{self, Art, MIDDLE_X, Sky};

const HEADING_Y: i32 = 80;
const CARDS: [Rect; 2] = [Rect::new(130, 170, 320, 220), Rect::new(510, 170, 320, 220)];
const READY_Y: i32 = 444;

pub(super) fn show(
    mode: Mode,
    lap: Loop,
    devices: &mut [Option<Device>; 2],
    art: &Art,
    ui: &mut Ui,
) -> Option<Step> {
    view::draw_scenery(art, Sky::Rings, Clock::new(ui.tick, 1.0), ui.canvas);
    ui.canvas.draw(&art.heading(&ui.tr("mode-two"), GOLD), MIDDLE_X, HEADING_Y);
    (0..CARDS.len()).for_each(|seat| draw_card(seat, devices, art, ui));
    let is_full = devices.iter().all(Option::is_some);
    if is_full {
        ui.canvas.text(&ui.tr("pair-ready"), MIDDLE_X, READY_Y, bold(GOLD).centred());
    }
    if ui.back_button(&THEME) {
        return Some(Step::Turn(Screen::Mode(mode)));
    }
    let device = Some(ui.nav.devices.iter().find(|press| press.confirm)?.device);
    if devices.contains(&device) {
        ui.cues.sound(if is_full { "ui-confirm" } else { "ui-deny" });
        return is_full
            .then(|| Step::Ask(Next::StartSeated(setup_of(mode, lap, Players::Two), devices.to_vec())));
    }
    *devices.iter_mut().find(|seat| seat.is_none())? = device;
    ui.cues.sound("ship-return");
    None
}

fn draw_card(seat: usize, devices: &[Option<Device>; 2], art: &Art, ui: &mut Ui) {
    const SHIP_DY: f32 = 88.0;
    const WORDS_DY: i32 = 150;
    const PADDING: i32 = 20;
    let card = CARDS[seat];
    THEME.draw_titled_panel(ui.canvas, card, &ui.tr_with("pair-player", &[("number", (seat + 1).into())]));
    let paint = Paint::PLAIN.crisp().tint(SLATE, if devices[seat].is_some() { 0.0 } else { 1.0 });
    let at = Vec2::new(card.centre().x as f32, card.y as f32 + SHIP_DY + 3.0 * ui.pulse(2.0));
    ui.canvas.draw_turned(art.in_colours_of(seat, "ship"), at, Vec2::splat(2.0), 0.0, paint);
    let (words, color) = match devices[seat] {
        Some(Device::Arrows) => (ui.tr("pair-arrows"), SEAT_RAMPS[seat].light),
        Some(Device::Wasd) => (ui.tr("pair-wasd"), SEAT_RAMPS[seat].light),
        Some(Device::Pad(pad)) => {
            (ui.tr_with("pair-pad", &[("number", (u32::from(pad) + 1).into())]), SEAT_RAMPS[seat].light)
        }
        None if devices.contains(&Some(Device::Arrows)) || (seat == 1 && devices[0].is_none()) => {
            (ui.tr_join("pair-join", "J"), Color::WHITE)
        }
        None => (ui.tr_join("pair-join", &kit::Key::Enter.label(ui.view.text)), Color::WHITE),
    };
    let area = Rect::new(card.x + PADDING, card.y + WORDS_DY, card.w - 2 * PADDING, card.h - WORDS_DY);
    ui.canvas.paragraph(&words, area, THEME.text().color(color).centred());
}
