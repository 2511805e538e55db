//! What follows a run: the game-over screen, or the stage's results.

use kit::{Figure, HEIGHT, Next, Paint, Playhead, Rect, Results, Text, Ui, Vec2, WIDTH, seconds, vec2};

use super::page::{backdrop, middle_button};
use super::screen::{After, Screen, Step};

use crate::progress::Progress;
use crate::rules::{FULL_MARKS, Game, Letter, Phase, STORY_STAGES, Setup};
use crate::view::{Art, BLOOD, BONE, GOLD, THEME, frame, outlined, stage_title, time_text};

const MIDDLE: i32 = WIDTH / 2;
/// Presses are ignored for this long, since a button may still be being hammered.
pub(super) const DEAF_TICKS: u32 = 20;
const COUNTING_TICKS: u32 = 45;
const EPITAPHS: u32 = 5;

impl After {
    /// `None` for a run that the player gave up.
    pub fn of(game: &Game, stage: usize) -> Option<Self> {
        let world = &game.world;
        (world.phase != Phase::Playing).then(|| Self {
            stage,
            is_won: world.is_won(),
            journey: world.journey,
            grade: game.grade(),
            door: game.door(),
            earned: world.purse.earned,
            spent: world.purse.spent,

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
        if self.is_won && self.age == COUNTING_TICKS {
            ui.cues.sound("slam");
        }
        if self.has_ended_story() {
            ui.music =
                Some(Playhead::looping(if progress.has_every_note() { "ending-true" } else { "ending" }));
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
            let epitaph = ui.tr(&format!("over-{}", self.grade.ticks.0 % EPITAPHS));
            ui.canvas.text(&epitaph, MIDDLE, HEIGHT - EPITAPH_LIFT, outlined(22, BONE).centred());
            if let Some(kept) = self.money_kept(ui.view.text) {
                ui.canvas.text(&kept, MIDDLE, HEIGHT - KEPT_LIFT, outlined(19, GOLD).centred());
            }
        }
        let goes_again = self.offer_another_try(ui);
        if self.age < DEAF_TICKS || !(goes_again || ui.nav.skips()) {
            return None;
        }
        ui.cues.sound("ui-confirm");
        if goes_again {
            let setup = Setup { from_boss: self.door.clone(), ..progress.setup(self.stage, self.journey) };
            return Some(Step::Ask(Next::Start(setup)));
        }
        Some(Step::Turn(if self.has_ended_story() { Screen::Credits } else { Screen::Select }))
    }

    fn has_ended_story(&self) -> bool {
        self.is_won && self.stage + 1 == STORY_STAGES
    }

    /// Says whether it was taken. At a boss's door it has the key that confirms, which is also the one that jumps.
    fn offer_another_try(&self, ui: &mut Ui) -> bool {
        let confirm = &ui.view.prompts.confirm;
        if self.door.is_none() {
            ui.foot_button(confirm, &ui.tr("menu-continue"), &THEME);
            return middle_button(&ui.tr("over-again"), ui);
        }
        let leaves = ui.nav.back || ui.nav.clicked(ui.back_hint(&THEME));
        ui.foot_button(confirm, &ui.tr("over-door"), &THEME);
        !leaves && (ui.nav.skips() || ui.nav.extra)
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

    /// Each part of the grade, lit if it earned full marks.
    fn figures(&self, art: &mut Art, ui: &Ui) -> Vec<Figure> {
        let (common, grade) = (art.common(ui.view.gore), self.grade);
        let share = |(done, all): (u32, u32)| format!("{done}/{all}");
        let par = ui.tr_with(
            "results-par",
            &[("time", time_text(grade.ticks.0).into()), ("par", time_text(grade.ticks.1).into())],
        );
        let kills =
            ui.tr_with("results-goal", &[("done", grade.kills.0.into()), ("goal", grade.kills.1.into())]);
        let parts = [
            ("hud-clock", "results-time", par),
            ("hud-head-empty", "results-wounds", grade.wounds.to_string()),
            ("hud-skull", "results-kills", kills),
            ("hud-secret", "results-secrets", share(grade.secrets)),
        ];
        let rows = parts.into_iter().zip(grade.marks()).zip(FULL_MARKS).map(
            |(((icon, label, done), marks), full)| {
                let row = Figure::new(format!("{}: {done}", ui.tr(label)), self.counted(marks, ui.view.text));
                Figure { is_record: marks >= full, ..row.icon(common.sprite(icon)) }
            },
        );
        let money = Figure::new(ui.tr("results-money"), self.counted(self.earned, ui.view.text));
        rows.chain([money.icon(common.sprite("hud-coin"))]).collect()
    }

    fn draw_results(&self, progress: &Progress, art: &mut Art, ui: &mut Ui) {
        const PANEL_WIDTH: i32 = 760;
        const PICTURE_WIDTH: i32 = 210;
        const DUCK_LIFT: f32 = 10.0;
        const GLOW_LIFT: f32 = 44.0;
        const SEAL_DY: f32 = 40.0;
        let (common, victor) = (art.common(ui.view.gore), art.victor(ui.view.gore));
        let points = self.grade.points();
        let told = |points: u32| {
            format!("{} · {}", Letter::of(points).id().to_uppercase(), ui.view.text.number(points.into()))
        };
        let best = progress.best(self.stage, self.journey).map_or(0, |best| best.points);
        let message = if best == points {
            "results-record"
        } else if best > points {
            "results-best"
        } else {
            "results-grade"
        };
        let results = Results {
            width: PANEL_WIDTH,
            lead: Some(stage_title(self.stage, ui.view.text)),
            figures: self.figures(art, ui),
            remarks: vec![
                ui.tr_with(message, &[("grade", told(points).into()), ("best", told(best).into())]),
            ],
            picture_width: PICTURE_WIDTH,
            ..Results::new(&THEME, ui.tr("banner-clear"), seconds(self.age))
        };
        results.draw_with(&ui.view, ui.canvas, |canvas, area: Rect| {
            let duck = vec2(area.centre().x as f32, area.bottom() as f32 - DUCK_LIFT);
            canvas.draw_at(common.sprite("glow-warm"), duck - Vec2::Y * GLOW_LIFT, Paint::LIGHT.opacity(0.6));
            canvas.draw_at(frame(&victor, "hero-victory", 4, 8.0, seconds(self.age)), duck, Paint::PLAIN);
            if let Some(age) = self.age.checked_sub(COUNTING_TICKS) {
                let (seal, falling) = (
                    common.sprite(&format!("grade-{}", self.grade.letter().id())),
                    1.0 - (age as f32 / 8.0).min(1.0),
                );
                let at = vec2(duck.x, area.y as f32 + SEAL_DY);
                canvas.draw_turned(
                    seal,
                    at,
                    Vec2::splat(1.0 + falling),
                    0.0,
                    Paint::PLAIN.opacity(1.0 - falling),
                );
            }
        });
    }
}
