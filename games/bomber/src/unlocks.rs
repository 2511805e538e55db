//! What the campaign's medals unlock.

use kit::Text;

use crate::rules::Animal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Animal(Animal),
    /// By its id.
    Arena(&'static str),
}

/// Each with the medals that it takes, of three for each stage.
pub const PRIZES: [(usize, Prize); 10] = [
    (4, Prize::Arena("broadside")),
    (9, Prize::Animal(Animal::Arara)),
    (15, Prize::Arena("blackout")),
    (22, Prize::Animal(Animal::Anta)),
    (30, Prize::Arena("mirrors")),
    (40, Prize::Arena("gale")),
    (50, Prize::Animal(Animal::Quati)),
    (60, Prize::Arena("powder")),
    (72, Prize::Arena("brink")),
    (90, Prize::Animal(Animal::Pregui)),
];

impl Prize {
    pub fn announcement(self, text: &Text) -> String {
        let (message, name) = match self {
            Self::Animal(animal) => ("unlocked-animal", animal.name().to_owned()),
            Self::Arena(id) => ("unlocked-arena", text.tr(&format!("stage-{id}"))),
        };
        text.tr_with(message, &[("medals", self.price().into()), ("name", name.into())])
    }

    /// 0 for what is open from the start.
    pub fn price(self) -> usize {
        PRIZES.into_iter().find(|(_, prize)| *prize == self).map_or(0, |(medals, _)| medals)
    }
}
