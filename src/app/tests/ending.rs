//! The ending, its totals and its credits.

use std::collections::BTreeSet;

use super::seat::{Seat, pack};
use crate::app::menu::Page;
use crate::platform::Button::*;

const CAMPAIGN: &str = "format = 1\nname = 'Pack'\nlevels = ['one.toml', 'two.toml']
    ending = \"Away.\\n\\nHome.\"\nending_scene = 'lifeboat'\ncredits = \"Cast\\r\\n  A drone\"";

fn win(seat: &mut Seat) {
    seat.walk_to_the_debrief(W);
    seat.press(&[Enter]);
}

#[test]
fn the_totals_count_every_level_though_the_game_was_closed_between_them() {
    let pack = pack(&[("campaign.toml", CAMPAIGN)]);
    let mut seat = Seat::new(Some(&pack));
    seat.begin();
    seat.wait(60.0);
    win(&mut seat);
    let mut seat = seat.again(Some(&pack));
    seat.choose("Continue");
    win(&mut seat);
    assert_eq!(seat.reading(), "The end: Away. Home.");
    seat.press(&[Enter, Enter]);
    assert_eq!(seat.reading(), "Totals: One 1:01 0 0 0 0/0; Two 0:01 0 0 0 0/0; In all 1:02 0 0 0 0/0");
    seat.press(&[Enter]);
    assert_eq!(seat.reading(), "Credits: Cast/A drone");
    seat.press(&[Enter]);
    assert_eq!(seat.app.menus.page(), Some(Page::Title));
}

#[test]
fn a_long_campaign_has_its_totals_on_several_pages() {
    let names: Vec<String> = (1..=13).map(|number| format!("l{number}.toml")).collect();
    let campaign = format!("format = 1\nname = 'Pack'\nlevels = {names:?}\nending = 'Done.'");
    let level = "format = 1\nname = 'Short'\nmap = \"####\\n#@X#\\n####\"";
    let mut files = vec![("campaign.toml", campaign.as_str())];
    files.extend(names.iter().map(|name| (name.as_str(), level)));
    let pack = pack(&files);
    let mut seat = Seat::new(Some(&pack));
    seat.choose("Play");
    names.iter().for_each(|_| win(&mut seat));
    let rows = [Enter, Enter].map(|key| {
        seat.press(&[key]);
        seat.reading().matches("Short").count()
    });
    assert_eq!(rows, [12, 1]);
}

#[test]
fn the_lifeboat_is_a_picture_of_its_own_and_moves() {
    let frames = |campaign: &str| {
        let pack = pack(&[("campaign.toml", campaign)]);
        let mut seat = Seat::new(Some(&pack));
        seat.begin();
        win(&mut seat);
        seat.press(&[Enter]);
        win(&mut seat);
        [1.0, 1.0].map(|seconds| {
            seat.wait(seconds);
            seat.picture()
        })
    };
    let all = [frames(CAMPAIGN), frames(&CAMPAIGN.replace("lifeboat", "ark"))].concat();
    assert_eq!(BTreeSet::from_iter(all).len(), 4);
}
