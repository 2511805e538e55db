use super::*;
use crate::rules::field::tests::{at, layout, scene, stock};
use crate::rules::{Block, Event, Layout, Powerup, World};

/// A bot plays the first seat, and the others stand still. Gives what happened.
fn play(field: &mut Field, skill: Skill, turns: u32) -> Vec<Event> {
    let (mut brain, mut events) = (Brain::new(skill, 0, 0), Vec::new());
    for _ in 0..turns {
        field.step(&[brain.input(field, 0), Input::IDLE]);
        events.extend(&field.events);
    }
    events
}

fn duel(seed: u64) -> Field {
    let mut layout = Layout::generated(Layout::DEFAULT_SIZE, World::Garden);
    layout.starts.truncate(2);
    stock(&layout, crate::rules::BattleRules { seconds: 600, ..Default::default() }.terms(), seed)
}

#[test]
fn every_skill_digs_collects_and_kills_an_idle_opponent() {
    for skill in Skill::CHOICES {
        let rounds = [0, 1, 2, 3, 4].map(|seed| play(&mut duel(seed), skill, 12_000));
        let count =
            |is_it: fn(&Event) -> bool| rounds.iter().filter(|events| events.iter().any(is_it)).count();
        assert_eq!(count(|event| matches!(event, Event::Crumbled { .. })), 5, "{skill:?}");
        assert!(count(|event| matches!(event, Event::Collected { .. })) >= 4, "{skill:?}");
        assert!(count(|event| matches!(event, Event::Died { seat: 1, .. })) >= 4, "{skill:?}");
    }
}

#[test]
fn no_bot_dies_of_its_first_bomb_or_stands_still() {
    for (skill, seed) in Skill::CHOICES.into_iter().flat_map(|skill| (0..30).map(move |seed| (skill, seed))) {
        let mut field = duel(seed);
        let has_dug =
            play(&mut field, skill, 600).iter().any(|event| matches!(event, Event::Crumbled { .. }));
        assert!(has_dug && field.me().is_alive(), "{skill:?} with seed {seed}");
    }
}

#[test]
fn no_bot_lays_a_bomb_that_it_cannot_flee() {
    for skill in Skill::CHOICES {
        let events = play(&mut scene(&["1.+.2"]), skill, 900);
        assert!(events.is_empty(), "{skill:?}");
    }
}

#[test]
fn a_bot_cannot_see_into_soft_blocks() {
    let (mut field, mut brain) = (duel(3), Brain::new(Skill::Hard, 0, 0));
    for _ in 0..2000 {
        let mut emptied = field.clone();
        for cell in field.grid.cells().filter(|cell| field.grid.block(*cell) == Block::Soft) {
            emptied.grid.tile_mut(cell).powerup = None;
        }
        let blind = brain.clone().input(&emptied, 0);
        assert_eq!(brain.input(&field, 0), blind);
        field.step(&[blind, Input::IDLE]);
    }
}

#[test]
fn no_bot_goes_for_a_powerup_in_the_dark_or_in_grass_that_it_would_have_seen() {
    let takes_it = |row: &str, is_dark: bool| {
        let mut field = scene(&[row]);
        (field.setting.weather.is_dark, field.me().powers.bombs) = (is_dark, 0);
        field.grid.tile_mut(at(7, 0)).powerup = Some(Powerup::Speed);
        play(&mut field, Skill::Hard, 130);
        field.me().powers.speed == 1
    };
    let cases = [("1.......", false), ("1.......", true), ("1......;", false)];
    assert_eq!(cases.map(|(row, is_dark)| takes_it(row, is_dark)), [true, false, false]);
}

#[test]
fn hard_reads_a_chain_and_leaves_a_powerup_that_it_would_have_gone_for() {
    let takes_it = |fuse: u16| {
        let mut field = scene(&["....#", "##..#", "##.##", "...1#"]);
        field.me().powers.bombs = 0;
        field.plant(at(2, 0), 150).strength = 3;
        field.plant(at(0, 0), fuse);
        field.grid.tile_mut(at(0, 3)).powerup = Some(Powerup::Speed);
        play(&mut field, Skill::Hard, 55);
        assert!(field.me().is_alive());
        field.me().powers.speed == 1
    };
    assert_eq!([150, 10].map(takes_it), [true, false]);
}

#[test]
fn hard_kicks_its_way_out_of_a_trap() {
    let mut field = scene(&["1......#2"]);
    field.me().powers.kick = true;
    field.plant(at(1, 0), 120).owner = 1;
    assert!(play(&mut field, Skill::Hard, 150).contains(&Event::Kicked { cell: at(1, 0) }));
    assert!(field.me().is_alive());
}

#[test]
fn hard_shuts_an_opponent_in_a_dead_end() {
    let mut field =
        stock(&layout(&["2......", "###.#.#", "###...1"]), crate::rules::BattleRules::default().terms(), 0);
    let mut brain = Brain::new(Skill::Hard, 0, 0);
    while field.bombs.is_empty() && field.turn < 600 {
        field.step(&[brain.input(&field, 0), Input::IDLE]);
    }
    assert!(field.bombs[0].body.cell.distance(at(0, 0)) <= 2);
}

#[test]
fn hard_when_doomed_lays_no_bomb_that_could_only_draw() {
    let mut field = stock(&layout(&["..21.."]), crate::rules::BattleRules::default().terms(), 0);
    for (x, fuse) in [(0, 70), (5, 90)] {
        let bomb = field.plant(at(x, 0), fuse);
        (bomb.owner, bomb.age, bomb.strength) = (1, 60, 2);
    }
    assert!(!play(&mut field, Skill::Hard, 1).contains(&Event::Laid { cell: at(3, 0) }));
}

#[test]
fn a_bot_does_not_bomb_its_own_team() {
    let mut field =
        stock(&layout(&["2+.....", "..#.#..", "###...1"]), crate::rules::BattleRules::default().terms(), 0);
    field.characters[1].team = 0;
    play(&mut field, Skill::Hard, 1500);
    assert!(field.characters.iter().all(|one| one.is_alive()));
}

#[test]
fn hard_does_not_freeze_when_a_monster_is_about_to_reach_it() {
    for turns in [52, 56, 60] {
        let mut field = scene(&["w.1........."]);
        (field.me().powers.bombs, field.monsters[0].facing) = (0, Direction::Right);
        field.wait(turns);
        play(&mut field, Skill::Hard, 60);
        assert!(field.me().is_alive(), "{turns}");
    }
}

#[test]
fn hard_crosses_a_cracked_bridge_only_to_ground_with_room_to_dodge() {
    let takes_it = |row: &str| {
        let mut field = scene(&[row]);
        field.me().powers.bombs = 0;
        field.grid.tile_mut(at(6, 0)).powerup = Some(Powerup::Speed);
        play(&mut field, Skill::Hard, 200);
        field.me().powers.speed == 1
    };
    assert_eq!(["..1.%%....", "..1.%%..##"].map(takes_it), [true, false]);
}

#[test]
fn hard_sees_that_a_monster_cannot_turn_back_and_that_two_can_pen_it_in() {
    let outlook = |row: &str, facings: [Direction; 2]| {
        let (mut field, mut outlook) = (scene(&[row]), Outlook::default());
        field.monsters.iter_mut().zip(facings).for_each(|(monster, way)| monster.facing = way);
        outlook.survey(&field, 0, Skill::Hard.style(), None);
        outlook.routes.refuges().map(|stop| outlook.pursuit.shortfall(stop, &outlook.chart)).next().unwrap()
    };
    let row = ".........w...1...w.........";
    assert_eq!(outlook(row, [Direction::Left, Direction::Right]), 0);
    assert!(outlook(row, [Direction::Right, Direction::Left]) > 50);
}
