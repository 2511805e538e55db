//! The stage select: a plan of the basement, with each stage's secrets and best time.

use kit::{Focus, IVec2, Nav, Next, Paint, Rect, Sheet, Ui, ivec2, vec2};

use super::page::{backdrop, heading};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Item, STAGES};
use crate::stages;
use crate::view::{Art, BONE, GOLD, THEME, draw_wallet, frame, outlined, time_text};

/// Where the picture's path has each stage.
#[rustfmt::skip]
const NODES: [IVec2; STAGES] = [
    ivec2(170, 150), ivec2(330, 160), ivec2(490, 145), ivec2(680, 155),
    ivec2(790, 275), ivec2(620, 285), ivec2(450, 270), ivec2(260, 280),
    ivec2(170, 400), ivec2(360, 405), ivec2(550, 395), ivec2(770, 400),
];
const STAGES_AN_AREA: usize = 4;
const CARD: Rect = Rect::new(170, 466, 620, 62);
/// Over the shop's button.
const OFFER: Rect = Rect::new(818, 440, 134, 48);

#[derive(Default)]
pub struct Select {
    focus: Option<Focus>,
}

impl Select {
    pub fn point_at(&mut self, stage: usize) {
        self.focus = Some(Focus { index: stage });
    }

    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const HERO_LIFT: i32 = 20;
        backdrop("map", 0.0, art, ui);
        let (common, plan) = (art.common(ui.view.gore), art.picture("map", ui.view.gore));
        heading(&ui.tr("select-title"), ui);
        draw_wallet(&common, progress.wallet(), 0, &ui.view, ui.canvas);

        let focus = self.focus.get_or_insert(Focus { index: progress.frontier() });
        let open = (0..STAGES).take_while(|stage| progress.is_open(*stage));
        let places: Vec<_> = open.map(|stage| node_area(NODES[stage])).collect();
        let picked = focus.update(ui, &places);
        for (stage, at) in NODES.into_iter().enumerate() {
            draw_node(stage, at, progress, &plan, &common, ui);
        }
        art.prepare(stages::stage(focus.index).region.id(), ui.view.gore);
        let at = NODES[focus.index];
        ui.canvas.draw(plan.sprite("node-cursor"), at.x, at.y);
        ui.canvas.draw(
            frame(&common, "hero-idle", 4, 6.0, ui.tick as f32 / 60.0),
            at.x - 4,
            at.y - HERO_LIFT,
        );
        draw_card(focus.index, progress, &common, ui);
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
        if ui.nav.click && NODES[places.len()..].iter().any(|at| node_area(*at).contains(ui.nav.pointer)) {
            ui.cues.sound("ui-deny");
        }
        let stage = picked?;
        ui.cues.sound("door");
        Some(Step::Ask(Next::Start(progress.setup(stage))))
    }
}

fn node_area(at: IVec2) -> Rect {
    const SIDE: i32 = 84;
    Rect::around(at.x, at.y, SIDE, SIDE)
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

/// Whether each of the stage's caches has been found.
pub fn secrets(stage: usize, progress: &Progress) -> Vec<bool> {
    let level = stages::stage(stage);
    level.caches().map(|(index, ..)| progress.has_taken(&level, index)).collect()
}

fn secret_icon(is_found: bool) -> &'static str {
    if is_found { "hud-secret" } else { "hud-secret-empty" }
}

fn draw_node(stage: usize, at: IVec2, progress: &Progress, plan: &Sheet, common: &Sheet, ui: &mut Ui) {
    const NUMBER_DX: i32 = 26;
    const LABEL_DY: i32 = 36;
    const SECRET_PITCH: usize = 24;
    let is_boss = (stage + 1).is_multiple_of(STAGES_AN_AREA);
    let name = match (progress.is_open(stage), progress.is_cleared(stage)) {
        (false, _) => "node-locked",
        (true, true) => "node-done",
        (true, false) if is_boss => "node-boss",
        (true, false) => "node-open",
    };
    ui.canvas.draw(plan.sprite(name), at.x, at.y);
    if !progress.is_open(stage) {
        return;
    }
    ui.canvas.text(&(stage + 1).to_string(), at.x - NUMBER_DX, at.y + LABEL_DY, outlined(16, BONE).centred());
    for (x, is_found) in (at.x..).step_by(SECRET_PITCH).zip(secrets(stage, progress)) {
        ui.canvas.draw(common.sprite(secret_icon(is_found)), x, at.y + LABEL_DY);
    }
}

fn draw_card(stage: usize, progress: &Progress, common: &Sheet, ui: &mut Ui) {
    const PADDING: i32 = 18;
    const TITLE_LIFT: i32 = 11;
    const AREA_DY: i32 = 13;
    const SECRET_ICON_DX: i32 = 356;
    const SECRETS_DX: i32 = 376;
    const NOTE_DX: i32 = 446;
    const CLOCK_DX: i32 = 498;
    const TIME_DX: i32 = 518;
    THEME.draw_card(ui.canvas, CARD);
    let (level, y) = (stages::stage(stage), CARD.centre().y);
    let title = format!("{} · {}", stage + 1, ui.tr(&format!("stage-{}", stage + 1)));
    ui.canvas.text(&title, CARD.x + PADDING, y - TITLE_LIFT, THEME.text().color(GOLD).fit(310));
    ui.canvas.text(
        &ui.tr(&format!("area-{}", level.region.id())),
        CARD.x + PADDING,
        y + AREA_DY,
        THEME.small_text(),
    );
    let found = secrets(stage, progress);
    let count = format!("{}/{}", found.iter().filter(|is_found| **is_found).count(), found.len());
    ui.canvas.draw(common.sprite("hud-secret"), CARD.x + SECRET_ICON_DX, y);
    ui.canvas.text(&count, CARD.x + SECRETS_DX, y, THEME.text());
    let note = if progress.has_note(stage) {
        Paint::PLAIN
    } else {
        Paint::PLAIN.tint(THEME.edge, 0.85).opacity(0.5)
    };
    ui.canvas.draw_with(common.sprite("note"), CARD.x + NOTE_DX, y, note);
    ui.canvas.draw(common.sprite("hud-clock"), CARD.x + CLOCK_DX, y);
    let best = progress.best_ticks(stage).map_or("–:––".to_owned(), time_text);
    ui.canvas.text(&best, CARD.x + TIME_DX, y, THEME.text().fit(92));
}
