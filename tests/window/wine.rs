//! The build for Windows, under Wine.

#[path = "../cli/recording.rs"]
mod recording;

use std::path::PathBuf;
use std::process::Command;

use crate::desk::{Desk, eventually, write_settings};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PREFIX: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");
const GAME: &str =
    concat!(env!("CARGO_TARGET_TMPDIR"), "/../elsewhere/x86_64-win7-windows-gnu/release/broodcall.exe");
/// It fetches no .NET or browser, and adds nothing to the user's menus.
const ENVIRONMENT: [(&str, &str); 3] = [
    ("WINEPREFIX", PREFIX),
    ("WINEDEBUG", "-all"),
    ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="),
];

/// A Windows in which the game has never been run. It is shut down afterwards, since it keeps to one display.
struct Wine;

impl Wine {
    fn start() -> Self {
        assert!(std::fs::exists(GAME).unwrap(), "there is no {GAME}; `.ci/run` builds it");
        let wine = Self;
        assert!(wine.command("wineboot").arg("--init").output().expect("Wine is installed").status.success());
        wine.shut_down();
        std::fs::remove_dir_all(wine.own_folder()).ok();
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.envs(ENVIRONMENT).env_remove("DISPLAY");
        command
    }

    fn shut_down(&self) {
        for order in ["--kill", "--wait"] {
            self.command("wineserver").arg(order).status().unwrap();
        }
    }

    fn own_folder(&self) -> PathBuf {
        let mut users =
            std::fs::read_dir(format!("{PREFIX}/drive_c/users")).unwrap().map(|user| user.unwrap().path());
        users.find(|user| !user.ends_with("Public")).unwrap().join("AppData/Roaming/broodcall")
    }

    fn on(&self, mut desk: Desk) -> Desk {
        desk.program = vec!["wine".to_owned(), GAME.to_owned()];
        desk.environment = ENVIRONMENT.map(|(name, value)| (name, value.to_owned())).into();
        desk
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.shut_down();
    }
}

#[test]
fn the_recorded_runs_go_as_they_do_natively() {
    let wine = Wine::start();
    let recorded = recording::record(|arguments| {
        let arguments = arguments.replace("REPO/", "");
        let output =
            wine.command("wine").arg(GAME).args(arguments.split(' ')).current_dir(ROOT).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
    });
    assert_eq!(recorded, include_str!("../fixtures/pinned-runs.txt"));
}

#[test]
fn from_the_title_through_walking_turning_and_firing_to_alt_f4_and_on_again_by_the_mouse() {
    let wine = Wine::start();
    // Openbox would take Alt+F4 for itself.
    let mut desk = wine.on(Desk::managed_by("<keyboard/>"));
    desk.start("--unseen --mute", "");
    desk.xdo("key Return Return");
    desk.await_title("Night Shift");
    desk.wait_ticks(10);
    let start = desk.player("x");
    desk.xdo("keydown w");
    eventually("the player has walked", || desk.player("x") > start + 1.0);
    desk.xdo("keyup w");

    // Further than the window is wide.
    for step in 1..=6 {
        desk.xdo("mousemove_relative 250 0");
        desk.await_turn(step * 250);
    }
    desk.xdo("click 1");
    eventually("a click has fired", || desk.shots() == 1);
    desk.wait_ticks(60);
    let rest = desk.player("x");

    desk.xdo("key alt+F4");
    desk.await_exit();

    desk.start("--mute", "");
    desk.click_continue();
    desk.await_title("Night Shift");
    desk.wait_ticks(5);
    assert_eq!(desk.player("x"), rest);
}

#[test]
fn alt_the_side_buttons_and_the_wheel_can_all_be_bound_and_losing_the_focus_pauses() {
    let wine = Wine::start();
    write_settings(
        &wine.own_folder(),
        "keys.fire = ['left-alt', 'mouse-back']\nkeys.pause = ['wheel-up', 'mouse-forward']\nkeys.previous-weapon = []",
    );
    let mut desk = wine.on(Desk::new());
    desk.write_a_corridor();
    desk.start("play test.toml --mute", "");
    for (shots, order) in [(1, "key Alt_L"), (2, "click 8")] {
        desk.wait_ticks(50);
        desk.xdo(order);
        eventually(order, || desk.shots() == shots);
    }
    for order in ["click 4", "click 9"] {
        desk.xdo(order);
        desk.await_title("(paused)");
        desk.xdo("key Escape");
        desk.await_title("Test");
    }
    let window = desk.xdo("getactivewindow");
    desk.xdo(&format!("windowminimize {window}"));
    eventually("it has paused", || desk.xdo(&format!("getwindowname {window}")).ends_with("(paused)"));
}

#[test]
fn it_starts_fullscreen_with_the_whole_picture_and_comes_back_to_a_window_that_fits_a_small_laptop() {
    let wine = Wine::start();
    write_settings(&wine.own_folder(), "picture.fullscreen = true");
    let mut desk = wine.on(Desk::of_size("1366x728"));
    desk.write_a_corridor();
    desk.start("play test.toml --mute", "");
    eventually("it fills the screen", || desk.bounds() == [0, 0, 1366, 728]);
    eventually("the status bar reaches the far corner", || {
        desk.picture().chunks(1366).rev().take(20).any(|row| row[1340..].iter().any(|&pixel| pixel != [0; 3]))
    });
    desk.xdo("key F11");
    eventually("it is a window with all of it on the screen", || {
        let [left, top, width, height] = desk.bounds();
        left > 0 && top > 0 && left + width <= 1366 && top + height <= 728 && height > 600
    });
}
