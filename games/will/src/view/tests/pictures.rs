//! For looking at: `WILL_PICTURES=folder cargo test -p fliperama-will pictures -- --ignored`.

use conformance::{MenuRig, play, save_png};
use kit::{Canvas, Nav, Source};

use super::*;
use crate::stages::tests::tune;

fn save(canvas: &Canvas, name: &str, language: Language) {
    let folder = std::env::var("WILL_PICTURES").expect("WILL_PICTURES names a folder");
    save_png(canvas, format!("{folder}/{}/{name}.png", language.tag()));
}

#[test]
#[ignore = "writes pictures"]
fn pictures_of_the_levels() {
    use Chapter::{Future, Industry, Intro, Japan, Sloth, Stone};
    let moments: [(Chapter, &[u32]); 6] = [
        (Intro, &[40, 200, 2260, 2560, 4940, 6650]),
        (Stone, &[30, 1510]),
        (Japan, &[900, 2000, 4300]),
        (Industry, &[2012]),
        (Future, &[3010]),
        (Sloth, &[380, 2200, 5020, 5100]),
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
        for (name, chapter, late_ticks, ticks) in [
            ("late", Japan, 5, 243),
            ("lost", Japan, 14, 262),
            ("again", Japan, 14, 310),
            ("won", Stone, 2, 4420),
        ] {
            let mut game = played(chapter, 0);
            game.setup.retries = true;
            let mut tick = 0_u32;
            play::<TravelingWill>(&mut game, ticks, |game| {
                tick += 1;
                game.level().route_input(tick.saturating_sub(1 + late_ticks))
            });
            save(screen.draw(&game), &format!("level-{name}"), language);
        }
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
        for file in [tune(120.0, 200), Source::new("broken.mid", b"MThd")] {
            rig.host.files.push(file.clone());
            rig.host.dropped = Some(file);
            shoot(&mut rig, 5);
        }
    }
}
