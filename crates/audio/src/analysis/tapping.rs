//! The beats that a player means by tapping a few of them.

use super::curve::{frame_of, peaks_of, second_of, smoothed};
use super::findings::Analysis;
use super::grid::Grid;
use super::{beats, tempo};

/// Taps may stray this far from an even row, on average, as a share of a beat.
const MOST_STRAY_SHARE: f64 = 0.12;
/// A grid is the tapped one if its tempo is within this share, and its beats within this share of a beat.
const SAME_TEMPO_SHARE: f64 = 0.06;
const SAME_PHASE_SHARE: f64 = 0.2;

impl Analysis {
    /// The beats of the whole song, from the seconds of some taps; `None` if those are uneven. Taps are rough,
    /// so they choose among grids that lie on the song's sounds, and stand as they are only if none agrees.
    pub fn tapped(&self, present: &Grid, taps: &[f64]) -> Option<Grid> {
        let (first, length) = even_row(taps)?;
        let row: Vec<_> = (0..taps.len()).map(|beat| first + beat as f64 * length).collect();
        let chosen = |grid: &Grid| {
            let halved = grid.halved();
            let kin = [grid.clone(), grid.off_beat(), grid.doubled(), halved.off_beat(), halved];
            kin.into_iter().find(|grid| agrees(&grid.times(), &row, length))
        };
        let steady = || {
            let beats = (0..).map(|beat| first.rem_euclid(length) + f64::from(beat) * length);
            present.with_times(beats.take_while(|at| *at < f64::from(self.to_ms) / 1000.0))
        };
        // Where no beat was heard, the grid that was found is chance, even if it meets these few taps.
        let mut known =
            [present, &self.grid].into_iter().filter(|grid| self.has_beat() || **grid != self.grid);
        let grid = known.find_map(chosen).or_else(|| chosen(&self.tracked_near(length)));
        Some(grid.unwrap_or_else(steady)).filter(Grid::is_usable)
    }

    fn tracked_near(&self, beat_seconds: f64) -> Grid {
        let mut curve = vec![0.0; frame_of(f64::from(self.to_ms) / 1000.0)];
        for (at, sound) in self.timed_sounds() {
            curve.get_mut(frame_of(at)).into_iter().for_each(|value| *value = f32::from(sound.accent));
        }
        let curve = peaks_of(&smoothed(&smoothed(&curve, 1), 1));
        let frames = beats::find(&curve, &tempo::follow(std::slice::from_ref(&curve), Some(beat_seconds)));
        self.grid.with_times(frames.into_iter().map(second_of))
    }
}

/// The first second and the spacing of the even row that is nearest to the taps.
fn even_row(taps: &[f64]) -> Option<(f64, f64)> {
    let count = taps.len() as f64;
    let (middle, mean) = ((count - 1.0) / 2.0, taps.iter().sum::<f64>() / count);
    let places = || (0..taps.len()).map(|index| index as f64 - middle);
    let length = places().zip(taps).map(|(place, tap)| place * (tap - mean)).sum::<f64>()
        / places().map(|place| place * place).sum::<f64>();
    let stray =
        places().zip(taps).map(|(place, tap)| (mean + place * length - tap).abs()).sum::<f64>() / count;
    (length > 0.15 && stray <= MOST_STRAY_SHARE * length).then_some((mean - middle * length, length))
}

fn agrees(beats: &[f64], row: &[f64], length: f64) -> bool {
    let first = beats.partition_point(|beat| *beat < row[0] - length / 2.0);
    let Some(beats) = beats.get(first..first + row.len()) else { return false };
    let own_length = (beats[row.len() - 1] - beats[0]) / (row.len() - 1) as f64;
    let offset = beats.iter().zip(row).map(|(beat, tap)| beat - tap).sum::<f64>() / row.len() as f64;
    (own_length / length - 1.0).abs() <= SAME_TEMPO_SHARE && offset.abs() <= SAME_PHASE_SHARE * length
}
