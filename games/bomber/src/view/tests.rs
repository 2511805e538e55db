use conformance::Screen;
use kit::{Cabinet, Cues, Input, Language, Online, Rect, Run, View, state_hash};

use crate::Bomber;
use crate::rules::tests::{battle, request, start};
use crate::rules::{Block, Cell, Direction, Explosion, Game, Life, Phase, Powerup};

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
        start("1-1", &[]),
        &[
            (FIRST_CARD, |game| game.field.characters[0].lives = 2),
            (RIGHT_SIDE, |game| _ = game.field.monsters.pop()),
        ],
    );
    assert_shown(
        start("1-6", &[]),
        &[(RIGHT_SIDE, |game| game.field.characters[1].boss.as_mut().unwrap().health = 1)],
    );
}

#[test]
fn online_a_key_is_shown_to_the_person_here_and_not_for_those_elsewhere() {
    let offer = Bomber::setup(&request("classic", &[])).unwrap();
    let mut game =
        Bomber::start(&crate::online::Matches.seat_people(&offer, &["Ana".into(), "Bia".into()]).unwrap(), 0);
    (game.phase, game.phase_age, game.field.turn) = (Phase::Play, 600, 600);
    let mut screen = Screen::<Bomber>::new(Language::English);
    screen.prompts.seats[0].clear();
    let mut caption = |have_learnt: [bool; 2]| {
        for (seat, has_learnt) in game.seats.iter_mut().zip(have_learnt) {
            (seat.has_walked, seat.has_laid) = (has_learnt, has_learnt);
        }
        picture(&mut screen, &game, Rect::new(400, 525, 160, 1), |_| {})
    };
    let none = caption([true, true]);
    assert_eq!(caption([false, true]), none);
    assert_ne!(caption([true, false]), none);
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
fn a_label_that_rises_from_the_top_row_keeps_off_the_clock() {
    let (mut game, mut screen) = (battle(&[]), Screen::new(Language::English));
    let mut pictures = |game: &Game| {
        [Rect { h: 52, ..CLOCK }, Rect::SCREEN].map(|area| picture(&mut screen, game, area, |_| {}))
    };
    let [clock, all] = pictures(&game);
    game.effects.particles.add(kit::Particle::new(
        crate::rules::Decor::Points(100),
        kit::vec2(6.0, -1.4),
        75,
    ));
    let after = pictures(&game);
    assert!(after[0] == clock && after[1] != all);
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
            let at =
                camera.origin(cell.xy().as_vec2()).as_ivec2() + cell.xy() * camera.cell + camera.cell / 2;
            assert!(camera.window().contains(at), "{size}");
        }
    }
}

#[test]
fn no_hint_covers_a_character_a_monster_or_a_bomb() {
    conformance::hints::assert_in_sight::<Bomber>(|game| {
        let (camera, field) = (super::Camera::of(game), &game.field);
        let origin = camera.origin(field.characters[0].body.during(1.0));
        let bodies = (field.characters.iter().map(|character| character.body))
            .chain(field.monsters.iter().map(|monster| monster.body))
            .chain(field.bombs.iter().map(|bomb| bomb.body));
        let corners = bodies.map(|body| (origin + body.during(1.0) * camera.cell as f32).as_ivec2());
        // Feet stand at three quarters of a Cell, and only floor is under them.
        let cells = corners.map(|corner| Rect::new(corner.x, corner.y, camera.cell, camera.cell * 4 / 5));
        // The words that start and end a round are no hints, and "Go" lasts a moment into play.
        let is_in_view = |cell: &Rect| camera.follows.is_none() || cell.bottom() <= camera.window().bottom();
        cells
            .filter(is_in_view)
            .filter(|_| game.phase == Phase::Play && game.phase_age > kit::ticks(1.0))
            .collect()
    });
}

#[test]
fn the_caption_lies_under_the_feet_of_the_bottom_row_on_every_size_of_grid() {
    for (side, bots) in (5..=63).flat_map(|side| [(side, "person,easy"), (side, "person,person")]) {
        let camera = super::Camera::of(&battle(&[("size", &format!("13x{side}")), ("bots", bots)]));
        let top_of_row = camera.origin(kit::vec2(0.0, side as f32)).y as i32 + (side - 1) * camera.cell;
        assert!(top_of_row + camera.cell * 4 / 5 <= super::camera::CAPTION_TOP, "{side} rows, {bots}");
    }
}

const CAPTION: Rect = Rect::new(300, 516, 360, 20);

fn campaign() -> Game {
    let mut game = Bomber::start(&Bomber::setup(&kit::Request::default()).unwrap(), 0);
    (game.phase, game.phase_age, game.field.turn) = (Phase::Play, 600, 6000);
    (game.seats[0].has_walked, game.seats[0].has_laid) = (true, true);
    game
}

/// Whether a caption comes or goes when `powerup` is laid beside the first player.
fn is_remarked_on(mut game: Game, powerup: Powerup) -> bool {
    let mut screen = Screen::new(Language::English);
    let before = picture(&mut screen, &game, CAPTION, |_| {});
    let cell = game.field.characters[0].body.cell;
    game.field.grid.tile_mut(cell).powerup = Some(powerup);
    picture(&mut screen, &game, CAPTION, |_| {}) != before
}

#[test]
fn the_call_to_grab_what_is_left_needs_something_to_grab() {
    let mut game = campaign();
    game.phase = Phase::Collect;
    assert!(is_remarked_on(game, Powerup::Bombs));
}

#[test]
fn a_worlds_limit_is_explained_beside_a_powerup_that_it_spoils() {
    let mut game = campaign();
    game.field.characters[0].powers.bombs = 2;
    assert_eq!([Powerup::Bombs, Powerup::Kick].map(|one| is_remarked_on(game.clone(), one)), [true, false]);
}

#[test]
fn no_extra_life_is_promised_to_one_who_has_the_most() {
    let (mut game, mut screen) = (campaign(), Screen::new(Language::English));
    (game.phase, game.phase_age) = (Phase::Cleared, 200);
    let [seven, eight, nine] = [7, 8, 9].map(|lives| {
        game.field.characters[0].lives = lives;
        picture(&mut screen, &game, FIELD, |_| {})
    });
    assert!(seven == eight && eight != nine);
}

#[test]
fn a_label_at_the_edge_of_a_scrolling_stage_moves_inside() {
    let (game, mut screen) = (start("5-2", &[]), Screen::new(Language::English));
    let camera = super::Camera::of(&game);
    let origin = camera.origin(game.field.characters[0].body.during(1.0));
    let [nearer, further] = [4.0, 12.0].map(|pixels| {
        let at = (kit::vec2(camera.window().x as f32 + pixels, 140.0) - origin) / camera.cell as f32 - 0.5;
        let mut game = game.clone();
        game.effects.particles.add(kit::Particle::new(crate::rules::Decor::Took(Powerup::BombPass), at, 75));
        picture(&mut screen, &game, Rect::SCREEN, |_| {})
    });
    assert!(nearer == further && nearer != picture(&mut screen, &game, Rect::SCREEN, |_| {}));
}

#[test]
fn the_frame_of_a_short_scrolling_stage_ends_at_its_wall() {
    for stage in ["3-5", "6-4", "6-5"] {
        let game = start(stage, &[]);
        let camera = super::Camera::of(&game);
        let floor_end = camera.origin(kit::Vec2::ZERO).y as i32 + game.field.grid.height * camera.cell;
        assert!((0..camera.cell).contains(&(camera.filled().bottom() - floor_end)), "{stage}");
    }
}

#[test]
fn a_prize_is_announced_once_by_the_stage_whose_medals_unlock_it() {
    let (mut game, mut pilot) = (campaign(), <crate::bot::Autopilot as kit::Pilot<Game>>::for_seat(0));
    let (text, fresh) = (kit::Text::new(Language::English, &crate::ASSETS), Default::default());
    let facts = kit::RunFacts { id: 0, is_assisted: false };
    let (mut news, mut paid) = (Vec::new(), crate::progress::Progress::default());
    game.field.turn = 0;
    while paid.medals() < 9 || game.phase != Phase::Ready {
        assert!(game.outcome().is_none());
        game.step(&[kit::Pilot::input(&mut pilot, &game)], &mut Cues::default());
        news.extend(Bomber::news(&game, facts, &fresh, &text));
        paid.bank(&game, false);
        assert!(Bomber::news(&game, facts, &paid, &text).is_empty(), "it is no news to one who has it");
    }
    assert!(news.len() == 2 && news[0].contains("Broadside") && news[1].contains("ARARA"), "{news:?}");
}

/// Whether the first seat is drawn after the last plate that lies over its head or its marker.
fn is_in_sight(screen: &mut Screen<Bomber>, game: &Game) -> bool {
    use kit::{Command, Shape};
    let camera = super::Camera::of(game);
    let body = game.field.characters[0].body.during(1.0);
    let place =
        camera.origin(camera.follows.map(|_| body).unwrap_or_default()) + (body + 0.5) * camera.cell as f32;
    let (mut shifts, mut is_in_sight) = (vec![kit::Vec2::ZERO], true);
    for command in screen.describe(game, |_| {}).commands() {
        let shift = shifts[shifts.len() - 1];
        match command {
            Command::Shift(by) => shifts.push(shift + by),
            Command::Clip(_) => shifts.push(shift),
            Command::Restore => _ = shifts.pop(),
            Command::Shape { shape: Shape::Rounded { centre, half_size, .. }, .. } if half_size.x > 200.0 => {
                is_in_sight &= (place - centre - shift).abs().cmpgt(*half_size).any()
            }
            Command::Sprite { sprite, at, .. } if sprite.words().is_none() && sprite.height() > 40 => {
                is_in_sight |= (at + shift).distance(place) < 20.0
            }
            _ => {}
        }
    }
    is_in_sight
}

#[test]
fn neither_the_opening_ribbon_nor_a_beaten_bosses_card_hides_the_player() {
    let (mut game, mut screen) = (start("1-6", &[]), Screen::new(Language::English));
    let cells: Vec<_> =
        game.field.grid.cells().filter(|cell| cell.distance(Cell::new(4, cell.xy().y)) == 0).collect();
    assert!(cells.len() > 8);
    for (phase, cell) in [Phase::Ready, Phase::Collect]
        .into_iter()
        .flat_map(|phase| cells.iter().map(move |cell| (phase, *cell)))
    {
        (game.phase, game.phase_age, game.field.characters[0].body) =
            (phase, 45, crate::rules::Body::on(cell));
        assert!(is_in_sight(&mut screen, &game), "{phase:?} at {cell:?}");
    }
}
