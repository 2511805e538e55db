use conformance::MenuRig;
use kit::{Language, MAIN_BOARD, Next};

use super::Screen;
use crate::Invaders;
use crate::rules::Setup;

fn pick(row: usize, has_save: bool, language: Language) -> (Next<Setup>, MenuRig<Invaders>) {
    let mut rig = MenuRig::<Invaders>::new(language);
    rig.host.has_save = has_save;
    for _ in 0..row {
        rig.step(0, 1);
    }
    (rig.confirm(), rig)
}

#[test]
fn each_row_of_the_main_menu_asks_for_its_own_thing() {
    let asked = [0, 1, 2, 4, 5, 6].map(|row| pick(row, true, Language::English).0);
    let scores = Next::Scores(MAIN_BOARD.into());
    assert_eq!(
        asked,
        [Next::Start(Setup::ARCADE), Next::Load, scores, Next::HowToPlay, Next::Options, Next::Exit]
    );
}

#[test]
fn load_waits_for_a_save() {
    assert_eq!(pick(1, false, Language::English).0, Next::Stay);
}

#[test]
fn the_enemies_page_opens_in_both_languages_and_leads_back() {
    for language in Language::ALL {
        let (_, mut rig) = pick(3, false, language);
        assert!(matches!(rig.menu.screen, Screen::Enemies));
        assert_eq!(rig.back(), Next::Stay);
        assert!(matches!(rig.menu.screen, Screen::Title));
        assert_eq!(rig.back(), Next::Exit);
    }
}

#[test]
fn a_game_can_be_saved_until_its_last_life_is_lost() {
    use kit::{Cabinet, Cues, Input, Request, Run};

    let saving = crate::Invaders::EXTRAS.saving.unwrap();
    let mut game = crate::Invaders::start(&crate::Invaders::setup(&Request::default()).unwrap(), 0);
    let mut ticks_after_the_last_life = 0;
    while game.outcome().is_none() {
        assert_eq!(saving.can_save(&game), game.ship.lives > 0, "{:?}", game.phase);
        ticks_after_the_last_life += u32::from(game.ship.lives == 0);
        game.step(&[Input::IDLE], &mut Cues::default());
    }
    assert!(ticks_after_the_last_life > 0 && !saving.can_save(&game));
}
