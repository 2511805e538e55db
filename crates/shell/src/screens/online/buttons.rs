//! Buttons laid out freely, and large enough for a thumb.

use kit::{Canvas, Color, Focus, IVec2, Rect, Target, Ui};

use super::look::{BACK_BUTTON, CYAN, MAIN_BUTTON, PINK, THEME, bold, draw_plate, neon};

const PADDING: i32 = 10;
const ARROW_WIDTH: i32 = 46;

pub(crate) struct Button<A> {
    pub action: A,
    pub area: Rect,
    pub face: Face,
    pub is_enabled: bool,
}

pub(crate) enum Face {
    Words(String),
    /// A small label over a value.
    Setting(String, String),
    /// The way on, in gold.
    Main(String),
    Back(String),
    Arrow(IVec2),
    /// The screen draws it.
    Own,
}

impl<A> Button<A> {
    pub fn new(action: A, area: Rect, face: Face) -> Self {
        Self { action, area, face, is_enabled: true }
    }

    pub fn main(action: A, words: String, is_enabled: bool) -> Self {
        Self { is_enabled, ..Self::new(action, MAIN_BUTTON, Face::Main(words)) }
    }

    pub fn back(action: A, words: String) -> Self {
        Self::new(action, BACK_BUTTON, Face::Back(words))
    }

    /// Draws a setting, and gives the arrows at its two ends.
    pub fn stepper(
        action: fn(i32) -> A,
        area: Rect,
        label: &str,
        value: &str,
        canvas: &mut Canvas,
    ) -> [Self; 2] {
        draw_plate(canvas, area, THEME.edge, 0.0);
        draw_setting(
            canvas,
            Rect { x: area.x + ARROW_WIDTH, w: area.w - 2 * ARROW_WIDTH, ..area },
            label,
            value,
        );
        [(-1, area.x), (1, area.right() - ARROW_WIDTH)].map(|(way, x)| {
            Self::new(action(way), Rect { x, w: ARROW_WIDTH, ..area }, Face::Arrow(IVec2::X * way))
        })
    }
}

/// Works and draws `buttons`, and gives the one that was pressed. `focus` falls to the first if its own is gone.
pub(crate) fn show<A: Copy + PartialEq>(
    buttons: &[Button<A>],
    focus: &mut Option<A>,
    ui: &mut Ui,
) -> Option<A> {
    let mut place =
        Focus { index: buttons.iter().position(|button| Some(button.action) == *focus).unwrap_or(0) };
    add_targets(buttons, place.index, ui);
    let areas: Vec<_> = buttons.iter().map(|button| button.area).collect();
    let pressed = place.update(ui, &areas).map(|index| &buttons[index]);
    *focus = buttons.get(place.index).map(|button| button.action);
    for (index, button) in buttons.iter().enumerate() {
        draw(button, index == place.index, ui);
    }
    match pressed? {
        Button { is_enabled: false, .. } => ui.cues.sound("ui-deny"),
        Button { face: Face::Back(_), .. } => ui.cues.sound("ui-back"),
        Button { face: Face::Main(_), .. } => ui.cues.sound("ui-confirm"),
        _ => ui.cues.sound("ui-move"),
    };
    pressed.filter(|button| button.is_enabled).map(|button| button.action)
}

/// An arrow to the left and the button after it make one target, which steps what is written between them.
fn add_targets<A>(buttons: &[Button<A>], focus: usize, ui: &Ui) {
    for (index, button) in buttons.iter().enumerate() {
        let (area, steps) = match (&button.face, buttons.get(index + 1)) {
            (Face::Arrow(IVec2::NEG_X), Some(on)) => (
                Rect { w: on.area.right() - button.area.x, ..button.area },
                Some([button.area.centre(), on.area.centre()]),
            ),
            _ => (button.area, None),
        };
        let (is_focused, is_enabled) = (index == focus, button.is_enabled);
        ui.nav.targets.add(Target { steps, is_focused, is_enabled, ..area.into() });
    }
}

/// Whether the key that goes back was pressed. Sounds itself.
pub(crate) fn goes_back(ui: &mut Ui) -> bool {
    if ui.nav.back {
        ui.cues.sound("ui-back");
    }
    ui.nav.back
}

/// The frame of whatever is in focus.
pub(crate) fn draw_focus(area: Rect, ui: &mut Ui) {
    let glow = 0.7 + 0.3 * ui.pulse(1.4);
    draw_plate(ui.canvas, area, THEME.accent, glow);
}

fn draw<A>(button: &Button<A>, has_focus: bool, ui: &mut Ui) {
    let (area, middle) = (button.area, button.area.centre());
    match &button.face {
        Face::Own => return,
        Face::Main(words) => return draw_main(words, button, has_focus, ui),
        _ if has_focus => draw_focus(area, ui),
        Face::Arrow(_) => {}
        Face::Back(_) => draw_plate(ui.canvas, area, PINK, 0.0),
        _ => draw_plate(ui.canvas, area, THEME.edge, 0.0),
    }
    let ink = if has_focus { THEME.on_chosen } else { THEME.ink };
    match &button.face {
        Face::Words(words) | Face::Back(words) => {
            ui.canvas.text(words, middle.x, middle.y, neon(18, ink).centred().fit(area.w - PADDING));
        }
        Face::Setting(label, value) => draw_setting(ui.canvas, area, label, value),
        Face::Arrow(way) => {
            THEME.draw_arrow(ui.canvas, middle, *way, if has_focus { THEME.accent } else { CYAN })
        }
        Face::Own | Face::Main(_) => {}
    }
}

fn draw_setting(canvas: &mut Canvas, area: Rect, label: &str, value: &str) {
    let (middle, room) = (area.centre(), area.w - PADDING);
    canvas.text(label, middle.x, middle.y - 11, neon(12, THEME.dim).centred().fit(room));
    canvas.text(value, middle.x, middle.y + 8, neon(17, THEME.ink).centred().fit(room));
}

fn draw_main<A>(words: &str, button: &Button<A>, has_focus: bool, ui: &mut Ui) {
    const LIP: i32 = 4;
    let (area, face) = (button.area, Rect { h: button.area.h - LIP, ..button.area });
    let shade = |color: Color| if button.is_enabled { color } else { color.mix(THEME.panel, 0.68) };
    if has_focus {
        let glow = 0.55 + 0.45 * ui.pulse(1.4);
        ui.canvas.rounded_frame(area.inset(-5), area.h / 2 + 5, 3, THEME.on_chosen.alpha(glow));
    }
    ui.canvas.rounded(face.shifted(0, LIP), face.h / 2, shade(Color::hex(0xa8500f)));
    ui.canvas.rounded(face, face.h / 2, shade(Color::hex(0xffb935)));
    ui.canvas.rounded(Rect { h: face.h - LIP, ..face }, face.h / 2, shade(THEME.accent));
    ui.canvas.rounded(Rect::new(face.x + 16, face.y + 3, face.w - 32, 3), 1, shade(Color::WHITE).alpha(0.5));
    let style = bold(20, THEME.on_accent).centred().fit(face.w - 3 * PADDING);
    ui.canvas.text(words, face.centre().x, face.centre().y, style);
}
