//! What an online lobby asks of a battle. The rules never know of it.

use kit::{Person, Text};

use crate::rules::{Animal, Arena, BattleSetup, Contest, MOST_TEAMS, SeatSetup, Skill, World};
use crate::stages::{ARENAS, RANDOM};
use crate::view::clock_text;

/// Of the bot that takes over from someone who drops.
pub const STAND_IN: Skill = Skill::Normal;

/// The people take the first seats, and the host's bots those that are left.
pub fn seat_people(offer: &BattleSetup, people: &[Person]) -> Option<BattleSetup> {
    let room = offer.arena.layout(World::Garden).starts.len();
    let names: Vec<_> = people.iter().map(|person| person.name.clone()).collect();
    let bots = offer.seats.iter().map(|seat| seat.bot).filter(Option::is_some);
    let holders = names.iter().map(|_| None).chain(bots).zip(animals(people)).take(room);
    let mut seats: Vec<_> = holders
        .enumerate()
        .map(|(index, (bot, animal))| {
            let usual = SeatSetup::numbered(index, bot);
            let offered = *offer.seats.get(index).unwrap_or(&usual);
            let team = people.get(index).and_then(|person| person.team).filter(|team| *team < MOST_TEAMS);
            SeatSetup { animal, bot, team: team.unwrap_or(offered.team), ..offered }
        })
        .collect();
    if seats.iter().all(|seat| seat.team == seats[0].team) {
        (0..).zip(&mut seats).for_each(|(index, seat)| seat.team = index % 2);
    }
    let fits = names.len() <= room && (seats.len() >= 2 || offer.rules.contest == Contest::Waves);
    fits.then(|| BattleSetup { seats, names: told_apart(&names), ..offer.clone() })
}

/// One for each seat: what its person chose, or else the first that nobody did.
pub fn animals(people: &[Person]) -> impl Iterator<Item = Animal> {
    let chosen = |person: &Person| Animal::ALL.get(usize::from(person.character?)).copied();
    let is_free = move |animal: &Animal| people.iter().all(|person| chosen(person) != Some(*animal));
    let mut free = Animal::ALL.into_iter().filter(is_free);
    (0..).map_while(move |seat: usize| people.get(seat).and_then(chosen).or_else(|| free.next()))
}

/// People at one machine share its name, so each of them gets a number.
fn told_apart(names: &[String]) -> Vec<String> {
    let count = |among: &[String], name: &String| among.iter().filter(|other| *other == name).count();
    let numbered = |(index, name): (usize, &String)| match count(names, name) {
        1 => name.clone(),
        _ => format!("{name} {}", count(&names[..=index], name)),
    };
    names.iter().enumerate().map(numbered).collect()
}

pub fn summary(offer: &BattleSetup, text: &Text) -> String {
    let (layout, rules) = (offer.arena.layout(World::Garden), offer.rules);
    let title = match &offer.arena {
        Arena::Ours(index) => text.tr(&format!("stage-{}", ARENAS[index % ARENAS.len()])),
        Arena::Generated(_) => text.tr(&format!("stage-{RANDOM}")),
        Arena::Own(map) => map.title.clone(),
    };
    let figures = [
        ("width", layout.grid.width.into()),
        ("height", layout.grid.height.into()),
        ("seats", layout.starts.len().into()),
    ];
    let sides = match rules.contest {
        Contest::Last => text.tr(if rules.has_teams { "seats-teams" } else { "seats-free-for-all" }),
        contest => text.tr(&format!("contest-{}", contest.id())),
    };
    let labelled = |label: &str, value: String| format!("{}: {value}", text.tr(label));
    let bots = offer.seats.iter().filter(|seat| seat.bot.is_some()).count();
    let terms = [
        text.tr_with("board-goal", &[("rounds", rules.rounds.into())]),
        clock_text(rules.seconds),
        labelled("picker-items", text.tr(&format!("items-{}", rules.items.id()))),
        labelled("picker-monsters", rules.monsters.to_string()),
        labelled("picker-bots", bots.to_string()),
    ];
    let arena = [title, text.tr_with("picker-figures", &figures), sides];
    format!("{}\n{}", arena.join("  ·  "), terms.join("  ·  "))
}

#[cfg(test)]
mod tests {
    use kit::Online;
    use kit::{Cabinet, Cues, Input, Language, Pilot, Run};

    use super::*;
    use crate::rules::Setup;
    use crate::rules::tests::request;
    use crate::{ASSETS, Bomber};

    fn seated(stage: &str, options: &[(&str, &str)], names: &[&str]) -> Option<Setup> {
        let names: Vec<_> = names.iter().map(|name| Person::from(*name)).collect();
        crate::online::Matches.seat_people(&Bomber::setup(&request(stage, options)).unwrap(), &names)
    }

    #[test]
    fn people_come_first_and_push_the_last_bots_out() {
        let bots = [("bots", "hard,easy,normal"), ("size", "7x7")];
        let Some(Setup::Battle(battle)) = seated("random", &bots, &["Ana", "Ana"]) else { panic!() };
        let holders: Vec<_> = battle.seats.iter().map(|seat| seat.bot).collect();
        assert_eq!(holders, [None, None, Some(Skill::Hard), Some(Skill::Easy)]);
        assert_eq!(battle.names, ["Ana 1", "Ana 2"]);
    }

    #[test]
    fn too_many_people_and_a_lone_one_are_not_seated() {
        assert!(seated("random", &[("size", "5x5")], &["a", "b", "c"]).is_none());
        assert!(seated("classic", &[("bots", "person,person")], &["a"]).is_none());
        assert!(seated("1-1", &[], &["a", "b", "c"]).is_none());
    }

    #[test]
    fn those_who_fit_are_never_all_on_one_team() {
        let teams = [("bots", "person,person,person"), ("teams", "1,1,2")];
        let Some(Setup::Battle(battle)) = seated("classic", &teams, &["a", "b"]) else { panic!() };
        assert_ne!(battle.seats[0].team, battle.seats[1].team);
    }

    #[test]
    fn a_pilot_plays_its_own_seat_and_a_bot_takes_over_a_dropped_one() {
        let setup = seated("classic", &[("bots", "person,person")], &["a", "b", "c"]).unwrap();
        let (mut game, mut pilot) = (Bomber::start(&setup, 1), <Bomber as Cabinet>::Pilot::for_seat(1));
        crate::online::Matches.hand_to_bot(&mut game, 2);
        for _ in 0..600 {
            game.step(&[Input::IDLE, pilot.input(&game)], &mut Cues::default());
        }
        assert!(game.seats.iter().map(|seat| seat.has_laid).eq([false, true, true]));
        assert!(game.field.characters.iter().all(|one| one.is_alive()));
    }

    #[test]
    fn the_summary_names_the_arena_and_the_rules() {
        let setup = Bomber::setup(&request("glacier", &[("rounds", "5"), ("time", "90")])).unwrap();
        let summary = crate::online::Matches.summary(&setup, &Text::new(Language::English, &ASSETS));
        assert!(["Glacier", "First to 5", "1:30", "Bots: 3"].iter().all(|part| summary.contains(part)));
    }
}
