//! The app as a web page runs it.

use std::path::Path;

use super::seat::Seat;
use crate::app::{Launch, Purpose, Start, Venue};
use crate::content::{Game, LevelIndex, Source};
use crate::headless::examine_level;
use crate::platform::Button::*;
use crate::platform::{Input, Place, Program, Storage};

fn level(row: &str) -> Game {
    let wall = "#".repeat(row.len());
    let text = format!("format = 1\nname = 'Draft'\nmap = '''\n{wall}\n{row}\n{wall}\n'''");
    game_of(Source::new("level.toml", text.as_bytes()))
}

fn game_of(level: Source) -> Game {
    Game::open(None).unwrap().with_only(level, "playground:".into())
}

fn in_play(purpose: Purpose) -> Launch {
    Launch { start: Start::InPlay, purpose, ..Launch::default() }
}

fn playground(row: &str) -> Seat {
    Seat::in_a_browser(level(row), in_play(Purpose::TryingADraft))
}

fn column(seat: &Seat) -> i32 {
    seat.viewer().body.feet.x as i32
}

#[test]
fn no_menu_offers_co_op_or_quitting() {
    let mut seat = Seat::in_a_browser(level("#@.X#"), Launch::default());
    let rows = |seat: &mut Seat| {
        let step = |_| {
            seat.press(&[Down]);
            seat.reading()
        };
        (0..12).map(step).collect::<String>()
    };
    let at_the_title = rows(&mut seat);
    seat.choose("Play");
    seat.press(&[Escape]);
    for rows in [at_the_title, rows(&mut seat)] {
        assert!(rows.contains("Options") && !rows.contains("Co-op") && !rows.contains("Quit"), "{rows}");
    }
}

#[test]
fn an_edit_moves_the_start_until_the_author_has_played_and_then_keeps_their_place() {
    let mut seat = playground("#@........X#");
    seat.app.edit(level("#.@.......X#"));
    seat.wait(1.0);
    assert_eq!((column(&seat), seat.reading()), (2, "Broodcall: Draft (paused)".to_owned()));
    seat.press(&[Space]);
    seat.hold_until(W, |seat| column(seat) == 5);
    seat.app.edit(level("#@......h.X#"));
    assert_eq!((column(&seat), seat.viewer().world.stage.level.things.len()), (5, 1));
    assert!(seat.app.start_over(level("#@......h.X#")));
    assert_eq!(column(&seat), 1);
}

#[test]
fn a_bad_edit_leaves_the_last_good_one_and_an_edit_after_a_win_begins_again() {
    let mut seat = playground("#@.X#");
    seat.app.edit(level("#@?X#"));
    assert_eq!(seat.reading(), "Broodcall: Draft (bad edit)");
    seat.app.edit(level("#@.X#"));
    seat.press(&[Space]);
    seat.walk_to_the_debrief(W);
    seat.app.edit(level("#@..X#"));
    assert_eq!((column(&seat), seat.reading()), (1, "Broodcall: Draft (paused)".to_owned()));
    assert!(seat.storage.list(Place::Saves).is_empty());
}

#[test]
fn the_key_that_begins_also_walks_and_a_level_that_is_won_is_offered_again() {
    let mut seat = playground("#@..X#");
    seat.walk_to_the_debrief(W);
    seat.wait(1.0);
    seat.press(&[Enter]);
    assert_eq!((column(&seat), seat.reading()), (1, "Broodcall: Draft (paused)".to_owned()));
    let ammunition = |seat: &Seat| format!("{:?}", seat.viewer().player.ammo);
    let before = ammunition(&seat);
    seat.frame(&[Input::Down(MouseLeft)]);
    seat.wait(2.0);
    assert_eq!((ammunition(&seat), seat.reading()), (before, "Broodcall: Draft".to_owned()));
}

#[test]
fn continue_is_for_the_level_that_the_page_is_showing() {
    let mut seat = Seat::in_a_browser(level("#@.X#"), in_play(Purpose::Playing));
    seat.press(&[Escape]);
    seat.choose("Title screen");
    assert!(seat.reading().starts_with("Continue"));
    let campaign = Seat::at(Venue::Browser, Game::open(None).unwrap(), seat.storage, Launch::default());
    assert!(campaign.reading().starts_with("Play"));
}

#[test]
fn the_playground_offers_its_own_saves_and_not_the_campaigns() {
    let mut seat = playground("#@.X#");
    seat.press(&[Space]);
    seat.press(&[F5]);
    let campaigns = include_bytes!("../../../tests/fixtures/format-1/saves/mid-hunt.save");
    seat.storage.write(&seat.storage.path(Place::Saves).join("newer.save"), campaigns).unwrap();
    seat.press(&[Escape]);
    seat.choose("Load");
    for row in ["Quicksave", "Back", "Quicksave"] {
        assert!(seat.reading().starts_with(row), "{}", seat.reading());
        seat.press(&[Down]);
    }
}

#[test]
fn a_save_from_before_an_edit_gives_its_place_in_the_level_as_it_is_now() {
    let mut seat = playground("#@........X#");
    seat.hold_until(W, |seat| column(seat) == 3);
    seat.wait(1.0);
    let saved_at = column(&seat);
    seat.press(&[F5]);
    assert!(seat.app.start_over(level("#@......h.X#")));
    seat.press(&[Space]);
    seat.press(&[F9]);
    assert_eq!((column(&seat), seat.viewer().world.stage.level.things.len()), (saved_at, 1));
}

#[test]
fn restarting_after_a_bad_edit_restarts_the_last_good_one() {
    let mut seat = playground("#@.....X#");
    seat.hold_until(W, |seat| column(seat) == 3);
    seat.app.edit(level("#@?X#"));
    seat.app.restart();
    assert_eq!((column(&seat), seat.reading()), (1, "Broodcall: Draft (bad edit)".to_owned()));
}

#[test]
fn a_friends_level_begins_with_its_story() {
    let text = "format = 1\nname = 'Told'\nstory = 'Read me first.'\nmap = \"####\\n#@X#\\n####\"";
    let game = game_of(Source::new("level.toml", text.as_bytes()));
    let seat = Seat::in_a_browser(game, in_play(Purpose::TryingALink));
    assert!(seat.reading().contains("Read me first."));
}

#[test]
fn escape_opens_the_menu_over_a_level_that_is_waiting_for_a_click() {
    let mut seat = playground("#@.X#");
    seat.press(&[Escape]);
    seat.choose("Resume");
    assert_eq!(seat.reading(), "Broodcall: Draft");
}

#[test]
fn a_tab_that_is_hidden_keeps_its_place_and_can_play_on() {
    let mut seat = Seat::in_a_browser(level("#@.X#"), in_play(Purpose::Playing));
    seat.app.keep_place();
    assert!(seat.storage.list(Place::Saves)[0].to_string_lossy().contains("where-you-left"));
    seat.walk_to_the_debrief(W);
}

#[test]
fn a_tab_that_has_lain_idle_leaves_the_place_that_another_has_kept_since() {
    let mut seat = Seat::in_a_browser(level("#@.X#"), in_play(Purpose::Playing));
    seat.press(&[Escape]);
    seat.app.keep_place();
    let file = seat.storage.list(Place::Saves).remove(0);
    let anothers = include_bytes!("../../../tests/fixtures/format-1/saves/mid-hunt.save");
    seat.storage.write(&file, anothers).unwrap();
    seat.app.keep_place();
    seat.app.close();
    assert!(seat.storage.bytes(&file).unwrap() == anothers);
}

#[test]
fn the_fullscreen_option_follows_a_change_that_the_game_did_not_ask_for() {
    let mut seat = playground("#@.X#");
    for is_so in [true, true, false] {
        seat.frame(&[Input::Fullscreen(is_so), Input::FocusLost]);
        assert!(seat.storage.text(Place::Settings).contains(&format!("fullscreen = {is_so}")));
    }
}

#[test]
fn check_finds_nothing_in_any_of_the_playgrounds_examples() {
    let art = playground("#@.X#").app.art();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/examples").read_dir().unwrap();
    let examine =
        |file: &Path| examine_level(&game_of(Source::open(file).unwrap()), LevelIndex::FIRST, art.clone());
    let findings: Vec<_> = files.map(|file| examine(&file.unwrap().path())).collect();
    assert!(findings.len() > 4 && findings.iter().all(Vec::is_empty), "{findings:?}");
}
