//! The outer shop.

use kit::{Focus, Paint, Playhead, Rect, Sheet, Target, Ui, Vec2, vec2};

use super::page::{backdrop, draw_card, grid, heading, walk_places};
use crate::progress::Progress;
use crate::rules::{CATALOGUE, Deed, Item, NOTICE_TICKS};
use crate::view::{
    Art, BLOOD, BONE, GOLD, INK, ROT, THEME, draw_medal_notice, draw_wallet, font, frame, outlined,
};

const FIRST_CELL: Rect = Rect::new(300, 70, 85, 104);
const COLUMNS: usize = 7;
const DETAILS: Rect = Rect::new(302, 418, 642, 104);
const ANSWER_TICKS: u32 = 24;

#[derive(Default)]
pub struct Store {
    focus: Focus,
    /// The item that a tap or a click has selected, and the next one buys.
    selected: Option<usize>,
    /// The last choice: when, of which item, and whether it went through.
    answer: Option<(u32, usize, bool)>,
    /// When the last achievement was earned here, and its medal.
    notice: Option<(u32, u8)>,
}

impl Store {
    /// Says whether the player leaves.
    pub fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> bool {
        const CELL_GAP: i32 = 8;
        const NOTICE: Rect = Rect::new(300, 8, 360, 46);
        ui.music = Some(Playhead::looping("shop"));
        backdrop("store", 0.0, art, ui);
        let common = art.common(ui.view.gore);
        let places = grid(FIRST_CELL, CELL_GAP, COLUMNS, CATALOGUE.len());
        for (index, (place, (item, ..))) in places.iter().zip(CATALOGUE).enumerate() {
            let (unwritten, is_focused) = (Some(name(item, ui)), index == self.focus.index);
            ui.nav.targets.add(Target { unwritten, is_focused, ..(*place).into() });
        }
        if let Some(index) = self.pick(&places, ui) {
            let went_through = self.choose(CATALOGUE[index].0, progress, ui);
            self.answer = Some((ui.tick, index, went_through));
        }
        draw_wallet(&common, progress.wallet(), 0, &ui.view, ui.canvas);
        for (index, (place, (item, ..))) in places.iter().zip(CATALOGUE).enumerate() {
            draw_card(*place, index == self.focus.index, ui);
            draw_item(item, *place, progress, &common, ui);
        }
        self.draw_answer(&places, &common, ui);
        let key =
            if self.selected.is_some() { ui.tr("store-again") } else { ui.view.prompts.confirm.clone() };
        draw_details(CATALOGUE[self.focus.index].0, &key, progress, ui);
        if let Some((age, medal)) = self.notice.map(|(tick, medal)| (ui.tick.wrapping_sub(tick), medal))
            && age < NOTICE_TICKS
        {
            // In the sign's place, where it hides no goods.
            draw_medal_notice(&common, (Deed::Purchases, medal), age, NOTICE, &ui.view, ui.canvas);
        } else {
            heading(&ui.tr("store-title"), ui);
        }
        ui.back_button(&THEME)
    }

    /// A finger cannot hover, so the first tap on an item only shows what it is.
    fn pick(&mut self, places: &[Rect], ui: &mut Ui) -> Option<usize> {
        let chosen = walk_places(&mut self.focus, places, ui);
        self.selected = self.selected.filter(|index| *index == self.focus.index);
        let chosen = chosen?;
        if self.selected.take().is_none() && !ui.nav.confirm {
            self.selected = Some(chosen);
            ui.cues.sound("ui-confirm");
            return None;
        }
        Some(chosen)
    }

    fn choose(&mut self, item: Item, progress: &mut Progress, ui: &mut Ui) -> bool {
        let medals = progress.deeds.medals();
        let sound = if progress.buy(item) {
            "buy"
        } else if progress.equip(item) {
            "reload"
        } else {
            "ui-deny"
        };
        ui.cues.sound(sound);
        if progress.deeds.medals() > medals {
            self.notice =
                Some((ui.tick, Deed::Purchases.medals(progress.deeds.count(Deed::Purchases)) as u8));
            ui.cues.sound("achievement");
        }
        sound != "ui-deny"
    }

    fn draw_answer(&self, places: &[Rect], common: &Sheet, ui: &mut Ui) {
        const SPARKLES: i32 = 10;
        const FIRST_RADIUS: f32 = 20.0;
        const FLIGHT_PIXELS: f32 = 60.0;
        let Some((tick, index, went_through)) = self.answer else { return };
        let share = ui.tick.wrapping_sub(tick) as f32 / ANSWER_TICKS as f32;
        if share >= 1.0 {
            return;
        }
        ui.canvas.rounded(
            places[index],
            9,
            if went_through { GOLD } else { BLOOD }.alpha(0.5 * (1.0 - share)),
        );
        for ray in (0..SPARKLES).filter(|_| went_through) {
            let at = places[index].centre().as_vec2()
                + Vec2::from_angle(ray as f32 * 0.628) * (FIRST_RADIUS + FLIGHT_PIXELS * share);
            ui.canvas.draw_at(frame(common, "sparkle", 4, 4.0, share), at, Paint::PLAIN);
        }
    }
}

fn name(item: Item, ui: &Ui) -> String {
    ui.tr(&format!("item-{}", item.id()))
}

fn is_equipped(item: Item, progress: &Progress) -> bool {
    item.ammo() == Some(progress.gear.ammo) || item.pet().is_some_and(|pet| progress.gear.pet == Some(pet))
}

fn draw_item(item: Item, place: Rect, progress: &Progress, common: &Sheet, ui: &mut Ui) {
    const ICON_DY: i32 = 36;
    const PIP_PITCH: f32 = 14.0;
    const PIPS_DY: f32 = 69.0;
    const PRICE_LIFT: i32 = 17;
    let (price, middle) = (progress.gear.price(item), place.centre().x);
    let is_dear = price.is_some_and(|price| price > progress.wallet());
    let paint = Paint::PLAIN.tint(INK, if is_dear { 0.4 } else { 0.0 });
    ui.canvas.draw_with(common.sprite(&format!("icon-{}", item.id())), middle, place.y + ICON_DY, paint);
    let tiers = item.prices().len();
    for tier in (0..tiers).filter(|_| tiers > 1) {
        let pip = vec2(middle as f32 + (tier as f32 - 1.0) * PIP_PITCH, place.y as f32 + PIPS_DY);
        ui.canvas.ring(pip, 4.0, 1.5, THEME.dim);
        if tier < usize::from(progress.gear.tier(item)) {
            ui.canvas.disc(pip, 5.0, GOLD);
        }
    }
    let (words, color) = match price {
        Some(price) => {
            (format!("$ {}", ui.view.text.number(price.into())), if is_dear { THEME.dim } else { GOLD })
        }
        None if is_equipped(item, progress) => (ui.tr("store-equipped"), ROT),
        None => (ui.tr("store-owned"), BONE),
    };
    ui.canvas.text(
        &words,
        middle,
        place.bottom() - PRICE_LIFT,
        outlined(15, color).centred().fit(place.w - 12),
    );
}

fn draw_details(item: Item, key: &str, progress: &Progress, ui: &mut Ui) {
    const PADDING: i32 = 20;
    const NAME_DY: i32 = 26;
    const ABOUT_DY: i32 = 20;
    const ABOUT_HEIGHT: i32 = 50;
    THEME.draw_panel(ui.canvas, DETAILS);
    let (x, y) = (DETAILS.x + PADDING, DETAILS.y + NAME_DY);
    ui.canvas.text(&name(item, ui), x, y, outlined(22, GOLD));
    let about = ui.tr(&format!("item-{}-what", item.id()));
    let style = kit::Style::new(font(16), BONE);
    ui.canvas.paragraph(&about, Rect::new(x, y + ABOUT_DY, DETAILS.w - 40, ABOUT_HEIGHT), style);
    let state = match progress.gear.price(item) {
        Some(price) if price > progress.wallet() => ui.tr_with(
            "store-short",
            &[("sum", ui.view.text.number((price - progress.wallet()).into()).into())],
        ),
        Some(_) => ui.tr_with("store-buy", &[("key", key.into())]),
        None if (item.ammo().is_some() || item.pet().is_some()) && !is_equipped(item, progress) => {
            ui.tr_with("store-equip", &[("key", key.into())])
        }
        None => return,
    };
    ui.canvas.text(&state, DETAILS.right() - PADDING, y, THEME.small_text().right());
}
