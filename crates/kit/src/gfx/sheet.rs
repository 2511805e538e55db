use std::collections::BTreeMap;
use std::sync::Arc;

use super::bitmap::Bitmap;
use super::color::Color;
use super::sprite::{Sprite, Sprites};
use crate::assets::Assets;

/// Sprites by name. It clones cheaply.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) sprites: Sprites,
    nothing: Sprite,
}

impl Sheet {
    /// A sprite that must exist: a missing one fails a test, and draws nothing in a release.
    pub fn sprite(&self, name: &str) -> &Sprite {
        let sprite = self.get(name);
        debug_assert!(sprite.is_some(), "no sprite named {name}");
        sprite.unwrap_or(&self.nothing)
    }

    /// Of the `count` frames named `name-0` onwards, the one for `position`, which counts frames and wraps.
    pub fn frame(&self, name: &str, count: usize, position: f32) -> &Sprite {
        self.sprite(&format!("{name}-{}", (position.floor() as i64).rem_euclid(count as i64)))
    }

    pub fn get(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get(name)
    }

    pub fn insert(&mut self, name: impl Into<String>, sprite: Sprite) {
        Arc::make_mut(&mut self.sprites).insert(name.into(), sprite);
    }

    pub fn absorb(&mut self, other: Sheet) {
        Arc::make_mut(&mut self.sprites).extend(Arc::unwrap_or_clone(other.sprites));
    }

    /// The sprites that are `wanted`, which keep their rasters.
    pub fn only(&self, wanted: impl Fn(&str) -> bool) -> Sheet {
        let mut chosen = self.clone();
        Arc::make_mut(&mut chosen.sprites).retain(|name, _| wanted(name));
        chosen
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Sprite)> {
        self.sprites.iter().map(|(name, sprite)| (name.as_str(), sprite))
    }

    /// Adds each top-level `<g id="NAME">`, at `scale`. The group's own (0, 0) is the sprite's origin,
    /// so `transform="translate(…)"` lays the parts out for viewing and leaves their pivots alone.
    /// The document's `viewBox`, if it has one, must equal its size.
    pub fn add_svg(&mut self, svg: &str, scale: f32) {
        self.add_svg_parts(svg, scale, |_| true);
    }

    /// As [`Sheet::add_svg`], reading only the groups whose id is `wanted`.
    pub fn add_svg_parts(&mut self, svg: &str, scale: f32, wanted: impl Fn(&str) -> bool) {
        Arc::make_mut(&mut self.sprites).extend(super::svg::parts(svg, scale, wanted));
    }

    /// The tile of a game's or the hall's `border.svg`, for [`Canvas::border`](crate::Canvas::border).
    pub fn border(assets: &'static Assets) -> Option<Sprite> {
        let mut sheet = Sheet::default();
        sheet.add_svg(assets.get("border.svg").map(|_| assets.text("border.svg"))?, 1.0);
        Some(sheet.sprite("tile").clone())
    }

    /// Adds pixel art, each character a square of `zoom`, with its origin at its centre.
    ///
    /// ```text
    /// # A comment.
    /// [palette]
    /// k 0b0a1a  w ffffff  R e8333f
    ///
    /// [heart] outline=k
    /// .R.R.
    /// RwRRR
    /// .RRR.
    /// ```
    ///
    /// `.` is transparent. `outline=` adds a border of one pixel in that colour.
    pub fn add_grids(&mut self, grids: &str, zoom: i32) {
        let lines: Vec<_> =
            grids.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        let mut palette = BTreeMap::from([('.', Color::CLEAR)]);
        for section in lines.chunk_by(|_, next| !next.starts_with('[')) {
            let (name, options) = section[0].trim_start_matches('[').split_once(']').unwrap_or_default();
            if name == "palette" {
                palette.extend(read_palette(&section[1..]));
                continue;
            }
            let color = |letter: char| {
                debug_assert!(
                    palette.contains_key(&letter),
                    "{name} uses '{letter}', which is not in the palette"
                );
                palette.get(&letter).copied().unwrap_or(Color::CLEAR)
            };
            let rows: Vec<Vec<Color>> =
                section[1..].iter().map(|row| row.chars().map(color).collect()).collect();
            let width = rows.iter().map(Vec::len).min().unwrap_or(0);
            debug_assert!(rows.iter().all(|row| row.len() == width), "the rows of {name} differ in length");
            let mut image =
                Bitmap::from_fn(width as i32, rows.len() as i32, |x, y| rows[y as usize][x as usize].pixel());
            if let Some(letter) = options.split_once("outline=").and_then(|(_, rest)| rest.chars().next()) {
                image = image.outlined(1, color(letter));
            }
            let origin = image.bounds().centre() * zoom;
            self.insert(name, Sprite::new(image.zoomed(zoom), origin));
        }
    }
}

fn read_palette(lines: &[&str]) -> Vec<(char, Color)> {
    let words: Vec<_> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
    let entry = |pair: &[&str]| {
        let rgb = u32::from_str_radix(pair.get(1)?.trim_start_matches('#'), 16).ok()?;
        Some((pair[0].chars().next()?, Color::hex(rgb)))
    };
    words.chunks(2).filter_map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ivec2;

    #[test]
    fn a_grid_is_outlined_then_zoomed() {
        let mut sheet = Sheet::default();
        sheet.add_grids("[palette]\nk 000000 R ff0000\n\n[dot] outline=k\nR\n", 2);
        let dot = sheet.sprite("dot").image();
        assert_eq!([dot.pixel(0, 0), dot.pixel(2, 0), dot.pixel(3, 3)], [0, 0xff00_0000, 0xffff_0000]);
    }

    #[test]
    fn an_svg_part_keeps_its_pivot_wherever_it_is_laid_out() {
        let mut sheet = Sheet::default();
        sheet.add_svg(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 200 200">
            <g id="arm" transform="translate(100.5 50)"><rect x="-2" y="-4" width="10" height="6" fill="red"/></g>
            <g id="leg"><rect x="3" y="1" width="2" height="2"/></g></svg>"#,
            2.0,
        );
        let arm = sheet.sprite("arm");
        assert_eq!((arm.width(), arm.height(), arm.origin()), (20, 12, ivec2(4, 8)));
        assert!(arm.image().pixels().iter().all(|pixel| *pixel == 0xffff_0000));
        assert_eq!(sheet.sprite("leg").origin(), ivec2(-6, -2));
    }

    #[test]
    #[should_panic(expected = "no sprite named ghost")]
    fn a_missing_sprite_fails_a_test() {
        Sheet::default().sprite("ghost");
    }
}
