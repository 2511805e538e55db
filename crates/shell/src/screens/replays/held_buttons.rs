//! The buttons of each seat that plays in a replay, lit while they are held.

use kit::{Action, Button, Canvas, Color, IVec2, Info, Input, Rect, Text, Theme, WIDTH};

const HEIGHT: i32 = 24;
const GAP: i32 = 4;
const SEAT_GAP: i32 = 16;
const PADDING: i32 = 8;
const WIDEST_LINE: i32 = WIDTH - 32;
const UNLIT: Color = Color::hex(0x0b0a1a).alpha(0.88);
const DIRECTIONS: [(&str, IVec2); 4] =
    [("left", IVec2::NEG_X), ("right", IVec2::X), ("up", IVec2::NEG_Y), ("down", IVec2::Y)];

pub(crate) struct HeldButtons {
    /// Each with its place, from the top of the lowest line.
    chips: Vec<(Rect, Chip)>,
}

struct Chip {
    seat: usize,
    /// `None` for the seat's number.
    button: Option<Button>,
    face: Face,
}

enum Face {
    Arrow(IVec2),
    Words(String),
}

impl HeldButtons {
    /// Leaves out what is never pressed.
    pub fn new(info: &Info, all_held: &[Input], game_text: &Text) -> Self {
        let seats: Vec<_> = all_held.iter().enumerate().filter(|(_, held)| held.buttons != 0).collect();
        let (mut chips, mut line_start, mut at) = (Vec::new(), 0, IVec2::ZERO);
        for &(seat, held) in &seats {
            let number = (seats.len() > 1).then(|| Chip {
                seat,
                button: None,
                face: Face::Words((seat + 1).to_string()),
            });
            let pressed =
                info.actions.iter().filter(|action| held.holds(action.button) && !action.pad.is_empty());
            let buttons = pressed.map(|action| Chip {
                seat,
                button: Some(action.button),
                face: Face::of(action, game_text),
            });
            let group: Vec<_> =
                number.into_iter().chain(buttons).map(|chip| (chip.face.width(&info.theme), chip)).collect();
            if at.x > 0 && at.x + group.iter().map(|(width, _)| width + GAP).sum::<i32>() > WIDEST_LINE {
                align_right(&mut chips[line_start..]);
                chips.iter_mut().for_each(|(area, _)| area.y -= HEIGHT + GAP);
                (line_start, at.x) = (chips.len(), 0);
            }
            for (width, chip) in group {
                chips.push((Rect::new(at.x, 0, width, HEIGHT), chip));
                at.x += width + GAP;
            }
            at.x += SEAT_GAP;
        }
        align_right(&mut chips[line_start..]);
        Self { chips }
    }

    pub fn draw(&self, inputs: &[Input], bottom: i32, theme: &Theme, canvas: &mut Canvas) {
        let plates = Theme { corner: theme.corner.min(7), ..*theme };
        for (area, Chip { seat, button, face }) in &self.chips {
            let area = area.shifted(0, bottom - HEIGHT);
            let (plate, ink) = match button.map(|button| inputs[*seat].holds(button)) {
                Some(true) => (theme.accent, theme.on_accent),
                Some(false) => (UNLIT, theme.dim.mix(Color::WHITE, 0.3)),
                None => (theme.edge, Color::WHITE),
            };
            plates.plate(canvas, area, plate);
            match face {
                Face::Arrow(way) => theme.draw_arrow(canvas, area.centre(), *way, ink),
                Face::Words(words) => canvas.text(
                    words,
                    area.centre().x,
                    area.centre().y,
                    theme.small_text().color(ink).centred(),
                ),
            }
        }
    }
}

impl Face {
    fn of(action: &Action, text: &Text) -> Self {
        if let Some((_, way)) = DIRECTIONS.iter().find(|(id, _)| *id == action.id) {
            return Self::Arrow(*way);
        }
        let short = format!("touch-{}", action.id);
        Self::Words(text.tr(&if text.has(&short) { short } else { format!("action-{}", action.id) }))
    }

    fn width(&self, theme: &Theme) -> i32 {
        match self {
            Self::Arrow(_) => HEIGHT + GAP,
            Self::Words(words) => (theme.small_font.width(words) + 2 * PADDING) & !1,
        }
    }
}

/// The games' own hints, and most of their action, are in the middle.
fn align_right(line: &mut [(Rect, Chip)]) {
    let shift = (WIDTH + WIDEST_LINE) / 2 - line.last().map_or(0, |(last, _)| last.right());
    line.iter_mut().for_each(|(area, _)| area.x += shift);
}
