//! Limbo, the world map, where Will walks from gate to gate among the other feelings.

use std::f32::consts::FRAC_PI_2;

use kit::{IVec2, Paint, Playhead, Rect, Vec2, sway, vec2};

use super::destination::{Destination, Step};
use super::page::Page;
use crate::rules::Chapter;
use crate::view::palette::{GOLD, INK, LILAC, PAPER, THEME, font, heading, outlined, plain};
use crate::view::{MIDDLE_X, draw_stars};

const GATES: [Vec2; 6] = [
    vec2(110.0, 390.0),
    vec2(250.0, 250.0),
    vec2(410.0, 400.0),
    vec2(560.0, 250.0),
    vec2(700.0, 400.0),
    vec2(850.0, 240.0),
];
const PATH_BELOW_GATE: Vec2 = vec2(0.0, 14.0);
const GATES_A_TICK: f32 = 1.0 / 30.0;
const FEELINGS: [(&str, Vec2); 6] = [
    ("joy", vec2(90.0, 200.0)),
    ("sorrow", vec2(255.0, 455.0)),
    ("love", vec2(405.0, 175.0)),
    ("anger", vec2(560.0, 455.0)),
    ("calm", vec2(700.0, 165.0)),
    ("fear", vec2(870.0, 420.0)),
];

pub(super) struct Map {
    /// Along the path, in gates from the first.
    position: f32,
    goal: usize,
    enters_on_arrival: bool,
    is_first_try: bool,
}

impl Map {
    pub fn at(chapter: Chapter) -> Self {
        Self {
            position: chapter as usize as f32,
            goal: chapter as usize,
            enters_on_arrival: false,
            is_first_try: false,
        }
    }

    /// Will walks on from the gate that he has just cleared.
    pub fn leaving(chapter: Chapter) -> Self {
        Self { goal: (chapter as usize + 1).min(GATES.len() - 1), ..Self::at(chapter) }
    }

    /// Whether the level last entered had never been cleared.
    pub fn is_first_try(&self) -> bool {
        self.is_first_try
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const ENTER_DX: i32 = 64;
        const ENTER_Y: i32 = 518;
        page.ui.music = Some(Playhead::looping("limbo"));
        self.steer(page);
        self.position += (self.goal as f32 - self.position).clamp(-GATES_A_TICK, GATES_A_TICK);
        self.draw(page);

        let gender = page.tell("gender-choice");
        let ui = &mut *page.ui;
        if ui.foot_button(&ui.view.prompts.extra, &gender, &THEME) || ui.nav.extra {
            page.progress.gender = page.progress.gender.turned(1);
            ui.cues.sound("ui-move");
        }
        let (key, enter) = (&ui.view.prompts.confirm, ui.tr("map-enter"));
        let button = ui.hint(key, &enter, MIDDLE_X - ENTER_DX, ENTER_Y, &THEME);
        self.enters_on_arrival |= ui.nav.confirm || ui.nav.clicked(button);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::Title));
        }
        if !self.has_arrived() || !std::mem::take(&mut self.enters_on_arrival) {
            return None;
        }
        ui.cues.sound("portal");
        let chapter = Chapter::ALL[self.goal];
        self.is_first_try = !page.progress.has_cleared(chapter);
        page.start_chapter(chapter, false)
    }

    fn has_arrived(&self) -> bool {
        (self.goal as f32 - self.position).abs() < 1e-3
    }

    fn steer(&mut self, page: &mut Page) {
        const GATE_LIFT: i32 = 20;
        const GATE_WIDTH: i32 = 140;
        const GATE_HEIGHT: i32 = 150;
        let nav = page.ui.nav;
        let clicked = GATES.iter().position(|gate| {
            nav.clicked(Rect::around(gate.x as i32, gate.y as i32 - GATE_LIFT, GATE_WIDTH, GATE_HEIGHT))
        });
        let Some(goal) = clicked.or_else(|| self.neighbour(nav.step)) else { return };
        if goal > page.progress.frontier() as usize {
            page.ui.cues.sound("ui-deny");
        } else {
            page.ui.cues.sound("ui-move");
            (self.goal, self.enters_on_arrival) = (goal, clicked == Some(self.goal));
        }
    }

    /// The next gate along the path that lies in `direction`; onwards, if both do.
    fn neighbour(&self, direction: IVec2) -> Option<usize> {
        let leads_there = |gate: &usize| {
            GATES.get(*gate).is_some_and(|at| (*at - GATES[self.goal]).dot(direction.as_vec2()) > 0.0)
        };
        [self.goal + 1, self.goal.wrapping_sub(1)].into_iter().find(leads_there)
    }

    fn draw(&self, page: &mut Page) {
        const STARS_DY: i32 = 48;
        const ARROW_LIFT: f32 = 122.0;
        const ARROW_BOB_PIXELS: f32 = 5.0;
        let (art, progress, seconds) = (&*page.art, &*page.progress, page.seconds);
        let (canvas, map) = (&mut *page.ui.canvas, art.map());
        canvas.draw(map.sprite("map"), 0, 0);
        for (lead, (feeling, at)) in FEELINGS.into_iter().enumerate() {
            canvas.draw_at(map.frame(feeling, 2, seconds * 3.0 + lead as f32 * 0.3), at, Paint::PLAIN);
        }
        for (chapter, at) in Chapter::ALL.into_iter().zip(GATES) {
            let state = if chapter > progress.frontier() { "-locked" } else { "" };
            canvas.draw_at(map.sprite(&format!("gate-{}{state}", chapter.id())), at, Paint::PLAIN);
            if let Some(best) = progress.best.get(&chapter) {
                draw_stars(art.marks(), *best, at.x as i32, at.y as i32 + STARS_DY, canvas);
            }
        }
        let from = (self.position as usize).min(GATES.len() - 2);
        let at = GATES[from].lerp(GATES[from + 1], self.position - from as f32) + PATH_BELOW_GATE;
        let will = art.will(progress.gender);
        let sprite = match self.has_arrived() {
            true => will.frame("will-idle", 4, seconds * 6.0),
            false => will.frame("will-run", 8, seconds * 16.0),
        };
        canvas.draw_at(art.props().sprite("shadow"), at, Paint::PLAIN);
        canvas.draw_at(sprite, at, Paint::PLAIN.flip_x((self.goal as f32) < self.position - 1e-3));
        if self.has_arrived() {
            let above = at - vec2(0.0, ARROW_LIFT + ARROW_BOB_PIXELS * sway(seconds * 1.1));
            canvas.draw_turned(art.props().sprite("arrow"), above, Vec2::splat(1.3), FRAC_PI_2, Paint::PLAIN);
        }
        self.draw_words(page);
    }

    fn draw_words(&self, page: &mut Page) {
        const NAME_Y: i32 = 34;
        const REMARK_Y: i32 = 68;
        const PLACE_X: i32 = 20;
        const PLACE_Y: i32 = 28;
        const BUBBLE_MARGINS: i32 = 22;
        const LOW_ISLETS_Y: f32 = 300.0;
        const BUBBLE_DY: f32 = 28.0;
        const BUBBLE_LIFT: f32 = 66.0;
        const BUBBLE_HEIGHT: i32 = 26;
        let (chapter, (feeling, at)) = (Chapter::ALL[self.goal], FEELINGS[self.goal]);
        let saying = page.tell(&format!("feeling-{feeling}"));
        let ui = &mut *page.ui;
        ui.canvas.text(&ui.tr(&format!("stage-{}", chapter.id())), MIDDLE_X, NAME_Y, heading(32));
        let remark = match page.progress.best.get(&chapter) {
            Some(best) => ui.tr_with("best", &[("score", (*best).into())]),
            None => ui.tr(&format!("scenery-{}", chapter.scenery().id())),
        };
        ui.canvas.text(&remark, MIDDLE_X, REMARK_Y, outlined(17, GOLD.mix(PAPER, 0.5)));
        ui.canvas.text(&ui.tr("scenery-limbo"), PLACE_X, PLACE_Y, plain(17, LILAC).outline(INK));
        if self.has_arrived() {
            let width = font(13).width(&saying) + BUBBLE_MARGINS;
            // The feelings on the low islets speak downwards, clear of the gates.
            let (way, y) =
                if at.y > LOW_ISLETS_Y { (1.0, at.y + BUBBLE_DY) } else { (-1.0, at.y - BUBBLE_LIFT) };
            let bubble = Rect::around(
                (at.x as i32).clamp(width / 2 + 8, 952 - width / 2),
                y as i32,
                width,
                BUBBLE_HEIGHT,
            );
            let tail = [vec2(-7.0, 0.0), vec2(7.0, 0.0), vec2(0.0, -10.0 * way)];
            ui.canvas.triangle(tail.map(|corner| corner + vec2(at.x, y - 12.0 * way)), PAPER);
            ui.canvas.rounded(bubble, 13, PAPER);
            ui.canvas.text(&saying, bubble.centre().x, bubble.centre().y, plain(13, INK).centred());
        }
    }
}
