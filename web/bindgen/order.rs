//! Chooses an order for a module's functions in which like ones are neighbours, since gzip looks back only 32 kB.

use std::collections::BTreeMap;

/// Functions are alike if they share runs of this many bytes.
const RUN_BYTES: usize = 6;
/// A run that more functions have is in gzip's reach wherever they are put.
const MOST_OWNERS: usize = 200;
/// A function's pull on those like it halves when this much code has been put after it.
const HALF_PULL_BYTES: f64 = 20_000.0;
const MOST_CANDIDATES: usize = 300;
/// Added to each function's count of runs, so that a tiny one does not win by a single shared run.
const EXTRA_RUNS: usize = 32;

/// Every index of `bodies`, once. Each next one is the function that has most in common with the latest.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<_> = bodies.iter().map(|body| distinct_runs(body)).collect();
    let mut owners: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| owners.entry(*run).or_default().push(function));
    }
    owners.retain(|_, functions| functions.len() <= MOST_OWNERS);

    let mut order = Vec::new();
    let (mut is_placed, mut pulls) = (vec![false; bodies.len()], vec![0.0_f64; bodies.len()]);
    // Those with a pull, the strongest last.
    let mut candidates = Vec::new();
    while let Some(next) = candidates.pop().or_else(|| is_placed.iter().position(|placed| !placed)) {
        order.push(next);
        is_placed[next] = true;
        let fading = HALF_PULL_BYTES / (HALF_PULL_BYTES + bodies[next].len() as f64);
        candidates.iter().for_each(|&function| pulls[function] *= fading);
        for &function in runs[next].iter().filter_map(|run| owners.get(run)).flatten() {
            if !is_placed[function] {
                if pulls[function] == 0.0 {
                    candidates.push(function);
                }
                pulls[function] += 1.0 / (runs[function].len() + EXTRA_RUNS) as f64;
            }
        }
        candidates.sort_by(|&one, &other| pulls[one].total_cmp(&pulls[other]));
        let too_many = candidates.len().saturating_sub(MOST_CANDIDATES);
        candidates.drain(..too_many).for_each(|function| pulls[function] = 0.0);
    }
    order
}

fn distinct_runs(body: &[u8]) -> Vec<u64> {
    let number = |run: &[u8]| run.iter().fold(0, |sum, byte| sum << 8 | u64::from(*byte));
    let mut runs: Vec<_> = body.windows(RUN_BYTES).map(number).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}
