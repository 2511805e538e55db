//! The menus as a phone has them: worked through the transcript's choices, and naming nothing that a phone lacks.

use std::collections::BTreeSet;

use conformance::lettering::Proofreader;
use kit::{IVec2, Key, Language, MouseButton, Request, Rng};
use shell::{Choice, DirectRun, Event, Game, Launch, MemoryFiles, Opening, Shell, Whereabouts};
use store::MemoryStorage;

const TAPS_A_WALK: usize = 150;
const LACKED: &str = "mouse click clique keyboard teclado teclas type digite wheel esc tab ctrl alt backspace wasd \
    lb rb f3 f9 f11 arrows";

struct Phone {
    shell: Shell,
    now: f64,
}

impl Phone {
    fn open(language: Language, game: Option<Game>, run: Option<DirectRun>) -> Self {
        let launch = Launch {
            opening: game.map(|game| Opening { game, run }),
            language: Some(language),
            ..Launch::new(fliperama::games::all(), MemoryStorage::default(), MemoryFiles::default())
        };
        let mut phone = Self { shell: Shell::new(launch).unwrap(), now: 0.0 };
        phone.send([Event::Touching(true)]);
        phone
    }

    fn at(id: &str) -> Self {
        Self::open(Language::English, Some(game(id)), None)
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.shell.event(event, self.now));
        self.wait(20);
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.now += 1.0 / 60.0;
            self.shell.advance(self.now);
        }
        self.shell.draw();
    }

    fn press(&mut self, key: Key) {
        self.send([true, false].map(|down| Event::Key { key, down, label: None }));
    }

    fn tap(&mut self, IVec2 { x, y }: IVec2) {
        let presses = [true, false].map(|down| Event::Mouse { button: MouseButton::Left, down });
        self.send([Event::Pointer { x, y }].into_iter().chain(presses));
    }

    fn choice(&self, label: &str) -> Choice {
        let transcript = self.shell.transcript();
        let found = transcript.choices.iter().find(|choice| choice.words.iter().any(|words| words == label));
        found.unwrap_or_else(|| panic!("no {label} in {transcript:#?}")).clone()
    }

    fn choose(&mut self, label: &str) {
        self.tap(self.choice(label).target.area.centre());
    }

    fn lines(&self) -> Vec<String> {
        let transcript = self.shell.transcript();
        let on_choices = transcript.choices.into_iter().map(|choice| choice.words.join(" "));
        transcript.words.into_iter().chain(on_choices).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.lines().iter().any(|line| line.to_lowercase().contains(&words.to_lowercase()))
    }
}

fn game(id: &str) -> Game {
    fliperama::games::all().into_iter().find(|game| game.info().id == id).unwrap()
}

/// Pinbanoid's table has arrows of its own.
fn names_what_a_phone_lacks(line: &str) -> bool {
    let line = line.to_lowercase().replace("gold arrows", "");
    let mut words = line.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| LACKED.split(' ').any(|lacked| lacked == word)) || line.contains("press j")
}

#[test]
fn no_screen_that_taps_lead_to_names_what_a_phone_lacks() {
    let (mut said, mut reader) = (BTreeSet::new(), Proofreader::default());
    for (seed, game) in (0..).zip(fliperama::games::all()) {
        for language in Language::ALL {
            let mut rng = Rng::new(2 * seed + language as u64);
            let mut phone = Phone::open(language, Some(game.clone()), None);
            for _ in 0..TAPS_A_WALK {
                if phone.shell.whereabouts() == Whereabouts::Hall {
                    phone = Phone::open(language, Some(game.clone()), None);
                }
                said.extend(phone.lines());
                reader.look(phone.shell.frame().0);
                let choices = phone.shell.transcript().choices;
                match choices.get(rng.bits() as usize % (choices.len() + 1)) {
                    Some(choice) => phone.tap(choice.target.area.centre()),
                    None if choices.len() > 2 || phone.shell.whereabouts() == Whereabouts::Playing => {
                        phone.press(Key::Escape)
                    }
                    None => phone.press(Key::Enter),
                }
            }
        }
    }
    assert!(said.len() > 500, "the walks saw only {} lines", said.len());
    said.retain(|line| names_what_a_phone_lacks(line));
    assert_eq!(said, BTreeSet::new());
    reader.assert_no_faults();
}

#[test]
fn a_slider_is_stepped_both_ways_and_the_screen_behind_is_left_out() {
    let mut phone = Phone::open(Language::English, None, None);
    assert!(phone.says("Quit"));
    phone.choose("Options");
    assert!(!phone.says("Quit"));
    let level = |phone: &Phone| phone.choice("Music").words[1].trim_end_matches('%').parse::<i32>().unwrap();
    let (before, [less, more]) = (level(&phone), phone.choice("Music").target.steps.unwrap());
    [less, less, more].into_iter().for_each(|step| phone.tap(step));
    assert_eq!(level(&phone), before - 10);
}

#[test]
fn a_game_is_named_where_the_picture_has_only_its_logo() {
    let mut phone = Phone::open(Language::English, None, None);
    ["Daily & records", "Daily challenge"].into_iter().for_each(|label| phone.choose(label));
    assert!(!phone.choice("Bomber").target.is_focused);
}

#[test]
fn a_long_list_offers_its_other_pages() {
    let mut phone = Phone::at("dungeon");
    ["Keep the blood", "Notes", "▼"].into_iter().for_each(|label| phone.choose(label));
    assert!(!phone.says("Grounded"));
    phone.choose("▲");
    assert!(phone.choice("Grounded").target.is_focused);
}

#[test]
fn a_second_player_is_told_of_a_pad() {
    let mut phone = Phone::at("invaders");
    phone.press(Key::Enter);
    phone.choose("Two players");
    assert!(phone.says("Tap A") && phone.says("Press A on a pad"), "{:?}", phone.lines());
    phone.press(Key::Enter);
    assert!(phone.says("Touch") && !phone.says("Tap A"), "{:?}", phone.lines());
}

#[test]
fn the_paddle_is_said_to_be_dragged_and_the_card_names_the_buttons_on_screen() {
    let request = Request { stage: Some("p1".to_owned()), ..Request::default() };
    let run = DirectRun { request, ..DirectRun::default() };
    let mut phone = Phone::open(Language::English, Some(game("pinbanoid")), Some(run));
    phone.wait(180);
    assert!(phone.says("Drag to move"), "{:?}", phone.lines());
    phone.press(Key::Escape);
    phone.choose("Controls");
    assert!(phone.says("drag a finger") && phone.says("II pauses") && phone.says("← · Flip"));
    assert!(!phone.lines().iter().any(|line| names_what_a_phone_lacks(line)), "{:?}", phone.lines());
}
