//! The shell, in the terms that cross to JavaScript. Times are seconds on the page's clock.

use std::rc::Rc;

use audio::Relay;
use kit::{Button, Detail, Key, MouseButton, PadButton, Rect, Source, ivec2};
use render::gpu::Batcher;
use serde_json::json;
use shell::{
    Choice, ClipboardWish, Event, Launch, MemoryFiles, Opening, ReplayBar, Shell, Surface, TouchButton,
    Transcript, Whereabouts,
};
use wasm_bindgen::prelude::*;

use crate::games;
use crate::gpu::Gpu;
use crate::kept_files::{FileStore, KeptFiles};
use crate::network::Sockets;
use crate::page::{self, Page};

#[wasm_bindgen]
pub struct Hall {
    shell: Shell,
    copies: MemoryFiles,
    relay: Option<Relay>,
    /// The last frame, as the bytes of an `ImageData`.
    pixels: Vec<u32>,
    batcher: Batcher,
}

#[wasm_bindgen]
impl Hall {
    /// Opens at `game`, if that is a game's id. The packs must then have come.
    #[wasm_bindgen(constructor)]
    pub fn new(
        page: Page,
        store: FileStore,
        sockets: Sockets,
        locale: String,
        entropy: u64,
        game: &str,
    ) -> Result<Hall, JsError> {
        page::log_panics();
        let games = games::all();
        let wanted = games.iter().find(|known| known.info().id.eq_ignore_ascii_case(game));
        let opening = wanted.cloned().map(|game| Opening { game, run: None });
        let copies = MemoryFiles::for_copies();
        let player_files = Box::new(KeptFiles { copies: copies.clone(), store });
        let launch = Launch {
            games,
            storage: Box::new(page),
            player_files,
            network: Some(Rc::new(sockets)),
            language: None,
            locale: Some(locale),
            local_time: page::local_time,
            utc_time: page::utc_time,
            entropy,
            opening,
        };
        let shell = Shell::new(launch).map_err(|refusal| JsError::new(&format!("{refusal:?}")))?;
        Ok(Self { shell, copies, relay: None, pixels: Vec::new(), batcher: Batcher::default() })
    }

    /// Call it when no pack is awaited any more.
    #[wasm_bindgen(js_name = gamesHaveCome)]
    pub fn games_have_come(&mut self) {
        self.shell.games_have_come();
    }

    /// Opens the stage or joins the room that the page's address names, if it names one, and says whether it was
    /// a stage. The packs must have come.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, link: &str) -> bool {
        let is_stage = self.shell.open_address(link);
        if !is_stage {
            self.shell.join_link(link);
        }
        is_stage
    }

    /// Says whether the program knows the key. `code` is the W3C's.
    pub fn key(&mut self, code: &str, down: bool, label: Option<String>, now: f64) -> bool {
        Key::from_code(code).map(|key| self.shell.event(Event::Key { key, down, label }, now)).is_some()
    }

    /// The code of the key that the one at `code` counts as, when its W3C `key` value is `name`.
    pub fn key_meant(&self, code: &str, name: &str, is_right: bool) -> Option<String> {
        Key::meant(Key::from_code(code), name, is_right).map(|key| key.code().to_owned())
    }

    /// Whether a run is on in which this key does something.
    #[wasm_bindgen(js_name = playsWith)]
    pub fn plays_with(&self, code: &str) -> bool {
        Key::from_code(code).is_some_and(|key| self.shell.plays_with(key))
    }

    /// Takes a JSON list of pairs: a key's code, and what it types.
    pub fn layout(&mut self, pairs: &str, now: f64) {
        let pairs: Vec<(String, String)> = serde_json::from_str(pairs).unwrap_or_default();
        let symbols = pairs.iter().filter_map(|(code, text)| Key::from_code(code).zip(text.chars().next()));
        self.shell.event(Event::Layout(symbols.collect()), now);
    }

    pub fn text(&mut self, text: &str, now: f64) {
        text.chars().for_each(|letter| self.shell.event(Event::Text(letter), now));
    }

    pub fn pasted(&mut self, text: String, now: f64) {
        self.shell.event(Event::Pasted(text), now);
    }

    pub fn entered(&mut self, text: String, now: f64) {
        self.shell.event(Event::Entered(text), now);
    }

    /// In the device's pixels.
    pub fn pointer(&mut self, x: f64, y: f64, now: f64) {
        let (x, y) = self.shell.viewport().canvas_point(x, y);
        self.shell.event(Event::Pointer { x, y }, now);
    }

    /// In the picture's units.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: i32, y: i32, now: f64) {
        self.shell.event(Event::Pointer { x, y }, now);
    }

    pub fn mouse(&mut self, code: &str, down: bool, now: f64) {
        if let Some(button) = MouseButton::from_code(code) {
            self.shell.event(Event::Mouse { button, down }, now);
        }
    }

    pub fn wheel(&mut self, notches: i32, now: f64) {
        self.shell.event(Event::Wheel(notches), now);
    }

    pub fn pad(&mut self, pad: u8, code: &str, down: bool, now: f64) {
        if let Some(button) = PadButton::from_code(code) {
            self.shell.event(Event::Pad { pad, button, down }, now);
        }
    }

    pub fn stick(&mut self, pad: u8, x: f32, y: f32, now: f64) {
        self.shell.event(Event::Stick { pad, x, y }, now);
    }

    #[wasm_bindgen(js_name = padConnected)]
    pub fn pad_connected(&mut self, pad: u8, is_connected: bool, now: f64) {
        let event = if is_connected { Event::PadConnected(pad) } else { Event::PadDisconnected(pad) };
        self.shell.event(event, now);
    }

    /// Takes the pad's `id`.
    #[wasm_bindgen(js_name = padName)]
    pub fn pad_name(&mut self, pad: u8, name: String, now: f64) {
        self.shell.event(Event::PadName(pad, name), now);
    }

    pub fn touch(&mut self, button: u8, down: bool, now: f64) {
        self.shell.event(Event::Touch { button: Button(button), down }, now);
    }

    pub fn touching(&mut self, is_touching: bool, now: f64) {
        self.shell.event(Event::Touching(is_touching), now);
    }

    /// See [`Event::Fingertip`].
    pub fn fingertip(&mut self, units: Option<u16>, now: f64) {
        self.shell.event(Event::Fingertip(units), now);
    }

    #[wasm_bindgen(js_name = seekReplay)]
    pub fn seek_replay(&mut self, tick: u32) {
        self.shell.seek_replay(tick);
    }

    pub fn focus(&mut self, has_focus: bool, now: f64) {
        self.shell.event(Event::Focus(has_focus), now);
    }

    #[wasm_bindgen(js_name = fullScreen)]
    pub fn full_screen(&mut self, is_full: bool, now: f64) {
        self.shell.event(Event::FullScreen(is_full), now);
    }

    /// A file that was kept in an earlier visit.
    pub fn restore(&mut self, folder: &str, name: &str, bytes: &[u8]) {
        self.copies.put(folder, name, bytes);
    }

    pub fn dropped(&mut self, name: String, bytes: Vec<u8>, now: f64) {
        self.shell.event(Event::Dropped(Source::new(name, bytes)), now);
    }

    pub fn advance(&mut self, now: f64) {
        self.shell.advance(now);
    }

    /// If so, nothing goes on until more frames are drawn.
    #[wasm_bindgen(js_name = isWaitingForArt)]
    pub fn is_waiting_for_art(&self) -> bool {
        self.shell.is_waiting_for_art()
    }

    /// Takes the page's size, and the left, top, width and height of the part that is free for the picture, all in
    /// the device's pixels.
    #[wasm_bindgen(js_name = setSurface)]
    pub fn set_surface(&mut self, size: &[i32], room: &[i32], has_gpu: bool) {
        if let (&[width, height], &[x, y, w, h]) = (size, room) {
            self.shell.set_surface(Surface {
                size: ivec2(width, height),
                room: Rect { x, y, w, h },
                has_gpu,
            });
        }
    }

    /// Describes the next frame, and gives its width and height. It gives nothing if the last one stands.
    pub fn draw(&mut self) -> Option<Vec<i32>> {
        self.shell.draw().then(|| self.shell.frame().1.drawn().window.to_array().to_vec())
    }

    /// Draws the frame with the page's one GPU.
    pub fn paint(&mut self, gpu: &Gpu) {
        let (frame, renderer) = self.shell.frame();
        gpu.carry_out(&self.batcher.batch(frame, renderer));
    }

    /// Draws the frame on the CPU, and says where in the module's memory it is.
    pub fn pixels(&mut self) -> usize {
        let to_rgba = |pixel: &u32| (pixel << 8 | 0xff).swap_bytes();
        let (frame, renderer) = self.shell.frame();
        self.pixels.clear();
        renderer.draw(frame, &mut |rows| self.pixels.extend(rows.iter().map(to_rgba)));
        self.pixels.as_ptr().expose_provenance()
    }

    /// The `Status` of `web/types.js`, as JSON.
    pub fn status(&mut self) -> String {
        let wishes = self.shell.wishes();
        let scene = match self.shell.whereabouts() {
            Whereabouts::Hall => "hall",
            Whereabouts::Menus => "menu",
            Whereabouts::Paused => "paused",
            Whereabouts::Playing => "playing",
        };
        let rumbles = self.shell.take_rumbles().into_iter();
        let rumbles: Vec<_> = rumbles
            .map(|rumble| json!({"pad": rumble.pad, "strength": rumble.strength, "seconds": rumble.seconds}))
            .collect();
        let (copy, paste) = match self.shell.take_clipboard_wish() {
            Some(ClipboardWish::Copy(text)) => (Some(text), false),
            wish => (None, wish.is_some()),
        };
        let replay = self.shell.replay_bar().map(|ReplayBar { tick, length, is_playing, has_menu, words }| {
            json!({"tick": tick, "length": length, "isPlaying": is_playing, "hasMenu": has_menu, "words": words})
        });
        json!({
            "scene": scene,
            "game": self.shell.visited_game().unwrap_or_default(),
            "language": self.shell.language().tag(),
            "fullScreen": wishes.full_screen,
            "steers": wishes.confine_pointer,
            "hidePointer": wishes.hide_pointer,
            "keepAwake": wishes.keep_awake,
            "rewinds": self.shell.rewinds(),
            "sharesTouch": self.shell.shares_touch(),
            "typing": self.shell.is_typing(),
            "editing": self.shell.is_editing(),
            "trying": self.shell.is_trying_map(),
            "closeUp": self.shell.close_up().map(|Rect { x, y, w, h }| vec![x, y, w, h]),
            "replay": replay,
            "copy": copy,
            "paste": paste,
            "quit": wishes.quit,
            "rumbles": rumbles,
        })
        .to_string()
    }

    /// A list of the `Action` of `web/types.js`, as JSON.
    pub fn actions(&self) -> String {
        let describe = |TouchButton { action, button: Button(button), symbol, caption }| {
            json!({
                "id": action,
                "button": button,
                "symbol": symbol,
                "caption": caption,
            })
        };
        self.shell.touch_buttons().into_iter().map(describe).collect::<serde_json::Value>().to_string()
    }

    /// A list of the `TouchGroup` of `web/types.js`, as JSON.
    #[wasm_bindgen(js_name = touchGroups)]
    pub fn touch_groups(&self) -> String {
        json!(self.shell.touch_groups()).to_string()
    }

    /// The `Transcript` of `web/types.js`, as JSON.
    pub fn transcript(&self) -> String {
        let Transcript { words, choices, counters, entry } = self.shell.transcript();
        let describe = |Choice { words, target }| {
            let Rect { x, y, w, h } = target.area;
            json!({
                "words": words,
                "area": [x, y, w, h],
                "at": target.area.centre().to_array(),
                "steps": target.steps.map(|steps| steps.map(|step| step.to_array())),
                "isFocused": target.is_focused,
                "isEnabled": target.is_enabled,
            })
        };
        let choices: Vec<_> = choices.into_iter().map(describe).collect();
        let counters: Vec<_> =
            counters.into_iter().map(|counter| vec![counter.label, counter.value]).collect();
        json!({"words": words, "choices": choices, "counters": counters, "entry": entry}).to_string()
    }

    /// A list of the `Detail` of `web/types.js`, as JSON.
    pub fn details(&self) -> String {
        let describe = |detail: &Detail| {
            let icon =
                detail.icon.as_ref().map(|(sprite, paint)| format!("{} {}", sprite.id(), paint.tint.pixel()));
            json!([detail.words, detail.is_topic, icon])
        };
        json!(self.shell.details().iter().map(describe).collect::<Vec<_>>()).to_string()
    }

    /// As a PNG file.
    #[wasm_bindgen(js_name = detailIcon)]
    pub fn detail_icon(&self, index: usize) -> Option<Vec<u8>> {
        Some(self.shell.details().get(index)?.picture()?.to_png())
    }

    /// The left, top, width and height of the picture in the last frame, in that frame's pixels.
    #[wasm_bindgen(js_name = pictureArea)]
    pub fn picture_area(&mut self) -> Vec<i32> {
        let Rect { x, y, w, h } = self.shell.frame().1.drawn().picture;
        vec![x, y, w, h]
    }

    /// With no rate, there will be no sound.
    #[wasm_bindgen(js_name = connectSound)]
    pub fn connect_sound(&mut self, sample_rate: Option<u32>) {
        let (remote, relay) = sample_rate.map(Relay::connect).unzip();
        self.relay = relay;
        self.shell.set_sound(remote);
    }

    /// For `Voice.obey`.
    #[wasm_bindgen(js_name = soundOrders)]
    pub fn sound_orders(&mut self) -> Option<Vec<u8>> {
        self.relay.as_mut()?.take_orders()
    }

    /// Takes a `Voice.report`. What the audio clock calls 0 is heard at `clock_lead` on the page's.
    pub fn hear(&mut self, report: &[u8], clock_lead: f64) {
        self.relay.iter_mut().for_each(|relay| relay.hear(report, clock_lead));
    }

    /// To compare with what is heard.
    #[wasm_bindgen(js_name = songSeconds)]
    pub fn song_seconds(&self) -> Option<f64> {
        self.shell.song_seconds()
    }

    /// Stores everything, as the page may never run again, and says whether it could. Play can go on afterwards.
    pub fn store(&mut self) -> bool {
        self.shell.close().is_ok()
    }

    /// Says whether the page may go. If not, the program is asking the player what to do.
    #[wasm_bindgen(js_name = mayClose)]
    pub fn may_close(&mut self) -> bool {
        self.shell.may_close()
    }
}
