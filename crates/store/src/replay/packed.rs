//! Deflated bytes, which are Base64 in JSON.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const EFFORT: u8 = 6;
/// Of all that one replay unpacks to.
const MOST_UNPACKED_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Packed(Arc<[u8]>);

/// What is left of the bytes that one replay may unpack to.
pub struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Self {
        Self(MOST_UNPACKED_BYTES)
    }
}

impl Allowance {
    /// Counts so many inputs, which take far more room than they were packed in.
    pub(super) fn spend_on_inputs(&mut self, count: usize) -> Option<()> {
        self.0 = self.0.checked_sub(count * size_of::<(u32, kit::Input)>())?;
        Some(())
    }
}

impl Packed {
    pub fn new(bytes: &[u8]) -> Self {
        Self(miniz_oxide::deflate::compress_to_vec(bytes, EFFORT).into())
    }

    pub fn unpack(&self, allowance: &mut Allowance) -> Option<Vec<u8>> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&self.0, allowance.0).ok()?;
        allowance.0 = allowance.0.checked_sub(bytes.len())?;
        Some(bytes)
    }

    pub(super) fn size(&self) -> usize {
        self.0.len()
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
        } else {
            serializer.serialize_bytes(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(if deserializer.is_human_readable() {
            BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)?.into()
        } else {
            <&[u8]>::deserialize(deserializer)?.into()
        }))
    }
}
