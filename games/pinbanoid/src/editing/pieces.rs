//! The palette: every block and part, and what can be set about each.

use kit::edit::{Dial, Form, Group, Piece, Setting};
use kit::ivec2;

/// Bits of a piece's space. What a table cannot do without is not painted over.
const LOOSE: u8 = 1;
const SLING: u8 = 2;
const FLIPPER: u8 = 4;
const FUNNEL: u8 = 8;
const SKILL: u8 = 16;

const fn property(name: &'static str, values: &'static str, usual: &'static str) -> Dial {
    Dial::Property(Setting { name, values, usual })
}

const X: Dial = Dial::Shift(0);
const Y: Dial = Dial::Shift(1);
/// Holes or scoops that share one are a pair, and a mission that asks for one takes any shot that bears it.
const NAME: Dial = Dial::Name("|a|b|c|d|e|f|g|h");
const TOWARDS: Dial = Dial::Heading("towards", "0");
const MOUTH: Dial = property("mouth", "30|40|46|52|60|70|80|100|120", "52");
const REACHES: &str = "-96|-64|-48|-32|-16|0|16|32|48|64|96";
const ROAMS: &str = "0|20|35|50|75|100|150|200";
const CAPSULES: &str = "|wide|catch|laser|fireball|split|shield|blast|points|life|narrow|freeze|reverse|dark|slow|\
    fast|attract|lure|weak|extend|reset";

const BLOCK_DIALS: &[Dial] = &[
    property("capsule", CAPSULES, ""),
    property("mission", "0|1|2|3", "0"),
    property("seconds", "|3|4|6|8|10|15|20|30", ""),
    property("sway", REACHES, "0"),
    property("bob", REACHES, "0"),
    property("orbit", "false|true", "false"),
];
const VIRUS_DIALS: &[Dial] = &[property("sway", ROAMS, "50"), property("bob", ROAMS, "0"), X, Y];
const FLIPPER_DIALS: &[Dial] =
    &[property("side", "|left|right", ""), property("rest", "0|10|20|25|30|35|40|50|60|70|80", "30"), X, Y];
const TURNED: &[Dial] = &[Dial::Rotation, X, Y];
const NAMED: &[Dial] = &[NAME, Dial::Rotation, X, Y];
const FEEDER: &[Dial] = &[NAME, TOWARDS, MOUTH, X, Y];

const POINT: &str = "<point/>";
const ACROSS: &str = "<polyline points=\"-12,0 12,0\"/>";
const WITH_FUNNEL: &str = "<properties><property name=\"towards\" value=\"0\"/></properties><point/>";

pub const BLOCK: Piece = Piece { size: ivec2(2, 1), ..Piece::tile("", 0, LOOSE).with_dials(BLOCK_DIALS) };

const fn part(id: &'static str, inside: &'static str, [width, height]: [i32; 2], space: u8) -> Piece {
    Piece {
        form: Form::Part(id, inside),
        size: ivec2(width, height),
        ..Piece::tile(id, 0, space).with_dials(&[X, Y])
    }
}

const fn dragged(id: &'static str, form: Form, dials: &'static [Dial]) -> Piece {
    Piece { form, ..Piece::tile(id, 0, 0).with_dials(dials) }
}

macro_rules! virus {
    ($form:literal) => {{
        let inside =
            concat!("<properties><property name=\"form\" value=\"", $form, "\"/></properties><point/>");
        Piece { id: $form, ..part("virus", inside, [3, 3], LOOSE).single().with_dials(VIRUS_DIALS) }
    }};
}

pub fn groups() -> Vec<Group> {
    let blocks =
        "red yellow blue wood stone metal steel exploding growing healing hidden random chaos armour";
    let sling = |id, shape| Piece { id, ..part("sling", shape, [3, 5], SLING).with_dials(TURNED) };
    let parts = vec![
        part("bumper", POINT, [3, 3], LOOSE),
        part("post", POINT, [1, 1], LOOSE),
        part("target", ACROSS, [1, 1], LOOSE).with_dials(TURNED),
        part("spinner", ACROSS, [1, 1], LOOSE).with_dials(TURNED),
        part("rollover", POINT, [1, 1], LOOSE),
        part("lane", POINT, [1, 1], LOOSE),
        part("hole", POINT, [1, 1], LOOSE).with_dials(&[NAME, Dial::Heading("eject", "180"), X, Y]),
        part("kicker", POINT, [1, 1], LOOSE),
    ];
    let works = vec![
        part("flipper", POINT, [5, 3], FLIPPER).with_dials(FLIPPER_DIALS),
        sling("sling-left", "<polygon points=\"-16,-36 -16,14 16,36\"/>"),
        sling("sling-right", "<polygon points=\"16,-36 16,14 -16,36\"/>"),
        part("plunger", POINT, [1, 1], 0).single(),
        dragged("well", Form::Circle(5), &[X, Y]),
        dragged("wind", Form::Area(ivec2(2, 2)), &[TOWARDS, X, Y]),
        dragged("gate", Form::Line(ivec2(2, -1)), TURNED),
        dragged("door", Form::Line(ivec2(3, 0)), TURNED),
    ];
    let shots = vec![
        part("lock", POINT, [3, 3], FUNNEL).with_dials(FEEDER),
        part("scoop", POINT, [3, 3], FUNNEL).with_dials(FEEDER),
        part("standup", ACROSS, [1, 1], LOOSE).with_dials(NAMED),
        dragged("orbit", Form::Line(ivec2(0, -6)), NAMED),
        part("skill", POINT, [1, 1], SKILL),
        part("exit", WITH_FUNNEL, [3, 3], 0).single().with_dials(&[
            Dial::Heading("towards", ""),
            MOUTH,
            X,
            Y,
        ]),
    ];
    let viruses =
        vec![virus!("virus"), virus!("worm"), virus!("trojan"), virus!("rootkit"), virus!("kernel")];
    let all = [
        ("blocks", BLOCK.named(blocks)),
        ("parts", parts),
        ("works", works),
        ("shots", shots),
        ("viruses", viruses),
    ];
    all.into_iter().map(|(id, pieces)| Group { id, pieces }).collect()
}
