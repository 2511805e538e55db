//! Where a game's buttons stand on a touch screen, as its `assets/touch.json` says.

use serde::{Deserialize, Serialize};

use crate::assets::Assets;
use crate::input::Action;
use crate::keys::PadButton;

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
    /// A side (`left`, `right` or `whole`) and then any of `medium`, `large`, `apart`, `seamed` and `pad`.
    /// A thumb can roll across a `pad`, whose buttons have no captions.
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

impl Action {
    /// What its on-screen button shows: the arrow or the face button that a pad has for it, or else its side's letter.
    pub fn touch_symbol(&self) -> &'static str {
        use PadButton::{Down, East, Left, LeftBumper, LeftTrigger, North, Right, South, Up, West};
        let on_face =
            self.pad.iter().find(|button| [Left, Right, Up, Down, South, East, West, North].contains(button));
        match (on_face, self.pad.first()) {
            (Some(button), _) => button.label(),
            (None, Some(LeftBumper | LeftTrigger)) => "L",
            (None, Some(_)) => "R",
            (None, None) => "",
        }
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
