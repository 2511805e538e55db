//! Measures how late the player hears the sound, from taps on clicks a second apart.

use std::sync::Arc;

use audio::Score;
use kit::{Pace, Paint, Piece, Playhead, Preferences, Rect, Ui, Vec2, ease_out, vec2};

use super::destination::{Destination, Step};
use super::page::Page;
use crate::stages::song::{Beat, click, click_part};
use crate::view::MIDDLE_X;
use crate::view::palette::{GOLD, LILAC, MINT, PAPER, PINK, PLUM, THEME, heading, plain};

const CLICKS: usize = 8;
const TAPS: usize = 8;
const MOST_DELAY_MS: i32 = Preferences::MOST_AUDIO_DELAY_MS;
const NUDGE_MS: i32 = 5;
/// Taps that stray further from their middle, on average, measure nothing.
const MOST_SPREAD_SECONDS: f64 = 0.08;
const PANEL: Rect = Rect::new(130, 96, 700, 380);
const RULER: Rect = Rect::new(190, 386, 580, 4);
const LAMP: Vec2 = vec2(MIDDLE_X as f32, 244.0);
const VALUE_Y: i32 = 330;

pub(super) struct Calibration {
    clicks: Arc<Score>,
    /// Seconds after the nearest click.
    taps: Vec<f64>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Listening,
    Uneven,
    Set,
}

pub(super) fn signed_milliseconds(delay: i32) -> String {
    if delay > 0 { format!("+{delay} ms") } else { format!("{delay} ms") }
}

/// From -0.5 to 0.5.
fn from_nearest_click(seconds: f64) -> f64 {
    seconds - seconds.round()
}

/// The middle of the taps, taken round the second so that those either side of ±500 ms agree.
fn measure(taps: &[f64]) -> Option<i32> {
    let spread = |middle: &f64| taps.iter().map(|tap| from_nearest_click(tap - middle).abs()).sum::<f64>();
    let middle = *taps.iter().min_by(|a, b| spread(a).total_cmp(&spread(b)))?;
    let mut strays: Vec<_> = taps.iter().map(|tap| from_nearest_click(tap - middle)).collect();
    strays.sort_by(f64::total_cmp);
    let inner = &strays[strays.len() / 4..strays.len() - strays.len() / 4];
    let delay = from_nearest_click(middle + inner.iter().sum::<f64>() / inner.len() as f64);
    (spread(&middle) / taps.len() as f64 <= MOST_SPREAD_SECONDS).then_some((delay * 1000.0).round() as i32)
}

impl Calibration {
    pub fn new() -> Self {
        let lines: Vec<_> = (0..=CLICKS).map(|second| second as f64).collect();
        let notes = lines[..CLICKS].iter().map(|at| click(&Beat { at: *at, starts_bar: true }, 0)).collect();
        let clicks =
            Score { parts: vec![click_part()], notes, beats: lines.clone(), bars: lines, ..Score::default() };
        Self { clicks: Arc::new(clicks), taps: Vec::new(), state: State::Listening }
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const ARROW_DX: i32 = 130;
        const ARROW_SIDE: i32 = 44;
        page.ui.music =
            Some(Playhead { piece: Piece::Song(self.clicks.clone()), pace: Pace::Looping { speed: 1.0 } });
        page.draw_backdrop(&page.ui.tr("calibration"));
        let ui = &mut *page.ui;
        THEME.draw_panel(ui.canvas, PANEL);
        let mut nudge = ui.nav.step.x;
        for way in [-1, 1] {
            let button = Rect::around(MIDDLE_X + ARROW_DX * way, VALUE_Y, ARROW_SIDE, ARROW_SIDE);
            ui.canvas.draw_with(
                page.art.props().sprite("arrow"),
                button.centre().x,
                VALUE_Y,
                Paint::PLAIN.flip_x(way < 0),
            );
            nudge += way * i32::from(ui.nav.clicked(button));
        }
        let resets =
            ui.foot_button(&ui.view.prompts.extra, &ui.tr("calibration-reset"), &THEME) || ui.nav.extra;
        if nudge != 0 || resets {
            let delay = &mut ui.host.preferences().audio_delay_ms;
            *delay =
                if resets { 0 } else { (*delay + nudge * NUDGE_MS).clamp(-MOST_DELAY_MS, MOST_DELAY_MS) };
            (self.taps, self.state) = (Vec::new(), State::Set);
            ui.cues.sound("ui-move");
        } else {
            ui.nav.taps.iter().for_each(|tap| self.hear(*tap, ui));
        }
        self.draw(ui);
        ui.back_button(&THEME).then_some(Step::Turn(Destination::Options))
    }

    fn hear(&mut self, tap: f64, ui: &mut Ui) {
        if self.state != State::Listening {
            (self.taps, self.state) = (Vec::new(), State::Listening);
        }
        self.taps.push(from_nearest_click(tap));
        if self.taps.len() < TAPS {
            return;
        }
        let measured = measure(&self.taps);
        self.state = if measured.is_some() { State::Set } else { State::Uneven };
        ui.cues.sound(if measured.is_some() { "ui-confirm" } else { "ui-deny" });
        if let Some(delay) = measured {
            ui.host.preferences().audio_delay_ms = delay;
        }
    }

    fn draw(&self, ui: &mut Ui) {
        const PADDING: i32 = 28;
        const LAMP_RADIUS: f32 = 26.0;
        const LAMP_SWELL_PIXELS: f32 = 10.0;
        const TAPS_RADIUS: f32 = 48.0;
        const MS_A_NOTCH: usize = 250;
        const NOTCH_LABEL_DY: i32 = 24;
        const HELP_LIFT: i32 = 30;
        let (delay, position) = (ui.host.preferences().audio_delay_ms, ui.host.music_position());
        let key = [("key", ui.view.prompts.confirm.as_str().into())];
        let (words, color) = match self.state {
            _ if position.is_none() => (ui.tr("calibration-silent"), PINK),
            State::Listening => (ui.tr_with("calibration-tap", &key), PAPER),
            State::Uneven => (ui.tr("calibration-uneven"), PINK),
            State::Set => (ui.tr("calibration-set"), MINT),
        };
        ui.canvas.paragraph(&words, PANEL.inset(PADDING), plain(18, color).centred());

        // A light that moved while the player taps would be followed in place of the sound.
        let heard = position.filter(|_| self.state == State::Set).map(|at| at - f64::from(delay) / 1000.0);
        let pulse = heard.map_or(0.0, |at| 1.0 - ease_out(at.rem_euclid(1.0) as f32 * 2.5));
        ui.canvas.disc(LAMP, LAMP_RADIUS + LAMP_SWELL_PIXELS * pulse, PLUM.mix(GOLD, pulse));
        for tap in 0..TAPS {
            let at = LAMP
                + Vec2::from_angle(tap as f32 / TAPS as f32 * std::f32::consts::TAU).perp() * -TAPS_RADIUS;
            let (radius, color) = if tap < self.taps.len() { (8.0, GOLD) } else { (4.0, PLUM) };
            ui.canvas.disc(at, radius, color);
        }
        ui.canvas.text(&signed_milliseconds(delay), MIDDLE_X, VALUE_Y, heading(34));

        let on_ruler =
            |ms: f32| RULER.centre().as_vec2() + vec2(ms / MOST_DELAY_MS as f32 * RULER.w as f32 / 2.0, 0.0);
        ui.canvas.fill(RULER, PLUM);
        for ms in (-MOST_DELAY_MS..=MOST_DELAY_MS).step_by(MS_A_NOTCH) {
            let at = on_ruler(ms as f32).as_ivec2();
            ui.canvas.fill(Rect::around(at.x, at.y, 2, 16), PLUM);
            ui.canvas.text(&ms.to_string(), at.x, at.y + NOTCH_LABEL_DY, plain(13, LILAC).centred());
        }
        ui.canvas.line(
            on_ruler(delay as f32) - vec2(0.0, 13.0),
            on_ruler(delay as f32) + vec2(0.0, 11.0),
            4.0,
            GOLD,
        );
        for tap in &self.taps {
            ui.canvas.disc(on_ruler(*tap as f32 * 1000.0), 5.0, MINT.alpha(0.8));
        }
        ui.canvas.text(
            &ui.tr("calibration-nudge"),
            MIDDLE_X,
            PANEL.bottom() - HELP_LIFT,
            plain(14, LILAC).centred(),
        );
    }
}
