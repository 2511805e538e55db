//! The achievements, with the progress towards each.

use kit::{Focus, Paint, Rect, Sheet, Ui, Vec2, vec2};

use super::{Screen, Step, backdrop, draw_card, grid, heading};
use crate::progress::Progress;
use crate::rules::{DEEDS, Deed};
use crate::view::{Art, BONE, GOLD, INK, THEME, medal};

const FIRST_CELL: Rect = Rect::new(16, 62, 227, 62);
const COLUMNS: usize = 4;
const ICON_PIXELS: f32 = 42.0;

#[derive(Default)]
pub struct Deeds {
    focus: Focus,
}

impl Deeds {
    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        backdrop("title", 0.72, art, ui);
        let common = art.common(ui.view.gore);
        heading(&format!("{} · {}/{}", ui.tr("menu-deeds"), progress.deeds.medals(), 3 * DEEDS.len()), ui);
        let places = grid(FIRST_CELL, 7, COLUMNS, DEEDS.len());
        self.focus.update(ui, &places);
        for (index, (place, (deed, _, icon, _))) in places.into_iter().zip(DEEDS).enumerate() {
            draw_card(place, index == self.focus.index, ui);
            draw_icon(&common, icon, vec2(place.x as f32 + 30.0, place.centre().y as f32), ui);
            draw_progress(deed, progress.deeds.count(deed), place, &common, ui);
        }
        let deed = DEEDS[self.focus.index].0;
        let strip = Rect::new(170, 480, 774, 52);
        THEME.draw_panel(ui.canvas, strip);
        let y = strip.centre().y;
        ui.canvas.text(&ui.tr(&format!("deed-{}-what", deed.id())), strip.x + 18, y, THEME.text().fit(370));
        for (tier, goal) in deed.goals().into_iter().enumerate() {
            let (x, is_earned) = (strip.x + 420 + 120 * tier as i32, progress.deeds.count(deed) >= goal);
            let at = kit::ivec2(x, y).as_vec2();
            ui.canvas.draw_turned(
                medal(&common, if is_earned { tier + 1 } else { 0 }),
                at,
                Vec2::splat(0.7),
                0.0,
                Paint::PLAIN,
            );
            ui.canvas.text(&ui.view.text.number(goal.into()), x + 22, y, THEME.small_text().color(BONE));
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
    let medals = deed.medals(count);
    let goal = deed.goals()[medals.min(2)];
    let (x, small) = (place.x + 58, THEME.small_text());
    ui.canvas.text(&ui.tr(&format!("deed-{}", deed.id())), x, place.y + 15, small.color(BONE).fit(160));
    let [count_text, goal_text] = [count, goal].map(|number| ui.view.text.number(number.into()));
    ui.canvas.text(&format!("{count_text} / {goal_text}"), x, place.y + 34, small.fit(118));
    let bar = Rect::new(x, place.y + 46, 120, 7);
    ui.canvas.fill(bar, INK);
    ui.canvas.fill(Rect { w: (count.min(goal) * 118 / goal) as i32, ..bar.inset(1) }, GOLD);
    let at = kit::ivec2(place.right() - 24, place.y + 41).as_vec2();
    ui.canvas.draw_turned(medal(common, medals), at, Vec2::splat(0.56), 0.0, Paint::PLAIN);
}
