//! The end of a tournament.

use kit::{Color, HEIGHT, Paint, Rect, Rng, Ui, Vec2, WIDTH, ease_out, seconds, sway, vec2};

use super::decor::{AMBER, Decor, column};
use super::page::{Destination, Door, Page, Turn, Visit};
use crate::diary::{Entrant, Standing};
use crate::screens::online::buttons::{self, Button};
use crate::screens::online::look::{NIGHT, THEME, bold, draw_bar, draw_plate, neon};

const FLOOR_Y: i32 = 400;
const STEP_WIDTH: i32 = 180;
/// From the winner's step, for the first three in the standings.
const STEP_DXS: [i32; 3] = [0, -STEP_WIDTH, STEP_WIDTH];
/// By place: the step's height, and its medal.
const STEPS: [(i32, Color); 3] =
    [(168, Color::hex(0xffd23e)), (132, Color::hex(0xd5dcff)), (104, Color::hex(0xf09a5a))];
/// Each step rises for this long, the lowest first.
const RISE_SECONDS: f32 = 0.6;
const OTHERS: Rect = Rect::new(24, 416, 912, 42);
const MOST_OTHERS: usize = 5;
const CONFETTI: usize = 70;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Done,
    Again,
}

#[derive(Default)]
pub(super) struct PodiumPage {
    ticks: u32,
    focus: Option<Action>,
}

impl PodiumPage {
    /// From 0 to 1.
    fn risen(&self, place: usize) -> f32 {
        ease_out((seconds(self.ticks) / RISE_SECONDS - (STEPS.len() - 1 - place) as f32).clamp(0.0, 1.0))
    }

    fn draw_step(&self, x: i32, standing: Standing, entrant: &Entrant, decor: &Decor, ui: &mut Ui) {
        let ((height, medal), risen) = (STEPS[standing.place], self.risen(standing.place));
        let step =
            Rect::new(x - STEP_WIDTH / 2, FLOOR_Y - (height as f32 * risen) as i32, STEP_WIDTH, height);
        if risen == 0.0 {
            return;
        }
        ui.canvas.clipped(Rect::new(0, 0, WIDTH, FLOOR_Y), |canvas| {
            canvas.rounded(Rect { y: step.y - 14, h: step.h + 30, ..step }.inset(-2), 10, NIGHT);
            canvas.rounded(Rect { y: step.y - 14, h: 30, ..step }.inset(1), 8, Color::hex(0xb9a6ff));
            canvas.gradient(step.inset(1), Color::hex(0x6a4fd0), Color::hex(0x2a1868));
            canvas.fill(Rect { x: step.right() - 15, w: 14, ..step }, NIGHT.alpha(0.25));
            canvas.fill(Rect { h: 5, ..step.inset(1) }, medal);
            let middle = vec2(x as f32 - 38.0, step.y as f32 + 72.0);
            canvas.disc(middle, 23.0, NIGHT);
            canvas.disc(middle, 21.0, medal);
            canvas.ring(middle, 17.0, 1.5, NIGHT.alpha(0.3));
            canvas.text(
                &(standing.place + 1).to_string(),
                x - 38,
                step.y + 72,
                bold(24, THEME.on_accent).centred(),
            );
            canvas.text(&entrant.name, x, step.y + 27, bold(21, THEME.ink).centred().fit(STEP_WIDTH - 24));
            canvas.draw(decor.art.sprite("token"), x + 12, step.y + 72);
            canvas.text(&standing.tokens.to_string(), x + 28, step.y + 72, bold(22, THEME.accent));
        });
        let (foot, is_champion) = (vec2(x as f32, step.y as f32 - 5.0), standing.place == 0);
        decor.draw_stick(
            entrant.look,
            (foot - Vec2::X * if is_champion { 30.0 } else { 0.0 }, 1.4),
            is_champion,
            ui,
        );
        if is_champion {
            let cup = decor.art.sprite("trophy-mastery");
            ui.canvas.draw_turned(cup, foot + Vec2::X * 50.0, Vec2::splat(0.8), 0.0, Paint::PLAIN);
        }
    }

    fn draw_lights(&self, decor: &Decor, ui: &mut Ui) {
        decor.draw_glow(
            Rect::around(WIDTH / 2, 220, 760, 460),
            AMBER.alpha(0.2 + 0.3 * self.risen(0)),
            ui.canvas,
        );
        for (look, side) in [(1, -1.0), (5, 1.0)] {
            let (at, turn) = (
                vec2(WIDTH as f32 / 2.0 + 380.0 * side, -10.0),
                side * (0.75 + 0.22 * sway(seconds(self.ticks) / 5.0)),
            );
            let light = Paint::LIGHT.tint(decor.stick(look).color, 1.0).opacity(0.5);
            ui.canvas.draw_turned(decor.art.sprite("beam"), at, vec2(2.6, 3.8), turn, light);
        }
    }

    fn draw_confetti(&self, decor: &Decor, ui: &mut Ui) {
        let (mut rng, since) = (Rng::new(0), seconds(self.ticks) - STEPS.len() as f32 * RISE_SECONDS);
        for piece in 0..CONFETTI {
            let (x, speed, lag) = (rng.between(0.0, WIDTH as f32), rng.between(60.0, 130.0), rng.unit());
            let fallen = since * speed - lag * HEIGHT as f32;
            let at = vec2(x + 14.0 * sway(lag + since / 2.0), fallen % HEIGHT as f32 - 10.0);
            if fallen > 0.0 {
                let height = 2 + (6.0 * sway(lag + since / 1.3).abs()) as i32;
                ui.canvas.fill_at(Rect::around(0, 0, 7, height), at, decor.stick(piece % 8).color);
            }
        }
    }
}

fn draw_other(area: Rect, standing: Standing, entrant: &Entrant, decor: &Decor, ui: &mut Ui) {
    let y = area.centre().y;
    draw_plate(ui.canvas, area, decor.stick(entrant.look).color, 0.0);
    ui.canvas.text(&(standing.place + 1).to_string(), area.x + 16, y, bold(16, THEME.dim).centred());
    ui.canvas.text(&entrant.name, area.x + 30, y, neon(15, THEME.ink).fit(area.w - 84));
    ui.canvas.draw(decor.art.sprite("token"), area.right() - 42, y);
    ui.canvas.text(&standing.tokens.to_string(), area.right() - 29, y, bold(16, THEME.accent));
}

impl Page for PodiumPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        let played =
            visit.keeper.diary.tournament.as_mut().filter(|tournament| !tournament.rounds.is_empty());
        let Some(tournament) = played else { return Some(Turn::back_to(Door::Tournament)) };
        let (standings, was_up) = (tournament.standings(), self.risen(0) == 1.0);
        tournament.is_celebrated |= was_up;
        self.ticks = self.ticks.saturating_add(1);
        self.draw_lights(visit.decor, ui);
        self.draw_confetti(visit.decor, ui);
        let steps = standings.len().min(STEPS.len()) as i32;
        // With no third step, the other two share the middle.
        let winner_x = WIDTH / 2 + (STEPS.len() as i32 - steps) * STEP_WIDTH / 2;
        ui.canvas.rounded(Rect::around(WIDTH / 2, FLOOR_Y, steps * STEP_WIDTH + 40, 16), 8, NIGHT.alpha(0.7));
        for (standing, dx) in standings.iter().zip(STEP_DXS).rev() {
            self.draw_step(winner_x + dx, *standing, &tournament.entrants[standing.entrant], visit.decor, ui);
        }
        let others = standings.get(STEPS.len()..).unwrap_or_default();
        for (index, standing) in others.iter().enumerate() {
            let area = column(OTHERS, index, MOST_OTHERS, 8);
            let centred = area.shifted((MOST_OTHERS - others.len()) as i32 * (area.w + 8) / 2, 0);
            draw_other(centred, *standing, &tournament.entrants[standing.entrant], visit.decor, ui);
        }
        if self.risen(0) == 1.0 {
            let (name, winners) = (
                &tournament.entrants[standings[0].entrant].name,
                standings.iter().filter(|one| one.place == 0),
            );
            let words = ui.tr_with(
                "tournament-won",
                &[("name", name.as_str().into()), ("winners", winners.count().into())],
            );
            let style =
                bold(38, Color::WHITE).fading_to(THEME.accent).outline(NIGHT).centred().fit(WIDTH - 80);
            ui.canvas.text(&words, WIDTH / 2, 52, style);
            if !was_up {
                ui.cues.sound("ui-record");
            }
        }
        draw_bar(ui, "", AMBER);

        let all = [
            Button::main(Action::Again, ui.tr("tournament-again"), true),
            Button::back(Action::Done, ui.tr("ui-back")),
        ];
        let pressed =
            buttons::show(&all, &mut self.focus, ui).or(buttons::goes_back(ui).then_some(Action::Done));
        Some(match pressed.filter(|_| was_up)? {
            Action::Done => Turn::back_to(Door::Tournament),
            Action::Again => Turn::To(Destination::SignUp),
        })
    }
}
