//! A layer's tile numbers, out of the formats that Tiled packs them in.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::xml::{Element, quoted};
use crate::request::Refusal;

/// Zstandard unpacks this much before it gives any out. It is twice the largest layer.
const LARGEST_WINDOW_BYTES: u64 = 32 << 20;

/// At most `limit` numbers from `piece`, which is `data` itself or a chunk of it; `None` if it is damaged.
pub(super) fn decode(data: Element, piece: Element, limit: usize) -> Result<Option<Vec<u32>>, Refusal> {
    let packed = || {
        let letters: Vec<_> = piece.text().bytes().filter(|letter| !letter.is_ascii_whitespace()).collect();
        base64::prelude::BASE64_STANDARD.decode(letters).ok()
    };
    Ok(match (data.word("encoding").as_str(), data.word("compression").as_str()) {
        ("", _) => piece.children().take(limit).map(|tile| tile.number("gid", 0).ok()).collect(),
        ("csv", _) => {
            let words = piece.text().split([',', '\n', '\r']).map(str::trim).filter(|word| !word.is_empty());
            words.take(limit).map(|word| word.parse().ok()).collect()
        }
        ("base64", "") => packed().and_then(|bytes| unpack(&mut &bytes[..], limit)),
        ("base64", "zlib") => packed().and_then(|bytes| unpack(&mut ZlibDecoder::new(&bytes[..]), limit)),
        ("base64", "gzip") => packed().and_then(|bytes| unpack(&mut GzDecoder::new(&bytes[..]), limit)),
        ("base64", "zstd") => packed().and_then(|bytes| {
            unpack(
                &mut StreamingDecoder::new_with_max_window_size(&bytes[..], LARGEST_WINDOW_BYTES).ok()?,
                limit,
            )
        }),
        (encoding, compression) => {
            return Err(data
                .refuse("map-encoding")
                .with("format", quoted(format!("{encoding} {compression}").trim())));
        }
    })
}

fn unpack(packed: &mut dyn Read, limit: usize) -> Option<Vec<u32>> {
    let mut bytes = Vec::new();
    packed.take(4 * limit as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
