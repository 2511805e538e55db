//! What the game's codes leave unsaid. Released codes depend on every letter of it.

use kit::ivec2;
use kit::map::Shorthand;

pub const SHORTHAND: Shorthand = Shorthand {
    mark: 1,
    game: "invaders",
    tile_size: ivec2(60, 42),
    properties: &[("wave", "1|2|3|4|5|6|7|8|9|10")],
    layers: &["enemies"],
    homes: "000000",
    words: r#"enemies wave invaders"#,
};
