//! The left panel: the search over a page of songs.

use kit::{Paint, Rect, RowState, Ui, ivec2};

use super::entry::Entry;
use super::shelf::{ROWS_A_PAGE, Shelf};
use crate::collection::{Collection, Order};
use crate::menu::page::Page;
use crate::menu::widgets::minutes;
use crate::view::palette::{GOLD, INK, LILAC, PAPER, PINK, PLUM, THEME, plain};

const PANEL: Rect = Rect::new(34, 96, 520, 380);
pub(super) const SEARCH: Rect = Rect::new(54, 112, 480, 30);
const ROW_PITCH: i32 = 39;
const FIRST_ROW: Rect = Rect::new(54, 150, 452, ROW_PITCH - 3);
/// Between its two arrows.
const TRACK: Rect = Rect::new(510, 184, 28, 242);
const ARROW_HEIGHT: i32 = 34;
const HEART_WIDTH: i32 = 38;
const FIGURE_WIDTH: i32 = 84;

pub(super) enum Act {
    Open,
    Heart,
}

fn place(slot: usize) -> Rect {
    FIRST_ROW.shifted(0, slot as i32 * ROW_PITCH)
}

fn heart_of(row: Rect) -> Rect {
    Rect { x: row.right() - HEART_WIDTH, w: HEART_WIDTH, ..row }
}

fn arrow(way: i32) -> Rect {
    Rect { y: if way < 0 { TRACK.y - ARROW_HEIGHT } else { TRACK.bottom() }, h: ARROW_HEIGHT, ..TRACK }
}

pub(super) fn is_pointed_at(ui: &Ui) -> bool {
    PANEL.contains(ui.nav.pointer)
}

/// Up, down and confirm count only while the list `has_keys`.
pub(super) fn work(shelf: &mut Shelf, has_keys: bool, ui: &mut Ui) -> Option<Act> {
    let (nav, before, count) = (ui.nav, shelf.focus, shelf.songs.len());
    let last = count.checked_sub(1)?;
    let pages = nav.page + [-1, 1].into_iter().find(|way| nav.clicked(arrow(*way))).unwrap_or(0);
    shelf.scroll(pages as isize * ROWS_A_PAGE as isize + nav.wheel as isize);
    let pointed = (0..ROWS_A_PAGE.min(count)).find(|slot| place(*slot).contains(nav.pointer));
    for slot in 0..ROWS_A_PAGE.min(count) {
        nav.targets.add(kit::Target { is_focused: shelf.first_shown + slot == before, ..place(slot).into() });
    }
    match pointed {
        _ if has_keys && nav.step.y != 0 => {
            shelf.go_to((shelf.focus + count).saturating_add_signed(nav.step.y as isize) % count)
        }
        _ if nav.end != 0 => shelf.go_to(if nav.end < 0 { 0 } else { last }),
        _ if nav.click && nav.clicked(TRACK) => {
            shelf.go_to(last * (nav.pointer.y - TRACK.y) as usize / (TRACK.h - 1) as usize)
        }
        Some(slot) if nav.pointer_moved || nav.click => shelf.go_to(shelf.first_shown + slot),
        _ => {}
    }
    if shelf.focus != before {
        ui.cues.sound("ui-move");
    }
    match pointed.filter(|_| nav.click) {
        Some(slot) if nav.clicked(heart_of(place(slot))) => Some(Act::Heart),
        Some(_) => Some(Act::Open),
        None => (has_keys && nav.confirm).then_some(Act::Open),
    }
}

/// `unread` is the number of files that have yet to be looked into.
pub(super) fn draw(shelf: &Shelf, has_keys: bool, unread: usize, page: &mut Page) {
    THEME.draw_panel(page.ui.canvas, PANEL);
    draw_search(shelf, unread, page);
    for (slot, song) in shelf.songs.iter().skip(shelf.first_shown).take(ROWS_A_PAGE).enumerate() {
        let is_focused = shelf.first_shown + slot == shelf.focus;
        draw_row(song, place(slot), is_focused && has_keys, page);
        if is_focused && !has_keys {
            page.ui.canvas.rounded_frame(place(slot), 10, 2, GOLD);
        }
    }
    let ui = &mut *page.ui;
    if shelf.songs.is_empty() {
        let is_narrowed = shelf.only_favourites || !shelf.search.is_empty();
        let words = if is_narrowed { ui.tr("songs-none-found") } else { ui.tr("songs-none") };
        ui.canvas.text(&words, PANEL.centre().x, PANEL.y + 110, plain(24, GOLD).centred().fit(SEARCH.w));
        if !is_narrowed {
            let help = Rect::new(SEARCH.x + 20, PANEL.y + 146, SEARCH.w - 40, 140);
            ui.canvas.paragraph(&ui.tr("songs-help"), help, plain(17, PAPER).centred());
            let folder = plain(14, LILAC).centred().fit(SEARCH.w);
            ui.canvas.text(&ui.host.folder(), PANEL.centre().x, PANEL.y + 250, folder);
        }
    } else if shelf.songs.len() > ROWS_A_PAGE {
        draw_track(shelf, ui);
    }
}

fn draw_search(shelf: &Shelf, unread: usize, page: &mut Page) {
    const COUNT_WIDTH: i32 = 170;
    let (ui, y) = (&mut *page.ui, SEARCH.centre().y);
    ui.canvas.rounded(SEARCH, 15, PLUM.alpha(0.25));
    ui.canvas.draw(page.art.props().sprite("lens"), SEARCH.x + 20, y);
    let (words, color) = match shelf.search.as_str() {
        "" => (ui.tr("songs-search-hint"), LILAC),
        search => (format!("{search}_"), GOLD),
    };
    ui.canvas.text(&words, SEARCH.x + 40, y, plain(16, color).fit(SEARCH.w - COUNT_WIDTH - 60));
    let count = match unread {
        0 => ui.tr_with("songs-count", &[("count", shelf.songs.len().into())]),
        _ => ui.tr_with("songs-reading", &[("count", unread.into())]),
    };
    ui.canvas.text(&count, SEARCH.right() - 14, y, plain(13, LILAC).right().fit(COUNT_WIDTH));
}

fn draw_row(song: &Entry, row: Rect, is_chosen: bool, page: &mut Page) {
    const PADDING: i32 = 20;
    let (ui, songs) = (&mut *page.ui, &page.progress.songs);
    let ink = THEME.draw_row(ui.canvas, row, RowState::new(is_chosen, song.fault.is_none())).ink();
    let faint = if is_chosen && song.fault.is_none() { INK.mix(PLUM, 0.6) } else { LILAC };
    if is_chosen {
        let sway = ui.pulse(0.9);
        THEME.draw_cursor(ui.canvas, row, sway);
    }
    let (x, y, room) = (row.x + PADDING, row.centre().y, row.w - PADDING - HEART_WIDTH - FIGURE_WIDTH);
    let (title, artist) = (song.shown_title(ui), song.shown_artist());
    if artist.is_empty() {
        ui.canvas.text(&title, x, y, plain(17, ink).fit(room));
    } else {
        ui.canvas.text(&title, x, y - 7, plain(16, ink).fit(room));
        ui.canvas.text(&artist, x, y + 9, plain(11, faint).fit(room));
    }
    if song.fault.is_some() {
        let style = plain(13, PINK).right().fit(FIGURE_WIDTH + HEART_WIDTH - PADDING);
        return ui.canvas.text(&ui.tr("files-faulty"), row.right() - 12, y, style);
    }
    let figure = figure(song, songs, ui).unwrap_or_default();
    ui.canvas.text(&figure, heart_of(row).x, y, plain(14, faint).right().fit(FIGURE_WIDTH - 8));
    let is_favourite = song.id().is_some_and(|id| songs.marks(id).is_favourite());
    if is_favourite || is_chosen {
        let heart = page.art.props().sprite(if is_favourite { "heart" } else { "heart-empty" });
        ui.canvas.draw_with(heart, heart_of(row).centre().x, y, Paint::PLAIN);
    }
}

/// The one that the list is sorted by, or else the length.
fn figure(song: &Entry, songs: &Collection, ui: &Ui) -> Option<String> {
    match songs.order {
        Order::Tempo => song.bpm(songs).map(|bpm| ui.tr_with("song-bpm", &[("bpm", u32::from(bpm).into())])),
        Order::Best => songs.marks(song.id()?).best.map(|best| format!("{best}%")),
        Order::Title | Order::Artist | Order::Length => song.seconds().map(|seconds| minutes(seconds.into())),
    }
}

fn draw_track(shelf: &Shelf, ui: &mut Ui) {
    const SHORTEST_THUMB: i32 = 18;
    let (x, count) = (TRACK.centre().x, shelf.songs.len());
    let height = (TRACK.h * ROWS_A_PAGE as i32 / count as i32).max(SHORTEST_THUMB);
    let down = (TRACK.h - height) as usize * shelf.first_shown / (count - ROWS_A_PAGE);
    ui.canvas.rounded(Rect::new(x - 3, TRACK.y, 6, TRACK.h), 3, PLUM.alpha(0.4));
    ui.canvas.rounded(Rect::new(x - 4, TRACK.y + down as i32, 8, height), 4, GOLD);
    for way in [-1, 1] {
        THEME.draw_arrow(ui.canvas, arrow(way).centre(), ivec2(0, way), PAPER);
    }
}
