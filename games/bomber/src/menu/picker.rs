//! The screen that picks a battle's arena, rules and bots. It knows the people only by their animals,
//! so that any lobby can use it.

use kit::{Focus, List, Mode, Pick, Rect, Row, Ui, Value};

use super::page::draw_page;
use super::{house_rules, powerup_choice, preview};
use crate::progress::{BattleChoices, Progress};
use crate::rules::{
    Animal, Arena, BattleSetup, Contest, Layout, MOST_ROUNDS, MOST_SEATS, OwnMap, SIDES, SeatSetup, Skill,
    WAVES_A_ROUND, World,
};
use crate::stages::{self, ARENAS, RANDOM};
use crate::unlocks::Prize;
use crate::view::palette::{CREAM, GOLD, RED, THEME, plain};
use crate::view::{Art, clock_text};

const LIST: Rect = Rect::new(46, 104, 432, 376);
const PREVIEW: Rect = Rect::new(536, 90, 394, 396);
const ROUND_SECONDS: [u32; 7] = [30, 60, 90, 120, 180, 300, 600];
const PADDING: i32 = 16;

pub enum Picked {
    Start(BattleSetup),
    Back,
}

pub struct Picker {
    /// By seat.
    pub teams: [u8; MOST_SEATS],
    list: List,
    /// The page that lies over this one.
    over: Option<Page>,
    /// For an online lobby, where more people are yet to come.
    is_hosting: bool,
    /// Among ours, then the generated one, then the player's.
    arena: usize,
    own: Vec<OwnMap>,
    /// The names of the files that may hold more of them, the next one last.
    unread: Vec<String>,
    /// A map to be chosen at the next opening.
    offered: Option<OwnMap>,
    shown: Option<(Arena, Layout)>,
}

impl Default for Picker {
    fn default() -> Self {
        let teams = std::array::from_fn(|seat| seat as u8 % 2);
        Self {
            teams,
            list: List::default(),
            over: None,
            is_hosting: false,
            arena: 0,
            own: Vec::new(),
            unread: Vec::new(),
            offered: None,
            shown: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Start,
    Arena,
    Side(usize),
    Rounds,
    Time,
    Contest,
    Bots,
    Skill,
    Powerups,
    HouseRules,
}

enum Page {
    Powerups(Focus),
    HouseRules(List),
}

/// The people, and then the bots with the animals that are left.
pub fn line_up(people: &[Animal], teams: &[u8; MOST_SEATS], choices: &BattleChoices) -> Vec<SeatSetup> {
    let spare = Animal::ALL.into_iter().filter(|animal| !people.contains(animal));
    let bots = spare.zip(choices.bots.iter().copied().map(Some));
    let holders = people.iter().map(|animal| (*animal, None)).chain(bots);
    let seats = holders.zip(*teams).zip(choices.handicaps);
    seats.map(|(((animal, bot), team), handicap)| SeatSetup { animal, bot, team, handicap }).collect()
}

impl Picker {
    pub fn offer(&mut self, map: OwnMap) {
        self.offered = Some(map);
    }

    /// Call on entering the screen.
    pub fn open(&mut self, choices: &BattleChoices, is_hosting: bool, ui: &mut Ui) {
        self.is_hosting = is_hosting;
        let files = ui.host.files();
        self.unread =
            files.iter().rev().filter(|file| file.fault.is_none()).map(|file| file.name.clone()).collect();
        self.own = Vec::new();
        self.arena = ARENAS.into_iter().chain([RANDOM]).position(|id| id == choices.arena).unwrap_or(0);
        (self.list, self.over) = (List::default(), None);
        if let Some(map) = self.offered.take() {
            self.unread.retain(|name| *name != map.file);
            self.own.push(map);
            self.arena = ARENAS.len() + 1;
        }
    }

    pub fn show(
        &mut self,
        progress: &mut Progress,
        people: &[Animal],
        art: &mut Art,
        ui: &mut Ui,
    ) -> Option<Picked> {
        const PLAN_HEIGHT: i32 = 280;
        const LIST_PADDING: i32 = 16;
        self.read_next_map(ui);
        let locked: Vec<_> =
            (0..ARENAS.len()).filter(|index| !progress.has(Prize::Arena(ARENAS[*index]))).collect();
        let choices = &mut progress.battle;
        let arena = self.arena(choices);
        let kept = self.shown.take().filter(|(shown, _)| *shown == arena);
        let layout = kept.map_or_else(|| arena.layout(World::Garden), |(_, layout)| layout);
        let mut seats = line_up(people, &self.teams, choices);
        let (room, wanted) = (layout.starts.len(), seats.len());
        seats.truncate(room);
        if let Some(page) = &mut self.over {
            self.shown = Some((arena, layout));
            let is_done = match page {
                Page::Powerups(focus) => powerup_choice::show(focus, &mut choices.rules, art, ui),
                Page::HouseRules(list) => house_rules::show(list, choices, &seats, art, ui),
            };
            self.over.take_if(|_| is_done);
            ui.turned_page |= is_done;
            return None;
        }
        let hindrance = match seats.len() {
            _ if locked.contains(&self.arena) => Some("picker-locked"),
            _ if self.is_hosting => None,
            _ if people.len() > room => Some("picker-too-many"),
            _ if choices.rules.contest == Contest::Waves => None,
            0 | 1 => Some("picker-too-few"),
            _ if choices.rules.has_teams && seats.iter().all(|seat| seat.team == seats[0].team) => {
                Some("picker-one-team")
            }
            _ => None,
        };

        draw_page(&ui.tr("picker-title"), art, ui);
        THEME.draw_panel(ui.canvas, PREVIEW);
        preview::draw(&layout, &seats, Rect { h: PLAN_HEIGHT, ..PREVIEW }.inset(PADDING), art, ui.canvas);
        let note = hindrance.or((wanted > room).then_some("picker-bots-left-out"));

        let sides = (0..2).map(Item::Side).filter(|_| matches!(arena, Arena::Generated(_)));
        let rest = [
            Item::Contest,
            Item::Rounds,
            Item::Time,
            Item::Bots,
            Item::Skill,
            Item::Powerups,
            Item::HouseRules,
        ];
        let items: Vec<_> = [Item::Start, Item::Arena].into_iter().chain(sides).chain(rest).collect();
        let contest = (items.get(self.list.focus) == Some(&Item::Contest)).then_some(choices.rules.contest);
        self.draw_remarks(&layout, contest, note, ui);
        self.shown = Some((arena.clone(), layout));
        let row =
            |item: &Item| self.row(*item, choices, ui).enabled(*item != Item::Start || hindrance.is_none());
        let rows: Vec<_> = items.iter().map(row).collect();
        THEME.draw_panel(ui.canvas, Rect { h: PREVIEW.h, y: PREVIEW.y, ..LIST.inset(-LIST_PADDING) });
        let pick = self.list.show(ui, LIST, &rows, &THEME);
        if ui.back_button(&THEME) {
            return Some(Picked::Back);
        }
        match items[pick?.row] {
            Item::Start => {
                return Some(Picked::Start(BattleSetup {
                    locked,
                    ..BattleSetup::new(arena, choices.rules, seats)
                }));
            }
            Item::Powerups => self.over = Some(Page::Powerups(Focus::default())),
            Item::HouseRules => self.over = Some(Page::HouseRules(List::default())),
            item => self.change(item, pick?, people.len(), choices),
        }
        ui.turned_page |= self.over.is_some();
        None
    }

    /// One a tick, so that a large folder does not hold the screen up.
    fn read_next_map(&mut self, ui: &mut Ui) {
        let reading = self.unread.pop().and_then(|name| stages::read(&ui.host.read_file(&name).ok()?).ok());
        self.own.extend(reading.filter(|reading| reading.mode == Mode::Battle).map(|reading| reading.map));
    }

    fn arena(&self, choices: &BattleChoices) -> Arena {
        match self.arena.checked_sub(ARENAS.len() + 1) {
            Some(own) => Arena::Own(self.own[own].clone()),
            None if self.arena == ARENAS.len() => Arena::Generated(choices.size),
            None => Arena::Ours(self.arena),
        }
    }

    fn id(&self) -> Option<&'static str> {
        ARENAS.into_iter().chain([RANDOM]).nth(self.arena)
    }

    fn row(&self, item: Item, choices: &BattleChoices, ui: &Ui) -> Row {
        let rules = choices.rules;
        let (label, value) = match item {
            Item::Start if self.is_hosting => return Row::button(ui.tr("picker-host")),
            Item::Start => return Row::button(ui.tr("picker-start")),
            Item::Powerups => return Row::button(ui.tr("picker-powerups")),
            Item::HouseRules => return Row::button(ui.tr("picker-house-rules")),
            Item::Contest => ("picker-contest", ui.tr(&format!("contest-{}", rules.contest.id()))),
            Item::Rounds if rules.contest == Contest::Waves => {
                ("picker-waves", (rules.rounds * WAVES_A_ROUND).to_string())
            }
            Item::Arena => match self.id() {
                Some(id) => ("picker-arena", ui.tr(&format!("stage-{id}"))),
                None => ("picker-arena", self.own[self.arena - ARENAS.len() - 1].title.clone()),
            },
            Item::Side(side) => (["picker-width", "picker-height"][side], choices.size[side].to_string()),
            Item::Rounds => ("picker-rounds", rules.rounds.to_string()),
            Item::Time => ("picker-time", clock_text(rules.seconds)),
            Item::Bots => ("picker-bots", choices.bots.len().to_string()),
            Item::Skill => match choices.bots.as_slice() {
                [] => ("picker-skill", "–".to_owned()),
                [first, rest @ ..] if rest.iter().all(|skill| skill == first) => {
                    ("picker-skill", ui.tr(&format!("skill-{}", first.id())))
                }
                _ => ("picker-skill", ui.tr("skill-mixed")),
            },
        };
        Row::with(ui.tr(label), Value::Choice(value))
    }

    fn change(&mut self, item: Item, pick: Pick, people: usize, choices: &mut BattleChoices) {
        let BattleChoices { rules, bots, size, arena, .. } = choices;
        match item {
            Item::Start | Item::Powerups | Item::HouseRules => {}
            Item::Contest => {
                rules.contest = Contest::ALL[pick.cycle(rules.contest as usize, Contest::ALL.len())]
            }
            Item::Arena => {
                self.arena = pick.cycle(self.arena, ARENAS.len() + 1 + self.own.len());
                *arena = self.id().unwrap_or(arena).to_owned();
            }
            Item::Side(side) => {
                size[side] =
                    SIDES.start() + pick.cycle((size[side] - SIDES.start()) as usize, SIDES.count()) as i32;
            }
            Item::Rounds => {
                rules.rounds = 1 + pick.cycle(usize::from(rules.rounds - 1), MOST_ROUNDS.into()) as u8
            }
            Item::Time => {
                let now = ROUND_SECONDS.iter().position(|seconds| *seconds >= rules.seconds).unwrap_or(0);
                rules.seconds = ROUND_SECONDS[pick.cycle(now, ROUND_SECONDS.len())];
            }
            Item::Bots => {
                let count = pick.cycle(bots.len(), MOST_SEATS + 1 - people.max(1));
                bots.resize(count, bots.last().copied().unwrap_or(Skill::Normal));
            }
            Item::Skill => {
                let now = bots.first().map_or(0, |skill| *skill as usize);
                bots.fill(Skill::CHOICES[pick.cycle(now, Skill::CHOICES.len())]);
            }
        }
    }

    fn draw_remarks(&self, layout: &Layout, contest: Option<Contest>, note: Option<&str>, ui: &mut Ui) {
        const FIGURES_DY: i32 = 284;
        const TWIST_DY: i32 = 18;
        const TWIST_HEIGHT: i32 = 44;
        const NOTE_LIFT: i32 = 24;
        let figures = [
            ("width", layout.grid.width.into()),
            ("height", layout.grid.height.into()),
            ("seats", layout.starts.len().into()),
        ];
        let (x, top) = (PREVIEW.centre().x, PREVIEW.y + FIGURES_DY);
        ui.canvas.text(&ui.tr_with("picker-figures", &figures), x, top, plain(15, GOLD).centred());
        let gimmick = match (contest, self.id()) {
            (Some(contest), _) => ui.tr(&format!("contest-{}-rule", contest.id())),
            (None, Some(id)) => ui.tr(&format!("gimmick-{id}")),
            (None, None) => ui.tr("gimmick-own"),
        };
        ui.canvas.paragraph(
            &gimmick,
            Rect::new(PREVIEW.x + PADDING, top + TWIST_DY, PREVIEW.w - 32, TWIST_HEIGHT),
            plain(15, CREAM).centred(),
        );
        if let Some(note) = note {
            ui.canvas.text(
                &ui.tr_with(note, &[("medals", self.id().map_or(0, |id| Prize::Arena(id).price()).into())]),
                x,
                PREVIEW.bottom() - NOTE_LIFT,
                plain(14, RED).centred().fit(PREVIEW.w - 24),
            );
        }
    }
}
