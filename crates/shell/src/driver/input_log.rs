//! The first seat's input as text that a person can also type. `docs/command-line.md` gives the format.

use std::fmt::Write as _;

use kit::{Action, HEIGHT, Input, WIDTH, decode_text};

const SIGNATURE: &str = "fliperama-input";
const VERSION: u32 = 1;
const IDLE: &str = "idle";
const UNHURT: &str = "+unhurt";
/// Far above real use: an hour in which the input changes at every tick takes about 5 MB.
const MOST_MEGABYTES: usize = 32;
const MOST_OPTIONS: usize = 64;
/// How many characters of a wrong word an error repeats.
const LONGEST_QUOTE: usize = 40;

/// Which run to start, and what the first seat does in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputLog {
    pub stage: Option<String>,
    pub file: Option<String>,
    pub seed: Option<u64>,
    pub options: Vec<(String, String)>,
    /// Each input, with the tick before which it ends.
    spans: Vec<(u64, Input)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogError {
    #[error("an input log can be {MOST_MEGABYTES} MB at most")]
    TooLarge,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
}

impl InputLog {
    pub fn ticks(&self) -> u64 {
        self.spans.last().map_or(0, |&(end, _)| end)
    }

    /// The input of a tick, counted from 0. Past its end a log is idle.
    pub fn input_at(&self, tick: u64) -> Input {
        let span = self.spans.partition_point(|&(end, _)| end <= tick);
        self.spans.get(span).map_or(Input::IDLE, |&(_, input)| input)
    }

    /// Adds `ticks` of one input at the end.
    pub fn hold(&mut self, input: Input, ticks: u64) {
        let end = self.ticks().saturating_add(ticks);
        match self.spans.last_mut() {
            Some((last_end, last)) if *last == input => *last_end = end,
            _ if ticks > 0 => self.spans.push((end, input)),
            _ => {}
        }
    }

    /// Whether a file that begins with these bytes is meant as a log.
    pub fn begins(bytes: &[u8]) -> bool {
        numbered_lines(&text_of(bytes)).next().is_some_and(|(_, first)| check_signature(first).is_ok())
    }

    pub fn read(bytes: &[u8], game: &str, actions: &[Action]) -> Result<Self, LogError> {
        if bytes.len() > MOST_MEGABYTES << 20 {
            return Err(LogError::TooLarge);
        }
        let text = text_of(bytes);
        let mut lines = numbered_lines(&text);
        let (line, first) = lines.next().unwrap_or((1, ""));
        check_signature(first).map_err(|cause| LogError::Line { line, cause })?;
        let mut log = Self::default();
        for (line, words) in lines {
            log.read_line(words, game, actions).map_err(|cause| LogError::Line { line, cause })?;
        }
        Ok(log)
    }

    pub fn write(&self, game: &str, actions: &[Action]) -> String {
        let mut text = format!("{SIGNATURE} {VERSION}\ngame {game}\n");
        let seed = self.seed.map(|seed| seed.to_string());
        for (name, value) in [("stage", &self.stage), ("file", &self.file), ("seed", &seed)] {
            text.extend(value.iter().map(|value| format!("{name} {value}\n")));
        }
        text.extend(self.options.iter().map(|(name, value)| format!("set {name}={value}\n")));

        let mut start = 0;
        for &(end, input) in &self.spans {
            _ = write!(text, "\n{} {}", end - start, words_for(input, actions));
            start = end;
        }
        text + "\n"
    }

    fn read_line(&mut self, line: &str, game: &str, actions: &[Action]) -> Result<(), String> {
        let (first, rest) = split_word(line);
        if first.starts_with(|letter: char| letter.is_ascii_digit()) {
            let (count, words) = split_word(uncommented(line));
            let ticks = count.parse().map_err(|_| format!("{} is not a number of ticks", quote(count)))?;
            self.hold(read_input(words, game, actions)?, ticks);
            return Ok(());
        }

        let value = uncommented(rest);
        match first.to_ascii_lowercase().as_str() {
            "game" | "stage" | "file" | "seed" | "set" if rest.is_empty() || rest.starts_with("# ") => {
                return Err(format!("{first} needs a value"));
            }
            "game" if value.eq_ignore_ascii_case(game) => {}
            "game" => return Err(format!("this log is for {}, not '{game}'", quote(value))),
            "stage" => self.stage = Some(value.to_owned()),
            "file" => self.file = Some(rest.to_owned()),
            "seed" => self.seed = Some(value.parse().map_err(|_| format!("{} is not a seed", quote(value)))?),
            "set" if self.options.len() == MOST_OPTIONS => {
                return Err(format!("a log can set {MOST_OPTIONS} options at most"));
            }
            "set" => {
                let (name, value) = value.split_once('=').ok_or("set takes NAME=VALUE")?;
                self.options.push((name.trim().to_owned(), value.trim().to_owned()));
            }
            _ => {
                let expected = "a number of ticks, game, stage, file, seed or set";
                return Err(format!("a line starts with {expected}, not {}", quote(first)));
            }
        }
        Ok(())
    }
}

fn text_of(bytes: &[u8]) -> String {
    let text = decode_text(bytes);
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// Without comments and blank lines.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn check_signature(line: &str) -> Result<(), String> {
    let (signature, version) = split_word(uncommented(line));
    match version.parse::<u32>() {
        Ok(VERSION) if signature.eq_ignore_ascii_case(SIGNATURE) => Ok(()),
        Ok(newer) if signature.eq_ignore_ascii_case(SIGNATURE) && newer > VERSION => {
            Err(format!("this log is of version {newer}, from a newer Fliperama; this one reads {VERSION}"))
        }
        _ => Err(format!("an input log starts with '{SIGNATURE} {VERSION}'")),
    }
}

fn read_input(words: &str, game: &str, actions: &[Action]) -> Result<Input, String> {
    let (words, place) = words.split_once('@').map_or((words, None), |(words, place)| (words, Some(place)));
    let mut input = Input { pointer: place.map(read_place).transpose()?, ..Input::IDLE };
    for word in words.split_whitespace() {
        if let Some(action) = actions.iter().find(|action| action.id.eq_ignore_ascii_case(word)) {
            input = input.with(action.button);
        } else if word.eq_ignore_ascii_case(UNHURT) {
            input.unhurt = true;
        } else if !word.eq_ignore_ascii_case(IDLE) {
            let known: Vec<_> = actions.iter().map(|action| action.id).collect();
            return Err(format!("{game} has no action {}; it has {}", quote(word), known.join(", ")));
        }
    }
    Ok(input)
}

fn read_place(place: &str) -> Result<(i16, i16), String> {
    let within =
        |number: &str, end| number.trim().parse().ok().filter(|&at| (0..end).contains(&i32::from(at)));
    place
        .split_once(',')
        .and_then(|(x, y)| within(x, WIDTH).zip(within(y, HEIGHT)))
        .ok_or_else(|| format!("the pointer goes last, as @X,Y from @0,0 to @{},{}", WIDTH - 1, HEIGHT - 1))
}

fn words_for(input: Input, actions: &[Action]) -> String {
    let actions =
        actions.iter().filter(|action| input.holds(action.button)).map(|action| action.id.to_owned());
    let words: Vec<_> = actions
        .chain(input.unhurt.then(|| UNHURT.to_owned()))
        .chain(input.pointer.map(|(x, y)| format!("@{x},{y}")))
        .collect();
    if words.is_empty() { IDLE.to_owned() } else { words.join(" ") }
}

fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

fn uncommented(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before).trim()
}

fn quote(word: &str) -> String {
    let shown: String = word.chars().take(LONGEST_QUOTE).collect();
    format!("'{}{}'", shown.escape_debug(), if shown.len() < word.len() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use kit::Button;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LEFT: Button = Button(0);
    const FIRE: Button = Button(1);
    const GAME: &str = "ducks";
    const ACTIONS: &[Action] =
        &[Action::new("left", LEFT, &[], &[], &[]), Action::new("fire", FIRE, &[], &[], &[])];
    const TYPED: &str = "fliperama-input 1\ngame ducks\nstage pond\nfile Canção #2.mid\nseed 7\n\
                         set size=21x15\n\n2 idle\n3 left fire\n1 fire +unhurt @480,270\n";

    fn read(text: impl AsRef<[u8]>) -> Result<InputLog, LogError> {
        InputLog::read(text.as_ref(), GAME, ACTIONS)
    }

    #[test]
    fn each_line_holds_its_input_for_its_ticks_and_then_the_seat_is_idle() {
        let log = read(TYPED).unwrap();
        let both = Input::IDLE.with(LEFT).with(FIRE);
        let aimed = Input { unhurt: true, ..Input::IDLE.with(FIRE).pointing_at(480, 270) };
        let inputs: Vec<_> = (0..7).map(|tick| log.input_at(tick)).collect();
        assert_eq!(inputs, [Input::IDLE, Input::IDLE, both, both, both, aimed, Input::IDLE]);
        assert_eq!((log.seed, log.file.as_deref()), (Some(7), Some("Canção #2.mid")));
        assert_eq!(log.write(GAME, ACTIONS), TYPED);
    }

    #[test]
    fn a_log_reads_the_same_however_it_was_typed_and_saved() {
        let untidy = "# mine\n Fliperama-Input\t1 \nGAME Ducks # quack\nStage  pond\nFILE  Canção #2.mid \nseed 7\n\
                      SET size = 21x15\n1\n0 left\n1 IDLE\n 3\tFire  LEFT# go\n1 +Unhurt fire @ 480, 270";
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{TYPED}").encode_utf16().flat_map(bytes).collect();
        let variants: [Vec<u8>; 6] = [
            untidy.into(),
            TYPED.replace('\n', "\r\n").into(),
            TYPED.replace('\n', "\r").into(),
            format!("\u{feff}{TYPED}").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for variant in variants {
            assert_eq!(read(variant), read(TYPED));
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (mistake, expected) in [
            ("5 jump", "ducks has no action 'jump'; it has left, fire"),
            ("1.5 left", "'1.5' is not a number of ticks"),
            ("left 5", "not 'left'"),
            ("1 @960,0", "@959,539"),
            ("seed -1", "'-1' is not a seed"),
            ("stage", "stage needs a value"),
            ("set size", "NAME=VALUE"),
            ("game geese", "for 'geese', not 'ducks'"),
        ] {
            let error = read(format!("fliperama-input 1\r\n\r\n{mistake}")).unwrap_err().to_string();
            assert!(error.starts_with("line 3: ") && error.contains(expected), "{error}");
        }
    }

    #[test]
    fn other_files_newer_logs_and_huge_ones_are_refused() {
        assert!(read("").unwrap_err().to_string().contains("starts with 'fliperama-input 1'"));
        assert!(read("fliperama-input 2").unwrap_err().to_string().contains("newer"));
        assert_eq!(read(vec![b' '; (MOST_MEGABYTES << 20) + 1]), Err(LogError::TooLarge));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_written_is_read_back(
            spans in prop::collection::vec(
                (0..4_u16, prop::option::of((0..960_i16, 0..540_i16)), any::<bool>(), 1..500_u64), 0..20),
        ) {
            let mut log = InputLog::default();
            for (buttons, pointer, unhurt, ticks) in spans {
                log.hold(Input { buttons, pointer, unhurt }, ticks);
            }
            prop_assert_eq!(read(log.write(GAME, ACTIONS)), Ok(log));
        }

        #[test]
        fn a_damaged_log_is_read_or_refused_in_one_line(at in 0..TYPED.len(), junk in any::<[u8; 3]>()) {
            let mut bytes = TYPED.as_bytes().to_vec();
            bytes.splice(at..=at, junk);
            if let Err(error) = read(bytes) {
                prop_assert_eq!(error.to_string().lines().count(), 1);
            }
        }
    }
}
