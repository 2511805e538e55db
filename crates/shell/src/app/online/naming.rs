//! The name by which a player is known in a lobby.

use kit::Text;
use store::Settings;

use crate::driver::Party;

/// One who has given none is numbered by their place, once they have one. `text` is the shell's.
pub(super) fn give_name(party: &mut Party, settings: &Settings, text: &Text) {
    let number = party.own_id().map_or(String::new(), |id| format!(" {}", u16::from(id) + 1));
    let nameless = || text.tr("online-nameless") + &number;
    party.wishes().name = settings.name_online().map_or_else(nameless, str::to_owned);
}
