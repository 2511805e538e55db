//! The campaign: stages in order, with lives and Powerups carried from each to the next.

use kit::{Cues, Playhead, Shared, TICKS_PER_SECOND};

use super::field::{
    Block, Cap, Entrant, Event, Field, Floor, Layout, Life, PowerupSet, Terms, Tile, Treasure, World,
};
use super::game::{Game, dice};
use super::mode::{Feat, Mode, Story};
use super::phase::Phase;
use super::seat::Seat;
use super::setup::{Course, StorySetup};
use super::twists;
use crate::stages::{self, MOST_PLAYERS, STAGES_A_WORLD, STORY};

const STARTING_LIVES: u8 = 3;
/// A challenge has one try that counts, and no earlier stage in which to earn lives.
const CHALLENGE_LIVES: u8 = 5;
const MOST_LIVES: u8 = 9;
/// Of the campaign's Soft Blocks that hide a Powerup.
const ITEM_PERCENT: u32 = 14;
/// By world.
const CAPS: [Cap; World::ALL.len()] = [
    Cap::new(1, 2, 3),
    Cap::new(1, 3, 4),
    Cap::new(2, 4, 5),
    Cap::new(2, 5, 6),
    Cap::new(3, 6, 7),
    Cap::FULL,
];
const GOAL_POINTS: u64 = 300;
const SECRET_POINTS: u64 = 2000;
const BLOCK_POINTS: u64 = 10;
const POWERUP_POINTS: u64 = 50;
const BOSS_HIT_POINTS: u64 = 1000;
/// Each second under this is worth some points.
const BONUS_SECONDS: u32 = 180;
const POINTS_A_SECOND: u32 = 10;
/// With nothing left to collect, the wait is cut to this many ticks.
const SHORTEST_COLLECT_TICKS: u32 = 90;

/// Of the campaign's stage with that number.
pub fn cap_of(stage: usize) -> Cap {
    CAPS[stage / STAGES_A_WORLD % CAPS.len()]
}

impl Story {
    /// A player's own map has no cap, and deals every Powerup.
    fn field(&self, layout: &Layout, entrants: &[Entrant], seed: u64) -> Field {
        let (is_own, world) = (self.own_title.is_some(), self.stage / STAGES_A_WORLD);
        let cap = if is_own { Cap::FULL } else { cap_of(self.stage) };
        let entrants: Vec<_> = entrants.iter().map(|entrant| Entrant { cap, ..*entrant }).collect();
        let terms = Terms {
            item_percent: match is_own {
                _ if layout.goal.is_riddle() => 0,
                true => Terms::ITEM_PERCENT,
                false => ITEM_PERCENT,
            },
            has_curses: self.twists.is_empty(),
            banned: PowerupSet::of(|powerup| !is_own && powerup.first_world() > world),
            ..Terms::default()
        };
        Field::new(layout, &entrants, terms, dice(seed, self.stage as u32))
    }

    pub(super) fn begin(setup: &StorySetup, seed: u64) -> (Mode, Vec<Seat>, Layout, Field) {
        let (stage, own) = match &setup.course {
            Course::CampaignFrom(stage) | Course::OneStage(stage) => (stage % STORY.len(), None),
            Course::Own(map) => (0, Some(map)),
        };
        let mut layout = own.map_or_else(|| stages::layout(STORY[stage]), |map| (*map.layout).clone());
        twists::reshape(&mut layout, setup.twists);
        let lives = if setup.twists.is_empty() { STARTING_LIVES } else { CHALLENGE_LIVES };
        let seats: Vec<_> =
            setup.players.iter().take(MOST_PLAYERS).map(|animal| Seat::new(*animal, 0, None)).collect();
        let entrants = vec![Entrant { lives, powers: setup.powers, ..Entrant::plain(0) }; seats.len()];
        let story = Self {
            stage,
            is_campaign: matches!(setup.course, Course::CampaignFrom(_)),
            own_title: own.map(|map| map.title.clone()),
            score: 0,
            seconds: 0,
            bonus: 0,
            brought: setup.powers,
            is_won: false,
            feats: Vec::new(),
            twists: setup.twists,
        };
        let mut field = story.field(&layout, &entrants, seed);
        twists::equip(&mut field.characters[0], setup.twists);
        (Mode::Story(story), seats, layout, field)
    }

    pub(super) fn music(&self, game: &Game) -> Option<Playhead> {
        match game.phase {
            Phase::Scene => Some(Playhead::looping("story")),
            Phase::Ready | Phase::Play if matches!(game.layout.boss, Some((World::Peak, _))) => {
                Some(Playhead::looping("boss-final"))
            }
            Phase::Ready | Phase::Play if game.layout.boss.is_some() => Some(Playhead::looping("boss")),
            Phase::Ready | Phase::Play => Some(Playhead::looping(game.layout.world.id())),
            Phase::Collect | Phase::Cleared => Some(Playhead::once("jingle-clear")),
            Phase::GameOver => Some(Playhead::once("jingle-game-over")),
            Phase::Ending => Some(Playhead::looping("ending")),
            _ => None,
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.stage < STORY.len()
            && self.brought.is_possible()
            && self.score < u64::MAX / 2
            && self.feats.iter().all(|feat| feat.stage < STORY.len())
    }
}

impl Game {
    pub(super) fn judge_stage(&mut self, cues: &mut Cues) {
        let Self { mode: Mode::Story(story), field, seats, .. } = self else { return };
        twists::equip(&mut field.characters[0], story.twists);
        let is_player = |seat: u8| usize::from(seat) < seats.len();
        let points = |event: &Event| match *event {
            Event::Crumbled { by: Some(seat), .. } if is_player(seat) && !field.setting.goal.is_riddle() => {
                BLOCK_POINTS
            }
            Event::Collected { .. } => POWERUP_POINTS,
            Event::Found { treasure: Treasure::Secret, .. } => SECRET_POINTS,
            Event::Found { .. } => GOAL_POINTS,
            // A puzzle can be begun again and again.
            Event::IdolBroken { .. } if field.bombs_left().is_none() => GOAL_POINTS,
            Event::MonsterDied { kind, by: Some(seat), .. } if is_player(seat) => kind.traits().points.into(),
            Event::Survived { seat } | Event::Died { seat, .. } if !is_player(seat) => BOSS_HIT_POINTS,
            _ => 0,
        };
        story.score += field.events.iter().map(points).sum::<u64>();
        if let Some(feat) = story.feats.last_mut().filter(|_| self.phase == Phase::Collect) {
            feat.has_secret = field.tally.has_secret;
        }
        let is_lost = field.characters[..seats.len()].iter().all(|player| player.lives == 0);
        match self.phase {
            Phase::Play if field.is_goal_met() => {
                story.seconds = field.turn / TICKS_PER_SECOND;
                story.bonus = BONUS_SECONDS.saturating_sub(story.seconds) * POINTS_A_SECOND;
                story.feats.push(Feat {
                    stage: story.stage,
                    seconds: story.seconds,
                    is_in_time: self.layout.par.is_some_and(|par| story.seconds <= par),
                    has_secret: field.tally.has_secret,
                    is_clean: field.tally.deaths == 0,
                });
                field.is_decided = true;
                field
                    .monsters
                    .iter_mut()
                    .filter(|one| one.health > 0)
                    .for_each(|one| (one.health, one.turns) = (0, 0));
                self.enter(Phase::Collect);
            }
            Phase::Play if is_lost => self.enter(Phase::Settle),
            Phase::Play
                if field.is_stuck()
                    && field.characters.iter().all(|one| !matches!(one.life, Life::Dying(_))) =>
            {
                self.reset_puzzle(cues)
            }
            // A beaten Boss has its say.
            Phase::Collect if field.boss().is_some() => {}
            Phase::Collect if self.phase_age > SHORTEST_COLLECT_TICKS && field.rubble.is_empty() => {
                let is_worth_taking = |tile: &Tile| {
                    tile.exposed().is_some()
                        || tile.treasure.is_some() && tile.block == Block::None && tile.floor != Floor::Grass
                };
                let is_still = field.bombs.is_empty() && field.explosions.is_empty();
                if is_still && field.grid.count(is_worth_taking) == 0 {
                    self.go_on_with_story(cues);
                }
            }
            _ => {}
        }
    }

    pub(super) fn go_on_with_story(&mut self, cues: &mut Cues) {
        let Mode::Story(story) = &mut self.mode else { return };
        match self.phase {
            Phase::Collect => {
                story.score += u64::from(story.bonus);
                story.is_won = !story.is_campaign || story.stage + 1 == STORY.len();
                cues.sound("trophy");
                self.enter(Phase::Cleared);
            }
            Phase::Cleared if !story.is_campaign => self.enter(Phase::Over),
            Phase::Cleared if story.stage + 1 == STORY.len() => self.enter(Phase::Ending),
            Phase::Cleared => {
                let entrants = self.survivors();
                self.begin_next_stage(&entrants);
            }
            _ => self.enter(Phase::GameOver),
        }
    }

    /// The players as the next stage takes them. A Boss gives a life, and so does a stage with no death; one
    /// who is out comes back.
    pub fn survivors(&self) -> Vec<Entrant> {
        let players = self.field.characters[..self.seats.len()].iter();
        players
            .map(|player| {
                let powers = if self.layout.goal.is_riddle() { player.brought } else { player.powers };
                Entrant {
                    lives: player.lives.saturating_add(self.earns_a_life().into()).clamp(1, MOST_LIVES),
                    powers: if player.life == Life::Alive { powers } else { powers.after_death() },
                    ..Entrant::plain(0)
                }
            })
            .collect()
    }

    pub fn earns_a_life(&self) -> bool {
        self.field.boss().is_some() || self.field.tally.deaths == 0
    }

    /// It costs only time. A secret that was found stays found.
    fn reset_puzzle(&mut self, cues: &mut Cues) {
        let Mode::Story(story) = &self.mode else { return };
        let players = self.field.characters.iter();
        let entrants: Vec<_> = players
            .map(|one| Entrant { lives: one.lives, powers: one.brought, ..Entrant::plain(0) })
            .collect();
        let mut field = story.field(&self.layout, &entrants, self.seed);
        (field.turn, field.tally.deaths, field.tally.has_secret) =
            (self.field.turn, self.field.tally.deaths, self.field.tally.has_secret);
        for cell in self
            .layout
            .grid
            .find(|tile| tile.treasure == Some(Treasure::Secret) && self.field.tally.has_secret)
        {
            field.grid.tile_mut(cell).treasure = None;
        }
        self.field = field;
        cues.sound("rewind");
        self.enter(Phase::Ready);
    }

    fn begin_next_stage(&mut self, entrants: &[Entrant]) {
        let Mode::Story(story) = &mut self.mode else { return };
        story.stage += 1;
        story.brought = entrants[0].powers;
        self.layout = Shared::new(stages::layout(STORY[story.stage]));
        self.field = story.field(&self.layout, entrants, self.seed);
        self.effects.clear();
        let phase = if story.stage.is_multiple_of(STAGES_A_WORLD) { Phase::Scene } else { Phase::Ready };
        self.enter(phase);
    }
}
