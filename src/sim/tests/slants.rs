//! Slanted walls, ledges and pools: bodies, shots, sound and routes must all find them in the same place.

use glam::{Vec2, Vec3};

use super::facing;
use crate::content::{Bearing, Cell};
use crate::space::{Axis, Ray, TileKind};
use crate::testing::{Game, LONER, PLAYER, world};
use crate::world::ActorId;

const ROUND: &str = r"
##########
###/..\###
##/....\##
#/......\#
#...@....#
#........#
#\....../#
##\..../##
###\../###
##########";

/// From the north-west face of the round room, which is the line x + y = 5.
fn off_the_face(spot: Vec2) -> f32 {
    (spot.element_sum() - 5.0) / 2_f32.sqrt()
}

#[test]
fn a_body_slides_the_length_of_a_slanted_wall_at_an_even_speed() {
    let mut game = facing(ROUND, "", 20.0);
    game.move_player(1.5, 3.9);
    game.walk(0.3);
    while game.spot(0).x < 3.5 {
        let before = game.spot(0);
        game.walk(0.02);
        assert!((off_the_face(game.spot(0)) - 0.22).abs() < 0.002, "{}", game.spot(0));
        assert!(game.spot(0).distance(before) > 0.045);
    }
}

#[test]
fn a_shot_stops_on_the_diagonal_and_nothing_leaks_from_a_round_room() {
    let world = world(ROUND, "");
    for degrees in 0..720 {
        let from = Vec3::new(5.0, 5.0, 0.7);
        let ray =
            Ray { from, to: from + Bearing::from_degrees(degrees as f32 / 2.0).ahead().extend(0.0) * 20.0 };
        let out = (ray.at(world.grid.trace(ray).unwrap().along) - from).abs();
        let of_the_octagon = (out.x.max(out.y) / 4.0).max((out.x + out.y) / 5.0);
        assert!((of_the_octagon - 1.0).abs() < 1e-4, "{degrees}: {out}");
    }
}

#[test]
fn a_grenade_glances_off_a_slant_round_the_corner() {
    let mut game = facing("#####\n#@.\\#\n###.#\n###.#\n###.#\n#####", "'.' = { ceiling = 3 }", 90.0);
    game.arm("launcher");
    game.fire();
    game.until(1.0, |game| game.world.missiles[0].position.y > 1.9);
}

#[test]
fn two_rooms_back_to_back_share_neither_sound_nor_a_route() {
    let world = world("########\n#@./#/.#\n#./#/..#\n#/#/...#\n########", "");
    let (here, there) = (Cell::new(1, 1), Cell::new(6, 2));
    assert!(world.grid.earshot(here, 30.0).at(there).is_none());
    assert!(world.grid.route(here, there, &world.viewer(crate::world::PlayerId::FIRST).walker()).is_none());
}

#[test]
fn each_half_is_what_lies_against_it() {
    let legend = "1 = { floor = 0.5 }\nP = { slant = '/', water = true }\nA = { slant = true }\nL = { slant = '/', floor = 0.5 }";
    for (map, north_west, south_east) in [
        ("#####\n#11.#\n#1/.#\n#..@#\n#####", Some(0.5), Some(0.0)),
        ("#####\n#11.#\n#1A.#\n#..@#\n#####", Some(0.5), Some(0.0)),
        ("#####\n#11.#\n#1L.#\n#..@#\n#####", Some(0.5), Some(0.0)),
        ("#####\n#@..#\n#./~#\n#.~~#\n#####", Some(0.0), Some(-0.1)),
        ("#####\n##1.#\n##/.#\n#..@#\n#####", Some(0.5), Some(0.0)),
        ("#####\n###@#\n##/~#\n#.~~#\n#####", None, Some(-0.1)),
        ("#####\n###@#\n##L.#\n#...#\n#####", Some(0.5), Some(0.0)),
        ("#####\n#@..#\n#.P##\n#.###\n#####", Some(0.0), Some(-0.1)),
        ("#####\n#@..#\n#./##\n#.###\n#####", Some(0.0), None),
    ] {
        let grid = world(map, legend).grid;
        let floor = |inside: f32| {
            Some(grid[grid.cell_at(Vec2::splat(2.0 + inside))])
                .filter(|tile| !tile.is_wall())
                .map(|tile| tile.floor)
        };
        assert_eq!([floor(0.3), floor(0.7)], [north_west, south_east], "{map}");
    }
}

#[test]
fn a_slanted_pool_hurts_on_its_own_side_of_the_diagonal_only() {
    let mut game = Game::new("#####\n#@..#\n#./A#\n#.AA#\n#####", "A = { damage = 10 }", "");
    for (spot, damage) in [(2.4, 0), (2.6, 10)] {
        game.move_player(spot, spot);
        game.wait(1.0);
        assert_eq!(game.world.players[0].tally.damage_taken, damage);
    }
}

#[test]
fn a_drone_comes_down_a_diagonal_corridor_and_up_a_diagonal_step() {
    for map in [
        "########\n#####/d#\n####//##\n###//###\n#@./####\n########",
        "#######\n#d11/.#\n#11/..#\n#1/...#\n#/...@#\n#######",
    ] {
        let mut game = Game::new(map, "1 = { floor = 0.25 }\nd = { species = 'drone' }", LONER);
        game.world[ActorId(1)].mind.beliefs.quarry = Some(PLAYER);
        game.until(8.0, |game| game.spot(1).distance(game.spot(0)) < 1.0);
    }
}

#[test]
fn a_player_on_the_wedge_of_a_ledge_is_come_at_by_the_stairs() {
    let map = "#########\n#444321.#\n#44/###.#\n#4/.....#\n#/@..d..#\n#########";
    let legend = "'.' = { ceiling = 3 }\n1 = { floor = 0.3 }\n2 = { floor = 0.6 }\n3 = { floor = 0.9 }\n4 = { floor = 1.2 }";
    let mut game = Game::new(map, legend, LONER);
    game.world[PLAYER].feet = Vec3::new(2.35, 3.35, 1.2);
    game.world[ActorId(1)].mind.beliefs.quarry = Some(PLAYER);
    game.until(10.0, |game| {
        game.world[ActorId(1)].feet.z == 1.2 && game.spot(1).distance(game.spot(0)) < 1.0
    });
}

#[test]
fn a_door_between_two_slants_lies_across_its_doorway() {
    let panel = |map: &str, cell: Cell| match world(map, "").grid[cell].kind {
        TileKind::Door(door) => door.panel,
        _ => None,
    };
    let tower = "#######\n#.###.#\n#.#.#.#\n#.\\+/.#\n#..@..#\n#######";
    let on_its_side = "######\n#....#\n###\\.#\n##.+@#\n###/.#\n#....#\n######";
    assert_eq!(panel(tower, Cell::new(3, 3)), Some(Axis::Y));
    assert_eq!(panel(on_its_side, Cell::new(3, 3)), Some(Axis::X));
}
