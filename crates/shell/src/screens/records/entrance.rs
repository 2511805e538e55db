//! The records room itself. Each thing in it leads to a page.

use kit::{Color, Paint, Rect, Ui, Vec2, WIDTH, seconds, vec2};

use super::decor::{AMBER, HEADING_Y};
use super::page::{Destination, Door, Page, Turn, Visit};
use super::words;
use crate::diary::Tournament;
use crate::screens::hall::{HallChoice, Trophy};
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{CYAN, GREEN, NIGHT, PINK, THEME, bold, draw_bar, draw_plate, neon};

/// The feet of what hangs on the wall, and of what stands on the floor.
const WALL_Y: i32 = 180;
const FLOOR_Y: i32 = 420;
const LABEL_DY: i32 = 24;
const WHEEL_HUB: Vec2 = vec2(0.0, -108.0);
const WHEEL_RADIANS_A_SECOND: f32 = 0.35;

/// Each with the name of its messages, the place that it takes and its light.
const DOORS: [(Door, &str, Rect, Color); 7] = [
    (Door::Daily, "daily", standing(132, FLOOR_Y, 200, 184), AMBER),
    (Door::Tournament, "tournament", standing(372, FLOOR_Y, 220, 184), GREEN),
    (Door::Replays, "replays", standing(608, FLOOR_Y, 200, 184), CYAN),
    (Door::Jukebox, "jukebox", standing(830, FLOOR_Y, 200, 184), PINK),
    (Door::Calendar, "calendar", standing(132, WALL_Y, 200, 130), PINK),
    (Door::Trophies, "trophies", standing(480, WALL_Y, 360, 110), AMBER),
    (Door::Players, "players", standing(830, WALL_Y, 200, 130), CYAN),
];

/// With its label, under its foot.
const fn standing(x: i32, foot_y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x - width / 2, foot_y - height, width, height + 2 * LABEL_DY - 6)
}

pub(super) struct EntrancePage {
    /// `Some(None)` is the way back.
    focus: Option<Option<Door>>,
}

impl EntrancePage {
    pub fn at(door: Door) -> Self {
        Self { focus: Some(Some(door)) }
    }
}

impl Page for EntrancePage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        let heading = bold(30, Color::WHITE.mix(THEME.accent, 0.4)).fading_to(AMBER).outline(NIGHT).centred();
        visit.decor.draw_glow(Rect::around(WIDTH / 2, HEADING_Y, 460, 110), PINK.alpha(0.45), ui.canvas);
        ui.canvas.text(&ui.tr("records-title"), WIDTH / 2, HEADING_Y, heading);
        let mut remark = (String::new(), THEME.edge);
        for (door, name, area, light) in DOORS {
            let has_focus = self.focus == Some(Some(door));
            let foot = vec2(area.centre().x as f32, (area.bottom() - 2 * LABEL_DY + 6) as f32);
            let strength = if has_focus { 0.7 + 0.2 * ui.pulse(1.4) } else { 0.28 };
            visit.decor.draw_glow(area.inset(-44).shifted(0, -12), light.alpha(strength), ui.canvas);
            draw_thing(door, foot, has_focus, visit, ui);
            draw_label(&ui.tr(&format!("records-{name}")), foot, light, has_focus, ui);
            if has_focus {
                remark = (ui.tr(&format!("records-{name}-about")), light);
            }
        }
        draw_bar(ui, &remark.0, remark.1);
        let played = words::duration(visit.keeper.diary.seconds_in_all());
        ui.canvas.text(&ui.tr("records-time"), WIDTH - 24, 492, neon(13, THEME.dim).right());
        ui.canvas.text(&played, WIDTH - 24, 515, bold(20, THEME.ink).right());

        let doors = DOORS.map(|(door, _, area, _)| Button::new(Some(door), area, Face::Own));
        let all: Vec<_> = doors.into_iter().chain([Button::back(None, ui.tr("ui-back"))]).collect();
        Some(match buttons::show(&all, &mut self.focus, ui) {
            None => return buttons::goes_back(ui).then_some(Turn::Leave),
            Some(None) => Turn::Leave,
            Some(Some(door)) => open(door, visit),
        })
    }
}

fn open(door: Door, visit: &Visit) -> Turn {
    let is_going_on = visit.keeper.diary.tournament.as_ref().is_some_and(Tournament::is_going_on);
    match door {
        Door::Daily => Turn::To(Destination::Today),
        Door::Tournament if is_going_on => Turn::To(Destination::Scoreboard),
        Door::Tournament => Turn::To(Destination::SignUp),
        Door::Replays => Turn::Ask(HallChoice::Replays),
        Door::Jukebox => Turn::To(Destination::Jukebox),
        Door::Calendar => Turn::To(Destination::Calendar(visit.today)),
        Door::Trophies => Turn::To(Destination::Trophies),
        Door::Players => Turn::To(Destination::Players),
    }
}

fn draw_label(words: &str, foot: Vec2, light: Color, has_focus: bool, ui: &mut Ui) {
    let style = neon(16, if has_focus { THEME.on_chosen } else { THEME.ink }).centred();
    let plate = Rect::around(foot.x as i32, foot.y as i32 + LABEL_DY, style.font.width(words) + 32, 30);
    if has_focus {
        buttons::draw_focus(plate, ui);
    } else {
        draw_plate(ui.canvas, plate, light, 0.0);
    }
    ui.canvas.text(words, plate.centre().x, plate.centre().y, style);
}

fn draw_thing(door: Door, foot: Vec2, has_focus: bool, visit: &Visit, ui: &mut Ui) {
    let (decor, art) = (visit.decor, &visit.decor.art);
    let (x, y) = (foot.x as i32, foot.y as i32);
    match door {
        Door::Daily => {
            ui.canvas.draw(art.sprite("wheel-stand"), x, y);
            let turn = seconds(ui.tick) * WHEEL_RADIANS_A_SECOND;
            ui.canvas.draw_turned(art.sprite("wheel"), foot + WHEEL_HUB, Vec2::ONE, turn, Paint::PLAIN);
            ui.canvas.draw_at(art.sprite("wheel-hub"), foot + WHEEL_HUB, Paint::PLAIN);
        }
        Door::Tournament => {
            ui.canvas.draw(art.sprite("podium"), x, y);
            for (look, step) in
                [vec2(0.0, -69.0), vec2(-64.0, -51.0), vec2(64.0, -41.0)].into_iter().enumerate()
            {
                decor.draw_stick(look, (foot + step, 0.72), has_focus && look == 0, ui);
            }
        }
        Door::Replays => ui.canvas.draw(art.sprite("tv"), x, y),
        Door::Jukebox => ui.canvas.draw(art.sprite("jukebox"), x, y),
        Door::Calendar => {
            ui.canvas.draw(art.sprite("calendar"), x, y);
            let month = words::month_name(visit.today, ui.view.text).to_uppercase();
            ui.canvas.text(&month, x, y - 88, bold(13, THEME.ink).centred().fit(96));
            ui.canvas.text(
                &visit.today.parts().2.to_string(),
                x,
                y - 42,
                bold(48, THEME.on_accent).centred(),
            );
        }
        Door::Trophies => draw_shelf(foot - Vec2::Y * 18.0, visit, ui),
        Door::Players => ui.canvas.draw(art.sprite("lockers"), x, y),
    }
}

/// Those that are still to be won stand there as shadows. The cups for mastery are at the back.
fn draw_shelf(top: Vec2, visit: &Visit, ui: &mut Ui) {
    const WIDTH: f32 = 318.0;
    ui.canvas.draw_at(visit.decor.art.sprite("shelf"), top, Paint::PLAIN);
    let pitch = WIDTH / visit.exhibits.len() as f32;
    for (index, exhibit) in visit.exhibits.iter().enumerate() {
        let middle = top + vec2(pitch * (index as f32 + 0.5) - WIDTH / 2.0, 0.0);
        for (trophy, shift, size) in
            [(Trophy::Mastery, vec2(8.0, -4.0), 0.7), (Trophy::Ending, vec2(-16.0, 0.0), 0.46)]
        {
            let shadow = if trophy.is_won(exhibit.completion) { 0.0 } else { 0.9 };
            let paint = Paint::PLAIN.tint(THEME.edge.mix(NIGHT, size - 0.2), shadow);
            ui.canvas.draw_turned(
                visit.decor.art.sprite(trophy.id()),
                middle + shift,
                Vec2::splat(size),
                0.0,
                paint,
            );
        }
    }
}
