//! The one place that names the games.

use shell::Game;

/// In the order of their cabinets in the hall.
#[rustfmt::skip]
pub fn all() -> Vec<Game> {
    vec![
        Game::of::<invaders::Invaders>(),
        Game::of::<bomber::Bomber>(),
        Game::of::<pinbanoid::Pinbanoid>(),
        Game::of::<dungeon::DungeonSouls>(),
        Game::of::<will::TravelingWill>(),
    ]
}

#[cfg(test)]
mod tests {
    use kit::{Language, Text};

    #[test]
    fn what_a_browser_words_again_exists_in_both_languages() {
        for game in super::all() {
            let info = game.info();
            let [english, portuguese] = Language::ALL.map(|language| {
                let file = info.assets.get(&format!("text/{}.browser.ftl", language.tag()));
                let lines = str::from_utf8(file.unwrap_or_default()).unwrap().lines();
                lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect::<Vec<_>>()
            });
            let text = Text::new(Language::English, info.assets);
            let mut messages = english.iter().filter(|name| !name.trim_start().starts_with('.'));
            assert!(messages.all(|name| text.has(name)), "{}: {english:?}", info.id);
            // Invaders' formations are listed only by the editor, which names no folder.
            let names_a_folder = game.file_kind().is_some() && info.id != "invaders";
            assert_eq!((&english, !english.is_empty()), (&portuguese, names_a_folder), "{}", info.id);
        }
    }
}
