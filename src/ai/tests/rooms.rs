//! Rooms, sleepers, bosses, crew and the thief.

use super::{duel, hall, with};
use crate::content::Name;
use crate::testing::Game;
use crate::world::{ActorId, Event, Mode, Turn};

/// Three rooms in a row. The creature is behind a screen in the last.
const SUITE: &str = "
###################
#....#.....#...#..#
#.@..+.....+...#.c#
#....#.....#...#..#
#....#.....#......#
#....#.....#......#
###################";

#[test]
fn a_sleeper_neither_moves_nor_sees_and_one_on_patrol_keeps_to_its_route() {
    let mut game = with("orc", ", asleep = true", &hall(9, 5, &[('@', 2, 2), ('c', 4, 2)]));
    game.wait(5.0);
    assert!(game.mode(1) == Mode::Sleep && game.is_near(1, 4.5, 2.5, 0.0));
    let mut game = with("skeleton", ", patrol = [[13, 5], [17, 5]]", SUITE);
    let path = game.path(1, 30.0);
    assert!(path[500..].iter().all(|spot| (spot.y - 5.5).abs() < 0.4));
    assert!(path[500..].iter().any(|spot| spot.x < 13.9) && path[500..].iter().any(|spot| spot.x > 17.1));
}

#[test]
fn entering_its_room_wakes_a_skeleton_or_a_sentry_but_not_a_vampire() {
    for (species, wakes) in [("skeleton", true), ("sentry", true), ("vampire", false)] {
        let mut game = with(species, ", asleep = true", SUITE);
        game.move_player(10.5, 1.5);
        game.wait(3.0);
        assert_eq!(game.mode(1), Mode::Sleep);
        game.move_player(12.5, 1.5);
        game.wait(0.2);
        assert_eq!(game.mode(1), if wakes { Mode::Roam } else { Mode::Sleep }, "{species}");
    }
}

#[test]
fn the_room_does_not_tell_it_where_the_player_is() {
    let path = |row: usize| {
        let mut game = with("skeleton", ", asleep = true", &hall(40, 9, &[('@', 2, row), ('c', 36, 4)]));
        let path = game.path(1, 10.0);
        assert_eq!(game.mode(1), Mode::Roam);
        path
    };
    assert_eq!(path(1), path(7));
}

#[test]
fn a_vampire_sleeps_through_gunfire_and_wakes_when_it_is_touched_or_hit() {
    let mut game = duel("vampire", 3);
    game.tick(crate::world::Command { turn: Turn::of(1.0), fire: true, ..Default::default() });
    game.wait(1.0);
    assert_eq!(game.mode(1), Mode::Sleep);
    game.shoot_at(1);
    game.until(4.0, |game| !game.hits(0).is_empty());
    let mut game = duel("vampire", 3);
    game.walk(1.0);
    assert_ne!(game.mode(1), Mode::Sleep);
}

#[test]
fn it_sleeps_again_once_it_has_lost_the_player_and_the_player_is_two_rooms_away() {
    let mut game = with("skeleton", ", roam = 'stay'", SUITE);
    game.move_player(16.5, 4.5);
    game.wait(0.5);
    game.move_player(6.5, 1.5);
    game.wait(2.0);
    assert_eq!(game.mode(1), Mode::Roam);
    game.move_player(1.5, 1.5);
    game.wait(0.5);
    assert_eq!(game.mode(1), Mode::Sleep);
}

#[test]
fn a_skeleton_takes_the_shortest_path_and_gives_up_when_the_player_leaves_its_vision() {
    let mut game = with("skeleton", "", SUITE);
    game.move_player(16.5, 5.5);
    let first_blow = game.until(6.0, |game| !game.hits(0).is_empty());
    assert!(first_blow < 2.3 && game.gap(1) < 1.2, "{first_blow}");
    game.move_player(6.5, 5.5);
    game.until(0.2, |game| game.mode(1) == Mode::Roam);
}

#[test]
fn a_sentry_walks_only_as_far_as_the_nearest_clear_shot() {
    let mut game = with("sentry", "", SUITE);
    game.move_player(12.5, 5.5);
    game.wait(10.0);
    assert!(game.hits(0).len() >= 3 && game.spot(1).x > 16.0);
}

#[test]
fn a_boss_sleeps_until_it_is_attacked_and_then_goes_round_its_pattern() {
    let mut game = duel("warden", 3);
    game.wait(3.0);
    assert_eq!(game.mode(1), Mode::Sleep);
    game.shoot_at(1);
    let mut order = Vec::new();
    while order.len() < 8 {
        game.until(10.0, |game| game.world[ActorId(1)].attacks_made > order.len());
        order.extend(game.world[ActorId(1)].attacking());
    }
    assert_eq!(order, [0, 0, 1, 2, 0, 0, 1, 2]);
}

#[test]
fn a_roused_boss_never_gives_up_and_its_death_opens_its_doors() {
    let legend = "c = { species = 'warden', opens = 'way' }\nG = { door = 'plain', tag = 'way' }";
    let mut game = Game::new(&format!("{}\n#G#\n###", SUITE), legend, "");
    game.move_player(17.5, 5.5);
    game.shoot_at(1);
    game.wait(0.1);
    game.move_player(1.5, 5.5);
    game.until(30.0, |game| game.spot(1).x < 5.0);
    game.world[ActorId(1)].health = 1;
    game.shoot_at(1);
    game.wait(1.0);
    assert!(!game.world.grid.is_shut(crate::content::Cell::new(1, 7)));
}

#[test]
fn crew_do_nothing_but_say_the_levels_lines_when_used() {
    let mut game = with("crew", ", says = ['One.', 'Two.']", "#####\n#@c.#\n#####");
    (0..3).for_each(|_| game.operate());
    game.wait(5.0);
    let said = game.log.iter().filter_map(|(_, event)| {
        if let Event::Said { line, .. } = event { Some(line.as_str()) } else { None }
    });
    assert_eq!(said.collect::<Vec<_>>(), ["One.", "Two.", "One."]);
    assert!(game.is_near(1, 2.5, 1.5, 0.0));
}

/// The nearer vent is up the corridor that the player stands in.
const VENTS: &str = "
###############
#v..@.c......v#
#.###.#########
#.....#########
###############";

fn robbed(map: &str) -> Game {
    let mut game = Game::new(map, "c = { species = 'thief' }\nv = { vent = true }", "");
    game.until(3.0, |game| game.world[ActorId(1)].is_escaping());
    game
}

fn bullets(game: &Game) -> u32 {
    game.world.players[0].ammo[&Name::known("bullets")]
}

#[test]
fn a_thief_avoids_the_players_corridor_and_comes_back_for_more() {
    let mut game = robbed(VENTS);
    assert_eq!(bullets(&game), 20);
    game.until(5.0, |game| game.world[ActorId(1)].is_away());
    assert!(game.is_near(1, 13.5, 1.5, 0.5));
    game.move_player(4.5, 1.5);
    game.tick(crate::world::Command { turn: Turn::of(3.1), ..Default::default() });
    game.until(40.0, |game| bullets(game) == 10);
    game.until(5.0, |game| game.world[ActorId(1)].is_away());
    assert!(game.is_near(1, 13.5, 1.5, 0.5), "it takes the clear vent on a later visit too");
}

#[test]
fn with_no_clear_vent_a_thief_takes_the_way_that_keeps_furthest_from_the_player() {
    let mut game = robbed(&VENTS.replace(".v#", "..#"));
    game.until(3.0, |game| game.spot(1).y > 3.0);
    game.until(5.0, |game| game.world[ActorId(1)].is_away());
    assert!(game.is_near(1, 1.5, 1.5, 0.5));
}

#[test]
fn a_thief_runs_the_same_way_wherever_a_player_that_it_cannot_see_has_gone() {
    let path = |x: f32| {
        let mut game = robbed(&format!("{VENTS}\n#.............#\n###############"));
        game.move_player(x, 5.5);
        game.path(1, 4.0)
    };
    assert_eq!(path(1.5), path(13.5));
}

#[test]
fn with_no_vent_a_thief_leaves_by_the_door_that_the_player_is_not_in_front_of() {
    let mut game =
        robbed("###############\n#..#.......#..#\n#..+.@.c...+..#\n#..#.......#..#\n###############");
    game.move_player(5.5, 1.3);
    game.until(15.0, |game| game.world[ActorId(1)].is_away());
    assert!(game.spot(1).x > 11.0);
}

#[test]
fn a_thief_that_is_killed_drops_the_loot() {
    let mut game = robbed(&hall(9, 5, &[('@', 1, 2), ('c', 3, 2)]));
    game.world[ActorId(1)].health = 1;
    game.shoot_at(1);
    let bag = game.world.things[0].cell.middle();
    game.move_player(bag.x, bag.y);
    game.wait(0.1);
    assert_eq!(bullets(&game), 39);
}
