//! A score on a SoundFont that the test makes: one looped sine, on three presets at three tunings.

use std::sync::Arc;

use super::{media, score};
use crate::{Answer, Cut, Disk, Fault, Job, Score, Tape, perform};

const SAMPLE_RATE: u32 = 44_000;
/// So the sample is the A at 440 Hz.
const WAVE_FRAMES: u32 = 100;
/// Each one's program, bank and semitones.
const PRESETS: [[u16; 3]; 3] = [[0, 0, 0], [40, 0, 12], [0, 128, 24]];
/// The format's numbers for its generators.
const INSTRUMENT: u16 = 41;
const COARSE_TUNE: u16 = 51;
const SAMPLE: u16 = 53;
const LOOPS: u16 = 54;

fn chunk(name: &str, parts: &[Vec<u8>]) -> Vec<u8> {
    let content = parts.concat();
    [name.as_bytes(), &(content.len() as u32).to_le_bytes(), &content].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Every list ends with a record that only marks its end.
fn font() -> Vec<u8> {
    let named = |fields: Vec<u8>| [vec![0; 20], fields].concat();
    let sine = |frame| {
        (2e4 * libm::sin(std::f64::consts::TAU * f64::from(frame) / f64::from(WAVE_FRAMES))) as i16 as u16
    };
    let presets = PRESETS.into_iter().chain([[0; 3]]).zip(0..);
    let headers =
        presets.map(|([program, bank, _], zone)| named(words(&[program, bank, zone, 0, 0, 0, 0, 0, 0])));
    let tunings = PRESETS.map(|[.., semitones]| words(&[COARSE_TUNE, semitones, INSTRUMENT, 0]));
    let places =
        [0, 3 * WAVE_FRAMES, WAVE_FRAMES, 2 * WAVE_FRAMES, SAMPLE_RATE].map(u32::to_le_bytes).concat();
    let parameters = [
        b"pdta".to_vec(),
        chunk("phdr", &headers.collect::<Vec<_>>()),
        chunk("pbag", &[words(&[0, 0, 2, 0, 4, 0, 6, 0])]),
        chunk("pgen", &[tunings.concat(), vec![0; 4]]),
        chunk("inst", &[named(words(&[0])), named(words(&[1]))]),
        chunk("ibag", &[words(&[0, 0, 2, 0])]),
        chunk("igen", &[words(&[LOOPS, 1, SAMPLE, 0, 0, 0])]),
        chunk("shdr", &[named([places, words(&[69, 0, 1])].concat()), vec![0; 46]]),
    ];
    let samples = words(&(0..4 * WAVE_FRAMES).map(sine).collect::<Vec<_>>());
    let info = chunk("LIST", &[b"INFO".to_vec(), chunk("ifil", &[words(&[2, 1])])]);
    let sound = chunk("LIST", &[b"sdta".to_vec(), chunk("smpl", &[samples])]);
    chunk("RIFF", &[b"sfbk".to_vec(), info, sound, chunk("LIST", &parameters)])
}

fn played(font: &[u8], score: Score) -> Result<Arc<Tape>, Fault> {
    let (media, cut) = (media("a.sf2", font), Cut { id: 0, from_ms: 0, to_ms: 4000 });
    match perform(&Job::Tape { media, cut, score: Some(score.into()) }, &Disk, &mut |_| true)? {
        Answer::Tape(tape) => Ok(tape),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_part_is_played_on_its_own_preset_in_tune_and_in_time() {
    for (program, pitch, hertz) in [(0, 69, 440), (0, 57, 220), (40, 69, 880), (128, 69, 1760)] {
        let mut score = score(&[program], [(0, 1.0, 0.5, pitch)]);
        score.parts[0].program %= 128;
        let tape = played(&font(), score).unwrap();
        let left: Vec<_> = (0..tape.frame_count()).map(|frame| tape.frame(frame as i64)[0]).collect();
        let (peak, index_of) = (crate::dsp::peak(&left), |second: f64| (second * tape.rate) as usize);
        let start = left.iter().position(|sample| sample.abs() > 0.1 * peak).unwrap() as f64 / tape.rate;
        assert!((start - 1.0).abs() < 0.005, "{program}: {start}");
        let held = left[index_of(1.1)..index_of(1.35)].windows(2);
        let waves = held.filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(waves.abs_diff(hertz / 4) <= 1, "{program}: {waves}");
        assert!(crate::dsp::peak(&left[index_of(2.5)..]) < 0.1 * peak, "{program} hangs");
    }
}

#[test]
fn a_font_that_is_cut_short_is_named() {
    let font = font();
    assert_eq!(played(&font[..font.len() / 2], Score::default()).unwrap_err(), Fault::BadSoundFont);
}
