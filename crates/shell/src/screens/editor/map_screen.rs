//! The screen on which a map is edited.

use kit::edit::Editable;
use kit::map::Map;
use kit::{BVec2, IVec2, Refusal, Ui, Vec2, ticks};

use super::answer::{Outing, Surroundings, Turn, Wish};
use super::buttons::{self, Button};
use super::commands::Command;
use super::marks::Puff;
use super::panels::{self, Bar, MAP};
use super::picture::Picture;
use super::steering::{Steering, is_still_held};
use super::{marks, status};
use crate::editor::{Library, OpenStage, Proof, Route, Tool};
use crate::input::Control;
use crate::screens::online::look::PINK;

const FIRST_REPEAT_TICKS: u32 = ticks(0.45);
const REPEAT_TICKS: u32 = ticks(0.09);
/// The way that the player went in the last tryout.
const TRAIL: kit::Color = kit::Color::hex(0xfff6e0);

pub(super) struct MapScreen {
    pub stage: OpenStage,
    pub trail: Route,
    game: &'static dyn Editable,
    picture: Picture,
    steering: Steering,
    /// The revisions that the picture shows, and that was last checked.
    shown: Option<u64>,
    checked: Option<u64>,
    fault: Option<Fault>,
    proof: Option<Proof>,
    puffs: Vec<Puff>,
    /// Of the palette.
    group: usize,
    shows_settings: bool,
    /// The button that the keys are on; `None` while they are on the map.
    focus: Option<Command>,
    /// A command that is held down, and for how many ticks.
    held: Option<(Control, Command, u32)>,
}

struct Fault {
    words: String,
    cell: Option<IVec2>,
    /// The tick at which it last kept the stage from being played.
    told_at: Option<u32>,
}

impl MapScreen {
    pub fn new(stage: OpenStage, game: &'static dyn Editable) -> Self {
        Self {
            stage,
            trail: Route::default(),
            game,
            picture: Picture::new(game, MAP),
            steering: Steering::default(),
            shown: None,
            checked: None,
            fault: None,
            proof: None,
            puffs: Vec::new(),
            group: 0,
            shows_settings: false,
            focus: None,
            held: None,
        }
    }

    pub fn tick(&mut self, library: &mut Library, around: &Surroundings, ui: &mut Ui) -> Option<Turn> {
        self.follow_draft(around, ui);
        panels::draw_backdrop(ui);
        let buttons = self.buttons(around, ui);
        let is_over = |button: &&Button<Command>| button.face.area.contains(ui.nav.pointer);
        let pointed =
            buttons.iter().find(is_over).filter(|_| around.devices.is_pointing && !self.steering.is_busy());
        let (before, piece) = (self.stage.draft.revision(), self.stage.draft.painter.piece);
        let hears = [pointed.is_none() && MAP.contains(ui.nav.pointer), self.focus.is_none()];
        let command = self.asked(&buttons, pointed, around, ui);
        if command.is_none() {
            self.steering.tick(hears, &mut self.stage.draft, &mut self.picture.camera, around.devices, ui);
            if self.stage.draft.revision() != before {
                self.answer_change(ui);
            }
        }
        let turn = command.and_then(|command| self.obey(command, around, ui));
        let painter = &self.stage.draft.painter;
        if painter.piece != piece {
            self.group = painter
                .palette
                .groups
                .iter()
                .position(|group| group.pieces.contains(&painter.piece))
                .unwrap_or(0);
        }
        self.follow_draft(around, ui);
        self.advance_proof(around, ui);
        if turn.is_some() {
            self.stage.save(library)
        } else {
            self.stage.keep_up(library)
        }

        let lit = self.focus.or(pointed.map(|button| button.action).filter(|_| !around.devices.is_touching));
        self.draw_map(
            self.focus.is_none() && (hears[0] && !around.devices.is_touching || !around.devices.is_pointing),
            around,
            ui,
        );
        let faces: Vec<_> = buttons.iter().map(|button| &button.face).collect();
        buttons::draw(&faces, buttons.iter().position(|button| Some(button.action) == lit), ui);
        self.draw_words(lit, library, around, ui);
        turn
    }

    /// Brings the picture up to date, and the fault once no stroke is under way.
    fn follow_draft(&mut self, around: &Surroundings, ui: &Ui) {
        let revision = Some(self.stage.draft.revision());
        if self.shown == revision && (self.checked == revision || self.stage.draft.is_in_stroke()) {
            return;
        }
        let source = self.stage.source();
        let map = Map::as_drawn(&source, &self.game.legend());
        let painter = &mut self.stage.draft.painter;
        if let Some(map) = map.as_ref().ok().filter(|_| self.shown != revision) {
            painter.rooms = self.picture.show(map, &painter.palette, &around.view(ui));
            let bounds = painter.bounds();
            if self.shown.is_none() {
                self.steering.put_at(self.picture.look_at_start(map, &painter.palette, &painter.rooms));
            } else if !bounds.contains(self.steering.cursor) {
                self.steering.put_at(bounds.centre());
            }
        }
        if self.shown != revision {
            (self.shown, self.proof) = (revision, None);
        }
        if !self.stage.draft.is_in_stroke() {
            let on_line = |fault: &Refusal| {
                let map = map.as_ref().ok()?;
                map.objects
                    .iter()
                    .find(|object| Some(object.line) == fault.line)
                    .map(|object| map.cell_at(object.centre))
            };
            let fault = around.game.describe(&source).err();
            self.fault = fault.map(|fault| Fault {
                words: around.tell(&fault),
                cell: fault.cell.or_else(|| on_line(&fault)),
                told_at: None,
            });
            self.checked = revision;
        }
    }

    fn answer_change(&mut self, ui: &mut Ui) {
        let is_erasing = self.steering.is_erasing || self.stage.draft.tool() == Tool::Eraser;
        if is_erasing {
            ui.cues.sound("editor-erase")
        } else {
            ui.cues.sound("editor-put")
        };
        self.puffs.retain(|puff| puff.share(ui.tick) < 1.0);
        self.puffs.push(Puff { cell: self.steering.cursor, tick: ui.tick, is_erasing });
    }

    fn advance_proof(&mut self, around: &Surroundings, ui: &mut Ui) {
        let Some(proof) = self.proof.as_mut().filter(|proof| proof.finding.is_none()) else { return };
        proof.advance(around.now);
        if let Some(finding) = proof.finding {
            let is_proved = finding == crate::editor::Finding::Proved;
            ui.cues.sound(if is_proved { "ui-record" } else { "ui-deny" });
            let camera = &mut self.picture.camera;
            if let Some(end) = proof.route().end().filter(|_| !is_proved && !self.steering.is_busy()) {
                camera.reveal((end / camera.tile).as_ivec2());
            }
        }
    }

    fn buttons(&mut self, around: &Surroundings, ui: &mut Ui) -> Vec<Button<Command>> {
        let (draft, camera) = (&self.stage.draft, self.picture.camera);
        let is_proving = self.proof.as_ref().is_some_and(|proof| proof.finding.is_none());
        let mut all = panels::top_bar(
            draft,
            Bar { title: self.stage.title(), shows_settings: self.shows_settings, is_proving },
            ui,
        );
        all.extend(panels::tools(draft, camera));
        all.extend(match self.shows_settings {
            true => panels::settings(draft, around.text, ui),
            false => panels::palette(draft, self.group, &mut self.picture, &around.view(ui), ui),
        });
        if let Some(selection) = draft.marked().filter(|_| !draft.is_in_stroke()) {
            all.extend(panels::for_selection(camera.place_of(selection), ui));
        }
        all
    }

    /// What a shortcut or a button asks for in this tick.
    fn asked(
        &mut self,
        buttons: &[Button<Command>],
        pointed: Option<&Button<Command>>,
        around: &Surroundings,
        ui: &mut Ui,
    ) -> Option<Command> {
        let devices = around.devices;
        self.focus.take_if(|_| devices.is_pointing);
        let is_possible =
            |command: &Command| *command != Command::DeleteSelection || self.stage.draft.has_selection();
        let command = if let Some(command) = Command::pressed(devices).filter(is_possible) {
            ui.cues.sound("ui-move");
            Some(command)
        } else if let Some(button) = pointed.filter(|_| ui.nav.click) {
            buttons::sound(&button.face, ui).then_some(button.action)
        } else if ui.nav.clicked(status::STATE) {
            Some(Command::ShowFault)
        } else if self.focus.is_some() {
            let faces: Vec<_> = buttons.iter().map(|button| &button.face).collect();
            let mut index = buttons.iter().position(|button| Some(button.action) == self.focus).unwrap_or(0);
            let pressed = buttons::work(&faces, &mut index, ui).map(|index| buttons[index].action);
            self.focus = Some(buttons[index].action).filter(|_| !pressed.is_some_and(Command::leads_to_map));
            pressed
        } else {
            None
        };
        if let Some((control, command)) = devices.menu_press.zip(command) {
            self.held = command.repeats().then_some((control, command, 0));
            return Some(command);
        }
        self.held.take_if(|(control, ..)| !is_still_held(*control, devices));
        let (_, command, ticks) = self.held.as_mut()?;
        *ticks += 1;
        ticks.checked_sub(FIRST_REPEAT_TICKS).filter(|past| past % REPEAT_TICKS == 0).map(|_| *command)
    }

    fn obey(&mut self, command: Command, around: &Surroundings, ui: &mut Ui) -> Option<Turn> {
        let draft = &mut self.stage.draft;
        match command {
            Command::Back
                if self.focus.take().is_some()
                    || draft.cancel()
                    || std::mem::take(&mut self.shows_settings) => {}
            Command::Back => return Some(Turn::ToList),
            Command::Rename => return Some(Turn::Rename(self.stage.name.clone())),
            Command::Undo => draft.undo(),
            Command::Redo => draft.redo(),
            Command::Settings => self.shows_settings ^= true,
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
            Command::CloseSettings => (self.shows_settings, self.focus) = (false, None),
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
            Command::Turn(row, way) => panels::turn(*panels::rows(draft).get(row)?, way, draft),
            Command::SwitchFocus => self.switch_focus(),
            Command::ShowFault => self.show_fault(),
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
            None if draft.has_selection() => Some(Command::CopySelection),
            None if self.shows_settings => Some(Command::Turn(0, 1)),
            None => Some(Command::Piece(in_hand.unwrap_or(0))),
        };
    }

    fn show_fault(&mut self) {
        if let Some(cell) = self.fault.as_ref().and_then(|fault| fault.cell) {
            self.picture.camera.reveal(cell);
        }
    }

    /// Plays, proves or shares the stage, unless a fault keeps it from that.
    fn set_out(&mut self, command: Command, around: &Surroundings, ui: &mut Ui) -> Option<Turn> {
        self.stage.draft.release();
        if command == Command::Prove && self.proof.take().is_some_and(|proof| proof.finding.is_none()) {
            return None;
        }
        let (document, mut moved) = (self.stage.draft.document(), self.stage.draft.document().clone());
        self.game.start_at(&mut moved, self.steering.cursor);
        // Under a name of its own, or saving the stage would start its tryout again.
        let start = |document: &kit::map::Document| {
            let source = document.source(&format!("tryout/{}", self.stage.name));
            around.start(source.clone(), self.game.tryout_options(&source)).ok()
        };
        let play =
            (command == Command::PlayHere).then(|| start(&moved)).flatten().or_else(|| start(document));
        match (command, play) {
            (Command::Share, _) if self.fault.is_none() => return Some(Turn::Share(self.stage.name.clone())),
            (Command::Prove, Some(play)) => {
                (self.proof, self.trail) =
                    (Some(Proof::new(play, around.game.info().seats)), Route::default())
            }
            (Command::Play | Command::PlayHere, Some(play)) => {
                (self.trail, self.proof, self.steering) = (Route::default(), None, self.steering.at_rest());
                return Some(Turn::Shell(Wish::Play(play, Outing::Tryout)));
            }
            _ => {
                ui.cues.sound("ui-deny");
                self.show_fault();
                self.fault.iter_mut().for_each(|fault| fault.told_at = Some(ui.tick));
            }
        }
        None
    }

    fn draw_map(&mut self, is_at_work: bool, around: &Surroundings, ui: &mut Ui) {
        let (draft, view, camera) = (&self.stage.draft, around.view(ui), self.picture.camera);
        self.picture.draw(ui.tick, &view, ui.canvas);
        let under = std::mem::take(ui.canvas);
        marks::draw_grid(draft, camera, ui.canvas);
        marks::draw_route(&self.trail, TRAIL, camera, ui.canvas);
        if let Some(proof) = &self.proof {
            let look = status::look_of(proof);
            marks::draw_route(proof.route(), look.1, camera, ui.canvas);
            proof.route().end().into_iter().for_each(|end| marks::draw_pin(end, look, camera, ui));
        }
        self.puffs.iter().for_each(|puff| puff.draw(camera, ui));
        draft.marked().into_iter().for_each(|cells| marks::draw_marked(cells, camera, ui));
        if draft.tool() != Tool::Hand || !self.steering.is_busy() {
            marks::draw_cursor(draft, self.steering.cursor, is_at_work, &mut self.picture, &view, ui);
        }
        if let Some(cell) = self.fault.as_ref().and_then(|fault| fault.cell) {
            marks::draw_pin((cell.as_vec2() + Vec2::splat(0.5)) * camera.tile, ("warning", PINK), camera, ui);
        }
        marks::draw_scroll_bars(camera, ui.canvas);
        let over = std::mem::replace(ui.canvas, under);
        ui.canvas.clipped(MAP, |canvas| canvas.append(&over));
    }

    fn draw_words(&self, lit: Option<Command>, library: &Library, around: &Surroundings, ui: &mut Ui) {
        let painter = &self.stage.draft.painter;
        let groups = &painter.palette.groups;
        let caption = match lit {
            Some(Command::Piece(index)) if let Some(piece) = groups[self.group].pieces.get(index) => {
                self.game.caption(piece.id, around.text)
            }
            Some(Command::Group(index))
                if let Some(group) = groups.get(index).filter(|_| index != self.group) =>
            {
                [around.text.tr(&format!("pieces-{}", group.id)), String::new()]
            }
            _ => self.game.caption(painter.piece.id, around.text),
        };
        if !self.shows_settings {
            panels::draw_card(caption, ui);
        }
        let saving = match library.writer.trouble() {
            Some(_) => "editor-not-saved",
            None if self.stage.is_saved() => "editor-saved",
            None => "editor-saving",
        };
        status::draw_state(
            self.fault.as_ref().map(|fault| fault.words.as_str()),
            self.proof.as_ref(),
            saving,
            ui,
        );
        status::draw_hint(lit, self.stage.draft.tool(), around.devices, ui);
        if let Some(fault) = &self.fault {
            fault
                .told_at
                .into_iter()
                .for_each(|tick| status::draw_refusal(&fault.words, ui.tick.wrapping_sub(tick), ui));
        }
    }
}
