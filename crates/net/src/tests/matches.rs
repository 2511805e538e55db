use super::rig::{Gathering, Walk};
use crate::*;

#[test]
fn three_machines_finish_alike_and_play_again_without_reconnecting() {
    for mut all in Gathering::each_way(2) {
        for ticks in [100, 60] {
            all.start_with_all(ticks);
            // The first two ticks are the input delay.
            assert_eq!(all.result().x, [ticks as i32 - 2; 3]);
            assert!(!all.parties[0].table().members[1].is_ready);
        }
    }
}

#[test]
fn a_guest_who_is_not_ready_watches_the_same_match() {
    for mut all in Gathering::each_way(2) {
        all.parties[2].set_ready(true);
        all.wait(0.5);
        all.start(300);
        assert!(matches!(all.parties[1].round, Round::Watching(_)));
        assert_eq!(all.result().x, [298, 298, 0]);
    }
}

#[test]
fn whoever_found_no_place_has_one_in_the_next_match() {
    let mut all = Gathering::at("127.0.0.1:1", 3);
    for watcher in [3, 2] {
        all.start_with_all(60);
        assert!(matches!(all.parties[watcher].round, Round::Watching(_)));
        all.result();
    }
}

#[test]
fn a_latecomer_watches_without_stopping_the_others_and_plays_the_next_round() {
    for mut all in Gathering::each_way(1) {
        all.start_with_all(400);
        all.run_until(|all| all.hosts_walk().ticks > 110);
        let deal = all.parties[0].table().deal;
        all.admit(2);
        all.run_until(|all| all.hosts_walk().ticks > 190);
        assert!(matches!(all.parties[2].round, Round::Watching(_)) && all.parties[0].table().deal == deal);
        let result = all.result();
        assert!(result.bots == [false; 3] && (180..200).contains(&result.x[2]), "{result:?}");
    }
}

#[test]
fn a_guest_who_leaves_or_falls_silent_is_replaced_by_a_bot() {
    for says_goodbye in [true, false] {
        for mut all in Gathering::each_way(2) {
            all.start_with_all(200);
            let _silent = all.parties.pop().filter(|_| !says_goodbye);
            assert_eq!(all.result().bots, [false, false, true]);
        }
    }
}

#[test]
fn in_a_game_with_no_bots_the_hosts_autopilot_takes_the_seat() {
    let mut all = Gathering::at("127.0.0.1:1", 2);
    all.parties[0].set_offer(Walk { lacks_bots: true, ..Walk::default() }).unwrap();
    all.wait(0.5);
    all.start_with_all(200);
    all.parties.pop();
    assert!(all.result().x[2] < -100);
}

#[test]
fn a_guest_takes_its_seat_back_after_standing_still_or_starting_again() {
    for starts_again in [false, true] {
        for mut all in Gathering::each_way(2) {
            all.parties[0].set_locked(true);
            all.start_with_all(500);
            let silent = all.parties.remove(1);
            all.run_until(|all| all.hosts_walk().bots[1] && all.hosts_walk().ticks > 110);
            let _dead = if starts_again {
                all.knock(1);
                Some(silent)
            } else {
                all.parties.push(silent);
                None
            };
            let result = all.result();
            assert!(result.bots == [false; 3] && result.x[1] > 300, "{result:?}");
            assert_eq!(all.parties[0].table().members.len(), 3);
        }
    }
}

#[test]
fn a_host_that_stands_still_for_a_moment_loses_nobody() {
    for mut all in Gathering::each_way(1) {
        all.start_with_all(200);
        let host = all.parties.remove(0);
        all.wait(4.0);
        assert_eq!(all.parties[0].trouble(), Some(Trouble::SilentHost));
        all.parties.insert(0, host);
        assert_eq!(all.result().x, [198, 198, 0]);
    }
}

#[test]
fn a_match_outlasts_broken_connections_to_the_server_and_not_its_death() {
    let mut all = Gathering::at("ws://server", 2);
    all.start_with_all(300);
    all.wires.break_connections();
    assert_eq!(all.result().bots, [false; 3]);
    all.wires.0.borrow_mut().is_server_dead = true;
    all.wires.break_connections();
    all.wait(9.0);
    assert_eq!(all.refusals, ["online-server-lost"; 3]);
}

#[test]
fn guests_are_told_when_the_host_is_gone() {
    for (says_goodbye, message) in [(true, "online-host-left"), (false, "online-host-gone")] {
        for mut all in Gathering::each_way(1) {
            all.start_with_all(9999);
            let _silent = Some(all.parties.remove(0)).filter(|_| !says_goodbye);
            assert_eq!(all.refusal_within(6.0), message);
        }
    }
}

#[test]
fn everyone_is_told_why_a_match_ends_early() {
    let mut all = Gathering::at("127.0.0.1:1", 1);
    let is_told = |all: &Gathering, is_it: fn(&News<Walk>) -> bool| {
        all.parties.iter().all(|party| party.round.is_lobby() && party.news.last().is_some_and(is_it))
    };
    all.start_with_all(9999);
    let Round::Playing(game) = &mut all.parties[1].round else { panic!() };
    game.shown.hand_to_bot(0);
    all.run_until(|all| is_told(all, |news| matches!(news, News::Desynced)));
    all.start_with_all(9999);
    all.parties[0].stop().unwrap();
    all.parties[0].set_offer(Walk::default()).unwrap();
    all.wait(1.0);
    assert!(is_told(&all, |news| matches!(news, News::Stopped)));
}
