//! The menus as a phone has them: worked through the transcript's choices, and naming nothing that a phone lacks.

use std::collections::BTreeSet;

use conformance::lettering::Proofreader;
use kit::{IVec2, Key, Language, MouseButton, PadButton, Request, Rng, Text};
use shell::{Choice, DirectRun, Event, Game, Launch, MemoryFiles, Opening, Shell, Transcript, Whereabouts};
use store::MemoryStorage;

use crate::phone_text::{FINGERTIP_UNITS, untold};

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
        phone.send([Event::Touching(true), Event::Fingertip(Some(FINGERTIP_UNITS))]);
        phone
    }

    fn at(id: &str) -> Self {
        Self::open(Language::English, Some(game(id)), None)
    }

    fn playing(id: &str, stage: &str, language: Language) -> Self {
        let request = Request { stage: Some(stage.to_owned()), ..Request::default() };
        let mut phone =
            Self::open(language, Some(game(id)), Some(DirectRun { request, ..DirectRun::default() }));
        phone.wait(180);
        phone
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

    fn connect(&mut self, pad: u8, name: &str) {
        self.send([Event::PadConnected(pad), Event::PadName(pad, name.to_owned())]);
    }

    fn press_pad(&mut self, pad: u8, button: PadButton) {
        self.send([true, false].map(|down| Event::Pad { pad, button, down }));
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

    /// What is too small in the picture, and is not repeated beside it.
    fn unreadable(&mut self) -> Vec<String> {
        let (transcript, details) = (self.shell.transcript(), self.shell.details().to_vec());
        untold(self.shell.frame().0, &transcript, &details)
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
fn every_screen_that_taps_lead_to_can_be_read_and_names_nothing_that_a_phone_lacks() {
    let mut unreadable = BTreeSet::new();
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
                // Runs have tests of their own. The page has its own keyboard, and shows only the editor's map.
                let is_replaced =
                    phone.shell.transcript().entry.is_some() || phone.shell.close_up().is_some();
                if phone.shell.whereabouts() != Whereabouts::Playing && !is_replaced {
                    unreadable.extend(phone.unreadable());
                }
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
    assert_eq!(unreadable, BTreeSet::new());
    reader.assert_no_faults();
}

#[test]
fn a_pause_keeps_the_guides_and_their_icons_and_the_options_do_not() {
    let mut phone = Phone::playing("pinbanoid", "1", Language::English);
    let icon_of = |phone: &Phone, words: &str| {
        phone.shell.details().iter().find(|detail| detail.words == words).and_then(|detail| detail.picture())
    };
    phone.press(Key::Escape);
    let icons = ["Mission", "Jackpot", "Explodes"].map(|words| icon_of(&phone, words).expect(words));
    assert!(icons[0] != icons[1] && icons.iter().all(|icon| icon.pixels().iter().any(|pixel| *pixel != 0)));
    phone.choose("Options");
    assert!(phone.shell.details().is_empty());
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
    let mut phone = Phone::playing("pinbanoid", "p1", Language::English);
    assert!(phone.says("Drag to move"), "{:?}", phone.lines());
    phone.press(Key::Escape);
    phone.choose("Controls");
    assert!(phone.says("drag a finger") && phone.says("II pauses") && phone.says("← · Flip"));
    assert!(!phone.lines().iter().any(|line| names_what_a_phone_lacks(line)), "{:?}", phone.lines());
}

#[test]
fn a_player_with_a_pad_is_not_told_to_drag_because_the_other_touches() {
    for (is_pad_first, hint) in [(false, "← → · DRAG TO MOVE"), (true, "L1 / R1 · MOVE")] {
        let mut phone = Phone::at("pinbanoid");
        phone.connect(0, "DualSense");
        phone.choose("Start");
        for (row, way) in [("MODE", 1), ("PLAYERS", 0)] {
            let choices = phone.shell.transcript().choices;
            let choice = choices.iter().find(|choice| choice.words[0].eq_ignore_ascii_case(row)).unwrap();
            phone.tap(choice.target.steps.unwrap()[way]);
        }
        phone.tap(phone.shell.transcript().choices[0].target.area.centre());
        for is_pad in [is_pad_first, !is_pad_first, !is_pad_first] {
            if is_pad { phone.press_pad(0, PadButton::South) } else { phone.press(Key::Enter) }
        }
        phone.wait(180);
        assert!(phone.says(hint), "{:?}", phone.lines());
    }
}

#[test]
fn joining_and_rewinding_name_the_buttons_of_the_pads_that_are_there() {
    let mut phone = Phone::at("invaders");
    phone.connect(0, "DualSense");
    phone.press(Key::Enter);
    phone.choose("Two players");
    assert!(phone.says("Press ✕ on a pad"), "{:?}", phone.lines());
    phone.connect(1, "Nintendo Switch Pro");
    assert!(phone.says("Press ✕ / B on a pad"), "{:?}", phone.lines());

    let mut phone = Phone::open(Language::English, None, None);
    phone.connect(0, "DualSense");
    ["Options", "Assists"].into_iter().for_each(|label| phone.choose(label));
    phone.send([Event::Touching(false)]);
    assert!(phone.says("Hold Backspace, or Share on a gamepad"), "{:?}", phone.lines());
    phone.press_pad(0, PadButton::Down);
    phone.press_pad(0, PadButton::Up);
    assert!(phone.says("Hold Share to go back"), "{:?}", phone.lines());
}

#[test]
fn every_stage_gives_its_counters_and_keeps_them_out_of_its_words() {
    for game in fliperama::games::all() {
        let stages = game.stages();
        for (stage, language) in stages.iter().skip(1).step_by(7).zip(Language::ALL.into_iter().cycle()) {
            let mut phone = Phone::playing(game.info().id, &stage.id, language);
            // Some begin with speech.
            for _ in 0..12 {
                if phone.shell.transcript().counters.is_empty() {
                    let button = phone
                        .shell
                        .touch_buttons()
                        .iter()
                        .find(|button| button.symbol == "A")
                        .unwrap()
                        .button;
                    phone.send([true, false].map(|down| Event::Touch { button, down }));
                }
            }
            let Transcript { counters, words, .. } = phone.shell.transcript();
            assert!((2..=6).contains(&counters.len()), "{}: {counters:?}", stage.id);
            let is_repeated =
                |line: &String| counters.iter().any(|counter| counter.label.eq_ignore_ascii_case(line));
            assert!(words.len() <= 8 && !words.iter().any(is_repeated), "{}: {words:?}", stage.id);
        }
    }
}

#[test]
fn a_counter_follows_the_run() {
    let mut phone = Phone::playing("dungeon", "1", Language::English);
    let shots = |phone: &Phone| {
        phone.shell.transcript().counters.into_iter().find(|counter| counter.label == "Shots").unwrap().value
    };
    assert_eq!(shots(&phone), "10");
    let button = phone.shell.touch_buttons().iter().find(|button| button.action == "fire").unwrap().button;
    phone.send([true, false].map(|down| Event::Touch { button, down }));
    assert!(shots(&phone).parse::<u8>().unwrap() < 10);
}

#[test]
fn every_empty_list_of_maps_tells_of_the_editor() {
    for (id, message) in [("bomber", "maps-help"), ("dungeon", "own-maps-help"), ("pinbanoid", "tables-how")]
    {
        for language in Language::ALL {
            let (assets, tag) = (game(id).info().assets, language.tag());
            let editor = Text::new(language, assets).tr("menu-edit");
            assert!(Text::new(language, assets).tr(message).contains(&editor), "{id}");
            // A page has one wording for the mouse, and one for touch.
            assert_eq!(assets.text(&format!("text/{tag}.browser.ftl")).matches(&editor).count(), 2, "{id}");
        }
    }
}

#[test]
fn a_lesson_in_play_changes_its_keys_as_soon_as_a_keyboard_takes_over() {
    let mut phone = Phone::playing("dungeon", "1", Language::English);
    let shows_key = |phone: &mut Phone| {
        conformance::layout::lines(phone.shell.frame().0).iter().any(|(line, _)| line == "Q")
    };
    assert!(!shows_key(&mut phone));
    phone.send([Event::Touching(false), Event::Layout(vec![(Key::KeyA, 'q')])]);
    phone.press(Key::KeyA);
    assert!(shows_key(&mut phone));
}

#[test]
fn the_shop_names_its_goods_and_the_money() {
    let mut phone = Phone::at("dungeon");
    ["Keep the blood", "Shop"].into_iter().for_each(|label| phone.choose(label));
    assert_eq!(phone.choice("Double jump").words, ["$ 250", "Double jump"]);
    assert!(phone.lines().contains(&"$ 0".to_owned()));
}

#[test]
fn a_remark_on_a_jump_keeps_off_will() {
    const FLOOR_Y: i32 = 480;
    let mut phone = Phone::playing("will", "intro", Language::English);
    let mut tops = Vec::new();
    for tick in 0..900 {
        phone.shell.event(Event::Key { key: Key::Space, down: tick % 47 < 3, label: None }, phone.now);
        phone.wait(1);
        let lines = conformance::layout::lines(phone.shell.frame().0);
        tops.extend(lines.iter().filter(|(line, _)| line == "Off the music").map(|(_, area)| area.y));
    }
    assert!(!tops.is_empty() && tops.iter().all(|top| *top > FLOOR_Y), "{tops:?}");
}
