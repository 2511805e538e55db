use super::RATE;
use crate::dsp::peak;
use crate::{Effects, EffectsError};

fn documented() -> Effects {
    let manual = include_str!("../../../../docs/development/sound.md");
    Effects::parse(manual.split("```toml").nth(1).unwrap().split("```").next().unwrap()).unwrap()
}

fn render(sound: &str) -> Vec<f32> {
    Effects::parse(&format!("[a]\n{sound}")).unwrap().render("a", RATE).unwrap().samples().to_vec()
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[test]
fn the_manuals_examples_sound_and_start_and_end_on_silence() {
    let effects = documented();
    assert!(effects.names().count() > 5 && effects.render("unknown", RATE).is_none());
    for (name, rate) in effects.names().flat_map(|name| [(name, 22_050), (name, RATE)]) {
        let clip = effects.render(name, rate).unwrap();
        let samples = clip.samples();
        assert!((0.05..1.0).contains(&peak(samples)) && (0.1..2.5).contains(&clip.seconds()), "{name}");
        assert!(samples[0].abs() < 0.05 && samples[samples.len() - 1] == 0.0, "{name}");
    }
}

#[test]
fn unlike_sources_come_out_equally_loud_and_level_moves_them() {
    for (source, level) in
        [("wave = 'sine'", 0), ("wave = 'noise', lowpass = 300", 0), ("wave = 'saw', drive = 9", -6)]
    {
        let mut meter = ebur128::EbuR128::new(1, RATE, ebur128::Mode::I).unwrap();
        meter
            .add_frames_f32(&render(&format!(
                "level = {level}\nlayers = [{{ {source}, seconds = 1, hold = 1 }}]"
            )))
            .unwrap();
        assert!((meter.loudness_global().unwrap() + 16.0 - f64::from(level)).abs() < 1.5, "{source}");
    }
}

#[test]
fn a_run_plays_its_notes_in_turn_and_a_glide_passes_through_its_middle() {
    let run =
        render("layers = [{ wave = 'sine', notes = 'A4 . A5 -', step = 0.2, seconds = 0.2, hold = 1 }]");
    assert!(cycles(&run[..4800]).abs_diff(44) <= 1 && cycles(&run[30_000..34_800]).abs_diff(88) <= 1);
    assert!(peak(&run[14_000..19_000]) < 0.001);
    let glide = render("layers = [{ wave = 'sine', pitch = [250, 4000], seconds = 1 }]");
    assert!(cycles(&glide[21_600..26_400]).abs_diff(100) <= 2);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let message =
        |layer: &str| Effects::parse(&format!("[zap]\nlayers = [\n{{ {layer} }}]")).unwrap_err().to_string();
    assert!(message("wave = 'sine', pich = 3").starts_with("line 3: unknown field `pich`"));
    assert!(message("wave = 'sine', notes = 'C4 H2'").starts_with("line 3: `H2` is not a note"));
    assert!(message("wave = 'sine', seconds = nan").starts_with("sound `zap`: layer 1: `seconds` is NaN"));
    assert!(message("pitch = 440").contains("exactly one of"));
    assert!(matches!(Effects::parse("[zap]"), Err(EffectsError::Value { .. })));
}
