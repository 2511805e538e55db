//! The autopilot with a person's faults, to measure how hard each stage is.

use std::collections::VecDeque;

use kit::{Cues, Input, Rng, Run, Verdict, ticks};

use super::{Brain, Skill};
use crate::rules::{Course, Event, Field, Game, Powers, Setup, StorySetup};
use crate::stages::STORY;

const REACTION_TURNS: usize = ticks(0.25) as usize;
const MISTIMED_PERCENT: u32 = 30;
const MOST_MISTIMED_TURNS: u32 = ticks(0.1);
const LONGEST_TICKS: u32 = ticks(15.0 * 60.0);

/// It knows where it is and what it laid, and sees Monsters, Bosses and their attacks late.
struct LatePlayer {
    brain: Brain,
    rng: Rng,
    seen: VecDeque<Field>,
    held: Input,
    lag: u32,
}

impl LatePlayer {
    fn input(&mut self, field: &Field) -> Input {
        self.seen.push_back(field.clone());
        let past = if self.seen.len() > REACTION_TURNS {
            self.seen.pop_front().unwrap()
        } else {
            self.seen[0].clone()
        };
        let mut believed = field.clone();
        (believed.monsters, believed.strikes) = (past.monsters, past.strikes);
        believed.characters[1..].clone_from_slice(&past.characters[1..]);
        believed.bombs.retain(|bomb| bomb.owner == 0 || usize::from(bomb.age) >= REACTION_TURNS);
        let wanted = self.brain.input(&believed, 0);
        if self.lag > 0 {
            self.lag -= 1;
        } else if wanted != self.held && self.rng.percent(MISTIMED_PERCENT) {
            self.lag = 1 + self.rng.below(MOST_MISTIMED_TURNS);
        }
        if self.lag == 0 {
            self.held = wanted;
        }
        self.held
    }
}

/// Stages won, lives lost and seconds played, over `seeds` tries with the starting equipment.
fn try_stage(stage: usize, seeds: u64) -> [u32; 3] {
    let (mut wins, mut deaths, mut turns) = (0, 0, 0);
    for seed in 0..seeds {
        let (course, players) = (Course::OneStage(stage), vec![Default::default()]);
        let mut game =
            Game::new(&Setup::Story(StorySetup { course, players, powers: Powers::default() }), seed);
        let brain = Brain::new(Skill::Hard, seed, 0);
        let mut player =
            LatePlayer { brain, rng: Rng::new(seed), seen: VecDeque::new(), held: Input::IDLE, lag: 0 };
        while game.outcome().is_none() && game.tick < LONGEST_TICKS {
            let is_moving = game.phase.moves_field();
            let input = if is_moving { player.input(&game.field) } else { Input::IDLE };
            game.step(&[input], &mut Cues::default());
            let has_died = game.field.events.iter().any(|event| matches!(event, Event::Died { seat: 0, .. }));
            deaths += u32::from(is_moving && has_died);
        }
        wins += u32::from(game.outcome() == Some(Verdict::Won));
        turns += game.field.turn;
    }
    [wins, deaths, turns / kit::TICKS_PER_SECOND]
}

#[test]
fn a_late_player_passes_the_first_stage_and_loses_more_lives_in_the_last_world() {
    let [[wins, first, _], [_, last, _]] = [0, 18].map(|stage| try_stage(stage, 10));
    assert!(wins >= 9 && last > 2 * first, "{wins} {first} {last}");
}

#[test]
#[ignore = "prints figures"]
fn survey_of_difficulty() {
    const SEEDS: u64 = 200;
    for (stage, id) in STORY.into_iter().enumerate() {
        let [wins, lives, seconds] = try_stage(stage, SEEDS).map(|sum| sum as f32 / SEEDS as f32);
        println!("{id}: {:.0}% won, {lives:.2} lives lost, {seconds:.0} s", 100.0 * wins);
        assert!(wins > 0.0, "{id}");
    }
}
