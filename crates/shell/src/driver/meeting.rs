//! From the command line's request for an online match to a party.

use std::rc::Rc;

use kit::{Info, Mode, Refusal, Request};
use net::Network;

use super::stepping::Driver;
use crate::game::{Game, OpenGame};

pub(super) const PEERS_OPTION: &str = "peers";

pub(crate) type Party = net::Party<Driver>;

/// `--host` or `--join`, with its address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meeting {
    Host(String),
    Join(String),
}

impl Meeting {
    /// A guest plays the host's offer and not its own. `token` differs at each launch.
    pub(crate) fn open(
        &self,
        network: &Rc<dyn Network>,
        info: Info,
        offer: Driver,
        token: u64,
        name: &str,
    ) -> Result<Party, Refusal> {
        match self {
            Self::Host(address) => Party::host(&**network, address, info.into(), offer, name),
            Self::Join(address) => Ok(Party::join(network, address, info.into(), token, name)),
        }
    }
}

/// What the game is asked for when the command line asks for an online match: the lobby's own option
/// is left out, and with no stage or file named it is the first arena.
pub fn battle_request(game: &Game, request: &Request) -> Request {
    let mut request = request.clone();
    request.options.retain(|(name, _)| !name.eq_ignore_ascii_case(PEERS_OPTION));
    if request.stage.is_none() && request.file.is_none() {
        request.stage =
            game.stages().into_iter().find(|stage| stage.mode == Mode::Battle).map(|stage| stage.id);
    }
    request
}

pub(crate) fn offer(
    game: &Game,
    open: &dyn OpenGame,
    request: &Request,
    seed: u64,
) -> Result<Driver, Refusal> {
    let offer = open.start(&battle_request(game, request), seed)?;
    let can_seat_two = offer.seat_people(&[String::new(), String::new()], seed).is_some();
    if can_seat_two { Ok(Driver::new(offer)) } else { Err(Refusal::usage("online-not-offered")) }
}
