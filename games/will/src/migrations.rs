//! From each version of the save to the next.

use kit::Migration;
use serde_json::{Value, json};

/// Version 1 kept no runs.
pub const ALL: &[Migration] =
    &[Migration { progress: set_the_scores_apart, rescores: |_| true, ..Migration::UNCHANGED }];

/// The levels stay cleared, and their scores, which were of other levels and easier rules, are there to be beaten.
fn set_the_scores_apart(progress: &mut Value) -> Option<()> {
    let fields = progress.as_object_mut()?;
    let scores = fields.remove("best").unwrap_or(json!({}));
    fields.insert("earlier".into(), scores);
    Some(())
}
