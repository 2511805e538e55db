use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use include_dir::Dir;

/// Where `embed` lists what it left out for a browser: the pack's name, then each file's size and path.
const PACK_LIST: &str = "pack.txt";

/// Messages, menu sounds and panels that every game falls back on.
pub static COMMON: Assets = Assets::new(include_dir::include_dir!("$EMBEDDED_ASSETS"));

/// A crate's `assets` folder, embedded in the binary.
///
/// The shell looks for `text/en.ftl`, `text/pt-BR.ftl`, `sounds.toml`, `music/NAME.mid`,
/// `cabinet.svg`, `border.svg`, and `panel.svg` or `art/panel.txt`; the rest is the game's own.
///
/// In a browser, all of a game's files but its cabinet and its text come later, in a pack. The shell opens no
/// game and no save until they have.
#[derive(Debug)]
pub struct Assets {
    built_in: Dir<'static>,
    packed: OnceLock<BTreeMap<&'static str, Vec<u8>>>,
}

impl Assets {
    /// Takes `include_dir!("$EMBEDDED_ASSETS")`, a folder that the build script names with `embed::assets`.
    pub const fn new(folder: Dir<'static>) -> Self {
        Self { built_in: folder, packed: OnceLock::new() }
    }

    pub fn get(&'static self, path: &str) -> Option<&'static [u8]> {
        let built_in = self.built_in.get_file(path).map(|file| file.contents());
        built_in.or_else(|| Some(self.packed.get()?.get(path)?))
    }

    /// The name of the pack that has yet to come.
    pub fn awaited_pack(&'static self) -> Option<&'static str> {
        self.pack_list()?.lines().next().filter(|_| self.packed.get().is_none())
    }

    /// Takes the awaited pack, unless it is not as long as its files are.
    #[must_use]
    pub fn unpack(&'static self, mut pack: &[u8]) -> bool {
        let cut = |line: &'static str| {
            let (size, path) = line.split_once(' ')?;
            Some((path, pack.split_off(..size.parse::<usize>().ok()?)?.to_vec()))
        };
        let files = self.pack_list().and_then(|list| list.lines().skip(1).map(cut).collect());
        files.is_some_and(|files| pack.is_empty() && self.packed.set(files).is_ok())
    }

    fn pack_list(&'static self) -> Option<&'static str> {
        self.built_in.get_file(PACK_LIST)?.contents_utf8()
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
        let built_in = self.built_in.get_dir(folder).into_iter().flat_map(Dir::files).map(|file| file.path());
        let packed = self.packed.get().into_iter().flat_map(BTreeMap::keys).map(Path::new);
        let mut names: Vec<_> = built_in
            .chain(packed.filter(|path| path.parent() == Some(folder.as_ref())))
            .filter(|path| path.extension().is_some_and(|found| found == extension))
            .filter_map(|path| path.file_stem()?.to_str())
            .collect();
        names.sort_unstable();
        names
    }
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;

    #[test]
    fn a_whole_pack_adds_its_files_and_any_other_is_refused() {
        static ASSETS: Assets = Assets::new(Dir::new(
            "",
            &[DirEntry::File(File::new(PACK_LIST, b"p.bin\n2 maps/a b.tmx\n0 maps/old/c.tmx\n3 border.svg"))],
        ));
        assert!(!ASSETS.unpack(b"1234") && !ASSETS.unpack(b"123456"));
        assert_eq!((ASSETS.awaited_pack(), ASSETS.get("border.svg")), (Some("p.bin"), None));

        assert!(ASSETS.unpack(b"12345"));
        assert_eq!((ASSETS.awaited_pack(), ASSETS.text("border.svg")), (None, "345"));
        assert_eq!(ASSETS.names("maps", "tmx"), ["a b"]);
        assert_eq!(COMMON.awaited_pack(), None);
    }
}
