//! Reads the letters in `assets/fonts`, each of which is the path that a pen takes.
//!
//! A line is a letter and its strokes, parted by `|`; an accent is written on `◌`. The words of a stroke are:
//!
//! | word | meaning |
//! | --- | --- |
//! | `x,y` | a point. The baseline is at 0, small letters reach 70 and capitals 100 |
//! | `x,y~` | a corner that the stroke curves round. Between two of them it touches the midpoint |
//! | `z` | back to the start |
//! | `*0.8` | a finer or heavier pen for this stroke |
//!
//! A stroke of one point is a dot. An accent's (0, 0) is the middle of its letter's top or, under it, foot.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2, vec2};
use resvg::tiny_skia::{Path, PathBuilder};

use crate::assets::COMMON;

/// How far a curve's handles reach to a right-angled corner, which is a little squarer than a circle.
const SQUARE_PULL: f32 = 0.575;
/// And to a flat one, which is a parabola.
const FLAT_PULL: f32 = 2.0 / 3.0;

#[derive(Clone)]
pub(super) struct Stroke {
    pub weight: f32,
    points: Vec<Point>,
    is_closed: bool,
}

#[derive(Clone, Copy)]
struct Point {
    at: Vec2,
    is_corner: bool,
}

/// A letter in a later file takes the place of the same letter in an earlier one.
pub(super) fn read(files: &[&str]) -> BTreeMap<char, Vec<Stroke>> {
    let letter = |line: &str| {
        let (name, strokes) = line.split_once(' ')?;
        Some((name.chars().last()?, strokes.split('|').map(Stroke::read).collect()))
    };
    files.iter().flat_map(|file| COMMON.text(file).lines()).filter_map(letter).collect()
}

impl Stroke {
    fn read(text: &str) -> Self {
        let number = |word: &str| {
            let number = word.parse::<f32>();
            debug_assert!(number.is_ok(), "{word} is no number, in {text}");
            number.unwrap_or_default()
        };
        let mut stroke = Self { weight: 1.0, points: Vec::new(), is_closed: false };
        for word in text.split_whitespace() {
            match word.trim_end_matches('~').split_once(',') {
                Some((x, y)) => {
                    stroke
                        .points
                        .push(Point { at: vec2(number(x), number(y)), is_corner: word.ends_with('~') });
                }
                None if word == "z" => stroke.is_closed = true,
                None => stroke.weight = number(word.trim_start_matches('*')),
            }
        }
        stroke
    }

    pub fn xs(&self) -> impl Iterator<Item = f32> {
        self.points.iter().map(|point| point.at.x)
    }

    pub fn moved(&self, by: Affine2) -> Self {
        let moved = |point: &Point| Point { at: by.transform_point2(point.at), ..*point };
        Self { points: self.points.iter().map(moved).collect(), ..*self }
    }

    pub fn path(&self) -> Option<Path> {
        let count = self.points.len();
        let mut path = PathBuilder::new();
        for (index, point) in self.points.iter().enumerate() {
            let towards = |step: usize| match self.points[(index + step) % count] {
                _ if !point.is_corner => point.at,
                Point { at, is_corner: true } => at.midpoint(point.at),
                Point { at, .. } => at,
            };
            let (from, to) = (towards(count - 1), towards(1));
            match path.last_point() {
                None => path.move_to(from.x, from.y),
                Some(last) if vec2(last.x, last.y) != from => path.line_to(from.x, from.y),
                Some(_) => {}
            }
            if point.is_corner {
                let flatness = (point.at - from).normalize_or_zero().dot((to - point.at).normalize_or_zero());
                let pull = SQUARE_PULL + (FLAT_PULL - SQUARE_PULL) * flatness.max(0.0);
                let [first, second] = [from, to].map(|end| end.lerp(point.at, pull));
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
        }
        if let [dot] = self.points[..] {
            path.line_to(dot.at.x, dot.at.y + 0.1);
        }
        if self.is_closed {
            path.close();
        }
        path.finish()
    }
}
