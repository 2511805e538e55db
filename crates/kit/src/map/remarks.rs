//! What an author may not expect of a map that plays. `check` prints it, and the game tells it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::xml::quoted;
use crate::request::Refusal;
use crate::text::Text;

const MOST_NAMES_TOLD: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    names: BTreeSet<(Topic, String)>,
    /// Why the map is not sound, though it can be started. `check` refuses it for this.
    pub fault: Option<Box<Refusal>>,
    /// Whether the fault comes of the map's offsets, and it is played without them.
    pub(super) is_without_offsets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    HiddenLayer,
    HiddenObject,
    UntypedObject,
    OtherTileset,
    CroppedLayer,
}

/// Each with its field in `check`, and its message.
const TOPICS: [(Topic, &str, &str); 5] = [
    (Topic::HiddenLayer, "hidden_layers", "map-hidden-layers"),
    (Topic::HiddenObject, "hidden_objects", "map-hidden-objects"),
    (Topic::UntypedObject, "left_out_objects", "map-untyped-objects"),
    (Topic::OtherTileset, "left_out_tilesets", "map-other-tilesets"),
    (Topic::CroppedLayer, "cropped_layers", "map-cropped-layers"),
];

impl Remarks {
    pub(super) fn add(&mut self, topic: Topic, name: &str) {
        self.names.insert((topic, quoted(name)));
    }

    pub(super) fn has(&self, topic: Topic) -> bool {
        !self.names(topic).is_empty()
    }

    fn names(&self, topic: Topic) -> Vec<&str> {
        self.names.iter().filter(|(about, _)| *about == topic).map(|(_, name)| name.as_str()).collect()
    }

    /// What `fliperama check` prints: the game's own `fields`, and a list of names for each topic.
    pub fn describe(&self, mut fields: Value) -> Result<Value, Refusal> {
        if let Some(fault) = &self.fault {
            return Err((**fault).clone());
        }
        for (topic, field, _) in TOPICS {
            fields[field] = self.names(topic).into();
        }
        Ok(fields)
    }

    /// A sentence for the fault, and one for each topic that has names.
    pub fn tell(&self, text: &Text) -> Vec<String> {
        let fault = self.fault.iter().map(|fault| {
            let message = if self.is_without_offsets { "map-without-offsets" } else { "map-faulty" };
            text.tr_with(message, &[("cause", fault.tell(text).into())])
        });
        let topics = TOPICS.into_iter().filter_map(|(topic, _, message)| {
            let mut names = self.names(topic);
            if names.len() > MOST_NAMES_TOLD {
                names.truncate(MOST_NAMES_TOLD);
                names.push("…");
            }
            (!names.is_empty()).then(|| text.tr_with(message, &[("names", names.join(", ").into())]))
        });
        fault.chain(topics).collect()
    }
}
