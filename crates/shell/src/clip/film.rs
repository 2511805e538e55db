//! Draws a clip's pictures: first a few to choose its colours by, and then all.

use std::time::Duration;

use kit::{Bitmap, Canvas, Cues, IVec2, Language, Prompts, TICKS_PER_SECOND, Text, View, ivec2};
use render::Renderer;
use web_time::Instant;

use super::gif_writer::{GifWriter, Samples};
use crate::driver::{CLIP_TICKS, Driver, Footage};
use crate::game::Game;

/// The size of the pixel art.
const SIZE: IVec2 = ivec2(480, 270);
/// A GIF counts in hundredths of a second, and this is a whole number of them.
const TICKS_A_PICTURE: usize = 3;
const TICKS_A_SAMPLE: usize = 30;
/// At once, since a browser does it between its frames.
const TIME_TO_WIND: Duration = Duration::from_millis(4);

pub(crate) struct Order {
    pub game: Game,
    pub footage: Footage,
    pub language: Language,
    pub shake: bool,
    pub flashes: bool,
    pub gore: bool,
}

pub(crate) struct Film {
    order: Order,
    /// Where the clip begins.
    first: Driver,
    driver: Driver,
    text: Text,
    prompts: Prompts,
    renderer: Renderer,
    samples: Samples,
    writer: Option<GifWriter>,
}

impl Film {
    pub fn new(order: Order) -> Option<Self> {
        let (info, first) = (order.game.info(), Driver::new(order.game.open().load(&order.footage.start)?));
        let text = Text::new(order.language, info.assets);
        let (prompts, renderer, samples) =
            (Prompts::defaults(&info, &text), Renderer::sized(SIZE), Samples::default());
        Some(Self { order, driver: first.clone(), first, text, prompts, renderer, samples, writer: None })
    }

    /// Draws one picture, and says whether there are no more.
    pub fn advance(&mut self) -> bool {
        if self.wind_on() {
            return false;
        }
        let picture = self.next_picture(if self.writer.is_some() { TICKS_A_PICTURE } else { TICKS_A_SAMPLE });
        match (picture, &mut self.writer) {
            (Some(picture), None) => self.samples.add(&picture),
            (None, None) => {
                let hundredths = TICKS_A_PICTURE as u16 * 100 / TICKS_PER_SECOND as u16;
                (self.writer, self.driver) =
                    (GifWriter::new(SIZE, hundredths, &self.samples), self.first.clone());
                return self.writer.is_none();
            }
            (Some(picture), Some(writer)) => writer.add(&picture),
            (None, Some(_)) => return true,
        }
        false
    }

    pub fn finish(mut self) -> Option<Vec<u8>> {
        while !self.advance() {}
        self.writer?.finish()
    }

    /// Plays some of what comes before the clip, and says whether there was any.
    fn wind_on(&mut self) -> bool {
        let (inputs, began) = (&self.order.footage.inputs, Instant::now());
        let before = &inputs[self.first.ticks() as usize..inputs.len().saturating_sub(CLIP_TICKS as usize)];
        if before.is_empty() {
            return false;
        }
        for inputs in before {
            self.first.step(inputs, &mut Cues::default());
            if began.elapsed() >= TIME_TO_WIND {
                break;
            }
        }
        self.driver = self.first.clone();
        true
    }

    fn next_picture(&mut self, ticks: usize) -> Option<Bitmap> {
        let left =
            self.order.footage.inputs.get(self.driver.ticks() as usize..).filter(|left| !left.is_empty())?;
        left.iter().take(ticks).for_each(|inputs| self.driver.step(inputs, &mut Cues::default()));
        let (Order { shake, flashes, gore, .. }, mut canvas) = (&self.order, Canvas::default());
        let view = View {
            shake: *shake,
            flashes: *flashes,
            gore: *gore,
            is_assisted: true,
            ..View::new(&self.text, &self.prompts)
        };
        canvas.restart(self.renderer.drawn().scale());
        self.driver.play().draw(&view, &mut canvas);
        Some(self.renderer.picture(&canvas))
    }
}
