//! Ignoring, following, attacking and fleeing, and what changes one into another.

use super::{duel, hall, with};
use crate::content::Cell;
use crate::render::Notices;
use crate::testing::{Game, LONER};
use crate::world::{ActorId, Command, Mode, Throttle};

#[test]
fn one_that_ignores_the_player_wanders_and_bumping_it_is_no_attack() {
    let mut game = with("crew", ", roam = 'wander'", &hall(7, 3, &[('@', 1, 1), ('c', 3, 1)]));
    game.walk(20.0);
    assert!(game.hits(0).is_empty() && game.mode(1) == Mode::Roam && game.world[ActorId(1)].stride > 2.0);
}

#[test]
fn a_dog_follows_through_doors_never_rests_in_one_and_never_bites_the_player() {
    let mut game = with("dog", "", "############\n#c.@#......#\n#...+......#\n#...#......#\n############");
    for x in [5.5, 5.8, 6.0, 6.3, 10.5] {
        game.move_player(x, 2.5);
        game.wait(4.0);
        let dog = &game.world[ActorId(1)];
        assert!(
            game.gap(1) < 2.5
                && !dog
                    .shape(&game.world.stage.rules.species[dog.species])
                    .overlaps(dog.spot(), Cell::new(4, 2)),
            "{x}: {}",
            dog.feet
        );
    }
    game.world.players[0].look = -0.5 / game.gap(1);
    game.shoot_at(1);
    game.wait(5.0);
    assert_eq!((game.hits(1).len(), game.hits(0).len(), game.mode(1)), (1, 0, Mode::Follow));
}

#[test]
fn the_player_walks_through_a_dog() {
    let mut game = with("dog", "", "##########\n#@c......#\n##########");
    game.walk(2.0);
    assert!(game.spot(0).x > 8.5 && (game.spot(0).y - 1.5).abs() < 1e-3);
}

#[test]
fn a_message_names_the_attacker_and_the_outcome() {
    for (steps_back, message) in [(false, "The orc clubs you."), (true, "The orc misses you.")] {
        let mut game = duel("orc", 4);
        game.until(4.0, |game| game.world[ActorId(1)].attacking().is_some());
        let mut notices = Notices::default();
        for _ in 0..30 {
            let events = game.tick(Command {
                forward: Throttle::of(-f32::from(steps_back)),
                run: true,
                ..Command::default()
            });
            notices.note(game.viewer(), &events);
        }
        assert_eq!(notices.latest(), Some(message));
    }
}

#[test]
fn an_orc_flees_below_half_health_and_fights_when_it_is_cornered() {
    let mut game = with("orc", "", "############\n#@..c......#\n############");
    game.until(4.0, |game| game.mode(1) == Mode::Fight);
    game.world[ActorId(1)].health = 50;
    game.wait(5.0);
    assert!(game.spot(1).x > 9.5);
    game.log.clear();
    game.walk(4.0);
    assert!(!game.hits(0).is_empty());
}

#[test]
fn a_bee_ignores_the_player_until_it_is_approached() {
    let mut game = duel("bee", 6);
    game.wait(30.0);
    assert!(game.hits(0).is_empty() && !game.world.is_hostile(ActorId(1)));
    game.move_player(game.spot(1).x - 1.5, game.spot(1).y);
    game.wait(0.2);
    game.move_player(20.5, 15.5);
    game.until(5.0, |game| !game.hits(0).is_empty());
}

#[test]
fn a_bee_that_someone_else_roused_counts_as_an_enemy_once_it_stings_the_player() {
    let map = hall(16, 3, &[('@', 1, 1), ('c', 9, 1), ('b', 10, 1)]);
    let legend = "c = { species = 'crew', roam = 'stay' }\nb = { species = 'bee' }";
    let mut game = Game::new(&map, legend, "");
    game.until(5.0, |game| !game.hits(1).is_empty());
    assert!(!game.world.is_hostile(ActorId(2)));
    game.world[ActorId(1)].feet.x = 1.5;
    game.move_player(game.spot(2).x + 0.5, game.spot(2).y);
    game.until(5.0, |game| !game.hits(0).is_empty());
    assert!(game.world.is_hostile(ActorId(2)));
}

#[test]
fn one_that_is_hurt_by_another_faction_turns_on_it() {
    let map = hall(16, 3, &[('@', 1, 1), ('c', 3, 1), ('s', 8, 1)]);
    let mut game = Game::new(&map, "c = { species = 'vampire' }", LONER);
    game.world[ActorId(1)].feet.y = 1.5;
    game.world[ActorId(1)].height = 0.62;
    game.until(12.0, |game| !game.hits(2).is_empty());
    assert!(game.log.iter().any(|(_, event)| matches!(
        event,
        crate::world::Event::Hurt { actor: ActorId(2), by: Some(ActorId(1)), .. }
    )));
}
