//! The top of the right panel: the song in focus, or why it cannot be played.

use kit::{Paint, Rect, Sprite, Vec2};

use super::entry::Entry;
use super::preview::COVER;
use crate::menu::page::Page;
use crate::menu::widgets::minutes;
use crate::stages::song::drawable;
use crate::view::palette::{GOLD, LILAC, MINT, PAPER, PINK, PLUM, THEME, plain};

pub(super) const PANEL: Rect = Rect::new(590, 96, 336, 380);
const CARD: Rect = Rect::new(PANEL.x + 20, PANEL.y + 20, PANEL.w - 40, COVER.h);
const RADIANS_A_SECOND: f32 = 1.6;

pub(super) fn draw(song: Option<&Entry>, cover: Option<&Sprite>, page: &mut Page) {
    let ui = &mut *page.ui;
    THEME.draw_panel(ui.canvas, PANEL);
    if let Some((song, fault)) = song.and_then(|song| Some((song, song.fault.as_ref()?))) {
        ui.canvas.text(&drawable(song.file_name(), ""), CARD.x, CARD.y + 8, plain(17, PINK).fit(CARD.w));
        let reason = fault.tell(ui.view.text);
        ui.canvas.clipped(CARD.inset(-4), |canvas| {
            canvas.paragraph(&reason, CARD.shifted(0, 24), plain(13, PAPER))
        });
        return;
    }
    let sleeve = Rect { w: COVER.w, ..CARD };
    let middle = sleeve.centre();
    match cover {
        Some(cover) => {
            ui.canvas.rounded(sleeve.inset(-3), 5, PLUM);
            ui.canvas.draw(cover, middle.x, middle.y);
        }
        None => {
            let turn = page.seconds * RADIANS_A_SECOND;
            ui.canvas.draw(page.art.props().sprite("record"), middle.x, middle.y);
            ui.canvas.draw_turned(
                page.art.props().sprite("record-label"),
                middle.as_vec2(),
                Vec2::ONE,
                turn,
                Paint::PLAIN,
            );
        }
    }
    let words = Rect { x: sleeve.right() + 14, w: CARD.w - sleeve.w - 14, ..CARD };
    let Some(song) = song else {
        ui.canvas.paragraph(&ui.tr("songs-any"), words.shifted(0, 24), plain(20, GOLD));
        return;
    };
    let bpm =
        song.bpm(&page.progress.songs).map(|bpm| ui.tr_with("song-bpm", &[("bpm", u32::from(bpm).into())]));
    let figures: Vec<_> =
        song.seconds().map(|seconds| minutes(seconds.into())).into_iter().chain(bpm).collect();
    let best = song.id().and_then(|id| page.progress.songs.marks(id).best);
    let lines = [
        (song.shown_title(ui), plain(18, GOLD)),
        (song.shown_artist(), plain(15, PAPER)),
        (figures.join("  ·  "), plain(14, LILAC)),
        (
            best.map(|best| ui.tr_with("song-best", &[("best", best.into())])).unwrap_or_default(),
            plain(14, MINT),
        ),
    ];
    for (line, (text, style)) in (0..).zip(lines.iter().filter(|(text, _)| !text.is_empty())) {
        ui.canvas.text(text, words.x, words.y + 14 + 25 * line, style.fit(words.w));
    }
}
