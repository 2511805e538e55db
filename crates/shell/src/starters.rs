//! What a player needs to make a map, put beside their own files: an installed program has no source tree.

use crate::{Game, Storage};

/// Makes each game's folder, with its template and tileset. Files that are there are left alone.
pub(crate) fn lay_out(games: &[Game], storage: &mut dyn Storage) {
    for info in games.iter().map(Game::info) {
        let Some(kind) = info.files else { continue };
        let names = ["template.tmx".to_owned(), format!("{}.tsx", info.id), format!("{}.png", info.id)];
        let starters =
            names.iter().filter_map(|name| Some((&**name, info.assets.get(&format!("maps/{name}"))?)));
        // Storage makes a folder only by writing in it.
        for (name, bytes) in starters.chain([(".keep", &[][..])]) {
            let name = format!("{}/{name}", kind.folder);
            if matches!(storage.read(&name), Ok(None)) {
                _ = storage.write(&name, bytes);
            }
        }
    }
}
