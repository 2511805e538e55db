//! The course of a run: from wave to wave, stage to stage and sector to sector, and to its end.

use kit::{Pace, Piece, Playhead, Verdict, ticks, vec2};

use super::boss::Boss;
use super::boss_fight::BURN_TICKS;
use super::chain::Chain;
use super::fleet::Fleet;
use super::game::{Arcade, Timers};
use super::tally::{BONUS_LIFE_PERCENT, Tally};
use super::upgrade::Upgrade;
use crate::controls::FIRE;
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::geometry::{CEILING_Y, FIELD_WIDTH, GROUND_Y};
use crate::rules::obstacle::Obstacle;
use crate::rules::phase::Phase;
use crate::rules::setup::ArcadeSetup;
use crate::rules::twists;
use crate::stages::{ArcadeStage, Hazard, Showing};

/// Three upgrades and the repair, side by side across the field.
pub const CHOICES: usize = 4;
/// A grade or a choice heeds no press for this long, since the player may still be firing.
const HEEDLESS_TICKS: u32 = ticks(1.4);
/// A stage's score is raised by a share for each mark, each obstacle that stands, and each percent of accuracy.
const MARK_PERCENT: u32 = 5;
const OBSTACLE_PERCENT: u32 = 5;
const ACCURACY_PAYS_OVER_PERCENT: u32 = 70;
pub const COLLAPSE_TICKS: u32 = ticks(9.0);
/// From then until the ending's results have come, which no press skips.
const RESULTS_TICKS: u32 = ticks(2.4);
const COLLAPSE_BURST_TICKS: u32 = ticks(0.4);
const FEVER_MUSIC_SPEED: f32 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Upgrade(Upgrade),
    Repair,
}

impl Arcade {
    pub fn new(setup: &ArcadeSetup, seed: u64) -> Self {
        let mut game = Self {
            setup: setup.clone(),
            field: Field::new(setup.players, seed),
            stage: setup.first,
            waves: 0,
            fleet: Fleet::default(),
            boss: None,
            rocks: Vec::new(),
            capsules: Vec::new(),
            chain: Chain::default(),
            tally: Tally::default(),
            upgrades: Vec::new(),
            offered: Vec::new(),
            showings: Vec::new(),
            kills: Vec::new(),
            timers: Timers::FIRST,
        };
        game.begin_stage(setup.first);
        game
    }

    /// How many ticks the phase lasts, if time is what ends it.
    pub fn phase_length(&self) -> Option<u32> {
        match self.field.phase {
            Phase::Arrival => Some(ticks(if self.boss.is_some() { 3.2 } else { 2.4 })),
            Phase::Cleared => Some(ticks(6.0)),
            Phase::Victory => Some(COLLAPSE_TICKS + ticks(28.0)),
            Phase::GameOver => Some(ticks(8.0)),
            Phase::Battle | Phase::Choice | Phase::Ended(_) => None,
        }
    }

    /// The ending begins with it.
    pub fn is_hive_collapsing(&self) -> bool {
        self.field.phase == Phase::Victory && self.field.phase_age < COLLAPSE_TICKS
    }

    pub fn heeds_a_press(&self) -> bool {
        matches!(self.field.phase, Phase::Cleared | Phase::Choice) && self.field.phase_age >= HEEDLESS_TICKS
    }

    /// From left to right.
    pub fn offers(&self) -> [Offer; CHOICES] {
        std::array::from_fn(|place| {
            self.offered.get(place).map_or(Offer::Repair, |&upgrade| Offer::Upgrade(upgrade))
        })
    }

    /// The place of the offer over a ship at `x`.
    pub fn offer_over(x: f32) -> usize {
        ((x / FIELD_WIDTH * CHOICES as f32) as usize).min(CHOICES - 1)
    }

    pub(in crate::rules) fn music(&self) -> Playhead {
        let name = match self.field.phase {
            Phase::Victory => "ending",
            Phase::Choice => "title",
            _ if self.stage == ArcadeStage::LAST => "boss-final",
            _ if self.boss.is_some() => "boss",
            _ if self.plan().is_bonus() => "bonus",
            _ => self.stage.sector().music,
        };
        let speed = if self.chain.fever > 0 { FEVER_MUSIC_SPEED } else { 1.0 };
        Playhead { piece: Piece::Named(name), pace: Pace::Looping { speed } }
    }

    pub(super) fn advance_phase(&mut self) {
        if (self.field.phase, self.field.phase_age) == (Phase::Arrival, 0) {
            self.field.tell(if self.boss.is_some() { Event::BossArrived } else { Event::WaveArrived });
        }
        if self.is_hive_collapsing() {
            return self.collapse_hive();
        }
        let is_pressed = self.heeds_a_press() && self.field.is_fire_pressed();
        let is_over = self.field.age_phase(self.phase_length()) || is_pressed;
        match self.field.phase {
            Phase::Arrival if is_over => self.begin_battle(),
            Phase::Battle if !self.field.has_lives() => self.field.enter(Phase::GameOver),
            Phase::Battle if self.is_wave_over() => self.send_next_wave(),
            Phase::Cleared if is_over => self.go_on(),
            Phase::Choice if is_over => self.choose(),
            Phase::Victory if is_over && self.field.phase_age > COLLAPSE_TICKS + RESULTS_TICKS => {
                self.field.enter(Phase::Ended(Verdict::Won))
            }
            Phase::GameOver if is_over => self.field.enter(Phase::Ended(Verdict::Lost)),
            _ => {}
        }
    }

    /// A press skips to its end.
    fn collapse_hive(&mut self) {
        let field = &mut self.field;
        if field.phase_age.is_multiple_of(COLLAPSE_BURST_TICKS) {
            let at = vec2(field.rng.between(0.0, FIELD_WIDTH), field.rng.between(CEILING_Y, GROUND_Y));
            field.tell(Event::Burst { at });
        }
        let is_skipped = field.may_skip_scene() && field.is_fire_pressed();
        field.phase_age = if is_skipped { COLLAPSE_TICKS } else { field.phase_age + 1 };
    }

    fn begin_stage(&mut self, stage: ArcadeStage) {
        let (plan, has_aegis) = (stage.plan(), self.has(Upgrade::Aegis));
        (self.stage, self.waves, self.timers) = (stage, 0, Timers::FIRST);
        (self.fleet, self.boss) = (Fleet::default(), plan.boss_plan().map(Boss::new));
        self.tally = Tally { score_before: self.field.score, ..Tally::default() };
        self.kills.clear();
        self.capsules.clear();
        if self.setup.twists.has(twists::OPEN_SKY) {
            self.field.obstacles.clear();
        } else {
            self.mend_obstacles();
        }
        for ship in &mut self.field.ships {
            ship.has_shield = has_aegis;
            ship.stand.1 = 0;
            ship.has_wingman |= self.setup.twists.has(twists::WINGMAN);
            if let Some(weapon) = plan.lent_weapon() {
                ship.weapon = Some((weapon, weapon.rounds()));
            }
        }
        self.field.enter(Phase::Arrival);
    }

    /// Those that stand are made whole, and the lost one that was nearest the middle is rebuilt.
    fn mend_obstacles(&mut self) {
        let standing = &mut self.field.obstacles;
        standing.iter_mut().for_each(|obstacle| obstacle.damage = 0);
        let lost =
            Obstacle::row(FIELD_WIDTH).into_iter().filter(|new| standing.iter().all(|old| old.at != new.at));
        if let Some(rebuilt) = lost.min_by_key(|obstacle| (obstacle.at.x - FIELD_WIDTH / 2.0).abs() as u32) {
            standing.push(rebuilt);
            self.field.tell(Event::Rebuilt { at: rebuilt.at });
        }
    }

    fn begin_battle(&mut self) {
        self.field.enter(Phase::Battle);
        if self.hazard() == Some(Hazard::Ice) {
            self.lay_ice();
        }
    }

    /// A stage waits for the last of a fever's saucers, and a wave does not.
    fn is_wave_over(&self) -> bool {
        match &self.boss {
            Some(boss) => boss.burning >= BURN_TICKS,
            None if self.waves < self.plan().waves().len() => self.fleet.is_beaten(),
            None => self.fleet.enemies.is_empty(),
        }
    }

    fn send_next_wave(&mut self) {
        let Some(wave) = self.plan().waves().get(self.waves) else { return self.clear_stage() };
        wave.iter().for_each(|squad| self.fleet.launch(squad));
        // The player could not know where the new wave would have the kind that was wanted.
        self.chain.kind = None;
        self.waves += 1;
    }

    fn clear_stage(&mut self) {
        let plan = self.plan();
        let undecided =
            self.field.ship_shots.drain(..).filter(|shot| !shot.is_extra && !shot.has_hit).count();
        self.tally.shots = self.tally.shots.saturating_sub(undecided as u16);
        self.tally.bonus = self.closing_bonus();
        self.field.add_points(self.tally.bonus);
        let score = self.field.score.saturating_sub(self.tally.score_before);
        self.showings.push(Showing { grade: self.tally.grade(plan), score });
        self.chain = Chain::default();
        self.field.dispel_enemy_shots();
        self.field.events.extend(self.rocks.drain(..).map(|rock| Event::RockBroke { at: rock.motion.at }));
        self.field.events.extend([Event::WaveCleared, Event::Graded(self.tally.grade(plan))]);

        let earns_a_life = if plan.is_bonus() {
            self.tally.shot_down_percent() >= BONUS_LIFE_PERCENT
        } else {
            self.boss.is_some() || !self.is_second_loop()
        };
        for ship in &mut self.field.ships {
            // A player who was out comes back.
            if earns_a_life || ship.lives == 0 {
                ship.gain_life(&mut self.field.events);
            }
            ship.weapon = ship.weapon.filter(|_| plan.lent_weapon().is_none());
        }
        self.field.enter(Phase::Cleared);
    }

    fn closing_bonus(&self) -> u32 {
        let marks = self.tally.marks(self.plan()).into_iter().filter(|mark| mark.is_earned()).count() as u32;
        let percent = marks * MARK_PERCENT
            + self.tally.accuracy_percent().saturating_sub(ACCURACY_PAYS_OVER_PERCENT)
            + self.field.obstacles.len() as u32 * OBSTACLE_PERCENT;
        let earned = self.field.score.saturating_sub(self.tally.score_before);
        // To the nearest ten below, as all points are.
        (earned.saturating_mul(percent.into()) / 1000 * 10).try_into().unwrap_or(u32::MAX)
    }

    fn go_on(&mut self) {
        if self.stage == self.setup.last {
            self.field.enter(if self.setup.is_whole() { Phase::Victory } else { Phase::Ended(Verdict::Won) });
        } else if self.stage == self.stage.last_of_sector() {
            self.offered = Upgrade::ALL.into_iter().filter(|&upgrade| !self.has(upgrade)).collect();
            self.field.rng.shuffle(&mut self.offered);
            self.offered.truncate(CHOICES - 1);
            self.field.enter(Phase::Choice);
        } else {
            self.begin_stage(self.stage.next());
        }
    }

    fn choose(&mut self) {
        let chooser = self.field.ships.iter().find(|ship| ship.controls.pressed(FIRE));
        match self.offers()[Self::offer_over(chooser.map_or(0.0, |ship| ship.motion.at.x))] {
            Offer::Upgrade(upgrade) => self.upgrades.push(upgrade),
            Offer::Repair => {
                let plated = Obstacle::row(FIELD_WIDTH)
                    .into_iter()
                    .map(|obstacle| Obstacle { is_plated: true, ..obstacle });
                self.field.obstacles = plated.collect();
            }
        }
        self.offered.clear();
        self.field.tell(Event::Chose);
        self.begin_stage(self.stage.next());
    }
}
