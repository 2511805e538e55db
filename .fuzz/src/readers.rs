//! Feeds one of the readers, named by `READER`, and plays a little of whatever it accepts.
#![no_main]

use std::sync::LazyLock;

use kit::{Cabinet, Cues, Masher, Request, Run, Source, with_shared_data};
use serde::Deserialize;
use shell::InputLog;

const TICKS_PLAYED: u32 = 30;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER names a reader"));

/// A save file less its checksum, which no mutation would survive.
#[derive(Deserialize)]
#[serde(bound = "")]
struct Save<C: Cabinet> {
    data: Data<C>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Data<C: Cabinet> {
    progress: Option<C::Progress>,
    suspended: Option<Kept<C>>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Kept<C: Cabinet> {
    run: Saved<C>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Saved<C: Cabinet> {
    setup: C::Setup,
    state: C::Run,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::<invaders::Invaders>(bytes);
    read::<bomber::Bomber>(bytes);
    read::<pinbanoid::Pinbanoid>(bytes);
    read::<dungeon::DungeonSouls>(bytes);
    read::<will::TravelingWill>(bytes);
});

fn read<C: Cabinet>(bytes: &[u8]) {
    let (id, actions) = (C::INFO.id, C::INFO.actions);
    match READER.as_str() {
        "songs" => read_file::<C>("song.mid", bytes),
        "maps" => read_file::<C>("map.tmx", bytes),
        "saves" => read_save::<C>(bytes),
        "logs" => _ = InputLog::read(bytes, id, actions).map(|log| log.write(id, actions)),
        other => panic!("there is no reader named {other}"),
    }
}

fn read_file<C: Cabinet>(name: &str, bytes: &[u8]) {
    // What follows the first zero byte of a map is every tileset and template that it names.
    let end = bytes.iter().position(|byte| *byte == 0 && name.ends_with(".tmx")).unwrap_or(bytes.len());
    let neighbour = bytes.get(end + 1..).map(<[u8]>::to_vec);
    let file = Source::new(name, &bytes[..end]).with_neighbours(move |_| neighbour.clone());
    if C::INFO.files.is_some_and(|kind| kind.extensions.iter().any(|extension| name.ends_with(extension)))
        && let Ok(setup) = C::setup(&Request { file: Some(file), ..Request::default() })
    {
        play::<C>(C::start(&setup, 0), &mut C::Progress::default());
    }
}

fn read_save<C: Cabinet>(bytes: &[u8]) {
    let Ok(Save::<C> { data }) = with_shared_data(|| serde_json::from_slice(bytes)) else { return };
    let mut progress = data.progress.unwrap_or_default();
    if let Some(Kept { run: Saved { setup, state } }) = data.suspended
        && kit::Progress::is_possible(&progress)
        && state.is_possible()
        && C::is_setup_possible(&setup)
    {
        play::<C>(state, &mut progress);
        play::<C>(C::start(&C::restart(&setup, &progress), 0), &mut progress);
    }
}

fn play<C: Cabinet>(mut run: C::Run, progress: &mut C::Progress) {
    let mut masher = Masher::new(0);
    for _ in 0..TICKS_PLAYED {
        run.step(&vec![masher.input(&C::INFO); C::INFO.seats], &mut Cues::default());
    }
    C::bank(&run, Default::default(), progress);
}
