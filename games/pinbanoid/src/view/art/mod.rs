//! The pictures. A stage's are all made when it is first drawn, so that none is made in mid-play.

mod dots;
mod frames;
mod logo;
mod plastics;
mod playfield;
mod shapes;
mod upper;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use kit::pixel_art::{INK, ZOOM};
use kit::{Bitmap, Canvas, Color, Paint, Rect, Sheet, Sprite, Vec2};

pub use dots::DOT_PITCH;
pub use frames::{
    BLOCKS_PANEL, DISPLAY, GUIDE_PANEL, LEGEND_PANEL, LIVES_PANEL, MISSIONS_PANEL, NEXT_PANEL, STAGE_PANEL,
    TITLE_HEIGHT, draw_panel,
};
pub use plastics::EMBLEM_LIFT;

use self::playfield::{Playfield, paint_table};
use super::liveries::LIVERIES;
use super::pixels::{snap, zoomed};
use crate::assets::ASSETS;
use crate::rules::{Half, skill_pulls};
use crate::stages::{FLIPPER_SWING_RADIANS, Material, STAGES, Stage};

/// Of 255.
const DITHER_SPREAD: i32 = 9;
const FLIPPER_POSES: usize = 12;

pub struct Art {
    sheet: Sheet,
    /// At the size of the art, for the television.
    pub cast: Sheet,
    /// White, to be tinted and added.
    pub small_glow: Sprite,
    pub large_glow: Sprite,
    pub rings: Vec<Sprite>,
    pub vortex: Vec<Sprite>,
    /// One for each of 24 headings, clockwise from up. White, to be tinted.
    arrows: Vec<Sprite>,
    /// The same, for the large inserts in front of the shots: the rim, and the face.
    inserts: Vec<[Sprite; 2]>,
    pub logo: Sprite,
    pub large_logo: Sprite,
    pub dots: dots::Dots,
    skies: [OnceCell<Sprite>; STAGES],
    miniatures: [OnceCell<Sprite>; STAGES],
    room: OnceCell<Sprite>,
    scenery: RefCell<Option<Rc<Scenery>>>,
}

/// What never moves in a stage.
pub struct Scenery {
    key: (u64, usize),
    table: Sprite,
    field: Sprite,
    /// For each flipper, from rest to raised.
    flippers: Vec<Vec<Sprite>>,
    /// Places along the walls for running lights.
    pub lamps: Vec<Vec2>,
    /// Ramps and toys.
    pub upper: Sprite,
    /// The pulls of the plunger, from 0 to 1, that make the skill shot.
    pub skill_pulls: Vec<f32>,
}

impl Default for Art {
    fn default() -> Self {
        let mut sheet = Sheet::default();
        for (name, sprite) in read_grids(&["parts", "blocks", "virus"]).iter() {
            sheet.insert(name, zoomed(sprite.image()));
            if name.starts_with("crack-") || Material::ALL.iter().any(|material| material.id() == name) {
                sheet.insert(format!("large-{name}"), shapes::enlarged_block(sprite.image()));
            }
        }
        let letters = read_grids(&["logo"]);
        Self {
            sheet,
            cast: read_grids(&["cast", "parts", "blocks", "virus"]),
            small_glow: zoomed(Sprite::glow(9, Color::WHITE).image()),
            large_glow: zoomed(Sprite::glow(22, Color::WHITE).image()),
            rings: shapes::rings(),
            vortex: shapes::vortex(),
            arrows: shapes::arrows(),
            inserts: shapes::inserts(),
            logo: logo::paint(letters.sprite("logo").image(), 1),
            large_logo: logo::paint(letters.sprite("logo").image(), 3),
            dots: dots::Dots::default(),
            skies: Default::default(),
            miniatures: Default::default(),
            room: OnceCell::new(),
            scenery: RefCell::default(),
        }
    }
}

impl Art {
    pub fn sprite(&self, name: &str) -> &Sprite {
        self.sheet.sprite(name)
    }

    pub fn sky(&self, theme: usize) -> &Sprite {
        self.skies[theme].get_or_init(|| backdrop(&format!("stage-{}", theme + 1)))
    }

    /// A built-in stage's table, at the size of the art.
    pub fn miniature(&self, index: usize) -> &Sprite {
        self.miniatures[index].get_or_init(|| {
            let Playfield { mut floor, upper, .. } =
                paint_table(&Stage::built_in(index).table, index, &self.cast);
            floor.draw(&Sprite::cornered(upper), 0, 0);
            Sprite::cornered(floor)
        })
    }

    pub fn room(&self) -> &Sprite {
        self.room.get_or_init(|| backdrop("room"))
    }

    pub fn scenery(&self, stage: &Stage) -> Rc<Scenery> {
        let key = (stage.table.hash(), stage.theme);
        let mut kept = self.scenery.borrow_mut();
        kept.take_if(|scenery| scenery.key != key);
        Rc::clone(kept.get_or_insert_with(|| Rc::new(self.paint_scenery(stage, key))))
    }

    fn paint_scenery(&self, stage: &Stage, key: (u64, usize)) -> Scenery {
        let livery = LIVERIES[stage.theme];
        let Playfield { floor, upper, lamps } = if stage.has_table() {
            paint_table(&stage.table, stage.theme, &self.cast)
        } else {
            Playfield::default()
        };
        let sky = self.sky(stage.theme);
        let poses = |mount| {
            (0..FLIPPER_POSES)
                .map(move |pose| shapes::flipper(mount, pose as f32 / (FLIPPER_POSES - 1) as f32))
        };
        Scenery {
            key,
            table: Sprite::layer(Rect::SCREEN, |canvas| frames::draw_table(sky, &floor, &self.logo, canvas)),
            field: Sprite::layer(Rect::SCREEN, |canvas| {
                frames::draw_field(sky, livery, self.sprite("stud"), canvas)
            }),
            flippers: stage.table.flippers.iter().map(|mount| poses(mount).collect()).collect(),
            lamps,
            upper: Sprite::cornered(upper.zoomed(ZOOM)),
            skill_pulls: skill_pulls(stage),
        }
    }

    pub fn draw_glow(&self, canvas: &mut Canvas, at: Vec2, color: Color, strength: f32) {
        canvas.draw_at(&self.small_glow, at, Paint::LIGHT.tint(color, 1.0).opacity(strength));
    }

    pub fn draw_arrow(&self, canvas: &mut Canvas, at: Vec2, way: Vec2, color: Color) {
        canvas.draw_at(facing(&self.arrows, way), snap(at).as_vec2(), Paint::PLAIN.tint(color, 1.0));
    }

    /// `colors` are its rim's and its face's.
    pub fn draw_arrow_insert(&self, canvas: &mut Canvas, at: Vec2, way: Vec2, colors: [Color; 2]) {
        for (sprite, color) in facing(&self.inserts, way).iter().zip(colors) {
            canvas.draw_at(sprite, snap(at).as_vec2(), Paint::PLAIN.tint(color, 1.0));
        }
    }

    /// With its shadow on the floor.
    pub fn draw_standing(&self, canvas: &mut Canvas, sprite: &Sprite, at: Vec2, paint: Paint) {
        canvas.draw_at(sprite, at + kit::vec2(4.0, 6.0), Paint::PLAIN.tint(INK, 1.0).opacity(0.45));
        canvas.draw_at(sprite, at, paint);
    }
}

impl Scenery {
    pub fn of(&self, half: Half) -> &Sprite {
        if half == Half::Table { &self.table } else { &self.field }
    }

    pub fn flipper(&self, index: usize, raised: f32) -> Option<&Sprite> {
        let pose = (raised / FLIPPER_SWING_RADIANS * (FLIPPER_POSES - 1) as f32).round() as usize;
        self.flippers.get(index)?.get(pose)
    }
}

/// `poses` go once round, clockwise from up.
fn facing<T>(poses: &[T], way: Vec2) -> &T {
    let turns = kit::libm::atan2f(way.x, -way.y) / std::f32::consts::TAU + 1.0;
    &poses[(turns * poses.len() as f32).round() as usize % poses.len()]
}

fn read_grids(files: &[&str]) -> Sheet {
    let mut sheet = Sheet::default();
    for file in files {
        sheet.add_grids(
            &[ASSETS.text("art/palette.txt"), ASSETS.text(&format!("art/{file}.txt"))].concat(),
            1,
        );
    }
    sheet
}

/// An SVG, dithered to the colours in its root's `data-palette`.
fn backdrop(name: &str) -> Sprite {
    let svg = ASSETS.text(&format!("backdrops/{name}.svg"));
    let listed =
        svg.split("data-palette=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap_or_default();
    let colors = listed.split_whitespace().filter_map(|word| u32::from_str_radix(word, 16).ok());
    let palette: Vec<_> = colors.map(Color::hex).collect();
    Sprite::cornered(Bitmap::from_svg(svg, 1.0).dithered(&palette, DITHER_SPREAD).zoomed(ZOOM))
}
