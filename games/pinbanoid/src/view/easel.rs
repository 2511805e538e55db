//! A map as the editor shows it: both halves side by side, with the blocks that hide or wait drawn faintly.

use std::cell::LazyCell;

use kit::edit::{Easel, Icon};
use kit::map::{Map, Object};
use kit::pixel_art::{BLUE, GOLD, GREEN, INK, PINK, RED, STEEL, small};
use kit::{Canvas, Clock, Color, IVec2, Paint, Rect, Shared, Sprite, Vec2, View, vec2};

use super::art::Art;
use super::pixels::{dot, stroke};
use super::scene::Scene;
use super::{field, parts, table};
use crate::rules::{Arena, Game, Half, Setup};
use crate::stages::{
    BLOCK_HALF, CELL_PIXELS, FIELD_LEFT, FIELD_SIZE, Layout, Material, PADDLE_ROOM, PartKind, Stage,
    TABLE_SIZE, heading,
};

/// Of the field's frame, in pixels.
const RIM: i32 = 16;
const LONGEST_NAME: usize = 16;
const MIDDLE: Vec2 = Vec2::splat(CELL_PIXELS as f32 / 2.0);
const FAINT: Paint = Paint::PLAIN.opacity(0.5);

#[derive(Default)]
pub struct Sketcher {
    art: LazyCell<Art>,
    /// A run that is never stepped. Its stage has no blocks, so that moving one does not paint the table anew.
    game: Option<Game>,
    halves: Vec<Arena>,
    /// Those by which missions ask for shots, and where they stand.
    names: Vec<(String, IVec2)>,
}

/// Where a half lies in the map, in pixels.
fn area_of(half: Half) -> Rect {
    match half {
        Half::Table => Rect::between(IVec2::ZERO, TABLE_SIZE.as_ivec2()),
        Half::Field => Rect::between(IVec2::ZERO, FIELD_SIZE.as_ivec2()).shifted(FIELD_LEFT as i32, 0),
    }
}

/// With its frame.
fn picture_of(half: Half) -> Rect {
    if half == Half::Field {
        Rect { h: area_of(half).h + RIM, ..area_of(half).inset(-RIM) }
    } else {
        area_of(half)
    }
}

impl Easel for Sketcher {
    fn show(&mut self, map: &Map, _: &View) {
        let stage = Stage::sketch(map);
        let has_field = !stage.has_table() || map.properties.word("mode").as_deref() != Some("table");
        let shown = [stage.has_table().then_some(Half::Table), has_field.then_some(Half::Field)];
        self.halves = shown.into_iter().flatten().map(|half| Arena::new(&stage, half, 0.0, 0)).collect();
        let named = map.objects.iter().filter(|object| !object.name.is_empty() && stage.has_table());
        let place = |object: &Object| object.points().map_or(object.centre, |points| points[0]).as_ivec2();
        self.names =
            named.map(|object| (object.name.chars().take(LONGEST_NAME).collect(), place(object))).collect();
        let table = Layout { blocks: Vec::new(), drifts: Vec::new(), ..Layout::clone(&stage.table) };
        let stage = Stage { table: Shared::new(table), ..stage };
        self.game = Some(Game::new(&Setup::Own { stage, file: String::new() }, 0));
    }

    /// The table's own painting stays.
    fn show_roughly(&mut self, map: &Map, view: &View) {
        let painted = self.game.take();
        self.show(map, view);
        self.game = painted.or(self.game.take());
    }

    fn frame(&self) -> Rect {
        let areas = || self.halves.iter().map(|arena| picture_of(arena.half));
        let least = areas().map(Rect::corner).reduce(IVec2::min).unwrap_or_default();
        Rect::between(
            least,
            areas().map(|area| area.corner() + area.size()).reduce(IVec2::max).unwrap_or_default(),
        )
    }

    fn rooms(&self) -> Option<Vec<Rect>> {
        let room = |arena: &Arena| {
            let area = area_of(arena.half);
            let height = area.h - if arena.half == Half::Field { PADDLE_ROOM as i32 } else { 0 };
            Rect::new(area.x / CELL_PIXELS, 0, area.w / CELL_PIXELS, height / CELL_PIXELS)
        };
        Some(self.halves.iter().map(room).collect())
    }

    fn draw(&mut self, _: Rect, tick: u32, view: &View, canvas: &mut Canvas) {
        let Some(game) = &self.game else { return };
        let (art, view) = (&*self.art, &View { attract: true, ..*view });
        let scenery = art.scenery(&game.stage);
        for arena in &self.halves {
            let scene = Scene { game, arena, art, scenery: &scenery, view, clock: Clock::new(tick, 1.0) };
            let (half, corner) = (arena.half, area_of(arena.half).corner());
            canvas.clipped(picture_of(half), |canvas| {
                canvas.draw_at(scenery.of(half), corner.as_vec2() - half.corner(), Paint::PLAIN);
                canvas.shifted(corner, |canvas| {
                    if half == Half::Table {
                        table::draw(&scene, canvas)
                    } else {
                        field::draw(&scene, canvas)
                    }
                    for block in arena
                        .blocks
                        .iter()
                        .filter(|block| block.seal > 0 || block.material == Material::Hidden)
                    {
                        canvas.draw_at(art.sprite(block.material.id()), block.at, FAINT);
                    }
                    // In play only their motes show.
                    for part in &arena.layout.parts {
                        match part.kind {
                            PartKind::Well => canvas.ring(part.at, part.radius, 2.0, PINK.light.alpha(0.6)),
                            PartKind::Wind { .. } => {
                                let area = Rect::between(
                                    (part.at - part.span).as_ivec2(),
                                    (part.at + part.span).as_ivec2(),
                                );
                                canvas.frame(area, 2, GOLD.light.alpha(0.6))
                            }
                            _ => {}
                        }
                    }
                    for block in arena.blocks.iter().filter(|block| block.capsule.is_some()) {
                        [(5, INK), (3, GOLD.light)]
                            .into_iter()
                            .for_each(|(size, color)| dot(canvas, block.at, size, color));
                    }
                });
            });
        }
        for (name, at) in &self.names {
            canvas.text(name, at.x, at.y - CELL_PIXELS, small(Color::WHITE).outline(INK).centred());
        }
    }

    fn icon(&mut self, piece: &str, view: &View) -> Icon {
        const REACH: i32 = 18;
        let art = &*self.art;
        let drawn = |draw: &dyn Fn(&mut Canvas)| {
            Icon::new(&Sprite::layer(Rect::default().inset(-REACH), draw), MIDDLE)
        };
        let bar = |bands: [(i32, Color); 3]| {
            drawn(&|canvas| {
                bands.into_iter().for_each(|(size, color)| {
                    stroke(canvas, [vec2(-12.0, 0.0), vec2(12.0, 0.0)], size, color)
                });
                dot(canvas, Vec2::ZERO, 2, Color::WHITE);
            })
        };
        let figure = |points: &[[f32; 2]], size: i32, color: Color| {
            drawn(&|canvas| {
                for (size, color) in [(size + 2, INK), (size, color)] {
                    points
                        .windows(2)
                        .for_each(|ends| stroke(canvas, [ends[0].into(), ends[1].into()], size, color));
                }
            })
        };
        let funnel = [[-13.0, 12.0], [-7.0, -4.0], [0.0, -11.0], [7.0, -4.0], [13.0, 12.0]];
        let name = match piece {
            "sling-left" => {
                return figure(&[[-7.0, -14.0], [-7.0, 6.0], [7.0, 14.0], [-7.0, -14.0]], 2, PINK.base);
            }
            "sling-right" => {
                return figure(&[[7.0, -14.0], [7.0, 6.0], [-7.0, 14.0], [7.0, -14.0]], 2, PINK.base);
            }
            "flipper" => return figure(&[[-10.0, -6.0], [11.0, 6.0]], 4, GOLD.base),
            "gate" => return figure(&[[-12.0, 8.0], [12.0, -8.0]], 1, GOLD.base),
            "door" => return figure(&[[-12.0, 8.0], [12.0, -8.0]], 3, RED.base),
            "orbit" => {
                return figure(&[[-11.0, 13.0], [-11.0, -3.0], [-3.0, -11.0], [12.0, -11.0]], 2, BLUE.light);
            }
            "wind" => {
                return figure(
                    &[[0.0, 13.0], [0.0, -12.0], [-8.0, -4.0], [0.0, -12.0], [8.0, -4.0]],
                    1,
                    GOLD.light,
                );
            }
            "lock" => return figure(&funnel, 2, BLUE.base),
            "scoop" => return figure(&funnel, 2, PINK.light),
            "exit" => return figure(&funnel, 2, GREEN.base),
            "well" => {
                let spiral =
                    (0..18u8).map(f32::from).map(|step| (heading(step * 45.0) * step * 0.85).to_array());
                return figure(&Vec::from_iter(spiral), 1, PINK.light);
            }
            "skill" => "stud",
            "plunger" => {
                return figure(
                    &[[-9.0, -11.0], [9.0, -11.0], [-6.0, -3.0], [6.0, 1.0], [-6.0, 7.0], [6.0, 12.0]],
                    1,
                    STEEL.glint,
                );
            }
            "target" => return bar([(5, INK), (3, GREEN.base), (1, GREEN.light)]),
            "standup" => return bar([(6, INK), (4, PINK.base), (2, PINK.light)]),
            "spinner" => return bar([(6, INK), (4, STEEL.light), (1, PINK.base)]),
            "hole" => return Icon::new(&art.vortex[0], MIDDLE),
            "rollover" => {
                let Some((game, arena)) = self.game.as_ref().zip(self.halves.first()) else {
                    return Icon::default();
                };
                let scenery = &art.scenery(&game.stage);
                let scene = Scene { game, arena, art, scenery, view, clock: Clock::new(0, 1.0) };
                return drawn(&|canvas| parts::draw_insert(&scene, "G", Vec2::ZERO, GOLD, true, canvas));
            }
            "post" => "post",
            "lane" => "lamp-on",
            "kicker" => "plunger",
            _ if Material::ALL.iter().any(|material| material.id() == piece) => {
                return Icon::new(art.sprite(piece), BLOCK_HALF);
            }
            _ => &format!("{piece}-0"),
        };
        Icon::new(art.sprite(name), MIDDLE)
    }
}
