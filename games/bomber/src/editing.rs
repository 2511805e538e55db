//! What the editor needs to make arenas and stages.

use kit::edit::{Easel, Editable, Edits, Group, Original, Palette, Piece, Setting, Sizes};
use kit::map::{Document, Legend, Map};
use kit::{IVec2, Rect, Refusal, Run, Source, Text, Vec2, Verdict, ivec2};

use crate::assets::ASSETS;
use crate::progress::Progress;
use crate::rules::{Game, Life, Mode, Phase};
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
    use kit::Rng;

    use super::*;

    const LONGEST_CODE: usize = 199;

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

    #[test]
    fn an_arena_with_blocks_at_random_has_a_short_code_too() {
        let (palette, mut rng) = (Maps.palette(), Rng::new(1));
        for _ in 0..20 {
            let mut document = Maps.original("arena").unwrap();
            for cell in Rect::new(0, 1, 13, 9).points() {
                let id = ["hard", "soft", "maybe-soft", "nothing"][rng.below(4) as usize];
                palette
                    .piece(id)
                    .into_iter()
                    .for_each(|piece| palette.put(&mut document, piece, cell, Rect::default()));
            }
            let code = kit::map::encode(&document.source("My own arena.tmx"), &Maps.legend()).unwrap();
            assert!(code.len() <= LONGEST_CODE, "{}", code.len());
        }
    }
}
