//! Movement, doors, weapons and the world's machinery.

use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{corridor, facing};
use crate::content::{Bearing, Cell};
use crate::testing::{Game, PLAYER, is_inside_anything};
use crate::world::{Command, Event, Outcome, Throttle, Tilt, Turn};

const ROOM: &str = "#######\n#.....#\n#.....#\n#..@..#\n#.....#\n#.....#\n#######";
const OBSTACLES: &str = "
#########
#@.1.#.d#
#.#2.+..#
#o.3L#=%#
#..v.~T.#
#########";
const LEGEND: &str =
    "1 = { floor = 0.25 }\n2 = { floor = 0.5 }\n3 = { floor = 0.75, ceiling = 2 }\nv = { ceiling = 1 }
    L = { lift = 0.75, ceiling = 2 }\nT = { teleport = [1, 1] }";

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let command = (-1..=1, -1..=1, -0.3..0.3_f32, any::<bool>(), any::<bool>()).prop_map(
        |(forward, strafe, turn, fire, operate)| Command {
            forward: Throttle::of(forward as f32),
            strafe: Throttle::of(strafe as f32),
            turn: Turn::of(turn),
            run: true,
            fire,
            operate,
            ..Command::default()
        },
    );
    prop::collection::vec(command, 120)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn random_input_at_top_speed_never_ends_inside_anything(commands in commands()) {
        let mut game = facing(OBSTACLES, LEGEND, 90.0);
        for command in commands.into_iter().flat_map(|command| [command; 12]) {
            game.tick(command);
            prop_assert!(!is_inside_anything(&game.world), "at tick {}", game.world.now.0);
            game.world.validate().unwrap();
        }
    }

    #[test]
    fn pushing_from_any_heading_settles(degrees in 0.0..360.0_f32) {
        // A push that is nearly square on creeps along the wall for a long time first.
        prop_assume!((5.0..85.0).contains(&(degrees % 90.0)));
        let mut game = facing(ROOM, "", degrees);
        game.walk(15.0);
        let settled = game.spot(0);
        for _ in 0..20 {
            game.walk(0.02);
            prop_assert!(game.spot(0).distance(settled) < 1e-5);
        }
    }

    #[test]
    fn a_closing_door_never_traps_anyone_and_closes_once_the_way_is_clear(wait in 3.9..4.8_f32, step in 0.02..0.5_f32) {
        let mut game = corridor("@+..", "");
        game.operate();
        game.wait(wait);
        game.walk(step);
        for _ in 0..300 {
            game.wait(0.02);
            prop_assert!(!is_inside_anything(&game.world));
        }
        game.move_player(4.5, 1.5);
        game.until(6.0, |game| game.world.grid.is_shut(Cell::new(2, 1)));
    }

    #[test]
    fn the_same_commands_give_the_same_world(commands in commands(), seed in any::<u64>()) {
        let hash = |seed: u64| {
            let mut game = facing(OBSTACLES, LEGEND, 90.0).with(|options| options.seed = seed);
            commands.iter().for_each(|&command| game.play(0.06, |_| command));
            game.world.hash()
        };
        prop_assert_eq!(hash(seed), hash(seed));
    }
}

#[test]
fn the_dice_give_the_numbers_that_they_always_have() {
    use rand::{RngExt, SeedableRng};
    let mut dice = crate::world::Dice::seed_from_u64(1);
    assert_eq!([(); 5].map(|()| dice.random_range(0..100_u32)), [81, 74, 10, 74, 18]);
}

#[test]
fn walking_square_on_into_a_wall_does_not_slide() {
    for degrees in [0.0, 90.0, 180.0, 270.0] {
        let mut game = facing(ROOM, "", degrees);
        game.walk(10.0);
        let sideways = (game.spot(0) - Vec2::splat(3.5)).dot(Bearing::from_degrees(degrees).right());
        assert!(sideways.abs() < 1e-3, "{degrees}: {sideways}");
    }
}

#[test]
fn a_glancing_push_slides_along_the_wall_without_snagging() {
    let mut game =
        corridor("@..........", "").with(|options| options.facing = Some(Bearing::from_degrees(60.0)));
    game.walk(2.5);
    assert!(game.spot(0).x > 9.5);
}

#[test]
fn movement_has_weight() {
    let mut game = corridor("@......", "");
    game.walk(0.04);
    assert!(game.world[PLAYER].speed() < 2.0);
    game.walk(0.5);
    let let_go = game.spot(0).x;
    game.wait(1.0);
    assert!((0.2..0.6).contains(&(game.spot(0).x - let_go)));
}

#[test]
fn a_step_of_three_tenths_is_climbed_and_a_higher_one_is_not() {
    for (floor, reached) in [(0.3, 0.3), (0.31, 0.0)] {
        let mut game = corridor("@1", &format!("1 = {{ floor = {floor} }}"));
        game.walk(1.0);
        assert_eq!(game.world[PLAYER].feet.z, reached);
    }
}

#[test]
fn a_locked_door_names_its_key_and_opens_with_it() {
    let mut game = corridor("r@RX", "");
    game.operate();
    assert_eq!(
        game.times(|event| *event
            == Event::Refused { actor: PLAYER, cell: Cell::new(3, 1), lock: Some(crate::content::Key::Red) })
            .len(),
        1
    );
    game.play(0.5, |_| Command { forward: Throttle::of(-1.0), ..Command::default() });
    game.walk(1.0);
    game.operate();
    game.walk(2.0);
    assert_eq!(game.world.outcome, Some(Outcome::Exit));
}

#[test]
fn a_secret_door_counts_once_and_stays_open() {
    let mut game = corridor("@%.", "");
    game.operate();
    game.wait(1.0);
    game.operate();
    game.wait(10.0);
    assert!(!game.world.grid.is_shut(Cell::new(2, 1)) && game.world.players[0].tally.secrets == 1);
}

#[test]
fn a_lift_carries_the_player_up_and_comes_back_down() {
    let mut game = corridor("@L11", "L = { lift = 1.5, ceiling = 3 }\n1 = { floor = 1.5, ceiling = 3 }");
    game.walk(3.0);
    assert_eq!((game.world[PLAYER].cell().col, game.world[PLAYER].feet.z), (4, 1.5));
    game.until(4.0, |game| game.world.grid[Cell::new(2, 1)].floor == 0.0);
}

#[test]
fn a_lift_under_a_low_roof_stops_short_and_works_again() {
    let mut game = corridor("@L", "L = { lift = 1.4 }");
    for _ in 0..600 {
        game.walk(0.02);
        assert!(!is_inside_anything(&game.world));
    }
    assert!(game.times(|event| matches!(event, Event::Mechanism { .. })).len() >= 8);
}

#[test]
fn two_teleporters_that_lead_to_each_other_do_not_bounce_the_player_back() {
    let mut game = corridor("@1#2...", "1 = { teleport = [4, 1] }\n2 = { teleport = [2, 1] }");
    game.walk(2.0);
    assert_eq!(game.world[PLAYER].cell().col, 7);
}

#[test]
fn a_harmful_floor_hurts_by_the_second_and_armour_takes_its_share() {
    let mut game = corridor("A", "A = { start = true, damage = 10 }").with(|options| options.god = false);
    game.wait(2.0);
    assert_eq!(game.world[PLAYER].health, 80);
    game.world.players[0].armour = 50;
    game.wait(2.0);
    assert_eq!((game.world[PLAYER].health, game.world.players[0].armour), (72, 38));
}

#[test]
fn a_harmful_floor_takes_just_what_it_says_in_a_second() {
    for damage in [1, 2, 7] {
        let mut game = corridor("A", &format!("A = {{ start = true, damage = {damage} }}"));
        game.wait(10.0);
        assert_eq!(game.world.players[0].tally.damage_taken, damage * 10);
    }
}

#[test]
fn the_exit_counts_on_the_tick_of_death() {
    let mut game = corridor("@<X", "").with(|options| options.god = false);
    game.world[PLAYER].health = 1;
    let mut rehearsal = Game { world: game.world.clone(), log: Vec::new() };
    let death = rehearsal.until(5.0, |game| game.world.outcome == Some(Outcome::Dead));
    game.wait(death - 0.02);
    game.move_player(3.05, 1.5);
    game.wait(0.02);
    assert_eq!((game.world[PLAYER].health, game.world.outcome), (0, Some(Outcome::Exit)));
}

#[test]
fn barrels_go_up_in_a_chain_and_the_kill_is_the_players() {
    let mut game = corridor("@....o.oz", "");
    game.tick(Command { look: Tilt::of(-0.08), fire: true, ..Command::default() });
    game.wait(1.0);
    assert!(game.world.things.iter().all(|barrel| barrel.gone));
    assert_eq!((game.world.players[0].tally.kills, game.hits(0).len()), (1, 0));
}

#[test]
fn a_window_passes_shots_but_not_bodies() {
    let mut game = corridor("@=..z", "");
    game.fire();
    game.walk(2.0);
    assert_eq!((game.hits(1).len(), game.world[PLAYER].cell().col), (1, 1));
}

#[test]
fn a_shot_finds_a_target_on_a_ledge_without_looking_up() {
    let mut game =
        corridor("@...1", "'.' = { ceiling = 3 }\n1 = { floor = 1, species = 'drone', asleep = true }");
    game.fire();
    assert_eq!(game.hits(1).len(), 1);
}

#[test]
fn a_grenade_bounces_back_off_a_wall_and_bursts_on_its_fuse() {
    let mut game = corridor("........@..", "");
    game.arm("launcher");
    game.fire();
    game.wait(1.7);
    assert!(game.world.missiles[0].position.x < 10.5 && game.world.missiles[0].velocity.x <= 0.0);
    game.wait(0.2);
    assert!(game.world.missiles.is_empty() && game.world.puffs[0].effect.as_str() == "explosion");
}

#[test]
fn an_empty_weapon_gives_way_to_one_that_works() {
    let mut game = corridor("@.", "");
    game.play(20.0, |_| Command { fire: true, ..Command::default() });
    assert_eq!(game.viewer().weapon().name, "Wrench");
}

#[test]
fn a_pickup_that_is_not_needed_is_left() {
    let mut game = corridor("@ha", "");
    game.walk(1.0);
    assert_eq!(game.world.things.iter().map(|thing| thing.gone).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn acid_hits_a_player_who_stands_still() {
    let mut game = corridor("@.....s", "");
    game.until(4.0, |game| game.world.players[0].tally.damage_taken == 7);
}

#[test]
fn a_horde_moves_the_same_on_any_number_of_threads() {
    let map = format!(
        "{wall}#@{}#\n{}{wall}",
        ".".repeat(39),
        format!("#{}#\n", "d.".repeat(20)).repeat(30),
        wall = "#".repeat(42) + "\n"
    );
    let hash = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut game = Game::new(&map, "", "call = 'report'\nbackup = 0");
            game.wait(4.0);
            game.world.hash()
        })
    };
    assert_eq!(hash(1), hash(3));
}
