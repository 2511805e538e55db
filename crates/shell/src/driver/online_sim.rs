//! One machine's part in one online match, with no window.

use std::collections::BTreeMap;
use std::rc::Rc;

use kit::{Bitmap, Cues, IVec2, Info, Input, Language, Outcome, Refusal, Request};
use net::{
    Destination, Identity, Invitation, MOST_MEMBERS, Network, News, Patience, Playable, RaceProgress, Round,
    Seat, Venue,
};

use super::meeting::{self, Meeting, PEERS_OPTION, Party, note_race_tick};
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
    /// By seat.
    stand_ins: BTreeMap<usize, StandIn>,
    /// This machine's run in a race, until it is over.
    racing: Option<(Driver, RaceProgress)>,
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
        let offer = meeting::offer(game, &*open_game, request, seed)?;
        let most = if offer.is_race() { offer.places() } else { info.seats }.min(MOST_MEMBERS);
        let read = |peers: &str| peers.parse().ok().filter(|peers| (1..=most).contains(peers));
        let machines = request.option_by(PEERS_OPTION, &format!("2-{most}"), read)?.unwrap_or(2).max(2);
        let mut party = match meeting {
            Meeting::Host(_) if machines > offer.places() => return Err(Refusal::usage("online-no-room")),
            Meeting::Host(venue) => Party::host(network, &Venue::read(venue)?, info.id)?,
            Meeting::Join(typed) => {
                // One that is started again with the same seed takes its seat back.
                let identity = Identity { token: entropy, key: seed };
                Party::join(network, &Destination::read(typed, None)?, identity, Patience::PROGRAM)
            }
        };
        party.wishes().name = NAME.to_owned();
        party.set_offer(offer)?;
        let pacer = Pacer::default();
        Ok(Self {
            party,
            open_game,
            info,
            player,
            stand_ins: BTreeMap::new(),
            racing: None,
            seed,
            last_tick,
            machines,
            gathered_at: None,
            pacer,
            result: None,
        })
    }

    /// How others can join the host, once its line is open.
    pub fn invitation(&self) -> Option<Invitation> {
        self.party.invitation().filter(|_| self.party.is_host())
    }

    /// Call every few milliseconds: an online match runs in real time. Gives the result when all have it.
    pub fn advance(&mut self, now: f64) -> Result<Option<OnlineResult>, Refusal> {
        self.pacer.start_frame(now, 1.0);
        while self.pacer.take_tick() {
            self.tick();
        }
        let load = |saved: &_, tick| Some(Driver::from_tick(self.open_game.load(saved)?, tick));
        let is_ours = self.party.table().game == self.info.id;
        let pumped = if is_ours { self.party.pump(Some(&load), now) } else { self.party.pump(None, now) };
        let (table, info) = (self.party.table(), self.info);
        if self.party.own_id().is_some() && table.game != info.id {
            return Err(Refusal::file("online-other-game").with("game", &table.game));
        }
        let stalls = if let Round::Playing(game) = &self.party.round { game.stalls } else { 0 };
        for news in self.party.news.drain(..) {
            match news {
                News::Finished(state) => self.result = Some(OnlineResult { state, info, stalls }),
                News::Desynced => return Err(Refusal::file("online-desync")),
                News::Stopped => return Err(Refusal::file("online-stopped")),
                _ => {}
            }
        }
        if self.party.round.is_lobby() {
            self.leave_race();
        }
        if self.result.is_some() && (pumped.is_err() || self.party.round.is_lobby()) {
            return Ok(self.result.take());
        }
        pumped?;
        self.party.set_ready(true);
        self.start_when_gathered(now)?;
        Ok(None)
    }

    fn tick(&mut self) {
        let mut input = |Seat { seat, is_bot, .. }: Seat, driver: &Driver| {
            let player = || if is_bot { Player::Bot } else { self.player.clone() };
            let stand_in =
                || StandIn::new(player(), driver.play(), seat, self.seed.wrapping_add(seat as u64));
            self.stand_ins.entry(seat).or_insert_with(stand_in).input(driver.run(), &self.info)
        };
        match &mut self.party.round {
            Round::Playing(game) => _ = game.tick(input),
            Round::Watching(watching) => _ = watching.tick(),
            Round::Race(race) if race.is_racing && self.result.is_none() => {
                let start = || RaceProgress { ticks: race.first_tick as u32, ..RaceProgress::default() };
                let (driver, progress) = self.racing.get_or_insert_with(|| (race.start.clone(), start()));
                let mut inputs = vec![Input::IDLE; driver.seats()];
                inputs[0] = input(Seat { seat: 0, member: 0, is_bot: false }, driver);
                driver.step(&inputs, &mut Cues::default());
                if !progress.is_finished {
                    note_race_tick(progress, driver);
                }
                // It has one try, and so ends as the same run does offline.
                let is_over = driver.has_outcome() || Driver::ticks(driver) >= race.last_tick;
                let told = RaceProgress {
                    is_finished: progress.is_finished && is_over,
                    has_given_up: !progress.is_finished && is_over,
                    ..*progress
                };
                self.party.set_progress(told);
                if is_over {
                    self.leave_race();
                }
            }
            Round::Race(_) | Round::Lobby => {}
        }
    }

    fn leave_race(&mut self) {
        if let Some((driver, _)) = self.racing.take() {
            self.result = Some(OnlineResult { state: Rc::new(driver), info: self.info, stalls: 0 });
        }
    }

    fn start_when_gathered(&mut self, now: f64) -> Result<(), Refusal> {
        let table = self.party.table();
        let are_all_in = table.members.iter().filter(|member| member.is_ready).count() >= self.machines;
        if !self.party.is_host() || table.is_playing || !are_all_in {
            self.gathered_at = None;
        } else if now - *self.gathered_at.get_or_insert(now) >= SETTLING_SECONDS {
            self.party.start(self.seed, self.last_tick)?;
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
