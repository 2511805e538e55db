//! A settings file as lines. A TOML parser would refuse the whole file for one mistyped line, and
//! writing its result back would drop that line; here each line stands alone and is kept.

/// Word processors curl the quotes that are typed in them, and not always the right way.
const QUOTES: [&[char]; 2] = [&['"', '“', '”'], &['\'', '‘', '’']];

#[derive(Clone, Debug, Default)]
pub(super) struct Lines(Vec<String>);

/// A line that is not empty, a comment or a heading. Section and name are in lower case.
pub(super) struct Entry {
    /// From 0.
    pub line: usize,
    pub section: String,
    pub name: String,
    /// Without quotes; `None` if the line has no `=`.
    pub value: Option<String>,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(
            text.split_terminator('\n')
                .flat_map(|line| line.trim_end().split('\r'))
                .map(str::to_owned)
                .collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn text(&self) -> String {
        self.0.iter().flat_map(|line| [line, "\n"]).collect()
    }

    pub fn entries(&self) -> Vec<Entry> {
        let mut section = String::new();
        let mut entries = Vec::new();
        for (line, text) in self.0.iter().enumerate() {
            let Parts { name, value, .. } = Parts::of(text);
            if let Some(heading) = heading(text) {
                section = heading;
            } else if !name.is_empty() || value.is_some() {
                entries.push(Entry { line, section: section.clone(), name: identifier(name), value });
            }
        }
        entries
    }

    /// Rewrites the last line that sets `name`, keeping its comment, or adds one to the section.
    /// A name of the unnamed section is looked for under every heading.
    pub fn set(&mut self, section: &str, name: &str, value: &str) {
        let text = format!("{name} = {value}");
        let entries = self.entries();
        let mut in_section = entries.iter().rev().filter(|entry| entry.section == section);
        let sets_it = |entry: &&Entry| entry.name == name && (entry.section == section || section.is_empty());
        if let Some(entry) = entries.iter().rev().find(sets_it) {
            let comment = Parts::of(&self.0[entry.line]).comment.map(|comment| format!(" #{comment}"));
            self.0[entry.line] = text + &comment.unwrap_or_default();
            return;
        }
        let is_its_heading = |line: &String| heading(line).is_some_and(|found| found == section);
        match in_section.next().map(|entry| entry.line).or(self.0.iter().position(is_its_heading)) {
            Some(line) => self.0.insert(line + 1, text),
            None if section.is_empty() => self.0.insert(0, text),
            None => self.0.extend([String::new(), format!("[{section}]"), text]),
        }
    }

    pub fn remove(&mut self, section: &str, name: &str) {
        for entry in
            self.entries().iter().rev().filter(|entry| entry.section == section && entry.name == name)
        {
            self.0.remove(entry.line);
        }
    }
}

/// `text` as a TOML string on one line. JSON's escapes are all TOML's too, but JSON leaves DEL bare.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

/// `name = value # comment`
struct Parts<'a> {
    name: &'a str,
    value: Option<String>,
    comment: Option<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(line: &'a str) -> Self {
        let Some((name, rest)) = line.split_once('=').filter(|(name, _)| !name.contains('#')) else {
            let (name, comment) = before_comment(line);
            return Self { name, value: None, comment };
        };
        let rest = rest.trim_start();
        let (value, rest) = escaped_string(rest).or_else(|| literal_string(rest)).unzip();
        let (bare, comment) = before_comment(rest.unwrap_or(&line[name.len() + 1..]));
        Self { name: name.trim(), value: Some(value.unwrap_or_else(|| unquoted(bare).to_owned())), comment }
    }
}

fn before_comment(text: &str) -> (&str, Option<&str>) {
    text.split_once('#').map_or((text.trim(), None), |(before, comment)| (before.trim(), Some(comment)))
}

fn is_only_a_comment(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|first| first == '#')
}

/// A string as [`quoted`] writes it, and what follows it.
fn escaped_string(text: &str) -> Option<(String, &str)> {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    let string = strings.next()?.ok()?;
    Some((string, &text[strings.byte_offset()..])).filter(|(_, rest)| is_only_a_comment(rest))
}

/// What stands between any other pair of quotes, and what follows it.
fn literal_string(text: &str) -> Option<(String, &str)> {
    let (quotes, inside) = QUOTES.iter().find_map(|quotes| Some((*quotes, text.strip_prefix(*quotes)?)))?;
    let mut ends =
        inside.match_indices(quotes).map(|(at, quote)| (&inside[..at], &inside[at + quote.len()..]));
    ends.find(|(_, rest)| is_only_a_comment(rest)).map(|(string, rest)| (string.to_owned(), rest))
}

fn heading(line: &str) -> Option<String> {
    Some(identifier(before_comment(line).0.strip_prefix('[')?.strip_suffix(']')?))
}

fn identifier(text: &str) -> String {
    text.split('.').map(unquoted).collect::<Vec<_>>().join(".").to_lowercase()
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(|mark| QUOTES.iter().any(|quotes| quotes.contains(&mark))).trim()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn values(text: &str) -> Vec<String> {
        Lines::new(text).entries().into_iter().filter_map(|entry| entry.value).collect()
    }

    #[test]
    fn a_hash_is_a_comment_only_outside_quotes() {
        for (line, value) in [
            (r#"name = "Ana #1""#, "Ana #1"),
            (r#"name = "Ana #1" # not "Bia""#, "Ana #1"),
            (r#"name = "Ana \" #1"#, r#"Ana \"#),
            (r#"name = "Ana \" #1""#, "Ana \" #1"),
            ("name='Ana #1'#mine", "Ana #1"),
            ("name = “Ana #1” # mine", "Ana #1"),
            ("name = 'Ana's #1'", "Ana's #1"),
            (r#"name = "C:\Users #1""#, r"C:\Users #1"),
            ("name = Ana's # it's mine", "Ana's"),
            ("name = \"Ana # unclosed", "Ana"),
            ("name = 80 # percent", "80"),
        ] {
            assert_eq!(values(line), [value], "{line}");
        }
        assert!(Lines::new("# name = \"Ana\"\n[keys.will] # a = b").entries().is_empty());
    }

    #[test]
    fn rewriting_keeps_the_comment_and_nothing_of_the_old_value() {
        let mut lines = Lines::new("name = \"Ana #1\" # mine\nother = \"#2\"");
        lines.set("", "name", &quoted("Bia"));
        lines.set("", "other", &quoted("#3"));
        assert_eq!(lines.text(), "name = \"Bia\" # mine\nother = \"#3\"\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_text_comes_back_as_it_was_written(text in "[#\"'“”\\\\=\\[\\] \n\r\0\u{7f}a-cÉЖ]{0,12}") {
            let mut lines = Lines::new("name = 1 # mine");
            lines.set("", "name", &quoted(&text));
            prop_assert_eq!(values(&lines.text()), [text]);
            prop_assert!(lines.text().ends_with("\" # mine\n"));
        }
    }
}
