//! One test for each rule of the brood, on a map small enough to read.

use glam::Vec2;

use crate::content::{Cell, Ticks};
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Command, Cue, Event, Mode, Turn};

/// A corridor with a side turning, and a sealed cell at 1,5 to whisk the player away to.
const CORNER: &str = "
##############
#@..........<#
##########.###
##########...#
##############
#.############
###";

fn prowler(prowl: &str, map: &str, seed: u64) -> Game {
    Game::new(map, "", &format!("{LONER}\nprowl = '{prowl}'"))
        .with(|options| (options.seed, options.unseen) = (seed, true))
}

/// The columns at which an alien in a long corridor turns back.
fn turning_points(prowl: &str) -> Vec<i32> {
    let mut game =
        prowler(prowl, &format!("{wall}\n#d{}#\n{wall}\n#@#\n###", ".".repeat(48), wall = "#".repeat(51)), 1);
    let (mut turns, mut was_eastward) = (Vec::new(), true);
    for _ in 0..Ticks::of(240.0).0 {
        game.tick(Command::default());
        let speed = game.world[ActorId(1)].velocity.x;
        if speed.abs() > 0.5 && std::mem::replace(&mut was_eastward, speed > 0.0) != (speed > 0.0) {
            turns.push(game.spot(1).x as i32);
        }
    }
    turns
}

#[test]
fn prowling_onward_turns_back_only_at_dead_ends() {
    let turns = turning_points("onward");
    assert!(turns.len() >= 6 && turns.iter().all(|&column| column == 1 || column == 49), "{turns:?}");
}

#[test]
fn prowling_at_random_shuffles_back_and_forth_and_prowling_far_makes_long_trips() {
    let mean_leg = |turns: Vec<i32>| {
        turns.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<i32>() / (turns.len() as i32 - 1)
    };
    assert!(mean_leg(turning_points("random")) < 18);
    let far = turning_points("far");
    assert!(
        far.iter().any(|column| (5..45).contains(column)),
        "it picks points in mid-corridor too: {far:?}"
    );
    assert!(mean_leg(far) > 20);
}

#[test]
fn they_see_sixteen_cells_in_the_half_circle_ahead() {
    let sees = |gap: usize, guard: char| {
        let mut game = Game::new(
            &format!("{wall}\n#@{}{guard}#\n{wall}", ".".repeat(gap - 1), wall = "#".repeat(gap + 3)),
            "",
            LONER,
        );
        game.wait(1.0);
        game.mode(1) != Mode::Roam
    };
    assert_eq!([sees(16, '<'), sees(17, '<'), sees(3, '>')], [true, false, false]);
}

#[test]
fn one_that_pursues_only_in_sight_gives_up_at_once() {
    let mut game = Game::new(CORNER, "", &format!("{LONER}\npursue = 'in-sight'"));
    game.wait(1.0);
    assert_eq!(game.mode(1), Mode::Pursue);
    game.move_player(1.5, 5.5);
    game.wait(0.2);
    assert_eq!(game.mode(1), Mode::Roam);
}

#[test]
fn one_that_pursues_only_in_sight_walks_to_a_noise_that_any_other_runs_to() {
    let covered = |pursue: &str| {
        let map = "############\n#@.........#\n##########.#\n#<.........#\n############";
        let mut game = Game::new(map, "", &format!("{LONER}\npursue = '{pursue}'"));
        game.arm("shotgun");
        game.fire();
        game.wait(2.0);
        game.spot(1).x - 1.5
    };
    assert!((2.0..3.3).contains(&covered("in-sight")) && covered("last-seen") > 6.0);
}

#[test]
fn one_that_remembers_goes_to_the_exact_spot_looks_round_and_only_then_gives_up() {
    let mut game = Game::new(CORNER, "", LONER);
    game.move_player(2.8, 1.3);
    game.wait(0.5);
    game.move_player(1.5, 5.5);
    let arrived = game.until(5.0, |game| game.is_near(1, 2.8, 1.3, 0.2));
    game.until(2.0, |game| game.world[ActorId(1)].facing.ahead().x > 0.9);
    let gave_up = game.until(4.0, |game| game.mode(1) == Mode::Roam);
    assert!(gave_up - arrived > 2.0);
    assert_eq!(game.times(|event| matches!(event, Event::Cue { cue: Cue::GiveUp, .. })).len(), 1);
}

#[test]
fn it_switches_to_a_nearer_person() {
    let mut game = Game::new(
        "###############\n#@...........<#\n######.########\n######p########\n###############",
        "",
        LONER,
    );
    game.until(6.0, |game| !game.hits(2).is_empty());
    let sighted = game.log.iter().filter_map(|(_, event)| match event {
        Event::Sighted { actor: ActorId(1), target } => Some(target.0),
        _ => None,
    });
    assert_eq!(sighted.collect::<Vec<_>>(), [0, 2]);
    assert!(game.hits(0).is_empty());
}

#[test]
fn once_alerted_it_prowls_faster() {
    let covered = |alerted: bool| {
        let map = format!("{wall}\n#d{}#\n{wall}\n#@#\n###", ".".repeat(40), wall = "#".repeat(43));
        let mut game = Game::new(&map, "", &format!("{LONER}\nalerted_speed = 1.5"))
            .with(|options| options.alerted = alerted);
        game.wait(12.0);
        game.spot(1).x - 1.5
    };
    assert!((covered(true) / covered(false) - 1.5).abs() < 0.05);
}

fn searchers(search: &str, west: &str, seed: u64) -> Game {
    let (wall, arm) = ("#".repeat(23), "###########.###########\n".repeat(9));
    let map = format!("{wall}\n{arm}#{west:.<10}...........#\n{arm}{wall}\n#@#\n###");
    Game::new(&map, "", &format!("search = '{search}'\npatience = 10"))
        .with(|options| (options.alerted, options.seed) = (true, seed))
}

/// Which arm of the crossing at 11,10 an alien is well along.
fn arm(game: &Game, id: u32) -> Option<(i32, i32)> {
    let offset = game.spot(id) - Vec2::new(11.5, 10.5);
    (offset.length() > 2.0).then(|| (offset.normalize().round().as_ivec2()).into())
}

fn take_different_new_arms(game: &mut Game, ids: &[u32], seconds: f32) {
    game.until(seconds, |game| ids.iter().all(|&id| arm(game, id).is_some_and(|arm| arm != (-1, 0))));
    let arms: std::collections::BTreeSet<_> = ids.iter().map(|&id| arm(game, id)).collect();
    assert_eq!(arms.len(), ids.len(), "{arms:?}");
}

#[test]
fn searchers_wait_at_a_junction_until_there_is_one_for_each_exit() {
    for seed in 0..5 {
        let mut game = searchers("wait", "d...d....d", seed);
        game.until(3.0, |game| game.is_near(3, 11.5, 10.5, 0.5));
        game.until(8.0, |game| {
            assert!(game.is_near(3, 11.5, 10.5, 1.5) && game.mode(3) == Mode::Search);
            game.is_near(1, 11.5, 10.5, 1.8)
        });
        take_different_new_arms(&mut game, &[1, 2, 3], 4.0);
    }
}

#[test]
fn a_lone_searcher_runs_out_of_patience_and_then_waits_nowhere_for_half_a_minute() {
    let mut game = searchers("wait", ".........d", 0);
    game.wait(70.0);
    let waits = game.times(|event| matches!(event, Event::Cue { cue: Cue::Wait, .. }));
    assert!((40.0..52.0).contains(&(waits[1] - waits[0])), "{waits:?}");
}

#[test]
fn searchers_that_split_share_out_the_exits_without_stopping() {
    for seed in 0..8 {
        let mut game = searchers("split", "........dd", seed);
        take_different_new_arms(&mut game, &[1, 2], 4.0);
    }
}

const AMBUSH: &str = "
##############
#@..........<#
############.#
#>>..........#
##############";

#[test]
fn a_lone_drone_hides_and_screams_and_attacks_together_with_those_who_come() {
    let mut game = Game::new(AMBUSH, "", "");
    game.until(4.0, |game| !game.calls(1).is_empty());
    assert_eq!(game.mode(1), Mode::Lurk);
    assert!(!game.viewer().sees(ActorId(1)));
    let went_in = game.until(8.0, |game| game.mode(1) != Mode::Lurk);
    assert!(
        went_in < 8.0 && [2, 3].iter().all(|&id| game.spot(id).distance(game.spot(1)) <= 6.0),
        "{:?}",
        game.log
    );
    game.until(8.0, |game| !game.hits(0).is_empty());
    assert!([1, 2, 3].iter().all(|&id| game.is_near(id, 1.5, 1.5, 8.0)));
    assert!(game.calls(2).is_empty() && game.calls(3).is_empty());
}

#[test]
fn when_nobody_comes_it_goes_in_alone_and_does_not_hide_again() {
    let mut game = Game::new(CORNER, "", "patience = 6");
    game.wait(20.0);
    assert!((8.0..11.0).contains(&game.hits(0)[0]), "{:?}", game.hits(0));
    assert_eq!(game.times(|event| matches!(event, Event::Mode { mode: Mode::Lurk, .. })).len(), 1);
}

#[test]
fn allies_behind_a_wall_are_no_backup() {
    let mut game =
        Game::new("##########\n#@......<#\n#######.##\n##########\n#......>>#\n##########", "", "");
    game.wait(1.0);
    assert_eq!(game.mode(1), Mode::Lurk);
}

fn shot_while_hiding(health: i32) -> Game {
    let mut game = Game::new(CORNER, "", "patience = 60");
    game.wait(12.0);
    game.world[ActorId(1)].health = health;
    game.world[ActorId(1)].feet = glam::Vec3::new(10.5, 3.5, 0.0);
    game.move_player(10.5, 1.5);
    game.tick(Command { turn: Turn::of(std::f32::consts::FRAC_PI_2), fire: true, ..Command::default() });
    game.wait(2.0);
    assert_eq!((game.hits(1).len(), game.calls(1).len()), (1, 2));
    game
}

#[test]
fn attacked_while_hiding_it_calls_and_then_fights_or_retreats_by_its_health() {
    assert_ne!(shot_while_hiding(60).mode(1), Mode::Lurk);
    let mut wounded = shot_while_hiding(30);
    wounded.wait(1.0);
    assert!(wounded.mode(1) == Mode::Lurk && !wounded.viewer().sees(ActorId(1)));
}

#[test]
fn a_scream_draws_a_listener_to_the_screamer_and_causes_no_other() {
    let mut game = Game::new(&format!("{AMBUSH}\n#.#\n###"), "", "backup = 0");
    game.until(2.0, |game| !game.calls(1).is_empty());
    game.move_player(1.5, 5.5);
    game.until(6.0, |game| game.is_near(3, 12.5, 1.5, 0.5));
    assert!(game.calls(3).is_empty());
    assert_eq!(game.times(|event| matches!(event, Event::Cue { cue: Cue::Answer, .. })).len(), 2);
}

#[test]
fn a_report_sends_everyone_to_the_target_however_far_and_is_renewed() {
    let map = format!(
        "{wall}\n#@...<{dots}#\n{near}.#\n#>{dots}....#\n{wall}",
        wall = "#".repeat(37),
        near = "#".repeat(35),
        dots = ".".repeat(30)
    );
    let mut game = Game::new(&map, "", "backup = 0\ncall = 'report'");
    game.wait(6.0);
    assert_eq!(game.world[ActorId(2)].mind.beliefs.contact.unwrap().spot, Vec2::new(1.5, 1.5));
    assert!(game.calls(1).len() >= 4);
    game.until(20.0, |game| game.is_near(2, 1.5, 1.5, 2.0));
}

#[test]
fn one_screams_for_a_whole_room_and_another_takes_over_if_it_is_silenced() {
    let callers = |shoots: bool| {
        let mut game = Game::new("###############\n#@..........<<#\n###############", "", "backup = 0");
        game.wait(0.9);
        game.tick(Command { fire: shoots, ..Command::default() });
        game.wait(3.0);
        [1, 2].map(|id| game.calls(id).len())
    };
    assert_eq!([callers(false).iter().sum::<usize>(), callers(true)[0], callers(true)[1]], [1, 0, 1]);
}

#[test]
fn a_call_takes_a_second_and_a_shot_cuts_it_short() {
    let is_calling =
        |game: &Game| !game.times(|event| matches!(event, Event::Cue { cue: Cue::Inhale, .. })).is_empty();
    let mut game = Game::new(AMBUSH, "", "backup = 0");
    let began = game.until(1.0, is_calling);
    assert!((game.until(2.0, |game| !game.calls(1).is_empty()) - began - 1.0).abs() < 0.01);

    let mut game = Game::new(AMBUSH, "", "backup = 0");
    game.until(1.0, is_calling);
    game.wait(0.8);
    game.fire();
    game.wait(1.5);
    assert!(game.calls(1).is_empty() && game.mode(3) == Mode::Roam);
    assert_eq!(game.world.record.calls_cut_short, 1);
}

fn hears(weapon: &str, between: &str) -> bool {
    let mut game = Game::new(
        &format!("{wall}\n#>{between}@.#\n{wall}", wall = "#".repeat(between.len() + 5)).replace('>', "<"),
        "",
        LONER,
    );
    game.arm(weapon);
    game.fire();
    game.wait(0.2);
    game.mode(1) == Mode::Pursue
}

#[test]
fn gunfire_carries_by_its_loudness_less_far_through_a_door_and_never_through_a_wall() {
    assert!(hears("pistol", ".....") && !hears("pistol", "........") && !hears("wrench", "."));
    assert!(hears("shotgun", &".".repeat(20)) && hears("shotgun", "....+...."));
    assert!(!hears("shotgun", &format!("{0}+{0}", ".".repeat(10))) && !hears("shotgun", "#"));
}

#[test]
fn a_scream_carries_twenty_four_cells_times_its_loudness() {
    let hears = |gap: usize, tactics: &str| {
        let mut game = Game::new(
            &format!("{wall}\n#@<{}>#\n{wall}", ".".repeat(gap - 1), wall = "#".repeat(gap + 4)),
            "",
            &format!("backup = 0\n{tactics}"),
        );
        game.until(4.0, |game| !game.calls(1).is_empty());
        game.wait(0.2);
        game.mode(2) == Mode::Pursue
    };
    assert!(hears(24, "") && !hears(25, ""));
    assert!(hears(36, "loudness = 1.5") && !hears(37, "loudness = 1.5"));
}

#[test]
fn a_noisemaker_draws_the_brood_to_where_it_lands() {
    let mut game = Game::new("###########\n#@........#\n#########.#\n#<........#\n###########", "", LONER)
        .with(|options| options.unseen = true);
    game.arm("noisemaker");
    game.fire();
    game.until(8.0, |game| {
        game.world
            .missiles
            .first()
            .is_some_and(|decoy| game.spot(1).distance(decoy.position.truncate()) < 0.6)
    });
    assert!(game.spot(1).x > 5.0);
}

#[test]
fn only_a_few_attack_at_one_moment() {
    let mut game = Game::new("#######\n#>>><<#\n#>.@.<#\n#>>><<#\n#######", "", LONER);
    let mut most = 0;
    for _ in 0..500 {
        game.tick(Command::default());
        most = most.max(game.world.crowd.attacks_on(PLAYER));
    }
    assert_eq!(most, 3);
}

#[test]
fn they_come_by_door_stairs_lift_and_teleporter_but_not_through_a_lock() {
    let legend = "1 = { floor = 0.25 }\n2 = { floor = 0.5 }\nL = { lift = 0.5 }\nT = { teleport = [6, 1] }";
    for (way, comes) in [
        ("..+..", true),
        (".121.", true),
        (".L2..", true),
        (".T#..", true),
        ("..R..", false),
        ("..2..", false),
    ] {
        let mut game = Game::new(&format!("##########\n#<{way}@.#\n##########"), legend, LONER);
        game.world[ActorId(1)].mind.beliefs.contact = Some(crate::world::Contact {
            spot: game.spot(0),
            when: Ticks(0),
            evidence: crate::world::Evidence::Report,
        });
        game.wait(8.0);
        assert_eq!(game.gap(1) < 1.2 && !game.hits(0).is_empty(), comes, "{way}");
    }
}

#[test]
fn fifty_aliens_in_narrow_corridors_never_stick_stack_or_enter_a_wall() {
    let map = "
#####################
#ddddd+dddd.11.sddds#
#d###d###d#.##+###.##
#d###d###d#....###.##
#dddddddddd###.+...d#
#d###+###d####.###.##
#d###d###ddsd..###.##
#dddd.s.d+d###ddsdsd#
#####################
#@###################
###";
    for tactics in ["", "prowl = 'far'\nsearch = 'none'"] {
        let mut game = Game::new(map, "1 = { floor = 0.25 }", tactics).with(|options| options.alerted = true);
        assert!(game.world.actors.len() > 50);
        let mut last_progress: Vec<(Vec2, u32)> =
            game.world.actors.iter().map(|actor| (actor.spot(), 0)).collect();
        for second in 0..600 {
            game.wait(1.0);
            game.log.clear();
            for (id, alien) in game.world.creatures() {
                let footing = game
                    .world
                    .grid
                    .footing(alien.spot(), alien.shape(&game.world.stage.rules.species[alien.species]));
                assert!(
                    footing.floor <= alien.feet.z && alien.feet.z + alien.height <= footing.roof,
                    "{id:?} is inside something"
                );
                let is_stacked = |(other, body): (ActorId, &crate::world::Actor)| {
                    other != id && alien.distance_to(body.spot()) < 0.15
                };
                assert!(
                    !game.world.living().any(is_stacked),
                    "{id:?} is stacked at {}",
                    Cell::at(alien.spot())
                );
                let (spot, since) = &mut last_progress[id.index()];
                if alien.distance_to(*spot) > 1.5 {
                    (*spot, *since) = (alien.spot(), second);
                }
                assert!(second - *since < 40, "{id:?} is stuck at {} with `{tactics}`", alien.cell());
            }
        }
    }
}
