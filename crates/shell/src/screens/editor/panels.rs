//! The buttons around the map: the bar at the top, the tools and the palette.

use kit::{BVec2, Color, HEIGHT, IVec2, Rect, Ui, View, WIDTH};

use super::buttons::{Button, Form};
use super::camera::Camera;
use super::commands::Command;
use super::picture::Picture;
use crate::editor::{Draft, Tool};
use crate::screens::online::look::{CYAN, NIGHT, THEME, draw_plate, neon};

pub(crate) const MAP: Rect = Rect::new(58, 56, 700, 434);
const TOP_BAR: Rect = Rect::new(0, 0, WIDTH, 54);
pub(super) const SIDE: Rect = Rect::new(766, 60, 188, HEIGHT - 66);
const FIRST_TOOL: Rect = Rect::new(6, 60, 46, 43);
const TOOL_PITCH: i32 = 48;
const COLUMNS: i32 = 4;
const SQUARE_PITCH: i32 = 48;
const SQUARE_SIDE: i32 = 44;
const CARD: Rect = Rect { y: 432, h: 102, ..SIDE };

type Buttons = Vec<Button<Command>>;

pub(super) fn draw_backdrop(ui: &mut Ui) {
    ui.canvas.gradient(Rect::SCREEN, Color::hex(0x1c1140), Color::hex(0x120a2c));
    ui.canvas.gradient(TOP_BAR, Color::hex(0x27175a), Color::hex(0x1c1140));
    ui.canvas.frame(MAP.inset(-2), 2, THEME.edge.mix(NIGHT, 0.3));
}

/// What the bar at the top shows of the screen's state.
pub(super) struct Bar {
    pub title: String,
    pub shows_settings: bool,
    pub is_proving: bool,
}

pub(super) fn top_bar(draft: &Draft, bar: Bar, ui: &Ui) -> Buttons {
    let button = |command: Command, [x, w]: [i32; 2], icon: &str, words: String| {
        Button::new(command, Rect::new(x, 6, w, 42), icon, words)
    };
    vec![
        button(Command::Leave, [6, 46], "back", String::new()),
        button(Command::Rename, [58, 196], "rename", bar.title).formed(Form::Row),
        button(Command::Undo, [262, 46], "undo", String::new()).enabled(draft.can_undo()),
        button(Command::Redo, [312, 46], "redo", String::new()).enabled(draft.can_redo()),
        button(Command::Settings, [366, 122], "settings", ui.tr("editor-settings")).on(bar.shows_settings),
        button(Command::Prove, [492, 122], "robot", ui.tr("editor-prove")).on(bar.is_proving),
        button(Command::Share, [618, 140], "share", ui.tr("editor-share")),
        button(Command::PlayHere, [766, 46], "here", String::new()),
        button(Command::Play, [818, 136], "play", ui.tr("editor-play")).formed(Form::Main),
    ]
}

pub(super) fn tools(draft: &Draft, camera: Camera) -> Buttons {
    let button = |command: Command, icon: &str| Button::new(command, FIRST_TOOL, icon, String::new());
    let symmetry = draft.painter.symmetry;
    let mut all =
        Vec::from(Tool::ALL.map(|tool| button(Command::Tool(tool), tool.id()).on(tool == draft.tool())));
    all.push(button(Command::Mirror, &format!("mirror-{}", symmetry.bitmask())).on(symmetry.any()));
    all.push(button(Command::Zoom(1), "zoom-in").enabled(camera.can_zoom(1)));
    all.push(button(Command::Zoom(-1), "zoom-out").enabled(camera.can_zoom(-1)));
    (0..).zip(&mut all).for_each(|(place, button)| button.face.area.y += place * TOOL_PITCH);
    all
}

/// Over the map, at its top or its foot, whichever the selection leaves free.
pub(super) fn for_selection(selection: Rect, fingertip: Option<u16>, ui: &Ui) -> Buttons {
    let size = IVec2::new(160, fingertip.unwrap_or(0).max(40).into());
    let deeds = [
        (Command::Flip(BVec2::new(true, false)), "flip-across"),
        (Command::Flip(BVec2::new(false, true)), "flip-down"),
        (Command::CopySelection, "copy"),
        (Command::DeleteSelection, "delete"),
    ];
    let y = if selection.y < MAP.y + size.y + 16 { MAP.bottom() - size.y - 20 } else { MAP.y + 8 };
    let button = |(place, (command, id)): (i32, (Command, &str))| {
        let area = Rect::new(MAP.centre().x + (place - 2) * (size.x + 6) + 3, y, size.x, size.y);
        Button::new(command, area, id, ui.tr(&format!("editor-{id}")))
    };
    (0..).zip(deeds).map(button).collect()
}

/// The groups' tabs, and the pieces of the one that is shown.
pub(super) fn palette(
    draft: &Draft,
    shown: usize,
    picture: &mut Picture,
    view: &View,
    ui: &mut Ui,
) -> Buttons {
    const HEADING_HEIGHT: i32 = 26;
    let groups = &draft.painter.palette.groups;
    let tabs = if groups.len() > 1 { &groups[..] } else { &[] };
    let heading_top = SIDE.y + (tabs.len() as i32 + COLUMNS - 1) / COLUMNS * SQUARE_PITCH;
    let heading = view.tr(&format!("pieces-{}", groups[shown].id));
    let tray = Rect::new(SIDE.x - 3, heading_top + 1, SIDE.w + 6, CARD.y - heading_top - 6);
    ui.canvas.rounded(tray, 10, NIGHT.alpha(0.75));
    let (y, style) = (heading_top + HEADING_HEIGHT / 2 + 1, neon(15, CYAN).centred().fit(SIDE.w));
    ui.canvas.unread(|canvas| canvas.text(&heading, SIDE.centre().x, y, style));
    let mut square = |command: Command, place: usize, top: i32, piece| {
        let (column, row) = (place as i32 % COLUMNS, place as i32 / COLUMNS);
        let area =
            Rect::new(SIDE.x + column * SQUARE_PITCH, top + row * SQUARE_PITCH, SQUARE_SIDE, SQUARE_SIDE);
        let (mut button, (thumbnail, badge)) =
            (Button::new(command, area, "", String::new()), picture.thumbnail(piece, view));
        (button.face.picture, button.face.badge) = (Some(thumbnail), badge);
        button
    };
    let mut all = Vec::new();
    for (index, group) in tabs.iter().enumerate() {
        let mut tab = square(Command::Group(index), index, SIDE.y, &group.pieces[0])
            .on(index == shown)
            .formed(Form::Tab);
        tab.face.badge.clear();
        all.push(tab);
    }
    for (index, piece) in groups[shown].pieces.iter().enumerate() {
        all.push(
            square(Command::Piece(index), index, heading_top + HEADING_HEIGHT, piece)
                .on(*piece == draft.painter.piece),
        );
    }
    all
}

/// A piece's name, and what it does.
pub(super) fn draw_card([name, about]: [String; 2], ui: &mut Ui) {
    draw_plate(ui.canvas, CARD, THEME.edge, 0.0);
    let inner = CARD.inset(8);
    ui.canvas.text(&name, inner.centre().x, inner.y + 11, neon(16, THEME.accent).centred().fit(inner.w));
    ui.canvas.paragraph(&about, inner.shifted(0, 26), neon(13, THEME.ink).centred());
}
