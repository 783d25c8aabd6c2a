//! Which difficulty is in force, and what the menu says of it.

use std::rc::Rc;

use super::seat::{GAME, Seat, pack};
use crate::app::Launch;
use crate::content::{Profile, Source};
use crate::platform::Button::*;

fn shown(seat: &mut Seat) -> String {
    seat.go_to("Difficulty");
    seat.reading().split('.').next().unwrap().replace("Difficulty: ", "")
}

#[test]
fn the_menu_says_how_hard_each_is() {
    let mut seat = Seat::new(None);
    seat.go_to("Difficulty");
    seat.press(&[Left, Left]);
    let mut all = Vec::new();
    for _ in 0..5 {
        all.push(shown(&mut seat));
        seat.press(&[Right]);
    }
    assert_eq!(
        all,
        [
            "Docile (easiest)",
            "Persistent (easy)",
            "Cautious (medium)",
            "Aggressive (hard)",
            "Hivemind (hardest)"
        ]
    );
}

#[test]
fn a_pack_is_played_on_its_own_default_until_the_player_chooses() {
    let pack = pack(&[("rules/game.toml", &GAME.replace("cautious", "hivemind"))]);
    let mut seat = Seat::new(None);
    // Another setting is changed, so that there is a file of them.
    seat.press(&[F11]);
    let mut seat = seat.again(Some(&pack));
    assert_eq!(shown(&mut seat), "Hivemind (hardest)");
    seat.begin();
    assert_eq!(seat.viewer().world.stage.profile.id, "hivemind");

    let mut seat = seat.again(None);
    assert_eq!(shown(&mut seat), "Cautious (medium)");
    seat.press(&[Left]);
    assert_eq!(shown(&mut seat.again(Some(&pack))), "Persistent (easy)");
}

#[test]
fn one_given_on_the_command_line_holds_for_that_run_alone() {
    let profile = Profile::read(Source::new("mine.toml", b"format = 1")).unwrap();
    let mut seat = Seat::with(None, Rc::default(), Launch { profile: Some(profile), ..Launch::default() });
    assert_eq!(shown(&mut seat), "mine (custom)");
    assert_eq!(shown(&mut seat.again(None)), "Cautious (medium)");
}

#[test]
fn a_custom_value_beyond_the_menus_range_is_never_turned_the_wrong_way() {
    let profile = Profile::read(Source::new("mine.toml", b"format = 1\ntactics.backup = 20")).unwrap();
    let mut seat = Seat::with(None, Rc::default(), Launch { profile: Some(profile), ..Launch::default() });
    seat.choose("Options");
    seat.choose("Custom difficulty");
    seat.go_to("Backup");
    seat.press(&[Right, Left]);
    assert!(seat.reading().starts_with("Backup: 19."), "{}", seat.reading());
}
