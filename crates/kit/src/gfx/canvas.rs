use glam::{Affine2, IVec2, Vec2, vec2};

use super::color::Color;
use super::paint::{Blend, Paint};
use super::readout::Readout;
use super::rect::{Rect, WIDTH};
use super::shape::Shape;
use super::sheet::Sheet;
use super::sprite::{Artwork, Command, Sprite};

/// A picture as a list of commands, in units of which the screen has 960×540 whatever its pixels.
#[derive(Clone, Debug)]
pub struct Canvas {
    commands: Vec<Command>,
    shift: Vec2,
    /// If it is a layer's, whose commands are read again and again: what would not show is then left out.
    layer_size: Option<IVec2>,
    /// The screen's pixels to a unit.
    scale: f32,
    /// A tile for the parts of a screen of another shape that the picture leaves bare.
    pub border: Option<Sprite>,
    pub readout: Readout,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            commands: Vec::new(),
            shift: Vec2::ZERO,
            layer_size: None,
            scale: 1.0,
            border: None,
            readout: Readout::default(),
        }
    }
}

impl Canvas {
    /// Forgets what was drawn, to begin a frame that will be shown with `scale` pixels to a unit.
    pub fn restart(&mut self, scale: f32) {
        self.commands.clear();
        self.readout = Readout::default();
        self.scale = scale;
    }

    /// Draws a panel that gives its own counters and remarks, or lettering that is only decoration.
    pub fn unread<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        let first = self.commands().len();
        let result = draw(self);
        let past = self.commands().len();
        self.readout.unread.push(first..past);
        result
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// `at`, moved to the nearest of the screen's pixels. A camera needs it, to be rounded with whom it follows.
    pub fn snapped(&self, at: Vec2) -> Vec2 {
        (at * self.scale + 0.5).floor() / self.scale
    }

    /// Draws all of `other`.
    pub fn append(&mut self, other: &Canvas) {
        self.commands.extend_from_slice(&other.commands);
    }

    pub(super) fn extend(&mut self, commands: Vec<Command>) {
        self.commands.extend(commands);
    }

    /// Has a sheet rasterised in the background and kept, so that none of its sprites is late when it first
    /// shows. Call it in every frame for which that should hold.
    pub fn prepare(&mut self, sheet: &Sheet) {
        self.commands.push(Command::Prepare(sheet.sprites.clone()));
    }

    /// Draws with everything moved by whole units: a shake, or a panel's corner.
    pub fn shifted<R>(&mut self, by: IVec2, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.scrolled(by.as_vec2(), draw)
    }

    /// Draws with everything moved as one, to the screen's pixel: a camera.
    pub fn scrolled<R>(&mut self, by: Vec2, draw: impl FnOnce(&mut Self) -> R) -> R {
        let before = self.shift;
        self.shift += by;
        let result = self.within(Command::Shift(by), draw);
        self.shift = before;
        result
    }

    /// Draws only inside `area`.
    pub fn clipped<R>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.within(Command::Clip(area), draw)
    }

    fn within<R>(&mut self, command: Command, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.commands.push(command);
        let result = draw(self);
        self.commands.push(Command::Restore);
        result
    }

    /// Fills the screen.
    pub fn clear(&mut self, color: Color) {
        self.fill(Rect::SCREEN, color);
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    /// Fills an `area` that lies about `at`, for what moves by less than a unit.
    pub fn fill_at(&mut self, area: Rect, at: Vec2, color: Color) {
        self.scrolled(at, |canvas| canvas.fill(area, color));
    }

    /// Adds `color` as light.
    pub fn brighten(&mut self, area: Rect, color: Color) {
        self.commands.push(Command::Fill { area, top: color, bottom: color, blend: Blend::Add });
    }

    /// Cuts a hole, as [`Paint::ERASE`] does.
    pub fn erase(&mut self, area: Rect) {
        self.commands.push(Command::Fill {
            area,
            top: Color::BLACK,
            bottom: Color::BLACK,
            blend: Blend::Erase,
        });
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        if top.opacity() + bottom.opacity() > 0.0 {
            self.commands.push(Command::Fill { area, top, bottom, blend: Blend::Over });
        }
    }

    /// A border of `thickness` inside `area`.
    pub fn frame(&mut self, area: Rect, thickness: i32, color: Color) {
        let side = Rect::new(area.x, area.y + thickness, thickness, area.h - 2 * thickness);
        self.fill(Rect { h: thickness, ..area }, color);
        self.fill(Rect { y: area.bottom() - thickness, h: thickness, ..area }, color);
        self.fill(side, color);
        self.fill(side.shifted(area.w - thickness, 0), color);
    }

    pub(super) fn shape(&mut self, shape: Shape, color: Color) {
        if color.opacity() > 0.0 {
            self.commands.push(Command::Shape { shape, color });
        }
    }

    /// Puts the sprite's origin at `x`, `y`.
    pub fn draw(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.draw_with(sprite, x, y, Paint::PLAIN);
    }

    pub fn draw_with(&mut self, sprite: &Sprite, x: i32, y: i32, paint: Paint) {
        self.draw_at(sprite, vec2(x as f32, y as f32), paint);
    }

    /// At the nearest of the screen's pixels.
    pub fn draw_at(&mut self, sprite: &Sprite, at: Vec2, paint: Paint) {
        const ROUNDING_UNITS: i32 = 8;
        let is_outside = self.layer_size.is_some_and(|size| {
            let (at, shape) =
                ((at + self.shift).as_ivec2(), sprite.bounds().mirrored(paint.flip_x, paint.flip_y));
            shape
                .shifted(at.x, at.y)
                .intersection(Rect::between(IVec2::ZERO, size).inset(-ROUNDING_UNITS))
                .is_empty()
        });
        if paint.opacity > 0 && !is_outside {
            self.commands.push(Command::Sprite { sprite: sprite.clone(), at, paint });
        }
    }

    /// `pose` carries the sprite, with its origin at zero, onto the canvas; poses multiply, so a part's is its
    /// parent's times its own. On the CPU each pixel costs about five times what a plain one does, so it suits the
    /// parts of a character and not a backdrop.
    pub fn draw_posed(&mut self, sprite: &Sprite, pose: Affine2, paint: Paint) {
        if paint.opacity > 0 {
            self.commands.push(Command::Posed { sprite: sprite.clone(), pose, paint });
        }
    }

    /// The common pose: scaled, then turned clockwise by `radians`, about the origin at `at`.
    pub fn draw_turned(&mut self, sprite: &Sprite, at: Vec2, scale: Vec2, radians: f32, paint: Paint) {
        self.draw_posed(sprite, Affine2::from_scale_angle_translation(scale, radians, at), paint);
    }

    /// Repeats the sprite sideways across the screen, with one copy at `at`: a parallax layer.
    pub fn draw_repeating(&mut self, sprite: &Sprite, period: i32, at: Vec2, paint: Paint) {
        let (period, shape) = (period.max(1), sprite.bounds().mirrored(paint.flip_x, paint.flip_y));
        let left = (-self.shift.x - at.x).floor() as i32;
        let copies = (left - shape.right()).div_euclid(period)..=(left + WIDTH - shape.x).div_euclid(period);
        self.scrolled(at, |canvas| copies.for_each(|copy| canvas.draw_with(sprite, copy * period, 0, paint)));
    }
}

impl Sprite {
    /// What `draw` puts inside `area`, as one sprite to be drawn at zero. The CPU paints it once and then copies it,
    /// so it suits what has many parts and seldom changes.
    pub fn layer(area: Rect, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut canvas =
            Canvas { shift: -area.corner().as_vec2(), layer_size: Some(area.size()), ..Canvas::default() };
        draw(&mut canvas);
        Self::over(area, Artwork::Layer(canvas.commands))
    }
}
