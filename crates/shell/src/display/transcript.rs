//! What a screen says and offers, read back from its canvas, for a page to show larger.

use std::ops::Range;

use kit::{Artwork, Blend, Canvas, Command, Counter, FOOT_Y, IVec2, Rect, Shape, Sprite, Target};

/// From this opacity on, what is drawn over a line puts it out of the screen's business, as a dialog's shade does.
const HIDING_OPACITY: f32 = 0.5;
/// A shorter line is a heading or a label, and no paragraph goes on from it.
const SHORTEST_WRAPPED_LETTERS: usize = 18;
/// Edges and middles that are this near, in units, are in line.
const SLACK: i32 = 4;
const ARROWS: [char; 4] = ['←', '↑', '↓', '→'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// What is written on no choice: a paragraph, or a table's row, in each.
    pub words: Vec<String>,
    pub choices: Vec<Choice>,
    pub counters: Vec<Counter>,
    /// The line of text that is being edited.
    pub entry: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// None if it is only a picture.
    pub words: Vec<String>,
    pub target: Target,
}

struct Line<'a> {
    words: &'a str,
    area: Rect,
    /// The middle of its capitals.
    y: i32,
}

impl Transcript {
    pub(crate) fn of(canvas: &Canvas, targets: &[Target]) -> Self {
        let mut lines = Vec::new();
        read(canvas.commands(), &canvas.readout.unread, IVec2::ZERO, Rect::SCREEN, &mut lines);
        let is_wanted = |at: IVec2| {
            Rect::SCREEN.contains(at) && !canvas.readout.replaced.iter().any(|area| area.contains(at))
        };
        let is_step =
            |at: IVec2| targets.iter().any(|target| target.steps.is_some_and(|steps| steps.contains(&at)));
        lines.retain(|line| is_wanted(line.middle()));
        let mut targets: Vec<_> = targets.iter().collect();
        targets.retain(|target| {
            is_wanted(target.area.centre()) && (target.steps.is_some() || !is_step(target.area.centre()))
        });
        targets.sort_by_key(|target| target.area.centre().y >= FOOT_Y);
        let owner = |line: &Line| {
            let under = (0..targets.len()).filter(|index| targets[*index].area.contains(line.middle()));
            under.min_by_key(|index| targets[*index].area.w * targets[*index].area.h)
        };
        let owners: Vec<_> = lines.iter().map(owner).collect();
        let on = |wanted: Option<usize>| {
            lines.iter().zip(&owners).filter(move |(_, owner)| **owner == wanted).map(|(line, _)| line)
        };
        let choice = |(index, target): (usize, &&Target)| {
            let mut own: Vec<_> = on(Some(index)).collect();
            own.sort_by_key(|line| (line.y, line.area.x));
            let words = own.iter().map(|line| line.words.to_owned()).chain(target.unwritten.clone());
            Choice { words: words.collect(), target: (*target).clone() }
        };
        Self {
            words: join(on(None)),
            choices: targets.iter().enumerate().map(choice).collect(),
            counters: Vec::new(),
            entry: canvas.readout.entry.clone(),
        }
    }

    /// A run's counters, lessons and speech. A key or a digit that stands alone in the picture is left out.
    pub fn of_run(canvas: &Canvas) -> Self {
        let mut lines = Vec::new();
        read(canvas.commands(), &canvas.readout.unread, IVec2::ZERO, Rect::SCREEN, &mut lines);
        let mut words = join(lines.iter());
        words.retain(|text| text.chars().filter(|letter| letter.is_alphanumeric()).count() > 1);
        words.extend_from_slice(&canvas.readout.remarks);
        Self { words, choices: Vec::new(), counters: canvas.readout.counters.clone(), entry: None }
    }
}

impl Line<'_> {
    fn middle(&self) -> IVec2 {
        self.area.centre().with_y(self.y)
    }

    fn is_beside(&self, before: &Line) -> bool {
        (self.y - before.y).abs() <= SLACK
    }

    fn wraps(&self, before: &Line) -> bool {
        let (own, other) = (self.area, before.area);
        let is_in_line = (own.x - other.x).abs().min((own.centre().x - other.centre().x).abs()) <= SLACK;
        is_in_line
            && (0..=other.h + SLACK).contains(&(self.y - before.y))
            && before.words.chars().count() >= SHORTEST_WRAPPED_LETTERS
    }
}

fn join<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Vec<String> {
    let (mut joined, mut before) = (Vec::<String>::new(), None);
    for line in lines {
        match before.replace(line).zip(joined.last_mut()) {
            Some((before, text)) if line.is_beside(before) => {
                let are_arrows = [before, line].iter().all(|line| line.words.starts_with(ARROWS));
                text.extend([if are_arrows { " " } else { " · " }, line.words]);
            }
            Some((before, text)) if line.wraps(before) => text.extend([" ", line.words]),
            _ => joined.push(line.words.to_owned()),
        }
    }
    joined
}

fn read<'a>(
    commands: &'a [Command],
    unread: &[Range<usize>],
    mut shift: IVec2,
    mut clip: Rect,
    lines: &mut Vec<Line<'a>>,
) {
    let mut outer = Vec::new();
    for (index, command) in commands.iter().enumerate() {
        let mut hide = |area: Rect| {
            let area = area.shifted(shift.x, shift.y).intersection(clip);
            lines.retain(|line| !area.contains(line.middle()) || 2 * area.w < line.area.w);
        };
        match command {
            Command::Fill { area, top, bottom, blend: Blend::Over }
                if top.opacity().min(bottom.opacity()) >= HIDING_OPACITY =>
            {
                hide(*area);
            }
            Command::Shape { shape: Shape::Rounded { centre, half_size, thickness: None, .. }, color }
                if color.opacity() >= HIDING_OPACITY =>
            {
                hide(Rect::between((centre - half_size).as_ivec2(), (centre + half_size).as_ivec2()));
            }
            Command::Sprite { .. } | Command::Posed { .. }
                if unread.iter().any(|run| run.contains(&index)) => {}
            Command::Sprite { sprite, at, .. } => read_sprite(sprite, at.as_ivec2() + shift, clip, lines),
            Command::Posed { sprite, pose, .. } if sprite.words().is_some() => {
                read_sprite(sprite, pose.translation.as_ivec2() + shift, clip, lines);
            }
            Command::Shift(by) => {
                outer.push((shift, clip));
                shift += by.as_ivec2();
            }
            Command::Clip(area) => {
                outer.push((shift, clip));
                clip = clip.intersection(area.shifted(shift.x, shift.y));
            }
            Command::Restore => (shift, clip) = outer.pop().unwrap_or((shift, clip)),
            _ => {}
        }
    }
}

fn read_sprite<'a>(sprite: &'a Sprite, at: IVec2, clip: Rect, lines: &mut Vec<Line<'a>>) {
    let area = sprite.bounds().shifted(at.x, at.y);
    if let Artwork::Layer(commands) = sprite.artwork() {
        return read(commands, &[], at, clip.intersection(area), lines);
    }
    let Some(words) = sprite.words().map(str::trim).filter(|words| !matches!(*words, "" | "·")) else {
        return;
    };
    let line = Line { words, area, y: at.y };
    // A glow or a shadow is the same line again.
    let is_repeated = lines.iter().any(|known| known.words == words && known.area.contains(line.middle()));
    if clip.contains(line.middle()) && !is_repeated {
        lines.push(line);
    }
}

#[cfg(test)]
mod tests {
    use kit::{Color, Theme};

    use super::*;

    const STORY: &str = "A paragraph that is too long for one line comes back as it was written.";

    #[test]
    fn paragraphs_and_rows_are_joined_and_what_is_under_a_shade_is_left_out() {
        let (mut canvas, style) = (Canvas::default(), Theme::HALL.text());
        canvas.text("Behind", 100, 100, style);
        canvas.fill(Rect::SCREEN, Color::BLACK.alpha(0.6));
        canvas.paragraph(STORY, Rect::new(100, 120, 300, 100), style);
        [("ANA", 100), ("1,200", 300)].iter().for_each(|(cell, x)| canvas.text(cell, *x, 300, style));
        [("On", 300), ("Rewind", 100)].iter().for_each(|(cell, x)| canvas.text(cell, *x, 400, style));
        let transcript = Transcript::of(&canvas, &[Rect::new(90, 380, 300, 40).into()]);
        assert_eq!(transcript.words, [STORY, "ANA · 1,200"]);
        assert_eq!(transcript.choices[0].words, ["Rewind", "On"]);
        canvas.unread(|canvas| canvas.text("Score", 100, 20, style));
        canvas.text("A", 100, 60, style);
        assert_eq!(Transcript::of_run(&canvas).words, [STORY, "ANA · 1,200", "On · Rewind"]);
    }
}
