//! The player's songs folder.

use kit::{FileChoice, FileList, FileListStyle, Paint, Rect, Ui, sway, vec2};

use super::page::Page;
use super::song::Desk;
use crate::stages::song::Song;
use crate::view::palette::{GOLD, THEME, plain};

const STYLE: FileListStyle<()> = FileListStyle {
    theme: THEME,
    help: "songs-help",
    when_empty: "songs-none",
    open_folder: "songs-open-folder",
    read: |source| Song::read(source).map(drop),
    has_previews: false,
};

pub(super) type Songs = FileList<()>;

pub(super) fn show(songs: &mut Songs, page: &mut Page) -> Option<FileChoice> {
    const MOTTO_LIFT: i32 = 150;
    const WILL_DX: f32 = 110.0;
    const NOTE_FLIGHT_PIXELS: f32 = 250.0;
    page.draw_backdrop(&page.ui.tr("menu-songs"));
    let Page { ui, art, progress, seconds } = page;
    let decorate = |ui: &mut Ui, area: Rect, _: Option<&()>| {
        let motto = plain(20, GOLD).centred().fit(area.w);
        ui.canvas.text(&ui.tr("songs-any"), area.centre().x, area.bottom() - MOTTO_LIFT, motto);
        let feet = vec2(area.centre().x as f32 - WILL_DX, area.bottom() as f32 - 10.0);
        for note in 0..5 {
            let left = 1.0 - (*seconds * 0.4 + note as f32 / 5.0).fract();
            let at =
                feet + vec2(10.0 + NOTE_FLIGHT_PIXELS * left, -30.0 - 24.0 * left * sway(note as f32 * 0.4));
            let fading = Paint::PLAIN.opacity(5.0 * (1.0 - left));
            ui.canvas.draw_at(art.props().frame("note", 2, note as f32), at, fading);
        }
        ui.canvas.draw_at(
            art.will(progress.gender).frame("will-run", 8, *seconds * 16.0),
            feet,
            Paint::PLAIN,
        );
    };
    songs.show(ui, &STYLE, decorate)
}

/// The screen of the song in focus, if it gives a level.
pub(super) fn open(songs: &mut Songs, ui: &mut Ui) -> Option<Box<Desk>> {
    songs.open(ui, |file| Desk::new(Song::read(file)?)).map(Box::new)
}
