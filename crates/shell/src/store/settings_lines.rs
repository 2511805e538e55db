//! A settings file as lines. A TOML parser would refuse the whole file for one mistyped line, and
//! writing its result back would drop that line; here each line stands alone and is kept.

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
        for (line, text) in self.0.iter().map(|text| content(text)).enumerate() {
            if let Some(heading) = heading(text) {
                section = heading;
            } else if !text.is_empty() {
                let (name, value) =
                    text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
                let value = value.map(|value| unquoted(value).to_owned());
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
            let comment = self.0[entry.line].split_once('#').map(|(_, comment)| format!(" #{comment}"));
            self.0[entry.line] = text + &comment.unwrap_or_default();
            return;
        }
        let is_its_heading = |line: &String| heading(content(line)).is_some_and(|found| found == section);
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

fn content(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

fn heading(text: &str) -> Option<String> {
    Some(identifier(text.strip_prefix('[')?.strip_suffix(']')?))
}

fn identifier(text: &str) -> String {
    text.split('.').map(unquoted).collect::<Vec<_>>().join(".").to_lowercase()
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']).trim()
}
