//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod campaign;
mod guide;
mod house_rules;
pub mod lobby;
mod online;
mod own_maps;
mod page;
mod party;
mod picker;
mod powerup_choice;
mod preview;
mod screen;
mod seats;
#[cfg(test)]
mod tests;
mod title;

use kit::{Device, Focus, List, Next, Playhead, Ui};

use self::campaign::Campaign;
use self::own_maps::OwnMaps;
use self::party::Party;
use self::picker::{Picked, Picker};
use self::screen::{Screen, Step};
use self::seats::Seats;
use crate::progress::Progress;
use crate::rules::{Game, Mode, Setup};
use crate::view::Art;

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title_list: List,
    online_focus: Focus,
    party: Party,
    campaign: Campaign,
    seats: Seats,
    picker: Picker,
    own_maps: OwnMaps,
    guide_page: usize,
}

impl Menu {
    pub fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Next<Setup> {
        ui.music = Some(Playhead::looping("title"));
        if let Some(source) = ui.host.take_dropped() {
            self.turn_to(Screen::OwnMaps, progress, ui);
            self.own_maps.add_dropped(source, ui);
        }
        self.party.note_medals(progress);
        let step = match self.screen {
            Screen::Title => title::show(&mut self.title_list, progress, art, ui),
            Screen::Campaign => self.campaign.show(&mut self.party, progress, art, ui),
            Screen::Seats => {
                self.seats.show(&mut self.party, &mut self.picker.teams, &mut progress.battle, art, ui)
            }
            Screen::Picker | Screen::HostPicker => self.pick_battle(progress, art, ui),
            Screen::Online => online::show(&mut self.online_focus, progress, art, ui),
            Screen::OwnMaps => own_maps::show(&mut self.own_maps, &self.party, &mut self.picker, art, ui),
            Screen::Guide => guide::show(&mut self.guide_page, art, ui),
        };
        if let Some(host) = self.party.people.first() {
            progress.animal = host.animal;
        }
        ui.follow(step, |screen, ui| self.turn_to(screen, progress, ui))
    }

    /// A lost stage is offered again, and a match leads to its rematch.
    pub fn come_back(&mut self, game: &Game, progress: &Progress) {
        if let Mode::Story(story) = &game.mode {
            self.campaign.stage = story.stage.min(progress.furthest_stage());
            if story.is_won && story.is_campaign {
                self.screen = Screen::Title;
            }
        }
    }

    fn turn_to(&mut self, screen: Screen, progress: &Progress, ui: &mut Ui) {
        if self.screen == Screen::Title {
            let device = ui.nav.devices.first().map_or(Device::Arrows, |nav| nav.device);
            self.party = Party::of(device, progress);
            self.campaign.stage = progress.furthest_stage();
        }
        match screen {
            Screen::Seats => self.seats = Seats::default(),
            Screen::Picker | Screen::HostPicker => {
                self.picker.open(&progress.battle, screen == Screen::HostPicker, ui)
            }
            _ => {}
        }
        self.screen = screen;
        ui.turned_page = true;
    }

    fn pick_battle(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        Some(match self.picker.show(progress, &self.party.animals(), art, ui)? {
            Picked::Back if self.screen == Screen::HostPicker => Step::Turn(Screen::Online),
            Picked::Back => Step::Turn(Screen::Seats),
            Picked::Start(battle) if self.screen == Screen::HostPicker => {
                Step::Ask(Next::Host(Setup::Battle(battle)))
            }
            Picked::Start(battle) => Step::Ask(self.party.start(Setup::Battle(battle))),
        })
    }
}
