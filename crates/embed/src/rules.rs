//! The version of a crate's rules, which is a hash of their sources, so that nobody has to remember to change it.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use xxhash_rust::xxh3::Xxh3;

/// Pictures for Tiled, and music that a `.mid` is made from.
const NEVER_READ: [&str; 2] = ["png", "abc"];
const TEXTS: [&str; 3] = ["rs", "tmx", "tsx"];
const TEST_MODULE: [&str; 2] = ["#[cfg(test)]", "mod tests {"];

/// Of the files under `root` whose paths begin with one of `starts`. It is the same on every platform, and
/// leaves out comments, tests, indentation and line endings.
pub fn version(root: &Path, starts: &[&str]) -> io::Result<u64> {
    let mut files = BTreeMap::new();
    for folder in ["src", "assets"] {
        read_into(&mut files, root, folder, starts)?;
    }
    if let Some(start) = starts.iter().find(|start| !files.keys().any(|path| path.starts_with(**start))) {
        return Err(io::Error::other(format!("no file of the rules begins with {start}")));
    }
    let mut hasher = Xxh3::new();
    for (path, content) in files {
        hasher.update(format!("{path} {}\n", content.len()).as_bytes());
        hasher.update(&content);
    }
    Ok(hasher.digest())
}

fn read_into(
    files: &mut BTreeMap<String, Vec<u8>>,
    root: &Path,
    folder: &str,
    starts: &[&str],
) -> io::Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        let (path, (stem, extension)) =
            (format!("{folder}/{name}"), name.rsplit_once('.').unwrap_or((&name, "")));
        // What has no stem is hidden, and was left by an editor or a file manager.
        if stem == "tests" || stem.is_empty() || name.starts_with('.') || NEVER_READ.contains(&extension) {
            continue;
        } else if entry.path().is_dir() {
            read_into(files, root, &path, starts)?;
        } else if starts.iter().any(|start| path.starts_with(start)) {
            let bytes = fs::read(entry.path())?;
            let is_text = TEXTS.contains(&extension);
            files.insert(path, if is_text { bare(&String::from_utf8_lossy(&bytes)).into() } else { bytes });
        }
    }
    Ok(())
}

/// Clippy keeps a test module last in its file.
fn bare(text: &str) -> String {
    let lines: Vec<_> =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    lines[..lines.windows(2).position(|pair| pair == TEST_MODULE).unwrap_or(lines.len())].join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULE: (&str, &str) = ("src/rules/ship.rs", "const SPEED: i32 = 3;\n");
    const MAP: (&str, &str) = ("assets/maps/1.tmx", "<map>\n 1,2\n</map>\n");

    fn version_of(files: &[(&str, &str)]) -> io::Result<u64> {
        let root = tempfile::tempdir()?;
        for (path, content) in files {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap())?;
            fs::write(path, content)?;
        }
        version(root.path(), &["src/rules", "assets/maps"])
    }

    #[test]
    fn a_changed_rule_or_stage_changes_the_version() {
        let before = version_of(&[RULE, MAP]).unwrap();
        let changes: [&[_]; 3] = [
            &[(RULE.0, "const SPEED: i32 = 4;\n"), MAP],
            &[RULE, (MAP.0, "<map>\n 1,3\n</map>\n")],
            &[RULE, MAP, ("assets/maps/2.tmx", MAP.1)],
        ];
        assert!(changes.iter().all(|files| version_of(files).unwrap() != before));
    }

    #[test]
    fn comments_tests_art_and_line_endings_do_not() {
        let rule = "// Why.\r\n\r\nconst SPEED: i32 = 3;\r\n#[cfg(test)]\r\nmod tests {\r\n}\r\n";
        let others =
            ["src/view/ship.rs", "src/rules/tests/ship.rs", "assets/maps/tiles.png", "assets/maps/.DS_Store"];
        let files: Vec<_> = [(RULE.0, rule), MAP].into_iter().chain(others.map(|path| (path, "x"))).collect();
        assert_eq!(version_of(&files).unwrap(), version_of(&[RULE, MAP]).unwrap());
    }

    #[test]
    fn rules_that_have_moved_stop_the_build() {
        assert!(version_of(&[("src/laws/ship.rs", RULE.1), MAP]).is_err());
    }
}
