use kit::{Language, Source, Text};

use super::{legend, read, stage};
use crate::assets::ASSETS;
use crate::rules::{
    Ability, Breakable, CATALOGUE, Item, Kind, Level, RUSH, SECRET_STAGES, STAGES, STORY_STAGES, Setup, TILE,
    Thing, Tile, World,
};

fn complaint(edit: impl Fn(&str) -> String) -> String {
    let source = Source::new("mine.tmx", edit(ASSETS.text("maps/template.tmx")));
    read(&source).expect_err("it was accepted").tell(&Text::new(Language::English, &ASSETS))
}

fn with_object(object: &str) -> String {
    complaint(|map| map.replace("</objectgroup>", &format!("{object}</objectgroup>")))
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    for (told, words) in [
        (with_object(r#"<object type="goose" x="40" y="40"/>"#), ["line", "goose"]),
        (with_object(r#"<object type="runner" x="40" y="70"/>"#), ["1", "inside solid ground"]),
        (with_object(r#"<object type="start" x="40" y="70"/>"#), ["1", "second"]),
        (with_object(r#"<object type="lift" x="40" y="70"/>"#), ["line", "two points"]),
        (with_object(r#"<object type="bag" x="-400" y="70"/>"#), ["line", "outside"]),
        (with_object(r#"<object type="flood" x="40" y="70"/>"#), ["line", "rectangle"]),
        (
            with_object(r#"<object type="ambush" x="-900" y="70" width="300" height="300"/>"#),
            ["line", "inside the map"],
        ),
        (complaint(|map| map.replace(",17,", ",0,")), ["has no", "exit"]),
        (complaint(|map| map.replace("cellar", "attic")), ["attic", "crypt"]),
    ] {
        assert!(words.iter().all(|word| told.to_lowercase().contains(word)), "{told}");
    }
}

/// Rock is `#`, the start `S`, the exit `E`, a web `w`, a false wall `f` and a flipped `belt-left` `>`.
fn drawn(rows: &[&str]) -> Level {
    let number = |letter: char| match letter {
        '#' => 1u32,
        'f' => 5,
        'w' => 6,
        '>' => 0x8000_0009,
        'S' => 16,
        'E' => 17,
        _ => 0,
    };
    let numbers: Vec<_> = rows.concat().chars().map(|letter| number(letter).to_string()).collect();
    let map = format!(
        r#"<map width="{}" height="{}" tilewidth="32" tileheight="32"><tileset source="dungeon.tsx"/>
        <layer><data encoding="csv">{}</data></layer></map>"#,
        rows[0].len(),
        rows.len(),
        numbers.join(",")
    );
    read(&Source::new("mine.tmx", map)).unwrap()
}

#[test]
fn an_exit_is_shut_only_if_no_way_two_tiles_high_leads_to_it() {
    for (rows, is_shut) in [
        (["..#..", "..#..", "S.#.E", "#####"], true),
        (["..#..", "..#..", "S...E", "#####"], true),
        (["..#..", "..#..", "S.#.E", "#...#"], true),
        ([".....", ".....", "S.#.E", "#####"], false),
        (["..#..", "..w..", "S.f.E", "#####"], false),
    ] {
        let fault = drawn(&rows).remarks.fault.map(|fault| (fault.message, fault.cell));
        assert_eq!(fault, is_shut.then_some(("map-exit-shut", Some(kit::ivec2(4, 2)))), "{rows:?}");
    }
    assert!((0..STAGES).all(|index| stage(index).remarks == Default::default()));
}

#[test]
fn a_flipped_belt_runs_the_way_that_it_points() {
    assert_eq!(drawn(&["...", "S.E", "#>#"]).tile(kit::ivec2(1, 2)), Tile::BeltRight);
}

#[test]
fn the_tileset_names_every_kind() {
    let tileset = ASSETS.text("maps/dungeon.tsx");
    assert!(legend::entries().iter().all(|(kind, _)| tileset.contains(&format!("type=\"{kind}\""))));
    assert_eq!(tileset.matches("<tile ").count(), legend::entries().len());
}

#[test]
fn each_area_has_a_mid_boss_and_ends_in_a_boss_and_each_stage_has_a_set_piece() {
    let boss = |index: usize| World::new(&Setup::bare(stage(index))).boss.map(|boss| boss.kind.is_mid_boss());
    for first in (0..STORY_STAGES).step_by(4) {
        assert_eq!((first..first + 4).filter_map(boss).collect::<Vec<_>>(), [true, false]);
        assert!(boss(first + 3).is_some());
    }
    for (index, level) in (0..STORY_STAGES).map(stage).enumerate() {
        assert_eq!(level.region as usize, index / 4);
        assert!(!level.zones.is_empty() || boss(index).is_some(), "{index}");
        let needed = [Thing::Shop, Thing::Note, Thing::Health, Thing::Landmark, Thing::Clue];
        assert!(needed.iter().all(|thing| level.find(*thing).is_some()), "{index}");
    }
    let mut breakables = Breakable::ALL.into_iter().map(|(kind, ..)| Thing::Breakable(kind));
    assert!(breakables.all(|thing| (0..STAGES).any(|index| stage(index).find(thing).is_some())));
}

#[test]
fn enemies_come_in_one_at_a_time_and_each_later_area_adds_two() {
    let has = |index: usize, kind: Kind| {
        stage(index)
            .things
            .iter()
            .any(|placed| matches!(placed.thing, Thing::Enemy(species) if species.kind == kind))
    };
    let firsts = Kind::ALL.map(|kind| (0..STORY_STAGES).find(|index| has(*index, kind)).unwrap() + 1);
    assert_eq!(firsts, [1, 2, 4, 3, 1, 5, 7, 9, 10, 15, 13]);
}

#[test]
fn every_secret_is_behind_a_false_wall_and_has_a_clue_near_it() {
    const NEAR_PIXELS: f32 = 24.0 * TILE;
    for (number, level) in (1..).zip((0..RUSH).map(stage)) {
        assert_eq!(level.things.iter().filter(|placed| placed.thing == Thing::Note).count(), 1);
        for at in level.secrets().map(|index| level.things[index].at) {
            let has_clue = level
                .things
                .iter()
                .any(|placed| placed.thing == Thing::Clue && placed.at.distance(at) < NEAR_PIXELS);
            assert!(
                level.tile_at(at - kit::Vec2::Y) == Tile::FalseWall && has_clue,
                "{number}: {}",
                at / TILE
            );
        }
    }
    let with_keys: Vec<_> = (0..STAGES).filter(|index| stage(*index).find(Thing::Key).is_some()).collect();
    assert_eq!(with_keys, SECRET_STAGES.map(|(_, index)| index));
}

#[test]
fn no_two_arenas_have_the_same_floor() {
    let floors = [3, 7, 11, 15].map(|index| {
        let boss = World::new(&Setup::bare(stage(index))).boss.unwrap();
        let across = (boss.walls.0 as i32..boss.walls.1 as i32).step_by(TILE as usize);
        across.map(|x| stage(index).tile_at(kit::vec2(x as f32, boss.floor)).letter()).collect::<String>()
    });
    assert_eq!(std::collections::BTreeSet::from(floors).len(), 4);
}

#[test]
fn two_stages_buy_an_ability_a_full_clear_leaves_something_to_save_for_and_later_areas_pay_more() {
    let paid = |stages: std::ops::Range<usize>, parts: usize| -> u32 {
        stages.map(|index| stage(index).payout()[..parts].iter().sum::<u32>()).sum()
    };
    let first_ability =
        [Ability::Dash, Ability::DoubleJump, Ability::Glide].map(|ability| Item::prices(ability.item())[0]);
    assert!(paid(0..2, 3) * 3 / 4 >= first_ability.into_iter().min().unwrap());
    let shop: u32 = CATALOGUE.iter().flat_map(|(_, _, prices)| *prices).sum();
    assert!((shop * 3 / 4..shop).contains(&paid(0..RUSH, 4)), "{} of {shop}", paid(0..RUSH, 4));
    assert!([0..4, 4..8, 8..12, 12..16].map(|area| paid(area, 3)).is_sorted());
}

#[test]
fn the_manual_tables_the_real_economy() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/development/dungeon.md");
    let manual = std::fs::read_to_string(page).unwrap();
    let payouts = (0..STAGES).map(|index| stage(index).payout().map(|sum| sum.to_string()).join(" | "));
    let prices = CATALOGUE.iter().filter(|(.., prices)| !prices.is_empty());
    let prices =
        prices.map(|(_, id, prices)| format!("`{id}` {}", format!("{prices:?}").trim_matches(['[', ']'])));
    let missing: Vec<_> = payouts.chain(prices).filter(|row| !manual.contains(row)).collect();
    assert!(missing.is_empty(), "docs/development/dungeon.md lacks {missing:#?}");
}

#[test]
fn the_gear_earned_by_a_stage_grows_from_nothing_and_has_what_a_secret_stage_needs() {
    let bought = |index: usize| crate::setup::earned_gear(&stage(index)).tiers.values().sum::<u8>();
    assert!(bought(0) == 0 && bought(1) > 0 && (0..STORY_STAGES).map(bought).is_sorted());
    for level in (STORY_STAGES..RUSH).map(stage) {
        assert!(level.needs.iter().all(|ability| crate::setup::earned_gear(&level).has(ability.item())));
    }
}
