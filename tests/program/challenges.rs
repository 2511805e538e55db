//! The games' daily challenges.

use std::time::SystemTime;

use kit::{Challenge, Language, Request, TICKS_PER_SECOND, Text, Twists, Verdict, ivec2};
use shell::{Day, Game, Player, Sim};

use fliperama::games;

const SECONDS_TO_GIVE_UP: u64 = 360;
/// How long a challenge should take.
const USUAL_SECONDS: std::ops::RangeInclusive<u64> = 60..=180;

fn start(game: &Game, day: Day, player: Player) -> Sim {
    let request = Request { options: vec![(Day::OPTION.to_owned(), day.to_string())], ..Request::default() };
    Sim::start(game, &request, 0, player).unwrap()
}

fn describe(game: &Game, day: Day) -> String {
    let challenge = game.challenge_on(day).unwrap();
    let twists: Vec<_> = game.repertoire().unwrap().twists_of(challenge).map(|twist| twist.id).collect();
    format!("{} {day} {} {}", game.info().id, challenge.stage, twists.join("+"))
}

/// Plays the days from `first` on, and gives those that were not won.
fn days_lost(game: &Game, first: Day, count: i64) -> Vec<String> {
    let (mut lost, mut times) = (Vec::new(), Vec::new());
    for day in (0..count).map(|later| first.later(later)) {
        let mut sim = start(game, day, Player::Bot);
        let seconds = |sim: &Sim| sim.ticks() / u64::from(TICKS_PER_SECOND);
        while sim.outcome().is_none() && seconds(&sim) < SECONDS_TO_GIVE_UP {
            sim.step();
        }
        let (what, outcome) = (describe(game, day), sim.outcome());
        println!(
            "{what}: {outcome:?} in {} s, {} lives, {} points",
            seconds(&sim),
            sim.lives(),
            sim.points()
        );
        lost.extend((outcome != Some(Verdict::Won)).then_some(what));
        times.push(seconds(&sim));
    }
    times.sort_unstable();
    let (usual, median) =
        (times.iter().filter(|time| USUAL_SECONDS.contains(time)).count(), times[times.len() / 2]);
    println!(
        "{}: {} to {} s, median {median} s, {usual} of usual length",
        game.info().id,
        times[0],
        times[times.len() - 1]
    );
    lost.extend((!USUAL_SECONDS.contains(&median)).then(|| format!("{} takes {median} s", game.info().id)));
    lost
}

/// `CHALLENGE_GAMES=will,bomber` plays only those, and `CHALLENGE_FROM=2030-01-01` another year.
#[test]
#[ignore = "slow: plays 365 challenges of each game"]
fn the_autopilot_wins_the_challenges_of_the_next_365_days() {
    let today = Day::at(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64);
    let first = std::env::var("CHALLENGE_FROM").map_or(today, |day| day.parse().unwrap());
    let is_asked =
        |game: &Game| std::env::var("CHALLENGE_GAMES").map_or(true, |ids| ids.contains(game.info().id));
    let lost: Vec<_> =
        games::all().into_iter().filter(is_asked).flat_map(|game| days_lost(&game, first, 365)).collect();
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn every_game_has_six_twists_or_more_and_words_for_all_that_the_hall_says_of_it() {
    for (game, language) in
        games::all().iter().flat_map(|game| Language::ALL.map(|language| (game, language)))
    {
        let (repertoire, text) = (game.repertoire().unwrap(), Text::new(language, game.info().assets));
        assert!(repertoire.twists.len() >= 6);
        let twists = repertoire
            .twists
            .iter()
            .flat_map(|twist| ["", "-about"].map(|end| format!("twist-{}{end}", twist.id)));
        for name in twists.chain(["challenge-points", "trophy-ending", "trophy-mastery"].map(String::from)) {
            assert!(text.has(&name), "{} {name}", game.info().id);
        }
        let named = repertoire.stages.iter().chain(repertoire.unsuited.iter().map(|(stage, _)| stage));
        named.for_each(|id| assert!(game.stages().iter().any(|stage| stage.id == *id), "{id}"));
    }
}

/// Traveling Will's own tests have its twists, some of which leave a perfect run as it was.
#[test]
fn every_twist_changes_what_the_autopilot_sees_or_does() {
    const LOOKS: usize = 8;
    const TICKS_A_LOOK: u32 = 200;
    for game in games::all().iter().filter(|game| game.info().id != "will") {
        let repertoire = game.repertoire().unwrap();
        let looks = |twists: Twists| {
            let challenge = Challenge { stage: repertoire.stages[0], twists, seed: 1 };
            let mut sim = Sim::challenge(game, challenge, Player::Bot).unwrap();
            (0..LOOKS).map(move |_| {
                let inputs: Vec<_> = (0..TICKS_A_LOOK).map(|_| sim.step()).collect();
                (inputs, sim.picture(Language::English, ivec2(160, 90)))
            })
        };
        let usual: Vec<_> = looks(Twists::NONE).collect();
        for twist in repertoire.twists {
            let differs = looks(Twists::NONE.with(*twist)).zip(&usual).any(|(look, usual)| look != *usual);
            assert!(differs, "{} {}", game.info().id, twist.id);
        }
    }
}

#[test]
fn what_is_said_of_a_twist_fits_its_card() {
    const CARD_WIDTH: i32 = 330;
    let font = kit::Font::Pen(kit::Face::Neon, 14);
    let mut long = Vec::new();
    for (game, language) in
        games::all().iter().flat_map(|game| Language::ALL.map(|language| (game, language)))
    {
        let (twists, text) = (game.repertoire().unwrap().twists, Text::new(language, game.info().assets));
        let abouts = twists.iter().map(|twist| text.tr(&format!("twist-{}-about", twist.id)));
        long.extend(
            abouts
                .chain([text.tr("challenge-points")])
                .filter(|about| font.wrap(about, CARD_WIDTH).len() > 2),
        );
    }
    assert!(long.is_empty(), "{long:#?}");
}

#[test]
fn the_command_line_plays_a_days_challenge_the_same_way_from_a_log_and_refuses_other_choices() {
    let folder = tempfile::tempdir().unwrap();
    let sim = |args: &str| {
        let mut command = std::process::Command::new(crate::PROGRAM);
        command
            .current_dir(&folder)
            .env("FLIPERAMA_HOME", folder.path())
            .args(["sim", "invaders", "--ticks", "600"]);
        let output = command.args(args.split(' ')).output().unwrap();
        (
            output.status.code(),
            serde_json::from_slice::<serde_json::Value>(&output.stdout).ok().map(|json| json["hash"].clone()),
        )
    };
    let first = sim("--daily 2027-01-02 --record run.txt");
    assert!(matches!(&first, (Some(0), Some(hash)) if !hash.is_null()), "{first:?}");
    assert_eq!(sim("--input run.txt"), first);
    assert_ne!(sim("--daily 2027-01-03"), first);
    for wrong in ["--daily 2027-02-30", "--daily 2027-01-02 --seed 1", "--set daily=2027-01-02 --stage 1-1"] {
        assert_eq!(sim(wrong), (Some(2), None), "{wrong}");
    }
}
