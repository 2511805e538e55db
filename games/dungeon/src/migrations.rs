//! From each version of the save to the next.

use std::collections::BTreeSet;

use kit::{Ledger, Migration};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::progress::{cell_of_thing, purchase_name};
use crate::rules::{Thing, stage_id};
use crate::stages;

pub const ALL: &[Migration] = &[Migration { progress: keep_ledgers, run: count_feats, rescores: |_| true }];

/// The cell of each stage's note in version 1.
const OLD_NOTES: [(u16, u16); 12] = [
    (161, 11),
    (154, 46),
    (129, 32),
    (55, 41),
    (209, 18),
    (125, 35),
    (145, 38),
    (86, 72),
    (111, 14),
    (135, 34),
    (147, 27),
    (204, 36),
];
const OLD_PRICES: [(&str, &[u32]); 17] = [
    ("double-jump", &[250]),
    ("dash", &[300]),
    ("glide", &[350]),
    ("waterfall", &[200]),
    ("laser", &[600]),
    ("max-health", &[150, 350, 600]),
    ("run", &[60, 150, 300]),
    ("jump", &[60, 150, 300]),
    ("dodge", &[50, 120, 250]),
    ("shot", &[120, 350, 700]),
    ("special", &[100, 250, 500]),
    ("magnet", &[250]),
    ("armour", &[550]),
    ("rapid", &[650]),
    ("collector", &[300]),
    ("shooter", &[600]),
    ("shield", &[500]),
];

/// The name in a ledger for the money of version 1 that nothing else accounts for.
const REST: &str = "earlier";

/// Version 1 kept only the wallet, and took a best time to mean that a stage was cleared. The wallet stays
/// the same. Its money is entered under the things that paid it, so that two such saves join rightly
/// whether or not one began as a copy of the other.
fn keep_ledgers(progress: &mut Value) -> Option<()> {
    let wallet = u32::deserialize(progress.as_object_mut()?.remove("wallet").unwrap_or(json!(0))).ok()?;
    let mut spent = Ledger::default();
    for (item, prices) in OLD_PRICES {
        let tiers = progress["gear"]["tiers"][item].as_u64().unwrap_or(0) as usize;
        (1..)
            .zip(prices)
            .take(tiers)
            .for_each(|(tier, price)| spent.enter(purchase_name(item, tier), *price));
    }
    let collected = u32::deserialize(&progress["deeds"]["money"]).unwrap_or(0);
    spent.enter(REST, collected.saturating_sub(wallet).saturating_sub(spent.total()));

    let (mut earned, mut left) = (Ledger::default(), wallet.saturating_add(spent.total()));
    for (name, worth) in (0..OLD_NOTES.len()).flat_map(|stage| finds(progress, stage)) {
        let paid = if earned.sum_for(&name) == 0 { worth.min(left) } else { 0 };
        earned.enter(name, paid);
        left -= paid;
    }
    earned.enter(REST, left);
    (progress["earned"], progress["spent"]) = (json!(earned), json!(spent));

    let records = progress.get_mut("records").and_then(Value::as_object_mut);
    records.into_iter().flatten().try_for_each(|(id, record)| {
        let note =
            (0..).zip(OLD_NOTES).find(|(stage, _)| stage_id(*stage) == *id).map(|(_, cell)| json!(cell));
        let has_note =
            record["taken"].as_array().zip(note).is_some_and(|(taken, note)| taken.contains(&note));
        record.as_object_mut()?.insert("has_note".into(), has_note.into());
        let is_cleared = record["best_ticks"].is_number();
        record.as_object_mut()?.insert("is_cleared".into(), is_cleared.into());
        Some(())
    })
}

/// The results tell the time and the wounds of the whole run, and not only of what is left of it.
fn count_feats(run: &mut Value) -> Option<()> {
    let state = run.get_mut("state")?;
    let wounds = state["deeds"]["wounds"].as_u64().unwrap_or(0);
    let feats = json!({"ticks": state["world"]["clock"], "wounds": wounds, "slain": [], "found": []});
    state.as_object_mut()?.insert("feats".into(), feats);
    Some(())
}

/// A name and the worth of each thing that was taken in a stage.
fn finds(progress: &Value, stage: usize) -> Vec<(String, u32)> {
    let id = stage_id(stage);
    let Ok(taken) = BTreeSet::<(u16, u16)>::deserialize(&progress["records"][&id]["taken"]) else {
        return Vec::new();
    };
    let level = stages::stage(stage);
    let find = |index: usize| {
        let (x, y) = cell_of_thing(&level, index).filter(|cell| taken.contains(cell))?;
        let worth = match level.things[index].thing {
            Thing::Money(money) => money.worth(),
            Thing::Breakable(kind) => level.worth_of(kind),
            Thing::Cache(_) => level.cache_worth(),
            _ => return None,
        };
        Some((format!("{id}:{x},{y}"), worth))
    };
    (0..level.things.len()).filter_map(find).collect()
}

#[cfg(test)]
mod tests {
    use kit::Progress as _;

    use super::*;
    use crate::progress::Progress;
    use crate::rules::{Journey, TILE};

    /// A version 1 player who took the first coins of these stages, and $7 from enemies. Also gives the coins' worth.
    fn old_player(stages_played: &[usize], bought: Value, spent: u32) -> (Progress, u32) {
        let (mut records, mut coins) = (json!({}), 0);
        for stage in stages_played {
            let level = stages::stage(*stage);
            let money = level.things.iter().enumerate().filter_map(|(index, placed)| match placed.thing {
                Thing::Money(money) => Some((cell_of_thing(&level, index).unwrap(), money.worth())),
                _ => None,
            });
            let (taken, worths): (Vec<_>, Vec<_>) = money.unzip();
            coins += worths.iter().sum::<u32>();
            records[stage_id(*stage)] = json!({"best_ticks": 900, "taken": taken});
        }
        let mut old = json!({
            "wallet": coins + 7 - spent, "gear": {"tiers": bought}, "deeds": {"money": coins + 7}, "records": records,
        });
        keep_ledgers(&mut old).unwrap();
        (serde_json::from_value(old).unwrap(), coins)
    }

    #[test]
    fn the_wallet_and_the_open_stages_stay() {
        let (progress, coins) = old_player(&[0, 1], json!({"run": 1}), 60 + 15);
        assert_eq!(
            (progress.wallet(), progress.frontier(Journey::First), progress.best_ticks(1, Journey::First)),
            (coins + 7 - 75, 2, Some(900))
        );
    }

    #[test]
    fn what_was_bought_at_an_old_price_and_a_note_that_has_moved_stay() {
        let mut old = json!({
            "wallet": 40, "gear": {"tiers": {"laser": 1, "shot": 3}},
            "records": {"2": {"taken": [[154, 46]]}, "3": {"taken": [[154, 46]]}},
        });
        keep_ledgers(&mut old).unwrap();
        let progress: Progress = serde_json::from_value(old).unwrap();
        assert_eq!((progress.wallet(), progress.gear.tiers.values().sum::<u8>()), (40, 4));
        assert_eq!([1, 2].map(|stage| progress.has_note(stage)), [true, false]);
    }

    #[test]
    fn the_caches_of_version_1_stay_found_and_no_new_secret_is_taken_for_found() {
        #[rustfmt::skip]
        let caches = [
            [(96, 12), (81, 33)], [(81, 8), (143, 39)], [(237, 12), (102, 29)], [(107, 7), (82, 33)],
            [(84, 7), (171, 13)], [(124, 9), (49, 52)], [(112, 13), (265, 35)], [(74, 8), (118, 91)],
            [(83, 9), (264, 31)], [(112, 8), (35, 32)], [(230, 8), (110, 42)], [(185, 8), (126, 31)],
        ];
        let records = (0..).zip(caches).map(|(stage, taken)| (stage_id(stage), json!({"taken": taken})));
        let mut old = json!({"records": Value::Object(records.collect())});
        keep_ledgers(&mut old).unwrap();
        let progress: Progress = serde_json::from_value(old).unwrap();
        for (stage, level) in (0..caches.len()).map(|stage| (stage, stages::stage(stage))) {
            let are_caches =
                level.secrets().map(|index| matches!(level.things[index].thing, Thing::Cache(_)));
            assert_eq!(progress.secrets(stage), are_caches.collect::<Vec<_>>(), "{stage}");
        }
        // These stages were 381 and 409 tiles wide, so no old cell is a key's.
        assert!(
            [(2, 381.0), (6, 409.0)].iter().all(|(stage, width)| stages::stage(*stage)
                .find(Thing::Key)
                .unwrap()
                .x
                > width * TILE)
        );
    }

    #[test]
    fn an_older_copy_adds_no_money_and_other_stages_add_theirs() {
        let (mut further, _) = old_player(&[0, 1], json!({"run": 1}), 60);
        let wallet = further.wallet();
        further.join(&old_player(&[0], json!({}), 0).0);
        assert_eq!(further.wallet(), wallet);
        let (elsewhere, coins) = old_player(&[2], json!({}), 0);
        further.join(&elsewhere);
        assert_eq!(further.wallet(), wallet + coins);
    }
}
