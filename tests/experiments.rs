//! The experiments of `docs/experiments.md`, over a few seeds.

#[path = "../benches/experiments/lab.rs"]
mod lab;
#[path = "../benches/experiments/maps.rs"]
mod maps;
#[path = "../benches/experiments/party.rs"]
mod party;
#[path = "../benches/experiments/trials.rs"]
mod trials;

use maps::Map;

const SEEDS: u64 = 12;

#[track_caller]
fn assert_falling<const N: usize>(samples: [lab::Sample; N]) {
    let means = samples.map(|sample| sample.mean());
    assert!(means.is_sorted_by(|a, b| a > b), "{means:?}");
}

#[test]
fn far_outruns_onward_and_both_cover_more_ground_than_random() {
    let [far, onward, random] =
        ["far", "onward", "random"].map(|prowl| trials::prowls(&Map::loops(), prowl, SEEDS));
    let in_a_corridor = trials::prowls(&Map::corridor(), "onward", SEEDS);
    assert_falling([&far, &onward, &random].map(|paths| trials::furthest(paths)));
    assert_falling([&in_a_corridor, &onward].map(|paths| trials::furthest(paths)));
    assert_falling([&far, &random].map(|paths| trials::cells_covered(paths)));
    assert_falling([&onward, &random].map(|paths| trials::cells_covered(paths)));
}

#[test]
fn in_sight_is_shaken_off_more_often_than_last_seen() {
    assert_falling(["in-sight", "last-seen"].map(|pursue| trials::escapes(pursue, SEEDS)));
}

#[test]
fn waiting_takes_longer_to_find_the_player_than_splitting() {
    assert_falling(["wait", "split"].map(|search| trials::time_to_find(search, SEEDS)));
}

#[test]
fn with_backup_more_are_present_at_the_first_blow() {
    assert_falling([2, 0].map(|backup| trials::present_at_first_blow(backup, SEEDS)));
}

#[test]
fn a_report_brings_more_than_a_scream_and_a_scream_more_than_silence() {
    assert_falling(["report", "scream", "none"].map(|call| trials::arrivals(call, SEEDS)));
}

#[test]
#[ignore = "slow"]
fn two_who_split_up_and_run_take_more_damage_than_two_who_run_together() {
    for plans in [party::in_a_maze(SEEDS), party::in_an_arena("three-ponds", SEEDS)] {
        assert!(plans.cost_of_splitting().mean() > 0.0 && plans.stand.mean() > 0.0);
    }
}
