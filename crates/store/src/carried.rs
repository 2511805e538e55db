//! A file of the player's own, such as a stage, inside an export.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::replay::{Allowance, Packed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CarriedFile {
    /// From the data folder, with `/`. In an import it is not to be trusted.
    pub path: String,
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Parcel {
    path: String,
    checksum: String,
    data: Packed,
}

impl CarriedFile {
    pub(crate) fn packed(&self) -> Parcel {
        Parcel { path: self.path.clone(), checksum: self.checksum(), data: Packed::new(&self.bytes) }
    }

    fn checksum(&self) -> String {
        format!("{:016x}", xxh3_64(&[self.path.as_bytes(), &self.bytes].concat()))
    }
}

/// `None` if one is damaged, or if they unpack to more than is allowed.
pub fn unpack(parcels: Vec<Parcel>) -> Option<Vec<CarriedFile>> {
    let mut allowance = Allowance::default();
    let open = |Parcel { path, checksum, data }| {
        Some(CarriedFile { path, bytes: data.unpack(&mut allowance)? })
            .filter(|file| file.checksum() == checksum)
    };
    parcels.into_iter().map(open).collect()
}
