use kit::edit::{Carry, Dial};
use kit::{BVec2, ivec2};

use super::*;
use crate::stages::{Capsule, PartKind, Side, Stage};

const TABLE: Rect = Rect::new(0, 0, 26, 33);

fn read(document: &Document) -> Stage {
    Stage::read(&document.source("a.tmx")).unwrap()
}

fn put(document: &mut Document, id: &str, cell: [i32; 2]) {
    let (palette, piece) = (Maps.palette(), Maps.palette().piece(id).unwrap());
    match piece.is_stretched() {
        true => palette.stretch(document, piece, [cell.into(); 2]),
        false => palette.put(document, piece, cell.into(), TABLE),
    }
}

/// Of the top piece on a cell.
fn turn(document: &mut Document, cell: [i32; 2], id: &str, steps: i32) {
    let palette = Maps.palette();
    for _ in 0..steps {
        let found = palette.top(document, cell.into()).unwrap();
        let dial: &Dial = found.piece.dials.iter().find(|dial| dial.id() == id).unwrap();
        palette.turn(document, &[found], *dial, 1);
    }
}

#[test]
fn every_stage_can_be_copied_and_shared() {
    let ids = crate::setup::stages().into_iter().map(|stage| stage.id);
    println!("{:?}", conformance::editing::check_originals::<crate::Pinbanoid>(ids));
}

#[test]
fn only_walls_and_ramps_are_left_to_tiled() {
    let (palette, legend) = (Maps.palette(), Maps.legend());
    let left_out = legend.object_kinds.iter().copied().filter(|kind| palette.piece(kind).is_none());
    assert_eq!(Vec::from_iter(left_out), ["wall", "arc", "ramp", "plastic"]);
}

#[test]
fn slings_wells_and_wind_are_placed_turned_and_mirrored() {
    let mut document = Maps.original("table").unwrap();
    let known = read(&document).table.parts.len();
    for (id, cell) in [("well", [9, 12]), ("wind", [12, 19]), ("sling-left", [16, 15])] {
        put(&mut document, id, cell);
    }
    turn(&mut document, [12, 19], "towards", 18);
    turn(&mut document, [16, 15], "rotation", 2);
    let parts = |document: &Document| read(document).table.parts[known..].to_vec();
    let before = parts(&document);
    assert_eq!((before[0].kind, before[0].radius), (PartKind::Well, 40.0));
    assert!(matches!(before[1].kind, PartKind::Wind { towards } if towards.x > 0.99));

    let flip = Carry { flip: BVec2::new(true, false), ..Carry::default() };
    Maps.palette().carry(&mut document, Rect::new(8, 12, 10, 9), flip);
    let after = parts(&document);
    assert!(matches!(after[1].kind, PartKind::Wind { towards } if towards.x < -0.99));
    assert!(after[2].span.abs_diff_eq(before[2].span * Vec2::new(-1.0, 1.0), 0.1));
    assert!((before[2].span.angle_to(Vec2::new(-16.0, -36.0)).to_degrees() + 10.0).abs() < 0.1);
}

#[test]
fn blocks_painted_over_a_flipper_leave_it_and_its_side_can_be_set() {
    let mut document = Maps.original("table").unwrap();
    put(&mut document, "flipper", [8, 18]);
    turn(&mut document, [8, 18], "side", 2);
    put(&mut document, "red", [8, 18]);
    assert_eq!(read(&document).table.flippers.last().unwrap().side, Side::Right);
}

#[test]
fn one_block_gets_a_capsule_and_a_trip_of_its_own() {
    let mut document = Maps.original("field").unwrap();
    turn(&mut document, [44, 8], "capsule", 3);
    turn(&mut document, [44, 8], "seconds", 1);
    let stage = read(&document);
    let special = stage.field.blocks.iter().filter(|block| block.capsule.is_some() || block.drift.is_some());
    assert_eq!(
        Vec::from_iter(special.map(|block| (block.capsule, block.drift))),
        [(Some(Capsule::Laser), Some(0))]
    );
    assert_eq!(stage.field.blocks.len(), 6);
}

#[test]
fn a_mission_is_made_of_the_shots_that_the_table_has() {
    let mut document = Maps.original("table").unwrap();
    missions::NAMES.iter().for_each(|name| document.set_property(name, ""));
    put(&mut document, "standup", [12, 18]);
    turn(&mut document, [12, 18], "name", 1);
    Maps.turn(1, 2, 1, &mut document);
    assert_eq!(document.property("mission-2"), None);
    for (row, way) in [(2, 1), (3, -1), (1, 1)] {
        Maps.turn(0, row, way, &mut document);
    }
    assert_eq!(document.property("mission-1"), Some("a > ramp"));
    Maps.turn(0, 0, 1, &mut document);
    let mission = &read(&document).table.missions[0];
    assert_eq!((mission.steps.len(), mission.is_in_order, mission.limit_ticks), (2, false, kit::ticks(8.0)));
}

#[test]
fn all_faults_are_found_at_once() {
    let (palette, mut document) = (Maps.palette(), Maps.original("table").unwrap());
    put(&mut document, "kicker", [40, 20]);
    put(&mut document, "scoop", [50, 20]);
    let plunger = palette.top(&document, ivec2(23, 29)).unwrap();
    palette.remove(&mut document, vec![plunger]);
    let faults = Stage::read(&document.source("a.tmx")).unwrap_err().each().map(|fault| fault.message);
    assert_eq!(Vec::from_iter(faults)[..3], ["table-only", "table-only", "table-lacks"]);
}

fn doubts(document: &Document) -> Vec<(&'static str, [i32; 2])> {
    let map = Map::as_drawn(&document.source("a.tmx"), &Maps.legend()).unwrap();
    Maps.doubts(&map).iter().map(|doubt| (doubt.message, doubt.cell.unwrap().to_array())).collect()
}

#[test]
fn no_built_in_stage_has_a_mark() {
    let ids = crate::setup::stages().into_iter().map(|stage| stage.id);
    let all = ids.map(|id| (doubts(&Maps.original(&id).unwrap()), id));
    assert_eq!(Vec::from_iter(all.filter(|(doubts, _)| !doubts.is_empty())), []);
}

#[test]
fn what_is_outside_the_walls_or_in_the_lane_is_marked_and_still_plays() {
    for (id, cell, doubt) in [
        ("metal", [1, 31], Some("doubt-out-of-reach")),
        ("post", [2, 31], Some("doubt-out-of-reach")),
        ("metal", [23, 20], Some("doubt-in-lane")),
        ("post", [23, 20], Some("doubt-in-lane")),
        ("rollover", [23, 20], None),
        ("metal", [11, 18], None),
    ] {
        let mut document = Maps.original("table").unwrap();
        put(&mut document, id, cell);
        assert_eq!(doubts(&document), Vec::from_iter(doubt.map(|doubt| (doubt, cell))), "{id}");
        assert!(read(&document).has_table());
    }
}

#[test]
fn a_block_is_marked_once_steel_shuts_it_in() {
    for (original, x) in [("field", 40), ("table", 11)] {
        let mut document = Maps.original(original).unwrap();
        for (id, cell) in
            [("red", [x, 18]), ("steel", [x - 2, 18]), ("steel", [x + 2, 18]), ("steel", [x, 17])]
        {
            put(&mut document, id, cell);
        }
        assert_eq!(doubts(&document), []);
        put(&mut document, "steel", [x, 19]);
        assert_eq!(doubts(&document), [("doubt-behind-steel", [x, 18])]);
    }
}
