//! Where the alcoves, torches and furniture go: any map is dressed by itself.

use kit::{IVec2, Vec2, ivec2, vec2};

use crate::rules::{Level, TILE, Thing, Tile, cell_of, foot_of};

/// A pillar stands in every so many columns, and a bay halfway between two.
pub const BAY_COLUMNS: i32 = 10;
/// From the sill of a bay to that of the one over it.
const STOREY_ROWS: i32 = 9;
const LANDMARKS: [&str; 4] = ["landmark-0", "landmark-1", "landmark-2", "landmark-3"];
// Each list is gone through in turn, so that no two neighbours are alike. A `prop-` is the area's, and
// the others are the stage's own.
const STANDING: [&str; 9] = [
    "stand-0",
    "stand-1",
    "prop-floor-1",
    "stand-2",
    "stand-0",
    "prop-floor-2",
    "stand-1",
    "stand-2",
    "prop-floor-3",
];
const HANGING: [&str; 6] = ["hang", "prop-hang-0", "hang", "prop-hang-1", "hang", "prop-hang-2"];
const MOUNTED: [&str; 7] =
    ["mount-0", "mount-1", "prop-wall-0", "mount-0", "prop-wall-1", "mount-1", "prop-wall-2"];
const BURIED: [&str; 3] = ["relic", "prop-buried-0", "prop-buried-1"];

const LITTER: [&str; 4] = ["litter-0", "litter-1", "litter-2", "litter-3"];
const STATUES: [&str; 2] = ["statue-0", "statue-1"];
const DAUBS: [&str; 3] = ["daub-0", "daub-1", "daub-2"];
const DANGLES: [&str; 2] = ["dangle-0", "dangle-1"];

/// In the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    /// The far layer shows through it.
    Opening,
    Alcove,
    Prop(&'static str),
    /// Small things that fill what is left, by their name after the area's.
    Clutter(&'static str),
    Window,
    Light,
    Buried(&'static str),
}

pub struct Dressing {
    pub piece: Piece,
    pub at: Vec2,
    pub flips: bool,
}

/// The same number for a cell every time, and no pattern among cells.
pub fn scatter(cell: IVec2) -> u32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

pub fn dress(level: &Level) -> Vec<Dressing> {
    let taken = vec![0; level.size.element_product() as usize];
    let mut dresser = Dresser { level, taken, dressing: Vec::new() };
    dresser.keep_clear_of_things();
    dresser.add_lights();
    dresser.add_bays();
    dresser.add_statues();
    dresser.add_props();
    dresser.add_clutter();
    dresser.dressing.sort_by_key(|item| item.piece);
    dresser.dressing
}

/// Layers of a cell: furniture may stand in front of an opening, but nothing is nailed to one.
const WALL: u8 = 1;
const FRONT: u8 = 2;

/// The cells from one corner to the other, both included.
#[derive(Clone, Copy)]
struct Block(IVec2, IVec2);

impl Block {
    fn about(cell: IVec2, aside: i32, up: i32, down: i32) -> Self {
        Self(cell - ivec2(aside, up), cell + ivec2(aside, down))
    }

    fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.0.x..=self.1.x).flat_map(move |x| (self.0.y..=self.1.y).map(move |y| ivec2(x, y)))
    }
}

/// One of the lists of props.
struct Props {
    names: &'static [&'static str],
    used: usize,
    /// On a player's map, where an edit must not change all the props that come after it.
    goes_by_place: bool,
}

impl Props {
    fn next_at(&mut self, cell: IVec2) -> &'static str {
        /// No two of a list stand closer than this.
        const PITCH_COLUMNS: i32 = 3;
        let turn = if self.goes_by_place { (cell.x / PITCH_COLUMNS + cell.y) as usize } else { self.used };
        self.used += 1;
        self.names[turn % self.names.len()]
    }
}

struct Dresser<'a> {
    level: &'a Level,
    /// The layers that are taken in each cell, row by row.
    taken: Vec<u8>,
    dressing: Vec<Dressing>,
}

impl Dresser<'_> {
    fn map(&self) -> Block {
        Block(IVec2::ZERO, self.level.size - 1)
    }

    fn index(&self, cell: IVec2) -> usize {
        let IVec2 { x, y } = cell.clamp(IVec2::ZERO, self.level.size - 1);
        (y * self.level.size.x + x) as usize
    }

    fn is_all(&self, block: Block, tile: Tile) -> bool {
        block.cells().all(|cell| self.level.tile(cell) == tile)
    }

    fn is_free(&self, block: Block, layers: u8) -> bool {
        block.cells().all(|cell| self.taken[self.index(cell)] & layers == 0)
    }

    fn take(&mut self, block: Block, layers: u8) {
        for cell in block.cells() {
            let index = self.index(cell);
            self.taken[index] |= layers;
        }
    }

    fn put(&mut self, piece: Piece, at: Vec2) {
        self.dressing.push(Dressing { piece, at, flips: false });
    }

    /// What he can use or break has nothing behind it to be mistaken for.
    fn keep_clear_of_things(&mut self) {
        let mut landmarks = 0;
        for placed in &self.level.things {
            let cell = cell_of(placed.at - Vec2::Y);
            match placed.thing {
                Thing::Shop => self.take(Block::about(cell + ivec2(4, 0), 6, 3, 0), WALL | FRONT),
                Thing::Start | Thing::Exit => self.take(Block::about(cell, 1, 3, 0), WALL | FRONT),
                Thing::Sign(_) | Thing::Cache(_) => self.take(Block::about(cell, 1, 1, 0), FRONT),
                Thing::Breakable(_) | Thing::Health | Thing::Note | Thing::Key => {
                    self.take(Block(cell, cell), FRONT)
                }
                Thing::Clue => self.take(Block::about(cell, 1, 1, 0), WALL | FRONT),
                Thing::Landmark => {
                    self.take(Block::about(cell, 2, 4, 0), WALL | FRONT);
                    // An area has one for each of its stages; a player's map gets them in turn.
                    let name = LANDMARKS[self.level.stage.map_or(landmarks, usize::from) % LANDMARKS.len()];
                    let (piece, flips) = (Piece::Prop(name), landmarks % 2 == 1);
                    self.dressing.push(Dressing { piece, at: placed.at, flips });
                    landmarks += 1;
                }
                _ => {}
            }
        }
    }

    /// Three tiles over a floor: on a pillar, or else beside it. Never by a vent, whose fire it would mask.
    fn add_lights(&mut self) {
        for aside in [0, 1, -1] {
            for cell in self.map().cells().filter(|cell| (cell.x - aside) % BAY_COLUMNS == 0) {
                let mut floor = Block::about(cell + ivec2(0, 3), 1, 0, 0).cells();
                let is_placed_well = !floor
                    .any(|cell| matches!(self.level.tile(cell), Tile::Vent | Tile::LateVent))
                    && self.level.tile(cell + ivec2(0, 3)).bears(0)
                    && self.is_all(Block::about(cell, 0, 1, 2), Tile::Air)
                    && self.is_all(Block::about(cell, 1, 0, 0), Tile::Air);
                if is_placed_well && self.is_free(Block::about(cell, 1, 3, 1), WALL) {
                    self.take(Block::about(cell, 1, 1, 0), WALL);
                    self.take(Block::about(cell, 0, 1, 0), FRONT);
                    self.put(Piece::Light, middle_of(cell));
                }
            }
        }
    }

    fn add_bays(&mut self) {
        let level = self.level;
        let is_room = |cell: IVec2| {
            let tile = level.tile(cell);
            let is_spiked_floor = tile == Tile::Spikes && level.tile(cell + IVec2::Y) != Tile::Air;
            !tile.is_solid() && !is_spiked_floor && !matches!(tile, Tile::Pit | Tile::FalseWall)
        };
        for x in (BAY_COLUMNS / 2..level.size.x).step_by(BAY_COLUMNS as usize) {
            let (mut y, mut turn) = (level.size.y - 1, x / BAY_COLUMNS);
            while y > 0 {
                let (cell, bay) = (ivec2(x, y), Block::about(ivec2(x, y), 2, 5, 0));
                if bay.cells().all(is_room) && self.is_free(bay, WALL) {
                    self.add_bay(cell, turn);
                    (y, turn) = (y - STOREY_ROWS, turn + 2);
                } else {
                    y -= 1;
                }
            }
        }
    }

    fn add_bay(&mut self, cell: IVec2, turn: i32) {
        let bay = Block::about(cell, 2, 5, 0);
        let has_floor = self.is_all(Block::about(cell + IVec2::Y, 1, 0, 0), Tile::Rock);
        let window = Block::about(cell - ivec2(0, 4), 1, 1, 2);
        match turn % 6 {
            // Over a pit, an alcove's foot would look like somewhere to land.
            1 | 4 if has_floor => {
                self.take(bay, WALL | FRONT);
                self.put(Piece::Alcove, foot_of(cell));
            }
            2 if self.claim(window, WALL | FRONT) => self.put(Piece::Window, foot_of(cell - ivec2(0, 4))),
            5 if has_floor && self.claim(Block::about(cell, 1, 4, 0), WALL | FRONT) => {
                self.put(Piece::Prop("prop-floor-0"), foot_of(cell));
            }
            _ => {
                self.take(bay, WALL);
                self.put(Piece::Opening, foot_of(cell));
            }
        }
    }

    fn add_props(&mut self) {
        let level = self.level;
        let [mut standing, mut hanging, mut mounted, mut buried] =
            [&STANDING[..], &HANGING, &MOUNTED, &BURIED].map(|names| Props {
                names,
                used: 0,
                goes_by_place: level.stage.is_none(),
            });
        for cell in self.map().cells().filter(|cell| level.tile(*cell) == Tile::Air) {
            let (roll, foot) = (scatter(cell), foot_of(cell));
            if level.tile(cell + IVec2::Y).is_solid() {
                let floor = Block::about(cell + IVec2::Y, 1, 0, 0);
                let is_level =
                    floor.cells().all(|cell| matches!(level.tile(cell), Tile::Rock | Tile::Grease));
                if is_level && !roll.is_multiple_of(3) && self.claim(Block::about(cell, 1, 1, 0), FRONT) {
                    self.put(Piece::Prop(standing.next_at(cell)), foot);
                }
            } else if level.tile(cell - IVec2::Y) == Tile::Rock {
                let top = foot - Vec2::Y * TILE;
                if let Some(side) =
                    [-1, 1].into_iter().find(|side| level.tile(cell + ivec2(*side, 0)) == Tile::Rock)
                {
                    if roll.is_multiple_of(2) && self.claim(Block::about(cell, 0, 0, 2), FRONT) {
                        let at = top + vec2(side as f32 * TILE / 2.0, 0.0);
                        self.dressing.push(Dressing { piece: Piece::Prop("web"), at, flips: side > 0 });
                    }
                } else if roll.is_multiple_of(3)
                    && level.tile(cell + ivec2(0, 5)) == Tile::Air
                    && self.claim(Block::about(cell, 1, 0, 3), FRONT)
                {
                    self.put(Piece::Prop(hanging.next_at(cell)), top);
                }
            }
        }
        for cell in self.map().cells().filter(|cell| scatter(*cell).is_multiple_of(5)) {
            let is_by_a_pillar = (cell.x + 1) % BAY_COLUMNS <= 2;
            if level.tile(cell) == Tile::Rock {
                let room = Block::about(cell, 5, 2, 2);
                if self.is_free(room, WALL) && self.is_all(Block::about(cell, 3, 2, 1), Tile::Rock) {
                    self.take(room, WALL);
                    let (piece, flips) = (Piece::Buried(buried.next_at(cell)), cell.y % 2 == 0);
                    self.dressing.push(Dressing { piece, at: middle_of(cell), flips });
                }
            } else if !is_by_a_pillar
                && level.tile(cell + ivec2(0, 2)) == Tile::Air
                && self.claim(Block::about(cell, 1, 1, 1), WALL | FRONT)
            {
                self.take(Block::about(cell, 3, 3, 3), WALL);
                self.put(Piece::Prop(mounted.next_at(cell)), middle_of(cell));
            }
        }
    }

    fn add_statues(&mut self) {
        for cell in self.map().cells().filter(|cell| scatter(*cell).is_multiple_of(7)) {
            if self.is_all(Block::about(cell + IVec2::Y, 1, 0, 0), Tile::Rock)
                && self.claim(Block::about(cell, 1, 3, 0), FRONT)
            {
                self.put(Piece::Clutter(STATUES[cell.x as usize % STATUES.len()]), foot_of(cell));
            }
        }
    }

    fn add_clutter(&mut self) {
        let level = self.level;
        for cell in self.map().cells().filter(|cell| level.tile(*cell) == Tile::Air) {
            let (roll, foot) = (scatter(cell + IVec2::ONE) as usize, foot_of(cell));
            let is_rock = |side: IVec2| level.tile(cell + side) == Tile::Rock;
            let (names, at, block, layers): (&[_], _, _, _) = match (is_rock(IVec2::Y), is_rock(IVec2::NEG_Y))
            {
                (true, _) if roll % 2 == 0 => (&LITTER, foot, Block(cell, cell), FRONT),
                (_, true) if roll % 3 == 0 => {
                    (&DANGLES, foot - Vec2::Y * TILE, Block::about(cell, 0, 0, 2), FRONT)
                }
                (false, false) if roll % 11 == 0 => {
                    (&DAUBS, middle_of(cell), Block::about(cell, 1, 1, 0), WALL | FRONT)
                }
                _ => continue,
            };
            if self.claim(block, layers) {
                let piece = Piece::Clutter(names[roll / 66 % names.len()]);
                self.dressing.push(Dressing { piece, at, flips: roll / 7 % 2 == 0 });
            }
        }
    }

    /// Takes the block if it is all air and free.
    fn claim(&mut self, block: Block, layers: u8) -> bool {
        let is_vacant = self.is_all(block, Tile::Air) && self.is_free(block, layers);
        if is_vacant {
            self.take(block, layers);
        }
        is_vacant
    }
}

fn middle_of(cell: IVec2) -> Vec2 {
    foot_of(cell) - vec2(0.0, TILE / 2.0)
}
