//! Numbers the pads, so that one that comes back gets its old number, and with it its seat.

const MOST_PADS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Identity {
    /// Unique among the pads that are connected, but it may change from one connection to the next.
    pub device: usize,
    /// Lasts, but pads of one make share it.
    pub model: [u8; 16],
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Number {
    #[default]
    Unused,
    Held(Identity),
    Left(Identity),
}

#[derive(Default)]
pub struct PadNumbers([Number; MOST_PADS]);

impl PadNumbers {
    /// The number given to a pad; none if it has one already or all are held.
    pub fn connect(&mut self, pad: Identity) -> Option<u8> {
        if self.of(pad.device).is_some() {
            return None;
        }
        let preference = |number: Number| match number {
            Number::Left(last) if last == pad => Some(0),
            Number::Left(last) if last.model == pad.model => Some(1),
            Number::Unused => Some(2),
            Number::Left(_) => Some(3),
            Number::Held(_) => None,
        };
        let (_, best) = (0..MOST_PADS).filter_map(|at| Some((preference(self.0[at])?, at))).min()?;
        self.0[best] = Number::Held(pad);
        Some(best as u8)
    }

    pub fn disconnect(&mut self, device: usize) -> Option<u8> {
        let number = self.of(device)?;
        let slot = &mut self.0[usize::from(number)];
        if let Number::Held(pad) = *slot {
            *slot = Number::Left(pad);
        }
        Some(number)
    }

    pub fn of(&self, device: usize) -> Option<u8> {
        let holds = |number: &Number| matches!(number, Number::Held(pad) if pad.device == device);
        self.0.iter().position(holds).map(|number| number as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pad(device: usize, model: u8) -> Identity {
        Identity { device, model: [model; 16] }
    }

    #[test]
    fn a_pad_that_comes_back_on_another_port_gets_its_old_number() {
        let mut numbers = PadNumbers::default();
        numbers.connect(pad(0, 1));
        assert_eq!(numbers.disconnect(0), Some(0));
        assert_eq!(numbers.connect(pad(1, 2)), Some(1));
        assert_eq!(numbers.connect(pad(2, 1)), Some(0));
    }

    #[test]
    fn two_pads_of_one_make_do_not_swap_numbers() {
        let mut numbers = PadNumbers::default();
        numbers.connect(pad(0, 1));
        numbers.connect(pad(1, 1));
        numbers.disconnect(0);
        numbers.disconnect(1);
        assert_eq!(numbers.connect(pad(1, 1)), Some(1));
    }

    #[test]
    fn eight_pads_work_and_a_ninth_takes_a_number_only_when_one_is_left() {
        let mut numbers = PadNumbers::default();
        for number in 0..8 {
            assert_eq!(numbers.connect(pad(number.into(), 1)), Some(number));
        }
        assert_eq!(numbers.connect(pad(8, 2)), None);
        numbers.disconnect(5);
        assert_eq!(numbers.connect(pad(8, 2)), Some(5));
    }

    #[test]
    fn a_pad_announced_twice_keeps_one_number() {
        let mut numbers = PadNumbers::default();
        numbers.connect(pad(3, 1));
        assert_eq!((numbers.connect(pad(3, 1)), numbers.of(3)), (None, Some(0)));
    }
}
