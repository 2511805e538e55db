//! The list of songs, the listening and the beat check, worked as a player would.

use std::time::Duration;

use conformance::MenuRig;
use kit::{Language, Nav, Next, Piece, Progress as _, Source};

use super::Screen;
use super::songs::Songs;
use crate::TravelingWill;
use crate::collection::Order;
use crate::progress::Progress;
use crate::rules::{Origin, Setup};
use crate::stages::tests::recordings::{chimes, disco, humming, pings};
use crate::stages::tests::tune;

type Rig = MenuRig<TravelingWill>;

fn at_the_list(files: Vec<Source>) -> Rig {
    let mut rig = Rig::new(Language::English);
    (rig.menu.screen, rig.host.files) = (Some(Screen::Songs(Songs::List)), files);
    wait_until(&mut rig, |rig| {
        rig.music.as_ref().is_some_and(|music| !matches!(music.piece, Piece::Named(_)))
    });
    rig
}

/// Files are read on other threads.
fn wait_until(rig: &mut Rig, is_done: impl Fn(&Rig) -> bool) {
    for _ in 0..20_000 {
        rig.wait(1);
        if is_done(rig) {
            return;
        }
        std::thread::sleep(Duration::from_millis(3));
    }
    panic!("it never happened");
}

fn is_at_a_desk(rig: &Rig) -> bool {
    matches!(rig.menu.screen, Some(Screen::Songs(Songs::Desk(_))))
}

fn play(rig: &mut Rig) -> Setup {
    rig.confirm();
    wait_until(rig, is_at_a_desk);
    let Next::Start(setup) = rig.confirm() else { panic!("no level was started") };
    setup
}

/// Of the song in focus. It goes back to the list.
fn title(rig: &mut Rig) -> String {
    let Origin::Song { title, .. } = play(rig).origin else { panic!("it is no song") };
    rig.back();
    rig.wait(1);
    title
}

fn named(name: &str, beats: u32) -> Source {
    Source::new(name, tune(120.0, beats as _).bytes)
}

#[test]
fn the_list_counts_as_people_do_is_searched_and_keeps_its_place() {
    let mut files: Vec<_> = (1..=20).map(|number| named(&format!("song{number}.mid"), 40 - number)).collect();
    files.push(named("Álbum/Valsa.mid", 50));
    let mut rig = at_the_list(files);
    rig.step(0, 1);
    assert_eq!([title(&mut rig), title(&mut rig)], ["song2", "song2"]);
    rig.tick(&Nav { page: 1, ..Nav::default() });
    assert_eq!(title(&mut rig), "song10");
    rig.tick(&Nav { typed: "val alb".into(), ..Nav::default() });
    assert_eq!(title(&mut rig), "Valsa");
    rig.back();
    rig.tick(&Nav { wheel: -1, ..Nav::default() });
    rig.tick(&Nav { extra: true, ..Nav::default() });
    assert_eq!(title(&mut rig), "song20");

    rig.step(1, 0);
    (0..2).for_each(|_| _ = rig.step(0, 1));
    (0..2).for_each(|_| _ = rig.confirm());
    rig.step(-1, 0);
    rig.step(0, 1);
    assert_eq!((title(&mut rig), rig.progress.songs.order), ("song19".into(), Order::Length));
    rig.step(1, 0);
    (0..3).for_each(|_| _ = rig.step(0, 1));
    rig.confirm();
    rig.step(-1, 0);
    rig.step(0, 1);
    assert_eq!(title(&mut rig), "song20", "it is the only favourite");
}

#[test]
fn a_correction_and_a_favourite_are_kept_and_carried_by_a_join() {
    let mut rig = at_the_list(vec![disco()]);
    rig.tick(&Nav { extra: true, ..Nav::default() });
    let found = play(&mut rig);
    let analysed = rig.progress.clone();
    (0..3).for_each(|_| _ = rig.step(0, 1));
    rig.confirm();
    rig.step(-1, 0);
    rig.back();
    (0..3).for_each(|_| _ = rig.step(0, -1));
    let Next::Start(halved) = rig.confirm() else { panic!("no level was started") };
    assert!((halved.level.beats[1] / found.level.beats[1] - 2.0).abs() < 0.02);

    let carried: Progress = serde_json::from_str(&serde_json::to_string(&rig.progress).unwrap()).unwrap();
    let (mut one_way, mut other_way) = (analysed.clone(), carried.clone());
    one_way.join(&carried);
    other_way.join(&analysed);
    assert!(one_way == other_way && one_way.figures().contains(&("progress-favourites", 1)));
    let mut elsewhere = at_the_list(vec![Source::new("renamed.wav", disco().bytes)]);
    elsewhere.progress = one_way;
    assert_eq!(play(&mut elsewhere).board(), halved.board());
}

#[test]
fn listening_can_be_cancelled_and_a_song_with_no_beat_is_marked() {
    let mut rig = at_the_list(vec![humming()]);
    rig.confirm();
    rig.back();
    assert!(matches!(rig.menu.screen, Some(Screen::Songs(Songs::List))) && rig.progress.songs.is_empty());
    rig.confirm();
    wait_until(&mut rig, |rig| !rig.progress.songs.is_empty());
    rig.back();
    rig.wait(1);
    rig.confirm();
    assert!(matches!(rig.menu.screen, Some(Screen::Songs(Songs::List))));
}

#[test]
fn a_song_in_which_no_beat_was_heard_can_be_tapped_in_and_stays_so() {
    let mut rig = at_the_list(vec![chimes()]);
    rig.host.music_position = Some(10.0);
    let start_tapping = |rig: &mut Rig| {
        rig.confirm();
        wait_until(
            rig,
            |rig| matches!(&rig.menu.screen, Some(Screen::Songs(Songs::Listening(it))) if it.is_refused()),
        );
        rig.confirm();
        rig.wait(2);
        assert!(matches!(rig.menu.screen, Some(Screen::Songs(Songs::Tapping(_)))));
    };
    start_tapping(&mut rig);
    rig.back();
    rig.wait(1);
    start_tapping(&mut rig);
    let uneven = [1.0, 1.2, 2.0, 2.1, 2.3, 3.5, 3.6, 4.9];
    for tap in uneven.into_iter().chain((20..28).map(|beat| f64::from(beat) / 2.0)) {
        rig.tick(&Nav { taps: vec![tap], ..Nav::default() });
        rig.wait(1);
    }
    // A ninth press only begins another row.
    rig.confirm();
    (0..2).for_each(|_| _ = rig.back());
    let Next::Start(tapped) = rig.confirm() else { panic!("no level was started") };
    assert!(
        (tapped.level.beats[1] - 0.5).abs() < 0.05 && tapped.level.route.len() >= 8,
        "{}",
        tapped.level.route.len()
    );

    let mut later = at_the_list(vec![chimes()]);
    later.progress = rig.progress;
    assert_eq!(play(&mut later).board(), tapped.board());
}

fn wait_for_order(rig: &mut Rig, names: &[&str]) {
    wait_until(rig, |rig| rig.menu.library.file_names() == names);
}

#[test]
fn the_list_has_a_corrected_tempo_before_the_song_is_opened_again() {
    let files = || vec![pings("a.wav", 150, 20), pings("b.wav", 100, 20)];
    let mut rig = at_the_list(files());
    play(&mut rig);
    (0..3).for_each(|_| _ = rig.step(0, 1));
    rig.confirm();
    rig.step(-1, 0);

    let mut later = at_the_list(files());
    later.progress.songs.order = Order::Tempo;
    wait_for_order(&mut later, &["b.wav", "a.wav"]);
    later.progress.join(&rig.progress);
    later.menu.library.rearrange();
    wait_for_order(&mut later, &["a.wav", "b.wav"]);
}

#[test]
fn the_list_is_sorted_by_artist_and_by_best_score() {
    let tagged = Source::new("z.ogg", include_bytes!("../../../../tests/recordings/pings.ogg"));
    let mut rig = at_the_list(vec![named("a.mid", 30), named("b.mid", 31), tagged]);
    for (beats, percent) in [(30, 70), (31, 90)] {
        rig.progress.songs.raise_best(audio::Summary::id_of_midi(&named("", beats).bytes), percent);
    }
    for (order, names) in
        [(Order::Artist, ["z.ogg", "a.mid", "b.mid"]), (Order::Best, ["b.mid", "a.mid", "z.ogg"])]
    {
        rig.progress.songs.order = order;
        rig.menu.library.rearrange();
        wait_for_order(&mut rig, &names);
    }
}

#[test]
fn ten_thousand_files_are_listed_at_once_and_read_later() {
    let mut rig = Rig::new(Language::English);
    rig.menu.screen = Some(Screen::Songs(Songs::List));
    rig.host.files = (0..10_000).map(|number| Source::new(format!("{number}.mp3"), [0])).collect();
    rig.wait(1);
    assert!(rig.menu.library.file_names().len() == 10_000 && rig.host.file_reads < 100);
    wait_until(&mut rig, |rig| rig.host.file_reads > 200);
}

#[test]
fn a_folder_that_brings_no_new_song_can_be_taken_off_the_list() {
    let mut rig = at_the_list(vec![named("a.mid", 30)]);
    rig.host.links = vec!["/one/Music".into(), "/two/Best of.mp3".into()];
    rig.wait(30);
    rig.step(1, 0);
    rig.step(0, -1);
    rig.confirm();
    assert_eq!(rig.host.links.len(), 2);
    rig.confirm();
    assert_eq!(rig.host.links, ["/one/Music"]);
}

#[test]
fn a_sound_font_that_is_chosen_in_the_list_plays_a_midi_song() {
    let mut rig = at_the_list(vec![named("a.mid", 30), Source::new("Piano.sf2", [0])]);
    assert!(play(&mut rig).level.recording.is_none());
    rig.back();
    rig.wait(1);
    rig.step(1, 0);
    (0..5).for_each(|_| _ = rig.step(0, 1));
    rig.confirm();
    rig.step(-1, 0);
    let recording = play(&mut rig).level.recording.clone().unwrap();
    assert!(recording.is_sound_font && recording.file_name == "Piano.sf2");
}

#[test]
fn a_song_is_as_long_on_its_page_as_in_the_list() {
    let lengths = |rig: &mut Rig| {
        rig.wait(2);
        let lines = conformance::layout::lines(&rig.screen.canvas);
        let firsts = lines.iter().filter_map(|(line, _)| line.split(' ').next());
        firsts
            .filter(|word| word.starts_with("0:"))
            .map(str::to_owned)
            .collect::<std::collections::BTreeSet<_>>()
    };
    let mut rig = at_the_list(vec![named("song.mid", 64)]);
    let listed = lengths(&mut rig);
    rig.confirm();
    wait_until(&mut rig, is_at_a_desk);
    assert_eq!((listed.len(), lengths(&mut rig)), (1, listed));
}
