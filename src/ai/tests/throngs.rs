//! Crowds and levels that are too large for each creature to work everything out for itself.

use crate::content::{Cell, Ticks};
use crate::pilot::Bot;
use crate::sim;
use crate::testing::{Game, PLAYER};
use crate::world::{ActorId, Event, Mode, PlayerId, World};

const ONE_MIND: &str = "call = 'report'\nattack = 'pincer'\nbackup = 0\nprowl = 'far'\nsearch = 'split'";
const WARY: &str = "call = 'scream'\nattack = 'pincer'\nbackup = 2\nsearch = 'wait'";

fn walled(width: i32, height: i32, glyph: impl Fn(i32, i32) -> char) -> String {
    let inside = |col: i32, row: i32| {
        let is_edge = col % (width - 1) == 0 || row % (height - 1) == 0;
        if is_edge { '#' } else { glyph(col, row) }
    };
    (0..height).map(|row| (0..width).map(|col| inside(col, row)).chain(['\n']).collect::<String>()).collect()
}

fn alerted(map: &str, tables: &str, tactics: &str) -> Game {
    Game::new(map, tables, tactics).with(|options| options.alerted = true)
}

/// Over 300 drones, in a hall that has the player and one more in a room of their own at its west end.
fn penned(barrier: char, tables: &str) -> Game {
    let glyph = |col: i32, row: i32| match (col, row) {
        (2, 10) => '@',
        (6, 10) => '<',
        (20, 10) => barrier,
        (20, _) => '#',
        (40.., _) if (col + row) % 2 == 0 => 'd',
        _ => '.',
    };
    alerted(&walled(75, 21, glyph), tables, ONE_MIND)
}

fn count_west_of(world: &World, col: i32) -> usize {
    world.creatures().filter(|(_, actor)| actor.cell().col < col).count()
}

#[test]
fn a_crowd_finds_its_way_down_a_long_winding_corridor() {
    let glyph = |col: i32, row: i32| match (col, row) {
        (1, 1) => '@',
        (5, 1) => '<',
        (1.., 7) if col % 6 == 0 => 'd',
        // A hall that it does not lead to makes the level a large one.
        (_, 9..) => '.',
        (1, 4) | (40, 2 | 6) => '.',
        _ if row % 2 == 0 => '#',
        _ => '.',
    };
    let mut game = alerted(&walled(42, 120, glyph), "", "call = 'report'\nattack = 'direct'\nbackup = 0");
    assert!(game.world.is_large());
    let player = game.world[PLAYER].spot();
    let has_come = |game: &Game| {
        game.world.creatures().all(|(_, actor)| actor.cell().row == 1 && actor.distance_to(player) < 8.0)
    };
    // The furthest has about 160 cells to run, at 3.8 a second.
    game.until(55.0, has_come);
}

#[test]
fn all_of_a_throng_soon_set_off_when_they_have_a_report() {
    let mut game = penned('+', "");
    assert!(game.world.crowd.is_a_throng());
    let reported = game.until(5.0, |game| game.world.record.calls > 0);
    game.wait(1.5);
    let running = game.world.creatures().filter(|(_, actor)| actor.velocity.x < -1.0).count();
    assert!(running > 280, "{running} after {reported} s");
}

#[test]
fn a_throng_that_has_no_way_comes_once_one_is_made() {
    let on_cue = |deed: &str| format!("[[events]]\non = 'start'\nafter = 4\ndo = [{{ {deed} = 'way' }}]");
    let glass = format!("G = {{ glass = true, area = 'way' }}\n{}", on_cue("break"));
    let door = format!("G = {{ door = 'plain', tag = 'way' }}\n{}", on_cue("open"));
    for tables in [glass, door] {
        let mut game = penned('G', &tables);
        game.wait(4.0);
        assert_eq!(count_west_of(&game.world, 21), 1);
        game.until(20.0, |game| count_west_of(&game.world, 20) > 5);
    }
}

/// Rooms with doors and barrels, in which over 300 of two factions hunt each other.
fn melee(tactics: &str) -> Game {
    let glyph = |col: i32, row: i32| match (col % 8, row % 8) {
        _ if (col, row) == (28, 28) => '@',
        (0, 4) | (4, 0) => '+',
        (0, _) | (_, 0) => '#',
        (6, 6) => 'o',
        (2, 2) => 'g',
        (2 | 4 | 6, 3 | 5) => 'd',
        _ => '.',
    };
    alerted(&walled(57, 57, glyph), "g = { species = 'security' }", tactics)
}

fn hash_after(mut world: World, seconds: f32) -> u64 {
    for _ in 0..Ticks::of(seconds).0 {
        sim::step(&mut world, &[], &mut Vec::new());
    }
    world.hash()
}

#[test]
fn a_throng_plays_the_same_after_loading_and_after_going_back() {
    for tactics in [ONE_MIND, WARY] {
        let mut game = melee(tactics);
        let barrel = game.world.things.iter().position(|thing| thing.cell == Cell::new(30, 30)).unwrap();
        game.world.things[barrel].health = Some(0);
        game.world.things[barrel].doomed = Some((Ticks::of(2.5), None));
        game.wait(2.0);
        let earlier = game.world.clone();
        game.wait(1.0);
        let (loaded, _) = game.saved_and_loaded(&Bot::new(0, PlayerId::FIRST));
        game.wait(1.0);
        assert!(game.world.crowd.is_a_throng() && game.world.things[barrel].gone);
        assert_eq!(hash_after(loaded, 1.0), game.world.hash());
        assert_eq!(hash_after(earlier, 2.0), game.world.hash());
    }
}

#[test]
fn a_throng_plays_the_same_on_any_number_of_threads() {
    let glyph = |col: i32, row: i32| match (col, row) {
        (20, 20) => '@',
        _ if (col + row) % 2 == 1 => 'd',
        _ => '.',
    };
    let world = alerted(&walled(40, 40, glyph), "", ONE_MIND).world;
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| hash_after(world.clone(), 2.0))
    });
    assert_eq!(one, three);
}

#[test]
fn in_a_throng_each_still_sees_the_enemy_beside_it() {
    let mut game = melee(WARY);
    game.wait(1.5);
    let guards =
        game.world.creatures().filter(|(_, actor)| actor.mind.routine.home % 8.0 == glam::Vec2::splat(2.5));
    let fighting = guards.filter(|(_, actor)| actor.mind.mode() == Mode::Fight).count();
    assert!(fighting > 35, "{fighting} of 49");
}

#[test]
fn a_field_of_barrels_goes_up_to_the_last_and_is_heard_all_round() {
    let glyph = |col: i32, row: i32| match (col, row) {
        (1, 1) => '@',
        (1 | 58, 58) | (58, 1) => 'z',
        (30, 30) => 'O',
        (10..50, 10..50) => 'o',
        _ => '.',
    };
    let tables =
        "O = { thing = 'barrel', area = 'first' }\n[[events]]\non = 'start'\ndo = [{ break = 'first' }]";
    let mut game = Game::new(&walled(60, 60, glyph), tables, "");
    game.until(4.0, |game| game.world.things.iter().all(|thing| thing.gone));
    game.wait(0.2);
    let blasts =
        game.times(|event| matches!(event, Event::Impact { effect, .. } if effect.as_str() == "explosion"));
    assert_eq!(blasts.len(), 1600);
    assert!(game.world.creatures().all(|(_, actor)| actor.mind.mode() != Mode::Sleep));
}

#[test]
fn in_a_vast_level_a_thief_takes_a_vent_that_is_near_and_else_a_door() {
    let escapes_at = |vent: (i32, i32)| {
        let glyph = |col: i32, row: i32| match (col, row) {
            (4, 2) => '@',
            (6, 2) => 'c',
            (10, 2) => '+',
            (10, ..=3) => '#',
            _ if (col, row) == vent => 'v',
            _ if row % 2 == 0 && row > 2 && col != [118, 1][row as usize / 2 % 2] => '#',
            _ => '.',
        };
        let mut game =
            Game::new(&walled(120, 121, glyph), "c = { species = 'thief' }\nv = { vent = true }", "");
        game.until(20.0, |game| game.world[ActorId(1)].is_away());
        game.spot(1).x
    };
    assert!(escapes_at((40, 2)) > 39.0);
    assert!((10.0..20.0).contains(&escapes_at((60, 119))));
}
