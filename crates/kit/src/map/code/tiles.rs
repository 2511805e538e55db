//! A map's tiles, through the arithmetic coder. Deflate sees no rows and no symmetry, and would leave an arena's
//! code too long for one short message.

use std::cmp::Reverse;

use glam::IVec2;

use super::coder::{CERTAIN, Coder};

/// A tile's number is under 128, or else it is written whole.
const SHORT_BITS: u32 = 7;
const NEIGHBOURS: usize = 6;
/// The counts of an [`Odds`] are halved when one reaches this.
const MOST_COUNTED: u32 = 2048;

/// A writer tries each, and keeps the shortest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// Each tile is guessed from those around it and opposite it.
    Guessed,
    /// By how often each has come in its layer. It suits a few kinds at random.
    Counted,
    /// One tile of each cell comes first, all being as likely, and what is left is guessed. It has a known worst case.
    Flat,
}

pub(super) const METHODS: [Method; 3] = [Method::Guessed, Method::Counted, Method::Flat];

/// Writes the layers, or reads over them. `homes` has tiles' numbers, each with the layer that usually holds it.
pub(super) fn pass(
    layers: &mut [Vec<u32>],
    size: IVec2,
    homes: &[(u32, usize)],
    method: Method,
    coder: &mut Coder,
) {
    let method = METHODS[coder.among(METHODS.len(), method as usize)];
    let mut lifted = Vec::new();
    for cell in (0..size.element_product() as usize).filter(|_| method == Method::Flat) {
        let place = homes.iter().position(|(number, layer)| layers[*layer][cell] == *number);
        if let Some(&(number, layer)) = homes.get(coder.among(homes.len() + 1, place.unwrap_or(homes.len())))
        {
            layers[layer][cell] = 0;
            lifted.push((layer, cell, number));
        }
    }
    if method != Method::Flat || coder.rarely(layers.iter().flatten().any(|number| *number != 0)) {
        let mut model = Model { coder, odds: [Odds::default(); QUESTIONS] };
        for layer in layers.iter_mut() {
            if method == Method::Counted { model.count(layer) } else { model.guess(layer, size) }
        }
    }
    lifted.into_iter().for_each(|(layer, cell, number)| layers[layer][cell] = number);
}

/// How often one question was answered no and yes.
#[derive(Clone, Copy, Default)]
struct Odds([u32; 2]);

/// The questions are the guesses, by their turn and their votes; then "is it long?", and each bit of a short number.
const LONG: usize = NEIGHBOURS * NEIGHBOURS;
const QUESTIONS: usize = LONG + (1 << SHORT_BITS);

struct Model<'a, 'bytes> {
    coder: &'a mut Coder<'bytes>,
    odds: [Odds; QUESTIONS],
}

impl Model<'_, '_> {
    fn count(&mut self, numbers: &mut [u32]) {
        self.odds = [Odds::default(); QUESTIONS];
        numbers.iter_mut().for_each(|number| *number = self.number(*number, &[(0, 1)]));
    }

    fn guess(&mut self, numbers: &mut [u32], size: IVec2) {
        let (width, height) = (size.x as usize, size.y as usize);
        for index in 0..numbers.len() {
            let (x, y) = (index % width, index / width);
            let opposite = [(width - 1 - x, y), (x, height - 1 - y)];
            let near =
                [(2, 0), (0, 2), (1, 0), (0, 1)].map(|(dx, dy)| (x.wrapping_sub(dx), y.wrapping_sub(dy)));
            let known = opposite
                .into_iter()
                .chain(near)
                .filter(|&(x, y)| x < width && y < height && y * width + x < index);
            let (mut guesses, mut count) = ([(0, 0); NEIGHBOURS], 0);
            for number in known.map(|(x, y)| numbers[y * width + x]) {
                let place = guesses[..count].iter().position(|(guess, _)| *guess == number).unwrap_or(count);
                guesses[place] = (number, guesses[place].1 + 1);
                count = count.max(place + 1);
            }
            guesses[..count].sort_by_key(|(_, votes)| Reverse(*votes));
            numbers[index] = self.number(numbers[index], &guesses[..count]);
        }
    }

    fn number(&mut self, number: u32, guesses: &[(u32, usize)]) -> u32 {
        for (turn, (guess, votes)) in guesses.iter().enumerate() {
            // One that all agree on is as sure at the map's edge as in its middle.
            let votes = if guesses.len() == 1 { NEIGHBOURS } else { *votes };
            if self.bit(turn * NEIGHBOURS + votes - 1, number == *guess) {
                return *guess;
            }
        }
        if self.bit(LONG, number >> SHORT_BITS != 0) {
            let bit = |read: u32, place: u32| {
                read << 1 | u32::from(self.coder.split(CERTAIN / 2, number >> place & 1 == 1))
            };
            return (0..u32::BITS).rev().fold(0, bit);
        }
        let bit = |read: u32, place: u32| {
            read << 1 | u32::from(self.bit(LONG + read as usize, number >> place & 1 == 1))
        };
        (0..SHORT_BITS).rev().fold(1, bit) - (1 << SHORT_BITS)
    }

    fn bit(&mut self, question: usize, answer: bool) -> bool {
        let Odds([noes, yeses]) = self.odds[question];
        let answer = self.coder.split((2 * yeses + 1) * CERTAIN / (2 * (noes + yeses) + 2), answer);
        let Odds(counts) = &mut self.odds[question];
        counts[usize::from(answer)] += 1;
        if counts.contains(&MOST_COUNTED) {
            *counts = counts.map(|count| count / 2);
        }
        answer
    }
}
