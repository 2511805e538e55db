//! From the command line to a Setup.

use kit::{Mode, Refusal, Request, Shared, Stage};

use crate::rules::{
    CATALOGUE, Door, Gear, Item, Journey, Level, STAGES, STORY_STAGES, Setup, Thing, stage_id,
};
use crate::stages;

pub fn stages() -> Vec<Stage> {
    (0..STAGES).map(|stage| Stage { id: stage_id(stage), mode: Mode::Story }).collect()
}

pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    request.allow_options(&["gear", "from", "journey"])?;
    let level = match &request.file {
        Some(source) => Shared::new(stages::read(source)?),
        None => stages::stage(request.stage_index(&stages())?.unwrap_or(0)),
    };
    let ids = format!("all, earned, {}", CATALOGUE.map(|(_, id, _)| id).join(", "));
    let gear = request.option_by("gear", &ids, |list| {
        if list.trim().eq_ignore_ascii_case("earned") { Some(earned_gear(&level)) } else { read_gear(list) }
    })?;
    let from_boss = request
        .option_by("from", "start, boss", |value| choose(value, [("start", false), ("boss", true)]))?;
    let from_boss = from_boss.unwrap_or(false).then(Door::default);
    if from_boss.is_some() && !level.things.iter().any(|placed| matches!(placed.thing, Thing::Boss(_))) {
        return Err(Refusal::usage("refusal-no-boss"));
    }
    let journeys = [("first", Journey::First), ("second", Journey::Second)];
    let journey =
        request.option_by("journey", "first, second", |value| choose(value, journeys))?.unwrap_or_default();
    let (file, bare) = (request.file.as_ref().map(|source| source.name.clone()), Setup::bare(level));
    Ok(Setup { gear: gear.unwrap_or_else(|| bare.gear.clone()), file, from_boss, journey, ..bare })
}

fn choose<T>(value: &str, choices: [(&str, T); 2]) -> Option<T> {
    choices.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(value)).map(|(_, choice)| choice)
}

/// Reads `dash,glide,laser`: each item at its top tier, with the last ammunition and pet equipped.
fn read_gear(list: &str) -> Option<Gear> {
    let find = |name: &str| CATALOGUE.iter().find(|(_, id, _)| id.eq_ignore_ascii_case(name));
    let (all, names): (Vec<_>, Vec<_>) =
        list.split(',').map(str::trim).partition(|name| name.eq_ignore_ascii_case("all"));
    let items: Vec<Item> =
        names.into_iter().map(|name| find(name).map(|(item, ..)| *item)).collect::<Option<_>>()?;
    let mut gear = if all.is_empty() { Gear::with(items.iter().copied()) } else { Gear::everything() };
    gear.ammo = items.iter().rev().find_map(|item| item.ammo()).unwrap_or(gear.ammo);
    gear.pet = items.iter().rev().find_map(|item| item.pet()).or(gear.pet);
    Some(gear)
}

/// What a player may well have bought before a stage: as much of a plain shopping list as half of the earlier
/// stages' money pays for, leaving out their caches. A run that makes no detours picks up about that half.
pub fn earned_gear(level: &Level) -> Gear {
    use Item::*;
    const LIST: [Item; 12] = [
        MaxHealth, DoubleJump, Shot, Special, Dodge, Reload, MaxHealth, Dash, Shot, Special, Glide, MaxHealth,
    ];
    let earlier = 0..level.stage.map_or(0, usize::from).min(STORY_STAGES);
    let mut wallet =
        earlier.map(|index| stages::stage(index).payout()[..3].iter().sum::<u32>()).sum::<u32>() / 2;
    let mut gear = Gear::default();
    for item in LIST {
        let Some(left) = wallet.checked_sub(item.prices()[usize::from(gear.tier(item))]) else { break };
        wallet = left;
        *gear.tiers.entry(item).or_default() += 1;
    }
    gear.tiers.extend(level.needs.iter().map(|ability| (ability.item(), 1)));
    gear
}
