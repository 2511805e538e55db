//! For looking at: `WILL_PICTURES=folder cargo test -p fliperama-will pictures -- --ignored`.

use std::time::{Duration, Instant};

use conformance::{MenuRig, play, save_png};
use kit::{Canvas, Input, Nav, Run, Source};

use super::*;
use crate::level::tests::tune;

fn save(canvas: &Canvas, name: &str, language: Language) {
    let folder = std::env::var("WILL_PICTURES").expect("WILL_PICTURES names a folder");
    save_png(canvas, format!("{folder}/{}/{name}.png", language.tag()));
}

#[test]
#[ignore = "writes pictures"]
fn pictures_of_the_levels() {
    use Chapter::{Future, Industry, Intro, Japan, Sloth, Stone};
    let moments: [(Chapter, &[u32]); 6] = [
        (Intro, &[40, 400, 2400, 2700, 5080, 6800]),
        (Stone, &[30, 1510]),
        (Japan, &[1000, 2215, 4900]),
        (Industry, &[2012]),
        (Future, &[3010]),
        (Sloth, &[500, 2420, 5640, 5725]),
    ];
    for language in Language::ALL {
        let mut screen = Screen::<TravelingWill>::new(language);
        for (chapter, ticks) in moments {
            for tick in ticks {
                save(
                    screen.draw(&played(chapter, *tick)),
                    &format!("level-{}-{tick:04}", chapter.id()),
                    language,
                );
            }
        }
        let mut idle = played(Japan, 0);
        play::<TravelingWill>(&mut idle, 412, |_| Input::IDLE);
        save(screen.draw(&idle), "level-lost", language);
    }
}

#[test]
#[ignore = "writes pictures"]
fn pictures_of_the_menus() {
    for language in Language::ALL {
        let (mut rig, mut number) = (MenuRig::<TravelingWill>::new(language), 0);
        let mut shoot = |rig: &mut MenuRig<TravelingWill>, ticks: u32| {
            rig.wait(ticks);
            number += 1;
            save(&rig.screen.canvas, &format!("menu-{number:02}"), language);
        };
        for _ in 0..if language == Language::English { 3 } else { 0 } {
            shoot(&mut rig, 60);
            rig.confirm();
        }
        shoot(&mut rig, 30);
        rig.confirm();
        rig.confirm();
        shoot(&mut rig, 90);
        rig.back();
        for chapter in Chapter::ALL {
            if matches!(chapter, Chapter::Intro | Chapter::Industry) {
                shoot(&mut rig, 60);
            }
            rig.confirm();
            rig.wait(60);
            rig.come_back(&played(chapter, 9000));
            (0..if chapter == Chapter::Intro { 4 } else { 1 }).for_each(|_| _ = rig.confirm());
            shoot(&mut rig, 125);
            rig.back();
        }
        shoot(&mut rig, 5);
        rig.back();
        let entry =
            kit::ScoreEntry { name: "WIL".into(), score: 87, detail: "210/240".into(), ..Default::default() };
        rig.host.boards.insert("main".into(), vec![entry; 3]);
        for y in [310, 358, 406] {
            rig.click(480, y);
            shoot(&mut rig, 5);
            rig.back();
        }
        rig.click(480, 406);
        rig.click(600, 222);
        rig.host.music_position = Some(0.1);
        rig.tick(&Nav { taps: vec![0.1, 1.12, 2.15], ..Nav::default() });
        shoot(&mut rig, 5);
        for file in [tune(120.0, 200), Source { name: "broken.mid".into(), bytes: b"MThd".into() }] {
            rig.host.files.push(file.clone());
            rig.host.dropped = Some(file);
            shoot(&mut rig, 5);
        }
    }
}

/// By the wall clock, so the quickest of several tries stands for a quiet machine.
#[test]
#[ignore = "prints the figures of docs/will.md"]
fn cost_figures() {
    for chapter in Chapter::ALL {
        let enter = || {
            let (start, mut screen) = (Instant::now(), Screen::<TravelingWill>::new(Language::English));
            screen.draw(&played(chapter, 0));
            (start.elapsed(), screen)
        };
        let (entering, mut screen) = (0..3).map(|_| enter()).min_by_key(|(took, _)| *took).unwrap();
        let (mut game, mut frames) = (played(chapter, 0), Vec::<Duration>::new());
        while game.outcome().is_none() {
            play_bot::<TravelingWill>(&mut game, 6);
            let start = Instant::now();
            play_bot::<TravelingWill>(&mut game, 1);
            screen.draw(&game);
            frames.push(start.elapsed());
        }
        frames.sort();
        let [median, slow] = [50, 90].map(|share| frames[frames.len() * share / 100]);
        println!(
            "{chapter:?}: entering {entering:.0?}; step and draw {median:.2?} median, {slow:.2?} at the 90th percentile"
        );
    }
}
