//! A match: rounds, until one side has won enough of them.

use kit::{Cues, Pace, Playhead, Shared};

use super::brain::Brain;
use super::field::{Cap, Contest, Entrant, Event, Field, Layout, Powers, Terms, World};
use super::game::{Game, dice};
use super::mode::{Battle, Mode};
use super::phase::Phase;
use super::replay::Tape;
use super::seat::Seat;
use super::setup::{Arena, BattleSetup, MOST_TEAMS, Riders, Rotation, SeatSetup};
use crate::stages::{self, ARENAS, RANDOM};

const HURRIED_MUSIC_SPEED: f32 = 1.2;

impl Seat {
    /// A handicap above 0 starts it with more, and one below lowers the most that it can hold.
    fn entrant(&self) -> Entrant {
        let plain = Entrant::plain(self.team);
        let helped = Powers { speed: 1, bombs: 2, ..plain.powers };
        match self.handicap {
            ..=-2 => Entrant { cap: Cap::new(0, 1, 2), ..plain },
            -1 => Entrant { cap: Cap::new(1, 2, 3), ..plain },
            0 => plain,
            1 => Entrant { powers: helped, ..plain },
            2.. => Entrant { powers: Powers { kick: true, shield: true, ..helped }, ..plain },
        }
    }
}

impl Battle {
    pub(super) fn begin(setup: &BattleSetup, seed: u64) -> (Mode, Vec<Seat>, Layout, Field) {
        let mut layout = Layout {
            boss: None,
            ..setup.arena.layout(World::ALL[(seed % World::ALL.len() as u64) as usize])
        };
        let seat = |(index, seat): (usize, &SeatSetup)| {
            let team = match setup.rules {
                rules if rules.contest == Contest::Waves => 0,
                rules if rules.has_teams => seat.team % MOST_TEAMS,
                _ => index as u8,
            };
            let mut held = Seat::new(seat.animal, team, seat.bot.map(|skill| Brain::new(skill, seed, index)));
            held.handicap = seat.handicap;
            held
        };
        let seats: Vec<_> = setup.seats.iter().take(layout.starts.len()).enumerate().map(seat).collect();
        let (arena, is_own_map) = match &setup.arena {
            Arena::Ours(index) => (ARENAS[index % ARENAS.len()].to_owned(), false),
            Arena::Generated(_) => (RANDOM.to_owned(), false),
            Arena::Own(map) => (map.title.clone(), true),
        };
        let mut battle = Self {
            rules: setup.rules,
            arena,
            is_own_map,
            round: 1,
            draws: 0,
            winner: None,
            names: setup.names.clone(),
            locked: setup.locked.clone(),
        };
        if battle.rules.rotation == Rotation::Shuffle {
            layout = battle.move_on(seats.len(), seed).unwrap_or(layout);
        }
        let field = battle.field(&layout, &seats, seed);
        (Mode::Battle(battle), seats, layout, field)
    }

    fn field(&self, layout: &Layout, seats: &[Seat], seed: u64) -> Field {
        let entrants: Vec<_> = seats.iter().map(Seat::entrant).collect();
        let is_party = seats.iter().filter(|seat| seat.brain.is_none()).count() > 1;
        let wants_riders = self.rules.riders == Riders::On || self.rules.riders == Riders::Auto && is_party;
        let terms =
            Terms { has_riders: wants_riders && !self.rules.contest.respawns(), ..self.rules.terms() };
        Field::new(layout, &entrants, terms, dice(seed, self.round))
    }

    /// To the next open arena that has room for everyone. A shuffle has one order for the whole match.
    fn move_on(&mut self, seats: usize, seed: u64) -> Option<Layout> {
        let mut order: Vec<_> = (0..ARENAS.len()).collect();
        match self.rules.rotation {
            Rotation::Same => return None,
            Rotation::Rotate => {}
            Rotation::Shuffle => dice(seed, 0).shuffle(&mut order),
        }
        let now = order.iter().position(|index| ARENAS[*index] == self.arena && !self.is_own_map);
        order.rotate_left(now.map_or(0, |place| place + 1));
        let open = order.into_iter().filter(|index| !self.locked.contains(index)).map(|index| ARENAS[index]);
        let (id, layout) =
            open.map(|id| (id, stages::layout(id))).find(|(_, layout)| layout.starts.len() >= seats)?;
        (self.arena, self.is_own_map) = (id.to_owned(), false);
        Some(layout)
    }

    pub(super) fn music(&self, game: &Game) -> Option<Playhead> {
        let tune = match self.rules.contest {
            Contest::Waves => Playhead::looping("survival"),
            Contest::Crown | Contest::Paint if self.round % 2 == 1 => Playhead::looping("party"),
            _ if self.round % 2 == 1 => Playhead::looping("battle"),
            _ => Playhead::looping("battle-2"),
        };
        let is_hurried = game.field.sudden_death.is_some_and(|closing| game.field.turn >= closing.begins);
        match game.phase {
            Phase::Play if is_hurried => {
                Some(Playhead { pace: Pace::Looping { speed: HURRIED_MUSIC_SPEED }, ..tune })
            }
            Phase::Play => Some(tune),
            Phase::Settle | Phase::Replay | Phase::Scoreboard => Some(Playhead::once("jingle-round")),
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
        // Online, a seat can change hands at any turn.
        if battle.rules.contest == Contest::Waves && seats.iter().any(|seat| seat.brain.is_some()) {
            field.terms.people =
                seats.iter().rev().fold(0, |bits, seat| bits << 1 | u8::from(seat.brain.is_none()));
        } else {
            field.terms.people = 0;
        }
        let Some(winner) = field.judge_contest() else { return };
        battle.winner = winner;
        battle.draws = battle.draws.saturating_add(battle.winner.is_none().into());
        seats
            .iter_mut()
            .filter(|seat| Some(seat.team) == battle.winner)
            .for_each(|seat| seat.wins = (seat.wins + 1).min(battle.rules.rounds));
        field.is_decided = true;
        self.enter(Phase::Settle);
    }

    pub(super) fn replay_turn(&mut self, cues: &mut Cues) {
        if self.tape.play(&mut self.field) {
            self.effects.answer(&self.field, &self.seats, cues);
        } else {
            self.go_on_with_battle(cues);
        }
    }

    pub(super) fn go_on_with_battle(&mut self, cues: &mut Cues) {
        let Mode::Battle(battle) = &mut self.mode else { return };
        if self.phase == Phase::Settle
            && let Some(field) = self.tape.rewind()
        {
            self.field = field;
            self.effects.clear();
            cues.sound("rewind");
            return self.enter(Phase::Replay);
        }
        self.tape = Tape::default();
        if self.phase != Phase::Scoreboard && battle.winner.is_some() {
            cues.sound("trophy");
        }
        if self.phase != Phase::Scoreboard && battle.rules.contest != Contest::Waves {
            return self.enter(Phase::Scoreboard);
        }
        if self.seats.iter().map(|seat| seat.wins).fold(battle.draws, u8::max) >= battle.rules.wins_needed() {
            return self.enter(Phase::Champion);
        }
        battle.round = battle.round.saturating_add(1);
        if let Some(layout) = battle.move_on(self.seats.len(), self.seed) {
            self.layout = Shared::new(layout);
        } else if battle.arena == RANDOM && !battle.is_own_map {
            let world = World::ALL[(self.layout.world as usize + 1) % World::ALL.len()];
            self.layout = Shared::new(Layout { world, ..(*self.layout).clone() });
        }
        self.field = battle.field(&self.layout, &self.seats, self.seed);
        self.effects.clear();
        self.enter(Phase::Ready);
    }
}
