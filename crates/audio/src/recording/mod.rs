//! The player's recordings: reading them, and the slow jobs that are done with them.
//! `docs/development/recordings.md` describes the whole way from a file to a level.

mod archive;
mod chart;
mod cover;
mod fault;
mod formats;
mod job;
mod media;
mod mp4;
mod perform;
mod reader;
mod shelf;
mod sound_font;
mod survey;
mod tape;

pub use chart::Chart;
pub use cover::Cover;
pub use fault::{Fault, MOST_HOURS, MOST_MEGABYTES};
pub use formats::{EXTENSIONS, Format};
pub use job::{Answer, Cut, Heard, Job, Listing, Summary};
pub use media::Media;
pub use perform::perform;
pub use shelf::{Disk, Shelf, Stream};
pub use tape::Tape;
