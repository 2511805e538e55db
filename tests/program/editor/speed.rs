//! Benchmarks, which print how long the editor keeps a player waiting. Frames are drawn by the CPU at 960×540.

use std::time::Instant;

use kit::{Key, MouseButton, ivec2};
use shell::{Event, Whereabouts};

use super::desk::{Desk, Files, game};

const TRIES: usize = 3;

/// Of one frame, and of those for which it waits for art.
fn milliseconds(desk: &mut Desk) -> f64 {
    let begun = Instant::now();
    loop {
        desk.wait(1);
        let (frame, renderer) = desk.shell.frame();
        renderer.draw(frame, &mut |_| {});
        if !desk.shell.is_waiting_for_art() {
            return begun.elapsed().as_secs_f64() * 1000.0;
        }
    }
}

/// On a copy of a stage, which may be given another size.
fn opened(id: &str, original: &str, size: Option<[i32; 2]>) -> Desk {
    let (files, mut document) = (Files::default(), game(id).editable().unwrap().original(original).unwrap());
    size.into_iter().for_each(|size| document.resize(size.into(), id == "dungeon"));
    files.memory.put(&format!("maps/{id}"), "a.tmx", &document.source("a.tmx").bytes);
    let mut desk = Desk::making(id, files);
    desk.press("Edit");
    (0..3).for_each(|_| _ = milliseconds(&mut desk));
    desk
}

fn least<const N: usize>(mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    (0..TRIES)
        .map(|_| measure())
        .reduce(|one, other| std::array::from_fn(|index| one[index].min(other[index])))
        .unwrap()
}

#[test]
#[ignore = "a benchmark"]
fn from_editing_to_play_and_back() {
    for (id, original) in [("invaders", "10"), ("bomber", "arena"), ("pinbanoid", "20"), ("dungeon", "20")] {
        let [there, back] = least(|| {
            let mut desk = opened(id, original, None);
            [Whereabouts::Playing, Whereabouts::Menus].map(|wanted| {
                [true, false].into_iter().for_each(|down| desk.key(Key::KeyP, down));
                let spent = (0..3).map(|_| milliseconds(&mut desk)).sum();
                assert_eq!(desk.shell.whereabouts(), wanted);
                spent
            })
        });
        println!("{id}: {there:.0} ms to play, {back:.0} ms back");
    }
}

#[test]
#[ignore = "a benchmark"]
fn painting_on_the_largest_maps() {
    const STEPS: i32 = 12;
    for (id, original, size) in [("bomber", "arena", [63, 63]), ("dungeon", "stage", [2000, 300])] {
        let [step, end] = least(|| {
            let mut desk = opened(id, original, Some(size));
            desk.send(Event::Pointer { x: 200, y: 200 });
            desk.send(Event::Mouse { button: MouseButton::Left, down: true });
            let mut step = |at: kit::IVec2| {
                desk.send(Event::Pointer { x: at.x, y: at.y });
                milliseconds(&mut desk)
            };
            let stroke: f64 = (0..STEPS).map(|index| step(ivec2(200 + 35 * index, 200))).sum();
            desk.send(Event::Mouse { button: MouseButton::Left, down: false });
            let end = (0..60).map(|_| milliseconds(&mut desk)).fold(0.0, f64::max);
            assert!(desk.shows("Saved"));
            [stroke / f64::from(STEPS), end]
        });
        println!("{id}, {size:?}: {step:.0} ms a frame in a stroke, {end:.0} ms for the longest after it");
    }
}
