//! The status bar, and what is written over the view.

use std::ops::Range;

use super::{ART, drawn};
use crate::render::ui::tracker_blips;
use crate::render::{Notices, draw_hud};
use crate::testing::{Game, LONER};
use crate::world::Command;

#[test]
fn the_tracker_shows_what_moves_through_walls_and_not_what_keeps_still() {
    let mut game = Game::new("###########\n#@.#..d...#\n####......#\n#>.#......#\n###########", "", LONER);
    game.wait(0.6);
    let blips: Vec<_> = tracker_blips(game.viewer()).collect();
    assert!(blips.len() == 1 && blips[0].y > 3.0, "{blips:?}");
}

#[test]
fn a_hit_is_marked_on_the_side_that_it_came_from_without_any_flash() {
    let mut game = Game::new("###\n#@#\n#d#\n###", "d = { species = 'drone', facing = 0 }", LONER);
    let mut notices = Notices::default();
    while game.hits(0).is_empty() {
        let events = game.tick(Command::default());
        notices.note(game.viewer(), &events);
    }
    let pixels = drawn(|canvas| draw_hud(game.viewer(), &notices, &ART.ui, canvas));
    let is_marked = |columns: Range<usize>| {
        (0..320 * 224).any(|index| columns.contains(&(index % 320)) && pixels[index] != 0)
    };
    assert!(is_marked(200..320) && !is_marked(0..150));
}
