//! A replay being watched: its speed, its sound, and which of its screens shows.

use std::time::Duration;

use kit::{Color, Cues, IVec2, Info, MouseButton, Notice, Pace, Piece, Prompts, Text, Ui, ticks};
use store::{Replay, ReplayFault};

use super::services::Services;
use crate::driver::{Driver, Playback, Standing};
use crate::input::{Control, Devices};
use crate::screens::draw_points_tag;
use crate::screens::replays::{
    Deck, Deed, HeldButtons, Move, Position, SPEEDS, ViewerMenu, position_text, show_refusal,
};
use crate::sound::Readiness;

const FULL_SPEED: usize = 2;
/// Of each frame, while the replay plays and while it waits.
const TIME_TO_VERIFY: [Duration; 2] = [Duration::from_millis(6), Duration::from_millis(12)];
/// Of each frame, while it is on its way to a tick.
const TIME_TO_SEEK: Duration = Duration::from_millis(80);
/// Outside these speeds the sound would only be noise.
const HEARD_SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=2.0;
/// A song that has parted from the replay by more starts again from the right place.
const MOST_DRIFT_SECONDS: f64 = 0.35;
const TICKS_BETWEEN_DRIFT_CHECKS: u32 = ticks(1.0);
const POINTER_SHOWN_TICKS: u32 = ticks(0.4);

pub(crate) struct Viewer {
    pub replay: Replay,
    pub playback: Result<Playback, ReplayFault>,
    /// What a practice run began from.
    pub taken_over: Option<Driver>,
    is_playing: bool,
    speed: usize,
    /// Ticks that are due and not yet played.
    owed: f32,
    /// A tick that is wanted, and has yet to be reached.
    sought: Option<u32>,
    deck: Deck,
    menu: Option<ViewerMenu>,
    buttons: Option<HeldButtons>,
    shows_buttons: bool,
    /// The frame in which it last sought or verified, since a slow frame runs several ticks.
    worked_at: Option<f64>,
    ticks_heard: u32,
    has_told_of_silence: bool,
}

/// Where a replay stands, for a page's own slider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayBar {
    pub tick: u32,
    pub length: u32,
    pub is_playing: bool,
    /// Whether the viewer's menu is open.
    pub has_menu: bool,
    pub words: String,
}

/// What the viewer needs of the game that it is in.
#[derive(Clone, Copy)]
pub(crate) struct ViewedGame<'a> {
    pub info: &'a Info,
    pub game_text: &'a Text,
    pub text: &'a Text,
    pub prompts: &'a Prompts,
}

impl Viewer {
    pub fn new(replay: Replay, playback: Result<Playback, ReplayFault>) -> Self {
        Self {
            replay,
            playback,
            taken_over: None,
            is_playing: true,
            speed: FULL_SPEED,
            owed: 0.0,
            sought: None,
            deck: Deck::default(),
            menu: None,
            buttons: None,
            shows_buttons: true,
            worked_at: None,
            ticks_heard: 0,
            has_told_of_silence: false,
        }
    }

    /// [`Deed::Close`] leaves the viewer.
    pub fn tick(&mut self, services: &mut Services, game: ViewedGame) -> Option<Deed> {
        self.seek_or_verify(services.system.now);
        self.play(services);
        self.draw_run(services, game);
        let (deed, _) = services
            .menu_on_top((game.text, game.prompts), None, |ui, _, devices| self.show(ui, game, devices));
        deed
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn pause(&mut self) {
        (self.is_playing, self.sought, self.buttons) = (false, None, None);
    }

    pub fn seek(&mut self, tick: u32) {
        self.sought = self.playback.as_ref().ok().map(|playback| tick.min(playback.reel.ticks()));
    }

    /// `None` if the replay was refused.
    pub fn bar(&self, text: &Text) -> Option<ReplayBar> {
        let playback = self.playback.as_ref().ok()?;
        let (summary, at) = (&playback.reel.summary, self.position(playback));
        Some(ReplayBar {
            tick: at.tick,
            length: summary.ticks,
            is_playing: at.is_playing,
            has_menu: self.menu.is_some(),
            words: position_text(summary, &at, text),
        })
    }

    fn position(&self, playback: &Playback) -> Position {
        Position {
            tick: self.sought.unwrap_or(playback.tick()),
            checked: playback.checked(),
            waits: self.sought.is_some() || self.is_playing && !playback.can_step(),
            standing: playback.standing(),
            is_playing: self.is_playing,
            is_over: playback.tick() == playback.reel.ticks(),
            speed: self.speed,
        }
    }

    fn seek_or_verify(&mut self, now: f64) {
        let Ok(playback) = &mut self.playback else { return };
        if self.worked_at.replace(now) == Some(now) {
            return;
        }
        if self.sought.is_some() {
            self.sought.take_if(|tick| playback.seek(*tick, TIME_TO_SEEK));
        } else {
            playback.verify(TIME_TO_VERIFY[usize::from(!self.is_playing || !playback.can_step())]);
        }
        if let Standing::Refused(fault) = playback.standing() {
            self.playback = Err(fault);
        }
    }

    fn play(&mut self, services: &mut Services) {
        let Ok(playback) = &mut self.playback else { return services.speaker.follow(None, 1.0) };
        let (speed, mut cues) = (SPEEDS[self.speed].0, Cues::default());
        let is_moving = self.is_playing && self.menu.is_none() && self.sought.is_none();
        self.owed = if is_moving { self.owed + speed } else { 0.0 };
        while self.owed >= 1.0 {
            self.owed = if playback.step(&mut cues) { self.owed - 1.0 } else { 0.0 };
        }
        self.is_playing &= playback.tick() < playback.reel.ticks();
        let is_heard = is_moving && HEARD_SPEEDS.contains(&speed) && playback.can_step();
        self.sound(services, is_heard, &mut cues);
    }

    fn sound(&mut self, services: &mut Services, is_heard: bool, cues: &mut Cues) {
        let (Ok(playback), Services { speaker, folder, system, display, .. }) = (&self.playback, services)
        else {
            return;
        };
        let run = playback.shown.run();
        // A replay only names a recording, and without that file it is silent. A SoundFont is not needed.
        let music = run.music().filter(|music| {
            let readiness = speaker.prepare(&music.piece, |recording| folder.namesakes(&recording.file_name));
            if let (Readiness::Failed(_), Piece::Recorded(_, recording)) = (&readiness, &music.piece) {
                if !std::mem::replace(&mut self.has_told_of_silence, true) && !recording.is_sound_font {
                    display
                        .notices
                        .add(Notice::new("notice-replay-silent").with("file", &recording.file_name));
                }
                return recording.is_sound_font;
            }
            matches!(readiness, Readiness::Ready)
        });
        self.ticks_heard = if is_heard { self.ticks_heard + 1 } else { 0 };
        if let Some(Pace::Locked { seconds }) = music.as_ref().map(|music| music.pace) {
            let has_drifted = self.ticks_heard.is_multiple_of(TICKS_BETWEEN_DRIFT_CHECKS)
                && speaker
                    .music_position(system.now)
                    .is_some_and(|heard| (heard - seconds).abs() > MOST_DRIFT_SECONDS);
            if !is_heard || has_drifted {
                speaker.follow(None, 1.0);
            }
        }
        speaker.pause_music(!is_heard);
        if is_heard {
            speaker.follow(music, SPEEDS[self.speed].0);
            speaker.hush(run.hush());
            cues.drain().for_each(|cue| speaker.play(&cue));
        }
    }

    fn draw_run(&self, services: &mut Services, game: ViewedGame) {
        let canvas = services.display.begin();
        let Ok(playback) = &self.playback else {
            return canvas.clear(game.info.theme.panel.mix(Color::BLACK, 0.6));
        };
        let (speed, mut view) = (SPEEDS[self.speed].0, services.options.view(game.game_text, game.prompts));
        if speed < 1.0 && self.is_playing {
            view.blend = (self.owed + speed).min(1.0);
        }
        // Played fast, what is safe at its own speed could flash too often.
        let is_fast = speed > 1.0 || self.sought.is_some();
        (view.flashes, view.shake) = (view.flashes && !is_fast, view.shake && !is_fast);
        view.is_assisted = true;
        let play = playback.shown.play();
        play.draw(&view, canvas);
        if playback.reel.summary.points.is_some() {
            draw_points_tag(play, game.text, canvas);
        }
    }

    fn show(&mut self, ui: &mut Ui, game: ViewedGame, devices: &Devices) -> Option<Deed> {
        let playback = match &self.playback {
            Ok(playback) => playback,
            Err(fault) => {
                return show_refusal(ui, &self.replay.summary, *fault, game.info).then_some(Deed::Close);
            }
        };
        let (reel, theme, tick) = (&playback.reel, &game.info.theme, playback.tick());
        if let Some(menu) = &mut self.menu {
            let is_possible = |deed| match deed {
                Deed::TakeOver => playback.shown.run().outcome().is_none(),
                Deed::Race => !reel.summary.online,
                Deed::SaveClip => tick > 0,
                _ => true,
            };
            let deed = menu.tick(ui, is_possible, self.shows_buttons, theme)?;
            self.shows_buttons ^= deed == Deed::SwitchButtons;
            self.menu.take_if(|_| deed != Deed::SwitchButtons);
            return Some(deed).filter(|deed| !matches!(deed, Deed::Close | Deed::SwitchButtons));
        }
        if self.shows_buttons {
            let buttons = self
                .buttons
                .get_or_insert_with(|| HeldButtons::new(game.info, &reel.all_held, game.game_text));
            let inputs = reel.inputs(tick.saturating_sub(1));
            ui.canvas.unread(|canvas| buttons.draw(&inputs, self.deck.top(), theme, canvas));
            if let Some(at) = pointer(playback).map(|at| at.as_vec2()) {
                ui.canvas.ring(at, 6.0, 4.0, Color::BLACK.alpha(0.5));
                ui.canvas.ring(at, 6.0, 2.0, Color::WHITE);
            }
        }
        let (position, holds_mouse) =
            (self.position(playback), devices.holds_any(&[Control::Mouse(MouseButton::Left)]));
        let asked = match devices.fingertip {
            Some(_) => self.deck.listen(ui.nav, &reel.summary, &position),
            None => self.deck.tick(ui, &reel.summary, &position, game.info, holds_mouse),
        };
        match asked? {
            Move::PlayOrPause if tick == reel.ticks() => (self.is_playing, self.sought) = (true, Some(0)),
            Move::PlayOrPause => self.is_playing ^= true,
            Move::Seek(tick) => self.seek(tick),
            Move::Speed(way) => {
                self.speed = self.speed.saturating_add_signed(way as isize).min(SPEEDS.len() - 1)
            }
            Move::Menu => {
                ui.cues.sound("ui-confirm");
                (self.menu, self.sought) = (Some(ViewerMenu::default()), None);
            }
            Move::Leave => {
                ui.cues.sound("ui-back");
                return Some(Deed::Close);
            }
        }
        None
    }
}

/// Where the first seat has lately steered with it.
fn pointer(playback: &Playback) -> Option<IVec2> {
    let lately = (playback.tick().saturating_sub(POINTER_SHOWN_TICKS)..playback.tick()).rev();
    let mut moves = lately.filter_map(|tick| playback.reel.inputs(tick)[0].pointer_moved_to());
    playback.shown.run().holds_pointer().then(|| moves.next())?
}
