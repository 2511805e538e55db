//! The player's own maps. They are played with his gear, and pay nothing.

use kit::{FileChoice, FileList, FileListStyle, Next, Rect, Shared, Source, TICKS_PER_SECOND, Ui};

use super::page::{backdrop, heading, walk_sideways};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::Setup;
use crate::stages;
use crate::view::{Art, THEME, frame};

const STYLE: FileListStyle<String> = FileListStyle {
    theme: THEME,
    help: "own-maps-help",
    when_empty: "own-maps-none",
    open_folder: "own-maps-open",
    read: |source| stages::read(source).map(|level| level.title),
    title: |title| Some(title),
    has_previews: false,
};

pub type OwnMaps = FileList<String>;

pub(super) fn show(maps: &mut OwnMaps, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const BACKDROP_SHADE: f32 = 0.72;
    backdrop("title", BACKDROP_SHADE, art, ui);
    heading(&ui.tr("menu-play-own"), ui);
    match walk_sideways(ui, |ui| maps.show(ui, &STYLE, |ui, area, _| draw_hero(area, art, ui)))? {
        FileChoice::Open => play(maps, progress, ui),
        FileChoice::Back => Some(Step::Turn(Screen::Title)),
    }
}

/// Starts the map in focus, if it can be played.
pub(super) fn play(maps: &mut OwnMaps, progress: &Progress, ui: &mut Ui) -> Option<Step> {
    let set_up = |source: &Source| {
        let bare = Setup::bare(Shared::new(stages::read(source)?));
        let mut gear = progress.gear.clone();
        gear.tiers.extend(&bare.gear.tiers);
        Ok(Setup { gear, file: Some(source.name.clone()), ..bare })
    };
    Some(Step::Ask(Next::Start(maps.open(ui, set_up)?)))
}

fn draw_hero(area: Rect, art: &mut Art, ui: &mut Ui) {
    const FEET_DY: i32 = 30;
    let (common, seconds) = (art.common(ui.view.gore), ui.tick as f32 / TICKS_PER_SECOND as f32);
    ui.canvas.draw(frame(&common, "hero-idle", 4, 6.0, seconds), area.centre().x, area.centre().y + FEET_DY);
}
