//! A binary arithmetic coder. Writing and reading take the same steps, and in reading the answers that it is
//! given are ignored.

/// A chance is so many out of this.
pub(super) const CERTAIN: u32 = 1 << 16;

#[derive(Clone)]
pub(super) struct Coder<'a> {
    low: u32,
    high: u32,
    written: Vec<u8>,
    /// The four bytes at hand, and those after them.
    reading: Option<(u32, &'a [u8])>,
}

impl<'a> Coder<'a> {
    pub fn writing() -> Self {
        Self { low: 0, high: u32::MAX, written: Vec::new(), reading: None }
    }

    /// Any bytes give some answers.
    pub fn reading(bytes: &'a [u8]) -> Self {
        let mut coder = Self { reading: Some((0, bytes)), ..Self::writing() };
        (0..4).for_each(|_| coder.take_byte());
        coder
    }

    pub fn finish(mut self) -> Vec<u8> {
        // The least byte that lies inside the range when zeros follow it.
        self.written.push((self.low >> 24) as u8 + 1);
        self.written
    }

    /// A question that is answered yes one time in eight.
    pub fn rarely(&mut self, answer: bool) -> bool {
        self.split(CERTAIN / 8, answer)
    }

    /// One of `count` numbers, all as likely.
    pub fn among(&mut self, count: usize, number: usize) -> usize {
        let (mut least, mut count) = (0, count);
        while count > 1 {
            let half = count / 2;
            let is_below = self.split(half as u32 * CERTAIN / count as u32, number < least + half);
            (least, count) = if is_below { (least, half) } else { (least + half, count - half) };
        }
        least
    }

    /// `chance` is that of a yes.
    pub fn split(&mut self, chance: u32, answer: bool) -> bool {
        let middle =
            self.low + (u64::from(self.high - self.low) * u64::from(chance) / u64::from(CERTAIN)) as u32;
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
