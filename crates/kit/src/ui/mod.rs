//! Menus. A screen is a function called once a tick, which reads [`Nav`] and draws itself.

mod context;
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
mod target;
mod theme;
mod trim;

pub use context::Ui;
pub use file_list::{FileChoice, FileList, FileListStyle};
pub use focus::Focus;
pub use hints::{FOOT_MARGIN, FOOT_Y, KeyHint, draw_key};
pub use host::{Host, ListedFile, Preferences, ScoreEntry};
pub use list::{List, Pick, Row, Value};
pub use nav::{DeviceNav, Nav};
pub use next::Next;
pub use pager::{Paged, Pager, PagerStyle};
pub use results::{Figure, Results};
pub use step::Step;
pub use target::{Target, Targets};
pub use theme::{RowState, Theme};
