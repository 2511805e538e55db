//! The music and the cover of the song in focus. Neither is fetched until the focus has rested.

use std::rc::Rc;
use std::sync::Arc;

use audio::{Answer, Cover, Cut, Format, Job, Score};
use kit::{Bitmap, Color, Errand, Piece, Recording, Rect, Refusal, Source, Sprite, Ui, ticks};

use super::entry::Entry;
use crate::stages::song::Song;

const RESTING_TICKS: u32 = ticks(0.25);
const SECONDS: f32 = 25.0;
/// Of what the preview leaves out, the share that comes before it. A chorus is seldom at the start.
const SKIPPED_SHARE: f32 = 0.35;
pub(super) const COVER: Rect = Rect::around(0, 0, 104, 104);

#[derive(Default)]
pub(super) struct Preview {
    song: Option<Rc<Entry>>,
    age: u32,
    errands: Vec<Errand>,
    pub piece: Option<Piece>,
    pub cover: Option<Sprite>,
}

impl Preview {
    /// Call it in every tick. Gives the fault of a MIDI file, which shows only when it is read whole.
    pub fn follow(&mut self, focused: &Rc<Entry>, ui: &mut Ui) -> Option<Refusal> {
        let song = Some(focused).filter(|song| song.fault.is_none() && song.summary.is_some());
        if !song.zip(self.song.as_ref()).is_some_and(|(song, last)| song.is(last)) {
            *self = Self { song: song.cloned(), ..Self::default() };
        }
        self.age = self.age.saturating_add(1);
        if self.age == RESTING_TICKS {
            self.begin(song?, ui);
        }
        match self.errands.iter().find_map(Errand::take)? {
            Ok(Answer::Cover(cover)) => self.cover = cover.as_ref().map(sprite_of),
            Ok(Answer::Midi(name, bytes)) => match Song::read(&Source::new(name, bytes)) {
                Ok(song) => self.piece = Some(Piece::Song(Arc::new(song.uncounted().score))),
                Err(fault) => return Some(fault),
            },
            _ => {}
        }
        None
    }

    fn begin(&mut self, song: &Entry, ui: &mut Ui) {
        let media = song.media(ui);
        self.errands.push(Errand::begin(Job::Cover(media.clone())));
        if Format::of(song.file_name()) == Some(Format::Midi) {
            return self.errands.push(Errand::begin(Job::Listen { media, known: Vec::new() }));
        }
        let whole = song.seconds().unwrap_or(SECONDS);
        let (from, seconds) = (SKIPPED_SHARE * (whole - SECONDS).max(0.0), whole.min(SECONDS));
        let [from_ms, to_ms] = [from, from + seconds].map(|second| (second * 1000.0) as u32);
        let cut = Cut { id: song.id().unwrap_or_default(), from_ms, to_ms };
        let lap = Score { beats: vec![0.0, seconds.into()], ..Score::default() };
        self.piece =
            Some(Piece::Recorded(Arc::new(lap), Arc::new(Recording::new(&media, cut, -f64::from(from)))));
    }
}

fn sprite_of(Cover { side, pixels }: &Cover) -> Sprite {
    let shade = |x: i32, y: i32| {
        let [red, green, blue] = pixels[y as usize * side + x as usize];
        Color::rgb(red, green, blue).pixel()
    };
    Sprite::soft(Bitmap::from_fn(*side as i32, *side as i32, shade), COVER)
}
