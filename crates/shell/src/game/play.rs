//! A run together with its setup, and with the progress and the art of the game that started it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use kit::{
    Cabinet, Canvas, Ghost, IVec2, Input, PauseChoice, Person, Pilot, Refusal, Run, RunFacts, Source, Text,
    View,
};
use serde_json::value::RawValue;
use store::Start;

/// What the run alone can answer is asked of [`Play::run`].
pub(crate) trait Play: PlayExtras + PlayOnline + PlayReplay {
    fn run(&self) -> &dyn Run;
    /// For the driver, which alone steps runs.
    fn run_mut(&mut self) -> &mut dyn Run;
    fn duplicate(&self) -> Box<dyn Play>;
    fn draw(&self, view: &View, canvas: &mut Canvas);
    fn autopilot(&self, seat: usize) -> Autopilot;
    fn novice(&self, seat: usize, seed: u64) -> Autopilot;
    /// The state as one line of JSON, with shared data as hashes.
    fn trace(&self) -> serde_json::Result<String>;
    fn save(&self) -> Option<Box<RawValue>>;
    fn place(&self, text: &Text) -> String;
    /// Pays the run into the game's progress.
    fn bank(&self, facts: RunFacts);
    fn news(&self, facts: RunFacts, text: &Text) -> Vec<String>;
    /// Tells the game's menu that this run is over.
    fn come_back(&self);
    /// Ask it before the run is paid.
    fn leads_to_scene(&self) -> bool;
    fn restart(&self, seed: u64) -> Box<dyn Play>;
}

/// The game's [`kit::Extras`]. Where it has none, each does nothing.
pub(crate) trait PlayExtras {
    fn can_save(&self) -> bool;
    /// What it has earned as a challenge.
    fn points(&self) -> u64;
    fn shows_points(&self) -> bool;
    fn tag_at(&self) -> IVec2;
    fn pause_choice(&self, text: &Text) -> Option<PauseChoice>;
    /// A new run on an edited file; `None` if this run was not made from it.
    fn reload(&self, source: &Source, seed: u64) -> Option<Result<Box<dyn Play>, Refusal>>;
    fn remarks(&self, text: &Text) -> Vec<String>;
    fn whereabouts(&self) -> Option<kit::Vec2>;
    fn is_proof(&self) -> bool;
}

/// The game's [`kit::Online`] or its [`kit::Race`].
pub(crate) trait PlayOnline {
    /// A new run on this setup, as a lobby can offer it.
    fn for_lobby(&self, seed: u64) -> Option<Box<dyn Play>>;
    fn seats(&self) -> usize;
    fn is_race(&self) -> bool;
    fn places(&self) -> usize;
    /// A new run on the same setup, with these people in its first seats.
    fn seat_people(&self, people: &[Person], seed: u64) -> Option<Box<dyn Play>>;
    fn can_seat(&self, people: &[Person]) -> bool;
    fn summary(&self, text: &Text) -> String;
    fn teams(&self) -> Vec<u8>;
    fn pays_host(&self) -> bool;
    fn hand_to_bot(&mut self, seat: usize) -> bool;
    fn hand_to_person(&mut self, seat: usize, name: &str);
    fn open_seats(&self) -> Vec<usize>;
    fn share_done(&self) -> Option<f32>;
}

/// What recording it and racing it need, with the game's [`kit::Ghosts`] if it has any.
pub(crate) trait PlayReplay {
    fn as_start(&self) -> Option<Start>;
    fn as_snapshot(&self) -> Option<Start>;
    /// This run as a snapshot has it.
    fn load_snapshot(&self, state: &Start) -> Option<Box<dyn Play>>;
    fn tick_micros(&self) -> u32;
    /// Ask it of a run that has just begun. Runs on one course race each other.
    fn course(&self) -> Option<String>;
    /// How good a ghost it is, now that it has ended.
    fn merit(&self) -> Option<u64>;
    /// The score that its top ten would get, or else the first seat's.
    fn claimed_score(&self) -> u64;
    /// `None` where a rival keeps pace by the ticks of the whole run.
    fn ghost_clock(&self) -> Option<u32>;
    fn ghost(&self) -> Option<Ghost>;
    fn rivalry(&self) -> Rivalry;
}

/// How a game shows an earlier run.
#[derive(Clone, Copy)]
pub(crate) struct Rivalry {
    pub lead_at: IVec2,
    pub lag_ticks: u32,
    pub is_against_the_clock: bool,
}

pub(crate) type Autopilot = Box<dyn FnMut(&dyn Run) -> Input>;

impl Clone for Box<dyn Play> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// What outlasts a run. The menu and the art are made when first needed, since `sim` and the hall often
/// need neither.
pub(super) struct Lasting<C: Cabinet> {
    pub menu: Option<C::Menu>,
    pub progress: C::Progress,
    pub art: Option<C::Art>,
}

pub(super) struct PlayOf<C: Cabinet> {
    pub lasting: Rc<RefCell<Lasting<C>>>,
    pub setup: Rc<C::Setup>,
    pub run: C::Run,
    /// `None` if it was loaded.
    pub seed: Option<u64>,
}

impl<C: Cabinet> PlayOf<C> {
    pub fn begin(lasting: &Rc<RefCell<Lasting<C>>>, setup: C::Setup, seed: u64) -> Box<dyn Play> {
        let run = C::start(&setup, seed);
        Self::resume(lasting, setup, run, Some(seed))
    }

    pub fn resume(
        lasting: &Rc<RefCell<Lasting<C>>>,
        setup: C::Setup,
        run: C::Run,
        seed: Option<u64>,
    ) -> Box<dyn Play> {
        Box::new(Self { lasting: Rc::clone(lasting), setup: Rc::new(setup), run, seed })
    }
}

impl<C: Cabinet> Play for PlayOf<C> {
    fn run(&self) -> &dyn Run {
        &self.run
    }

    fn run_mut(&mut self) -> &mut dyn Run {
        &mut self.run
    }

    fn duplicate(&self) -> Box<dyn Play> {
        Box::new(Self {
            lasting: Rc::clone(&self.lasting),
            setup: Rc::clone(&self.setup),
            run: self.run.clone(),
            seed: self.seed,
        })
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        C::draw(&self.run, self.lasting.borrow_mut().art.get_or_insert_default(), view, canvas);
    }

    fn autopilot(&self, seat: usize) -> Autopilot {
        let mut pilot = C::Pilot::for_seat(seat);
        Box::new(move |run| (run as &dyn Any).downcast_ref().map_or(Input::IDLE, |run| pilot.input(run)))
    }

    fn novice(&self, seat: usize, seed: u64) -> Autopilot {
        let mut novice = kit::Novice::new(C::newcomer(seat), seed);
        Box::new(move |run| (run as &dyn Any).downcast_ref().map_or(Input::IDLE, |run| novice.input(run)))
    }

    fn trace(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.run)
    }

    fn save(&self) -> Option<Box<RawValue>> {
        store::write_run::<C>(&self.setup, &self.run)
    }

    fn place(&self, text: &Text) -> String {
        C::place(&self.run, text)
    }

    fn bank(&self, facts: RunFacts) {
        C::bank(&self.run, facts, &mut self.lasting.borrow_mut().progress);
    }

    fn news(&self, facts: RunFacts, text: &Text) -> Vec<String> {
        C::news(&self.run, facts, &self.lasting.borrow().progress, text)
    }

    fn leads_to_scene(&self) -> bool {
        C::leads_to_scene(&self.run, &self.lasting.borrow().progress)
    }

    fn come_back(&self) {
        let Lasting { menu, progress, .. } = &mut *self.lasting.borrow_mut();
        C::come_back(menu.get_or_insert_default(), &self.run, progress);
    }

    fn restart(&self, seed: u64) -> Box<dyn Play> {
        let setup = C::restart(&self.setup, &self.lasting.borrow().progress);
        Self::begin(&self.lasting, setup, seed)
    }
}

impl<C: Cabinet> PlayExtras for PlayOf<C> {
    fn can_save(&self) -> bool {
        C::EXTRAS.saving.is_some_and(|saving| saving.can_save(&self.run))
    }

    fn points(&self) -> u64 {
        C::EXTRAS.challenges.map_or(0, |challenges| challenges.points(&self.run))
    }

    fn shows_points(&self) -> bool {
        C::EXTRAS.challenges.is_none_or(|challenges| challenges.shows_points())
    }

    fn tag_at(&self) -> IVec2 {
        C::TAG_AT
    }

    fn pause_choice(&self, text: &Text) -> Option<PauseChoice> {
        Some(C::EXTRAS.pause_row?.pause_choice(&self.run, text))
    }

    fn reload(&self, source: &Source, seed: u64) -> Option<Result<Box<dyn Play>, Refusal>> {
        Some(
            C::EXTRAS
                .files?
                .reload(&self.setup, source)?
                .map(|setup| Self::begin(&self.lasting, setup, seed)),
        )
    }

    fn whereabouts(&self) -> Option<kit::Vec2> {
        C::EXTRAS.editing?.whereabouts(&self.run)
    }

    fn is_proof(&self) -> bool {
        C::EXTRAS.editing.is_some_and(|editing| editing.is_proof(&self.run))
    }

    fn remarks(&self, text: &Text) -> Vec<String> {
        C::EXTRAS.files.map(|files| files.remarks(&self.setup, text)).unwrap_or_default()
    }
}
