//! The lobby's left side: how friends get in.

use std::net::SocketAddr;

use kit::{Bitmap, Color, Rect, Sprite, Ui, ivec2, ticks};
use net::{Invitation, Link};
use qrcode::{EcLevel, QrCode};

use super::buttons::{Button, Face};
use super::look::{CYAN, Look, NIGHT, PINK, THEME, bold, draw_middle, draw_plate, neon};

const PANEL: Rect = Rect::new(16, 112, 240, 344);
const INNER: Rect = PANEL.inset(12);
const QR: Rect = Rect::around(PANEL.x + PANEL.w / 2, PANEL.y + 164, 188, 188);
/// The light border that a camera needs, in the code's squares.
const QUIET_SQUARES: i32 = 3;
const BUTTON_HEIGHT: i32 = 45;
const MOST_ADDRESSES: usize = 4;
const COPIED_TICKS: u32 = ticks(2.0);

#[derive(Default)]
pub(super) struct InvitationPanel {
    qr: Option<Sprite>,
    /// Which button has copied its text, and the ticks for which that is still shown.
    copied: (usize, u32),
}

impl InvitationPanel {
    /// Gives the buttons that copy, numbered through `action`.
    pub fn show<A>(
        &mut self,
        invitation: Option<&Invitation>,
        action: fn(usize) -> A,
        look: &Look,
        ui: &mut Ui,
    ) -> Vec<Button<A>> {
        self.copied.1 = self.copied.1.saturating_sub(1);
        let buttons = match invitation {
            Some(Invitation::Room(link)) => self.show_room(link, ui),
            Some(Invitation::Addresses(addresses)) => self.show_addresses(addresses, look, ui),
            None => {
                ui.canvas.shifted(ivec2(-14, 8), |canvas| canvas.draw(&look.corner.cabinet, 0, 0));
                Vec::new()
            }
        };
        buttons
            .into_iter()
            .enumerate()
            .map(|(place, (area, face))| Button::new(action(place), area, face))
            .collect()
    }

    pub fn copy(&mut self, place: usize, invitation: Option<&Invitation>, ui: &mut Ui) {
        match invitation {
            Some(Invitation::Room(link)) => ui.host.copy(link.to_string()),
            Some(Invitation::Addresses(addresses)) => ui.host.copy(addresses[place].to_string()),
            None => return,
        }
        self.copied = (place, COPIED_TICKS);
    }

    fn has_copied(&self, place: usize) -> bool {
        self.copied.0 == place && self.copied.1 > 0
    }

    fn show_room(&mut self, link: &Link, ui: &mut Ui) -> Vec<(Rect, Face)> {
        let middle = PANEL.centre().x;
        draw_plate(ui.canvas, PANEL, PINK, 0.7);
        ui.canvas.text(&ui.tr("online-code"), middle, PANEL.y + 19, neon(14, PINK).centred());
        ui.canvas.text(
            &link.code.grouped(),
            middle,
            PANEL.y + 47,
            bold(30, THEME.accent).centred().fit(INNER.w),
        );
        ui.canvas.rounded(QR, 8, Color::WHITE);
        ui.canvas.draw(self.qr.get_or_insert_with(|| qr_code(&link.to_string())), middle, QR.centre().y);
        let server = link.server.to_string();
        let server = server.strip_prefix("https://").unwrap_or(&server);
        ui.canvas.text(server, middle, QR.bottom() + 15, neon(13, THEME.dim).centred().fit(INNER.w));
        let words = if self.has_copied(0) { ui.tr("online-copied") } else { ui.tr("online-copy-link") };
        vec![(Rect { y: INNER.bottom() - BUTTON_HEIGHT, h: BUTTON_HEIGHT, ..INNER }, Face::Words(words))]
    }

    fn show_addresses(&self, addresses: &[SocketAddr], look: &Look, ui: &mut Ui) -> Vec<(Rect, Face)> {
        const PITCH: i32 = BUTTON_HEIGHT + 5;
        let addresses = &addresses[..addresses.len().min(MOST_ADDRESSES)];
        let top = INNER.bottom() - addresses.len() as i32 * PITCH + 5;
        let spare = (MOST_ADDRESSES - addresses.len()) as i32 * PITCH;
        draw_plate(ui.canvas, PANEL, CYAN, 0.7);
        if spare > 0 {
            ui.canvas.draw(look.icons.sprite("waves"), PANEL.centre().x, PANEL.y + 14 + spare / 3);
        }
        let heading_y = PANEL.y + 24 + spare * 2 / 3;
        let heading = bold(20, CYAN).centred().fit(INNER.w);
        ui.canvas.text(&ui.tr("online-nearby"), PANEL.centre().x, heading_y, heading);
        let about = Rect { y: heading_y + 12, h: top - heading_y - 16, ..INNER };
        draw_middle(ui.canvas, &ui.view.tr("online-addresses-about"), about, neon(14, THEME.ink).centred());
        let button = |(place, address): (usize, &SocketAddr)| {
            let label = if self.has_copied(place) { ui.tr("online-copied") } else { ui.tr("online-copy") };
            let area = Rect { y: top + place as i32 * PITCH, h: BUTTON_HEIGHT, ..INNER };
            (area, Face::Setting(label, address.to_string()))
        };
        addresses.iter().enumerate().map(button).collect()
    }
}

/// With its origin in the middle, and whole units to a square.
fn qr_code(link: &str) -> Sprite {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return Sprite::default() };
    let squares = code.width() as i32;
    let shade = |x: i32, y: i32| code[(x as usize, y as usize)].select(NIGHT, Color::WHITE).pixel();
    let side = squares * (QR.w / (squares + 2 * QUIET_SQUARES));
    Sprite::stretched(Bitmap::from_fn(squares, squares, shade), Rect::around(0, 0, side, side))
}
