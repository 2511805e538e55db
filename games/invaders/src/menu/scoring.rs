//! The card of the guide that shows how a chain is made.

use kit::{Clock, Color, Paint, Rect, Ui};

use crate::rules::Kind;
use crate::rules::arcade::SETS_TO_A_FEVER;
use crate::view::palette::{THEME, small};
use crate::view::{self, Art};

const CARD: Rect = Rect::new(20, 318, 920, 174);
const FIRST_ROW_Y: i32 = CARD.y + 26;
const ROW_PITCH: i32 = 41;
const FIRST_ICON_X: i32 = CARD.x + 44;
const ICON_PITCH: i32 = 54;
const WORDS_X: i32 = CARD.x + 300;

pub(super) fn draw(art: &Art, clock: Clock, ui: &mut Ui) {
    let enemy = |kind: Kind| art.frame(kind.id(), clock.frame(1.0, 0.0));
    let [spore, pincer] = [Kind::Weak, Kind::Medium].map(enemy);
    let rows = [
        (vec![spore, spore, spore, spore, art.sprite("earned")], ui.tr("guide-set")),
        (vec![spore, spore, pincer, art.sprite("missed")], ui.tr("guide-break")),
        (
            Vec::from_iter((1..=SETS_TO_A_FEVER).map(|sets| view::prize_icon(art, sets))),
            ui.tr("guide-prizes"),
        ),
        (vec![enemy(Kind::Hornet), art.shot(Kind::Strong), enemy(Kind::Saucer)], ui.tr("guide-extras")),
    ];
    THEME.draw_card(ui.canvas, CARD);
    for ((icons, words), y) in rows.into_iter().zip((FIRST_ROW_Y..).step_by(ROW_PITCH as usize)) {
        for (icon, x) in icons.into_iter().zip((FIRST_ICON_X..).step_by(ICON_PITCH as usize)) {
            ui.canvas.draw_with(icon, x, y, Paint::PLAIN);
        }
        ui.canvas.text(
            &words,
            WORDS_X,
            y,
            small(Color::WHITE).as_typed().fit(CARD.right() - WORDS_X - ICON_PITCH / 4),
        );
    }
}
