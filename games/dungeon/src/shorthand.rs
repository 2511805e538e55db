//! What the game's codes leave unsaid. Released codes depend on every letter of it.

use kit::ivec2;
use kit::map::Shorthand;

pub const SHORTHAND: Shorthand = Shorthand {
    mark: 4,
    game: "dungeon",
    tile_size: ivec2(32, 32),
    properties: &[
        ("area", "cellar|kitchen|crypt|house"),
        ("dark", "false|true"),
        ("needs", "double-jump|dash|glide|double-jump, dash, glide"),
        ("par", "20|30|45|60|90|120|180|240|300|420|600"),
    ],
    layers: &["ground", "things"],
    homes: "",
    words: r#"lift ambush flood chase-right chase-left cellar kitchen crypt house area dark needs par note
double-jump, dash, glide ground things dungeon.tsx tilewidth="32" tileheight="32">"#,
};
