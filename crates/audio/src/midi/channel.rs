//! One channel's settings: its instrument, controllers and tuning.

use super::events::Message;
use super::keys::Keys;
use crate::score::{CHANNELS_A_PORT, ChannelMix, Note};

pub const DRUM_CHANNEL: u8 = 9;
pub const XG_DRUM_BANK: u8 = 127;
const XG_EFFECT_KIT_BANK: u8 = 126;
const GM2_DRUM_BANK: u8 = 120;
const GM2_MELODY_BANK: u8 = 121;
/// The reverb send after a reset, in GM2, GS and XG alike.
const USUAL_REVERB: u8 = 40;

pub const BANK: u8 = 0;
const MODULATION: u8 = 1;
pub const DATA: u8 = 6;
const VOLUME: u8 = 7;
const PAN: u8 = 10;
const EXPRESSION: u8 = 11;
const DATA_FINE: u8 = 38;
const DAMPER: u8 = 64;
pub const SOSTENUTO: u8 = 66;
const REVERB: u8 = 91;
const CHORUS: u8 = 93;
const UNREGISTERED_FINE: u8 = 98;
const UNREGISTERED: u8 = 99;
const REGISTERED_FINE: u8 = 100;
const REGISTERED: u8 = 101;
const ALL_SOUND_OFF: u8 = 120;
const RESET: u8 = 121;
/// The mode changes after it imply it.
const ALL_NOTES_OFF: u8 = 123;
const NO_PARAMETER: u8 = 127;

// The registered parameters, by number.
const BEND_RANGE: usize = 0;
const FINE_TUNING: usize = 1;
const COARSE_TUNING: usize = 2;
const MODULATION_RANGE: usize = 5;
/// The coarse and the fine byte of each: 2 semitones, in tune, and half a semitone.
const USUAL_PARAMETERS: [[u8; 2]; 6] = [[2, 0], [64, 0], [64, 0], [0, 0], [0, 0], [0, 64]];

pub struct Channel {
    pub keys: Keys,
    pub program: u8,
    is_tenth: bool,
    /// Set by a system message, which outranks the bank.
    drums_by_message: Option<bool>,
    drums_by_bank: Option<bool>,
    /// A bank of pitched instruments, which waits for the next program change.
    is_leaving_drums: bool,
    controls: [u8; 128],
    parameters: [[u8; 2]; 6],
    bend: i16,
    shift_semitones: i8,
    master_shift_semitones: i8,
    master_tuning: i16,
}

impl Channel {
    pub fn new(number: u8) -> Self {
        let mut controls = [0; 128];
        for (number, value) in [
            (VOLUME, 100),
            (PAN, 64),
            (EXPRESSION, 127),
            (REVERB, USUAL_REVERB),
            (REGISTERED, NO_PARAMETER),
            (REGISTERED_FINE, NO_PARAMETER),
        ] {
            controls[usize::from(number)] = value;
        }
        Self {
            keys: Keys::default(),
            program: 0,
            is_tenth: number % CHANNELS_A_PORT == DRUM_CHANNEL,
            drums_by_message: None,
            drums_by_bank: None,
            is_leaving_drums: false,
            controls,
            parameters: USUAL_PARAMETERS,
            bend: 0,
            shift_semitones: 0,
            master_shift_semitones: 0,
            master_tuning: 0,
        }
    }

    /// Puts every setting back. The keys that are down still wait for their release.
    pub fn reset(&mut self, number: u8, now: f64, notes: &mut [Note]) {
        self.keys.lift_pedals(now, notes);
        *self = Self { keys: std::mem::take(&mut self.keys), ..Self::new(number) };
    }

    pub fn is_drums(&self) -> bool {
        self.drums_by_message.or(self.drums_by_bank).unwrap_or(self.is_tenth)
    }

    pub fn mix(&self) -> ChannelMix {
        let control = |number: u8| f32::from(self.controls[usize::from(number)]);
        let level = control(VOLUME) / 100.0 * control(EXPRESSION) / 127.0;
        let [semitones, cents] = self.parameters[BEND_RANGE].map(f32::from);
        let bend = f32::from(self.bend) / 8192.0 * (semitones + cents.min(99.0) / 100.0);
        let [high, low] = self.parameters[FINE_TUNING];
        let tuning = f32::from(Message::centred(low, high) + self.master_tuning) / 8192.0;
        let [semitones, fraction] = self.parameters[MODULATION_RANGE].map(f32::from);
        let vibrato = control(MODULATION) / 127.0 * (semitones + fraction / 128.0);
        let (tuning, vibrato_semitones) = if self.is_drums() { (0.0, 0.0) } else { (tuning, vibrato) };
        ChannelMix {
            gain: level * level,
            pan: ((control(PAN) - 64.0) / 63.0).max(-1.0),
            bend_semitones: bend + tuning,
            vibrato_semitones,
            reverb: control(REVERB) / f32::from(USUAL_REVERB),
            chorus: control(CHORUS) / 127.0,
        }
    }

    /// `is_xg` says whose meaning the banks have. A new note's part is left for the caller to number.
    pub fn obey(&mut self, message: Message, is_xg: bool, now: f64, notes: &mut Vec<Note>) {
        match message {
            Message::On { pitch: key, velocity } => {
                self.keys.press(key, notes.len());
                notes.push(Note { at: now, pitch: self.pitch_of(key), velocity, ..Note::default() });
            }
            Message::Off { pitch: key } => self.keys.release(key, now, notes),
            Message::Control { number: BANK, value } => self.select_bank(value, is_xg),
            Message::Control { number, value } => self.set(number, value, now, notes),
            Message::Program(program) => {
                self.program = program;
                if self.is_leaving_drums {
                    self.drums_by_bank = Some(false);
                }
            }
            Message::Bend(bend) => self.bend = bend,
            Message::Drums(is_drums) => self.drums_by_message = Some(is_drums),
            Message::Shift { semitones } => self.shift_semitones = semitones,
            Message::MasterShift { semitones } => self.master_shift_semitones = semitones,
            Message::MasterTuning(tuning) => self.master_tuning = tuning,
        }
    }

    /// A drum's key names an instrument, so it is never transposed.
    fn pitch_of(&self, key: u8) -> u8 {
        let shifts = i16::from(self.shift_semitones) + i16::from(self.master_shift_semitones);
        let semitones = i16::from(self.parameters[COARSE_TUNING][0]) - 64 + shifts;
        if self.is_drums() { key } else { (i16::from(key) + semitones).clamp(0, 127) as u8 }
    }

    fn select_bank(&mut self, bank: u8, is_xg: bool) {
        let has_drums = bank == GM2_DRUM_BANK || is_xg && matches!(bank, XG_DRUM_BANK | XG_EFFECT_KIT_BANK);
        self.is_leaving_drums = !has_drums && (is_xg || bank == GM2_MELODY_BANK || !self.is_tenth);
        if has_drums {
            self.drums_by_bank = Some(true);
            self.drums_by_message.take_if(|is_drums| !*is_drums);
        }
    }

    fn set(&mut self, number: u8, value: u8, now: f64, notes: &mut [Note]) {
        self.controls[usize::from(number)] = value;
        match number {
            DAMPER => self.keys.move_damper(value >= 64, now, notes),
            SOSTENUTO => self.keys.move_sostenuto(value >= 64, now, notes),
            DATA | DATA_FINE => {
                if let Some(bytes) = self.chosen_parameter() {
                    *bytes = if number == DATA { [value, 0] } else { [bytes[0], value] };
                }
            }
            UNREGISTERED | UNREGISTERED_FINE => {
                self.set(REGISTERED, NO_PARAMETER, now, notes);
                self.set(REGISTERED_FINE, NO_PARAMETER, now, notes);
            }
            RESET => {
                self.bend = 0;
                self.set(EXPRESSION, 127, now, notes);
                self.set(MODULATION, 0, now, notes);
                self.keys.lift_pedals(now, notes);
            }
            ALL_SOUND_OFF | ALL_NOTES_OFF.. => self.keys.release_all(now, notes),
            _ => {}
        }
    }

    fn chosen_parameter(&mut self) -> Option<&mut [u8; 2]> {
        let [high, low] = [REGISTERED, REGISTERED_FINE].map(|number| self.controls[usize::from(number)]);
        self.parameters.get_mut(usize::from(low)).filter(|_| high == 0)
    }
}
