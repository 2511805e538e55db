use super::{RATE, hall, listen};
use crate::{Clip, ExtraNote, FarMixer, Relay, Remote, connect};

fn blip() -> Clip {
    let samples = (0..2000).map(|at| if at % 50 < 25 { 0.2 } else { -0.2 }).collect();
    Clip { samples, sample_rate: RATE, vary_semitones: 1.0 }
}

fn perform(remote: &mut Remote, blip: &Clip) {
    remote.set_volumes(0.7, 0.9);
    remote.play_music(hall(), 2.0, true);
    remote.queue_note(1, ExtraNote { at: 2.1, seconds: 0.2, program: 13, pitch: 80, velocity: 100 });
    remote.play_clip(blip, 1.0, -0.5, 1.0);
    remote.play_clip(blip, 1.0, 0.5, 2.0);
}

#[test]
fn a_far_mixer_sounds_the_same_and_keeps_time_across_clocks() {
    let blip = blip();
    let (mut remote, mut mixer) = connect(RATE);
    perform(&mut remote, &blip);
    let wanted = listen(&mut mixer, 0.5);

    let ((mut relayed, mut relay), mut far) = (Relay::connect(RATE), FarMixer::new(RATE));
    perform(&mut relayed, &blip);
    far.obey(&relay.take_orders().unwrap());
    let mut heard = vec![0.0; wanted.len()];
    far.fill(&mut heard, 0.0);
    assert!(heard == wanted && heard.iter().any(|sample| sample.abs() > 0.05));

    relay.hear(&far.report(), 100.0);
    let (near, far) = (remote.music_position(0.4).unwrap(), relayed.music_position(100.4).unwrap());
    assert!((near - far).abs() < 1e-9, "{near} against {far}");
}

#[test]
fn a_clip_crosses_once() {
    let ((mut remote, mut relay), blip) = (Relay::connect(RATE), blip());
    let [first, second] = [(); 2].map(|()| {
        remote.play_clip(&blip, 1.0, 0.0, 1.0);
        relay.take_orders().unwrap().len()
    });
    assert!(first > 8000 && second < 40, "{first} bytes, then {second}");
    assert_eq!(relay.take_orders(), None);
}
