//! Checks on what a game gives the editor. A game that has no editor passes them.

use kit::edit::{Carry, Editable, Original};
use kit::map::{self, Document, Map};
use kit::{BVec2, Cabinet, Canvas, IVec2, Language, Rect, Request, Rng, Source, View, ivec2, state_hash};

use crate::playing::play_bot;
use crate::screen::Screen;

const MOST_GROUPS: usize = 8;
const MOST_PIECES: usize = 20;
const MOST_SETTINGS: usize = 9;
/// As long as one can be.
const TITLE: &str = "Where the capybaras go when it gets dark";
const EDITS: u32 = 60;
const TICKS_COMPARED: u32 = 120;

fn blanks<C: Cabinet>(game: &dyn Editable) -> Vec<Document> {
    let originals = C::originals(&C::Progress::default());
    originals
        .iter()
        .filter(|one| matches!(one, Original::Blank(_)))
        .map(|one| game.original(one.id()).unwrap())
        .collect()
}

pub fn every_piece_and_setting_has_its_words_and_picture<C: Cabinet>() {
    let Some(game) = C::EXTRAS.editing else { return };
    let (palette, mut easel, blank) = (game.palette(), game.easel(), blanks::<C>(game).remove(0));
    assert!(palette.groups.len() <= MOST_GROUPS && palette.settings.len() <= MOST_SETTINGS);
    for (text, prompts) in Language::ALL.map(Screen::<C>::words) {
        let view = View::new(&text, &prompts);
        easel.show(&Map::as_drawn(&blank.source("a.tmx"), &game.legend()).unwrap(), &view);
        for group in &palette.groups {
            assert!(
                text.has(&format!("pieces-{}", group.id)) && group.pieces.len() <= MOST_PIECES,
                "{}",
                group.id
            );
        }
        for piece in palette.pieces() {
            assert!(
                game.caption(piece.id, &text).iter().all(|words| !words.is_empty()),
                "{} lacks words",
                piece.id
            );
            assert!(piece.dials.len() <= MOST_SETTINGS);
            piece.dials.iter().for_each(|dial| assert!(text.has(&format!("dial-{}", dial.id())), "{dial:?}"));
            assert!(!easel.icon(piece.id, &view).sprite.bounds().is_empty(), "{} has no picture", piece.id);
        }
        C::originals(&C::Progress::default())
            .iter()
            .for_each(|original| assert!(!original.name(&text).is_empty()));
        palette.settings.iter().for_each(|setting| assert!(text.has(&format!("setting-{}", setting.name))));
    }
    for (setting, value) in
        palette.settings.iter().flat_map(|one| one.values.split('|').map(move |value| (one, value)))
    {
        let mut document = blank.clone();
        document.set_property(setting.name, value);
        let fault = C::EXTRAS.files.unwrap().describe(&document.source("a.tmx")).err();
        assert_ne!(fault.map(|fault| fault.message), Some("map-property"), "{} = {value}", setting.name);
    }
}

pub fn a_new_stage_plays_and_comes_back_from_its_code<C: Cabinet>() {
    let originals = C::originals(&C::Progress::default());
    check_originals::<C>(originals.iter().map(|original| original.id().to_owned()));
}

/// Each is sound, has no mark, and its code plays as it does. Gives the codes' lengths.
pub fn check_originals<C: Cabinet>(ids: impl IntoIterator<Item = String>) -> Vec<usize> {
    let Some(game) = C::EXTRAS.editing else { return Vec::new() };
    let play = |mut source: Source| {
        source.name = "a.tmx".into();
        C::EXTRAS.files.unwrap().describe(&source)?;
        let mut run = C::start(&C::setup(&Request { file: Some(source), ..Request::default() })?, 1);
        play_bot::<C>(&mut run, TICKS_COMPARED);
        Ok::<_, kit::Refusal>(state_hash(&run))
    };
    let check = |id: String| {
        let mut document = game.original(&id).unwrap();
        document.set_property("title", TITLE);
        let source = document.source("a.tmx");
        assert_eq!(game.doubts(&Map::as_drawn(&source, &game.legend()).unwrap()), [], "{id}");
        let code = map::encode(&source, &game.legend(), game.shorthand()).unwrap();
        let hash = play(source).unwrap_or_else(|fault| panic!("{id}: {fault:?}"));
        assert_eq!(play(map::decode(&code, &[game.shorthand()]).unwrap()), Ok(hash), "{id}");
        code.len()
    };
    ids.into_iter().map(check).collect()
}

/// Whatever the game then takes is also played.
pub fn no_edit_makes_a_map_that_cannot_be_drawn<C: Cabinet>() {
    let Some(game) = C::EXTRAS.editing else { return };
    let (palette, mut easel, mut rng) = (game.palette(), game.easel(), Rng::new(1));
    let (pieces, (text, prompts)) =
        (Vec::from_iter(palette.pieces().copied()), Screen::<C>::words(Language::English));
    let view = View::new(&text, &prompts);
    for mut document in blanks::<C>(game) {
        for _ in 0..EDITS {
            let size = document.size();
            let [cell, other] = [(); 2].map(|()| ivec2(rng.range(0..size.x), rng.range(0..size.y)));
            let (piece, area) = (
                pieces[rng.below(pieces.len() as u32) as usize],
                Rect::between(cell.min(other), cell.max(other)),
            );
            match (rng.below(12), palette.sizes) {
                (0, Some(sizes)) => {
                    document.resize((other + size / 2).clamp(sizes.least, sizes.most), sizes.grows_upwards)
                }
                (1, _) => palette.carry(
                    &mut document,
                    area,
                    Carry { by: -cell / 2, flip: BVec2::TRUE, is_copy: rng.percent(50), only: None },
                ),
                (2, _) => {
                    let setting = palette.settings[rng.below(palette.settings.len() as u32) as usize];
                    let values = Vec::from_iter(setting.values.split('|'));
                    document.set_property(setting.name, values[rng.below(values.len() as u32) as usize]);
                }
                (3, _) => game.start_at(&mut document, cell),
                (4..=6, _)
                    if let Some(found) =
                        palette.find(&document, area).pop().filter(|found| !found.piece.dials.is_empty()) =>
                {
                    let dials = found.piece.dials;
                    palette.turn(&mut document, &[found], dials[rng.below(dials.len() as u32) as usize], -1);
                }
                _ if piece.is_stretched() => palette.stretch(&mut document, piece, [cell, other]),
                _ => palette.put(&mut document, piece, cell, Rect::between(IVec2::ZERO, size)),
            }
            let (source, mut canvas) = (document.source("a.tmx"), Canvas::default());
            let map = Map::as_drawn(&source, &game.legend()).unwrap();
            assert!(game.doubts(&map).iter().all(|doubt| doubt.cell.is_some() && text.has(doubt.message)));
            easel.show(&map, &view);
            easel.draw(Rect::SCREEN, 0, &view, &mut canvas);
            assert!(!canvas.commands().is_empty());
            if let Ok(setup) = C::setup(&Request { file: Some(source), ..Request::default() }) {
                play_bot::<C>(&mut C::start(&setup, 1), 2);
            }
        }
    }
}
