//! The layout from the X server's XKB extension, over a connection of our own.

use x11rb::connection::Connection;
use x11rb::protocol::xkb::{
    ConnectionExt, EventType, ID, MapPart, SelectEventsAux, SelectEventsAuxStateNotify, StatePart,
};
use x11rb::rust_connection::RustConnection;

use super::keysym;
use super::symbols::{Layout, Symbols};

/// The bits of a key's `group_info` that count its layouts.
const GROUP_COUNT: u8 = 0x0f;

pub struct X11 {
    server: RustConnection,
    is_stale: bool,
}

impl X11 {
    pub fn connect() -> Option<Self> {
        let (server, _) = RustConnection::connect(None).ok()?;
        server.xkb_use_extension(1, 0).ok()?.reply().ok().filter(|reply| reply.supported)?;
        let group = StatePart::GROUP_STATE;
        let switches = SelectEventsAux::new()
            .state_notify(SelectEventsAuxStateNotify { affect_state: group, state_details: group });
        let (new_maps, part) = (EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY, MapPart::KEY_SYMS);
        let keyboard = ID::USE_CORE_KBD.into();
        server
            .xkb_select_events(keyboard, 0u16.into(), new_maps, part, part, &switches)
            .ok()?
            .check()
            .ok()?;
        Some(Self { server, is_stale: true })
    }

    fn read(&self) -> Option<Symbols> {
        let (keyboard, none) = (ID::USE_CORE_KBD.into(), 0u16);
        let group = u8::from(self.server.xkb_get_state(keyboard).ok()?.reply().ok()?.group);
        // The zeros are ranges, for requests of part of a map.
        #[rustfmt::skip]
        let request = self.server.xkb_get_map(
            keyboard, MapPart::KEY_SYMS, none.into(), 0, 0, 0, 0, 0, 0, 0, 0, none.into(), 0, 0, 0, 0, 0, 0,
        );
        let reply = request.ok()?.reply().ok()?;
        let keys = reply.map.syms_rtrn?;
        Some(keysym::symbols(|code| {
            let key = keys.get(code.checked_sub(reply.first_key_sym.into())? as usize)?;
            let group = group.checked_rem(key.group_info & GROUP_COUNT)?;
            key.syms.get(usize::from(group) * usize::from(key.width)).copied()
        }))
    }
}

impl Layout for X11 {
    fn news(&mut self) -> Option<Symbols> {
        while let Ok(Some(_)) = self.server.poll_for_event() {
            self.is_stale = true;
        }
        std::mem::take(&mut self.is_stale).then(|| self.read())?
    }
}
