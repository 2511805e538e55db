//! On the smallest phone, each line in the picture is large enough to read, or the page repeats it.

use std::collections::BTreeSet;

use conformance::Screen;
use kit::{
    Artwork, Blend, Cabinet, Canvas, Command, Cues, Detail, IVec2, Input, Language, Pilot, Prompts, Rect,
    Request, Run, Text, ticks,
};
use shell::Transcript;

/// Held upright, a phone of 360 by 640 shows the picture's 960 units in 360 CSS pixels.
const PIXELS_A_UNIT: f32 = 360.0 / 960.0;
pub const FINGERTIP_UNITS: u16 = 107;
/// Those of letters of 11 pixels.
const LEAST_CAPITAL_PIXELS: f32 = 11.0 * 0.73;
const LOOK_EVERY_TICKS: u32 = ticks(0.45);

struct Line<'a> {
    words: &'a str,
    at: IVec2,
    is_small: bool,
}

/// Those on the screen and under no shade, each once though it has a glow or a shadow.
fn lines<'a>(commands: &'a [Command], shift: IVec2, clip: Rect, found: &mut Vec<Line<'a>>) {
    let mut frames = vec![(shift, clip)];
    for command in commands {
        let (shift, clip) = frames[frames.len() - 1];
        let (sprite, at, scale) = match command {
            Command::Sprite { sprite, at, .. } => (sprite, at.as_ivec2() + shift, 1.0),
            Command::Posed { sprite, pose, .. } => {
                (sprite, pose.translation.as_ivec2() + shift, pose.matrix2.y_axis.length())
            }
            _ => {
                match command {
                    Command::Shift(by) => frames.push((shift + by.as_ivec2(), clip)),
                    Command::Clip(area) => {
                        frames.push((shift, clip.intersection(area.shifted(shift.x, shift.y))))
                    }
                    Command::Fill { area, top, blend: Blend::Over, .. } if top.opacity() >= 0.5 => found
                        .retain(|line| !area.shifted(shift.x, shift.y).intersection(clip).contains(line.at)),
                    Command::Restore => _ = frames.pop(),
                    _ => {}
                }
                continue;
            }
        };
        let middle = sprite.bounds().centre().with_y(0) + at;
        if let Artwork::Layer(inside) = sprite.artwork() {
            lines(inside, at, clip, found);
        } else if let Some((words, cap_height)) = sprite.words().zip(sprite.cap_height())
            && clip.contains(middle)
            && !found.iter().any(|line| line.words == words && (line.at - middle).abs().max_element() < 6)
        {
            let is_small = cap_height as f32 * scale * PIXELS_A_UNIT < LEAST_CAPITAL_PIXELS;
            found.push(Line { words, at: middle, is_small });
        }
    }
}

/// Its words and figures, whatever their case, their marks, and the zeros that pad them.
fn terms(text: &str) -> Vec<String> {
    let text = text.to_uppercase().replace([',', '.'], "");
    let terms = text.split(|letter: char| !letter.is_alphanumeric()).filter(|term| !term.is_empty());
    terms.map(|term| term.parse::<u64>().map_or(term.to_owned(), |figure| figure.to_string())).collect()
}

/// The small lines that the page does not repeat. A line that is drawn twice must be told twice.
pub fn untold(canvas: &Canvas, transcript: &Transcript, details: &[Detail]) -> Vec<String> {
    let counters = transcript.counters.iter().flat_map(|counter| [&counter.label, &counter.value]);
    let choices = transcript.choices.iter().flat_map(|choice| &choice.words);
    let told = transcript.words.iter().chain(counters).chain(choices);
    let mut told: Vec<_> =
        told.chain(details.iter().map(|detail| &detail.words)).map(|text| terms(text)).collect();
    let mut drawn = Vec::new();
    lines(canvas.commands(), IVec2::ZERO, Rect::SCREEN, &mut drawn);
    drawn.retain(|line| line.is_small && !terms(line.words).is_empty());
    // A short line must not use up a part of a long one.
    drawn.sort_by_key(|line| std::cmp::Reverse(terms(line.words).len()));
    let mut is_told = |line: &Line| {
        let wanted = terms(line.words);
        told.iter_mut().any(|text| {
            let place = text.windows(wanted.len()).position(|part| part == wanted);
            place.map(|place| text[place..place + wanted.len()].fill(String::new())).is_some()
        })
    };
    drawn.iter().filter(|line| !is_told(line)).map(|line| line.words.to_owned()).collect()
}

/// A stage's id or nothing, and then the options, as in `classic mode=crown`.
fn request(words: &str) -> Request {
    let (options, stage): (Vec<_>, Vec<_>) = words.split_whitespace().partition(|word| word.contains('='));
    let options = options.iter().filter_map(|option| option.split_once('='));
    Request {
        stage: stage.first().map(|id| (*id).to_owned()),
        options: options.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        ..Request::default()
    }
}

/// The autopilot plays each of `runs` for at most `seconds`, in one language after the other, and nobody plays the game from its start,
/// which shows the hints and the defeat. What `is_art` is printed on the scenery.
fn assert_runs_can_be_read<C: Cabinet>(runs: &[&str], seconds: f32, is_art: fn(&str, &Text) -> bool) {
    let mut screens = Language::ALL.map(|language| {
        let (text, mut screen) = (Text::new(language, C::INFO.assets), Screen::<C>::new(language));
        let buttons = C::INFO.actions.iter().map(|action| (action.button, action.touch_symbol().to_owned()));
        screen.prompts = Prompts {
            seats: vec![buttons.collect()],
            least_cap_height: (LEAST_CAPITAL_PIXELS / PIXELS_A_UNIT).ceil() as i32,
            ..Prompts::for_touch(&text)
        };
        (text, screen)
    });
    let idle = (Request { is_for_person: true, ..Request::default() }, "");
    let (mut faults, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for (index, (request, name)) in
        [idle].into_iter().chain(runs.iter().map(|run| (request(run), *run))).enumerate()
    {
        let (text, screen) = &mut screens[index % Language::ALL.len()];
        let mut run = C::start(&C::setup(&request).unwrap(), 0);
        let (mut pilot, mut inputs) = (C::Pilot::default(), vec![Input::IDLE; C::INFO.seats]);
        for tick in 0..ticks(seconds) {
            if run.outcome().is_some() {
                break;
            }
            inputs[0] = if request.is_for_person { Input::IDLE } else { pilot.input(&run) };
            run.step(&inputs, &mut Cues::default());
            if tick % LOOK_EVERY_TICKS == 0 {
                let canvas = screen.describe(&run, |view| view.best = 987_654);
                let transcript = Transcript::of_run(canvas);
                // The page's own button has the symbol of a key that stands alone.
                let is_key = |line: &str| C::INFO.actions.iter().any(|action| action.touch_symbol() == line);
                for line in untold(canvas, &transcript, &canvas.readout.details) {
                    if !is_key(&line)
                        && !is_art(&line, text)
                        && seen.insert(line.replace(char::is_numeric, "0"))
                    {
                        faults.insert(format!("{line:?} at tick {tick} of {name:?}"));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn invaders_can_be_read() {
    let pads_a_score = |line: &str, _: &Text| line.chars().all(|digit| digit == '0');
    assert_runs_can_be_read::<invaders::Invaders>(&["1", "1-1", "1-6", "2-3"], 120.0, pads_a_score);
}

#[test]
fn bomber_can_be_read() {
    let runs = [
        "1-2",
        "1-6",
        "2-3",
        "bots=easy,easy,easy,easy,easy,easy,easy,easy teams=1,2,1,2,1,2,1,2 rounds=1 time=30",
        "classic bots=person,person mode=crown rounds=1 time=30",
        "classic mode=paint rounds=1 time=30",
    ];
    assert_runs_can_be_read::<bomber::Bomber>(&runs, 80.0, |_, _| false);
}

#[test]
fn pinbanoid_can_be_read() {
    // A table's lamps have their names printed on them. Those that matter are told while they are lit.
    let is_lamp = |line: &str, text: &Text| {
        let is_named = |name| terms(&text.tr(name)) == terms(line);
        line.len() == 1
            || ["2X", "3X", "4X", "5X"].contains(&line)
            || ["hud-exit", "hud-save"].into_iter().any(is_named)
    };
    assert_runs_can_be_read::<pinbanoid::Pinbanoid>(
        &["4", "p12", "players=2", "lesson=cradle"],
        70.0,
        is_lamp,
    );
}

#[test]
fn dungeon_souls_can_be_read() {
    assert_runs_can_be_read::<dungeon::DungeonSouls>(&["1", "4"], 240.0, |_, _| false);
}

#[test]
fn traveling_will_can_be_read() {
    assert_runs_can_be_read::<will::TravelingWill>(&["intro", "sloth"], 180.0, |_, _| false);
}
