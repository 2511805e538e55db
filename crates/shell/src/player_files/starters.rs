//! What a player needs to make a map, put beside their own files: an installed program has no source tree.

use std::io::ErrorKind;

use super::files::PlayerFiles;
use crate::game::Game;

/// Makes each game's folder, with its template and tileset. Files that are there are left alone.
pub(super) fn lay_out(games: &[Game], files: &dyn PlayerFiles) {
    for game in games {
        let (info, Some(kind)) = (game.info(), game.file_kind()) else { continue };
        let names = ["template.tmx".to_owned(), format!("{}.tsx", info.id), format!("{}.png", info.id)];
        let starters =
            names.iter().filter_map(|name| Some((&**name, info.assets.get(&format!("maps/{name}"))?)));
        // A folder is made only by keeping a file in it.
        for (name, bytes) in starters.chain([(".keep", &[][..])]) {
            if files.read(kind.folder, name).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
                _ = files.keep(kind.folder, name, bytes);
            }
        }
    }
}
