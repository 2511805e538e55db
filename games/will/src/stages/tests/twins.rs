//! Files that say in a roundabout way what a plain twin says, and the names of their rankings.

use super::*;
use crate::description::describe;

fn sample(name: &str) -> Source {
    let path = format!("{}/../../tests/songs/{name}.mid", env!("CARGO_MANIFEST_DIR"));
    named(&format!("{name}.mid"), std::fs::read(path).unwrap())
}

fn named(name: &str, bytes: Vec<u8>) -> Source {
    let mut source = midi(120.0, []);
    (source.name, source.bytes) = (name.into(), bytes);
    source
}

/// A plain tune with `opening` before its first event, and perhaps a second track.
fn tune_with(opening: &[u8], second: Option<&[u8]>) -> Source {
    let plain = sample("stray-note-plain").bytes;
    let mut bytes = plain[..14].to_vec();
    for (index, track) in [&[opening, &plain[22..]].concat()[..]].into_iter().chain(second).enumerate() {
        bytes[11] = index as u8 + 1;
        bytes.extend([b"MTrk", &(track.len() as u32).to_be_bytes(), track].concat());
    }
    named("tune.mid", bytes)
}

fn titled(title: &[u8]) -> Source {
    tune_with(&[&[0, 0xff, 3, title.len() as u8], title].concat(), None)
}

fn setup(source: &Source, voice: usize) -> Setup {
    Setup::for_song(
        &crate::stages::song::Music::of_midi(source).unwrap(),
        Arrangement { voice, ..Arrangement::default() },
        None,
    )
    .unwrap()
}

const STAR_ROAD_IN_SHIFT_JIS: &[u8] = b"\x90\xaf\x82\xcc\x93\xb9";

#[test]
fn a_ranking_keeps_the_name_that_version_1_stored_it_under() {
    for (source, hash) in [
        (sample("stray-note-plain"), "bedb45630e113f3f"),
        (sample("coarse-tuning"), "bedb45630e113f3f"),
        (sample("coarse-tuning-plain"), "1d17b5cee75eb364"),
        // These two were played at half their pulse.
        (tune(170.0, 32), "c470a2451ac13311"),
        (tune(190.0, 32), "bbc29eb775761cca"),
        (sample("gs-drums"), "38925639735e9302"),
        (sample("two-ports"), "a4d845398e074d4f"),
        (titled(b"M\xe3e"), "2d3305b6f7d8aef5"),
        (titled(STAR_ROAD_IN_SHIFT_JIS), "8086193cfc57928a"),
        // Bank 127, the sostenuto pedal, and another port's damper.
        (tune_with(&[0, 0xb0, 0, 127], None), "bedb45630e113f3f"),
        (tune_with(&[], Some(&[16, 0xb0, 66, 127])), "bedb45630e113f3f"),
        (tune_with(&[], Some(&[0, 0xff, 0x21, 1, 1, 0, 0xb0, 64, 127])), "40da6d0b3b0b0c80"),
    ] {
        assert_eq!(setup(&source, 0).board(), format!("song-{hash}-normal"));
    }
}

#[test]
fn one_channel_on_two_ports_is_two_voices_with_a_ranking_each() {
    let source = sample("two-ports");
    let melodies = serde_json::json!([
        { "name": "", "port": 1, "channel": 1, "notes": 32 },
        { "name": "", "port": 2, "channel": 1, "notes": 16 },
    ]);
    assert_eq!(describe(&source).unwrap()["melodies"], melodies);
    assert_ne!(setup(&source, 0).board(), setup(&source, 1).board());
}

#[test]
fn a_stray_note_after_the_end_leaves_the_level_as_it_is_and_is_still_counted() {
    let [stray, plain] = ["stray-note", "stray-note-plain"].map(|name| setup(&sample(name), 0));
    assert!(stray.level == plain.level && stray.board() == plain.board());
    assert_eq!(describe(&sample("stray-note")).unwrap()["notes"], 33);
}

fn part_seconds(beats: impl IntoIterator<Item = u32>) -> Vec<f64> {
    let song = Song::read(&midi(120.0, beats.into_iter().map(|beat| (0, beat.into(), 0.9, 60)))).unwrap();
    (0..song.part_count()).map(|part| generate(&song, part, Difficulty::Normal).0.seconds()).collect()
}

#[test]
fn strays_at_both_ends_are_left_out_but_a_last_chord_after_a_rest_is_not() {
    assert_eq!(part_seconds([0, 1].into_iter().chain(400..432).chain([500, 501, 2000])), [19.0]);
    assert_eq!(part_seconds((0..32).chain([43])), [25.0]);
}

#[test]
fn a_long_silence_between_two_pieces_parts_them() {
    assert_eq!(part_seconds((0..32).chain(300..316)), [19.0, 11.0]);
}

#[test]
fn a_title_that_cannot_be_drawn_gives_way_to_what_can() {
    let shown = |name: &str, title: &[u8]| Song::read(&named(name, titled(title).bytes)).unwrap().shown_title;
    assert_eq!(shown("a.mid", b"Ma\xe7\xe3"), "Maçã");
    assert_eq!(shown("a.mid", b"\xca\xe0\xeb\xe8\xed\xea\xe0"), "Калинка");
    assert_eq!(shown("road.mid", STAR_ROAD_IN_SHIFT_JIS), "road");
    assert_eq!(shown("星.mid", "星の道 Star Road".as_bytes()), "Star Road");
    assert_eq!(shown("星の道 (piano).mid", b""), "(piano)");
    assert_eq!(shown("星の道.mid", STAR_ROAD_IN_SHIFT_JIS), "");
    let origin = setup(&sample("japanese-title"), 0).origin;
    assert!(matches!(origin, Origin::Song { title, .. } if title == "japanese-title"));
    assert_eq!(describe(&titled(STAR_ROAD_IN_SHIFT_JIS)).unwrap()["title"], "星の道");
}

#[test]
fn a_score_is_short_in_json_and_comes_back_whole() {
    let score = Song::read(&tune_with(&[0, 0xb0, 1, 33, 0, 91, 7, 0, 93, 99, 0, 10, 3], None)).unwrap().score;
    assert_eq!(serde_json::to_string(&score.notes[1]).unwrap(), "[0.5,0.45833334,0.0,64,100,0]");
    let json = serde_json::to_string(&score).unwrap();
    assert_eq!(serde_json::from_str::<audio::Score>(&json).unwrap(), score);
}
