//! Where the song's sound changes, and how full each section is beside the others.

use super::curve::mean;
use super::findings::Section;
use super::harmony::{chroma_of, distance, glances_between};
use super::spectrum::{Glance, REGISTERS};

/// A bar line is judged by this many bars on either side of it.
const COMPARED_BARS: usize = 4;
const SHORTEST_SECONDS: f64 = 9.0;
/// A longer stretch is parted at its greatest change, however small.
const LONGEST_SECONDS: f64 = 36.0;
/// In decibels, by which the registers differ on average. A change of harmony counts as some.
const LEAST_CHANGE: f32 = 2.2;
const DECIBELS_A_HARMONY: f32 = 2.0;
/// A section is calm or full if it lies this share of the spread from the usual level, and at least these decibels.
const MARKED_SHARE: f32 = 0.45;
const MARKED_DECIBELS: f32 = 0.5;
/// Quiet openings and endings would otherwise make all the rest look alike.
const MOST_COUNTED_DECIBELS: f32 = 4.0;

fn decibels(glances: &[Glance]) -> [f32; REGISTERS] {
    std::array::from_fn(|register| {
        let sum: f32 = glances.iter().map(|glance| glance.levels[register]).sum();
        20.0 * libm::log10f(sum / glances.len().max(1) as f32 + 0.1)
    })
}

/// `bars` are the seconds of the bar lines.
pub fn find(glances: &[Glance], bars: &[f64], end: f64) -> Vec<Section> {
    let change = |bar: usize| {
        let before = glances_between(glances, bars[bar.saturating_sub(COMPARED_BARS)], bars[bar]);
        let after =
            glances_between(glances, bars[bar], bars.get(bar + COMPARED_BARS).copied().unwrap_or(end));
        let levels: f32 = decibels(before).iter().zip(decibels(after)).map(|(a, b)| (a - b).abs()).sum();
        levels / REGISTERS as f32 + DECIBELS_A_HARMONY * distance(&chroma_of(before), &chroma_of(after))
    };
    let mut changes: Vec<_> = (1..bars.len()).map(|bar| (change(bar), bars[bar])).collect();
    changes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut edges = vec![0.0, end];
    for (change, at) in changes.into_iter().filter(|(_, at)| *at < end) {
        let index = edges.partition_point(|edge| *edge <= at);
        let (from, to) = (edges[index - 1], edges[index]);
        if (at - from).min(to - at) >= SHORTEST_SECONDS
            && (change >= LEAST_CHANGE || to - from > LONGEST_SECONDS)
        {
            edges.insert(index, at);
        }
    }
    let level = |edge: &[f64]| mean(&decibels(glances_between(glances, edge[0], edge[1])));
    let energies = energies(&edges.windows(2).map(level).collect::<Vec<_>>());
    edges
        .iter()
        .zip(energies)
        .map(|(at, energy)| Section { at_ms: (at * 1000.0).round() as u32, energy })
        .collect()
}

fn energies(levels: &[f32]) -> Vec<u8> {
    let mut sorted = levels.to_vec();
    sorted.sort_by(f32::total_cmp);
    let counted =
        |level: &f32| (level - sorted[sorted.len() / 2]).clamp(-MOST_COUNTED_DECIBELS, MOST_COUNTED_DECIBELS);
    let offsets: Vec<_> = levels.iter().map(counted).collect();
    let usual = mean(&offsets);
    let spread =
        mean(&offsets.iter().map(|offset| (offset - usual) * (offset - usual)).collect::<Vec<_>>()).sqrt();
    let marked = (MARKED_SHARE * spread).max(MARKED_DECIBELS);
    offsets
        .iter()
        .map(|offset| u8::from(offset - usual > -marked) + u8::from(offset - usual > marked))
        .collect()
}
