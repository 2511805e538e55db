#[test]
fn the_novice_passes_the_first_stage_and_loses_more_lives_in_the_last_world() {
    let [(wins, first), (_, last)] =
        ["1-1", "4-4"].map(|id| conformance::novice_tries::<crate::Bomber>(id, 10));
    assert!(wins >= 9 && last > 2 * first, "{wins} {first} {last}");
}
