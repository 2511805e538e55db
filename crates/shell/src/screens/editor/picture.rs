//! A map on the screen, as its game draws it, and the pictures of its pieces.

use std::collections::BTreeMap;

use kit::edit::{Easel, Editable, Icon, Palette, Piece};
use kit::map::Map;
use kit::{Canvas, IVec2, Magnifier, Paint, Rect, Sprite, Vec2, View};

use super::camera::Camera;
use crate::screens::online::look::NIGHT;

/// The side of the square that a piece is fitted into, for its button.
const THUMBNAIL_SIDE: i32 = 34;
const LARGEST_THUMBNAIL_SCALE: f32 = 1.5;

pub(super) struct Picture {
    pub camera: Camera,
    pub easel: Box<dyn Easel>,
    magnifier: Magnifier,
    /// By a piece's id: its icon, and that fitted to a button.
    icons: BTreeMap<&'static str, (Icon, Sprite)>,
    /// The values of the settings for which the icons were made.
    settings: Vec<Option<String>>,
}

impl Picture {
    pub fn new(game: &dyn Editable, area: Rect) -> Self {
        let (camera, magnifier) = (Camera::new(area), Magnifier::new(1.0));
        Self { camera, easel: game.easel(), magnifier, icons: BTreeMap::new(), settings: Vec::new() }
    }

    /// Gives the cells that can be edited.
    pub fn show(&mut self, map: &Map, palette: &Palette, view: &View) -> Vec<Rect> {
        self.easel.show(map, view);
        let settings = palette.settings.iter().map(|setting| map.properties.word(setting.name)).collect();
        if std::mem::replace(&mut self.settings, settings) != self.settings {
            self.icons.clear();
        }
        let frame = self.easel.frame();
        let (showed_all, is_resized) = (self.camera.shows_all(), frame != self.camera.frame);
        (self.camera.frame, self.camera.tile) = (frame, map.tile_size.as_vec2());
        if showed_all && is_resized {
            self.camera.fit(self.camera.cell_at(self.camera.area.centre()));
        }
        self.camera.keep_on_map();
        self.easel.rooms().unwrap_or_else(|| vec![Rect::between(IVec2::ZERO, map.size)])
    }

    /// Shows the map from its start, which is the first piece that there is one of. Gives that cell, or the middle.
    pub fn look_at_start(&mut self, map: &Map, palette: &Palette, rooms: &[Rect]) -> IVec2 {
        let cell_of =
            |piece: &Piece| map.tiles().find(|(_, tile)| tile.kind == piece.id).map(|(cell, _)| cell);
        let start = palette.pieces().find(|piece| piece.is_single).and_then(cell_of);
        let cell = start.or(rooms.first().map(|room| room.centre())).unwrap_or_default();
        self.camera.fit(cell);
        cell
    }

    pub fn draw(&mut self, tick: u32, view: &View, canvas: &mut Canvas) {
        if self.magnifier.scale() != self.camera.scale() {
            self.magnifier = Magnifier::new(self.camera.scale());
        }
        let mut picture = Canvas::default();
        self.easel.draw(self.camera.window(), tick, view, &mut picture);
        canvas.fill(self.camera.area, NIGHT);
        canvas.clipped(self.camera.area, |canvas| {
            canvas.scrolled(self.camera.origin(), |canvas| self.magnifier.draw(&picture, canvas))
        });
    }

    /// With its origin in its middle, and its badge.
    pub fn thumbnail(&mut self, piece: &Piece, view: &View) -> (Sprite, String) {
        let (icon, thumbnail) = self.icon(piece, view);
        (thumbnail.clone(), icon.badge.clone())
    }

    /// The piece as it would stand on `cell`.
    pub fn draw_piece(&mut self, piece: &Piece, cell: IVec2, paint: Paint, view: &View, canvas: &mut Canvas) {
        let Icon { sprite, at, .. } = self.icon(piece, view).0.clone();
        let at = self.camera.to_screen(cell.as_vec2() * self.camera.tile + at);
        canvas.draw_at(&self.magnifier.sprite(&sprite), at, paint);
    }

    fn icon(&mut self, piece: &Piece, view: &View) -> &(Icon, Sprite) {
        self.icons.entry(piece.id).or_insert_with(|| {
            let icon = self.easel.icon(piece.id, view);
            let bounds = solid_bounds(&icon.sprite);
            let scale = (THUMBNAIL_SIDE as f32 / bounds.size().max_element().max(1) as f32)
                .min(LARGEST_THUMBNAIL_SCALE);
            let middle = (bounds.corner().as_vec2() + bounds.size().as_vec2() / 2.0) * scale;
            let draw = |canvas: &mut Canvas| {
                canvas.draw_at(&Magnifier::new(scale).sprite(&icon.sprite), Vec2::ZERO - middle, Paint::PLAIN)
            };
            let thumbnail = Sprite::layer(Rect::default().inset(-THUMBNAIL_SIDE / 2 - 3), draw);
            (icon, thumbnail)
        })
    }
}

/// Without the glow or the shadow around it.
fn solid_bounds(sprite: &Sprite) -> Rect {
    const SOLID_ALPHA: u32 = 160;
    let (image, bounds) = (sprite.image(), sprite.bounds());
    let solid = image.bounds().points().filter(|at| image.pixel(at.x, at.y) >> 24 >= SOLID_ALPHA);
    let corners =
        solid.map(|at| (at, at + 1)).reduce(|(least, most), (at, past)| (least.min(at), most.max(past)));
    let corners = corners.filter(|_| image.size() == bounds.size());
    corners.map_or(bounds, |(least, most)| Rect::between(least, most).shifted(bounds.x, bounds.y))
}
