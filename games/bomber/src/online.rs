//! Battles, and the campaign for two, as an online lobby asks for them.

use kit::{Character, Online, Person, Sheet, Text};

use crate::assets::ASSETS;
use crate::menu::lobby;
use crate::progress::Progress;
use crate::rules::{Animal, Course, Game, Mode, Phase, SeatSetup, Setup, StorySetup, World};
use crate::stages::{MOST_PLAYERS, STORY};
use crate::unlocks::Prize;
use crate::view::palette::color_of;

const LOBBY_SCALE: f32 = 1.35;
const LOBBY_POSES: [&str; 2] = ["idle-down-0", "win-0"];

pub struct Matches;

impl Online<Setup, Game> for Matches {
    fn places(&self, setup: &Setup) -> usize {
        match setup {
            Setup::Battle(offer) => offer.arena.layout(World::Garden).starts.len(),
            Setup::Story(_) => MOST_PLAYERS,
        }
    }

    fn seat_people(&self, setup: &Setup, people: &[Person]) -> Option<Setup> {
        match setup {
            Setup::Battle(offer) => lobby::seat_people(offer, people).map(Setup::Battle),
            Setup::Story(story) => (1..=MOST_PLAYERS).contains(&people.len()).then(|| {
                let players = lobby::animals(people).take(people.len()).collect();
                Setup::Story(StorySetup { players, ..story.clone() })
            }),
        }
    }

    fn summary(&self, setup: &Setup, text: &Text) -> String {
        let story = match setup {
            Setup::Battle(offer) => return lobby::summary(offer, text),
            Setup::Story(story) => story,
        };
        let title = match &story.course {
            Course::CampaignFrom(stage) | Course::OneStage(stage) => {
                let id = STORY[stage % STORY.len()];
                format!("{id}  {}", text.tr(&format!("stage-{id}")))
            }
            Course::Own(map) => map.title.clone(),
        };
        let terms = if self.pays_host(setup) {
            text.tr("online-campaign-terms")
        } else {
            text.tr("online-stage-terms")
        };
        format!("{title}\n{terms}")
    }

    fn teams(&self, setup: &Setup) -> Vec<u8> {
        let Setup::Battle(offer) = setup else { return Vec::new() };
        let team = |seat: usize| offer.seats.get(seat).unwrap_or(&SeatSetup::numbered(seat, None)).team;
        if offer.rules.shows_teams() { (0..self.places(setup)).map(team).collect() } else { Vec::new() }
    }

    fn pays_host(&self, setup: &Setup) -> bool {
        matches!(setup, Setup::Story(StorySetup { course: Course::CampaignFrom(_), .. }))
    }

    /// The opponents' bots know nothing of a stage's goal.
    fn hand_to_bot(&self, game: &mut Game, seat: usize) -> bool {
        let is_battle = matches!(game.mode, Mode::Battle(_));
        if is_battle {
            game.hand_to_bot(seat, lobby::STAND_IN);
        }
        is_battle
    }

    fn hand_to_person(&self, game: &mut Game, seat: usize, name: &str) {
        if let (Some(held), Mode::Battle(battle)) = (game.seats.get_mut(seat), &mut game.mode) {
            held.brain = None;
            battle.names.resize(battle.names.len().max(seat + 1), String::new());
            battle.names[seat] = name.to_owned();
        }
    }

    fn open_seats(&self, game: &Game) -> Vec<usize> {
        let is_open = |seat: &usize| game.phase == Phase::Ready && game.seats[*seat].brain.is_some();
        (0..game.seats.len()).filter(is_open).collect()
    }
}

pub fn characters(progress: &Progress) -> Vec<Character> {
    let mut sheet = Sheet::default();
    let is_wanted = |id: &str| LOBBY_POSES.iter().any(|pose| id.ends_with(pose));
    sheet.add_svg_parts(ASSETS.text("art/characters.svg"), LOBBY_SCALE, is_wanted);
    let character = |animal: Animal| Character {
        name: animal.name(),
        color: color_of(animal),
        poses: LOBBY_POSES.map(|pose| sheet.sprite(&format!("{}-{pose}", animal.id())).clone()),
        is_unlocked: Prize::Animal(animal).price() <= progress.medals(),
        is_favourite: animal == progress.animal,
    };
    Animal::ALL.map(character).into()
}

#[cfg(test)]
mod tests {
    use kit::{Cabinet, Cues, Input, Run};

    use super::*;
    use crate::Bomber;
    use crate::rules::tests::request;

    fn seated(stage: &str, options: &[(&str, &str)], people: &[Person]) -> Game {
        let setup = Bomber::setup(&request(stage, options)).unwrap();
        Bomber::start(&Matches.seat_people(&setup, people).unwrap(), 1)
    }

    #[test]
    fn people_get_their_characters_and_teams_and_nonsense_gets_free_ones() {
        let wish =
            |character, team| Person { character: Some(character), team: Some(team), ..Person::default() };
        let game = seated("classic", &[("teams", "1,2,1,2")], &[wish(2, 1), wish(200, 200), wish(0, 3)]);
        let seats: Vec<_> = game.seats.iter().map(|seat| (seat.animal, seat.team)).collect();
        assert_eq!(seats[..4], [(Animal::Onca, 1), (Animal::Tuca, 1), (Animal::Capi, 3), (Animal::Guara, 1)]);
    }

    #[test]
    fn a_stage_seats_two_and_leaves_a_dropped_seat_to_the_autopilot() {
        let mut game = seated("1-1", &[], &["a".into(), "b".into()]);
        assert!(game.seats.len() == 2 && game.is_possible() && !Matches.hand_to_bot(&mut game, 1));
    }

    #[test]
    fn a_latecomer_takes_a_bots_seat_only_before_a_round() {
        let mut game = seated("classic", &[], &["a".into(), "b".into()]);
        assert_eq!(Matches.open_seats(&game), [2, 3, 4]);
        Matches.hand_to_person(&mut game, 3, "late");
        assert_eq!((Matches.open_seats(&game), game.names()[3].as_str()), (vec![2, 4], "late"));
        (0..300).for_each(|_| game.step(&[Input::IDLE], &mut Cues::default()));
        assert!(Matches.open_seats(&game).is_empty());
    }
}
