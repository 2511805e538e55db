//! Online play as the player sees it: finding a host, the lobby, and the match.

use std::rc::Rc;

use kit::{Cue, Device, Info, Input, List, Notice, Prompts, Refusal, Row, Text, Theme, Ui, WIDTH, ticks};
use net::{Network, News};
use store::Settings;

use super::services::Services;
use crate::driver::{Driver, Party};
use crate::game::{OpenGame, Play};
use crate::input::{self, Bindings, Devices, PAUSE};
use crate::screens::{AddressScreen, LobbyChoice, LobbyScreen, dim, panel, share_out};

/// A shorter wait for the others passes without remark.
const WAIT_WORTH_TELLING_TICKS: u32 = ticks(0.5);

/// The game that is played online.
#[derive(Clone, Copy)]
pub(crate) struct OnlineGame<'a> {
    pub game: &'a dyn OpenGame,
    pub bindings: &'a Bindings,
    pub game_text: &'a Text,
    pub text: &'a Text,
}

pub(crate) struct OnlinePlay {
    info: Info,
    network: Rc<dyn Network>,
    party: Option<Party>,
    /// Shown behind the screens until the host has sent its rules.
    scenery: Box<dyn Play>,
    address: AddressScreen,
    lobby: LobbyScreen,
    /// The menu over a match, which goes on behind it.
    menu: Option<List>,
    /// The game's menu is showing, for the host to choose other rules.
    pub is_choosing_rules: bool,
    pub is_over: bool,
    was_playing: bool,
    waited_ticks: u32,
}

impl OnlinePlay {
    /// With no party, it asks whom to join.
    pub fn new(
        info: Info,
        scenery: Box<dyn Play>,
        network: Rc<dyn Network>,
        party: Option<Party>,
        last_address: &str,
    ) -> Self {
        Self {
            info,
            network,
            party,
            scenery,
            address: AddressScreen::new(last_address),
            lobby: LobbyScreen::default(),
            menu: None,
            is_choosing_rules: false,
            is_over: false,
            was_playing: false,
            waited_ticks: 0,
        }
    }

    /// Takes the host's new rules, or gives them back if it is not hosting.
    pub fn change_rules(&mut self, offer: Driver) -> Option<Driver> {
        let Some(party) = self.party.as_mut().filter(|_| self.is_choosing_rules) else { return Some(offer) };
        party.set_offer(offer);
        self.is_choosing_rules = false;
        None
    }

    /// Whether a match is on with no menu over it.
    pub fn is_live(&self) -> bool {
        self.was_playing && self.menu.is_none()
    }

    pub fn pump(&mut self, services: &mut Services, local: OnlineGame) {
        let Some(party) = &mut self.party else { return };
        party.introduce(services.options.settings.name_online(), self.lobby.people_here);
        let pumped = party
            .pump(&|saved, tick| Some(Driver::from_tick(local.game.load(saved)?, tick)), services.system.now);
        for news in party.news.drain(..) {
            match news {
                News::Left(name) if self.was_playing => {
                    services.display.notices.add(Notice::new("online-dropped").with("name", name))
                }
                News::Left(name) => {
                    services.display.notices.add(Notice::new("online-left").with("name", name))
                }
                News::Desynced => services.display.notices.add(Notice::new("online-desync")),
                News::Finished(_) => {}
            }
        }
        if let Err(refusal) = pumped {
            self.fail(refusal, services);
        }
    }

    pub fn tick(&mut self, services: &mut Services, local: OnlineGame) {
        let is_playing = self.party.as_ref().is_some_and(|party| party.game.is_some());
        if is_playing != std::mem::replace(&mut self.was_playing, is_playing) {
            services.change_screen();
            services.devices.end_tick();
            self.menu = None;
        }
        if self.is_live() && services.devices.pressed_any(&PAUSE) {
            services.devices.end_tick();
            self.menu = Some(List::default());
        }
        self.play(services, local.bindings);
        if self.is_live() {
            return;
        }
        self.draw(services, local, 1.0);
        dim(&mut services.display.canvas);
        let (prompts, seed) =
            (input::prompts(&services.devices, None, &[], local.text), services.system.fresh_number());
        let (choice, _) = services.menu_on_top((local.text, &prompts), None, |ui, options, devices| {
            self.show(ui, &mut options.settings, devices, local, seed)
        });
        if choice != LobbyChoice::Stay {
            services.change_screen();
        }
        self.is_over |= choice == LobbyChoice::Leave;
        self.is_choosing_rules = choice == LobbyChoice::ChangeRules;
    }

    pub fn draw(&self, services: &mut Services, local: OnlineGame, blend: f32) {
        services.display.begin();
        let party = self.party.as_ref();
        let game = party.and_then(|party| party.game.as_ref());
        let driver = game.map(|game| &game.shown).or(party.and_then(|party| party.offer.as_ref()));
        let prompts = input::prompts(
            &services.devices,
            Some(local.bindings),
            &self.devices(&services.devices),
            local.text,
        );
        let prompts = only_for(&self.own_seats(), self.info.seats, prompts);
        let mut view = services.options.view(local.game_text, &prompts);
        (view.blend, view.attract) = (if self.waited_ticks > 0 { 1.0 } else { blend }, game.is_none());
        driver.map_or(&*self.scenery, Driver::play).draw(&view, &mut services.display.canvas);
        if self.is_live() && self.waited_ticks > WAIT_WORTH_TELLING_TICKS {
            let style = self.info.theme.title();
            services.display.canvas.text(&local.text.tr("online-waiting"), WIDTH / 2, 110, style);
        }
    }

    fn fail(&mut self, refusal: Refusal, services: &mut Services) {
        let had_joined = self.party.take().is_some_and(|party| party.own_id().is_some());
        services.change_screen();
        services.speaker.sound("ui-deny");
        services.display.notices.add(refusal.into());
        self.is_over |= had_joined;
    }

    fn play(&mut self, services: &mut Services, bindings: &Bindings) {
        let (devices, is_live) = (self.devices(&services.devices), self.is_live());
        let own_seats = self.own_seats();
        let Some(game) = self.party.as_mut().and_then(|party| party.game.as_mut()) else { return };
        let input = |seat: usize, _: &Driver| {
            if is_live {
                services.devices.input(bindings, devices.get(seat).copied().flatten())
            } else {
                Input::IDLE
            }
        };
        let cues = game.tick(input);
        let has_moved = cues.is_some() && !game.is_waiting;
        self.waited_ticks = if has_moved { 0 } else { self.waited_ticks + 1 };
        // A tap made while play stands still is kept for the tick that moves.
        if is_live && has_moved {
            services.devices.end_tick();
        }
        services.speaker.pause_music(false);
        services.speaker.follow(game.shown.run().music(), 1.0);
        for cue in cues.into_iter().flatten() {
            match cue {
                Cue::Rumble { seat, strength, ticks } if own_seats.contains(&seat) => {
                    services.devices.rumble(devices.get(seat).copied().flatten(), strength, ticks);
                }
                cue => services.speaker.play(&cue),
            }
        }
    }

    fn own_seats(&self) -> Vec<usize> {
        let Some(party) = &self.party else { return Vec::new() };
        let seats = party.game.iter().flat_map(|game| &game.seats);
        seats.filter(|seat| Some(seat.member) == party.own_id()).map(|seat| seat.seat).collect()
    }

    /// The device in each of the game's seats; empty when one person here uses them all.
    fn devices(&self, devices: &Devices) -> Vec<Option<Device>> {
        let own = self.own_seats();
        let shared_out = share_out(devices, own.len());
        let device = |seat: usize| shared_out.get(own.iter().position(|own| *own == seat)?).copied();
        if own.len() > 1 { (0..self.info.seats).map(device).collect() } else { Vec::new() }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        devices: &Devices,
        local: OnlineGame,
        seed: u64,
    ) -> LobbyChoice {
        let theme = &self.info.theme;
        match (&mut self.party, &mut self.menu) {
            (Some(_), Some(list)) => match show_menu(ui, list, theme) {
                Some(LobbyChoice::Stay) => self.menu = None,
                choice => return choice.unwrap_or(LobbyChoice::Stay),
            },
            (Some(party), None) if party.own_id().is_some() => {
                return self.lobby.tick(ui, (settings, devices), party, local.game_text, seed, theme);
            }
            (party, _) => {
                if let Some(address) = self.address.tick(ui, party.is_some(), theme) {
                    *party = Some(Party::join(
                        &self.network,
                        &address,
                        self.info.into(),
                        seed,
                        settings.name_online(),
                    ));
                    settings.online_address = address;
                }
                if ui.back_button(theme) && party.take().is_none() {
                    return LobbyChoice::Leave;
                }
            }
        }
        LobbyChoice::Stay
    }
}

/// A seat at another machine has no keys here. Someone alone has the first seat's prompts, wherever they sit.
fn only_for(own: &[usize], seats: usize, prompts: Prompts) -> Prompts {
    let keys = |seat: usize| {
        let known = prompts.seats.get(if own.len() == 1 { 0 } else { seat });
        known.filter(|_| own.contains(&seat)).cloned().unwrap_or_default()
    };
    Prompts { seats: (0..seats).map(keys).collect(), ..prompts }
}

fn show_menu(ui: &mut Ui, list: &mut List, theme: &Theme) -> Option<LobbyChoice> {
    let rows = [Row::button(ui.tr("pause-resume")), Row::button(ui.tr("online-leave"))];
    let area = panel(ui, &ui.tr("online-goes-on"), 440, 2 * List::pitch(theme), theme);
    match list.show(ui, area, &rows, theme) {
        Some(pick) if pick.row == 1 => Some(LobbyChoice::Leave),
        Some(_) => Some(LobbyChoice::Stay),
        None => ui.back_button(theme).then_some(LobbyChoice::Stay),
    }
}

#[cfg(test)]
mod tests {
    use kit::Button;

    use super::*;

    #[test]
    fn only_the_seats_at_this_machine_have_keys() {
        let keys = |own: &[usize]| {
            let seats = ["Space", "J", "A"].map(|label| vec![(Button(0), label.to_owned())]).into();
            let seats = only_for(own, 3, Prompts { seats, ..Prompts::default() }).seats.into_iter();
            seats.map(|keys| keys.into_iter().map(|(_, label)| label).collect()).collect::<Vec<String>>()
        };
        assert_eq!(keys(&[1]), ["", "Space", ""]);
        assert_eq!(keys(&[1, 2]), ["", "J", "A"]);
    }
}
