//! Where a game's buttons stand on a touch screen, as its `assets/touch.json` says.

use serde::{Deserialize, Serialize};

use crate::assets::Assets;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TouchLayout {
    pub groups: Vec<TouchGroup>,
    /// The groups for while the pointer steers, if they differ. A finger anywhere else then drags.
    pub steering: Option<Vec<TouchGroup>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TouchGroup {
    /// A side (`left`, `right` or `whole`) and then any of `medium`, `large`, `apart` and `seamed`.
    pub place: String,
    /// `null` leaves a gap.
    pub rows: Vec<Vec<Option<TouchCell>>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TouchCell {
    /// An action's id. Its caption is the message `touch-ID`, or else `action-ID`.
    Button(String),
    /// An area with nothing drawn on it, which holds all these actions.
    Unseen(Vec<String>),
}

impl TouchLayout {
    pub fn of(assets: &'static Assets) -> serde_json::Result<Self> {
        serde_json::from_slice(assets.get("touch.json").unwrap_or_default())
    }
}

impl TouchCell {
    pub fn actions(&self) -> &[String] {
        match self {
            Self::Button(action) => std::slice::from_ref(action),
            Self::Unseen(actions) => actions,
        }
    }
}
