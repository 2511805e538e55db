//! Two ships at two machines.

use kit::{Online, Person, Text};

use crate::rules::{Game, Loop, Players, Setup};

pub struct Pair;

impl Online<Setup, Game> for Pair {
    fn places(&self, _: &Setup) -> usize {
        Players::Two.count()
    }

    fn seat_people(&self, setup: &Setup, people: &[Person]) -> Option<Setup> {
        let players =
            [Players::One, Players::Two].into_iter().find(|players| players.count() == people.len())?;
        let mut setup = setup.clone();
        match &mut setup {
            Setup::Classic(classic) => classic.players = players,
            Setup::Own(_, seated) => *seated = players,
            Setup::Arcade(arcade) => (arcade.players, arcade.bests) = (players, Default::default()),
        }
        Some(setup)
    }

    fn summary(&self, setup: &Setup, text: &Text) -> String {
        let place = match setup {
            Setup::Classic(classic) => text.tr_with("place-classic", &[("wave", classic.first_wave.into())]),
            Setup::Own(wave, _) => wave.title.clone(),
            Setup::Arcade(arcade) => {
                let place = text.tr_with("place-arcade", &[("stage", arcade.first.id().into())]);
                if arcade.lap == Loop::First {
                    place
                } else {
                    format!("{place}  ·  {} 2", text.tr("mode-loop"))
                }
            }
        };
        format!("{place}\n{}", text.tr("online-terms"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_two_people_has_a_ship_and_a_third_does_not_fit() {
        for setup in [crate::setup::attract(0), crate::setup::requested(&kit::Request::default()).unwrap()] {
            let seated = |people| Pair.seat_people(&setup, &vec![Person::default(); people]);
            let ships =
                [1, 2, 3].map(|people| seated(people).map(|setup| Game::new(&setup, 0).field().ships.len()));
            assert_eq!(ships, [Some(1), Some(2), None]);
        }
    }
}
