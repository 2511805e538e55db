//! Who plays a battle: people press to join, and the first of them fills other seats with bots.

use kit::{Focus, Nav, Rect, Ui};

use super::page::draw_page;
use super::party::{Party, device_name, join_keys};
use super::picker::line_up;
use super::screen::{Screen, Step};
use crate::progress::BattleChoices;
use crate::rules::{MOST_SEATS, MOST_TEAMS, SeatSetup, Skill};
use crate::view::palette::{CREAM, DIM, GOLD, INK, PANEL, THEME, color_of, outlined, plain, team_badge};
use crate::view::{Art, MIDDLE_X, draw_tag};

const TEAMS_BUTTON: usize = MOST_SEATS;
const NEXT_BUTTON: usize = MOST_SEATS + 1;
const CORNER_RADIUS: i32 = 13;

pub struct Seats {
    focus: Focus,
    /// The bots whose seats people have taken.
    unseated: Vec<Skill>,
}

impl Default for Seats {
    fn default() -> Self {
        Self { focus: Focus { index: NEXT_BUTTON }, unseated: Vec::new() }
    }
}

fn place(index: usize) -> Rect {
    const TEAMS_PLACE: Rect = Rect::new(MIDDLE_X - 268, 456, 260, 40);
    const NEXT_PLACE: Rect = Rect::new(MIDDLE_X + 8, 456, 260, 40);
    const FIRST_X: i32 = 108;
    const COLUMN_PITCH: i32 = 190;
    const COLUMNS: i32 = 4;
    const FIRST_Y: i32 = 88;
    const ROW_PITCH: i32 = 174;
    const SEAT_WIDTH: i32 = 174;
    const SEAT_HEIGHT: i32 = 160;
    match index {
        TEAMS_BUTTON => TEAMS_PLACE,
        NEXT_BUTTON => NEXT_PLACE,
        _ => Rect::new(
            FIRST_X + COLUMN_PITCH * (index as i32 % COLUMNS),
            FIRST_Y + ROW_PITCH * (index as i32 / COLUMNS),
            SEAT_WIDTH,
            SEAT_HEIGHT,
        ),
    }
}

fn badge(index: usize) -> Rect {
    const MARGIN: i32 = 6;
    const SIDE: i32 = 32;
    Rect::new(place(index).x + MARGIN, place(index).y + MARGIN, SIDE, SIDE)
}

fn next_team(team: &mut u8, step: i32) {
    *team = (i32::from(*team) + step).rem_euclid(MOST_TEAMS.into()) as u8;
}

impl Seats {
    pub(super) fn show(
        &mut self,
        party: &mut Party,
        teams: &mut [u8; MOST_SEATS],
        choices: &mut BattleChoices,
        art: &mut Art,
        ui: &mut Ui,
    ) -> Option<Step> {
        let before = party.people.len();
        let is_guests = party.hear_guests(MOST_SEATS, ui, |seat, step| next_team(&mut teams[seat], step));
        // Someone who joins takes a bot's seat, and gives it back on leaving.
        if party.people.len() > before {
            self.unseated.extend(choices.bots.drain(..choices.bots.len().min(1)));
        } else if party.people.len() < before {
            choices.bots.splice(..0, self.unseated.pop());
        }
        choices.bots.truncate(MOST_SEATS - party.people.len());
        if !is_guests {
            return self.work(party, teams, choices, art, ui);
        }
        let quiet = Nav { pointer: ui.nav.pointer, ..Nav::default() };
        self.work(
            party,
            teams,
            choices,
            art,
            &mut Ui::new(ui.canvas, ui.view, &quiet, ui.cues, ui.host, ui.tick),
        )
    }

    fn work(
        &mut self,
        party: &mut Party,
        teams: &mut [u8; MOST_SEATS],
        choices: &mut BattleChoices,
        art: &mut Art,
        ui: &mut Ui,
    ) -> Option<Step> {
        let picked = self.focus.update(ui, &std::array::from_fn::<_, { NEXT_BUTTON + 1 }, _>(place));
        let (focus, people) = (self.focus.index, party.people.len());
        let is_on_a_team = choices.rules.has_teams && focus < people + choices.bots.len();
        if is_on_a_team && (ui.nav.extra || ui.nav.clicked(badge(focus))) {
            next_team(&mut teams[focus], 1);
            ui.cues.sound("ui-move");
        } else if let Some(index) = picked {
            ui.cues.sound("ui-confirm");
            match index {
                NEXT_BUTTON => {}
                TEAMS_BUTTON => choices.rules.has_teams ^= true,
                _ if index < people => party.change_animal(index, 1),
                _ => change_bot(&mut choices.bots, index - people),
            }
        }
        art.load_large_characters();
        draw_page(&ui.tr("seats-title"), art, ui);
        self.draw(party, &line_up(&party.animals(), teams, choices), choices.rules.has_teams, art, ui);
        if is_on_a_team && ui.foot_button(&ui.view.prompts.extra, &ui.tr("seats-change-team"), &THEME) {
            next_team(&mut teams[focus], 1);
            ui.cues.sound("ui-move");
        }
        let next = (picked == Some(NEXT_BUTTON)).then_some(Step::Turn(Screen::Picker));
        ui.back_button(&THEME).then_some(Step::Turn(Screen::Title)).or(next)
    }

    fn draw(&self, party: &Party, seats: &[SeatSetup], has_teams: bool, art: &Art, ui: &mut Ui) {
        const RIM_PULSE_SECONDS: f32 = 1.2;
        const PLUS_LIFT: i32 = 14;
        const ADD_BOT_DY: i32 = 36;
        const REMARK_Y: i32 = 439;
        for index in 0..=NEXT_BUTTON {
            let (area, is_focused) = (place(index), index == self.focus.index);
            let rim = if is_focused { GOLD.mix(CREAM, ui.pulse(RIM_PULSE_SECONDS)) } else { INK };
            ui.canvas.rounded(area.inset(if is_focused { -4 } else { -2 }), 16, rim);
            ui.canvas.rounded(
                area,
                CORNER_RADIUS,
                if is_focused && index >= TEAMS_BUTTON { GOLD } else { PANEL },
            );
            let (middle, ink) = (area.centre(), if is_focused { INK } else { CREAM });
            let label = match (index, seats.get(index)) {
                (TEAMS_BUTTON, _) if has_teams => ui.tr("seats-teams"),
                (TEAMS_BUTTON, _) => ui.tr("seats-free-for-all"),
                (NEXT_BUTTON, _) => ui.tr("seats-next"),
                (_, Some(seat)) => {
                    draw_seat(index, seat, party, has_teams, art, ui);
                    continue;
                }
                (_, None) => {
                    ui.canvas.text("+", middle.x, middle.y - PLUS_LIFT, plain(54, THEME.edge).centred());
                    ui.canvas.text(
                        &ui.tr("seats-add-bot"),
                        middle.x,
                        middle.y + ADD_BOT_DY,
                        plain(14, DIM).centred().fit(area.w - 12),
                    );
                    continue;
                }
            };
            ui.canvas.text(&label, middle.x, middle.y, plain(18, ink).centred().fit(area.w - 16));
        }
        let focused = seats.get(self.focus.index).map(|seat| seat.bot);
        let remark = match focused {
            Some(None) => ui.tr("seats-change-animal"),
            Some(Some(_)) => ui.tr("seats-change-bot"),
            None => ui.tr_with("seats-join", &[("how", join_keys(party, ui).into())]),
        };
        ui.canvas.text(&remark, MIDDLE_X, REMARK_Y, outlined(14, CREAM).fit(880));
    }
}

/// Easy, normal, hard, and then nobody.
fn change_bot(bots: &mut Vec<Skill>, index: usize) {
    match bots.get(index) {
        None => bots.push(Skill::Easy),
        Some(Skill::Easy) => bots[index] = Skill::Normal,
        Some(Skill::Normal) => bots[index] = Skill::Hard,
        Some(_) => _ = bots.remove(index),
    }
}

fn draw_seat(index: usize, seat: &SeatSetup, party: &Party, has_teams: bool, art: &Art, ui: &mut Ui) {
    const TICKS_A_FRAME: u32 = 22;
    const FEET_DY: i32 = 126;
    const PLATE_HEIGHT: i32 = 30;
    let (area, color) = (place(index), color_of(seat.animal));
    ui.canvas.rounded(area, CORNER_RADIUS, PANEL.mix(color, if seat.bot.is_none() { 0.55 } else { 0.16 }));
    let (pose, holder) = match (seat.bot, party.people.get(index)) {
        (None, Some(person)) => {
            let name = ui.tr_with("seat-person", &[("number", (index + 1).into())]);
            ("win", format!("{name} {}", device_name(person.device, ui)))
        }
        (skill, _) => ("idle-down", ui.tr(&format!("skill-{}", skill.unwrap_or(Skill::Easy).id()))),
    };
    let sprite = art.large.sprite(&format!(
        "{}-{pose}-{}",
        seat.animal.id(),
        (ui.tick / TICKS_A_FRAME + index as u32) % 2
    ));
    ui.canvas.draw(sprite, area.centre().x, area.y + FEET_DY);
    let plate = Rect::new(area.x, area.bottom() - PLATE_HEIGHT, area.w, PLATE_HEIGHT);
    ui.canvas.rounded(plate, CORNER_RADIUS, color);
    ui.canvas.text(seat.animal.name(), plate.x + 10, plate.centre().y, plain(15, INK));
    draw_tag(ui.canvas, &holder, plate.right() - 7, plate.centre().y, color);
    if has_teams {
        let ((letter, color), at) = (team_badge(seat.team), badge(index).centre());
        ui.canvas.disc(at.as_vec2(), 16.0, INK);
        ui.canvas.disc(at.as_vec2(), 14.0, color);
        ui.canvas.text(letter, at.x, at.y, plain(18, INK).centred());
    }
}
