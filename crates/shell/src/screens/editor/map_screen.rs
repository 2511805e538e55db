//! The screen on which a map is edited.

use kit::edit::Editable;
use kit::map::Document;
use kit::{Notice, Ui, ticks};

use super::answer::{Surroundings, Turn};
use super::buttons::{self, Button};
use super::commands::{Command, Row};
use super::marks::Puff;
use super::panels::{self, Bar, MAP};
use super::picture::Picture;
use super::settings::{self, Settings};
use super::steering::{Steering, is_still_held};
use super::upkeep::Upkeep;
use super::{marks, status};
use crate::editor::{Finding, Library, OpenStage, Proof, Route, Tool};
use crate::game::Play;
use crate::input::Control;

const FIRST_REPEAT_TICKS: u32 = ticks(0.45);
const REPEAT_TICKS: u32 = ticks(0.09);
/// The way that the player went in the last tryout.
const TRAIL: kit::Color = kit::Color::hex(0xfff6e0);

pub(super) struct MapScreen {
    pub stage: OpenStage,
    pub(super) trail: Route,
    pub(super) has_won: bool,
    /// Whether the last tryout began at the stage's own start.
    pub(super) is_from_start: bool,
    pub(super) game: &'static dyn Editable,
    pub(super) picture: Picture,
    pub(super) steering: Steering,
    pub(super) upkeep: Upkeep,
    /// The one that the proof and the tryout are of.
    revision: u64,
    pub(super) proof: Option<Proof>,
    /// Whether a change has cut a proof short, which then begins again.
    pub(super) owes_proof: bool,
    puffs: Vec<Puff>,
    /// Of the palette.
    pub(super) group: usize,
    pub(super) settings: Settings,
    /// The first of the rows that show in place of the palette.
    pub(super) first_row: Option<Row>,
    /// The button that the keys are on; `None` while they are on the map.
    pub(super) focus: Option<Command>,
    /// A command that is held down, and for how many ticks.
    held: Option<(Control, Command, u32)>,
}

impl MapScreen {
    pub fn new(stage: OpenStage, game: &'static dyn Editable) -> Self {
        Self {
            stage,
            trail: Route::default(),
            game,
            picture: Picture::new(game, MAP),
            steering: Steering::default(),
            has_won: false,
            is_from_start: false,
            upkeep: Upkeep::new(game),
            revision: 0,
            owes_proof: false,
            proof: None,
            puffs: Vec::new(),
            group: 0,
            settings: Settings::default(),
            first_row: None,
            focus: None,
            held: None,
        }
    }

    /// Call it after each tick of a tryout.
    pub fn follow_tryout(&mut self, play: &dyn Play) {
        self.trail.follow(play);
        self.has_won = play.run().outcome() == Some(kit::Verdict::Won);
    }

    pub fn tick(&mut self, library: &mut Library, around: &Surroundings, ui: &mut Ui) -> Option<Turn> {
        self.picture.camera.follow_fingertip(around.devices.fingertip, self.steering.cursor);
        self.follow_draft(around, ui);
        panels::draw_backdrop(ui);
        let buttons = self.buttons(around, ui);
        buttons.iter().for_each(|button| ui.nav.targets.add(button.face.target()));
        let is_over = |button: &&Button<Command>| button.face.area.contains(ui.nav.pointer);
        let pointed =
            buttons.iter().find(is_over).filter(|_| around.devices.is_pointing && !self.steering.is_busy());
        let (before, piece) = (self.stage.draft.revision(), self.stage.draft.painter.piece);
        let cursor = self.steering.cursor;
        let hears = [pointed.is_none() && MAP.contains(ui.nav.pointer), self.focus.is_none()];
        let command = self.asked(&buttons, pointed, around, ui);
        if command.is_none() {
            self.steering.tick(hears, &mut self.stage.draft, &mut self.picture.camera, around.devices, ui);
            if self.stage.draft.revision() != before {
                self.answer_change(ui);
            }
        }
        if self.steering.cursor != cursor {
            self.upkeep.faults.tell_of(self.steering.cursor);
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
        self.follow_proof(around, ui);
        if matches!(turn, Some(Turn::Share(_))) && self.is_in_doubt() {
            library.notices.push(Notice::new("editor-shared-in-doubt"));
        }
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

    fn follow_draft(&mut self, around: &Surroundings, ui: &Ui) {
        let start = self.upkeep.follow(&mut self.stage.draft, &mut self.picture, around, ui);
        let bounds = self.stage.draft.painter.bounds();
        if start.is_some() || !bounds.contains(self.steering.cursor) {
            self.steering.put_at(start.unwrap_or(bounds.centre()));
        }
        if std::mem::replace(&mut self.revision, self.stage.draft.revision()) != self.revision {
            (self.owes_proof, self.proof, self.has_won) = (self.is_proving(), None, false);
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

    fn follow_proof(&mut self, around: &Surroundings, ui: &mut Ui) {
        if self.owes_proof && self.upkeep.is_checked(&self.stage.draft) && self.upkeep.faults.allow_play() {
            self.owes_proof = false;
            self.proof =
                self.start(self.stage.draft.document(), around).map(|play| Proof::begin(around.game, &*play));
        }
        let Some(proof) = self.proof.as_mut().filter(|proof| proof.finding.is_none()) else { return };
        proof.follow();
        if let Some(finding) = proof.finding {
            let is_proved = finding == Finding::Proved;
            ui.cues.sound(if is_proved { "ui-record" } else { "ui-deny" });
            let camera = &mut self.picture.camera;
            if let Some(end) = proof.route.end().filter(|_| !is_proved && !self.steering.is_busy()) {
                camera.reveal((end / camera.tile).as_ivec2());
            }
        }
    }

    fn buttons(&mut self, around: &Surroundings, ui: &mut Ui) -> Vec<Button<Command>> {
        let (draft, camera) = (&self.stage.draft, self.picture.camera);
        let is_proving = self.is_proving();
        let mut all = panels::top_bar(
            draft,
            Bar { title: self.stage.title(), shows_settings: self.settings.is_open, is_proving },
            ui,
        );
        all.extend(panels::tools(draft, camera));
        let rows = self.settings.rows(draft, self.game, around.text, ui);
        self.first_row = rows.first().map(|(row, _)| *row);
        all.extend(match self.first_row.is_some() {
            true => settings::buttons(&rows, ui),
            false => panels::palette(draft, self.group, &mut self.picture, &around.view(ui), ui),
        });
        if let Some(selection) = draft.marked().filter(|_| !draft.is_in_stroke()) {
            all.extend(panels::for_selection(camera.place_of(selection), around.devices.fingertip, ui));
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
        } else if ui.nav.clicked(status::state_button(devices)) {
            Some(Command::NextFault)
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

    pub(super) fn is_proving(&self) -> bool {
        self.owes_proof || self.proof.as_ref().is_some_and(|proof| proof.finding.is_none())
    }

    /// Whether something is marked, or the autopilot failed and the player has not done better.
    fn is_in_doubt(&self) -> bool {
        let finding = self.proof.as_ref().and_then(|proof| proof.finding);
        let has_failed = matches!(finding, Some(Finding::Lost | Finding::Stuck));
        self.upkeep.faults.has_doubts() || has_failed && !(self.has_won && self.is_from_start)
    }

    /// Under a name of its own, or saving the stage would start its tryout again.
    pub(super) fn start(&self, document: &Document, around: &Surroundings) -> Option<Box<dyn Play>> {
        let source = document.source(&format!("tryout/{}", self.stage.name));
        around.start(source.clone(), self.game.tryout_options(&source)).ok()
    }

    fn draw_map(&mut self, is_at_work: bool, around: &Surroundings, ui: &mut Ui) {
        let (draft, view, camera) = (&self.stage.draft, around.view(ui), self.picture.camera);
        ui.canvas.unread(|canvas| self.picture.draw(ui.tick, &view, canvas));
        let under = std::mem::take(ui.canvas);
        marks::draw_grid(draft, camera, ui.canvas);
        marks::draw_route(&self.trail, TRAIL, camera, ui.canvas);
        if let Some(proof) = &self.proof {
            let look = status::look_of(proof);
            marks::draw_route(&proof.route, look.1, camera, ui.canvas);
            proof.route.end().into_iter().for_each(|end| marks::draw_pin(end, look, camera, ui));
        }
        self.puffs.iter().for_each(|puff| puff.draw(camera, ui));
        draft.marked().into_iter().for_each(|cells| marks::draw_marked(cells, camera, ui));
        if draft.tool() != Tool::Hand || !self.steering.is_busy() {
            marks::draw_cursor(draft, self.steering.cursor, is_at_work, &mut self.picture, &view, ui);
        }
        self.upkeep.faults.draw_marks(camera, ui);
        marks::draw_scroll_bars(camera, ui.canvas);
        let over = std::mem::replace(ui.canvas, under);
        ui.canvas.unread(|canvas| canvas.clipped(MAP, |canvas| canvas.append(&over)));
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
        let saving = match library.writer.trouble() {
            Some(_) => "editor-not-saved",
            None if self.stage.is_saved() => "editor-saved",
            None => "editor-saving",
        };
        status::draw_state(
            self.upkeep.faults.words(self.proof.is_some() || self.has_won, ui),
            self.proof.as_ref(),
            self.has_won.then_some(status::Win { route: &self.trail, is_from_start: self.is_from_start }),
            saving,
            ui,
        );
        if self.first_row.is_none() {
            panels::draw_card(caption, ui);
        }
        status::draw_hint(lit, self.stage.draft.tool(), around.devices, ui);
        self.upkeep.faults.draw_refusal(ui);
    }
}
