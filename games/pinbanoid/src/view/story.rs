//! The opening and the ending, as they play on a bedroom television. Places are the television's pixels.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, NIGHT, PINK, Ramp, STEEL, VIOLET};
use kit::{Bitmap, Canvas, Clock, Color, Paint, Rect, Sheet, Sprite, Style, View, smooth, vec2};

use super::art::{Art, draw_panel};
use super::palette::{THEME, WOOD};
use crate::stages::heading;

pub const OPENING_PAGES: usize = 6;
const TELEVISION: Rect = Rect::new(252, 40, 456, 282);
const TELEVISION_ZOOM: i32 = 6;
const SIZE: kit::IVec2 = kit::ivec2(TELEVISION.w / TELEVISION_ZOOM, TELEVISION.h / TELEVISION_ZOOM);
const GROUND_Y: i32 = 40;
const CAPTION: Rect = Rect::new(100, 404, 760, 92);
const LETTERS_A_SECOND: f32 = 60.0;

/// Counted from 0.
#[derive(Clone, Copy, Debug)]
pub enum Page {
    Opening(usize),
    Ending(usize),
}

struct Set<'a> {
    screen: Bitmap,
    cast: &'a Sheet,
    clock: Clock,
    /// A message, and the point over its speaker.
    lines: Vec<(&'static str, i32, i32)>,
}

/// `clock` starts with the page.
pub fn draw(page: Page, clock: Clock, art: &Art, view: &View, canvas: &mut Canvas) {
    draw_room(page, clock, art, view, canvas);
    draw_caption(page, clock, view, canvas);
}

pub(super) fn draw_room(page: Page, clock: Clock, art: &Art, view: &View, canvas: &mut Canvas) {
    const BUBBLE_MARGINS: i32 = 20;
    const BUBBLE_HEIGHT: i32 = 30;
    const BEZEL_SHADOW_PIXELS: i32 = 6;
    let mut set = Set { screen: Bitmap::new(SIZE.x, SIZE.y), cast: &art.cast, clock, lines: Vec::new() };
    match page {
        Page::Opening(0) => set.clones(),
        Page::Opening(1) => set.virus("virus", 0.0),
        Page::Opening(2) => set.platforms(true),
        Page::Opening(3) => set.stadium(true),
        Page::Opening(4) => set.gridiron(),
        Page::Opening(_) => set.cartridge(GREEN),
        Page::Ending(0) => set.virus("kernel-0", (clock.seconds - 1.0).max(0.0)),
        Page::Ending(1) => set.platforms(false),
        Page::Ending(2) => set.stadium(false),
        Page::Ending(_) => set.cartridge(GOLD),
    }
    canvas.draw(art.room(), 0, 0);
    canvas.draw(&Sprite::stretched(set.screen, TELEVISION), 0, 0);
    for y in (TELEVISION.y + 4..TELEVISION.bottom()).step_by(TELEVISION_ZOOM as usize) {
        canvas.fill(Rect { y, h: 2, ..TELEVISION }, INK.alpha(0.16));
    }
    canvas.frame(TELEVISION, BEZEL_SHADOW_PIXELS, INK.alpha(0.3));
    for (message, x, y) in set.lines {
        let (line, x, y) =
            (view.tr(message), TELEVISION.x + x * TELEVISION_ZOOM, TELEVISION.y + y * TELEVISION_ZOOM);
        let bubble = Rect::around(x, y, THEME.font.width(&line) + BUBBLE_MARGINS, BUBBLE_HEIGHT);
        THEME.plate(canvas, bubble.inset(-2), INK);
        THEME.plate(canvas, bubble, Color::WHITE);
        (0..4).for_each(|row| {
            canvas.fill(Rect::new(x, bubble.bottom() + 2 * row, 8 - 2 * row, 2), Color::WHITE)
        });
        canvas.text(&line, x, y, Style::new(THEME.font, INK).centred());
    }
}

fn draw_caption(page: Page, clock: Clock, view: &View, canvas: &mut Canvas) {
    const MARGINS: i32 = 48;
    const LINE_PITCH: i32 = 24;
    const LINE_HEIGHT: i32 = 32;
    let text = view.tr(&match page {
        Page::Opening(page) => format!("opening-{}", page + 1),
        Page::Ending(page) => format!("ending-{}", page + 1),
    });
    draw_panel(canvas, CAPTION, 0);
    let lines = THEME.font.wrap(&text, CAPTION.w - MARGINS);
    let mut letters = (clock.seconds * LETTERS_A_SECOND) as usize;
    for (row, line) in (0..).zip(&lines) {
        let typed = THEME.font.width(&line.chars().take(letters).collect::<String>());
        let (x, y) = (
            CAPTION.centre().x - THEME.font.width(line) / 2,
            CAPTION.centre().y + LINE_PITCH * row - 12 * (lines.len() as i32 - 1),
        );
        canvas.clipped(Rect::new(x, y - 16, typed, LINE_HEIGHT), |canvas| {
            canvas.text(line, x, y, THEME.text())
        });
        letters = letters.saturating_sub(line.chars().count());
    }
}

impl Set<'_> {
    fn put(&mut self, name: &str, x: i32, y: i32) {
        self.screen.draw(self.cast.sprite(name), x, y);
    }

    /// On the ground, hopping `height` pixels every `seconds`.
    fn stand(&mut self, name: &str, x: i32, height: f32, seconds: f32) {
        let sprite = self.cast.sprite(name);
        let hop = (height * self.clock.sway(2.0 * seconds, 0.0).abs()).round() as i32;
        self.screen.draw(sprite, x, GROUND_Y + 1 - sprite.height() + sprite.origin().y - hop);
    }

    fn rays(&mut self, ramp: Ramp) {
        const DEGREES_A_SECOND: f32 = 14.0;
        const BAND_PIXELS: f32 = 12.0;
        let turn = heading(self.clock.seconds * DEGREES_A_SECOND);
        self.screen = Bitmap::from_fn(SIZE.x, SIZE.y, |x, y| {
            let out = turn.rotate(vec2(x as f32, y as f32) - SIZE.as_vec2() / 2.0);
            let is_lit = (out.x * out.y > 0.0) == (out.x.abs() > out.y.abs());
            ramp.dark
                .mix(NIGHT, (out.length() / BAND_PIXELS).floor() / 5.0 + if is_lit { 0.0 } else { 0.35 })
                .pixel()
        });
    }

    /// Bands of the picture slip sideways.
    fn glitch(&mut self) {
        let (beat, sound) = ((self.clock.seconds * 2.0) as i32, self.screen.clone());
        let slip = |y: i32| if (y / 2 + beat * 7) % 11 == 0 { 2 } else { 0 };
        self.screen = Bitmap::from_fn(SIZE.x, SIZE.y, |x, y| sound.pixel((x + slip(y)) % SIZE.x, y));
    }

    fn clones(&mut self) {
        const SWAP_SECONDS: f32 = 1.6;
        const FIRST_CONSOLE_X: f32 = 13.0;
        const CONSOLE_PITCH: f32 = 25.0;
        self.rays(VIOLET);
        self.screen.fill(Rect::new(0, GROUND_Y, SIZE.x, SIZE.y), WOOD.base);
        self.screen.fill(Rect::new(0, GROUND_Y, SIZE.x, 1), WOOD.glint);
        let (swaps, flight) =
            ((self.clock.seconds / SWAP_SECONDS) as i32, smooth(self.clock.cycle(SWAP_SECONDS, 0.0) * 1.6));
        for cart in 0..3 {
            let [from, to] =
                [0, 1].map(|step| FIRST_CONSOLE_X + CONSOLE_PITCH * ((cart + swaps + step) % 3) as f32);
            let lift = flight * (1.0 - flight) * if to < from { 88.0 } else { 40.0 };
            self.put(&format!("cart-{cart}"), (from + (to - from) * flight) as i32, 29 - lift as i32);
        }
        (0..3).for_each(|console| self.stand(&format!("console-{console}"), 13 + 25 * console, 0.0, 1.0));
    }

    /// `burst` is the seconds since it began to come apart.
    fn virus(&mut self, sprite: &str, burst: f32) {
        const ORBIT_DEGREES_A_SECOND: f32 = 50.0;
        const ORBIT: kit::Vec2 = vec2(28.0, 16.0);
        self.rays(if burst > 0.0 { BLUE } else { GREEN });
        for cart in (0..3).filter(|_| burst == 0.0) {
            let at = SIZE.as_vec2() / 2.0
                + heading(self.clock.seconds * ORBIT_DEGREES_A_SECOND + cart as f32 * 120.0) * ORBIT;
            self.put(&format!("cart-{cart}"), at.x as i32, at.y as i32);
        }
        let virus = self.cast.sprite(sprite);
        let middle = SIZE.as_vec2() / 2.0 + vec2(0.0, 1.5 * self.clock.sway(1.2, 0.0));
        for (x, y) in (0..virus.height()).flat_map(|y| (0..virus.width()).map(move |x| (x, y))) {
            let (out, pixel) = ((kit::ivec2(x, y) - virus.origin()).as_vec2(), virus.image().pixel(x, y));
            let loose = (burst - ((x * 37 + y * y * 11) % 23) as f32 / 6.0).max(0.0);
            let at = (middle + out * (1.0 + 1.2 * loose)).as_ivec2();
            if pixel != 0 && (loose == 0.0 || pixel != INK.pixel()) {
                self.screen
                    .fill(Rect::new(at.x, at.y, 1, 1), Color::hex(pixel & 0xff_ffff).mix(GOLD.light, loose));
            }
        }
        if burst == 0.0 {
            self.glitch();
        }
    }

    fn platforms(&mut self, is_mixed: bool) {
        let sky = if is_mixed { [VIOLET.dark, PINK.light] } else { [BLUE.base, BLUE.glint] };
        self.screen.gradient(self.screen.bounds(), sky[0], sky[1]);
        for x in 0..SIZE.x {
            let hill = (9.0 + 4.0 * heading(x as f32 * 9.0).x) as i32;
            self.screen.fill(Rect::new(x, GROUND_Y - hill, 1, hill), GREEN.dark.mix(sky[1], 0.45));
            self.screen
                .fill(Rect::new(x, GROUND_Y, 1, SIZE.y), if x / 4 % 2 == 0 { WOOD.base } else { WOOD.light });
            self.screen.fill(Rect::new(x, GROUND_Y, 1, 2 + x % 2), GREEN.base);
        }
        if is_mixed {
            self.stand("plumber-blue", 11, 0.0, 1.0);
            self.stand("hedgehog-italian", 39 + (3.0 * self.clock.sway(2.0, 0.0)) as i32, 2.0, 0.25);
            self.stand("princess", 65, 2.0, 0.3);
            self.put("heart", 54, 19 + (2.0 * self.clock.sway(1.0, 0.0)) as i32);
            self.lines = vec![("say-blue", 12, 16), ("say-italian", 40, 11)];
            self.glitch();
        } else {
            self.stand("plumber", 13, 10.0, 0.7);
            self.stand("princess", 36, 0.0, 1.0);
            self.stand("hedgehog", 62, 2.0, 0.2);
            self.put("heart", 25, 13 + (2.0 * self.clock.sway(1.0, 0.0)) as i32);
        }
    }

    fn stadium(&mut self, is_mixed: bool) {
        let cheer = (self.clock.seconds * 2.0) as i32;
        self.screen = Bitmap::from_fn(SIZE.x, SIZE.y, |x, y| {
            match y {
                ..24 if x % 2 == 0 && (y + (x / 2 + cheer) % 2) % 4 == 0 => {
                    [PINK, GOLD, BLUE, STEEL][((x / 2 * 7 + y / 4 * 3) % 4) as usize].dark
                }
                ..24 => NIGHT,
                24..27 => STEEL.dark,
                _ if x > 43 || !is_mixed => {
                    if y % 4 == 0 {
                        WOOD.base
                    } else {
                        WOOD.light
                    }
                }
                _ => {
                    if (x + y) / 6 % 2 == 0 {
                        GREEN.dark
                    } else {
                        GREEN.base.mix(GREEN.dark, 0.5)
                    }
                }
            }
            .pixel()
        });
        let bounce = (12.0 * self.clock.sway(1.1, 0.0).abs()) as i32;
        if is_mixed {
            self.screen.frame(Rect::new(-1, 17, 11, 22), 1, Color::WHITE);
            (0..60).for_each(|knot| {
                self.screen.fill(Rect::new(knot % 3 * 3 + knot / 3 % 2, 18 + knot / 3, 1, 1), STEEL.light)
            });
            self.stand("player", 20, 3.0, 0.55);
            self.put("football", 32, 36 - bounce);
            self.stand("fighter-sulking", 59, 0.0, 1.0);
            self.put("flower", 71, 37);
            self.lines = vec![("say-no", 59, 13)];
            self.glitch();
        } else {
            self.screen.fill(Rect::new(32, 6, 2, 34), STEEL.glint);
            self.screen.fill(Rect::new(23, 14, 9, 1), GOLD.dark);
            self.screen.frame(Rect::new(25, 15, 5, 4), 1, Color::WHITE);
            self.stand("player", 11, 8.0, 0.55);
            self.put("basketball", 27, 4 + (34.0 * self.clock.cycle(1.1, 0.0)) as i32);
            self.stand("fighter", 46, 0.0, 1.0);
            self.put("flame", 60 + (24.0 * self.clock.cycle(1.2, 0.0)) as i32, 31);
        }
    }

    fn gridiron(&mut self) {
        self.rays(BLUE);
        self.screen.fill(Rect::new(0, GROUND_Y - 4, SIZE.x, SIZE.y), GREEN.dark);
        for yard in 0..7 {
            self.screen.fill(Rect::new(4 + 12 * yard, GROUND_Y - 4, 1, SIZE.y), GREEN.base);
        }
        self.stand("quarterback", 11, 0.0, 1.0);
        self.put("oval-ball", 11 + (2.0 * self.clock.sway(1.4, 0.0)) as i32, 18);
        self.stand("doll", 31, 0.0, 1.0);
        self.stand("rival", 47, 3.0, 0.4);
        self.put("heart", 34, 21 + (2.0 * self.clock.sway(1.0, 0.0)) as i32);
        self.stand("villain", 67, 0.0, 1.0);
        self.lines = vec![("say-hat", 15, 8), ("say-ignored", 61, 13)];
        self.glitch();
    }

    fn cartridge(&mut self, ramp: Ramp) {
        const ORBIT_DEGREES_A_SECOND: f32 = 30.0;
        const ORBIT: kit::Vec2 = vec2(31.0, 20.0);
        self.rays(ramp);
        let middle = SIZE / 2 + kit::IVec2::Y * (1.6 * self.clock.sway(2.0, 0.0)) as i32;
        let cartridge = self.cast.sprite("cartridge").image().zoomed(2);
        self.screen.draw_with(&Sprite::centred(cartridge), middle.x, middle.y, Paint::PLAIN);
        for star in 0..6 {
            let at = SIZE.as_vec2() / 2.0
                + heading(star as f32 * 60.0 + self.clock.seconds * ORBIT_DEGREES_A_SECOND) * ORBIT;
            self.put("stud", at.x as i32, at.y as i32);
        }
    }
}
