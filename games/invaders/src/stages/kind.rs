//! The kinds of enemy: the table of who may fire, how hard, and for how many points.

use serde::{Deserialize, Serialize};

use super::weapon::Weapon;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Weak,
    Medium,
    Strong,
    /// Fires diagonally; its shots bounce off the side walls.
    Ricochet,
    /// Aims at the ship.
    Lancer,
    /// Its shots weave from side to side.
    Moth,
    /// Dives at the ship.
    Hornet,
    /// Bears a shield, which it lowers now and then.
    Bulwark,
    /// Splits in two when it is shot.
    Jelly,
    /// Takes its neighbours with it, and scatters shrapnel.
    Mine,
    /// Sends a shot back, and is then cracked for a while.
    Mirror,
    /// Comes down to capture the ship.
    Captor,
    /// Cloaks, and shots then pass through it.
    Wraith,
    /// Hops out of a shot's way, and is then tired for a while.
    Imp,
    /// Brings the dead of its squad back.
    Queen,
    /// Takes the shape of the weak, the medium and the strong enemy in turn.
    Mimic,
    /// Crosses the screen in a fever, and is only there to be shot.
    Saucer,
}

/// What an enemy looks at before it fires.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// Anyone's.
    pub shots_in_lane: usize,
    pub ally_below: bool,
    /// Whether an enemy of the same kind has a shot anywhere on the field.
    pub kin_has_shot: bool,
}

struct Traits {
    id: &'static str,
    letter: char,
    points: u32,
    damage: u8,
    weapon: Weapon,
}

impl Kind {
    /// Classic's, in the order in which the player meets them.
    pub const CLASSIC: [Self; 6] =
        [Self::Weak, Self::Medium, Self::Strong, Self::Ricochet, Self::Lancer, Self::Moth];
    #[rustfmt::skip]
    pub const ALL: [Self; 17] = [
        Self::Weak, Self::Medium, Self::Strong, Self::Ricochet, Self::Lancer, Self::Moth,
        Self::Hornet, Self::Bulwark, Self::Jelly, Self::Mine, Self::Mirror, Self::Captor,
        Self::Wraith, Self::Imp, Self::Queen, Self::Mimic, Self::Saucer,
    ];

    pub fn may_fire(self, outlook: Outlook) -> bool {
        match self {
            Kind::Weak | Kind::Jelly => outlook.shots_in_lane == 0 && !outlook.ally_below,
            Kind::Medium | Kind::Ricochet | Kind::Bulwark | Kind::Imp => outlook.shots_in_lane == 0,
            Kind::Strong | Kind::Moth | Kind::Wraith => outlook.shots_in_lane <= 1,
            Kind::Lancer => !outlook.kin_has_shot,
            // A mimic fires as the shape that it has.
            Kind::Hornet
            | Kind::Mine
            | Kind::Mirror
            | Kind::Captor
            | Kind::Queen
            | Kind::Mimic
            | Kind::Saucer => false,
        }
    }

    const fn traits(self) -> Traits {
        let (id, letter, points, damage, weapon) = match self {
            Kind::Weak => ("weak", 'w', 10, 1, Weapon::Fan),
            Kind::Medium => ("medium", 'm', 20, 2, Weapon::Arc),
            Kind::Strong => ("strong", 's', 40, 2, Weapon::Rail),
            Kind::Ricochet => ("ricochet", 'R', 30, 1, Weapon::Fan),
            Kind::Lancer => ("lancer", 'L', 50, 3, Weapon::Rail),
            Kind::Moth => ("moth", 'M', 30, 1, Weapon::Arc),
            Kind::Hornet => ("hornet", 'H', 30, 0, Weapon::Bomb),
            Kind::Bulwark => ("bulwark", 'B', 40, 2, Weapon::Rail),
            Kind::Jelly => ("jelly", 'J', 20, 1, Weapon::Fan),
            Kind::Mine => ("mine", 'X', 30, 1, Weapon::Bomb),
            Kind::Mirror => ("mirror", 'O', 50, 1, Weapon::Rail),
            Kind::Captor => ("captor", 'C', 80, 0, Weapon::Bomb),
            Kind::Wraith => ("wraith", 'W', 50, 1, Weapon::Arc),
            Kind::Imp => ("imp", 'I', 50, 1, Weapon::Fan),
            Kind::Queen => ("queen", 'Q', 80, 0, Weapon::Bomb),
            Kind::Mimic => ("mimic", 'Y', 60, 0, Weapon::Bomb),
            Kind::Saucer => ("saucer", '$', 30, 0, Weapon::Fan),
        };
        Traits { id, letter, points, damage, weapon }
    }

    /// What its shot does to an obstacle; 0 if it has no shot.
    pub const fn damage(self) -> u8 {
        self.traits().damage
    }

    pub const fn has_shot(self) -> bool {
        self.damage() > 0
    }

    pub const fn points(self) -> u32 {
        self.traits().points
    }

    /// What a chain of this kind drops.
    pub const fn weapon(self) -> Weapon {
        self.traits().weapon
    }

    /// Its name in the assets.
    pub const fn id(self) -> &'static str {
        self.traits().id
    }

    pub const fn letter(self) -> char {
        self.traits().letter
    }

    /// The kind that a letter in a formation's rows stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.traits().letter == letter)
    }
}
