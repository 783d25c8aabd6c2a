//! The real window under Xvfb and openbox, driven by xdotool, and the real sound output.

mod co_op;
mod desk;
mod hardware;
#[cfg(feature = "wine-tests")]
mod wine;

use std::io::Read;
use std::path::PathBuf;

use desk::{Desk, eventually};

/// A new pipe, and the configuration that makes it ALSA's only device.
fn sound_into_a_pipe(desk: &Desk) -> (PathBuf, String) {
    let pipe = desk.folder.path().join("output");
    desk.run(&format!("mkfifo {}", pipe.display()));
    let alsa = format!(
        "pcm.!default {{ type file slave.pcm {{ type null }} file \"{}\" format raw }}",
        pipe.display()
    );
    (pipe, alsa)
}

#[test]
fn a_zip_that_is_put_where_the_packs_menu_says_is_played_from_it() {
    let mut desk = Desk::new();
    desk.start("--mute", "");
    desk.xdo("key Up Up Up Return");
    let packs = desk.folder.path().join("broodcall/packs");
    eventually("the folder has been made", || packs.is_dir());
    std::fs::write(packs.join("friend.zip"), include_bytes!("../fixtures/format-1/pack.zip")).unwrap();
    // Look again, after which the zip has that row.
    desk.xdo("key Down Return sleep 0.5 key Return");
    desk.await_title("The fixture");
    desk.xdo("key Return Return");
    desk.await_title("The fixture: The vault");
    desk.wait_ticks(10);
}

#[test]
fn from_the_title_into_the_level_then_walking_turning_firing_and_quitting() {
    let mut desk = Desk::new();
    desk.start("--unseen", "");
    assert_eq!(desk.title(), "Broodcall");
    // Play, and then past the story.
    desk.xdo("key Return Return");
    eventually("the level has begun", || desk.title() == "Broodcall: Night Shift");
    desk.wait_ticks(10);

    let start = desk.player("x");
    desk.xdo("keydown w");
    eventually("the player has walked", || desk.player("x") > start + 1.0);
    desk.xdo("keyup w");

    // Further than the window is wide, which only raw motion can report.
    desk.xdo("mousemove_relative 1500 0");
    desk.wait_ticks(10);
    assert!(
        (desk.player("facing") - 90.0 - (1500.0_f64 * 0.0022).to_degrees()).abs() < 0.5,
        "{}",
        desk.player("facing")
    );

    desk.xdo("click 1");
    eventually("a click has fired", || desk.shots() == 1);

    desk.xdo("key Escape");
    desk.await_title("(paused)");
    desk.xdo("key Up Return");
    desk.await_exit();

    let told = desk.read("stderr");
    assert!(told.starts_with("Playing without sound") && told.lines().count() == 1, "{told}");
}

#[test]
fn keys_go_by_position_and_none_sticks_after_losing_focus_or_resizing() {
    let mut desk = Desk::new();
    desk.run("setxkbmap fr");
    desk.write_a_corridor();
    desk.start("play test.toml --mute", "");
    let window = desk.xdo("getactivewindow");
    // On a French keyboard the key where W would be is Z.
    desk.xdo("keydown z");
    eventually("the player has walked", || desk.player("x") > 2.5);
    desk.xdo(&format!("windowminimize --sync {window}"));
    eventually("it has paused", || desk.xdo(&format!("getwindowname {window}")).ends_with("(paused)"));
    desk.xdo(&format!("keyup z mousemove_relative 300 0 windowactivate --sync {window}"));
    eventually("it has the focus again", || desk.xdo("getwindowfocus") == window);
    desk.xdo("key Escape");
    eventually("it has resumed", || !desk.title().ends_with("(paused)"));
    desk.wait_ticks(60);
    let rest = desk.player("x");
    for size in ["40 30", "300 850", "1390 200", "1278 768"] {
        desk.xdo(&format!("windowsize {window} {size}"));
        desk.wait_ticks(10);
    }
    assert_eq!((desk.player("x"), desk.player("facing"), desk.shots()), (rest, 90.0, 0));
}

#[test]
fn death_leads_to_the_debrief_and_a_fresh_try_under_a_profile_chosen_while_paused() {
    let mut desk = Desk::new();
    let profiles = desk.folder.path().join("broodcall/difficulty");
    std::fs::create_dir_all(&profiles).unwrap();
    std::fs::write(profiles.join("deadly.toml"), "format = 1\n[tactics]\nbackup = 0\n[dials]\ndamage = 50")
        .unwrap();
    desk.write_level("###\n#g#\n#.#\n#@#\n###");
    desk.start("play test.toml --mute --difficulty docile", "");
    desk.xdo("key Escape");
    desk.await_title("(paused)");
    // The user's own come last, which is one step back from the first.
    desk.xdo("key Down Left Escape");
    desk.await_title("(debrief)");
    assert_eq!(desk.count(|line| line["event"] == "hurt" && line["damage"] == 250), 1);
    desk.xdo("key Return");
    eventually("the level has begun again", || {
        desk.count(|line| line["tick"] == 1 && line["actors"][0]["health"] == 100) == 2
    });
}

#[test]
fn a_scream_on_the_left_is_louder_on_the_left_in_the_real_output() {
    let mut desk = Desk::new();
    let (pipe, alsa) = sound_into_a_pipe(&desk);
    let heard = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let blocks = heard.clone();
    // The device plays as fast as it is read, so it is read in real time: 20 ms of stereo floats at once.
    std::thread::spawn(move || {
        let mut file = std::fs::File::open(pipe).unwrap();
        let mut block = [0; 960 * 8];
        while file.read_exact(&mut block).is_ok() {
            let levels: Vec<f32> =
                block.chunks(4).map(|bytes| f32::from_le_bytes(bytes.try_into().unwrap())).collect();
            blocks.lock().unwrap().push(
                [0, 1]
                    .map(|side| levels.iter().skip(side).step_by(2).map(|level| level * level).sum::<f32>()),
            );
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    });
    desk.write_level("###\n#g#\n#.#\n#.#\n#@#\n###");
    desk.start("play test.toml --difficulty aggressive --god", &alsa);
    eventually("it has screamed", || desk.count(|line| line["event"] == "call") > 0);
    desk.wait_ticks(100);
    let mut blocks = heard.lock().unwrap().clone();
    blocks.sort_by(|a, b| (b[0] + b[1]).total_cmp(&(a[0] + a[1])));
    let [left, right] = [0, 1].map(|side| blocks[..25].iter().map(|block| block[side]).sum::<f32>());
    assert!(left > right * 2.0 && right > 0.0, "left {left}, right {right}");
}

#[test]
fn a_rebound_key_and_a_save_are_both_there_after_a_restart() {
    let mut desk = Desk::new();
    desk.write_a_corridor();
    desk.start("play test.toml --mute", "");
    desk.xdo("key Escape");
    desk.await_title("(paused)");
    // Options, Buttons, and the first button of Forward.
    desk.xdo("key Down Down Down Down Return Down Return Return i Escape Escape Escape");
    desk.await_title("Test");
    desk.xdo("keydown i");
    eventually("the player has walked", || desk.player("x") > 4.0);
    desk.xdo("keyup i");
    desk.wait_ticks(60);
    let rest = desk.player("x");
    desk.xdo("key Escape Down Down Return Return sleep 0.5 type mine");
    desk.xdo("key Return");
    desk.await_title("Test");
    desk.xdo("key Escape Up Return");
    desk.await_exit();
    assert!(desk.read("broodcall/settings.toml").contains(r#"forward = ["i", "up"]"#));
    let saves = desk.folder.path().join("broodcall/saves").read_dir().unwrap();
    assert_eq!(
        saves
            .filter(|save| save.as_ref().unwrap().file_name().to_string_lossy().starts_with("named-mine"))
            .count(),
        1
    );

    desk.start("--mute", "");
    desk.xdo("key Return");
    desk.await_title("Test");
    desk.xdo("keydown w");
    desk.wait_ticks(20);
    assert_eq!(desk.player("x"), rest);
    desk.xdo("keyup w key F5 keydown i");
    eventually("the player has walked on", || desk.player("x") > rest + 1.0);
    desk.xdo("keyup i key F9");
    eventually("the quicksave is back", || desk.player("x") == rest);
}

#[test]
fn an_edit_saved_by_renaming_reloads_in_place_and_a_bad_one_leaves_the_last_good_version() {
    let mut desk = Desk::new();
    desk.write_level("##########\n#@.......#\n##########");
    desk.start("play test.toml --mute --watch", "");
    desk.xdo("keydown w");
    eventually("the player has walked", || desk.player("x") > 8.5);
    desk.xdo("keyup w");
    let edit = |from: &str, to: &str| {
        let draft = desk.folder.path().join("draft");
        std::fs::write(&draft, desk.read("test.toml").replace(from, to)).unwrap();
        std::fs::rename(draft, desk.folder.path().join("test.toml")).unwrap();
    };
    edit("#@.", "#@?");
    desk.await_title("Test (bad edit)");
    assert!(desk.read("stderr").contains("test.toml:5:3"));
    desk.wait_ticks(5);
    edit("#@?", "#@h");
    edit("'Test'", "'Edited'");
    desk.await_title("Edited");
    desk.wait_ticks(5);
    assert!(desk.player("x") > 8.5);
}

#[test]
fn a_sound_device_that_goes_away_is_opened_again_when_it_returns() {
    let mut desk = Desk::new();
    let (pipe, alsa) = sound_into_a_pipe(&desk);
    // The device plays as fast as it is read, so the instant before the game joins it is any length of silence.
    // The listener hangs up at the first sound, and the device is then gone.
    let listen = |pipe: PathBuf| {
        std::thread::spawn(move || {
            let output = std::io::BufReader::new(std::fs::File::open(pipe).unwrap());
            output.bytes().any(|byte| byte.unwrap() != 0)
        })
    };
    let first = listen(pipe.clone());
    desk.write_level("###\n#@#\n###");
    desk.start("play test.toml", &alsa);
    eventually("it is playing", || first.is_finished());
    assert!(first.join().unwrap());
    eventually("it has noticed", || desk.read("stderr").contains("the device has gone"));
    desk.wait_ticks(10);
    let second = listen(pipe);
    eventually("it is playing again", || second.is_finished());
    assert!(second.join().unwrap());
}

#[test]
fn the_title_left_alone_shows_the_bot_playing_until_a_key_is_pressed() {
    let mut desk = Desk::new();
    desk.start("--mute", "");
    desk.await_title("(demo)");
    desk.xdo("key space");
    desk.await_title("Broodcall");
}

#[test]
fn closing_the_window_after_a_win_keeps_the_next_level_and_the_mouse_works_the_menu() {
    let mut desk = Desk::new();
    desk.start("play --mute --at lift --facing 90 --unseen", "");
    desk.xdo("keydown w");
    desk.await_title("(debrief)");
    desk.xdo("keyup w key alt+F4");
    desk.await_exit();

    desk.start("--mute", "");
    desk.click_continue();
    desk.await_title("Lights Out");
}

#[test]
fn an_arena_run_is_entered_once_whether_it_is_restarted_or_the_window_is_closed() {
    let mut desk = Desk::new();
    let level = "format = 1\nname = 'Test'\nmap = '''\n######\n#@..z#\n######\n'''\nsummoner.interval = 3600\n\
                 legend.z = { species = 'drone', roam = 'stay' }";
    std::fs::write(desk.folder.path().join("test.toml"), level).unwrap();
    desk.start("play test.toml --mute --difficulty docile", "");
    // Restart level is the third row from the bottom of the pause menu.
    for (kills, leave) in [(1, "key Escape Up Up Up Return"), (2, "key alt+F4")] {
        desk.xdo("keydown Control_L");
        eventually("the drone is dead", || {
            desk.count(|line| line["event"] == "died" && line["actor"] == 1) == kills
        });
        desk.xdo(&format!("keyup Control_L {leave}"));
    }
    desk.await_exit();
    assert_eq!(desk.read("broodcall/records.toml").matches("kills = 1").count(), 2);
}

#[test]
fn it_starts_and_takes_typing_when_the_input_method_that_is_named_is_not_running() {
    for method in ["@im=ibus", "@im=fcitx"] {
        let mut desk = Desk::new();
        desk.environment.push(("XMODIFIERS", method.to_owned()));
        desk.write_level("###\n#@#\n###");
        desk.start("play test.toml --mute", "");
        // Save, New save, and a name.
        desk.xdo("key Escape Down Down Return Return sleep 0.5 type mine");
        desk.xdo("key Return");
        eventually("the save has its name", || desk.has_save("named-mine"));
    }
}

#[test]
fn letters_and_edits_that_come_in_one_slow_frame_keep_their_order() {
    let mut desk = Desk::new();
    desk.write_level("###\n#@#\n###");
    desk.start("play test.toml --mute", "");
    desk.signal("STOP");
    desk.xdo("key Escape Down Down Return Return m x BackSpace i n e Return");
    desk.signal("CONT");
    eventually("the save has its name", || desk.has_save("named-mine"));
}

#[test]
fn being_asked_to_stop_keeps_the_place_as_closing_the_window_does() {
    for signal in ["TERM", "INT", "HUP"] {
        let mut desk = Desk::new();
        desk.write_level("###\n#@#\n###");
        desk.start("play test.toml --mute", "");
        desk.wait_ticks(10);
        desk.signal(signal);
        desk.await_exit();
        assert!(desk.has_save("where-you-left"), "{signal}");
    }
}

#[test]
fn going_fullscreen_under_a_resting_pointer_leaves_the_highlight_where_it_was() {
    let mut desk = Desk::new();
    desk.start("--mute", "");
    let window = desk.xdo("getactivewindow");
    // The pointer comes to rest on Options, and the keys then go up to Play.
    desk.xdo(&format!("mousemove --window {window} 640 600 sleep 0.5 mousemove --window {window} 640 570"));
    desk.xdo("sleep 0.5 key Up Up Up Up Up sleep 0.2 key F11");
    eventually("it is fullscreen", || desk.xdo("getactivewindow getwindowgeometry").contains("1400x900"));
    desk.xdo("sleep 1 key Return sleep 0.2 key Return");
    desk.await_title("Night Shift");
}
