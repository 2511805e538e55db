//! What the host's machine does besides playing: it announces the match, banks a campaign, and picks stages.

use std::rc::Rc;

use kit::{Mode, Refusal, Request, RunFacts};
use net::{Announcement, HOST, Round};

use super::visit::OnlineGame;
use crate::app::services::Services;
use crate::driver::{self, Driver, Party};

pub(crate) struct Hosting {
    may_bank: bool,
    announced: Option<Announcement>,
    /// The latest confirmed state of a match that pays.
    unpaid: Option<(Rc<Driver>, RunFacts)>,
    /// Set when the game's progress has changed, for the save to take it.
    pub has_banked: bool,
}

impl Hosting {
    pub fn new(may_bank: bool) -> Self {
        Self { may_bank, announced: None, unpaid: None, has_banked: false }
    }

    /// Pays what has been won so far. A run that ends twice pays its better ending.
    pub fn bank(&self) {
        self.unpaid.iter().for_each(|(state, facts)| state.play().bank(*facts));
    }

    /// Call after each pump.
    pub(super) fn follow(
        &mut self,
        party: &mut Party,
        had_bot: bool,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        if !party.is_host() {
            return Ok(());
        }
        self.announce(party);
        match (&party.round, &party.offer) {
            (Round::Playing(game), _) if self.may_bank && game.confirmed.play().pays_host() => {
                let id = self
                    .unpaid
                    .as_ref()
                    .map_or_else(|| services.system.fresh_number(), |(_, facts)| facts.id);
                self.unpaid = Some((Rc::clone(&game.confirmed), RunFacts { id, is_assisted: had_bot }));
            }
            (Round::Lobby, Some(offer)) if self.unpaid.is_some() => {
                self.bank();
                (self.unpaid, self.has_banked) = (None, true);
                let next = offer.play().restart(services.system.fresh_number());
                party.set_offer(Driver::new(next))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Offers the story's next stage, or the one before.
    pub(super) fn step_stage(
        party: &mut Party,
        way: i32,
        local: OnlineGame,
        seed: u64,
    ) -> Result<(), Refusal> {
        let mut stages = local.game.stages();
        stages.retain(|stage| stage.mode == Mode::Story);
        let offered = party.offer.as_ref().map(|offer| offer.play().place(local.game_text));
        let place = stages
            .iter()
            .position(|stage| Some(local.game_text.tr(&format!("stage-{}", stage.id))) == offered);
        let next = place.map_or(0, |place| (place as i32 + way).rem_euclid(stages.len() as i32) as usize);
        let Some(stage) = stages.get(next) else { return Ok(()) };
        party.set_offer(driver::offer(local.game, local.open, &Request::for_stage(&stage.id), seed)?)
    }

    fn announce(&mut self, party: &mut Party) {
        let table = party.table();
        let announcement = Announcement {
            host_name: table.member(HOST).map(|host| host.name.clone()).unwrap_or_default(),
            game: table.game.clone(),
            people: table.members.iter().map(|member| member.people).sum(),
            is_locked: table.is_locked,
        };
        if self.announced.as_ref() != Some(&announcement) && party.invitation().is_some() {
            party.announce(self.announced.insert(announcement));
        }
    }
}
