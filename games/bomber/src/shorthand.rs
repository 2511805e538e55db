//! What the game's codes leave unsaid. Released codes depend on every letter of it.

use kit::ivec2;
use kit::map::Shorthand;

pub const SHORTHAND: Shorthand = Shorthand {
    mark: 2,
    game: "bomber",
    tile_size: ivec2(40, 40),
    properties: &[
        ("world", "garden|beach|mine|carnival|dunes|peak"),
        ("mode", "battle|story"),
        ("goal", "clear|exit|escape|rescue|smash|puzzle|beacons|escort|survive"),
        ("fill", "0|10|20|30|40|50|60|70|80|90|100"),
        ("wind", "none|right|down|left|up|turning"),
        ("dark", "false|true"),
        ("cannons", "0|2|3|5|8|12|20"),
        ("bombs", "1|2|3|4|5|6|7|8"),
        ("seconds", "2|3|4|6|15|30|45|60|90|120"),
    ],
    layers: &["floor", "blocks", "things"],
    homes: "-1110000002222222222222222----222222222200000000110000111111112111112222222222--2222222221",
    words: r#"story battle world goal fill floor blocks things bomber"#,
};
