//! One machine's part in one online match, with no window.

use std::rc::Rc;

use kit::{Bitmap, IVec2, Info, Input, Language, Outcome, Refusal, Request};
use net::{Network, News};

use super::meeting::{self, Meeting, PEERS_OPTION, Party};
use super::pacer::Pacer;
use super::player::{Player, StandIn};
use super::sim::picture_of;
use super::stepping::Driver;
use crate::game::{Game, OpenGame};

/// The host waits this long after the last machine that it expects, for any on its heels.
const SETTLING_SECONDS: f64 = 1.0;
const NAME: &str = "sim";

pub struct OnlineSim {
    party: Party,
    open_game: Box<dyn OpenGame>,
    info: Info,
    player: Player,
    stand_in: Option<StandIn>,
    seed: u64,
    last_tick: u64,
    machines: usize,
    gathered_at: Option<f64>,
    pacer: Pacer,
    result: Option<OnlineResult>,
}

/// The match on its last confirmed tick.
pub struct OnlineResult {
    state: Rc<Driver>,
    info: Info,
    /// Ticks in which this machine waited for the others' inputs.
    pub stalls: u64,
}

impl OnlineSim {
    /// A guest plays the host's stage, seed and length, whatever its own say. `entropy` differs at each launch.
    pub fn open(
        game: &Game,
        network: &Rc<dyn Network>,
        meeting: &Meeting,
        request: &Request,
        player: Player,
        (seed, last_tick): (u64, u64),
        entropy: u64,
    ) -> Result<Self, Refusal> {
        let (info, open_game) = (game.info(), game.open());
        let expected = format!("2-{}", info.seats);
        let read = |peers: &str| peers.parse().ok().filter(|peers| (1..=info.seats).contains(peers));
        let machines = request.option_by(PEERS_OPTION, &expected, read)?.unwrap_or(2).max(2);
        let offer = meeting::offer(game, &*open_game, request, seed)?;
        let party = meeting.open(network, info, offer, entropy, NAME)?;
        let pacer = Pacer::default();
        Ok(Self {
            party,
            open_game,
            info,
            player,
            stand_in: None,
            seed,
            last_tick,
            machines,
            gathered_at: None,
            pacer,
            result: None,
        })
    }

    /// The port that the host listens on.
    pub fn port(&self) -> Option<u16> {
        self.party.hosted_port()
    }

    /// Call every few milliseconds: an online match runs in real time. Gives the result when all have it.
    pub fn advance(&mut self, now: f64) -> Result<Option<OnlineResult>, Refusal> {
        self.pacer.start_frame(now, 1.0);
        while self.pacer.take_tick() {
            self.tick();
        }
        let pumped =
            self.party.pump(&|saved, tick| Some(Driver::from_tick(self.open_game.load(saved)?, tick)), now);
        let stalls = self.party.game.as_ref().map_or(0, |game| game.stalls);
        for news in self.party.news.drain(..) {
            match news {
                News::Finished(state) => self.result = Some(OnlineResult { state, info: self.info, stalls }),
                News::Desynced => return Err(Refusal::file("online-desync")),
                News::Left(_) => {}
            }
        }
        if self.result.is_some() && (pumped.is_err() || !self.party.table().is_playing) {
            return Ok(self.result.take());
        }
        pumped?;
        self.party.set_ready(true);
        self.start_when_gathered(now)?;
        Ok(None)
    }

    fn tick(&mut self) {
        let Some(game) = &mut self.party.game else { return };
        let mut input: Option<Input> = None;
        game.tick(|seat, driver| {
            let seed = self.seed.wrapping_add(seat as u64);
            let stand_in = self
                .stand_in
                .get_or_insert_with(|| StandIn::new(self.player.clone(), driver.play(), seat, seed));
            *input.get_or_insert_with(|| stand_in.input(driver.run(), &self.info))
        });
    }

    fn start_when_gathered(&mut self, now: f64) -> Result<(), Refusal> {
        let table = self.party.table();
        let are_all_in =
            table.members.len() >= self.machines && table.members.iter().all(|member| member.is_ready);
        if self.party.hosted_port().is_none() || table.is_playing || !are_all_in {
            self.gathered_at = None;
        } else if now - *self.gathered_at.get_or_insert(now) >= SETTLING_SECONDS
            && !self.party.start(self.seed, self.last_tick)
        {
            return Err(Refusal::usage("online-no-room"));
        }
        Ok(())
    }
}

impl OnlineResult {
    pub fn ticks(&self) -> u64 {
        self.state.ticks()
    }

    pub fn outcome(&self) -> Outcome {
        self.state.run().outcome()
    }

    pub fn score(&self) -> u64 {
        self.state.run().score()
    }

    pub fn hash(&self) -> u64 {
        self.state.hash()
    }

    pub fn picture(&self, language: Language, size: IVec2) -> Bitmap {
        picture_of(&self.state, &self.info, language, size)
    }
}
