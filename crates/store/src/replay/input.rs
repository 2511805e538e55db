//! The input of every seat, packed. Like values stand together in columns, since those deflate best.

use kit::Input;
use serde::{Deserialize, Serialize};

use super::packed::{Allowance, Packed};

/// A day. A longer run has no replay.
pub const LONGEST_REPLAY_TICKS: u32 = 24 * 3600 * kit::TICKS_PER_SECOND;
/// Above the 16 buttons.
const POINTS: i32 = 1 << 16;
const UNHURT: i32 = 1 << 17;

/// Some minutes of a replay. Each is packed by itself, so that a long run need not be packed anew to be kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub ticks: u32,
    /// Seat after seat: for how many ticks each set of buttons is held, how it differs from the last, and the
    /// pointer's change of speed in x and its speed in y, in each tick in which it moves.
    columns: [Packed; 4],
    checks: Packed,
}

/// Part of the hash that the state must have after `tick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub tick: u32,
    pub hash: u32,
}

/// Passages, unpacked and laid end to end.
pub struct Track {
    /// For each seat, each input with the tick from which it holds.
    seats: Vec<Vec<(u32, Input)>>,
    /// In order. The last is at the track's end.
    pub checks: Vec<Check>,
    pub ticks: u32,
}

/// Predicts a pointer from its last places.
#[derive(Default)]
struct Hand {
    x: i32,
    y: i32,
    speed_x: i32,
}

impl Hand {
    fn surprise(&mut self, (x, y): (i16, i16)) -> [i32; 2] {
        let surprise = [i32::from(x) - self.x - self.speed_x, i32::from(y) - self.y];
        self.follow(surprise);
        surprise
    }

    fn follow(&mut self, [x, y]: [i32; 2]) -> (i16, i16) {
        self.speed_x = self.speed_x.wrapping_add(x);
        (self.x, self.y) = (self.x.wrapping_add(self.speed_x), self.y.wrapping_add(y));
        (self.x as i16, self.y as i16)
    }
}

impl Passage {
    /// Takes the input of all seats with the ticks that it was held, and checks that count from the passage's start.
    pub fn new(stretches: &[(&[Input], u32)], checks: &[Check]) -> Self {
        let [mut holds, mut changes, mut xs, mut ys] = <[Vec<i32>; 4]>::default();
        for seat in 0..stretches.first().map_or(0, |(inputs, _)| inputs.len()) {
            let (mut last, mut hand) = (None, Hand::default());
            for &(inputs, ticks) in stretches {
                let Input { buttons, pointer, unhurt } = inputs[seat];
                let held = i32::from(buttons)
                    | (POINTS * i32::from(pointer.is_some()))
                    | (UNHURT * i32::from(unhurt));
                match holds.last_mut().filter(|_| last == Some(held)) {
                    Some(hold) => *hold += ticks as i32,
                    None => {
                        holds.push(ticks as i32);
                        changes.push(held ^ last.replace(held).unwrap_or(0));
                    }
                }
                for at in pointer.into_iter().cycle().take(ticks as usize) {
                    let [x, y] = hand.surprise(at);
                    xs.push(x);
                    ys.push(y);
                }
            }
        }
        let ticks = stretches.iter().map(|(_, ticks)| ticks).sum();
        Self { ticks, columns: [holds, changes, xs, ys].map(|column| pack(&column)), checks: pack(&checks) }
    }

    pub(super) fn size(&self) -> usize {
        self.columns.iter().chain([&self.checks]).map(Packed::size).sum()
    }
}

fn pack(values: &impl Serialize) -> Packed {
    Packed::new(&postcard::to_allocvec(values).unwrap_or_default())
}

impl Track {
    /// `None` if they are not whole passages for so many `seats`, with a check at the end.
    pub fn unpack(passages: &[Passage], seats: usize, allowance: &mut Allowance) -> Option<Self> {
        let mut track = Self { seats: vec![Vec::new(); seats], checks: Vec::new(), ticks: 0 };
        passages.iter().try_for_each(|passage| track.add(passage, allowance))?;
        let is_in_order = track.checks.is_sorted_by(|earlier, later| earlier.tick < later.tick);
        let is_whole = track.checks.first()?.tick > 0 && track.checks.last()?.tick == track.ticks;
        (is_in_order && is_whole).then_some(track)
    }

    /// Of every seat, in the tick that follows `tick` earlier ones.
    pub fn inputs(&self, tick: u32) -> Vec<Input> {
        let of_seat = |changes: &Vec<(u32, Input)>| {
            changes[..changes.partition_point(|(from, _)| *from <= tick)].last().map(|(_, input)| *input)
        };
        self.seats.iter().map(|changes| of_seat(changes).unwrap_or_default()).collect()
    }

    /// Adds to each seat's input all that the seat ever holds.
    pub fn add_all_held(&self, all_held: &mut [Input]) {
        let join = |all: Input, (_, input): &(u32, Input)| Input {
            buttons: all.buttons | input.buttons,
            pointer: all.pointer.or(input.pointer),
            unhurt: all.unhurt || input.unhurt,
        };
        all_held
            .iter_mut()
            .zip(&self.seats)
            .for_each(|(all, changes)| *all = changes.iter().fold(*all, join));
    }

    fn add(&mut self, passage: &Passage, allowance: &mut Allowance) -> Option<()> {
        let end = self.ticks.checked_add(passage.ticks).filter(|end| *end <= LONGEST_REPLAY_TICKS)?;
        let column = |packed: &Packed| postcard::from_bytes::<Vec<i32>>(&packed.unpack(allowance)?).ok();
        let [holds, changes, xs, ys] = passage.columns.each_ref().map(column);
        let (mut holds, mut moves) = (holds?.into_iter().zip(changes?), xs?.into_iter().zip(ys?));
        for seat in &mut self.seats {
            let (mut tick, mut held, mut hand) = (self.ticks, 0, Hand::default());
            while tick < end {
                let (ticks, change) = holds.next()?;
                let until = tick
                    .checked_add(ticks.try_into().ok()?)
                    .filter(|until| (tick + 1..=end).contains(until))?;
                held ^= change;
                let input = Input { buttons: held as u16, pointer: None, unhurt: held & UNHURT != 0 };
                if held & POINTS == 0 {
                    seat.push((tick, input));
                }
                for tick in (tick..until).take_while(|_| held & POINTS != 0) {
                    seat.push((tick, Input { pointer: Some(hand.follow(moves.next()?.into())), ..input }));
                }
                tick = until;
            }
            allowance.spend_on_inputs(seat.len() - seat.partition_point(|(from, _)| *from < self.ticks))?;
        }
        for check in postcard::from_bytes::<Vec<Check>>(&passage.checks.unpack(allowance)?).ok()? {
            self.checks.push(Check { tick: self.ticks.checked_add(check.tick)?, ..check });
        }
        self.ticks = end;
        holds.next().is_none().then_some(())
    }
}
