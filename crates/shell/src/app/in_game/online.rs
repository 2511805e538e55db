//! The way from a game into online play, and back.

use kit::{HEIGHT, Next, Notice, Refusal, Request};

use super::state::{GameChoice, InGame};
use crate::app::online::{OnlineGame, OnlinePlay, Origin};
use crate::app::services::Services;
use crate::driver::{self, Party};
use crate::game::Play;
use crate::screens::online::draw_banner;

const CHOOSING_BANNER_Y: i32 = HEIGHT - 16;

impl InGame {
    /// Keeps the network going, whatever is on screen.
    pub fn pump(&mut self, services: &mut Services) {
        self.with_online_play(services, OnlinePlay::pump);
    }

    pub(super) fn tick_online(&mut self, services: &mut Services) {
        self.with_online_play(services, OnlinePlay::tick);
    }

    /// Ends the visit to a lobby, if it is over.
    pub(super) fn leave_lobby(&mut self, services: &mut Services) -> Option<GameChoice> {
        let farewell = self.online.as_mut()?.farewell.take()?;
        self.keep_online_replays(true, services);
        self.store(services);
        self.online = None;
        services.speaker.follow(None, 1.0);
        services.change_screen();
        if farewell.origin != Origin::Hall && farewell.cause.is_none() {
            self.resume_suspended(services);
        }
        Some(GameChoice::Farewell(farewell))
    }

    /// A host with no `offer` offers what `request` names.
    pub fn enter_lobby(
        &mut self,
        mut party: Party,
        (offer, request): (Option<Box<dyn Play>>, &Request),
        origin: Origin,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        if party.is_host() {
            let seed = services.system.fresh_number();
            party.set_offer(match offer {
                Some(offer) => driver::offer_of(&*offer, seed)?,
                None => driver::offer(&self.game, &*self.open_game, request, seed)?,
            })?;
        }
        services.change_screen();
        self.online = Some(OnlinePlay::new(party, origin, self.for_online_play()));
        Ok(())
    }

    /// While the host is in the game's menu, whatever it starts there is offered to the lobby instead.
    pub(super) fn choose_for_lobby(
        &mut self,
        next: Next<Box<dyn Play>>,
        services: &mut Services,
    ) -> Next<Box<dyn Play>> {
        let Some(online) = &mut self.online else { return next };
        draw_banner(&self.shell_text.tr("online-choosing"), CHOOSING_BANNER_Y, &mut services.display.canvas);
        match next {
            Next::Start(play) | Next::StartSeated(play, _) | Next::Host(play) => {
                let offer = driver::offer_of(&*play, services.system.fresh_number());
                if let Err(refusal) = offer.and_then(|offer| online.party.set_offer(offer)) {
                    services.display.notices.add(refusal.into());
                }
            }
            Next::Load => services.display.notices.add(Notice::new("online-not-offered")),
            Next::Exit | Next::Join => {}
            other => return other,
        }
        online.is_choosing_rules = false;
        services.change_screen();
        Next::Stay
    }

    pub(super) fn for_online_play(&self) -> OnlineGame<'_> {
        OnlineGame {
            game: &self.game,
            open: &*self.open_game,
            bindings: &self.bindings,
            game_text: &self.text,
            text: &self.shell_text,
        }
    }

    fn with_online_play(
        &mut self,
        services: &mut Services,
        work: fn(&mut OnlinePlay, &mut Services, OnlineGame),
    ) {
        let Some(mut online) = self.online.take() else { return };
        if online.farewell.is_none() {
            work(&mut online, services, self.for_online_play());
        }
        if std::mem::take(&mut online.hosting.has_banked) {
            self.store(services);
        }
        self.online = Some(online);
        self.keep_online_replays(false, services);
    }
}
