//! What the editor needs to make formations for Classic.

use kit::edit::{Easel, Editable, Edits, Group, Original, Palette, Piece, Setting, Sizes};
use kit::map::{Document, Legend, Shorthand};
use kit::{IVec2, Rect, Refusal, Text, Vec2, ivec2};

use crate::progress::Progress;
use crate::rules::{Game, LANE_WIDTH, Phase, ROW_HEIGHT};
use crate::shorthand::SHORTHAND;
use crate::stages::{self, DESIGNED_WAVES, Kind, LARGEST_FORMATION, Wave};
use crate::view::{Sketcher, map_corner};

const LAYERS: [&str; 1] = ["enemies"];
const BLANK_ROWS: &[&str] = &["...........", "...........", "....www...."];
const SETTINGS: &[Setting] = &[Setting { name: "wave", values: "1|2|3|4|5|6|7|8|9|10", usual: "1" }];

pub struct Formations;

pub fn originals(progress: &Progress) -> Vec<Original> {
    let reached =
        (1..=progress.furthest_wave.clamp(1, DESIGNED_WAVES)).map(|wave| Original::Stage(wave.to_string()));
    [Original::Blank("wave")].into_iter().chain(reached).collect()
}

fn piece_of(kind: Kind) -> Piece {
    Piece::tile(kind.id(), 0, 1)
}

impl Editable for Formations {
    fn legend(&self) -> Legend<'static> {
        stages::legend()
    }

    fn shorthand(&self) -> &'static Shorthand {
        &SHORTHAND
    }

    fn palette(&self) -> Palette {
        Palette {
            groups: vec![Group::new("enemies", [Kind::CLASSIC.map(piece_of).to_vec()])],
            layers: &LAYERS,
            settings: SETTINGS,
            sizes: Some(Sizes {
                least: ivec2(3, 1),
                most: LARGEST_FORMATION,
                step: IVec2::ONE,
                grows_upwards: false,
            }),
        }
    }

    fn easel(&self) -> Box<dyn Easel> {
        Box::new(Sketcher::default())
    }

    fn caption(&self, piece: &str, text: &Text) -> [String; 2] {
        ["", "-rule"].map(|part| text.tr(&format!("enemy-{piece}{part}")))
    }

    fn original(&self, id: &str) -> Result<Document, Refusal> {
        let number = id.parse().ok();
        let rows = number.map_or(BLANK_ROWS, |number| Wave::numbered(number).rows());
        let (size, place) =
            (ivec2(rows[0].len() as i32, LARGEST_FORMATION.y), ivec2(LANE_WIDTH as i32, ROW_HEIGHT as i32));
        let (palette, mut document) =
            (self.palette(), Document::blank(&self.legend(), size, place, &LAYERS)?);
        document.set_property("wave", &number.unwrap_or(1).to_string());
        let letters = rows.iter().flat_map(|row| row.chars());
        for (cell, letter) in Rect::between(IVec2::ZERO, size).points().zip(letters) {
            Kind::from_letter(letter)
                .into_iter()
                .for_each(|kind| palette.put(&mut document, piece_of(kind), cell, Rect::default()));
        }
        Ok(document)
    }
}

impl Edits<Game> for Formations {
    fn whereabouts(&self, game: &Game) -> Option<Vec2> {
        let Game::Classic(game) = game else { return None };
        let corner = map_corner(game.own.as_ref()?);
        (game.field.phase == Phase::Battle).then(|| game.field.ships[0].motion.at - corner)
    }
}

#[test]
fn a_copy_of_a_wave_has_its_formation_and_can_be_shared() {
    use crate::rules::classic::Classic;
    use crate::rules::{ClassicSetup, Goal, Players};
    for number in 1..=DESIGNED_WAVES {
        let source = Formations.original(&number.to_string()).unwrap().source("a.tmx");
        let copy = Classic::on_own(&stages::OwnWave::read(&source).unwrap(), Players::One, 0).formation;
        let wave = Classic::new(&ClassicSetup::alone(number, Goal::OneWave), 0).formation;
        assert_eq!((copy.enemies, copy.origin), (wave.enemies, wave.origin));
    }
    println!(
        "{:?}",
        conformance::editing::check_originals::<crate::Invaders>(
            (1..=DESIGNED_WAVES).map(|wave| wave.to_string())
        )
    );
}
