//! The editor as a whole: which of its screens shows, and the way from one to another.

use std::rc::Rc;

use kit::edit::Editable;
use kit::{FileKind, Info, Notice, Refusal, Source, Sprite, Ui, map};
use xxhash_rust::xxh3::Xxh3;

use super::answer::{Outing, Surroundings, Turn, Wish};
use super::list::ListScreen;
use super::map_screen::MapScreen;
use super::originals::OriginalsScreen;
use super::preview::Preview;
use super::set_screen::SetScreen;
use super::share::ShareScreen;
use crate::editor::{Histories, Item, Library, OpenStage, Sets};
use crate::game::Play;
use crate::player_files::FileWriter;
use crate::screens::hall::Corner;
use crate::screens::online::{Entered, TextEntry};

pub(crate) struct Workshop {
    library: Library,
    sets: Sets,
    list: ListScreen,
    /// What shows in place of the list.
    screen: Option<Screen>,
    /// What shows in place of either.
    card: Option<Card>,
    histories: Histories,
    preview: Preview,
    wall: Sprite,
    /// Whether a list with nothing in it should give way to the making of a stage.
    is_first_visit: bool,
}

enum Screen {
    Originals(OriginalsScreen),
    Set(SetScreen),
    Map(Box<MapScreen>),
}

enum Card {
    Share(ShareScreen),
    Name(Item, TextEntry),
}

impl Workshop {
    pub fn new(
        game: &'static dyn Editable,
        info: Info,
        kind: FileKind,
        writer: Rc<FileWriter>,
        histories: Histories,
    ) -> Self {
        Self {
            library: Library::new(game, info, kind, writer.clone()),
            sets: Sets::load(info.id, writer),
            list: ListScreen::new(),
            screen: None,
            card: None,
            histories,
            preview: Preview::new(game),
            wall: Corner::new(&info).bare,
            is_first_visit: true,
        }
    }

    pub fn is_on_map(&self) -> bool {
        matches!(self.screen, Some(Screen::Map(_))) && self.card.is_none()
    }

    /// Writes what has changed.
    pub fn save(&mut self) {
        if let Some(Screen::Map(screen)) = &mut self.screen {
            screen.stage.save(&mut self.library);
        }
    }

    /// Keeps a map that came from elsewhere, and shows it in the list.
    pub fn receive(&mut self, source: &Source) {
        self.save();
        self.close_screen();
        self.list.wanted = Some(Item::Stage(self.library.receive(source)));
        (self.card, self.is_first_visit) = (None, false);
    }

    /// Call it after each tick of a tryout.
    pub fn follow_tryout(&mut self, play: &dyn Play) {
        if let Some(Screen::Map(screen)) = &mut self.screen {
            screen.follow_tryout(play);
        }
    }

    pub fn take_notices(&mut self) -> impl Iterator<Item = Notice> {
        self.library.notices.drain(..).chain(self.sets.notices.drain(..))
    }

    pub fn tick(&mut self, around: &Surroundings, ui: &mut Ui) -> Option<Wish> {
        self.library.follow_folder();
        if self.is_first_visit && self.library.is_listed {
            self.is_first_visit = false;
            self.screen = self.is_empty().then(|| Screen::Originals(OriginalsScreen::new(around)));
        }
        if !self.is_on_map() {
            ui.canvas.draw(&self.wall, 0, 0);
        }
        if ui.nav.pasted.is_some() && !matches!(self.card, Some(Card::Name(..))) {
            self.library.notices.push(Notice::new("editor-no-code"));
        }
        let Self { library, sets, preview, .. } = self;
        let turn = match (&mut self.card, &mut self.screen) {
            _ if self.is_first_visit => None,
            (Some(_), _) => return self.tick_card(around, ui).and(None),
            (None, None) => self.list.tick((library, sets), preview, around, ui),
            (None, Some(Screen::Originals(screen))) => screen.tick(library, preview, around, ui),
            (None, Some(Screen::Set(screen))) => screen.tick((library, sets), ui),
            (None, Some(Screen::Map(screen))) => screen.tick(library, around, ui),
        };
        match self.follow(turn?, around) {
            Ok(wish) => {
                ui.turned_page = true;
                wish
            }
            Err(refusal) => {
                self.tell(&refusal, around);
                None
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.library.stages.is_empty() && self.sets.all.is_empty() && self.library.bin.is_empty()
    }

    fn tell(&mut self, refusal: &Refusal, around: &Surroundings) {
        self.library.notices.push(Notice::new("map-remark").with("remark", around.tell(refusal)));
    }

    fn tick_card(&mut self, around: &Surroundings, ui: &mut Ui) -> Option<()> {
        match self.card.as_mut()? {
            Card::Share(screen) => screen.tick(ui).then_some(())?,
            Card::Name(item, entry) => {
                if let (Entered::Text(title), item) = (entry.tick(ui)?, item.clone())
                    && let Err(refusal) = self.rename(item, &title)
                {
                    self.tell(&refusal, around);
                }
            }
        }
        (self.card, ui.turned_page, ui.typing) = (None, true, false);
        Some(())
    }

    fn rename(&mut self, item: Item, title: &str) -> Result<(), Refusal> {
        match (item, &mut self.screen) {
            (Item::Set(index), _) => self.sets.change(|all| title.clone_into(&mut all[index].title)),
            (Item::Stage(_), Some(Screen::Map(screen))) => {
                screen.stage.draft.change(|map| map.set_property("title", title))
            }
            (Item::Stage(name), _) => {
                let mut stage = self.open(&name)?;
                stage.draft.change(|map| map.set_property("title", title));
                stage.save(&mut self.library);
                self.list.wanted = Some(Item::Stage(stage.name.clone()));
                self.histories.keep(stage, &self.library);
            }
        }
        Ok(())
    }

    fn follow(&mut self, turn: Turn, around: &Surroundings) -> Result<Option<Wish>, Refusal> {
        let game = self.library.game;
        match turn {
            Turn::Shell(wish) => return Ok(Some(wish)),
            Turn::ToList if self.is_empty() => return Ok(Some(Wish::Leave)),
            Turn::ToList => self.list.wanted = self.close_screen(),
            Turn::ToOriginals => self.screen = Some(Screen::Originals(OriginalsScreen::new(around))),
            Turn::ToMap(name) => {
                let stage = self.open(&name)?;
                self.screen = Some(Screen::Map(Box::new(MapScreen::new(stage, game))));
            }
            Turn::ToSet(index) => self.screen = Some(Screen::Set(SetScreen::new(index))),
            Turn::Share(name) => {
                let code = around.game.share(&self.library.read(&name)?)?;
                self.card = Some(Card::Share(ShareScreen::new(self.title(&name), code, around.page)));
            }
            Turn::Rename(name) => {
                let entry = TextEntry::title(&self.title(&name));
                self.card = Some(Card::Name(Item::Stage(name), entry));
            }
            Turn::RenameSet(index) => {
                self.card = Some(Card::Name(Item::Set(index), TextEntry::title(&self.sets.all[index].title)))
            }
            Turn::SetScores(index) => return Ok(Some(Wish::Scores(self.read_set(index)?.0))),
            Turn::PlaySet(index) => {
                let (board, sources) = self.read_set(index)?;
                let start = |source: Source| {
                    let title = self.title(&source.name);
                    let in_stage = |fault| {
                        Refusal::file("map-in-set").with("stage", title).with("cause", around.tell(&fault))
                    };
                    around.start(source, Vec::new()).map_err(in_stage)
                };
                let stages: Vec<_> = sources.into_iter().map(start).collect::<Result<_, _>>()?;
                return Ok(stages
                    .first()
                    .cloned()
                    .map(|first| Wish::Play(first, Outing::Set(board, stages))));
            }
        }
        Ok(None)
    }

    /// Gives what it showed.
    fn close_screen(&mut self) -> Option<Item> {
        match self.screen.take()? {
            Screen::Map(screen) => {
                let name = screen.stage.name.clone();
                self.histories.keep(screen.stage, &self.library);
                Some(Item::Stage(name))
            }
            Screen::Set(screen) => Some(Item::Set(screen.index)),
            Screen::Originals(_) => None,
        }
    }

    fn open(&mut self, name: &str) -> Result<OpenStage, Refusal> {
        self.histories.take(name, &self.library).map_or_else(|| OpenStage::open(name, &mut self.library), Ok)
    }

    fn title(&self, name: &str) -> String {
        match &self.screen {
            Some(Screen::Map(screen)) => screen.stage.title(),
            _ => self.library.stage(name).map_or(name, |stage| stage.title()).to_owned(),
        }
    }

    /// Its board and its stages. The board follows what is played, so a set that is changed has a new top ten,
    /// and one that is only renamed has not.
    fn read_set(&self, index: usize) -> Result<(String, Vec<Source>), Refusal> {
        let (mut hasher, mut sources) = (Xxh3::new(), Vec::new());
        for name in &self.sets.all[index].stages {
            let in_stage = |_| Refusal::file("map-gone-from-set").with("stage", self.title(name));
            let source = self.library.read(name).map_err(in_stage)?;
            hasher.update(&map::fingerprint(&source, &self.library.game.legend()).unwrap_or(0).to_le_bytes());
            sources.push(source);
        }
        Ok((format!("own-set-{:016x}", hasher.digest()), sources))
    }
}

/// A pasted code can take the player from a map straight to another game.
impl Drop for Workshop {
    fn drop(&mut self) {
        self.close_screen();
    }
}
