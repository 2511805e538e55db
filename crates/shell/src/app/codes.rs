//! The editor, from outside a game: a stage's code that is pasted or that a page's address ends in, and the focus.

use kit::{Blame, Notice, Refusal, Text, map};

use super::in_game::InGame;
use super::shell::{Place, Shell, Whereabouts};

impl Shell {
    /// Takes the page's own address, which links to stages are made from, and opens the stage that it names, if it
    /// names one. Says whether it does.
    pub fn open_address(&mut self, address: &str) -> bool {
        self.services.page = address.split(['#', '?']).next().map(str::to_owned);
        let code = address.split_once('#').map(|(_, code)| code).filter(|code| map::holds_code(code));
        code.inspect(|code| self.open_code(code)).is_some()
    }

    /// Whether the keys that paste should bring the clipboard, which may hold a code. In play they are the game's.
    pub fn takes_paste(&self) -> bool {
        self.is_typing() || self.whereabouts() != Whereabouts::Playing
    }

    /// Whether a map is being edited, and so the keys that undo are the program's.
    pub fn is_editing(&self) -> bool {
        let Place::Game(game) = &self.place else { return false };
        game.run.is_none()
            && game
                .making
                .as_ref()
                .is_some_and(|making| making.ending.is_none() && making.workshop.is_on_map())
    }

    /// For when the player turns to another program, which may be Tiled.
    pub(super) fn save_edits(&mut self) {
        if let Place::Game(game) = &mut self.place {
            game.making.iter_mut().for_each(|making| making.workshop.save());
        }
    }

    /// Keeps the code's stage among the player's, and plays it.
    pub(super) fn open_code(&mut self, text: &str) {
        let is_in_challenge = matches!(&self.place, Place::Game(game) if game.trial.is_some());
        if self.waits_for_games() {
            return;
        } else if self.is_online()
            || is_in_challenge
            || self.dialog.is_some()
            || self.aside.is_some()
            || self.replay_list.is_some()
        {
            return self.services.display.notices.add(Notice::new("editor-code-busy"));
        }
        if let Err(cause) = self.play_code(text) {
            self.services.speaker.sound("ui-deny");
            self.services.display.notices.add(Notice::new("editor-code-refused").with("cause", cause));
        }
        self.pacer.restart();
    }

    fn play_code(&mut self, text: &str) -> Result<(), String> {
        let source = crate::game::open_code(text, &self.games).map_err(|refusal| refusal.tell(&self.text))?;
        let mut readings = self
            .games
            .iter()
            .filter(|game| game.editable().is_some())
            .map(|game| (game, game.describe(&source)));
        let owner =
            readings.find(|(_, reading)| !matches!(reading, Err(Refusal { blame: Blame::Foreign, .. })));
        let (game, reading) = owner.ok_or_else(|| Refusal::file("code-newer").tell(&self.text))?;
        let game_text = Text::new(self.text.language(), game.info().assets);
        reading.map_err(|refusal| refusal.tell(&game_text))?;
        if self.visited_game() != Some(game.info().id) {
            if let Place::Game(left) = &mut self.place {
                left.store(&mut self.services);
            }
            self.services.options.settings.last_game = game.info().id.to_owned();
            self.place = Place::Game(Box::new(InGame::new(game, &mut self.services)));
        }
        let Place::Game(visit) = &mut self.place else { return Ok(()) };
        visit.receive_map(source, &mut self.services).map_err(|refusal| refusal.tell(&game_text))?;
        self.services.display.notices.add(Notice::new("editor-code-kept"));
        Ok(())
    }
}
