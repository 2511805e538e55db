use conformance::MenuRig;
use kit::{Cabinet, Device, IVec2, Language, MAIN_BOARD, Next, Online, Source};

use super::screen::Screen;
use crate::rules::{Animal, Arena, BattleSetup, Contest, Course, Powerup, Setup, Skill};
use crate::{ASSETS, Bomber};

type Rig = MenuRig<Bomber>;

fn choose(rig: &mut Rig, row: usize) -> Next<Setup> {
    (0..row).for_each(|_| _ = rig.step(0, 1));
    rig.confirm()
}

fn opened(row: usize, language: Language) -> Rig {
    let mut rig = Rig::new(language);
    let file = |name: &str, bytes: &[u8]| Source::new(name, bytes);
    let template = ASSETS.text("maps/template.tmx");
    rig.host.files = vec![
        file("mine.tmx", template.as_bytes()),
        file("lair.tmx", ASSETS.bytes("maps/1-6.tmx")),
        file("broken.tmx", template.replace("\"garden\"", "\"moon\"").as_bytes()),
    ];
    choose(&mut rig, row);
    rig
}

fn join(rig: &mut Rig, device: Device) {
    assert_eq!(rig.press(device, IVec2::ZERO, true, false), Next::Stay);
}

fn battle_of(next: Next<Setup>) -> (BattleSetup, Vec<Option<Device>>) {
    match next {
        Next::Start(Setup::Battle(battle)) => (battle, Vec::new()),
        Next::StartSeated(Setup::Battle(battle), devices) => (battle, devices),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_title_leads_to_the_shells_screens() {
    let asked = [4, 5, 7, 8].map(|row| choose(&mut Rig::new(Language::English), row));
    assert_eq!(asked, [Next::Edit, Next::Scores(MAIN_BOARD.into()), Next::HowToPlay, Next::Options]);
}

#[test]
fn two_presses_go_on_from_the_furthest_stage_with_the_kept_powerups() {
    let mut rig = Rig::new(Language::English);
    rig.progress.clear(7);
    rig.progress.powers.bombs = 3;
    rig.confirm();
    rig.step(1, 0);
    let Next::Start(Setup::Story(story)) = rig.confirm() else { panic!() };
    assert_eq!((story.course, story.powers.bombs), (Course::CampaignFrom(7), 3));
}

#[test]
fn a_second_player_joins_the_campaign_and_a_third_cannot() {
    let mut rig = opened(0, Language::English);
    join(&mut rig, Device::Wasd);
    join(&mut rig, Device::Pad(0));
    let Next::StartSeated(Setup::Story(story), devices) = rig.confirm() else { panic!() };
    assert_eq!(
        (story.players, devices),
        (vec![Animal::Capi, Animal::Tuca], vec![Some(Device::Arrows), Some(Device::Wasd)])
    );
}

#[test]
fn eight_people_join_a_battle_and_push_the_bots_out() {
    let mut rig = opened(1, Language::English);
    (0..7).map(Device::Pad).chain([Device::Wasd]).for_each(|device| join(&mut rig, device));
    rig.press(Device::Pad(3), IVec2::ZERO, false, true);
    assert_eq!(rig.menu.screen, Screen::Seats, "a guest who leaves does not turn the page");
    join(&mut rig, Device::Wasd);
    rig.confirm();
    let (battle, devices) = battle_of(rig.confirm());
    assert!(battle.seats.len() == 8 && battle.seats.iter().all(|seat| seat.bot.is_none()));
    assert!(Animal::ALL[..8].iter().all(|animal| battle.seats.iter().any(|seat| seat.animal == *animal)));
    assert_eq!(devices[7], Some(Device::Wasd));
}

#[test]
fn a_person_who_joins_takes_a_bots_seat_and_gives_it_back() {
    let mut rig = opened(1, Language::English);
    join(&mut rig, Device::Wasd);
    join(&mut rig, Device::Pad(0));
    rig.press(Device::Pad(0), IVec2::ZERO, false, true);
    rig.confirm();
    let are_bots = battle_of(rig.confirm()).0.seats.into_iter().map(|seat| seat.bot.is_some());
    assert!(are_bots.eq([false, false, true, true]));
}

#[test]
fn the_mouse_alone_sets_up_a_battle_which_is_remembered() {
    let mut rig = opened(1, Language::English);
    rig.click(380, 160);
    rig.click(190, 340);
    rig.click(600, 476);
    rig.click(470, 150);
    let (battle, _) = battle_of(rig.click(270, 114));
    let bots = [Skill::Normal, Skill::Easy, Skill::Normal, Skill::Easy];
    assert_eq!(battle.seats[1..].iter().map(|seat| seat.bot.unwrap()).collect::<Vec<_>>(), bots);
    assert_eq!((battle.arena, rig.progress.battle.arena.as_str()), (Arena::Ours(1), "burrows"));
}

#[test]
fn the_mouse_changes_a_seats_team_by_its_badge_and_by_the_button_at_the_foot() {
    let mut rig = opened(1, Language::English);
    rig.progress.battle.rules.has_teams = true;
    rig.click(130, 110);
    rig.click(900, 518);
    assert_eq!(rig.menu.picker.teams[0], 2);
}

#[test]
fn a_battle_of_one_seat_or_one_team_does_not_start() {
    let mut rig = opened(1, Language::English);
    rig.confirm();
    (rig.progress.battle.rules.has_teams, rig.menu.picker.teams) = (true, [2; 8]);
    assert_eq!(rig.confirm(), Next::Stay);
    rig.progress.battle.rules.has_teams = false;
    rig.progress.battle.bots.clear();
    assert_eq!(rig.confirm(), Next::Stay);
}

#[test]
fn a_players_arena_and_stage_are_played_from_the_menu_and_a_faulty_one_is_not() {
    let mut rig = opened(3, Language::English);
    rig.confirm();
    rig.confirm();
    assert!(matches!(battle_of(rig.confirm()).0.arena, Arena::Own(map) if map.title == "mine"));
    let Next::Start(stage) = choose(&mut opened(3, Language::English), 1) else { panic!() };
    assert!(Bomber::start(&stage, 0).field.boss().is_some());
    let mut rig = opened(3, Language::English);
    assert_eq!((choose(&mut rig, 2), rig.menu.screen), (Next::Stay, Screen::OwnMaps));
}

#[test]
fn a_host_offers_an_own_map_with_no_bots_and_a_guest_joins() {
    let mut rig = opened(2, Language::English);
    rig.progress.battle.bots.clear();
    rig.confirm();
    [(0, 1), (-1, 0), (0, -1)].into_iter().for_each(|(x, y)| _ = rig.step(x, y));
    let Next::Host(offer) = rig.confirm() else { panic!() };
    assert!(kit::Run::is_possible(&Bomber::start(&offer, 0)));
    let Some(Setup::Battle(battle)) = crate::online::Matches.seat_people(&offer, &["a".into(), "b".into()])
    else {
        panic!()
    };
    assert!(battle.seats.len() == 2 && matches!(battle.arena, Arena::Own(map) if map.title == "mine"));
    rig.back();
    rig.step(1, 0);
    assert!(matches!(rig.confirm(), Next::Host(Setup::Story(_))));
    rig.step(1, 0);
    assert_eq!(rig.confirm(), Next::Join);
}

#[test]
fn a_dropped_map_is_offered_at_once() {
    let mut rig = Rig::new(Language::English);
    rig.host.dropped = Some(Source::new("lair.tmx", ASSETS.bytes("maps/1-6.tmx")));
    rig.wait(1);
    assert!(matches!(rig.confirm(), Next::Start(Setup::Story(story)) if story.players.len() == 1));
}

#[test]
fn the_pickers_pages_choose_a_mode_the_powerups_and_a_handicap() {
    let mut rig = opened(1, Language::English);
    rig.confirm();
    choose(&mut rig, 2);
    choose(&mut rig, 5);
    rig.confirm();
    rig.back();
    choose(&mut rig, 1);
    choose(&mut rig, 6);
    rig.back();
    let (battle, _) = battle_of(choose(&mut rig, 1));
    assert_eq!((battle.rules.contest, battle.seats[0].handicap), (Contest::Crown, 1));
    assert!(battle.rules.banned.contains(Powerup::Speed));
}

#[test]
fn an_arena_that_takes_medals_does_not_start_without_them() {
    let mut rig = opened(1, Language::English);
    rig.progress.battle.arena = "brink".into();
    rig.confirm();
    assert_eq!(rig.confirm(), Next::Stay);
}

/// Each line of text on the screen.
fn lines(rig: &Rig) -> Vec<String> {
    conformance::layout::lines(&rig.screen.canvas).into_iter().map(|(line, _)| line).collect()
}

#[test]
fn the_map_numbers_every_stage() {
    let lines = lines(&{
        let mut rig = opened(0, Language::English);
        rig.wait(1);
        rig
    });
    assert!(crate::stages::STORY.iter().all(|id| lines.iter().any(|line| line == id)), "{lines:?}");
}

#[test]
fn own_maps_are_listed_by_title_or_else_by_file() {
    let mut rig = opened(3, Language::English);
    let titled = ASSETS.text("maps/template.tmx").replace(r#""title" value="""#, r#""title" value="Maze""#);
    rig.host.files.push(Source::new("third-try.tmx", titled.as_bytes()));
    rig.wait(10);
    let lines = lines(&rig);
    let listed =
        ["Maze", "lair", "broken.tmx", "third-try.tmx"].map(|name| lines.iter().any(|line| line == name));
    assert_eq!(listed, [true, true, true, false], "{lines:?}");
}
