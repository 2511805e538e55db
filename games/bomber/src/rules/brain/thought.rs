//! What a Brain has before it while it decides.

use super::duel::Task;
use super::memory::Brain;
use super::outlook::Outlook;
use super::style::Style;
use crate::rules::field::{Character, Field};

/// One decision.
pub(super) struct Thought<'a> {
    pub(super) brain: &'a mut Brain,
    pub(super) field: &'a Field,
    pub(super) seat: usize,
    pub(super) me: &'a Character,
    pub(super) style: &'static Style,
    pub(super) task: Option<Task>,
    pub(super) now: &'a mut Outlook,
    pub(super) after: &'a mut Outlook,
}
