//! From the command line or an edited map to a Setup.

use kit::{Mode, Refusal, Request, Source, Stage, Text};

use crate::rules::{
    Animal, Arena, BattleRules, BattleSetup, Contest, Course, HANDICAPS, Items, Layout, MOST_EXTRA_MONSTERS,
    MOST_ROUNDS, MOST_SEATS, MOST_TEAMS, Powers, Powerup, PowerupSet, ROUND_SECONDS, Riders, Rotation, SIDES,
    SeatSetup, Setup, Skill, StorySetup, World,
};
use crate::stages::{self, ARENAS, RANDOM, Reading, STORY};

const BATTLE_OPTIONS: [&str; 13] = [
    "bots",
    "rounds",
    "teams",
    "size",
    "time",
    "monsters",
    "items",
    "mode",
    "riders",
    "arenas",
    "powerups",
    "handicaps",
    "replays",
];
const USUAL_SEATS: usize = 4;

pub fn stages() -> Vec<Stage> {
    let story = STORY.into_iter().map(|id| (id, Mode::Story));
    let battle = ARENAS.into_iter().chain([RANDOM]).map(|id| (id, Mode::Battle));
    story.chain(battle).map(|(id, mode)| Stage { id: id.to_owned(), mode }).collect()
}

/// A battle's option with no stage asks for the generated arena.
pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    request.allow_options(&BATTLE_OPTIONS)?;
    let size = request.option_by("size", "5x5 … 63x63", read_size)?;
    let arena = match (request.file.as_ref().map(stages::read).transpose()?, request.stage_index(&stages())?)
    {
        (Some(Reading { mode: Mode::Story, map }), _) => return story(request, Course::Own(map)),
        (Some(Reading { map, .. }), _) => Arena::Own(map),
        (None, None) if request.options.is_empty() => return story(request, Course::CampaignFrom(0)),
        (None, Some(stage)) if stage < STORY.len() => return story(request, Course::OneStage(stage)),
        (None, Some(stage)) if stage < STORY.len() + ARENAS.len() => Arena::Ours(stage - STORY.len()),
        (None, _) => Arena::Generated(size.unwrap_or(Layout::DEFAULT_SIZE)),
    };
    if size.is_some() && !matches!(arena, Arena::Generated(_)) {
        return Err(Refusal::usage("refusal-size"));
    }
    battle(request, arena)
}

fn story(request: &Request, course: Course) -> Result<Setup, Refusal> {
    match request.options.first() {
        Some((name, _)) => Err(Refusal::usage("refusal-battle-only").with("name", name)),
        None => Ok(Setup::Story(StorySetup::new(course, vec![Animal::Capi], Powers::default()))),
    }
}

fn battle(request: &Request, arena: Arena) -> Result<Setup, Refusal> {
    let room = arena.layout(World::Garden).starts.len();
    let usual = (0..USUAL_SEATS.min(room)).map(|seat| (seat > 0).then_some(Skill::Normal)).collect();
    let contest = choice(request, "mode", &Contest::ALL, Contest::id)?.unwrap_or_default();
    let fewest = if contest == Contest::Waves { 1 } else { 2 };
    let expected = format!("{fewest} … 8 × easy, normal, hard, person");
    let holders = request.option_by("bots", &expected, |list| read_holders(list, fewest))?.unwrap_or(usual);
    if holders.len() > room {
        return Err(Refusal::usage("refusal-seats").with("room", room).with("asked", holders.len()));
    }
    let mut seats: Vec<_> =
        holders.into_iter().enumerate().map(|(seat, bot)| SeatSetup::numbered(seat, bot)).collect();
    let expected = format!("{} × 1 … {MOST_TEAMS} (1,2,1,2)", seats.len());
    let teams = request.option_by("teams", &expected, |list| read_teams(list, seats.len()))?;
    seats.iter_mut().zip(teams.iter().flatten()).for_each(|(seat, team)| seat.team = *team);
    let expected = format!("{} × -2 … 2 (1,0,0,-1)", seats.len());
    let handicaps = request.option_by("handicaps", &expected, |list| read_handicaps(list, seats.len()))?;
    seats.iter_mut().zip(handicaps.iter().flatten()).for_each(|(seat, handicap)| seat.handicap = *handicap);

    let number = |name: &str, range: std::ops::RangeInclusive<u32>| {
        let expected = format!("{} … {}", range.start(), range.end());
        request.option_by(name, &expected, |value| value.parse().ok().filter(|number| range.contains(number)))
    };
    let banned = request.option_by("powerups", &Powerup::all().map(Powerup::id).join(", "), read_banned)?;
    let replays = choice(request, "replays", &[true, false], |is_on| if is_on { "on" } else { "off" })?;
    let usual = BattleRules::default();
    let rules = BattleRules {
        rounds: number("rounds", 1..=MOST_ROUNDS.into())?.map_or(usual.rounds, |rounds| rounds as u8),
        seconds: number("time", ROUND_SECONDS)?.unwrap_or(usual.seconds),
        monsters: number("monsters", 0..=MOST_EXTRA_MONSTERS.into())?
            .map_or(usual.monsters, |count| count as u8),
        items: choice(request, "items", &Items::ALL, Items::id)?.unwrap_or(usual.items),
        contest,
        riders: choice(request, "riders", &Riders::ALL, Riders::id)?.unwrap_or(usual.riders),
        rotation: choice(request, "arenas", &Rotation::ALL, Rotation::id)?.unwrap_or(usual.rotation),
        banned: banned.unwrap_or(usual.banned),
        has_replays: replays.unwrap_or(usual.has_replays),
        has_teams: teams.is_some(),
    };
    Ok(Setup::Battle(BattleSetup::new(arena, rules, seats)))
}

fn choice<T: Copy>(
    request: &Request,
    name: &str,
    all: &[T],
    id: fn(T) -> &'static str,
) -> Result<Option<T>, Refusal> {
    let ids: Vec<_> = all.iter().map(|one| id(*one)).collect();
    request.option_by(name, &ids.join(", "), |value| {
        all.iter().copied().find(|one| id(*one).eq_ignore_ascii_case(value))
    })
}

/// All but those on the list.
fn read_banned(list: &str) -> Option<PowerupSet> {
    let named =
        |word: &str| Powerup::all().into_iter().find(|one| one.id().eq_ignore_ascii_case(word.trim()));
    let wanted: Vec<_> = list.split(',').map(named).collect::<Option<_>>()?;
    Some(PowerupSet::of(|powerup| !wanted.contains(&powerup)))
}

fn read_handicaps(list: &str, seats: usize) -> Option<Vec<i8>> {
    let handicap = |word: &str| word.trim().parse().ok().filter(|handicap| HANDICAPS.contains(handicap));
    list.split(',').map(handicap).collect::<Option<Vec<_>>>().filter(|handicaps| handicaps.len() == seats)
}

fn read_size(text: &str) -> Option<[i32; 2]> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    Some([side(width)?, side(height)?])
}

fn read_holders(list: &str, fewest: usize) -> Option<Vec<Option<Skill>>> {
    let holder = |word: &str| {
        let skill = Skill::CHOICES.into_iter().find(|skill| skill.id().eq_ignore_ascii_case(word));
        (skill.is_some() || word.eq_ignore_ascii_case("person")).then_some(skill)
    };
    let holders: Vec<_> = list.split(',').map(str::trim).map(holder).collect::<Option<_>>()?;
    (fewest..=MOST_SEATS).contains(&holders.len()).then_some(holders)
}

fn read_teams(list: &str, seats: usize) -> Option<Vec<u8>> {
    let team = |word: &str| word.trim().parse::<u8>().ok()?.checked_sub(1).filter(|team| *team < MOST_TEAMS);
    let teams: Vec<_> = list.split(',').map(team).collect::<Option<_>>()?;
    (teams.len() == seats && teams.iter().any(|team| *team != teams[0])).then_some(teams)
}

pub fn remarks(setup: &Setup, text: &Text) -> Vec<String> {
    match setup {
        Setup::Story(StorySetup { course: Course::Own(map), .. })
        | Setup::Battle(BattleSetup { arena: Arena::Own(map), .. }) => map.remarks.tell(text),
        _ => Vec::new(),
    }
}

/// The same players on a map that was just edited; `None` if they play on another.
pub fn reload(setup: &Setup, edited: &Source) -> Option<Result<Setup, Refusal>> {
    let mut setup = setup.clone();
    let (map, mode) = match &mut setup {
        Setup::Story(StorySetup { course: Course::Own(map), .. }) => (map, Mode::Story),
        Setup::Battle(BattleSetup { arena: Arena::Own(map), .. }) => (map, Mode::Battle),
        _ => return None,
    };
    if map.file != edited.name {
        return None;
    }
    Some(match stages::read(edited) {
        Ok(reading) if reading.mode == mode => {
            *map = reading.map;
            Ok(setup)
        }
        Ok(_) => Err(Refusal::file("map-mode-changed")),
        Err(refusal) => Err(refusal),
    })
}
