//! The art of the records room, and the pieces that several of its pages draw.

use kit::{Canvas, Challenge, Character, Color, Language, Paint, Rect, Sheet, Sprite, Text, Ui, Vec2, vec2};

use crate::diary::Showing;
use crate::game::Game;
use crate::screens::hall::RECORDS_ART;
use crate::screens::online::Look;
use crate::screens::online::look::{NIGHT, THEME, bold, draw_plate, neon, sticks};

pub(super) const AMBER: Color = Color::hex(0xffb02e);
pub(super) const MARGIN: i32 = 24;
pub(super) const HEADING_Y: i32 = 36;
/// A page with a row for each game has them at the left, and what it says of the chosen one at the right.
const GAME_ROWS: Rect = Rect::new(MARGIN, 72, 322, 388);
pub(super) const DETAILS: Rect = Rect::new(362, 72, 574, 380);
/// One of the game's own messages.
const SCORING: &str = "challenge-points";
const ROW_GAP: i32 = 8;
const TALLEST_ROW: i32 = 96;
const LARGE_JUKEBOX: f32 = 1.85;
const LARGE_STICK: f32 = 1.7;
const SOFT_ZOOM: i32 = 4;

pub(super) struct Decor {
    pub art: Sheet,
    pub large_jukebox: Sprite,
    pub cabinets: Vec<Cabinet>,
    look: Look,
    large_sticks: Vec<Character>,
    glow: Sprite,
}

/// A game, with its words and its looks.
pub(super) struct Cabinet {
    pub game: Game,
    pub id: &'static str,
    pub text: Text,
    pub light: Color,
    pub front: Sprite,
    title: Sprite,
}

impl Cabinet {
    fn new(game: &Game, language: Language) -> Self {
        let (info, mut parts) = (game.info(), Sheet::default());
        if info.assets.get("cabinet.svg").is_some() {
            parts.add_svg_parts(info.assets.text("cabinet.svg"), 1.0, |id| id != "side");
        }
        let color = |swatch: &Sprite| Color::hex(swatch.image().pixel(swatch.origin().x, swatch.origin().y));
        let light = parts.get("light").map_or(info.theme.accent, color);
        let [front, title] = ["front", "title"].map(|name| parts.get(name).cloned());
        drop(parts);
        Self {
            game: game.clone(),
            id: info.id,
            text: Text::new(language, info.assets),
            light,
            front: front.unwrap_or_default(),
            title: title
                .map_or_else(|| THEME.title().sprite(info.title), |art| art.saying(info.title.to_owned(), 0)),
        }
    }

    /// At a `scale` of 1 it is up to 156 by 52.
    pub fn draw_title(&self, x: i32, y: i32, scale: f32, canvas: &mut Canvas) {
        canvas.draw_turned(&self.title, vec2(x as f32, y as f32), Vec2::splat(scale), 0.0, Paint::PLAIN);
    }

    /// Its stage, its twists and what scores, from the top of `area`.
    pub fn draw_briefing(&self, challenge: Challenge, area: Rect, canvas: &mut Canvas) {
        const TWIST_HEIGHT: i32 = 70;
        let stage = self.text.tr(&format!("stage-{}", challenge.stage));
        canvas.text(&stage, area.x, area.y + 14, bold(25, THEME.ink).fit(area.w));
        let scoring = Rect { y: area.y + 38, ..area };
        let mut y = scoring.y + 8 + canvas.paragraph(&self.text.tr(SCORING), scoring, neon(14, THEME.dim));
        for twist in self.game.repertoire().into_iter().flat_map(|repertoire| repertoire.twists_of(challenge))
        {
            let card = Rect::new(area.x, y, area.w, TWIST_HEIGHT);
            canvas.rounded(card, 10, NIGHT.mix(self.light, 0.14));
            canvas.rounded(Rect::new(card.x + 8, card.y + 9, 4, card.h - 18), 2, self.light);
            let (name, inside) =
                (format!("twist-{}", twist.id), Rect::new(card.x + 22, card.y + 27, card.w - 30, card.h));
            let heading = bold(17, self.light.mix(Color::WHITE, 0.35)).fit(inside.w);
            canvas.text(&self.text.tr(&name), inside.x, card.y + 16, heading);
            canvas.paragraph(&self.text.tr(&format!("{name}-about")), inside, neon(14, THEME.ink));
            y += TWIST_HEIGHT + 6;
        }
    }
}

impl Decor {
    pub fn new(games: &[Game], language: Language) -> Option<Self> {
        let (look, mut art, mut large) =
            (Look::new(&games.first()?.info()), Sheet::default(), Sheet::default());
        art.add_svg(RECORDS_ART, 1.0);
        art.insert("beam", art.sprite("beam").softened(SOFT_ZOOM));
        art.insert("cross", look.icons.sprite("cross").clone());
        art.insert("crown", look.icons.sprite("crown").clone());
        large.add_svg_parts(RECORDS_ART, LARGE_JUKEBOX, |id| id == "jukebox");
        Some(Self {
            large_jukebox: large.sprite("jukebox").clone(),
            glow: art.sprite("glow").softened(SOFT_ZOOM),
            cabinets: games.iter().map(|game| Cabinet::new(game, language)).collect(),
            large_sticks: sticks(LARGE_STICK),
            art,
            look,
        })
    }

    pub fn draw_wall(&self, canvas: &mut Canvas) {
        self.look.draw_wall(canvas);
    }

    /// One of the joysticks that stand for people.
    pub fn stick(&self, look: usize) -> &Character {
        &self.look.characters[look % self.look.characters.len()]
    }

    /// It hops when it `is_lively`.
    pub fn draw_stick(&self, look: usize, (foot, scale): (Vec2, f32), is_lively: bool, ui: &mut Ui) {
        let hop = if is_lively { 7.0 * scale * ui.pulse(0.7) } else { 0.0 };
        // Enlarging would blur it.
        let large = &self.large_sticks[look % self.large_sticks.len()];
        let (stick, scale) =
            if scale > 1.0 { (large, scale / LARGE_STICK) } else { (self.stick(look), scale) };
        let pose = &stick.poses[usize::from(is_lively)];
        ui.canvas.draw_turned(pose, foot - Vec2::Y * hop, Vec2::splat(scale), 0.0, Paint::PLAIN);
    }

    /// A pool of light that fills `area`. The colour's opacity is its strength.
    pub fn draw_glow(&self, area: Rect, color: Color, canvas: &mut Canvas) {
        let stretch = area.size().as_vec2() / self.glow.width() as f32;
        let light = Paint::LIGHT.tint(color.alpha(1.0), 1.0).opacity(color.opacity());
        canvas.draw_turned(&self.glow, area.centre().as_vec2(), stretch, 0.0, light);
    }

    /// Its points, and whether it was won, leftwards from `right`.
    pub fn draw_showing(&self, showing: Showing, (right, y): (i32, i32), size: u8, ui: &mut Ui) {
        let mark = if showing.is_won { self.art.sprite("tick") } else { self.art.sprite("cross") };
        ui.canvas.draw(mark, right - 10, y);
        ui.canvas.text(&ui.view.text.number(showing.points), right - 27, y, bold(size, THEME.ink).right());
    }

    /// The flame, with the days in a row at its left. It is out if there are none.
    pub fn draw_streak(&self, days: usize, (x, y): (i32, i32), ui: &mut Ui) {
        let (size, cold) = if days > 0 { (0.9 + 0.08 * ui.pulse(0.9), 0.0) } else { (0.9, 0.8) };
        let (flame, paint) = (self.art.sprite("flame"), Paint::PLAIN.tint(THEME.edge.mix(NIGHT, 0.4), cold));
        ui.canvas.draw_turned(flame, vec2(x as f32, y as f32), vec2(0.9, size), 0.0, paint);
        let words = ui.tr_with("daily-streak", &[("days", days.into())]);
        ui.canvas.text(
            &words,
            x - 26,
            y + 4,
            bold(18, if days > 0 { THEME.accent } else { THEME.dim }).right(),
        );
    }

    pub fn game_row(&self, game: usize) -> Rect {
        let pitch = (GAME_ROWS.h / self.cabinets.len() as i32).min(TALLEST_ROW);
        Rect { y: GAME_ROWS.y + game as i32 * pitch, h: pitch - ROW_GAP, ..GAME_ROWS }
    }

    /// The row's plate, with the game's title at its left.
    pub fn draw_game_row(&self, game: usize, is_chosen: bool, has_focus: bool, ui: &mut Ui) {
        let (cabinet, row) = (&self.cabinets[game], self.game_row(game));
        let glow = if has_focus { 0.7 + 0.3 * ui.pulse(1.4) } else { 0.5 * f32::from(u8::from(is_chosen)) };
        let tube = match (has_focus, is_chosen) {
            (true, _) => THEME.accent,
            (_, true) => cabinet.light,
            _ => THEME.edge,
        };
        draw_plate(ui.canvas, row, tube, glow);
        cabinet.draw_title(row.x + 86, row.centre().y, 0.9, ui.canvas);
        if is_chosen {
            let (tip, wing) = (vec2(DETAILS.x as f32 - 3.0, row.centre().y as f32), vec2(-12.0, 10.0));
            ui.canvas.triangle([tip, tip + wing, tip + wing * vec2(1.0, -1.0)], tube);
        }
    }
}

/// A page's name, at the top left. Gives the x at which it ends.
pub(super) fn draw_heading(words: &str, canvas: &mut Canvas) -> i32 {
    let line = bold(28, Color::WHITE.mix(THEME.accent, 0.4)).fading_to(AMBER).outline(NIGHT).sprite(words);
    canvas.draw(&line, MARGIN, HEADING_Y);
    MARGIN + line.width()
}

/// A small label over a large value, centred in `area`.
pub(super) fn draw_figure(label: &str, value: &str, area: Rect, canvas: &mut Canvas) {
    let (middle, room) = (area.centre(), area.w - 12);
    canvas.rounded(area, 10, NIGHT.alpha(0.6));
    canvas.text(label, middle.x, middle.y - 13, neon(13, THEME.dim).centred().fit(room));
    canvas.text(value, middle.x, middle.y + 10, bold(20, THEME.ink).centred().fit(room));
}

/// The place of one of `count` things side by side in `area`.
pub(super) fn column(area: Rect, index: usize, count: usize, gap: i32) -> Rect {
    let pitch = (area.w + gap) / count.max(1) as i32;
    Rect { x: area.x + index as i32 * pitch, w: pitch - gap, ..area }
}
