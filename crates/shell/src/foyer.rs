//! The player's time in the hall: what each cabinet shows, and when a game plays itself.

use kit::{MAIN_BOARD, Playhead, Text, ticks};

use crate::controls;
use crate::hall::{Exhibit, Hall, HallChoice};
use crate::house::{House, MenuContext};
use crate::preview::{Preview, Programme};
use crate::screens::{Overlay, Overlays};
use crate::{ASSETS, Game};

/// The hall rests this long on a cabinet before its game is loaded, so that browsing loads none.
const TICKS_BEFORE_PREVIEW: u32 = ticks(0.4);

pub(crate) struct Foyer {
    games: Vec<Game>,
    hall: Hall,
    exhibits: Vec<Exhibit>,
    text: Text,
    overlays: Overlays,
    /// With its game's place in `games`.
    preview: Option<(usize, Preview)>,
    settled_ticks: u32,
    showings: u32,
}

impl Foyer {
    pub fn new(games: &[Game], house: &mut House) -> Self {
        house.folder.enter(None);
        house.speaker.use_assets(&ASSETS);
        let exhibits = exhibits(games, house);
        let last =
            games.iter().position(|game| game.info().id.eq_ignore_ascii_case(&house.settings.last_game));
        Self {
            games: games.to_vec(),
            hall: Hall::new(&exhibits, last.unwrap_or(0)),
            exhibits,
            text: Text::new(house.language(), &ASSETS),
            overlays: Overlays::default(),
            preview: None,
            settled_ticks: 0,
            showings: 0,
        }
    }

    pub fn tick(&mut self, house: &mut House) -> HallChoice {
        if self.text.language() != house.language() {
            self.text = Text::new(house.language(), &ASSETS);
            self.exhibits = exhibits(&self.games, house);
        }
        house.speaker.pause_music(false);
        house.speaker.follow(Some(Playhead::looping("hall")), 1.0);
        if self.overlays.is_empty() {
            self.run_preview(house);
        }
        let prompts = controls::prompts(&house.devices, None, &[], &self.text);
        let context = MenuContext { text: &self.text, prompts: &prompts, record: None };
        if !self.overlays.is_empty() {
            house.menu(context, |ui, backstage| self.overlays.tick(ui, backstage, None));
            return HallChoice::Stay;
        }
        let preview = self.preview.as_ref().and_then(|(_, preview)| preview.picture());
        let (choice, _) = house.menu(context, |ui, _| self.hall.tick(&self.exhibits, preview, ui));
        if matches!(choice, HallChoice::Options) {
            // It begins again with whatever is chosen there.
            self.preview = None;
            house.change_screen();
            self.hall.draw_backdrop(&mut house.canvas);
            self.overlays.open(Overlay::options(), &house.canvas);
        }
        choice
    }

    fn run_preview(&mut self, house: &mut House) {
        let selected = self.hall.selected();
        self.preview.take_if(|(game, _)| *game != selected);
        self.settled_ticks = if self.hall.is_settled() { self.settled_ticks.saturating_add(1) } else { 0 };
        if self.preview.is_none()
            && self.settled_ticks >= TICKS_BEFORE_PREVIEW
            && let Some(game) = self.games.get(selected)
        {
            let programme = Programme {
                game: game.clone(),
                language: house.language(),
                turn: self.showings,
                seed: house.fresh_number(),
                best: self.exhibits[selected].best.as_ref().map_or(0, |best| best.score),
                shake: house.settings.shake,
                flashes: house.settings.flashes,
            };
            self.preview = Some((selected, Preview::begin(programme)));
            self.showings += 1;
        }
        self.preview.iter_mut().for_each(|(_, preview)| preview.tick());
    }
}

fn exhibits(games: &[Game], house: &mut House) -> Vec<Exhibit> {
    let exhibit = |game: &Game| {
        let (info, record) = (game.info(), house.store.load(&game.format()));
        Exhibit {
            info,
            tagline: Text::new(house.language(), info.assets).tr(kit::Info::TAGLINE),
            best: record.boards.records(MAIN_BOARD).first().cloned(),
            suspended: !record.runs.suspended.is_empty(),
        }
    };
    games.iter().map(exhibit).collect()
}
