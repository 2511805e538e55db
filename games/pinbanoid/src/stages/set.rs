//! The level sets of LBreakout2 and LBreakoutHD: text files in which each field is two grids of letters.

use kit::{Refusal, Source, Vec2, decode_text, vec2};
use serde::{Deserialize, Serialize};

use super::block::{Block, LARGE_BLOCK_HALF, Material};
use super::capsule::Capsule;

const COLUMNS: usize = 14;
const ROWS: usize = 18;
/// Of the grid on the paddle's field.
const CORNER: Vec2 = vec2(12.0, 8.0);
/// Some 3,500 fields; the longest set that is known has 278.
const LARGEST_FILE_MIB: usize = 2;
/// Enough to hold the first word of a set, in any encoding.
const OPENING_BYTES: usize = 64;
const BRICK_LETTERS: &str = ".E#@abcvxyzdefghijkFGHIJK*!";
const BONUS_LETTERS: &str = ".012345g+-lsmbwfp?><jdc~!&*}{W";
/// Of the plain bricks `d` to `k`.
const COLOURS: [[u8; 3]; 8] = [
    [0xe8, 0x33, 0x3f],
    [0xff, 0x8c, 0x2b],
    [0xff, 0xe1, 0x4d],
    [0x4f, 0xcf, 0x52],
    [0x3a, 0x92, 0xf5],
    [0x20, 0xc8, 0xc8],
    [0xa0, 0x47, 0xdc],
    [0xb8, 0xc2, 0xdc],
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FieldSet {
    /// Those that have a brick to break.
    fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Field {
    author: String,
    name: String,
    /// A letter for each cell, row after row.
    bricks: String,
    bonuses: String,
}

/// The lines of a file, and how many have been read.
struct Lines<'a> {
    rest: std::str::Lines<'a>,
    number: u32,
}

impl FieldSet {
    pub fn is_one(source: &Source) -> bool {
        let opening = decode_text(&source.bytes[..source.bytes.len().min(OPENING_BYTES)]);
        ["Version:", "Level:"].iter().any(|word| opening.trim_start().starts_with(word))
    }

    pub fn read(source: &Source) -> Result<Self, Refusal> {
        if source.bytes.len() > LARGEST_FILE_MIB << 20 {
            return Err(Refusal::file("set-too-large").with("limit", LARGEST_FILE_MIB));
        }
        let text = decode_text(&source.bytes).replace("\r\n", "\n").replace('\r', "\n");
        let (mut lines, mut fields) = (Lines { rest: text.lines(), number: 0 }, Vec::new());
        while let Some(line) = lines.next() {
            match line {
                "Level:" => fields.push(lines.field()?),
                _ if line.is_empty() || line.starts_with("Version:") => {}
                _ => return Err(lines.expected("Level:")),
            }
        }
        fields.retain(|field| field.bricks.chars().filter_map(brick).any(|block| block.must_be_cleared()));
        Some(Self { fields }).filter(Self::is_possible).ok_or_else(|| Refusal::file("set-empty"))
    }

    pub fn is_possible(&self) -> bool {
        !self.fields.is_empty()
    }

    pub fn count(&self) -> usize {
        self.fields.len()
    }

    pub fn name(&self, index: usize) -> &str {
        &self.fields[index % self.count()].name
    }

    pub fn author(&self, index: usize) -> &str {
        &self.fields[index % self.count()].author
    }

    pub fn blocks(&self, index: usize) -> Vec<Block> {
        let field = &self.fields[index % self.count()];
        let cells = (0..COLUMNS * ROWS).zip(field.bricks.chars().zip(field.bonuses.chars()));
        let block = |(cell, (letter, bonus))| {
            let at = CORNER
                + LARGE_BLOCK_HALF * (2.0 * vec2((cell % COLUMNS) as f32, (cell / COLUMNS) as f32) + 1.0);
            Some(Block { home: at, at, capsule: capsule(bonus, cell + index), ..brick(letter)? })
        };
        cells.filter_map(block).collect()
    }
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let line = self.rest.next()?;
        self.number += 1;
        Some(line.trim())
    }

    fn needed(&mut self) -> Result<&'a str, Refusal> {
        self.next().ok_or_else(|| Refusal::file("set-cut-short").on_line(self.number))
    }

    fn expected(&self, word: &str) -> Refusal {
        Refusal::file("set-expected").on_line(self.number).with("word", word)
    }

    fn field(&mut self) -> Result<Field, Refusal> {
        Ok(Field {
            author: self.needed()?.to_owned(),
            name: self.needed()?.to_owned(),
            bricks: self.grid("Bricks:", BRICK_LETTERS)?,
            bonuses: self.grid("Bonus:", BONUS_LETTERS)?,
        })
    }

    /// Letters past the last column are ignored, as the games that wrote the sets ignore them.
    fn grid(&mut self, heading: &str, letters: &str) -> Result<String, Refusal> {
        if self.needed()? != heading {
            return Err(self.expected(heading));
        }
        let mut grid = String::new();
        for _ in 0..ROWS {
            let row: Vec<_> = self.needed()?.chars().take(COLUMNS).collect();
            if row.len() < COLUMNS {
                let refusal = Refusal::file("set-row").on_line(self.number);
                return Err(refusal.with("columns", COLUMNS).with("rows", ROWS));
            }
            if let Some(letter) = row.iter().find(|letter| !letters.contains(**letter)) {
                return Err(Refusal::file("set-letter")
                    .on_line(self.number)
                    .with("letter", letter.escape_debug()));
            }
            grid.extend(row);
        }
        Ok(grid)
    }
}

fn brick(letter: char) -> Option<Block> {
    let plain = "defghijk".find(letter.to_ascii_lowercase());
    let (material, damage) = match letter {
        'E' => (Material::Steel, 0),
        '#' => (Material::Armour, 0),
        '@' => (Material::Chaos, 0),
        'a' => (Material::Stone, 2),
        'b' => (Material::Stone, 1),
        'c' => (Material::Stone, 0),
        'v' => (Material::Hidden, 0),
        'x' => (Material::Healing, 2),
        'y' => (Material::Healing, 1),
        'z' => (Material::Healing, 0),
        '*' => (Material::Exploding, 0),
        '!' => (Material::Growing, 0),
        _ => plain.map(|_| (Material::Red, 0))?,
    };
    let tint = plain.filter(|_| material == Material::Red).map(|colour| COLOURS[colour]);
    Some(Block { damage, tint, is_large: true, ..Block::new(material, Vec2::ZERO) })
}

/// `lot` settles a surprise.
fn capsule(letter: char, lot: usize) -> Option<Capsule> {
    Some(match letter {
        '0'..='5' | 'g' | 'j' => Capsule::Points,
        '+' => Capsule::Wide,
        '-' => Capsule::Narrow,
        'l' => Capsule::Life,
        's' => Capsule::Catch,
        'm' => Capsule::Fireball,
        'b' => Capsule::Split,
        'w' => Capsule::Shield,
        'f' => Capsule::Freeze,
        'p' => Capsule::Laser,
        'd' => Capsule::Dark,
        'c' | '~' => Capsule::Reverse,
        '*' => Capsule::Blast,
        '<' => Capsule::Slow,
        '>' => Capsule::Fast,
        '}' => Capsule::Attract,
        '{' => Capsule::Lure,
        'W' => Capsule::Weak,
        '&' => Capsule::Extend,
        '!' => Capsule::Reset,
        '?' => Capsule::ALL[lot % Capsule::ALL.len()],
        _ => return None,
    })
}
