//! The way from the list of the player's songs to one song's choices.

use audio::Format;
use kit::{Refusal, Source, Ui};

use super::destination::{Destination, Step};
use super::library::{Library, Wish, file_name};
use super::listening::{Listening, Wanted};
use super::page::Page;
use super::song::Desk;
use crate::collection::Collection;
use crate::stages::song::{Music, drawable};

pub(super) enum Songs {
    List,
    Listening(Listening),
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
            Self::Listening(listening) => {
                if listening.show(page) {
                    return Some(Step::Turn(Destination::Songs));
                }
                let music = listening.take(&mut page.progress.songs)?;
                let desk = desk_for(music, library, &page.progress.songs, page.ui);
                Self::Desk(desk.map_err(|refusal| listening.refuse(refusal)).ok()?)
            }
            Self::Desk(desk) => {
                let step = desk.show(page)?;
                library.learn(Ok(desk.bpm()));
                return Some(step);
            }
        };
        page.ui.turned_page = true;
        None
    }

    fn open(wanted: Wanted, library: &mut Library, songs: &Collection, ui: &mut Ui) -> Self {
        match wanted {
            Wanted::InPlace(media, title) => Self::Listening(Listening::begin(media, title, songs)),
            Wanted::Read(file) => {
                let name = file.as_ref().map(|file| drawable(file.file_name(), "")).unwrap_or_default();
                let desk = desk_for(file.and_then(|file| Music::of_midi(&file)), library, songs, ui);
                desk.map_or_else(|refusal| Self::Listening(Listening::refused(name, refusal)), Self::Desk)
            }
        }
    }
}

fn desk_for(
    music: Result<Music, Refusal>,
    library: &mut Library,
    songs: &Collection,
    ui: &mut Ui,
) -> Result<Box<Desk>, Refusal> {
    let files = ui.host.files();
    let is_chosen = |name: &&String| Some(file_name(name)) == songs.sound_font.as_deref();
    let font = files.iter().map(|file| &file.name).find(is_chosen).map(|name| ui.host.media(name));
    music.and_then(|music| Desk::new(music, font)).map(Box::new).inspect_err(|refusal| {
        ui.cues.sound("ui-deny");
        library.learn(Err(refusal.clone()));
    })
}
