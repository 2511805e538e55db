use conformance::{MenuRig, play_bot};
use kit::{Cabinet, Language, Nav, Next, Source};

use super::Screen;
use super::script::{self, Plot};
use crate::TravelingWill;
use crate::rules::{Chapter, Difficulty, Gender, Origin, Phase, Scenery, Setup};
use crate::stages::tests::tune;

type Rig = MenuRig<TravelingWill>;

fn at_the_title(cleared: usize) -> Rig {
    let mut rig = Rig::new(Language::Portuguese);
    rig.menu.screen = Some(Screen::Title);
    rig.progress.best.extend(Chapter::ALL[..cleared].iter().map(|chapter| (*chapter, 70)));
    rig
}

fn pick(rig: &mut Rig, rows_down: usize) -> Next<Setup> {
    (0..rows_down).for_each(|_| _ = rig.step(0, 1));
    rig.confirm()
}

fn started(next: Next<Setup>) -> Setup {
    let Next::Start(setup) = next else { panic!("no level was started") };
    setup
}

#[test]
fn the_three_opening_screens_can_be_skipped_and_show_once_each_launch() {
    let mut rig = Rig::new(Language::English);
    for number in 0..3 {
        rig.wait(1);
        assert!(matches!(rig.menu.screen, Some(Screen::Opening(shown)) if shown == number));
        rig.confirm();
    }
    assert!(matches!(rig.menu.screen, Some(Screen::Title)));
    let mut next_visit = Rig::new(Language::English);
    next_visit.wait(1);
    assert!(matches!(next_visit.menu.screen, Some(Screen::Title)));
}

#[test]
fn two_presses_go_on_with_the_story_where_it_stopped() {
    let mut rig = at_the_title(2);
    rig.confirm();
    let setup = started(rig.confirm());
    assert_eq!((setup.origin, setup.retries, setup.practice), (Origin::Story(Chapter::Egypt), true, None));
}

#[test]
fn the_story_runs_through_every_scene_and_level_to_the_credits() {
    let mut rig = at_the_title(0);
    rig.progress.gender = Gender::Masculine;
    for chapter in Chapter::ALL {
        let setup = (0..60)
            .find_map(|_| if let Next::Start(setup) = rig.confirm() { Some(setup) } else { None })
            .unwrap();
        assert_eq!((&setup.origin, setup.gender), (&Origin::Story(chapter), Gender::Masculine));
        let mut game = TravelingWill::start(&setup, 0);
        play_bot::<TravelingWill>(&mut game, 9000);
        rig.come_back(&game);
        assert!(matches!(rig.menu.screen, Some(Screen::Scene(_))));
    }
    (0..3).for_each(|_| _ = rig.confirm());
    assert!(matches!(rig.menu.screen, Some(Screen::Credits)));
    assert_eq!(rig.progress.best.values().sum::<u32>(), 1300);
}

#[test]
fn the_map_is_walked_by_keys_or_mouse_and_not_past_the_story() {
    let mut rig = at_the_title(1);
    rig.confirm();
    rig.step(1, 0);
    rig.click(770, 370);
    assert_eq!(started(rig.confirm()).origin, Origin::Story(Chapter::Stone));
    rig.click(130, 370);
    assert_eq!(rig.click(130, 370), Next::Stay, "he walks there first");
    rig.wait(40);
    assert_eq!(started(rig.confirm()).origin, Origin::Story(Chapter::Intro));
}

#[test]
fn in_the_story_a_cleared_gate_offers_the_difficulties_and_the_duel_keeps_its_ending() {
    let mut rig = at_the_title(Chapter::ALL.len());
    assert_eq!([rig.confirm(), rig.confirm(), pick(&mut rig, 1)], [Next::Stay, Next::Stay, Next::Stay]);
    let setup = started(pick(&mut rig, 2));
    assert_eq!((&setup.origin, setup.difficulty), (&Origin::Story(Chapter::Sloth), Difficulty::Hard));
    let mut game = TravelingWill::start(&setup, 0);
    rig.come_back(&game);
    assert!(matches!(rig.menu.screen, Some(Screen::Level(_))));
    game.phase = Phase::Cleared;
    rig.come_back(&game);
    assert!(matches!(rig.menu.screen, Some(Screen::Scene(_))));
}

#[test]
fn an_ages_trouble_is_told_before_its_level_and_its_rescue_after() {
    for chapters in Chapter::ALL[Chapter::Stone as usize..=Chapter::Arcade as usize].windows(2) {
        let (before, after) = (script::after(chapters[0]).last().unwrap(), &script::after(chapters[1])[0]);
        assert!(before.plot == Plot::Trouble && after.plot == Plot::Rescue);
        assert_eq!([before.scenery, after.scenery], [chapters[1].scenery(); 2]);
    }
}

#[test]
fn only_a_first_clear_keeps_the_top_ten_from_asking() {
    let game = TravelingWill::start(&Setup::for_chapter(Chapter::Stone, Difficulty::Normal).unwrap(), 0);
    let leads = [1, 2].map(|cleared| TravelingWill::leads_to_scene(&game, &at_the_title(cleared).progress));
    assert_eq!(leads, [true, false]);
}

#[test]
fn will_is_neutral_until_the_player_chooses_and_the_texts_follow() {
    let mut rig = at_the_title(1);
    assert_eq!(rig.progress.gender, Gender::Neutral);
    rig.confirm();
    rig.tick(&Nav { extra: true, ..Nav::default() });
    assert_eq!(started(rig.confirm()).gender, Gender::Feminine);
    for language in Language::ALL {
        let text = kit::Text::new(language, &crate::assets::ASSETS);
        let [they, she, he] =
            Gender::ALL.map(|gender| text.tr_with("scene-forest-3", &[("gender", gender.id().into())]));
        assert!(they != she && she != he && he != they);
    }
}

#[test]
fn levels_offers_every_difficulty_of_what_was_cleared_and_the_next_only_as_practice() {
    let mut rig = at_the_title(2);
    pick(&mut rig, 1);
    rig.confirm();
    assert_eq!([rig.confirm(), pick(&mut rig, 1), pick(&mut rig, 1)], [Next::Stay, Next::Stay, Next::Stay]);
    (0..3).for_each(|_| _ = pick(&mut rig, 1));
    let setup = started(pick(&mut rig, 1));
    let practice = crate::rules::Practice { section: 1, loops: true, speed_percent: 50 };
    assert_eq!((setup.origin, setup.practice), (Origin::Story(Chapter::Egypt), Some(practice)));

    (0..2).for_each(|_| _ = rig.back());
    rig.step(-1, 0);
    rig.confirm();
    rig.wait(40);
    pick(&mut rig, 1);
    let setup = started(pick(&mut rig, 2));
    assert_eq!((setup.origin, setup.difficulty), (Origin::Story(Chapter::Stone), Difficulty::Hard));
}

#[test]
fn a_story_from_before_the_new_eras_keeps_its_levels_open_and_goes_on_in_egypt() {
    let mut rig = at_the_title(2);
    rig.progress.earlier.insert(Chapter::Japan, 90);
    rig.confirm();
    assert_eq!(started(rig.confirm()).origin, Origin::Story(Chapter::Egypt));
    let entered = [(); 5].map(|()| {
        rig.step(1, 0);
        rig.wait(30);
        let mut next = rig.confirm();
        if matches!(rig.menu.screen, Some(Screen::Level(_))) {
            next = rig.confirm();
            rig.back();
        }
        if let Next::Start(setup) = next { Some(setup.origin) } else { None }
    });
    let open = |chapter| Some(Origin::Story(chapter));
    assert_eq!(entered, [None, None, open(Chapter::Japan), open(Chapter::Industry), open(Chapter::Industry)]);
}

#[test]
fn a_song_from_the_folder_or_dropped_is_played_as_arranged() {
    let mut rig = at_the_title(0);
    rig.host.files.push(tune(120.0, 64));
    pick(&mut rig, 2);
    rig.confirm();
    let normal = started(rig.confirm());
    pick(&mut rig, 1);
    pick(&mut rig, 1);
    let hard = started(pick(&mut rig, 4));
    assert!(hard.level.route.len() > normal.level.route.len());
    assert_eq!([normal, hard].map(|setup| setup.level.stretches[0].scenery), [Scenery::Egypt, Scenery::Fair]);

    rig.host.dropped = Some(Source::new("cut.mid", b"MThd"));
    rig.wait(1);
    assert!(matches!(rig.menu.screen, Some(Screen::Songs(super::songs::Songs::Listening(_)))));
    rig.host.dropped = Some(Source::new("Valsa.mid", tune(90.0, 32).bytes));
    rig.wait(1);
    assert!(matches!(started(rig.confirm()).origin, Origin::Song { title, .. } if title == "Valsa"));
}

#[test]
fn calibration_measures_any_delay_within_half_a_second_with_its_sign() {
    let measured = |delay: f64, strays: [f64; 8]| {
        let mut rig = at_the_title(0);
        pick(&mut rig, 3);
        pick(&mut rig, 1);
        for (click, stray) in (1..).zip(strays) {
            rig.tick(&Nav { taps: vec![f64::from(click) + delay + stray], ..Nav::default() });
        }
        rig.host.preferences.audio_delay_ms
    };
    let steady = [0.25, 0.02, -0.02, 0.01, -0.01, 0.0, 0.0, -0.03];
    assert_eq!([0.3, -0.12, 0.49].map(|delay| measured(delay, steady)), [300, -120, 490]);
    assert_eq!(measured(0.1, [0.0, 0.3, -0.3, 0.15, -0.15, 0.4, -0.4, 0.2]), 0);
}

#[test]
fn options_lead_to_the_shared_ones_and_exit_leaves() {
    let mut rig = at_the_title(0);
    pick(&mut rig, 3);
    assert_eq!([rig.confirm(), pick(&mut rig, 4)], [Next::Options, Next::HowToPlay]);
    rig.back();
    assert_eq!(pick(&mut rig, 2), Next::Exit);
}

#[test]
fn a_levels_ranking_shows_the_pickups_and_the_score_of_its_own_board() {
    let picture = |board: &str, score: u64, detail: &str| {
        let mut rig = at_the_title(2);
        let entry = kit::ScoreEntry { score, detail: detail.into(), ..Default::default() };
        rig.host.boards.insert(board.into(), vec![entry]);
        pick(&mut rig, 1);
        rig.step(-1, 0);
        rig.confirm();
        rig.wait(40);
        kit::state_hash(&rig.screen.picture().pixels())
    };
    assert_ne!(picture("stone", 50, "5/10"), picture("stone", 60, "5/10"));
    assert_ne!(picture("stone", 50, "5/10"), picture("stone", 50, "6/12"));
    assert_eq!(picture("japan", 50, "5/10"), picture("japan", 60, "6/10"));
}
