use std::sync::Arc;

use super::{RATE, hall, listen, score};
use crate::dsp::peak;
use crate::{ChannelMix, Clip, Effects, ExtraNote, Hush, MixChange, Mixer, Remote, Score, connect};

fn clip(layer: &str) -> Clip {
    Effects::parse(&format!("a = {{ vary = 0, layers = [{{ {layer} }}] }}"))
        .unwrap()
        .render("a", RATE)
        .unwrap()
}

fn playing(score: impl Into<Arc<Score>>, from: f64, looping: bool) -> (Remote, Mixer) {
    let (mut remote, mixer) = connect(RATE);
    remote.play_music(score.into(), from, looping);
    (remote, mixer)
}

/// A piece whose only note is far off.
fn silence() -> Score {
    score(&[13], [(0, 30.0, 1.0, 60)])
}

fn first_sound(samples: &[f32]) -> Option<f64> {
    samples.iter().position(|&sample| sample != 0.0).map(|index| (index / 2) as f64 / f64::from(RATE))
}

fn extra(at: f64) -> ExtraNote {
    ExtraNote { at, seconds: 5.0, program: 80, pitch: 72, velocity: 100 }
}

#[test]
fn the_output_is_the_same_at_any_block_size() {
    let render = |frames: usize| {
        let (mut remote, mut mixer) = playing(hall(), 3.0, true);
        let mut samples = vec![0.0; 60_000];
        for half in samples.chunks_mut(30_000) {
            remote.play_clip(&clip("wave = 'saw'"), 4.0, 0.3, 1.1);
            half.chunks_mut(2 * frames).for_each(|block| mixer.fill(block, 0.0));
        }
        samples
    };
    let whole = render(15_000);
    assert!(peak(&whole) > 0.1);
    for frames in [1, 63, 64, 441, 4096] {
        assert!(render(frames) == whole, "{frames} frames");
    }
}

#[test]
fn filling_neither_allocates_nor_frees() {
    let (mut remote, mut mixer) = connect(RATE);
    let mut samples = vec![0.0; 20_000];
    for round in 0..6 {
        remote.play_music(hall(), f64::from(round) * 11.0, true);
        remote.play_clip(&clip("wave = 'noise'"), 1.0, 0.0, 1.0);
        remote.queue_note(round, ExtraNote { program: 100 + round as u8, ..extra(f64::from(round) * 11.0) });
        let counts = allocation_counter::measure(|| mixer.fill(&mut samples, 0.0));
        assert_eq!((counts.count_total, counts.count_current), (0, 0));
    }
}

#[test]
fn the_true_peak_holds_under_a_heap_of_effects() {
    let (mut remote, mut mixer) = playing(hall(), 0.0, true);
    let clips =
        ["wave = 'noise'", "wave = 'square', pitch = 11000", "wave = 'sine', pitch = 50", "drum = 49"]
            .map(clip);
    let mut meter = ebur128::EbuR128::new(2, RATE, ebur128::Mode::TRUE_PEAK).unwrap();
    for round in 0..40 {
        remote.play_clip(&clips[round % 4], 8.0, -1.0, 1.0);
        meter.add_frames_f32(&listen(&mut mixer, 0.07)).unwrap();
    }
    let decibels = 20.0 * libm::log10(meter.true_peak(0).unwrap());
    assert!((-3.0..=-1.0).contains(&decibels), "{decibels} dBTP");
}

#[test]
fn one_clip_does_not_pile_up() {
    let clip = clip("wave = 'noise', seconds = 3, hold = 2.9");
    let power = |plays: usize, gap: f64| {
        let (mut remote, mut mixer) = connect(RATE);
        for _ in 0..plays {
            remote.play_clip(&clip, 0.3, 0.0, 1.0);
            listen(&mut mixer, gap);
        }
        listen(&mut mixer, 0.5).iter().map(|sample| sample * sample).sum::<f32>()
    };
    assert_eq!(power(20, 0.0), power(1, 0.0));
    assert!((2.7..3.3).contains(&(power(20, 0.03) / power(1, 0.03))));
}

#[test]
fn a_note_is_heard_when_the_position_says_so() {
    for (at, speed) in [(0.25, 1.0), (0.300_02, 1.0), (0.777, 2.0)] {
        let (mut remote, mut mixer) = playing(score(&[13], [(0, at, 0.1, 60)]), 0.0, false);
        remote.set_music_speed(speed);
        let heard_at = first_sound(&listen(&mut mixer, 0.5)).unwrap();
        assert!((remote.music_position(heard_at).unwrap() - at).abs() < 1.5 / f64::from(RATE));
    }
}

#[test]
fn a_queued_note_is_exact_to_the_sample_and_can_be_dropped_or_cut() {
    let (mut remote, mut mixer) = playing(silence(), 0.0, false);
    remote.queue_note(1, extra(0.1));
    remote.queue_note(2, extra(0.2103));
    remote.cancel_note(1);
    let held = listen(&mut mixer, 0.5);
    assert!(
        (remote.music_position(first_sound(&held).unwrap()).unwrap() - 0.2103).abs() < 2.0 / f64::from(RATE)
    );
    remote.cancel_note(2);
    listen(&mut mixer, 0.6);
    assert!(peak(&listen(&mut mixer, 0.1)) < 0.03 * peak(&held));
}

#[test]
fn the_position_is_unknown_until_the_latest_piece_is_heard() {
    let (mut remote, mut mixer) = playing(silence(), 5.0, false);
    assert_eq!(remote.music_position(0.0), None);
    mixer.fill(&mut [0.0; 960], 10.0);
    assert_eq!(remote.music_position(9.9), None);
    assert!((remote.music_position(10.5).unwrap() - 5.5).abs() < 0.002);
    remote.play_music(hall(), 0.0, false);
    assert_eq!(remote.music_position(10.5), None);
    remote.stop_music();
    mixer.fill(&mut [0.0; 960], 10.01);
    assert_eq!(remote.music_position(10.5), None);
}

#[test]
fn a_thousand_pauses_do_not_part_the_position_from_the_sound() {
    let (mut remote, mut mixer) = playing(score(&[13], [(0, 10.2, 0.1, 60)]), 0.0, false);
    let (mut block, mut latest) = ([0.0; 960], 0.0);
    for index in 0..2100 {
        let heard_at = f64::from(index) * 0.01;
        remote.pause_music(index < 2000 && index % 2 == 1);
        mixer.fill(&mut block, heard_at);
        let position = remote.music_position(heard_at + 0.005).unwrap();
        assert!(position >= latest && position < latest + 0.012);
        latest = position;
        if let Some(offset) = first_sound(&block) {
            return assert!((remote.music_position(heard_at + offset).unwrap() - 10.2).abs() < 1e-4);
        }
    }
    panic!("the note never came");
}

#[test]
fn a_loop_wraps_at_the_bar_and_sounds_as_if_written_out() {
    let notes =
        |laps: u8| (0..laps * 3).map(|index| (0, f64::from(index / 3 * 4 + index % 3) * 0.5, 0.49, 60));
    let (remote, mut looped) = playing(score(&[80], notes(1)), 0.0, true);
    let (_remote, mut written) = playing(score(&[80], notes(2)), 0.0, false);
    let (looped, written) = (listen(&mut looped, 3.0), listen(&mut written, 3.0));
    let gain = peak(&looped) / peak(&written);
    assert!(looped.iter().zip(written).all(|(a, b)| (a - gain * b).abs() < 1e-3));
    assert!((remote.music_position(3.0).unwrap() - 1.0).abs() < 0.002);
}

#[test]
fn pausing_stopping_and_muting_fade_to_silence_without_a_click() {
    let acts: [fn(&mut Remote); 3] =
        [|remote| remote.pause_music(true), Remote::stop_music, |remote| remote.set_volumes(0.0, 1.0)];
    let largest_step = |samples: &[f32]| samples.windows(3).map(|w| (w[2] - w[0]).abs()).fold(0.0, f32::max);
    for act in acts {
        let (mut remote, mut mixer) = playing(score(&[82], [(0, 0.0, 20.0, 45)]), 1.0, false);
        let before = listen(&mut mixer, 0.503);
        act(&mut remote);
        assert!(largest_step(&listen(&mut mixer, 3.0)) <= 1.1 * largest_step(&before));
        assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
    }
}

#[test]
fn a_channel_is_panned() {
    let changes =
        vec![MixChange { at: 0.0, channel: 0, mix: ChannelMix { pan: 1.0, ..ChannelMix::default() } }];
    let (_remote, mut mixer) = playing(Score { changes, ..score(&[38], [(0, 0.5, 1.0, 45)]) }, 0.5, false);
    let samples = listen(&mut mixer, 0.3);
    let side = |side: usize| peak(&samples.iter().copied().skip(side).step_by(2).collect::<Vec<_>>());
    assert!(side(1) > 20.0 * side(0));
}

#[test]
fn a_hushed_channel_is_quiet_or_silent_and_comes_back_in_mid_note() {
    let peaks = |hush: Hush| {
        let (mut remote, mut mixer) = playing(score(&[0, 80], [(1, 0.0, 5.0, 60)]), 0.0, false);
        remote.hush_music(hush);
        let hushed = peak(&listen(&mut mixer, 0.3));
        remote.hush_music(Hush::default());
        (hushed, peak(&listen(&mut mixer, 0.3)))
    };
    let (whole, _) = peaks(Hush { quiet: 0, silent: Hush::bit(0) });
    let (quiet, _) = peaks(Hush { quiet: Hush::bit(1), silent: 0 });
    let (silent, freed) = peaks(Hush { quiet: 0, silent: Hush::bit(1) });
    assert!((0.4..0.5).contains(&(quiet / whole)) && silent == 0.0 && freed > quiet);
}
