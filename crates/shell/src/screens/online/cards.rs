//! A card for each machine in the lobby.

use kit::{Canvas, Color, Paint, Rect, Ui, Vec2};
use net::{HOST, Member};

use super::buttons::draw_focus;
use super::look::{GREEN, Look, NIGHT, PINK, THEME, bold, draw_plate, neon};

const GRID: Rect = Rect::new(272, 112, 672, 238);
const COLUMNS: i32 = 4;
const GAP: i32 = 8;
pub(super) const USUAL_CARDS: usize = 8;
/// Up to these round trips, in milliseconds, a connection has four, three and two bars.
const PING_STEPS: [u16; 3] = [60, 120, 200];
const TEAM_COLORS: [u32; kit::TEAMS as usize] = [0xff8f1f, 0x5cc8ff, 0xfff6dc, 0xd79bff];

pub(super) struct Card<'a> {
    pub member: &'a Member,
    pub team: Option<u8>,
    pub is_own: bool,
    /// The host may remove it.
    pub is_removable: bool,
    pub has_focus: bool,
}

pub(super) fn area(place: usize, members: usize) -> Rect {
    let (rows, place) = (if members > USUAL_CARDS { 3 } else { 2 }, place as i32);
    let (width, height) = ((GRID.w + GAP) / COLUMNS, (GRID.h + GAP) / rows);
    Rect::new(GRID.x + place % COLUMNS * width, GRID.y + place / COLUMNS * height, width - GAP, height - GAP)
}

pub(super) fn team_letter(team: u8) -> String {
    char::from(b'A' + team % kit::TEAMS).into()
}

/// A place to play in, or else one to watch from.
pub(super) fn draw_empty(area: Rect, is_to_play: bool, look: &Look, ui: &mut Ui) {
    let (middle, strength) = (area.centre(), if is_to_play { 0.55 } else { 0.22 });
    ui.canvas.rounded(area, 12, NIGHT.alpha(0.86));
    ui.canvas.rounded_frame(area, 12, 2, THEME.edge.alpha(strength));
    if is_to_play {
        let shadow = Paint::PLAIN.tint(THEME.edge, 1.0).opacity(0.22 + 0.1 * ui.pulse(3.0));
        ui.canvas.draw_with(&look.characters[0].poses[0], middle.x, area.bottom() - 28, shadow);
    } else {
        ui.canvas.draw_with(look.icons.sprite("eye"), middle.x, middle.y - 8, Paint::PLAIN.opacity(0.5));
    }
    let words = if is_to_play { ui.tr("online-free-place") } else { ui.tr("online-watching-place") };
    let style = neon(13, THEME.dim.mix(NIGHT, 0.25)).centred().fit(area.w - 16);
    ui.canvas.unread(|canvas| canvas.text(&words, middle.x, area.bottom() - 16, style));
}

impl Card<'_> {
    pub fn draw(&self, area: Rect, look: &Look, ui: &mut Ui) {
        const FULL_HEIGHT: i32 = 115;
        let (member, character) = (self.member, look.character_of(self.member));
        let glow = if member.is_ready { 1.0 } else { 0.0 };
        if self.has_focus {
            draw_focus(area, ui)
        } else {
            draw_plate(ui.canvas, area, character.color, glow)
        }

        let scale = if area.h < FULL_HEIGHT { 0.5 } else { 1.0 };
        let feet = Vec2::new(area.x as f32 + 42.0, area.bottom() as f32 - 10.0 * scale);
        let hop = if member.is_ready { 4.0 * ui.pulse(0.7) } else { 1.5 * ui.pulse(2.2) };
        let (pose, paint) = match member.is_away {
            true => (&character.poses[0], Paint::PLAIN.tint(NIGHT, 0.6)),
            false => (&character.poses[usize::from(member.is_ready)], Paint::PLAIN),
        };
        ui.canvas.disc(
            feet - Vec2::Y * 34.0 * scale,
            35.0 * scale,
            character.color.alpha(0.12 + 0.14 * glow),
        );
        if scale < 1.0 {
            ui.canvas.draw_turned(pose, feet, Vec2::splat(scale), 0.0, paint);
        } else {
            ui.canvas.draw_at(pose, feet - Vec2::Y * hop, paint);
        }

        let name = if member.people > 1 {
            format!("{} ×{}", member.name, member.people)
        } else {
            member.name.clone()
        };
        let style =
            bold(17, if self.is_own { THEME.accent } else { THEME.ink }).outline(NIGHT).fit(area.w - 44);
        ui.canvas.text(&name, area.x + 10, area.y + 17, style);
        let badge = (member.id == HOST).then_some("crown").or(self.is_removable.then_some("cross"));
        badge.inspect(|badge| ui.canvas.draw(look.icons.sprite(badge), area.right() - 18, area.y + 17));

        let state = Rect::new(area.right() - 80, area.bottom() - 26, 74, 19);
        self.draw_state(state, ui);
        if member.id != HOST && !member.is_away {
            draw_ping(member.ping_ms, state.x + 2, state.y - 11, ui.canvas);
        }
        if let Some(team) = self.team {
            let at = if scale < 1.0 {
                Vec2::new(area.x as f32 + 16.0, feet.y - 10.0)
            } else {
                Vec2::new(area.right() as f32 - 20.0, state.y as f32 - 36.0)
            };
            ui.canvas.disc(at, 11.0, Color::hex(TEAM_COLORS[usize::from(team % kit::TEAMS)]));
            ui.canvas.text(&team_letter(team), at.x as i32, at.y as i32, bold(15, NIGHT).centred());
        }
    }

    fn draw_state(&self, pill: Rect, ui: &mut Ui) {
        let (words, fill, ink) = match self.member {
            Member { id: HOST, .. } => (ui.tr("online-host"), THEME.accent, NIGHT),
            Member { is_away: true, .. } => (ui.tr("online-away"), NIGHT, PINK),
            Member { is_ready: true, .. } => (ui.tr("online-ready"), GREEN, NIGHT),
            _ => (ui.tr("online-not-ready"), NIGHT, THEME.dim),
        };
        ui.canvas.rounded(pill, pill.h / 2, fill);
        ui.canvas.text(&words, pill.centre().x, pill.centre().y, bold(12, ink).centred().fit(pill.w - 6));
    }
}

fn draw_ping(ping_ms: u16, x: i32, y: i32, canvas: &mut Canvas) {
    let bars = 1 + PING_STEPS.iter().filter(|step| ping_ms <= **step).count() as i32;
    let color = [PINK, THEME.accent, GREEN, GREEN][bars as usize - 1];
    for bar in 0..4 {
        let height = 4 + 2 * bar;
        canvas.fill(
            Rect::new(x + 4 * bar, y + 5 - height, 3, height),
            color.alpha(if bar < bars { 1.0 } else { 0.25 }),
        );
    }
    canvas.text(&format!("{} ms", ping_ms.min(999)), x + 20, y, neon(13, THEME.ink));
}
