//! The players that a tool can be asked for by name.

use kit::{Info, Input, ticks};
use shell::{InputLog, Player};

use crate::output::Result;
use crate::stages::LONGEST_TICKS;

/// A tapped button is down for the first of these, and then up for the second.
const TAP_TICKS: [u64; 2] = [ticks(0.1) as u64, ticks(0.4) as u64];
/// How many taps long each turn of a sweep is.
const TAPS_IN_A_SWEEP: usize = 6;

pub const HELP: &str = "bot, novice, random, idle, or one who never looks, such as hold:fire, tap:jump or \
                        hold:right+fire/tap:jump. A tap comes twice a second. With \
                        hold:fire/sweep:left+right, the last two are held in turn for three seconds each";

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
    let mut swept = Vec::new();
    for part in pattern.split('/') {
        let Some((way @ ("hold" | "tap" | "sweep"), actions)) = part.split_once(':') else {
            return Err(format!("there is no player {pattern}; a player is {HELP}").into());
        };
        for id in actions.split('+') {
            let action = info.actions.iter().find(|action| action.id == id).ok_or_else(|| {
                let known: Vec<_> = info.actions.iter().map(|action| action.id).collect();
                format!("{} has no action {id}; it has {}", info.id, known.join(", "))
            })?;
            swept.extend((way == "sweep").then_some(action.button));
            in_a_tap = in_a_tap.with_if(action.button, way != "sweep");
            between_taps = between_taps.with_if(action.button, way == "hold");
        }
    }
    let mut log = InputLog::default();
    let mut turns = swept.iter().flat_map(|&button| [button; TAPS_IN_A_SWEEP]).cycle();
    while log.ticks() < LONGEST_TICKS {
        let turn = turns.next();
        for (input, ticks) in [in_a_tap, between_taps].into_iter().zip(TAP_TICKS) {
            log.hold(turn.map_or(input, |button| input.with(button)), ticks);
        }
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
    let sweep = repeating("hold:fire/sweep:left+right", &info).unwrap();
    let pressed = |tick| {
        info.actions.iter().map(|action| sweep.input_at(tick).holds(action.button)).collect::<Vec<_>>()
    };
    assert_eq!([179, 180].map(pressed), [[true, false, true], [false, true, true]]);
    assert!(named("tap:jump", &info).unwrap_err().to_string().contains("it has left"));
}
