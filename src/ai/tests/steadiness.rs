//! No creature dithers, misses a blow or learns from one more than it should.

use super::{hall, with};
use crate::content::Ticks;
use crate::testing::{Game, LONER};
use crate::world::{ActorId, Blow, Command, Event, Mode};

const ALIEN: ActorId = ActorId(1);

#[test]
fn nothing_dithers_at_a_corner_or_a_door() {
    let maps = [
        "#########\n#....c..#\n#.###.###\n#.....@.#\n#.......#\n#########",
        "###########\n#c...#....#\n#....+..@.#\n#....#....#\n###########",
        "###########\n#c...#....#\n#....=..@.#\n#....#....#\n###########",
    ];
    for map in maps {
        for species in ["old_soldier", "spitter", "drone", "thief", "sentry", "tarkion", "wraith", "orc"] {
            let mut game = with(species, ", facing = 200", map).with(|options| options.alerted = true);
            game.wait(60.0);
            let changes = game.times(|event| {
                matches!(event, Event::Mode { .. } | Event::Sighted { .. } | Event::Cue { .. })
            });
            let most_in_five_seconds = changes
                .iter()
                .map(|&from| changes.iter().filter(|&&at| (from..from + 5.0).contains(&at)).count())
                .max();
            assert!(most_in_five_seconds.unwrap_or(0) <= 14, "{species} {most_in_five_seconds:?} in\n{map}");
        }
    }
}

#[test]
fn a_soldier_at_a_corner_keeps_its_target_in_sight_and_fires() {
    let mut game = with(
        "old_soldier",
        ", facing = 200",
        "#########\n#....c..#\n#.###.###\n#.....@.#\n#.......#\n#########",
    );
    game.wait(30.0);
    assert!(game.strikes(1).len() >= 12, "{}", game.strikes(1).len());
}

#[test]
fn blows_that_come_faster_than_it_thinks_are_noticed() {
    for every in 1..=4 {
        let mut game = Game::new(&hall(12, 5, &[('@', 1, 2), ('>', 9, 2)]), "", LONER);
        for tick in 0..20 {
            if tick % every == 0 {
                // As a shot is, it is struck in the tick to come, before anything thinks.
                let when = game.world.now + Ticks(1);
                game.world[ALIEN].blow = Some(Blow { by: Some(ActorId(0)), from: game.spot(0), when });
            }
            game.tick(Command::default());
        }
        assert_eq!(game.mode(1), Mode::Pursue, "every {every}");
    }
}

#[test]
fn a_harmful_floor_does_not_hide_a_blow() {
    for delay in 20..26 {
        let map = hall(14, 5, &[('@', 1, 2), ('c', 11, 2)]);
        let legend = "c = { species = 'drone', roam = 'stay', facing = 90, damage = 2 }";
        let mut game = Game::new(&map, legend, LONER);
        game.wait(Ticks(delay).seconds());
        game.shoot_at(1);
        game.wait(0.1);
        assert_eq!(game.mode(1), Mode::Pursue, "after {delay} ticks");
    }
}

#[test]
fn a_missile_tells_where_it_came_from_and_not_where_its_owner_is_now() {
    let mut game = with("spitter", ", roam = 'stay'", &hall(12, 9, &[('@', 1, 2), ('c', 8, 2)]));
    game.world[ALIEN].mind.committed = Some(Ticks(0));
    game.until(20.0, |game| !game.world.missiles.is_empty());
    let from = game.spot(1);
    game.world[ALIEN].feet.y = 7.5;
    game.until(2.0, |game| !game.hits(0).is_empty());
    assert!(game.world[ActorId(0)].blow.unwrap().from.distance(from) < 0.1);
}

#[test]
fn aim_help_bends_to_an_enemy_and_never_to_a_barrel_or_a_friend() {
    let legend = "'.' = { ceiling = 3 }\nD = { species = 'drone', floor = 1, ceiling = 3, asleep = true }\ng = { species = 'dog' }";
    for (row, hit) in [("#@o......D#", true), ("#@o.......#", false), ("#@.g......#", false)] {
        let mut game = Game::new(&format!("###########\n{row}\n###########"), legend, "");
        game.fire();
        game.wait(1.0);
        assert_eq!((game.hits(0).len(), !game.hits(1).is_empty()), (0, hit), "{row}");
    }
}
