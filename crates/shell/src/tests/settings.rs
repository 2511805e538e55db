use kit::{Key, Language};

use super::rig::*;
use store::MemoryStorage as Disk;
use store::Settings;

const FILE: &str = "settings.toml";

fn read(bytes: impl Into<Vec<u8>>) -> (Settings, Vec<String>) {
    let disk = Disk::default();
    disk.put(FILE, bytes);
    let mut rig = Rig::at_toy(&disk);
    (rig.shell.services.options.settings.clone(), rig.told())
}

#[test]
fn options_are_stored_at_once_and_come_back() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 0);
    rig.pause_and_choose(OPTIONS);
    for presses in [
        [Key::ArrowLeft; 2],
        [Key::ArrowRight; 2],
        [Key::ArrowRight; 2],
        [Key::Enter, Key::KeyQ],
        [Key::Enter; 2],
    ] {
        presses.into_iter().chain([Key::ArrowDown]).for_each(|key| rig.tap(key));
    }
    let later = Rig::at_toy(&disk).shell;
    assert_eq!(
        (later.services.options.settings.music_percent, later.services.options.settings.effects_percent),
        (60, 100)
    );
    assert_eq!((later.wishes().window_size, later.wishes().full_screen), (Some((1280, 720)), true));
    assert_eq!(later.services.options.language(), Language::Portuguese);
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    let plain =
        "language = \"pt-BR\"\nshake = false\nmusic_volume = 30\n\n[keys.toy]\nleft.arrows = \"KeyQ\"\n";
    let (expected, told) = read(plain);
    assert!(told.is_empty() && expected != Settings::default());
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let loose =
        "  LANGUAGE=PT-br \nShake = FALSE # no\n [ Keys.Toy ]\n\tLeft . Arrows = 'KeyQ'\nmusic_volume= 30%";
    let texts = [
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        format!("\u{feff}{plain}"),
        loose.to_owned(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(read(bytes), (expected.clone(), Vec::new()));
    }
}

#[test]
fn a_mistyped_setting_is_named_with_its_line_and_the_others_apply() {
    let (settings, told) =
        read("shake = false\nmusic_volume = loud\nflashs = false\n[keys.toy]\nleft.pad = KeyQ\n");
    assert_eq!(settings, Settings { shake: false, ..Settings::default() });
    assert_eq!(told.len(), 3);
    for (notice, words) in
        told.iter().zip(["line 2: music_volume takes 0", "line 3: “flashs”", "line 5: left.pad"])
    {
        assert!(notice.contains("disk/settings.toml") && notice.contains(words), "{notice}");
    }
}

#[test]
fn saving_keeps_the_players_comments_and_mistakes() {
    let disk = Disk::default();
    disk.put(FILE, "# mine\nmusic_volume = loud\nfull_screen = false # for now\nwhat is this\n");
    Rig::at_toy(&disk).tap(Key::F11);
    assert_eq!(
        disk.text(FILE),
        "# mine\nmusic_volume = loud\nfull_screen = true # for now\nwhat is this\nversion = 1\n"
    );
}

#[test]
fn a_file_of_zeros_is_set_aside_and_its_backup_is_used() {
    let disk = Disk::default();
    Rig::at_toy(&disk).tap(Key::F11);
    disk.put(FILE, [0; 300]);
    assert!(Rig::at_toy(&disk).shell.wishes().full_screen);
    assert_eq!(disk.get("settings.toml.damaged-1").unwrap(), [0; 300]);
}

#[test]
fn every_setting_that_a_release_stored_is_still_known() {
    for release in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stored")).unwrap() {
        let stored = std::fs::read_to_string(release.unwrap().path().join("settings.toml")).unwrap();
        let disk = Disk::default();
        // The toy's hall has no Invaders to bind keys for.
        disk.put("settings.toml", stored.replace("invaders]", "toy]").replace("\nfire.", "\nleft."));
        let mut rig = Rig::at_toy(&disk);
        assert_eq!((rig.told(), rig.shell.services.options.settings.speed_percent), (Vec::new(), 70));
    }
}
