use conformance::Screen;
use std::collections::BTreeSet;

use kit::{Cabinet, Language, Particle, Prompts, Rect, Sprite, Text, View, state_hash};

use super::{Art, Sky};
use crate::rules::classic::Classic;
use crate::rules::{ClassicSetup, Decor, Game, Hitbox, Kind, Phase};
use crate::{ASSETS, Invaders};

fn distinct<'a>(sprites: impl IntoIterator<Item = &'a Sprite>) -> usize {
    sprites.into_iter().map(|sprite| sprite.image().pixels()).collect::<BTreeSet<_>>().len()
}

/// Whether a change to a game in mid-battle, or to the options, shows inside `area`.
fn shows(area: Rect, change: impl FnOnce(&mut Classic, &mut View)) -> bool {
    let text = Text::new(Language::English, &ASSETS);
    let prompts = Prompts::defaults(&Invaders::INFO, &text);
    let (mut game, mut view, art) =
        (Classic::new(&ClassicSetup::ENDLESS, 0), View::new(&text, &prompts), Art::default());
    game.field.phase = Phase::Battle;
    game.powers.ticks_left = 200;
    game.field.ships[0].motion.before.x -= 4.0;
    game.field.effects.particles.add(Particle::new(Decor::Blast, kit::vec2(100.0, 340.0), 20));
    let picture = |game: &Classic, view: &View| {
        let game = &Game::Classic(Box::new(game.clone()));
        let mut screen = Screen::<Invaders>::new(Language::English);
        screen.canvas.clipped(area, |canvas| super::draw(game, &art, view, canvas));
        state_hash(&screen.picture().pixels())
    };
    let before = picture(&game, &view);
    change(&mut game, &mut view);
    picture(&game, &view) != before
}

const BAR: Rect = Rect::new(0, 0, 960, 44);
const SHIP_ROW: Rect = Rect::new(400, 450, 160, 60);

#[test]
fn every_enemy_has_two_frames_and_a_shot_of_its_own() {
    let art = Art::default();
    assert_eq!(
        distinct(Kind::ALL.iter().flat_map(|kind| [0, 1].map(|frame| art.frame(kind.id(), frame)))),
        2 * Kind::ALL.len()
    );
    let shots =
        Vec::from_iter(Kind::ALL.into_iter().filter(|kind| kind.has_shot()).map(|kind| art.shot(kind)));
    assert_eq!(distinct(shots.iter().copied().chain([art.sprite("shot-ship")])), shots.len() + 1);
}

#[test]
fn explosions_are_animated_and_each_point_of_damage_shows() {
    let art = Art::default();
    let frames =
        [&art.blast, &art.wreck].map(|animation| [0.0, 0.25, 0.5, 0.75, 1.0].map(|age| animation.at(age)));
    assert_eq!(distinct(frames.into_iter().flatten()), 10);
    assert_eq!(distinct(&art.obstacles), 10);
    assert!(shows(Rect::new(0, 380, 300, 60), |game, _| game.field.obstacles[0].damage = 1));
}

#[test]
fn every_sky_covers_the_screen() {
    let art = Art::default();
    for sky in Sky::ALL {
        assert_eq!(art.sky(sky).bounds(), Rect::SCREEN);
        let mut screen = Screen::<Invaders>::new(Language::English);
        screen.canvas.draw(art.sky(sky), 0, 0);
        assert!(screen.picture().pixels().iter().all(|pixel| pixel >> 24 == 255), "{sky:?}");
    }
}

#[test]
fn the_bar_shows_score_lives_the_wait_for_a_power_and_its_time_left() {
    assert!(shows(BAR, |game, _| game.field.score += 10));
    assert!(shows(BAR, |game, _| game.field.ships[0].lives -= 1));
    assert!(shows(BAR, |game, _| game.powers.ticks_to_next -= 60));
    assert!(shows(BAR, |game, _| game.powers.ticks_left -= 6));
}

#[test]
fn the_keys_are_shown_until_they_are_used_and_never_in_the_launcher() {
    assert!(shows(SHIP_ROW, |game, _| game.field.ships[0].has_moved = true));
    assert!(shows(SHIP_ROW, |_, view| view.attract = true));
}

#[test]
fn the_screen_shakes_only_if_the_player_allows_it() {
    assert!(shows(SHIP_ROW, |game, _| game.field.effects.shake.kick(9.0)));
    assert!(!shows(Rect::SCREEN, |game, view| {
        game.field.effects.shake.kick(9.0);
        view.shake = false;
    }));
}

#[test]
fn the_ship_is_drawn_between_its_last_two_places() {
    assert!(shows(SHIP_ROW, |_, view| view.blend = 0.5));
}

#[test]
fn an_explosion_lights_the_sky_only_if_the_player_allows_flashes() {
    assert!(shows(Rect::new(50, 300, 100, 80), |_, view| view.flashes = false));
}

#[test]
fn a_dying_enemy_flashes_white_only_if_the_player_allows_it() {
    let ghost_shows = |flashes| {
        shows(Rect::new(600, 320, 60, 40), |game, view| {
            game.field.effects.particles.add(Particle::new(
                Decor::Ghost(Kind::Weak),
                kit::vec2(630.0, 340.0),
                4,
            ));
            view.flashes = flashes;
        })
    };
    assert_eq!([true, false].map(ghost_shows), [true, false]);
}

#[test]
fn a_part_of_a_boss_that_can_be_shut_looks_different_when_it_is_open() {
    let art = Art::default();
    for (index, sector) in crate::stages::SECTORS.iter().enumerate() {
        for part in
            sector.boss().parts.iter().filter(|part| part.guard != crate::stages::boss_plan::Guard::Bare)
        {
            let looks = [part.id.to_owned(), format!("{}-open", part.id)];
            assert_eq!(distinct(looks.iter().map(|name| art.boss(index).sprite(name))), 2, "{}", part.id);
        }
    }
}

#[test]
fn no_hint_covers_the_ship_or_an_enemy() {
    conformance::hints::assert_in_sight::<Invaders>(|game| {
        let enemies: Vec<_> = match game {
            Game::Classic(game) => game.formation.hitboxes().collect(),
            Game::Arcade(game) => game.fleet.ranks().map(|enemy| enemy.hitbox()).collect(),
        };
        let area = |Hitbox { motion, half_size }| {
            Rect::between((motion.at - half_size).as_ivec2(), (motion.at + half_size).as_ivec2())
        };
        let field = game.field();
        enemies
            .into_iter()
            .chain([field.ships[0].hull()])
            .filter(|_| field.phase == Phase::Battle)
            .map(area)
            .collect()
    });
}

#[test]
fn a_band_has_room_for_accents() {
    let heading = Art::default().heading("ÔÉÃÁ", super::palette::GOLD);
    let image = heading.image();
    let is_inked = |y: &i32| (0..image.width()).any(|x| image.pixel(x, *y) != 0);
    let blank_share = (0..image.height()).find(is_inked).unwrap() as f32 / image.height() as f32;
    let top = heading.bounds().y + (blank_share * heading.bounds().h as f32) as i32;
    assert!(super::banners::HEADING_DY + top >= 0, "{top}");
}

#[test]
fn the_ending_has_no_score_bar_and_shows_the_parade_before_its_panel() {
    use crate::rules::arcade::COLLAPSE_TICKS;
    let picture = |seconds: f32, score: u64| {
        let mut game = Game::new(&crate::rules::Setup::Arcade(crate::rules::ArcadeSetup::WHOLE), 0);
        let Game::Arcade(arcade) = &mut game else { unreachable!() };
        let field = &mut arcade.field;
        (field.phase, field.phase_age, field.score) =
            (Phase::Victory, COLLAPSE_TICKS + kit::ticks(seconds), score);
        state_hash(&Screen::<Invaders>::new(Language::English).draw(&game).pixels())
    };
    assert_eq!(picture(0.5, 10), picture(0.5, 20));
    assert_ne!(picture(9.0, 10), picture(9.0, 20));
}

#[test]
fn the_ending_has_shown_its_results_for_a_second_before_a_press_can_end_it() {
    use kit::{Cues, Input, Run};
    let mut game = Game::new(&crate::rules::Setup::Arcade(crate::rules::ArcadeSetup::WHOLE), 0);
    let Game::Arcade(arcade) = &mut game else { unreachable!() };
    arcade.field.phase = Phase::Victory;
    let (mut screen, mut shown_ticks) = (Screen::<Invaders>::new(Language::English), 0);
    for tick in 0.. {
        let input = if tick % 2 == 0 { Input::IDLE.with(crate::controls::FIRE) } else { Input::IDLE };
        game.step(&[input, Input::IDLE], &mut Cues::default());
        if game.outcome().is_some() {
            break;
        }
        let mut lines =
            screen.describe(&game, |_| {}).commands().iter().filter_map(|drawn| drawn.sprite()?.words());
        shown_ticks += u32::from(lines.any(|words| words.eq_ignore_ascii_case("score")));
    }
    assert!(shown_ticks >= kit::ticks(1.0), "{shown_ticks}");
}

#[test]
fn the_large_multiplier_keeps_off_a_boss() {
    for (stage, is_shown) in [("1-1", true), ("1-6", false)] {
        let mut game = Invaders::start(&Invaders::setup(&kit::Request::for_stage(stage)).unwrap(), 0);
        let mut screen = Screen::<Invaders>::new(Language::English);
        let before = screen.describe(&game, |_| {}).commands().len();
        let Game::Arcade(arcade) = &mut game else { unreachable!() };
        arcade.field.effects.particles.place(Decor::Multiplier(3), kit::vec2(230.0, 72.0), 20);
        assert_eq!(screen.describe(&game, |_| {}).commands().len() > before, is_shown, "{stage}");
    }
}

#[test]
fn on_a_phone_floating_points_are_large_and_lie_under_a_diver() {
    let mut game = Invaders::start(&Invaders::setup(&kit::Request::for_stage("1-2")).unwrap(), 0);
    let diver = |game: &Game| {
        let Game::Arcade(arcade) = game else { unreachable!() };
        arcade
            .fleet
            .enemies
            .iter()
            .find(|enemy| matches!(enemy.act, crate::rules::arcade::Act::Diving(_)))
            .map(|enemy| enemy.motion.at)
    };
    while diver(&game).is_none() {
        assert_eq!(conformance::play_bot::<Invaders>(&mut game, 1), 1, "nothing dived");
    }
    let at = diver(&game).unwrap();
    let Game::Arcade(arcade) = &mut game else { unreachable!() };
    arcade.field.effects.particles.live = vec![Particle::new(Decor::Points(123), at, 20)];
    let mut screen = Screen::<Invaders>::new(Language::English);
    screen.prompts.least_cap_height = 22;
    let mut drawn = screen.describe(&game, |_| {}).commands().iter();
    let label = drawn.find_map(|command| command.sprite().filter(|sprite| sprite.words() == Some("+123")));
    assert_eq!(label.and_then(Sprite::cap_height), Some(28));
    assert!(
        drawn.any(|command| matches!(command, kit::Command::Posed { pose, .. } if pose.translation == at))
    );
}
