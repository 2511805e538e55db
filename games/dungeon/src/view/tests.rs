use conformance::{Screen, play_bot};
use kit::{Language, Run, ticks};

use crate::DungeonSouls;
use crate::rules::{Game, Setup};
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
