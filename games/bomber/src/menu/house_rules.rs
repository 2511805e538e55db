//! The rules of a battle that are seldom changed, and each seat's handicap.

use kit::{List, Pick, Rect, Row, Ui, Value};

use super::page::draw_page;
use crate::progress::BattleChoices;
use crate::rules::{HANDICAPS, Items, MOST_EXTRA_MONSTERS, Riders, Rotation, SeatSetup};
use crate::view::palette::{CREAM, THEME, outlined};
use crate::view::{Art, MIDDLE_X};

const LIST: Rect = Rect::new(MIDDLE_X - 260, 104, 520, 340);
const REMARK_Y: i32 = 482;

#[derive(Clone, Copy)]
enum Item {
    Rotation,
    Riders,
    Items,
    Monsters,
    Teams,
    Replays,
    Handicap(usize),
}

/// Says whether the player has left the page.
pub(super) fn show(
    list: &mut List,
    choices: &mut BattleChoices,
    seats: &[SeatSetup],
    art: &mut Art,
    ui: &mut Ui,
) -> bool {
    let general = [Item::Rotation, Item::Riders, Item::Items, Item::Monsters, Item::Teams, Item::Replays];
    let items: Vec<_> = general.into_iter().chain((0..seats.len()).map(Item::Handicap)).collect();
    let rows: Vec<_> = items.iter().map(|item| row(*item, choices, seats, ui)).collect();
    draw_page(&ui.tr("house-title"), art, ui);
    THEME.draw_panel(ui.canvas, LIST.inset(-16));
    if let Some(pick) = list.show(ui, LIST, &rows, &THEME) {
        change(items[pick.row], pick, choices);
    }
    let remark = match items.get(list.focus) {
        Some(Item::Rotation) if choices.rules.rotation == Rotation::Shuffle => ui.tr("house-rotation-about"),
        Some(Item::Riders) => ui.tr("house-riders-about"),
        Some(Item::Handicap(seat)) => {
            ui.tr(&format!("handicap-{}", choices.handicaps[*seat] - HANDICAPS.start()))
        }
        _ => String::new(),
    };
    ui.canvas.text(&remark, MIDDLE_X, REMARK_Y, outlined(15, CREAM).fit(880));
    ui.back_button(&THEME)
}

fn row(item: Item, choices: &BattleChoices, seats: &[SeatSetup], ui: &Ui) -> Row {
    let rules = choices.rules;
    let named = |topic: &str, id: &str| Value::Choice(ui.tr(&format!("{topic}-{id}")));
    let (label, value) = match item {
        Item::Rotation => ("house-rotation", named("rotation", rules.rotation.id())),
        Item::Riders => ("house-riders", named("riders", rules.riders.id())),
        Item::Items => ("picker-items", named("items", rules.items.id())),
        Item::Monsters => ("picker-monsters", Value::Choice(rules.monsters.to_string())),
        Item::Teams => ("picker-teams", Value::Switch(rules.has_teams)),
        Item::Replays => ("house-replays", Value::Switch(rules.has_replays)),
        Item::Handicap(seat) => {
            let label = ui.tr_with(
                "house-handicap",
                &[("name", seats[seat].animal.name().into()), ("number", (seat + 1).into())],
            );
            let handicap = choices.handicaps[seat];
            return Row::with(
                label,
                Value::Choice(if handicap == 0 { "0".to_owned() } else { format!("{handicap:+}") }),
            );
        }
    };
    Row::with(ui.tr(label), value)
}

fn change(item: Item, pick: Pick, choices: &mut BattleChoices) {
    let rules = &mut choices.rules;
    match item {
        Item::Rotation => {
            rules.rotation = Rotation::ALL[pick.cycle(rules.rotation as usize, Rotation::ALL.len())]
        }
        Item::Riders => rules.riders = Riders::ALL[pick.cycle(rules.riders as usize, Riders::ALL.len())],
        Item::Items => rules.items = Items::ALL[pick.cycle(rules.items as usize, Items::ALL.len())],
        Item::Monsters => {
            rules.monsters = pick.cycle(rules.monsters.into(), usize::from(MOST_EXTRA_MONSTERS) + 1) as u8
        }
        Item::Teams => rules.has_teams ^= true,
        Item::Replays => rules.has_replays ^= true,
        Item::Handicap(seat) => {
            let handicap = &mut choices.handicaps[seat];
            *handicap = HANDICAPS.start()
                + pick.cycle((*handicap - HANDICAPS.start()) as usize, HANDICAPS.count()) as i8;
        }
    }
}
