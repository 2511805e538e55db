//! The runs of a playthrough: the autopilot's input as keys, and a picture of each hint and stage.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;

use kit::{Cabinet, Cues, Input, Key, Pilot, Run, Verdict, ticks};

use super::campaigns::Campaign;
use super::journal::clock;
use super::visitor::{TICKS_A_LOOK, Visitor, letters};
use crate::output::Result;

/// A hint is drawn when it has stood for this many looks, and so has faded in.
const HINT_LOOKS: u32 = 4;
/// A stage's own picture is drawn this long into it.
const MOMENT_TICKS: u32 = ticks(20.0);
/// The results after a song wait for a key, and get it after this long.
const READING_TICKS: u32 = ticks(6.0);
const LONGEST_STAGE_TICKS: u32 = ticks(30.0 * 60.0);
const MOST_LOST_RUNS: u32 = 30;

pub struct Runs<C> {
    /// The ids of the campaign's stages.
    stages: Vec<String>,
    last_words: &'static str,
    /// What the game calls each stage that was reached.
    places: Vec<String>,
    /// The letters of each line that a picture has.
    lines_seen: BTreeSet<String>,
    /// For how many looks each other line has stood.
    new_lines: BTreeMap<String, u32>,
    ticks: u32,
    lost_runs: u32,
    lost_lives: u32,
    game: PhantomData<C>,
}

/// A stay in one stage.
struct Stay {
    place: String,
    id: String,
    ticks: u32,
    has_picture: bool,
}

impl<C: Cabinet> Runs<C> {
    pub fn new(campaign: &Campaign) -> Self {
        let in_mode = C::stages().into_iter().filter(|stage| stage.mode == campaign.mode);
        let earlier = in_mode.map(|stage| stage.id).take_while(|id| id != campaign.last_stage);
        Self {
            stages: earlier.chain([campaign.last_stage.to_owned()]).collect(),
            last_words: campaign.last_words,
            places: Vec::new(),
            lines_seen: BTreeSet::new(),
            new_lines: BTreeMap::new(),
            ticks: 0,
            lost_runs: 0,
            lost_lives: 0,
            game: PhantomData,
        }
    }

    pub fn summary(&self) -> String {
        let Self { lost_runs, lost_lives, .. } = self;
        let (time, reached, all) = (clock(self.ticks), self.places.len(), self.stages.len());
        format!(
            "{time} in runs; stages {reached}/{all}; runs lost {lost_runs}; lives or health lost {lost_lives}"
        )
    }

    /// Plays the run that has just begun, until the shell leaves it.
    pub fn play(&mut self, visitor: &mut Visitor) -> Result {
        let (mut run, _) = Self::current(visitor).ok_or("no run is going")?;
        let mut stay = self.enter(C::place(&run, &visitor.text), visitor, false)?;
        let (mut pilot, mut input, mut answered, mut song_heard) =
            (C::Pilot::default(), Input::IDLE, None, None);
        while let Some((now, tick)) = Self::current(visitor) {
            if now.lives() < run.lives() {
                self.lost_lives += run.lives() - now.lives();
                visitor.note(&format!("is hit in stage {}, and has {} left", stay.id, now.lives()))?;
            }
            run = now;
            if stay.ticks.is_multiple_of(TICKS_A_LOOK) {
                let place = C::place(&run, &visitor.text);
                if place != stay.place {
                    Self::hold(&mut input, Input::IDLE, visitor)?;
                    if visitor.has_seen(self.last_words) {
                        return end_endless_run(visitor);
                    }
                    stay = self.enter(place, visitor, true)?;
                    // The keys were let go, and a pause may have come between.
                    answered = answered.filter(|answered| *answered != tick);
                }
                self.look(&mut stay, visitor)?;
            }
            // A count-in holds the run still, and the autopilot is asked once for each of its ticks.
            if answered.replace(tick) != Some(tick) {
                Self::hold(&mut input, pilot.input(&run), visitor)?;
            }
            song_heard = visitor.shell.song_seconds().map(|_| stay.ticks).or(song_heard);
            if song_heard.is_some_and(|heard| stay.ticks == heard + READING_TICKS) {
                visitor.picture(&format!("stage {} results", stay.id))?;
                visitor.press(Key::Enter)?;
            }
            visitor.tick();
            (stay.ticks, self.ticks) = (stay.ticks + 1, self.ticks + 1);
            if stay.ticks > LONGEST_STAGE_TICKS {
                return Err(format!("stage {} has not ended after {}", stay.id, clock(stay.ticks)).into());
            }
        }
        // The shell drops a run in the tick that ends it, so that tick is repeated to learn the verdict.
        let mut inputs = vec![Input::IDLE; C::INFO.seats];
        inputs[0] = input;
        run.step(&inputs, &mut Cues::default());
        Self::hold(&mut input, Input::IDLE, visitor)?;
        if run.outcome() == Some(Verdict::Lost) {
            self.lost_runs += 1;
            visitor.note(&format!("loses the run in stage {}", stay.id))?;
        }
        if self.lost_runs >= MOST_LOST_RUNS { Err("the autopilot loses too often".into()) } else { Ok(()) }
    }

    fn current(visitor: &Visitor) -> Option<(C::Run, u64)> {
        let (run, tick) = visitor.shell.run()?;
        Some(((run as &dyn Any).downcast_ref::<C::Run>()?.clone(), tick))
    }

    fn hold(held: &mut Input, wish: Input, visitor: &mut Visitor) -> Result {
        for action in
            C::INFO.actions.iter().filter(|action| held.holds(action.button) != wish.holds(action.button))
        {
            let key = action.arrows.first().ok_or_else(|| format!("no key is bound to {}", action.id))?;
            visitor.key(*key, wish.holds(action.button));
        }
        *held = wish;
        Ok(())
    }

    fn enter(&mut self, place: String, visitor: &mut Visitor, is_within_run: bool) -> Result<Stay> {
        let known = self.places.iter().position(|known| *known == place);
        let index = known.unwrap_or(self.places.len());
        let id = self.stages.get(index).ok_or("the campaign goes on past its last stage")?.clone();
        visitor.note(&format!("enters stage {id}: {place}"))?;
        if known.is_none() {
            self.places.push(place.clone());
        }
        if known.is_none() && [self.stages.len() / 2, self.stages.len() - 1].contains(&index) {
            if is_within_run {
                // A pause stores the run.
                visitor.press(Key::Escape)?;
                visitor.read()?;
                visitor.press(Key::Enter)?;
            }
            visitor.copy_home(&id)?;
        }
        Ok(Stay { place, id, ticks: 0, has_picture: known.is_some() })
    }

    fn look(&mut self, stay: &mut Stay, visitor: &mut Visitor) -> Result {
        visitor.shell.draw();
        let lines = visitor.words().into_iter().map(|line| (letters(&line), line));
        let new: BTreeMap<_, _> =
            lines.filter(|(letters, _)| !letters.is_empty() && !self.lines_seen.contains(letters)).collect();
        let aged =
            |letters: &String| (letters.clone(), self.new_lines.get(letters).map_or(1, |looks| looks + 1));
        self.new_lines = new.keys().map(aged).collect();
        let ripe = new.iter().filter(|(letters, _)| self.new_lines[*letters] >= HINT_LOOKS);
        if let Some((_, line)) = ripe.max_by_key(|(letters, _)| letters.len()) {
            visitor.picture(&format!("{} {line}", stay.id))?;
            let legible = self.new_lines.iter().filter(|(_, looks)| **looks > HINT_LOOKS / 2);
            self.lines_seen.extend(legible.map(|(letters, _)| letters.clone()));
        } else if stay.ticks >= MOMENT_TICKS && !std::mem::replace(&mut stay.has_picture, true) {
            visitor.picture(&format!("stage {}", stay.id))?;
        }
        Ok(())
    }
}

/// By the pause menu's last row but one, and the second answer to its question.
fn end_endless_run(visitor: &mut Visitor) -> Result {
    let steps: [&[Key]; 3] =
        [&[Key::Escape], &[Key::ArrowUp, Key::ArrowUp, Key::Enter], &[Key::ArrowDown, Key::Enter]];
    for keys in steps {
        keys.iter().try_for_each(|key| visitor.press(*key))?;
        visitor.read()?;
    }
    Ok(())
}
