//! After the ending: the score, and the choice to finish or to go round again.

use kit::pixel_art::INK;
use kit::{Canvas, Clock, Figure, Rect, Results, View, WIDTH};

use super::art::Art;
use super::banners::{draw_hint, scores};
use super::palette::THEME;
use super::story::{self, Page};
use crate::controls::{LAUNCH, NUDGE};
use crate::rules::{ENDING_PAGES, Game};

const CHOICES_Y: i32 = 450;
const CHOICE_DX: i32 = 160;

pub(super) fn draw(game: &Game, art: &Art, view: &View, canvas: &mut Canvas) {
    let clock = Clock::new(game.phase_age, view.blend);
    story::draw_room(Page::Ending(ENDING_PAGES - 1), clock, art, view, canvas);
    canvas.fill(Rect::SCREEN, INK.alpha(0.5));
    let score = Results::tally(game.score, clock.seconds);
    let mut figures = scores(game, view, score);
    figures.extend(game.is_ranked().then(|| Figure::best(view, score, |number| view.text.number(number))));
    Results { figures, ..Results::new(&THEME, view.tr("closing-title"), clock.seconds) }.draw(view, canvas);
    if game.may_skip_scene() && !view.attract {
        for (button, message, dx) in
            [(NUDGE, "closing-finish", -CHOICE_DX), (LAUNCH, "closing-go-on", CHOICE_DX)]
        {
            draw_hint(
                view.seat_key(game.seat.into(), button),
                &view.tr(message),
                WIDTH / 2 + dx,
                CHOICES_Y,
                canvas,
            );
        }
    }
}
