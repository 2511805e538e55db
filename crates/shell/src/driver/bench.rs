//! Times a run's ticks and frames, played by its autopilot. The autopilot's own thinking is left out.

use kit::{Bitmap, Canvas, Cues, IVec2, Language, Prompts, Refusal, Request, Sheet, Text, View};
use render::Renderer;
use render::gpu::Batcher;
use serde::Serialize;

use super::player::Player;
use super::sim::Sim;
use crate::game::Game;
use crate::sound::Speaker;

const SAMPLE_RATE: u32 = 48_000;
const ROLLBACK_TICKS: usize = 8;
const TICKS_A_ROLLBACK: u32 = 10;

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Timings {
    /// From nothing loaded to the first frame, with the stage's music started.
    pub enter_ms: f64,
    /// One step and one drawing.
    pub mean_ms: f64,
    pub p99_ms: f64,
    pub worst_ms: f64,
    /// The mean time to describe a frame and batch it for a GPU, which is all that the program does for one.
    pub gpu_frame_ms: f64,
    /// Eight ticks played again with a copy of each, and one hash, at the 99th percentile.
    pub rollback_ms: f64,
    /// The memory that rasterised art takes at the end, in megabytes.
    pub art_mb: f64,
}

impl Timings {
    /// `clock` gives seconds.
    pub fn measure(
        game: &Game,
        request: &Request,
        ticks: u32,
        size: IVec2,
        clock: impl Fn() -> f64,
    ) -> Result<Self, Refusal> {
        let info = game.info();
        let (text, mut canvas, mut speaker) =
            (Text::new(Language::English, info.assets), Canvas::default(), Speaker::new(info.assets));
        let prompts = Prompts::defaults(&info, &text);
        let view = View { blend: 0.5, ..View::new(&text, &prompts) };
        let (remote, _mixer) = audio::connect(SAMPLE_RATE);
        speaker.connect(Some(remote));
        let since = |start: f64| ((clock() - start) * 1e6).round() / 1000.0;

        let (mut renderer, mut picture) = (Renderer::sized(size), Bitmap::default());
        let describe = |sim: &Sim, canvas: &mut Canvas, renderer: &mut Renderer| {
            canvas.restart(renderer.drawn().scale());
            sim.driver.play().draw(&view, canvas);
            renderer.prepare_now(canvas);
        };

        let start = clock();
        let mut sim = Sim::start(game, request, 0, Player::Bot)?;
        canvas.border = Sheet::border(info.assets);
        describe(&sim, &mut canvas, &mut renderer);
        renderer.draw_into(&canvas, &mut picture);
        speaker.follow(sim.driver.run().music(), 1.0);
        let enter_ms = since(start);

        let mut cues = Cues::default();
        let (mut frames, mut batches, mut rollbacks) = (Vec::new(), Vec::new(), Vec::new());
        let mut batcher = Batcher::default();
        for tick in 0..ticks.max(1) {
            let inputs = sim.next_inputs();
            let start = clock();
            sim.driver.step(&inputs, &mut cues);
            let stepped = clock();
            describe(&sim, &mut canvas, &mut renderer);
            let described_ms = since(stepped);
            renderer.draw_into(&canvas, &mut picture);
            frames.push(since(start));
            let start = clock();
            std::hint::black_box(batcher.batch(&canvas, &mut renderer));
            batches.push(described_ms + since(start));
            if tick.is_multiple_of(TICKS_A_ROLLBACK) {
                let start = clock();
                let replayed = (0..ROLLBACK_TICKS).fold(sim.driver.clone(), |mut driver, _| {
                    driver.step(&inputs, &mut cues);
                    driver.clone()
                });
                std::hint::black_box(replayed.hash());
                rollbacks.push(since(start));
            }
            cues.clear();
            if sim.outcome().is_some() {
                break;
            }
        }
        Ok(Self {
            enter_ms,
            mean_ms: mean(&frames),
            gpu_frame_ms: mean(&batches),
            art_mb: (renderer.art_bytes() / 100_000) as f64 / 10.0,
            p99_ms: percentile(&mut frames, 99),
            worst_ms: percentile(&mut frames, 100),
            rollback_ms: percentile(&mut rollbacks, 99),
        })
    }
}

fn mean(times: &[f64]) -> f64 {
    (times.iter().sum::<f64>() / times.len() as f64 * 1000.0).round() / 1000.0
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100) - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_least_time_that_so_many_frames_are_within() {
        let mut times: Vec<_> = (1..=200).rev().map(f64::from).collect();
        assert_eq!([99, 100].map(|percent| percentile(&mut times, percent)), [198.0, 200.0]);
        assert_eq!(percentile(&mut [3.0], 99), 3.0);
    }
}
