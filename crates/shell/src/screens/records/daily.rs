//! One day's challenges: what each is, how it went, and the way into it.

use kit::{Paint, Rect, Text, Ui, Vec2, WIDTH, ticks, vec2};

use super::decor::{AMBER, Cabinet, DETAILS, HEADING_Y, MARGIN, column, draw_figure, draw_heading};
use super::page::{Destination, Door, HEEDLESS_TICKS, Page, Turn, Visit};
use super::words;
use crate::diary::{DayResult, Showing, Stake, Trial};
use crate::game::{Day, SECONDS_A_DAY};
use crate::screens::hall::HallChoice;
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{BACK_BUTTON, CYAN, GREEN, PINK, THEME, bold, draw_bar, draw_plate, neon};

const COPIED_TICKS: u32 = ticks(2.5);
const CALENDAR_BUTTON: Rect = Rect { x: 250, w: 190, ..BACK_BUTTON };
const COPY_BUTTON: Rect = Rect { x: 452, w: 210, ..BACK_BUTTON };
const BRIEFING: Rect = Rect::new(DETAILS.x + 176, DETAILS.y + 16, DETAILS.w - 194, 240);
const CABINET_FOOT: Vec2 = vec2(DETAILS.x as f32 + 90.0, DETAILS.y as f32 + 240.0);
const CABINET_SCALE: f32 = 0.62;
const REMARK_Y: i32 = DETAILS.bottom() - 96;
const FIGURES: Rect = Rect::new(DETAILS.x + 16, DETAILS.bottom() - 74, DETAILS.w - 32, 60);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Game(usize),
    Play,
    Calendar,
    Copy,
    Back,
}

pub(super) struct DailyPage {
    day: Day,
    game: usize,
    focus: Option<Action>,
    /// Of the run that the player has just come back from.
    last: Option<(usize, Showing)>,
    is_from_calendar: bool,
    heedless_ticks: u32,
    copied_ticks: u32,
}

impl DailyPage {
    /// At the first game that has not been tried.
    pub fn of_today(visit: &Visit) -> Self {
        let is_new = |cabinet: &Cabinet| {
            visit.keeper.diary.dailies.result(visit.today, cabinet.id).first_try().is_none()
        };
        Self::new(visit.today, visit.decor.cabinets.iter().position(is_new).unwrap_or(0))
    }

    pub fn from_calendar(day: Day) -> Self {
        Self { is_from_calendar: true, ..Self::new(day, 0) }
    }

    pub fn after(day: Day, trial: &Trial) -> Self {
        Self {
            last: Some((trial.game, trial.showing)),
            heedless_ticks: HEEDLESS_TICKS,
            ..Self::new(day, trial.game)
        }
    }

    fn new(day: Day, game: usize) -> Self {
        let focus = Some(Action::Game(game));
        Self { day, game, focus, last: None, is_from_calendar: false, heedless_ticks: 0, copied_ticks: 0 }
    }

    fn result(&self, game: usize, visit: &Visit) -> DayResult {
        visit.keeper.diary.dailies.result(self.day, visit.decor.cabinets[game].id)
    }

    fn counts(&self, game: usize, visit: &Visit) -> bool {
        self.day == visit.today && self.result(game, visit).first_try().is_none()
    }

    fn play(&self, visit: &Visit) -> Option<Turn> {
        let challenge = visit.decor.cabinets[self.game].game.challenge_on(self.day)?;
        let first_try = Stake::FirstTry { day: self.day, began: visit.now };
        let stake = if self.counts(self.game, visit) { first_try } else { Stake::Practice(self.day) };
        Some(Turn::Ask(HallChoice::Trial(Trial::new(self.game, challenge, stake))))
    }

    fn line_to_share(&self, visit: &Visit, text: &Text) -> String {
        let told = visit.decor.cabinets.iter().enumerate().filter_map(|(game, cabinet)| {
            let Showing { points, is_won, .. } = self.result(game, visit).first_try()?;
            Some(format!(
                "{} {} {}",
                cabinet.game.info().title,
                if is_won { '✅' } else { '❌' },
                text.number(points)
            ))
        });
        let streak = format!("🔥 {}", visit.keeper.diary.dailies.streak(self.day));
        [format!("Fliperama {}", self.day)]
            .into_iter()
            .chain(told)
            .chain([streak])
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn draw_top(&self, visit: &Visit, ui: &mut Ui) {
        let x = draw_heading(&ui.tr("records-daily"), ui.canvas) + 18;
        ui.canvas.text(&words::date(self.day, ui.view.text), x, HEADING_Y - 8, neon(16, THEME.ink));
        let left = words::duration((SECONDS_A_DAY - visit.now.rem_euclid(SECONDS_A_DAY)) as u64);
        let when = if self.day == visit.today {
            ui.tr_with("daily-next", &[("time", left.into())])
        } else {
            ui.tr("daily-past")
        };
        ui.canvas.text(&when, x, HEADING_Y + 13, neon(13, THEME.dim));
        let streak = visit.keeper.diary.dailies.streak(visit.today);
        visit.decor.draw_streak(streak, (WIDTH - MARGIN - 18, HEADING_Y), ui);
    }

    fn draw_row(&self, game: usize, visit: &Visit, ui: &mut Ui) {
        visit.decor.draw_game_row(game, game == self.game, self.focus == Some(Action::Game(game)), ui);
        let row = visit.decor.game_row(game);
        let (right, y) = (row.right() - 16, row.centre().y);
        match self.result(game, visit).first_try() {
            Some(showing) => visit.decor.draw_showing(showing, (right, y), 20, ui),
            None if self.counts(game, visit) => {
                ui.canvas.text(&ui.tr("daily-new"), right, y, bold(17, AMBER).right())
            }
            None => ui.canvas.text(&ui.tr("daily-missed"), right, y, neon(15, THEME.dim).right()),
        }
    }

    fn draw_details(&self, visit: &Visit, ui: &mut Ui) {
        let (cabinet, result) = (&visit.decor.cabinets[self.game], self.result(self.game, visit));
        draw_plate(ui.canvas, DETAILS, cabinet.light, 0.3);
        let halo = Rect::around(CABINET_FOOT.x as i32, CABINET_FOOT.y as i32 - 106, 176, 264);
        visit.decor.draw_glow(halo, cabinet.light.alpha(0.6), ui.canvas);
        ui.canvas.draw_turned(&cabinet.front, CABINET_FOOT, Vec2::splat(CABINET_SCALE), 0.0, Paint::PLAIN);
        if let Some(challenge) = cabinet.game.challenge_on(self.day) {
            cabinet.draw_briefing(challenge, BRIEFING, ui.canvas);
        }
        let points = |points: u64| [("points", ui.view.text.number(points).into())];
        let (remark, color) = match self.last.filter(|(game, _)| *game == self.game) {
            Some((_, last)) if last.is_won => (ui.tr_with("daily-won", &points(last.points)), GREEN),
            Some((_, last)) => (ui.tr_with("daily-lost", &points(last.points)), PINK),
            None if self.counts(self.game, visit) => (ui.tr("daily-counts"), AMBER),
            None => (ui.tr("daily-is-practice"), CYAN),
        };
        ui.canvas.text(&remark, DETAILS.centre().x, REMARK_Y, neon(16, color).centred().fit(FIGURES.w));
        let (first, number) = (result.first_try(), |points: u64| ui.view.text.number(points));
        let figures = [
            (ui.tr("daily-first-try"), first.map(|first| number(first.points))),
            (ui.tr("daily-time"), first.map(|first| words::clock(first.ticks))),
            (ui.tr("daily-best-practice"), result.practice.map(number)),
        ];
        for (index, (label, value)) in figures.iter().enumerate() {
            draw_figure(
                label,
                value.as_deref().unwrap_or("–"),
                column(FIGURES, index, figures.len(), 8),
                ui.canvas,
            );
        }
    }

    fn buttons(&self, visit: &Visit, ui: &Ui) -> Vec<Button<Action>> {
        let rows = (0..visit.decor.cabinets.len())
            .map(|game| Button::new(Action::Game(game), visit.decor.game_row(game), Face::Own));
        let play = if self.counts(self.game, visit) { ui.tr("hall-play") } else { ui.tr("daily-practise") };
        let copy = if self.copied_ticks > 0 { ui.tr("daily-copied") } else { ui.tr("daily-copy") };
        let is_enabled = visit.keeper.diary.dailies.was_played(self.day);
        let others = [
            Button::back(Action::Back, ui.tr("ui-back")),
            Button::new(Action::Calendar, CALENDAR_BUTTON, Face::Words(ui.tr("records-calendar"))),
            Button::main(Action::Play, play, visit.decor.cabinets[self.game].game.repertoire().is_some()),
        ];
        rows.chain(others)
            .chain(is_enabled.then(|| Button::new(Action::Copy, COPY_BUTTON, Face::Words(copy))))
            .collect()
    }
}

impl Page for DailyPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        (self.heedless_ticks, self.copied_ticks) =
            (self.heedless_ticks.saturating_sub(1), self.copied_ticks.saturating_sub(1));
        self.draw_top(visit, ui);
        self.draw_details(visit, ui);
        (0..visit.decor.cabinets.len()).for_each(|game| self.draw_row(game, visit, ui));
        draw_bar(ui, "", AMBER);
        let pressed = buttons::show(&self.buttons(visit, ui), &mut self.focus, ui);
        // The pointer chooses only by a click, since its way to "Play" crosses the other rows.
        if let Some(Action::Game(game)) = self.focus
            && (pressed.is_some() || ui.nav.step != kit::IVec2::ZERO)
        {
            self.game = game;
        }
        match pressed
            .or(buttons::goes_back(ui).then_some(Action::Back))
            .filter(|_| self.heedless_ticks == 0)?
        {
            // A finger must be able to read a challenge without using up its first try.
            Action::Game(_) if ui.nav.click => None,
            Action::Game(_) | Action::Play => self.play(visit),
            Action::Copy => {
                ui.host.copy(self.line_to_share(visit, ui.view.text));
                self.copied_ticks = COPIED_TICKS;
                None
            }
            Action::Back if !self.is_from_calendar => Some(Turn::back_to(Door::Daily)),
            Action::Back | Action::Calendar => Some(Turn::To(Destination::Calendar(self.day))),
        }
    }
}
