//! A month of daily challenges, and the streak.

use kit::{IVec2, Rect, Ui, WIDTH, vec2};

use super::decor::{AMBER, HEADING_Y, MARGIN, column, draw_figure, draw_heading};
use super::page::{Destination, Door, Page, Turn, Visit};
use super::words;
use crate::game::Day;
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{NIGHT, PINK, THEME, bold, draw_bar, draw_plate, neon};

const WEEK_DAYS: i32 = 7;
const SHEET: Rect = Rect::new(MARGIN, 72, 580, 384);
const MONTH: Rect = Rect::new(SHEET.x + 130, SHEET.y + 8, SHEET.w - 260, 40);
const ARROW_WIDTH: i32 = 56;
const WEEKDAYS_Y: i32 = SHEET.y + 62;
const FIRST_CELL: Rect = Rect::new(SHEET.x + 12, SHEET.y + 76, 76, 46);
const CELL_GAP: i32 = 4;
const RESULTS: Rect = Rect::new(620, 72, 316, 384);
const FIGURES: Rect = Rect::new(RESULTS.x + 12, RESULTS.bottom() - 72, RESULTS.w - 24, 60);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Day(Day),
    Month(i32),
    Back,
}

pub(super) struct CalendarPage {
    /// Whose month and results are shown.
    day: Day,
    focus: Option<Action>,
}

impl CalendarPage {
    pub fn at(day: Day) -> Self {
        Self { day, focus: Some(Action::Day(day)) }
    }

    fn turn_month(&mut self, way: i32, today: Day) {
        self.day = self.day.next_month(way).min(today);
        if matches!(self.focus, Some(Action::Day(_))) {
            self.focus = Some(Action::Day(self.day));
        }
    }

    fn draw_sheet(&self, visit: &Visit, ui: &mut Ui) {
        draw_plate(ui.canvas, SHEET, PINK, 0.0);
        let parts = [
            ("month", words::month_name(self.day, ui.view.text).into()),
            ("year", self.day.parts().0.to_string().into()),
        ];
        let style = bold(21, THEME.ink).centred().fit(MONTH.w - 2 * ARROW_WIDTH);
        ui.canvas.text(&ui.tr_with("calendar-month", &parts), MONTH.centre().x, MONTH.centre().y, style);
        for (weekday, name) in (0..).zip(ui.tr("calendar-weekdays").split(' ')) {
            let x = FIRST_CELL.centre().x + weekday * (FIRST_CELL.w + CELL_GAP);
            ui.canvas.text(name, x, WEEKDAYS_Y, neon(13, THEME.dim).centred());
        }
        self.day.month().for_each(|day| self.draw_day(day, visit, ui));
    }

    /// A lamp for each game: lit if it was won, and a ring if it was only tried.
    fn draw_day(&self, day: Day, visit: &Visit, ui: &mut Ui) {
        const LAMP_PITCH: f32 = 12.5;
        let (area, dailies, cabinets) = (cell(day), &visit.keeper.diary.dailies, &visit.decor.cabinets);
        let (fill, ink) = match dailies.was_played(day) {
            true => (THEME.panel.mix(AMBER, 0.2), THEME.on_chosen),
            false if day <= visit.today => (THEME.panel.mix(THEME.edge, 0.22), THEME.ink),
            false => (NIGHT.alpha(0.5), THEME.dim.mix(NIGHT, 0.45)),
        };
        if self.focus == Some(Action::Day(day)) {
            buttons::draw_focus(area, ui);
        } else {
            ui.canvas.rounded(area, 9, fill);
            if day == visit.today {
                ui.canvas.rounded_frame(area, 9, 2, THEME.ink);
            }
        }
        ui.canvas.text(&day.parts().2.to_string(), area.centre().x, area.y + 15, bold(16, ink).centred());
        for (game, cabinet) in cabinets.iter().enumerate().filter(|_| day <= visit.today) {
            let along = (game as f32 - (cabinets.len() - 1) as f32 / 2.0) * LAMP_PITCH;
            let at = vec2(area.centre().x as f32 + along, area.bottom() as f32 - 12.0);
            match dailies.result(day, cabinet.id).first_try() {
                Some(showing) if showing.is_won => ui.canvas.disc(at, 5.0, cabinet.light),
                Some(_) => ui.canvas.ring(at, 4.5, 1.8, cabinet.light),
                None => ui.canvas.disc(at, 2.0, THEME.edge.alpha(0.5)),
            }
        }
    }

    fn draw_results(&self, visit: &Visit, ui: &mut Ui) {
        const ROWS: Rect = Rect::new(RESULTS.x, RESULTS.y + 52, RESULTS.w, 250);
        let (dailies, cabinets) = (&visit.keeper.diary.dailies, &visit.decor.cabinets);
        draw_plate(ui.canvas, RESULTS, THEME.edge, 0.0);
        let style = bold(18, THEME.ink).centred().fit(FIGURES.w);
        ui.canvas.text(&words::date(self.day, ui.view.text), RESULTS.centre().x, MONTH.centre().y, style);
        for (game, cabinet) in (0..).zip(cabinets) {
            let pitch = ROWS.h / cabinets.len() as i32;
            let (right, y) = (ROWS.right() - 18, ROWS.y + game * pitch + pitch / 2);
            ui.canvas.fill(Rect::new(FIGURES.x, y - pitch / 2, FIGURES.w, 1), THEME.edge.alpha(0.3));
            ui.canvas.disc(vec2(ROWS.x as f32 + 22.0, y as f32), 5.0, cabinet.light);
            cabinet.draw_title(ROWS.x + 96, y, 0.72, ui.canvas);
            match dailies.result(self.day, cabinet.id).first_try() {
                Some(showing) => visit.decor.draw_showing(showing, (right, y), 18, ui),
                None => ui.canvas.text("–", right - 10, y, neon(18, THEME.dim).centred()),
            }
        }
        let won = dailies.first_tries().filter(|(_, showing)| showing.is_won).count();
        let figures = [
            (ui.tr("calendar-longest"), dailies.longest_streak().to_string()),
            (ui.tr("calendar-won"), format!("{won}/{}", dailies.first_tries().count())),
        ];
        for (index, (label, value)) in figures.iter().enumerate() {
            draw_figure(label, value, column(FIGURES, index, figures.len(), 8), ui.canvas);
        }
    }
}

fn cell(day: Day) -> Rect {
    let place = day.month().next().map_or(0, Day::weekday) as i32 + day.parts().2 as i32 - 1;
    FIRST_CELL
        .shifted(place % WEEK_DAYS * (FIRST_CELL.w + CELL_GAP), place / WEEK_DAYS * (FIRST_CELL.h + CELL_GAP))
}

impl Page for CalendarPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        let today = visit.today;
        draw_heading(&ui.tr("records-calendar"), ui.canvas);
        visit.decor.draw_streak(
            visit.keeper.diary.dailies.streak(today),
            (WIDTH - MARGIN - 18, HEADING_Y),
            ui,
        );
        self.draw_sheet(visit, ui);
        self.draw_results(visit, ui);
        draw_bar(ui, &ui.tr("calendar-remark"), PINK);

        let days = self
            .day
            .month()
            .filter(|day| *day <= today)
            .map(|day| Button::new(Action::Day(day), cell(day), Face::Own));
        let arrows = [(-1, MONTH.x), (1, MONTH.right() - ARROW_WIDTH)].map(|(way, x)| {
            Button::new(Action::Month(way), Rect { x, w: ARROW_WIDTH, ..MONTH }, Face::Arrow(IVec2::X * way))
        });
        let all: Vec<_> = days.chain(arrows).chain([Button::back(Action::Back, ui.tr("ui-back"))]).collect();
        let pressed = buttons::show(&all, &mut self.focus, ui);
        if let Some(Action::Day(day)) = self.focus {
            self.day = day;
        }
        let turned = Some(ui.nav.page + ui.nav.wheel).filter(|way| *way != 0).map(Action::Month);
        match pressed.or(turned).or(buttons::goes_back(ui).then_some(Action::Back))? {
            Action::Day(day) => return Some(Turn::To(Destination::Day(day))),
            Action::Month(way) => self.turn_month(way, today),
            Action::Back => return Some(Turn::back_to(Door::Calendar)),
        }
        None
    }
}
