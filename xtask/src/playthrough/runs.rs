//! The runs of a playthrough: who presses the keys, which stages are reached, and what is lost.

use std::any::Any;
use std::marker::PhantomData;

use kit::{Cabinet, Cues, Input, Key, Masher, Pilot, Run, Verdict, ticks};

use super::campaigns::Campaign;
use super::hands::Hands;
use super::hints::{Hints, is_being_typed};
use super::journal::clock;
use super::visitor::{TICKS_A_LOOK, Visitor};
use crate::output::Result;

/// A stage's own picture is drawn this long into it.
const MOMENT_TICKS: u32 = ticks(20.0);
/// A part of it that the pointer could steer gets another, this long into that.
const STEERED_MOMENT_TICKS: u32 = ticks(5.0);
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
    lose_in: Option<String>,
    /// It plays in place of the autopilot until the next loss.
    masher: Option<Masher>,
    hints: Hints,
    ticks: u32,
    lost_runs: u32,
    lost_lives: u32,
    game: PhantomData<C>,
}

/// A stay in one stage.
#[derive(Default)]
struct Stay {
    place: String,
    id: String,
    is_first: bool,
    ticks: u32,
    steered_ticks: u32,
    /// Since the song that paces it stopped; `None` before there is one.
    silent_ticks: Option<u32>,
}

impl<C: Cabinet> Runs<C> {
    pub fn new(campaign: &Campaign, lose_in: Option<String>) -> Result<Self> {
        let in_mode = C::stages().into_iter().filter(|stage| stage.mode == campaign.mode);
        let earlier = in_mode.map(|stage| stage.id).take_while(|id| id != campaign.last_stage);
        let stages: Vec<_> = earlier.chain([campaign.last_stage.to_owned()]).collect();
        if let Some(id) = lose_in.as_ref().filter(|id| !stages.contains(id)) {
            return Err(format!("the campaign has no stage {id}; it has {}", stages.join(", ")).into());
        }
        Ok(Self {
            stages,
            last_words: campaign.last_words,
            places: Vec::new(),
            lose_in,
            masher: None,
            hints: Hints::default(),
            ticks: 0,
            lost_runs: 0,
            lost_lives: 0,
            game: PhantomData,
        })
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
        let (mut pilot, mut hands, mut answered) = (C::Pilot::default(), Hands::new(C::INFO.actions), None);
        while let Some((now, tick)) = Self::current(visitor) {
            if now.lives() < run.lives() {
                self.lost_lives += run.lives() - now.lives();
                visitor.note(&format!("is hit in stage {}, and has {} left", stay.id, now.lives()))?;
            }
            run = now;
            if stay.ticks.is_multiple_of(TICKS_A_LOOK) {
                let place = C::place(&run, &visitor.text);
                if place != stay.place {
                    hands.hold(Input::IDLE, visitor);
                    if visitor.has_seen(self.last_words) {
                        return end_endless_run(visitor);
                    }
                    stay = self.enter(place, visitor, true)?;
                }
                self.look(&stay, visitor)?;
            }
            // A count-in holds the run still, and the autopilot is asked once for each of its ticks.
            if answered.replace(tick) != Some(tick) {
                let masher = self.masher.as_mut().filter(|_| run.lives() > 0);
                hands
                    .hold(masher.map_or_else(|| pilot.input(&run), |masher| masher.input(&C::INFO)), visitor);
            }
            visitor.tick();
            self.follow(&mut stay, &run, visitor)?;
        }
        // The shell drops a run in the tick that ends it, so that tick is repeated to learn the verdict.
        let mut inputs = vec![Input::IDLE; C::INFO.seats];
        inputs[0] = hands.held;
        run.step(&inputs, &mut Cues::default());
        hands.hold(Input::IDLE, visitor);
        if run.outcome() == Some(Verdict::Lost) { self.lose(&stay, visitor) } else { Ok(()) }
    }

    fn current(visitor: &Visitor) -> Option<(C::Run, u64)> {
        let (run, tick) = visitor.shell.run()?;
        Some(((run as &dyn Any).downcast_ref::<C::Run>()?.clone(), tick))
    }

    fn enter(&mut self, place: String, visitor: &mut Visitor, is_within_run: bool) -> Result<Stay> {
        let known = self.places.iter().position(|known| *known == place);
        let (index, is_first) = (known.unwrap_or(self.places.len()), known.is_none());
        let id = self.stages.get(index).ok_or("the campaign goes on past its last stage")?.clone();
        visitor.note(&format!("enters stage {id}: {place}"))?;
        if is_first {
            self.places.push(place.clone());
        }
        if is_first && [self.stages.len() / 2, self.stages.len() - 1].contains(&index) {
            if is_within_run {
                // A pause stores the run.
                visitor.press(Key::Escape)?;
                visitor.read()?;
                visitor.press(Key::Enter)?;
            }
            visitor.copy_home(&id)?;
        }
        if self.lose_in.take_if(|asked| *asked == id).is_some() {
            visitor.note("presses keys at random until a loss")?;
            self.masher = Some(Masher::new(0));
        }
        Ok(Stay { place, id, is_first, ..Stay::default() })
    }

    fn look(&mut self, stay: &Stay, visitor: &mut Visitor) -> Result {
        visitor.shell.draw();
        if is_being_typed(visitor.shell.frame().0) {
            return Ok(());
        }
        let hint = self.hints.look(visitor.words());
        hint.map_or(Ok(()), |line| visitor.picture(&format!("{} {line}", stay.id)))
    }

    /// After each tick.
    fn follow(&mut self, stay: &mut Stay, run: &C::Run, visitor: &mut Visitor) -> Result {
        (stay.ticks, self.ticks) = (stay.ticks + 1, self.ticks + 1);
        stay.steered_ticks += u32::from(run.holds_pointer());
        let is_steered_moment = run.holds_pointer() && stay.steered_ticks == STEERED_MOMENT_TICKS;
        if stay.is_first && (stay.ticks == MOMENT_TICKS || is_steered_moment) {
            visitor.shell.draw();
            visitor.picture(&format!("stage {}", stay.id))?;
        }
        if visitor.shell.song_seconds().is_some() {
            // A song that starts again is a new try.
            if stay.silent_ticks.replace(0).is_some_and(|ticks| ticks > 0) {
                self.lose(stay, visitor)?;
            }
        } else if let Some(silent_ticks) = &mut stay.silent_ticks {
            (*silent_ticks, self.masher) = (*silent_ticks + 1, None);
            if *silent_ticks == READING_TICKS {
                visitor.picture(&format!("stage {} results", stay.id))?;
                visitor.press(Key::Enter)?;
            }
        }
        if stay.ticks > LONGEST_STAGE_TICKS {
            return Err(format!("stage {} has not ended after {}", stay.id, clock(stay.ticks)).into());
        }
        Ok(())
    }

    fn lose(&mut self, stay: &Stay, visitor: &mut Visitor) -> Result {
        (self.lost_runs, self.masher) = (self.lost_runs + 1, None);
        visitor.note(&format!("loses the run in stage {}", stay.id))?;
        if self.lost_runs < MOST_LOST_RUNS { Ok(()) } else { Err("the autopilot loses too often".into()) }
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
