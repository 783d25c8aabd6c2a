//! What an author finds when a level is edited in the middle of its events.

use super::corridor;
use crate::content::Cell;
use crate::sim::catch_up;
use crate::testing::Game;

const TRAP: &str = "
    f = { signal = 'alarm' }
    D = { door = 'plain', tag = 'gate' }
    n = { area = 'nest' }
    [[events]]
    on = 'alarm'
    do = [{ light = 0.05, objective = 'Wait.' }, { spawn = 'drone', area = 'nest' }]
    [[events]]
    on = 'alarm'
    after = 10
    do = [{ open = 'gate', light = 'restore', objective = 'Go.' }]";

/// The trap is sprung, and five seconds later its file is saved as `edited`.
fn reloaded_as(edited: &str) -> Game {
    let [mut before, mut after] = [TRAP, edited].map(|legend| corridor("@f..D.#n", legend));
    before.walk(1.0);
    before.wait(4.0);
    catch_up(&mut after.world, &before.world);
    after.world.take_place_of(&before.world);
    after
}

fn is_dark(game: &Game) -> bool {
    game.world.light().steady().at(Cell::new(2, 1).middle()) < 0.06
}

fn objective(game: &Game) -> Option<&str> {
    game.world.plot.objective(&game.world.stage.level)
}

#[test]
fn the_dark_the_objective_and_the_timer_are_as_they_were() {
    let mut game = reloaded_as(TRAP);
    game.walk(4.0);
    assert_eq!((is_dark(&game), objective(&game), game.col()), (true, Some("Wait."), 4));
    game.walk(3.0);
    assert_eq!((is_dark(&game), objective(&game), game.col()), (false, Some("Go."), 6));
}

#[test]
fn a_timer_that_is_shortened_has_run_out() {
    let mut game = reloaded_as(&TRAP.replace("after = 10", "after = 2"));
    game.walk(2.0);
    assert_eq!((is_dark(&game), objective(&game), game.col()), (false, Some("Go."), 6));
}

#[test]
fn a_spawn_is_repeated_only_if_its_death_is_awaited() {
    for (more, spawns) in [("", 0), (", when_dead = 'gate'", 1)] {
        let mut game = reloaded_as(&TRAP.replace("'drone'", &format!("'drone'{more}")));
        game.wait(1.0);
        assert_eq!(game.world.creatures().count(), spawns, "{more}");
    }
}
