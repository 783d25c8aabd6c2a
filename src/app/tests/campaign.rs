//! From the title to the ending, and what is kept on the way.

use std::rc::Rc;

use glam::Vec2;

use super::seat::{Seat, pack};
use crate::app::Launch;
use crate::app::input::RADIANS_PER_COUNT;
use crate::app::menu::Page;
use crate::app::screens::Screen;
use crate::content::Ticks;
use crate::pilot::Bot;
use crate::platform::Button::*;
use crate::platform::{Input, Memory, Place, Storage};
use crate::world::{Command, Outcome, PlayerId, WeaponChoice};

const TWO_PLAYERS: &[u8] = include_bytes!("../../../tests/fixtures/format-2/saves/two-players.save");

/// At the title of the built-in game.
fn with_one_save(name: &str, bytes: &[u8]) -> Seat {
    let storage = Rc::new(Memory::default());
    storage.write(&storage.path(Place::Saves).join(name), bytes).unwrap();
    Seat::with(None, storage, Launch::default())
}

#[test]
fn from_the_title_through_a_save_a_death_and_a_retry_to_the_next_level_and_the_ending() {
    let pack = pack(&[]);
    let mut seat = Seat::new(Some(&pack));
    seat.choose("Play");
    assert_eq!(seat.reading(), "One: About One.");
    seat.press(&[Enter]);
    assert_eq!((seat.reading().as_str(), seat.in_hand()), ("Pack: One", "Pistol"));

    seat.hold_until(W, |seat| seat.in_hand() == "Shotgun");
    seat.wait(1.0);
    seat.press(&[Escape]);
    let saved = seat.viewer().body.spot();
    seat.choose("Save");
    seat.choose("New save");
    seat.type_in("mine");
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "Pack: One");

    seat.walk_to_the_debrief(S);
    assert_eq!(seat.viewer().world.outcome, Some(Outcome::Dead));
    seat.press(&[Enter]);
    assert!(seat.viewer().body.is_alive() && seat.viewer().body.spot().distance(saved) < 0.01);
    assert_eq!(seat.in_hand(), "Shotgun");

    seat.walk_to_the_debrief(W);
    assert_eq!(seat.viewer().world.outcome, Some(Outcome::Exit));
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "Two: About Two.");
    seat.press(&[Enter]);
    assert_eq!((seat.reading().as_str(), seat.in_hand()), ("Pack: Two", "Shotgun"));

    seat.walk_to_the_debrief(W);
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "The end: Home at last.");
    seat.press(&[Enter, Enter]);
    seat.choose("Load");
    seat.choose("mine");
    assert!(seat.reading() == "Pack: One" && seat.viewer().body.spot().distance(saved) < 0.01);
}

#[test]
#[ignore = "slow"]
fn the_bot_with_a_stick_and_a_mouse_gets_from_the_title_to_the_ending_of_the_shipped_game() {
    let mut seat = Seat::new(None);
    seat.go_to("Difficulty");
    seat.press(&[Left, Left]);
    seat.choose("Play");
    let (mut won, mut tries) = (0, 0);
    while !seat.reading().starts_with("The end") {
        if let Screen::Playing(_) = seat.app.flow.screen() {
            tries += 1;
            assert!(tries < 30, "stuck at {}", seat.reading());
            won += u32::from(bot_wins(&mut seat, tries));
        }
        assert!(
            !seat.app.menus.has_prompt() && seat.app.menus.page() != Some(Page::Title),
            "{}",
            seat.reading()
        );
        seat.press(&[Enter]);
    }
    assert_eq!(won, 12);
    seat.press(&[Escape]);
    assert_eq!(seat.reading().split("; ").count(), 13, "each level and the sum: {}", seat.reading());
}

/// Plays until the debrief, or gives up and goes to the row that starts again.
fn bot_wins(seat: &mut Seat, seed: u64) -> bool {
    let mut bot = Bot::new(seed, PlayerId::FIRST);
    for _ in 0..Ticks::of(600.0).0 {
        if let Screen::Debrief(attempt, _) = seat.app.flow.screen() {
            return attempt.outcome() == Some(Outcome::Exit);
        }
        let command = bot.command(seat.viewer());
        seat.frame(&hands(command));
    }
    seat.press(&[Escape]);
    seat.go_to("Restart level");
    false
}

fn hands(command: Command) -> Vec<Input> {
    let legs = Vec2::new(command.strafe.share(), command.forward.share());
    let mouse = Vec2::new(command.turn.radians(), -command.look.slope()) / RADIANS_PER_COUNT;
    let mut inputs = vec![Input::Sticks([legs, Vec2::ZERO]), Input::Motion(mouse)];
    inputs.push(Input::of(LeftShift, !command.run));
    inputs.push(Input::of(LeftCtrl, command.fire));
    if command.operate {
        inputs.extend(Input::tap(E));
    }
    if let Some(WeaponChoice::Slot(slot)) = command.weapon {
        inputs.extend(Input::tap(format!("key{}", slot.0).parse().unwrap()));
    }
    inputs
}

#[test]
fn no_key_throws_a_win_away() {
    let pack = pack(&[]);
    let won = || {
        let mut seat = Seat::new(Some(&pack));
        seat.begin();
        seat.press(&[F5]);
        seat.walk_to_the_debrief(W);
        seat
    };
    let mut seat = won();
    seat.press(&[R, PadNorth, F5, F9]);
    assert_eq!(seat.reading(), "Pack: One (debrief)");
    seat.press(&[Escape]);
    assert_eq!(seat.reading(), "Two: About Two.");

    let mut seat = Seat::new(Some(&pack));
    seat.begin();
    seat.press(&[F5]);
    seat.hold_until(W, |seat| seat.viewer().world.outcome.is_some());
    seat.press(&[F9, R, Escape]);
    seat.wait(1.0);
    assert_eq!(seat.reading(), "Pack: One (debrief)");

    let mut seat = won().again(Some(&pack));
    seat.choose("Continue");
    assert_eq!((seat.reading().as_str(), seat.in_hand()), ("Pack: Two", "Shotgun"));
}

#[test]
fn closing_the_game_in_a_level_keeps_the_place_the_map_and_a_picture() {
    let mut seat = Seat::new(None);
    seat.begin();
    seat.hold_until(Left, |seat| seat.viewer().world.now.seconds() > 2.0);
    let explored = |seat: &Seat| seat.app.flow.screen().attempt().unwrap().session.explored_cells();
    let (seen, facing) = (explored(&seat), seat.viewer().body.facing);

    let mut seat = seat.again(None);
    let saves = &seat.app.user.saves;
    let label = saves.label(&saves.files()[0]).unwrap();
    assert_eq!((label.name.as_str(), label.thumbnail().unwrap().dimensions()), ("Where you left", (96, 64)));
    seat.choose("Continue");
    assert_eq!(seat.viewer().body.facing, facing);
    assert!(seen.len() > 20 && seen.iter().all(|cell| explored(&seat).contains(cell)));
}

#[test]
fn a_save_that_cannot_be_loaded_says_so_and_stays() {
    let mut seat = with_one_save("torn.save", b"not a save");
    seat.choose("Load");
    seat.choose("torn");
    assert!(seat.app.menus.has_prompt() && seat.reading().contains("torn.save"), "{}", seat.reading());
    assert!(seat.storage.has(&seat.storage.path(Place::Saves).join("torn.save")));
}

/// A save whose label is whole and whose end is lost.
fn cut_short(save: &[u8]) -> &[u8] {
    &save[..save.len() - 100]
}

#[test]
fn continue_passes_over_newer_saves_that_will_not_load_and_says_so() {
    for newer in [b"not a save", cut_short(TWO_PLAYERS)] {
        let pack = pack(&[]);
        let mut seat = Seat::new(Some(&pack));
        seat.begin();
        let storage = seat.again(Some(&pack)).storage;
        storage.write(&storage.path(Place::Saves).join("newer.save"), newer).unwrap();

        let mut seat = Seat::with(Some(&pack), storage, Launch::default());
        assert!(seat.reading().ends_with("A newer save will not load."), "{}", seat.reading());
        seat.choose("Continue");
        assert_eq!(seat.reading(), "Pack: One");
    }
}

#[test]
fn the_list_marks_a_save_that_is_cut_short_after_its_label() {
    let mut seat = with_one_save("torn.save", cut_short(TWO_PLAYERS));
    seat.choose("Load");
    assert!(seat.reading().contains("This cannot be loaded: it is damaged"), "{}", seat.reading());
}

#[test]
fn a_win_that_cannot_be_saved_is_reported_at_once() {
    let pack = pack(&[]);
    let mut seat = Seat::new(Some(&pack));
    seat.begin();
    seat.storage.is_full.set(true);
    seat.hold_until(W, |seat| seat.app.menus.has_prompt());
    assert!(seat.reading().starts_with("Not saved"), "{}", seat.reading());
    seat.press(&[Enter, Enter]);
    assert_eq!(seat.reading(), "Two: About Two.");
}

#[test]
fn a_save_of_two_players_can_be_played_on_alone() {
    let mut seat = with_one_save("two.save", TWO_PLAYERS);
    assert!(seat.reading().starts_with("Play"), "Continue is for games played alone");
    seat.choose("Load");
    seat.press(&[Enter]);
    seat.wait(1.0);
    let me = seat.viewer();
    assert!(me.body.is_alive() && me.world.players.len() == 2 && me.teammates().count() == 0);
}

#[test]
fn a_pack_of_arenas_alone_has_no_play_row() {
    let campaign = "format = 1\nname = 'Pack'\narenas = ['the-pit.toml']";
    let pack =
        pack(&[("campaign.toml", campaign), ("the-pit.toml", include_str!("../../../levels/the-pit.toml"))]);
    assert!(Seat::new(Some(&pack)).reading().starts_with("Arena"));
}

#[test]
fn a_place_that_cannot_be_saved_on_leaving_is_reported() {
    let mut seat = Seat::new(None);
    seat.begin();
    seat.storage.is_full.set(true);
    seat.press(&[Escape]);
    seat.choose("Title screen");
    assert!(seat.reading().starts_with("Not saved"), "{}", seat.reading());
}

#[test]
fn a_save_of_a_level_that_has_since_been_remade_is_played_out_and_leads_on() {
    let save = include_bytes!("../../../tests/fixtures/format-1/saves/second-level.save");
    let mut seat = with_one_save("old.save", save);
    seat.choose("Continue");
    assert_eq!(seat.reading(), "Broodcall: Lights Out");
    assert!(seat.viewer().world.stage.level.events.is_empty(), "the level as it was saved had none");
    let has_won = (0..5).any(|seed| {
        let has_won = bot_wins(&mut seat, seed);
        seat.press(&[Enter]);
        has_won
    });
    assert!(has_won && seat.reading().starts_with("Bedside Manner"), "{}", seat.reading());
    seat.press(&[Enter]);
    assert!(seat.viewer().player.weapons.len() > 2 && !seat.viewer().world.stage.level.events.is_empty());
}
