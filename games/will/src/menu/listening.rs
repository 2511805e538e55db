//! The opening of a song: a progress bar while a recording is listened to, or the reason why it gives no level.

use audio::{Answer, Fault, Format, Job, Media};
use kit::{Errand, List, Paint, Rect, Refusal, Row, Source, Ui, sway, vec2};

use super::page::Page;
use crate::collection::Collection;
use crate::stages::song::{Music, Recorded, drawable};
use crate::view::palette::{GOLD, LILAC, PAPER, PINK, PLUM, THEME, plain};

const PANEL: Rect = Rect::new(170, 130, 620, 300);
const BAR: Rect = Rect::new(PANEL.x + 50, PANEL.y + 206, PANEL.w - 100, 16);
const TAP_ROW: Rect = Rect::new(PANEL.x + 110, PANEL.bottom() - 84, PANEL.w - 220, 44);
const NOTES: i32 = 12;

/// A song that the player has asked for.
pub(super) enum Wanted {
    Read(Result<Source, Refusal>),
    /// With the title to show meanwhile.
    InPlace(Media, String),
}

impl Wanted {
    pub fn dropped(file: Source) -> Self {
        match Format::is_read_in_place(&file.name) {
            true => Self::InPlace(file.media(), drawable(file.stem(), "")),
            false => Self::Read(Ok(file)),
        }
    }
}

pub(super) struct Listening {
    title: String,
    work: Result<Errand, Refusal>,
    /// Follows the share that is done, smoothly.
    shown_share: f32,
    /// A recording that was refused, and that the player may yet give a beat to.
    untapped: Option<Box<Recorded>>,
}

pub(super) enum Exit {
    Back,
    Tap(Box<Recorded>),
}

impl Listening {
    pub fn begin(media: Media, title: String, songs: &Collection) -> Self {
        Self {
            title,
            work: Ok(Errand::begin(Job::Listen { media, known: songs.known() })),
            shown_share: 0.0,
            untapped: None,
        }
    }

    pub fn refused(title: String, refusal: Refusal, untapped: Option<Box<Recorded>>) -> Self {
        Self { title, work: Err(refusal), shown_share: 0.0, untapped }
    }

    #[cfg(test)]
    pub fn is_refused(&self) -> bool {
        self.work.is_err()
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// `Some` once, when the song has been read. A new analysis is kept.
    pub fn take(&self, songs: &mut Collection) -> Option<Result<Music, Refusal>> {
        Some(match self.work.as_ref().ok()?.take()? {
            Ok(Answer::Midi(name, bytes)) => Music::of_midi(&Source::new(name, bytes)),
            Ok(Answer::Recording(mut heard)) => {
                heard.analysis.take().inspect(|analysis| songs.keep_analysis(heard.hash, analysis));
                let (analysis, correction) = (songs.analysis(heard.hash), songs.correction(heard.hash));
                Ok(Music::Recorded(Box::new(Recorded::new(*heard, analysis.unwrap_or_default(), correction))))
            }
            other => Err(Refusal::of_fault(other.err().unwrap_or(Fault::NotAudio))),
        })
    }

    /// Leaving cancels the work.
    pub fn show(&mut self, page: &mut Page) -> Option<Exit> {
        page.ui.music = None;
        page.draw_backdrop(&page.ui.tr("menu-songs"));
        let ui = &mut *page.ui;
        THEME.draw_panel(ui.canvas, PANEL);
        ui.canvas.text(&self.title, PANEL.centre().x, PANEL.y + 44, plain(24, GOLD).centred().fit(BAR.w));
        match &self.work {
            Ok(errand) => {
                self.shown_share += 0.3 * (errand.share() - self.shown_share);
                draw_progress(self.shown_share, page);
                page.ui.back_button(&THEME).then_some(Exit::Back)
            }
            Err(refusal) if self.untapped.is_some() => {
                draw_refusal(refusal, ui);
                let rows = [Row::button(ui.tr("song-tap-anyway"))];
                let taps = List::default().show(ui, TAP_ROW, &rows, &THEME).is_some();
                let leaves = ui.back_button(&THEME).then_some(Exit::Back);
                leaves.or_else(|| self.untapped.take_if(|_| taps).map(Exit::Tap))
            }
            Err(refusal) => {
                draw_refusal(refusal, ui);
                (ui.back_button(&THEME) || ui.nav.confirm).then_some(Exit::Back)
            }
        }
    }
}

/// Will runs along the bar, and gathers the notes that lie on it.
fn draw_progress(share: f32, page: &mut Page) {
    let (ui, run) = (&mut *page.ui, (BAR.w as f32 * share) as i32);
    ui.canvas.text(&ui.tr("song-listening"), PANEL.centre().x, PANEL.y + 80, plain(17, PAPER).centred());
    ui.canvas.rounded(BAR.inset(-3), 11, PLUM.alpha(0.5));
    ui.canvas.rounded(Rect { w: run.max(BAR.h), ..BAR }, 8, GOLD);
    for note in (1..=NOTES).filter(|note| BAR.w * note / NOTES > run + 16) {
        let lift = 40.0 + 14.0 * sway(note as f32 * 0.17 + page.seconds * 0.5);
        let at = vec2((BAR.x + BAR.w * note / NOTES) as f32, BAR.y as f32 - lift);
        ui.canvas.draw_at(page.art.props().frame("note", 2, note as f32), at, Paint::PLAIN);
    }
    let will = page.art.will(page.progress.gender).frame("will-run", 8, page.seconds * 16.0);
    ui.canvas.draw(will, BAR.x + run, BAR.y - 3);
    let remark = plain(14, LILAC).centred().fit(BAR.w);
    ui.canvas.text(&ui.tr("song-listening-once"), PANEL.centre().x, BAR.bottom() + 36, remark);
}

fn draw_refusal(refusal: &Refusal, ui: &mut Ui) {
    ui.canvas.text(&ui.tr("song-refused"), PANEL.centre().x, PANEL.y + 108, plain(20, PINK).centred());
    let reason = Rect { y: PANEL.y + 136, h: 140, ..BAR };
    ui.canvas.paragraph(&refusal.tell(ui.view.text), reason, plain(18, PAPER).centred());
}
