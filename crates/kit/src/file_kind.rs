/// What Tiled keeps beside a map: tilesets, templates, pictures, and the files of its projects.
const MAP_PARTS: &[&str] = &[
    "tsx",
    "tsj",
    "tx",
    "tj",
    "png",
    "jpg",
    "jpeg",
    "gif",
    "bmp",
    "svg",
    "webp",
    "world",
    "tiled-project",
    "tiled-session",
];

/// A folder beside the saves, such as `maps/bomber`, and the extensions (lower case) looked for in it.
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    pub folder: &'static str,
    pub extensions: &'static [&'static str],
}

impl FileKind {
    pub fn includes(&self, name: &str) -> bool {
        ends_in(name, self.extensions)
    }

    pub fn holds_maps(&self) -> bool {
        self.folder.starts_with("maps/")
    }

    pub fn is_part_of_a_map(&self, name: &str) -> bool {
        self.holds_maps() && ends_in(name, MAP_PARTS)
    }

    /// Such as `.mid, .kar`.
    pub fn endings(&self) -> String {
        format!(".{}", self.extensions.join(", ."))
    }
}

fn ends_in(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&&*extension.to_lowercase()))
}
