//! A match: rounds, until one side has won enough of them.

use kit::{Cues, Pace, Playhead, Shared};

use super::brain::Brain;
use super::field::{CHAIN_TURNS, Entrant, Event, Field, Layout, Powers, World};
use super::game::{Game, dice};
use super::mode::{Battle, Mode};
use super::phase::Phase;
use super::seat::Seat;
use super::setup::{Arena, BattleSetup, MOST_TEAMS, SeatSetup};
use crate::stages::{ARENAS, RANDOM};

const HURRIED_MUSIC_SPEED: f32 = 1.2;

impl Battle {
    pub(super) fn begin(setup: &BattleSetup, seed: u64) -> (Mode, Vec<Seat>, Layout, Field) {
        let layout =
            Layout { boss: None, ..setup.arena.layout(World::ALL[seed as usize % World::ALL.len()]) };
        let seat = |(index, seat): (usize, &SeatSetup)| {
            let team = if setup.rules.has_teams { seat.team % MOST_TEAMS } else { index as u8 };
            Seat::new(seat.animal, team, seat.bot.map(|skill| Brain::new(skill, seed, index)))
        };
        let seats: Vec<_> = setup.seats.iter().take(layout.starts.len()).enumerate().map(seat).collect();
        let (arena, is_own_map) = match &setup.arena {
            Arena::Ours(index) => (ARENAS[index % ARENAS.len()].to_owned(), false),
            Arena::Generated(_) => (RANDOM.to_owned(), false),
            Arena::Own(map) => (map.title.clone(), true),
        };
        let battle = Self {
            rules: setup.rules,
            arena,
            is_own_map,
            round: 1,
            draws: 0,
            winner: None,
            names: setup.names.clone(),
        };
        let field = battle.field(&layout, &seats, seed);
        (Mode::Battle(battle), seats, layout, field)
    }

    fn field(&self, layout: &Layout, seats: &[Seat], seed: u64) -> Field {
        let entrants: Vec<_> = seats
            .iter()
            .map(|seat| Entrant { team: seat.team, lives: 1, powers: Powers::default() })
            .collect();
        Field::new(layout, &entrants, self.rules.terms(), dice(seed, self.round))
    }

    pub(super) fn music(&self, game: &Game) -> Option<Playhead> {
        let tune =
            if self.round % 2 == 1 { Playhead::looping("battle") } else { Playhead::looping("battle-2") };
        let is_hurried = game.field.sudden_death.is_some_and(|closing| game.field.turn >= closing.begins);
        match game.phase {
            Phase::Play if is_hurried => {
                Some(Playhead { pace: Pace::Looping { speed: HURRIED_MUSIC_SPEED }, ..tune })
            }
            Phase::Play => Some(tune),
            Phase::Settle | Phase::Scoreboard => Some(Playhead::once("jingle-round")),
            Phase::Champion if self.winner.is_some() => Some(Playhead::looping("ending")),
            _ => None,
        }
    }
}

impl Game {
    pub(super) fn judge_round(&mut self) {
        let Self { mode: Mode::Battle(battle), field, seats, phase: Phase::Play, .. } = self else { return };
        for event in &field.events {
            if let Event::Died { seat, by: Some(by), .. } = *event
                && seats[usize::from(seat)].team != seats[usize::from(by)].team
            {
                let knockouts = &mut seats[usize::from(by)].knockouts;
                *knockouts = knockouts.saturating_add(1);
            }
        }
        let mut teams = field.characters.iter().filter(|one| one.is_alive()).map(|one| one.team);
        let first = teams.next();
        let is_contested = teams.any(|team| Some(team) != first);
        if is_contested && !field.is_closed() {
            return;
        }
        // The flames that burn may yet reach the last one standing. No new fuse runs out meanwhile.
        field.bombs.retain(|bomb| bomb.fuse <= CHAIN_TURNS);
        if !field.explosions.is_empty() || !field.bombs.is_empty() {
            return;
        }
        battle.winner = first.filter(|_| !is_contested);
        battle.draws = battle.draws.saturating_add(battle.winner.is_none().into());
        seats
            .iter_mut()
            .filter(|seat| Some(seat.team) == battle.winner)
            .for_each(|seat| seat.wins = (seat.wins + 1).min(battle.rules.rounds));
        field.is_decided = true;
        self.enter(Phase::Settle);
    }

    pub(super) fn go_on_with_battle(&mut self, cues: &mut Cues) {
        let Mode::Battle(battle) = &mut self.mode else { return };
        let most = self.seats.iter().map(|seat| seat.wins).fold(battle.draws, u8::max);
        if self.phase == Phase::Settle {
            if battle.winner.is_some() {
                cues.sound("trophy");
            }
            return self.enter(Phase::Scoreboard);
        }
        if most >= battle.rules.rounds {
            return self.enter(Phase::Champion);
        }
        battle.round = battle.round.saturating_add(1);
        if battle.arena == RANDOM && !battle.is_own_map {
            let world = World::ALL[(self.layout.world as usize + 1) % World::ALL.len()];
            self.layout = Shared::new(Layout { world, ..(*self.layout).clone() });
        }
        self.field = battle.field(&self.layout, &self.seats, self.seed);
        self.effects.clear();
        self.enter(Phase::Ready);
    }
}
