//! What a level's own switches, panes and events look like.

use super::assets_for;
use super::scene::picture;
use crate::render::Size;
use crate::testing::{Game, LONER};

fn corridor(cells: &str, legend: &str) -> Game {
    Game::new(&format!("{wall}\n#{cells}#\n{wall}", wall = "#".repeat(cells.len() + 2)), legend, LONER)
}

fn view(game: &Game) -> Vec<u32> {
    picture(&game.world, &assets_for(&game.world), Size::CLASSIC)
}

fn middle_of(pixels: &[u32]) -> Vec<u32> {
    pixels.chunks(320).skip(100).take(50).flat_map(|row| row[140..180].to_vec()).collect()
}

#[test]
fn a_switch_looks_as_its_room_has_it_before_and_after_it_is_thrown() {
    let ward = "'.' = { style = 'ward', light = 1 }";
    let wall_of = |texture: &str| {
        view(&corridor("@W", &format!("{ward}\nW = {{ wall = true, wall_texture = '{texture}' }}")))
    };
    let mut game = corridor("@S", &format!("{ward}\nS = {{ switch = 'gate' }}"));
    assert!(middle_of(&view(&game)) == middle_of(&wall_of("ward/switch")));
    game.operate();
    assert!(middle_of(&view(&game)) == middle_of(&wall_of("ward/switch_on")));
}

#[test]
fn a_pane_with_a_broken_picture_of_its_own_leaves_that() {
    let broken = |texture: &str| {
        let events = "[[events]]\non = 'start'\ndo = [{ break = [3, 1] }]";
        let mut game =
            corridor("@.G..", &format!("G = {{ glass = true, wall_texture = '{texture}' }}\n{events}"));
        game.wait(5.0);
        view(&game)
    };
    assert!(broken("common/mesh") == broken("common/glass"));
    assert!(broken("cold/block") != broken("common/glass"));
}

#[test]
fn the_view_shakes_for_as_long_as_an_event_says() {
    let views = |deed: &str| {
        let mut game = corridor("@....", &format!("[[events]]\non = 'start'\ndo = [{{ {deed} }}]"));
        [0.5, 2.0].map(|seconds| {
            game.wait(seconds);
            view(&game)
        })
    };
    let [shaken, after] = views("shake = 2");
    let [steady, steady_after] = views("music = 'none'");
    assert!(shaken != steady && after == steady_after);
}
