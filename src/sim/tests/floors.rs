//! Ice and currents.

use super::{corridor, facing};
use crate::testing::{Game, PLAYER};
use crate::world::{Command, Event, Throttle};

fn long_corridor(ground: &str) -> Game {
    corridor("..........@...................", &format!("'.' = {{ {ground} }}"))
}

fn steps(game: &Game) -> usize {
    game.times(|event| matches!(event, Event::Step { .. })).len()
}

#[test]
fn a_runner_slides_on_over_ice_without_a_footfall() {
    let slide = |ground: &str| {
        let mut game = long_corridor(ground);
        game.walk(3.0);
        let (let_go, steps_before) = (game.spot(0).x, steps(&game));
        game.wait(4.0);
        (game.spot(0).x - let_go, steps(&game) - steps_before)
    };
    assert!(slide("").0 < 0.5);
    let (distance, footfalls) = slide("slippery = true");
    assert!((1.8..2.6).contains(&distance), "{distance}");
    assert_eq!(footfalls, 0);
}

#[test]
fn a_current_carries_one_who_stands_still_in_silence() {
    let mut game = long_corridor("current = 90");
    game.wait(5.0);
    assert!(game.is_near(0, 20.5, 1.5, 0.1), "{}", game.spot(0));
    assert!(!game.world.is_running(PLAYER));
    assert_eq!(steps(&game), 0);
}

#[test]
fn a_current_stops_at_a_wall_and_carries_sleepers_too() {
    let mut game = facing("#######\n#@....#\n#z....#\n#######", "'.' = { current = 90 }", 0.0);
    game.wait(5.0);
    assert!(game.is_near(0, 5.78, 1.5, 0.05) && game.is_near(1, 5.78, 2.5, 0.05));
}

#[test]
fn even_a_wader_who_sneaks_makes_way_against_a_current() {
    let gain = |ground: &str, run: bool| {
        let mut game = long_corridor(ground);
        game.play(2.0, |_| Command { forward: Throttle::of(1.0), run, ..Command::default() });
        game.spot(0).x - 11.5
    };
    assert!(gain("current = 270, water = true", false) > 1.0);
    assert!((gain("", true) - gain("current = 270", true) - 3.6).abs() < 0.1);
    assert!((gain("current = 90", true) - gain("", true) - 3.6).abs() < 0.1);
}

#[test]
fn a_current_carries_one_who_stands_still_over_a_drop() {
    let mut game = corridor("@..___", "'.' = { current = 90 }\n_ = { floor = -1, current = 90 }");
    game.wait(5.0);
    assert!(game.is_near(0, 6.78, 1.5, 0.05), "{}", game.spot(0));
}
