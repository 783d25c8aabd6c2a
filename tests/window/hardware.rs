//! What real desktops have that a bare display lacks: hotkeys, remapped keys and buttons, tablets, small screens.

use serde_json::Value;

use crate::desk::{Desk, eventually, write_settings};

fn in_a_corridor(desk: &mut Desk) {
    desk.write_a_corridor();
    desk.start("play test.toml --mute", "");
    desk.wait_ticks(10);
}

fn is_the_pointer_held(desk: &Desk) -> bool {
    !desk.xdo("mousemove 0 0 getmouselocation").starts_with("x:0 y:0")
}

/// Openbox takes it to go to the first desktop, where it is already.
const HOTKEY: &str = "super+F1";

#[test]
fn a_global_hotkey_does_not_pause_and_a_key_let_go_during_it_does_not_stick() {
    let mut desk = Desk::new();
    in_a_corridor(&mut desk);
    desk.xdo("keydown w");
    eventually("the player has walked", || desk.player("x") > 2.5);
    desk.xdo(&format!("keydown {HOTKEY} keyup w keyup {HOTKEY}"));
    desk.wait_ticks(80);
    let rest = desk.player("x");
    desk.wait_ticks(10);
    assert_eq!((desk.player("x"), desk.title()), (rest, "Broodcall: Test".to_owned()));
    assert!(is_the_pointer_held(&desk));
}

#[test]
fn a_keyboard_that_is_taken_and_not_given_back_pauses_and_frees_the_pointer() {
    let mut desk = Desk::new();
    in_a_corridor(&mut desk);
    desk.xdo(&format!("keydown {HOTKEY}"));
    desk.await_title("(paused)");
    assert!(!is_the_pointer_held(&desk));
}

#[test]
fn a_window_that_opens_without_the_focus_leaves_the_pointer_alone_and_pauses() {
    let mut desk = Desk::managed_by(
        "<applications><application name='*'><focus>no</focus></application></applications>",
    );
    desk.write_a_corridor();
    desk.spawn("play test.toml --mute", "");
    eventually("it is playing", || {
        desk.xdo("set_desktop 0");
        desk.count(|line| line["tick"] == 5) > 0
    });
    assert!(!is_the_pointer_held(&desk));
    eventually("it has paused", || !desk.xdo("search --name paused").is_empty());
}

#[test]
fn buttons_swapped_for_a_left_hand_and_caps_lock_made_escape_are_both_heeded() {
    let mut desk = Desk::new();
    desk.run("setxkbmap -option caps:escape");
    desk.run_words(&["xmodmap", "-e", "pointer = 3 2 1"]);
    in_a_corridor(&mut desk);
    desk.xdo("click 3");
    eventually("the main button has fired", || desk.shots() == 1);
    // The code of the Caps Lock key.
    desk.xdo("key 66");
    desk.await_title("(paused)");
    // On Quit, where the other button would only go back.
    let window = desk.xdo("getactivewindow");
    desk.xdo(&format!(
        "mousemove --window {window} 640 480 sleep 0.2 mousemove --window {window} 640 492 sleep 0.2 click 3"
    ));
    desk.await_exit();
}

#[test]
fn a_button_that_is_let_go_during_a_pause_does_not_go_on_firing() {
    let mut desk = Desk::new();
    in_a_corridor(&mut desk);
    desk.xdo("mousedown 1");
    eventually("it has fired", || desk.shots() > 0);
    desk.xdo("key Escape");
    desk.await_title("(paused)");
    eventually("the pointer is free", || !is_the_pointer_held(&desk));
    desk.xdo("mouseup 1 key Escape");
    desk.await_title("Test");
    desk.wait_ticks(10);
    let shots = desk.shots();
    desk.wait_ticks(60);
    assert_eq!(desk.shots(), shots);
}

#[test]
fn a_pointer_that_gives_its_place_as_if_it_were_a_distance_is_found_out() {
    let mut desk = Desk::new();
    desk.xdo("mousemove 700 450");
    in_a_corridor(&mut desk);
    for x in [701, 900] {
        // Unlike xdotool, it moves the pointer as a tablet does.
        desk.run_words(&["xte", &format!("mousemove {x} 450")]);
        desk.wait_ticks(5);
    }
    assert!((desk.player("facing") - 115.2).abs() < 0.2, "{}", desk.player("facing"));
}

#[test]
fn with_the_option_on_any_pointer_turns_by_how_far_it_has_moved() {
    let mut desk = Desk::new();
    write_settings(&desk.folder.path().join("broodcall"), "controls.absolute_pointer = true");
    desk.xdo("mousemove 700 450");
    in_a_corridor(&mut desk);
    desk.xdo("mousemove 900 450");
    desk.await_turn(200);
    // This also gives raw motion, which must not count twice.
    desk.xdo("mousemove_relative -- -300 0");
    desk.await_turn(-100);
}

#[test]
fn the_window_has_a_class_and_fits_a_small_laptop() {
    let mut desk = Desk::of_size("1366x728");
    desk.start("--mute", "");
    assert_eq!(desk.xdo("search --class Broodcall"), desk.xdo("getactivewindow"));
    let [left, top, width, height] = desk.bounds();
    assert!(left >= 0 && top > 0 && left + width <= 1366 && top + height <= 728 && height > 600);
}

#[test]
fn the_window_fits_the_smaller_of_two_monitors_when_the_pointer_is_there() {
    let mut desk = Desk::of_size("2400x1200");
    desk.run("xrandr --setmonitor large 1400/400x1200/300+0+0 screen");
    desk.run("xrandr --setmonitor small 1000/300x600/200+1400+0 none");
    desk.xdo("mousemove 1800 300");
    desk.start("--mute", "");
    assert_eq!(desk.bounds()[2..], [918, 552]);
}

#[test]
fn a_window_of_an_odd_shape_has_the_whole_picture_in_its_middle_and_black_beside_it() {
    let mut desk = Desk::new();
    in_a_corridor(&mut desk);
    desk.xdo("getactivewindow windowsize 400 800");
    // At 5:4 it is 320 lines high.
    eventually("only the middle rows are drawn on", || {
        let is_drawn = |row: &[[u8; 3]]| row.iter().any(|&pixel| pixel != [0; 3]);
        let rows: Vec<bool> = desk.picture().chunks(400).map(is_drawn).collect();
        rows.iter().position(|&is| is) == Some(240) && rows.iter().rposition(|&is| is) == Some(559)
    });
}

#[test]
fn a_save_from_anywhere_is_played_on_from_where_it_was() {
    let mut desk = Desk::new();
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/saves/mid-hunt.save");
    std::fs::copy(save, desk.folder.path().join("downloaded.save")).unwrap();
    desk.start("play --load downloaded.save --mute", "");
    desk.wait_ticks(1);
    assert_eq!(desk.count(|line| line["tick"].as_u64() < Some(100)), 0);
    let simulated =
        desk.run_words(&[&desk.program[0], "sim", "--load", save, "--seconds", "1", "--trace", "1"]);
    let lines = simulated.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let after_a_tick = lines.filter(|line| line["actors"].is_array()).nth(1).unwrap();
    assert_eq!(desk.count(|line| *line == after_a_tick), 1);
}
