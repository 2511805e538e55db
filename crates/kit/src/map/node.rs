//! XML as a tree that can be changed and written again, with whatever it held.

use roxmltree::NodeType;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Child>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Child {
    Node(Node),
    Text(String),
    /// A comment or an instruction, as it was written.
    Markup(String),
}

impl Node {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn of(element: roxmltree::Node) -> Self {
        let source = element.document().input_text();
        let tag = &source[element.range()][1..];
        let mut node = Self::new(tag.split([' ', '\t', '\r', '\n', '/', '>']).next().unwrap_or_default());
        let is_inherited = |space: &roxmltree::Namespace| {
            element.parent_element().is_some_and(|parent| parent.namespaces().any(|known| known == space))
        };
        for space in element.namespaces().filter(|space| !is_inherited(space)) {
            let name = space.name().map_or("xmlns".to_owned(), |prefix| format!("xmlns:{prefix}"));
            node.attributes.push((name, space.uri().to_owned()));
        }
        for attribute in element.attributes() {
            node.attributes.push((source[attribute.range_qname()].to_owned(), attribute.value().to_owned()));
        }
        let is_layout = |child: roxmltree::Node| child.text().is_some_and(|text| text.trim().is_empty());
        let has_words = element.children().any(|child| child.is_text() && !is_layout(child))
            || node.is("text")
            || node.is("property") && !element.children().any(|child| child.is_element());
        node.children.extend(element.children().filter_map(|child| Child::of(child, has_words)));
        node
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    }

    /// 0 if there is no such attribute.
    pub fn length(&self, name: &str) -> f32 {
        self.get(name)
            .and_then(|value| value.parse().ok())
            .filter(|length: &f32| length.is_finite())
            .unwrap_or(0.0)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.attributes.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.to_string(),
            None => self.attributes.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.attributes.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn holding(mut self, child: Node) -> Self {
        self.add(child);
        self
    }

    pub fn add(&mut self, child: Node) {
        self.children.push(Child::Node(child));
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.children.iter().filter_map(|child| if let Child::Node(node) = child { Some(node) } else { None })
    }

    pub fn nodes_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Node> {
        self.children
            .iter_mut()
            .filter_map(|child| if let Child::Node(node) = child { Some(node) } else { None })
    }

    pub fn child(&self, name: &str) -> Option<&Node> {
        self.nodes().find(|node| node.is(name))
    }

    pub fn child_mut(&mut self, name: &str) -> Option<&mut Node> {
        self.nodes_mut().find(|node| node.is(name))
    }

    /// One of its custom properties. `name` is in lower case.
    pub fn property(&self, name: &str) -> Option<&str> {
        let property = self.child("properties")?.nodes().rfind(|property| property.is_named(name))?;
        match (property.get("value"), property.children.first()) {
            (None, Some(Child::Text(text))) => Some(text.trim()),
            (value, _) => value,
        }
    }

    /// An empty value removes it.
    pub fn set_property(&mut self, name: &str, value: &str) {
        if self.child("properties").is_none() {
            self.children.insert(0, Child::Node(Node::new("properties")));
        }
        let Some(properties) = self.child_mut("properties") else { return };
        if !properties.nodes().any(|property| property.is_named(name)) {
            properties.add(Node::new("property").with("name", name));
        }
        for property in properties.nodes_mut().filter(|property| property.is_named(name)) {
            // Tiled would read a value that is not of the property's type as 0, or as true.
            let fits = match property.get("type") {
                Some("int") => value.parse::<i32>().is_ok(),
                Some("float") => value.parse::<f32>().is_ok(),
                Some("bool") => value.parse::<bool>().is_ok(),
                _ => true,
            };
            if !fits {
                property.unset("type");
            }
            property.set("value", value);
            property.children.clear();
        }
        if value.is_empty() {
            properties.children.retain(|child| !matches!(child, Child::Node(node) if node.is_named(name)));
            self.children.retain(|child| *child != Child::Node(Node::new("properties")));
        }
    }

    fn is_named(&self, name: &str) -> bool {
        self.get("name").is_some_and(|found| found.eq_ignore_ascii_case(name))
    }

    /// Indented as Tiled does. With no `depth` it is among words, and gets no spaces of ours.
    pub fn write(&self, depth: Option<usize>, out: &mut String) {
        *out += "<";
        *out += &self.name;
        for (name, value) in &self.attributes {
            *out += &format!(" {name}=\"{}\"", escaped(value).replace('\n', "&#10;").replace('\t', "&#9;"));
        }
        if self.children.is_empty() {
            return *out += "/>";
        }
        *out += ">";
        let depth = depth.filter(|_| !self.children.iter().any(|child| matches!(child, Child::Text(_))));
        let break_line = |depth: Option<usize>, out: &mut String| {
            depth.into_iter().for_each(|depth| *out += &format!("\n{:depth$}", ""));
        };
        for child in &self.children {
            let inner = depth.map(|depth| depth + 1);
            break_line(inner, out);
            child.write(inner, out);
        }
        break_line(depth, out);
        *out += &format!("</{}>", self.name);
    }
}

impl Child {
    pub fn of(child: roxmltree::Node, keeps_text: bool) -> Option<Self> {
        match child.node_type() {
            NodeType::Element => Some(Self::Node(Node::of(child))),
            NodeType::Text => child.text().filter(|_| keeps_text).map(|text| Self::Text(text.to_owned())),
            _ => Some(Self::Markup(child.document().input_text()[child.range()].to_owned())),
        }
    }

    pub fn write(&self, depth: Option<usize>, out: &mut String) {
        match self {
            Self::Node(node) => node.write(depth, out),
            Self::Text(text) => *out += &escaped(text),
            Self::Markup(markup) => *out += markup,
        }
    }
}

/// Without the characters that XML cannot hold.
fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => out += "&amp;",
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '"' => out += "&quot;",
            '\r' => out += "&#13;",
            '\n' | '\t' => out.push(letter),
            ..' ' | '\u{fffe}' | '\u{ffff}' => {}
            _ => out.push(letter),
        }
    }
    out
}

/// A length as Tiled writes it, to a thousandth of a pixel.
pub(super) fn rounded(length: f32) -> f64 {
    // Adding zero turns -0 into 0.
    (f64::from(length) * 1000.0).round() / 1000.0 + 0.0
}
