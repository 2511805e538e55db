use conformance::{MenuRig, play, play_bot};
use kit::{Cabinet, Input, Language, Nav, Next, ReadsFiles, Source, ticks};

use super::screen::{Screen, Story, Tale};
use crate::rules::{CATALOGUE, Game, Item, Journey, Phase, RUSH, STORY_STAGES, Setup, Stance};
use crate::{ASSETS, DungeonSouls, controls, stages};

type Rig = MenuRig<DungeonSouls>;

fn returning(language: Language) -> Rig {
    let mut rig = Rig::new(language);
    (rig.progress.has_chosen_gore, rig.progress.has_seen_opening) = (true, true);
    rig
}

fn pick(rig: &mut Rig, rows_down: usize) -> Next<Setup> {
    (0..rows_down).for_each(|_| drop(rig.step(0, 1)));
    rig.confirm()
}

fn ended(rig: &Rig, stage: usize, phase: Phase) -> Game {
    let mut game = Game::new(&rig.progress.setup(stage, Journey::First), 0);
    (game.world.phase, game.world.clock, game.world.purse.earned) = (phase, 5432, 140);
    game
}

#[test]
fn the_first_entry_offers_feathers_once_and_the_opening_leads_into_stage_one() {
    let mut rig = Rig::new(Language::English);
    pick(&mut rig, 1);
    assert!(!rig.host.preferences.gore && matches!(rig.menu.screen, Screen::Title));
    let presses: Vec<_> = (0..4).map(|_| rig.confirm()).collect();
    assert!(matches!(&presses[3], Next::Start(setup) if setup.level.stage == Some(0)));
}

#[test]
fn a_returning_player_is_in_his_next_stage_in_two_presses() {
    let mut rig = returning(Language::English);
    rig.progress.bank(&ended(&rig, 0, Phase::Leaving(0)), Default::default());
    rig.confirm();
    assert!(
        matches!(rig.confirm(), Next::Start(setup) if setup.level.stage == Some(1) && setup.wallet == 140)
    );
}

#[test]
fn the_results_tell_the_money_found_and_fit_their_panel() {
    for language in Language::ALL {
        let mut rig = returning(language);
        let mut game = ended(&rig, 0, Phase::Leaving(0));
        game.world.purse.earned = 793;
        rig.come_back(&game);
        rig.wait(60);
        assert!(conformance::layout::lines(&rig.screen.canvas).iter().any(|(words, _)| words == "793"));
        assert_eq!(conformance::layout::faults(&rig.screen.canvas), [].into());
    }
}

#[test]
fn death_keeps_the_money_and_leads_through_game_over_to_the_stage_select() {
    let mut rig = returning(Language::English);
    rig.come_back(&ended(&rig, 0, Phase::Dying(0)));
    assert!(matches!(rig.menu.screen, Screen::After(_)));
    rig.wait(30);
    rig.confirm();
    assert!(matches!(rig.menu.screen, Screen::Select));
    assert_eq!((rig.progress.wallet(), rig.progress.is_open(1, Journey::First)), (140, false));
}

#[test]
fn the_shop_takes_the_price_once_and_refuses_a_short_wallet() {
    let mut rig = returning(Language::English);
    rig.progress.earned.enter("gift", 549);
    pick(&mut rig, 1);
    rig.confirm();
    rig.confirm();
    rig.step(1, 0);
    rig.confirm();
    let gear = &rig.progress.gear;
    assert_eq!((rig.progress.wallet(), gear.has(Item::DoubleJump), gear.has(Item::Dash)), (299, true, false));
}

#[test]
fn in_the_shop_a_tap_selects_and_only_a_second_on_the_same_item_buys() {
    let mut rig = returning(Language::English);
    rig.progress.earned.enter("gift", 1000);
    pick(&mut rig, 1);
    let wallets = [350, 459, 350, 350].map(|x| {
        rig.click(x, 120);
        rig.progress.wallet()
    });
    assert_eq!(wallets, [1000, 1000, 1000, 750]);
}

#[test]
fn game_over_tells_the_money_that_is_kept_after_what_was_spent() {
    let text = kit::Text::new(Language::English, &ASSETS);
    let lines = [0, 10, 90].map(|spent| {
        let mut rig = returning(Language::English);
        let mut game = ended(&rig, 0, Phase::Dying(0));
        (game.world.purse.earned, game.world.purse.spent) = (79, spent);
        rig.come_back(&game);
        rig.wait(60);
        let Screen::After(after) = &rig.menu.screen else { panic!("no game over") };
        after.money_kept(&text).unwrap_or_default()
    });
    assert_eq!(lines, ["You keep the $ 79 that you found.", "You keep $ 69 of the $ 79 that you found.", ""]);
}

#[test]
fn the_stage_select_points_to_the_shop_once_an_ability_can_be_bought() {
    let mut rig = returning(Language::English);
    rig.confirm();
    let enters = [249, 250].map(|wallet| {
        rig.progress.earned.enter("gift", wallet);
        rig.click(885, 464);
        matches!(rig.menu.screen, Screen::Store(true))
    });
    assert_eq!(enters, [false, true]);
    rig.confirm();
    rig.progress.earned.enter("more", 600);
    assert_eq!(rig.progress.ability_in_reach(), Some(Item::Dash));
}

#[test]
fn placed_money_and_breakables_pay_once_and_a_restart_knows_it() {
    let mut rig = returning(Language::English);
    let mut setup = rig.progress.setup(0, Journey::First);
    let hauls = [0, 1].map(|_| {
        let mut game = Game::new(&setup, 0);
        play_bot::<DungeonSouls>(&mut game, ticks(6.0));
        rig.progress.bank(&game, Default::default());
        setup = DungeonSouls::restart(&setup, &rig.progress);
        game.world.purse.earned
    });
    assert!(hauls[0] >= 5 && hauls[1] == 0, "{hauls:?}");
    assert_eq!(setup.wallet, hauls[0]);
}

#[test]
fn a_bad_map_stays_in_the_menu_and_a_good_one_starts_and_pays_nothing() {
    let mut rig = returning(Language::English);
    rig.host.dropped = Some(Source::new("bad.tmx", b"<map"));
    assert!(matches!(rig.wait(1), Next::Stay) && matches!(rig.menu.screen, Screen::OwnMaps));
    assert!(rig.menu.own_maps.fault().is_some());
    rig.back();
    rig.host.files = vec![Source::new("mine.tmx", ASSETS.bytes("maps/template.tmx"))];
    pick(&mut rig, 6);
    pick(&mut rig, 3);
    rig.step(0, 1);
    let Next::Start(setup) = rig.confirm() else { panic!("the map did not start") };
    let mut game = Game::new(&setup, 0);
    play_bot::<DungeonSouls>(&mut game, ticks(60.0));
    rig.come_back(&game);
    assert!(game.world.is_won() && game.world.purse.earned > 0 && rig.progress.wallet() == 0);
}

#[test]
fn an_edited_map_reloads_its_own_run_and_no_other() {
    let map = |name: &str, text: &str| Source::new(name, text);
    let template = ASSETS.text("maps/template.tmx");
    let request = kit::Request { file: Some(map("mine.tmx", template)), ..Default::default() };
    let setup = DungeonSouls::setup(&request).unwrap();
    let reload = |name: &str, text: &str| DungeonSouls.reload(&setup, &map(name, text));
    let edited = reload("mine.tmx", &template.replace("cellar", "crypt")).unwrap().unwrap();
    assert_eq!(edited.level.region.id(), "crypt");
    assert!(reload("mine.tmx", "<map").unwrap().is_err() && reload("other.tmx", template).is_none());
}

#[test]
fn ammunition_is_swapped_while_paused_among_those_owned_and_is_kept() {
    let mut rig = returning(Language::English);
    rig.progress.gear.tiers.insert(Item::Laser, 1);
    let mut game = Game::new(&rig.progress.setup(0, Journey::First), 0);
    play::<DungeonSouls>(&mut game, 3, |_| Input::IDLE.with(controls::SWAP));
    rig.come_back(&game);
    assert_eq!((rig.progress.gear.ammo.item(), game.world.clock), (Some(Item::Laser), 0));
}

fn find_everything(rig: &mut Rig, stages: std::ops::Range<usize>) {
    for stage in stages {
        let mut game = ended(rig, stage, Phase::Leaving(0));
        game.world.purse.taken = (0..stages::stage(stage).things.len() as u32).collect();
        rig.come_back(&game);
    }
}

#[test]
fn after_a_defeat_by_a_boss_the_jump_key_starts_again_at_its_door_and_the_wounds_still_count() {
    let mut rig = returning(Language::English);
    let mut game = ended(&rig, 3, Phase::Dying(0));
    (game.world.boss.as_mut().unwrap().stance, game.feats.wounds) = (Stance::Attack, 3);
    game.world.hero.powers.rapid = true;
    rig.come_back(&game);
    rig.wait(30);
    let Next::Start(setup) = rig.confirm() else { panic!("no new start") };
    let mut again = Game::new(&setup, 0);
    play::<DungeonSouls>(&mut again, 5, |_| Input::IDLE);
    assert!(again.world.is_locked() && again.feats.wounds == 3 && again.world.hero.health == 3);
    assert!(again.world.hero.powers.rapid, "what the stall sold is lost");
}

#[test]
fn a_key_opens_its_stage_which_starts_only_with_the_abilities_that_it_needs() {
    let mut rig = returning(Language::English);
    assert!(!rig.progress.is_open(STORY_STAGES, Journey::First));
    find_everything(&mut rig, 0..3);
    rig.menu.screen = Screen::Select;
    assert!(matches!(rig.click(40, 250), Next::Stay));
    rig.progress.gear.tiers.extend([(Item::Dash, 1), (Item::DoubleJump, 1)]);
    assert!(matches!(rig.confirm(), Next::Start(setup) if setup.level.stage == Some(STORY_STAGES as u8)));
}

#[test]
fn the_ending_opens_the_rush_and_the_second_journey_and_every_note_changes_it() {
    let mut rig = returning(Language::English);
    find_everything(&mut rig, 0..STORY_STAGES - 1);
    assert!(!rig.progress.is_open(RUSH, Journey::First));
    find_everything(&mut rig, STORY_STAGES - 1..STORY_STAGES);
    assert!(
        rig.progress.is_open(RUSH, Journey::First) && Tale::after(15, &rig.progress) == Some(Tale::Ending)
    );
    find_everything(&mut rig, STORY_STAGES..RUSH);
    assert!(Tale::after(15, &rig.progress) == Some(Tale::Dawn));
    rig.menu.screen = Screen::Select;
    rig.progress.gear.tiers.insert(Item::Laser, 1);
    rig.click(100, 28);
    let Next::Start(setup) = rig.confirm() else { panic!("no second journey") };
    assert!(setup.journey == Journey::Second && setup.level.stage == Some(0) && setup.gear.has(Item::Laser));
}

fn says(rig: &Rig, start: &str) -> bool {
    conformance::layout::lines(&rig.screen.canvas).iter().any(|(words, _)| words.starts_with(start))
}

#[test]
fn madam_is_unmasked_before_the_results_and_the_credits_and_the_map_tell_what_has_opened() {
    let mut rig = returning(Language::English);
    assert!(DungeonSouls::leads_to_scene(&ended(&rig, STORY_STAGES - 1, Phase::Leaving(0)), &rig.progress));
    assert!(!DungeonSouls::leads_to_scene(&ended(&rig, RUSH, Phase::Leaving(0)), &rig.progress));
    find_everything(&mut rig, 0..STORY_STAGES);
    rig.confirm();
    for page in 0..Tale::Ending.pages().len() {
        assert!(matches!(&rig.menu.screen, Screen::Story(story) if story.pager.page == page));
        rig.wait(30);
        rig.confirm();
    }
    rig.wait(60);
    assert!(says(&rig, "Kills: 0 (goal "));
    rig.confirm();
    rig.wait(1);
    assert!(says(&rig, "Now open on the map"));
    (rig.menu.screen, rig.menu.select.is_on_the_switch) = (Screen::Select, true);
    rig.wait(1);
    assert!(says(&rig, "Boss rush") && says(&rig, "The story again") && !says(&rig, "16 ·"));
    rig.menu.screen = Screen::Store(true);
    rig.wait(1);
    assert!(says(&rig, "$ 1,200"));
}

#[test]
fn the_list_of_maps_notices_a_new_file() {
    let mut rig = returning(Language::English);
    rig.menu.screen = Screen::OwnMaps;
    rig.wait(5);
    rig.host.files = vec![Source::new("new.tmx", ASSETS.bytes("maps/template.tmx"))];
    rig.wait(5);
    assert!(conformance::layout::lines(&rig.screen.canvas).iter().any(|(words, _)| words == "My basement"));
}

fn visit_every_screen(language: Language, mut look: impl FnMut(&str, &mut Rig)) {
    let mut rig = Rig::new(language);
    let mut see = |name: &str, rig: &mut Rig| {
        rig.wait(1);
        look(name, rig);
    };
    for name in ["notice", "title", "opening-0", "opening-1", "opening-2"] {
        see(name, &mut rig);
        rig.confirm();
    }
    rig.come_back(&ended(&rig, 0, Phase::Dying(0)));
    rig.wait(60);
    see("over", &mut rig);
    find_everything(&mut rig, 0..RUSH);
    rig.wait(120);
    see("results", &mut rig);
    for tale in [Tale::Uncle, Tale::Chef, Tale::Mother, Tale::Ending, Tale::Dawn] {
        rig.menu.screen = Screen::Story(Story::new(tale));
        for page in tale.pages() {
            rig.wait(90);
            see(page, &mut rig);
            rig.confirm();
        }
    }
    rig.menu.screen = Screen::Credits;
    see("credits", &mut rig);
    rig.menu.screen = Screen::Select;
    see("select", &mut rig);
    rig.menu.select.is_on_the_switch = true;
    see("switch", &mut rig);
    rig.tick(&Nav { extra: true, ..Nav::default() });
    for index in 0..CATALOGUE.len() as i32 {
        rig.click(350 + index % 7 * 93, 120 + index / 7 * 112);
    }
    see("store", &mut rig);
    for (name, screen) in
        [("deeds", Screen::Deeds(Default::default())), ("notes", Screen::Notes(Default::default()))]
    {
        rig.menu.screen = screen;
        see(name, &mut rig);
    }
    rig.menu = Default::default();
    pick(&mut rig, 6);
    pick(&mut rig, 3);
    see("own-maps", &mut rig);
}

#[test]
fn every_screen_covers_the_canvas_and_its_words_fit() {
    for language in Language::ALL {
        visit_every_screen(language, |name, rig| {
            assert!(rig.screen.picture().pixels().iter().all(|pixel| pixel >> 24 == 255), "{name}");
            assert_eq!(conformance::layout::faults(&rig.screen.canvas), [].into(), "{name}");
        });
    }
}

#[test]
fn right_and_confirm_alone_buy_from_every_row_of_the_shop() {
    let mut rig = returning(Language::English);
    let mut game = ended(&rig, 0, Phase::Leaving(0));
    game.world.purse.earned = 99_000;
    rig.progress.bank(&game, Default::default());
    for _ in 0..=CATALOGUE.len() {
        rig.step(1, 0);
        rig.confirm();
    }
    assert!(CATALOGUE.iter().all(|(item, ..)| rig.progress.gear.has(*item)));
}

#[test]
fn right_alone_comes_to_every_open_stage() {
    let started = (0..9).filter_map(|steps| {
        let mut rig = returning(Language::English);
        for stage in 0..8 {
            let game = ended(&rig, stage, Phase::Leaving(0));
            rig.progress.bank(&game, Default::default());
        }
        rig.confirm();
        (0..steps).for_each(|_| drop(rig.step(1, 0)));
        let Next::Start(setup) = rig.confirm() else { return None };
        setup.level.stage
    });
    assert_eq!(started.collect::<std::collections::BTreeSet<_>>(), (0..9).collect());
}

#[test]
fn right_alone_comes_to_every_achievement_of_a_page() {
    let mut rig = returning(Language::English);
    rig.menu.screen = Screen::Deeds(Default::default());
    for expected in (1..20).chain([0]) {
        rig.step(1, 0);
        assert!(matches!(&rig.menu.screen, Screen::Deeds(deeds) if deeds.focus.index == expected));
    }
}

#[test]
fn right_alone_comes_to_every_map_of_a_short_list_and_of_a_long_one() {
    for count in [3, 30] {
        let mut rig = returning(Language::English);
        let map = |index| Source::new(format!("{index:02}.tmx"), ASSETS.bytes("maps/template.tmx"));
        (rig.menu.screen, rig.host.files) = (Screen::OwnMaps, (0..count).map(map).collect());
        rig.wait(1);
        (0..2).for_each(|_| drop(rig.step(1, 0)));
        assert!(matches!(rig.confirm(), Next::Start(setup) if setup.file.as_deref() == Some("02.tmx")));
    }
}
