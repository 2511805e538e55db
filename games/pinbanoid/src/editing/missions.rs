//! A page of settings for each of a table's missions: whether it is in order, its clock, and its shots.

use kit::Text;
use kit::edit::Setting;
use kit::map::Document;

use crate::stages::{MISSIONS, MOST_STEPS, TABLE_SIZE};

pub const NAMES: [&str; MISSIONS] = ["mission-1", "mission-2", "mission-3"];
const LIMITS: Setting = Setting { name: "", values: "|8|10|12|15|18|20|25|30|45|60", usual: "" };
const ORDER_ROW: usize = 0;
const LIMIT_ROW: usize = 1;
const FIRST_STEP_ROW: usize = 2;

/// Its steps, and whether they are in order.
fn read(mission: usize, document: &Document) -> (Vec<String>, bool) {
    let written = document.property(NAMES[mission]).unwrap_or_default().to_lowercase();
    let steps = written.split(['>', ',']).map(str::trim).filter(|step| !step.is_empty());
    (steps.map(str::to_owned).collect(), !written.contains(','))
}

/// An earlier mission that has no steps. The game reads none after it.
fn awaited(mission: usize, document: &Document) -> Option<usize> {
    (0..mission).find(|earlier| read(*earlier, document).0.is_empty())
}

/// What a step can ask for on this table.
fn shots(document: &Document) -> Vec<String> {
    let on_table = document.objects().filter(|(_, _, middle)| middle.x < TABLE_SIZE.x);
    let names = on_table.filter_map(|(kind, name, _)| match kind {
        "ramp" | "orbit" | "lock" | "scoop" | "standup" => Some(if name.is_empty() { kind } else { name }),
        "target" => Some("targets"),
        "bumper" => Some("bumpers"),
        "spinner" => Some("spinners"),
        "rollover" => Some("lanes"),
        _ => None,
    });
    let mut names: Vec<_> =
        names.map(str::to_lowercase).filter(|name| !name.contains(['>', ',', '/'])).collect();
    names.sort();
    names.dedup();
    names
}

pub fn rows(mission: usize, document: &Document, text: &Text) -> Vec<[String; 2]> {
    if let Some(earlier) = awaited(mission, document) {
        return vec![[text.tr("setting-waits"), text.tr(&format!("page-{}", NAMES[earlier]))]];
    }
    let (steps, is_in_order) = read(mission, document);
    let limit = document.property(&format!("{}-seconds", NAMES[mission]));
    let mut rows = vec![
        [text.tr("setting-order"), text.tr(&format!("setting-order-{is_in_order}"))],
        [text.tr("setting-limit"), limit.map_or_else(|| text.tr("setting-limit-none"), str::to_owned)],
    ];
    let told =
        |step: String| Some(format!("shot-{step}")).filter(|id| text.has(id)).map_or(step, |id| text.tr(&id));
    let steps = steps.into_iter().map(told).chain([text.tr("setting-step-none")]).take(MOST_STEPS);
    rows.extend(
        (1..).zip(steps).map(|(number, step): (u32, _)| {
            [text.tr_with("setting-step", &[("number", number.into())]), step]
        }),
    );
    rows
}

/// Only the last step can be turned to none, so that the rows do not jump.
pub fn turn(mission: usize, row: usize, way: i32, document: &mut Document) {
    let (mut steps, mut is_in_order) = read(mission, document);
    match row {
        _ if awaited(mission, document).is_some() => return,
        ORDER_ROW => is_in_order ^= true,
        LIMIT_ROW => {
            let name = format!("{}-seconds", NAMES[mission]);
            return document
                .set_property(&name, LIMITS.after(document.property(&name).unwrap_or_default(), way));
        }
        _ => {
            let (step, mut choices) = (row - FIRST_STEP_ROW, shots(document));
            if step + 1 >= steps.len() || choices.is_empty() {
                choices.insert(0, String::new());
            }
            steps.resize(steps.len().max(step + 1), String::new());
            let place = choices.iter().position(|choice| *choice == steps[step]).unwrap_or(0);
            steps[step] = choices.swap_remove((place as i32 + way).rem_euclid(choices.len() as i32) as usize);
            steps.retain(|step| !step.is_empty());
        }
    }
    document.set_property(NAMES[mission], &steps.join(if is_in_order { " > " } else { ", " }));
}
