//! The layout from a Wayland compositor. Only the client in focus is told which of several layouts is in
//! use, so this listens on winit's own connection.

use std::fs::File;
use std::os::unix::fs::FileExt;

use wayland_client::backend::Backend;
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum};
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;

use super::keysym;
use super::symbols::{Layout, Symbols};

pub struct Wayland {
    keyboard: Keyboard,
    queue: EventQueue<Keyboard>,
    /// Keeps the connection open. Last, so that it is dropped last.
    _display: OwnedDisplayHandle,
}

#[derive(Default)]
struct Keyboard {
    device: Option<WlKeyboard>,
    layouts: Vec<Symbols>,
    in_use: usize,
    has_changed: bool,
}

impl Wayland {
    pub fn join(display: OwnedDisplayHandle) -> Option<Self> {
        let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else { return None };
        #[expect(unsafe_code, reason = "winit gives its connection only as a pointer")]
        // SAFETY: the pointer is a live `wl_display` for as long as `display` is kept, which outlasts the queue.
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let queue = connection.new_event_queue();
        connection.display().get_registry(&queue.handle(), ());
        Some(Self { keyboard: Keyboard::default(), queue, _display: display })
    }
}

impl Layout for Wayland {
    /// winit's loop reads and flushes the socket for both of us.
    fn news(&mut self) -> Option<Symbols> {
        self.queue.dispatch_pending(&mut self.keyboard).ok()?;
        let Keyboard { layouts, in_use, has_changed, .. } = &mut self.keyboard;
        std::mem::take(has_changed).then(|| layouts.get(*in_use).cloned())?
    }
}

impl Dispatch<WlRegistry, ()> for Keyboard {
    fn event(
        _: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, .. } = event
            && interface == "wl_seat"
        {
            registry.bind::<WlSeat, _, _>(name, 1, queue, ());
        }
    }
}

impl Dispatch<WlSeat, ()> for Keyboard {
    fn event(
        keyboard: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event {
            let known = keyboard.device.take();
            keyboard.device = has
                .contains(Capability::Keyboard)
                .then(|| known.unwrap_or_else(|| seat.get_keyboard(queue, ())));
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Keyboard {
    fn event(
        keyboard: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_keyboard::Event::Keymap { fd, size, .. } => {
                let mut text = vec![0; size as usize];
                // At an offset, since the file's position is shared with other clients.
                let read = File::from(fd).read_exact_at(&mut text, 0).ok();
                keyboard.layouts = read.and_then(|()| layouts_in(&text)).unwrap_or_default();
            }
            wl_keyboard::Event::Modifiers { group, .. } if group as usize != keyboard.in_use => {
                keyboard.in_use = group as usize;
            }
            _ => return,
        }
        keyboard.has_changed = true;
    }
}

#[expect(
    unsafe_code,
    reason = "the safe bindings link to libxkbcommon, which we load only when a window opens"
)]
fn layouts_in(keymap: &[u8]) -> Option<Vec<Symbols>> {
    let xkb = xkbcommon_dl::xkbcommon_option()?;
    let text = keymap.split(|byte| *byte == 0).next()?;
    // SAFETY: each pointer is checked for null, and is not used after its `unref`. The keysyms are the keymap's.
    unsafe {
        let context =
            Some((xkb.xkb_context_new)(XKB_CONTEXT_NO_FLAGS)).filter(|context| !context.is_null())?;
        let (format, flags) = (XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS);
        let keymap =
            (xkb.xkb_keymap_new_from_buffer)(context, text.as_ptr().cast(), text.len(), format, flags);
        (xkb.xkb_context_unref)(context);
        let keymap = Some(keymap).filter(|keymap| !keymap.is_null())?;
        let keysym = |layout, code| {
            let mut first = std::ptr::null();
            ((xkb.xkb_keymap_key_get_syms_by_level)(keymap, code, layout, 0, &mut first) > 0).then(|| *first)
        };
        let layouts = 0..(xkb.xkb_keymap_num_layouts)(keymap);
        let layouts = layouts.map(|layout| keysym::symbols(|code| keysym(layout, code))).collect();
        (xkb.xkb_keymap_unref)(keymap);
        Some(layouts)
    }
}
