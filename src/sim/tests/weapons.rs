//! The job that each weapon does, and no other. The wrench's is among the rules of the dark.

use super::{corridor, facing};
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Command, Event};

const GUNS: [&str; 3] = ["pistol", "shotgun", "rifle"];

fn fired(weapon: &str, cells: &str) -> Game {
    let mut game = corridor(cells, "");
    game.arm(weapon);
    game.fire();
    game
}

#[test]
fn only_the_pistol_staggers_from_across_a_hall_with_every_shot() {
    let staggers = |weapon: &str| {
        let does = |&seed: &u64| {
            let mut game = corridor("@..............z", "").with(|options| options.seed = seed);
            game.arm(weapon);
            game.fire();
            game.world[ActorId(1)].act.is_some()
        };
        (0..20).filter(does).count()
    };
    let [pistol, shotgun, rifle] = GUNS.map(staggers);
    assert!(pistol == 20 && shotgun < 18 && rifle == 0, "{pistol}, {shotgun}, {rifle}");
}

#[test]
fn only_the_rifle_goes_through_a_queue() {
    let hurt = |weapon: &str| {
        let game = fired(weapon, "@zzzz");
        (1..=4).filter(|&id| !game.hits(id).is_empty()).count()
    };
    assert_eq!(GUNS.map(hurt), [1, 1, 2]);
}

#[test]
fn only_the_shotgun_stops_a_lunge_in_the_air() {
    let is_hit_anyway = |weapon: &str| {
        let mut game = corridor("@...<...", "");
        game.arm(weapon);
        game.world[ActorId(1)].health = 1000;
        game.world[ActorId(1)].full_health = 1000;
        game.until(5.0, |game| {
            game.world.is_lunging(ActorId(1)) && game.world[ActorId(1)].act.unwrap().lands < game.world.now
        });
        game.fire();
        game.wait(0.4);
        !game.hits(0).is_empty()
    };
    assert_eq!(GUNS.map(is_hit_anyway), [true, false, true]);
}

#[test]
fn only_the_launcher_reaches_round_a_corner() {
    let reaches = |weapon: &str| {
        let mut game = facing("###########\n#@........#\n#########z#\n###########", "", 90.0)
            .with(|options| options.unseen = true);
        game.arm(weapon);
        game.fire();
        game.wait(2.5);
        !game.hits(1).is_empty()
    };
    assert_eq!(["pistol", "shotgun", "rifle", "launcher"].map(reaches), [false, false, false, true]);
}

#[test]
fn only_the_noisemaker_moves_a_pack_and_leaves_it_none_the_wiser_whatever_its_tactics() {
    let map =
        "##################\n#@...............#\n#########.########\n########<<<#######\n##################";
    let dark = "'@' = { start = true, light = 0 }\n'.' = { light = 0 }";
    for tactics in [LONER, "backup = 2", "backup = 2\nattack = 'pincer'", "backup = 0\nattack = 'pincer'"] {
        let mut game = Game::new(map, dark, tactics);
        game.arm("noisemaker");
        game.fire();
        game.until(6.0, |game| (1..=3).all(|id| game.spot(id).y < 2.0));
        game.wait(1.0);
        for id in 1..=3 {
            let mind = &game.world[ActorId(id)].mind;
            assert!(mind.is_unaware() && !mind.beliefs.alerted && !mind.is_stalking(), "{tactics}");
            assert!(game.hits(id).is_empty());
            assert!(game.spot(id).distance(game.world[PLAYER].spot()) > 4.0, "{tactics}");
        }
    }
}

#[test]
fn a_body_bursts_under_a_grenade_or_a_whole_shell_and_not_under_bullets() {
    let bursts = |weapon: &str| {
        let mut game = corridor("@z..", "").with(|options| options.unseen = true);
        game.arm(weapon);
        game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 9);
        game.play(3.0, |_| Command { fire: true, ..Command::default() });
        assert!(!game.world[ActorId(1)].is_alive(), "{weapon}");
        !game.times(|event| matches!(event, Event::Burst { .. })).is_empty()
    };
    assert_eq!(["pistol", "rifle", "shotgun", "launcher"].map(bursts), [false, false, true, true]);
}
