use include_dir::Dir;

/// Messages, menu sounds and panels that every game falls back on.
pub static COMMON: Assets = Assets::new(include_dir::include_dir!("$EMBEDDED_ASSETS"));

/// A crate's `assets` folder, embedded in the binary.
///
/// The shell looks for `text/en.ftl`, `text/pt-BR.ftl`, `sounds.toml`, `music/NAME.mid`,
/// `cabinet.svg`, `border.svg`, and `panel.svg` or `art/panel.txt`; the rest is the game's own.
#[derive(Debug)]
pub struct Assets(Dir<'static>);

impl Assets {
    /// Takes `include_dir!("$EMBEDDED_ASSETS")`, a folder that the build script names with `embed::assets`.
    pub const fn new(folder: Dir<'static>) -> Self {
        Self(folder)
    }

    pub fn get(&'static self, path: &str) -> Option<&'static [u8]> {
        self.0.get_file(path).map(|file| file.contents())
    }

    /// A file that must exist: a missing one fails a test, and is empty in a release.
    pub fn bytes(&'static self, path: &str) -> &'static [u8] {
        let bytes = self.get(path);
        debug_assert!(bytes.is_some(), "no asset named {path}");
        bytes.unwrap_or_default()
    }

    /// A text file that must exist.
    pub fn text(&'static self, path: &str) -> &'static str {
        let text = std::str::from_utf8(self.bytes(path));
        debug_assert!(text.is_ok(), "{path} is not UTF-8");
        text.unwrap_or_default()
    }

    /// The names, without folder or extension, of the files in `folder` that end in `.extension`.
    pub fn names(&'static self, folder: &str, extension: &str) -> Vec<&'static str> {
        let files = self.0.get_dir(folder).into_iter().flat_map(Dir::files);
        let mut names: Vec<_> = files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|found| found == extension))
            .filter_map(|path| path.file_stem()?.to_str())
            .collect();
        names.sort_unstable();
        names
    }
}
