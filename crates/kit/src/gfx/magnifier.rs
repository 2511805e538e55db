//! A picture drawn larger or smaller, with its art rasterised for that size.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};

use super::canvas::Canvas;
use super::rect::Rect;
use super::shape::Shape;
use super::sprite::{Artwork, Command, Sprite};

/// A sprite that has not been drawn for this many pictures is forgotten. A layer goes at once.
const KEPT_PICTURES: u32 = 600;

/// Keep it from frame to frame, since it remembers the sprites that it has made.
pub struct Magnifier {
    scale: f32,
    /// By the original's id: the original, which keeps that id from being used again, then ours, and when it was used.
    made: BTreeMap<usize, (Sprite, Sprite, u32)>,
    pictures: u32,
}

impl Magnifier {
    /// Tiles meet without seams if `scale` makes their sides whole units.
    pub fn new(scale: f32) -> Self {
        Self { scale, made: BTreeMap::new(), pictures: 0 }
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Draws all of `picture`, scaled about its zero.
    pub fn draw(&mut self, picture: &Canvas, canvas: &mut Canvas) {
        self.pictures = self.pictures.wrapping_add(1);
        canvas.extend(self.commands(picture.commands()));
        self.made.retain(|_, (original, _, used)| {
            let kept = if matches!(original.artwork(), Artwork::Layer(_)) { 1 } else { KEPT_PICTURES };
            self.pictures.wrapping_sub(*used) <= kept
        });
    }

    pub fn sprite(&mut self, sprite: &Sprite) -> Sprite {
        if let Some((_, made, used)) = self.made.get_mut(&sprite.id()) {
            *used = self.pictures;
            return made.clone();
        }
        let made = sprite.scaled(self.scale, &mut |commands| self.commands(commands));
        self.made.insert(sprite.id(), (sprite.clone(), made.clone(), self.pictures));
        made
    }

    fn commands(&mut self, commands: &[Command]) -> Vec<Command> {
        commands.iter().filter_map(|command| self.command(command)).collect()
    }

    fn command(&mut self, command: &Command) -> Option<Command> {
        let scale = self.scale;
        let scaled = |area: Rect| {
            let corners = [area.corner(), area.corner() + area.size()];
            let [least, most] = corners.map(|corner| (corner.as_vec2() * scale + 0.5).floor().as_ivec2());
            Rect::between(least, most.max(least + area.size().signum()))
        };
        Some(match *command {
            Command::Fill { area, top, bottom, blend } => {
                Command::Fill { area: scaled(area), top, bottom, blend }
            }
            Command::Shape { shape, color } => Command::Shape { shape: scaled_shape(shape, scale), color },
            Command::Sprite { ref sprite, at, paint } => {
                Command::Sprite { sprite: self.sprite(sprite), at: at * scale, paint }
            }
            Command::Posed { ref sprite, pose, paint } => {
                let pose = Affine2 { translation: pose.translation * scale, ..pose };
                Command::Posed { sprite: self.sprite(sprite), pose, paint }
            }
            Command::Shift(by) => Command::Shift(by * scale),
            Command::Clip(area) => Command::Clip(scaled(area)),
            Command::Restore => Command::Restore,
            Command::Prepare(_) => return None,
        })
    }
}

fn scaled_shape(shape: Shape, scale: f32) -> Shape {
    match shape {
        Shape::Triangle(corners) => Shape::Triangle(corners.map(|corner: Vec2| corner * scale)),
        Shape::Rounded { centre, half_size, along, radius, thickness } => Shape::Rounded {
            centre: centre * scale,
            half_size: half_size * scale,
            along,
            radius: radius * scale,
            thickness: thickness.map(|thickness| thickness * scale),
        },
    }
}
