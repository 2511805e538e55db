//! Stages and sets in an export.

use kit::{Key, Language, Source};
use shell::{Event, MemoryFiles, PlayerFiles};
use store::MemoryStorage;

use super::desk::{Desk, Files};
use fliperama::games;

const FOLDER: &str = "maps/bomber";

fn home(stages: &[(&str, &str)], set: &str) -> MemoryFiles {
    let files = MemoryFiles::for_copies();
    stages.iter().for_each(|(name, text)| files.put(FOLDER, name, text.as_bytes()));
    let sets = format!(r#"{{"version": 1, "sets": [{{"title": "My set", "stages": {set}}}]}}"#);
    files.put("sets", "bomber.json", sets.as_bytes());
    files
}

fn exported(files: &MemoryFiles) -> Source {
    let (storage, files) = (Box::new(MemoryStorage::default()), Box::new(files.clone()));
    Source::new("all.json", shell::export_progress(&games::all(), storage, files, Language::English).0)
}

fn import(files: &MemoryFiles, file: &Source, replaces: bool) -> Result<String, String> {
    let (storage, files) = (Box::new(MemoryStorage::default()), Box::new(files.clone()));
    shell::import_progress(&games::all(), storage, files, file, replaces, Language::English)
}

fn stages(files: &MemoryFiles) -> Vec<String> {
    let told =
        |name: &str| format!("{name}={}", String::from_utf8(files.get(FOLDER, name).unwrap()).unwrap());
    files.list(FOLDER).recv().unwrap().iter().map(|file| told(&file.name)).collect()
}

fn sets(files: &MemoryFiles) -> String {
    let file: serde_json::Value = serde_json::from_slice(&files.get("sets", "bomber.json").unwrap()).unwrap();
    let told = |set: &serde_json::Value| format!("{}{}", set["title"], set["stages"]).replace('"', "");
    file["sets"].as_array().unwrap().iter().map(told).collect::<Vec<_>>().join(" ")
}

#[test]
fn both_sides_keep_their_stages_and_sets_and_a_second_import_adds_nothing() {
    for replaces in [false, true] {
        let here = home(&[("a.tmx", "ours"), ("b.tmx", "both")], r#"["a.tmx"]"#);
        let there =
            home(&[("a.tmx", "theirs"), ("c.tmx", "both"), ("old/d.tx", "part")], r#"["c.tmx", "a.tmx"]"#);
        let told = import(&here, &exported(&there), replaces).unwrap();
        assert!(told.contains("Stages (2) and sets (1) for Bomber"), "{told}");
        assert_eq!(stages(&here), ["a-2.tmx=theirs", "a.tmx=ours", "b.tmx=both", "old/d.tx=part"]);
        assert_eq!(sets(&here), "My set[a.tmx] My set 2[b.tmx,a-2.tmx]");

        import(&there, &exported(&here), replaces).unwrap();
        assert_eq!(sets(&there), "My set[c.tmx,a.tmx] My set 2[a-2.tmx]");
        for [to, from] in [[&here, &there], [&there, &here]] {
            assert!(import(to, &exported(from), replaces).unwrap().contains("nothing new"));
        }
    }
}

#[test]
fn a_changed_export_changes_nothing_and_no_name_leads_out_of_its_folder() {
    let (here, file) = (home(&[], "[]"), exported(&home(&[("../../c:\\a.tmx", "theirs")], "[]")));
    let changed = Source::new("all.json", String::from_utf8_lossy(&file.bytes).replace("a.tmx", "b.tmx"));
    assert!(import(&here, &changed, false).unwrap_err().contains("damaged") && stages(&here).is_empty());
    import(&here, &file, false).unwrap();
    assert_eq!(stages(&here), ["c--a.tmx=theirs"]);
}

#[test]
fn an_export_that_is_dropped_on_the_hall_brings_its_stages_once_the_player_agrees() {
    let mut desk = Desk::open(None, Files::default(), Language::English);
    desk.send(Event::Dropped(exported(&home(&[("a.tmx", "theirs")], "[]"))));
    desk.wait(30);
    assert!(desk.shows("Stages (1) and sets (1)") && desk.file(FOLDER, "a.tmx").is_none());
    desk.tap(&[Key::Enter]);
    assert_eq!(desk.file(FOLDER, "a.tmx").unwrap(), "theirs");
}
