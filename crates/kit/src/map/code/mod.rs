//! A map as one line of letters and digits. `docs/development/editor.md` gives the format, which never changes:
//! a new one gets the next digit.

mod coder;
mod letters;
mod outline;
mod packing;
mod shorthand;
#[cfg(test)]
mod tests;
mod tiles;

pub use letters::{holds_code, sealed, unsealed};
pub use packing::{decode, encode, fingerprint};
pub use shorthand::Shorthand;
