//! Every song in the player's folders. Files are listed by name at once, and are looked into in the background,
//! a few at a time. What is found goes into an index, so that the next visit need not look again.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use audio::{Answer, Format, Job, Listing, Summary};
use kit::{Errand, ListedFile, Refusal, Ui};

use super::entry::Entry;

const FILES_A_SURVEY: usize = 48;
/// The index is also kept whenever there is nothing left to look into.
const FINDINGS_A_SAVE: usize = 2000;
/// A tempo takes as long to find as this many files take to look into.
const FINDINGS_A_TEMPO: usize = 20;

/// Each file's stamp and songs, by its name.
type Index = BTreeMap<String, (u64, Vec<Listing>)>;

#[derive(Default)]
pub(super) struct Catalogue {
    listed: Arc<[ListedFile]>,
    /// As the index, with every listed file.
    files: BTreeMap<String, (u64, Vec<Rc<Entry>>)>,
    /// `None` until it is first needed.
    index: Option<Index>,
    unsaved: usize,
    /// The next to be looked into is the last.
    waiting: Vec<String>,
    survey: Option<(Vec<(String, u64)>, Errand)>,
    tempo: Option<(Rc<Entry>, Errand)>,
    pub sound_fonts: Vec<String>,
    /// Set whenever the songs change.
    pub has_changed: bool,
}

impl Catalogue {
    pub fn songs(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.files.values().flat_map(|(_, songs)| songs)
    }

    /// Whether it is a file that has a row in the list.
    pub fn lists(&self, file: &str) -> bool {
        Format::of(file).is_some() && self.files.get(file).is_some_and(|(_, songs)| !songs.is_empty())
    }

    /// The files that have yet to be looked into.
    pub fn unread(&self) -> usize {
        self.waiting.len() + self.survey.as_ref().map_or(0, |(files, _)| files.len())
    }

    /// Call it in every tick. Says whether the folders themselves have changed.
    pub fn follow(&mut self, ui: &mut Ui) -> bool {
        let listed = ui.host.files();
        let is_new = !Arc::ptr_eq(&listed, &self.listed);
        if is_new {
            self.take_in(listed, ui);
        }
        self.finish_survey();
        if self.survey.is_none() && !self.waiting.is_empty() {
            let names = self.waiting.split_off(self.waiting.len().saturating_sub(FILES_A_SURVEY));
            let errand = Errand::begin(Job::Survey(names.iter().map(|name| ui.host.media(name)).collect()));
            let stamped = names.into_iter().map(|name| (name.clone(), self.files[&name].0));
            self.survey = Some((stamped.collect(), errand));
        }
        if self.unsaved >= FINDINGS_A_SAVE || self.unread() == 0 && self.tempo.is_none() {
            self.save(ui);
        }
        is_new
    }

    /// Estimates the tempo of one song at a time: the first of `wanted` that has none.
    pub fn find_tempos<'a>(&mut self, mut wanted: impl Iterator<Item = &'a Rc<Entry>>, ui: &mut Ui) {
        if let Some((song, errand)) = &self.tempo {
            let Some(outcome) = errand.take() else { return };
            let bpm = if let Ok(Answer::Tempo(Some(bpm))) = outcome { bpm } else { 0 };
            self.revise(&Rc::clone(song), |summary| summary.bpm = Some(bpm));
        }
        let lacks_tempo = |song: &Entry| song.summary.as_ref().is_some_and(|summary| summary.bpm.is_none());
        // What is wanted may be older than what is known.
        let next =
            wanted.find(|song| lacks_tempo(song) && self.latest(song).is_some_and(|song| lacks_tempo(song)));
        self.tempo = next.map(|song| (Rc::clone(song), Errand::begin(Job::Tempo(song.media(ui)))));
    }

    /// Changes what is known of a song, in the index too.
    pub fn revise(&mut self, song: &Entry, revise: impl Fn(&mut Summary)) {
        self.change(song, |song| song.summary.iter_mut().for_each(&revise));
        let indexed = self.index.as_mut().and_then(|index| index.get_mut(&song.file));
        for listing in
            indexed.into_iter().flat_map(|(_, songs)| songs).filter(|listing| listing.entry == song.inside)
        {
            listing.summary.iter_mut().for_each(&revise);
            self.unsaved += FINDINGS_A_TEMPO;
        }
    }

    pub fn set_fault(&mut self, song: &Entry, fault: Refusal) {
        self.change(song, |song| song.fault = Some(fault));
    }

    pub fn save(&mut self, ui: &mut Ui) {
        if let Some(index) = self.index.as_mut().filter(|_| std::mem::take(&mut self.unsaved) > 0) {
            index.retain(|name, _| self.files.contains_key(name));
            ui.host.keep_index(&postcard::to_allocvec(index).unwrap_or_default());
        }
    }

    fn latest(&self, song: &Entry) -> Option<&Rc<Entry>> {
        self.files.get(&song.file)?.1.iter().find(|other| other.is(song))
    }

    fn change(&mut self, song: &Entry, change: impl FnOnce(&mut Entry)) {
        let mut songs = self.files.get_mut(&song.file).into_iter().flat_map(|(_, songs)| songs);
        if let Some(song) = songs.find(|other| other.is(song)) {
            change(Rc::make_mut(song));
        }
        self.has_changed = true;
    }

    fn take_in(&mut self, listed: Arc<[ListedFile]>, ui: &mut Ui) {
        let stored =
            || ui.host.index().and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or_default();
        let (index, mut before) = (self.index.get_or_insert_with(stored), std::mem::take(&mut self.files));
        (self.waiting, self.survey, self.sound_fonts) = (Vec::new(), None, Vec::new());
        for ListedFile { name, stamp, fault } in listed.iter().rev() {
            let format = Format::of(name).filter(|_| fault.is_none());
            let indexed = index.get(name).filter(|(indexed, _)| indexed == stamp);
            let known = before.remove(name).filter(|(known, _)| known == stamp).map(|(_, songs)| songs);
            let songs = match (format, indexed) {
                (None, _) => vec![Rc::new(Entry::unread(name, fault.clone()))],
                (Some(Format::SoundFont), _) => {
                    self.sound_fonts.insert(0, name.clone());
                    Vec::new()
                }
                (_, Some((_, listings))) => known.unwrap_or_else(|| entries(name, listings)),
                // A file that was faulty is looked into again, since a chart is mended by the file beside it.
                (Some(format), None) => {
                    self.waiting.push(name.clone());
                    let unread = || (format != Format::Chart).then(|| Rc::new(Entry::unread(name, None)));
                    known.unwrap_or_else(|| unread().into_iter().collect())
                }
            };
            self.files.insert(name.clone(), (*stamp, songs));
        }
        (self.listed, self.has_changed) = (listed, true);
    }

    fn finish_survey(&mut self) {
        let Some(outcome) = self.survey.as_ref().and_then(|(_, errand)| errand.take()) else { return };
        let files = self.survey.take().map(|(files, _)| files).unwrap_or_default();
        // Files of a survey that failed as a whole keep their names, and tell their own faults when opened.
        let Ok(Answer::Listings(found)) = outcome else { return };
        for ((name, stamp), listings) in files.into_iter().zip(found) {
            self.files.insert(name.clone(), (stamp, entries(&name, &listings)));
            if listings.iter().any(|listing| listing.summary.is_ok()) {
                self.index.get_or_insert_default().insert(name, (stamp, listings));
                self.unsaved += 1;
            }
        }
        self.has_changed = true;
    }
}

fn entries(file: &str, listings: &[Listing]) -> Vec<Rc<Entry>> {
    listings.iter().map(|listing| Rc::new(Entry::listed(file, listing.clone()))).collect()
}
