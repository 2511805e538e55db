//! Where a match is hosted, and what people type or paste to find one.

use std::fmt;
use std::net::SocketAddr;

use kit::Refusal;
use room::{Code, Link, NotALink, Server};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// `[ADDRESS:]PORT` on this machine.
    Port(String),
    Room(Server),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// `NAME[:PORT]`.
    Machine(String),
    /// All the addresses of one host.
    Nearby(Vec<SocketAddr>),
    Room(Link),
}

impl Venue {
    pub fn read(typed: &str) -> Result<Self, Refusal> {
        match Server::parse(typed) {
            Ok(server) => Ok(Self::Room(server)),
            Err(_) if !typed.contains("://") => Ok(Self::Port(typed.to_owned())),
            Err(_) => Err(Refusal::usage("online-bad-server").with("address", typed)),
        }
    }
}

impl Destination {
    /// Reads a link, an address, or the code of a room on `server`. A link may stand among other words.
    pub fn read(typed: &str, server: Option<&Server>) -> Result<Self, Refusal> {
        let typed = typed.trim();
        if let Some(code) = Code::parse(typed) {
            let server = server.cloned().ok_or_else(|| Refusal::usage("online-code-needs-server"))?;
            return Ok(Self::Room(Link { server, code }));
        }
        let word = typed.split_whitespace().find(|word| word.contains("://")).unwrap_or(typed);
        let bare = word.trim_matches(|letter: char| !letter.is_ascii_alphanumeric());
        // Browsers and chats show a link without its first part.
        let link =
            if bare.contains("://") { Link::parse(bare) } else { Link::parse(&format!("https://{bare}")) };
        match link {
            Ok(link) => Ok(Self::Room(link)),
            Err(_) if !word.contains(['/', '#']) => Ok(Self::Machine(typed.to_owned())),
            Err(NotALink::NoCode) => {
                let ending = bare.rsplit(['/', '#']).next().unwrap_or(bare);
                Err(mistyped_code(ending)
                    .unwrap_or_else(|| Refusal::usage("online-no-code").with("address", word)))
            }
            Err(_) => Err(Refusal::usage("online-bad-server").with("address", word)),
        }
    }

    /// For where only rooms can be reached, as in a browser.
    pub fn only_room(self) -> Result<Self, Refusal> {
        let Self::Machine(typed) = &self else { return Ok(self) };
        Err(mistyped_code(typed).unwrap_or_else(|| Refusal::usage("online-needs-code")))
    }
}

fn mistyped_code(typed: &str) -> Option<Refusal> {
    Code::stray_letter(typed).map(|letter| Refusal::usage("online-stray-letter").with("letter", letter))
}

impl fmt::Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Machine(address) => address.fmt(out),
            Self::Nearby(addresses) => addresses.first().map_or(Ok(()), |address| address.fmt(out)),
            Self::Room(link) => link.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_is_found_from_whatever_a_friend_sends() {
        let server = Server::parse("https://example.org").unwrap();
        for typed in [
            "bcdf-3467",
            "wss://example.org/BCDF3467",
            "example.org/#BCDF3467",
            "Come and play: <https://example.org/#BCDF3467>.\r\n",
        ] {
            let found = Destination::read(typed, Some(&server)).unwrap();
            assert_eq!(found.to_string(), "https://example.org/#BCDF3467", "{typed}");
        }
    }

    #[test]
    fn an_address_is_a_machine_and_the_rest_is_refused_with_its_cause() {
        for address in ["10.0.0.7", "[fe80::1%2]:47821", "::1", "my-laptop:47820"] {
            assert_eq!(Destination::read(address, None), Ok(Destination::Machine(address.into())));
        }
        let cause = |typed| Destination::read(typed, None).unwrap_err().message;
        assert_eq!(cause("BCDF3467"), "online-code-needs-server");
        assert_eq!(cause("ws://example.org/BCDF"), "online-no-code");
        assert_eq!(cause("ftp://example.org/BCDF3467"), "online-bad-server");
        assert_eq!(cause("https://example.org/#BCDF346O"), "online-stray-letter");
        let in_browser = |typed| Destination::read(typed, None).unwrap().only_room().unwrap_err().message;
        assert_eq!(["BCDF-346O", "10.0.0.7"].map(in_browser), ["online-stray-letter", "online-needs-code"]);
    }
}
