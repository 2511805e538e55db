use std::collections::BTreeSet;

use conformance::{Screen, play};
use kit::{Bitmap, Cues, Input, Language, Rect, Run, Vec2, state_hash, ticks};

use super::Art;
use crate::controls::LEFT;
use crate::rules::{Ball, ENDING_PAGES, Game, Goal, Half, Hold, PADDLE_Y, Phase, Setup};
use crate::stages::{Material, STAGES};
use crate::{ASSETS, Pinbanoid};

fn game() -> Game {
    let mut game = Game::new(&Setup::Campaign(Goal::Endless), 0);
    play::<Pinbanoid>(&mut game, ticks(4.0), |_| Input::IDLE);
    game
}

fn hash_of(area: Rect, canvas: &Bitmap) -> u64 {
    state_hash(&Bitmap::from_fn(area.w, area.h, |x, y| canvas.pixel(area.x + x, area.y + y)).pixels())
}

#[test]
fn each_stage_has_its_own_backdrop_print_and_music() {
    let art = Art::default();
    let skies: BTreeSet<_> = (0..STAGES).map(|theme| art.sky(theme).image().pixels()).collect();
    let music = |index| kit::Run::music(&Game::new(&Setup::Practice(index), 0)).map(|music| music.piece);
    let name = |index| if let Some(kit::Piece::Named(name)) = music(index) { name } else { "" };
    let pieces: BTreeSet<_> =
        (0..STAGES).map(|index| ASSETS.bytes(&format!("music/{}.mid", name(index)))).collect();
    let prints: BTreeSet<_> =
        (1..=STAGES).map(|number| ASSETS.bytes(&format!("prints/stage-{number}.svg"))).collect();
    assert_eq!((skies.len(), pieces.len(), prints.len()), (STAGES, STAGES, STAGES));
}

#[test]
fn blocks_differ_in_pattern_and_not_only_in_colour() {
    let art = Art::default();
    let edges = |material: Material| {
        let pixels = art.sprite(material.id()).image().pixels();
        pixels.windows(2).map(|pair| pair[0] == pair[1]).collect::<Vec<_>>()
    };
    assert_eq!(BTreeSet::from(Material::ALL.map(edges)).len(), Material::ALL.len());
}

#[test]
fn every_hit_on_a_block_shows() {
    let (mut screen, mut game) = (Screen::<Pinbanoid>::new(Language::English), game());
    for material in [Material::Wood, Material::Stone, Material::Metal] {
        let hits = material.hits().unwrap();
        let mut picture = |damage| {
            (game.arena.blocks[0].material, game.arena.blocks[0].damage) = (material, damage);
            hash_of(Rect::SCREEN, screen.draw(&game))
        };
        assert_eq!((0..hits).map(&mut picture).collect::<BTreeSet<_>>().len(), usize::from(hits));
    }
}

#[test]
fn a_stages_name_does_not_come_back_while_a_hole_holds_the_ball() {
    let (mut screen, mut game) = (Screen::<Pinbanoid>::new(Language::English), game());
    game.arena.balls[0].hold = Some(Hold::Hole { part: 0, ticks_left: 9 });
    let [early, late] = [ticks(2.0), ticks(4.0)].map(|tick| {
        game.arena.tick = tick;
        hash_of(Rect::new(400, 290, 160, 40), screen.draw(&game))
    });
    assert_eq!(early, late);
}

#[test]
fn score_lives_stage_and_blocks_left_are_on_screen_in_both_halves() {
    let mut screen = Screen::<Pinbanoid>::new(Language::English);
    let changes: [fn(&mut Game); 4] = [
        |game| game.score += 10,
        |game| game.lives -= 1,
        |game| game.round += 1,
        |game| _ = game.arena.blocks.remove(1),
    ];
    for (half, change) in
        [Half::Table, Half::Field].into_iter().flat_map(|half| changes.map(|change| (half, change)))
    {
        let (mut game, panels) = (game(), Rect::new(690, 0, 270, 280));
        game.begin(half);
        let before = hash_of(panels, screen.draw(&game));
        change(&mut game);
        assert_ne!(hash_of(panels, screen.draw(&game)), before);
    }
}

#[test]
fn the_warp_moves_and_each_page_of_the_ending_has_its_own_picture() {
    let (mut screen, mut game) = (Screen::<Pinbanoid>::new(Language::Portuguese), game());
    let warp = [10, 40, 70, 100].map(|age| (Phase::Warp { from: Vec2::splat(50.0) }, age));
    let ending = (0..ENDING_PAGES).map(|page| (Phase::Ending { page }, 120));
    let mut picture = |moment| {
        (game.phase, game.phase_age) = moment;
        hash_of(Rect::new(260, 50, 400, 260), screen.draw(&game))
    };
    assert_eq!(
        warp.into_iter().chain(ending).map(&mut picture).collect::<BTreeSet<_>>().len(),
        4 + ENDING_PAGES
    );
}

#[test]
fn no_hint_covers_a_ball_a_flipper_or_the_paddle() {
    conformance::hints::assert_in_sight::<Pinbanoid>(|Game { arena, phase, .. }| {
        let mut things: Vec<_> = arena.balls.iter().map(|ball| (ball.at, Vec2::splat(8.0))).collect();
        for mount in &arena.layout.flippers {
            things.extend(
                [0.0, 20.0, 40.0].map(|along| (mount.pivot + mount.axis(0.0) * along, Vec2::splat(5.0))),
            );
        }
        if arena.half == Half::Field {
            things.push((kit::vec2(arena.paddle.x, PADDLE_Y), kit::vec2(arena.paddle_half_width(), 10.0)));
        }
        let on_screen = |at: Vec2| (arena.half.corner() + at).as_ivec2();
        let area = |(at, half_size)| Rect::between(on_screen(at - half_size), on_screen(at + half_size));
        things.into_iter().filter(|_| *phase == Phase::Playing).map(area).collect()
    });
}

#[test]
fn flapping_that_wastes_ball_save_is_heard_and_its_cost_is_told() {
    let mut screen = Screen::<Pinbanoid>::new(Language::English);
    for (stage, wastes) in [(1, false), (2, true)] {
        let (mut game, mut cues) = (Game::new(&Setup::Practice(stage), 0), Cues::default());
        play::<Pinbanoid>(&mut game, ticks(4.0), |_| Input::IDLE);
        game.arena.table.save_ticks = ticks(60.0);
        for tick in 0..ticks(2.5) {
            game.arena.balls = vec![Ball::new(Vec2::new(200.0, 380.0), Vec2::Y * 100.0)];
            game.step(&[Input::IDLE.with_if(LEFT, tick % 12 < 3)], &mut cues);
        }
        let lines = conformance::layout::lines(screen.describe(&game, |_| {}));
        assert_eq!(lines.iter().any(|(line, _)| line == "FLAPPING DRAINS BALL SAVE"), wastes, "{lines:?}");
        assert_eq!(cues.has_sound("waste"), wastes);
        screen.hear(&mut cues, None);
    }
}

fn says(game: &Game, start: &str) -> bool {
    let mut screen = Screen::<Pinbanoid>::new(Language::English);
    let lines = conformance::layout::lines(screen.describe(game, |_| {}));
    lines.iter().any(|(line, _)| line.to_lowercase().starts_with(&start.to_lowercase()))
}

#[test]
fn a_table_whose_last_blocks_wait_for_a_mission_says_so() {
    let mut game = Game::new(&Setup::Practice(16), 0);
    assert!(says(&game, "Blocks left"));
    game.arena.blocks.retain(|block| block.seal > 0);
    assert!(says(&game, "Finish the mission"));
    game.arena.blocks.clear();
    assert!(says(&game, "Blocks left"));
}

#[test]
fn a_fields_idea_stays_until_the_serve_and_until_it_can_have_been_read() {
    let shown = [(true, 30.0), (false, 6.0), (false, 30.0)].map(|(is_waiting, seconds)| {
        let mut game = Game::new(&Setup::Practice(7), 0);
        game.begin(Half::Field);
        game.arena.tick = ticks(seconds);
        game.arena.balls[0].hold.take_if(|_| !is_waiting);
        says(&game, &super::titles::idea(&game, &kit::Text::new(Language::English, &ASSETS))[..12])
    });
    assert_eq!(shown, [true, true, false]);
}

#[test]
fn the_guide_tells_each_block_and_leaves_out_a_colour_only_when_it_is_full() {
    let is_plain = |material: &Material| [Material::Red, Material::Yellow, Material::Blue].contains(material);
    for (index, stage) in (0..STAGES).map(|index| (index, crate::stages::Stage::built_in(index))) {
        for layout in [&stage.table, &stage.field] {
            let told = super::guide::guide_rows(layout).concat();
            let mut materials = layout.blocks.iter().map(|block| block.material);
            assert!(materials.all(|material| is_plain(&material) || told.contains(&material)), "{index}");
            let mut colours = layout.blocks.iter().map(|block| block.material).filter(is_plain);
            let is_full = super::guide::guide_rows(layout).len() >= 4;
            assert!(
                colours.all(|colour| told.contains(&colour)) || is_full && told.iter().any(is_plain),
                "{index}"
            );
        }
    }
}
