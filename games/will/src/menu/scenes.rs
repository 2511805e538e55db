//! Plays the story's scenes, a page at a time.

use kit::{
    Canvas, Paged, Pager, PagerStyle, Paint, Playhead, Rect, Vec2, ease_out, seconds, sway, ticks, vec2,
};

use super::destination::{Destination, Purpose, Step};
use super::page::Page;
use super::script::{self, Plot, Scene, Thief};
use crate::rules::{Chapter, Gender, Scenery};
use crate::view::palette::{PAPER, THEME, font, plain};
use crate::view::{Art, FLOOR_Y, Liveliness, MIDDLE_X, draw_backdrop, draw_floor};

const PAGER: PagerStyle = PagerStyle { theme: THEME, go_on: "go-on", page_ticks: Some(ticks(5.5)) };
const CAPTION: Rect = Rect::new(80, 22, 800, 84);
const CAPTION_SIZE: u8 = 19;
const WILL: Vec2 = vec2(150.0, FLOOR_Y as f32);
const THIEF: Vec2 = vec2(740.0, 215.0);
/// Each actor's turn comes this long after the last one's.
const TURN_SECONDS: f32 = 0.45;
const WISP_SECONDS: f32 = 0.9;

#[derive(Clone, Copy)]
pub(super) struct Showing {
    /// The first is on stage.
    scenes: &'static [Scene],
    pager: Pager,
    /// The level that led here.
    cleared: Option<Chapter>,
}

impl Showing {
    pub fn new(scenes: &'static [Scene], cleared: Option<Chapter>) -> Self {
        Self { scenes, pager: Pager::default(), cleared }
    }

    pub fn after(chapter: Chapter) -> Self {
        Self::new(script::after(chapter), Some(chapter))
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        let scene = &self.scenes[0];
        // A trouble is one page beside a rescue, too short for music of its own.
        let is_glad = !matches!(scene.plot, Plot::Theft(_) | Plot::Challenge);
        page.ui.music = Some(if is_glad { Playhead::looping("ending") } else { Playhead::looping("story") });
        self.sound(scene, page);
        self.pager.step();
        page.art.keep_worlds(|scenery| scenery == scene.scenery);
        let seconds = seconds(self.pager.age);
        let (art, gender, clock) = (&*page.art, page.progress.gender, page.seconds);
        Stage { scene, art, gender, page: self.pager.page, seconds, clock }.draw(page.ui.canvas);
        self.draw_caption(scene, page);

        let paged = self.pager.show(page.ui, scene.pages(), &PAGER)?;
        page.ui.cues.sound(if paged == Paged::Skipped { "ui-back" } else { "ui-move" });
        match (paged, &self.scenes[1..]) {
            (Paged::Turned, _) => None,
            (Paged::Skipped, _) | (_, []) => Some(Step::Turn(self.exit())),
            (_, scenes) => Some(Step::Turn(Destination::Scenes(scenes, self.cleared))),
        }
    }

    fn exit(&self) -> Destination {
        match self.cleared {
            None => Destination::MapAt(Chapter::Intro, Purpose::Story),
            Some(Chapter::Sloth) => Destination::Credits,
            Some(chapter) => Destination::MapLeaving(chapter),
        }
    }

    fn sound(&self, scene: &Scene, page: &mut Page) {
        const CUE_TICK: u32 = 30;
        let cues = &mut *page.ui.cues;
        match (scene.plot, self.pager.page, self.pager.age) {
            (Plot::Theft(_), 1, CUE_TICK) => _ = cues.sound("drain"),
            (Plot::Rescue, _, CUE_TICK) => _ = cues.sound("restore"),
            (Plot::Challenge | Plot::Nap, 0, CUE_TICK) => _ = cues.sound("yawn"),
            _ => {}
        }
    }

    fn draw_caption(&self, scene: &Scene, page: &mut Page) {
        const ENDING_DY: i32 = 392;
        const MARGINS: i32 = 60;
        const SLACK_PIXELS: i32 = 70;
        const FADE_TICKS: f32 = 12.0;
        let words = page.tell(&format!("scene-{}-{}", scene.words.0, scene.words.1 + self.pager.page));
        let plate = if scene.plot == Plot::Ending { CAPTION.shifted(0, ENDING_DY) } else { CAPTION };
        let (canvas, font) = (&mut *page.ui.canvas, font(CAPTION_SIZE));
        canvas.draw(page.art.props().sprite("caption"), plate.x, plate.y);
        // Two lines are made about as long as each other.
        let (whole, room) = (font.width(&words), plate.w - MARGINS);
        let lines = font.wrap(&words, if whole > room { (whole / 2 + SLACK_PIXELS).min(room) } else { room });
        let top = plate.centre().y - (lines.len() as i32 - 1) * font.line_height() / 2;
        let paint = Paint::PLAIN.opacity(self.pager.age as f32 / FADE_TICKS);
        for (row, line) in (0..).zip(&lines) {
            canvas.text_with(
                line,
                MIDDLE_X,
                top + row * font.line_height(),
                plain(CAPTION_SIZE, PAPER).centred(),
                paint,
            );
        }
    }
}

/// One frame of a scene.
struct Stage<'a> {
    scene: &'a Scene,
    art: &'a Art,
    gender: Gender,
    page: usize,
    /// On this page, and in this scene.
    seconds: f32,
    clock: f32,
}

impl Stage<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        const ENDING_FEET_Y: f32 = 396.0;
        const HOVER_PIXELS: f32 = 8.0;
        const SWOOP_PIXELS: f32 = 340.0;
        const FLIGHT_PIXELS_A_SECOND_SQUARED: f32 = 70.0;
        const RUN_PIXELS_A_SECOND: f32 = 230.0;
        const WALK_SECONDS: f32 = 0.8;
        const NAPPER_X: f32 = 510.0;
        const FALLEN_X: f32 = 285.0;
        const CHALLENGER_SHIFT: Vec2 = vec2(-60.0, 90.0);
        if self.scene.plot == Plot::Ending {
            canvas.draw(self.art.ending().sprite("ending"), 0, 0);
            self.draw_on_rainbow(canvas);
            return self.draw_will("will-victory", vec2(MIDDLE_X as f32, ENDING_FEET_Y), canvas);
        }
        let world = self.art.world(self.scene.scenery);
        let is_waking = self.scene.plot == Plot::Rescue;
        let layers = if is_waking { self.seconds } else { 0.0 };
        let life = Liveliness { layers, beats: 2.0 * self.clock, ..Liveliness::default() };
        draw_backdrop(world, 0.0, self.clock, life, canvas);
        draw_floor(world, 0.0, canvas);
        match (self.scene.plot, self.scene.scenery) {
            (Plot::Nap, _) => self.draw_sleeper(NAPPER_X, canvas),
            (Plot::Rescue, Scenery::Lair) => self.draw_sleeper(FALLEN_X, canvas),
            _ => {}
        }
        for (turn, (actor, x)) in self.scene.cast.iter().enumerate() {
            self.draw_actor(actor, vec2(*x, FLOOR_Y as f32), turn as f32, canvas);
        }
        let hover = THIEF + vec2(0.0, HOVER_PIXELS * sway(self.clock / 2.0));
        match (self.scene.plot, self.page) {
            (Plot::Theft(thief), 1) => {
                self.draw_thief(
                    thief,
                    "sloth-drain",
                    hover + vec2(SWOOP_PIXELS * (1.0 - ease_out(self.seconds * 1.5)), 0.0),
                    canvas,
                );
            }
            (Plot::Theft(thief), 2) => {
                self.draw_thief(
                    thief,
                    "sloth-flee",
                    hover + vec2(FLIGHT_PIXELS_A_SECOND_SQUARED * self.seconds * self.seconds, 0.0),
                    canvas,
                );
                return self.draw_will(
                    "will-run",
                    WILL + vec2(RUN_PIXELS_A_SECOND * self.seconds, 0.0),
                    canvas,
                );
            }
            (Plot::Rescue, _) => return self.draw_will("will-victory", WILL, canvas),
            (Plot::Challenge, page) => {
                canvas.draw_at(
                    self.art.sloth().frame("sloth-play", 4, self.clock * 3.0),
                    hover + CHALLENGER_SHIFT,
                    Paint::PLAIN,
                );
                let walked = if page == 0 { 0.0 } else { self.seconds.min(WALK_SECONDS) };
                let pose = if walked > 0.0 && walked < WALK_SECONDS { "will-run" } else { "will-idle" };
                return self.draw_will(pose, WILL + vec2(RUN_PIXELS_A_SECOND * walked, 0.0), canvas);
            }
            _ => {}
        }
        self.draw_will("will-idle", WILL, canvas);
    }

    fn draw_sleeper(&self, x: f32, canvas: &mut Canvas) {
        const BREATH_SECONDS: f32 = 3.0;
        let breath = vec2(1.0, 1.0 + 0.04 * sway(self.clock / BREATH_SECONDS));
        canvas.draw_turned(
            self.art.sloth().sprite("sloth-asleep"),
            vec2(x, FLOOR_Y as f32),
            breath,
            0.0,
            Paint::PLAIN,
        );
    }

    fn draw_on_rainbow(&self, canvas: &mut Canvas) {
        const CENTRE: Vec2 = vec2(480.0, 420.0);
        const RADIUS: f32 = 326.0;
        const RADIANS_APART: f32 = 0.2;
        const SCALE: Vec2 = Vec2::splat(0.6);
        let middle = (self.scene.cast.len() - 1) as f32 / 2.0;
        for (place, (actor, _)) in self.scene.cast.iter().enumerate() {
            let lean = (place as f32 - middle) * RADIANS_APART;
            let feet = CENTRE + Vec2::from_angle(lean).rotate(Vec2::NEG_Y) * RADIUS;
            let sprite = self.art.actors().frame(actor, 2, self.clock * 4.0 + place as f32 * 0.6);
            canvas.draw_turned(sprite, feet, SCALE, lean, Paint::PLAIN);
        }
    }

    fn draw_will(&self, pose: &str, at: Vec2, canvas: &mut Canvas) {
        let (count, rate) = if pose == "will-run" { (8, 16.0) } else { (4, 6.0) };
        canvas.draw_at(
            self.art.staged_will(self.gender).frame(pose, count, self.clock * rate),
            at,
            Paint::PLAIN,
        );
    }

    fn draw_thief(&self, thief: Thief, sloths_pose: &str, at: Vec2, canvas: &mut Canvas) {
        const MINION_DY: f32 = 36.0;
        match thief {
            Thief::Sloth => {
                canvas.draw_at(self.art.sloth().frame(sloths_pose, 2, self.clock * 6.0), at, Paint::PLAIN)
            }
            Thief::Minion => {
                let sprite = self.art.actors().frame("flyer", 4, self.clock * 10.0);
                canvas.draw_at(sprite, at + vec2(0.0, MINION_DY), Paint::PLAIN.flip_x(self.page == 2));
            }
        }
    }

    /// In a rescue or on a theft's second page, each actor's will flies away or comes home in its turn.
    fn draw_actor(&self, actor: &str, feet: Vec2, turn: f32, canvas: &mut Canvas) {
        const FIRST_TURN_SECONDS: f32 = 0.6;
        const HEART_LIFT: f32 = 60.0;
        const WILLS_HEART_LIFT: f32 = 70.0;
        const ARC_PIXELS: f32 = 90.0;
        const NOTE_RISE_PIXELS: f32 = 60.0;
        let (actors, props, is_rescue) =
            (self.art.actors(), self.art.props(), self.scene.plot == Plot::Rescue);
        let flown = match (self.scene.plot, self.page) {
            (Plot::Rescue, _) | (Plot::Theft(_), 1) => {
                (self.seconds - FIRST_TURN_SECONDS - turn * TURN_SECONDS) / WISP_SECONDS
            }
            (Plot::Theft(_), 0) | (Plot::Nap, _) => -1.0,
            _ => 2.0,
        };
        let is_lively = if is_rescue { flown >= 1.0 } else { flown < 0.0 };
        let sprite = match is_lively {
            true => actors.frame(actor, 2, self.clock * 4.0 + turn * 0.6),
            false => actors.sprite(&format!("{actor}-drained")),
        };
        canvas.draw_at(sprite, feet, Paint::PLAIN.flip_x(true));
        let heart = feet - vec2(0.0, HEART_LIFT);
        if (0.0..1.0).contains(&flown) {
            let (from, to) =
                if is_rescue { (WILL - vec2(0.0, WILLS_HEART_LIFT), heart) } else { (heart, THIEF) };
            let at = from.lerp(to, flown) - vec2(0.0, ARC_PIXELS * sway(flown / 2.0));
            canvas.draw_at(props.sprite("glow"), at, Paint::LIGHT);
            canvas.draw_turned(props.sprite("wisp"), at, Vec2::splat(1.5), 0.0, Paint::PLAIN);
        } else if is_rescue && is_lively {
            let rise = (self.clock * 0.5 + turn * 0.37).fract();
            let at = feet
                + vec2(20.0 * sway(rise + turn * 0.2), -sprite.height() as f32 - NOTE_RISE_PIXELS * rise);
            canvas.draw_at(props.frame("note", 2, turn), at, Paint::PLAIN.opacity(sway(rise / 2.0)));
        }
    }
}
