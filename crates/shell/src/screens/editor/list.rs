//! The player's stages and sets, and what can be done with each.

use kit::map::Document;
use kit::{Notice, Rect, Refusal, Ui, WIDTH};

use super::answer::{Outing, Surroundings, Turn, Wish};
use super::buttons::{self, Button, Form};
use super::column::{Column, Part};
use super::preview::Preview;
use crate::editor::{Item, Library, Set, Sets};
use crate::screens::online::look::{CYAN, THEME, draw_bar, draw_middle, draw_plate, neon};

const ROWS: Rect = Rect::new(24, 72, 300, 384);
const PREVIEW: Rect = Rect::new(344, 72, 592, 304);
const DEEDS: Rect = Rect::new(344, 388, 592, 66);
const UNDO: Rect = Rect::new(744, 16, 192, 44);
const DEED_GAP: i32 = 8;
/// The first of the buttons in the bar, after Back.
const FOOT_BUTTON: Rect = Rect::new(168, 481, 182, 48);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Column(Part),
    Edit,
    Play,
    Share,
    Scores,
    Copy,
    Rename,
    Delete,
    Undo,
    New,
    NewSet,
    Paste,
    Folder,
    Back,
}

pub(super) struct ListScreen {
    column: Column,
    focus: Option<Action>,
    /// To be chosen once it is listed.
    pub wanted: Option<Item>,
}

impl ListScreen {
    pub fn new() -> Self {
        Self { column: Column::new(ROWS), focus: None, wanted: None }
    }

    pub fn tick(
        &mut self,
        (library, sets): (&mut Library, &mut Sets),
        preview: &mut Preview,
        around: &Surroundings,
        ui: &mut Ui,
    ) -> Option<Turn> {
        let part =
            |action: Option<Action>| if let Some(Action::Column(part)) = action { Some(part) } else { None };
        let stages = library.stages.iter().map(|stage| Item::Stage(stage.name.clone()));
        let items: Vec<_> = (0..sets.all.len()).map(Item::Set).chain(stages).collect();
        if let Some(row) = items.iter().position(|item| Some(item) == self.wanted.as_ref()) {
            self.column.choose(row, items.len());
            (self.wanted, self.focus) = (None, Some(Action::Column(Part::Row(row))));
        }
        self.column.scroll(items.len(), part(self.focus), ui);
        let chosen = items.get(self.column.chosen);
        ui.canvas.text(&ui.tr("editor-list-title"), WIDTH / 2, 36, THEME.title());
        let pictured = match chosen {
            Some(Item::Stage(name)) => library.stage(name),
            Some(Item::Set(index)) => sets.all[*index].stages.iter().find_map(|name| library.stage(name)),
            None => None,
        };
        if let Some(stage) = pictured {
            preview.show(
                PREVIEW,
                (stage.name.clone(), stage.stamp),
                &|| library.read(&stage.name),
                around,
                ui,
            );
        } else {
            let words = if chosen.is_some() { ui.tr("editor-set-empty") } else { ui.tr("editor-none") };
            draw_plate(ui.canvas, PREVIEW, THEME.edge, 0.0);
            draw_middle(ui.canvas, &words, PREVIEW.inset(40), neon(18, THEME.dim).centred());
        }
        draw_bar(ui, "", CYAN);
        let row = |index: usize| match &items[index] {
            Item::Set(index) => ("set", sets.all[*index].title.clone()),
            Item::Stage(name) => ("stage", library.label(name)),
        };
        let mut all = self.column.buttons(items.len(), Action::Column, &row, ui);
        all.extend(self.other_buttons(chosen, pictured.is_some() && preview.fault.is_none(), ui));
        if !library.bin.is_empty() {
            all.push(Button::new(Action::Undo, UNDO, "undo", ui.tr("editor-undo")));
        }
        let pressed = buttons::show(&all, &mut self.focus, ui);
        let again = self.column.follow(items.len(), [part(pressed), part(self.focus)], ui);
        let action = again.map(|_| Action::Edit).or(pressed).or(ui.nav.back.then_some(Action::Back))?;
        self.act(action, items.get(self.column.chosen), (library, sets), around, ui).unwrap_or_else(
            |refusal| {
                library.notices.push(Notice::new("map-remark").with("remark", around.tell(&refusal)));
                None
            },
        )
    }

    fn other_buttons(&self, chosen: Option<&Item>, is_playable: bool, ui: &Ui) -> Vec<Button<Action>> {
        let third = if let Some(Item::Set(_)) = chosen {
            (Action::Scores, "scores")
        } else {
            (Action::Share, "share")
        };
        let deeds = [
            (Action::Edit, "edit"),
            (Action::Play, "play"),
            third,
            (Action::Copy, "copy"),
            (Action::Rename, "rename"),
            (Action::Delete, "delete"),
        ];
        let pitch = (DEEDS.w + DEED_GAP) / deeds.len() as i32;
        let named = |action: Action, area: Rect, id: &str| {
            Button::new(action, area, id, ui.tr(&format!("editor-{id}")))
        };
        let mut all = vec![Button::main(Action::New, "new", ui.tr("editor-new"))];
        for (place, (action, id)) in (0..).zip(deeds).filter(|_| chosen.is_some()) {
            let area = Rect { x: DEEDS.x + place * pitch, w: pitch - DEED_GAP, ..DEEDS };
            let needs_a_map = matches!(action, Action::Play | Action::Share | Action::Scores);
            all.push(named(action, area, id).formed(Form::Tall).enabled(is_playable || !needs_a_map));
        }
        let last = (!ui.host.holds_copies()).then_some((Action::Folder, "folder"));
        for (place, (action, id)) in
            (0..).zip([(Action::Paste, "paste"), (Action::NewSet, "set")].into_iter().chain(last))
        {
            all.push(named(action, FOOT_BUTTON.shifted(place * (FOOT_BUTTON.w + DEED_GAP), 0), id));
        }
        all.push(Button::back(Action::Back, ui));
        all
    }

    fn act(
        &mut self,
        action: Action,
        chosen: Option<&Item>,
        (library, sets): (&mut Library, &mut Sets),
        around: &Surroundings,
        ui: &mut Ui,
    ) -> Result<Option<Turn>, Refusal> {
        match (action, chosen.cloned()) {
            (Action::Back, _) => return Ok(Some(Turn::Shell(Wish::Leave))),
            (Action::New, _) => return Ok(Some(Turn::ToOriginals)),
            (Action::Edit, Some(Item::Stage(name))) => return Ok(Some(Turn::ToMap(name))),
            (Action::Edit, Some(Item::Set(index))) => return Ok(Some(Turn::ToSet(index))),
            (Action::Share, Some(Item::Stage(name))) => return Ok(Some(Turn::Share(name))),
            (Action::Scores, Some(Item::Set(index))) => return Ok(Some(Turn::SetScores(index))),
            (Action::Rename, Some(Item::Stage(name))) => return Ok(Some(Turn::Rename(name))),
            (Action::Rename, Some(Item::Set(index))) => return Ok(Some(Turn::RenameSet(index))),
            (Action::Play, Some(Item::Set(index))) => return Ok(Some(Turn::PlaySet(index))),
            (Action::Play, Some(Item::Stage(name))) => {
                return Ok(Some(Turn::Shell(Wish::Play(
                    around.start(library.read(&name)?, Vec::new())?,
                    Outing::Stage,
                ))));
            }
            (Action::NewSet, _) => {
                let index = sets.add(Set { title: ui.tr("editor-first-set"), stages: Vec::new() });
                return Ok(index.map(Turn::ToSet));
            }
            (Action::Copy, Some(Item::Stage(name))) => {
                let document = Document::read(&library.read(&name)?, &library.game.legend())?;
                let title = crate::editor::title_of(document.property("title"), &name);
                self.wanted = Some(Item::Stage(library.add(document, &title, &name)));
            }
            (Action::Copy, Some(Item::Set(index))) => {
                self.wanted = sets.add(sets.all[index].clone()).map(Item::Set)
            }
            (Action::Delete, Some(Item::Stage(name))) => library.delete(&name),
            (Action::Delete, Some(Item::Set(index))) => library.delete_set(index, sets),
            (Action::Undo, _) => self.wanted = library.restore(sets),
            (Action::Paste, _) => ui.host.ask_for_paste(),
            (Action::Folder, _) => ui.host.reveal_folder(),
            _ => {}
        }
        Ok(None)
    }
}
