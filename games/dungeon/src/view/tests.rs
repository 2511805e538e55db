use conformance::{Screen, play_bot};
use kit::{Language, Rect, Run, Vec2, ticks};

use crate::DungeonSouls;
use crate::rules::{Game, SCREEN, Setup, cache_area};
use crate::stages::stage;

fn start(index: usize) -> Game {
    Game::new(&Setup::bare(stage(index)), 0)
}

#[test]
fn feathers_take_the_place_of_blood() {
    let (mut game, mut screen) = (start(0), Screen::<DungeonSouls>::new(Language::English));
    while game.effects.stains.is_empty() && game.outcome().is_none() {
        play_bot::<DungeonSouls>(&mut game, 90);
    }
    let is_red = |pixel: &&u32| (**pixel >> 16 & 255) > 110 && (**pixel >> 8 & 255) < 45;
    let [gory, clean] = [true, false]
        .map(|gore| screen.draw_with(&game, |view| view.gore = gore).pixels().iter().filter(is_red).count());
    assert!(gory > clean + 300, "{gory} red pixels against {clean}");
}

#[test]
fn the_far_layer_fills_every_opening() {
    let mut screen = Screen::<DungeonSouls>::new(Language::English);
    let mut game = start(0);
    play_bot::<DungeonSouls>(&mut game, ticks(20.0));
    assert!(screen.draw(&game).pixels().iter().all(|pixel| pixel >> 24 == 255));
}

#[test]
fn no_hint_covers_the_hero_a_cache_or_a_ware() {
    conformance::hints::assert_in_sight::<DungeonSouls>(|Game { world, .. }| {
        let caches = world.level.caches().map(|(_, _, at)| cache_area(at).centre());
        let ware = world.ware_at_hand().map(|(_, at)| at);
        let on_screen = |at: Vec2| (at - world.camera.centre + SCREEN / 2.0).as_ivec2();
        let things = caches.chain(ware).filter(|at| at.distance(world.hero.body.at) < 200.0).map(on_screen);
        // A sign may show around him, and through him while he blinks.
        let chest = (world.hero.grace == 0).then(|| on_screen(world.hero.body.area().centre()));
        let things = things.map(|at| Rect::around(at.x, at.y, 24, 24));
        things.chain(chest.map(|at| Rect::around(at.x, at.y, 2, 2))).collect()
    });
}

#[test]
fn an_edit_changes_no_prop_that_is_far_from_it_and_a_spike_in_the_air_moves_no_bay() {
    use kit::edit::Editable;

    use super::dressing::{Piece, dress};
    use crate::editing::Maps;
    use crate::rules::TILE;

    let dressed = |spikes: Rect| {
        let (palette, mut document) = (Maps.palette(), Maps.original("stage").unwrap());
        for cell in spikes.points() {
            palette.put(&mut document, palette.piece("spikes").unwrap(), cell, Rect::default());
        }
        let level = crate::stages::read(&document.source("a.tmx")).unwrap();
        Vec::from_iter(dress(&level).into_iter().map(|item| (item.piece, item.at)))
    };
    let kept = |spikes: Rect, is_wanted: fn(&(Piece, Vec2)) -> bool| {
        Vec::from_iter(dressed(spikes).into_iter().filter(is_wanted))
    };
    let is_far: fn(&(Piece, Vec2)) -> bool = |(_, at)| at.x > 30.0 * TILE;
    let is_bay: fn(&(Piece, Vec2)) -> bool = |(piece, _)| matches!(piece, Piece::Opening | Piece::Alcove);
    for (spikes, is_wanted) in [(Rect::new(6, 14, 8, 1), is_far), (Rect::new(15, 11, 1, 1), is_bay)] {
        let before = kept(Rect::default(), is_wanted);
        assert!(before.len() > 2);
        assert_eq!(kept(spikes, is_wanted), before);
    }
}

#[test]
fn only_a_real_change_of_the_special_shot_counts() {
    let counted = [0, 1].map(|lasers| {
        let mut game = start(0);
        game.world.gear.tiers.insert(crate::rules::Item::Laser, lasers);
        for input in [kit::Input::IDLE.with(crate::controls::NEXT_SHOT), kit::Input::IDLE].repeat(5) {
            game.step(&[input], &mut kit::Cues::default());
        }
        game.deeds.count(crate::rules::Deed::Swaps)
    });
    assert_eq!(counted, [0, 5]);
}

#[test]
fn a_medals_notice_stays_in_the_row_of_health_and_money() {
    let (mut game, mut screen) = (start(0), Screen::<DungeonSouls>::new(Language::English));
    let bare = screen.draw(&game).clone();
    (game.effects.notices, game.effects.notice_age) = (vec![(crate::rules::Deed::Swaps, 1)], 40);
    let noticed = screen.draw(&game);
    let differs = |y: &i32| (0..kit::WIDTH).any(|x| bare.pixel(x, *y) != noticed.pixel(x, *y));
    assert!((0..kit::HEIGHT).rfind(differs).is_some_and(|y| y < 56));
}
