//! A game playing itself for the hall. It has a thread of its own, so that loading its art stops nothing.

use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::Builder;

use kit::{Canvas, IVec2, Language, Prompts, Rng, Sprite, Text, View, ticks};
use render::Renderer;

use super::screen::{glass_pixels, televised};
use crate::driver::{Player, Sim};
use crate::game::{Game, OpenGame};

const TICKS_A_RUN: u32 = ticks(40.0);
/// The picture is small, and half the frames serve it.
const TICKS_A_FRAME: u32 = 2;

/// What is to be shown.
#[derive(Clone)]
pub(crate) struct PreviewPlan {
    pub game: Game,
    pub language: Language,
    /// Which of the game's showpieces comes first.
    pub turn: u32,
    pub seed: u64,
    pub best: u64,
    pub shake: bool,
    pub flashes: bool,
}

pub(crate) struct Preview {
    source: Source,
    picture: Option<Sprite>,
    ticks: u32,
}

enum Source {
    /// Each wish is for a picture of that size. The thread ends when these are dropped.
    Thread { wishes: SyncSender<IVec2>, pictures: Receiver<Sprite> },
    /// A browser has no threads to give.
    Here(Box<Showing>),
}

impl Preview {
    pub fn begin(plan: PreviewPlan) -> Self {
        let ((wishes, wished), (deliveries, pictures)) = (sync_channel(1), channel());
        let copy = plan.clone();
        let thread = Builder::new().spawn(move || {
            let mut showing = Showing::new(copy);
            wished.iter().try_for_each(|size| deliveries.send(showing.next_picture(size)))
        });
        let source = match thread {
            Ok(_) => Source::Thread { wishes, pictures },
            Err(_) => Source::Here(Box::new(Showing::new(plan))),
        };
        Self { source, picture: None, ticks: 0 }
    }

    /// `scale` is the hall's, in pixels to a unit.
    pub fn tick(&mut self, scale: f32) {
        let (is_due, size) = (self.ticks.is_multiple_of(TICKS_A_FRAME), glass_pixels(scale));
        self.ticks = self.ticks.wrapping_add(1);
        let newest = match &mut self.source {
            Source::Here(showing) => is_due.then(|| showing.next_picture(size)),
            Source::Thread { wishes, pictures } => {
                // A thread that is still busy misses this one.
                is_due.then(|| wishes.try_send(size));
                pictures.try_iter().last()
            }
        };
        self.picture = newest.or(self.picture.take());
    }

    /// At the size of a cabinet's screen; `None` until the game has loaded.
    pub fn picture(&self) -> Option<&Sprite> {
        self.picture.as_ref()
    }
}

struct Showing {
    plan: PreviewPlan,
    game: Box<dyn OpenGame>,
    sim: Sim,
    seeds: Rng,
    text: Text,
    prompts: Prompts,
    canvas: Canvas,
    renderer: Renderer,
    size: IVec2,
}

impl Showing {
    fn new(plan: PreviewPlan) -> Self {
        let (info, game) = (plan.game.info(), plan.game.open());
        let sim = Sim::new(info, game.attract(plan.turn, plan.seed), plan.seed, Player::Bot);
        let (text, seeds) = (Text::new(plan.language, info.assets), Rng::new(plan.seed));
        let prompts = Prompts::defaults(&info, &text);
        Self {
            plan,
            game,
            sim,
            seeds,
            text,
            prompts,
            canvas: Canvas::default(),
            renderer: Renderer::default(),
            size: IVec2::ZERO,
        }
    }

    fn next_picture(&mut self, size: IVec2) -> Sprite {
        if size != self.size {
            (self.renderer, self.size) = (Renderer::sized(size), size);
        }
        (0..TICKS_A_FRAME).for_each(|_| self.step());
        let PreviewPlan { best, shake, flashes, .. } = self.plan;
        let usual = View::new(&self.text, &self.prompts);
        self.canvas.restart(self.renderer.drawn().scale());
        // The hall is for all ages, whatever was chosen inside a game.
        self.sim
            .driver
            .play()
            .draw(&View { attract: true, gore: false, best, shake, flashes, ..usual }, &mut self.canvas);
        televised(self.renderer.picture(&self.canvas))
    }

    fn step(&mut self) {
        if self.sim.outcome().is_some() || self.sim.ticks() >= TICKS_A_RUN.into() {
            self.plan.turn += 1;
            let seed = self.seeds.bits().into();
            self.sim =
                Sim::new(self.plan.game.info(), self.game.attract(self.plan.turn, seed), seed, Player::Bot);
        }
        self.sim.step();
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use conformance::toy::Toy;

    use super::*;

    fn plan() -> PreviewPlan {
        let (game, language) = (Game::of::<Toy>(), Language::English);
        PreviewPlan { game, language, turn: 0, seed: 1, best: 0, shake: true, flashes: true }
    }

    fn without_a_thread() -> Preview {
        Preview { source: Source::Here(Box::new(Showing::new(plan()))), picture: None, ticks: 0 }
    }

    #[test]
    fn the_picture_has_as_many_pixels_as_the_glass() {
        let mut preview = without_a_thread();
        for (scale, pixels) in [(2.0, [384, 216]), (4.0, [768, 432]), (1.0, [192, 108])] {
            (0..TICKS_A_FRAME).for_each(|_| preview.tick(scale));
            assert_eq!(preview.picture().unwrap().image().size().to_array(), pixels);
        }
    }

    #[test]
    fn the_thread_shows_what_a_browser_would_and_no_tick_waits_for_it() {
        let mut here = without_a_thread();
        here.tick(1.0);
        assert!(here.picture().is_some());

        let ((wishes, _wished), (_deliveries, pictures)) = (sync_channel(1), channel());
        let mut loading = Preview { source: Source::Thread { wishes, pictures }, picture: None, ticks: 0 };
        (0..10).for_each(|_| loading.tick(1.0));
        assert!(loading.picture().is_none());

        let (mut apart, start) = (Preview::begin(plan()), Instant::now());
        apart.tick(1.0);
        while apart.picture().is_none() && start.elapsed() < Duration::from_secs(30) {
            std::thread::sleep(Duration::from_millis(1));
            // An odd tick collects a picture and asks for none.
            apart.ticks = 1;
            apart.tick(1.0);
        }
        assert_eq!(apart.picture().map(Sprite::image), here.picture().map(Sprite::image));
    }
}
