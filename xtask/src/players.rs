//! The players that a tool can be asked for by name.

use kit::{Info, Input, ticks};
use shell::{InputLog, Player};

use crate::output::Result;
use crate::stages::LONGEST_TICKS;

/// A tapped button is down for the first of these, and then up for the second.
const TAP_TICKS: [u64; 2] = [ticks(0.1) as u64, ticks(0.4) as u64];

pub const HELP: &str = "bot, novice, random, idle, or one who never looks, such as hold:fire, tap:jump or \
                        hold:right+fire/tap:jump. A tap comes twice a second";

pub fn named(name: &str, info: &Info) -> Result<Player> {
    Ok(match name {
        "bot" => Player::Bot,
        "novice" => Player::Novice,
        "random" => Player::Random,
        "idle" => Player::Idle,
        pattern => Player::Log(repeating(pattern, info)?),
    })
}

fn repeating(pattern: &str, info: &Info) -> Result<InputLog> {
    let (mut in_a_tap, mut between_taps) = (Input::IDLE, Input::IDLE);
    for part in pattern.split('/') {
        let Some((way @ ("hold" | "tap"), actions)) = part.split_once(':') else {
            return Err(format!("there is no player {pattern}; a player is {HELP}").into());
        };
        for id in actions.split('+') {
            let action = info.actions.iter().find(|action| action.id == id).ok_or_else(|| {
                let known: Vec<_> = info.actions.iter().map(|action| action.id).collect();
                format!("{} has no action {id}; it has {}", info.id, known.join(", "))
            })?;
            in_a_tap = in_a_tap.with(action.button);
            between_taps = between_taps.with_if(action.button, way == "hold");
        }
    }
    let mut log = InputLog::default();
    while log.ticks() < LONGEST_TICKS {
        log.hold(in_a_tap, TAP_TICKS[0]);
        log.hold(between_taps, TAP_TICKS[1]);
    }
    Ok(log)
}

#[test]
fn a_pattern_holds_some_buttons_and_taps_others() {
    let info = crate::stages::games(Some("invaders")).unwrap()[0].info();
    let held = |tick| {
        let input = repeating("hold:left/tap:fire", &info).unwrap().input_at(tick);
        Vec::from_iter(
            info.actions.iter().filter(|action| input.holds(action.button)).map(|action| action.id),
        )
    };
    assert_eq!([5, 6, 30].map(held), [&["left", "fire"][..], &["left"], &["left", "fire"]]);
    assert!(named("tap:jump", &info).unwrap_err().to_string().contains("it has left"));
}
