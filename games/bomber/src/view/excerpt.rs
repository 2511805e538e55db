//! Cuts an SVG file down to some of its parts, since reading a whole cast takes longer than drawing one.
//!
//! In our files each shared shape and each part begins a line with `<NAME id="`, and goes on in indented
//! lines.

use std::collections::{BTreeMap, BTreeSet};

/// The file without the parts that are not `wanted`, and without the shared shapes that only they use.
pub fn excerpt(svg: &str, wanted: impl Fn(&str) -> bool) -> String {
    let entries: Vec<_> = svg.split("\n<").map(|text| (id_of(text), text)).collect();
    let by_id: BTreeMap<_, _> = entries.iter().filter_map(|(id, text)| Some(((*id)?, *text))).collect();
    let parts = entries.iter().skip_while(|(_, text)| !text.starts_with("/defs>"));
    let mut pending: Vec<_> = parts.filter_map(|(id, _)| id.filter(|id| wanted(id))).collect();
    let mut kept = BTreeSet::new();
    while let Some(id) = pending.pop() {
        if let Some(text) = by_id.get(id).filter(|_| kept.insert(id)) {
            pending.extend(text.split('#').skip(1).filter_map(|rest| rest.split(['"', ')']).next()));
        }
    }
    let left = entries.iter().filter(|(id, _)| id.is_none_or(|id| kept.contains(id)));
    left.map(|(_, text)| *text).collect::<Vec<_>>().join("\n<")
}

fn id_of(entry: &str) -> Option<&str> {
    entry.split_once(' ')?.1.strip_prefix("id=\"")?.split('"').next()
}

#[cfg(test)]
mod tests {
    use kit::Sheet;

    use super::*;

    #[test]
    fn a_part_drawn_from_an_excerpt_is_the_same() {
        for (file, part) in
            [("characters", "boto-portrait"), ("beach", "crumble-1"), ("screens", "big-trophy")]
        {
            let whole = crate::ASSETS.text(&format!("art/{file}.svg"));
            let cut = excerpt(whole, |id| id == part);
            let [from_whole, from_cut] = [whole, &cut].map(|svg| {
                let mut sheet = Sheet::default();
                sheet.add_svg_parts(svg, 1.0, |id| id == part);
                sheet.sprite(part).image().clone()
            });
            assert!(from_whole == from_cut && cut.len() < whole.len() / 2, "{part}");
        }
    }
}
