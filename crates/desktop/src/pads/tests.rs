//! Every mapping that gilrs ships is tried on a model of gilrs, since the real one needs a device.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use gilrs::ev::AxisOrBtn;
use gilrs::{Axis, Button};
use kit::PadButton;
use shell::Event;

use super::reader::Reader;
use super::wiring::{Field, MISREAD, Source, Target, usual_wires, wires_in, wires_of};

const PLATFORMS: [&str; 3] = ["Linux", "Mac OS X", "Windows"];
const HEADING: &str = "\
# The fields of SDL_GameControllerDB (github.com/mdqinc/SDL_GameControllerDB, zlib licence) that gilrs misreads.
# Written by `FLIPERAMA_BLESS=1 cargo test -p fliperama-desktop pads`.
";
/// This mapping gives each direction a whole axis, which no direction pad has. It is read as its sibling's is,
/// where the first axis is across and the second is down. The names are those that gilrs gives the two.
const FAULTY_ID: &str = "03000000790000001100000000010000";
const CORRECTION: &str = "dpleft:-a0,dpright:+a0,-dpdown:a0,dpup:-a1,dpdown:+a1,-dpleft:a1";

/// By platform and id.
static DATABASE: LazyLock<BTreeMap<(&str, String), String>> = LazyLock::new(|| {
    let line = "metadata --format-version 1 --locked --offline --filter-platform host-tuple";
    let output = Command::new(env!("CARGO")).args(line.split(' ')).output().unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let gilrs = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs");
    let manifest = Path::new(gilrs.unwrap()["manifest_path"].as_str().unwrap());
    let text = std::fs::read_to_string(manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt"));
    let keyed = |line: &str| {
        let platform = PLATFORMS.into_iter().find(|name| line.ends_with(&format!("platform:{name},")))?;
        Some(((platform, line.split_once(',')?.0.to_owned()), line.to_owned()))
    };
    text.unwrap().lines().filter_map(keyed).collect()
});

fn sharers<'a>(field: Field<'a>, fields: &[Field<'a>]) -> Vec<Field<'a>> {
    fields.iter().copied().filter(|other| other.part() == field.part()).collect()
}

struct Pad<'a> {
    fields: Vec<Field<'a>>,
    reader: Reader,
    held: BTreeSet<PadButton>,
    stick: [f32; 2],
}

impl<'a> Pad<'a> {
    fn new(platform: &str, mapping: &'a str) -> Self {
        let id = mapping.split_once(',').unwrap().0;
        let reader = Reader::new(0, wires_of(id, platform, MISREAD));
        Self { fields: Field::all_in(mapping), reader, held: BTreeSet::new(), stick: [0.0; 2] }
    }

    fn from_database(platform: &'static str, id: &str) -> Self {
        Self::new(platform, &DATABASE[&(platform, id.to_owned())])
    }

    /// Follows `parse_sdl_mapping`, `axis_value` and `btn_value` in gilrs.
    fn put(&mut self, part: &str, position: f32) {
        let hat = [("hat x", Source::HatX), ("hat y", Source::HatY)].into_iter().find(|hat| hat.0 == part);
        let last = self.fields.iter().rfind(|field| field.part() == part);
        let called = match last.and_then(|field| field.called()) {
            Some(AxisOrBtn::Btn(Button::DPadUp | Button::DPadDown)) if hat.is_some() => {
                AxisOrBtn::Axis(Axis::DPadY)
            }
            Some(AxisOrBtn::Btn(_)) if hat.is_some() => AxisOrBtn::Axis(Axis::DPadX),
            called => called.unwrap_or(AxisOrBtn::Axis(Axis::Unknown)),
        };
        let value = match called {
            AxisOrBtn::Btn(_) => (position + 1.0) / 2.0,
            AxisOrBtn::Axis(Axis::LeftStickY | Axis::RightStickY | Axis::DPadY) => -position,
            AxisOrBtn::Axis(_) => position,
        };
        for event in self.reader.read(called, hat.map(|hat| hat.1), value) {
            match event {
                Event::Pad { button, down: true, .. } => assert!(self.held.insert(button)),
                Event::Pad { button, down: false, .. } => assert!(self.held.remove(&button)),
                Event::Stick { x, y, .. } => self.stick = [x, y],
                other => panic!("{other:?}"),
            }
        }
    }

    /// What is pressed, with a stick that is pushed right or down as that direction.
    fn pressed(&self) -> Vec<PadButton> {
        let ways = [[PadButton::Left, PadButton::Right], [PadButton::Up, PadButton::Down]];
        let pushed = self.stick.into_iter().zip(ways).filter(|(push, _)| push.abs() > 0.5);
        self.held.iter().copied().chain(pushed.map(|(push, ways)| ways[usize::from(push > 0.0)])).collect()
    }
}

/// Where the part stands at rest, and when the player does what the field names.
fn rest_and_action(field: Field, sharers: &[Field]) -> (f32, f32) {
    let is_stick = matches!(field.target(), Some(Target::StickX | Target::StickY));
    let is_twin = |other: &Field| other.name == "lefttrigger" && other.value == field.value;
    match field.value {
        "h0.1" | "h0.8" => (0.0, -1.0),
        value if value.starts_with('b') => (-1.0, 1.0),
        value if value.starts_with('-') => (0.0, -1.0),
        value if value.starts_with(['+', 'h']) => (0.0, 1.0),
        value if value.ends_with('~') => (if is_stick { 0.0 } else { 1.0 }, -1.0),
        _ if field.name == "righttrigger" && sharers.iter().any(is_twin) => (0.0, -1.0),
        _ if is_stick || sharers.len() > 1 => (0.0, 1.0),
        _ => (-1.0, 1.0),
    }
}

#[test]
fn every_control_of_every_pad_in_the_database_presses_its_own_button_and_lets_go() {
    assert!(DATABASE.len() > 1800);
    for ((platform, _), mapping) in DATABASE.iter().filter(|((_, id), _)| id != FAULTY_ID) {
        let mut pad = Pad::new(platform, mapping);
        for field in pad.fields.clone() {
            let sharers = sharers(field, &pad.fields);
            let expected = match field.target() {
                // The database gives some buttons two names, and only one can count.
                Some(_) if field.value.starts_with('b') && sharers.last().unwrap().name != field.name => {
                    continue;
                }
                Some(Target::Button(button)) => button,
                Some(Target::StickX) => PadButton::Right,
                Some(Target::StickY) => PadButton::Down,
                None => continue,
            };
            let (rest, action) = rest_and_action(field, &sharers);
            for (position, pressed) in [(rest, None), (action, Some(expected)), (rest, None)] {
                pad.put(field.part(), position);
                assert_eq!(pad.pressed(), pressed.as_slice(), "{} at {position} in {mapping}", field.name);
            }
        }
    }
}

#[test]
fn a_snes_style_pad_has_eight_directions_and_may_swing_straight_from_one_side_to_the_other() {
    use PadButton::{Down, Left, Right, Up};
    for id in ["03000000790000001100000010010000", FAULTY_ID] {
        let mut pad = Pad::from_database("Linux", id);
        for (x, y, pressed) in [
            (-0.004, -0.004, &[][..]),
            (-1.0, 0.0, &[Left]),
            (1.0, -1.0, &[Right, Up]),
            (-1.0, 1.0, &[Left, Down]),
            (0.0, 0.0, &[]),
        ] {
            pad.put("a0", x);
            pad.put("a1", y);
            assert_eq!(pad.held, pressed.iter().copied().collect(), "{id} at {x}, {y}");
        }
    }
}

#[test]
fn a_trigger_acts_at_a_quarter_of_its_travel_and_does_not_flutter_there() {
    let mut pad = Pad::new("Linux", "unknown,Pad,lefttrigger:a2");
    for (share, is_down) in [(0.2, false), (0.26, true), (0.2, true), (0.1, false)] {
        pad.put("a2", 2.0 * share - 1.0);
        assert_eq!(pad.held.contains(&PadButton::LeftTrigger), is_down, "at {share}");
    }
}

#[test]
fn a_direction_that_is_told_both_as_a_button_and_on_the_hat_is_one_press() {
    let mut pad = Pad::new("Linux", "unknown,Pad,dpup:b13");
    for (part, position, is_down) in
        [("b13", 1.0, true), ("hat y", -1.0, true), ("b13", -1.0, true), ("hat y", 0.0, false)]
    {
        pad.put(part, position);
        assert_eq!(pad.held.contains(&PadButton::Up), is_down);
    }
}

#[test]
fn the_players_own_mapping_replaces_the_listed_one() {
    let id = "03000000790000001100000010010000";
    let own = format!("{MISREAD}{},Mine,leftx:a0,lefty:a1", id.to_uppercase());
    assert!(wires_of(id, "Linux", &own).iter().all(|wire| usual_wires().contains(wire)));
    assert!(!wires_of(id, "Linux", MISREAD).iter().all(|wire| usual_wires().contains(wire)));
}

#[test]
fn the_list_of_misread_pads_follows_the_database() {
    let usual = usual_wires();
    let lines = DATABASE.iter().filter_map(|((platform, id), mapping)| {
        let fields = Field::all_in(mapping);
        let is_misread =
            |field: &&Field| wires_in(&sharers(**field, &fields)).iter().any(|wire| !usual.contains(wire));
        let misread = fields.iter().filter(is_misread).map(|field| format!("{}:{}", field.name, field.value));
        let misread =
            if id == FAULTY_ID { CORRECTION.to_owned() } else { misread.collect::<Vec<_>>().join(",") };
        let name = mapping.split(',').nth(1)?;
        (!misread.is_empty()).then(|| format!("{id},{name},{misread},platform:{platform}\n"))
    });
    let wanted = HEADING.to_owned() + &lines.collect::<String>();
    if std::env::var_os("FLIPERAMA_BLESS").is_some() {
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/misread-pads.txt"), wanted).unwrap();
    } else {
        assert!(MISREAD.lines().eq(wanted.lines()), "it is out of date; its heading says how to write it");
    }
}
