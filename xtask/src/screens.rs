//! Pictures of menus, reached by keys through the whole shell.

use std::path::PathBuf;

use kit::{Bitmap, Key, TICKS_PER_SECOND, ticks};
use shell::{Event, Game, Launch, MemoryFiles, Opening, Shell};
use store::MemoryStorage;

use crate::output::{Album, Result};
use crate::stages::games;

/// Long enough for a screen to fade in.
const TICKS_A_KEY: u32 = ticks(1.0);

/// Draw a game's title and what each of its rows opens, or with no game the hall
#[derive(clap::Args)]
pub struct Screens {
    /// A game's id, as `fliperama list` gives it
    game: Option<String>,
    /// How many rows of the title to open; past the last, they come round again
    #[arg(long, value_name = "N", default_value_t = 7, conflicts_with = "keys")]
    rows: usize,
    /// Press these keys instead, and draw the screen after each: ArrowDown,Enter,Escape,KeyZ
    #[arg(long, value_name = "KEY", value_delimiter = ',', value_parser = read_key)]
    keys: Vec<Key>,
    /// Start with the progress in this file from `fliperama export`, for the screens that it unlocks
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    #[command(flatten)]
    album: Album,
}

struct Viewer {
    shell: Shell,
    ticks: u32,
}

impl Screens {
    pub fn run(&self) -> Result {
        let game = self.game.as_ref().and(games(self.game.as_deref())?.pop());
        let (folder, mut viewer) = (self.game.as_deref().unwrap_or("hall"), self.open(game.as_ref())?);
        self.album.add(&format!("{folder}/screen-00"), &self.picture(&mut viewer))?;
        for (number, key) in (1..).zip(&self.keys) {
            viewer.press(*key);
            self.album
                .add(&format!("{folder}/screen-{number:02}-{}", key.code()), &self.picture(&mut viewer))?;
        }
        for row in (0..self.rows).filter(|_| self.keys.is_empty() && game.is_some()) {
            let mut viewer = self.open(game.as_ref())?;
            std::iter::repeat_n(Key::ArrowDown, row).chain([Key::Enter]).for_each(|key| viewer.press(key));
            self.album.add(&format!("{folder}/screen-row-{}", row + 1), &self.picture(&mut viewer))?;
        }
        Ok(())
    }

    fn picture(&self, viewer: &mut Viewer) -> Bitmap {
        viewer.wait(TICKS_A_KEY);
        render::Renderer::sized(self.album.size).picture(viewer.shell.frame().0)
    }

    fn open(&self, game: Option<&Game>) -> Result<Viewer> {
        let (games, storage, language) = (games(None)?, MemoryStorage::default(), self.album.language);
        if let Some(path) = &self.progress {
            let file = desktop::files::read_source(path).map_err(|failure| failure.to_string())?;
            shell::import_progress(
                &games,
                Box::new(storage.clone()),
                Box::new(shell::MemoryFiles::default()),
                &file,
                true,
                language,
            )?;
        }
        let opening = game.map(|game| Opening { game: game.clone(), run: None });
        let launch = Launch {
            opening,
            language: Some(language),
            ..Launch::new(games, storage, MemoryFiles::default())
        };
        let mut viewer = Viewer { shell: Shell::new(launch).map_err(|refusal| refusal.message)?, ticks: 0 };
        viewer.wait(TICKS_A_KEY);
        Ok(viewer)
    }
}

impl Viewer {
    fn now(&self) -> f64 {
        f64::from(self.ticks) / f64::from(TICKS_PER_SECOND)
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ticks += 1;
            self.shell.advance(self.now());
            self.shell.draw();
        }
    }

    fn press(&mut self, key: Key) {
        for down in [true, false] {
            self.shell.event(Event::Key { key, down, label: None }, self.now());
            self.wait(1);
        }
    }
}

fn read_key(code: &str) -> Result<Key> {
    Ok(Key::from_code(code).ok_or("a key has its name in the settings, such as Enter, ArrowUp or KeyZ")?)
}
