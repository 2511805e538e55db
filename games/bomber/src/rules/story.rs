//! The campaign: stages in order, with lives and Powerups carried from each to the next.

use kit::{Cues, Playhead, Shared, TICKS_PER_SECOND};

use super::field::{Entrant, Event, Field, Layout, Life, Terms};
use super::game::{Game, dice};
use super::mode::{Mode, Story};
use super::phase::Phase;
use super::seat::Seat;
use super::setup::{Course, StorySetup};
use crate::stages::{self, MOST_PLAYERS, STORY};

const STARTING_LIVES: u8 = 3;
const MOST_LIVES: u8 = 9;
const TERMS: Terms =
    Terms { item_percent: Terms::ITEM_PERCENT, has_curses: true, extra_monsters: 0, turns: None };
const BLOCK_POINTS: u64 = 10;
const POWERUP_POINTS: u64 = 50;
const BOSS_HIT_POINTS: u64 = 1000;
/// Each second under this is worth some points.
const PAR_SECONDS: u32 = 180;
const POINTS_A_SECOND: u32 = 10;
/// With nothing left to collect, the wait is cut to this many ticks.
const SHORTEST_COLLECT_TICKS: u32 = 90;

impl Story {
    pub(super) fn begin(setup: &StorySetup, seed: u64) -> (Mode, Vec<Seat>, Layout, Field) {
        let (stage, own) = match &setup.course {
            Course::CampaignFrom(stage) | Course::OneStage(stage) => (stage % STORY.len(), None),
            Course::Own(map) => (0, Some(map)),
        };
        let layout = own.map_or_else(|| stages::layout(STORY[stage]), |map| (*map.layout).clone());
        let seats: Vec<_> =
            setup.players.iter().take(MOST_PLAYERS).map(|animal| Seat::new(*animal, 0, None)).collect();
        let entrants = vec![Entrant { team: 0, lives: STARTING_LIVES, powers: setup.powers }; seats.len()];
        let field = Field::new(&layout, &entrants, TERMS, dice(seed, stage as u32));
        let story = Self {
            stage,
            is_campaign: matches!(setup.course, Course::CampaignFrom(_)),
            own_title: own.map(|map| map.title.clone()),
            score: 0,
            seconds: 0,
            bonus: 0,
            brought: setup.powers,
            is_won: false,
        };
        (Mode::Story(story), seats, layout, field)
    }

    pub(super) fn music(&self, game: &Game) -> Option<Playhead> {
        match game.phase {
            Phase::Ready | Phase::Play if game.layout.boss.is_some() => Some(Playhead::looping("boss")),
            Phase::Ready | Phase::Play => Some(Playhead::looping(game.layout.world.id())),
            Phase::Collect | Phase::Cleared => Some(Playhead::once("jingle-clear")),
            Phase::GameOver => Some(Playhead::once("jingle-game-over")),
            Phase::Ending => Some(Playhead::looping("ending")),
            _ => None,
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.stage < STORY.len() && self.brought.is_possible() && self.score < u64::MAX / 2
    }
}

impl Game {
    pub(super) fn judge_stage(&mut self, cues: &mut Cues) {
        let Self { mode: Mode::Story(story), field, seats, .. } = self else { return };
        let is_player = |seat: u8| usize::from(seat) < seats.len();
        let points = |event: &Event| match *event {
            Event::Crumbled { by: Some(seat), .. } if is_player(seat) => BLOCK_POINTS,
            Event::Collected { .. } => POWERUP_POINTS,
            Event::MonsterDied { kind, by: Some(seat), .. } if is_player(seat) => kind.traits().points.into(),
            Event::Survived { seat } | Event::Died { seat, .. } if !is_player(seat) => BOSS_HIT_POINTS,
            _ => 0,
        };
        story.score += field.events.iter().map(points).sum::<u64>();
        let is_lost = field.characters[..seats.len()].iter().all(|player| player.lives == 0);
        let is_cleared =
            field.boss().map_or(field.living_monsters().next().is_none(), |boss| !boss.is_alive());
        match self.phase {
            Phase::Play if is_cleared => {
                story.seconds = field.turn / TICKS_PER_SECOND;
                story.bonus = PAR_SECONDS.saturating_sub(story.seconds) * POINTS_A_SECOND;
                field.is_decided = true;
                field
                    .monsters
                    .iter_mut()
                    .filter(|one| one.health > 0)
                    .for_each(|one| (one.health, one.turns) = (0, 0));
                self.enter(Phase::Collect);
            }
            Phase::Play if is_lost => self.enter(Phase::Settle),
            // A beaten Boss has its say.
            Phase::Collect if field.boss().is_some() => {}
            Phase::Collect if self.phase_age > SHORTEST_COLLECT_TICKS && field.rubble.is_empty() => {
                let is_worth_taking = |cell| field.grid.tile(cell).exposed().is_some();
                let is_still = field.bombs.is_empty() && field.explosions.is_empty();
                if is_still && !field.grid.cells().any(is_worth_taking) {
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

    /// The players as the next stage takes them: a Boss gives a life, and one who is out comes back.
    pub fn survivors(&self) -> Vec<Entrant> {
        let prize = u8::from(self.field.boss().is_some());
        let players = self.field.characters[..self.seats.len()].iter();
        players
            .map(|player| Entrant {
                team: 0,
                lives: player.lives.saturating_add(prize).clamp(1, MOST_LIVES),
                powers: if player.life == Life::Alive { player.powers } else { player.powers.after_death() },
            })
            .collect()
    }

    fn begin_next_stage(&mut self, entrants: &[Entrant]) {
        let Mode::Story(story) = &mut self.mode else { return };
        story.stage += 1;
        story.brought = entrants[0].powers;
        self.layout = Shared::new(stages::layout(STORY[story.stage]));
        self.field = Field::new(&self.layout, entrants, TERMS, dice(self.seed, story.stage as u32));
        self.effects.clear();
        self.enter(Phase::Ready);
    }
}
