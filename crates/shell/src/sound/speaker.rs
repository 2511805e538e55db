//! Turns cues and playheads into orders for the mixer.

use std::sync::Arc;

use audio::{Hush, Media, Remote, Score};
use kit::{Assets, Cue, Cues, Pace, Piece, Playhead, Recording};

use super::clips::Clips;
use super::tapes::{Readiness, Tapes};

/// One crate's sounds and music, over the common sounds, on a mixer that may come and go.
pub(crate) struct Speaker {
    remote: Option<Remote>,
    assets: &'static Assets,
    clips: Clips,
    playing: Option<Playhead>,
    speed: f32,
    paused: bool,
    volumes: (f32, f32),
    tapes: Tapes,
    /// Whether the mixer has the tape that is loaded.
    has_lent_tape: bool,
    /// With no window, a recording is loaded before the next tick.
    pub waits_for_tapes: bool,
}

impl Speaker {
    pub fn new(assets: &'static Assets) -> Self {
        Self {
            remote: None,
            assets,
            clips: Clips::default(),
            playing: None,
            speed: 1.0,
            paused: false,
            volumes: (1.0, 1.0),
            tapes: Tapes::default(),
            has_lent_tape: false,
            waits_for_tapes: false,
        }
    }

    /// With `None` it goes on in silence.
    pub fn connect(&mut self, remote: Option<Remote>) {
        (self.remote, self.has_lent_tape) = (remote, false);
        (self.playing, self.speed, self.paused) = (None, 1.0, false);
        if let Some(remote) = &mut self.remote {
            remote.set_volumes(self.volumes.0, self.volumes.1);
        }
        self.render_clips();
    }

    pub fn is_connected(&self) -> bool {
        self.remote.is_some()
    }

    /// Changes to another crate's sounds.
    pub fn use_assets(&mut self, assets: &'static Assets) {
        self.follow(None, 1.0);
        self.forget_tape();
        self.assets = assets;
        self.render_clips();
    }

    pub fn set_volumes(&mut self, (music, effects): (f32, f32)) {
        if self.volumes != (music, effects) {
            self.volumes = (music, effects);
            self.send(|remote| remote.set_volumes(music, effects));
        }
    }

    /// Plays a sound or a note. Rumble is not the speaker's.
    pub fn play(&mut self, cue: &Cue) {
        let Some(remote) = &mut self.remote else { return };
        match cue {
            Cue::Sound(sound) => {
                let clip = self.clips.get(sound.name);
                debug_assert!(clip.is_some(), "no sound named {}", sound.name);
                if let Some(clip) = clip {
                    remote.play_clip(clip, sound.gain, sound.pan, sound.pitch);
                }
            }
            Cue::Note { id, note } => remote.queue_note(*id, *note),
            Cue::Rumble { .. } => {}
        }
    }

    pub fn sound(&mut self, name: &'static str) {
        let mut cues = Cues::default();
        cues.sound(name);
        cues.drain().for_each(|cue| self.play(&cue));
    }

    pub fn cancel_note(&mut self, id: u32) {
        self.send(|remote| remote.cancel_note(id));
    }

    /// Starts, changes or stops the music to match `wanted`, at `game_speed` times its own speed.
    /// Locked music that has gone back, as on a restart, starts again from there.
    pub fn follow(&mut self, wanted: Option<Playhead>, game_speed: f32) {
        self.send(Remote::free_tapes);
        // Music whose sound has yet to come is silence.
        let wanted = wanted.filter(|wanted| !self.is_loading(&wanted.piece));
        let speed = match wanted {
            Some(Playhead { pace: Pace::Looping { speed }, .. }) => speed * game_speed,
            _ => game_speed,
        };
        if speed != self.speed {
            self.speed = speed;
            self.send(|remote| remote.set_music_speed(speed));
        }
        match (&self.playing, &wanted) {
            (Some(playing), Some(wanted)) if goes_on(playing, wanted) => {}
            (_, Some(wanted)) => self.start(wanted),
            (Some(_), None) => self.send(Remote::stop_music),
            (None, None) => {}
        }
        self.playing = wanted;
    }

    /// Loads the sound of a recorded piece, a little at each call. `find` gives the files that may be its own,
    /// for when it is not where it was.
    pub fn prepare(&mut self, piece: &Piece, find: impl FnOnce(&Recording) -> Vec<Media>) -> Readiness {
        let Piece::Recorded(score, recording) = piece else { return Readiness::Ready };
        if !self.tapes.is_for(recording) {
            self.forget_tape();
            self.tapes.begin(recording, find(recording).into_iter().chain(recording.media.clone()).collect());
        }
        self.tapes.load(recording, score, self.waits_for_tapes)
    }

    /// Frees the tape. One that failed is tried again when it is next wanted.
    pub fn forget_tape(&mut self) {
        self.tapes = Tapes::default();
        if std::mem::take(&mut self.has_lent_tape) {
            self.playing = None;
            self.send(|remote| remote.load_tape(None));
        }
    }

    /// Holds back channels of locked music. Any other piece starts whole.
    pub fn hush(&mut self, hush: Hush) {
        self.send(|remote| remote.hush_music(hush));
    }

    pub fn pause_music(&mut self, paused: bool) {
        if self.paused != paused {
            self.paused = paused;
            self.send(|remote| remote.pause_music(paused));
        }
    }

    /// The second of the music that the device says is being heard.
    pub fn music_position(&self, now: f64) -> Option<f64> {
        self.remote.as_ref()?.music_position(now)
    }

    /// Of the piece that is playing, if that is one of the assets.
    pub fn piece_name(&self) -> Option<&'static str> {
        if let Piece::Named(name) = self.playing.as_ref()?.piece { Some(name) } else { None }
    }

    pub fn score(&self, piece: &Piece) -> Option<Arc<Score>> {
        match piece {
            Piece::Named(name) => {
                Score::from_midi(self.assets.bytes(&format!("music/{name}.mid"))).ok().map(Arc::new)
            }
            Piece::Song(score) | Piece::Recorded(score, _) => Some(Arc::clone(score)),
        }
    }

    fn is_loading(&mut self, piece: &Piece) -> bool {
        self.is_connected() && matches!(self.prepare(piece, |_| Vec::new()), Readiness::Loading)
    }

    fn start(&mut self, playhead: &Playhead) {
        let score = self.is_connected().then(|| self.score(&playhead.piece)).flatten();
        let Some(remote) = &mut self.remote else { return };
        let Some(score) = score else { return remote.stop_music() };
        if !matches!(playhead.pace, Pace::Locked { .. }) {
            remote.hush_music(Hush::default());
        }
        let (from, loops) = match playhead.pace {
            Pace::Looping { .. } => (0.0, true),
            Pace::Once => (0.0, false),
            Pace::Locked { seconds } => (seconds, false),
        };
        let (Piece::Recorded(_, recording), Some(tape)) = (&playhead.piece, &self.tapes.tape) else {
            // The game's own instruments stand in for a SoundFont that failed.
            return remote.play_music(score, from, loops);
        };
        if !std::mem::replace(&mut self.has_lent_tape, true) {
            remote.load_tape(Some(Arc::clone(tape)));
        }
        let only_beats = || Arc::new(Score { beats: score.beats.clone(), ..Score::default() });
        let over_the_tape = if recording.is_sound_font { only_beats() } else { Arc::clone(&score) };
        remote.play_tape(over_the_tape, recording.delay, from, loops);
    }

    fn render_clips(&mut self) {
        let rate = self.remote.as_ref().map(Remote::sample_rate);
        self.clips = rate.map_or_else(Clips::default, |rate| Clips::render(self.assets, rate));
    }

    fn send(&mut self, order: impl FnOnce(&mut Remote)) {
        if let Some(remote) = &mut self.remote {
            order(remote);
        }
    }
}

fn goes_on(playing: &Playhead, wanted: &Playhead) -> bool {
    playing.piece == wanted.piece
        && match (playing.pace, wanted.pace) {
            (Pace::Locked { seconds: before }, Pace::Locked { seconds }) => seconds >= before,
            (Pace::Looping { .. }, Pace::Looping { .. }) | (Pace::Once, Pace::Once) => true,
            _ => false,
        }
}
