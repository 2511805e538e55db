//! The player's time in the hall: what each cabinet shows, and the game that plays itself.

use kit::{Canvas, Cues, Input, MAIN_BOARD, Playhead, Prompts, Text, View, ticks};

use crate::controls;
use crate::game::{Autopilot, Machine, Play};
use crate::hall::{Exhibit, Hall, HallChoice};
use crate::house::{House, MenuContext};
use crate::screens::{Overlay, Overlays};
use crate::store::Record;
use crate::{ASSETS, Game};

/// The hall rests this long on a cabinet before its game is loaded, so that browsing never stutters.
const TICKS_BEFORE_PREVIEW: u32 = ticks(0.4);
const PREVIEW_TICKS: u32 = ticks(40.0);
/// The preview is small, and half the frames serve it.
const TICKS_A_PREVIEW_FRAME: u32 = 2;

pub(crate) struct Foyer {
    games: Vec<Game>,
    hall: Hall,
    exhibits: Vec<Exhibit>,
    text: Text,
    overlays: Overlays,
    preview: Option<Preview>,
    settled_ticks: u32,
    showings: u32,
}

struct Preview {
    game: usize,
    machine: Box<dyn Machine>,
    play: Box<dyn Play>,
    pilot: Box<dyn Autopilot>,
    text: Text,
    prompts: Prompts,
    canvas: Canvas,
    ticks: u32,
}

impl Foyer {
    pub fn new(games: &[Game], house: &mut House) -> Self {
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
            self.preview = None;
        }
        house.speaker.pause_music(false);
        house.speaker.follow(Some(Playhead::looping("hall")), 1.0);
        if self.overlays.is_empty() {
            self.run_preview(house);
        }
        let prompts = controls::prompts(&house.devices, None, &[], &self.text);
        let context = MenuContext { text: &self.text, prompts: &prompts, record: None, files: None };
        if !self.overlays.is_empty() {
            house.menu(context, |ui, backstage| self.overlays.tick(ui, backstage, None));
            return HallChoice::Stay;
        }
        let preview = self.preview.as_ref().map(|preview| &preview.canvas);
        let (choice, _) = house.menu(context, |ui, _| self.hall.tick(&self.exhibits, preview, ui));
        if matches!(choice, HallChoice::Options) {
            house.change_screen();
            self.hall.draw_backdrop(&mut house.canvas);
            self.overlays.open(Overlay::options(), &house.canvas);
        }
        choice
    }

    fn run_preview(&mut self, house: &mut House) {
        let selected = self.hall.selected();
        self.preview.take_if(|preview| preview.game != selected);
        self.settled_ticks = if self.hall.is_settled() { self.settled_ticks.saturating_add(1) } else { 0 };
        if self.preview.is_none() && self.settled_ticks >= TICKS_BEFORE_PREVIEW {
            self.preview =
                self.games.get(selected).map(|game| Preview::new(selected, game, self.showings, house));
            self.showings += 1;
        }
        let Some(preview) = &mut self.preview else { return };
        if preview.play.outcome().is_some() || preview.ticks >= PREVIEW_TICKS {
            preview.play = preview.machine.attract(self.showings, house.fresh_number());
            (preview.pilot, preview.ticks) = (preview.play.autopilot(0), 0);
            self.showings += 1;
        }
        let mut inputs = vec![Input::IDLE; self.games[selected].info().seats];
        inputs[0] = preview.pilot.input(&*preview.play);
        preview.play.step(&inputs, &mut Cues::default());
        if preview.ticks.is_multiple_of(TICKS_A_PREVIEW_FRAME) {
            let best = self.exhibits[selected].best.as_ref().map_or(0, |best| best.score);
            // The hall is for all ages, whatever was chosen inside a game.
            let view =
                View { attract: true, gore: false, best, ..house.view(&preview.text, &preview.prompts) };
            preview.play.draw(&view, &mut preview.canvas);
        }
        preview.ticks += 1;
    }
}

impl Preview {
    fn new(index: usize, game: &Game, turn: u32, house: &mut House) -> Self {
        let (info, machine) = (game.info(), game.open());
        let (play, text) =
            (machine.attract(turn, house.fresh_number()), Text::new(house.language(), info.assets));
        let (pilot, prompts) = (play.autopilot(0), Prompts::defaults(&info, &text));
        Self { game: index, machine, play, pilot, text, prompts, canvas: Canvas::screen(), ticks: 0 }
    }
}

fn exhibits(games: &[Game], house: &mut House) -> Vec<Exhibit> {
    let exhibit = |game: &Game| {
        let (info, record) = (game.info(), Record::load(&mut house.store, game));
        Exhibit {
            info,
            tagline: Text::new(house.language(), info.assets).tr(kit::Info::TAGLINE),
            best: record.board(MAIN_BOARD).first().cloned(),
            suspended: record.suspended.is_some(),
        }
    };
    games.iter().map(exhibit).collect()
}
