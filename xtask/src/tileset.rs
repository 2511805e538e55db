//! The picture that Tiled shows for Bomber's tiles.

use kit::{Bitmap, Canvas, Color, Font, Paint, Rect, Sheet, Style, ivec2};

use crate::output::{Result, in_repository, write};
use crate::stages::games;

const TILE_PIXELS: i32 = 40;
const COLUMNS: i32 = 10;
/// Each file of art, and the scale at which its parts fit a tile.
const ART: [(&str, f32); 5] =
    [("garden", 1.0), ("terrain", 1.0), ("pieces", 1.0), ("monsters", 0.8), ("bosses", 0.4)];
const LABEL: Style =
    Style::new(Font::Fallback(24), Color::hex(0xfff3a0)).outline(Color::hex(0x1d1330)).centred();

pub fn draw() -> Result {
    let (assets, mut sheet) = (games(Some("bomber"))?[0].info().assets, Sheet::default());
    for (file, scale) in ART {
        sheet.add_svg(assets.text(&format!("art/{file}.svg")), scale);
    }
    let after_types = assets.text("maps/bomber.tsx").split("type=\"").skip(1);
    let kinds: Vec<_> = after_types.filter_map(|rest| rest.split('"').next()).collect();
    let rows = kinds.len().div_ceil(COLUMNS as usize) as i32;
    let mut canvas = Canvas::default();
    for (place, kind) in (0..).zip(kinds) {
        let corner = ivec2(place % COLUMNS, place / COLUMNS) * TILE_PIXELS;
        let middle = corner + TILE_PIXELS / 2;
        let (name, at) = match kind.split_once('-').unwrap_or((kind, "")) {
            ("maybe", _) => ("soft-0".to_owned(), corner),
            ("start", _) => ("ring".to_owned(), middle + ivec2(0, 8)),
            ("power", _) => (kind.to_owned(), middle),
            ("floor" | "hard" | "soft" | "ice" | "tunnel" | "conveyor", _) => (format!("{kind}-0"), corner),
            ("key" | "secret" | "crown", _) => (kind.to_owned(), middle),
            ("cart", _) => ("cart-h-0".to_owned(), middle + ivec2(0, 15)),
            ("rail", _) => ("rail-h".to_owned(), corner),
            ("exit", _) => ("exit-open-0".to_owned(), corner),
            ("beacon", _) => ("beacon-out".to_owned(), corner),
            ("grass" | "crack" | "nest" | "spring" | "pit" | "lever" | "cage", _) => {
                (format!("{kind}-0"), corner)
            }
            _ if sheet.get(kind).is_some() => (kind.to_owned(), corner),
            _ => (format!("{kind}-0"), middle + ivec2(0, 15)),
        };
        let (label, opacity) =
            if kind == "maybe-soft" { (Some("?"), 0.45) } else { (kind.strip_prefix("start-"), 1.0) };
        canvas.clipped(Rect::new(corner.x, corner.y, TILE_PIXELS, TILE_PIXELS), |canvas| {
            canvas.draw_with(sheet.sprite(&name), at.x, at.y, Paint::PLAIN.opacity(opacity));
            canvas.text(label.unwrap_or_default(), middle.x, middle.y, LABEL);
        });
    }
    let mut picture = Bitmap::new(COLUMNS * TILE_PIXELS, rows * TILE_PIXELS);
    picture.copy(&render::Renderer::default().picture(&canvas), 0, 0);
    write(&in_repository("games/bomber/assets/maps/bomber.png"), picture.to_png())
}
