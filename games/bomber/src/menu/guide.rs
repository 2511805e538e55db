//! Three pages: every Powerup, every Monster, and the terrain.

use kit::{IVec2, Rect, Ui, ivec2};

use super::page::draw_page;
use super::screen::{Screen, Step};
use crate::rules::{Kind, Powerup};
use crate::view::Art;
use crate::view::palette::{CREAM, GOLD, THEME, plain};

const PANELS: [Rect; 2] = [Rect::new(28, 86, 432, 406), Rect::new(500, 86, 432, 406)];
const TITLES: [&str; 3] = ["guide-powerups", "guide-monsters", "guide-terrain"];
const ROWS: usize = 8;
/// Each one's id, and its sprite.
const TERRAIN: [(&str, &str); 16] = [
    ("ice", "ice-0"),
    ("conveyor", "conveyor-right-0"),
    ("tunnel", "tunnel-0"),
    ("wind", "vane"),
    ("grass", "grass-0"),
    ("shore", "water-0"),
    ("cannon", "cannon-right"),
    ("rail", "rail-h"),
    ("lever", "lever-0"),
    ("keg", "keg"),
    ("mirror", "mirror-rising"),
    ("arrow", "arrow-right"),
    ("spring", "spring-0"),
    ("crack", "crack-0"),
    ("nest", "nest-0"),
    ("beacon", "beacon-lit-0"),
];

/// The sprite, where its origin goes from the middle of its place, and the messages of its name and its words.
type Entry = (String, IVec2, String, &'static str);

fn entries(page: usize, frame: u32) -> Vec<Entry> {
    let powerup = |id| (format!("power-{id}"), IVec2::ZERO, format!("power-{id}"), "-use");
    let monster = |id| (format!("{id}-{frame}"), ivec2(0, 20), format!("monster-{id}"), "-habit");
    let terrain = |(id, sprite): (&str, &str)| {
        (
            sprite.to_owned(),
            if sprite == "vane" { IVec2::ZERO } else { ivec2(-20, -18) },
            format!("terrain-{id}"),
            "-use",
        )
    };
    match page {
        0 => Powerup::all().map(Powerup::id).map(powerup).into(),
        1 => Kind::all().map(Kind::id).map(monster).into(),
        _ => TERRAIN.map(terrain).into(),
    }
}

pub(super) fn show(page: &mut usize, art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const TICKS_A_FRAME: u32 = 10;
    const FIRST_DY: i32 = 34;
    const PITCH: i32 = 48;
    const PICTURE_DX: i32 = 36;
    const WORDS_DX: i32 = 68;
    art.load_monster_icons();
    art.load_terrain_icons();
    draw_page(&format!("{}  {}/{}", ui.tr(TITLES[*page]), *page + 1, TITLES.len()), art, ui);
    let entries = entries(*page, ui.tick / TICKS_A_FRAME % 4);
    for (panel, column) in PANELS.into_iter().zip(entries.chunks(entries.len().div_ceil(PANELS.len()))) {
        THEME.draw_panel(ui.canvas, panel);
        for (row, (sprite, offset, name, about)) in (0..).zip(column) {
            let y = panel.y + FIRST_DY + row * PITCH * (ROWS as i32 - 1) / (column.len() as i32 - 1);
            ui.canvas.draw(art.ui.sprite(sprite), panel.x + PICTURE_DX + offset.x, y + offset.y);
            ui.canvas.text(&ui.tr(name), panel.x + WORDS_DX, y - 9, plain(15, GOLD));
            ui.canvas.text(
                &ui.tr(&format!("{name}{about}")),
                panel.x + WORDS_DX,
                y + 8,
                plain(14, CREAM).fit(panel.w - 80),
            );
        }
    }
    let confirm = ui.view.prompts.confirm.clone();
    let goes_on = ui.foot_button(&confirm, &ui.tr("guide-next"), &THEME) || ui.nav.confirm;
    let step = if goes_on { 1 } else { ui.nav.step.x };
    if step != 0 {
        *page = (*page as i32 + step).rem_euclid(TITLES.len() as i32) as usize;
        ui.cues.sound("ui-move");
    }
    ui.back_button(&THEME).then_some(Step::Turn(Screen::Title))
}
