use std::time::Instant;

use conformance::{Screen, play_bot, save_png};
use kit::{Cabinet, Cues, Input, Language, Rect, Run, View, state_hash};

use crate::Bomber;
use crate::game::tests::{battle, start};
use crate::game::{Game, Mode, Phase};
use crate::rules::{Block, Cell, Direction, Explosion, Life};

const FIELD: Rect = Rect::new(220, 76, 520, 440);
const FIRST_CARD: Rect = Rect::new(0, 0, 190, 270);
const RIGHT_SIDE: Rect = Rect::new(770, 0, 190, 540);
const CLOCK: Rect = Rect::new(400, 0, 160, 60);

type Change = (Rect, fn(&mut Game));

fn picture(screen: &mut Screen<Bomber>, game: &Game, area: Rect, adjust: impl FnOnce(&mut View)) -> u64 {
    let canvas = screen.draw_with(game, adjust);
    let rows = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| canvas.pixel(x, y)));
    state_hash(&rows.collect::<Vec<_>>())
}

/// Panics unless each change shows inside its area.
fn assert_shown(mut game: Game, changes: &[Change]) {
    let mut screen = Screen::new(Language::English);
    (game.phase, game.phase_age, game.field.turn) = (Phase::Play, 600, 600);
    for (number, (area, change)) in changes.iter().enumerate() {
        let before = picture(&mut screen, &game, *area, |_| {});
        change(&mut game);
        assert_ne!(picture(&mut screen, &game, *area, |_| {}), before, "change {number}");
    }
}

#[test]
fn a_battle_shows_wins_powerups_the_clock_and_a_marker() {
    assert_shown(
        battle(&[]),
        &[
            (FIRST_CARD, |game| game.seats[0].wins = 1),
            (FIRST_CARD, |game| game.field.characters[0].powers.bombs = 2),
            (FIRST_CARD, |game| game.field.characters[0].powers.kick = true),
            (CLOCK, |game| game.field.turn += 60),
            (Rect::new(220, 20, 40, 40), |game| game.seats[0].has_walked = true),
        ],
    );
}

#[test]
fn a_stage_shows_lives_monsters_left_and_a_bosses_health() {
    assert_shown(
        start("1-2", &[]),
        &[
            (FIRST_CARD, |game| game.field.characters[0].lives = 2),
            (RIGHT_SIDE, |game| _ = game.field.monsters.pop()),
        ],
    );
    assert_shown(
        start("1-5", &[]),
        &[(RIGHT_SIDE, |game| game.field.characters[1].boss.as_mut().unwrap().health = 1)],
    );
}

#[test]
fn walking_dying_and_flames_are_animated() {
    assert_shown(
        battle(&[]),
        &[
            (FIELD, |game| game.field.characters[0].is_walking = true),
            (FIELD, |game| game.field.characters[0].walked += 6),
            (FIELD, |game| game.field.characters[0].facing = Direction::Up),
            (FIELD, |game| game.field.characters[0].facing = Direction::Left),
            (FIELD, |game| game.field.characters[0].facing = Direction::Right),
            (FIELD, |game| game.field.characters[0].life = Life::Dying(0)),
            (FIELD, |game| game.field.characters[0].life = Life::Dying(40)),
            (FIELD, |game| game.field.explosions.push(Explosion::wild(Cell::new(0, 0), 2))),
            (FIELD, |game| game.field.explosions[0].age = 10),
        ],
    );
}

#[test]
fn a_hidden_powerup_does_not_show() {
    let (mut game, mut screen) = (battle(&[]), Screen::new(Language::English));
    let before = picture(&mut screen, &game, Rect::SCREEN, |_| {});
    for cell in game.field.grid.cells() {
        if game.field.grid.block(cell) == Block::Soft {
            game.field.grid.tile_mut(cell).powerup = None;
        }
    }
    assert_eq!(picture(&mut screen, &game, Rect::SCREEN, |_| {}), before);
}

#[test]
fn blend_shake_and_flashes_are_honoured() {
    let (mut game, mut screen) = (battle(&[]), Screen::new(Language::English));
    game.phase = Phase::Play;
    game.step(&[Input::IDLE.with(Direction::Right.button())], &mut Cues::default());
    game.field.explosions.push(Explosion::wild(Cell::new(4, 4), 2));
    game.effects.shake.kick(6.0);
    let usual = picture(&mut screen, &game, FIELD, |_| {});
    let options: [fn(&mut View); 3] =
        [|view| view.blend = 0.0, |view| view.shake = false, |view| view.flashes = false];
    assert!(options.into_iter().all(|adjust| picture(&mut screen, &game, FIELD, adjust) != usual));
}

#[test]
fn every_size_of_grid_keeps_the_first_person_in_view() {
    for (size, bots) in
        [("5x5", "person,easy"), ("63x63", "person,easy"), ("63x5", "person,person"), ("6x63", "person,easy")]
    {
        let game = battle(&[("size", size), ("bots", bots)]);
        let camera = super::Camera::of(&game);
        let (last, grid) =
            (Cell::new(game.field.grid.width - 1, game.field.grid.height - 1), &game.field.grid);
        for cell in [Cell::new(0, 0), Cell::new(grid.width / 2, grid.height / 2), last] {
            let at = camera.origin(cell.xy().as_vec2()) + cell.xy() * camera.cell + camera.cell / 2;
            assert!(super::WINDOW.contains(at), "{size}");
        }
    }
}

/// Writes every stage, arena and result screen to the folder in `BOMBER_PICTURES`.
#[test]
#[ignore = "writes pictures"]
fn contact_sheet() {
    let folder =
        std::path::PathBuf::from(std::env::var("BOMBER_PICTURES").expect("BOMBER_PICTURES names a folder"));
    let mut screens = Language::ALL.map(Screen::<Bomber>::new);
    let mut count = 0;
    let mut shoot = |name: &str, game: &Game| {
        count += 1;
        save_png(screens[count % 2].draw(game), folder.join(format!("{name}.png")));
    };
    let eight = ("bots", "hard,hard,easy,normal,hard,easy,normal,hard");
    let special = [
        (
            "eight",
            battle(&[
                eight,
                ("teams", "1,2,1,2,3,3,4,4"),
                ("size", "19x13"),
                ("monsters", "4"),
                ("rounds", "1"),
            ]),
        ),
        ("huge", battle(&[("size", "63x63")])),
        ("tiny", battle(&[("size", "5x6"), ("time", "10"), ("rounds", "2")])),
    ];
    let ours =
        Bomber::stages().into_iter().map(|stage| (format!("stage-{}", stage.id), start(&stage.id, &[])));
    for (name, mut game) in ours.chain(special.map(|(name, game)| (name.to_owned(), game))) {
        play_bot::<Bomber>(&mut game, 560);
        while game.field.explosions.iter().all(|flame| flame.age != 10) && game.phase == Phase::Play {
            play_bot::<Bomber>(&mut game, 1);
        }
        shoot(&name, &game);
    }
    for (mode, mut game) in
        [("story", start("4-5", &[])), ("battle", battle(&[("time", "20"), ("rounds", "2")]))]
    {
        if let Mode::Story(story) = &mut game.mode {
            story.is_campaign = true;
        }
        while game.outcome().is_none() {
            let phase = game.phase;
            play_bot::<Bomber>(&mut game, 70);
            shoot(&format!("{mode}-{phase:?}"), &game);
            if phase == Phase::Play && mode == "battle" {
                play_bot::<Bomber>(&mut game, 1600);
                shoot("battle-closing", &game);
            }
            while game.phase == phase && game.outcome().is_none() {
                play_bot::<Bomber>(&mut game, 1);
            }
        }
    }
    let mut lost = start("1-1", &[]);
    (lost.phase, lost.phase_age) = (Phase::GameOver, 90);
    shoot("story-GameOver", &lost);
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_of_loading_and_drawing() {
    let eight = [("bots", "hard,hard,hard,hard,hard,hard,hard,hard"), ("items", "many"), ("monsters", "8")];
    for (name, mut game) in
        [("1-1", start("1-1", &[])), ("4-5", start("4-5", &[])), ("eight bots", battle(&eight))]
    {
        let (mut screen, began) = (Screen::<Bomber>::new(Language::English), Instant::now());
        screen.draw(&game);
        let loading = began.elapsed();
        let mut frame = |_| {
            let began = Instant::now();
            play_bot::<Bomber>(&mut game, 1);
            screen.draw(&game);
            began.elapsed()
        };
        let mut times: Vec<_> = (0..1500).map(&mut frame).collect();
        times.sort_unstable();
        let mean = times.iter().sum::<std::time::Duration>() / 1500;
        let (median, high) = (times[750], times[1485]);
        println!(
            "{name}: loads in {loading:?}; step and draw: mean {mean:?}, median {median:?}, 99th percentile {high:?}"
        );
        assert!(median.as_millis() < 1);
    }
}
