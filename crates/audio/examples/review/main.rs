//! Measures pieces and effects, and writes a sound file and a picture of each.

mod picture;
mod plots;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use fliperama_audio::review::{self, SAMPLE_RATE};
use fliperama_audio::{Effects, Score};

use crate::picture::{Area, Picture};

const USAGE: &str = "usage: review [--out FOLDER] FILE.mid|sounds.toml ...
Writes NAME.wav and NAME.png to FOLDER (default: `review` in the temporary folder).
A piece is taken to loop unless its name starts with `jingle-` or `level-`.";

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Like `println!`, but the files are still written when the reader of a pipe has gone.
macro_rules! say {
    ($($words:tt)*) => { drop(writeln!(std::io::stdout(), $($words)*)) };
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, files) = match &arguments[..] {
        [flag, folder, files @ ..] if flag == "--out" => (PathBuf::from(folder), files),
        files => (std::env::temp_dir().join("review"), files),
    };
    if files.is_empty() || files.iter().any(|file| file.starts_with('-')) {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    let mut all_pass = true;
    for file in files {
        say!("{file}");
        all_pass &= review_file(Path::new(file), &folder).unwrap_or_else(|error| {
            eprintln!("{file}: {error}");
            false
        });
    }
    if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn review_file(file: &Path, folder: &Path) -> Outcome<bool> {
    let name = file.file_name().ok_or("not a file")?.to_string_lossy();
    let (samples, picture, faults) = if name.ends_with(".toml") {
        review_effects(&Effects::parse(&std::fs::read_to_string(file)?)?)
    } else {
        let is_looping = !name.starts_with("jingle-") && !name.starts_with("level-");
        review_piece(&Score::from_midi(&std::fs::read(file)?)?, is_looping)
    };
    faults.iter().for_each(|fault| say!("  FAULT: {fault}"));
    std::fs::create_dir_all(folder)?;
    let [wav, png] = ["wav", "png"].map(|extension| folder.join(&*name).with_extension(extension));
    write_wav(&wav, &samples)?;
    picture.save(&png)?;
    say!("  wrote {} and {}", wav.display(), png.display());
    Ok(faults.is_empty())
}

/// Stereo samples, their picture, and what is wrong.
type Findings = (Vec<f32>, Picture, Vec<String>);

fn review_piece(score: &Score, looping: bool) -> Findings {
    let (mut remote, _mixer) = fliperama_audio::connect(SAMPLE_RATE);
    let started = Instant::now();
    remote.play_music(score.clone().into(), 0.0, looping);
    say!("  ready to play in {} ms", started.elapsed().as_millis());
    let started = Instant::now();
    let samples = review::render(score, looping);
    let seconds = samples.len() as f64 / 2.0 / f64::from(SAMPLE_RATE);
    let core_percent = 100.0 * started.elapsed().as_secs_f64() / seconds;
    let figures = review::measure(score, looping);
    say!(
        "  {:.1} s, {} bars, {:.1} LUFS, {:.1} dBTP, {core_percent:.2}% of a core",
        figures.seconds,
        score.bars.len() - 1,
        figures.loudness_lufs,
        figures.true_peak_dbtp,
    );
    say!("  {:.0}% in {}", 100.0 * figures.in_scale, figures.scale);
    if let Some(decibels) = figures.melody_decibels {
        say!("  melody {decibels:+.1} dB over the backing");
    }
    for (index, part) in score.parts.iter().enumerate() {
        let notes = || score.notes.iter().filter(|note| usize::from(note.part) == index);
        let pitches = || notes().map(|note| note.pitch);
        say!(
            "  part {index} ({}): {}, {} notes, pitches {} to {}, ends at {:.1} s",
            plots::part_colour(index).0,
            if part.is_drums { "drums".to_owned() } else { format!("program {}", part.program) },
            notes().count(),
            pitches().min().unwrap_or(0),
            pitches().max().unwrap_or(0),
            notes().map(|note| note.end()).fold(0.0, f64::max),
        );
    }
    let mut picture = Picture::new(1600, 900);
    plots::piano_roll(&mut picture, Area { x: 0, y: 0, width: 1600, height: 480 }, score, seconds);
    let mono: Vec<f32> = samples.chunks_exact(2).map(|frame| 0.707 * (frame[0] + frame[1])).collect();
    plots::spectrogram(&mut picture, Area { x: 0, y: 484, width: 1600, height: 340 }, &mono, 2048);
    plots::waveform(&mut picture, Area { x: 0, y: 828, width: 1600, height: 72 }, &mono);
    (samples, picture, figures.faults())
}

fn review_effects(effects: &Effects) -> Findings {
    const COLUMNS: usize = 6;
    const CELL: (usize, usize) = (250, 170);
    const SHORTEST_VIEW: usize = SAMPLE_RATE as usize * 6 / 10;
    let started = Instant::now();
    let clips: Vec<_> =
        effects.names().filter_map(|name| Some((name, effects.render(name, SAMPLE_RATE)?))).collect();
    say!("  {} sounds rendered in {} ms", clips.len(), started.elapsed().as_millis());
    let mut picture = Picture::new(COLUMNS * CELL.0, clips.len().div_ceil(COLUMNS).max(1) * CELL.1);
    let (mut samples, mut faults) = (Vec::new(), Vec::new());
    for (index, (name, clip)) in clips.iter().enumerate() {
        let peak = clip.samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        say!("  {index:3} {name:24} {:.2} s, peak {:.1} dB", clip.seconds(), 20.0 * libm::log10f(peak));
        if peak < 0.001 {
            faults.push(format!("`{name}` is silent"));
        }
        let mut shown = clip.samples().to_vec();
        shown.resize(shown.len().max(SHORTEST_VIEW), 0.0);
        let area =
            Area { x: index % COLUMNS * CELL.0, y: index / COLUMNS * CELL.1, width: CELL.0 - 6, height: 124 };
        plots::spectrogram(&mut picture, area, &shown, 512);
        plots::waveform(&mut picture, Area { y: area.y + area.height, height: 40, ..area }, &shown);
        picture.number(area.x + area.width - 28, area.y + 4, index);
        samples.extend(shown.iter().flat_map(|sample| [0.707 * sample; 2]));
    }
    (samples, picture, faults)
}

fn write_wav(path: &Path, stereo: &[f32]) -> Outcome<()> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::create(path, spec)?;
    stereo.iter().try_for_each(|sample| writer.write_sample((sample * 32767.0) as i16))?;
    Ok(writer.finalize()?)
}
