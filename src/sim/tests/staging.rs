//! What a level can stage: breaking, losing, and a creature with tactics of its own.

use super::corridor;
use crate::content::{Cell, Ticks};
use crate::testing::{Game, LONER};
use crate::world::{ActorId, Outcome};

#[test]
fn an_event_breaks_the_glass_and_barrels_of_its_area_and_no_others() {
    let legend = "G = { glass = true, signal = 'pane' }\nT = { glass = true, breaks = false }
        k = { thing = 'barrel', signal = 'keg' }
        [areas]\nhall = [[6, 1], [14, 1]]
        [[events]]\non = 'start'\nafter = 1\ndo = [{ break = 'hall' }]";
    let mut game = corridor("@..!.G.T....k....!.", legend);
    game.wait(0.9);
    assert!(game.world.broken_glass.is_empty());
    game.wait(0.5);
    assert_eq!(game.signals(), ["start", "pane", "keg"]);
    game.world.validate().unwrap();
    assert_eq!(Vec::from_iter(game.world.broken_glass), [Cell::new(6, 1)]);
}

#[test]
fn a_loss_kills_even_one_whom_blows_do_not_hurt_unless_the_level_is_won() {
    let outcome = |deeds: &str| {
        let mut game = corridor("@.X", &format!("[[events]]\non = 'start'\nafter = 1\ndo = [{deeds}]"));
        game.wait(2.0);
        (game.world.outcome, game.viewer().body.is_alive())
    };
    assert_eq!(outcome("{ lose = true }"), (Some(Outcome::Dead), false));
    assert_eq!(outcome("{ lose = true }, { win = true }"), (Some(Outcome::Dead), false));
    assert_eq!(outcome("{ win = true }, { lose = true }"), (Some(Outcome::Exit), true));
}

#[test]
fn shaking_begins_when_its_event_happens() {
    let mut game = corridor("@.X", "[[events]]\non = 'start'\nafter = 1\ndo = [{ shake = 3 }]");
    game.wait(0.5);
    assert_eq!(game.world.plot.shaking(&game.world.stage.level), None);
    game.wait(1.0);
    let (began, lasts) = game.world.plot.shaking(&game.world.stage.level).unwrap();
    assert!((began.seconds() - 1.0).abs() < 0.05 && lasts == Ticks::of(3.0));
}

#[test]
fn a_creature_with_its_own_tactics_screams_on_a_difficulty_that_keeps_quiet() {
    let legend = "c = { species = 'drone', roam = 'stay', tactics = { call = 'scream' } }";
    let mut game = Game::new("############\n#@........c#\n#.........<#\n############", legend, LONER);
    game.wait(4.0);
    assert_eq!((game.calls(1).len(), game.calls(2).len()), (1, 0));
}

#[test]
fn a_creature_with_its_own_call_is_no_louder_on_a_loud_difficulty() {
    let legend = "c = { species = 'drone', tactics = { call = 'scream' } }";
    let world = Game::new("######\n#@.c<#\n######", legend, "loudness = 2").world;
    assert_eq!([1, 2].map(|id| world.scream_range(ActorId(id))), [24.0, 48.0]);
}

#[test]
fn one_that_cannot_open_doors_comes_through_one_that_the_same_event_opens() {
    let legend = "G = { door = 'plain', tag = 'gate' }
        [[events]]\non = 'start'\nafter = 1
        do = [{ open = 'gate' }, { spawn = 'rover', area = [14, 1], toward = [3, 1] }]";
    let mut game = corridor("@#.......G....", legend);
    game.until(8.0, |game| game.world.actors.len() > 1 && game.is_near(1, 3.5, 1.5, 1.0));
}
