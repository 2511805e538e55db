//! Menus. A screen is a function called once a tick, which reads [`Nav`] and draws itself.

mod file_list;
mod focus;
mod hints;
mod host;
mod list;
mod nav;
mod next;
mod pager;
mod results;
mod step;
mod theme;
mod trim;

pub use file_list::{FileChoice, FileList, FileListStyle};
pub use focus::Focus;
pub use hints::{KeyHint, draw_key};
pub use host::{Host, ListedFile, Preferences, ScoreEntry};
pub use list::{List, Pick, Row, Value};
pub use nav::{DeviceNav, Nav};
pub use next::Next;
pub use pager::{Paged, Pager, PagerStyle};
pub use results::{Figure, Results};
pub use step::Step;
pub use theme::{RowState, Theme};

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
        let room = longest.saturating_sub(text.chars().count());
        text.extend(self.nav.typed.chars().take(room));
        if text.len() != before {
            self.cues.sound("ui-move");
        }
    }
}
