//! A tournament between two turns: how it stands, whose turn it is, and at what.

use kit::{Challenge, List, Rect, Ui, WIDTH, vec2};

use super::decor::{Decor, HEADING_Y, MARGIN, draw_heading};
use super::page::{Destination, Door, HEEDLESS_TICKS, Page, Turn, Visit};
use crate::diary::{Stake, Tournament, Trial};
use crate::screens::hall::HallChoice;
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{BACK_BUTTON, GREEN, NIGHT, THEME, bold, draw_bar, draw_plate, neon};
use crate::screens::question::Question;

const TABLE: Rect = Rect::new(MARGIN, 72, 500, 384);
const HEAD_HEIGHT: i32 = 42;
const TALLEST_ROW: i32 = 66;
/// From the table's left: the end of the points, and the middles of the first round's tokens and of the total.
const POINTS_DX: i32 = 296;
const ROUNDS_DX: i32 = 326;
const ROUND_PITCH: i32 = 26;
const TOTAL_DX: i32 = 470;
const NEXT: Rect = Rect::new(540, 72, 396, 384);
const BRIEFING: Rect = Rect::new(NEXT.x + 18, NEXT.y + 128, NEXT.w - 36, 240);
const END_BUTTON: Rect = Rect { x: 172, w: 230, ..BACK_BUTTON };
const QUESTION_WIDTH: i32 = 560;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    GoOn,
    End,
    Back,
}

#[derive(Default)]
pub(super) struct ScoreboardPage {
    focus: Option<Action>,
    heedless_ticks: u32,
    /// Whether the round that has just ended is still on show.
    looks_back: bool,
    /// The answers to "end it?", while that is being asked.
    ending: Option<List>,
}

impl ScoreboardPage {
    pub fn after_a_turn() -> Self {
        Self { heedless_ticks: HEEDLESS_TICKS, looks_back: true, ..Self::default() }
    }

    fn ask_to_end(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        let (about, answers) =
            ([ui.tr("tournament-end-about")], [ui.tr("pause-keep-playing"), ui.tr("tournament-end")]);
        let question = Question {
            title: ui.tr("pause-sure"),
            paragraphs: &about,
            answers: &answers,
            width: QUESTION_WIDTH,
        };
        if question.show(self.ending.as_mut()?, ui, &THEME)? == 0 {
            return Some(Turn::To(Destination::Scoreboard));
        }
        visit.keeper.diary.tournament.as_mut()?.cut_short();
        Some(Turn::To(Destination::Podium))
    }
}

/// The round's game, by its place in the hall, and its challenge.
fn challenge_of(tournament: &Tournament, round: usize, decor: &Decor) -> Option<(usize, Challenge)> {
    let round = tournament.rounds.get(round)?;
    let game = decor.cabinets.iter().position(|cabinet| cabinet.id == round.game)?;
    Some((game, decor.cabinets[game].game.repertoire()?.deal(round.number.into())))
}

/// With the points of `round`, and a light on the `marked` entrant.
fn draw_table(tournament: &Tournament, round: usize, marked: usize, decor: &Decor, ui: &mut Ui) {
    draw_plate(ui.canvas, TABLE, THEME.edge, 0.0);
    let (head_y, round_x) =
        (TABLE.y + HEAD_HEIGHT / 2 + 2, |round: usize| TABLE.x + ROUNDS_DX + round as i32 * ROUND_PITCH);
    ui.canvas.text(&ui.tr("tournament-points"), TABLE.x + POINTS_DX, head_y, neon(13, THEME.dim).right());
    for index in 0..tournament.rounds.len() {
        let light =
            challenge_of(tournament, index, decor).map_or(THEME.edge, |(game, _)| decor.cabinets[game].light);
        ui.canvas.disc(
            vec2(round_x(index) as f32, head_y as f32),
            if index == round { 9.0 } else { 5.0 },
            light,
        );
    }
    ui.canvas.draw(decor.art.sprite("token"), TABLE.x + TOTAL_DX, head_y);
    let pitch = ((TABLE.h - HEAD_HEIGHT - 6) / tournament.entrants.len() as i32).min(TALLEST_ROW);
    for (line, standing) in (0..).zip(tournament.standings()) {
        let entrant = &tournament.entrants[standing.entrant];
        let row = Rect::new(TABLE.x + 8, TABLE.y + HEAD_HEIGHT + line * pitch, TABLE.w - 16, pitch - 4);
        let (y, color) = (row.centre().y, decor.stick(entrant.look).color);
        ui.canvas.rounded(row, 9, NIGHT.mix(color, if standing.entrant == marked { 0.3 } else { 0.07 }));
        ui.canvas.text(&(standing.place + 1).to_string(), row.x + 16, y, bold(17, THEME.dim).centred());
        let size = (row.h - 4) as f32 / 80.0;
        decor.draw_stick(
            entrant.look,
            (vec2(row.x as f32 + 52.0, row.bottom() as f32 - 2.0), size.min(0.62)),
            false,
            ui,
        );
        ui.canvas.text(&entrant.name, row.x + 78, y, bold(17, THEME.ink).fit(104));
        if let Some(showing) = tournament.showing(round, standing.entrant) {
            decor.draw_showing(showing, (TABLE.x + POINTS_DX, y), 15, ui);
        }
        for index in 0..tournament.rounds.len() {
            let tokens = tournament
                .tokens(index, standing.entrant)
                .map_or("·".to_owned(), |tokens| tokens.to_string());
            ui.canvas.text(&tokens, round_x(index), y, neon(16, THEME.ink).centred());
        }
        ui.canvas.text(&standing.tokens.to_string(), TABLE.x + TOTAL_DX, y, bold(21, THEME.accent).centred());
    }
}

fn draw_next(tournament: &Tournament, (round, entrant): (usize, usize), decor: &Decor, ui: &mut Ui) {
    let Some((game, challenge)) = challenge_of(tournament, round, decor) else { return };
    let (cabinet, entrant) = (&decor.cabinets[game], &tournament.entrants[entrant]);
    let color = decor.stick(entrant.look).color;
    draw_plate(ui.canvas, NEXT, color, 0.5);
    decor.draw_glow(Rect::new(NEXT.x + 2, NEXT.y + 2, 120, 120), color.alpha(0.5), ui.canvas);
    decor.draw_stick(entrant.look, (vec2(NEXT.x as f32 + 60.0, NEXT.y as f32 + 106.0), 1.1), true, ui);
    let words = ui.tr_with("tournament-turn", &[("name", entrant.name.as_str().into())]);
    ui.canvas.text(&words, NEXT.x + 250, NEXT.y + 32, bold(22, THEME.on_chosen).centred().fit(264));
    cabinet.draw_title(NEXT.x + 250, NEXT.y + 82, 1.0, ui.canvas);
    ui.canvas.fill(Rect { y: BRIEFING.y - 8, h: 1, ..BRIEFING }, THEME.edge.alpha(0.5));
    cabinet.draw_briefing(challenge, BRIEFING, ui.canvas);
}

/// Gives the first of those who won it.
fn draw_winners(tournament: &Tournament, round: usize, decor: &Decor, ui: &mut Ui) -> usize {
    let (entrants, middle) = (0..tournament.entrants.len(), NEXT.centre());
    let most = entrants.clone().map(|entrant| tournament.tokens(round, entrant)).max().flatten();
    let winners: Vec<_> = entrants.filter(|entrant| tournament.tokens(round, *entrant) == most).collect();
    let first = &tournament.entrants[winners[0]];
    draw_plate(ui.canvas, NEXT, THEME.accent, 0.5);
    if let Some((game, _)) = challenge_of(tournament, round, decor) {
        decor.cabinets[game].draw_title(middle.x, NEXT.y + 48, 1.0, ui.canvas);
    }
    decor.draw_glow(
        Rect::around(middle.x, middle.y + 10, 330, 270),
        decor.stick(first.look).color.alpha(0.55),
        ui.canvas,
    );
    let (pitch, size) = ((NEXT.w - 40) as f32 / winners.len() as f32, (4.0 / winners.len() as f32).min(1.7));
    for (index, winner) in winners.iter().enumerate() {
        let foot = vec2(NEXT.x as f32 + 20.0 + pitch * (index as f32 + 0.5), middle.y as f32 + 84.0);
        decor.draw_stick(tournament.entrants[*winner].look, (foot, size), true, ui);
    }
    let words = ui.tr_with(
        "tournament-round-won",
        &[("name", first.name.as_str().into()), ("winners", winners.len().into())],
    );
    ui.canvas.text(&words, middle.x, NEXT.bottom() - 54, bold(23, THEME.on_chosen).centred().fit(BRIEFING.w));
    winners[0]
}

impl Page for ScoreboardPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        if self.ending.is_some() {
            return self.ask_to_end(visit, ui);
        }
        let Some(tournament) = &visit.keeper.diary.tournament else {
            return Some(Turn::back_to(Door::Tournament));
        };
        self.heedless_ticks = self.heedless_ticks.saturating_sub(1);
        let ended = tournament.round_just_ended().filter(|_| self.looks_back);
        let (round, entrant) = match (ended, tournament.next_turn()) {
            (Some(round), _) => (round, draw_winners(tournament, round, visit.decor, ui)),
            (None, Some(turn)) => {
                draw_next(tournament, turn, visit.decor, ui);
                turn
            }
            (None, None) => return Some(Turn::To(Destination::Podium)),
        };
        draw_heading(&ui.tr("records-tournament"), ui.canvas);
        let count = [("round", (round + 1).into()), ("all", tournament.rounds.len().into())];
        ui.canvas.text(
            &ui.tr_with("tournament-round", &count),
            WIDTH - MARGIN,
            HEADING_Y + 4,
            bold(18, THEME.accent).right(),
        );
        draw_table(tournament, round, entrant, visit.decor, ui);
        draw_bar(ui, "", GREEN);

        let all = [
            Button::main(
                Action::GoOn,
                if ended.is_some() { ui.tr("hall-continue") } else { ui.tr("hall-play") },
                true,
            ),
            Button::new(Action::End, END_BUTTON, Face::Words(ui.tr("tournament-end"))),
            Button::back(Action::Back, ui.tr("ui-back")),
        ];
        let pressed =
            buttons::show(&all, &mut self.focus, ui).or(buttons::goes_back(ui).then_some(Action::Back));
        Some(match pressed.filter(|_| self.heedless_ticks == 0)? {
            Action::GoOn | Action::Back if ended.is_some() && tournament.next_turn().is_none() => {
                Turn::To(Destination::Podium)
            }
            Action::GoOn if ended.is_some() => {
                (*self, ui.turned_page) = (Self { heedless_ticks: HEEDLESS_TICKS, ..Self::default() }, true);
                return None;
            }
            Action::GoOn => {
                let (game, challenge) = challenge_of(tournament, round, visit.decor)?;
                let stake = Stake::Turn {
                    name: tournament.entrants[entrant].name.clone(),
                    most_ticks: tournament.turn_ticks(),
                };
                Turn::Ask(HallChoice::Trial(Trial::new(game, challenge, stake)))
            }
            Action::End => {
                (*self, ui.turned_page) = (Self { ending: Some(List::default()), ..Self::default() }, true);
                return None;
            }
            Action::Back => Turn::back_to(Door::Tournament),
        })
    }
}
