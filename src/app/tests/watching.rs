//! An edit of the list of levels, under `--watch`, while no level is being played.

use std::rc::Rc;

use tempfile::TempDir;

use super::seat::{Seat, pack};
use crate::app::{Launch, Purpose, Start};
use crate::platform::Button::*;

fn at_the_second_story(pack: &TempDir) -> Seat {
    let launch = Launch { start: Start::InPlay, purpose: Purpose::WatchingFiles, ..Launch::default() };
    let mut seat = Seat::with(Some(pack), Rc::default(), launch);
    seat.walk_to_the_debrief(W);
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "Two: About Two.");
    seat
}

fn drop_the_first_level(pack: &TempDir, seat: &mut Seat) {
    let campaign = "format = 1\nname = 'Edited'\nlevels = ['two.toml']";
    std::fs::write(pack.path().join("levels/campaign.toml"), campaign).unwrap();
    seat.wait(1.0);
}

#[test]
fn a_story_still_leads_to_its_own_level() {
    let pack = pack(&[]);
    let mut seat = at_the_second_story(&pack);
    drop_the_first_level(&pack, &mut seat);
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "Edited: Two");
}

#[test]
fn a_debrief_still_tries_its_own_level_again() {
    let pack = pack(&[]);
    let mut seat = at_the_second_story(&pack);
    seat.press(&[Enter]);
    seat.walk_to_the_debrief(S);
    drop_the_first_level(&pack, &mut seat);
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "Edited: Two");
}

#[test]
fn the_menu_of_levels_shows_the_new_list() {
    let pack = pack(&[]);
    let mut seat = at_the_second_story(&pack);
    seat.press(&[Enter, Escape]);
    seat.choose("Title screen");
    seat.choose("Play");
    assert!(seat.reading().starts_with("1. One"), "{}", seat.reading());
    drop_the_first_level(&pack, &mut seat);
    assert!(seat.reading().starts_with("1. Two"), "{}", seat.reading());
}
