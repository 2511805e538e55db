//! From the command line to a Setup.

use kit::{Mode, Refusal, Request, Shared, Stage};

use crate::rules::{CATALOGUE, Gear, Item, STAGES, Setup};
use crate::stages;

pub fn stages() -> Vec<Stage> {
    (1..=STAGES).map(|stage| Stage { id: stage.to_string(), mode: Mode::Story }).collect()
}

pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    request.allow_options(&["gear"])?;
    let level = match &request.file {
        Some(source) => Shared::new(stages::read(source)?),
        None => stages::stage(request.stage_index(&stages())?.unwrap_or(0)),
    };
    let ids = CATALOGUE.map(|(_, id, _)| id).join(", ");
    let gear = request.option_by("gear", &ids, read_gear)?;
    let file = request.file.as_ref().map(|source| source.name.clone());
    Ok(Setup { gear: gear.unwrap_or_default(), file, ..Setup::bare(level) })
}

/// Reads `dash,glide,laser`: each item at its top tier, with the last ammunition and pet equipped.
fn read_gear(list: &str) -> Option<Gear> {
    let find = |name: &str| CATALOGUE.iter().find(|(_, id, _)| id.eq_ignore_ascii_case(name.trim()));
    let items: Vec<Item> =
        list.split(',').map(|name| find(name).map(|(item, ..)| *item)).collect::<Option<_>>()?;
    let mut gear = Gear::with(items.iter().copied());
    gear.ammo = items.iter().rev().find_map(|item| item.ammo()).unwrap_or(gear.ammo);
    gear.pet = items.iter().rev().find_map(|item| item.pet());
    Some(gear)
}
