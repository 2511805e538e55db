//! Putting stages into a set, and in order.

use kit::{Rect, Ui, WIDTH};

use super::answer::Turn;
use super::buttons::{self, Button, Form};
use super::column::{Column, Part};
use crate::editor::{Library, Sets};
use crate::screens::online::look::{CYAN, THEME, draw_bar, draw_middle, draw_plate, neon};

const ALL_STAGES: Rect = Rect::new(40, 108, 360, 346);
const ITS_STAGES: Rect = Rect::new(440, 108, 360, 346);
const FIRST_DEED: Rect = Rect::new(816, 108, 112, 66);
const DEED_PITCH: i32 = 74;
const HEADINGS_Y: i32 = 86;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    All(Part),
    Its(Part),
    Move(isize),
    Remove,
    Rename,
    Play,
    Back,
}

pub(super) struct SetScreen {
    pub index: usize,
    all: Column,
    its: Column,
    focus: Option<Action>,
}

impl SetScreen {
    pub fn new(index: usize) -> Self {
        Self { index, all: Column::new(ALL_STAGES), its: Column::new(ITS_STAGES), focus: None }
    }

    pub fn tick(&mut self, (library, sets): (&Library, &mut Sets), ui: &mut Ui) -> Option<Turn> {
        let of_all =
            |action: Option<Action>| if let Some(Action::All(part)) = action { Some(part) } else { None };
        let of_its =
            |action: Option<Action>| if let Some(Action::Its(part)) = action { Some(part) } else { None };
        let Some(set) = sets.all.get(self.index) else { return Some(Turn::ToList) };
        let (all_count, count) = (library.stages.len(), set.stages.len());
        self.all.scroll(all_count, of_all(self.focus), ui);
        self.its.scroll(count, of_its(self.focus), ui);
        ui.canvas.text(&set.title, WIDTH / 2, 36, THEME.title().fit(WIDTH - 80));
        for (area, heading) in
            [(ALL_STAGES, ui.tr("editor-list-title")), (ITS_STAGES, ui.tr("editor-set-order"))]
        {
            draw_plate(
                ui.canvas,
                Rect { y: HEADINGS_Y - 10, h: area.bottom() - HEADINGS_Y + 6, ..area }.inset(-10),
                THEME.edge,
                0.0,
            );
            ui.canvas.text(&heading, area.centre().x, HEADINGS_Y, neon(16, CYAN).centred());
        }
        if count == 0 {
            draw_middle(
                ui.canvas,
                &ui.tr("editor-set-how"),
                Rect { h: 140, ..ITS_STAGES },
                neon(17, THEME.dim).centred(),
            );
        }
        draw_bar(ui, &ui.tr("editor-set-about"), CYAN);
        let mut all = self.all.buttons(
            all_count,
            Action::All,
            &|index| ("new", library.stages[index].title().to_owned()),
            ui,
        );
        all.iter_mut().for_each(|button| button.face.is_on = false);
        let row = |index: usize| match library.stage(&set.stages[index]) {
            Some(stage) => ("stage", format!("{}. {}", index + 1, stage.title())),
            None => ("warning", format!("{}. {}", index + 1, set.stages[index])),
        };
        all.extend(self.its.buttons(count, Action::Its, &row, ui));
        let chosen = self.its.chosen;
        let deeds = [
            (Action::Move(-1), "up", chosen > 0),
            (Action::Move(1), "down", chosen + 1 < count),
            (Action::Remove, "delete", count > 0),
            (Action::Rename, "rename", true),
        ];
        for (place, (action, id, is_enabled)) in (0..).zip(deeds) {
            let words = if action == Action::Remove {
                ui.tr("editor-take-out")
            } else {
                ui.tr(&format!("editor-{id}"))
            };
            all.push(
                Button::new(action, FIRST_DEED.shifted(0, place * DEED_PITCH), id, words)
                    .formed(Form::Tall)
                    .enabled(is_enabled),
            );
        }
        all.push(Button::main(Action::Play, "play", ui.tr("editor-play")).enabled(count > 0));
        all.push(Button::back(Action::Back, ui));
        let pressed = buttons::show(&all, &mut self.focus, ui);
        self.all.follow(all_count, [of_all(pressed), of_all(self.focus)], ui);
        self.its.follow(count, [of_its(pressed), of_its(self.focus)], ui);
        match pressed.or(ui.nav.back.then_some(Action::Back))? {
            Action::Back => return Some(Turn::ToList),
            Action::Play => return Some(Turn::PlaySet(self.index)),
            Action::Rename => return Some(Turn::RenameSet(self.index)),
            Action::All(Part::Row(row)) => {
                sets.change(|all| all[self.index].stages.push(library.stages[row].name.clone()));
                self.its.choose(count, count + 1);
            }
            Action::Move(way) => {
                sets.change(|all| all[self.index].stages.swap(chosen, chosen.saturating_add_signed(way)));
                self.its.choose(chosen.saturating_add_signed(way), count);
            }
            Action::Remove => sets.change(|all| _ = all[self.index].stages.remove(chosen)),
            Action::All(_) | Action::Its(_) => {}
        }
        None
    }
}
