#[test]
fn the_novice_passes_the_first_stage_and_loses_more_lives_in_the_last_world() {
    let [(wins, first), (_, last)] =
        ["1-1", "6-2"].map(|id| conformance::novice_tries::<crate::Bomber>(id, 10));
    assert!(wins >= 9 && last > 2 * first, "{wins} {first} {last}");
}

#[test]
#[ignore = "slow: plays every stage sixty times"]
fn the_novice_loses_more_lives_in_each_world_than_in_the_one_before() {
    use crate::stages::{STAGES_A_WORLD, STORY};
    // With thirty, chance can make two worlds look level.
    const TRIES: u64 = 60;
    let by_stage = STORY.map(|id| conformance::novice_tries::<crate::Bomber>(id, TRIES).1);
    let by_world: Vec<u32> = by_stage.chunks(STAGES_A_WORLD).map(|world| world.iter().sum()).collect();
    assert!(by_world.is_sorted_by(|one, next| one < next), "{by_world:?}");
}

#[test]
#[ignore = "slow: plays the whole campaign"]
fn the_autopilot_wins_the_campaign_in_over_forty_minutes() {
    use kit::{Cabinet, Run};
    let mut game = crate::Bomber::start(&crate::Bomber::setup(&Default::default()).unwrap(), 0);
    conformance::play_bot::<crate::Bomber>(&mut game, kit::ticks(60.0 * 60.0));
    if let crate::rules::Mode::Story(story) = &game.mode {
        println!("seconds by stage: {:?}", Vec::from_iter(story.feats.iter().map(|feat| feat.seconds)));
    }
    assert!(
        game.outcome() == Some(kit::Verdict::Won) && game.tick > kit::ticks(40.0 * 60.0),
        "{}",
        game.tick
    );
}
