//! The editor's buttons, which have icons.

use std::sync::LazyLock;

use kit::{Canvas, Color, Focus, IVec2, Paint, Rect, Sheet, Sprite, Target, Ui, Vec2};

use crate::screens::online::look::{BACK_BUTTON, CYAN, MAIN_BUTTON, THEME, bold, draw_plate, neon};

const ICON_WIDTH: i32 = 28;
const PADDING: i32 = 9;
const TAB_SCALE: f32 = 0.8;
const WORDS_SIZE: u8 = 16;

static ICONS: LazyLock<Sheet> = LazyLock::new(|| {
    let mut sheet = Sheet::default();
    sheet.add_svg(include_str!("../../../assets/art/editor.svg"), 1.0);
    sheet
});

pub(super) fn icon(name: &str) -> &'static Sprite {
    ICONS.sprite(name)
}

pub(super) struct Button<A> {
    pub action: A,
    pub face: Face,
}

#[derive(Default)]
pub(super) struct Face {
    pub area: Rect,
    pub picture: Option<Sprite>,
    /// Over the picture's lower right.
    pub badge: String,
    pub words: String,
    pub form: Form,
    /// Whether it is the tool, the piece or the row that is chosen.
    pub is_on: bool,
    pub is_disabled: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Its picture and its words side by side, in the middle.
    #[default]
    Plain,
    /// The same, in gold: the way on.
    Main,
    /// The same, from the left.
    Row,
    /// Its picture over its words.
    Tall,
    /// Round, as the head of a group is.
    Tab,
    /// An arrowhead with no plate.
    Arrow(IVec2),
}

impl Face {
    pub fn target(&self) -> Target {
        Target { is_focused: self.is_on, is_enabled: !self.is_disabled, ..self.area.into() }
    }
}

impl<A> Button<A> {
    /// `icon` may be empty.
    pub fn new(action: A, area: Rect, icon_name: &str, words: String) -> Self {
        let picture = (!icon_name.is_empty()).then(|| icon(icon_name).clone());
        Self { action, face: Face { area, picture, words, ..Face::default() } }
    }

    pub fn back(action: A, ui: &Ui) -> Self {
        Self::new(action, BACK_BUTTON, "back", ui.tr("ui-back"))
    }

    pub fn main(action: A, icon_name: &str, words: String) -> Self {
        Self::new(action, MAIN_BUTTON, icon_name, words).formed(Form::Main)
    }

    pub fn formed(mut self, form: Form) -> Self {
        self.face.form = form;
        self
    }

    pub fn on(mut self, is_on: bool) -> Self {
        self.face.is_on = is_on;
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.face.is_disabled = !is_enabled;
        self
    }
}

/// Works and draws `buttons`, and gives the one that was pressed. `focus` falls to the first if its own is gone.
pub(super) fn show<A: Copy + PartialEq>(
    buttons: &[Button<A>],
    focus: &mut Option<A>,
    ui: &mut Ui,
) -> Option<A> {
    let mut index = buttons.iter().position(|button| Some(button.action) == *focus).unwrap_or(0);
    let faces: Vec<_> = buttons.iter().map(|button| &button.face).collect();
    let pressed = work(&faces, &mut index, ui);
    *focus = buttons.get(index).map(|button| button.action);
    draw(&faces, Some(index), ui);
    pressed.map(|index| buttons[index].action)
}

/// Follows the keys and the pointer, and gives the place of the button that was pressed. Sounds itself.
pub(super) fn work(faces: &[&Face], index: &mut usize, ui: &mut Ui) -> Option<usize> {
    let mut focus = Focus { index: *index };
    let pressed = focus.update(ui, &Vec::from_iter(faces.iter().map(|face| face.area)));
    *index = focus.index;
    pressed.filter(|index| sound(faces[*index], ui))
}

/// Says whether it can be pressed.
pub(super) fn sound(face: &Face, ui: &mut Ui) -> bool {
    match face {
        Face { is_disabled: true, .. } => ui.cues.sound("ui-deny"),
        Face { form: Form::Main, .. } => ui.cues.sound("ui-confirm"),
        _ => ui.cues.sound("ui-move"),
    };
    !face.is_disabled
}

pub(super) fn draw(faces: &[&Face], focus: Option<usize>, ui: &mut Ui) {
    let glow = 0.7 + 0.3 * ui.pulse(1.4);
    for (index, face) in faces.iter().enumerate() {
        draw_one(face, (Some(index) == focus).then_some(glow), ui.canvas);
    }
}

/// One that is in focus has a `glow`, from 0 to 1.
fn draw_one(face: &Face, glow: Option<f32>, canvas: &mut Canvas) {
    const LIP: i32 = 4;
    let (area, mut middle) = (face.area, face.area.centre());
    let faded = |color: Color| if face.is_disabled { color.mix(THEME.panel, 0.62) } else { color };
    let mut style = neon(WORDS_SIZE, faded(if glow.is_some() { THEME.on_chosen } else { THEME.ink }));
    match face.form {
        Form::Main => {
            let (top, corner) = (Rect { h: area.h - LIP, ..area }, area.h / 3);
            canvas.rounded_frame(area.inset(-4), corner + 4, 3, THEME.on_chosen.alpha(glow.unwrap_or(0.0)));
            canvas.rounded(top.shifted(0, LIP), corner, faded(Color::hex(0xa8500f)));
            canvas.rounded(top, corner, faded(Color::hex(0xffb935)));
            canvas.rounded(Rect { h: top.h - LIP, ..top }, corner, faded(THEME.accent));
            (style, middle) = (bold(19, THEME.on_accent), top.centre());
        }
        Form::Arrow(way) => {
            glow.into_iter().for_each(|glow| draw_plate(canvas, area, THEME.accent, glow));
            return THEME.draw_arrow(
                canvas,
                middle,
                way,
                faded(if glow.is_some() { THEME.accent } else { CYAN }),
            );
        }
        Form::Tab => {
            let (centre, radius) = (middle.as_vec2(), area.w as f32 / 2.0);
            let rim = if face.is_on { CYAN } else { THEME.edge.mix(THEME.panel, 0.3) };
            canvas.disc(centre, radius, THEME.panel.mix(rim, 0.35));
            canvas.ring(centre, radius - 1.0, 2.5, glow.map_or(rim, |_| THEME.accent));
        }
        _ => {
            let tube = if face.is_on { CYAN } else { faded(THEME.edge) };
            draw_plate(
                canvas,
                area,
                glow.map_or(tube, |_| THEME.accent),
                glow.unwrap_or(f32::from(face.is_on)),
            );
            if face.is_on {
                canvas.rounded(area.inset(3), 9, CYAN.alpha(0.2));
            }
        }
    }
    let paint = Paint::PLAIN.opacity(if face.is_disabled { 0.35 } else { 1.0 });
    let lead =
        if face.picture.is_some() && face.form != Form::Tall { ICON_WIDTH + PADDING * 2 / 3 } else { 0 };
    let words = (!face.words.is_empty()).then(|| style.fit(area.w - lead - 2 * PADDING).sprite(&face.words));
    let (picture_at, words_at) = match (&words, face.form) {
        (None, _) => (middle, middle),
        (Some(words), Form::Tall) => (middle - IVec2::Y * 10, middle + IVec2::new(-words.width() / 2, 17)),
        (Some(words), _) => {
            let left =
                if face.form == Form::Row { area.x + PADDING } else { middle.x - (lead + words.width()) / 2 };
            (IVec2::new(left + ICON_WIDTH / 2, middle.y), IVec2::new(left + lead, middle.y))
        }
    };
    let scale = Vec2::splat(if face.form == Form::Tab { TAB_SCALE } else { 1.0 });
    face.picture
        .iter()
        .for_each(|picture| canvas.draw_turned(picture, picture_at.as_vec2(), scale, 0.0, paint));
    words.iter().for_each(|words| canvas.draw(words, words_at.x, words_at.y));
    if !face.badge.is_empty() {
        let style = bold(14, THEME.ink).outline(THEME.on_accent).centred();
        canvas.unread(|canvas| canvas.text(&face.badge, area.right() - 11, area.bottom() - 12, style));
    }
}
