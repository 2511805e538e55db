//! A column of rows, worked by keys, pad, wheel and pointer.

use glam::ivec2;

use super::context::Ui;
use super::target::Target;
use super::theme::{RowState, Theme};
use crate::gfx::{Canvas, Color, Rect};

const ROW_GAP: i32 = 4;
const PADDING: i32 = 20;
const ARROW_WIDTH: i32 = 26;
/// How far to the right of the rows a click turns a page.
const SCROLL_BAR_REACH: i32 = 18;
const SLIDER_NOTCHES: i32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: Value,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A button.
    None,
    /// A button with a remark at its right.
    Note(String),
    /// Changed by left and right.
    Choice(String),
    Switch(bool),
    /// From 0 to 1, changed by left and right.
    Slider(f32),
}

impl Row {
    pub fn button(label: String) -> Self {
        Self::with(label, Value::None)
    }

    pub fn with(label: String, value: Value) -> Self {
        Self { label, value, enabled: true }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn is_adjustable(&self) -> bool {
        !matches!(self.value, Value::None | Value::Note(_))
    }
}

/// A row that the player acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub row: usize,
    /// -1 for left, and 1 for right or confirm. A click on a slider gives the notches to the one clicked.
    pub step: i32,
}

impl Pick {
    /// The neighbour of `index` among `count` choices, wrapping around.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        (index as i32 + self.step).rem_euclid(count.max(1) as i32) as usize
    }
}

/// What a list remembers between ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub focus: usize,
    first_shown: usize,
}

impl List {
    /// The height that one row takes in `theme`.
    pub fn pitch(theme: &Theme) -> i32 {
        (theme.font.cap_height() + 22) / 2 * 2
    }

    /// The row at the top, for a screen that draws columns over the rows.
    pub fn first_shown(&self) -> usize {
        self.first_shown
    }

    /// Works and draws `rows` from the top of `area`, scrolling if they do not fit. Sounds itself.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, rows: &[Row], theme: &Theme) -> Option<Pick> {
        self.show_some(ui, area, rows.len(), |index| rows[index].clone(), theme)
    }

    /// Draws the rows that fit with none in focus, for while the keys work something else.
    pub fn draw_at_rest(ui: &mut Ui, area: Rect, rows: &[Row], theme: &Theme) {
        let pitch = Self::pitch(theme);
        for (slot, row) in (0..area.h / pitch).zip(rows) {
            draw_row(
                ui,
                Rect::new(area.x, area.y + slot * pitch, area.w, pitch - ROW_GAP),
                row,
                false,
                theme,
            );
        }
    }

    /// As [`List::show`], for a long list: of its `count` rows, only those on screen are made.
    pub fn show_some(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        count: usize,
        row: impl Fn(usize) -> Row,
        theme: &Theme,
    ) -> Option<Pick> {
        self.focus = self.focus.min(count.checked_sub(1)?);
        let pitch = Self::pitch(theme);
        let shown = ((area.h / pitch).max(1) as usize).min(count);
        let place = |slot: usize| Rect::new(area.x, area.y + slot as i32 * pitch, area.w, pitch - ROW_GAP);
        let pointed = (0..shown).find(|slot| place(*slot).contains(ui.nav.pointer));
        let before = self.focus;
        let last = count - 1;
        let half_bar = Rect::new(area.right(), area.y, SCROLL_BAR_REACH, shown as i32 * pitch / 2);
        let (up, down) = (half_bar, half_bar.shifted(0, half_bar.h));
        let is_turned = |half: Rect| shown < count && ui.nav.click && half.contains(ui.nav.pointer);
        self.focus = match pointed {
            _ if is_turned(up) => self.first_shown.saturating_sub(shown),
            _ if is_turned(down) => (self.first_shown + 2 * shown - 1).min(last),
            _ if ui.nav.step.y != 0 => Pick { row: 0, step: ui.nav.step.y }.cycle(before, count),
            _ if ui.nav.wheel != 0 => before.saturating_add_signed(ui.nav.wheel as isize).min(last),
            Some(slot) if ui.nav.pointer_moved || ui.nav.click => (self.first_shown + slot).min(last),
            _ => before,
        };
        if self.focus != before {
            ui.cues.sound("ui-move");
        }
        self.first_shown =
            self.first_shown.clamp((self.focus + 1).saturating_sub(shown), self.focus).min(count - shown);

        let page_turner =
            |half: Rect, arrow: &str| Target { unwritten: Some(arrow.to_owned()), ..half.into() };
        if self.first_shown > 0 {
            ui.nav.targets.add(page_turner(up, "▲"));
        }
        for slot in 0..shown {
            let (row, is_focused) = (row(self.first_shown + slot), self.first_shown + slot == self.focus);
            ui.nav.targets.add(target(&row, place(slot), is_focused));
            draw_row(ui, place(slot), &row, is_focused, theme);
        }
        if self.first_shown + shown < count {
            ui.nav.targets.add(page_turner(down, "▼"));
        }
        if shown < count {
            let track = Rect::new(area.right() + 6, area.y, 4, shown as i32 * pitch - ROW_GAP);
            let along = |rows_down: usize| track.h * rows_down as i32 / count as i32;
            ui.canvas.fill(track, theme.edge.alpha(0.35));
            ui.canvas.fill(
                Rect { y: track.y + along(self.first_shown), h: along(shown).max(8), ..track },
                theme.ink,
            );
        }
        let focused = row(self.focus);
        let step = asked_step(ui, &focused, place(self.focus - self.first_shown))?;
        sound_pick(ui, &focused).then_some(Pick { row: self.focus, step })
    }
}

fn target(row: &Row, area: Rect, is_focused: bool) -> Target {
    let control = control_area(area);
    let arrows = [control.x + ARROW_WIDTH / 2, control.right() - ARROW_WIDTH / 2];
    let (has_steps, unwritten) = match row.value {
        Value::Slider(level) => (true, Some(format!("{}%", (level * 100.0).round() as i32))),
        Value::Choice(_) => (true, None),
        _ => (false, None),
    };
    let steps = has_steps.then(|| arrows.map(|x| area.centre().with_x(x)));
    Target { area, steps, unwritten, is_focused, is_enabled: row.enabled }
}

fn asked_step(ui: &Ui, row: &Row, place: Rect) -> Option<i32> {
    if ui.nav.clicked(place) {
        let control = control_area(place);
        let turning_point = match row.value {
            Value::Slider(level) => return slider_step(control, level, ui.nav.pointer.x),
            Value::Choice(_) => control.x + 2 * ARROW_WIDTH,
            _ => control.x,
        };
        return Some(if (control.x..turning_point).contains(&ui.nav.pointer.x) { -1 } else { 1 });
    }
    if row.is_adjustable() && ui.nav.step.x != 0 { Some(ui.nav.step.x) } else { ui.nav.confirm.then_some(1) }
}

fn slider_step(control: Rect, level: f32, x: i32) -> Option<i32> {
    let inner = between_arrows(control);
    match x {
        _ if x < control.x => None,
        _ if x < inner.x => Some(-1),
        _ if x >= inner.right() => Some(1),
        _ => {
            let clicked = (0..SLIDER_NOTCHES).min_by_key(|notch| (notch_x(inner, *notch) - x).abs())?;
            Some(clicked + 1 - lit_notches(level))
        }
    }
}

fn lit_notches(level: f32) -> i32 {
    (level * SLIDER_NOTCHES as f32).round() as i32
}

fn notch_x(area: Rect, notch: i32) -> i32 {
    area.centre().x + (2 * notch + 1 - SLIDER_NOTCHES) * (area.w / SLIDER_NOTCHES) / 2
}

fn between_arrows(control: Rect) -> Rect {
    Rect { x: control.x + ARROW_WIDTH, w: control.w - 2 * ARROW_WIDTH, ..control }
}

fn sound_pick(ui: &mut Ui, row: &Row) -> bool {
    match (row.enabled, row.is_adjustable()) {
        (false, _) => ui.cues.sound("ui-deny"),
        (true, true) => ui.cues.sound("ui-move"),
        (true, false) => ui.cues.sound("ui-confirm"),
    };
    row.enabled
}

fn control_area(place: Rect) -> Rect {
    let width = (place.w * 9 / 20).min(260);
    Rect::new(place.right() - width - 4, place.y, width, place.h)
}

fn draw_row(ui: &mut Ui, place: Rect, row: &Row, focused: bool, theme: &Theme) {
    let style = theme.draw_row(ui.canvas, place, RowState::new(focused, row.enabled));
    if focused {
        let sway = ui.pulse(0.9);
        theme.draw_cursor(ui.canvas, place, sway);
    }
    let (ink, middle, control) = (style.ink(), place.centre(), control_area(place));
    if row.value == Value::None {
        return ui.canvas.text(&row.label, middle.x, middle.y, style.centred().fit(place.w - 2 * PADDING));
    }
    let inner = between_arrows(control);
    let mut label_room = control.x - place.x - PADDING;
    match &row.value {
        Value::None => {}
        Value::Note(note) => {
            let note = style.right().fit(control.w).sprite(note);
            label_room = place.w - note.width() - 5 * PADDING / 2;
            ui.canvas.draw(&note, place.right() - PADDING, middle.y);
        }
        Value::Choice(choice) => {
            ui.canvas.text(choice, inner.centre().x, middle.y, style.centred().fit(inner.w))
        }
        Value::Switch(on) => {
            let word = if *on { ui.tr("ui-on") } else { ui.tr("ui-off") };
            ui.canvas.text(&word, inner.centre().x, middle.y, style.centred());
        }
        Value::Slider(level) => draw_slider(ui.canvas, inner, *level, ink),
    }
    if row.is_adjustable() {
        draw_arrows(ui.canvas, control, ink.alpha(if focused { 1.0 } else { 0.4 }), theme);
    }
    ui.canvas.text(&row.label, place.x + PADDING, middle.y, style.fit(label_room));
}

fn draw_slider(canvas: &mut Canvas, area: Rect, level: f32, ink: Color) {
    let pitch = area.w / SLIDER_NOTCHES;
    for notch in 0..SLIDER_NOTCHES {
        let lit = notch < lit_notches(level);
        let bar = Rect::around(notch_x(area, notch), area.centre().y, pitch - 4, if lit { 16 } else { 4 });
        canvas.fill(bar, ink.alpha(if lit { 1.0 } else { 0.4 }));
    }
}

fn draw_arrows(canvas: &mut Canvas, control: Rect, ink: Color, theme: &Theme) {
    for (x, way) in [(control.x + ARROW_WIDTH / 2, -1), (control.right() - ARROW_WIDTH / 2, 1)] {
        theme.draw_arrow(canvas, ivec2(x, control.centre().y), ivec2(way, 0), ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_on_a_slider_goes_to_that_notch_and_one_on_an_arrow_moves_by_one() {
        let control = Rect::new(100, 0, 260, 30);
        let step = |x| slider_step(control, 0.8, x);
        let notches = [0, 2, 7, 9].map(|notch| step(notch_x(between_arrows(control), notch) - 6));
        assert_eq!(notches, [-7, -5, 0, 2].map(Some));
        assert_eq!([50, 105, 355].map(step), [None, Some(-1), Some(1)]);
    }
}
