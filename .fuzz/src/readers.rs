//! Feeds one of the readers, named by `READER`, and plays a little of whatever it accepts.
#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use kit::{Request, Source};
use serde::Deserialize;
use serde_json::value::RawValue;
use shell::{Game, InputLog, Playback, Player, Replay, Sim};
use store::{MemoryStorage, Store};

const TICKS_PLAYED: u32 = 30;
const TIME_PLAYED: Duration = Duration::from_millis(20);
/// A few letters can unpack to a map of 16 MiB, which takes seconds to read, and minutes with the fuzzer watching.
const LARGEST_MAP_PLAYED_BYTES: usize = 1 << 20;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER names a reader"));

/// A save file less its checksum, which no mutation would survive.
#[derive(Deserialize)]
struct Save {
    version: u64,
    data: Box<RawValue>,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if *READER == "rooms" {
        return read_room_message(bytes);
    }
    if *READER == "replays" {
        return read_replay(bytes);
    }
    for game in fliperama::games::all() {
        let (id, actions) = (game.info().id, game.info().actions);
        match READER.as_str() {
            "songs" => read_file(&game, "song.mid", bytes),
            "recordings" => read_file(&game, "song.mp3", bytes),
            "zips" => read_file(&game, "songs.zip", bytes),
            "charts" => _ = audio::Chart::read(bytes).map(|chart| chart.grid(200.0)),
            "maps" => read_file(&game, "map.tmx", bytes),
            "codes" => read_code(&game, bytes),
            "sets" => read_file(&game, "set", bytes),
            "saves" => read_save(&game, bytes),
            "logs" => _ = InputLog::read(bytes, id, actions).map(|log| log.write(id, actions)),
            other => panic!("there is no reader named {other}"),
        }
    }
});

fn read_room_message(bytes: &[u8]) {
    net::fuzz::read_anything(bytes);
    _ = (room::ToServer::from_bytes(bytes), room::FromServer::from_bytes(bytes));
    if let Ok(link) = room::Link::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(room::Link::parse(&link.to_string()).map(|again| again.code), Ok(link.code));
    }
}

/// It is read as it is, and again with its first line put right, since no mutation would survive the checksum.
fn read_replay(bytes: &[u8]) {
    _ = Replay::from_file(bytes);
    let body = bytes.splitn(2, |byte| *byte == b'\n').nth(1).unwrap_or_default();
    let Ok(mut replay) = Replay::from_file(&Replay::seal(body)) else { return };
    for game in fliperama::games::all().iter().filter(|game| game.info().id == replay.summary.game) {
        replay.summary.rules = game.format().rules();
        let Ok(mut playback) = Playback::open(&replay, game) else { continue };
        playback.verify(TIME_PLAYED);
        playback.seek(TICKS_PLAYED, Duration::ZERO);
    }
}

fn read_file(game: &Game, name: &str, bytes: &[u8]) {
    // What follows the first zero byte of a map is every tileset and template that it names.
    let end = bytes.iter().position(|byte| *byte == 0 && name.ends_with(".tmx")).unwrap_or(bytes.len());
    let neighbour = bytes.get(end + 1..).map(<[u8]>::to_vec);
    let file = Source::new(name, &bytes[..end]).with_neighbours(move |_| neighbour.clone());
    if game.file_kind().is_some_and(|kind| kind.includes(name)) {
        let request = Request { file: Some(file), ..Request::default() };
        Sim::start(game, &request, 0, Player::Random).into_iter().for_each(play);
    }
}

/// No mutation of a code would survive its checksum. So the bytes of the first line's code are changed by what
/// follows that line, and sealed again. A map that comes out must also go through the editor's document.
fn read_code(game: &Game, bytes: &[u8]) {
    let (line, changes) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n').unwrap_or(bytes.len()));
    let mut inner = kit::map::unsealed(&String::from_utf8_lossy(line)).unwrap_or_else(|_| line.to_vec());
    for [high, low, byte] in changes.get(1..).unwrap_or_default().as_chunks().0 {
        let place = usize::from(u16::from_be_bytes([*high, *low])) % inner.len().max(1);
        inner.get_mut(place).into_iter().for_each(|old| *old ^= byte);
    }
    let sealed = kit::map::sealed(&inner);
    let (Ok(source), Some(editable)) =
        (shell::open_code(&sealed, std::slice::from_ref(game)), game.editable())
    else {
        return;
    };
    if source.bytes.len() > LARGEST_MAP_PLAYED_BYTES {
        return;
    }
    read_file(game, "map.tmx", &source.bytes);
    if let Ok(document) = kit::map::Document::read(&source, &editable.legend()) {
        assert!(kit::map::Document::read(&document.source("map.tmx"), &editable.legend()).is_ok());
    }
}

fn read_save(game: &Game, bytes: &[u8]) {
    let Ok(Save { version, data }) = serde_json::from_slice(bytes) else { return };
    let checksum = xxhash_rust::xxh3::xxh3_64(data.get().as_bytes());
    let storage = MemoryStorage::default();
    let file = format!(r#"{{"version":{version},"checksum":"{checksum:016x}","data":{data}}}"#);
    storage.put(&format!("saves/{}.json", game.info().id), file);
    let record = Store::new(Box::new(storage)).load(&game.format());
    record.runs.all().filter_map(|kept| Sim::resume(game, &kept.run, 0, Player::Random)).for_each(play);
}

fn play(mut sim: Sim) {
    (0..TICKS_PLAYED).for_each(|_| _ = sim.step());
}
