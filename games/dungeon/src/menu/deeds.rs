//! The achievements, with the progress towards each.

use kit::{Paint, Rect, Sheet, Ui, Vec2, vec2};

use super::page::{backdrop, draw_card, grid, heading, walk_grid};
use super::screen::{Deeds, Screen, Step};
use crate::progress::Progress;
use crate::rules::{DEEDS, Deed};
use crate::view::{Art, BONE, GOLD, INK, THEME, medal};

const FIRST_CELL: Rect = Rect::new(16, 62, 227, 62);
const COLUMNS: usize = 4;
const DEEDS_A_PAGE: usize = 20;
const ICON_PIXELS: f32 = 42.0;

impl Deeds {
    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const BACKDROP_SHADE: f32 = 0.72;
        const CELL_GAP: i32 = 7;
        const ICON_DX: f32 = 30.0;
        const DETAILS: Rect = Rect::new(93, 418, 774, 52);
        const PADDING: i32 = 18;
        const WIDEST_DETAILS: i32 = 370;
        const TIERS_DX: i32 = 420;
        const TIER_PITCH: i32 = 120;
        const GOAL_DX: i32 = 22;
        const MEDAL_SCALE: f32 = 0.7;
        backdrop("title", BACKDROP_SHADE, art, ui);
        let common = art.common(ui.view.gore);
        heading(&format!("{} · {}/{}", ui.tr("menu-deeds"), progress.deeds.medals(), 3 * DEEDS.len()), ui);
        let places = grid(FIRST_CELL, CELL_GAP, COLUMNS, DEEDS_A_PAGE);
        let shown = &DEEDS[self.page * DEEDS_A_PAGE..];
        walk_grid(&mut self.focus, &places, ui);
        for (index, (place, (deed, _, icon, _))) in places.into_iter().zip(shown.iter().copied()).enumerate()
        {
            draw_card(place, index == self.focus.index, ui);
            draw_icon(&common, icon, vec2(place.x as f32 + ICON_DX, place.centre().y as f32), ui);
            draw_progress(deed, progress.deeds.count(deed), place, &common, ui);
        }
        let deed = shown[self.focus.index].0;
        let strip = DETAILS;
        THEME.draw_card(ui.canvas, strip);
        let y = strip.centre().y;
        ui.canvas.text(
            &ui.tr(&format!("deed-{}-what", deed.id())),
            strip.x + PADDING,
            y,
            THEME.text().fit(WIDEST_DETAILS),
        );
        for (tier, goal) in deed.goals().into_iter().enumerate() {
            let (x, is_earned) =
                (strip.x + TIERS_DX + TIER_PITCH * tier as i32, progress.deeds.count(deed) >= goal);
            let at = kit::ivec2(x, y).as_vec2();
            ui.canvas.draw_turned(
                medal(&common, if is_earned { tier + 1 } else { 0 }),
                at,
                Vec2::splat(MEDAL_SCALE),
                0.0,
                Paint::PLAIN,
            );
            ui.canvas.text(&ui.view.text.number(goal.into()), x + GOAL_DX, y, THEME.small_text().color(BONE));
        }
        let pages = DEEDS.len() / DEEDS_A_PAGE;
        let label = ui.tr_with("deeds-page", &[("page", (self.page + 1).into()), ("pages", pages.into())]);
        if ui.foot_button(&ui.view.prompts.confirm, &label, &THEME) || ui.nav.confirm {
            ui.cues.sound("note");
            self.page = (self.page + 1) % pages;
        }
        ui.back_button(&THEME).then_some(Step::Turn(Screen::Title))
    }
}

/// Centred and made to fit, wherever the sprite has its origin.
fn draw_icon(common: &Sheet, name: &str, at: Vec2, ui: &mut Ui) {
    let sprite = common.sprite(name);
    let size = kit::ivec2(sprite.width(), sprite.height()).as_vec2();
    let scale = (ICON_PIXELS / size.max_element()).min(1.0);
    let origin = at + (sprite.origin().as_vec2() - size / 2.0) * scale;
    ui.canvas.draw_turned(sprite, origin, Vec2::splat(scale), 0.0, Paint::PLAIN);
}

fn draw_progress(deed: Deed, count: u32, place: Rect, common: &Sheet, ui: &mut Ui) {
    const WORDS_DX: i32 = 58;
    const NAME_DY: i32 = 15;
    const COUNT_DY: i32 = 34;
    const BAR_DY: i32 = 46;
    const BAR_WIDTH: i32 = 120;
    const BAR_HEIGHT: i32 = 7;
    const MEDAL_FROM_RIGHT: i32 = 24;
    const MEDAL_DY: i32 = 41;
    const MEDAL_SCALE: f32 = 0.56;
    let medals = deed.medals(count);
    let goal = deed.goals()[medals.min(2)];
    let (x, small) = (place.x + WORDS_DX, THEME.small_text());
    ui.canvas.text(&ui.tr(&format!("deed-{}", deed.id())), x, place.y + NAME_DY, small.color(BONE).fit(160));
    let [count_text, goal_text] = [count, goal].map(|number| ui.view.text.number(number.into()));
    ui.canvas.text(&format!("{count_text} / {goal_text}"), x, place.y + COUNT_DY, small.fit(118));
    let bar = Rect::new(x, place.y + BAR_DY, BAR_WIDTH, BAR_HEIGHT);
    ui.canvas.fill(bar, INK);
    ui.canvas.fill(Rect { w: (count.min(goal) * 118 / goal) as i32, ..bar.inset(1) }, GOLD);
    let at = kit::ivec2(place.right() - MEDAL_FROM_RIGHT, place.y + MEDAL_DY).as_vec2();
    ui.canvas.draw_turned(medal(common, medals), at, Vec2::splat(MEDAL_SCALE), 0.0, Paint::PLAIN);
}
