//! Our own SVG art, rasterised by resvg. Text and embedded images are not drawn.

use std::sync::Mutex;
use std::thread;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Resolvers, Tree};

use super::excerpt::excerpt;
use crate::{Canvas, Sprite, ivec2, vec2};

/// Each holds layers of its own while it draws, so more would cost memory.
const MOST_THREADS: usize = 4;

impl Canvas {
    /// A whole document, at its own size times `scale`.
    pub fn from_svg(svg: &str, scale: f32) -> Canvas {
        let drawn = parse(svg).and_then(|tree| {
            let size = vec2(tree.size().width(), tree.size().height()) * scale;
            let mut pixmap = Pixmap::new(size.x.round() as u32, size.y.round() as u32)?;
            resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
            Some(to_canvas(&pixmap))
        });
        drawn.unwrap_or_else(|| Canvas::new(0, 0))
    }
}

/// Each top-level group that has an id and is `wanted`, with its origin where its own (0, 0) falls.
pub(super) fn parts(svg: &str, scale: f32, wanted: impl Fn(&str) -> bool) -> Vec<(String, Sprite)> {
    let Some(tree) = parse(excerpt(svg, &wanted).as_deref().unwrap_or(svg)) else { return Vec::new() };
    let named = tree.root().children().iter().filter(|node| !node.id().is_empty() && wanted(node.id()));
    let mut waiting: Vec<_> = named.collect();
    // The largest is taken first, so that the threads finish together.
    waiting.sort_by_key(|node| {
        node.abs_layer_bounding_box().map_or(0, |area| (area.width() * area.height()) as u32)
    });
    let waiting = Mutex::new(waiting);
    let work = || {
        let nodes = std::iter::from_fn(|| waiting.lock().ok()?.pop());
        nodes.filter_map(|node| Some((node.id().to_owned(), part(node, scale)?))).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        // A browser has no threads to give, and then this one does it all.
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        let helpers: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        work()
            .into_iter()
            .chain(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_default()))
            .collect()
    })
}

fn part(node: &Node, scale: f32) -> Option<Sprite> {
    let Node::Group(group) = node else { return None };
    let bounds = node.abs_layer_bounding_box()?;
    let anchor = vec2(group.transform().tx, group.transform().ty);
    let low = (vec2(bounds.left(), bounds.top()) - anchor) * scale;
    let high = (vec2(bounds.right(), bounds.bottom()) - anchor) * scale;
    // The origin falls on a whole pixel, so that tiles meet without a seam.
    let corner = (low + 0.001).floor();
    let size = ((high - 0.001).ceil() - corner).as_ivec2().max(ivec2(1, 1));
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
    let placing = Transform::from_row(scale, 0.0, 0.0, scale, low.x - corner.x, low.y - corner.y);
    resvg::render_node(node, placing, &mut pixmap.as_mut())?;
    Some(Sprite::new(to_canvas(&pixmap), -corner.as_ivec2()))
}

fn parse(svg: &str) -> Option<Tree> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default());
    debug_assert!(tree.is_ok(), "bad SVG: {:?}", tree.as_ref().err());
    tree.ok()
}

fn to_canvas(pixmap: &Pixmap) -> Canvas {
    let mut canvas = Canvas::new(pixmap.width() as i32, pixmap.height() as i32);
    for (pixel, source) in canvas.pixels.iter_mut().zip(pixmap.pixels()) {
        *pixel = u32::from_be_bytes([source.alpha(), source.red(), source.green(), source.blue()]);
    }
    canvas
}
