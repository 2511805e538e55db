//! The game's own stages by their place: the story, then the secret stages, then the boss rush.

pub const STAGES_AN_AREA: usize = 4;
pub const STORY_STAGES: usize = 16;
/// Each one's id, and the place of the story stage that hides its key.
pub const SECRET_STAGES: [(&str, usize); 3] = [("well", 2), ("icebox", 6), ("attic", 13)];
pub const RUSH: usize = STORY_STAGES + SECRET_STAGES.len();
pub const STAGES: usize = RUSH + 1;

/// `stage` counts from 0.
pub fn stage_id(stage: usize) -> String {
    match stage {
        ..STORY_STAGES => (stage + 1).to_string(),
        STORY_STAGES..RUSH => SECRET_STAGES[stage - STORY_STAGES].0.into(),
        _ => "rush".into(),
    }
}

/// Whether it is a story stage that ends with its area's boss.
pub fn ends_an_area(stage: usize) -> bool {
    stage < STORY_STAGES && (stage + 1).is_multiple_of(STAGES_AN_AREA)
}
