//! Times the rules where they have the most to do.

use std::time::{Duration, Instant};

use bomber::Bomber;
use kit::{Cabinet, Cues, Input, Masher, Request, Rng, Run, TICKS_PER_SECOND, Vec2, ticks, vec2};
use pinbanoid::Pinbanoid;

use crate::output::Result;
use crate::stages::Stage;

/// The figures of the stage's busiest play, if it has such a benchmark.
pub fn time(stage: &Stage) -> Result<Option<String>> {
    Ok(match (stage.game.info().id, stage.id.as_str()) {
        ("pinbanoid", id) if !id.starts_with('p') => Some(three_balls(&stage.request)?),
        ("bomber", "classic") => Some(bombers_rules_alone()?),
        ("bomber", "random") => Some(eight_hard_bots()?),
        _ => None,
    })
}

/// Random presses on the table, where each ball that drains is thrown up again from the flippers.
fn three_balls(request: &Request) -> Result<String> {
    const SEEDS: u64 = 31;
    const TRY_TICKS: u32 = ticks(10.0);
    const OVER_THE_FLIPPERS_PIXELS: f32 = 60.0;
    /// Pixels a second: the most to either side, and upwards.
    const THROW: Vec2 = vec2(400.0, 900.0);
    let setup = Pinbanoid::setup(request).map_err(|refusal| refusal.message)?;
    let time = |seed| {
        let (mut game, mut masher, mut rng) =
            (Pinbanoid::start(&setup, seed), Masher::new(seed), Rng::new(seed));
        let mut ball = game.arena.balls.remove(0);
        (ball.at, ball.hold) = (game.arena.layout.mouth() - Vec2::Y * OVER_THE_FLIPPERS_PIXELS, None);
        let start = Instant::now();
        for _ in 0..TRY_TICKS {
            ball.velocity = vec2(rng.between(-THROW.x, THROW.x), -THROW.y);
            game.arena.balls.resize(3, ball);
            game.step(&[masher.input(&Pinbanoid::INFO)], &mut Cues::default());
        }
        start.elapsed() / TRY_TICKS
    };
    let tick = percentile(&mut Vec::from_iter((0..SEEDS).map(time)), 50);
    let speed = 1.0 / tick.as_secs_f64() / f64::from(TICKS_PER_SECOND);
    Ok(format!("with three balls: {tick:.2?} a tick, {speed:.0} times real time"))
}

/// The first round of four autopilots, played again on its Field with no bots, sound or particles.
fn bombers_rules_alone() -> Result<String> {
    const TRIES: usize = 20;
    let options = vec![("bots".to_owned(), ["person"; 4].join(","))];
    let request = Request { options, ..Request::for_stage("classic") };
    let mut game = Bomber::start(&Bomber::setup(&request).map_err(|refusal| refusal.message)?, 0);
    let mut pilots = [0, 1, 2, 3].map(<<Bomber as Cabinet>::Pilot as kit::Pilot<_>>::for_seat);
    let (start, mut turns) = (game.field.clone(), Vec::new());
    while !game.field.is_decided {
        let inputs = pilots.each_mut().map(|pilot| kit::Pilot::input(pilot, &game));
        turns.extend(game.phase.moves_field().then_some(inputs));
        game.step(&inputs, &mut Cues::default());
    }
    let time = |_| {
        let (mut field, began) = (start.clone(), Instant::now());
        turns.iter().for_each(|inputs| field.step(inputs));
        began.elapsed()
    };
    let seconds = (0..TRIES).map(time).min().unwrap_or_default().as_secs_f64();
    Ok(format!("with the rules alone: {:.1} million turns a second", turns.len() as f64 / seconds / 1e6))
}

/// Each tick until the first of them dies, as the best of three tries.
fn eight_hard_bots() -> Result<String> {
    const SEEDS: u64 = 5;
    let options = [("size", "19x13".to_owned()), ("bots", ["hard"; 8].join(","))];
    let request = Request {
        options: options.map(|(name, value)| (name.to_owned(), value)).into(),
        ..Request::default()
    };
    let (setup, mut times) = (Bomber::setup(&request).map_err(|refusal| refusal.message)?, Vec::new());
    for seed in 0..SEEDS {
        let (mut game, inputs) = (Bomber::start(&setup, seed), [Input::IDLE; 8]);
        while game.field.characters.iter().all(|one| one.is_alive()) {
            let time_a_copy = |_| {
                let (mut copy, start) = (game.clone(), Instant::now());
                copy.step(&inputs, &mut Cues::default());
                start.elapsed()
            };
            if game.phase.moves_field() {
                times.extend((0..3).map(time_a_copy).min());
            }
            game.step(&inputs, &mut Cues::default());
        }
    }
    let [median, high] = [50, 99].map(|percent| percentile(&mut times, percent));
    Ok(format!("with eight hard bots on 19x13: {median:.0?} a tick, {high:.0?} at the 99th percentile"))
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    *times.select_nth_unstable(times.len() * percent / 100).1
}
