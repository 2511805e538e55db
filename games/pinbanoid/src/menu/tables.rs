//! The player's own tables and level sets.

use kit::pixel_art::GOLD;
use kit::{FileChoice, FileList, FileListStyle, Next, Ui, WIDTH};

use super::screen::{Screen, Step};
use super::start::Start;
use crate::rules::Setup;
use crate::view::palette::{THEME, heading};

const STYLE: FileListStyle<Option<String>> = FileListStyle {
    theme: THEME,
    help: "tables-how",
    when_empty: "tables-none",
    open_folder: "tables-folder",
    read: |source| Setup::own(source).map(title_of),
    title: Option::as_deref,
    has_previews: false,
};

pub(super) type Tables = FileList<Option<String>>;

/// A level set has none.
fn title_of(setup: Setup) -> Option<String> {
    if let Setup::Own { stage, .. } = setup { Some(stage.title.clone()) } else { None }
}

pub(super) fn show(tables: &mut Tables, start: &mut Start, ui: &mut Ui) -> Option<Step> {
    const HEADING_Y: i32 = 44;
    ui.canvas.text(&ui.tr("menu-play-own"), WIDTH / 2, HEADING_Y, heading(GOLD));
    match tables.show(ui, &STYLE, |_, _, _| {})? {
        FileChoice::Open => play(tables, start, ui),
        FileChoice::Back => Some(Step::Turn(Screen::Title)),
    }
}

/// Starts the table in focus, if it can be played. For a level set, it first asks from which field.
pub(super) fn play(tables: &mut Tables, start: &mut Start, ui: &mut Ui) -> Option<Step> {
    Some(match tables.open(ui, |source| Ok((Setup::own(source)?, source.file_name().to_owned())))? {
        (Setup::Along { route, .. }, name) => {
            start.open(Some((route, name)));
            Step::Turn(Screen::Start)
        }
        (setup, _) => Step::Ask(Next::Start(setup)),
    })
}
