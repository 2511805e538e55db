//! Small scenes: a room drawn in letters, a few presses, and what happened.

mod bosses;
mod enemies;
mod fighting;
mod five_buttons;
mod grades;
mod moving;
mod saves;
mod set_pieces;
mod wealth;

use kit::{Button, Input, Run, Shared, ivec2};

use super::body::Act;
use super::*;

/// `@` is Duckgore, `*` the `thing`, and the rest are tiles. Rock walls the room; a pit is under it.
fn level(rows: &[&str], thing: Thing) -> Level {
    let mut level = Level { size: ivec2(rows[0].len() as i32, rows.len() as i32), ..Level::default() };
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()) {
            let placed = [('@', Thing::Start), ('*', thing)].into_iter().find(|(known, _)| *known == letter);
            level.things.extend(placed.map(|(_, thing)| Placed { thing, at: foot_of(ivec2(x, y)) }));
            let tile = " #=^.fwdS<>~EegG|;".find(letter).unwrap_or(0);
            level.cells.push(Tile::ALL[tile].0.letter());
        }
    }
    level
}

struct Scene {
    world: World,
    events: Vec<Event>,
}

impl Scene {
    fn of(level: Level, items: &[Item]) -> Self {
        let setup = Setup { gear: Gear::with(items.iter().copied()), ..Setup::bare(Shared::new(level)) };
        Self { world: World::new(&setup), events: Vec::new() }
    }

    /// The rows, under ten of air.
    fn tall(rows: &[&str], thing: Thing, items: &[Item]) -> Self {
        let air = " ".repeat(rows[0].len());
        Self::of(level(&[&[air.as_str(); 10], rows].concat(), thing), items)
    }

    /// A long floor, with `thing` that many tiles to his right.
    fn facing(thing: Thing, tiles: usize, items: &[Item]) -> Self {
        let row = format!("{:<60}", format!("  @{}*", " ".repeat(tiles - 1)));
        Self::tall(&[&row, &"#".repeat(60)], thing, items)
    }

    fn floor(items: &[Item]) -> Self {
        Self::facing(Thing::Sign(Lesson::Move), 1, items)
    }

    fn hold(&mut self, buttons: &[Button], ticks: u32) -> &mut Self {
        let input = buttons.iter().fold(Input::IDLE, |input, button| input.with(*button));
        (0..ticks).for_each(|_| self.world.step(input, &mut self.events));
        self
    }

    #[track_caller]
    fn hold_until(&mut self, buttons: &[Button], is_done: impl Fn(&World) -> bool) -> &mut Self {
        assert!((0..3000).any(|_| is_done(&self.hold(buttons, 1).world)), "it never happened");
        self
    }

    /// Presses for a tick, and lets go for another.
    fn tap(&mut self, held: &[Button], button: Button) -> &mut Self {
        self.hold(&[held, &[button]].concat(), 1).hold(held, 1)
    }

    fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|seen| **seen == event).count()
    }

    fn did(&self, act: Act) -> usize {
        self.count(Event::Moved(act))
    }

    fn at(&self) -> kit::Vec2 {
        self.world.hero.body.at
    }
}

fn plain(kind: Kind) -> Thing {
    Thing::Enemy(Species { kind, is_tough: false })
}
