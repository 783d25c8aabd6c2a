//! Bosses and their phases.

use crate::content::Cell;
use crate::testing::{Game, PLAYER};
use crate::world::{ActorId, Command, Event, Outcome, Turn};

const BOSS: ActorId = ActorId(1);
const BOSSES: [&str; 2] = ["queen", "warden"];

fn duel(boss: &str, nest: char) -> Game {
    let room = "#...............#\n";
    let map = format!(
        "#################\n{room}{room}#...@........B..#\n{room}#..............{nest}#\n#################"
    );
    let mut game = Game::new(
        &map,
        &format!("'.' = {{ ceiling = 3 }}\nB = {{ species = '{boss}' }}\nn = {{ summon = true }}"),
        "",
    );
    game.arm("rifle");
    game
}

/// Standing still, with bullets that never run out.
fn hold_fire_until(game: &mut Game, is_over: impl Fn(&Game) -> bool) -> f32 {
    while !is_over(game) {
        assert!(game.world.now.seconds() < 90.0);
        game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 9);
        game.tick(Command {
            turn: Turn::of(game.world[PLAYER].turn_to(game.spot(1))),
            fire: true,
            ..Command::default()
        });
    }
    game.world.now.seconds()
}

#[test]
fn a_boss_outlasts_a_player_who_stands_still_and_holds_fire() {
    for boss in BOSSES {
        let seconds = hold_fire_until(&mut duel(boss, '.'), |game| !game.world[BOSS].is_alive());
        assert!(seconds > 17.0, "{boss}: {seconds}");
        let mut game = duel(boss, '.');
        game.world.options.god = false;
        hold_fire_until(&mut game, |game| game.world.outcome.is_some() || !game.world[BOSS].is_alive());
        assert_eq!(game.world.outcome, Some(Outcome::Dead), "{boss}");
    }
}

#[test]
fn a_phase_sends_its_signal_and_changes_the_pattern() {
    for boss in BOSSES {
        let mut game = duel(boss, 'n');
        let began = hold_fire_until(&mut game, |game| game.world[BOSS].phases_begun == 1);
        assert!((0.64..=0.66).contains(&game.world[BOSS].health_share()));
        assert_eq!(game.signals(), [format!("{boss}_wounded")]);
        let health = game.world[BOSS].health;
        hold_fire_until(&mut game, |game| game.world.now.seconds() > began + 2.4);
        assert_eq!(game.world[BOSS].health, health, "nothing hurts it while it roars");
        game.wait(5.0);
        let newest = game.world.species(BOSS).attacks.len() - 1;
        let uses = game
            .times(|event| matches!(*event, Event::Struck { actor: BOSS, attack, .. } if attack == newest));
        assert!(uses.first().is_some_and(|&first| first > began), "{boss}: {uses:?}");
    }
}

#[test]
fn a_phase_brings_its_brood_to_a_summon_cell() {
    for (boss, phase) in [("queen", 1), ("warden", 2)] {
        let mut game = duel(boss, 'n');
        hold_fire_until(&mut game, |game| game.world.creatures().count() > 1);
        assert_eq!(game.world[BOSS].phases_begun, phase);
        assert_eq!(game.world[ActorId(2)].cell(), Cell::new(15, 5));
    }
}

#[test]
fn a_blow_that_kills_it_outright_sends_every_signal_and_brings_nobody() {
    let mut game = duel("queen", '.');
    game.world[BOSS].health = 1;
    game.fire();
    assert_eq!((game.signals(), game.spawned().len()), (vec!["queen_wounded", "queen_dying"], 0));
}
