//! The wheel, the pointer and the bindings.

use std::rc::Rc;

use glam::Vec2;

use super::seat::{GAME, Seat, WINDOW, pack};
use crate::app::Launch;
use crate::platform::Button::{self, *};
use crate::platform::{Input, Memory, Place, Storage};

fn weapon(name: &str, slot: u8) -> String {
    let pistol = include_str!("../../../levels/rules/weapons/pistol.toml");
    pistol
        .replace("\"Pistol\"", &format!("'{name}'\nsheet = 'pistol'"))
        .replace("slot = 2", &format!("slot = {slot}"))
}

/// Holding a wrench, with a pistol and a derringer in slot 2, and more in slots 8 and 9.
fn well_armed() -> Seat {
    let game = GAME.replace(r#"["wrench", "pistol"]"#, "['pistol', 'small', 'eighth', 'ninth', 'wrench']");
    let pack = pack(&[
        ("rules/game.toml", &game),
        ("rules/weapons/small.toml", &weapon("Derringer", 2)),
        ("rules/weapons/eighth.toml", &weapon("Eighth", 8)),
        ("rules/weapons/ninth.toml", &weapon("Ninth", 9)),
    ]);
    let mut seat = Seat::new(Some(&pack));
    seat.begin();
    seat
}

fn in_hand_after_each(seat: &mut Seat, buttons: &[Button]) -> Vec<String> {
    let press = |&button: &Button| {
        seat.press(&[button]);
        seat.in_hand().to_owned()
    };
    buttons.iter().map(press).collect()
}

#[test]
fn the_wheel_and_the_number_keys_reach_every_weapon() {
    let seat = &mut well_armed();
    assert_eq!(
        in_hand_after_each(seat, &[WheelDown; 5]),
        ["Pistol", "Derringer", "Eighth", "Ninth", "Wrench"]
    );
    assert_eq!(in_hand_after_each(seat, &[WheelUp; 5]), ["Ninth", "Eighth", "Derringer", "Pistol", "Wrench"]);
    assert_eq!(
        in_hand_after_each(seat, &[Key2, Key2, Key9, Key8]),
        ["Pistol", "Derringer", "Ninth", "Eighth"]
    );
}

#[test]
fn notches_that_come_in_one_frame_all_count() {
    let mut seat = well_armed();
    seat.frame(&[Input::tap(WheelDown); 3].concat());
    seat.wait(0.1);
    assert_eq!(seat.in_hand(), "Eighth");
}

#[test]
fn the_highlight_follows_the_hand_and_not_a_window_that_changes_under_the_pointer() {
    let mut seat = Seat::new(None);
    let mut rows_pointed_at = |inputs: &[Input]| {
        let mut rows = Vec::new();
        for y in (0..WINDOW.y as u16).step_by(4) {
            seat.pointer = Some(Vec2::new(WINDOW.x / 2.0, y.into()));
            seat.frame(inputs);
            rows.push(seat.reading().split(':').next().unwrap().to_owned());
        }
        rows.dedup();
        rows
    };
    assert_eq!(rows_pointed_at(&[]), ["Play"]);
    assert_eq!(
        rows_pointed_at(&[Input::PointerMoved]),
        ["Play", "Arena", "Co-op", "Difficulty", "Packs", "Options", "Quit"]
    );
}

#[test]
fn a_button_that_is_bound_twice_is_named_at_the_start_and_in_the_options() {
    let storage = Rc::new(Memory::default());
    storage.write(&storage.path(Place::Settings), b"format = 1\n[keys]\nfire = ['W']").unwrap();
    let mut seat = Seat::with(None, storage, Launch::default());
    assert!(seat.reading().contains("`w` is bound to both `fire` and `forward`"), "{}", seat.reading());
    seat.press(&[Enter]);
    seat.choose("Options");
    seat.choose("Buttons");
    assert!(seat.reading().ends_with("W is also bound to Fire."), "{}", seat.reading());
}

#[test]
fn after_a_write_that_failed_the_file_gets_what_the_menu_shows() {
    let mut seat = Seat::new(None);
    seat.press(&[F11]);
    seat.storage.is_full.set(true);
    seat.press(&[F11, Enter]);
    seat.storage.is_full.set(false);
    seat.press(&[F11]);
    assert!(seat.app.user.settings.picture.fullscreen);
    assert!(seat.storage.text(Place::Settings).contains("fullscreen = true"));
}
