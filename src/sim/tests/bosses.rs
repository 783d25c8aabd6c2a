//! Bosses and their phases.

use crate::content::Cell;
use crate::pilot::Bot;
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Command, Event, Outcome, PlayerId, Throttle, Turn};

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
        assert!(game.world.now.seconds() < 150.0);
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
        game.until(25.0, |game| !game.world[BOSS].is_beyond_harm());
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

#[test]
fn one_that_its_brood_shields_is_open_again_once_they_are_dead() {
    let mut game = duel("queen", 'n');
    let began = hold_fire_until(&mut game, |game| game.world[BOSS].phases_begun == 1);
    game.wait(9.0);
    assert!(game.world[BOSS].is_beyond_harm());
    assert!(game.calls(1).iter().filter(|&&time| time > began + 1.0).count() >= 4, "she directs them");
    for young in &mut game.world.actors[2..] {
        young.health = 0;
        young.died = Some(game.world.now);
    }
    game.until(2.0, |game| !game.world[BOSS].is_beyond_harm());
}

/// The bot plays the level until the fight has gone on for a while, and then its feet are taken away.
#[test]
fn in_its_own_room_each_boss_beats_a_player_who_stands_still_with_endless_ammunition() {
    let levels =
        [include_str!("../../../levels/lost-property.toml"), include_str!("../../../levels/one-egg.toml")];
    for (level, seed) in levels.into_iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let mut game = Game::of(level, LONER).with(|options| options.seed = seed);
        let mut bot = Bot::new(seed, PlayerId::FIRST);
        let boss = game.world.ids().find(|&id| game.world.species(id).is_a_boss()).unwrap();
        while game.world[boss].health_share() > 0.99 - seed as f32 * 0.02 {
            assert!(game.world.now.seconds() < 400.0);
            game.tick(bot.command(game.viewer()));
        }
        game.world.options.god = false;
        while game.world.outcome.is_none() && game.world[boss].is_alive() {
            assert!(game.world.now.seconds() < 600.0);
            game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 9);
            let still = Throttle::of(0.0);
            game.tick(Command { forward: still, strafe: still, ..bot.command(game.viewer()) });
        }
        assert_eq!(game.world.outcome, Some(Outcome::Dead), "{}, seed {seed}", game.world.stage.level.name);
    }
}
