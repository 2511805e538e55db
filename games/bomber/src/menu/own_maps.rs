//! The player's own maps, each ready to play or with what is wrong with it.

use kit::{FileChoice, FileList, FileListStyle, Mode, Rect, Ui};

use super::page::draw_page;
use super::party::Party;
use super::picker::Picker;
use super::preview;
use super::screen::{Screen, Step};
use crate::rules::{Course, MOST_PLAYERS, Powers, Setup, StorySetup};
use crate::stages::{self, Reading};
use crate::view::Art;
use crate::view::palette::{DIM, GOLD, THEME, font, plain};

const STYLE: FileListStyle<Reading> = FileListStyle {
    theme: THEME,
    help: "maps-help",
    when_empty: "maps-none",
    open_folder: "maps-folder",
    read: stages::read,
    title: |reading| Some(&reading.map.title),
    has_previews: true,
};
const CAPTION_HEIGHT: i32 = 52;

pub type OwnMaps = FileList<Reading>;

pub(super) fn show(
    maps: &mut OwnMaps,
    party: &Party,
    picker: &mut Picker,
    art: &mut Art,
    ui: &mut Ui,
) -> Option<Step> {
    draw_page(&ui.tr("menu-play-own"), art, ui);
    let decorate = |ui: &mut Ui, area, reading: Option<&Reading>| {
        reading.into_iter().for_each(|reading| draw_preview(reading, area, art, ui))
    };
    if maps.show(ui, &STYLE, decorate)? == FileChoice::Back {
        return Some(Step::Turn(Screen::Title));
    }
    let Reading { mode, map } = maps.open(ui, stages::read)?;
    if mode == Mode::Battle {
        picker.offer(map);
        return Some(Step::Turn(Screen::Seats));
    }
    let players = party.animals().into_iter().take(MOST_PLAYERS).collect();
    let setup = StorySetup::new(Course::Own(map), players, Powers::default());
    Some(Step::Ask(party.start(Setup::Story(setup))))
}

fn draw_preview(Reading { mode, map }: &Reading, area: Rect, art: &Art, ui: &mut Ui) {
    const TITLE_DY: i32 = 8;
    const KIND_DY: i32 = 32;
    let kind = if *mode == Mode::Story { ui.tr("maps-stage") } else { ui.tr("maps-arena") };
    ui.canvas.text(&map.title, area.centre().x, area.y + TITLE_DY, plain(20, GOLD).centred().fit(area.w));
    // Two maps may have one title.
    let file = map.file.rsplit(['/', '\\']).next().filter(|file| font(14).can_draw(file));
    let kind = file.map_or(kind.clone(), |file| format!("{kind}  ·  {file}"));
    ui.canvas.text(&kind, area.centre().x, area.y + KIND_DY, plain(14, DIM).centred().fit(area.w));
    let below = Rect { y: area.y + CAPTION_HEIGHT, h: area.h - CAPTION_HEIGHT, ..area };
    preview::draw(&map.layout, &[], below, art, ui.canvas);
}
