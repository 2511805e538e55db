//! What follows a run: the game-over screen, or the stage's results.

use kit::{Figure, HEIGHT, Paint, Results, Text, Ui, Vec2, WIDTH, seconds, vec2};

use super::page::backdrop;
use super::screen::{After, Screen, Step, Story, Tale};
use super::select::secrets;
use crate::progress::Progress;
use crate::rules::{Game, Phase, STAGES};
use crate::view::{Art, BLOOD, BONE, GOLD, THEME, frame, outlined, time_text};

const MIDDLE: i32 = WIDTH / 2;
/// Presses are ignored for this long, since a button may still be being hammered.
const DEAF_TICKS: u32 = 20;
const COUNTING_TICKS: u32 = 45;
const EPITAPHS: u32 = 5;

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
            self.draw_results(progress, art, ui);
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

    fn draw_results(&self, progress: &Progress, art: &mut Art, ui: &mut Ui) {
        const PANEL_WIDTH: i32 = 640;
        const PICTURE_WIDTH: i32 = 210;
        const DUCK_LIFT: f32 = 24.0;
        const GLOW_LIFT: f32 = 44.0;
        let (common, victor) = (art.common(ui.view.gore), art.victor(ui.view.gore));
        let found = secrets(self.stage, progress);
        let caches = format!("{}/{}", found.iter().filter(|is_found| **is_found).count(), found.len());
        let figure = |icon, label, value| Figure::new(ui.tr(label), value).icon(common.sprite(icon));
        let time = figure(
            "hud-clock",
            if self.is_record { "results-record" } else { "results-time" },
            time_text(self.ticks),
        );
        let results = Results {
            width: PANEL_WIDTH,
            lead: Some(ui.tr(&format!("stage-{}", self.stage + 1))),
            figures: vec![
                figure("hud-coin", "results-money", self.counted(self.earned, ui.view.text)),
                Figure { is_record: self.is_record, ..time },
                figure("hud-secret", "results-secrets", caches),
                figure("note", "results-note", format!("{}/1", u8::from(progress.has_note(self.stage)))),
            ],
            picture_width: PICTURE_WIDTH,
            ..Results::new(&THEME, ui.tr("banner-clear"), seconds(self.age))
        };
        results.draw_with(&ui.view, ui.canvas, |canvas, area| {
            let duck = vec2(area.centre().x as f32, area.bottom() as f32 - DUCK_LIFT);
            canvas.draw_at(common.sprite("glow-warm"), duck - Vec2::Y * GLOW_LIFT, Paint::LIGHT.opacity(0.6));
            let victory = frame(&victor, "hero-victory", 4, 8.0, seconds(self.age));
            canvas.draw_at(victory, duck, Paint::PLAIN);
        });
    }
}
