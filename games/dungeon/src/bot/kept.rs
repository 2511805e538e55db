//! A route kept with a stage: the presses by which the search once won it with nothing bought.
//!
//! Each line of `assets/routes/NN.txt` is the buttons, the ticks for which they are held, and the pixel
//! column where that begins. Where he is not in that column the route is dropped, and the search takes over.

use kit::Input;

use crate::assets::ASSETS;
use crate::rules::twists::{FRENZY, MUSKET};
use crate::rules::{Journey, Setup, Thing, World};

#[derive(Default)]
pub struct Kept {
    /// What is left, last first.
    holds: Vec<Hold>,
}

struct Hold {
    buttons: u16,
    ticks: u32,
    /// `None` once it has begun.
    column: Option<i32>,
}

pub fn file_name(stage: usize) -> String {
    format!("routes/{:02}.txt", stage + 1)
}

fn read_hold(line: &str) -> Option<Hold> {
    let mut words = line.split(' ');
    let (buttons, ticks) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some(Hold { buttons, ticks, column: Some(words.next()?.parse().ok()?) })
}

impl Kept {
    pub fn of(world: &World) -> Self {
        let is_as_searched = world.clock == 0
            && world.journey == Journey::First
            && !world.twists.has(FRENZY)
            && !world.twists.has(MUSKET)
            && world.gear == Setup::bare(world.level.clone()).gear
            && world.level.find(Thing::Start) == Some(world.hero.body.at);
        let stage = world.level.stage.filter(|_| is_as_searched);
        let bytes = stage.and_then(|stage| ASSETS.get(&file_name(stage.into())));
        let text = bytes.and_then(|bytes| std::str::from_utf8(bytes).ok()).unwrap_or_default();
        Self { holds: text.lines().rev().filter_map(read_hold).collect() }
    }

    pub fn input(&mut self, world: &World) -> Option<Input> {
        let mut hold = self.holds.pop()?;
        if hold.column.take().is_some_and(|column| column != world.hero.body.at.x as i32) {
            self.holds.clear();
            return None;
        }
        let input = Input { buttons: hold.buttons, ..Input::IDLE };
        if hold.ticks > 1 {
            self.holds.push(Hold { ticks: hold.ticks - 1, ..hold });
        }
        Some(input)
    }
}
