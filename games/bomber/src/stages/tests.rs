use kit::ReadsFiles;
use std::collections::BTreeSet;

use kit::{Blame, Cabinet, Language, Request, Text, ivec2};

use super::*;
use crate::Bomber;
use crate::rules::{Block, Cell, Direction, Floor, Kind};
use crate::setup::reload;

/// One letter for each tile of the tileset, in its order, as far as the first Boss.
const LETTERS: &str = ".#+?_O>v<^12345678scwgfrheG";
const ARENA: [&str; 5] = ["1....", ".#.#.", "..+..", ".#.#.", "....2"];

fn map(properties: &str, rows: &[&str]) -> Source {
    let tiles: Vec<_> =
        rows.concat().chars().map(|letter| (LETTERS.find(letter).unwrap() + 1).to_string()).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    let text = format!(
        r#"<map {size} tilewidth="40" tileheight="40"><properties>{properties}</properties>
        <tileset firstgid="1" source="bomber.tsx"/>
        <layer {size}><data encoding="csv">{}</data></layer></map>"#,
        tiles.join(",")
    );
    Source::new("meu mapa.tmx", text)
}

fn replaced(source: &Source, from: &str, to: &str) -> Source {
    Source::new(&source.name, String::from_utf8_lossy(&source.bytes).replacen(from, to, 1))
}

#[test]
fn each_world_has_five_stages_and_its_boss_and_each_stage_a_par_and_a_secret() {
    let stages = STORY.map(layout);
    for ((index, id), stage) in STORY.into_iter().enumerate().zip(&stages) {
        let world = World::ALL[index / STAGES_A_WORLD];
        assert_eq!((stage.world, stage.starts.len()), (world, 2), "{id}");
        assert_eq!(
            stage.boss.map(|(world, _)| world),
            (index % STAGES_A_WORLD == 5).then_some(world),
            "{id}"
        );
        assert!(
            stage.par.is_some() && stage.grid.count(|tile| tile.treasure == Some(Treasure::Secret)) == 1,
            "{id}"
        );
    }
    let kinds: BTreeSet<_> = stages.iter().flat_map(|stage| &stage.monsters).map(|(kind, _)| kind).collect();
    assert_eq!(kinds.len(), Kind::all().len());
    assert!(2 * stages.iter().filter(|stage| stage.goal == Goal::Clear).count() <= STORY.len());
}

fn granatier(rows: &[&str]) -> Result<Reading, kit::Refusal> {
    let rows: String = rows.iter().map(|row| format!("\r\n  <Row>{row}</Row>")).collect();
    read(&Source::new("two_rooms.xml", format!("\u{feff}<?xml version=\"1.0\"?><Arena>{rows}</Arena>")))
}

#[test]
fn an_arena_of_granatiers_loses_its_rim_and_keeps_its_symbols() {
    let rows = ["=========", "=p_+-odx=", "=+=+= =+=", "=_______=", "=+=+=+=_=", "=+++++_p=", "  ====="];
    let Reading { mode, map } = granatier(&rows).unwrap();
    let grid = &map.layout.grid;
    assert_eq!((mode, map.title.as_str(), grid.width, grid.height), (kit::Mode::Battle, "two rooms", 7, 5));
    let floors = [3, 4, 5].map(|x| grid.tile(Cell::new(x, 0)).floor);
    assert_eq!(floors, [Floor::Ice, Floor::Spring, Floor::Arrow(Direction::Down)]);
    assert_eq!((grid.block(Cell::new(4, 1)), map.layout.loose.len()), (Block::Pit, 1));
    assert!(map.layout.starts.iter().all(|start| map.layout.way_to_hide(*start, Direction::ALL).is_some()));
}

#[test]
fn an_arena_of_granatiers_takes_its_name_from_the_desktop_file_which_is_not_listed() {
    let entry = "\u{feff}[Arena]\r\nName[pl]=Pokoje\r\nName = Two rooms \r\nFileName=a_b.xml\r\n";
    let source = Source::new("set/a_b.xml", "")
        .with_neighbours(move |name| (name == "a_b.desktop").then(|| entry.into()));
    assert_eq!(granatier::title(&source), "Two rooms");
    assert!(Bomber.kind().is_part_of_a_map("a_b.desktop"));
}

#[test]
fn a_bad_arena_of_granatiers_is_refused_with_its_line() {
    let refusal = granatier(&["p____", "_____", "__?__", "_____", "____p"]).unwrap_err();
    assert_eq!((refusal.message, refusal.line), ("map-unknown-symbol", Some(4)));
    assert_eq!(granatier(&["p____"; 1]).unwrap_err().message, "map-grid-size");
    assert_eq!(read(&Source::new("other.xml", "<html/>")).unwrap_err(), kit::Refusal::foreign());
}

#[test]
fn a_goal_without_its_tiles_is_refused() {
    for goal in ["exit", "escape", "rescue", "smash", "puzzle", "beacons", "escort"] {
        let source = map(&format!(r#"<property name="goal" value="{goal}"/>"#), &ARENA);
        assert_eq!(read(&source).unwrap_err().message, "map-goal-needs", "{goal}");
    }
}

#[test]
fn no_two_maps_share_a_grid_and_the_arenas_have_every_twist() {
    let grids: BTreeSet<_> =
        STORY.into_iter().chain(ARENAS).map(|id| kit::state_hash(&layout(id).grid)).collect();
    assert_eq!(grids.len(), STORY.len() + ARENAS.len());
    for floor in [Floor::Ice, Floor::Tunnel, Floor::Conveyor(Direction::Down)] {
        assert!(
            ARENAS
                .map(layout)
                .iter()
                .any(|arena| arena.grid.cells().any(|cell| arena.grid.tile(cell).floor == floor))
        );
    }
}

#[test]
fn check_describes_a_players_map_and_file_plays_it() {
    let source = map(r#"<property name="World" value=" Mine "/>"#, &ARENA);
    let told = Bomber.describe(&source).unwrap();
    assert_eq!([&told["title"], &told["mode"], &told["world"]], ["meu mapa", "battle", "mine"]);
    let game =
        Bomber::start(&Bomber::setup(&Request { file: Some(source), ..Request::default() }).unwrap(), 0);
    assert_eq!((game.seats.len(), game.field.grid.block(Cell::new(2, 2))), (2, Block::Soft));
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    let faults = [
        (["1....", ".....", "..1..", ".....", "....2"], "map-start-twice", Some(ivec2(2, 2))),
        (["1....", ".....", "..###", "..#..", "..#.2"], "map-walled-off", Some(ivec2(4, 4))),
        (["1....", ".....", ".....", "....+", "...+2"], "map-no-hiding", Some(ivec2(4, 4))),
        (["1....", ".O...", ".....", ".....", "....2"], "map-odd-tunnel", Some(ivec2(1, 1))),
        (["1...G", ".....", ".....", ".....", "....G"], "map-boss-twice", Some(ivec2(4, 4))),
        (["1...3", ".....", "..G..", ".....", "....2"], "map-story-starts", Some(ivec2(4, 0))),
        (["1....", ".....", ".....", ".....", "....."], "map-nothing-to-beat", None),
        (["s....", ".....", ".....", ".....", "....."], "map-no-start", None),
        (["1...", "....", "....", "....", "...2"], "map-grid-size", None),
    ];
    for (rows, message, cell) in faults {
        let refusal = read(&map("", &rows)).unwrap_err();
        assert_eq!((refusal.blame, refusal.message, refusal.cell), (Blame::File, message, cell));
    }
}

#[test]
fn an_unknown_object_is_named_with_its_line() {
    let object = "\n<objectgroup><object type=\"Dragon\" x=\"90\" y=\"10\"/></objectgroup></map>";
    let refusal = read(&replaced(&map("", &ARENA), "</map>", object)).unwrap_err();
    assert_eq!((refusal.line, refusal.cell), (Some(4), Some(ivec2(2, 0))));
    assert!(refusal.tell(&Text::new(Language::English, &ASSETS)).contains("dragon"));
}

#[test]
fn a_flipped_conveyor_runs_the_way_that_it_looks() {
    let source = map("", &["1>...", ".....", ".....", ".....", "....2"]);
    let flipped = read(&replaced(&source, ",7,", &format!(",{},", 7_u32 | 1 << 31))).unwrap();
    assert_eq!(flipped.map.layout.grid.tile(Cell::new(1, 0)).floor, Floor::Conveyor(Direction::Left));
}

#[test]
fn an_edited_map_is_reloaded_and_a_spoilt_or_other_one_is_not() {
    let setup = Bomber::setup(&Request { file: Some(map("", &ARENA)), ..Request::default() }).unwrap();
    let edited = map("", &["1.....", "......", "......", "......", ".....2"]);
    assert_eq!(Bomber::start(&reload(&setup, &edited).unwrap().unwrap(), 0).field.grid.width, 6);
    assert!(reload(&setup, &Source::new("outro.tmx", edited.bytes.clone())).is_none());
    assert!(reload(&Bomber::attract(0), &edited).is_none());
    let spoilt =
        [".", "s"].map(|last| map("", &["1....", ".....", ".....", ".....", &format!("....{last}")]));
    let messages = spoilt.map(|source| reload(&setup, &source).unwrap().unwrap_err().message);
    assert_eq!(messages, ["map-nothing-to-beat", "map-mode-changed"]);
}

#[test]
fn maps_scribbled_on_at_random_are_refused_or_play() {
    let (mut rng, mut played) = (kit::Rng::new(1), 0);
    for _ in 0..300 {
        let mut letters: Vec<_> = ARENA.concat().chars().collect();
        for _ in 0..4 {
            letters[rng.below(25) as usize] =
                LETTERS.as_bytes()[rng.below(LETTERS.len() as u32) as usize].into();
        }
        let rows: Vec<String> = letters.chunks(5).map(String::from_iter).collect();
        let file = Some(map("", &rows.iter().map(String::as_str).collect::<Vec<_>>()));
        if let Ok(setup) = Bomber::setup(&Request { file, ..Request::default() }) {
            let mut game = Bomber::start(&setup, played);
            conformance::play_bot::<Bomber>(&mut game, 900);
            assert!(kit::Run::is_possible(&game), "{rows:?}");
            played += 1;
        }
    }
    assert!(played > 50);
}

#[test]
fn a_map_that_kept_the_templates_title_is_listed_by_its_files_name() {
    let title = |title: &str| read(&map(&format!(r#"<property name="title" value="{title}"/>"#), &ARENA));
    assert_eq!(["My arena", "Quintal"].map(|name| title(name).unwrap().map.title), ["meu mapa", "Quintal"]);
}
