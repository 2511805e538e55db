//! The player's time in the hall: what each cabinet shows, and when a game plays itself.

use kit::{MAIN_BOARD, Playhead, Text, ticks};

use super::services::Services;
use crate::assets::ASSETS;
use crate::diary::{Keeper, Trial};
use crate::export::Transfer;
use crate::game::{Day, Game};
use crate::input;
use crate::screens::{
    Command, Destination, Door, Doorway, Exhibit, Hall, HallChoice, Overlay, Overlays, Preview, PreviewPlan,
    RecordsRoom, Trophy,
};

/// The hall rests this long on a cabinet before its game is loaded, so that browsing loads none.
const TICKS_BEFORE_PREVIEW: u32 = ticks(0.4);

pub(crate) struct InHall {
    games: Vec<Game>,
    hall: Hall,
    exhibits: Vec<Exhibit>,
    text: Text,
    overlays: Overlays,
    /// It shows in place of the cabinets while it is open.
    records: Option<RecordsRoom>,
    has_told_of_trophies: bool,
    /// With its game's place in `games`.
    preview: Option<(usize, Preview)>,
    settled_ticks: u32,
    showings: u32,
}

impl InHall {
    pub fn new(games: &[Game], services: &mut Services) -> Self {
        services.folder.enter(None);
        services.speaker.use_assets(&ASSETS);
        services.display.use_assets(&ASSETS);
        let exhibits = exhibits(games, services);
        let last = games
            .iter()
            .position(|game| game.info().id.eq_ignore_ascii_case(&services.options.settings.last_game));
        Self {
            games: games.to_vec(),
            hall: Hall::new(&exhibits, last.unwrap_or(0)).with_online(services.system.network.is_some()),
            exhibits,
            text: Text::new(services.options.language(), &ASSETS),
            overlays: Overlays::default(),
            records: None,
            has_told_of_trophies: false,
            preview: None,
            settled_ticks: 0,
            showings: 0,
        }
    }

    /// Someone who has the computer alone is not asked.
    pub fn asking_who(mut self, keeper: &Keeper) -> Self {
        if keeper.roster.players().len() > 1 {
            self.open_records(Destination::WhoIsPlaying);
        }
        self
    }

    pub fn come_back_from(&mut self, trial: Trial) {
        self.open_records(Destination::After(trial));
    }

    pub fn read_saves(&mut self, services: &mut Services) {
        self.has_told_of_trophies = false;
        self.exhibits = exhibits(&self.games, services);
    }

    pub fn selected(&self) -> usize {
        self.hall.selected()
    }

    /// Whether the player is looking at that game's cabinet.
    pub fn rests_on(&self, game: usize) -> bool {
        self.overlays.is_empty() && self.records.is_none() && self.hall.selected() == game
    }

    /// Sets `transfer` when the options ask for one.
    pub fn tick(
        &mut self,
        services: &mut Services,
        keeper: &mut Keeper,
        transfer: &mut Option<Transfer>,
    ) -> HallChoice {
        if self.text.language() != services.options.language() {
            self.text = Text::new(services.options.language(), &ASSETS);
            self.read_saves(services);
        }
        services.speaker.pause_music(false);
        if self.records.is_some() {
            return self.tick_records(services, keeper);
        }
        services.speaker.follow(Some(Playhead::looping("hall")), 1.0);
        if !std::mem::replace(&mut self.has_told_of_trophies, true) {
            self.tell_of_trophies(services, keeper);
        }
        let (roster, today) = (&keeper.roster, Day::at((services.system.utc_time)()));
        self.hall.doorway = Doorway {
            player: (roster.players().len() > 1).then(|| roster.name_of(roster.chosen).to_owned()),
            streak: keeper.diary.dailies.streak(today),
            has_new_challenges: !keeper.diary.dailies.was_played(today),
        };
        if self.overlays.is_empty() && services.has_games {
            self.run_preview(services);
        }
        let prompts = input::prompts(&services.devices, None, &[], &self.text);
        let context = (&self.text, &prompts);
        if !self.overlays.is_empty() {
            let (command, _) = services
                .menu(context, None, |ui, options, devices| self.overlays.tick(ui, options, devices, None));
            if let Some(Command::Transfer(asked)) = command {
                *transfer = Some(asked);
            }
            return HallChoice::Stay;
        }
        let preview = self.preview.as_ref().and_then(|(_, preview)| preview.picture());
        let (choice, _) =
            services.menu(context, None, |ui, _, _| self.hall.tick(&self.exhibits, preview, ui));
        if matches!(choice, HallChoice::Options) {
            // It begins again with whatever is chosen there.
            self.preview = None;
            services.change_screen();
            self.hall.draw_backdrop(services.display.begin());
            self.overlays.open(Overlay::options(), &services.display.canvas);
        }
        match choice {
            HallChoice::Records if services.has_games => {
                self.open_records(Destination::Entrance(Door::Daily))
            }
            HallChoice::Players => self.open_records(Destination::WhoIsPlaying),
            _ => return choice,
        }
        services.change_screen();
        choice
    }

    fn open_records(&mut self, destination: Destination) {
        self.preview = None;
        self.records = RecordsRoom::new(&self.games, self.text.language(), destination);
    }

    fn tick_records(&mut self, services: &mut Services, keeper: &mut Keeper) -> HallChoice {
        let Some(records) = &mut self.records else { return HallChoice::Stay };
        let prompts = input::prompts(&services.devices, None, &[], &self.text);
        let (now, chance) = ((services.system.utc_time)(), services.system.fresh_number());
        let ((choice, has_turned), music) = services.menu((&self.text, &prompts), None, |ui, _, _| {
            (records.tick(&self.exhibits, keeper, (now, chance), ui), ui.turned_page)
        });
        services.speaker.follow(music.or(Some(Playhead::looping("hall"))), 1.0);
        if has_turned {
            keeper.save(&mut services.store);
        }
        self.records.take_if(|_| choice.is_none());
        if keeper.roster.chosen == services.store.player {
            choice.unwrap_or(HallChoice::Stay)
        } else {
            HallChoice::ChangePlayer
        }
    }

    fn tell_of_trophies(&self, services: &mut Services, keeper: &mut Keeper) {
        for exhibit in &self.exhibits {
            for trophy in Trophy::ALL.into_iter().filter(|trophy| trophy.is_won(exhibit.completion)) {
                if keeper.diary.trophies.insert(format!("{}/{}", exhibit.info.id, trophy.id())) {
                    services.display.notices.add(trophy.notice().with("game", exhibit.info.title));
                    services.speaker.sound("ui-record");
                }
            }
        }
        keeper.save(&mut services.store);
    }

    fn run_preview(&mut self, services: &mut Services) {
        let selected = self.hall.selected();
        self.preview.take_if(|(game, _)| *game != selected);
        self.settled_ticks = if self.hall.is_settled() { self.settled_ticks.saturating_add(1) } else { 0 };
        if self.preview.is_none()
            && self.settled_ticks >= TICKS_BEFORE_PREVIEW
            && let Some(game) = self.games.get(selected)
        {
            let main = self.exhibits[selected].leaders.iter().find(|(board, _)| board == MAIN_BOARD);
            let plan = PreviewPlan {
                game: game.clone(),
                language: services.options.language(),
                turn: self.showings,
                seed: services.system.fresh_number(),
                best: main.map_or(0, |(_, best)| best.score),
                shake: services.options.settings.shake,
                flashes: services.options.settings.flashes,
            };
            self.preview = Some((selected, Preview::begin(plan)));
            self.showings += 1;
        }
        let scale = services.display.renderer.drawn().scale();
        self.preview.iter_mut().for_each(|(_, preview)| preview.tick(scale));
    }
}

fn exhibits(games: &[Game], services: &mut Services) -> Vec<Exhibit> {
    let exhibit = |game: &Game| {
        let record = services.has_games.then(|| services.store.load(&game.format()));
        Exhibit::new(game, record.as_ref(), &Text::new(services.options.language(), game.info().assets))
    };
    games.iter().map(exhibit).collect()
}
