//! `org.freedesktop.ScreenSaver`, for desktops that lack Wayland's way, such as GNOME before 45, and for XScreenSaver.

use zbus::{Connection, Message};

const SERVICE: &str = "org.freedesktop.ScreenSaver";
const PATH: &str = "/org/freedesktop/ScreenSaver";
const WHO_AND_WHY: (&str, &str) = ("Fliperama", "A game is being played");

/// The request lasts as long as its connection, so the answer need not be read.
pub fn inhibit() -> zbus::Result<Connection> {
    zbus::block_on(async {
        let bus = Connection::session().await?;
        let call = Message::method_call(PATH, "Inhibit").destination(SERVICE).interface(SERVICE);
        bus.send(&call.build(&WHO_AND_WHY)?).await?;
        Ok(bus)
    })
}
