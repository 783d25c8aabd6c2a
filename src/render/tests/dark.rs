//! The dark, the torch and red light, as they look.

use std::collections::HashSet;

use super::shown::{Shown, WIDTH, colour_of, differences, light_of};
use super::status_bar;
use crate::testing::{Game, LONER, level_text};
use crate::world::Command;

const ROOM: &str = "#######\n#.....#\n#.....#\n#.....#\n#@....#\n#.....#\n#.....#\n#.....#\n#######";

/// With no lamps but those in `legend`, and plain walls.
fn room(map: &str, light: f32, legend: &str) -> Shown {
    let plain = "'#' = { wall = true, wall_texture = 'quarters/wall' }\n'.' = { lamp = 'none' }";
    let level = level_text(map, &format!("{plain}\n'@' = {{ start = true, lamp = 'none' }}\n{legend}"));
    Shown::new(Game::of(&format!("light = {light}\n{level}"), LONER).with(|options| options.unseen = true))
}

fn switch_torch(shown: &mut Shown) {
    shown.tick(Command { switch_torch: true, ..Command::default() });
}

fn overall(picture: &[u32]) -> f32 {
    light_of(picture, 0..WIDTH, 0..256)
}

#[test]
fn the_torch_lights_a_round_pool_where_the_player_looks_and_nothing_outside_it() {
    for look in [-0.5, 0.0, 0.5] {
        let mut shown = room(ROOM, 0.0, "");
        shown.game.world.players[0].look = look;
        let before = shown.picture();
        switch_torch(&mut shown);
        let after = shown.picture();
        let [unlit, lit] = [&before, &after].map(|picture| light_of(picture, 130..190, 98..158));
        assert!(lit > unlit * 4.0 + 8.0, "{look}: {lit} against {unlit}");
        let from_the_middle = |&(x, y): &(usize, usize)| (x as f32 - 160.0).hypot(y as f32 - 128.0);
        let furthest = differences(&before, &after).iter().map(from_the_middle).fold(0.0, f32::max);
        assert!((100.0..150.0).contains(&furthest), "{furthest}");
        assert!(HashSet::<&u32>::from_iter(&after).len() <= 256);
    }
}

#[test]
fn in_the_dark_a_drone_is_only_its_eyes_until_a_torch_or_a_shot_shows_it() {
    let guard = "c = { species = 'drone', roam = 'stay', lamp = 'none' }";
    let plain_pixels = |act: fn(&mut Shown)| {
        let [with, without] = ["#@...c.......#", "#@...........#"].map(|row| {
            let mut shown = room(
                &format!("##############\n#............#\n{row}\n#............#\n##############"),
                0.0,
                guard,
            );
            shown.game.face(78.0);
            shown.game.arm("rifle");
            act(&mut shown);
            shown.picture()
        });
        let stands_out = |&(x, y): &(usize, usize)| {
            (light_of(&with, x..x + 1, y..y + 1) - light_of(&without, x..x + 1, y..y + 1)).abs() > 16.0
        };
        differences(&with, &without).iter().filter(|at| stands_out(at)).count()
    };
    let in_the_dark = plain_pixels(|_| {});
    assert!((1..60).contains(&in_the_dark), "{in_the_dark}");
    assert!(plain_pixels(switch_torch) > 200);
    assert!(plain_pixels(|shown| shown.fire_and_wait(0.0)) > in_the_dark * 2);
}

#[test]
fn with_no_light_at_all_the_floor_nearby_can_be_made_out_and_brightness_helps_further_off() {
    let mut shown = room(ROOM, 0.0, "");
    let usual = shown.picture();
    shown.view.brightness = 2.0;
    let brightest = shown.picture();
    assert!(light_of(&usual, 0..WIDTH, 230..256) > 6.0);
    let far_wall = |picture: &[u32]| light_of(picture, 60..260, 110..150);
    assert!(far_wall(&usual) < 8.0 && far_wall(&brightest) > far_wall(&usual) + 10.0);
}

#[test]
fn red_light_is_red_and_the_torch_is_white_in_it() {
    let mut shown = room(ROOM, 0.4, "[[events]]\non = 'start'\ndo = [{ light = 'red' }]");
    shown.tick(Command::default());
    let redness = |picture: &[u32]| {
        let [red, green, blue] = colour_of(picture, 140..180, 110..150);
        red / green.max(blue)
    };
    assert!(redness(&shown.picture()) > 2.0);
    switch_torch(&mut shown);
    assert!(redness(&shown.picture()) < 1.5);
}

/// How often the picture grows suddenly brighter, in three seconds of rifle fire under every restless lamp.
fn flashes_seen(flashes: bool) -> usize {
    let lamps = "f = { lamp = 'flicker' }\nu = { lamp = 'pulse' }\ne = { lamp = 'red' }";
    let mut shown = room(&ROOM.replace("#@....#", "#@.fue#"), 0.0, lamps);
    shown.view.flashes = flashes;
    shown.view.weapon = true;
    shown.game.arm("rifle");
    shown.game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 99);
    let next = |_| {
        shown.tick(Command { fire: true, ..Command::default() });
        overall(&shown.picture())
    };
    let lights: Vec<f32> = (0..150).map(next).collect();
    lights.windows(2).filter(|pair| pair[1] > pair[0] * 1.08).count()
}

#[test]
fn with_flashes_off_nothing_strobes() {
    assert!(flashes_seen(true) >= 20);
    assert_eq!(flashes_seen(false), 0);
}

#[test]
fn with_flashes_off_a_grenade_comes_up_far_less_suddenly() {
    let sharpest_rise = |flashes: bool| {
        let mut shown = room(ROOM, 0.0, "");
        shown.view.flashes = flashes;
        shown.game.arm("launcher");
        let next = |tick| {
            shown.tick(Command { fire: tick < 30, ..Command::default() });
            overall(&shown.picture())
        };
        let lights: Vec<f32> = (0..100).map(next).collect();
        lights.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f32::max)
    };
    let [hard, soft] = [true, false].map(sharpest_rise);
    assert!(soft * 4.0 < hard, "{soft} against {hard}");
}

#[test]
fn d2_the_status_bar_shows_how_visible_the_player_is() {
    let bar = |light: f32, has_a_torch: bool| {
        let mut shown = room(ROOM, light, "");
        shown.tick(Command { switch_torch: has_a_torch, ..Command::default() });
        status_bar(shown.game.viewer())
    };
    let bars = [bar(0.0, false), bar(0.1, false), bar(0.25, false), bar(0.4, false), bar(0.0, true)];
    assert!(bars.windows(2).all(|pair| overall(&pair[0]) < overall(&pair[1])));
    assert!(bar(0.4, false) == bar(1.0, false));
}
