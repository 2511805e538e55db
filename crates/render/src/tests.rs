//! Canvases drawn on the CPU.

use std::f32::consts::PI;
use std::time::Duration;

use kit::pixel::over;
use kit::{
    Bitmap, Canvas, Color, Command, Font, IVec2, Paint, Rect, Rng, Sheet, Sprite, Style, Vec2, ivec2, vec2,
};

use crate::edge::Edge;
use crate::gpu::Batcher;
use crate::rasters::KEPT_FRAMES;
use crate::{CANVAS, Renderer, Viewport};

const FULL_HD: IVec2 = ivec2(1920, 1080);
const AWKWARD_SIZES: [IVec2; 3] = [ivec2(1366, 768), ivec2(1111, 625), ivec2(700, 394)];
const WHITE: u32 = 0xffff_ffff;

fn canvas(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    canvas
}

fn drawn(size: IVec2, draw: impl FnOnce(&mut Canvas)) -> Bitmap {
    Renderer::sized(size).picture(&canvas(draw))
}

fn sheet(shape: &str) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.add_svg(
        &format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><g id="it" fill="white">{shape}</g></svg>"#),
        1.0,
    );
    sheet
}

/// In square pixels.
fn covered(picture: &Bitmap) -> f32 {
    picture.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
}

fn partly_covered(picture: &Bitmap) -> usize {
    picture.pixels().iter().filter(|pixel| (1..255).contains(&(*pixel >> 24))).count()
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let mut tries = (0..30_000).inspect(|_| std::thread::sleep(Duration::from_millis(1)));
    assert!(tries.any(|_| is_done()));
}

#[test]
fn a_blit_matches_plain_blending_wherever_it_is_clipped_or_flipped() {
    let mut rng = Rng::new(1);
    let stripes = [0, 0xff20_4060, 0x8040_2010];
    let image = Bitmap::from_fn(270, 9, |x, y| stripes[((x / (y * y * 2 + 1)) % 3) as usize]);
    let (sprite, area) = (Sprite::new(image.clone(), ivec2(20, 3)), Rect::new(10, 30, 150, 12));
    let mut renderer = Renderer::default();
    for _ in 0..200 {
        let (x, y) = (rng.range(-280..420), rng.range(18..54));
        let (flip_x, flip_y) = (rng.percent(50), rng.percent(50));
        let picture = renderer.picture(&canvas(|canvas| {
            canvas.clear(Color::hex(0x11_2233));
            let paint = Paint::PLAIN.flip_x(flip_x).flip_y(flip_y);
            canvas.clipped(area, |canvas| {
                canvas.shifted(ivec2(5, -2), |canvas| canvas.draw_with(&sprite, x - 5, y + 2, paint));
            });
        }));
        for (column, row) in (20..50).flat_map(|row| (0..170).map(move |column| (column, row))) {
            let across = if flip_x { x - column - 1 } else { column - x };
            let down = if flip_y { y - row - 1 } else { row - y };
            let top = if area.contains(ivec2(column, row)) { image.pixel(across + 20, down + 3) } else { 0 };
            assert_eq!(picture.pixel(column, row), over(top, 0xff11_2233), "at {x}, {y}");
        }
    }
}

#[test]
fn what_is_absurdly_far_away_or_flat_draws_nothing() {
    let sprite = Sprite::glow(3, Color::WHITE);
    let picture = drawn(FULL_HD, |canvas| {
        canvas.draw(&sprite, i32::MAX, i32::MIN);
        canvas.draw_at(&sprite, Vec2::splat(-1e30), Paint::LIGHT);
        canvas.draw_turned(&sprite, vec2(4.0, 4.0), vec2(0.0, 1.0), 1.0, Paint::PLAIN);
        canvas.disc(Vec2::splat(1e30), 5.0, Color::WHITE);
        canvas.fill(Rect::new(9, 9, -4, 4), Color::WHITE);
    });
    assert!(picture.pixels().iter().all(|pixel| *pixel == 0));
}

#[test]
fn a_pose_that_only_mirrors_equals_a_blit() {
    let sprite =
        Sprite::new(Bitmap::from_fn(90, 7, |x, y| 0xff00_0000 | (x * 2 + y * 5000) as u32), ivec2(2, 5));
    let blitted = drawn(FULL_HD, |canvas| canvas.draw_with(&sprite, 98, 13, Paint::PLAIN.flip_x(true)));
    for paint in [Paint::PLAIN, Paint::PLAIN.crisp()] {
        let posed = drawn(FULL_HD, |canvas| {
            canvas.draw_turned(&sprite, vec2(98.0, 13.0), vec2(-1.0, 1.0), 0.0, paint)
        });
        assert!(posed == blitted);
    }
}

#[test]
fn shapes_cover_their_area_at_any_size() {
    let centre = vec2(50.0, 50.0);
    type Draw<'a> = &'a dyn Fn(&mut Canvas);
    let shapes: [(Draw, f32); 7] = [
        (&|canvas| canvas.disc(centre, 30.0, Color::WHITE), PI * 900.0),
        (&|canvas| canvas.ring(centre, 30.0, 4.0, Color::WHITE), PI * 240.0),
        (&|canvas| canvas.line(vec2(20.0, 10.0), centre, 4.0, Color::WHITE), 200.0 + PI * 4.0),
        (&|canvas| canvas.rounded(Rect::new(5, 5, 80, 40), 10, Color::WHITE), 2800.0 + PI * 100.0),
        (&|canvas| canvas.rounded_frame(Rect::new(5, 5, 80, 40), 10, 2, Color::WHITE), 320.0 + PI * 36.0),
        (&|canvas| canvas.triangle([vec2(10.0, 10.0), vec2(90.0, 10.0), centre], Color::WHITE), 1600.0),
        (&|canvas| canvas.triangle([centre, vec2(90.0, 10.0), vec2(10.0, 10.0)], Color::WHITE), 1600.0),
    ];
    for (size, (draw, area)) in
        [CANVAS, AWKWARD_SIZES[0]].into_iter().flat_map(|size| shapes.map(|it| (size, it)))
    {
        let scale = Viewport::fit(size, false).scale();
        let found = covered(&drawn(size, draw)) / (scale * scale);
        assert!((found / area - 1.0).abs() < 0.02, "{found} for {area}");
    }
}

#[test]
fn a_shape_has_each_pixel_that_its_distance_gives() {
    let mut rng = Rng::new(5);
    let mut renderer = Renderer::sized(CANVAS / 6);
    for _ in 0..400 {
        let [a, b, c] = [(); 3].map(|()| ivec2(rng.range(-50..1000), rng.range(-50..600)).as_vec2());
        let (size, thickness) = (rng.range(1..300), rng.range(1..40));
        let area = Rect::new(a.x as i32, a.y as i32, 2 * size + 90, size + 90);
        let frame = canvas(|canvas| match rng.range(0..5) {
            0 => canvas.disc(a, size as f32, Color::WHITE),
            1 => canvas.ring(a, size as f32, thickness as f32, Color::WHITE),
            2 => canvas.line(a, b, thickness as f32, Color::WHITE),
            3 => canvas.rounded_frame(area, 45, thickness, Color::WHITE),
            _ => canvas.triangle([a, b, c], Color::WHITE),
        });
        let [Command::Shape { shape, .. }] = frame.commands() else { panic!("{frame:?}") };
        let (edge, picture) =
            (Edge::new(*shape, renderer.drawn().scale(), Vec2::ZERO), renderer.picture(&frame));
        let (low, high) = edge.corners();
        for at in (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| ivec2(x, y))) {
            let centre = at.as_vec2() + 0.5;
            let (seen, due) =
                (picture.pixel(at.x, at.y) >> 24, (0.5 - edge.distance(centre)).clamp(0.0, 1.0));
            let is_in_its_box = centre.cmpge(low).all() && centre.cmple(high).all();
            assert!(!is_in_its_box || (seen as f32 - 255.0 * due).abs() < 2.0, "{shape:?} at {at}");
        }
    }
}

#[test]
fn outlines_and_text_are_rasterised_for_the_scale_and_not_enlarged() {
    let disc = sheet(r#"<circle r="40.5"/>"#);
    let art = |canvas: &mut Canvas| canvas.draw(disc.sprite("it"), 100, 100);
    let text =
        |canvas: &mut Canvas| canvas.text("Opções", 100, 100, Style::new(Font::Fallback(40), Color::WHITE));
    for draw in [&art as &dyn Fn(&mut Canvas), &text] {
        let (small, large) = (drawn(CANVAS, draw), drawn(CANVAS * 4, draw));
        assert!((covered(&large) / covered(&small) / 16.0 - 1.0).abs() < 0.03);
        // An edge is one pixel thick, so it grows with the length and not with the area.
        assert!(partly_covered(&large) < 6 * partly_covered(&small));
    }
}

#[test]
fn motion_is_placed_to_the_screens_pixel() {
    let dot = Sprite::cornered(Bitmap::from_fn(1, 1, |_, _| WHITE));
    let left = |x: f32| {
        let picture = drawn(CANVAS * 4, |canvas| canvas.draw_at(&dot, vec2(x, 0.0), Paint::PLAIN));
        picture.pixels().iter().position(|pixel| *pixel == WHITE)
    };
    assert_eq!([10.0, 10.25, 10.5].map(left), [Some(40), Some(41), Some(42)]);
}

#[test]
fn tiles_meet_without_a_seam_at_any_size_and_scroll() {
    let square = sheet(r#"<rect width="48" height="48"/>"#);
    let tiles = |area: Rect, canvas: &mut Canvas| {
        for (x, y) in (area.y..area.bottom())
            .step_by(48)
            .flat_map(|y| (area.x..area.right()).step_by(48).map(move |x| (x, y)))
        {
            canvas.draw(square.sprite("it"), x, y);
        }
    };
    let halves = [Rect::new(-48, 0, 528, 576), Rect::new(480, 0, 576, 576)];
    let layers = halves.map(|area| Sprite::layer(area, |canvas| tiles(area, canvas)));
    for size in AWKWARD_SIZES {
        let loose = drawn(size, |canvas| {
            canvas.scrolled(vec2(-7.3, -0.6), |canvas| halves.iter().for_each(|area| tiles(*area, canvas)))
        });
        let layered = drawn(size, |canvas| {
            canvas.scrolled(vec2(-7.3, -0.6), |canvas| {
                layers.iter().for_each(|layer| canvas.draw(layer, 0, 0))
            });
        });
        assert!(loose.pixels().iter().chain(layered.pixels()).all(|pixel| *pixel == WHITE), "{size}");
    }
}

#[test]
fn pixel_art_has_even_pixels_with_hard_edges_at_any_size() {
    let stripes = Bitmap::from_fn(100, 4, |x, _| if x % 2 == 0 { WHITE } else { 0 });
    let sprite = Sprite::cornered(stripes.zoomed(2));
    for size in [AWKWARD_SIZES[0], AWKWARD_SIZES[1], FULL_HD] {
        let picture = drawn(size, |canvas| canvas.draw(&sprite, 0, 0));
        let row: Vec<_> = (0..size.x).map(|x| picture.pixel(x, 1) >> 24).collect();
        let stripes: Vec<_> = row.split(|alpha| *alpha == 0).filter(|stripe| !stripe.is_empty()).collect();
        let widths = stripes.iter().map(|stripe| stripe.iter().sum::<u32>());
        assert!(stripes.len() == 50 && widths.clone().max().unwrap() - widths.min().unwrap() < 8);
        let is_hard = |stripe: &&[u32]| {
            stripe.len() < 3 || stripe[1..stripe.len() - 1].iter().all(|alpha| *alpha == 255)
        };
        assert!(stripes.iter().all(is_hard), "{size}");
    }
}

#[test]
fn nothing_of_the_last_frame_shows_through_a_backdrop_with_gaps() {
    let half = |gap: i32| {
        Sprite::cornered(Bitmap::from_fn(480, 540, |x, y| if x == gap && y == 77 { 0 } else { WHITE }))
    };
    let (mut renderer, mut picture) = (Renderer::default(), Bitmap::default());
    for (right, gap, bare) in [(480, -1, 0), (481, -1, 540), (480, 9, 1)] {
        renderer.draw_into(&canvas(|canvas| canvas.clear(Color::BLACK)), &mut picture);
        let halves = canvas(|canvas| {
            [(0, -1), (right, gap)].iter().for_each(|&(x, gap)| canvas.draw(&half(gap), x, 0))
        });
        renderer.draw_into(&halves, &mut picture);
        let count = |wanted| picture.pixels().iter().filter(|pixel| **pixel == wanted).count();
        assert_eq!((count(0), count(WHITE)), (bare, 960 * 540 - bare));
    }
}

#[test]
fn what_is_behind_shows_only_through_a_hole() {
    let (hole, far) =
        (sheet(r#"<rect width="10" height="10"/>"#), sheet(r#"<rect width="99" height="99" fill="red"/>"#));
    let picture = drawn(CANVAS, |canvas| {
        canvas.clear(Color::WHITE);
        canvas.draw_with(hole.sprite("it"), 20, 20, Paint::ERASE);
        canvas.draw_with(far.sprite("it"), 0, 0, Paint::BEHIND);
    });
    assert_eq!([picture.pixel(19, 25), picture.pixel(20, 25)], [WHITE, 0xffff_0000]);
}

#[test]
fn a_screen_of_another_shape_gets_the_border_and_nothing_spills_onto_it() {
    let tile = sheet(r#"<rect width="240" height="240" fill="blue"/>"#);
    for size in [ivec2(2560, 1080), ivec2(1000, 1500)] {
        let picture = drawn(size, |canvas| {
            canvas.border = Some(tile.sprite("it").clone());
            canvas.fill(Rect::SCREEN.inset(-500), Color::WHITE);
        });
        let inside = Viewport::fit(size, false).picture;
        for at in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
            let pixel = picture.pixel(at.x, at.y);
            assert_eq!(inside.contains(at), pixel == WHITE);
            assert!(inside.inset(-8).contains(at) || pixel == 0xff00_00ff);
        }
    }
}

#[test]
fn after_a_resize_the_old_scale_is_shown_until_the_new_one_is_ready() {
    let disc = sheet(r#"<circle r="260.5"/>"#);
    let frame = canvas(|canvas| canvas.draw(disc.sprite("it"), 480, 270));
    let mut renderer = Renderer::default();
    let small = renderer.picture(&frame);
    renderer.resize(Viewport::fit(FULL_HD, false), i32::MAX);
    assert!(renderer.prepare(&frame));
    assert!(renderer.picture(&frame) == small.zoomed(2));
    wait_until(|| renderer.prepare(&frame) && !renderer.is_changing_scale());
    assert!(renderer.picture(&frame) == Renderer::sized(FULL_HD).picture(&frame));
}

#[test]
fn prepared_art_is_made_in_the_background_and_freed_once_it_is_out_of_use() {
    let disc = sheet(r#"<circle r="260.5"/>"#);
    let (waiting, empty) = (canvas(|canvas| canvas.prepare(&disc)), Canvas::default());
    let mut renderer = Renderer::sized(ivec2(96, 54));
    let mut play = |frame: &Canvas| {
        for _ in 0..2 * KEPT_FRAMES {
            assert!(renderer.prepare(frame));
            renderer.picture(frame);
        }
        wait_until(|| !renderer.is_busy());
        renderer.art_bytes()
    };
    assert!(play(&waiting) > 0);
    assert_eq!(play(&empty), 0);
}

#[test]
fn what_is_in_a_layer_stays_ready_while_the_layer_is_shown() {
    let disc = sheet(r#"<circle r="3000.5"/>"#);
    let moving = canvas(|canvas| canvas.draw(disc.sprite("it"), 0, 0));
    let still =
        canvas(|canvas| canvas.draw(&Sprite::layer(Rect::SCREEN, |layer| layer.append(&moving)), 0, 0));
    let mut renderer = Renderer::sized(ivec2(96, 54));
    assert!(!renderer.prepare(&moving));
    (0..2 * KEPT_FRAMES).for_each(|_| _ = renderer.picture(&still));
    assert!(renderer.prepare(&moving));
}

#[test]
fn a_new_screen_makes_room_for_its_art_when_there_is_much() {
    let noise = |seed: u32| {
        let bitmap = Bitmap::from_fn(960, 540, |x, y| 0xff00_0000 | (seed + (x * 7 + y * 3001) as u32));
        canvas(|canvas| canvas.draw(&Sprite::cornered(bitmap), 0, 0))
    };
    let (screens, disc) = ((0..33).map(noise).collect::<Vec<_>>(), sheet(r#"<circle r="260.5"/>"#));
    let mut renderer = Renderer::default();
    screens.iter().for_each(|screen| _ = renderer.picture(screen));
    let before = renderer.art_bytes();
    assert!(!renderer.prepare(&canvas(|canvas| canvas.draw(disc.sprite("it"), 0, 0))));
    assert!(renderer.art_bytes() < before / 10);
}

#[test]
fn many_sprites_go_to_the_gpu_once_and_are_drawn_in_one_call() {
    let sprites: Vec<_> = (1..40).map(|radius| Sprite::glow(radius, Color::WHITE)).collect();
    let frame = canvas(|canvas| {
        for (x, sprite) in (0..).zip(&sprites) {
            canvas.draw_with(sprite, x * 20, 50, if x % 2 == 0 { Paint::PLAIN } else { Paint::LIGHT });
            canvas.fill(Rect::new(x, 0, 1, 1), Color::WHITE);
        }
    });
    let (mut batcher, mut renderer) = (Batcher::default(), Renderer::sized(FULL_HD));
    assert!(batcher.batch(&frame, &mut renderer).written_pixels() > 0);
    let again = batcher.batch(&frame, &mut renderer);
    assert_eq!((again.written_pixels(), again.passes.len(), again.passes[0].draws.len()), (0, 1, 1));
}
