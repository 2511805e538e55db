//! Every kind of act is counted, and each count has three achievements.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::body::Act;
use super::enemy::Kind;
use super::event::Event;
use super::gear::Ammo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Steps,
    Jumps,
    Dodges,
    Dashes,
    DoubleJumps,
    Glides,
    Shots,
    Specials,
    Runners,
    Cooks,
    Butchers,
    Flyers,
    Hatchlings,
    Bosses,
    Breakables,
    Money,
    Purchases,
    Caches,
    Notes,
    Heals,
    Wounds,
    Deaths,
    Clears,
    Flawless,
    Lids,
    Drippers,
    Priests,
    Mimics,
    Dolls,
    Windups,
    MidBosses,
    Openings,
    Ambushes,
    Escapes,
    Strokes,
    Swaps,
    Keys,
    TopGrades,
    Rushes,
    SecondJourney,
}

/// Each deed's id, its picture, and the counts for bronze, silver and gold, in the order of the variants.
pub const DEEDS: [(Deed, &str, &str, [u32; 3]); 40] = [
    (Deed::Steps, "steps", "icon-run", [500, 3000, 10_000]),
    (Deed::Jumps, "jumps", "icon-jump", [50, 500, 2500]),
    (Deed::Dodges, "dodges", "icon-dodge", [10, 75, 300]),
    (Deed::Dashes, "dashes", "icon-dash", [10, 100, 400]),
    (Deed::DoubleJumps, "double-jumps", "icon-double-jump", [10, 150, 600]),
    (Deed::Glides, "glides", "icon-glide", [10, 100, 400]),
    (Deed::Shots, "shots", "icon-shot", [200, 2000, 8000]),
    (Deed::Specials, "specials", "icon-special", [25, 250, 1000]),
    (Deed::Runners, "runners", "runner-move-0", [10, 60, 200]),
    (Deed::Cooks, "cooks", "cook-move-0", [10, 50, 150]),
    (Deed::Butchers, "butchers", "butcher-move-0", [3, 20, 60]),
    (Deed::Flyers, "flyers", "flyer-move-0", [10, 50, 150]),
    (Deed::Hatchlings, "hatchlings", "hatchling-move-0", [10, 60, 200]),
    (Deed::Bosses, "bosses", "hud-skull", [1, 3, 9]),
    (Deed::Breakables, "breakables", "break-barrel", [20, 120, 400]),
    (Deed::Money, "money", "bags-3", [250, 3000, 12_000]),
    (Deed::Purchases, "purchases", "icon-magnet", [1, 15, 50]),
    (Deed::Caches, "caches", "break-chest", [1, 10, 24]),
    (Deed::Notes, "notes", "note", [1, 6, 12]),
    (Deed::Heals, "heals", "icon-heal", [3, 20, 60]),
    (Deed::Wounds, "wounds", "hud-head-empty", [10, 75, 250]),
    (Deed::Deaths, "deaths", "break-skull", [1, 10, 40]),
    (Deed::Clears, "clears", "icon-max-health", [1, 12, 36]),
    (Deed::Flawless, "flawless", "icon-armour", [1, 5, 12]),
    (Deed::Lids, "lids", "lid-move-0", [5, 30, 100]),
    (Deed::Drippers, "drippers", "dripper-move-0", [5, 30, 100]),
    (Deed::Priests, "priests", "priest-move-0", [3, 15, 50]),
    (Deed::Mimics, "mimics", "mimic-attack-0", [1, 10, 40]),
    (Deed::Dolls, "dolls", "doll-still", [3, 20, 60]),
    (Deed::Windups, "windups", "windup-move-0", [5, 30, 100]),
    (Deed::MidBosses, "mid-bosses", "hud-lock", [1, 4, 16]),
    (Deed::Openings, "openings", "daze-0", [3, 40, 200]),
    (Deed::Ambushes, "ambushes", "gate", [1, 10, 40]),
    (Deed::Escapes, "escapes", "icon-rapid", [1, 8, 30]),
    (Deed::Strokes, "strokes", "water-top-0", [20, 200, 800]),
    (Deed::Swaps, "swaps", "icon-waterfall", [5, 50, 250]),
    (Deed::Keys, "keys", "key", [1, 2, 3]),
    (Deed::TopGrades, "top-grades", "grade-s", [1, 8, 30]),
    (Deed::Rushes, "rushes", "icon-spread", [1, 3, 10]),
    (Deed::SecondJourney, "second-journey", "doll-tough-move-0", [1, 8, 16]),
];

impl Deed {
    pub fn id(self) -> &'static str {
        DEEDS[self as usize].1
    }

    pub fn goals(self) -> [u32; 3] {
        DEEDS[self as usize].3
    }

    /// How many of its achievements `count` earns.
    pub fn medals(self, count: u32) -> usize {
        self.goals().into_iter().filter(|goal| count >= *goal).count()
    }

    /// The deed that an event counts for, and how much.
    pub fn of(event: Event) -> Option<(Self, u32)> {
        let deed = match event {
            Event::Collected(money, _) => return Some((Self::Money, money.worth())),
            Event::Stepped => Self::Steps,
            Event::Moved(Act::Jump) => Self::Jumps,
            Event::Moved(Act::Dodge) => Self::Dodges,
            Event::Moved(Act::Dash) => Self::Dashes,
            Event::Moved(Act::DoubleJump) => Self::DoubleJumps,
            Event::Moved(Act::Glide) => Self::Glides,
            Event::Fired(Ammo::Base) => Self::Shots,
            Event::Fired(_) => Self::Specials,
            Event::Killed { species, .. } => match species.kind {
                Kind::Runner => Self::Runners,
                Kind::Cook => Self::Cooks,
                Kind::Butcher => Self::Butchers,
                Kind::Flyer => Self::Flyers,
                Kind::Hatchling => Self::Hatchlings,
                Kind::Lid => Self::Lids,
                Kind::Dripper => Self::Drippers,
                Kind::Priest => Self::Priests,
                Kind::Mimic => Self::Mimics,
                Kind::Doll => Self::Dolls,
                Kind::Windup => Self::Windups,
            },
            Event::Moved(Act::Stroke) => Self::Strokes,
            Event::Swapped => Self::Swaps,
            Event::BossDazed(_) => Self::Openings,
            Event::Unlocked => Self::Ambushes,
            Event::Escaped => Self::Escapes,
            Event::TookKey(true) => Self::Keys,
            Event::BossKilled(kind, _) if kind.is_mid_boss() => Self::MidBosses,
            Event::BossKilled(..) => Self::Bosses,
            Event::Broke(..) => Self::Breakables,
            Event::Bought(_) => Self::Purchases,
            Event::OpenedCache(_) => Self::Caches,
            Event::ReadNote(true) => Self::Notes,
            Event::Healed(_) => Self::Heals,
            Event::Hurt => Self::Wounds,
            Event::Died => Self::Deaths,
            Event::Won => Self::Clears,
            _ => return None,
        };
        Some((deed, 1))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(BTreeMap<Deed, u32>);

impl Tally {
    pub fn count(&self, deed: Deed) -> u32 {
        self.0.get(&deed).copied().unwrap_or(0)
    }

    pub fn add(&mut self, deed: Deed, amount: u32) {
        self.0.insert(deed, self.count(deed).saturating_add(amount));
    }

    pub fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|(deed, amount)| self.add(*deed, *amount));
    }

    /// The higher count of each.
    pub fn join(&mut self, other: &Self) {
        other.0.iter().for_each(|(deed, count)| self.add(*deed, count.saturating_sub(self.count(*deed))));
    }

    pub fn medals(&self) -> usize {
        self.0.iter().map(|(deed, count)| deed.medals(*count)).sum()
    }
}
