use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{MidiError, Score};

/// A quarter note of 96 ticks on middle C.
pub const NOTE: &[u8] = &[0, 0x90, 60, 100, 96, 0x80, 60, 0];
const END: &[u8] = &[0, 0xff, 0x2f, 0];

pub fn file(format: u8, division: [u8; 2], tracks: &[&[u8]]) -> Vec<u8> {
    let mut bytes = [b"MThd\0\0\0\x06\0", &[format, 0, tracks.len() as u8][..], &division].concat();
    for track in tracks {
        bytes.extend([b"MTrk", &(track.len() as u32).to_be_bytes(), *track].concat());
    }
    bytes
}

pub fn read(pieces: &[&[u8]]) -> Score {
    Score::from_midi(&file(0, [0, 96], &[&pieces.concat()])).unwrap()
}

#[test]
fn midly_finds_the_same_notes_in_our_own_music() {
    let bytes = include_bytes!("../../../shell/assets/music/hall.mid");
    let pitch = |event: &midly::TrackEvent| match event.kind {
        midly::TrackEventKind::Midi { message: midly::MidiMessage::NoteOn { key, vel }, .. } if vel > 0 => {
            Some(key.as_int())
        }
        _ => None,
    };
    let mut theirs: Vec<u8> =
        midly::Smf::parse(bytes).unwrap().tracks.iter().flatten().filter_map(pitch).collect();
    let mut ours: Vec<u8> = Score::from_midi(bytes).unwrap().notes.iter().map(|note| note.pitch).collect();
    theirs.sort_unstable();
    ours.sort_unstable();
    assert_eq!(ours, theirs);
}

#[test]
fn tempo_and_metre_changes_move_notes_beats_and_bars() {
    let (three_four, slow): (&[u8], &[u8]) =
        (&[0, 0xff, 0x58, 4, 3, 2, 24, 8], &[0, 0xff, 0x51, 3, 0x0f, 0x42, 0x40]);
    let score = read(&[&NOTE.repeat(4), three_four, slow, NOTE]);
    assert_eq!(score.beats, [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0]);
    assert_eq!(score.bars, [0.0, 2.0, 5.0]);
    assert_eq!((score.seconds(), score.loop_seconds()), (3.0, 5.0));
}

#[test]
fn six_eight_has_two_beats() {
    assert_eq!(read(&[&[0, 0xff, 0x58, 4, 6, 3, 24, 8], NOTE]).beats, [0.0, 0.75, 1.5]);
}

#[test]
fn smpte_time_ignores_the_tempo() {
    let track = [&[0, 0xff, 0x51, 3, 0x0f, 0x42, 0x40], NOTE].concat();
    let score = Score::from_midi(&file(0, [-24_i8 as u8, 2], &[&track])).unwrap();
    assert_eq!(score.seconds(), 2.0);
}

#[test]
fn tracks_play_together_except_in_type_two() {
    let seconds = |format| Score::from_midi(&file(format, [0, 96], &[NOTE, NOTE])).unwrap().seconds();
    assert_eq!([0, 1, 2].map(seconds), [0.5, 0.5, 1.0]);
}

#[test]
fn running_status_survives_meta_and_sysex() {
    let score = read(&[&[0, 0x90, 60, 9, 0, 0xff, 1, 1, b'x', 0, 62, 9, 0, 0xf0, 1, 0xf7, 0, 64, 9]]);
    assert_eq!(score.notes.len(), 3);
    assert!(score.notes.iter().all(|note| note.seconds == 0.1), "unreleased notes end");
}

#[test]
fn wrappers_and_trailing_bytes_change_nothing() {
    let plain = file(0, [0, 96], &[&[NOTE, END, &[0, 0]].concat()]);
    let wrapped = [b"RIFF\0\0\0\0RMIDdata\0\0\0\0", &plain[..], b"LIST\xff\xff\xff\xff"].concat();
    assert_eq!(Score::from_midi(&wrapped), Ok(read(&[NOTE])));
}

#[test]
fn the_pedal_holds_released_notes_of_its_channel_and_cuts_none() {
    let down: &[u8] = &[0, 0xb0, 64, 127, 0, 0x90, 72, 9, 0, 0x91, 50, 9, 0, 0x81, 50, 0];
    let score = read(&[down, NOTE, &[96, 0xb0, 64, 0, 96, 0x80, 72, 0]]);
    let lengths: Vec<_> =
        score.notes.iter().map(|note| (note.pitch, note.seconds, note.pedal_seconds)).collect();
    assert_eq!(lengths, [(72, 1.5, 0.0), (50, 0.0, 0.0), (60, 0.5, 0.5)]);
}

#[test]
fn volume_expression_pan_and_bend_reach_the_score() {
    let score = read(&[
        &[0, 0xb0, 7, 50, 0, 10, 127, 0, 101, 0, 0, 100, 0, 0, 6, 12, 0, 0xe0, 0, 0],
        NOTE,
        &[0, 0xb0, 11, 0],
    ]);
    let mixes: Vec<_> = score
        .changes
        .iter()
        .map(|change| (change.mix.gain, change.mix.pan, change.mix.bend_semitones))
        .collect();
    assert_eq!(mixes[2..], [(0.25, 1.0, -12.0), (0.0, 1.0, -12.0)]);
}

#[test]
fn titles_are_read_in_utf8_utf16_and_windows_1252() {
    for name in ["Ré €".as_bytes(), b"R\xe9 \x80\0", b"\xff\xfeR\0\xe9\0 \0\xac\x20"] {
        assert_eq!(read(&[&[0, 0xff, 3, name.len() as u8], name, NOTE]).title, "Ré €");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let whole = file(1, [0, 96], &[NOTE, &[NOTE, END].concat()]);
    for offset in 6..whole.len() {
        assert_eq!(Score::from_midi(&whole[..offset]), Err(MidiError::Truncated { offset }));
    }
}

#[test]
fn other_refusals_say_why() {
    let refusal = |track: &[u8]| Score::from_midi(&file(0, [0, 96], &[track])).unwrap_err();
    assert_eq!(refusal(END), MidiError::NoNotes);
    assert_eq!(refusal(&[0, 60, 100]), MidiError::Damaged { offset: 23 });
    assert_eq!(refusal(&[&[0xff, 0xff, 0xff, 0x7f, 0xc0, 0], NOTE].concat()), MidiError::TooLong);
    assert_eq!(Score::from_midi(b"hello"), Err(MidiError::NotMidi));
    assert_eq!(Score::from_midi(&vec![0; 17 << 20]), Err(MidiError::TooBig));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_plays(damage in prop::collection::vec(any::<(usize, u8)>(), 1..5)) {
        let mut bytes = include_bytes!("../../../../games/invaders/assets/music/jingle-victory.mid").to_vec();
        for (place, byte) in damage {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        if let Ok(score) = Score::from_midi(&bytes) {
            prop_assert!(score.notes.is_sorted_by_key(|note| note.at) && score.beats.is_sorted());
            let (mut remote, mut mixer) = crate::connect(super::RATE);
            remote.play_music(score.into(), 0.0, true);
            prop_assert!(super::listen(&mut mixer, 0.1).iter().all(|sample| sample.abs() < 1.0));
        }
    }
}
