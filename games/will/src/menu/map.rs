//! Walking the map of Limbo, from gate to gate. The story and the choice of levels both go through it.

use kit::{IVec2, Playhead, Rect, vec2};

use super::destination::{Destination, Purpose, Step};
use super::limbo::{self, Walker, gate_place};
use super::page::Page;
use crate::rules::{Chapter, Difficulty, Setup};
use crate::view::MIDDLE_X;
use crate::view::palette::THEME;

/// His pace to the next gate. He hurries to a far one.
const GATES_A_TICK: f32 = 1.0 / 20.0;

pub(super) struct Map {
    walker: Walker,
    purpose: Purpose,
    enters_on_arrival: bool,
}

impl Map {
    pub fn at(chapter: Chapter, purpose: Purpose) -> Self {
        let walker = Walker { position: chapter as usize as f32, goal: chapter };
        Self { walker, purpose, enters_on_arrival: false }
    }

    /// Will walks on from the gate that he has just cleared.
    pub fn leaving(chapter: Chapter) -> Self {
        let mut map = Self::at(chapter, Purpose::Story);
        map.walker.goal = chapter.next();
        map
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const ENTER_DX: i32 = 64;
        const ENTER_Y: i32 = 518;
        page.ui.music = Some(Playhead::looping("limbo"));
        self.steer(page);
        let way = self.walker.goal as usize as f32 - self.walker.position;
        let pace = GATES_A_TICK * way.abs().max(1.0);
        self.walker.position += way.clamp(-pace, pace);
        limbo::draw(self.walker, page);

        let (gender, starts) = (page.tell("gender-choice"), self.starts_at_once(page));
        let ui = &mut *page.ui;
        if ui.foot_button(&ui.view.prompts.extra, &gender, &THEME) || ui.nav.extra {
            page.progress.gender = page.progress.gender.turned(1);
            ui.cues.sound("ui-move");
        }
        let enter = if starts { ui.tr("map-enter") } else { ui.tr("map-open") };
        let button = match page.progress.is_open(self.walker.goal) {
            true => ui.hint(&ui.view.prompts.confirm, &enter, MIDDLE_X - ENTER_DX, ENTER_Y, &THEME),
            false => Rect::default(),
        };
        self.enters_on_arrival |= ui.nav.confirm || ui.nav.clicked(button);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::Title));
        }
        (self.walker.has_arrived() && std::mem::take(&mut self.enters_on_arrival))
            .then(|| self.enter(page))?
    }

    fn enter(&mut self, page: &mut Page) -> Option<Step> {
        let chapter = self.walker.goal;
        if !page.progress.is_open(chapter) {
            page.ui.cues.sound("ui-deny");
            return None;
        }
        page.ui.cues.sound("portal");
        Some(match self.starts_at_once(page) {
            true => page.start(Setup::for_chapter(chapter, Difficulty::Normal).ok()?),
            false => Step::Turn(Destination::Level(chapter, self.purpose)),
        })
    }

    fn starts_at_once(&self, page: &Page) -> bool {
        self.purpose == Purpose::Story && !page.progress.has_cleared(self.walker.goal)
    }

    fn steer(&mut self, page: &mut Page) {
        const GATE_LIFT: f32 = 20.0;
        const GATE_SIZE: i32 = 150;
        let nav = page.ui.nav;
        let clicked = Chapter::ALL.into_iter().find(|chapter| {
            let at = gate_place(*chapter) - vec2(self.walker.scroll(), GATE_LIFT);
            nav.clicked(Rect::around(at.x as i32, at.y as i32, GATE_SIZE, GATE_SIZE))
        });
        let way = nav.step + IVec2::X * nav.wheel;
        let Some(goal) = clicked.or_else(|| self.neighbour(way)) else { return };
        if goal > page.progress.furthest_open() {
            page.ui.cues.sound("ui-deny");
        } else {
            page.ui.cues.sound("ui-move");
            (self.walker.goal, self.enters_on_arrival) = (goal, clicked == Some(self.walker.goal));
        }
    }

    /// The next gate along the path that lies in `direction`; onwards, if both do.
    fn neighbour(&self, direction: IVec2) -> Option<Chapter> {
        let (here, from) = (self.walker.goal as usize, gate_place(self.walker.goal));
        let near = [here + 1, here.wrapping_sub(1)].into_iter().filter_map(|gate| Chapter::ALL.get(gate));
        near.copied().find(|gate| (gate_place(*gate) - from).dot(direction.as_vec2()) > 0.0)
    }
}
