//! What follows a run: the game-over screen, or the stage's results.

use kit::{HEIGHT, Paint, Rect, Sheet, Text, Ui, Vec2, WIDTH, vec2};

use super::select::secrets;
use super::story::{Story, Tale};
use super::{Screen, Step, backdrop};
use crate::progress::Progress;
use crate::rules::{Game, Phase, STAGES};
use crate::view::{Art, BLOOD, BONE, GOLD, THEME, frame, outlined, time_text};

const MIDDLE: i32 = WIDTH / 2;
/// Presses are ignored for this long, since a button may still be being hammered.
const DEAF_TICKS: u32 = 20;
const COUNTING_TICKS: u32 = 45;
const EPITAPHS: u32 = 5;

pub struct After {
    stage: usize,
    is_won: bool,
    is_record: bool,
    earned: u32,
    spent: u32,
    ticks: u32,
    age: u32,
}

impl After {
    /// `None` for a run that the player gave up.
    pub fn of(game: &Game, stage: usize, progress: &Progress) -> Option<Self> {
        let world = &game.world;
        (world.phase != Phase::Playing).then(|| Self {
            stage,
            is_won: world.is_won(),
            is_record: progress.best_ticks(stage) == Some(world.clock),
            earned: world.purse.earned,
            spent: world.purse.spent,
            ticks: world.clock,
            age: 0,
        })
    }

    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const TICKS_A_COIN: u32 = 5;
        const TITLE_Y: i32 = 84;
        const EPITAPH_LIFT: i32 = 92;
        const KEPT_LIFT: i32 = 58;
        self.age += 1;
        if self.earned > 0 && self.age < COUNTING_TICKS && self.age.is_multiple_of(TICKS_A_COIN) {
            ui.cues.sound("money").semitones(self.age as f32 / 5.0);
        }
        if self.is_won {
            backdrop("map", 0.65, art, ui);
            self.draw_results(
                &self.counted(self.earned, ui.view.text),
                progress,
                &art.common(ui.view.gore),
                ui,
            );
        } else {
            ui.music = None;
            backdrop("game-over", 0.0, art, ui);
            ui.canvas.text(
                &ui.tr("over-title"),
                MIDDLE,
                TITLE_Y,
                outlined(54, BONE).fading_to(BLOOD).centred(),
            );
            let epitaph = ui.tr(&format!("over-{}", self.ticks % EPITAPHS));
            ui.canvas.text(&epitaph, MIDDLE, HEIGHT - EPITAPH_LIFT, outlined(22, BONE).centred());
            if let Some(kept) = self.money_kept(ui.view.text) {
                ui.canvas.text(&kept, MIDDLE, HEIGHT - KEPT_LIFT, outlined(19, GOLD).centred());
            }
        }
        ui.foot_button(&ui.view.prompts.confirm, &ui.tr("menu-continue"), &THEME);
        if self.age < DEAF_TICKS || !ui.nav.skips() {
            return None;
        }
        ui.cues.sound("ui-confirm");
        let is_the_end = self.is_won && self.stage + 1 == STAGES;
        Some(Step::Turn(if is_the_end { Screen::Story(Story::new(Tale::Ending)) } else { Screen::Select }))
    }

    /// As far as it has been counted up.
    fn counted(&self, sum: u32, text: &Text) -> String {
        text.number(u64::from(sum) * u64::from(self.age.min(COUNTING_TICKS)) / u64::from(COUNTING_TICKS))
    }

    /// `None` if the run added nothing to the wallet.
    pub(super) fn money_kept(&self, text: &Text) -> Option<String> {
        let kept = self.earned.checked_sub(self.spent).filter(|kept| *kept > 0)?;
        let sums =
            [("sum", self.counted(kept, text).into()), ("found", text.number(self.earned.into()).into())];
        Some(text.tr_with(if self.spent == 0 { "over-kept" } else { "over-kept-part" }, &sums))
    }

    fn draw_results(&self, sum: &str, progress: &Progress, common: &Sheet, ui: &mut Ui) {
        const TITLE_DY: i32 = 42;
        const STAGE_DY: i32 = 78;
        const DUCK_DX: f32 = 100.0;
        const DUCK_LIFT: f32 = 70.0;
        const DUCK_SCALE: f32 = 1.6;
        const FIRST_ROW_DY: i32 = 134;
        const ROW_PITCH: usize = 46;
        const ROW_DX: i32 = 200;
        const ROW_WIDTH: i32 = 390;
        const ROW_HEIGHT: i32 = 40;
        const ICON_DX: i32 = 226;
        const LABEL_DX: i32 = 252;
        const VALUE_FROM_RIGHT: i32 = 46;
        const PANEL: Rect = Rect::new(170, 100, 620, 320);
        THEME.draw_panel(ui.canvas, PANEL);
        ui.canvas.text(&ui.tr("banner-clear"), MIDDLE, PANEL.y + TITLE_DY, THEME.title());
        ui.canvas.text(
            &ui.tr(&format!("stage-{}", self.stage + 1)),
            MIDDLE,
            PANEL.y + STAGE_DY,
            THEME.text().color(THEME.dim).centred(),
        );
        let duck = vec2(PANEL.x as f32 + DUCK_DX, PANEL.bottom() as f32 - DUCK_LIFT);
        ui.canvas.draw_at(common.sprite("glow-warm"), duck - Vec2::Y * 44.0, Paint::LIGHT.opacity(0.6));
        let victory = frame(common, "hero-victory", 4, 8.0, self.age as f32 / 60.0);
        ui.canvas.draw_turned(victory, duck, Vec2::splat(DUCK_SCALE), 0.0, Paint::PLAIN);
        let found = secrets(self.stage, progress);
        let rows = [
            ("hud-coin", "results-money", sum.to_owned()),
            (
                "hud-clock",
                if self.is_record { "results-record" } else { "results-time" },
                time_text(self.ticks),
            ),
            (
                "hud-secret",
                "results-secrets",
                format!("{}/{}", found.iter().filter(|is_found| **is_found).count(), found.len()),
            ),
            ("note", "results-note", format!("{}/1", u8::from(progress.has_note(self.stage)))),
        ];
        for (y, (icon, label, value)) in (PANEL.y + FIRST_ROW_DY..).step_by(ROW_PITCH).zip(rows) {
            THEME.plate(
                ui.canvas,
                Rect::new(PANEL.x + ROW_DX, y - 20, ROW_WIDTH, ROW_HEIGHT),
                THEME.panel.mix(THEME.edge, 0.25),
            );
            ui.canvas.draw(common.sprite(icon), PANEL.x + ICON_DX, y);
            ui.canvas.text(&ui.tr(label), PANEL.x + LABEL_DX, y, THEME.text());
            ui.canvas.text(&value, PANEL.right() - VALUE_FROM_RIGHT, y, THEME.text().color(GOLD).right());
        }
    }
}
