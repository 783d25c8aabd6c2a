//! The Packs menu, and a bad edit under a menu.

use std::rc::Rc;

use tempfile::TempDir;

use super::seat::{Seat, pack};
use crate::app::{Launch, Purpose, Start};
use crate::platform::Button::*;
use crate::platform::Memory;

const ZIP: &[u8] = include_bytes!("../../../tests/fixtures/format-1/pack.zip");

/// The game reads packs from the disk, and only lists them from its storage.
fn put(seat: &Seat, folder: &TempDir, name: &str, bytes: &[u8]) {
    let file = folder.path().join(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(&file, bytes).unwrap();
    seat.storage.packs.borrow_mut().push(folder.path().join(name.split('/').next().unwrap()));
}

#[test]
fn a_fresh_player_is_told_where_to_put_a_zip_and_plays_it_and_goes_on_with_it_next_time() {
    let folder = TempDir::new().unwrap();
    let mut seat = Seat::new(None);
    seat.choose("Packs");
    assert_eq!(seat.app.menus.banner_reading().trim(), "Put a pack's zip or folder in packs");
    put(&seat, &folder, "Mine.zip", ZIP);
    seat.choose("Look again");
    seat.choose("The fixture: Mine.zip. 1 level.");
    seat.begin();
    assert_eq!(seat.reading(), "The fixture: The vault");

    let mut seat = seat.again(None);
    seat.choose("Continue");
    assert_eq!(seat.reading(), "The fixture: The vault");

    let other = pack(&[]);
    assert!(seat.again(Some(&other)).reading().starts_with("Play"), "another pack does not offer it");
}

#[test]
fn a_pack_that_will_not_load_says_why_and_leaves_the_game_as_it_was() {
    let folder = TempDir::new().unwrap();
    let mut seat = Seat::new(None);
    put(&seat, &folder, "cut.zip", &ZIP[..500]);
    put(&seat, &folder, "other.7z", b"7z\xbc\xaf\x27\x1c\0\x04");
    put(&seat, &folder, "empty/notes.txt", b"");
    seat.choose("Packs");
    for (row, why) in
        [("cut.zip", "not a readable zip"), ("other.7z", "a folder or a `.zip`"), ("empty", "not a pack")]
    {
        seat.go_to(&format!("{row}: will not load"));
        assert!(seat.reading().contains(why), "{}", seat.reading());
        seat.press(&[Enter]);
        assert!(seat.app.menus.has_prompt() && seat.reading().contains(why));
        seat.press(&[Enter]);
    }
    assert_eq!(seat.app.window_title(), "Broodcall");
}

#[test]
fn a_fault_in_a_later_level_is_told_when_the_pack_is_chosen() {
    let broken = pack(&[("two.toml", "format = 1\nname = 'Two'\nmap = '#'")]);
    let folder = TempDir::new().unwrap();
    let mut seat = Seat::new(None);
    std::fs::rename(broken.path(), folder.path().join("broken")).unwrap();
    seat.storage.packs.borrow_mut().push(folder.path().join("broken"));
    seat.choose("Packs");
    seat.choose("Pack: broken");
    assert!(seat.reading().starts_with("two.toml:3:7: the map has no start"), "{}", seat.reading());
}

#[test]
fn a_long_error_in_an_edit_does_not_hide_the_menu() {
    let pause_menu_after = |edit: Option<&str>| {
        let pack = pack(&[]);
        let launch = Launch { start: Start::InPlay, purpose: Purpose::WatchingFiles, ..Launch::default() };
        let mut seat = Seat::with(Some(&pack), Rc::<Memory>::default(), launch);
        seat.press(&[Escape]);
        if let Some(text) = edit {
            std::fs::write(pack.path().join("levels/one.toml"), text).unwrap();
        }
        seat.wait(0.5);
        assert_eq!(seat.app.window_title().ends_with("(bad edit)"), edit.is_some());
        seat.picture()
    };
    let [clean, troubled] =
        [None, Some("format = 1\nname = 'One'\nmap = '?&$^;_`<>{}'")].map(pause_menu_after);
    let heading = clean.len() * 14 / 256;
    assert!(clean[..heading] != troubled[..heading] && clean[heading..] == troubled[heading..]);
}

#[test]
fn a_save_follows_its_zip_into_the_packs_folder_or_says_that_the_pack_has_gone() {
    let [downloads, packs] = [(); 2].map(|()| TempDir::new().unwrap());
    let zip = downloads.path().join("mine.zip");
    std::fs::write(&zip, ZIP).unwrap();
    let mut seat = Seat::new(None);
    seat.storage.packs.borrow_mut().push(zip.clone());
    seat.choose("Packs");
    seat.choose("The fixture");
    seat.begin();
    std::fs::remove_file(zip).unwrap();
    seat.storage.packs.take();

    let mut seat = seat.again(None);
    assert!(seat.reading().ends_with(", from mine.zip"), "{}", seat.reading());
    seat.choose("Continue");
    assert!(seat.reading().contains("mine.zip; put that back"), "{}", seat.reading());
    put(&seat, &packs, "mine.zip", ZIP);
    seat.press(&[Enter]);
    seat.choose("Continue");
    assert_eq!(seat.reading(), "The fixture: The vault");
}
