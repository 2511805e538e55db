//! A game with its types erased: the one adapter between [`Cabinet`] and the rest of the shell.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use kit::{
    Cabinet, Canvas, Cues, Info, Input, Next, Outcome, PauseChoice, Pilot, Playhead, Ranked, Refusal,
    Request, Run, RunFacts, Source, Stage, Text, Ui, View, state_hash,
};
use serde_json::value::{RawValue, to_raw_value};
use store::GameFormat;

/// One of the hall's games.
#[derive(Clone)]
pub struct Game(Arc<dyn AnyCabinet>);

impl Game {
    pub fn of<C: Cabinet>() -> Self {
        Self(Arc::new(Adapter::<C>(PhantomData)))
    }

    pub fn info(&self) -> Info {
        self.0.info()
    }

    pub fn stages(&self) -> Vec<Stage> {
        self.0.stages()
    }

    /// What `fliperama check` prints about a song or a map.
    pub fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        self.0.describe(source)
    }

    pub(crate) fn format(&self) -> GameFormat {
        self.0.format()
    }

    /// The game with fresh progress and no art loaded. Cheap; dropping it and its runs frees their art.
    pub(crate) fn open(&self) -> Box<dyn Machine> {
        self.0.open()
    }
}

trait AnyCabinet: Send + Sync {
    fn info(&self) -> Info;
    fn stages(&self) -> Vec<Stage>;
    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal>;
    fn format(&self) -> GameFormat;
    fn open(&self) -> Box<dyn Machine>;
}

/// A game that is switched on: its progress, its menu and its art.
pub(crate) trait Machine {
    fn start(&self, request: &Request, seed: u64) -> Result<Box<dyn Play>, Refusal>;
    fn attract(&self, turn: u32, seed: u64) -> Box<dyn Play>;
    /// One tick of the game's menu. A run that it starts uses `seed`.
    fn menu(&mut self, ui: &mut Ui, seed: u64) -> Next<Box<dyn Play>>;
    /// Reads what [`Play::save`] wrote.
    fn load(&self, saved: &RawValue) -> Option<Box<dyn Play>>;
    /// Takes progress that the store has checked.
    fn load_progress(&mut self, saved: &RawValue);
    /// The progress, if it changed since it was last loaded or taken.
    fn take_changed_progress(&mut self) -> Option<serde_json::Result<Box<RawValue>>>;
}

/// A run, tied to the machine that started it.
pub(crate) trait Play {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues);
    fn draw(&self, view: &View, canvas: &mut Canvas);
    fn music(&self) -> Option<Playhead>;
    fn score(&self) -> u64;
    fn outcome(&self) -> Outcome;
    fn hash(&self) -> u64;
    /// The state as one line of JSON, with shared data as hashes.
    fn trace(&self) -> serde_json::Result<String>;
    /// A new autopilot for this game.
    fn autopilot(&self, seat: usize) -> Box<dyn Autopilot>;
    fn duplicate(&self) -> Box<dyn Play>;
    fn holds_pointer(&self) -> bool;
    fn allows_assists(&self) -> bool;
    fn ranked(&self) -> Option<Ranked>;
    fn pause_choice(&self, text: &Text) -> Option<PauseChoice>;
    fn save(&self) -> Option<Box<RawValue>>;
    fn place(&self, text: &Text) -> String;
    fn is_finished(&self) -> bool;
    /// Pays the run into the machine's progress.
    fn bank(&self, facts: RunFacts);
    /// Tells the machine's menu that this run is over.
    fn come_back(&self);
    fn restart(&self, seed: u64) -> Box<dyn Play>;
    /// A new run on an edited file; `None` if this run was not made from it.
    fn reload(&self, source: &Source, seed: u64) -> Option<Result<Box<dyn Play>, Refusal>>;
    /// A new run on the same setup, with these people in its first seats.
    fn seat_people(&self, names: &[String], seed: u64) -> Option<Box<dyn Play>>;
    fn summary(&self, text: &Text) -> String;
    fn remarks(&self, text: &Text) -> Vec<String>;
    fn hand_to_bot(&mut self, seat: usize);
    fn state(&self) -> &dyn std::any::Any;
}

pub(crate) trait Autopilot {
    fn input(&mut self, play: &dyn Play) -> Input;
}

struct Adapter<C>(PhantomData<fn() -> C>);

impl<C: Cabinet> AnyCabinet for Adapter<C> {
    fn info(&self) -> Info {
        C::INFO
    }

    fn stages(&self) -> Vec<Stage> {
        C::stages()
    }

    fn describe(&self, source: &Source) -> Result<serde_json::Value, Refusal> {
        C::describe(source)
    }

    fn format(&self) -> GameFormat {
        GameFormat::of::<C>()
    }

    fn open(&self) -> Box<dyn Machine> {
        let insides = Insides { menu: None, progress: C::Progress::default(), art: None };
        Box::new(MachineOf::<C> { insides: Rc::new(RefCell::new(insides)), stored: C::Progress::default() })
    }
}

/// The menu and the art are made when first needed, since `sim` and the launcher often need neither.
struct Insides<C: Cabinet> {
    menu: Option<C::Menu>,
    progress: C::Progress,
    art: Option<C::Art>,
}

struct MachineOf<C: Cabinet> {
    insides: Rc<RefCell<Insides<C>>>,
    stored: C::Progress,
}

impl<C: Cabinet> Machine for MachineOf<C> {
    fn start(&self, request: &Request, seed: u64) -> Result<Box<dyn Play>, Refusal> {
        Ok(PlayOf::begin(&self.insides, C::setup(request)?, seed))
    }

    fn attract(&self, turn: u32, seed: u64) -> Box<dyn Play> {
        PlayOf::begin(&self.insides, C::attract(turn), seed)
    }

    fn menu(&mut self, ui: &mut Ui, seed: u64) -> Next<Box<dyn Play>> {
        let Insides { menu, progress, art } = &mut *self.insides.borrow_mut();
        let next = C::menu(menu.get_or_insert_default(), progress, art.get_or_insert_default(), ui);
        next.map(|setup| PlayOf::begin(&self.insides, setup, seed))
    }

    fn load(&self, saved: &RawValue) -> Option<Box<dyn Play>> {
        let (setup, run) = store::read_run::<C>(saved)?;
        Some(Box::new(PlayOf { insides: Rc::clone(&self.insides), setup: Rc::new(setup), run }))
    }

    fn load_progress(&mut self, saved: &RawValue) {
        self.stored = serde_json::from_str(saved.get()).unwrap_or_default();
        self.insides.borrow_mut().progress = self.stored.clone();
    }

    fn take_changed_progress(&mut self) -> Option<serde_json::Result<Box<RawValue>>> {
        let progress = &self.insides.borrow().progress;
        (*progress != self.stored).then(|| {
            self.stored = progress.clone();
            to_raw_value(progress)
        })
    }
}

struct PlayOf<C: Cabinet> {
    insides: Rc<RefCell<Insides<C>>>,
    setup: Rc<C::Setup>,
    run: C::Run,
}

impl<C: Cabinet> PlayOf<C> {
    fn begin(insides: &Rc<RefCell<Insides<C>>>, setup: C::Setup, seed: u64) -> Box<dyn Play> {
        Box::new(Self { insides: Rc::clone(insides), run: C::start(&setup, seed), setup: Rc::new(setup) })
    }
}

impl<C: Cabinet> Play for PlayOf<C> {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        self.run.step(inputs, cues);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        C::draw(&self.run, self.insides.borrow_mut().art.get_or_insert_default(), view, canvas);
    }

    fn music(&self) -> Option<Playhead> {
        self.run.music()
    }

    fn score(&self) -> u64 {
        self.run.score()
    }

    fn outcome(&self) -> Outcome {
        self.run.outcome()
    }

    fn hash(&self) -> u64 {
        state_hash(&self.run)
    }

    fn trace(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.run)
    }

    fn autopilot(&self, seat: usize) -> Box<dyn Autopilot> {
        Box::new(PilotOf::<C>(C::Pilot::for_seat(seat)))
    }

    fn duplicate(&self) -> Box<dyn Play> {
        Box::new(Self {
            insides: Rc::clone(&self.insides),
            setup: Rc::clone(&self.setup),
            run: self.run.clone(),
        })
    }

    fn holds_pointer(&self) -> bool {
        self.run.holds_pointer()
    }

    fn allows_assists(&self) -> bool {
        C::allows_assists(&self.setup)
    }

    fn ranked(&self) -> Option<Ranked> {
        C::ranked(&self.run)
    }

    fn pause_choice(&self, text: &Text) -> Option<PauseChoice> {
        C::pause_choice(&self.run, text)
    }

    fn save(&self) -> Option<Box<RawValue>> {
        store::write_run::<C>(&self.setup, &self.run)
    }

    fn place(&self, text: &Text) -> String {
        C::place(&self.run, text)
    }

    fn is_finished(&self) -> bool {
        C::is_finished(&self.run)
    }

    fn bank(&self, facts: RunFacts) {
        C::bank(&self.run, facts, &mut self.insides.borrow_mut().progress);
    }

    fn come_back(&self) {
        let Insides { menu, progress, .. } = &mut *self.insides.borrow_mut();
        C::come_back(menu.get_or_insert_default(), &self.run, progress);
    }

    fn restart(&self, seed: u64) -> Box<dyn Play> {
        let setup = C::restart(&self.setup, &self.insides.borrow().progress);
        Self::begin(&self.insides, setup, seed)
    }

    fn reload(&self, source: &Source, seed: u64) -> Option<Result<Box<dyn Play>, Refusal>> {
        Some(C::reload(&self.setup, source)?.map(|setup| Self::begin(&self.insides, setup, seed)))
    }

    fn seat_people(&self, names: &[String], seed: u64) -> Option<Box<dyn Play>> {
        Some(Self::begin(&self.insides, C::seat_people(&self.setup, names)?, seed))
    }

    fn summary(&self, text: &Text) -> String {
        C::summary(&self.setup, text)
    }

    fn remarks(&self, text: &Text) -> Vec<String> {
        C::remarks(&self.setup, text)
    }

    fn hand_to_bot(&mut self, seat: usize) {
        C::hand_to_bot(&mut self.run, seat);
    }

    fn state(&self) -> &dyn std::any::Any {
        &self.run
    }
}

struct PilotOf<C: Cabinet>(C::Pilot);

impl<C: Cabinet> Autopilot for PilotOf<C> {
    fn input(&mut self, play: &dyn Play) -> Input {
        play.state().downcast_ref().map_or(Input::IDLE, |run| self.0.input(run))
    }
}
