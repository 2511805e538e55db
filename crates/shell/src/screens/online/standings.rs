//! How a race stands: a track under the run, and a board for those who are not running.

use kit::{Canvas, Color, HEIGHT, Paint, Rect, TICKS_PER_SECOND, Text, Ui, Vec2, WIDTH};
use net::{Member, RaceProgress, Table};

use super::buttons::{self, Button};
use super::look::{Look, NIGHT, PINK, THEME, bold, draw_bar, draw_plate, neon};

const BOARD: Rect = Rect::new(40, 100, 880, 360);
const TALLEST_ROW: i32 = 84;
const MEDALS: [u32; 3] = [0xffd23e, 0xd5dcf5, 0xe79a5c];
/// Thin, since a game may use all of the screen.
const TRACK: Rect = Rect::new(110, HEIGHT - 9, 740, 2);
const NAMES_Y: i32 = TRACK.y - 15;

#[derive(Default)]
pub(crate) struct StandingsScreen {
    focus: Option<()>,
}

impl StandingsScreen {
    /// Says whether the player wants to go on: to the menu during the race, and to the lobby after it.
    pub fn tick(&mut self, table: &Table, own_id: Option<u8>, look: &Look, ui: &mut Ui) -> bool {
        let racers = table.standings();
        let winner = racers.first().filter(|(_, progress)| progress.is_finished && !table.is_playing);
        let title = match winner {
            Some((_, best)) if racers.get(1).is_some_and(|(_, next)| next.rank() == best.rank()) => {
                ui.tr("race-tie")
            }
            Some((member, _)) => ui.tr_with("race-winner", &[("name", member.name.as_str().into())]),
            None if table.is_playing => ui.tr("race-on"),
            None => ui.tr("race-over"),
        };
        look.draw_wall(ui.canvas);
        ui.canvas.draw(&look.corner.title, 136, 54);
        ui.canvas.text(&title, 580, 54, THEME.title().fit(640));
        let pitch = (BOARD.h / racers.len().max(1) as i32).min(TALLEST_ROW);
        let top = BOARD.y + (BOARD.h - pitch * racers.len() as i32) / 3;
        for (row, (member, progress)) in (0..).zip(&racers) {
            let place = racers.iter().filter(|(_, other)| other.rank() < progress.rank()).count();
            let area = Rect { y: top + row * pitch, h: pitch - 6, ..BOARD };
            draw_plate(
                ui.canvas,
                area,
                look.character_of(member).color,
                if Some(member.id) == own_id { 1.0 } else { 0.0 },
            );
            draw_lane(area, place, (member, *progress), table.is_playing, look, ui);
        }
        let (remark, words) = match table.seconds_left {
            _ if !table.is_playing => (String::new(), ui.tr("race-to-lobby")),
            Some(seconds) => (ui.tr_with("race-ends-in", &[("seconds", seconds.into())]), ui.tr("race-menu")),
            None => (ui.tr("race-watching"), ui.tr("race-menu")),
        };
        draw_bar(ui, &remark, look.corner.light);
        buttons::show(&[Button::main((), words, true)], &mut self.focus, ui).is_some() || ui.nav.back
    }
}

fn draw_lane(
    area: Rect,
    place: usize,
    (member, progress): (&Member, RaceProgress),
    is_on: bool,
    look: &Look,
    ui: &mut Ui,
) {
    let (character, y) = (look.character_of(member), area.centre().y);
    let medal = MEDALS.get(place).filter(|_| progress.is_finished).map(|rgb| Color::hex(*rgb));
    ui.canvas.disc(Vec2::new(area.x as f32 + 30.0, y as f32), 15.0, medal.unwrap_or(NIGHT));
    let number = bold(18, if medal.is_some() { NIGHT } else { THEME.ink }).centred();
    ui.canvas.text(&(place + 1).to_string(), area.x + 30, y, number);
    ui.canvas.text(&member.name, area.x + 58, y, bold(20, THEME.ink).fit(150));

    let lane = Rect::new(area.x + 244, y - 3, 340, 6);
    let percent = if is_on && !progress.is_over() { progress.percent } else { progress.best_percent };
    let done = lane.w * i32::from(percent.min(100)) / 100;
    ui.canvas.rounded(lane, 3, NIGHT);
    ui.canvas.rounded(Rect { w: done.max(6), ..lane }, 3, character.color);
    ui.canvas.draw(look.icons.sprite("flag"), lane.right() + 40, y);
    let scale = (area.h as f32 / 96.0).min(0.8);
    let feet = Vec2::new((lane.x + done) as f32, y as f32 + 38.0 * scale);
    let pose = &character.poses[usize::from(progress.is_finished)];
    ui.canvas.draw_turned(pose, feet, Vec2::splat(scale), 0.0, Paint::PLAIN);

    let (result, color) = match progress {
        RaceProgress { is_finished: true, ticks, .. } => (exact_clock(ticks), THEME.accent),
        _ if member.is_away => (ui.tr("online-away"), PINK),
        RaceProgress { has_given_up: true, .. } => (ui.tr("race-gave-up"), THEME.dim),
        _ => (format!("{percent}%"), THEME.ink),
    };
    let score = ui.tr_with("race-score", &[("score", ui.view.text.number(progress.score.into()).into())]);
    ui.canvas.text(&result, area.right() - 132, y, bold(20, color).right().fit(104));
    ui.canvas.text(&score, area.right() - 14, y, neon(14, THEME.dim).right().fit(108));
}

/// Along the foot of the screen: the player's place, everyone on the way to the flag, and the time.
pub(crate) fn draw_track(
    table: &Table,
    own_id: Option<u8>,
    own: RaceProgress,
    look: &Look,
    text: &Text,
    canvas: &mut Canvas,
) {
    let progress_of = |member: &Member| if Some(member.id) == own_id { Some(own) } else { member.progress };
    let mut racers: Vec<_> =
        table.members.iter().filter_map(|member| Some((member, progress_of(member)?))).collect();
    let is_ahead = |other: &RaceProgress| match other.is_finished {
        true => other.rank() < own.rank(),
        false => other.percent > own.percent && !other.has_given_up,
    };
    let place = 1 + racers.iter().filter(|(_, other)| is_ahead(other)).count();
    let y = TRACK.centre().y;
    canvas.fill(TRACK.inset(-1), NIGHT.alpha(0.7));
    canvas.fill(TRACK, THEME.dim.alpha(0.8));
    canvas.draw(look.icons.sprite("flag"), TRACK.right() + 20, y - 6);
    let standing = text.tr_with("race-place", &[("place", place.into()), ("racers", racers.len().into())]);
    canvas.text(&standing, 10, y, bold(13, if place == 1 { THEME.accent } else { THEME.ink }).outline(NIGHT));
    match table.seconds_left.filter(|_| !own.is_finished) {
        Some(seconds) => {
            canvas.text(&format!("{seconds} s"), WIDTH - 10, y, bold(13, PINK).outline(NIGHT).right())
        }
        None => canvas.text(&clock(own.ticks), WIDTH - 10, y, bold(13, THEME.ink).outline(NIGHT).right()),
    }
    // The player's own mark lies on top, and needs no name.
    racers.sort_by_key(|(member, _)| Some(member.id) == own_id);
    let mut named: Vec<Rect> = Vec::new();
    for (member, progress) in racers {
        let (x, color) =
            (TRACK.x + TRACK.w * i32::from(progress.percent.min(100)) / 100, look.character_of(member).color);
        let (at, is_own) = (Vec2::new(x as f32, y as f32), Some(member.id) == own_id);
        canvas.disc(at, if is_own { 7.0 } else { 8.0 }, if is_own { Color::WHITE } else { NIGHT });
        canvas.disc(at, if is_own { 4.5 } else { 6.5 }, color);
        let name = bold(12, color).outline(NIGHT).centred().sprite(&member.name);
        let room = name.bounds().shifted(x, NAMES_Y);
        if !is_own && named.iter().all(|other| other.intersection(room).is_empty()) {
            canvas.draw(&name, x, NAMES_Y);
            named.push(room);
        }
    }
}

/// `1:07`
fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `1:07.25`
fn exact_clock(ticks: u32) -> String {
    format!("{}.{:02}", clock(ticks), ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}
