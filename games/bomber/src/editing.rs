//! What the editor needs to make arenas and stages.

use kit::edit::{Easel, Editable, Edits, Group, Original, Palette, Piece, Setting, Sizes};
use kit::map::{Document, Legend, Map, Shorthand};
use kit::{IVec2, Rect, Refusal, Run, Source, Text, Vec2, Verdict, ivec2};

use crate::assets::ASSETS;
use crate::progress::Progress;
use crate::rules::{Game, Life, Mode, Phase};
use crate::shorthand::SHORTHAND;
use crate::stages::{self, ARENAS, Layout, SIDES, STORY};
use crate::unlocks::Prize;
use crate::view::{ART_CELL, Sketcher};

const LAYERS: [&str; 3] = ["floor", "blocks", "things"];
const FLOOR: Piece = Piece::tile("", 0, 1);
const BLOCK: Piece = Piece::tile("", 1, 2);
/// It may lie under a Block, or under someone's feet.
const ITEM: Piece = Piece::tile("", 2, 4);
const CAST: Piece = Piece::tile("", 2, BLOCK.space | 8);

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    Setting { name: "world", values: "garden|beach|mine|carnival|dunes|peak", usual: "garden" },
    Setting { name: "mode", values: "battle|story", usual: "battle" },
    Setting { name: "goal", values: "clear|exit|escape|rescue|smash|puzzle|beacons|escort|survive", usual: "clear" },
    Setting { name: "fill", values: "0|10|20|30|40|50|60|70|80|90|100", usual: "80" },
    Setting { name: "wind", values: "none|right|down|left|up|turning", usual: "none" },
    Setting { name: "dark", values: "false|true", usual: "false" },
    Setting { name: "cannons", values: "0|2|3|5|8|12|20", usual: "0" },
    Setting { name: "bombs", values: "1|2|3|4|5|6|7|8", usual: "3" },
    Setting { name: "seconds", values: "2|3|4|6|15|30|45|60|90|120", usual: "" },
];
/// The goal that a stage takes when it has none and gets one of these.
const GOALS: [(&str, &str); 5] =
    [("exit", "exit"), ("cage", "rescue"), ("idol", "smash"), ("beacon", "beacons"), ("friend", "escort")];

pub struct Maps;

pub fn originals(progress: &Progress) -> Vec<Original> {
    let arenas = ARENAS.into_iter().filter(|id| progress.has(Prize::Arena(id)));
    let reached = arenas.chain(STORY[..=progress.furthest_stage()].iter().copied());
    ["arena", "stage"]
        .map(Original::Blank)
        .into_iter()
        .chain(reached.map(|id| Original::Stage(id.into())))
        .collect()
}

impl Editable for Maps {
    fn legend(&self) -> Legend<'static> {
        stages::legend()
    }

    fn shorthand(&self) -> &'static Shorthand {
        &SHORTHAND
    }

    fn doubts(&self, map: &Map) -> Vec<Refusal> {
        let sealed = stages::sealed_powerups(&stages::sketch(map));
        sealed.into_iter().map(|cell| Refusal::file("doubt-sealed").at_cell(cell.xy())).collect()
    }

    fn palette(&self) -> Palette {
        let walls = "hard soft maybe-soft pit keg barricade lever prop-0 prop-1 prop-2 prop-3";
        let machines = "cannon-right cannon-down cannon-left cannon-up mirror-rising mirror-falling";
        let floors = "ice grass shore crack conveyor-right conveyor-down conveyor-left conveyor-up \
            arrow-right arrow-down arrow-left arrow-up tunnel spring nest rail";
        let starts = "start-1 start-2 start-3 start-4 start-5 start-6 start-7 start-8";
        let monsters = "snail frog wasp crab anteater ghost armadillo firefly ant piranha bat beetle mask cactus \
            tumbleweed cloud";
        let bosses = "boss-garden boss-beach boss-mine boss-carnival boss-dunes boss-peak";
        let powers = "power-bombs power-strength power-speed power-kick power-punch power-glove power-line \
            power-pierce power-remote power-shield power-block-pass power-bomb-pass power-curse power-ema \
            power-goat power-jabuti";
        let goals = [
            ITEM.named("key cage"),
            FLOOR.named("exit"),
            BLOCK.named("idol beacon"),
            CAST.single().named("friend"),
            FLOOR.named("path"),
            ITEM.single().named("secret crown"),
        ];
        Palette {
            groups: vec![
                Group::new("blocks", [BLOCK.named(walls), BLOCK.named(machines)]),
                Group::new("floors", [FLOOR.named(floors), CAST.named("cart")]),
                Group::new("starts", [CAST.single().named(starts)]),
                Group::new("powers", [ITEM.named(powers)]),
                Group::new("monsters", [CAST.named(monsters)]),
                Group::new("bosses", [CAST.single().named(bosses)]),
                Group::new("goals", goals),
            ],
            layers: &LAYERS,
            settings: SETTINGS,
            sizes: Some(Sizes {
                least: IVec2::splat(*SIDES.start()),
                most: IVec2::splat(*SIDES.end()),
                step: IVec2::ONE,
                grows_upwards: false,
            }),
        }
    }

    fn easel(&self) -> Box<dyn Easel> {
        Box::new(Sketcher::default())
    }

    fn caption(&self, piece: &str, text: &Text) -> [String; 2] {
        let (family, rest) = piece.split_once('-').unwrap_or((piece, ""));
        let named = [("piece", family, "about"), ("terrain", family, "use"), ("monster", piece, "habit")];
        let messages = match named.into_iter().find(|(kind, id, _)| text.has(&format!("{kind}-{id}"))) {
            Some((kind, id, about)) => [format!("{kind}-{id}"), format!("{kind}-{id}-{about}")],
            None if family == "boss" => [piece.to_owned(), "piece-boss-about".to_owned()],
            None => [piece.to_owned(), format!("{piece}-use")],
        };
        messages.map(|message| text.tr_with(&message, &[("number", rest.into())]))
    }

    fn original(&self, id: &str) -> Result<Document, Refusal> {
        let (palette, last) = (self.palette(), IVec2::from(Layout::DEFAULT_SIZE) - 1);
        let (mode, cast) = match id {
            "arena" => (
                "battle",
                vec![("start-2", last), ("start-3", last * IVec2::X), ("start-4", last * IVec2::Y)],
            ),
            "stage" => ("story", vec![("snail", last - ivec2(2, 2))]),
            _ => {
                let name = format!("maps/{id}.tmx");
                let map = Map::as_drawn(&Source::new(&name, ASSETS.bytes(&name)), &self.legend())?;
                return Document::of_map(&map, &name, &self.legend());
            }
        };
        let mut document = Document::blank(&self.legend(), last + 1, IVec2::splat(ART_CELL), &LAYERS)?;
        document.set_property("mode", mode);
        for (piece, cell) in [("start-1", IVec2::ZERO)].into_iter().chain(cast) {
            palette
                .piece(piece)
                .into_iter()
                .for_each(|piece| palette.put(&mut document, piece, cell, Rect::default()));
        }
        Ok(document)
    }

    fn follow(&self, document: &mut Document, piece: &str) {
        let is_open = document.property("mode") == Some("story")
            && document.property("goal").is_none_or(|goal| goal == "clear");
        if let Some((_, goal)) = GOALS.into_iter().find(|(needs, _)| *needs == piece && is_open) {
            document.set_property("goal", goal);
        }
    }

    fn start_at(&self, document: &mut Document, cell: IVec2) {
        let (palette, whole) = (self.palette(), Rect::between(IVec2::ZERO, document.size()));
        let is_taken = |piece: Piece| piece.space & BLOCK.space != 0 && piece.id != "maybe-soft";
        let here = palette.find(document, Rect::between(cell, cell + 1));
        if let Some(start) =
            palette.piece("start-1").filter(|_| !here.iter().any(|found| is_taken(found.piece)))
        {
            palette.put(document, start, cell, whole);
        }
    }

    /// Between the cards at the right.
    fn way_back_place(&self) -> IVec2 {
        IVec2::new(866, 270)
    }

    fn tryout_options(&self, source: &Source) -> Vec<(String, String)> {
        let is_arena = stages::read(source).is_ok_and(|reading| reading.mode == kit::Mode::Battle);
        Vec::from_iter(is_arena.then(|| ("rounds".to_owned(), "1".to_owned())))
    }
}

impl Edits<Game> for Maps {
    fn whereabouts(&self, game: &Game) -> Option<Vec2> {
        let first = game
            .field
            .characters
            .first()
            .filter(|first| game.phase == Phase::Play && first.life == Life::Alive)?;
        Some((first.body.during(1.0) + 0.5) * ART_CELL as f32)
    }

    /// An arena is sound whoever wins in it.
    fn is_proof(&self, game: &Game) -> bool {
        match game.mode {
            Mode::Battle(_) => game.phase == Phase::Champion,
            Mode::Story(_) => game.outcome() == Some(Verdict::Won),
        }
    }
}

#[cfg(test)]
mod tests {
    use kit::{Rng, map};

    use super::*;

    const LONGEST_CODE: usize = 199;

    #[test]
    fn a_powerup_that_hard_blocks_shut_in_is_marked() {
        for (wall, marks) in [("hard", 1), ("soft", 0)] {
            let (palette, mut document) = (Maps.palette(), Maps.original("arena").unwrap());
            let pieces = [
                ("power-kick", [4, 4]),
                (wall, [3, 4]),
                ("hard", [5, 4]),
                ("hard", [4, 3]),
                ("hard", [4, 5]),
            ];
            for (id, cell) in pieces {
                palette.put(&mut document, palette.piece(id).unwrap(), cell.into(), Rect::default());
            }
            let doubts = Maps.doubts(&Map::as_drawn(&document.source("a.tmx"), &Maps.legend()).unwrap());
            assert_eq!(doubts, vec![Refusal::file("doubt-sealed").at_cell(ivec2(4, 4)); marks]);
        }
    }

    #[test]
    fn every_stage_can_be_copied_and_an_arena_of_13_by_11_has_a_short_code() {
        conformance::editing::check_originals::<crate::Bomber>(STORY.map(str::to_owned));
        let lengths = conformance::editing::check_originals::<crate::Bomber>(ARENAS.map(str::to_owned));
        for (id, length) in ARENAS.into_iter().zip(lengths) {
            println!("{id}: {length} characters");
            assert!(
                Maps.original(id).unwrap().size() != ivec2(13, 11) || length <= LONGEST_CODE,
                "{id}: {length}"
            );
        }
    }

    /// Each cell gets one piece out of each list, and each setting any value.
    fn longest_code(lists: &[Vec<Option<Piece>>]) -> usize {
        let (palette, mut rng) = (Maps.palette(), Rng::new(1));
        let mut length = || {
            let mut document =
                Document::blank(&Maps.legend(), ivec2(13, 11), IVec2::splat(ART_CELL), &LAYERS).unwrap();
            for (cell, list) in
                Rect::new(0, 0, 13, 11).points().flat_map(|cell| lists.iter().map(move |list| (cell, list)))
            {
                if let Some(piece) = list[rng.below(list.len() as u32) as usize] {
                    palette.put(&mut document, piece, cell, Rect::default());
                }
            }
            for setting in SETTINGS {
                document.set_property(setting.name, setting.after(setting.usual, rng.range(0..12)));
            }
            let source = document.source("The Capybara Returns.tmx");
            let code = map::encode(&source, &Maps.legend(), &SHORTHAND).unwrap();
            let back = map::decode(&code, &[&SHORTHAND]).unwrap();
            assert_eq!(map::fingerprint(&back, &Maps.legend()), map::fingerprint(&source, &Maps.legend()));
            code.len()
        };
        (0..100).map(|_| length()).max().unwrap()
    }

    fn pieces(is_wanted: impl Fn(&Piece) -> bool) -> Vec<Option<Piece>> {
        let palette = Maps.palette();
        let wanted =
            palette.pieces().copied().filter(|piece| is_wanted(piece) && !piece.id.starts_with("boss"));
        wanted.map(Some).chain([None]).collect()
    }

    #[test]
    fn any_arena_of_13_by_11_with_one_piece_on_each_cell_has_a_short_code() {
        let longest = longest_code(&[pieces(|_| true)]);
        println!("one piece of any kind on each cell: {longest} characters");
        assert!(longest <= LONGEST_CODE);
    }

    #[test]
    fn so_has_one_with_a_few_kinds_stacked_at_random() {
        let named = |ids: &str| pieces(|piece| ids.split(' ').any(|id| id == piece.id));
        let longest =
            longest_code(&["ice grass", "hard soft maybe-soft", "power-bombs power-speed"].map(named));
        let utmost = longest_code(
            &[0, 1, 2].map(|layer| pieces(|piece| piece.layer == layer && piece.space != CAST.space)),
        );
        println!("7 kinds in three layers: {longest} characters; every kind in three layers: {utmost}");
        assert!(longest <= LONGEST_CODE);
    }

    #[test]
    fn all_faults_are_found_at_once() {
        let (palette, mut document) = (Maps.palette(), Maps.original("arena").unwrap());
        for (id, cell) in
            [("hard", [11, 0]), ("hard", [12, 1]), ("hard", [0, 9]), ("hard", [1, 10]), ("tunnel", [5, 5])]
        {
            palette.put(&mut document, palette.piece(id).unwrap(), cell.into(), Rect::default());
        }
        let faults = stages::read(&document.source("a.tmx")).unwrap_err().each();
        assert_eq!(
            Vec::from_iter(faults.map(|fault| (fault.message, fault.cell.unwrap().to_array()))),
            [("map-walled-off", [12, 0]), ("map-walled-off", [0, 10]), ("map-odd-tunnel", [5, 5])]
        );
    }
}
