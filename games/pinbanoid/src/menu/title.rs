//! The title screen, with the main menu.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, VIOLET, bold, small};
use kit::{Canvas, Clock, List, MAIN_BOARD, Next, Pager, Paint, Rect, Row, Ui, WIDTH, vec2};

use super::screen::{Screen, Step};
use crate::rules::{Goal, Route};
use crate::setup::starts;
use crate::stages::{Material, STAGES};
use crate::view::Art;
use crate::view::palette::THEME;

/// The black hole.
pub const THEME_SHOWN: usize = 5;
const MIDDLE_X: i32 = WIDTH / 2;
const LOGO_Y: i32 = 66;
const LIST: Rect = Rect::new(MIDDLE_X - 130, 176, 260, 324);
const TOY_X: f32 = 170.0;
const CHOICES: [&str; 9] = [
    "menu-start",
    "menu-practice",
    "menu-play-own",
    "menu-edit",
    "menu-story",
    "menu-scores",
    "menu-how-to-play",
    "menu-options",
    "menu-exit",
];

pub(super) fn show(list: &mut List, art: &Art, ui: &mut Ui) -> Option<Step> {
    const TAGLINE_Y: i32 = 132;
    const BEST_Y: i32 = 530;
    const PANEL_PADDING: i32 = 18;
    draw_picture(art, Clock::new(ui.tick, 1.0), ui.canvas);
    ui.canvas.text(&ui.tr("tagline"), MIDDLE_X, TAGLINE_Y, bold(BLUE).centred());
    let best_from =
        |from: usize| Some((ui.host.scores(&Goal::Endless.board(&Route::Story, from)?).first()?.score, from));
    if let Some((best, from)) = starts(STAGES - 1).filter_map(best_from).max() {
        let line = ui.tr_with(
            "menu-best",
            &[("score", ui.view.text.number(best).into()), ("stage", (from + 1).into())],
        );
        // A star behind it would read as a letter.
        let plate = Rect::around(MIDDLE_X, BEST_Y, THEME.small_font.width(&line.to_uppercase()) + 12, 18);
        THEME.plate(ui.canvas, plate, INK);
        ui.canvas.text(&line, MIDDLE_X, BEST_Y, small(GOLD.light).centred());
    }
    THEME.draw_panel(ui.canvas, Rect { h: LIST.h - 4, ..LIST }.inset(-PANEL_PADDING));
    let picked = list.show(ui, LIST, &CHOICES.map(|label| Row::button(ui.tr(label))), &THEME);
    if ui.back_button(&THEME) {
        return Some(Step::Ask(Next::Exit));
    }
    Some(match CHOICES[picked?.row] {
        "menu-start" => Step::Turn(Screen::Start),
        "menu-practice" => Step::Turn(Screen::Practice),
        "menu-play-own" => Step::Turn(Screen::Tables),
        "menu-edit" => Step::Ask(Next::Edit),
        "menu-story" => Step::Turn(Screen::Story { pager: Pager::default(), then_plays: false }),
        "menu-scores" => Step::Ask(Next::Scores(MAIN_BOARD.into())),
        "menu-how-to-play" => Step::Ask(Next::HowToPlay),
        "menu-options" => Step::Ask(Next::Options),
        _ => Step::Ask(Next::Exit),
    })
}

fn draw_picture(art: &Art, clock: Clock, canvas: &mut Canvas) {
    const GLOW_REACH: i32 = 320;
    const GLOW_PITCH: usize = 40;
    const LOGO_BOB_SECONDS: f32 = 3.0;
    const BLOCK_HEIGHT: f32 = 16.0;
    const WALL_Y: f32 = 262.0;
    const VIRUS_Y: f32 = 228.0;
    const VIRUS_HOP_SECONDS: f32 = 1.4;
    const RALLY_SECONDS: f32 = 2.0;
    const BALL_REACH: f32 = 70.0;
    const BALL_TOP_Y: f32 = 360.0;
    const BALL_DROP: f32 = 68.0;
    const BUMPER_DX: f32 = 84.0;
    const BUMPER_Y: f32 = 454.0;
    const STRUCK_WITHIN_PIXELS: f32 = 50.0;
    const TRAIL_SECONDS_APART: f32 = 0.03;
    for x in (-GLOW_REACH..=GLOW_REACH).step_by(GLOW_PITCH) {
        canvas.draw_with(&art.large_glow, MIDDLE_X + x, LOGO_Y + 20, Paint::LIGHT.tint(VIOLET.dark, 1.0));
    }
    canvas.draw(
        &art.large_logo,
        MIDDLE_X,
        LOGO_Y + (1.5 * clock.sway(LOGO_BOB_SECONDS, 0.0)).round() as i32 * 2,
    );

    // A ball bounces between two bumpers, under a wall with the virus on top.
    for (row, material) in (0..).zip(Material::ALL.into_iter().take(6).rev()) {
        let count = 2 + row.min(4);
        for column in 0..count {
            let at = vec2(
                TOY_X + (2 * column + 1 - count) as f32 * BLOCK_HEIGHT,
                WALL_Y + BLOCK_HEIGHT * row as f32,
            );
            art.draw_standing(canvas, art.sprite(material.id()), at, Paint::PLAIN);
        }
    }
    let virus = vec2(TOY_X, VIRUS_Y - (4.0 * clock.sway(VIRUS_HOP_SECONDS, 0.0).abs()).round() * 2.0);
    canvas.draw_at(&art.large_glow, virus, Paint::LIGHT.tint(GREEN.dark, 1.0));
    canvas.draw_at(art.sprite("virus"), virus, Paint::PLAIN);
    let ball = |clock: Clock| {
        let across = 2.0 * (2.0 * clock.cycle(RALLY_SECONDS, 0.0) - 1.0).abs() - 1.0;
        vec2(TOY_X + BALL_REACH * across, BALL_TOP_Y + BALL_DROP * across * across)
    };
    for (way, name) in [(-1.0, "bumper-0"), (1.0, "bumper-1")] {
        let at = vec2(TOY_X + BUMPER_DX * way, BUMPER_Y);
        let is_struck = at.distance(ball(Clock { seconds: clock.seconds - 0.07 })) < STRUCK_WITHIN_PIXELS;
        art.draw_standing(canvas, art.sprite(if is_struck { "bumper-lit" } else { name }), at, Paint::PLAIN);
    }
    for step in (0..8u8).map(f32::from) {
        art.draw_glow(
            canvas,
            ball(Clock { seconds: clock.seconds - step * TRAIL_SECONDS_APART }),
            BLUE.base,
            0.7 - step / 12.0,
        );
    }
    canvas.draw_at(art.sprite("ball"), ball(clock), Paint::PLAIN);
}
