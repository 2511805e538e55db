//! Under X11 winit knows only what it asked for itself, and drops a request that agrees with that. So the window's
//! state is read and changed here, over a connection of our own.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

/// Says that a request comes from an ordinary program, and not from a pager.
const FROM_A_PROGRAM: u32 = 1;

pub struct X11 {
    server: RustConnection,
    root: Window,
    window: Window,
    state: Atom,
    full_screen: Atom,
    is_stale: bool,
}

impl X11 {
    pub fn watch(window: Window) -> Option<Self> {
        let (server, screen) = RustConnection::connect(None).ok()?;
        let atom = |name: &[u8]| Some(server.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let (state, full_screen) = (atom(b"_NET_WM_STATE")?, atom(b"_NET_WM_STATE_FULLSCREEN")?);
        let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        server.change_window_attributes(window, &changes).ok()?.check().ok()?;
        let root = server.setup().roots.get(screen)?.root;
        Some(Self { server, root, window, state, full_screen, is_stale: true })
    }

    pub fn set(&self, is_full: bool) -> Option<()> {
        let words = [is_full.into(), self.full_screen, 0, FROM_A_PROGRAM, 0];
        let request = ClientMessageEvent::new(32, self.window, self.state, words);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.send_event(false, self.root, to_the_manager, request).ok()?;
        self.server.flush().ok()
    }

    /// Whether the window fills the screen, if that may have changed.
    pub fn news(&mut self) -> Option<bool> {
        while let Some(event) = self.server.poll_for_event().ok()? {
            self.is_stale |= matches!(event, Event::PropertyNotify(change) if change.atom == self.state);
        }
        if !std::mem::take(&mut self.is_stale) {
            return None;
        }
        let asked =
            self.server.get_property(false, self.window, self.state, AtomEnum::ATOM, 0, u16::MAX.into());
        Some(asked.ok()?.reply().ok()?.value32().into_iter().flatten().any(|atom| atom == self.full_screen))
    }
}
