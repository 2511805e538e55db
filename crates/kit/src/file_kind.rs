/// What Tiled keeps beside a map: tilesets, templates, pictures, and the files of its projects. Granatier
/// keeps an arena's name in a `.desktop` file.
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
    "desktop",
];

/// A folder beside the saves, such as `maps/GAME`, and the extensions (lower case) looked for in it.
/// An empty one stands for names that have none.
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
        let named: Vec<_> = self.extensions.iter().copied().filter(|ending| !ending.is_empty()).collect();
        format!(".{}", named.join(", ."))
    }
}

fn ends_in(name: &str, extensions: &[&str]) -> bool {
    let file_name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    extensions.contains(&&*file_name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase())
}

#[test]
fn an_empty_extension_stands_for_names_that_have_none() {
    let kind = FileKind { folder: "maps/toy", extensions: &["tmx", ""] };
    let names = ["a.TMX", "Europe", "sets-1.1/Europe", "P.I.T.A.", "notes.txt"];
    assert_eq!(names.map(|name| kind.includes(name)), [true, true, true, true, false]);
    assert_eq!(kind.endings(), ".tmx");
}
