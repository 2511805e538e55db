use super::rig::{Gathering, Walk};
use crate::*;

fn names(party: &Party<Walk>) -> Vec<&str> {
    party.table().members.iter().map(|member| member.name.as_str()).collect()
}

#[test]
fn a_guest_who_is_busy_for_a_while_keeps_its_place_and_a_name_of_its_own() {
    for mut all in Gathering::each_way(2) {
        let busy = all.parties.pop().unwrap();
        all.wait(30.0);
        assert!(all.parties[1].table().members[2].is_away);
        all.parties.push(busy);
        all.wait(2.0);
        assert_eq!(names(&all.parties[2]), ["1", "guest", "guest 3"]);
        assert!(all.parties[1].table().members.iter().all(|member| !member.is_away));
    }
}

#[test]
fn a_numbered_name_stays_when_another_guest_leaves() {
    for mut all in Gathering::each_way(3) {
        all.parties[0].remove(2);
        all.refusal_within(1.0);
        assert_eq!(names(&all.parties[0]), ["1", "guest", "guest 4"]);
    }
}

#[test]
fn a_removed_guest_is_told_and_cannot_come_back() {
    for mut all in Gathering::each_way(2) {
        all.parties[0].remove(1);
        assert_eq!(all.refusal_within(1.0), "online-removed");
        all.knock(1);
        assert_eq!(all.refusal_within(1.0), "online-removed");
        all.wait(0.5);
        assert_eq!(names(&all.parties[1]).len(), 2);
    }
}

#[test]
fn a_locked_room_lets_in_only_those_who_have_been_there() {
    for mut all in Gathering::each_way(1) {
        all.parties[0].set_locked(true);
        all.parties.pop();
        all.knock(9);
        assert_eq!(all.refusal_within(1.0), "online-locked");
        all.admit(1);
        assert!(all.refusals.is_empty() && all.parties[1].table().is_locked);
    }
}

#[test]
fn the_match_has_the_characters_and_teams_that_were_chosen() {
    for mut all in Gathering::each_way(1) {
        *all.parties[1].wishes() =
            Wishes { name: "Bia".into(), people: 2, character: Some(6), team: Some(3) };
        all.start_with_all(60);
        assert_eq!(all.result().people, [(Some(0), None), (Some(6), Some(3)), (None, Some(3))]);
    }
}

#[test]
fn a_large_map_reaches_everyone_and_too_large_a_one_is_refused() {
    let mut rng = kit::Rng::new(1);
    let mut walk = |numbers| Walk { map: (0..numbers).map(|_| rng.bits()).collect(), ..Walk::default() };
    let (mut all, large) = (Gathering::at("ws://server", 3), walk(50_000));
    all.parties[0].set_offer(large.clone()).unwrap();
    all.wait(4.0);
    assert!(all.parties.iter().all(|party| party.offer.as_ref() == Some(&large)));
    assert_eq!(all.parties[0].set_offer(walk(600_000)).unwrap_err().message, "online-too-large");
}

#[test]
fn each_reason_not_to_join_gets_its_own_message() {
    let mut all = Gathering::at("127.0.0.1:1", MOST_MEMBERS as u64 - 1);
    all.knock(99);
    assert_eq!(all.refusal_within(1.0), "online-full");
    let again = Party::<Walk>::host(&all.network, &Venue::read("127.0.0.1:1").unwrap(), "walk");
    assert_eq!(again.err().unwrap().message, "online-port-in-use");
    for (typed, is_server_dead, message) in [
        ("127.0.0.1:2", false, "online-no-answer"),
        ("ws://server/XXXXXXXX", false, "online-no-such-room"),
        ("ws://server/XXXXXXXX", true, "online-no-server"),
    ] {
        all.wires.0.borrow_mut().is_server_dead = is_server_dead;
        all.destination = Destination::read(typed, None).unwrap();
        all.knock(99);
        assert_eq!(all.refusal_within(5.0), message);
    }
}

#[test]
fn a_host_nearby_is_reached_at_whichever_address_answers() {
    let mut all = Gathering::at("127.0.0.1:1", 0);
    all.destination = Destination::Nearby([2, 1, 3].map(|port| ([127, 0, 0, 1], port).into()).into());
    all.admit(1);
    all.start_with_all(60);
    assert_eq!(all.result().ticks, 60);
}

#[test]
fn a_race_is_ranked_and_ends_a_minute_after_the_first_finish() {
    for mut all in Gathering::each_way(2) {
        all.parties[0].set_offer(Walk { is_race: true, ..Walk::default() }).unwrap();
        all.wait(0.5);
        all.start_with_all(u64::MAX);
        let at =
            |best_percent| RaceProgress { best_percent, is_finished: best_percent == 100, ..<_>::default() };
        all.parties
            .iter_mut()
            .zip([30, 100, 60])
            .for_each(|(party, percent)| party.set_progress(at(percent)));
        all.wait(30.0);
        assert!(matches!(all.parties[2].table().seconds_left, Some(30 | 31)));
        all.wait(31.0);
        let order: Vec<_> = all.parties[2].table().standings().iter().map(|(member, _)| member.id).collect();
        assert!(order == [1, 2, 0] && all.parties.iter().all(|party| party.round.is_lobby()));
    }
}

#[test]
fn a_racer_who_finishes_and_leaves_is_still_the_winner() {
    for mut all in Gathering::each_way(2) {
        all.parties[0].set_offer(Walk { is_race: true, ..Walk::default() }).unwrap();
        all.wait(0.5);
        all.start_with_all(u64::MAX);
        all.parties[2].set_progress(RaceProgress { best_percent: 100, is_finished: true, ..<_>::default() });
        all.wait(1.0);
        all.parties.pop();
        all.wait(70.0);
        let table = all.parties[1].table();
        assert!(!table.is_playing && table.standings()[0].0.id == 2 && !table.is_present(2));
    }
}

#[test]
fn a_racer_who_comes_back_starts_again_with_the_clock_running_and_a_stranger_watches() {
    let mut all = Gathering::at("ws://server", 1);
    all.parties[0].set_offer(Walk { is_race: true, ..Walk::default() }).unwrap();
    all.wait(0.5);
    all.start_with_all(u64::MAX);
    all.parties.pop();
    all.wait(10.0);
    [9, 1].into_iter().for_each(|key| all.admit(key));
    assert!(matches!(all.parties[1].round, Round::Race(Race { is_racing: false, .. })));
    assert!(matches!(all.parties[2].round, Round::Race(Race { is_racing: true, first_tick: 600.., .. })));
}
