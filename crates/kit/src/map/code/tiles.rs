//! A map's tiles, each guessed from those around it and opposite it, through a binary arithmetic coder.
//! Deflate sees no rows and no symmetry, and would leave an arena's code too long for one short message.

use std::cmp::Reverse;

use glam::IVec2;

/// A tile's number is under 128, or else it is written whole.
const SHORT_BITS: u32 = 7;
const NEIGHBOURS: usize = 6;
/// The counts of an [`Odds`] are halved when one reaches this.
const MOST_COUNTED: u32 = 2048;

pub(super) fn pack(layers: &[Vec<u32>], size: IVec2) -> Vec<u8> {
    let mut coder = Coder::new(None);
    layers.iter().for_each(|layer| coder.layer(&mut layer.clone(), size));
    // The least byte that lies inside the range when zeros follow it.
    coder.written.push((coder.low >> 24) as u8 + 1);
    coder.written
}

/// Any bytes give some tiles.
pub(super) fn unpack(bytes: &[u8], layers: usize, size: IVec2) -> Vec<Vec<u32>> {
    let mut coder = Coder::new(Some(bytes));
    let mut layers = vec![vec![0; size.element_product() as usize]; layers];
    layers.iter_mut().for_each(|layer| coder.layer(layer, size));
    layers
}

/// How often one question was answered no and yes.
#[derive(Clone, Copy, Default)]
struct Odds([u32; 2]);

/// Writing and reading take the same steps. In reading, the answers that it is given are ignored.
struct Coder<'a> {
    low: u32,
    high: u32,
    written: Vec<u8>,
    /// The four bytes at hand, and those after them.
    reading: Option<(u32, &'a [u8])>,
    /// For the guesses, by their turn and their votes; then for "is it long?", and for each bit of a short number.
    odds: Vec<Odds>,
}

impl<'a> Coder<'a> {
    const LONG: usize = NEIGHBOURS * NEIGHBOURS;

    fn new(bytes: Option<&'a [u8]>) -> Self {
        let odds = vec![Odds::default(); Self::LONG + (1 << SHORT_BITS)];
        let mut coder = Self {
            low: 0,
            high: u32::MAX,
            written: Vec::new(),
            reading: bytes.map(|bytes| (0, bytes)),
            odds,
        };
        (0..4).for_each(|_| coder.take_byte());
        coder
    }

    fn layer(&mut self, numbers: &mut [u32], size: IVec2) {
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
        if self.bit(Self::LONG, number >> SHORT_BITS != 0) {
            let bit =
                |read: u32, place: u32| read << 1 | u32::from(self.split(1 << 15, number >> place & 1 == 1));
            return (0..u32::BITS).rev().fold(0, bit);
        }
        let bit = |read: u32, place: u32| {
            read << 1 | u32::from(self.bit(Self::LONG + read as usize, number >> place & 1 == 1))
        };
        (0..SHORT_BITS).rev().fold(1, bit) - (1 << SHORT_BITS)
    }

    fn bit(&mut self, question: usize, answer: bool) -> bool {
        let Odds([noes, yeses]) = self.odds[question];
        let answer = self.split(((2 * yeses + 1) << 16) / (2 * (noes + yeses) + 2), answer);
        let Odds(counts) = &mut self.odds[question];
        counts[usize::from(answer)] += 1;
        if counts.contains(&MOST_COUNTED) {
            *counts = counts.map(|count| count / 2);
        }
        answer
    }

    /// `chance` of a yes, out of 65,536.
    fn split(&mut self, chance: u32, answer: bool) -> bool {
        let middle = self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32;
        let answer = self.reading.map_or(answer, |(at_hand, _)| at_hand <= middle);
        (self.low, self.high) = if answer { (self.low, middle) } else { (middle + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            self.written.push((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            self.take_byte();
        }
        answer
    }

    fn take_byte(&mut self) {
        if let Some((at_hand, rest)) = &mut self.reading {
            *at_hand = *at_hand << 8 | u32::from(rest.split_off_first().copied().unwrap_or(0));
        }
    }
}
