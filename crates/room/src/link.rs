//! Where a server and a room are.

use std::fmt;

use crate::code::Code;

/// A room server. It is shown as its page, such as `https://example.org/arcade`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    is_secure: bool,
    /// The host, any port and any path, with no slash at the end.
    place: String,
}

/// A room on a server. It is shown as what a guest opens: `https://example.org/#BCDF3467`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Server,
    pub code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotALink {
    /// It does not begin with `ws://`, `wss://`, `http://` or `https://`, so it may be a machine's address.
    NoScheme,
    BadServer,
    /// It names a server, but does not end in a code.
    NoCode,
}

const LONGEST_PLACE_BYTES: usize = 300;

impl Server {
    /// Reads `ws://`, `wss://`, `http://` or `https://`, then `HOST[:PORT][/PATH]`. A page's own address will do.
    pub fn parse(typed: &str) -> Result<Self, NotALink> {
        let (scheme, rest) = typed.trim().split_once("://").ok_or(NotALink::NoScheme)?;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "wss" | "https" => true,
            "ws" | "http" => false,
            _ => return Err(NotALink::NoScheme),
        };
        let place = rest.split(['?', '#']).next().unwrap_or_default();
        let place = place.strip_suffix("/index.html").unwrap_or(place).trim_end_matches('/');
        // No `@` or `\`, with which a link could seem to name one server and reach another.
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~%:[]/".contains(letter);
        let has_host = place.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '[');
        if !has_host || place.len() > LONGEST_PLACE_BYTES || !place.chars().all(is_plain) {
            return Err(NotALink::BadServer);
        }
        Ok(Self { is_secure, place: place.to_owned() })
    }

    /// As `parse`, for a field that can only hold a server: a bare `example.org` means `https://example.org`.
    pub fn parse_name(typed: &str) -> Result<Self, NotALink> {
        if typed.contains("://") {
            Self::parse(typed)
        } else {
            Self::parse(&format!("https://{}", typed.trim()))
        }
    }

    /// The WebSocket that opens a new room.
    pub fn hosting_url(&self) -> String {
        self.socket_url(&"new")
    }

    fn socket_url(&self, room: &dyn fmt::Display) -> String {
        format!("{}://{}/rooms/{room}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl Link {
    /// Reads `SERVER/#CODE` or `SERVER/CODE`.
    pub fn parse(typed: &str) -> Result<Self, NotALink> {
        let server = Server::parse(typed)?;
        if let Some(code) = typed.rsplit_once('#').and_then(|(_, fragment)| Code::parse(fragment)) {
            return Ok(Self { server, code });
        }
        let (place, last) = server.place.rsplit_once('/').ok_or(NotALink::NoCode)?;
        let code = Code::parse(last).ok_or(NotALink::NoCode)?;
        Ok(Self { server: Server { is_secure: server.is_secure, place: place.to_owned() }, code })
    }

    /// The WebSocket that enters the room.
    pub fn joining_url(&self) -> String {
        self.server.socket_url(&self.code)
    }
}

impl fmt::Display for Server {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/#{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_link_leads_to_the_same_room() {
        for typed in [
            "wss://example.org/arcade/BCDF3467",
            "wss://example.org/arcade/bcdf-3467/",
            " HTTPS://example.org/arcade/#BCDF3467\r\n",
            "https://example.org/arcade/index.html?from=chat#bcdf3467",
            "https://example.org/arcade/BCDF3467?from=chat",
        ] {
            let link = Link::parse(typed).unwrap();
            assert_eq!(link.to_string(), "https://example.org/arcade/#BCDF3467");
            assert_eq!(link.joining_url(), "wss://example.org/arcade/rooms/BCDF3467");
        }
    }

    #[test]
    fn a_server_keeps_its_port_and_is_secure_unless_it_says_otherwise() {
        assert_eq!(Server::parse("ws://[::1]:8000/").unwrap().hosting_url(), "ws://[::1]:8000/rooms/new");
        assert_eq!(Server::parse_name(" example.org ").unwrap().hosting_url(), "wss://example.org/rooms/new");
    }

    #[test]
    fn what_is_no_link_says_why() {
        for (typed, why) in [
            ("192.168.0.2:47820", NotALink::NoScheme),
            ("file:///BCDF3467", NotALink::NoScheme),
            ("ws:///BCDF3467", NotALink::BadServer),
            ("https://example.org@example.net/#BCDF3467", NotALink::BadServer),
            ("ws://example.org/a\r\nb/BCDF3467", NotALink::BadServer),
            ("ws://example.org", NotALink::NoCode),
            ("ws://BCDF3467", NotALink::NoCode),
            ("ws://example.org/#BCDF", NotALink::NoCode),
        ] {
            assert_eq!(Link::parse(typed), Err(why), "{typed}");
        }
    }
}
