//! Looks for flashing by the measure of WCAG 2: more than three pairs of opposite changes of a tenth in
//! luminance within a second, over a quarter of an area a third of the screen wide and high.

use kit::{Bitmap, Cabinet, Cues, HEIGHT, Language, Pilot, Request, Run, TICKS_PER_SECOND, WIDTH, ticks};

use crate::playing::{requests, setup};
use crate::runs::alone;
use crate::screen::Screen;

/// The screen is this many cells each way. Within a cell light is averaged, so motion is not taken for flashing.
const CELLS: usize = 12;
const AREA_CELLS: usize = CELLS / 3;
const CELL_WIDTH: usize = WIDTH as usize / CELLS;
const CELL_HEIGHT: usize = HEIGHT as usize / CELLS;
const PIXELS_BETWEEN_SAMPLES: usize = 20;
/// Every row is sampled, each this much further along, so that a thin moving line does not blink on a grid.
const STAGGER_PIXELS: usize = 9;
const LEAST_CHANGE: f32 = 0.1;
const MOST_CHANGES_A_SECOND: u32 = 6;
const LARGEST_SHARE: f32 = 0.25;
const LAST_SECOND: u64 = (1 << TICKS_PER_SECOND) - 1;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// The furthest that its luminance has gone since it last turned.
    extreme: f32,
    is_rising: bool,
    /// A bit for each tick in which it turned, the latest lowest.
    turns: u64,
}

impl Cell {
    fn see(&mut self, luminance: f32) {
        let onward = if self.is_rising { luminance - self.extreme } else { self.extreme - luminance };
        let has_turned = onward <= -LEAST_CHANGE;
        if has_turned || onward > 0.0 {
            self.extreme = luminance;
        }
        self.is_rising ^= has_turned;
        self.turns = (self.turns << 1 | u64::from(has_turned)) & LAST_SECOND;
    }
}

struct Eye {
    linear: [f32; 256],
    cells: [[Cell; CELLS]; CELLS],
}

impl Eye {
    fn new() -> Self {
        let linear = std::array::from_fn(|level| libm::powf(level as f32 / 255.0, 2.2));
        Self { linear, cells: Default::default() }
    }

    /// Takes the next tick's frame, and gives the largest share of one area that is flashing.
    fn see(&mut self, frame: &Bitmap) -> f32 {
        let luminance = |at: usize| {
            let [blue, green, red, _] =
                frame.pixels()[at].to_le_bytes().map(|level| self.linear[usize::from(level)]);
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        let mut sums = [[0.0; CELLS]; CELLS];
        for y in 0..HEIGHT as usize {
            let first = y * STAGGER_PIXELS % PIXELS_BETWEEN_SAMPLES;
            for x in (first..WIDTH as usize).step_by(PIXELS_BETWEEN_SAMPLES) {
                sums[y / CELL_HEIGHT][x / CELL_WIDTH] += luminance(y * WIDTH as usize + x);
            }
        }
        let samples = (CELL_WIDTH * CELL_HEIGHT / PIXELS_BETWEEN_SAMPLES) as f32;
        for (cell, sum) in self.cells.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            cell.see(sum / samples);
        }
        let flashing = |rows: &[[Cell; CELLS]], left: usize| {
            let cells = rows.iter().flat_map(|row| &row[left..left + AREA_CELLS]);
            cells.filter(|cell| cell.turns.count_ones() > MOST_CHANGES_A_SECOND).count()
        };
        let areas = self.cells.windows(AREA_CELLS);
        let most =
            areas.flat_map(|rows| (0..=CELLS - AREA_CELLS).map(move |left| flashing(rows, left))).max();
        most.unwrap_or(0) as f32 / AREA_CELLS.pow(2) as f32
    }
}

fn watch<C: Cabinet>(requests: &[Request], limit: u32) {
    let mut screen = Screen::<C>::new(Language::English);
    let worst = |request: &Request| {
        let (mut run, mut pilot, mut eye) =
            (C::start(&setup::<C>(request), 0), C::Pilot::default(), Eye::new());
        let mut worst = (0.0, 0);
        for tick in 0..limit {
            run.step(&alone::<C>(pilot.input(&run)), &mut Cues::default());
            let share = eye.see(screen.draw(&run));
            if share > worst.0 {
                worst = (share, tick);
            }
            if run.outcome().is_some() {
                break;
            }
        }
        (request.stage.clone(), worst)
    };
    let mut stages: Vec<_> = requests.iter().map(worst).collect();
    stages.sort_by(|(_, one), (_, other)| other.0.total_cmp(&one.0));
    println!("{}: stage, share flashing and tick: {:.2?}", C::INFO.id, &stages[..stages.len().min(4)]);
    assert!(stages[0].1.0 <= LARGEST_SHARE, "too much of the picture flashes more than three times a second");
}

pub fn the_last_stage_does_not_flash<C: Cabinet>() {
    watch::<C>(requests::<C>().last_chunk::<1>().expect("a game has a stage"), ticks(20.0));
}

pub fn no_stage_flashes<C: Cabinet>() {
    watch::<C>(&requests::<C>()[1..], ticks(300.0));
}

#[cfg(test)]
mod tests {
    use kit::{Color, Rect};

    use super::*;

    fn share_flashing(area: Rect, period_ticks: u32) -> f32 {
        let (mut eye, mut frame) = (Eye::new(), Bitmap::from_fn(WIDTH, HEIGHT, |_, _| Color::BLACK.pixel()));
        let show = |tick: u32| {
            frame
                .fill(area, if tick % period_ticks < period_ticks / 2 { Color::WHITE } else { Color::BLACK });
            eye.see(&frame)
        };
        (0..120).map(show).fold(0.0, f32::max)
    }

    #[test]
    fn a_thin_line_that_moves_is_not_taken_for_flashing() {
        let mut eye = Eye::new();
        let show = |tick: i32| {
            let light = |_, y: i32| if (y + tick) % 45 < 3 { Color::WHITE } else { Color::BLACK }.pixel();
            eye.see(&Bitmap::from_fn(WIDTH, HEIGHT, light))
        };
        assert_eq!((0..60).map(show).fold(0.0, f32::max), 0.0);
    }

    #[test]
    fn a_large_fast_flash_is_seen_and_a_slow_or_small_one_is_not() {
        assert!(share_flashing(Rect::new(300, 200, 200, 120), 14) > LARGEST_SHARE);
        assert_eq!(share_flashing(Rect::SCREEN, 20), 0.0);
        assert!(share_flashing(Rect::new(300, 200, 60, 60), 4) <= LARGEST_SHARE);
    }
}
