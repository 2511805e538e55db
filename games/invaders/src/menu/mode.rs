//! The page of one mode: who plays, and its top tens.

use kit::{Clock, List, Next, Paint, Rect, Row, Ui, Value, vec2};

use super::screen::{Mode, Screen, Step};
use crate::progress::Progress;
use crate::rules::{ArcadeSetup, ClassicSetup, Kind, Loop, Players, Setup};
use crate::stages::SECTORS;
use crate::view::palette::{GOLD, NIGHT, STEEL, THEME, small};
use crate::view::{self, Art, MIDDLE_X, Sky};

const PICTURE_Y: f32 = 96.0;
const PANEL: Rect = Rect::new(90, 222, 780, 262);
const LIST: Rect = Rect::new(PANEL.x + 24, PANEL.y + 34, 360, 216);
const ABOUT: Rect = Rect::new(LIST.right() + 24, LIST.y + 4, 348, 160);
const RECORD_LINE_PITCH: i32 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play(Players),
    Loop,
    Practice,
    Scores(Players),
}

pub(super) fn setup_of(mode: Mode, lap: Loop, players: Players) -> Setup {
    match mode {
        Mode::Arcade => Setup::Arcade(ArcadeSetup { lap, players, ..ArcadeSetup::WHOLE }),
        Mode::Classic => Setup::Classic(ClassicSetup { players, ..ClassicSetup::ENDLESS }),
    }
}

pub(super) fn show(
    mode: Mode,
    list: &mut List,
    lap: &mut Loop,
    progress: &Progress,
    art: &Art,
    ui: &mut Ui,
) -> Option<Step> {
    let [one, two] = [Players::One, Players::Two];
    let (title, choices): (_, &[Choice]) = match mode {
        Mode::Arcade => (
            ui.tr("menu-arcade"),
            &[
                Choice::Play(one),
                Choice::Play(two),
                Choice::Practice,
                Choice::Loop,
                Choice::Scores(one),
                Choice::Scores(two),
            ],
        ),
        Mode::Classic => (
            ui.tr("menu-classic"),
            &[Choice::Play(one), Choice::Play(two), Choice::Scores(one), Choice::Scores(two)],
        ),
    };
    draw_picture(mode, *lap, progress, art, ui);
    THEME.draw_titled_panel(ui.canvas, PANEL, &title);
    let rows = Vec::from_iter(choices.iter().map(|&choice| row(choice, *lap, progress, ui)));
    let picked = list.show(ui, LIST, &rows, &THEME).map(|pick| choices[pick.row]);
    let board = |players| setup_of(mode, *lap, players).board().unwrap_or_default();
    let focused = choices.get(list.focus).copied().unwrap_or(Choice::Play(one));
    ui.canvas.paragraph(&ui.tr(about(mode, focused, progress)), ABOUT, THEME.small_text().color(THEME.ink));
    let is_pair = matches!(focused, Choice::Play(Players::Two) | Choice::Scores(Players::Two));
    draw_records(&board(if is_pair { two } else { one }), mode, progress, ui);

    if ui.back_button(&THEME) {
        return Some(Step::Turn(Screen::Title));
    }
    Some(match picked? {
        Choice::Play(Players::One) => Step::Ask(Next::Start(setup_of(mode, *lap, one))),
        Choice::Play(Players::Two) => {
            Step::Turn(Screen::Pair(mode, [ui.nav.devices.first().map(|press| press.device), None]))
        }
        Choice::Practice => Step::Turn(Screen::Practice),
        Choice::Scores(players) => Step::Ask(Next::Scores(board(players))),
        Choice::Loop => {
            *lap = if *lap == Loop::First { Loop::Second } else { Loop::First };
            return None;
        }
    })
}

fn row(choice: Choice, lap: Loop, progress: &Progress, ui: &Ui) -> Row {
    match choice {
        Choice::Play(Players::One) => Row::button(ui.tr("mode-one")),
        Choice::Play(Players::Two) => Row::button(ui.tr("mode-two")),
        Choice::Practice => Row::button(ui.tr("mode-practice")),
        Choice::Loop => Row::with(ui.tr("mode-loop"), Value::Choice((lap as u8 + 1).to_string()))
            .enabled(progress.has_second_loop()),
        Choice::Scores(Players::One) => Row::button(ui.tr("mode-scores")),
        Choice::Scores(Players::Two) => Row::button(ui.tr("mode-pair-scores")),
    }
}

/// The name of the message that explains the row in focus.
fn about(mode: Mode, choice: Choice, progress: &Progress) -> &'static str {
    match (choice, mode) {
        (Choice::Play(Players::Two), _) => "about-pair",
        (Choice::Practice, _) => "about-practice",
        (Choice::Loop, _) if progress.has_second_loop() => "about-loop",
        (Choice::Loop, _) => "about-loop-shut",
        (_, Mode::Arcade) => "about-arcade",
        (_, Mode::Classic) => "about-classic",
    }
}

fn draw_records(board: &str, mode: Mode, progress: &Progress, ui: &mut Ui) {
    let Some(best) = ui.host.scores(board).first().map(|entry| entry.score) else { return };
    let y = LIST.bottom() - RECORD_LINE_PITCH;
    ui.canvas.text(
        &ui.tr_with("menu-best", &[("score", ui.view.text.number(best).into())]),
        ABOUT.x,
        y,
        small(GOLD.light),
    );
    if mode == Mode::Classic {
        let furthest = ui.tr_with("menu-furthest", &[("wave", progress.furthest_wave.max(1).into())]);
        ui.canvas.text(&furthest, ABOUT.x, y - RECORD_LINE_PITCH, small(STEEL.light));
    }
}

/// Classic's block, or the next boss that Arcade has to beat.
fn draw_picture(mode: Mode, lap: Loop, progress: &Progress, art: &Art, ui: &mut Ui) {
    const PITCH: kit::Vec2 = vec2(60.0, 46.0);
    let clock = Clock::new(ui.tick, 1.0);
    let middle = vec2(MIDDLE_X as f32 + (30.0 * clock.sway(8.0, 0.0)).round(), PICTURE_Y);
    if mode == Mode::Arcade {
        let next = (0..SECTORS.len()).find(|&sector| !progress.has_finished(lap, sector));
        let sector = next.unwrap_or(SECTORS.len() - 1);
        view::draw_scenery(art, Sky::of_sector(sector), clock, ui.canvas);
        return view::draw_boss_portrait(art, sector, middle, Paint::PLAIN.tint(NIGHT, 0.2), ui.canvas);
    }
    view::draw_scenery(art, Sky::City, clock, ui.canvas);
    for (row, kind) in [(-1.0, Kind::Strong), (0.0, Kind::Medium), (1.0, Kind::Weak)] {
        for column in (-5..=5).filter(|column: &i32| column.abs() != 2) {
            view::draw_enemy(
                art,
                kind,
                clock.frame(1.0, 0.0),
                middle + PITCH * vec2(column as f32, row),
                ui.canvas,
            );
        }
    }
}
