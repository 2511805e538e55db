use conformance::MenuRig;
use kit::{Device, DeviceNav, Language, MAIN_BOARD, Next, Source};

use super::screen::Screen;
use crate::rules::{Goal, Players, Route, Setup};
use crate::view::story::OPENING_PAGES;
use crate::{ASSETS, Pinbanoid};

const ARCADE: Setup = Setup::Campaign(Goal::Endless);

fn at_row(row: usize) -> MenuRig<Pinbanoid> {
    let mut rig = MenuRig::new(Language::Portuguese);
    (0..row).for_each(|_| _ = rig.step(0, 1));
    rig
}

#[test]
fn the_opening_comes_before_the_first_game_only_and_can_be_skipped() {
    let mut rig = at_row(0);
    (0..=OPENING_PAGES).for_each(|_| assert_eq!(rig.confirm(), Next::Stay));
    assert_eq!(rig.confirm(), Next::Start(ARCADE));
    rig.confirm();
    assert_eq!(rig.confirm(), Next::Start(ARCADE));

    let mut rig = at_row(0);
    rig.confirm();
    rig.confirm();
    assert_eq!(rig.back(), Next::Start(ARCADE));
}

#[test]
fn a_run_starts_at_a_fifth_stage_that_was_reached_or_on_any_reached_table_for_one_or_two() {
    let start = |turns: [u32; 3]| {
        let mut rig = at_row(0);
        rig.progress.reach(8);
        rig.progress.has_seen_opening = true;
        rig.confirm();
        for turns in turns {
            rig.step(0, 1);
            (0..turns).for_each(|_| _ = rig.step(1, 0));
        }
        (0..3).for_each(|_| _ = rig.step(0, -1));
        rig.confirm()
    };
    let along = |route, from, goal| Setup::Along { route, from, goal };
    assert_eq!(start([0, 0, 0]), Next::Start(along(Route::Story, 4, Goal::Endless)));
    assert_eq!(start([0, 1, 1]), Next::Start(ARCADE.for_players(Players::Sharing)));
    assert_eq!(start([1, 0, 0]), Next::Start(along(Route::Paddle, 0, Goal::Ending)));
    assert_eq!(start([2, 8, 0]), Next::Start(along(Route::Story, 8, Goal::Points)));
}

#[test]
fn the_start_follows_the_story_until_its_ending_and_the_title_says_where_its_best_began() {
    let mut rig = MenuRig::<Pinbanoid>::new(Language::English);
    rig.host.boards.insert("from-5".into(), vec![kit::ScoreEntry { score: 7000, ..Default::default() }]);
    rig.wait(1);
    let lines = conformance::layout::lines(&rig.screen.canvas);
    assert!(lines.iter().any(|(line, _)| line == "BEST: 7,000, FROM STAGE 5"), "{lines:?}");
    rig.progress.has_seen_opening = true;
    rig.confirm();
    assert_eq!(rig.confirm(), Next::Start(ARCADE));
    rig.progress.reach(6);
    assert_eq!(
        rig.confirm(),
        Next::Start(Setup::Along { route: Route::Story, from: 4, goal: Goal::Endless })
    );
    rig.progress.has_seen_ending = true;
    assert_eq!(rig.confirm(), Next::Start(ARCADE));
}

#[test]
fn two_players_with_a_device_each_take_their_seats_before_the_run() {
    let mut rig = at_row(0);
    rig.progress.has_seen_opening = true;
    rig.confirm();
    for (x, y) in [(0, 1), (0, 1), (0, 1), (-1, 0), (0, -1), (0, -1), (0, -1)] {
        rig.step(x, y);
    }
    assert_eq!(rig.confirm(), Next::Stay);
    let asked = [Device::Pad(1), Device::Pad(1), Device::Wasd, Device::Wasd].map(|device| {
        let press = DeviceNav { device, step: kit::IVec2::ZERO, confirm: true, back: false };
        rig.tick(&kit::Nav { devices: vec![press], ..kit::Nav::default() })
    });
    let seats = vec![Some(Device::Pad(1)), Some(Device::Wasd)];
    let start = Next::StartSeated(ARCADE.for_players(Players::Seated), seats);
    assert_eq!(asked, [Next::Stay, Next::Stay, Next::Stay, start]);
}

#[test]
fn a_dropped_level_set_asks_for_its_first_field() {
    let mut rig = at_row(0);
    rig.host.dropped = Some(crate::stages::tests::set_of(&[&["d............."], &["e............."]]));
    rig.wait(1);
    for (x, y) in [(0, 1), (0, 1), (1, 0), (0, -1), (0, -1)] {
        rig.step(x, y);
    }
    assert!(matches!(rig.confirm(), Next::Start(Setup::Along { route: Route::Set(_), from: 1, .. })));
}

#[test]
fn the_menu_leads_to_the_shells_screens() {
    let asked = [3, 5, 6, 7, 8].map(|row| at_row(row).confirm());
    assert_eq!(
        asked,
        [Next::Edit, Next::Scores(MAIN_BOARD.into()), Next::HowToPlay, Next::Options, Next::Exit]
    );
}

#[test]
fn only_stages_already_reached_can_be_practised() {
    let mut rig = at_row(1);
    rig.progress.reach(1);
    rig.confirm();
    rig.step(1, 0);
    assert_eq!(rig.confirm(), Next::Start(Setup::Practice(1)));
    rig.step(1, 0);
    assert_eq!(rig.confirm(), Next::Stay);
}

#[test]
fn a_players_table_is_listed_and_played_and_a_faulty_one_is_explained() {
    let mut rig = at_row(2);
    let good = ASSETS.text("maps/template.tmx");
    let files = [("mine.tmx", good.to_owned()), ("broken.tmx", good.replace("\"exit\"", "\"post\""))];
    rig.host.files = files.map(|(name, text)| Source::new(name, text)).into();
    rig.confirm();
    assert!(matches!(rig.confirm(), Next::Start(Setup::Own { .. })));
    rig.step(0, 1);
    assert_eq!(rig.confirm(), Next::Stay);
    assert!(
        rig.menu.tables.fault().unwrap().tell(&kit::Text::new(Language::English, &ASSETS)).contains("exit")
    );

    let mut rig = at_row(0);
    rig.host.dropped = Some(Source::new("empty.tmx", Vec::new()));
    rig.wait(1);
    assert_eq!(rig.menu.screen, Screen::Tables);
}

fn at_many_tables() -> MenuRig<Pinbanoid> {
    let mut rig = at_row(2);
    rig.host.files = (0..2000).map(|number| Source::new(format!("{number}.tmx"), "<map")).collect();
    rig.confirm();
    rig
}

#[test]
fn a_long_list_reads_only_the_files_near_the_focus_and_keeps_its_place_when_one_is_added() {
    let mut rig = at_many_tables();
    rig.wait(40);
    assert!((5..20).contains(&rig.host.file_reads), "{}", rig.host.file_reads);
    rig.host.files.insert(0, Source::new("new.tmx", ASSETS.text("maps/template.tmx")));
    assert_eq!(rig.confirm(), Next::Stay);
    rig.step(0, -1);
    assert!(matches!(rig.confirm(), Next::Start(Setup::Own { file, .. }) if file == "new.tmx"));
}

#[test]
fn only_a_copy_can_be_removed_and_it_takes_two_presses() {
    let mut rig = at_many_tables();
    for (holds_copies, left) in [(false, 2000), (false, 2000), (true, 2000), (true, 1999)] {
        rig.host.holds_copies = holds_copies;
        rig.tick(&kit::Nav { extra: true, ..kit::Nav::default() });
        assert_eq!(rig.host.files.len(), left);
    }
}
