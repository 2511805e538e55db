//! The player's options, and their names and values in the settings file.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use kit::{Language, Preferences};

use super::lines::quoted;

pub const WINDOW_SIZES: [(u32, u32); 5] = [(960, 540), (1280, 720), (1600, 900), (1920, 1080), (2880, 1620)];
const WINDOW_SIDE_PIXELS: RangeInclusive<u32> = 180..=16384;
const FIRST_INITIALS: &str = "AAA";
const AUTOMATIC: &str = "auto";

/// How many lines the picture is drawn with, before it is stretched to the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// The window's, or fewer while frames run late.
    Automatic,
    Full,
    /// At most so many.
    Lines(i32),
}

impl Resolution {
    pub const CHOICES: [Self; 6] = [
        Self::Automatic,
        Self::Full,
        Self::Lines(1440),
        Self::Lines(1080),
        Self::Lines(720),
        Self::Lines(540),
    ];

    fn word(self) -> String {
        match self {
            Self::Automatic => AUTOMATIC.to_owned(),
            Self::Full => "full".to_owned(),
            Self::Lines(lines) => format!("{lines}p"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub music_percent: i32,
    pub effects_percent: i32,
    pub window_size: Option<(u32, u32)>,
    pub full_screen: bool,
    pub resolution: Resolution,
    pub whole_scaling: bool,
    pub frame_times: bool,
    pub shake: bool,
    pub flashes: bool,
    pub preferences: Preferences,
    pub dead_zone_percent: i32,
    pub rumble: bool,
    pub ghosts: bool,
    pub rewind: bool,
    pub speed_percent: i32,
    pub no_damage: bool,
    pub initials: String,
    pub last_game: String,
    /// The first player's.
    pub online_name: String,
    /// That of whoever is playing, if they are not the first player. Their diary keeps it, and not this file.
    pub own_online_name: Option<String>,
    /// The host that was last joined.
    pub online_address: String,
    /// Where rooms are opened, and codes looked up.
    pub online_server: String,
    /// A random number, by which a host knows a player who comes back.
    pub online_key: String,
    /// By game, then by `ACTION.COLUMN`: the codes of the keys or buttons, where they are not the default.
    pub bindings: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_percent: 80,
            effects_percent: 80,
            window_size: None,
            full_screen: false,
            resolution: Resolution::Automatic,
            whole_scaling: false,
            frame_times: false,
            shake: true,
            flashes: true,
            preferences: Preferences::default(),
            dead_zone_percent: 35,
            rumble: true,
            ghosts: true,
            rewind: false,
            speed_percent: 100,
            no_damage: false,
            initials: FIRST_INITIALS.to_owned(),
            last_game: String::new(),
            online_name: String::new(),
            own_online_name: None,
            online_address: String::new(),
            online_server: String::new(),
            online_key: String::new(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const VOLUMES: RangeInclusive<i32> = 0..=100;
    pub const DEAD_ZONES: RangeInclusive<i32> = 5..=80;
    pub const SPEEDS: RangeInclusive<i32> = 50..=100;

    /// Whether they are other than those that a new installation offers.
    pub fn has_own_initials(&self) -> bool {
        self.initials != FIRST_INITIALS
    }

    /// The name that was typed for it, or else the initials. `None` for a player who has typed neither.
    pub fn name_online(&self) -> Option<&str> {
        let name = self.own_online_name.as_ref().unwrap_or(&self.online_name);
        let initials = Some(self.initials.as_str()).filter(|_| self.has_own_initials());
        [name.as_str()].into_iter().chain(initials).find(|name| !name.is_empty())
    }

    pub fn set_name_online(&mut self, name: String) {
        *self.own_online_name.as_mut().unwrap_or(&mut self.online_name) = name;
    }

    /// Every setting but the bindings, in the file's order.
    pub(super) fn fields(&mut self) -> Vec<(&'static str, Field<'_>)> {
        vec![
            ("language", Field::Language(&mut self.language)),
            ("music_volume", Field::Number(&mut self.music_percent, Self::VOLUMES)),
            ("effects_volume", Field::Number(&mut self.effects_percent, Self::VOLUMES)),
            ("audio_delay_ms", Field::Number(&mut self.preferences.audio_delay_ms, -500..=500)),
            ("window_size", Field::Size(&mut self.window_size)),
            ("full_screen", Field::Switch(&mut self.full_screen)),
            ("resolution", Field::Resolution(&mut self.resolution)),
            ("whole_scaling", Field::Switch(&mut self.whole_scaling)),
            ("frame_times", Field::Switch(&mut self.frame_times)),
            ("shake", Field::Switch(&mut self.shake)),
            ("flashes", Field::Switch(&mut self.flashes)),
            ("gore", Field::Switch(&mut self.preferences.gore)),
            ("dead_zone", Field::Number(&mut self.dead_zone_percent, Self::DEAD_ZONES)),
            ("rumble", Field::Switch(&mut self.rumble)),
            ("ghosts", Field::Switch(&mut self.ghosts)),
            ("rewind", Field::Switch(&mut self.rewind)),
            ("game_speed", Field::Number(&mut self.speed_percent, Self::SPEEDS)),
            ("no_damage", Field::Switch(&mut self.no_damage)),
            ("initials", Field::Word(&mut self.initials)),
            ("last_game", Field::Word(&mut self.last_game)),
            ("online_name", Field::Word(&mut self.online_name)),
            ("online_address", Field::Word(&mut self.online_address)),
            ("online_server", Field::Word(&mut self.online_server)),
            ("online_key", Field::Word(&mut self.online_key)),
        ]
    }
}

pub(super) enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut i32, RangeInclusive<i32>),
    Word(&'a mut String),
    Language(&'a mut Option<Language>),
    Size(&'a mut Option<(u32, u32)>),
    Resolution(&'a mut Resolution),
}

impl Field<'_> {
    /// As TOML.
    pub fn written(&self) -> String {
        match self {
            Field::Switch(on) => on.to_string(),
            Field::Number(number, _) => number.to_string(),
            Field::Word(word) => quoted(word),
            Field::Language(language) => format!("\"{}\"", language.map_or(AUTOMATIC, Language::tag)),
            Field::Resolution(resolution) => quoted(&resolution.word()),
            Field::Size(None) => format!("\"{AUTOMATIC}\""),
            Field::Size(Some((width, height))) => format!("\"{width}x{height}\""),
        }
    }

    /// Takes a value, or says which ones it would take.
    pub fn read(self, written: &str) -> Result<(), String> {
        let value = written.trim().to_lowercase();
        match self {
            Field::Switch(on) => {
                *on = match value.as_str() {
                    "true" | "yes" | "on" => true,
                    "false" | "no" | "off" => false,
                    _ => return Err("true, false".to_owned()),
                };
            }
            Field::Number(number, range) => {
                let read =
                    value.trim_end_matches(['%', ' ']).parse().ok().filter(|read| range.contains(read));
                *number = read.ok_or_else(|| format!("{} … {}", range.start(), range.end()))?;
            }
            Field::Word(word) => *word = written.to_owned(),
            Field::Language(language) if value == AUTOMATIC => *language = None,
            Field::Language(language) => {
                *language = Some(Language::from_tag(&value).ok_or("auto, en, pt-BR")?)
            }
            Field::Resolution(resolution) => {
                let is_meant =
                    |choice: &Resolution| choice.word().trim_end_matches('p') == value.trim_end_matches('p');
                let meant = Resolution::CHOICES.into_iter().find(is_meant);
                *resolution = meant.ok_or_else(|| Resolution::CHOICES.map(Resolution::word).join(", "))?;
            }
            Field::Size(size) if value == AUTOMATIC => *size = None,
            Field::Size(size) => *size = Some(read_size(&value).ok_or("auto, 1280x720")?),
        }
        Ok(())
    }
}

fn read_size(value: &str) -> Option<(u32, u32)> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| WINDOW_SIDE_PIXELS.contains(side));
    let (width, height) = value.split_once(['x', '×'])?;
    Some((side(width)?, side(height)?))
}
