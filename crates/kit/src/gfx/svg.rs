//! Our own SVG art, rasterised by resvg. Text and embedded images are not drawn.

use std::sync::Arc;

use glam::{IVec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Resolvers, Tree};

use super::bitmap::Bitmap;
use super::excerpt::excerpt;
use super::sprite::{Placing, Sprite};

impl Bitmap {
    /// A whole document, at its own size times `scale`.
    pub fn from_svg(svg: &str, scale: f32) -> Bitmap {
        let Some(tree) = parse(svg) else { return Bitmap::default() };
        let size = (vec2(tree.size().width(), tree.size().height()) * scale).round().as_ivec2();
        Bitmap::painted(size, |pixmap| {
            resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut())
        })
    }

    pub(super) fn painted(size: IVec2, paint: impl FnOnce(&mut Pixmap)) -> Bitmap {
        let mut bitmap = Bitmap::new(size.x, size.y);
        if let Some(mut pixmap) = Pixmap::new(bitmap.width() as u32, bitmap.height() as u32) {
            paint(&mut pixmap);
            for (pixel, source) in bitmap.pixels.iter_mut().zip(pixmap.pixels()) {
                *pixel = u32::from_be_bytes([source.alpha(), source.red(), source.green(), source.blue()]);
            }
        }
        bitmap
    }
}

/// Each top-level group that has an id and is `wanted`, with its origin where its own (0, 0) falls.
pub(super) fn parts(svg: &str, scale: f32, wanted: impl Fn(&str) -> bool) -> Vec<(String, Sprite)> {
    let Some(tree) = parse(excerpt(svg, &wanted).as_deref().unwrap_or(svg)).map(Arc::new) else {
        return Vec::new();
    };
    let nodes = tree.root().children().iter().enumerate();
    let named = nodes.filter(|(_, node)| !node.id().is_empty() && wanted(node.id()));
    named
        .filter_map(|(index, node)| Some((node.id().to_owned(), part(tree.clone(), index, scale)?)))
        .collect()
}

fn part(tree: Arc<Tree>, index: usize, enlargement: f32) -> Option<Sprite> {
    let node @ Node::Group(group) = &tree.root().children()[index] else { return None };
    let bounds = node.abs_layer_bounding_box()?;
    let anchor = vec2(group.transform().tx, group.transform().ty);
    let low = (vec2(bounds.left(), bounds.top()) - anchor) * enlargement;
    let high = (vec2(bounds.right(), bounds.bottom()) - anchor) * enlargement;
    Some(Sprite::outlines((low, high), move |Placing { size, scale, offset }| {
        // resvg puts the corner of the node's box at zero.
        let (corner, scale) = (low * scale + offset, scale * enlargement);
        let placing = Transform::from_row(scale.x, 0.0, 0.0, scale.y, corner.x, corner.y);
        let node = &tree.root().children()[index];
        Bitmap::painted(size, |pixmap| _ = resvg::render_node(node, placing, &mut pixmap.as_mut()))
    }))
}

fn parse(svg: &str) -> Option<Tree> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default());
    debug_assert!(tree.is_ok(), "bad SVG: {:?}", tree.as_ref().err());
    tree.ok()
}
