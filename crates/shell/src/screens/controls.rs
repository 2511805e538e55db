//! The how-to-play card. It shows the real bindings, and is also where they are changed.

use kit::{Focus, Info, Rect, RowState, Style, Text, Theme, Ui, View, draw_key, ticks};
use store::Settings;

use super::answer::Answer;
use super::panel::panel;
use crate::input::{Bindings, Column, Control, Devices, PAUSE, label};

const WIDTH: i32 = 840;
const TALLEST: i32 = 404;
/// Where each column of bindings begins, and the last ends. The first has the most keys, and the mouse.
const COLUMN_EDGES: [i32; 4] = [312, 540, 672, WIDTH];
const ROW_PITCHES: std::ops::RangeInclusive<i32> = 26..=36;
const HEADING_HEIGHT: i32 = 30;
const FOOT_HEIGHT: i32 = 40;
const KEY_GAP: i32 = 6;
/// Someone with no pad, or only a pad, is not left waiting for a press that cannot come.
const LISTENING_TICKS: u32 = ticks(5.0);

#[derive(Default)]
pub(crate) struct ControlsScreen {
    focus: Focus,
    /// Ticks left to press the new key or button.
    listening: Option<u32>,
    /// What the last change did to another action.
    remark: Option<String>,
    /// Whether "Reset all" was chosen once, and is still in focus.
    is_about_to_reset: bool,
}

impl ControlsScreen {
    pub(super) fn tick(
        &mut self,
        ui: &mut Ui,
        bindings: &mut Bindings,
        settings: &mut Settings,
        devices: &Devices,
        game_text: &Text,
    ) -> Answer {
        let info = bindings.info;
        if ui.view.prompts.on_touch {
            return show_touch(ui, info, game_text, settings.rewind);
        }
        let theme = &info.theme;
        let is_bindable = |index: &usize| {
            let action = info.actions[*index];
            !(action.arrows.is_empty() && action.wasd.is_empty() && action.pad.is_empty())
        };
        let actions: Vec<_> = (0..info.actions.len()).filter(is_bindable).collect();
        let (story, font) = (game_text.tr(Info::HOW_TO_PLAY), theme.small_font);
        let story_height = font.wrap(&story, WIDTH).len() as i32 * font.line_height() + 8;
        let fixed_height = story_height + HEADING_HEIGHT + FOOT_HEIGHT;
        let pitch = (TALLEST - fixed_height) / actions.len().max(1) as i32;
        let pitch = pitch.clamp(*ROW_PITCHES.start(), *ROW_PITCHES.end()) & !1;
        let area =
            panel(ui, &ui.tr("controls-title"), WIDTH, fixed_height + pitch * actions.len() as i32, theme);
        ui.canvas.paragraph(&story, area, theme.small_text().color(theme.ink).centred());

        let top = area.y + story_height + HEADING_HEIGHT;
        let cell = |row: usize, column: usize| {
            Rect::new(
                area.x + COLUMN_EDGES[column] + 4,
                top + row as i32 * pitch,
                COLUMN_EDGES[column + 1] - COLUMN_EDGES[column] - 4,
                pitch - 2,
            )
        };
        let mut places: Vec<_> = (0..actions.len() * 3).map(|index| cell(index / 3, index % 3)).collect();
        let reset = Rect { y: area.bottom() - 32, h: 30, ..cell(0, 2) };
        places.push(reset);
        let was_listening = self.listening.is_some();
        if self.work(ui, bindings, devices, game_text, &actions, &places) {
            bindings.store(settings);
        }

        for (index, column) in Column::ALL.into_iter().enumerate() {
            let heading = ui.tr(&format!("controls-{}", column.name()));
            ui.canvas.text(&heading, cell(0, index).centre().x, top - 12, theme.small_text().centred());
        }
        for (row, &action) in actions.iter().enumerate() {
            let name = game_text.tr(&format!("action-{}", info.actions[action].id));
            let style = theme.text().fit(COLUMN_EDGES[0] - 12);
            ui.canvas.text(&name, area.x + 4, cell(row, 0).centre().y, style);
            for (index, column) in Column::ALL.into_iter().enumerate() {
                let mouse =
                    info.actions[action].mouse.filter(|_| column == Column::Arrows).map(Control::Mouse);
                let controls = bindings.of(action, column).iter().copied().chain(mouse);
                let labels: Vec<_> = controls.map(|control| label(control, devices, ui.view.text)).collect();
                self.draw_cell(ui, &places, row * 3 + index, &labels, theme);
            }
        }
        let style = self.draw_plate(ui, &places, places.len() - 1, theme);
        ui.canvas.text(&ui.tr("controls-reset"), reset.centre().x, reset.centre().y, style);
        let remark = self.remark(ui, devices, settings.rewind);
        ui.canvas.text(&remark, area.x + 4, reset.centre().y, theme.small_text().fit(COLUMN_EDGES[2] - 12));

        if !was_listening && ui.back_button(theme) { Answer::Close } else { Answer::Stay }
    }

    /// Says whether the bindings have changed.
    fn work(
        &mut self,
        ui: &mut Ui,
        bindings: &mut Bindings,
        devices: &Devices,
        game_text: &Text,
        actions: &[usize],
        places: &[Rect],
    ) -> bool {
        let Some(ticks_left) = self.listening else {
            let chosen = self.focus.update(ui, places);
            self.is_about_to_reset &= self.focus.index == places.len() - 1;
            let Some(chosen) = chosen else { return false };
            ui.cues.sound("ui-confirm");
            self.remark = None;
            if chosen < actions.len() * 3 {
                self.listening = Some(LISTENING_TICKS);
            } else if !std::mem::take(&mut self.is_about_to_reset) {
                self.is_about_to_reset = true;
            } else {
                *bindings = Bindings::defaults(bindings.info);
                self.remark = Some(ui.tr("controls-were-reset"));
                return true;
            }
            return false;
        };
        let (action, column) = (actions[self.focus.index / 3], Column::ALL[self.focus.index % 3]);
        self.listening = None;
        match devices.menu_press {
            None => self.listening = ticks_left.checked_sub(1),
            Some(control) if column.takes(control) => {
                ui.cues.sound("ui-confirm");
                let other = bindings.rebind(action, column, control);
                self.remark = other.filter(|other| *other != action).map(|other| {
                    let name = game_text.tr(&format!("action-{}", bindings.info.actions[other].id));
                    let key = label(control, devices, ui.view.text);
                    ui.tr_with("controls-taken", &[("key", key.into()), ("action", name.into())])
                });
                return true;
            }
            Some(control) => {
                ui.cues.sound("ui-back");
                self.remark =
                    (control.is_reserved() && !PAUSE.contains(&control)).then(|| ui.tr("controls-reserved"));
            }
        }
        false
    }

    fn remark(&self, ui: &Ui, devices: &Devices, rewinds: bool) -> String {
        let prompts = ui.view.prompts;
        let pause = ("pause", prompts.pause.as_str().into());
        match (&self.remark, self.listening) {
            (_, Some(_)) => ui.tr_with("controls-cancel", &[pause]),
            _ if self.is_about_to_reset => ui.tr("controls-reset-again"),
            (Some(remark), _) => remark.clone(),
            _ if rewinds => {
                let key = label(crate::input::REWIND[usize::from(prompts.on_pad)], devices, ui.view.text);
                ui.tr_with("controls-hint-rewind", &[pause, ("rewind", key.into())])
            }
            _ => ui.tr_with("controls-hint", &[pause]),
        }
    }

    /// Gives the style of the words on it.
    fn draw_plate(&self, ui: &mut Ui, places: &[Rect], index: usize, theme: &Theme) -> Style {
        let ink =
            theme.draw_row(ui.canvas, places[index], RowState::new(index == self.focus.index, true)).ink();
        theme.small_text().color(ink).centred().fit(places[index].w - 12)
    }

    fn draw_cell(&self, ui: &mut Ui, places: &[Rect], index: usize, labels: &[String], theme: &Theme) {
        let style = self.draw_plate(ui, places, index, theme);
        let (middle, room) = (places[index].centre(), places[index].w - 8);
        if index == self.focus.index && self.listening.is_some() {
            return ui.canvas.text(&ui.tr("controls-press"), middle.x, middle.y, style);
        }
        let width = |labels: &[String]| {
            labels.iter().map(|label| theme.key_width(label) + KEY_GAP).sum::<i32>() - KEY_GAP
        };
        let fitting = (2..=labels.len()).rev().find(|count| width(&labels[..*count]) < room);
        let labels = &labels[..fitting.unwrap_or(labels.len().min(1))];
        let mut x = middle.x - width(labels) / 2;
        for label in labels {
            x += draw_key(ui.canvas, label, x, middle.y, theme) + KEY_GAP;
        }
    }
}

/// The card for a touch screen, whose buttons are not bound to anything.
fn show_touch(ui: &mut Ui, info: Info, game_text: &Text, rewinds: bool) -> Answer {
    const LEFT: i32 = 280;
    const NAME_DX: i32 = 44;
    let (theme, pitch) = (&info.theme, *ROW_PITCHES.start());
    let story = View { text: game_text, ..ui.view }.tr(Info::HOW_TO_PLAY);
    let story_height = theme.small_font.wrap(&story, WIDTH).len() as i32 * theme.small_font.line_height() + 8;
    let actions: Vec<_> = info.actions.iter().filter(|action| !action.pad.is_empty()).collect();
    let height = story_height + pitch * actions.len() as i32 + FOOT_HEIGHT;
    let area = panel(ui, &ui.tr("controls-title"), WIDTH, height, theme);
    ui.canvas.paragraph(&story, area, theme.small_text().color(theme.ink).centred());
    for (row, action) in (0..).zip(actions) {
        let (x, y) = (area.x + LEFT, area.y + story_height + row * pitch + pitch / 2);
        draw_key(ui.canvas, action.touch_symbol(), x, y, theme);
        ui.canvas.text(&game_text.tr(&format!("action-{}", action.id)), x + NAME_DX, y, theme.text());
    }
    let hint = if rewinds { "controls-hint-rewind" } else { "controls-hint" };
    let hint = ui.tr_with(hint, &[("pause", ui.view.prompts.pause.as_str().into())]);
    ui.canvas.text(&hint, area.centre().x, area.bottom() - FOOT_HEIGHT / 2, theme.small_text().centred());
    if ui.back_button(theme) { Answer::Close } else { Answer::Stay }
}
