use conformance::{Screen, play_bot};
use kit::{Cabinet, Language, Rect, View, state_hash};

use super::layout::{FLOOR_Y, WILL_X};
use crate::TravelingWill;
use crate::rules::{Chapter, Difficulty, Fate, Game, Gender, Phase, Setup, Visibility};

fn played(chapter: Chapter, ticks: u32) -> Game {
    let mut game = TravelingWill::start(&Setup::for_chapter(chapter, Difficulty::Normal).unwrap(), 0);
    play_bot::<TravelingWill>(&mut game, ticks);
    game
}

/// Whether a change to a game, or to the options, shows inside `area`.
fn shows(
    screen: &mut Screen<TravelingWill>,
    game: &Game,
    area: Rect,
    change: fn(&mut Game),
    adjust: fn(&mut View),
) -> bool {
    let mut picture = |game: &Game, adjust: fn(&mut View)| {
        let canvas = screen.draw_with(game, adjust);
        let rows =
            (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| canvas.pixel(x, y)));
        state_hash(&rows.collect::<Vec<_>>())
    };
    let mut changed = game.clone();
    change(&mut changed);
    picture(game, |_| {}) != picture(&changed, adjust)
}

#[test]
fn the_picture_follows_the_run_and_the_options() {
    let (screen, game) = (&mut Screen::new(Language::English), &played(Chapter::Japan, 900));
    let (bar, counter, beat) =
        (Rect::new(330, 26, 300, 6), Rect::new(840, 20, 90, 18), Rect::new(34, 25, 86, 8));
    assert!(shows(screen, game, bar, |game| game.attempt.runner.tick += 600, |_| {}));
    assert!(shows(screen, game, counter, |game| game.attempt.collection.fates[0] = Fate::Lost, |_| {}));
    assert!(shows(screen, game, beat, |game| game.attempt.runner.tick += 32, |_| {}));
    assert!(shows(
        screen,
        game,
        Rect::new(140, 150, 80, 340),
        |game| game.setup.gender = Gender::Feminine,
        |_| {}
    ));
    assert!(shows(screen, game, Rect::new(400, 400, 400, 60), |_| {}, |view| view.blend = 0.5));
    assert!(shows(screen, game, Rect::SCREEN, |_| {}, |view| view.flashes = false));
    assert!(shows(screen, game, Rect::SCREEN, |game| game.effects.shake.kick(9.0), |_| {}));
    assert!(!shows(
        screen,
        game,
        Rect::SCREEN,
        |game| game.effects.shake.kick(9.0),
        |view| view.shake = false
    ));
}

#[test]
fn each_layer_of_a_streak_shows_in_the_scenery_of_every_level() {
    let screen = &mut Screen::new(Language::English);
    for chapter in Chapter::ALL {
        let mut game = played(chapter, 300);
        for layers in 0..3 {
            game.effects.shown_layers = layers as f32;
            assert!(
                shows(screen, &game, Rect::SCREEN, |game| game.effects.shown_layers += 1.0, |_| {}),
                "{chapter:?}"
            );
        }
    }
}

#[test]
fn the_sky_darkens_before_the_seas_tempo_peaks_and_the_light_changes_in_the_middle_of_other_levels() {
    let screen = &mut Screen::<TravelingWill>::new(Language::English);
    let mut green = |chapter: Chapter, ticks: u32| {
        let picture = screen.draw(&played(chapter, ticks));
        (0..960).map(|x| picture.pixel(x, 180) >> 8 & 255).sum::<u32>() / 960
    };
    for (chapter, middle) in [(Chapter::Sea, 4800), (Chapter::Egypt, 4200)] {
        let [opening, middle, end] = [600, middle, 7000].map(|ticks| green(chapter, ticks));
        assert!(3 * middle < 2 * opening.min(end), "{chapter:?}: {opening}, {middle}, {end}");
    }
}

#[test]
fn the_duels_later_answers_are_on_the_ground_only_for_a_player_who_asks() {
    let (screen, level) =
        (&mut Screen::new(Language::English), Chapter::Sloth.level(Difficulty::Normal).unwrap());
    let asking_shows = [Visibility::Plain, Visibility::Dark, Visibility::Unseen].map(|visibility| {
        let press = level.route.iter().find(|press| press.visibility == visibility).unwrap();
        let game = played(Chapter::Sloth, press.tick - 20);
        shows(screen, &game, Rect::new(200, 250, 500, 290), |game| game.setup.shows_answers = true, |_| {})
    });
    assert_eq!(asking_shows, [false, true, true]);
}

#[test]
fn the_first_jump_is_explained_but_not_in_the_launcher() {
    let first_jump = Chapter::Intro.level(Difficulty::Normal).unwrap().route[0].tick;
    let game = played(Chapter::Intro, first_jump - 60);
    assert!(shows(
        &mut Screen::new(Language::Portuguese),
        &game,
        Rect::new(300, 100, 360, 50),
        |_| {},
        |view| view.attract = true
    ));
}

#[test]
fn the_lead_in_is_not_counted_while_the_shell_counts() {
    let level = Chapter::Japan.level(Difficulty::Normal).unwrap();
    let last_beat = (level.lead_in_beats() as f32 - 0.5) * crate::rules::BEAT_PIXELS;
    let game = played(Chapter::Japan, (0..).find(|tick| level.x_at_tick(*tick) > last_beat).unwrap());
    let screen = &mut Screen::new(Language::English);
    assert!(shows(screen, &game, Rect::new(46, 105, 60, 50), |_| {}, |view| view.counting_in = true));
}

#[test]
fn no_hint_covers_will_or_a_minion_ahead() {
    conformance::hints::assert_in_sight::<TravelingWill>(|game| {
        let will = &game.attempt.runner.will;
        let minions = game.level().minions.iter().map(|minion| (minion.x, minion.ground));
        let standing = |(x, height): (f32, f32)| {
            Rect::around((x - will.x + WILL_X) as i32, FLOOR_Y - height as i32 - 30, 60, 60)
        };
        minions.chain([(will.x, will.y)]).filter(|_| game.phase == Phase::Running).map(standing).collect()
    });
}

fn says(game: &Game, start: &str) -> bool {
    let mut screen = Screen::<TravelingWill>::new(Language::English);
    conformance::layout::lines(screen.describe(game, |_| {})).iter().any(|(line, _)| line.starts_with(start))
}

#[test]
fn the_duel_promises_slips_only_once_a_touch_does_no_harm() {
    let level = Chapter::Sloth.level(Difficulty::Normal).unwrap();
    let told = [Visibility::Plain, Visibility::Dark].map(|visibility| {
        let press = level.route.iter().find(|press| press.visibility == visibility).unwrap();
        let game = played(Chapter::Sloth, press.tick - 20);
        (says(&game, "One touch"), says(&game, "Slips left"))
    });
    assert_eq!(told, [(true, false), (false, true)]);
}

#[test]
fn practice_is_named_after_several_defeats() {
    let mut game = played(Chapter::Egypt, 10);
    let is_named = [1, 4].map(|tries| {
        game.earlier.tries = tries;
        says(&game, "Stuck? Levels")
    });
    assert_eq!(is_named, [false, true]);
}
