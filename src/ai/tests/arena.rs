//! The summoner, and the ways that its monsters move.

use super::{duel, hall, with};
use crate::content::Ticks;
use crate::testing::{Game, PLAYER};
use crate::world::{ActorId, Command, Event, Mode, Pursuit, Task, Throttle};

fn arena(table: &str, seed: u64) -> Game {
    let map = hall(25, 25, &[('@', 12, 12), ('h', 12, 13), ('#', 6, 6), ('#', 7, 6)]);
    Game::new(&map, &format!("[summoner]\n{table}"), "").with(|options| options.seed = seed)
}

#[test]
fn the_mix_of_tiers_is_what_the_rolls_work_out_to() {
    const SEEDS: u64 = 40;
    const EACH: usize = 200;
    let mut counts = [[0.0_f32; 3]; 4];
    for seed in 0..SEEDS {
        let mut game = arena("interval = 0.02", seed).with(|options| options.unseen = true);
        game.until(10.0, |game| game.world.actors.len() > EACH);
        let tiers = &game.world.stage.level.kind.summoner().unwrap().tiers;
        for (index, actor) in game.world.actors[1..=EACH].iter().enumerate() {
            counts[index / 50][tiers.iter().position(|tier| tier.contains(&actor.species)).unwrap()] += 1.0;
        }
    }
    for (quarter, counts) in counts.iter().enumerate() {
        let totals = (quarter * 50..quarter * 50 + 50)
            .flat_map(|summoned| (0..=40).map(move |roll| roll + summoned / 5));
        for (count, rolls) in counts.iter().zip([0..40, 40..55, 55..999]) {
            let expected =
                totals.clone().filter(|total| rolls.contains(total)).count() as f32 / (50.0 * 41.0);
            let trials = SEEDS as f32 * 50.0;
            let error = (expected * (1.0 - expected) / trials).sqrt();
            assert!(
                (count / trials - expected).abs() <= error * 3.5,
                "{quarter} {rolls:?}: {count} against {expected}"
            );
        }
    }
}

#[test]
fn monsters_come_every_three_seconds_awake_and_knowing_where_the_player_is() {
    let mut game = arena("easy = ['vampire']\nmedium = ['vampire']", 0);
    game.wait(120.0);
    assert!((35..=45).contains(&game.times(|event| matches!(event, Event::Spawned { .. })).len()));
    assert!(game.world.creatures().all(|(_, actor)| matches!(actor.mind.mode(), Mode::Pursue | Mode::Fight)));
}

#[test]
fn an_arenas_supplies_come_back_and_its_kills_score() {
    let mut game = arena("resupply = 5\neasy = ['ankle_biter']\ninterval = 20", 0);
    game.world[PLAYER].health = 10;
    game.move_player(12.5, 13.5);
    game.wait(7.0);
    assert_eq!(game.world.players[0].tally.pickups, 2);
    game.until(40.0, |game| !game.hits(0).is_empty());
    game.shoot_at(1);
    assert_eq!(game.world.players[0].tally.score, 12);
}

#[test]
fn the_easy_ones_walk_straight_at_their_target() {
    for species in ["ankle_biter", "newbie_zombie", "skeleton", "vampire"] {
        let mut game = with(species, ", asleep = false", &hall(12, 12, &[('@', 1, 1), ('c', 9, 4)]));
        let line = (game.spot(1) - game.spot(0)).normalize();
        game.wait(0.5);
        assert!(game.path(1, 8.0).iter().all(|&spot| (spot - 1.5).perp_dot(line).abs() < 0.3), "{species}");
        assert!(!game.hits(0).is_empty(), "{species}");
    }
}

#[test]
fn a_crowd_steers_round_itself_to_surround_its_target() {
    let file: Vec<_> = (9..17).map(|col| ('c', col, 5)).chain([('@', 5, 5)]).collect();
    let mut game = with("newbie_zombie", "", &hall(19, 11, &file));
    game.wait(20.0);
    assert!((1..=8).all(|id| game.gap(id) < 1.8) && (1..=8).any(|id| game.spot(id).x < 5.5));
}

#[test]
fn a_mummy_arrives_with_a_random_share_of_its_health_gone() {
    let game = with("mummy", "", "##############\n#@#cccccccccc#\n##############");
    let health: std::collections::BTreeSet<i32> =
        game.world.actors[1..].iter().map(|mummy| mummy.health).collect();
    assert!(health.len() >= 7 && health.iter().all(|health| (27..=90).contains(health)));
}

#[test]
fn a_coffee_zombie_closes_a_gap_sooner_than_a_skeleton_and_hits_a_still_target_less() {
    let [jittery, steady] = ["coffee_zombie", "skeleton"].map(|species| {
        let mut game = duel(species, 9);
        let closed = game.until(8.0, |game| game.gap(1) < 1.5);
        game.wait(60.0);
        (closed, game.hits(0).len())
    });
    assert!(jittery.0 < steady.0 && jittery.1 > 0 && jittery.1 * 3 < steady.1 * 2, "{jittery:?} {steady:?}");
}

#[test]
fn a_wraiths_path_crosses_its_own_line_of_approach_and_a_group_weaves_in_step() {
    let mut game = with("wraith", "", &hall(41, 31, &[('@', 20, 15), ('c', 35, 15), ('c', 35, 18)]));
    let (mut sides, mut in_step) = (Vec::new(), 0);
    for _ in 0..250 {
        game.tick(Command::default());
        let [first, second] = [1, 2]
            .map(|id| &game.world[ActorId(id)])
            .map(|wraith| wraith.velocity.truncate().dot(wraith.facing.right()));
        in_step += i32::from(first * second >= 0.0);
        sides.extend(Some(game.spot(1).y - 15.5).filter(|off| off.abs() > 0.1).map(f32::signum));
    }
    sides.dedup();
    assert!(sides.len() >= 3 && in_step > 220, "{sides:?} {in_step}");
}

#[test]
fn a_wraith_swings_wide_of_a_player_who_runs_past() {
    let mut game = duel("wraith", 5);
    game.wait(1.0);
    game.move_player(game.spot(1).x + 3.0, 15.6);
    let start = game.spot(1);
    assert!(game.path(1, 3.0).iter().any(|spot| (spot.y - start.y).abs() > 1.5));
}

#[test]
fn a_rover_hops_knocks_its_target_back_and_cannot_hop_out() {
    let mut game = duel("rover", 6);
    game.until(2.0, |game| game.world[ActorId(1)].feet.z > 0.3);
    game.until(4.0, |game| !game.hits(0).is_empty());
    game.wait(0.4);
    assert!((0.2..1.0).contains(&(20.5 - game.spot(0).x)));
    let mut game =
        Game::new("########\n#@11..c#\n########", "c = { species = 'rover' }\n1 = { floor = 0.4 }", "");
    game.world[ActorId(1)].intent.hops = true;
    assert!(game.path(1, 20.0).iter().all(|spot| spot.x > 4.0));
}

#[test]
fn an_old_soldier_circles_in_its_band_and_fires_bursts_of_two_to_four() {
    let mut game = duel("old_soldier", 14);
    game.wait(5.0);
    let path = game.path(1, 60.0);
    let offsets: Vec<_> = path.iter().map(|&spot| spot - game.spot(0)).collect();
    assert!(offsets.iter().all(|offset| (3.5..8.6).contains(&offset.length())));
    assert!(
        offsets.windows(2).map(|pair| pair[0].angle_to(pair[1])).sum::<f32>().abs() > std::f32::consts::TAU
    );
    let bursts: std::collections::BTreeSet<usize> =
        game.strikes(1).chunk_by(|a, b| b.0 - a.0 < 0.2).map(<[_]>::len).collect();
    assert_eq!(bursts, [2, 3, 4].into());
}

#[test]
fn an_old_soldier_reverses_at_a_wall_without_dithering() {
    let mut game = with("old_soldier", "", &hall(12, 7, &[('@', 1, 3), ('c', 7, 3)]));
    let mut turns: Vec<Ticks> = Vec::new();
    for _ in 0..1500 {
        game.tick(Command::default());
        if let Task::Fight(footwork) | Task::Pursue(Pursuit { footwork, .. }) =
            &game.world[ActorId(1)].mind.task
        {
            turns.push(footwork.orbit.reversed);
        }
    }
    turns.dedup();
    assert!(turns.len() > 5 && turns.windows(2).all(|pair| pair[1] - pair[0] > Ticks::of(1.0)), "{turns:?}");
}

#[test]
fn an_old_soldier_leads_a_moving_target() {
    let mut game = duel("old_soldier", 7);
    while game.world.missiles.is_empty() {
        game.tick(Command { strafe: Throttle::of(1.0), ..Command::default() });
    }
    let bullet = &game.world.missiles[0];
    let seconds = (20.5 - bullet.position.x) / bullet.velocity.x;
    let passes_at = bullet.position.y + bullet.velocity.y * seconds;
    assert!((passes_at - game.spot(0).y - 2.0 * seconds).abs() < 0.3 && seconds > 0.3);
}
