//! What the shell does with what the platform tells it.

use audio::Remote;
use kit::{Key, Notice};

use super::shell::{Place, Shell};
use crate::export::{Transfer, is_progress_file};
use crate::input::{CLIP_KEY, Control, FRAME_TIMES_KEY, FULL_SCREEN_KEY, SCREENSHOT_KEY};
use crate::platform::Event;

const ALT: [Control; 2] = [Control::Key(Key::AltLeft), Control::Key(Key::AltRight)];

impl Shell {
    /// `now` is in seconds, on the monotonic clock that the mixer is filled by.
    pub fn event(&mut self, event: Event, now: f64) {
        // Unlike keys, pads reach every program at once.
        if self.has_focus == Some(false) && matches!(event, Event::Pad { .. } | Event::Stick { .. }) {
            return;
        }
        self.last_event_seconds = now;
        if let Event::Pasted(text) = &event
            && self.playing().is_none()
            && !self.is_typing()
            && kit::map::holds_code(text)
        {
            return self.open_code(text);
        }
        let settings = &mut self.services.options.settings;
        match event {
            Event::Key { key: FULL_SCREEN_KEY, down: true, .. } => return settings.full_screen ^= true,
            Event::Key { key: Key::Enter | Key::NumpadEnter, down: true, .. }
                if self.services.devices.holds_any(&ALT) =>
            {
                return settings.full_screen ^= true;
            }
            Event::Key { key: FRAME_TIMES_KEY, down: true, .. } => return settings.frame_times ^= true,
            Event::Key { key: SCREENSHOT_KEY, down: true, .. } => return self.wants_screenshot = true,
            Event::Key { key: CLIP_KEY, down: true, .. } => {
                if let Place::Game(game) = &mut self.place
                    && !game.binds(CLIP_KEY)
                    && !self.services.devices.holds_any(&[Control::Key(CLIP_KEY)])
                {
                    game.save_clip(&mut self.services);
                }
            }
            Event::FullScreen(is_full) => return settings.full_screen = is_full,
            Event::Dropped(source) if is_progress_file(&source.name) || store::is_export(&source) => {
                return self.run_transfer(Transfer::Import(Some(source)));
            }
            Event::Dropped(source) => return self.services.folder.arrivals.push(source),
            Event::DroppedFolder(path) => {
                return self.services.display.notices.add(self.services.folder.link_folder(&path));
            }
            Event::Said(notice) => return self.services.display.notices.add(notice),
            Event::Unreadable { name, cause } => {
                let notice = Notice::new("notice-drop-unreadable").with("file", name);
                return self.services.display.notices.add(notice.with("cause", cause));
            }
            Event::NoClipboard => {
                return self.services.display.notices.add(Notice::new("notice-no-clipboard"));
            }
            Event::Focus(true) => self.has_focus = Some(true),
            Event::Focus(false) if self.has_focus.is_some() => {
                self.has_focus = Some(false);
                self.save_edits();
                self.pause_person();
            }
            Event::PadDisconnected(pad) if self.is_playing_on(pad) => {
                self.services.display.notices.add(Notice::new("notice-pad-lost"));
                self.pause_person();
            }
            _ => {}
        }
        self.services.devices.event(
            event,
            now,
            self.services.options.settings.dead_zone_percent as f32 / 100.0,
        );
    }

    /// A new mixer, or `None` when there is no device or it was lost.
    pub fn set_sound(&mut self, remote: Option<Remote>) {
        if remote.is_none() && self.services.speaker.is_connected() {
            self.services.display.notices.add(Notice::new("notice-sound-lost"));
            self.pause_person();
        } else if remote.is_none() && !self.has_told_of_silence {
            self.services.display.notices.add(Notice::new("notice-no-sound"));
        }
        self.has_told_of_silence |= remote.is_none();
        self.services.speaker.connect(remote);
    }

    /// A file goes to the game that reads it, if the player is there or in the hall.
    pub(super) fn open_dropped_files(&mut self) {
        if !self.services.folder.arrivals.is_empty() && self.waits_for_games() {
            return;
        }
        self.open_dropped_replay();
        let (visited, language) = (self.visited_game(), self.services.options.language());
        let (playable, notices) = self.services.folder.take_arrivals(visited, language);
        notices.into_iter().for_each(|notice| self.services.display.notices.add(notice));
        let Some((owner, source)) = playable else { return };
        if visited.is_none() {
            self.enter(owner.clone());
        }
        match &mut self.place {
            Place::Game(game) if game.info.id == owner.info().id => {
                game.open_file(source, &mut self.services)
            }
            _ => {
                let elsewhere = Notice::new("notice-drop-elsewhere").with("game", owner.info().title);
                self.services.display.notices.add(elsewhere.with("file", source.file_name()));
            }
        }
    }

    fn is_playing_on(&self, pad: u8) -> bool {
        self.playing().is_some_and(|run| {
            let mut devices = (0..run.seats.len().max(1)).filter_map(|seat| run.device_in(seat));
            devices.any(|device| self.services.devices.pad_of(device) == Some(pad))
        })
    }

    /// Pauses, unless a stand-in is playing.
    fn pause_person(&mut self) {
        if let Place::Game(game) = &mut self.place
            && game.playing().is_some_and(|run| run.stand_in.is_none())
        {
            game.pause(&mut self.services);
        }
    }
}
