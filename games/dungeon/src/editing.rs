//! What the editor needs to make stages.

use kit::edit::{Easel, Editable, Edits, Form, Group, Original, Palette, Piece, Setting, Sizes};
use kit::map::{Document, Legend, Map, Shorthand};
use kit::{IVec2, Rect, Refusal, Source, Text, Vec2, ivec2};

use crate::assets::ASSETS;
use crate::progress::Progress;
use crate::rules::{Breakable, Game, Journey, LARGEST_MAP, Money, Phase, STAGES, TILE, stage_id};
use crate::shorthand::SHORTHAND;
use crate::stages;
use crate::view::Sketcher;

const LAYERS: [&str; 2] = ["ground", "things"];
/// Ground that something can stand in, as in water.
const OPEN: Piece = Piece::tile("", 0, 1);
const THING: Piece = Piece::tile("", 1, 2);
const SOLID: Piece = Piece::tile("", 0, OPEN.space | THING.space);
const LIFT: Piece = Piece { form: Form::Line(ivec2(5, 0)), ..Piece::tile("", 1, 0) };
const ZONE: Piece = Piece { form: Form::Area(IVec2::splat(5)), ..LIFT };
/// In tiles: two screens wide, and a little more than one high.
const BLANK_SIZE: IVec2 = ivec2(60, 18);
const BLANK_FLOOR_ROWS: i32 = 3;

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    Setting { name: "area", values: "cellar|kitchen|crypt|house", usual: "cellar" },
    Setting { name: "dark", values: "false|true", usual: "false" },
    Setting { name: "needs", values: "|double-jump|dash|glide|double-jump, dash, glide", usual: "" },
    Setting { name: "par", values: "20|30|45|60|90|120|180|240|300|420|600", usual: "180" },
];

pub struct Maps;

pub fn originals(progress: &Progress) -> Vec<Original> {
    let reached = (0..STAGES).filter(|stage| progress.is_open(*stage, Journey::First));
    [Original::Blank("stage")]
        .into_iter()
        .chain(reached.map(|stage| Original::Stage(stage_id(stage))))
        .collect()
}

impl Editable for Maps {
    fn legend(&self) -> Legend<'static> {
        stages::legend()
    }

    fn shorthand(&self) -> &'static Shorthand {
        &SHORTHAND
    }

    fn palette(&self) -> Palette {
        let ground = [
            SOLID.named("rock"),
            OPEN.named("plank"),
            THING.single().named("start exit"),
            SOLID.named("spring belt-left belt-right grease"),
            OPEN.named("water draught web false-wall gate ghost-plank ghost-plank-late"),
            LIFT.named("lift"),
        ];
        let traps = [
            OPEN.named("spikes pit"),
            SOLID.named("vent vent-late"),
            THING.named("pendulum pendulum-late"),
            ZONE.named("ambush flood chase-right chase-left"),
        ];
        let enemies = "runner cook butcher flyer hatchling lid dripper priest mimic doll windup";
        let tough = "runner-tough cook-tough butcher-tough flyer-tough hatchling-tough lid-tough dripper-tough \
            priest-tough mimic-tough doll-tough windup-tough";
        let prizes = "coin-gold coin-silver coin-bronze bag bags-3 bags-5 gold-bar diamond health \
            cache-dash cache-double-jump cache-glide note key shop";
        let props = "barrel crate vase stone skull bones corpse crystal statue chest clue landmark";
        let signs = "sign-move sign-jump sign-fire sign-special sign-dodge sign-drop sign-swap sign-swim sign-fork \
            sign-clue sign-opening sign-lid sign-dripper sign-priest sign-mimic sign-doll sign-windup";
        Palette {
            groups: vec![
                Group::new("ground", ground),
                Group::new("traps", traps),
                Group::new("enemies", [THING.named(enemies)]),
                Group::new("tough", [THING.named(tough)]),
                Group::new(
                    "bosses",
                    [THING.single().named("glutton chef mother madam jailer scullion sexton nanny")],
                ),
                Group::new("prizes", [THING.named(prizes)]),
                Group::new("props", [THING.named(props)]),
                Group::new("signs", [THING.named(signs)]),
            ],
            layers: &LAYERS,
            settings: SETTINGS,
            sizes: Some(Sizes {
                least: ivec2(30, 17),
                most: LARGEST_MAP,
                step: ivec2(10, 3),
                grows_upwards: true,
            }),
        }
    }

    fn easel(&self) -> Box<dyn Easel> {
        Box::new(Sketcher::default())
    }

    fn caption(&self, piece: &str, text: &Text) -> [String; 2] {
        let told = |message: String| if text.has(&message) { text.tr(&message) } else { String::new() };
        let about = |piece: &str| told(format!("piece-{piece}-about"));
        let named = |piece: &str| text.tr(&format!("piece-{piece}"));
        if let Some(usual) = piece.strip_suffix("-tough") {
            [text.tr_with("piece-tough", &[("name", named(usual).into())]), about(usual)]
        } else if let Some(usual) = piece.strip_suffix("-late") {
            [named(usual), about("late")]
        } else if let Some(lesson) = piece.strip_prefix("sign-") {
            [named("sign"), told(format!("lesson-{lesson}"))]
        } else if let Some(ability) = piece.strip_prefix("cache-") {
            [
                named("cache"),
                text.tr_with("piece-cache-about", &[("name", told(format!("item-{ability}")).into())]),
            ]
        } else if let Some((money, ..)) = Money::ALL.into_iter().find(|(_, id, _)| *id == piece) {
            [named(piece), text.tr_with("piece-money-about", &[("worth", money.worth().into())])]
        } else if Breakable::ALL.iter().any(|(_, id, ..)| *id == piece) {
            [named(piece), about("breakable")]
        } else if text.has(&format!("boss-{piece}")) {
            [told(format!("boss-{piece}")), about("boss")]
        } else {
            let usual = piece.trim_end_matches("-left").trim_end_matches("-right");
            [named(usual), about(usual)]
        }
    }

    fn original(&self, id: &str) -> Result<Document, Refusal> {
        if let Some(stage) = (0..STAGES).find(|stage| stage_id(*stage) == id) {
            let name = format!("stages/{:02}.tmx", stage + 1);
            let map = Map::as_drawn(&Source::new(&name, ASSETS.bytes(&name)), &self.legend())?;
            return Document::of_map(&map, &name, &self.legend());
        }
        let (palette, floor) = (self.palette(), BLANK_SIZE.y - BLANK_FLOOR_ROWS);
        let mut document = Document::blank(&self.legend(), BLANK_SIZE, IVec2::splat(TILE as i32), &LAYERS)?;
        let rock = Rect::between(ivec2(0, floor), BLANK_SIZE).points().map(|cell| ("rock", cell));
        for (piece, cell) in
            rock.chain([("start", ivec2(3, floor - 1)), ("exit", ivec2(BLANK_SIZE.x - 4, floor - 1))])
        {
            palette
                .piece(piece)
                .into_iter()
                .for_each(|piece| palette.put(&mut document, piece, cell, Rect::default()));
        }
        Ok(document)
    }

    fn doubts(&self, map: &Map) -> Vec<Refusal> {
        let level = stages::sketch(map);
        let sealed =
            stages::sealed_in(&level).into_iter().map(|cell| Refusal::file("doubt-sealed").at_cell(cell));
        let floating =
            stages::in_mid_air(&level).into_iter().map(|cell| Refusal::file("doubt-mid-air").at_cell(cell));
        sealed.chain(floating).collect()
    }

    /// On the first ground under the cell, or over it if the cell is in rock.
    fn start_at(&self, document: &mut Document, cell: IVec2) {
        let (palette, whole) = (self.palette(), Rect::between(IVec2::ZERO, document.size()));
        let holds = |y: i32, is_it: fn(Piece) -> bool| {
            palette.find(document, Rect::new(cell.x, y, 1, 1)).iter().any(|found| is_it(found.piece))
        };
        let is_solid = |y: i32| holds(y, |piece| piece.space == SOLID.space);
        let has_footing = |y: &i32| {
            holds(y + 1, |piece| ["rock", "plank"].contains(&piece.id)) && !is_solid(*y) && !is_solid(y - 1)
        };
        let row = if is_solid(cell.y) {
            (0..cell.y).rfind(has_footing)
        } else {
            (cell.y..whole.h).find(has_footing)
        };
        if let Some((start, y)) = palette.piece("start").zip(row) {
            // It shares the cell with whatever is there, which may be the exit.
            palette.put(document, Piece { space: 0, ..start }, ivec2(cell.x, y), whole);
        }
    }
}

impl Edits<Game> for Maps {
    fn whereabouts(&self, game: &Game) -> Option<Vec2> {
        (game.world.phase == Phase::Playing).then(|| game.world.hero.body.at - Vec2::Y * TILE / 2.0)
    }
}

#[test]
fn every_stage_can_be_copied_and_shared() {
    let ids = crate::setup::stages().into_iter().map(|stage| stage.id);
    println!("{:?}", conformance::editing::check_originals::<crate::DungeonSouls>(ids));
}

#[test]
fn all_faults_are_found_at_once() {
    let (palette, mut document) = (Maps.palette(), Maps.original("stage").unwrap());
    for (id, cell) in [("start", ivec2(3, 5)), ("exit", ivec2(9, 5)), ("chef", ivec2(20, 5))] {
        palette.put(&mut document, palette.piece(id).unwrap(), cell, Rect::between(IVec2::ZERO, BLANK_SIZE));
    }
    let faults = stages::read(&document.source("a.tmx")).unwrap_err().each();
    assert_eq!(Vec::from_iter(faults.map(|fault| fault.cell.unwrap().x)), [3, 9, 20]);
}

#[test]
fn spikes_and_props_in_mid_air_are_marked_and_still_play() {
    let (palette, mut document) = (Maps.palette(), Maps.original("stage").unwrap());
    let floating = [("spikes", [10, 9]), ("vase", [12, 9]), ("sign-jump", [14, 9])];
    let standing = [
        ("spikes", [10, 14]),
        ("crate", [12, 14]),
        ("vase", [12, 13]),
        ("plank", [20, 9]),
        ("spikes", [20, 8]),
    ];
    for (id, cell) in floating.into_iter().chain(standing).chain([("coin-gold", [22, 5])]) {
        palette.put(&mut document, palette.piece(id).unwrap(), cell.into(), Rect::default());
    }
    let source = document.source("a.tmx");
    let doubts = Maps.doubts(&Map::as_drawn(&source, &Maps.legend()).unwrap());
    assert_eq!(
        Vec::from_iter(doubts.iter().map(|doubt| doubt.cell.unwrap().to_array())),
        floating.map(|(_, cell)| cell)
    );
    assert!(stages::describe(&stages::read(&source).unwrap()).is_ok());
}

#[test]
fn what_rock_shuts_in_is_marked_unless_a_false_wall_leads_there() {
    for (id, wall, marks) in [("coin-gold", "rock", 1), ("runner", "rock", 1), ("coin-gold", "false-wall", 0)]
    {
        let (palette, mut document) = (Maps.palette(), Maps.original("stage").unwrap());
        let pieces = [(id, [20, 14]), (wall, [19, 14]), ("rock", [21, 14]), ("rock", [20, 13])];
        for (id, cell) in pieces {
            palette.put(&mut document, palette.piece(id).unwrap(), cell.into(), Rect::default());
        }
        let doubts = Maps.doubts(&Map::as_drawn(&document.source("a.tmx"), &Maps.legend()).unwrap());
        assert_eq!(doubts, vec![Refusal::file("doubt-sealed").at_cell(ivec2(20, 14)); marks], "{id}, {wall}");
    }
}

#[test]
fn a_retouched_sketch_is_that_of_the_whole_map() {
    let (palette, before) = (Maps.palette(), Maps.original("stage").unwrap());
    let sketch = |document: &Document| {
        stages::sketch(&Map::as_drawn(&document.source("a.tmx"), &Maps.legend()).unwrap())
    };
    let mut after = before.clone();
    for (id, cell) in
        [("rock", ivec2(3, 14)), ("pendulum", ivec2(9, 5)), ("water", ivec2(7, 16)), ("cook", ivec2(56, 14))]
    {
        palette.put(&mut after, palette.piece(id).unwrap(), cell, Rect::default());
    }
    for (from, to) in [(&before, &after), (&after, &before)] {
        let cells = to.changed_cells(from).unwrap();
        assert_eq!(
            (cells, stages::retouched(&sketch(from), to, cells)),
            (Rect::new(3, 5, 54, 12), sketch(to))
        );
    }
}
