//! Online play as the player sees it: finding a host, the lobby, and the match.

mod address;
mod lobby;

use kit::{
    Color, Cue, Device, Font, Info, Input, List, Prompts, Rect, Refusal, Row, Style, Text, Theme, Ui, WIDTH,
    ticks,
};

use self::address::AddressScreen;
use self::lobby::LobbyScreen;
use crate::controls::{self, Bindings, PAUSE};
use crate::game::{Machine, Play};
use crate::house::{Backstage, House, MenuContext};
use crate::online::{News, Party};
use crate::screens::{dim, panel};
use kit::Notice;

/// A shorter wait for the others passes without remark.
const WAIT_WORTH_TELLING_TICKS: u32 = ticks(0.5);

/// What the lounge borrows from the visit.
#[derive(Clone, Copy)]
pub(crate) struct Fittings<'a> {
    pub machine: &'a dyn Machine,
    pub bindings: &'a Bindings,
    pub game_text: &'a Text,
    pub text: &'a Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Stay,
    Leave,
    ChangeRules,
}

pub(crate) struct Lounge {
    info: Info,
    party: Option<Party>,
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

impl Lounge {
    /// With no party, it asks whom to join.
    pub fn new(info: Info, party: Option<Party>, house: &House) -> Self {
        Self {
            info,
            party,
            address: AddressScreen::new(&house.settings.online_address),
            lobby: LobbyScreen::default(),
            menu: None,
            is_choosing_rules: false,
            is_over: false,
            was_playing: false,
            waited_ticks: 0,
        }
    }

    /// Takes the host's new rules, or gives them back if it is not hosting.
    pub fn change_rules(&mut self, offer: Box<dyn Play>) -> Option<Box<dyn Play>> {
        let Some(party) = self.party.as_mut().filter(|_| self.is_choosing_rules) else { return Some(offer) };
        party.set_offer(offer);
        self.is_choosing_rules = false;
        None
    }

    /// Whether a match is on with no menu over it.
    pub fn is_live(&self) -> bool {
        self.was_playing && self.menu.is_none()
    }

    pub fn pump(&mut self, house: &mut House, fittings: Fittings) {
        let Some(party) = &mut self.party else { return };
        party.introduce(house.settings.name_online(), self.lobby.people_here);
        let pumped = party.pump(fittings.machine, house.now);
        for news in party.news.drain(..) {
            match news {
                News::Left(name) if self.was_playing => {
                    house.notices.add(Notice::new("online-dropped").with("name", name))
                }
                News::Left(name) => house.notices.add(Notice::new("online-left").with("name", name)),
                News::Desynced => house.notices.add(Notice::new("online-desync")),
                News::Finished(_) => {}
            }
        }
        if let Err(refusal) = pumped {
            self.fail(refusal, house);
        }
    }

    pub fn tick(&mut self, house: &mut House, fittings: Fittings) {
        let is_playing = self.party.as_ref().is_some_and(|party| party.game.is_some());
        if is_playing != std::mem::replace(&mut self.was_playing, is_playing) {
            house.change_screen();
            house.devices.end_tick();
            self.menu = None;
        }
        if self.is_live() && house.devices.pressed_any(&PAUSE) {
            house.devices.end_tick();
            self.menu = Some(List::default());
        }
        self.play(house, fittings.bindings);
        if self.is_live() {
            return;
        }
        self.draw(house, fittings, 1.0);
        dim(&mut house.canvas);
        let (prompts, seed) =
            (controls::prompts(&house.devices, None, &[], fittings.text), house.fresh_number());
        let context = MenuContext { text: fittings.text, prompts: &prompts, record: None };
        let (wish, _) = house.menu(context, |ui, backstage| self.show(ui, backstage, fittings, seed));
        if wish != Wish::Stay {
            house.change_screen();
        }
        self.is_over |= wish == Wish::Leave;
        self.is_choosing_rules = wish == Wish::ChangeRules;
    }

    pub fn draw(&self, house: &mut House, fittings: Fittings, blend: f32) {
        let party = self.party.as_ref();
        let game = party.and_then(|party| party.game.as_ref());
        let Some(play) = game.map(|game| &game.shown.play).or(party.and_then(|party| party.offer.as_ref()))
        else {
            return house.canvas.gradient(Rect::SCREEN, self.info.theme.edge, self.info.theme.panel);
        };
        let prompts =
            controls::prompts(&house.devices, Some(fittings.bindings), &self.devices(house), fittings.text);
        let prompts = only_for(&self.own_seats(), self.info.seats, prompts);
        let mut view = house.view(fittings.game_text, &prompts);
        (view.blend, view.attract) = (if self.waited_ticks > 0 { 1.0 } else { blend }, game.is_none());
        play.draw(&view, &mut house.canvas);
        if self.is_live() && self.waited_ticks > WAIT_WORTH_TELLING_TICKS {
            let style = Style::new(Font::Smooth(24), Color::WHITE).outline(Color::BLACK).centred();
            house.canvas.text(&fittings.text.tr("online-waiting"), WIDTH / 2, 110, style);
        }
    }

    fn fail(&mut self, refusal: Refusal, house: &mut House) {
        let had_joined = self.party.take().is_some_and(|party| party.own_id().is_some());
        house.change_screen();
        house.sound("ui-deny");
        house.notices.add(refusal.into());
        self.is_over |= had_joined;
    }

    fn play(&mut self, house: &mut House, bindings: &Bindings) {
        let (devices, is_live) = (self.devices(house), self.is_live());
        let own_seats = self.own_seats();
        let Some(game) = self.party.as_mut().and_then(|party| party.game.as_mut()) else { return };
        let input = |seat: usize, _: &dyn Play| {
            if is_live {
                house.devices.input(bindings, devices.get(seat).copied().flatten())
            } else {
                Input::IDLE
            }
        };
        let cues = game.tick(input);
        let has_moved = cues.is_some() && !game.is_waiting;
        self.waited_ticks = if has_moved { 0 } else { self.waited_ticks + 1 };
        // A tap made while play stands still is kept for the tick that moves.
        if is_live && has_moved {
            house.devices.end_tick();
        }
        house.speaker.pause_music(false);
        house.speaker.follow(game.shown.play.music(), 1.0);
        for cue in cues.into_iter().flatten() {
            match cue {
                Cue::Rumble { seat, strength, ticks } if own_seats.contains(&seat) => {
                    house.rumble(devices.get(seat).copied().flatten(), strength, ticks);
                }
                cue => house.speaker.play(&cue),
            }
        }
    }

    fn own_seats(&self) -> Vec<usize> {
        let Some(party) = &self.party else { return Vec::new() };
        let seats = party.game.iter().flat_map(|game| &game.seats);
        seats.filter(|seat| Some(seat.member) == party.own_id()).map(|seat| seat.seat).collect()
    }

    /// The device in each of the game's seats; empty when one person here uses them all.
    fn devices(&self, house: &House) -> Vec<Option<Device>> {
        let own = self.own_seats();
        let shared_out = lobby::share_out(&house.devices, own.len());
        let device = |seat: usize| shared_out.get(own.iter().position(|own| *own == seat)?).copied();
        if own.len() > 1 { (0..self.info.seats).map(device).collect() } else { Vec::new() }
    }

    fn show(&mut self, ui: &mut Ui, backstage: &mut Backstage, fittings: Fittings, seed: u64) -> Wish {
        let theme = &self.info.theme;
        match (&mut self.party, &mut self.menu) {
            (Some(_), Some(list)) => match show_menu(ui, list, theme) {
                Some(Wish::Stay) => self.menu = None,
                wish => return wish.unwrap_or(Wish::Stay),
            },
            (Some(party), None) if party.own_id().is_some() => {
                return self.lobby.tick(ui, backstage, party, fittings.game_text, seed, theme);
            }
            (party, _) => {
                if let Some(address) = self.address.tick(ui, party.is_some(), theme) {
                    *party = Some(Party::join(&address, self.info, seed, backstage.settings.name_online()));
                    backstage.settings.online_address = address;
                }
                if ui.back_button(theme) && party.take().is_none() {
                    return Wish::Leave;
                }
            }
        }
        Wish::Stay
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

fn show_menu(ui: &mut Ui, list: &mut List, theme: &Theme) -> Option<Wish> {
    let rows = [Row::button(ui.tr("pause-resume")), Row::button(ui.tr("online-leave"))];
    let area = panel(ui, &ui.tr("online-goes-on"), 440, 2 * List::pitch(theme), theme);
    match list.show(ui, area, &rows, theme) {
        Some(pick) if pick.row == 1 => Some(Wish::Leave),
        Some(_) => Some(Wish::Stay),
        None => ui.back_button(theme).then_some(Wish::Stay),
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
