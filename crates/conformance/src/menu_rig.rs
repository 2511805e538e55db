use std::collections::BTreeMap;
use std::sync::Arc;

use kit::{
    Cabinet, Cues, Device, DeviceNav, Host, IVec2, Language, ListedFile, Nav, Next, Playhead, Preferences,
    Refusal, ScoreEntry, Source, Ui, View, ivec2,
};

use crate::screen::Screen;

/// A shell's side of a menu, in memory.
#[derive(Default)]
pub struct MemoryHost {
    pub boards: BTreeMap<String, Vec<ScoreEntry>>,
    pub has_save: bool,
    pub files: Vec<Source>,
    pub dropped: Option<Source>,
    pub preferences: Preferences,
    pub music_position: Option<f64>,
    pub folder_reveals: u32,
    pub file_reads: u32,
    pub holds_copies: bool,
    pub links: Vec<String>,
    listed: Arc<[ListedFile]>,
}

impl Host for MemoryHost {
    fn scores(&self, board: &str) -> &[ScoreEntry] {
        self.boards.get(board).map_or(&[], Vec::as_slice)
    }

    fn has_save(&self) -> bool {
        self.has_save
    }

    fn files(&mut self) -> Arc<[ListedFile]> {
        let list = |file: &Source| ListedFile::new(&file.name, kit::state_hash(&file.bytes));
        let listed: Vec<_> = self.files.iter().map(list).collect();
        if *self.listed != listed {
            self.listed = listed.into();
        }
        self.listed.clone()
    }

    fn holds_copies(&self) -> bool {
        self.holds_copies
    }

    fn remove_file(&mut self, name: &str) {
        self.files.retain(|file| file.name != name);
        self.links.retain(|link| link != name);
    }

    fn links(&self) -> Vec<String> {
        self.links.clone()
    }

    fn read_file(&mut self, name: &str) -> Result<Source, Refusal> {
        self.file_reads += 1;
        let file = self.files.iter().find(|file| file.name == name);
        file.cloned().ok_or_else(|| Refusal::file("refusal-unreadable").with("cause", "no such file"))
    }

    fn folder(&self) -> String {
        "/home/player/.local/share/fliperama/files".to_owned()
    }

    fn reveal_folder(&mut self) {
        self.folder_reveals += 1;
    }

    fn take_dropped(&mut self) -> Option<Source> {
        self.dropped.take()
    }

    fn preferences(&mut self) -> &mut Preferences {
        &mut self.preferences
    }

    fn music_position(&self) -> Option<f64> {
        self.music_position
    }
}

/// Works a game's menus as a player would. The picture is `screen.picture()`.
pub struct MenuRig<C: Cabinet> {
    pub menu: C::Menu,
    pub progress: C::Progress,
    pub host: MemoryHost,
    pub screen: Screen<C>,
    /// What the last tick asked to hear.
    pub music: Option<Playhead>,
    ticks: u32,
}

impl<C: Cabinet> MenuRig<C> {
    pub fn new(language: Language) -> Self {
        Self {
            menu: C::Menu::default(),
            progress: C::Progress::default(),
            host: MemoryHost::default(),
            screen: Screen::new(language),
            music: None,
            ticks: 0,
        }
    }

    pub fn tick(&mut self, nav: &Nav) -> Next<C::Setup> {
        self.ticks += 1;
        let (screen, mut cues) = (&mut self.screen, Cues::default());
        let view = View { gore: self.host.preferences.gore, ..View::new(&screen.text, &screen.prompts) };
        screen.canvas.restart(1.0);
        let mut ui = Ui::new(&mut screen.canvas, view, nav, &mut cues, &mut self.host, self.ticks);
        let next = C::menu(&mut self.menu, &mut self.progress, &mut screen.art, &mut ui);
        self.music = ui.music;
        screen.hear(&mut cues, self.music.clone());
        next
    }

    /// Presses nothing for `ticks`, or until the menu asks for something.
    pub fn wait(&mut self, ticks: u32) -> Next<C::Setup> {
        (0..ticks)
            .map(|_| self.tick(&Nav::default()))
            .find(|next| !matches!(next, Next::Stay))
            .unwrap_or(Next::Stay)
    }

    /// One press on one device.
    pub fn press(&mut self, device: Device, step: IVec2, confirm: bool, back: bool) -> Next<C::Setup> {
        let devices = vec![DeviceNav { device, step, confirm, back }];
        self.tick(&Nav { step, held: step, confirm, back, devices, ..Nav::default() })
    }

    pub fn step(&mut self, x: i32, y: i32) -> Next<C::Setup> {
        self.press(Device::Arrows, ivec2(x, y), false, false)
    }

    pub fn confirm(&mut self) -> Next<C::Setup> {
        self.press(Device::Arrows, IVec2::ZERO, true, false)
    }

    pub fn back(&mut self) -> Next<C::Setup> {
        self.press(Device::Arrows, IVec2::ZERO, false, true)
    }

    pub fn click(&mut self, x: i32, y: i32) -> Next<C::Setup> {
        self.tick(&Nav { pointer: ivec2(x, y), pointer_moved: true, click: true, ..Nav::default() })
    }

    /// Banks a run and returns to the menu, as the shell does.
    pub fn come_back(&mut self, run: &C::Run) {
        C::bank(run, kit::RunFacts { id: kit::state_hash(run), is_assisted: false }, &mut self.progress);
        C::come_back(&mut self.menu, run, &self.progress);
    }
}
