//! Checks that a game's hints leave in sight what they explain.

use kit::{Bitmap, Cabinet, Input, Language, Pilot, Rect, Request, Run, ticks};

use crate::playing::{play, requests, setup};
use crate::screen::Screen;

/// Hints show as a stage begins. The player waits for this long, and then the autopilot plays.
const WAITING_TICKS: u32 = ticks(4.0);
const WATCHED_TICKS: u32 = ticks(20.0);
const TICKS_A_LOOK: u32 = ticks(0.7);

/// In every stage, each area that `explained` gives must look as it does in the hall, where no hint is shown.
pub fn assert_in_sight<C: Cabinet>(explained: impl Fn(&C::Run) -> Vec<Rect>) {
    let pixels = |picture: &Bitmap, area: Rect| {
        let area = area.intersection(Rect::SCREEN);
        let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
        points.map(|(x, y)| picture.pixel(x, y)).collect::<Vec<_>>()
    };
    // Its words are the longer ones.
    let (mut screen, mut hinted_looks) = (Screen::<C>::new(Language::Portuguese), 0);
    for request in requests::<C>() {
        let request = Request { is_for_person: true, ..request };
        let (mut run, mut pilot) = (C::start(&setup::<C>(&request), 0), C::Pilot::default());
        for tick in (0..WATCHED_TICKS).step_by(TICKS_A_LOOK as usize) {
            let player = |run: &C::Run| if tick < WAITING_TICKS { Input::IDLE } else { pilot.input(run) };
            play::<C>(&mut run, TICKS_A_LOOK, player);
            let areas = explained(&run);
            if areas.is_empty() || run.outcome().is_some() {
                continue;
            }
            let [hinted, bare] = [false, true].map(|attract| {
                screen.draw_with(&run, |view| (view.attract, view.shake) = (attract, false)).clone()
            });
            hinted_looks += u32::from(hinted.pixels() != bare.pixels());
            for area in areas {
                let is_in_sight = pixels(&hinted, area) == pixels(&bare, area);
                assert!(is_in_sight, "{area:?} is covered in {:?} after tick {tick}", request.stage);
            }
        }
    }
    assert!(hinted_looks > 0, "no hint was shown");
}
