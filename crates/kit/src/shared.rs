//! Unchanging data inside a run, and the hash of a state.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A hash of everything that `state` serialises; the same on every platform, within one release.
pub fn state_hash(state: &impl Serialize) -> u64 {
    let json = serde_json::to_vec(state);
    debug_assert!(json.is_ok(), "a state must serialise as JSON: {json:?}");
    xxhash_rust::xxh3::xxh3_64(&json.unwrap_or_default())
}

/// A stage's tiles or a song: clones cheaply, and serialises as a hash of its content.
/// Inside [`with_shared_data`] the content is written too, once.
#[derive(Debug)]
pub struct Shared<T> {
    data: Arc<T>,
    hash: u64,
}

impl<T: Serialize> Shared<T> {
    pub fn new(data: T) -> Self {
        Self { hash: state_hash(&data), data: Arc::new(data) }
    }
}

impl<T> Shared<T> {
    /// Tells one content from another, as the key of cached art or of a ranking.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn arc(&self) -> Arc<T> {
        Arc::clone(&self.data)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self { data: self.arc(), hash: self.hash }
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

type Seen = BTreeMap<u64, Arc<dyn Any + Send + Sync>>;

thread_local! {
    // Serde passes no context down to a field, so the save being written or read is kept here.
    static SEEN: RefCell<Option<Seen>> = const { RefCell::new(None) };
}

/// Runs the writing or the reading of one save, in which each [`Shared`] content stands once.
/// The reader must meet the fields in the order in which they were written.
pub fn with_shared_data<R>(work: impl FnOnce() -> R) -> R {
    let outer = SEEN.replace(Some(Seen::new()));
    let result = work();
    SEEN.set(outer);
    result
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    hash: u64,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

impl<T: Serialize + Send + Sync + 'static> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_first = SEEN.with_borrow_mut(|seen| {
            seen.as_mut().is_some_and(|seen| seen.insert(self.hash, self.arc()).is_none())
        });
        Stored { hash: self.hash, data: is_first.then_some(&*self.data) }.serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned + Send + Sync + 'static> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { hash, data } = Stored::<T>::deserialize(deserializer)?;
        let data = SEEN.with_borrow_mut(|seen| match (data.map(Arc::new), seen) {
            (Some(data), Some(seen)) => {
                seen.insert(hash, data.clone());
                Some(data)
            }
            (Some(data), None) => Some(data),
            (None, seen) => seen.as_ref()?.get(&hash)?.clone().downcast().ok(),
        });
        data.map(|data| Self { data, hash }).ok_or_else(|| D::Error::custom("shared data is missing"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_holds_shared_data_once_and_a_hash_not_at_all() {
        let tiles = Shared::new(String::from("many tiles"));
        let state = (tiles.clone(), tiles);
        assert!(!serde_json::to_string(&state).unwrap().contains("many tiles"));

        let save = with_shared_data(|| serde_json::to_string(&state)).unwrap();
        assert_eq!(save.matches("many tiles").count(), 1);
        let read: (Shared<String>, Shared<String>) =
            with_shared_data(|| serde_json::from_str(&save)).unwrap();
        assert_eq!(*read.1, "many tiles");
        assert_eq!(state_hash(&read), state_hash(&state));
    }
}
