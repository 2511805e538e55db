//! The saucers that a fever calls.

use super::plan::{Drill::Pass, Entry, Route::Dash, SquadPlan, squad};

/// They cross under the squads, where nothing hides them.
pub const FEVER_SQUADS: [SquadPlan; 2] = [
    squad(Entry::Left, Pass(Dash), "$$$$$").at(0.0, 5.0),
    squad(Entry::Right, Pass(Dash), "$$$$$").at(0.0, 4.2).after(1.0),
];
