//! "Your songs": the list of a whole collection, with its search, its orders and its previews.

mod catalogue;
mod entry;
mod letters;
mod preview;
mod rows;
mod screen;
mod shelf;
mod side;
mod tools;

pub(super) use entry::file_name;
pub(super) use screen::{Library, Wish};
