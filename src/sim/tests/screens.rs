//! Grates and glass.

use super::corridor;
use crate::content::{Cell, Feature};
use crate::testing::Game;
use crate::world::{ActorId, Event};

const TOUGH: &str = "T = { glass = true, breaks = false }";

fn heard_beyond(game: &Game) -> f32 {
    game.world.grid.earshot(Cell::new(1, 1), 30.0).at(Cell::new(3, 1)).unwrap().distance
}

#[test]
fn a_grate_passes_sight_shots_and_sound_but_no_body() {
    let mut game = corridor("@|..z", "");
    assert!(game.viewer().sees(ActorId(1)) && heard_beyond(&game) == 2.0);
    game.fire();
    game.walk(5.0);
    assert_eq!((game.hits(1).len(), game.col()), (1, 1));
    assert!(game.spot(1).x > 3.0);
}

#[test]
fn glass_stops_the_shot_that_breaks_it_and_then_nothing() {
    let mut game = corridor("@!.......z", "");
    assert!(game.viewer().sees(ActorId(1)) && heard_beyond(&game) > 10.0);
    game.walk(1.0);
    game.fire();
    assert_eq!((game.hits(1).len(), game.col(), heard_beyond(&game)), (0, 1, 2.0));
    game.walk(0.4);
    game.fire();
    assert_eq!((game.hits(1).len(), game.col() > 1), (1, true));
}

#[test]
fn the_silent_wrench_is_heard_when_it_breaks_glass() {
    let mut game = corridor("@!.....z", "");
    game.arm("wrench");
    game.walk(1.0);
    game.fire();
    game.until(1.0, |game| game.world[ActorId(1)].mind.beliefs.alerted);
}

#[test]
fn a_blast_breaks_every_pane_near_it_and_is_stopped_by_tough_glass() {
    for (pane, breaks) in [('!', true), ('T', false)] {
        let mut game = corridor(&format!("@....o{pane}z"), TOUGH);
        game.tick(crate::world::Command {
            look: crate::world::Tilt::of(-0.08),
            fire: true,
            ..Default::default()
        });
        game.wait(0.5);
        assert_eq!([game.world.broken_glass.len(), game.hits(1).len()], [usize::from(breaks); 2]);
    }
}

#[test]
fn a_spitter_spits_through_glass_and_wastes_nothing_on_tough_glass() {
    let mut game = corridor("@..!..s", "");
    game.until(4.0, |game| !game.hits(0).is_empty());
    let mut game = corridor("@..T..s", TOUGH);
    game.wait(6.0);
    assert!(game.world[ActorId(1)].mind.beliefs.alerted);
    assert_eq!(game.times(|event| matches!(event, Event::Attack { .. })), [0.0; 0]);
}

/// Where the screen at 3,2 runs to, in a room of these three rows.
fn run_of_the_middle(rows: [&str; 3]) -> Vec<(i32, i32)> {
    let map = format!("#######\n{}\n#@....#\n#######", rows.join("\n"));
    let level = Game::new(&map, "", "").world.stage.level.clone();
    let Feature::Screen(screen) = level.terrain[Cell::new(3, 2)].feature else { panic!("{map}") };
    let mut ways: Vec<(i32, i32)> = screen.runs_toward().collect();
    ways.sort_unstable();
    ways
}

#[test]
fn a_fence_is_drawn_as_it_is_typed() {
    for (rows, ways) in [
        (["#.....#", "#.|||.#", "#.....#"], [(-1, 0), (1, 0)]),
        (["#.....#", "#.||..#", "#..|..#"], [(-1, 0), (0, 1)]),
        (["#.|...#", "#..|..#", "#...|.#"], [(-1, -1), (1, 1)]),
        (["#...|.#", "#.||..#", "#.....#"], [(-1, 0), (1, -1)]),
        (["###.###", "###!###", "###!###"], [(-1, 0), (1, 0)]),
        (["#...###", "#.||..#", "#.....#"], [(-1, 0), (1, -1)]),
    ] {
        assert_eq!(run_of_the_middle(rows), ways, "{rows:#?}");
    }
}
