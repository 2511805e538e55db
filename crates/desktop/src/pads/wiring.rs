//! Which of a pad's buttons and axes moves what.
//!
//! gilrs goes by SDL's database of mappings, but reads only part of a field such as `dpleft:-a0`. It calls an axis
//! after the last field that names it, and drops halves (`+`, `-`), inversions (`~`) and the directions of a turned
//! hat. It does not show its database either, so `assets/misread-pads.txt` repeats the fields that this concerns.

use gilrs::ev::AxisOrBtn::{self, Axis as A, Btn as B};
use gilrs::{Axis, Button};
use kit::PadButton;

pub(super) const MISREAD: &str = include_str!("../../assets/misread-pads.txt");
/// As the database spells it.
pub(super) const PLATFORM: &str = if cfg!(windows) {
    "Windows"
} else if cfg!(target_os = "macos") {
    "Mac OS X"
} else {
    "Linux"
};

/// Where a movement comes from, as far as gilrs lets us tell. It stands between -1 and 1, rightwards and downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    HatX,
    HatY,
    Called(AxisOrBtn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Button(PadButton),
    StickX,
    StickY,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wire {
    pub source: Source,
    pub target: Target,
    /// Where the source stands when the button is let go and when it is fully pressed, or at the stick's two ends.
    pub travel: [f32; 2],
}

const WHOLE: [f32; 2] = [-1.0, 1.0];
const UPPER_HALF: [f32; 2] = [0.0, 1.0];
const LOWER_HALF: [f32; 2] = [0.0, -1.0];

/// The database's name, gilrs's, and ours.
const NAMES: [(&str, AxisOrBtn, Option<Target>); 20] = [
    ("a", B(Button::South), button(PadButton::South)),
    ("b", B(Button::East), button(PadButton::East)),
    ("x", B(Button::West), button(PadButton::West)),
    ("y", B(Button::North), button(PadButton::North)),
    ("dpleft", B(Button::DPadLeft), button(PadButton::Left)),
    ("dpright", B(Button::DPadRight), button(PadButton::Right)),
    ("dpup", B(Button::DPadUp), button(PadButton::Up)),
    ("dpdown", B(Button::DPadDown), button(PadButton::Down)),
    ("leftshoulder", B(Button::LeftTrigger), button(PadButton::LeftBumper)),
    ("rightshoulder", B(Button::RightTrigger), button(PadButton::RightBumper)),
    ("lefttrigger", B(Button::LeftTrigger2), button(PadButton::LeftTrigger)),
    ("righttrigger", B(Button::RightTrigger2), button(PadButton::RightTrigger)),
    ("back", B(Button::Select), button(PadButton::Select)),
    ("start", B(Button::Start), button(PadButton::Start)),
    ("leftx", A(Axis::LeftStickX), Some(Target::StickX)),
    ("lefty", A(Axis::LeftStickY), Some(Target::StickY)),
    ("rightx", A(Axis::RightStickX), None),
    ("righty", A(Axis::RightStickY), None),
    ("leftstick", B(Button::LeftThumb), None),
    ("rightstick", B(Button::RightThumb), None),
];

const fn button(button: PadButton) -> Option<Target> {
    Some(Target::Button(button))
}

/// One field of a mapping, such as `dpleft:-a0`.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

impl<'a> Field<'a> {
    /// A mapping starts with the pad's id and name.
    pub fn all_in(mapping: &'a str) -> Vec<Self> {
        let pairs = mapping.split(',').skip(2).filter_map(|field| field.trim().split_once(':'));
        pairs.map(|(name, value)| Self { name, value }).collect()
    }

    /// The button or the axis, such as `a0`. A hat's directions are bits, clockwise from up.
    pub fn part(self) -> &'a str {
        match self.value {
            "h0.2" | "h0.8" => "hat x",
            "h0.1" | "h0.4" => "hat y",
            value => value.trim_matches(['+', '-', '~']),
        }
    }

    pub fn called(self) -> Option<AxisOrBtn> {
        NAMES.iter().find(|(name, ..)| *name == self.name.trim_start_matches(['+', '-'])).map(|row| row.1)
    }

    pub fn target(self) -> Option<Target> {
        match self.name {
            "-leftx" => button(PadButton::Left),
            "+leftx" => button(PadButton::Right),
            "-lefty" => button(PadButton::Up),
            "+lefty" => button(PadButton::Down),
            _ => NAMES.iter().find(|(name, ..)| *name == self.name)?.2,
        }
    }

    /// `sharers` are the fields that name the same part, this one among them.
    fn travel(self, sharers: &[Self]) -> [f32; 2] {
        // An axis that has two jobs rests in the middle. Two triggers on one pull it opposite ways.
        let is_shared = sharers.len() > 1 && matches!(self.target(), Some(Target::Button(_)));
        let has_left_trigger =
            sharers.iter().any(|other| (other.name, other.value) == ("lefttrigger", self.value));
        let [from, to] = match self.value {
            "h0.2" | "h0.4" => UPPER_HALF,
            "h0.8" | "h0.1" => LOWER_HALF,
            value if value.starts_with('+') => UPPER_HALF,
            value if value.starts_with('-') => LOWER_HALF,
            _ if self.name == "righttrigger" && has_left_trigger => LOWER_HALF,
            _ if is_shared => UPPER_HALF,
            _ => WHOLE,
        };
        if self.value.ends_with('~') { [to, from] } else { [from, to] }
    }
}

/// The wires of the pad with this id. `mappings` has one on each line, and a later one replaces an earlier.
pub(super) fn wires_of(id: &str, platform: &str, mappings: &str) -> Vec<Wire> {
    let is_for_platform =
        |fields: &Vec<Field>| fields.iter().all(|field| field.name != "platform" || field.value == platform);
    let own =
        mappings.lines().filter(|line| line.get(..id.len()).is_some_and(|own| own.eq_ignore_ascii_case(id)));
    let mut wires = wires_in(&own.map(Field::all_in).rfind(is_for_platform).unwrap_or_default());
    let mut others = usual_wires();
    others.retain(|usual| wires.iter().all(|wire| wire.source != usual.source));
    wires.extend(others);
    wires
}

/// Of axes and the hat. gilrs reads buttons rightly.
pub(super) fn wires_in(fields: &[Field]) -> Vec<Wire> {
    let wire = |field: &Field| {
        let sharers: Vec<_> = fields.iter().copied().filter(|other| other.part() == field.part()).collect();
        let source = match field.part() {
            "hat x" => Source::HatX,
            "hat y" => Source::HatY,
            axis if axis.starts_with('a') => Source::Called(sharers.last()?.called()?),
            _ => return None,
        };
        Some(Wire { source, target: field.target()?, travel: field.travel(&sharers) })
    };
    fields.iter().filter_map(wire).collect()
}

/// Everything is what gilrs calls it, and the hat is the direction pad.
pub(super) fn usual_wires() -> Vec<Wire> {
    let hat = wires_in(&Field::all_in(",,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"));
    let named = NAMES.into_iter().filter_map(|(_, called, target)| {
        Some(Wire { source: Source::Called(called), target: target?, travel: WHOLE })
    });
    named.chain(hat).collect()
}
