use conformance::{MenuRig, play_bot};
use kit::{Cabinet, Cues, Device, IVec2, Input, Language, MAIN_BOARD, Next, Request, Run, RunFacts};

use super::Screen;
use crate::Invaders;
use crate::rules::{ArcadeSetup, ArcadeStage, ClassicSetup, Game, Loop, Players, Setup};

type Rig = MenuRig<Invaders>;

/// Goes down so many rows and confirms, on one screen after another.
fn pick(rig: &mut Rig, rows: &[usize]) -> Next<Setup> {
    let pick = |&row: &usize| {
        (0..row).for_each(|_| _ = rig.step(0, 1));
        rig.confirm()
    };
    Vec::from_iter(rows.iter().map(pick)).pop().unwrap()
}

fn asked(rows: &[usize]) -> Next<Setup> {
    pick(&mut Rig::new(Language::English), rows)
}

fn rig_that_has_beaten(boss: ArcadeStage, facts: RunFacts) -> Rig {
    let (mut rig, mut game) =
        (Rig::new(Language::Portuguese), Game::new(&Setup::Arcade(ArcadeSetup::between(boss, boss)), 0));
    play_bot::<Invaders>(&mut game, u32::MAX);
    Invaders::bank(&game, facts, &mut rig.progress);
    rig
}

#[test]
fn arcade_comes_first_and_each_mode_has_its_own_top_tens() {
    assert_eq!(asked(&[0, 0]), Next::Start(Setup::Arcade(ArcadeSetup::WHOLE)));
    assert_eq!(asked(&[1, 0]), Next::Start(Setup::Classic(ClassicSetup::ENDLESS)));
    let boards = ["arcade", "arcade-pair", MAIN_BOARD, "main-pair"].map(|board| Next::Scores(board.into()));
    assert_eq!([[0, 4], [0, 5], [1, 2], [1, 3]].map(|rows| asked(&rows)), boards);
    assert_eq!(
        [3, 5, 6, 7].map(|row| asked(&[row])),
        [Next::Edit, Next::HowToPlay, Next::Options, Next::Exit]
    );
}

#[test]
fn load_waits_for_a_save() {
    let mut rig = Rig::new(Language::English);
    assert_eq!(pick(&mut rig, &[2]), Next::Stay);
    rig.host.has_save = true;
    assert_eq!(rig.confirm(), Next::Load);
}

#[test]
fn two_players_start_once_each_has_a_device() {
    let mut rig = Rig::new(Language::English);
    pick(&mut rig, &[1, 1]);
    assert_eq!(rig.confirm(), Next::Stay);
    assert_eq!(rig.press(Device::Pad(0), IVec2::ZERO, true, false), Next::Stay);
    let setup = Setup::Classic(ClassicSetup { players: Players::Two, ..ClassicSetup::ENDLESS });
    assert_eq!(rig.confirm(), Next::StartSeated(setup, vec![Some(Device::Arrows), Some(Device::Pad(0))]));
}

#[test]
fn only_a_finished_sector_can_be_practised_and_its_bests_come_along() {
    assert_eq!(asked(&[0, 2, 0]), Next::Stay);
    let boss = ArcadeStage::FIRST.last_of_sector();
    let mut rig = rig_that_has_beaten(boss, RunFacts::default());
    let Next::Start(Setup::Arcade(setup)) = pick(&mut rig, &[0, 2, 0]) else { panic!() };
    assert_eq!((setup.first, setup.last, setup.board()), (ArcadeStage::FIRST, boss, None));
    assert!(setup.bests.contains_key("1-6"));
    assert_eq!(pick(&mut rig, &[1]), Next::Stay);
}

#[test]
fn the_ending_opens_the_second_loop_even_with_assists_which_set_no_grade() {
    let lap_after = |rig: &mut Rig| {
        pick(rig, &[0, 3]);
        (0..3).for_each(|_| _ = rig.step(0, -1));
        let Next::Start(Setup::Arcade(setup)) = rig.confirm() else { panic!() };
        setup.lap
    };
    assert_eq!(lap_after(&mut Rig::new(Language::English)), Loop::First);
    let mut rig = rig_that_has_beaten(ArcadeStage::LAST, RunFacts { id: 1, is_assisted: true });
    assert_eq!(lap_after(&mut rig), Loop::Second);
    assert_eq!(rig.progress.best(Loop::First, ArcadeStage::LAST), None);
}

#[test]
fn every_page_of_the_guide_can_be_read_in_both_languages_and_leads_back() {
    for language in Language::ALL {
        let mut rig = Rig::new(language);
        pick(&mut rig, &[4]);
        for page in [0, 1, 2, 3, 0] {
            rig.wait(1);
            assert_eq!((rig.menu.screen, rig.menu.guide_page), (Screen::Guide, page));
            assert_eq!(conformance::layout::faults(&rig.screen.canvas), [].into());
            rig.confirm();
        }
        assert_eq!([rig.back(), rig.back()], [Next::Stay, Next::Exit]);
    }
}

#[test]
fn a_game_of_either_mode_can_be_saved_until_its_last_life_is_lost() {
    let saving = Invaders::EXTRAS.saving.unwrap();
    for stage in ["1", "1-1"] {
        let mut game = Invaders::start(&Invaders::setup(&Request::for_stage(stage)).unwrap(), 0);
        let mut ticks_after_the_last_life = 0;
        while game.outcome().is_none() {
            assert_eq!(saving.can_save(&game), game.lives() > 0, "{:?}", game.field().phase);
            ticks_after_the_last_life += u32::from(game.lives() == 0);
            game.step(&[Input::IDLE], &mut Cues::default());
        }
        assert!(ticks_after_the_last_life > 0 && !saving.can_save(&game));
    }
}
