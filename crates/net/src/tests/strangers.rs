use kit::Rng;

use super::rig::Gathering;
use crate::wire::{self, Objection, Packet};
use crate::*;

const HOST_PORT: u16 = 1;
const FIRST_GUEST_PORT: u16 = 101;

#[test]
fn noise_and_strangers_do_not_disturb_a_match() {
    let (mut all, mut rng) = (Gathering::at("127.0.0.1:1", 1), Rng::new(1));
    all.start_with_all(120);
    for length in (75..3000).step_by(75) {
        let noise: Vec<_> = b"FLPR".iter().copied().chain((0..length).map(|_| rng.bits() as u8)).collect();
        for port in [HOST_PORT, FIRST_GUEST_PORT] {
            all.wires.inject(&noise, 2, port);
            all.wires.inject(&wire::seal(&Packet::Bye, length), 2, port);
        }
    }
    assert_eq!(all.result().x, [118, 118, 0]);
}

#[test]
fn another_release_is_told_so() {
    let mut all = Gathering::at("127.0.0.1:1", 0);
    all.wires.inject(&wire::seal(&Packet::Hello { release: "0.1.0 1 bomber".into() }, 5), 2, HOST_PORT);
    all.wait(0.1);
    let answer = wire::open(&all.wires.0.borrow().overheard[0].2);
    assert!(matches!(answer, Some((5, Packet::Refused(Objection::OtherRelease)))));
}

#[test]
fn a_guest_who_floods_is_removed_and_the_others_play_on() {
    let mut all = Gathering::at("127.0.0.1:1", 2);
    all.start_with_all(200);
    let junk = wire::seal(&Packet::Chunk { parcel: 0, index: 0, bytes: Vec::new() }, 1);
    (0..12_000).for_each(|_| all.wires.inject(&junk, FIRST_GUEST_PORT, HOST_PORT));
    assert_eq!(all.refusal_within(2.0), "online-removed");
    assert!(all.parties[0].news.iter().any(|news| matches!(news, News::Flooded(_))));
    assert_eq!(all.result().bots, [false, true, false]);
}

/// The checksum is right, as it is when a guest's own program is faulty.
#[test]
fn changed_packets_from_a_guest_or_the_host_crash_nobody() {
    for seed in 0..12 {
        let (mut all, mut rng) = (Gathering::at("127.0.0.1:1", 2), Rng::new(seed));
        all.start_with_all(9999);
        for _ in 0..60 {
            let overheard = std::mem::take(&mut all.wires.0.borrow_mut().overheard);
            let is_chosen = |from: u16| from == if seed % 2 == 0 { FIRST_GUEST_PORT } else { HOST_PORT };
            for (from, to, datagram) in overheard.into_iter().filter(|(from, ..)| is_chosen(*from)) {
                let (token, packet) = wire::open(&datagram).unwrap();
                for _ in 0..8 {
                    let mut body = postcard::to_allocvec(&packet).unwrap();
                    let at = rng.below(body.len() as u32) as usize;
                    body[at] = if rng.percent(50) { rng.bits() as u8 } else { body[at].wrapping_add(2) };
                    if let Ok(changed) = postcard::from_bytes::<Packet>(&body)
                        && std::mem::discriminant(&changed) == std::mem::discriminant(&packet)
                    {
                        all.wires.inject(&wire::seal(&changed, token), from, to);
                    }
                }
            }
            all.wait(0.01);
        }
        assert!(all.parties[0].is_host(), "{:?}", all.refusals);
    }
}
