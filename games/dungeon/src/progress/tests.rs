use kit::Progress as _;

use super::*;
use crate::rules::Phase;

fn play(progress: &mut Progress, facts: RunFacts, earned: u32, spent: u32) {
    let mut game = Game::new(&progress.setup(0, Journey::First), 0);
    (game.world.phase, game.world.clock) = (Phase::Leaving(0), 900);
    (game.world.purse.earned, game.world.purse.spent) = (earned, spent);
    progress.bank(&game, facts);
}

fn clean(id: u64) -> RunFacts {
    RunFacts { id, is_assisted: false }
}

/// Also checks that the order and a repeat change nothing.
fn joined(one: &Progress, other: &Progress) -> Progress {
    let (mut forth, mut back) = (one.clone(), other.clone());
    forth.join(other);
    [one, other, one].into_iter().for_each(|side| back.join(side));
    assert_eq!(forth, back);
    forth
}

#[test]
fn money_from_before_two_sides_parted_counts_once_and_the_rest_adds_up() {
    let mut here = Progress::default();
    play(&mut here, clean(1), 400, 0);
    let mut there = here.clone();
    play(&mut here, clean(2), 50, 15);
    play(&mut there, clean(3), 30, 10);
    assert!(here.buy(Item::Run) && there.buy(Item::Run) && there.buy(Item::Dodge));
    assert_eq!(joined(&here, &there).wallet(), 400 + 50 - 15 + 30 - 10 - 60 - 50);
}

#[test]
fn money_spent_on_both_sides_leaves_both_purchases_and_no_debt() {
    let mut here = Progress::default();
    play(&mut here, clean(1), 600, 0);
    let mut there = here.clone();
    assert!(here.buy(Item::Dash) && there.buy(Item::DoubleJump));
    let mut both = joined(&here, &there);
    assert!(both.gear.has(Item::Dash) && both.gear.has(Item::DoubleJump) && both.wallet() == 0);
    play(&mut both, clean(2), 20, 0);
    assert_eq!(joined(&both, &there).wallet(), 20);
}

#[test]
fn a_run_that_ends_twice_pays_its_better_ending() {
    let mut progress = Progress::default();
    [30, 50, 40].into_iter().for_each(|earned| play(&mut progress, clean(1), earned, 0));
    assert_eq!(progress.wallet(), 50);
}

#[test]
fn an_assisted_run_opens_the_next_stage_and_sets_no_best_time() {
    let mut progress = Progress::default();
    play(&mut progress, RunFacts { id: 1, is_assisted: true }, 0, 0);
    assert_eq!((progress.is_open(1, Journey::First), progress.best_ticks(0, Journey::First)), (true, None));
}

#[test]
fn the_best_grade_and_the_best_time_are_kept_for_each_journey() {
    let mut progress = Progress::default();
    let runs = [(Journey::First, 0, 9000), (Journey::First, 5, 8000), (Journey::Second, 1, 9000)];
    let points = runs.map(|(journey, wounds, ticks)| {
        let mut game = Game::new(&progress.setup(0, journey), 0);
        (game.world.phase, game.feats.wounds, game.feats.ticks) = (Phase::Leaving(0), wounds, ticks);
        progress.bank(&game, clean(1));
        game.grade().points()
    });
    assert_eq!(progress.best(0, Journey::First), Some(Best { points: points[0], ticks: 8000 }));
    assert_eq!(
        joined(&progress, &Progress::default()).best(0, Journey::Second),
        Some(Best { points: points[2], ticks: 9000 })
    );
}
