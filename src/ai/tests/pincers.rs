//! Sharing out the ways to a target, and striking together.

use std::collections::BTreeSet;

use super::hall;
use crate::testing::{Game, PLAYER};
use crate::world::{ActorId, Cue, Mode, Noise, NoiseKind, Reason};

const THREE_WAYS: &str = "
#################
#...............#
#.#############.#
#<<##########...#
#<<.+.........@.#
#<<##########...#
#.#############.#
#...............#
#################";

const IN_PLAIN_VIEW: &str = "
#################
#...............#
#.#############.#
#>>#..........#.#
#>>>...........@#
#>.#..........#.#
#.#############.#
#...............#
#################";

/// The nearer one has two cells to go, and the other a long way round.
const RING: &str = "
##############
#............#
#.##########.#
#.######.....#
#<######..@..#
#.######.....#
#.########.###
#.......<..###
##############";

/// A game in which every alien has just been told where the player is.
fn reported(map: &str, attack: &str, seed: u64) -> Game {
    let tactics = format!("backup = 0\ncall = 'report'\nattack = '{attack}'");
    let mut game = Game::new(map, "", &tactics).with(|options| options.seed = seed);
    let kind = NoiseKind::Report(game.world.faction(ActorId(1)));
    game.world.noises.push(Noise {
        kind,
        maker: None,
        spot: game.spot(0),
        when: game.world.now,
        earshot: None,
    });
    game
}

/// The row in which each alien first gets half way across.
fn rows_crossed(game: &mut Game) -> BTreeSet<i32> {
    let mut rows = [None; 6];
    for _ in 0..100 {
        game.wait(0.1);
        for (id, row) in (1..).zip(&mut rows) {
            *row = row.or((game.spot(id).x > 8.0).then(|| game.spot(id).y as i32));
        }
    }
    rows.into_iter().map(Option::unwrap).collect()
}

#[test]
fn those_going_to_one_contact_share_out_the_ways_there() {
    let ways_taken = |attack: &str| rows_crossed(&mut reported(THREE_WAYS, attack, 0));
    assert_eq!(ways_taken("direct"), [4].into());
    assert_eq!(ways_taken("pincer"), [1, 4, 7].into());
}

/// From the first alien's first attack to the second's.
fn lag(game: &mut Game) -> f32 {
    game.until(15.0, |game| !game.strikes(1).is_empty() && !game.strikes(2).is_empty());
    (game.strikes(1)[0].0 - game.strikes(2)[0].0).abs()
}

#[test]
fn the_nearer_holds_out_of_sight_until_the_other_is_placed_and_one_war_cry_sends_both_in() {
    assert!(lag(&mut reported(RING, "direct", 0)) > 1.5);

    let mut game = reported(RING, "pincer", 0);
    game.wait(2.0);
    assert_eq!(game.reason(2), Reason::Holding);
    assert_eq!([game.mode(1), game.mode(2)], [Mode::Flank; 2]);
    assert!(!game.world[PLAYER].has_sight_of(&game.world[ActorId(2)], &game.world.grid));
    assert!(lag(&mut game) < 1.0, "{:?}", game.log);
    let cries = [1, 2].map(|id| game.cues(id, Cue::Rally));
    assert!(cries.iter().all(|own| own.len() == 1) && (cries[0][0] - cries[1][0]).abs() < 0.2);
    game.wait(2.0);
    assert_eq!(game.world.players[0].pack_attacks.counts().pincers, 1);
}

#[test]
fn it_holds_for_only_a_few_seconds_for_one_that_is_far_behind() {
    let wall = "#".repeat(28);
    let zigzag = format!("#{}#", ".".repeat(26));
    let map = format!(
        "{wall}\n#@..{rest}\n###.{rest}\n###<{dots}#\n{near}.#\n{zigzag}\n#.{near}\n#{dots}..>#\n{wall}",
        rest = "#".repeat(24),
        near = "#".repeat(26),
        dots = ".".repeat(23),
    );
    let mut game = reported(&map, "pincer", 0);
    let struck = game.until(9.0, |game| !game.hits(0).is_empty());
    assert!(struck > 4.0 && game.spot(2).y > 5.0, "{struck}");
}

#[test]
fn across_open_floor_they_fan_out() {
    let widest = |attack: &str| {
        let map = hall(21, 21, &[('@', 3, 10), ('<', 16, 9), ('<', 16, 10), ('<', 16, 11)]);
        let mut game = Game::new(&map, "", &format!("backup = 0\ncall = 'none'\nattack = '{attack}'"));
        game.until(6.0, |game| game.gap(1) < 3.5 && game.gap(3) < 3.5);
        (game.spot(1) - game.spot(0)).angle_to(game.spot(3) - game.spot(0)).abs().to_degrees()
    };
    assert!(widest("direct") < 30.0 && widest("pincer") > 80.0, "{}", widest("pincer"));
}

#[test]
fn where_a_player_that_they_cannot_sense_has_gone_makes_no_difference_to_them() {
    let paths = |x: f32| {
        let mut game = reported(&format!("{THREE_WAYS}\n#...............#\n#################"), "pincer", 3);
        game.move_player(x, 9.5);
        [game.path(1, 4.0), game.path(6, 4.0)]
    };
    assert_eq!(paths(1.5), paths(15.5));
}

#[test]
fn a_species_with_ways_of_its_own_does_not_take_up_the_difficultys_pincer() {
    for (species, mode) in [("drone", Mode::Flank), ("old_soldier", Mode::Pursue)] {
        let legend = format!("c = {{ species = '{species}', roam = 'stay' }}");
        let map = "########\n#@.....#\n######.#\n#c.....#\n########";
        let mut game = Game::new(map, &legend, "backup = 0\nattack = 'pincer'");
        game.arm("shotgun");
        game.fire();
        game.wait(0.3);
        assert_eq!(game.mode(1), mode);
    }
}

#[test]
fn those_who_see_their_target_through_a_gap_do_not_all_queue_for_it() {
    for (call, ways_round) in [("scream", 1), ("report", 2)] {
        let mut game =
            Game::new(IN_PLAIN_VIEW, "", &format!("backup = 0\ncall = '{call}'\nattack = 'pincer'"));
        let rows = rows_crossed(&mut game);
        assert!(
            rows.contains(&4) && rows.intersection(&[1, 7].into()).count() >= ways_round,
            "{call}: {rows:?}"
        );
    }
}

#[test]
fn with_only_one_way_those_who_see_their_target_take_it_at_once() {
    let map = "################\n#>>#############\n#>>...........@#\n#>>#############\n################";
    let mut game = Game::new(map, "", "backup = 0\ncall = 'none'\nattack = 'pincer'");
    game.wait(3.0);
    assert!([3, 4].into_iter().all(|id| game.cues(id, Cue::Flank).is_empty() && game.gap(id) < 6.0));
}

#[test]
fn behind_a_locked_door_they_wait_in_silence_and_strike_when_it_opens() {
    let map = "############\n#@..R......#\n#####.####.#\n#####.<<...#\n############";
    let mut game = reported(map, "pincer", 0);
    game.wait(12.0);
    assert!(
        [1, 2]
            .into_iter()
            .all(|id| game.reason(id) == Reason::Holding && game.cues(id, Cue::Rally).is_empty())
    );
    game.move_player(5.5, 1.5);
    game.until(2.0, |game| !game.hits(0).is_empty());
}
