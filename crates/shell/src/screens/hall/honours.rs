//! What each cabinet shows of the player's progress: a gauge at its foot, between its trophies.

use kit::{
    Canvas, Color, Completion, Face, Font, Notice, Paint, Rect, Sheet, Sprite, Style, Theme, Vec2, vec2,
};

use super::carousel::{Carousel, Occupant};
use super::exhibit::Exhibit;
use super::palette::NIGHT;

pub(crate) const RECORDS_ART: &str = include_str!("../../../assets/art/records.svg");
/// About a cabinet's foot.
const GAUGE: Rect = Rect::new(-78, -17, 156, 22);
const TROPHY_FEET: [Vec2; 2] = [vec2(-99.0, 6.0), vec2(99.0, 6.0)];
const TROPHY_SCALE: f32 = 0.5;
const FIGURE_WIDTH: i32 = 46;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trophy {
    Ending,
    Mastery,
}

impl Trophy {
    pub const ALL: [Self; 2] = [Self::Ending, Self::Mastery];

    /// The name of its sprite, and of the game's message that says what earns it.
    pub fn id(self) -> &'static str {
        ["trophy-ending", "trophy-mastery"][self as usize]
    }

    pub fn is_won(self, completion: Completion) -> bool {
        [completion.has_ending, completion.is_mastered][self as usize]
    }

    pub fn notice(self) -> Notice {
        match self {
            Self::Ending => Notice::new("notice-trophy-ending"),
            Self::Mastery => Notice::new("notice-trophy-mastery"),
        }
    }
}

pub(super) struct Honours {
    pub art: Sheet,
    /// For each game, with the percent that it shows.
    gauges: Vec<Option<(u32, Sprite)>>,
}

impl Honours {
    pub fn new(games: usize) -> Self {
        let mut art = Sheet::default();
        art.add_svg_parts(RECORDS_ART, 1.0, |id| id.starts_with("trophy") || id == "flame");
        Self { art, gauges: vec![None; games] }
    }

    /// `light` gives the colour of a game's cabinet.
    pub fn draw(
        &mut self,
        exhibits: &[Exhibit],
        carousel: &Carousel,
        light: impl Fn(usize) -> Color,
        canvas: &mut Canvas,
    ) {
        for place in carousel.places().into_iter().rev() {
            let Occupant::Game(game) = place.occupant else { continue };
            let (completion, scale) = (exhibits[game].completion, Vec2::splat(place.scale));
            let kept = &mut self.gauges[game];
            kept.take_if(|(percent, _)| *percent != completion.percent);
            let paint = |canvas: &mut Canvas| draw_gauge(GAUGE, completion.percent, light(game), canvas);
            let (_, gauge) = kept.get_or_insert_with(|| (completion.percent, Sprite::layer(GAUGE, paint)));
            canvas.draw_turned(gauge, place.foot, scale, 0.0, Paint::PLAIN);
            for (trophy, foot) in
                Trophy::ALL.into_iter().zip(TROPHY_FEET).filter(|(trophy, _)| trophy.is_won(completion))
            {
                let sprite = self.art.sprite(trophy.id());
                canvas.draw_turned(
                    sprite,
                    place.foot + foot * scale,
                    scale * TROPHY_SCALE,
                    0.0,
                    Paint::PLAIN,
                );
            }
        }
    }
}

/// A tube that fills with `light`, and the figure at its right.
pub(crate) fn draw_gauge(area: Rect, percent: u32, light: Color, canvas: &mut Canvas) {
    const TUBE_HEIGHT: i32 = 8;
    let light = if percent >= 100 { Theme::HALL.accent } else { light };
    canvas.rounded(area, area.h / 2, NIGHT);
    canvas.rounded_frame(area, area.h / 2, 2, light.mix(NIGHT, 0.35));
    let tube =
        Rect::new(area.x + 8, area.centre().y - TUBE_HEIGHT / 2, area.w - FIGURE_WIDTH - 12, TUBE_HEIGHT);
    canvas.rounded(tube, TUBE_HEIGHT / 2, light.mix(NIGHT, 0.75));
    if percent > 0 {
        let lit = Rect { w: (tube.w * percent.min(100) as i32 / 100).max(TUBE_HEIGHT), ..tube };
        canvas.rounded(lit, TUBE_HEIGHT / 2, light);
        canvas.rounded(Rect::new(lit.x + 3, lit.y + 1, lit.w - 6, 2), 1, Color::WHITE.alpha(0.6));
    }
    let style = Style::new(Font::Pen(Face::Round, 13), Theme::HALL.ink).right();
    canvas.text(&format!("{percent}%"), area.right() - 9, area.centre().y, style);
}

#[cfg(test)]
mod tests {
    use super::super::carousel::MIDDLE_FOOT;
    use super::super::room::Room;
    use super::*;

    #[test]
    fn the_chosen_cabinets_trophies_keep_clear_of_the_logo() {
        let (honours, logo) = (Honours::new(0), Room::new().fittings.sprite("logo").bounds());
        for (trophy, foot) in Trophy::ALL.into_iter().zip(TROPHY_FEET) {
            let top = TROPHY_SCALE * honours.art.sprite(trophy.id()).bounds().y as f32;
            assert!(MIDDLE_FOOT.y as f32 + foot.y + top > logo.bottom() as f32);
        }
    }
}
