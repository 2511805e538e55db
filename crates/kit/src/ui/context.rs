//! What a screen is given for one tick.

use super::host::Host;
use super::nav::Nav;
use crate::cue::{Cues, Playhead};
use crate::gfx::Canvas;
use crate::run::ticks;
use crate::text::Arg;
use crate::view::View;

/// All that a menu may touch in one tick.
pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub view: View<'a>,
    pub nav: &'a Nav,
    pub cues: &'a mut Cues,
    pub host: &'a mut dyn Host,
    /// Counts up, for animation.
    pub tick: u32,
    /// Set it in every tick in which music is wanted.
    pub music: Option<Playhead>,
    /// Set it in every tick of text entry: letters then type and do not steer.
    pub typing: bool,
    /// Set it in the tick that changes screen: the shell then fades from the last picture.
    pub turned_page: bool,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        view: View<'a>,
        nav: &'a Nav,
        cues: &'a mut Cues,
        host: &'a mut dyn Host,
        tick: u32,
    ) -> Self {
        Self { canvas, view, nav, cues, host, tick, music: None, typing: false, turned_page: false }
    }

    pub fn tr(&self, name: &str) -> String {
        self.view.tr(name)
    }

    pub fn tr_with(&self, name: &str, args: &[(&str, Arg)]) -> String {
        self.view.tr_with(name, args)
    }

    /// A message that asks someone to join by pressing `$key`, or `$pad` on a pad.
    pub fn tr_join(&self, name: &str, key: &str) -> String {
        self.tr_with(name, &[("key", key.into()), ("pad", self.view.prompts.pad_join.as_str().into())])
    }

    /// Goes from 0 to 1 and back every `seconds`.
    pub fn pulse(&self, seconds: f32) -> f32 {
        let period = ticks(seconds).max(1);
        0.5 - 0.5 * libm::cosf((self.tick % period) as f32 / period as f32 * std::f32::consts::TAU)
    }

    /// Lets the player edit `text`, up to `longest` letters.
    pub fn edit(&mut self, text: &mut String, longest: usize) {
        self.typing = true;
        let before = text.len();
        if self.nav.erase {
            text.pop();
        }
        if let Some(entered) = &self.nav.entered {
            *text = entered.chars().filter(|letter| !letter.is_control()).take(longest).collect();
        }
        let room = longest.saturating_sub(text.chars().count());
        text.extend(self.nav.typed.chars().take(room));
        self.canvas.readout.entry = Some(text.clone());
        if text.len() != before {
            self.cues.sound("ui-move");
        }
    }
}
