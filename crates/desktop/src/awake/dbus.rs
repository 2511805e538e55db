//! `org.freedesktop.ScreenSaver`, for desktops that lack Wayland's way, such as GNOME before 45, and for XScreenSaver.
#![expect(
    unsafe_code,
    reason = "the crates for D-Bus need its headers or lengthen the first build much, for this one message"
)]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr::null_mut;
use std::sync::LazyLock;

use libloading::Library;

const SERVICE: &CStr = c"org.freedesktop.ScreenSaver";
const PATH: &CStr = c"/org/freedesktop/ScreenSaver";
const ARGUMENTS: [&CStr; 2] = [c"Fliperama", c"A game is being played"];
const TYPE_STRING: c_int = b's' as c_int;
const END_OF_ARGUMENTS: c_int = 0;

type Pointer = *mut c_void;
type Name = *const c_char;
type Action = unsafe extern "C" fn(Pointer);

// SAFETY: loading libdbus runs nothing that has conditions.
static LIBDBUS: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libdbus-1.so.3").ok() });

/// libdbus would find the bus by itself, but starts a new one where there is none.
pub fn session_address() -> Option<String> {
    let usual = || Some(format!("unix:path={}/bus", std::env::var("XDG_RUNTIME_DIR").ok()?));
    std::env::var("DBUS_SESSION_BUS_ADDRESS").ok().or_else(usual)
}

/// It lasts as long as its connection, so the answer need not be read.
pub struct Inhibition {
    connection: Pointer,
    ending: [Action; 2],
}

impl Inhibition {
    pub fn ask(address: &str) -> Option<Self> {
        let (library, address) = (LIBDBUS.as_ref()?, CString::new(address).ok()?);
        // SAFETY: the types are those of dbus.h, which allows null for an error or a serial that is not wanted.
        // Each object is checked for null, and the texts outlive the calls.
        unsafe {
            let action = |name: &[u8]| library.get::<Action>(name).ok().map(|action| *action);
            let open = library
                .get::<unsafe extern "C" fn(Name, Pointer) -> Pointer>(b"dbus_connection_open_private")
                .ok()?;
            let register =
                library.get::<unsafe extern "C" fn(Pointer, Pointer) -> u32>(b"dbus_bus_register").ok()?;
            let new_call = library
                .get::<unsafe extern "C" fn(Name, Name, Name, Name) -> Pointer>(
                    b"dbus_message_new_method_call",
                )
                .ok()?;
            let append = library
                .get::<unsafe extern "C" fn(Pointer, c_int, ...) -> u32>(b"dbus_message_append_args")
                .ok()?;
            let send = library
                .get::<unsafe extern "C" fn(Pointer, Pointer, *mut u32) -> u32>(b"dbus_connection_send")
                .ok()?;
            let (flush, free_call) = (action(b"dbus_connection_flush")?, action(b"dbus_message_unref")?);
            let ending = [action(b"dbus_connection_close")?, action(b"dbus_connection_unref")?];

            let connection = Some(open(address.as_ptr(), null_mut())).filter(|opened| !opened.is_null())?;
            let inhibition = Self { connection, ending };
            if register(connection, null_mut()) == 0 {
                return None;
            }
            let call = new_call(SERVICE.as_ptr(), PATH.as_ptr(), SERVICE.as_ptr(), c"Inhibit".as_ptr());
            let call = Some(call).filter(|call| !call.is_null())?;
            let [who, why] = ARGUMENTS.map(CStr::as_ptr);
            append(call, TYPE_STRING, &raw const who, TYPE_STRING, &raw const why, END_OF_ARGUMENTS);
            send(connection, call, null_mut());
            flush(connection);
            free_call(call);
            Some(inhibition)
        }
    }
}

impl Drop for Inhibition {
    fn drop(&mut self) {
        // SAFETY: the connection is ours alone, and is closed before it is freed.
        self.ending.iter().for_each(|end| unsafe { end(self.connection) });
    }
}
