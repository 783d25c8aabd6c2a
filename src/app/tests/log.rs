//! The message log, as a player comes to it.

use super::seat::{Seat, pack};
use crate::platform::Button::*;

/// Five seconds into a level that said forty lines in its second second.
fn well_briefed() -> Seat {
    let lines: String = (1..=40).map(|number| format!("{{ message = 'Line {number}.' }},")).collect();
    let level = format!(
        "format = 1\nname = 'One'\nstory = 'Once.'\nmap = '''\n######\n#!@.X#\n######\n'''
        legend.'!' = {{ damage = 500 }}
        [[events]]\non = 'start'\nafter = 1.5\ndo = [{lines}]"
    );
    let mut seat = Seat::new(Some(&pack(&[("one.toml", &level)])));
    seat.begin();
    seat.wait(5.0);
    seat
}

fn top_line(seat: &Seat) -> String {
    seat.reading().lines().next().unwrap_or_default().to_owned()
}

#[test]
fn the_log_opens_at_its_latest_line_by_its_key_and_holds_play_until_it_is_shut() {
    let mut seat = well_briefed();
    seat.press(&[L]);
    assert!(seat.reading().ends_with("0:01 Line 40.\n"), "{}", seat.reading());
    let opened = seat.viewer().world.now;
    seat.wait(0.1);
    assert_eq!(seat.viewer().world.now, opened);
    seat.press(&[L]);
    assert!(seat.reading() == "Pack: One" && seat.viewer().world.now > opened);
}

#[test]
fn the_log_scrolls_by_keys_wheel_and_pad_and_stops_at_its_ends() {
    let mut seat = well_briefed();
    seat.press(&[L]);
    for (button, line) in [
        (Home, "0:00 One"),
        (Up, "0:00 One"),
        (Down, "0:01 Line 1."),
        (WheelDown, "0:01 Line 4."),
        (PadUp, "0:01 Line 3."),
        (RightBumper, "0:01 Line 15."),
        (PageDown, "0:01 Line 27."),
        (PageDown, "0:01 Line 28."),
        (Down, "0:01 Line 28."),
        (PadLeft, "0:01 Line 16."),
    ] {
        seat.press(&[button]);
        assert_eq!(top_line(&seat), line, "{button}");
    }
}

#[test]
fn the_pause_menu_and_the_debrief_lead_to_the_log_and_back() {
    let mut seat = well_briefed();
    seat.press(&[PadStart]);
    seat.choose("Message log");
    assert!(seat.reading().contains("Line 40."));
    seat.press(&[PadEast]);
    assert!(seat.reading().starts_with("Message log"));
    seat.press(&[PadEast]);
    seat.walk_to_the_debrief(S);
    seat.press(&[L]);
    assert!(seat.reading().contains("Line 40."));
    seat.press(&[Escape]);
    assert!(seat.reading().ends_with("(debrief)"));
}

#[test]
fn a_save_does_not_hold_the_log() {
    let mut seat = Seat::new(None);
    seat.begin();
    seat.press(&[F5, L]);
    assert!(seat.reading().contains("Saved"), "{}", seat.reading());
    seat.press(&[L, F9, L]);
    assert_eq!(seat.reading(), "");
}
