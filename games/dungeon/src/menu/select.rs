//! The stage select: a plan of the house, with each stage's grade and secrets.

use kit::{Focus, IVec2, Nav, Next, Paint, Rect, Sheet, Ui, Vec2, ivec2, vec2};

use super::page::{self, backdrop, heading};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Item, Journey, Letter, RUSH, STAGES, STORY_STAGES, ends_an_area};
use crate::stages;
use crate::view::{Art, BLOOD, BONE, GOLD, INK, THEME, draw_wallet, frame, outlined, stage_title, time_text};

/// Where the picture has each stage.
#[rustfmt::skip]
const NODES: [IVec2; STAGES] = [
    ivec2(150, 200), ivec2(330, 204), ivec2(510, 198), ivec2(690, 202),
    ivec2(750, 300), ivec2(580, 304), ivec2(410, 298), ivec2(240, 302),
    ivec2(150, 400), ivec2(330, 404), ivec2(510, 398), ivec2(690, 402),
    ivec2(750, 100), ivec2(580, 104), ivec2(410, 98), ivec2(240, 102),
    ivec2(40, 250), ivec2(920, 300), ivec2(90, 112), ivec2(920, 400),
];
const CARD: Rect = Rect::new(170, 466, 620, 62);
const CARD_PADDING: i32 = 18;
/// Of the card's two lines, from its middle.
const LINE_DY: i32 = 13;
/// Over the shop's button.
const OFFER: Rect = Rect::new(818, 440, 134, 48);
const JOURNEY_SWITCH: Rect = Rect::new(12, 8, 200, 40);
const SMALL_SEAL: Vec2 = Vec2::splat(0.42);

#[derive(Default)]
pub struct Select {
    /// `None` until it is first shown.
    stage: Option<usize>,
    journey: Journey,
    pub(super) is_on_the_switch: bool,
}

impl Select {
    pub fn point_at(&mut self, stage: usize, journey: Journey) {
        *self = Self { stage: Some(stage), journey, is_on_the_switch: false };
    }

    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const HERO_LIFT: i32 = 20;
        /// Any higher, he would cover the heading.
        const HIGHEST_FEET_Y: i32 = 108;
        backdrop("map", 0.0, art, ui);
        let (stage, is_picked) = self.steer(progress, ui);
        if self.journey == Journey::Second {
            ui.canvas.fill(Rect::SCREEN, BLOOD.alpha(0.18));
        }
        let (common, plan) = (art.common(ui.view.gore), art.picture("map", ui.view.gore));
        heading(&ui.tr("select-title"), ui);
        draw_wallet(&common, progress.wallet(), 0, &ui.view, ui.canvas);
        (0..STAGES).for_each(|stage| self.draw_node(stage, progress, &plan, &common, ui));
        if progress.has_ended(Journey::First) {
            self.draw_switch(ui);
        }
        let (at, level) = (NODES[stage], stages::stage(stage));
        art.prepare(level.region.id(), ui.view.gore);
        if !self.is_on_the_switch {
            ui.canvas.draw(plan.sprite("node-cursor"), at.x, at.y);
        }
        ui.canvas.draw(
            frame(&common, "hero-idle", 4, 6.0, ui.tick as f32 / 60.0),
            at.x - 4,
            (at.y - HERO_LIFT).max(HIGHEST_FEET_Y),
        );
        match self.is_on_the_switch {
            true => self.draw_journey_card(ui),
            false => self.draw_card(stage, progress, &common, ui),
        }
        let offer = progress.ability_in_reach().inspect(|item| draw_offer(*item, ui));
        let takes_offer = offer.is_some() && ui.nav.clicked(OFFER);

        let (Nav { extra, .. }, prompts) = (ui.nav, ui.view.prompts);
        if ui.foot_button(&prompts.extra, &ui.tr("menu-store"), &THEME) || *extra || takes_offer {
            ui.cues.sound("ui-confirm");
            return Some(Step::Turn(Screen::Store(true)));
        }
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Screen::Title));
        }
        let is_locked =
            |stage: usize| !progress.is_open(stage, self.journey) && ui.nav.clicked(node_area(stage));
        if ui.nav.click && (0..STORY_STAGES).any(is_locked) || is_picked && !progress.lacks(&level).is_empty()
        {
            ui.cues.sound("ui-deny");
            return None;
        }
        is_picked.then(|| {
            ui.cues.sound("door");
            Step::Ask(Next::Start(progress.setup(stage, self.journey)))
        })
    }

    /// Moves among the open stages and the switch of journeys. Gives the stage, and whether it was picked.
    fn steer(&mut self, progress: &Progress, ui: &mut Ui) -> (usize, bool) {
        let open: Vec<_> = (0..STAGES).filter(|stage| progress.is_open(*stage, self.journey)).collect();
        let switch = progress.has_ended(Journey::First).then_some(JOURNEY_SWITCH);
        let places: Vec<_> = open.iter().copied().map(node_area).chain(switch).collect();
        let stage = self.stage.unwrap_or_else(|| progress.frontier(self.journey));
        let place = open.iter().position(|other| *other == stage).unwrap_or(0);
        let mut focus = Focus { index: if self.is_on_the_switch { open.len() } else { place } };
        let is_picked = page::walk_places(&mut focus, &places, ui).is_some();
        self.is_on_the_switch = focus.index == open.len();
        if is_picked && self.is_on_the_switch {
            ui.cues.sound("roar");
            let other = if self.journey == Journey::First { Journey::Second } else { Journey::First };
            self.point_at(progress.frontier(other), other);
            return (progress.frontier(other), false);
        }
        (*self.stage.insert(open.get(focus.index).copied().unwrap_or(stage)), is_picked)
    }

    fn switch_message(&self) -> &'static str {
        if self.journey == Journey::First { "select-second" } else { "select-first" }
    }

    fn draw_journey_card(&self, ui: &mut Ui) {
        let (message, x, y) = (self.switch_message(), CARD.x + CARD_PADDING, CARD.centre().y);
        THEME.draw_card(ui.canvas, CARD);
        ui.canvas.text(&ui.tr(message), x, y - LINE_DY, THEME.text().color(GOLD));
        let style = THEME.small_text().fit(CARD.w - 2 * CARD_PADDING);
        ui.canvas.text(&ui.tr(&format!("{message}-about")), x, y + LINE_DY, style);
    }

    fn draw_switch(&self, ui: &mut Ui) {
        page::draw_card(JOURNEY_SWITCH, self.is_on_the_switch, ui);
        let words = ui.tr(self.switch_message());
        let (at, style) = (JOURNEY_SWITCH.centre(), THEME.small_text().color(GOLD).centred());
        ui.canvas.text(&words, at.x, at.y, style.fit(JOURNEY_SWITCH.w - 16));
    }

    fn draw_node(&self, stage: usize, progress: &Progress, plan: &Sheet, common: &Sheet, ui: &mut Ui) {
        const NUMBER_DX: i32 = 42;
        const NUMBER_RADIUS: f32 = 13.0;
        const LABEL_DY: i32 = 34;
        const SECRET_PITCH: f32 = 17.0;
        const SECRET_SCALE: Vec2 = Vec2::splat(0.7);
        const SEAL_OFFSET: Vec2 = vec2(22.0, -14.0);
        let (at, is_open) = (NODES[stage], progress.is_open(stage, self.journey));
        let name = match stage {
            STORY_STAGES.. if !is_open => return,
            _ if !is_open => return ui.canvas.draw(plan.sprite("node-locked"), at.x, at.y),
            RUSH => "node-rush",
            STORY_STAGES.. => "node-secret",
            _ if progress.is_cleared(stage, self.journey) => "node-done",
            _ if ends_an_area(stage) => "node-boss",
            _ => "node-open",
        };
        ui.canvas.draw(plan.sprite(name), at.x, at.y);
        if stage < STORY_STAGES {
            // The path runs under it.
            ui.canvas.disc(ivec2(at.x - NUMBER_DX, at.y).as_vec2(), NUMBER_RADIUS, INK);
            ui.canvas.text(&(stage + 1).to_string(), at.x - NUMBER_DX, at.y, outlined(16, BONE).centred());
        } else if stage == RUSH {
            let style = outlined(14, BONE).centred().fit(2 * (kit::WIDTH - at.x) - 4);
            ui.canvas.text(&ui.tr("select-rush-label"), at.x, at.y + LABEL_DY - 2, style);
        }
        let secrets = progress.secrets(stage);
        for (place, is_found) in secrets.iter().enumerate() {
            let aside = (place as f32 - (secrets.len() - 1) as f32 / 2.0) * SECRET_PITCH;
            let sprite = common.sprite(if *is_found { "hud-secret" } else { "hud-secret-empty" });
            let paint = Paint::PLAIN.tint(THEME.dim, if *is_found { 0.0 } else { 0.6 });
            ui.canvas.draw_turned(
                sprite,
                at.as_vec2() + vec2(aside, LABEL_DY as f32),
                SECRET_SCALE,
                0.0,
                paint,
            );
        }
        if let Some(best) = progress.best(stage, self.journey) {
            draw_seal(best.points, at.as_vec2() + SEAL_OFFSET, common, ui);
        }
    }

    fn draw_card(&self, stage: usize, progress: &Progress, common: &Sheet, ui: &mut Ui) {
        const WIDEST_WORDS: i32 = 370;
        const NOTE_DX: i32 = 420;
        const ICONS_DX: i32 = 480;
        const FIGURES_DX: i32 = 504;
        THEME.draw_card(ui.canvas, CARD);
        let (level, x, y) = (stages::stage(stage), CARD.x + CARD_PADDING, CARD.centre().y);
        ui.canvas.text(
            &stage_title(stage, ui.view.text),
            x,
            y - LINE_DY,
            THEME.text().color(GOLD).fit(WIDEST_WORDS),
        );
        let lacking: Vec<_> =
            progress.lacks(&level).iter().map(|item| ui.tr(&format!("item-{}", item.id()))).collect();
        let left = progress.secrets(stage).into_iter().filter(|is_found| !is_found).count();
        let about = match stage {
            RUSH => ui.tr("select-rush"),
            _ if !lacking.is_empty() => {
                ui.tr_with("select-needs", &[("abilities", lacking.join(", ").into())])
            }
            _ => ui.tr_with(
                "select-secrets",
                &[("area", ui.tr(&format!("area-{}", level.region.id())).into()), ("left", left.into())],
            ),
        };
        ui.canvas.text(&about, x, y + LINE_DY, THEME.small_text().fit(WIDEST_WORDS));
        if stage != RUSH {
            let faded = Paint::PLAIN.tint(THEME.edge, 0.85).opacity(0.5);
            ui.canvas.draw_with(
                common.sprite("note"),
                CARD.x + NOTE_DX,
                y,
                if progress.has_note(stage) { Paint::PLAIN } else { faded },
            );
        }
        let style = THEME.small_text().color(BONE).fit(CARD.w - FIGURES_DX - CARD_PADDING);
        if let Some(best) = progress.best(stage, self.journey) {
            draw_seal(best.points, ivec2(CARD.x + ICONS_DX, y - LINE_DY).as_vec2(), common, ui);
            ui.canvas.text(&ui.view.text.number(best.points.into()), CARD.x + FIGURES_DX, y - LINE_DY, style);
        }
        if let Some(ticks) = progress.best_ticks(stage, self.journey) {
            ui.canvas.draw(common.sprite("hud-clock"), CARD.x + ICONS_DX, y + LINE_DY);
            ui.canvas.text(&time_text(ticks), CARD.x + FIGURES_DX, y + LINE_DY, style);
        }
    }
}

fn node_area(stage: usize) -> Rect {
    const SIDE: i32 = 78;
    Rect::around(NODES[stage].x, NODES[stage].y, SIDE, SIDE)
}

fn draw_seal(points: u32, at: Vec2, common: &Sheet, ui: &mut Ui) {
    let seal = common.sprite(&format!("grade-{}", Letter::of(points).id()));
    ui.canvas.draw_turned(seal, at, SMALL_SEAL, 0.0, Paint::PLAIN);
}

/// Nothing else on the way from stage to stage leads to the shop.
fn draw_offer(item: Item, ui: &mut Ui) {
    const BOB_PIXELS: f32 = 3.0;
    const BOB_SECONDS: f32 = 1.2;
    const OFFER_DY: i32 = 14;
    const ITEM_DY: i32 = 33;
    let plate = OFFER.shifted(0, (BOB_PIXELS * ui.pulse(BOB_SECONDS)) as i32);
    let (x, foot) = (plate.centre().x, ivec2(plate.centre().x, plate.bottom() - 1).as_vec2());
    ui.canvas.rounded(plate, 9, GOLD);
    ui.canvas.triangle([vec2(-8.0, 0.0), vec2(8.0, 0.0), vec2(0.0, 9.0)].map(|corner| foot + corner), GOLD);
    let style = THEME.small_text().color(THEME.on_accent).centred().fit(plate.w - 12);
    ui.canvas.text(&ui.tr("select-offer"), x, plate.y + OFFER_DY, style);
    ui.canvas.text(&ui.tr(&format!("item-{}", item.id())), x, plate.y + ITEM_DY, style);
}
