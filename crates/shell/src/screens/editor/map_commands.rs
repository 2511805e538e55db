//! What each command does on the map's screen.

use kit::{BVec2, Ui};

use super::answer::{Outing, Surroundings, Turn, Wish};
use super::commands::Command;
use super::map_screen::MapScreen;
use super::panels::MAP;
use crate::editor::{Proof, Route};

impl MapScreen {
    pub(super) fn obey(&mut self, command: Command, around: &Surroundings, ui: &mut Ui) -> Option<Turn> {
        let draft = &mut self.stage.draft;
        match command {
            Command::Back
                if self.focus.take().is_some()
                    || draft.cancel()
                    || std::mem::take(&mut self.settings.is_open) => {}
            Command::Back | Command::Leave => return Some(Turn::ToList),
            Command::Rename => return Some(Turn::Rename(self.stage.name.clone())),
            Command::Undo => draft.undo(),
            Command::Redo => draft.redo(),
            Command::Settings => self.settings.is_open ^= true,
            Command::Tool(tool) => draft.take_tool(tool),
            Command::Mirror => {
                let next = draft.painter.symmetry.bitmask() + 1;
                draft.painter.symmetry = BVec2::new(next & 1 != 0, next & 2 != 0);
            }
            Command::Zoom(way) => {
                let camera = &mut self.picture.camera;
                let cursor = camera.to_screen((self.steering.cursor.as_vec2() + 0.5) * camera.tile);
                camera
                    .zoom(way, if MAP.contains(cursor.as_ivec2()) { cursor } else { MAP.centre().as_vec2() });
            }
            Command::Group(group) => draft.take_piece(draft.painter.palette.groups[group].pieces[0]),
            Command::CloseSettings => {
                draft.cancel();
                (self.settings.is_open, self.focus) = (false, None)
            }
            Command::Piece(index) => draft.take_piece(draft.painter.palette.groups[self.group].pieces[index]),
            Command::OtherPiece(way) => {
                let all: Vec<_> = draft.painter.palette.pieces().copied().collect();
                let place = all.iter().position(|piece| *piece == draft.painter.piece).unwrap_or(0) as i32;
                draft.take_piece(all[(place + way).rem_euclid(all.len() as i32) as usize]);
            }
            Command::Pick => {
                draft.take_piece(draft.painter.palette.top(draft.document(), self.steering.cursor)?.piece)
            }
            Command::Flip(axes) => draft.flip_selection(axes),
            Command::CopySelection => draft.copy_selection(),
            Command::DeleteSelection => draft.delete_selection(),
            Command::Turn(row, way) => self.settings.turn(row, way, draft, self.game),
            Command::SwitchFocus => self.switch_focus(),
            Command::NextFault => {
                self.upkeep.faults.tell_next();
                self.show_fault()
            }
            Command::Prove | Command::Share | Command::Play | Command::PlayHere => {
                return self.set_out(command, around, ui);
            }
        }
        None
    }

    fn switch_focus(&mut self) {
        let draft = &mut self.stage.draft;
        draft.release();
        let in_hand = draft.painter.palette.groups[self.group]
            .pieces
            .iter()
            .position(|piece| *piece == draft.painter.piece);
        self.focus = match self.focus {
            Some(_) => None,
            None if let Some(row) = self.first_row => Some(Command::Turn(row, 1)),
            None if draft.has_selection() => Some(Command::CopySelection),
            None => Some(Command::Piece(in_hand.unwrap_or(0))),
        };
    }

    fn show_fault(&mut self) {
        if let Some(cell) = self.upkeep.faults.cell() {
            self.picture.camera.reveal(cell);
        }
    }

    /// Plays, proves or shares the stage, unless a fault keeps it from that.
    fn set_out(&mut self, command: Command, around: &Surroundings, ui: &mut Ui) -> Option<Turn> {
        self.stage.draft.release();
        if command == Command::Prove && self.is_proving() {
            (self.proof, self.owes_proof) = (None, false);
            return None;
        }
        let (document, mut moved) = (self.stage.draft.document(), self.stage.draft.document().clone());
        self.game.start_at(&mut moved, self.steering.cursor);
        let from_cursor = (command == Command::PlayHere).then(|| self.start(&moved, around)).flatten();
        let is_from_start = from_cursor.is_none() || moved == *document;
        let play = from_cursor.or_else(|| self.start(document, around)).filter(|_| command != Command::Share);
        if play.is_none() {
            self.upkeep.check(&mut self.stage.draft, &mut self.picture, around, ui);
        }
        self.upkeep.faults.is_asked = false;
        match (command, play) {
            (Command::Share, _) if self.upkeep.faults.allow_play() => {
                return Some(Turn::Share(self.stage.name.clone()));
            }
            (Command::Prove, Some(play)) => {
                (self.proof, self.trail, self.has_won) =
                    (Some(Proof::begin(around.game, &*play)), Route::default(), false)
            }
            (_, Some(play)) => {
                // A proof would take the tryout's processor, but what one has found still holds.
                self.proof.take_if(|proof| proof.finding.is_none());
                (self.trail, self.has_won, self.steering) =
                    (Route::default(), false, self.steering.at_rest());
                self.is_from_start = is_from_start;
                return Some(Turn::Shell(Wish::Play(play, Outing::Tryout)));
            }
            _ => {
                ui.cues.sound("ui-deny");
                self.upkeep.faults.refuse(ui.tick);
                self.show_fault();
            }
        }
        None
    }
}
