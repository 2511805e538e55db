//! A recording as the mixer plays it.

use std::sync::Arc;

use super::{RATE, listen, media, tape, wav};
use crate::{FarMixer, Mixer, Relay, Remote, Score, Tape, connect};

/// A ping on every whole second, at 44.1 kHz, so that it is resampled.
fn pings(seconds: u32, amplitude: f64) -> Arc<Tape> {
    let ping = |at: f64| (amplitude * libm::sin(5000.0 * at) * libm::exp(-30.0 * at.fract())) as f32;
    let samples: Vec<_> =
        (0..seconds * 44_100).flat_map(|frame| [ping(f64::from(frame) / 44_100.0); 2]).collect();
    tape(&media("pings.wav", &wav(&samples, 44_100)), 0, seconds * 1000)
}

fn playing(tape: Arc<Tape>, from: f64) -> (Remote, Mixer) {
    let (mut remote, mixer) = connect(RATE);
    remote.load_tape(Some(tape));
    remote.play_tape(Arc::new(Score::default()), 2.0, from, false);
    (remote, mixer)
}

/// How far from a whole second the playhead says that each ping is heard.
fn strays(remote: &Remote, mixer: &mut Mixer, seconds: f64) -> Vec<f64> {
    let samples = listen(mixer, seconds);
    let (peak, mut heard) = (crate::dsp::peak(&samples), Vec::new());
    for index in (0..samples.len()).filter(|index| samples[*index].abs() > 0.4 * peak) {
        let at = (index / 2) as f64 / f64::from(RATE);
        heard.extend(heard.last().is_none_or(|last| at - last > 0.5).then_some(at));
    }
    heard.into_iter().filter_map(|at| remote.music_position(at)).map(|at| at - at.round()).collect()
}

#[test]
fn it_stays_with_the_playhead_to_its_end_and_across_a_pause() {
    let (mut remote, mut mixer) = playing(pings(40, 0.5), 2.5);
    let before = strays(&remote, &mut mixer, 20.0);
    remote.pause_music(true);
    listen(&mut mixer, 0.1);
    assert!(crate::dsp::peak(&listen(&mut mixer, 0.737)) < 1e-4);
    remote.pause_music(false);
    let all = [before, strays(&remote, &mut mixer, 19.0)].concat();
    assert!(all.len() == 39 && all.iter().all(|stray| stray.abs() < 0.001), "{all:?}");
}

#[test]
fn slowed_it_keeps_its_time_and_its_pitch() {
    let (mut remote, mut mixer) = playing(pings(8, 0.5), 2.5);
    remote.set_music_speed(0.5);
    let strays = strays(&remote, &mut mixer, 10.0);
    assert!(strays.len() == 5 && strays.iter().all(|stray| stray.abs() < 0.015), "{strays:?}");
    let left: Vec<_> = listen(&mut mixer, 1.25).into_iter().step_by(2).skip(50_400).collect();
    let crossings = left.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((155..=163).contains(&crossings), "{crossings} in 0.2 s of 796 Hz");
}

#[test]
fn loud_and_quiet_recordings_are_brought_to_the_games_loudness() {
    for amplitude in [0.03, 0.9] {
        let hum = |frame: u32| [(amplitude * libm::sin(f64::from(frame) * 0.1)) as f32; 2];
        let file = media("hum.wav", &wav(&(0..6 * 44_100).flat_map(hum).collect::<Vec<_>>(), 44_100));
        let (_remote, mut mixer) = playing(tape(&file, 0, 6000), 2.0);
        let mut meter = ebur128::EbuR128::new(2, RATE, ebur128::Mode::I).unwrap();
        meter.add_frames_f32(&listen(&mut mixer, 5.0)).unwrap();
        assert!((meter.loudness_global().unwrap() + 18.0).abs() < 0.5, "{:?}", meter.loudness_global());
    }
}

#[test]
fn it_sounds_the_same_through_the_relay_and_the_mixer_allocates_nothing_for_it() {
    let tape = pings(6, 0.5);
    let (_near_remote, mut mixer) = playing(tape.clone(), 2.5);
    let ((mut remote, mut relay), mut far) = (Relay::connect(RATE), FarMixer::new(RATE));
    remote.load_tape(Some(tape));
    remote.play_tape(Arc::new(Score::default()), 2.0, 2.5, false);
    far.obey(&relay.take_orders().unwrap());
    let (mut near_samples, mut far_samples) = (vec![0.0; 96_000], vec![0.0; 96_000]);
    far.fill(&mut far_samples, 0.0);
    assert_eq!(allocation_counter::measure(|| mixer.fill(&mut near_samples, 0.0)).count_total, 0);
    assert!(near_samples == far_samples && crate::dsp::peak(&far_samples) > 0.1);
}
