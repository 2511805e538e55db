//! The art, letters and colours that the screens of online play share.

use kit::{Canvas, Character, Color, Face, Font, HEIGHT, Info, Rect, Sheet, Style, Theme, Ui, WIDTH};
use net::{MOST_MEMBERS, Member};

use crate::screens::hall::Corner;

const ART: &str = include_str!("../../../assets/art/online.svg");
const STICK_COLOR_IN_ART: &str = "#ff00ff";
/// Who people are in a game that has no characters: joysticks, named in every language for Brazilian fruit.
const STICKS: [(&str, u32); MOST_MEMBERS] = [
    ("PITANGA", 0xff5a52),
    ("MIRTILO", 0x3cbcff),
    ("BANANA", 0xffd23f),
    ("LIMÃO", 0x5fdc5a),
    ("AÇAÍ", 0xbd85ff),
    ("GOIABA", 0xff8fd0),
    ("CAJU", 0xff9330),
    ("MELÃO", 0x4fe8d4),
    ("UVA", 0x6f7dff),
    ("UMBU", 0xc9d64a),
    ("CACAU", 0xc98a5a),
    ("COCO", 0xf2f2f2),
];

pub(crate) const THEME: Theme = Theme::HALL;
pub(crate) const NIGHT: Color = Color::hex(0x0b0620);
pub(crate) const CYAN: Color = Color::hex(0x35e6ff);
pub(crate) const PINK: Color = Color::hex(0xff6fb0);
pub(crate) const GREEN: Color = Color::hex(0x5cf08a);
pub(crate) const BAR: Rect = Rect::new(0, 468, WIDTH, HEIGHT - 468);
/// In the bar, at its left and its right.
pub(crate) const BACK_BUTTON: Rect = Rect::new(16, BAR.y + 13, 140, 48);
pub(crate) const MAIN_BUTTON: Rect = Rect::new(WIDTH - 216, BAR.y + 13, 200, 48);
const REMARK: Rect = Rect::new(172, BAR.y, 556, BAR.h);

pub(crate) struct Look {
    pub(crate) corner: Corner,
    pub(crate) icons: Sheet,
    /// Never empty.
    pub characters: Vec<Character>,
}

impl Look {
    pub fn new(info: &Info) -> Self {
        let mut icons = Sheet::default();
        icons.add_svg_parts(ART, 1.0, |id| !id.starts_with("stick"));
        Self { corner: Corner::new(info), icons, characters: sticks(1.0) }
    }

    /// The hall, with the game's cabinet at the left.
    pub fn draw_corner(&self, canvas: &mut Canvas) {
        canvas.draw(&self.corner.with_cabinet, 0, 0);
    }

    pub fn draw_wall(&self, canvas: &mut Canvas) {
        canvas.draw(&self.corner.bare, 0, 0);
    }

    /// With the game's own characters, if it has any.
    pub fn with(self, characters: Vec<Character>) -> Self {
        if characters.is_empty() { self } else { Self { characters, ..self } }
    }

    pub(crate) fn character_of(&self, member: &Member) -> &Character {
        &self.characters[usize::from(member.character) % self.characters.len()]
    }
}

/// At `scale` times their usual size.
pub(crate) fn sticks(scale: f32) -> Vec<Character> {
    STICKS.map(|looks| stick(looks, scale)).into()
}

fn stick((name, rgb): (&'static str, u32), scale: f32) -> Character {
    let mut sheet = Sheet::default();
    sheet.add_svg_parts(&ART.replace(STICK_COLOR_IN_ART, &format!("#{rgb:06x}")), scale, |id| {
        id.starts_with("stick")
    });
    let poses = [sheet.sprite("stick-waiting").clone(), sheet.sprite("stick-ready").clone()];
    Character { name, color: Color::hex(rgb), poses, is_unlocked: true, is_favourite: false }
}

pub(crate) const fn neon(size: u8, color: Color) -> Style {
    Style::new(Font::Pen(Face::Neon, size), color)
}

pub(crate) const fn bold(size: u8, color: Color) -> Style {
    Style::new(Font::Pen(Face::Round, size), color)
}

/// Dark glass in a neon tube. `glow` goes from 0 to 1.
pub(crate) fn draw_plate(canvas: &mut Canvas, area: Rect, tube: Color, glow: f32) {
    const CORNER: i32 = 12;
    if glow > 0.0 {
        canvas.rounded_frame(area.inset(-5), CORNER + 5, 6, tube.alpha(0.14 * glow));
        canvas.rounded_frame(area.inset(-2), CORNER + 2, 3, tube.alpha(0.35 * glow));
    }
    canvas.rounded(area, CORNER, THEME.panel.mix(tube, 0.05 + 0.08 * glow).alpha(0.97));
    canvas.rounded_frame(
        area,
        CORNER,
        2,
        tube.mix(THEME.panel, 0.45 * (1.0 - glow)).mix(Color::WHITE, 0.2 * glow),
    );
}

/// The bar at the foot, with a remark of one or two lines between its buttons.
pub(crate) fn draw_bar(ui: &mut Ui, remark: &str, light: Color) {
    ui.canvas.gradient(BAR, Color::hex(0x1c1140), NIGHT);
    ui.canvas.fill(Rect { h: 2, ..BAR }, light);
    draw_middle(ui.canvas, remark, REMARK, neon(15, THEME.ink).centred());
}

/// A paragraph, as far from the top of `area` as from its foot.
pub(crate) fn draw_middle(canvas: &mut Canvas, words: &str, area: Rect, style: Style) {
    let height = style.font.wrap(words, area.w).len() as i32 * style.font.line_height();
    canvas.paragraph(words, area.shifted(0, (area.h - height) / 2), style);
}
