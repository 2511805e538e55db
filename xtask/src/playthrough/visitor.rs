//! A player at the shell, who reads its screens and presses keys.

use std::collections::BTreeSet;
use std::time::UNIX_EPOCH;

use kit::{Artwork, Command, Info, Key, Language, TICKS_PER_SECOND, Text, ticks};
use shell::{Event, Launch, MemoryFiles, Shell, Whereabouts};
use store::MemoryStorage;

use super::journal::Journal;
use crate::output::Result;
use crate::stages::games;

pub const TICKS_A_LOOK: u32 = ticks(0.2);
/// A screen has settled when its words have stood for this many looks.
const SETTLING_LOOKS: u32 = 7;
/// The hall's preview never settles.
const MOST_LOOKS: u32 = 20;
const MOST_PRESSES: u32 = 30;
const INITIALS: [(Key, char); 3] = [(Key::KeyB, 'b'), (Key::KeyI, 'i'), (Key::KeyA, 'a')];

pub struct Visitor {
    pub shell: Shell,
    /// The game's.
    pub text: Text,
    pub ticks: u32,
    storage: MemoryStorage,
    journal: Journal,
    /// The letters of each picture so far.
    pictured: BTreeSet<String>,
}

impl Visitor {
    pub fn new(info: Info, language: Language, seed: u64, journal: Journal) -> Result<Self> {
        let storage = MemoryStorage::default();
        let today = || UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
        let launch = Launch {
            language: Some(language),
            entropy: seed,
            local_time: today,
            utc_time: today,
            ..Launch::new(games(None)?, storage.clone(), MemoryFiles::default())
        };
        let shell = Shell::new(launch).map_err(|refusal| refusal.message)?;
        let text = Text::new(language, info.assets);
        Ok(Self { shell, text, ticks: 0, storage, journal, pictured: BTreeSet::new() })
    }

    fn now(&self) -> f64 {
        f64::from(self.ticks) / f64::from(TICKS_PER_SECOND)
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.shell.advance(self.now());
        self.shell.take_rumbles();
    }

    pub fn key(&mut self, key: Key, down: bool) {
        self.shell.event(Event::Key { key, down, label: None }, self.now());
    }

    /// A run that begins meanwhile is not stepped.
    fn wait_a_look(&mut self) {
        for _ in 0..TICKS_A_LOOK {
            if self.shell.whereabouts() != Whereabouts::Playing {
                self.tick();
            }
        }
        self.shell.draw();
    }

    fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.tick();
        self.key(key, false);
        self.wait_a_look();
    }

    pub fn press(&mut self, key: Key) -> Result {
        let chosen = self.in_focus().join(" · ");
        let on = if chosen.is_empty() { chosen } else { format!(" on \"{chosen}\"") };
        self.note(&format!("presses {}{on}", key.code()))?;
        self.tap(key);
        Ok(())
    }

    pub fn press_until(&mut self, key: Key, is_there: impl Fn(&Self) -> bool) -> Result {
        for presses in 0..MOST_PRESSES {
            if is_there(self) {
                return if presses > 0 {
                    self.note(&format!("presses {} × {presses}", key.code()))
                } else {
                    Ok(())
                };
            }
            self.tap(key);
        }
        Err(format!("{MOST_PRESSES} presses of {} do not lead to what was wanted", key.code()).into())
    }

    /// To the row that bears this message.
    pub fn move_to(&mut self, row: &str, key: Key) -> Result {
        let label = letters(&self.text.tr(row));
        self.press_until(key, |visitor| visitor.in_focus().iter().any(|words| letters(words) == label))
    }

    pub fn sign(&mut self) -> Result {
        self.note("types the initials")?;
        for (key, letter) in INITIALS {
            self.shell.event(Event::Text(letter), self.now());
            self.tap(key);
        }
        self.press(Key::Enter)
    }

    /// Waits for a screen to settle, and draws it unless only its figures are new.
    pub fn read(&mut self) -> Result {
        let (mut words, mut looks_alike) = (Vec::new(), 0);
        for _ in 0..MOST_LOOKS {
            self.wait_a_look();
            let before = std::mem::replace(&mut words, self.words());
            looks_alike = if before == words { looks_alike + 1 } else { 0 };
            if looks_alike == SETTLING_LOOKS {
                break;
            }
        }
        let place = match self.shell.whereabouts() {
            Whereabouts::Playing => return Ok(()),
            _ if self.pictured.contains(&letters(&words.concat())) => return Ok(()),
            Whereabouts::Hall => "hall",
            Whereabouts::Menus => "menu",
            Whereabouts::Paused => "pause",
        };
        self.picture(&format!("{place} {}", words.join(" ")))
    }

    /// Of the last frame that was drawn.
    pub fn picture(&mut self, what: &str) -> Result {
        let (name, words) = (self.journal.add_picture(what, &self.shell.picture())?, self.words());
        self.pictured.insert(letters(&words.concat()));
        self.note(&format!("{name}\n          | {}", words.join("\n          | ")))
    }

    /// Each line in a run, and in a menu each paragraph and choice that is not covered.
    pub fn words(&mut self) -> Vec<String> {
        if self.shell.whereabouts() == Whereabouts::Playing {
            let mut lines = Vec::new();
            read_lines(self.shell.frame().0.commands(), &mut lines);
            return lines;
        }
        self.menu_words()
    }

    fn menu_words(&self) -> Vec<String> {
        let transcript = self.shell.transcript();
        let choices = transcript.choices.iter().map(|choice| choice.words.join(" · "));
        transcript.words.iter().cloned().chain(choices).filter(|words| !words.is_empty()).collect()
    }

    pub fn in_focus(&self) -> Vec<String> {
        let mut choices = self.shell.transcript().choices.into_iter();
        choices.find(|choice| choice.target.is_focused).map(|choice| choice.words).unwrap_or_default()
    }

    pub fn shows(&self, words: &str) -> bool {
        letters(&self.menu_words().concat()).contains(&letters(words))
    }

    /// Whether a row bears this message.
    pub fn offers(&self, row: &str) -> bool {
        let (label, choices) = (letters(&self.text.tr(row)), self.shell.transcript().choices);
        choices.iter().flat_map(|choice| &choice.words).any(|words| letters(words) == label)
    }

    /// Whether a picture has the whole of this message.
    pub fn has_seen(&self, message: &str) -> bool {
        let wanted = letters(&self.text.tr(message));
        self.pictured.iter().any(|picture| picture.contains(&wanted))
    }

    pub fn note(&mut self, words: &str) -> Result {
        self.journal.note(self.ticks, words)
    }

    pub fn copy_home(&mut self, stage: &str) -> Result {
        let name = format!("home-{stage}");
        self.journal.add_home(&name, &self.storage)?;
        self.note(&format!("the player's files are copied to {name}"))
    }
}

/// What is left of words when case, figures and the breaks between lines do not count.
pub fn letters(words: &str) -> String {
    words.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// Unlike a transcript, it keeps a banner of one word.
fn read_lines(commands: &[Command], lines: &mut Vec<String>) {
    for command in commands {
        let (Command::Sprite { sprite, .. } | Command::Posed { sprite, .. }) = command else { continue };
        match (sprite.artwork(), sprite.words()) {
            (Artwork::Layer(inside), _) => read_lines(inside, lines),
            // A glow or a shadow is the same line again.
            (_, Some(words)) if lines.last().is_none_or(|last| last != words) => lines.push(words.to_owned()),
            _ => {}
        }
    }
}
