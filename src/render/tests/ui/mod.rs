//! The status bar, and what is written over the view.

mod fonts;
mod messages;

use std::ops::Range;

use super::{ART, drawn};
use crate::render::ui::tracker_blips;
use crate::render::{MapView, Notices, draw_automap, draw_hud};
use crate::testing::{Game, LONER};
use crate::world::{ActorId, Command};

#[test]
fn the_tracker_shows_what_moves_through_walls_and_not_what_keeps_still() {
    let mut game = Game::new("###########\n#@.#..d...#\n####......#\n#>.#......#\n###########", "", LONER);
    game.wait(0.6);
    let blips: Vec<_> = tracker_blips(game.viewer()).collect();
    assert!(blips.len() == 1 && blips[0].y > 3.0, "{blips:?}");
}

/// The view, without the status bar, just as the drone `d` lands a blow.
fn when_struck(map: &str, facing: u32) -> Vec<u32> {
    let mut game = Game::new(map, &format!("d = {{ species = 'drone', facing = {facing} }}"), LONER);
    let mut notices = Notices::default();
    while game.hits(0).is_empty() {
        let events = game.tick(Command::default());
        notices.note(game.viewer(), &events);
    }
    let mut pixels = drawn(|canvas| draw_hud(game.viewer(), &notices, &ART.ui, canvas));
    pixels.truncate(320 * 224);
    pixels
}

#[test]
fn a_hit_is_marked_on_the_side_that_it_came_from_without_any_flash() {
    let pixels = when_struck("###\n#@#\n#d#\n###", 0);
    let is_marked = |columns: Range<usize>| pixels.chunks(320).any(|row| !is_blank(&row[columns.clone()]));
    assert!(is_marked(200..320) && !is_marked(0..150));
}

#[test]
fn a_blow_in_the_face_is_marked_below_the_face_of_whoever_struck_it() {
    let pixels = when_struck("####\n#@d#\n####", 270);
    let (above, below) = pixels.split_at(320 * 90);
    assert!(is_blank(above) && !is_blank(below));
}

fn over_the_view(game: &Game) -> Vec<u32> {
    let mut pixels = drawn(|canvas| draw_hud(game.viewer(), &Notices::default(), &ART.ui, canvas));
    pixels.truncate(320 * 100);
    pixels
}

fn is_blank(pixels: &[u32]) -> bool {
    pixels.iter().all(|&pixel| pixel == 0)
}

#[test]
fn a_boss_shows_its_health_from_its_first_wound() {
    let mut game = Game::new("#####\n#@#B#\n#####", "B = { species = 'warden' }", LONER);
    assert!(is_blank(&over_the_view(&game)));
    let [most, half] = [0.9, 0.45].map(|share| {
        let boss = &mut game.world[ActorId(1)];
        boss.health = (boss.full_health as f32 * share) as _;
        let row = &over_the_view(&game)[320 * 14..320 * 15];
        row.iter().filter(|&&pixel| pixel == row[82]).count()
    });
    assert!(most > 130 && most.abs_diff(half * 2) < 6, "{most} {half}");
}

#[test]
fn a_countdown_shows_until_its_event_and_an_objective_stays_on_the_map() {
    let events = "[[events]]\non = 'start'\nafter = 3\ncountdown = 'Lift'\ndo = [{ objective = 'Ride it.' }]";
    let mut game = Game::new("###\n#@#\n###", events, LONER);
    let map = |game: &Game| {
        let seen = game.world.grid.tiles().map(false, |_, _| false);
        drawn(|canvas| draw_automap(game.viewer(), &seen, MapView::default(), &ART.ui, canvas))
    };
    game.wait(1.5);
    let (earlier, map_without) = (over_the_view(&game), map(&game));
    game.wait(1.0);
    assert!(!is_blank(&earlier) && over_the_view(&game) != earlier && map(&game) == map_without);
    game.wait(60.0);
    assert!(is_blank(&over_the_view(&game)) && map(&game) != map_without);
}
