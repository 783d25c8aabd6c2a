//! The animals, and the visitor who draws them off.

use std::collections::BTreeSet;

use glam::Vec2;

use super::{duel, hall, with};
use crate::testing::Game;
use crate::world::{ActorId, Command, Cue, Event, Mode, Turn};

const ANIMAL: ActorId = ActorId(1);

fn left_alone(species: &str) -> Game {
    let map = hall(31, 31, &[('@', 1, 1), ('c', 15, 15)]);
    Game::new(&map, &format!("c = {{ species = '{species}' }}\n'.' = {{ ceiling = 4 }}"), "")
        .with(|options| options.unseen = true)
}

/// The speed at each tenth of a second of a minute alone.
fn speeds(species: &str) -> Vec<f32> {
    let path = left_alone(species).path(1, 60.0);
    path.chunks(5).map(|ticks| ticks[0].distance(ticks[4]) / 0.08).collect()
}

fn share_still(speeds: &[f32]) -> f32 {
    speeds.iter().filter(|&&speed| speed < 0.05).count() as f32 / speeds.len() as f32
}

#[test]
fn an_animal_is_hostile_only_while_a_person_is_in_its_range_and_never_calls() {
    let mut game = duel("turtear", 9);
    game.wait(1.0);
    assert_eq!(game.mode(1), Mode::Roam);
    game.move_player(game.spot(1).x - 6.0, game.spot(1).y);
    game.until(5.0, |game| !game.hits(0).is_empty());
    game.move_player(2.5, 2.5);
    game.until(1.0, |game| game.mode(1) == Mode::Roam);
    assert!(game.calls(1).is_empty());
}

#[test]
fn an_animal_heads_straight_for_a_person_and_stops_at_a_wall() {
    let mut game = with("turtear", "", "#########\n#...#...#\n#.@.#.c.#\n#...#...#\n#.......#\n#########");
    game.wait(10.0);
    assert!(game.is_near(1, 5.36, 2.5, 0.15) && game.hits(0).is_empty());
}

#[test]
fn a_hurt_animal_backs_off_for_two_seconds_and_then_cannot_be_driven_off() {
    let mut game = duel("whaguana", 4);
    game.wait(1.0);
    let before = game.gap(1);
    game.shoot_at(1);
    game.wait(1.9);
    assert!(game.mode(1) == Mode::Flee && game.gap(1) > before + 0.5);
    game.wait(0.4);
    game.shoot_at(1);
    game.wait(0.5);
    assert!(game.hits(1).len() == 2 && game.mode(1) != Mode::Flee);
}

#[test]
fn a_victim_crouches_until_an_animal_comes_and_then_leads_it_directly_away() {
    let map = hall(41, 11, &[('@', 8, 1), ('c', 10, 5), ('v', 14, 5)]);
    let legend = "c = { species = 'turtear' }\nv = { species = 'victim' }";
    let mut calm = Game::new(&map.replace('c', "."), legend, "");
    assert!(calm.path(1, 5.0).iter().all(|&spot| spot == Vec2::new(14.5, 5.5)));
    let mut game = Game::new(&map, legend, "");
    game.move_player(5.5, 1.5);
    game.wait(5.0);
    assert!(game.spot(2).x > 25.0 && (game.spot(2).y - 5.5).abs() < 1.0 && game.spot(1).x > 20.0);
}

#[test]
fn a_hedgerat_darts_without_a_pause_and_leaps_the_last_stretch() {
    assert!(share_still(&speeds("hedgerat")) < 0.02);
    let mut game = duel("hedgerat", 7);
    game.until(4.0, |game| game.world[ANIMAL].feet.z > 0.15);
    assert!(game.gap(1) > 1.0);
    game.until(0.5, |game| !game.hits(0).is_empty());
}

#[test]
fn a_hawke_keeps_to_its_home_and_its_heights_and_turns_before_it_flies() {
    let (mut game, mut heights) = (left_alone("hawke"), Vec::new());
    for _ in 0..3000 {
        game.tick(Command::default());
        let hawke = &game.world[ANIMAL];
        assert!(hawke.distance_to(Vec2::splat(15.5)) < 6.3 && (0.69..2.21).contains(&hawke.feet.z));
        assert!(hawke.speed() < 1.5 || hawke.velocity.truncate().normalize().dot(hawke.facing.ahead()) > 0.7);
        heights.push(hawke.feet.z);
    }
    assert!(heights.iter().any(|&z| z < 1.1) && heights.iter().any(|&z| z > 1.8));
}

#[test]
fn a_hawke_dives_in_a_straight_line_has_two_attacks_and_falls_when_it_dies() {
    let mut game = left_alone("hawke").with(|options| options.unseen = false);
    game.world[ANIMAL].feet.z = 2.2;
    game.move_player(5.5, 15.5);
    game.until(4.0, |game| game.gap(1) < 5.5);
    assert!((1.1..1.6).contains(&game.world[ANIMAL].feet.z), "{}", game.world[ANIMAL].feet);
    game.wait(20.0);
    assert_eq!(game.strikes(1).iter().map(|strike| strike.1).collect::<BTreeSet<_>>().len(), 2);
    game.world[ANIMAL].health = 1;
    game.shoot_at(1);
    game.wait(1.0);
    assert_eq!((game.world[ANIMAL].is_alive(), game.world[ANIMAL].feet.z), (false, 0.0));
}

#[test]
fn a_turtear_is_very_slow_and_looks_about_until_it_charges_with_three_heavy_attacks() {
    assert!(speeds("turtear").iter().all(|&speed| speed < 0.5));
    let mut game = left_alone("turtear");
    game.until(60.0, |game| game.world[ANIMAL].speed() == 0.0 && game.world[ANIMAL].intent.watch.is_some());
    let mut game = duel("turtear", 6);
    game.until(2.0, |game| game.world[ANIMAL].speed() > 3.5);
    game.wait(30.0);
    assert_eq!(game.strikes(1).iter().map(|strike| strike.1).collect::<BTreeSet<_>>().len(), 3);
    assert!(game.world.players[0].tally.damage_taken as usize >= game.hits(0).len() * 16);
}

#[test]
fn a_tarkion_is_erratic_and_its_steps_make_no_sound() {
    let speeds = speeds("tarkion");
    assert!(share_still(&speeds) > 0.3 && speeds.iter().any(|&speed| speed > 3.3));
    assert!(speeds.iter().filter(|speed| (2.0..2.3).contains(*speed)).count() > 20);
    let mut game = left_alone("tarkion");
    game.wait(30.0);
    assert!(game.times(|event| matches!(event, Event::Step { .. })).is_empty());
}

#[test]
fn a_tarkion_closes_from_outside_the_view_cone() {
    for gap in [5, 9, 13] {
        let mut game = duel("tarkion", gap);
        game.until(8.0, |game| game.gap(1) < 3.0);
        game.until(3.0, |game| {
            assert!(!game.viewer().sees(ANIMAL));
            game.world.players[0].tally.damage_taken == 40
        });
    }
}

#[test]
fn with_nowhere_to_hide_a_tarkion_charges() {
    let mut game = with("tarkion", "", "############\n#@........c#\n############");
    game.until(3.0, |game| !game.hits(0).is_empty());
}

#[test]
fn among_pillars_a_tarkion_is_never_still_and_makes_use_of_them() {
    let pillars = [('#', 8, 2), ('#', 12, 2), ('#', 8, 4), ('#', 12, 4), ('@', 1, 3), ('c', 13, 3)];
    let mut game = with("tarkion", "", &hall(20, 7, &pillars));
    game.wait(0.4);
    let mut hidden = 0;
    while game.gap(1) > 1.5 {
        game.tick(Command::default());
        assert!(game.world[ANIMAL].speed() > 1.0 && game.world.now.seconds() < 5.0);
        hidden += usize::from(!game.viewer().sees(ANIMAL));
    }
    assert!(hidden > 10, "{hidden}");
}

#[test]
fn a_whaguana_plods_into_range_and_stops_there() {
    let mut game = duel("whaguana", 9);
    game.wait(40.0);
    assert!((6.0..7.2).contains(&game.gap(1)) && game.hits(0).len() > 5, "{}", game.gap(1));
}

#[test]
fn a_whaguana_swings_its_tail_and_spouts_between_short_slow_walks() {
    let mut game = left_alone("whaguana");
    game.wait(90.0);
    for wanted in [Cue::Fidget, Cue::Display] {
        assert!(!game.times(|event| matches!(event, Event::Cue { cue, .. } if *cue == wanted)).is_empty());
    }
    assert!(speeds("whaguana").iter().all(|&speed| speed < 0.4));
}

#[test]
fn a_whaguana_lobs_in_an_arc_at_where_the_player_stood_even_under_a_low_ceiling() {
    for steps_aside in [false, true] {
        let mut game = duel("whaguana", 6);
        game.until(3.0, |game| game.world[ANIMAL].attacking().is_some());
        game.move_player(20.5, if steps_aside { 18.0 } else { 15.5 });
        game.until(2.0, |game| game.world.missiles.first().is_some_and(|water| water.position.z > 1.1));
        game.until(2.0, |game| game.world.missiles.is_empty());
        assert!(game.world.puffs[0].at.truncate().distance(Vec2::new(20.5, 15.5)) < 1.0);
        assert_eq!(game.hits(0).is_empty(), steps_aside);
    }
}

#[test]
fn close_in_a_whaguana_spins_a_full_turn() {
    let mut game = duel("whaguana", 1);
    game.until(3.0, |game| game.world[ANIMAL].attacking().is_some());
    game.until(0.5, |game| game.world[ANIMAL].facing.ahead().x > 0.9);
    game.until(0.5, |game| !game.hits(0).is_empty());
    assert!(game.world[ANIMAL].facing.ahead().x < -0.9);
}

fn spawnings(game: &Game) -> usize {
    game.times(|event| matches!(event, Event::Spawned { .. })).len()
}

#[test]
fn hedgerats_respawn_more_often_than_hawkes_up_to_the_cap_and_the_rest_stay_dead() {
    let after = |species: &str, cap: u32| {
        let legend = format!("c = {{ species = '{species}' }}\n[caps]\n{species} = {cap}");
        let mut game = Game::new(&format!("{}#@#\n###", hall(30, 30, &[('c', 25, 2)])), &legend, "");
        game.world[ANIMAL].died = Some(game.world.now);
        game.wait(100.0);
        spawnings(&game)
    };
    assert_eq!(
        [after("hedgerat", 9), after("hedgerat", 3), after("hawke", 9), after("turtear", 9)],
        [6, 3, 2, 0]
    );
}

#[test]
fn nothing_respawns_in_view() {
    let mut game = duel("hedgerat", 15);
    game.world[ANIMAL].died = Some(game.world.now);
    game.wait(60.0);
    assert_eq!(spawnings(&game), 0);
    game.tick(Command { turn: Turn::of(3.0), ..Command::default() });
    game.wait(1.0);
    assert_eq!(spawnings(&game), 1);
}
