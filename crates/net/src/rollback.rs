//! One ggrs session: a match from its start, or from the state that the host sent when a seat changed hands.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder};
use kit::{Cue, Cues, Input};

use crate::deal::{Seat, Terms};
use crate::heard_sounds::HeardSounds;
use crate::playable::Playable;
use crate::vetting::Vetting;
use crate::wire::{Ending, Letter};

const PREDICTION_TICKS: usize = 12;
const INPUT_DELAY_TICKS: usize = 2;
const TICKS_A_CHECKSUM: i32 = 30;
/// A machine that is ahead of the others leaves out one tick in this many, until it is not.
const TICKS_A_WAIT: u32 = 10;
const TOLERATED_LEAD_TICKS: i32 = 2;
/// ggrs panics on some disconnections among three peers, so it must never notice one before we do.
const NEVER: Duration = Duration::from_secs(3600);

struct Config<P>(std::marker::PhantomData<P>);

impl<P: Playable> ggrs::Config for Config<P> {
    type Input = u16;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Rc<P>;
    type Address = u8;
}

/// ggrs's messages, by the member that each is from or for.
#[derive(Default)]
struct Mail {
    incoming: Vec<(u8, ggrs::Message)>,
    outgoing: Vec<(u8, ggrs::Message)>,
}

struct Socket(Rc<RefCell<Mail>>);

impl ggrs::NonBlockingSocket<u8> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, peer: &u8) {
        self.0.borrow_mut().outgoing.push((*peer, message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(u8, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

pub struct Rollback<P: Playable> {
    session: P2PSession<Config<P>>,
    mail: Rc<RefCell<Mail>>,
    vetting: Vetting,
    deal: u32,
    pub seats: Vec<Seat>,
    first_tick: u64,
    last_tick: u64,
    /// Of every one of the game's seats, for each tick from the first.
    buttons: Vec<u16>,
    /// With the others' latest inputs guessed.
    pub shown: P,
    /// The latest state that rests on no guess.
    pub confirmed: Rc<P>,
    saved: BTreeMap<i32, Rc<P>>,
    heard_sounds: HeardSounds,
    attempts: u32,
    is_desynced: bool,
    /// Ticks in which play stood still for want of the others' inputs.
    pub stalls: u64,
    pub is_waiting: bool,
}

impl<P: Playable> Rollback<P> {
    pub(crate) fn new(state: P, terms: &Terms, own_id: u8) -> Result<Self, GgrsError> {
        let (seats, mail) = (terms.seats.clone(), Rc::default());
        let mut builder = SessionBuilder::<Config<P>>::new()
            .with_num_players(seats.len())?
            .with_max_prediction_window(PREDICTION_TICKS)
            .with_input_delay(INPUT_DELAY_TICKS)
            .with_disconnect_timeout(NEVER)
            .with_desync_detection_mode(DesyncDetection::On { interval: TICKS_A_CHECKSUM as u32 });
        for (handle, seat) in seats.iter().enumerate() {
            let player =
                if seat.member == own_id { PlayerType::Local } else { PlayerType::Remote(seat.member) };
            builder = builder.add_player(player, handle)?;
        }
        Ok(Self {
            session: builder.start_p2p_session(Socket(Rc::clone(&mail)))?,
            mail,
            vetting: Vetting::default(),
            deal: terms.deal,
            seats,
            first_tick: state.ticks(),
            last_tick: terms.last_tick,
            buttons: Vec::new(),
            confirmed: Rc::new(state.clone()),
            shown: state,
            saved: BTreeMap::new(),
            heard_sounds: HeardSounds::default(),
            attempts: 0,
            is_desynced: false,
            stalls: 0,
            is_waiting: true,
        })
    }

    /// A result counts only on a confirmed tick.
    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.is_desynced {
            return Some(Ending::Desynced);
        }
        self.is_over(&self.confirmed).then(|| Ending::Hash(self.confirmed.hash()))
    }

    pub(crate) fn receive(&mut self, letter: &Letter) {
        let seats = self.seats.iter().filter(|seat| seat.member == letter.member).count();
        if letter.deal == self.deal
            && let Some(message) = self.vetting.read(&letter.message, seats, self.session.current_frame())
        {
            self.mail.borrow_mut().incoming.push((letter.member, message));
        }
    }

    pub(crate) fn take_letters(&mut self) -> Vec<Letter> {
        let letter = |(member, message): (u8, ggrs::Message)| {
            let message = postcard::to_allocvec(&message).ok()?;
            self.vetting.note_sent(&message);
            Some(Letter { deal: self.deal, member, message })
        };
        self.mail.borrow_mut().outgoing.drain(..).filter_map(letter).collect()
    }

    /// The buttons of every seat in each confirmed tick from `tick` on.
    pub(crate) fn confirmed_buttons(&self, tick: u64) -> Option<&[u16]> {
        let ticks = self.first_tick..=self.confirmed.ticks();
        let place = |tick: u64| (tick - self.first_tick) as usize * self.shown.seats();
        ticks.contains(&tick).then(|| self.buttons.get(place(tick)..place(*ticks.end())))?
    }

    /// Goes on after the ending too, since the others may still lack our last inputs.
    pub(crate) fn poll(&mut self) {
        self.session.poll_remote_clients();
        self.is_desynced |=
            self.session.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. }));
    }

    /// Tries one tick; `input` gives each local seat's. Gives the cues to play, or `None` if it had to wait.
    pub fn tick(&mut self, mut input: impl FnMut(Seat, &P) -> Input) -> Option<Vec<Cue>> {
        self.attempts = self.attempts.wrapping_add(1);
        let is_ahead = self.session.frames_ahead() > TOLERATED_LEAD_TICKS;
        if self.is_desynced
            || self.is_over(&self.confirmed)
            || is_ahead && self.attempts.is_multiple_of(TICKS_A_WAIT)
        {
            return None;
        }
        let mut handles = self.session.local_player_handles();
        handles.sort_unstable();
        for handle in handles {
            self.session.add_local_input(handle, input(self.seats[handle], &self.shown).buttons).ok()?;
        }
        let before = self.session.current_frame();
        let requests = self.session.advance_frame().ok()?;
        let cues = self.fulfil(requests, before);
        self.is_waiting = self.session.current_frame() == before;
        self.stalls += u64::from(self.is_waiting);

        if let Some((&tick, state)) = self.saved.range(..=self.session.confirmed_frame() + 1).next_back() {
            self.confirmed = Rc::clone(state);
            self.saved = self.saved.split_off(&tick);
        }
        Some(cues)
    }

    fn fulfil(&mut self, requests: Vec<GgrsRequest<Config<P>>>, newest_tick: i32) -> Vec<Cue> {
        let (mut tick, mut cues, mut fresh) = (newest_tick, Cues::default(), Vec::new());
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let state = Rc::new(self.shown.clone());
                    let checksum = (frame % TICKS_A_CHECKSUM == 0).then(|| state.hash().into());
                    self.saved.insert(frame, Rc::clone(&state));
                    cell.save(frame, Some(state), checksum);
                }
                GgrsRequest::LoadGameState { frame, cell } => {
                    cell.load().inspect(|state| self.shown = P::clone(state));
                    self.heard_sounds.roll_back(frame);
                    tick = frame;
                }
                GgrsRequest::AdvanceFrame { inputs: held } => {
                    if !self.is_over(&self.shown) {
                        let mut inputs = vec![Input::IDLE; self.shown.seats()];
                        self.seats
                            .iter()
                            .zip(held)
                            .for_each(|(seat, (buttons, _))| inputs[seat.seat].buttons = buttons);
                        self.buttons.truncate(tick as usize * inputs.len());
                        self.buttons.extend(inputs.iter().map(|input| input.buttons));
                        self.shown.step(&inputs, &mut cues);
                    }
                    self.heard_sounds.sift(tick, tick < newest_tick, &mut cues, &mut fresh);
                    tick += 1;
                }
            }
        }
        fresh
    }

    fn is_over(&self, state: &P) -> bool {
        state.ticks() >= self.last_tick || state.has_outcome()
    }
}
