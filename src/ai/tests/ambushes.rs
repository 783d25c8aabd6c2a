//! Hiding as a trap: springing, shadowing, crying out and running for help.

use super::hall;
use crate::testing::{Game, LONER};
use crate::world::{ActorId, Command, Cue, Event, Mode, Reason, Throttle};

const ALIEN: ActorId = ActorId(1);
const PATIENT: &str = "patience = 60";

/// A long hall with a row of pillars down either side.
fn colonnade(alien_at: usize) -> Game {
    let pillars =
        (4..48).step_by(4).flat_map(|col| [('#', col, 2), ('#', col, 3), ('#', col, 15), ('#', col, 16)]);
    let glyphs: Vec<_> = pillars.chain([('@', 1, 9), ('<', alien_at, 4)]).collect();
    let mut game = Game::new(&hall(50, 19, &glyphs), "", PATIENT);
    game.face(90.0);
    game.until(5.0, |game| !game.calls(1).is_empty());
    game.wait(0.5);
    assert!(game.mode(1) == Mode::Lurk && !game.viewer().sees(ALIEN));
    game
}

#[test]
fn a_hider_that_is_seen_moves_to_new_cover_with_no_second_hiss() {
    let mut game = colonnade(13);
    let first = game.spot(1);
    game.move_player(first.x + 1.0, 10.5);
    game.face(0.0);
    assert!(game.viewer().sees(ALIEN));
    game.wait(3.0);
    assert!(game.mode(1) == Mode::Lurk && !game.viewer().sees(ALIEN));
    assert_eq!(game.cues(1, Cue::Lurk).len(), 1);
}

#[test]
fn it_springs_on_one_who_comes_close_or_turns_away() {
    for (gap, facing, cause) in [(3.0, 0.0, Reason::TargetClose), (6.0, 180.0, Reason::BackTurned)] {
        let mut game = colonnade(13);
        game.move_player(game.spot(1).x, game.spot(1).y + gap);
        game.face(facing);
        let struck = game.until(2.5, |game| !game.hits(0).is_empty());
        assert_eq!(game.went_in_because(1), Some(cause));
        assert!(struck - game.cues(1, Cue::Rally)[0] >= 0.4, "its cry is a warning");
    }
}

#[test]
fn it_shadows_one_who_goes_on_and_strikes_when_they_stop() {
    let mut game = colonnade(9);
    game.move_player(1.5, 8.5);
    game.walk(10.0);
    assert!(game.spot(0).x > 40.0 && game.spot(1).x > 25.0, "{}", game.spot(1));
    assert_eq!(game.cues(1, Cue::Shadow).len(), 1);
    game.until(8.0, |game| !game.hits(0).is_empty());
}

#[test]
fn once_alerted_it_hears_running_round_a_corner_but_not_walking() {
    let hears = |run: bool, alerted: bool, pursue: &str| {
        let map = "##########\n#@.......#\n########.#\n#.....<..#\n##########";
        let mut game = Game::new(map, "", &format!("{LONER}\npursue = '{pursue}'"))
            .with(|options| options.alerted = alerted);
        game.face(90.0);
        while game.spot(0).x < 6.0 {
            game.tick(Command { forward: Throttle::of(1.0), run, ..Command::default() });
        }
        game.mode(1) == Mode::Pursue
    };
    assert!(hears(true, true, "last-seen"));
    assert!(
        !hears(false, true, "last-seen")
            && !hears(true, false, "last-seen")
            && !hears(true, true, "in-sight")
    );
}

#[test]
fn gunfire_brings_it_creeping_to_the_last_corner_and_silence_brings_it_on() {
    let mut game = Game::new("########\n#@.....#\n######.#\n#<.....#\n########", "", PATIENT);
    game.arm("shotgun");
    game.fire();
    game.until(3.0, |game| !game.cues(1, Cue::Lurk).is_empty());
    game.wait(3.0);
    assert!(game.mode(1) == Mode::Lurk && game.spot(1).x > 5.0 && !game.viewer().sees(ALIEN));
    game.until(5.0, |game| !game.hits(0).is_empty());
}

#[test]
fn with_no_cover_it_calls_at_once_and_goes_in() {
    let mut game = Game::new(&hall(12, 5, &[('@', 1, 2), ('<', 9, 2)]), "", "");
    game.wait(15.0);
    assert!(game.calls(1)[0] < 2.0 && game.hits(0)[0] < 4.0);
    assert!(game.cues(1, Cue::Lurk).is_empty());
}

#[test]
fn a_pack_that_never_hid_is_no_ambush() {
    for seed in 0..4 {
        let map = hall(18, 9, &[('@', 3, 4), ('<', 14, 3), ('<', 14, 4), ('<', 14, 5)]);
        let mut game = Game::new(&map, "", "attack = 'pincer'").with(|options| options.seed = seed);
        game.wait(8.0);
        let counts = game.world.players[0].pack_attacks.counts();
        assert_eq!((counts.pack_attacks, counts.ambushes), (1, 0));
        assert!(game.times(|event| matches!(event, Event::Mode { mode: Mode::Lurk, .. })).is_empty());
    }
}

#[test]
fn allies_behind_glass_are_no_backup() {
    for attack in ["direct", "pincer"] {
        let map = "
###############
#.......#.#...#
#@.......<=.<.#
#.........=.<.#
###############";
        let mut game = Game::new(map, "", &format!("attack = '{attack}'"));
        game.wait(6.0);
        assert!(game.mode(1) == Mode::Lurk && game.hits(0).is_empty(), "{attack}: {:?}", game.log);
        assert_eq!(game.calls(1).len(), 1, "{attack}: they cannot call in its place either");
    }
}

#[test]
fn hit_while_hiding_it_calls_with_no_wind_up_and_half_the_range() {
    let is_heard = |gap: usize| {
        let wall = "#".repeat(gap + 11);
        let map = format!("{wall}\n#@.......<{}>#\n{wall}", ".".repeat(gap - 1)).replacen(
            "#########",
            "########.",
            1,
        );
        let mut game = Game::new(&format!("{wall}\n{map}"), "", "");
        game.wait(0.2);
        assert_eq!(game.mode(1), Mode::Lurk);
        game.shoot_at(1);
        game.wait(0.2);
        assert!(game.calls(1)[0] - game.hits(1)[0] < 0.1);
        assert!(game.times(|event| matches!(event, Event::Cue { cue: Cue::Inhale, .. })).is_empty());
        !game.cues(2, Cue::Answer).is_empty()
    };
    assert!(is_heard(12) && !is_heard(13));
}

#[test]
fn the_hurt_survivor_of_a_broken_pack_runs_calls_and_comes_back_with_others() {
    let map = "
####################
#@......<<<..#######
############.#######
############.##############
############.............>#
#########################>#
###########################";
    let survivor = |health: i32| {
        let mut game = Game::new(map, "", "");
        game.until(3.0, |game| game.gap(3) < 7.0);
        game.wait(0.4);
        for id in [1, 2] {
            game.world[ActorId(id)].died = Some(game.world.now);
            game.world[ActorId(id)].act = None;
        }
        game.world[ActorId(3)].health = health;
        game.wait(1.0);
        game
    };
    assert!(survivor(60).cues(3, Cue::Rout).is_empty());

    let mut game = survivor(20);
    assert_eq!((game.reason(3), game.cues(3, Cue::Rout).len()), (Reason::Routed, 1));
    game.until(7.0, |game| !game.cues(4, Cue::Answer).is_empty() && game.gap(3) > 10.0);
    game.until(20.0, |game| [3, 4, 5].iter().all(|&id| game.gap(id) < 5.0));
}
