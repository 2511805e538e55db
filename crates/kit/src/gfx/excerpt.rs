//! Cuts an SVG file down to some of its parts, since reading a whole cast takes longer than drawing one.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};

/// The file without the top-level parts that are not `wanted`, and without the definitions that only
/// those use. `None` if it is not XML.
pub(super) fn excerpt(svg: &str, wanted: impl Fn(&str) -> bool) -> Option<String> {
    let document = Document::parse(svg).ok()?;
    // Each with whether it stays for its own sake. What has no name, such as a style sheet, does.
    let mut entries: Vec<(Node, bool)> = Vec::new();
    for node in document.root_element().children().filter(Node::is_element) {
        if node.has_tag_name("defs") {
            let shared = node.children().filter(Node::is_element);
            entries.extend(shared.map(|shape| (shape, !shape.has_attribute("id"))));
        } else {
            entries.push((node, node.attribute("id").is_none_or(&wanted)));
        }
    }
    let mut entry_with = BTreeMap::new();
    for (index, (entry, _)) in entries.iter().enumerate() {
        entry_with.extend(entry.descendants().filter_map(|node| Some((node.attribute("id")?, index))));
    }
    let mut pending: Vec<_> = entries.iter().filter(|(_, stays)| *stays).map(|(node, _)| *node).collect();
    while let Some(entry) = pending.pop() {
        for &index in links(&svg[entry.range()]).filter_map(|id| entry_with.get(id)) {
            let (node, stays) = &mut entries[index];
            if !std::mem::replace(stays, true) {
                pending.push(*node);
            }
        }
    }
    let (mut kept, mut from) = (String::new(), 0);
    for (node, _) in entries.iter().filter(|(_, stays)| !stays) {
        kept += &svg[from..node.range().start];
        from = node.range().end;
    }
    Some(kept + &svg[from..])
}

/// The ids in `href="#id"` and `url(#id)`. A colour passes for one too, which at worst keeps too much.
fn links(markup: &str) -> impl Iterator<Item = &str> {
    markup.split('#').skip(1).filter_map(|rest| rest.split(['"', '\'', ')']).next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_keeps_what_it_uses_however_the_file_is_laid_out() {
        let svg = r##"<svg xmlns="http://www.w3.org/2000/svg"><style>.a{fill:url(#sky)}</style><defs>
<linearGradient id="sky"/><g id="eye"><use href='#pupil'/></g><g id="spare"><g id="pupil"/></g><g id="tail"/>
</defs><g id="cat"><use href="#tail"/></g><g id="owl">
<use href="#eye"/></g></svg>"##;
        let cut = excerpt(svg, |id| id == "owl").unwrap();
        let document = Document::parse(&cut).unwrap();
        let ids: Vec<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
        assert_eq!(ids, ["sky", "eye", "spare", "pupil", "owl"]);
    }
}
