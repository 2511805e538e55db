//! The way from the list of the player's songs to one song's choices.

use audio::Format;
use kit::{Refusal, Source, Ui};

use super::beat::BeatCheck;
use super::destination::{Destination, Step};
use super::library::{Library, Wish, file_name};
use super::listening::{Exit, Listening, Wanted};
use super::page::Page;
use super::song::Desk;
use crate::collection::Collection;
use crate::stages::song::{Music, drawable, or_untitled};

pub(super) enum Songs {
    List,
    Listening(Listening),
    /// The player gives a beat to a song in which none was heard.
    Tapping(Box<BeatCheck>),
    Desk(Box<Desk>),
}

impl Songs {
    /// A song is opened, and a SoundFont is chosen for the MIDI songs.
    pub fn dropped(file: Source, library: &mut Library, songs: &mut Collection, ui: &mut Ui) -> Self {
        library.await_file(file.file_name());
        if Format::of(&file.name) == Some(Format::SoundFont) {
            songs.sound_font = Some(file.file_name().to_owned());
            return Self::List;
        }
        Self::open(Wanted::dropped(file), library, songs, ui)
    }

    pub fn show(&mut self, library: &mut Library, page: &mut Page) -> Option<Step> {
        *self = match self {
            Self::List => match library.show(page)? {
                Wish::Open(wanted) => Self::open(wanted, library, &page.progress.songs, page.ui),
                Wish::Back => return Some(Step::Turn(Destination::Title)),
            },
            Self::Listening(listening) => match listening.show(page) {
                Some(Exit::Back) => return Some(Step::Turn(Destination::Songs)),
                Some(Exit::Tap(song)) => Self::Tapping(Box::new(BeatCheck::tapping(*song))),
                None => {
                    let music = listening.take(&mut page.progress.songs)?;
                    Self::of(music, listening.title().to_owned(), library, &page.progress.songs, page.ui)
                }
            },
            Self::Tapping(check) => {
                let title = or_untitled(&check.song.shown_title, page.ui.view.text);
                page.draw_backdrop(&title);
                if !check.show(page) {
                    return None;
                } else if check.song.part_count() == 0 {
                    return Some(Step::Turn(Destination::Songs));
                }
                let music = Music::Recorded(Box::new(check.song.clone()));
                Self::of(Ok(music), title, library, &page.progress.songs, page.ui)
            }
            Self::Desk(desk) => return desk.show(page).inspect(|_| library.rearrange()),
        };
        page.ui.turned_page = true;
        None
    }

    fn open(wanted: Wanted, library: &mut Library, songs: &Collection, ui: &mut Ui) -> Self {
        match wanted {
            Wanted::InPlace(media, title) => Self::Listening(Listening::begin(media, title, songs)),
            Wanted::Read(file) => {
                let name = file.as_ref().map(|file| drawable(file.file_name(), "")).unwrap_or_default();
                Self::of(file.and_then(|file| Music::of_midi(&file)), name, library, songs, ui)
            }
        }
    }

    /// The song's choices, or why it has none.
    fn of(
        music: Result<Music, Refusal>,
        title: String,
        library: &mut Library,
        songs: &Collection,
        ui: &mut Ui,
    ) -> Self {
        let mut untapped = None;
        if let Ok(Music::Recorded(song)) = &music {
            library.learn(song, ui);
            untapped = song.can_be_tapped().then(|| song.clone());
        }
        let files = ui.host.files();
        let is_chosen = |name: &&String| Some(file_name(name)) == songs.sound_font.as_deref();
        let font = files.iter().map(|file| &file.name).find(is_chosen).map(|name| ui.host.media(name));
        match music.and_then(|music| Desk::new(music, font)) {
            Ok(desk) => Self::Desk(Box::new(desk)),
            Err(refusal) => {
                ui.cues.sound("ui-deny");
                if untapped.is_none() {
                    library.learn_fault(&refusal);
                }
                Self::Listening(Listening::refused(title, refusal, untapped))
            }
        }
    }
}
