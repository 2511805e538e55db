//! The timing of Nanny's game of statues, which her attack, her picture and the autopilot all read.

const PARKING_TICKS: u32 = 70;
const TURNING_TICKS: u32 = 36;
const LOOKING_TICKS: u32 = 44;
/// The ticks for which her back is turned, count after count: in her first phase, and in the others.
const COUNTS: [[u32; 3]; 2] = [[80, 80, 80], [40, 90, 55]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaze {
    /// She rolls to one wall, and blows him towards the other.
    Parking,
    Away,
    /// Her warning.
    Turning,
    Looking,
}

impl Gaze {
    /// With the ticks that it has lasted, `age` ticks into her game.
    pub(super) fn at(age: u32, phase: u8) -> Option<(Self, u32)> {
        let Some(age) = age.checked_sub(PARKING_TICKS) else { return Some((Gaze::Parking, age)) };
        let turns = COUNTS[usize::from(phase > 0)].map(|count| {
            [(Gaze::Away, count), (Gaze::Turning, TURNING_TICKS), (Gaze::Looking, LOOKING_TICKS)]
        });
        let mut age = age % turns.as_flattened().iter().map(|(_, ticks)| ticks).sum::<u32>();
        for &(gaze, ticks) in turns.as_flattened() {
            if age < ticks {
                return Some((gaze, age));
            }
            age -= ticks;
        }
        None
    }
}
