//! Finds, in a canvas's commands, text that overlaps other text or leaves what it is written on.

use std::collections::BTreeSet;

use kit::{Artwork, Bitmap, Blend, Canvas, Color, Command, IVec2, Paint, Rect, Shape, Sprite, ivec2};

/// From this opacity on, a thing hides what is under it, and can be written on.
const SOLID: f32 = 0.5;
/// This much of a line's edge is outline, shadow or blur, and may stick out.
const SLACK: i32 = 2;
/// Outlines may touch in this many square units.
const TOUCHING_AREA: usize = 6;

/// Something that was drawn, in the screen's units.
struct Mark<'a> {
    /// For a line, only as far as it has ink.
    area: Rect,
    clip: Rect,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Line {
        words: &'a str,
        sprite: &'a Sprite,
        at: IVec2,
    },
    Plate,
    Picture {
        sprite: &'a Sprite,
        at: IVec2,
    },
    /// A layer with no text in it, such as a panel.
    Group(Vec<Mark<'a>>),
}

/// Each fault in words, with its place. Text that something solid was drawn over is not on show, and has none.
pub fn faults(canvas: &Canvas) -> BTreeSet<String> {
    let marks = marks(canvas.commands(), IVec2::ZERO, Rect::SCREEN);
    let mut faults = BTreeSet::new();
    for (index, line) in marks.iter().enumerate() {
        let Kind::Line { words, sprite, .. } = line.kind else { continue };
        let (under, over) = (&marks[..index], &marks[index + 1..]);
        let is_hidden = |at: IVec2| over.iter().any(|mark| mark.words().is_none() && mark.covers(at));
        if !line.clip.contains(line.area.centre()) || is_hidden(line.area.centre()) {
            continue;
        }
        let mut tell = |fault: String| faults.insert(format!("{words:?} at {} {fault}", line.area.corner()));
        for other in over.iter().filter(|other| other.words().is_some_and(|other| other != words)) {
            let shared = points(line.area.intersection(other.area));
            if shared.filter(|at| line.covers(*at) && other.covers(*at) && !is_hidden(*at)).count()
                > TOUCHING_AREA
            {
                tell(format!("overlaps {:?}", other.words().unwrap_or_default()));
            }
        }
        if !edges(line.area).into_iter().all(|at| Rect::SCREEN.contains(at)) {
            tell("leaves the screen".to_owned());
        } else if let Some(plate) = under.iter().rev().find(|mark| mark.is_box_for(line.area))
            && !edges(line.area).into_iter().all(|at| plate.covers(at))
            && (matches!(plate.kind, Kind::Plate) || !is_outlined(sprite))
        {
            tell(format!("leaves its box, {:?}", plate.area));
        }
    }
    faults
}

/// Every line on the canvas, as it is spelled there, and where it is.
pub fn lines(canvas: &Canvas) -> Vec<(String, Rect)> {
    let marks = marks(canvas.commands(), IVec2::ZERO, Rect::SCREEN);
    marks.iter().filter_map(|mark| Some((mark.words()?.to_owned(), mark.area))).collect()
}

impl Mark<'_> {
    fn words(&self) -> Option<&str> {
        let Kind::Line { words, .. } = self.kind else { return None };
        Some(words)
    }

    fn covers(&self, point: IVec2) -> bool {
        self.area.contains(point)
            && self.clip.contains(point)
            && match &self.kind {
                Kind::Plate => true,
                Kind::Line { sprite, at, .. } | Kind::Picture { sprite, at } => is_inked(sprite, point - at),
                Kind::Group(marks) => marks.iter().any(|mark| mark.covers(point)),
            }
    }

    /// Whether a line in `ink` was meant to stand on it: a smaller thing behind a line is only scenery.
    fn is_box_for(&self, ink: Rect) -> bool {
        self.words().is_none()
            && self.area.h >= ink.h
            && 3 * self.area.w >= 2 * ink.w
            && self.covers(ink.centre())
    }
}

fn marks(commands: &[Command], mut shift: IVec2, mut clip: Rect) -> Vec<Mark<'_>> {
    let (mut found, mut outer) = (Vec::new(), Vec::new());
    let hides = |color: &Color| color.opacity() >= SOLID;
    for command in commands {
        let plate = |area: Rect| Mark { area: area.shifted(shift.x, shift.y), clip, kind: Kind::Plate };
        match command {
            Command::Fill { area, top, bottom, blend: Blend::Over } if hides(top) && hides(bottom) => {
                found.push(plate(*area));
            }
            Command::Shape {
                shape: Shape::Rounded { centre, half_size, along, thickness: None, .. },
                color,
            } if hides(color) && along.y == 0.0 => {
                found.push(plate(Rect::between(
                    (centre - half_size).as_ivec2(),
                    (centre + half_size).as_ivec2(),
                )));
            }
            Command::Sprite { sprite, at, paint } if shows_as_drawn(paint) => {
                found.extend(sprite_marks(sprite, at.round().as_ivec2() + shift, clip));
            }
            Command::Shift(by) => {
                outer.push((shift, clip));
                shift += by.round().as_ivec2();
            }
            Command::Clip(area) => {
                outer.push((shift, clip));
                clip = clip.intersection(area.shifted(shift.x, shift.y));
            }
            Command::Restore => (shift, clip) = outer.pop().unwrap_or((shift, clip)),
            _ => {}
        }
    }
    found
}

fn shows_as_drawn(paint: &Paint) -> bool {
    paint.blend == Blend::Over
        && paint.opacity >= Paint::PLAIN.opacity(SOLID).opacity
        && !paint.flip_x
        && !paint.flip_y
}

fn sprite_marks(sprite: &Sprite, at: IVec2, clip: Rect) -> Vec<Mark<'_>> {
    let area = sprite.bounds().shifted(at.x, at.y);
    match (sprite.artwork(), sprite.words()) {
        (Artwork::Layer(commands), _) => match marks(commands, at, clip.intersection(area)) {
            inside if inside.iter().any(|mark| mark.words().is_some()) => inside,
            inside => vec![Mark { area, clip, kind: Kind::Group(inside) }],
        },
        (_, Some(words)) => {
            let area = ink_bounds(sprite.image()).shifted(area.x, area.y);
            vec![Mark { area, clip, kind: Kind::Line { words, sprite, at } }]
        }
        _ => vec![Mark { area, clip, kind: Kind::Picture { sprite, at } }],
    }
}

fn ink_bounds(image: &Bitmap) -> Rect {
    let (mut low, mut high) = (image.size(), IVec2::ZERO);
    for (y, row) in (0..).zip(image.pixels().chunks(image.width().max(1) as usize)) {
        if let Some((left, right)) = row.iter().position(is_solid).zip(row.iter().rposition(is_solid)) {
            (low, high) = (low.min(ivec2(left as i32, y)), high.max(ivec2(right as i32, y) + 1));
        }
    }
    Rect::between(low, high)
}

/// Whether it has both light ink and dark, as letters do that are made to be read over scenery.
fn is_outlined(line: &Sprite) -> bool {
    let opaque =
        line.image().pixels().iter().map(|pixel| pixel.to_be_bytes()).filter(|[alpha, ..]| *alpha == u8::MAX);
    let is_light = opaque.map(|[_, red, green, blue]| red.max(green).max(blue) > u8::MAX / 2);
    is_light.collect::<BTreeSet<_>>().len() == 2
}

fn is_solid(pixel: &u32) -> bool {
    (pixel >> 24) as f32 >= SOLID * 255.0
}

/// `point` is from the sprite's origin.
fn is_inked(sprite: &Sprite, point: IVec2) -> bool {
    let (image, bounds) = (sprite.image(), sprite.bounds());
    let pixel = (point - bounds.corner()) * image.size() / bounds.size();
    is_solid(&image.pixel(pixel.x, pixel.y))
}

fn points(area: Rect) -> impl Iterator<Item = IVec2> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| ivec2(x, y)))
}

/// The middle of each side.
fn edges(ink: Rect) -> [IVec2; 4] {
    let (inner, middle) = (ink.inset(SLACK.min(ink.w / 2).min(ink.h / 2)), ink.centre());
    [
        middle.with_x(inner.x),
        middle.with_x(inner.right() - 1),
        middle.with_y(inner.y),
        middle.with_y(inner.bottom() - 1),
    ]
}

#[cfg(test)]
mod tests {
    use kit::{RowState, Theme};

    use super::*;

    fn faults_of(draw: impl FnOnce(&mut Canvas, kit::Style)) -> String {
        let mut canvas = Canvas::default();
        canvas.clear(Color::BLACK);
        draw(&mut canvas, Theme::HALL.text().centred());
        faults(&canvas).into_iter().collect()
    }

    #[test]
    fn two_lines_overlap_unless_a_panel_lies_between_them() {
        let two_lines = |apart: i32, has_panel: bool| {
            faults_of(|canvas, style| {
                canvas.text("Pontuação", 300, 200, style);
                if has_panel {
                    Theme::HALL.draw_panel(canvas, Rect::around(300, 200, 300, 200));
                }
                canvas.shifted(ivec2(0, apart), |canvas| canvas.text("Recorde", 300, 200, style));
            })
        };
        assert!(two_lines(6, false).contains("overlaps \"Recorde\""));
        assert_eq!([two_lines(24, false), two_lines(6, true)], ["", ""]);
    }

    #[test]
    fn a_line_must_stay_on_its_row_and_on_the_screen() {
        let on_a_row = |width: i32, x: i32| {
            faults_of(|canvas, style| {
                Theme::HALL.draw_row(canvas, Rect::around(x, 200, width, 32), RowState::Plain);
                canvas.text("Voltar ao fliperama", x, 200, style);
            })
        };
        assert_eq!(on_a_row(240, 300), "");
        assert!(on_a_row(140, 300).contains("leaves its box"));
        assert!(on_a_row(240, 940).contains("leaves the screen"));
    }
}
