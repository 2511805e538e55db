//! What the game's codes leave unsaid. Released codes depend on every letter of it.

use kit::ivec2;
use kit::map::Shorthand;

pub const SHORTHAND: Shorthand = Shorthand {
    mark: 3,
    game: "pinbanoid",
    tile_size: ivec2(16, 16),
    properties: &[
        ("theme", "1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20"),
        ("mode", "story|table|paddle"),
        ("drops", "0|5|10|15|20|30|40|50|75|100"),
        ("curses", "false|true"),
        ("save", "0|5|10|15|20|30|60"),
    ],
    layers: &["blocks"],
    homes: "",
    words: r#"wall arc gate door exit plunger flipper bumper post sling target spinner lane rollover hole well
wind kicker ramp orbit lock scoop standup skill virus plastic left right towards eject mouth round side form
capsule sway bob curses drops save theme paddle table story blocks pinbanoid.tsx
width="68" height="33" tilewidth="16" tileheight="16">
  <property name="mission-1" value=" &gt; "/>
  <property name="mission-1-seconds" value="15"/>
  <property name="mode" value=""#,
};
