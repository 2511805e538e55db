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
use crate::stages::tests::recordings::{disco, humming};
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
