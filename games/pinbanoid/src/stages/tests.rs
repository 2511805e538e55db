use std::collections::BTreeSet;

use kit::{Cabinet, Language, ReadsFiles, Refusal, Request, Rng, Source, Text};

use super::measures::BALL_DIAMETER;
use super::stage::{STAGES, Stage};
use super::{BLOCK_HALF, FIELDS, FieldSet, Form, Layout, PartKind, Shape, ShotKind, WALL_RADIUS};
use crate::rules::Setup;
use crate::{ASSETS, Pinbanoid};

fn source_of(name: &str) -> Source {
    Source::new(format!("{name}.tmx"), ASSETS.bytes(&format!("maps/{name}.tmx")))
}

fn every_stage() -> impl Iterator<Item = &'static Stage> {
    (0..STAGES).map(Stage::built_in).chain((0..FIELDS).map(Stage::built_in_field))
}

fn read_changed(change: impl FnOnce(&str) -> String) -> Result<Stage, Refusal> {
    Stage::read(&Source::new("mine.tmx", change(ASSETS.text("maps/template.tmx"))))
}

fn refusal_after(from: &str, to: &str) -> Refusal {
    let refusal = read_changed(|map| map.replacen(from, to, 1)).expect_err("the map is faulty");
    for language in Language::ALL {
        assert!(!refusal.tell(&Text::new(language, &ASSETS)).contains('{'));
    }
    refusal
}

#[test]
fn the_template_is_described_and_played() {
    let source = source_of("template");
    assert_eq!(Pinbanoid.describe(&source).unwrap()["table_blocks"], 9);
    let setup = Pinbanoid::setup(&Request { file: Some(source), ..Request::default() }).unwrap();
    let mut game = Pinbanoid::start(&setup, 0);
    conformance::play_bot::<Pinbanoid>(&mut game, kit::ticks(600.0));
    assert_eq!((kit::Run::outcome(&game), kit::Run::ranked(&game)), (Some(kit::Verdict::Won), None));
}

#[test]
fn an_edit_reloads_the_run_of_that_map_and_no_other() {
    let source = source_of("template");
    let setup = Setup::own(&source).unwrap();
    let edited = Source::new(source.name.clone(), source_of("stage-2").bytes);
    let reloaded = Pinbanoid.reload(&setup, &edited).unwrap().unwrap();
    assert_eq!(Pinbanoid::start(&reloaded, 0).stage.table, Stage::built_in(1).table);
    assert!(Pinbanoid.reload(&setup, &Source::new(source.name, Vec::new())).unwrap().is_err());
    assert_eq!(Pinbanoid.reload(&setup, &source_of("stage-2")), None);
    assert_eq!(Pinbanoid.reload(&Setup::Practice(0), &edited), None);
}

#[test]
fn a_gap_in_the_wall_is_refused_with_its_place() {
    // The ceiling runs from x 124 to 294, and now stops at 254.
    let refusal = refusal_after("points=\"0,0 170,0\"", "points=\"0,0 130,0\"");
    let cell = refusal.cell.unwrap();
    assert_eq!(refusal.message, "table-gap");
    assert!((15..=18).contains(&cell.x) && cell.y == 0, "{cell}");
}

#[test]
fn a_wall_that_stops_just_short_of_an_arc_is_welded_to_it() {
    let stage = read_changed(|map| map.replacen("points=\"0,0 170,0\"", "points=\"3,2 166,-2\"", 1)).unwrap();
    let ends = |stage: &Stage| stage.table.walls.iter().map(|wall| wall.shape.ends()).collect::<Vec<_>>();
    assert_eq!(ends(&stage), ends(&read_changed(str::to_owned).unwrap()));
}

#[test]
fn blocks_follow_their_layer_to_the_pixel_and_wind_turns_with_its_rectangle() {
    let plain = read_changed(str::to_owned).unwrap();
    let wind = r#"<object type="wind" x="200" y="200" width="80" height="20" rotation="90"/></objectgroup>"#;
    let moved = read_changed(|map| {
        map.replace("<layer ", r#"<layer offsetx="5" offsety="19" "#).replace("</objectgroup>", wind)
    })
    .unwrap();
    assert_eq!(moved.field.blocks[0].home - plain.field.blocks[0].home, kit::vec2(5.0, 19.0));
    let wind = moved.table.parts.last().unwrap();
    assert_eq!((wind.at.round(), wind.span), (kit::vec2(190.0, 240.0), kit::vec2(10.0, 40.0)));
}

#[test]
fn a_missing_or_shut_exit_and_other_faults_are_refused_with_their_cause() {
    assert_eq!(refusal_after("\"exit\"", "\"post\"").args, [("kind", "exit".to_owned())]);
    assert_eq!(refusal_after("\"plunger\"", "\"post\"").message, "table-lacks");
    let shut = refusal_after("\"door\"", "\"wall\"");
    assert_eq!((shut.message, shut.cell.is_some()), ("table-shut-exit", true));
    assert_eq!(refusal_after("\"gate\"", "\"wall\"").message, "table-shut-plunger");
    assert_eq!(refusal_after("\"bumper\"", "\"dragon\"").message, "map-unknown-object");
    assert_eq!(refusal_after("\"bumper\"", "\"sling\"").message, "table-not-a-line");
    assert_eq!(refusal_after("0,0 170,0", "0,0 170,0 9000,0").message, "table-far-away");
    assert_eq!(refusal_after("tilewidth=\"16\"", "tilewidth=\"8\"").message, "table-size");
}

#[test]
fn a_map_with_wild_numbers_is_refused_or_played_and_drawn() {
    let (mut rng, mut screen) = (Rng::new(1), conformance::Screen::<Pinbanoid>::new(Language::English));
    for _ in 0..40 {
        let stage = read_changed(|map| {
            let places: Vec<_> =
                [" x=\"", " y=\"", "points=\""].iter().flat_map(|key| map.match_indices(key)).collect();
            let (at, key) = rng.pick(&places).unwrap();
            let mut map = map.to_owned();
            map.insert_str(at + key.len(), rng.pick(&["-", "1", "1", "999", "-99999"]).unwrap());
            map
        });
        let Ok(stage) = stage else { continue };
        let mut game = Pinbanoid::start(&Setup::Own { stage, file: String::new() }, 0);
        conformance::play_bot::<Pinbanoid>(&mut game, 400);
        screen.draw(&game);
        assert!(kit::Run::is_possible(&game));
    }
}

#[test]
fn no_two_stages_share_walls_or_a_field_and_each_has_its_missions_and_a_lock() {
    let stages = || (0..STAGES).map(Stage::built_in);
    let walls: BTreeSet<_> = stages().map(|stage| kit::state_hash(&stage.table.walls)).collect();
    let fields: BTreeSet<_> = every_stage().map(|stage| stage.field.hash()).collect();
    assert_eq!((walls.len(), fields.len()), (STAGES, STAGES + FIELDS));
    let has = |stage: &Stage, kind| stage.table.shots.iter().any(|shot| shot.kind == kind);
    assert!(stages().all(|stage| stage.table.missions.len() == 3
        && has(stage, ShotKind::Lock)
        && (has(stage, ShotKind::Ramp) || has(stage, ShotKind::Orbit))));
    let forms = |half: fn(&Stage) -> &Layout| {
        Vec::from_iter(stages().filter_map(|stage| Some(half(stage).lair?.form)))
    };
    assert_eq!([forms(|stage| &stage.table), forms(|stage| &stage.field)], [Form::ALL; 2]);
    assert!(every_stage().any(|stage| stage.field.parts.iter().any(|part| part.kind == PartKind::Bumper)));
    assert!(
        stages().all(|stage| stage.table.walls.iter().any(|wall| matches!(wall.shape, Shape::Arc { .. })))
    );
}

#[test]
fn no_drifting_block_can_pinch_a_ball_against_a_wall() {
    let mut pinches = BTreeSet::new();
    for (index, stage) in every_stage().enumerate() {
        for layout in [&stage.table, &stage.field] {
            for (block, drift) in
                layout.blocks.iter().filter_map(|block| Some((block, layout.drifts[block.drift?])))
            {
                for at in (0..60).map(|step| drift.place(block.home, drift.seconds * step as f32)) {
                    let room = |shape: &Shape| {
                        shape
                            .touch(WALL_RADIUS, shape.nearest(at).clamp(at - BLOCK_HALF, at + BLOCK_HALF))
                            .gap
                    };
                    if layout.walls.iter().any(|wall| room(&wall.shape) < BALL_DIAMETER) {
                        pinches.insert((index + 1, block.home.as_ivec2().to_array()));
                    }
                }
            }
        }
    }
    assert!(pinches.is_empty(), "{pinches:?}");
}

#[test]
fn two_flippers_that_fire_together_cannot_pinch_a_ball() {
    for stage in (0..STAGES).map(Stage::built_in).cloned().chain(read_changed(str::to_owned)) {
        let between = stage.table.flippers[0].pivot.distance(stage.table.flippers[1].pivot);
        assert!(between >= 2.0 * super::FLIPPER_LENGTH + BALL_DIAMETER, "{}", stage.title);
    }
}

/// A level set whose fields begin with these rows.
pub fn set_of(fields: &[&[&str]]) -> Source {
    let grid = |rows: &[&str]| {
        (0..18).map(|row| *rows.get(row).unwrap_or(&"..............")).collect::<Vec<_>>().join("\n")
    };
    let field = |rows: &&[&str]| {
        format!("Level:\nJoão\nMaçã\nBricks:\n{}\nBonus:\n{}\n", grid(rows), grid(&["+-............"]))
    };
    Source::new("Mine", format!("Version: 1.00\n{}", String::from_iter(fields.iter().map(field))))
}

#[test]
fn a_level_set_gives_its_bricks_and_bonuses_and_leaves_out_fields_with_nothing_to_break() {
    use super::{Capsule, Material::*};
    let source = set_of(&[&["E#@..........."], &["dE#@abcvxyz*!k."]]);
    let set = FieldSet::read(&source).unwrap();
    let blocks = set.blocks(0);
    assert_eq!((set.count(), set.author(0), set.name(0)), (1, "João", "Maçã"));
    assert_eq!(
        Vec::from_iter(blocks.iter().map(|block| block.material)),
        [
            Red, Steel, Armour, Chaos, Stone, Stone, Stone, Hidden, Healing, Healing, Healing, Exploding,
            Growing, Red
        ]
    );
    assert_eq!(
        [0, 1, 2].map(|index| blocks[index].capsule),
        [Some(Capsule::Wide), Some(Capsule::Narrow), None]
    );
    assert_eq!(Pinbanoid.describe(&source).unwrap()["fields"], 1);
}

#[test]
fn a_level_set_is_the_same_however_an_editor_saved_it() {
    let clean = set_of(&[&["dddd.........."]]);
    let text = String::from_utf8(clean.bytes.clone()).unwrap();
    let saved: [Vec<u8>; 5] = [
        text.replace('\n', " \r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}\n{text}\n\n").into(),
        text.chars().map(|letter| letter as u8).collect(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for bytes in saved {
        assert_eq!(Setup::own(&Source::new("Mine", bytes)), Setup::own(&clean));
    }
}

#[test]
fn a_faulty_level_set_is_refused_with_its_line_and_cause() {
    let text = String::from_utf8(set_of(&[&["dddd.........."]]).bytes).unwrap();
    let faulty = [
        (text.replace("dddd.", "dddd"), "set-row", Some(6)),
        (text.replace("dddd", "ddéd"), "set-letter", Some(6)),
        (text.replace("Bonus:", "Bonus"), "set-expected", Some(24)),
        (text.clone() + "more", "set-expected", Some(43)),
        (text[..text.len() - 15].to_owned(), "set-cut-short", Some(41)),
        (text.replace("dddd", "EEEE"), "set-empty", None),
        (text.repeat(5000), "set-too-large", None),
    ];
    for (text, message, line) in faulty {
        let refusal = Setup::own(&Source::new("Mine", text)).unwrap_err();
        assert_eq!((refusal.message, refusal.line), (message, line));
    }
}

#[test]
fn a_faulty_mission_ramp_or_layer_is_refused_with_its_cause() {
    let unknown = refusal_after("ramp, ramp", "ramp, moon");
    assert_eq!((unknown.message, unknown.line), ("map-property", Some(3)));
    assert_eq!(
        refusal_after("0,0 -20,-62 -50,-80 -70,-30 -40,120 -40,190", "0,0 0,-30").message,
        "table-ramp-length"
    );
    assert_eq!(refusal_after("-40,190", "-40,900").message, "table-ramp-end");
    let waiting = r#"<properties><property name="mission" value="1"/></properties><data"#;
    assert_eq!(
        refusal_after("<data", waiting).message,
        "table-sealed",
        "the layer has the field's blocks too"
    );
    let shouted = read_changed(|map| {
        map.replace("type=\"lock\"", "name=\" Vault\" type=\"lock\"").replace("lock &gt;", "VAULT&gt;")
    });
    assert_eq!(shouted.unwrap().table.missions, read_changed(str::to_owned).unwrap().table.missions);
}

#[test]
fn a_map_may_be_a_table_or_a_field_alone() {
    for mode in ["table", "paddle"] {
        let property = format!(r#"<property name="mode" value="{mode}"/><property name="theme""#);
        let stage = read_changed(|map| map.replace(r#"<property name="theme""#, &property)).unwrap();
        let mut game = Pinbanoid::start(&Setup::Own { stage, file: String::new() }, 0);
        conformance::play_bot::<Pinbanoid>(&mut game, kit::ticks(600.0));
        assert_eq!(kit::Run::outcome(&game), Some(kit::Verdict::Won));
        assert_eq!(format!("{:?}", game.arena.half), if mode == "table" { "Table" } else { "Field" });
    }
}
