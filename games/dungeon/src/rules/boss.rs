//! A boss in its arena. Shots only scratch it until he earns an opening, in which it stands dazed.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::boss_kind::{BossKind, PHASES};
use super::level::Level;
use super::pattern::{Pattern, Round};
use super::statues::Gaze;
use super::tile::{TILE, Tile};

pub const BOSS_DEATH_TICKS: u32 = ticks(2.0);
pub const DAZE_TICKS: u32 = ticks(3.6);
/// An arena reaches at most this many tiles to either side of its boss.
const WIDEST_ARENA_TILES: usize = 28;
/// He wakes it from this far inside its walls, clear of the gates.
const THRESHOLD_PIXELS: f32 = TILE;
const INHALING_SPEED: f32 = 1.7;
const BLOWING_SPEED: f32 = 3.6;
const RUNNING_SIZE: Vec2 = vec2(52.0, 60.0);
/// Mother takes this long to vanish, and as long to come back.
pub const FADING_TICKS: u32 = 26;
/// Over the Scullion's head, within reach of a shot from a jump.
const STACK_SIZE: Vec2 = vec2(56.0, 52.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Asleep,
    /// At the start of each phase. Nothing hurts it then.
    Roar,
    Rest,
    Warn,
    Attack,
    Dazed,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boss {
    pub kind: BossKind,
    /// Its feet.
    pub at: Vec2,
    pub before: Vec2,
    pub health: u16,
    pub faces_left: bool,
    pub stance: Stance,
    /// Ticks in this stance.
    pub age: u32,
    pub flash: u8,
    pub floor: f32,
    /// The arena's left and right walls.
    pub walls: (f32, f32),
    /// Attacks made in this phase.
    pub(super) turn: u32,
    pub leap_speed: f32,
    /// From 0.
    #[serde(default)]
    pub phase: u8,
    /// Whether it has struck him in this attack.
    #[serde(default)]
    pub has_struck: bool,
    /// How often, in this attack, he has done what earns an opening.
    #[serde(default)]
    pub tally: u8,
    /// Ticks left of a break in this attack, in which it turns round or fades.
    #[serde(default)]
    pub pause: u32,
    /// The place, reach or way that this attack has settled on.
    #[serde(default)]
    pub aim: f32,
    /// The health at which this opening ends.
    #[serde(default)]
    pub(super) recovers_at: u16,
    /// On the second journey every phase is a step quicker.
    #[serde(default)]
    pub(super) is_hurried: bool,
}

impl Boss {
    pub fn new(kind: BossKind, at: Vec2, level: &Level) -> Self {
        let is_wall = |tile: Tile| tile.is_solid() || tile == Tile::Gate;
        let wall = |way: f32| {
            let edges = (0..WIDEST_ARENA_TILES).map(|tiles| at.x + way * (tiles as f32 + 0.5) * TILE);
            edges.take_while(|x| !is_wall(level.tile_at(vec2(x - way, at.y - 1.0)))).last().unwrap_or(at.x)
        };
        Self {
            kind,
            at,
            before: at,
            health: kind.health(),
            faces_left: true,
            stance: Stance::Asleep,
            age: 0,
            flash: 0,
            floor: at.y,
            walls: (wall(-1.0), wall(1.0)),
            turn: 0,
            leap_speed: 0.0,
            phase: 0,
            has_struck: false,
            tally: 0,
            pause: 0,
            aim: 0.0,
            recovers_at: 0,
            is_hurried: false,
        }
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, self.kind.size())
    }

    pub fn facing(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.stance, Stance::Asleep | Stance::Dead)
    }

    /// Whether its death has been played out.
    pub fn is_gone(&self) -> bool {
        self.stance == Stance::Dead && self.age >= BOSS_DEATH_TICKS
    }

    /// What hurts to touch. It keeps its head down in a run, so that a jump clears it.
    pub(super) fn touch_area(&self) -> Area {
        let is_running = self.is_doing(Pattern::Charge) || self.is_doing(Pattern::Skate);
        if is_running { Area::standing(self.at, RUNNING_SIZE) } else { self.area() }
    }

    /// Not while it rests, so that he can step out of one that has recovered on top of him.
    pub fn hurts_to_touch(&self) -> bool {
        matches!(self.stance, Stance::Warn | Stance::Attack) && self.faded() == 0.0 && self.gaze().is_none()
    }

    /// Whether it shows a "!".
    pub fn is_warning(&self) -> bool {
        let is_about_to_burst =
            self.is_doing(Pattern::Burrow) && self.at.y > self.floor && self.at == self.before;
        self.stance == Stance::Warn || is_about_to_burst || matches!(self.gaze(), Some((Gaze::Turning, _)))
    }

    /// From 0 to 1. Nothing touches it unless this is 0.
    pub fn faded(&self) -> f32 {
        let is_flitting = self.is_doing(Pattern::Haunt) || self.is_doing(Pattern::Rally);
        let ticks = FADING_TICKS.saturating_sub(self.pause.abs_diff(FADING_TICKS));
        if is_flitting { ticks as f32 / FADING_TICKS as f32 } else { 0.0 }
    }

    /// The plates on its head, while it carries any.
    pub fn stack(&self) -> Option<Area> {
        let head = self.at - Vec2::Y * self.kind.size().y;
        self.is_doing(Pattern::Totter).then(|| Area::standing(head, STACK_SIZE))
    }

    pub(super) fn wall_ahead(&self) -> f32 {
        if self.faces_left { self.walls.0 } else { self.walls.1 }
    }

    /// The tally that earns this round's opening.
    pub fn asked(&self) -> u8 {
        self.closing_pattern().asks().map_or(1, |asks| asks[usize::from(self.phase).min(PHASES - 1)])
    }

    pub(super) fn is_beaten(&self) -> bool {
        self.tally >= self.asked()
    }

    pub fn is_in_last_phase(&self) -> bool {
        usize::from(self.phase) + 1 >= PHASES
    }

    /// From 0 to [`PHASES`]: how quick and how many its attacks are.
    pub(super) fn fury(&self) -> usize {
        usize::from(self.phase).min(PHASES - 1) + usize::from(self.is_hurried)
    }

    /// The health at which its present phase ends.
    pub(super) fn phase_end(&self) -> u16 {
        let phases_left = PHASES.saturating_sub(usize::from(self.phase) + 1);
        (usize::from(self.kind.health()) * phases_left / PHASES) as u16
    }

    /// The present round, and the place in it of the present attack.
    fn round(&self) -> (Round, usize) {
        let rounds = self.kind.rounds(self.phase);
        let mut place = self.turn as usize % rounds.iter().map(|round| round.len()).sum::<usize>();
        for round in rounds {
            if place < round.len() {
                return (round, place);
            }
            place -= round.len();
        }
        (rounds[0], 0)
    }

    pub fn pattern(&self) -> Pattern {
        let (round, place) = self.round();
        round[place]
    }

    /// The last attack of the present round, which says how its opening is earned.
    pub fn closing_pattern(&self) -> Pattern {
        let (round, _) = self.round();
        round[round.len() - 1]
    }

    pub fn ends_its_round(&self) -> bool {
        let (round, place) = self.round();
        place + 1 == round.len()
    }

    pub fn is_doing(&self, pattern: Pattern) -> bool {
        self.stance == Stance::Attack && self.pattern() == pattern
    }

    /// With the ticks that it has lasted. `None` unless it is playing statues.
    pub fn gaze(&self) -> Option<(Gaze, u32)> {
        Gaze::at(self.age, self.phase).filter(|_| self.is_doing(Pattern::Statues))
    }

    /// How fast it drags him sideways, in pixels a tick.
    pub fn wind(&self) -> f32 {
        match self.gaze() {
            Some((Gaze::Parking, _)) => -self.aim * BLOWING_SPEED,
            _ if self.is_doing(Pattern::Inhale) => -self.facing() * INHALING_SPEED,
            _ => 0.0,
        }
    }

    pub(super) fn is_woken_by(&self, feet: Vec2) -> bool {
        let inside = self.walls.0 + THRESHOLD_PIXELS..self.walls.1 - THRESHOLD_PIXELS;
        self.stance == Stance::Asleep && inside.contains(&feet.x) && (feet.y - self.floor).abs() < TILE
    }

    /// Firm ground just inside the arena, at the end that is farther from the boss.
    pub(super) fn doorstep(&self, level: &Level) -> Vec2 {
        let is_left = self.at.x - self.walls.0 > self.walls.1 - self.at.x;
        let (wall, way) = if is_left { (self.walls.0, 1.0) } else { (self.walls.1, -1.0) };
        let place = |tiles: usize| vec2(wall + way * (tiles as f32 + 0.5) * TILE, self.floor);
        let mut places = (1..WIDEST_ARENA_TILES / 2).map(place);
        places.find(|feet| level.tile_at(*feet).is_firm()).unwrap_or(place(1))
    }

    pub(super) fn take(&mut self, stance: Stance) {
        (self.stance, self.age) = (stance, 0);
        (self.has_struck, self.tally, self.pause, self.leap_speed) = (false, 0, 0, 0.0);
    }
}
