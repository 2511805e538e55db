//! The event loop: passes what happens to the shell, and its frames to the window.

use std::time::{Duration, Instant};

use shell::{ClipboardWish, Event, Shell};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::clipboard::Clipboard;
use crate::clock::Clock;
use crate::controls::Controls;
use crate::failure::{self, Failure};
use crate::files;
use crate::pacer::Pacer;
use crate::pads::Pads;
use crate::screen::BackEnd;
use crate::sound;
use crate::window::{GameWindow, Pace};

/// Pads cannot wake the event loop, so while nothing moves they are looked at this often.
const REST_WITH_PADS: Duration = Duration::from_millis(50);
const REST_WITHOUT_PADS: Duration = Duration::from_millis(250);
/// Nor can a first pad, a new keyboard layout, or full screen entered through the window manager.
const SECONDS_BETWEEN_LOOKS: f64 = 0.1;

/// News from another thread.
pub enum Message {
    Sound(Option<audio::Remote>),
    Close,
}

pub struct App {
    shell: Shell,
    clock: Clock,
    back_end: BackEnd,
    window: Option<GameWindow>,
    controls: Controls,
    clipboard: Clipboard,
    /// The last room whose code was printed.
    room: Option<net::Code>,
    /// Looked for once the first frame is up, since that takes a while.
    pads: Option<Pads>,
    has_shown_a_frame: bool,
    is_mid_tick: bool,
    next_look_seconds: f64,
    pacer: Pacer,
    failure: Option<Failure>,
}

impl App {
    pub fn new(shell: Shell, clock: Clock, back_end: BackEnd) -> Self {
        Self {
            shell,
            clock,
            back_end,
            window: None,
            controls: Controls::default(),
            clipboard: Clipboard::default(),
            room: None,
            pads: None,
            has_shown_a_frame: false,
            is_mid_tick: false,
            next_look_seconds: 0.0,
            pacer: Pacer::new(Instant::now()),
            failure: None,
        }
    }

    /// Why the window closed, if it was not the player's wish.
    pub fn failure(self) -> Option<Failure> {
        self.failure
    }

    /// A run that panicked halfway through a tick must not replace its last autosave.
    pub fn close_after_panic(&mut self) {
        if !self.is_mid_tick {
            self.close();
        }
    }

    fn close(&mut self) {
        if let Err(cause) = self.shell.close() {
            self.failure = Some(Failure::Unusable(cause));
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: Failure) {
        self.failure.get_or_insert(failure);
        event_loop.exit();
    }

    fn send(&mut self, event: Event) {
        self.shell.event(event, self.clock.seconds());
    }

    fn look_at_system(&mut self) {
        if let Some(symbols) = self.window.as_mut().and_then(GameWindow::new_layout) {
            self.send(Event::Layout(symbols));
        }
        if let Some(is_full) = self.window.as_mut().and_then(GameWindow::new_full_screen) {
            self.send(Event::FullScreen(is_full));
        }
    }

    fn advance(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.clock.seconds();
        let is_time_to_look = now >= self.next_look_seconds;
        if let Some(pads) = self.pads.as_mut().filter(|pads| is_time_to_look || pads.any_connected()) {
            pads.poll(|event| self.shell.event(event, now));
        }
        if is_time_to_look {
            self.next_look_seconds = now + SECONDS_BETWEEN_LOOKS;
            self.look_at_system();
        }
        self.is_mid_tick = true;
        self.shell.advance(now);
        self.is_mid_tick = false;
        for rumble in self.shell.take_rumbles() {
            self.pads.iter_mut().for_each(|pads| pads.rumble(rumble));
        }
        if let Some(event) = self.shell.take_clipboard_wish().and_then(|wish| self.clipboard.grant(wish)) {
            self.send(event);
        }
        if let Some(code) = self.shell.hosted_room().filter(|code| self.room.replace(*code) != Some(*code)) {
            failure::tell_room(code);
        }

        let wishes = self.shell.wishes();
        if wishes.quit {
            event_loop.exit();
        }
        if wishes.resting {
            let has_pads = self.pads.as_ref().is_some_and(Pads::any_connected);
            self.pacer.rest(if has_pads { REST_WITH_PADS } else { REST_WITHOUT_PADS });
        }
        if let Some(window) = &mut self.window {
            window.grant(wishes);
            window.take_text(self.shell.is_typing());
            if window.ask_for_frame() {
                self.redraw().unwrap_or_else(|failure| self.fail(event_loop, failure));
            }
        }
    }

    fn redraw(&mut self) -> Result<(), Failure> {
        let Some(window) = &mut self.window else { return Ok(()) };
        window.surface().into_iter().for_each(|surface| self.shell.set_surface(surface));
        let is_new = self.shell.draw();
        if window.needs_frame(is_new) {
            let (frame, renderer) = self.shell.frame();
            match window.show(frame, renderer)? {
                Pace::Compositor => self.pacer.leave_to_compositor(),
                Pace::Vsync if is_new => self.pacer.leave_to_vsync(),
                Pace::Vsync | Pace::Timer => {}
            }
        }
        if !std::mem::replace(&mut self.has_shown_a_frame, true) {
            self.pads = Pads::open();
        }
        Ok(())
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        match GameWindow::open(event_loop, self.shell.wishes(), self.back_end) {
            Ok(window) => self.pacer.follow_monitor(self.window.insert(window).refresh_millihertz()),
            Err(failure) => self.fail(event_loop, failure),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Sound(remote) => {
                let advice = remote.is_none().then(sound::advice).flatten();
                self.shell.set_sound(remote);
                advice.into_iter().for_each(|advice| self.send(Event::Said(advice)));
            }
            Message::Close => event_loop.exit(),
        }
        self.pacer.wake();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        if window.is_call_for_frame(&event) {
            return self.pacer.answer_compositor(Instant::now());
        }
        window.notice(&event);
        match event {
            WindowEvent::RedrawRequested => {
                return self.redraw().unwrap_or_else(|failure| self.fail(event_loop, failure));
            }
            WindowEvent::CloseRequested => self.shell.ask_to_close(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
                self.pacer.follow_monitor(window.refresh_millihertz())
            }
            WindowEvent::Focused(has_focus) => self.send(Event::Focus(has_focus)),
            WindowEvent::DroppedFile(path) => self.send(files::dropped(&path)),
            WindowEvent::CursorMoved { position, .. } if !window.pointer.follow(position) => {}
            event if self.clipboard.is_paste(&event) && self.shell.takes_paste() => {
                self.clipboard.grant(ClipboardWish::Paste).into_iter().for_each(|event| self.send(event));
            }
            event => {
                let now = self.clock.seconds();
                let viewport = self.shell.viewport();
                self.controls.translate(&event, viewport, |event| self.shell.event(event, now));
            }
        }
        self.pacer.wake();
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let viewport = self.shell.viewport();
        if let DeviceEvent::MouseMotion { delta } = event
            && let Some(position) =
                self.window.as_mut().and_then(|window| window.nudge_pointer(delta, viewport))
        {
            self.controls.point_at(position, viewport).into_iter().for_each(|event| self.send(event));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !event_loop.exiting() && self.pacer.start_frame(Instant::now()) {
            self.advance(event_loop);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.due()));
    }

    /// On macOS the process may end right after this, with no return from the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
        if let Some(failure) = self.failure.as_ref().filter(|_| cfg!(target_os = "macos")) {
            std::process::exit(failure.report().into());
        }
        self.window = None;
    }
}
