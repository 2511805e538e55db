//! What a run starts from: plain data, which a menu, a save or another machine can hand over.

use kit::Twists;
use serde::{Deserialize, Serialize};

use super::animal::Animal;
use super::brain::Skill;
use super::field::{Contest, Layout, MOST_SEATS, Powers, PowerupSet, SIDES, Terms, World};
use crate::stages::{self, ARENAS, MOST_PLAYERS, OwnMap};

pub const MOST_ROUNDS: u8 = 9;
pub const MOST_TEAMS: u8 = 4;
pub const MOST_EXTRA_MONSTERS: u8 = 12;
/// Above 0 it helps.
pub const HANDICAPS: std::ops::RangeInclusive<i8> = -2..=2;
/// Against the Monsters, each round to win stands for this many waves.
pub const WAVES_A_ROUND: u8 = 3;
pub const ROUND_SECONDS: std::ops::RangeInclusive<u32> = 10..=600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "StoredSetup")]
pub enum Setup {
    Story(StorySetup),
    Battle(BattleSetup),
}

/// As a save or another machine gives it, before it is known to start.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSetup {
    Story(StorySetup),
    Battle(BattleSetup),
}

impl TryFrom<StoredSetup> for Setup {
    type Error = &'static str;

    fn try_from(stored: StoredSetup) -> Result<Self, Self::Error> {
        match stored {
            StoredSetup::Story(story) if story.is_possible() => Ok(Self::Story(story)),
            StoredSetup::Battle(battle) if battle.is_possible() => Ok(Self::Battle(battle)),
            _ => Err("an impossible setup"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StorySetup {
    pub course: Course,
    /// One or two.
    pub players: Vec<Animal>,
    pub powers: Powers,
    /// Whether a campaign that begins at a world's first stage begins with its scene.
    #[serde(default)]
    pub opens_with_scene: bool,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

impl StorySetup {
    pub fn new(course: Course, players: Vec<Animal>, powers: Powers) -> Self {
        Self { course, players, powers, opens_with_scene: false, twists: Twists::NONE }
    }

    fn is_possible(&self) -> bool {
        (1..=MOST_PLAYERS).contains(&self.players.len())
            && self.powers.is_possible()
            && !matches!(&self.course, Course::Own(map) if !map.layout.is_possible())
    }
}

/// Stages are numbered from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    CampaignFrom(usize),
    OneStage(usize),
    Own(OwnMap),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleSetup {
    pub arena: Arena,
    pub rules: BattleRules,
    /// In the order of `step`'s inputs. Those past the arena's last start stay out.
    pub seats: Vec<SeatSetup>,
    /// Of the people in the first seats of an online match.
    #[serde(default)]
    pub names: Vec<String>,
    /// Places in [`ARENAS`] that a rotation leaves out.
    #[serde(default)]
    pub locked: Vec<usize>,
}

impl BattleSetup {
    pub fn new(arena: Arena, rules: BattleRules, seats: Vec<SeatSetup>) -> Self {
        Self { arena, rules, seats, names: Vec::new(), locked: Vec::new() }
    }

    fn is_possible(&self) -> bool {
        !self.seats.is_empty()
            && self.rules.is_possible()
            && !matches!(&self.arena, Arena::Own(map) if !map.layout.is_possible())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arena {
    /// By its place in [`ARENAS`].
    Ours(usize),
    /// Of this width and height, in another world each round.
    Generated([i32; 2]),
    Own(OwnMap),
}

impl Arena {
    pub fn layout(&self, world: World) -> Layout {
        match self {
            Self::Ours(index) => stages::layout(ARENAS[index % ARENAS.len()]),
            Self::Generated(size) => {
                Layout::generated(size.map(|side| side.clamp(*SIDES.start(), *SIDES.end())), world)
            }
            Self::Own(map) => (*map.layout).clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleRules {
    /// To win the match.
    pub rounds: u8,
    /// Until sudden death.
    pub seconds: u32,
    pub monsters: u8,
    pub items: Items,
    pub has_teams: bool,
    pub contest: Contest,
    pub riders: Riders,
    pub rotation: Rotation,
    pub banned: PowerupSet,
    pub has_replays: bool,
}

/// Whether those who are out ride the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Riders {
    /// When two or more people play.
    Auto,
    On,
    Off,
}

impl Riders {
    pub const ALL: [Self; 3] = [Self::Auto, Self::On, Self::Off];

    pub const fn id(self) -> &'static str {
        ["auto", "on", "off"][self as usize]
    }
}

/// Where each round after the first is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    Same,
    Rotate,
    Shuffle,
}

impl Rotation {
    pub const ALL: [Self; 3] = [Self::Same, Self::Rotate, Self::Shuffle];

    pub const fn id(self) -> &'static str {
        ["same", "rotate", "shuffle"][self as usize]
    }
}

impl Default for BattleRules {
    fn default() -> Self {
        Self {
            rounds: 3,
            seconds: 120,
            monsters: 0,
            items: Items::Normal,
            has_teams: false,
            contest: Contest::Last,
            riders: Riders::Auto,
            rotation: Rotation::Same,
            banned: PowerupSet::EMPTY,
            has_replays: true,
        }
    }
}

impl BattleRules {
    pub fn terms(self) -> Terms {
        Terms {
            item_percent: [0, 20, Terms::ITEM_PERCENT, Terms::ITEM_PERCENT, 60][self.items as usize],
            has_curses: self.items != Items::Kind,
            extra_monsters: self.monsters,
            turns: Some(self.seconds * kit::TICKS_PER_SECOND),
            banned: self.banned,
            contest: self.contest,
            waves: self.rounds.saturating_mul(WAVES_A_ROUND),
            has_riders: false,
            people: 0,
        }
    }

    /// Against the Monsters, everyone is on one side.
    pub fn shows_teams(self) -> bool {
        self.has_teams && self.contest != Contest::Waves
    }

    /// The waves are one long round.
    pub fn wins_needed(self) -> u8 {
        if self.contest == Contest::Waves { 1 } else { self.rounds }
    }

    pub fn is_possible(self) -> bool {
        (1..=MOST_ROUNDS).contains(&self.rounds)
            && ROUND_SECONDS.contains(&self.seconds)
            && self.monsters <= MOST_EXTRA_MONSTERS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Items {
    None,
    Few,
    Normal,
    /// The normal number, with no curse among them.
    Kind,
    Many,
}

impl Items {
    pub const ALL: [Self; 5] = [Self::None, Self::Few, Self::Normal, Self::Kind, Self::Many];

    pub const fn id(self) -> &'static str {
        ["none", "few", "normal", "kind", "many"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSetup {
    pub animal: Animal,
    /// `None` for a person.
    pub bot: Option<Skill>,
    /// From 0; it counts only if the rules have teams.
    pub team: u8,
    #[serde(default)]
    pub handicap: i8,
}

impl SeatSetup {
    pub fn numbered(seat: usize, bot: Option<Skill>) -> Self {
        Self { animal: Animal::ALL[seat % MOST_SEATS], bot, team: seat as u8 % 2, handicap: 0 }
    }
}
