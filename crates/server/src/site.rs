//! The browser version's files. They are read and compressed once, so no request ever reaches the disk.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::{DirEntry, WalkDir};
use xxhash_rust::xxh3::xxh3_128;

pub const FRONT_PAGE: &str = "index.html";
/// Many times the real site. A folder that is larger is surely the wrong one.
const LARGEST_SITE_MEGABYTES: u64 = 100;
/// A folder whose name begins so is named by what it holds, and never changes.
const RELEASE: &str = "release-";
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

#[derive(Default)]
pub struct Site(BTreeMap<String, File>);

struct File {
    plain: Bytes,
    gzipped: Option<Bytes>,
    content_type: String,
    tag: String,
}

impl Site {
    /// Leaves out what is hidden, and links, which could lead out of the folder.
    pub fn read(folder: &Path) -> io::Result<Self> {
        if !folder.join(FRONT_PAGE).is_file() {
            return Err(io::Error::other(format!(
                "it has no {FRONT_PAGE}; scripts/build-web.sh makes dist/web"
            )));
        }
        let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let (mut files, mut site_bytes) = (BTreeMap::new(), 0);
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if !entry.file_type().is_file() {
                continue;
            }
            site_bytes += entry.metadata()?.len();
            if site_bytes > LARGEST_SITE_MEGABYTES * 1_000_000 {
                return Err(io::Error::other(format!("it holds more than {LARGEST_SITE_MEGABYTES} MB")));
            }
            let parts = entry.path().strip_prefix(folder).map_err(io::Error::other)?.iter();
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            files.insert(name, File::read(entry.path())?);
        }
        Ok(Self(files))
    }

    pub fn answer(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let file = self.0.get(name)?;
        // The rest is asked for again at each visit, so that an update shows at once.
        let caching =
            if name.starts_with(RELEASE) { "public, max-age=31536000, immutable" } else { "no-cache" };
        let always = [(CACHE_CONTROL, caching), (ETAG, file.tag.as_str()), (VARY, "accept-encoding")];
        if listed(request, IF_NONE_MATCH).any(|tag| tag == file.tag) {
            return Some((StatusCode::NOT_MODIFIED, always).into_response());
        }
        let gzipped = file.gzipped.as_ref().filter(|_| listed(request, ACCEPT_ENCODING).any(allows_gzip));
        let encoding = gzipped.map(|_| [(CONTENT_ENCODING, "gzip")]);
        let body = gzipped.unwrap_or(&file.plain).clone();
        Some((always, [(CONTENT_TYPE, file.content_type.as_str())], encoding, body).into_response())
    }
}

impl File {
    fn read(path: &Path) -> io::Result<Self> {
        let plain = std::fs::read(path)?;
        let gzipped = if plain.starts_with(&GZIP_MAGIC) { None } else { Some(gzip(&plain)?) };
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        Ok(Self {
            gzipped: gzipped.filter(|gzipped| gzipped.len() < plain.len()).map(Bytes::from),
            content_type: if kind.type_() == "text" {
                format!("{kind}; charset=utf-8")
            } else {
                kind.to_string()
            },
            tag: format!("W/\"{:032x}\"", xxh3_128(&plain)),
            plain: plain.into(),
        })
    }
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(plain)?;
    encoder.finish()
}

fn listed(request: &HeaderMap, header: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(header).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn allows_gzip(item: &str) -> bool {
    let (name, weight) = item.split_once(';').unwrap_or((item, ""));
    name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
}
