//! The people who are about to play, each with a device and an animal.

use kit::{Device, Next, Ui};

use crate::progress::Progress;
use crate::rules::{Animal, Setup};
use crate::unlocks::Prize;

#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub device: Device,
    pub animal: Animal,
}

/// The first person leads: only their presses work the screen.
#[derive(Default)]
pub struct Party {
    pub people: Vec<Person>,
    /// Won so far: some animals take a number of them.
    medals: usize,
}

impl Party {
    pub fn of(device: Device, progress: &Progress) -> Self {
        Self { people: vec![Person { device, animal: progress.animal }], medals: progress.medals() }
    }

    pub fn animals(&self) -> Vec<Animal> {
        self.people.iter().map(|person| person.animal).collect()
    }

    pub fn note_medals(&mut self, progress: &Progress) {
        self.medals = progress.medals();
    }

    /// Someone alone may use any device.
    pub fn start(&self, setup: Setup) -> Next<Setup> {
        match self.people.len() {
            0 | 1 => Next::Start(setup),
            _ => Next::StartSeated(setup, self.people.iter().map(|person| Some(person.device)).collect()),
        }
    }

    /// Takes the nearest free animal, one way or the other.
    pub fn change_animal(&mut self, index: usize, step: i32) {
        self.people[index].animal = self.free_animal(self.people[index].animal, step);
    }

    fn free_animal(&self, from: Animal, step: i32) -> Animal {
        let count = Animal::ALL.len() as i32;
        let mut others =
            (1..count).map(|steps| Animal::ALL[(from as i32 + steps * step).rem_euclid(count) as usize]);
        let is_taken = |animal: Animal| self.people.iter().any(|person| person.animal == animal);
        others
            .find(|animal| !is_taken(*animal) && Prize::Animal(*animal).price() <= self.medals)
            .unwrap_or(from)
    }

    /// Lets other devices join while there is `room`, choose an animal, and leave. `up_or_down` hears
    /// of a guest's other presses. Says whether this tick's press was a guest's.
    pub fn hear_guests(&mut self, room: usize, ui: &mut Ui, mut up_or_down: impl FnMut(usize, i32)) -> bool {
        let Some(press) = ui.nav.devices.first() else { return false };
        match self.people.iter().position(|person| person.device == press.device) {
            Some(0) => return false,
            Some(index) if press.back => {
                self.people.remove(index);
                ui.cues.sound("ui-back");
            }
            Some(index) if press.step.x != 0 => {
                self.change_animal(index, press.step.x);
                ui.cues.sound("ui-move");
            }
            Some(index) if press.step.y != 0 => {
                up_or_down(index, press.step.y);
                ui.cues.sound("ui-move");
            }
            None if press.confirm && self.people.len() < room => {
                let animal = self.free_animal(Animal::Pregui, 1);
                self.people.push(Person { device: press.device, animal });
                ui.cues.sound("join");
            }
            // Whoever has not joined may still steer the screen, or leave it.
            None if !press.confirm => return false,
            _ => {}
        }
        true
    }
}

pub fn device_name(device: Device, ui: &Ui) -> String {
    match device {
        Device::Arrows => ui.tr("device-arrows"),
        Device::Wasd => ui.tr("device-wasd"),
        Device::Pad(number) => ui.tr_with("device-pad", &[("number", (u32::from(number) + 1).into())]),
    }
}

/// What the next person presses to join.
pub fn join_keys(party: &Party, ui: &Ui) -> String {
    let is_free = |device: Device| party.people.iter().all(|person| person.device != device);
    match (is_free(Device::Wasd), is_free(Device::Arrows)) {
        (true, _) => ui.tr_join("join-key", "J"),
        (false, true) => ui.tr_join("join-key", "Enter"),
        (false, false) => ui.tr_join("join-pad", ""),
    }
}
