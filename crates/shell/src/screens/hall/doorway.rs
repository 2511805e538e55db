//! The signs in the hall that lead to the records room and to the choice of player.

use kit::{Color, IVec2, Paint, Rect, Sheet, Ui, Vec2};

use super::bar::{self, ONLINE};
use crate::screens::online::look::{CYAN, NIGHT, THEME, bold, neon};

pub(super) const RECORDS: Rect = Rect::new(8, ONLINE.y, 216, ONLINE.h);
/// On the wall, clear of the cabinets' gauges and trophies.
const PLAYER: Rect = Rect::new(8, 112, 150, 32);
const TUBE: Color = Color::hex(0xffb02e);

#[derive(Default)]
pub(crate) struct Doorway {
    /// `None` for someone who has the computer alone.
    pub player: Option<String>,
    pub streak: usize,
    pub has_new_challenges: bool,
}

impl Doorway {
    pub(super) fn is_player_clicked(&self, ui: &Ui) -> bool {
        self.player.is_some() && ui.nav.clicked(PLAYER)
    }

    pub(super) fn draw(&self, [fittings, art]: [&Sheet; 2], pointer: Option<IVec2>, ui: &mut Ui) {
        bar::draw_sign(RECORDS, (IVec2::NEG_Y, &ui.tr("hall-records")), TUBE, pointer, ui);
        if self.has_new_challenges || self.streak > 0 {
            // It flickers until one of the day's challenges is played.
            let size = 0.62 + if self.has_new_challenges { 0.12 * ui.pulse(1.2) } else { 0.0 };
            let at = IVec2::new(RECORDS.right() + 16, RECORDS.centre().y);
            ui.canvas.draw_turned(art.sprite("flame"), at.as_vec2(), Vec2::splat(size), 0.0, Paint::PLAIN);
            if self.streak > 0 {
                ui.canvas.text(
                    &self.streak.to_string(),
                    at.x + 16,
                    at.y + 3,
                    bold(18, THEME.accent).outline(NIGHT),
                );
            }
        }
        if let Some(name) = &self.player {
            let is_pointed = pointer.is_some_and(|at| PLAYER.contains(at));
            ui.canvas.rounded(PLAYER, PLAYER.h / 2, NIGHT.mix(CYAN, if is_pointed { 0.25 } else { 0.06 }));
            ui.canvas.rounded_frame(PLAYER, PLAYER.h / 2, 2, CYAN);
            ui.canvas.draw(fittings.sprite("person"), PLAYER.x + 22, PLAYER.centre().y);
            ui.canvas.text(name, PLAYER.x + 36, PLAYER.centre().y, neon(15, THEME.ink).fit(PLAYER.w - 48));
        }
    }
}
