//! The badge that tells how far ahead of an earlier run the player is.

use kit::{Canvas, Color, IVec2, Rect, TICKS_PER_SECOND, Text, Theme, ivec2};

use crate::driver::Lead;

/// The least and the most.
const WIDTHS: [i32; 2] = [80, 124];
const WIDTH_STEP: i32 = 16;
const BESIDE_WORDS: i32 = 40;
const HEIGHT: i32 = 26;
const AHEAD: Color = Color::hex(0x7df29a);
const BEHIND: Color = Color::hex(0xff8a7a);
const PALE: Color = Color::hex(0xbff0ff);
const PLATE: Color = Color::hex(0x0b0a1a);

/// A `name` for the earlier run stands in place of the figure. Gives the figure.
pub(crate) fn draw_lead(
    lead: Lead,
    name: Option<String>,
    at: IVec2,
    text: &Text,
    theme: &Theme,
    canvas: &mut Canvas,
) -> String {
    let (amount, words) = match lead {
        Lead::Score(points) => (points, text.number(points.unsigned_abs())),
        Lead::Ticks(ticks) => {
            let tenths = ticks * 10 / i64::from(TICKS_PER_SECOND);
            let [whole, tenth] = [tenths.abs() / 10, tenths.abs() % 10].map(|part| part.to_string().into());
            (tenths, text.tr_with("ghost-seconds", &[("whole", whole), ("tenth", tenth)]))
        }
    };
    let (sign, color) = [("-", BEHIND), ("", theme.ink), ("+", AHEAD)][(amount.signum() + 1) as usize];
    let figure = format!("{sign}{words}");
    let color = if name.is_some() { theme.ink } else { color };
    let words = theme
        .small_text()
        .color(color)
        .right()
        .fit(WIDTHS[1] - BESIDE_WORDS)
        .sprite(name.as_ref().unwrap_or(&figure));
    // In steps, so that it does not tremble as the digits change.
    let width = (words.width() + BESIDE_WORDS + WIDTH_STEP - 1) / WIDTH_STEP * WIDTH_STEP;
    let area = Rect::around(at.x, at.y, width.clamp(WIDTHS[0], WIDTHS[1]), HEIGHT);
    let plates = Theme { corner: theme.corner.min(HEIGHT / 2), ..*theme };
    plates.plate(canvas, area, PLATE.mix(color, 0.14).alpha(0.86));
    canvas.rounded_frame(area, plates.corner, 2, color.alpha(0.45));
    draw_ghost_mark(ivec2(area.x + 18, at.y), PALE, canvas);
    canvas.unread(|canvas| canvas.draw(&words, area.right() - 10, at.y));
    figure
}

/// In squares of two units, which suit pixel art and pass among smooth shapes.
pub(super) fn draw_ghost_mark(middle: IVec2, color: Color, canvas: &mut Canvas) {
    const ROWS: [&str; 8] =
        ["..###..", ".#####.", "#######", "#.##.##", "#.##.##", "#######", "#######", "#.#.#.#"];
    for (row, y) in ROWS.iter().zip(-4..) {
        for (_, x) in row.bytes().zip(-4..).filter(|(square, _)| *square == b'#') {
            canvas.fill(Rect::new((middle.x & !1) + 2 * x, (middle.y & !1) + 2 * y, 2, 2), color);
        }
    }
}
