//! Recordings as files: their formats, their faults, their charts and their zips.

use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{heard, media, tape, wav};
use crate::{Answer, Chart, Disk, Fault, Job, Media, Summary, Tape, perform};

const SAMPLES: [&str; 4] = ["pings.mp3", "pings.ogg", "pings.flac", "pings.m4a"];
const OSU: &str = "osu file format v14\n\n[General]\nAudioFilename: Canção.MP3\n\n[Metadata]\nTitle:Charted\n\n\
    [TimingPoints]\n1100,500,3,1,0,100,1,0\n1500,-200,3,1,0,100,0,0\n3100,250,4,1,0,100,1,0\n\n[HitObjects]\n1,2,3";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/recordings/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn fault(name: &str, bytes: &[u8]) -> Fault {
    heard(&media(name, bytes)).unwrap_err()
}

/// The second of the recording at which each ping starts.
fn pings(tape: &Tape) -> Vec<f64> {
    let levels: Vec<_> = (0..tape.frame_count()).map(|frame| tape.frame(frame as i64)[0].abs()).collect();
    let (peak, mut pings) = (crate::dsp::peak(&levels), Vec::new());
    for frame in (0..levels.len()).filter(|frame| levels[*frame] > 0.4 * peak) {
        let at = tape.from + frame as f64 / tape.rate;
        pings.extend(pings.last().is_none_or(|last| at - last > 0.2).then_some(at));
    }
    pings
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut zip = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, content) in files {
        let file = zip.new_file(*name).compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer =
            config.wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap();
    bytes
}

#[test]
fn every_format_is_read_with_its_tags_and_without_its_encoders_delay() {
    for name in SAMPLES {
        let file = media(name, &sample(name));
        let song = heard(&file).unwrap();
        assert_eq!((&*song.summary.title, &*song.summary.artist), ("Canção de teste", "Fliperama"), "{name}");
        for (from_ms, first) in [(0, 0.25), (3100, 3.25)] {
            let found = pings(&tape(&file, from_ms, from_ms + 2500));
            let due = (0..5).map(|ping| first + 0.5 * f64::from(ping));
            assert!(
                found.len() == 5 && due.zip(&found).all(|(due, at)| (at - due).abs() < 0.001),
                "{name} {found:?}"
            );
        }
        let sounds: Vec<_> = song.analysis.unwrap().timed_sounds().map(|(at, _)| at).collect();
        assert!(
            sounds.len() == 12 && sounds.iter().all(|at| (at % 0.5 - 0.25).abs() < 0.015),
            "{name} {sounds:?}"
        );
    }
}

#[test]
fn any_usual_rate_gives_the_same_sounds() {
    let ping = |at: f64| (0.5 * libm::sin(5500.0 * at) * libm::exp(-40.0 * ((at + 0.25) % 0.5))) as f32;
    for rate in [11_025, 44_100, 96_000] {
        let samples: Vec<_> =
            (0..6 * rate).flat_map(|frame| [ping(f64::from(frame) / f64::from(rate)); 2]).collect();
        let file = media("a.wav", &wav(&samples, rate));
        assert!((heard(&file).unwrap().analysis.unwrap().grid.bpm() - 120.0).abs() < 0.5, "{rate}");
        assert!((pings(&tape(&file, 2000, 3000))[0] - 2.25).abs() < 0.001, "{rate}");
    }
}

#[test]
fn the_cover_is_the_middle_square_of_the_tags_picture() {
    let answer = perform(&Job::Cover(media("a.mp3", &sample("pings.mp3"))), &Disk, &mut |_| true);
    let Ok(Answer::Cover(Some(cover))) = answer else { panic!("{answer:?}") };
    assert!(cover.side == 32 && cover.pixels.iter().all(|[red, green, _]| *red > 240 && *green < 15));
}

#[test]
fn what_cannot_be_read_is_named_whatever_it_is_called() {
    assert_eq!(fault("a.ogg", &sample("pings.opus")), Fault::Unsupported("Opus".into()));
    assert_eq!(fault("a.mp3", &sample("pings.wma")), Fault::Unsupported("WMA".into()));
    assert_eq!(fault("a.mp3", b""), Fault::Empty);
    assert_eq!(fault("a.mp3", b"<html>Not found</html>"), Fault::NotAudio);
    assert_eq!(fault("a.m4a", &sample("pings.m4a")[..3000]), Fault::Damaged);
    assert_eq!(fault("a.wav", &wav(&[0.1; 8000], 8000)), Fault::TooShort);
    assert_eq!(fault("a.zip", b"PK"), Fault::BadArchive);
    let mut protected = sample("pings.m4a");
    let kind = protected.windows(4).position(|name| name == b"mp4a").unwrap();
    protected[kind..kind + 4].copy_from_slice(b"drms");
    assert_eq!(fault("a.m4a", &protected), Fault::Protected);
}

/// A WAV that claims to have this many bytes of sound.
fn claiming(mut wav: Vec<u8>, bytes: u32) -> Vec<u8> {
    for (place, size) in [(4, bytes.saturating_add(36)), (40, bytes)] {
        wav[place..place + 4].copy_from_slice(&size.to_le_bytes());
    }
    wav
}

fn listed(file: Media) -> Result<Summary, Fault> {
    let Ok(Answer::Listings(mut listed)) = perform(&Job::Survey(vec![file]), &Disk, &mut |_| true) else {
        panic!("there was no survey")
    };
    listed.remove(0).remove(0).summary
}

#[test]
fn a_file_past_a_limit_is_refused_by_what_it_states() {
    let folder = tempfile::tempdir().unwrap();
    for (bytes, due) in [(1_000_000_000, Fault::TooLong), (2001 << 20, Fault::TooBig(2000))] {
        let path = folder.path().join("a.wav");
        let mut file = std::fs::File::create(&path).unwrap();
        file.write_all(&claiming(wav(&[], 8000), bytes)).unwrap();
        file.set_len(44 + u64::from(bytes)).unwrap();
        let job = Job::Listen { media: Media { path, ..Media::default() }, known: Vec::new() };
        assert_eq!(perform(&job, &Disk, &mut |_| panic!("it was read")).unwrap_err(), due);
    }
}

#[test]
fn a_file_that_was_written_as_a_stream_is_listed_with_its_true_length() {
    let sound = wav(&vec![0.1; 2 * 6 * 8000], 8000);
    let ogg = sample("pings.ogg");
    let mut flac = sample("pings.flac");
    // Its count of samples.
    flac[22..26].fill(0);
    let files = [
        ("ffmpeg.wav", claiming(sound.clone(), u32::MAX)),
        ("other.wav", claiming(sound, 0x7fff_f000)),
        ("a.m4a", sample("pings-in-fragments.m4a")),
        ("a.flac", flac),
        ("a.zip", zip(&[("a.ogg", &ogg)])),
    ];
    let lengths = files.map(|(name, bytes)| (name, listed(media(name, &bytes)).map(|song| song.seconds)));
    assert!(lengths.iter().all(|(_, seconds)| matches!(seconds, Ok(5.9..6.2))), "{lengths:?}");
    // An Ogg's length is on its last page.
    let cut = listed(media("cut.zip", &zip(&[("a.ogg", &ogg[..ogg.len() - 10])])));
    assert!((5.0..6.0).contains(&cut.unwrap().seconds));
}

#[test]
fn the_list_estimates_a_tempo() {
    let answer = perform(&Job::Tempo(media("a.ogg", &sample("pings.ogg"))), &Disk, &mut |_| true);
    assert!(matches!(answer, Ok(Answer::Tempo(Some(120)))), "{answer:?}");
}

#[test]
fn a_cut_file_plays_as_far_as_it_is_good_and_a_song_keeps_its_hash_when_it_is_tagged_anew() {
    let whole = sample("pings.mp3");
    let song = |bytes: &[u8]| heard(&media("a.mp3", bytes)).unwrap();
    assert!((5.1..5.6).contains(&song(&whole[..whole.len() * 9 / 10]).summary.seconds));
    let mut retagged = whole.clone();
    let artist = whole.windows(9).position(|name| name == b"Fliperama").unwrap();
    retagged[artist] = b'S';
    let (before, after) = (song(&whole), song(&retagged));
    assert_eq!(
        (before.hash, before.summary.id, &*after.summary.artist),
        (after.hash, after.summary.id, "Sliperama")
    );
}

#[test]
fn a_known_song_is_not_analysed_again_and_listening_can_be_cancelled() {
    let file = media("a.ogg", &sample("pings.ogg"));
    let job = |known| Job::Listen { media: file.clone(), known };
    let again = perform(&job(vec![heard(&file).unwrap().hash]), &Disk, &mut |_| true);
    assert!(matches!(again, Ok(Answer::Recording(heard)) if heard.analysis.is_none()));
    assert_eq!(perform(&job(Vec::new()), &Disk, &mut |share| share < 0.5).unwrap_err(), Fault::Cancelled);
}

#[test]
fn an_osu_chart_gives_the_same_beats_however_it_was_saved() {
    let grid = Chart::read(OSU.as_bytes()).unwrap().grid(3.7);
    assert_eq!(grid.times(), [0.1, 0.6, 1.1, 1.6, 2.1, 2.6, 3.1, 3.35, 3.6]);
    assert_eq!(grid.beats().filter(|beat| beat.1).map(|beat| beat.0).collect::<Vec<_>>(), [1.1, 2.6, 3.1]);
    let wide: Vec<_> = format!("\u{feff}{OSU}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in
        [OSU.replace('\n', "\r\n").into_bytes(), wide, encoding_rs::WINDOWS_1252.encode(OSU).0.into()]
    {
        assert_eq!(Chart::read(&saved), Chart::read(OSU.as_bytes()));
    }
}

#[test]
fn a_step_mania_chart_follows_its_offset_tempos_stops_and_warps() {
    let text =
        "#MUSIC:a.ogg;// a; remark\n#OFFSET:-0.2;\n#BPMS:0=120,\n2.5=60;\n#STOPS:1=0.3;#WARPS:4=2;#NOTES:x:;";
    assert_eq!(Chart::read(text.as_bytes()).unwrap().grid(5.0).times(), [0.2, 0.7, 1.5, 2.25, 3.25, 4.25]);
    assert_eq!(Chart::read(b"#TITLE:No tempo;"), None);
}

#[test]
fn a_zip_lists_its_songs_and_a_beatmap_only_the_one_that_is_charted() {
    let (mp3, ogg) = (sample("pings.mp3"), sample("pings.ogg"));
    let files: [(&str, &[u8]); 5] = [
        ("map/canção.mp3", &mp3),
        ("map/hit.ogg", &ogg),
        ("map/a.osu", OSU.as_bytes()),
        ("z.ogg", &ogg),
        ("._z.ogg", b""),
    ];
    let file = media("pack.zip", &zip(&files));
    let Ok(Answer::Listings(listed)) = perform(&Job::Survey(vec![file.clone()]), &Disk, &mut |_| true) else {
        panic!()
    };
    let entries: Vec<_> =
        listed[0].iter().filter(|song| song.summary.is_ok()).map(|song| song.entry.clone()).collect();
    assert_eq!(entries, [Some("map/canção.mp3".into()), Some("z.ogg".into())]);
    assert_eq!(heard(&file).unwrap().chart.unwrap().times()[..2], [0.1, 0.6]);
    assert_eq!(heard(&Media { entry: entries[1].clone(), ..file }).unwrap().chart, None);
    assert_eq!(fault("a.osu", OSU.as_bytes()), Fault::ChartLacksAudio("Canção.MP3".into()));
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_is_heard_no_longer_than_it_is_or_is_refused(
        which in 0..SAMPLES.len(),
        changes in prop::collection::vec(any::<(u16, u8)>(), 1..40),
    ) {
        let mut bytes = sample(SAMPLES[which]);
        let length = bytes.len();
        changes.into_iter().for_each(|(place, byte)| bytes[usize::from(place) % length] = byte);
        let seconds = heard(&media(SAMPLES[which], &bytes)).map_or(0.0, |song| song.summary.seconds);
        prop_assert!(seconds < 60.0);
    }
}
