//! Why a command stopped, and the exit status that goes with it.

use std::fmt::Display;
use std::io::Write;

use kit::{Blame, Refusal, Text};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A file or device cannot be used.
    #[error("{0}")]
    Unusable(String),
    /// The command was asked for something that does not exist or make sense.
    #[error("{0}")]
    Usage(String),
}

impl Failure {
    pub fn unusable(what: impl Display, cause: impl Display) -> Self {
        Self::Unusable(format!("{what}: {cause}"))
    }

    /// For a refusal that names what it is about by itself.
    pub fn refused(refusal: &Refusal, text: &Text) -> Self {
        if refusal.blame == Blame::Usage {
            Self::Usage(refusal.tell(text))
        } else {
            Self::Unusable(refusal.tell(text))
        }
    }

    /// Says it on one line of stderr, whatever a library or a file name put into it, and gives the exit status.
    pub fn report(&self) -> u8 {
        let message = self.to_string();
        let parts: Vec<&str> =
            message.split(char::is_control).map(str::trim).filter(|part| !part.is_empty()).collect();
        warn(parts.join(" "));
        match self {
            Self::Unusable(_) => 1,
            Self::Usage(_) => 2,
        }
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
pub fn warn(message: impl Display) {
    _ = writeln!(std::io::stderr(), "fliperama: {message}");
}

/// Scripts read this line, so it has nothing else on it.
pub fn tell_room(code: net::Code) {
    _ = writeln!(std::io::stderr(), "room {code}");
}
