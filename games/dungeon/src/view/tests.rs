use std::time::{Duration, Instant};

use conformance::{Screen, play, play_bot, save_png};
use kit::{Canvas, Color, Input, Language, Pilot, Run, ticks};

use crate::DungeonSouls;
use crate::bot::Bot;
use crate::rules::{Game, SCREEN, Setup};
use crate::stages::{chosen_stages, stage};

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
fn nothing_of_the_last_frame_shows_through() {
    let mut screen = Screen::<DungeonSouls>::new(Language::English);
    let mut game = start(0);
    play_bot::<DungeonSouls>(&mut game, ticks(20.0));
    let frames = [Color::WHITE, super::BLOOD].map(|color| {
        screen.canvas.clear(color);
        screen.draw(&game).clone()
    });
    assert!(frames[0] == frames[1]);
}

fn whole_map(index: usize, screen: &mut Screen<DungeonSouls>) -> Canvas {
    let mut game = start(index);
    game.world.level =
        kit::Shared::new(crate::rules::Level { is_dark: false, ..(*game.world.level).clone() });
    let size = game.world.level.pixels().as_ivec2();
    let mut map = Canvas::new(size.x, size.y);
    for (x, y) in
        (0..size.x).step_by(960).flat_map(|x| (0..size.y).rev().step_by(480).map(move |y| (x, y - 539)))
    {
        let centre = kit::ivec2(x, y).as_vec2() + SCREEN / 2.0;
        (game.world.camera.centre, game.world.camera.before) = (centre, centre);
        map.copy(screen.draw_with(&game, |view| view.attract = true), x, y);
    }
    map.shrunk(size.x / 4, size.y / 4)
}

#[test]
#[ignore = "writes each stage whole, and moments of play, to the folder in PICTURES"]
fn pictures() {
    let folder = std::env::var("PICTURES").expect("PICTURES names a folder");
    let mut screen = Screen::<DungeonSouls>::new(Language::Portuguese);
    for index in chosen_stages() {
        save_png(&whole_map(index, &mut screen), format!("{folder}/map-{:02}.png", index + 1));
        let (mut game, mut bot) = (start(index), Bot::default());
        for moment in 0..6 {
            play::<DungeonSouls>(&mut game, ticks(if moment == 0 { 6.0 } else { 17.0 }), |game| {
                bot.input(game)
            });
            save_png(screen.draw(&game), format!("{folder}/play-{:02}-{moment}.png", index + 1));
        }
    }
}

/// The CPU time that this thread has had, so that a busy machine does not count.
fn cpu_time() -> Duration {
    std::thread::yield_now();
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this needs Linux");
    Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
}

#[test]
#[ignore = "measures entering each stage, and a tick with its frame"]
fn frame_times() {
    const TICKS_A_FRAME: u32 = 20;
    for index in chosen_stages() {
        let mut screen = Screen::<DungeonSouls>::new(Language::English);
        let began = Instant::now();
        screen.art.common(true);
        let (common, began) = (began.elapsed(), Instant::now());
        let (mut game, mut bot) = (start(index), Bot::default());
        screen.draw(&game);
        let (entering, mut times) = (began.elapsed(), Vec::new());
        while game.outcome().is_none() {
            play::<DungeonSouls>(&mut game, TICKS_A_FRAME - 1, |game| bot.input(game));
            let (input, began): (Input, _) = (bot.input(&game), cpu_time());
            game.step(&[input], &mut kit::Cues::default());
            screen.draw(&game);
            times.push(cpu_time() - began);
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        times.sort();
        let slow = times[times.len() * 99 / 100];
        println!(
            "{}: common art {common:.0?}, its own {entering:.0?}; mean {mean:.2?}, 99th percentile {slow:.2?}",
            index + 1
        );
    }
}
