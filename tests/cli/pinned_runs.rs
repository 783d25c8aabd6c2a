//! Recorded runs, so that no change alters play unnoticed. After one that is meant to, renew them:
//!
//!     UPDATE_EXPECT=1 cargo test --test cli pinned

use crate::{Home, recording};

/// A change in `hash` alone is a change in what the world holds. One in `events` is a change in play.
#[test]
fn the_recorded_runs_go_as_they_did() {
    let recorded = recording::record(|arguments| Home::new().lines(arguments));
    expect_test::expect_file!["../fixtures/pinned-runs.txt"].assert_eq(&recorded);
}
