//! Getting at a target: the lunge, and what a creature does when there is no way.

use super::{duel, hall};
use crate::content::{Script, Source, Ticks};
use crate::pilot::{Bot, Scripted};
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Command, Cue, PlayerId, Throttle, Turn};

const ALIEN: ActorId = ActorId(1);
const A_PERSONS_REACTION: f32 = 0.25;

/// At the moment that a drone crouches.
fn crouching(gap: usize) -> Game {
    let mut game = Game::new(&hall(21, 21, &[('@', 10, 10), ('<', 10 + gap, 10)]), "", LONER);
    game.face(90.0);
    game.until(3.0, |game| game.world.is_lunging(ALIEN));
    game
}

#[test]
fn a_lunge_covers_the_last_cells_and_a_sidestep_at_the_crouch_makes_it_miss() {
    for (gap, strafe, forward, lands) in
        [(6, 0.0, 0.0, true), (6, 1.0, 0.0, false), (3, -1.0, 0.0, false), (6, 0.0, -1.0, true)]
    {
        let mut game = crouching(gap);
        assert!(game.gap(1) > 2.5);
        game.wait(A_PERSONS_REACTION);
        let step = Command {
            strafe: Throttle::of(strafe),
            forward: Throttle::of(forward),
            run: true,
            ..Command::default()
        };
        game.play(0.65, |_| step);
        assert_eq!(!game.hits(0).is_empty(), lands, "{gap} {strafe} {forward}");
    }
}

#[test]
fn a_shot_stops_a_lunge_in_the_crouch_but_not_in_the_air() {
    for (after, lands) in [(A_PERSONS_REACTION, false), (0.48, true)] {
        let mut game = crouching(6);
        game.wait(after);
        game.shoot_at(1);
        game.wait(0.3);
        assert_eq!((game.hits(1).len(), !game.hits(0).is_empty()), (1, lands), "{after}");
    }
}

#[test]
fn every_blow_of_every_species_is_wound_up_for_longer_than_a_person_takes_to_react() {
    let rules = duel("drone", 5).world.stage.rules.clone();
    for (id, species) in rules.species.iter() {
        for attack in species.attacks.iter().filter(|attack| attack.damage > 0) {
            assert!(attack.windup >= Ticks::of(A_PERSONS_REACTION), "{}", rules.species.name(id));
        }
    }
}

fn on_a_ledge(height: f32, species: &str) -> Game {
    let map = hall(14, 7, &[('P', 1, 3), ('c', 12, 3), ('#', 8, 1), ('#', 8, 2)]);
    let legend = format!(
        "P = {{ start = true, floor = {height}, ceiling = 4 }}\n'.' = {{ ceiling = 4 }}\nc = {{ species = '{species}', roam = 'stay' }}"
    );
    Game::new(&map, &legend, LONER)
}

#[test]
fn with_no_route_it_goes_to_where_it_can_strike() {
    for (height, species) in [(0.35, "drone"), (0.35, "spitter"), (1.5, "spitter"), (0.35, "orc")] {
        let mut game = on_a_ledge(height, species);
        game.world[ALIEN].feet.x = 10.9;
        game.until(10.0, |game| game.hits(0).len() >= 2);
    }
}

#[test]
fn with_nowhere_to_strike_from_it_takes_cover_and_comes_out_when_there_is_a_way() {
    let mut game = on_a_ledge(1.5, "drone");
    game.wait(3.0);
    for _ in 0..40 {
        game.wait(0.1);
        assert!(!game.world[PLAYER].has_sight_of(&game.world[ALIEN], &game.world.grid));
    }
    assert_eq!(game.cues(1, Cue::Thwarted).len(), 1);
    game.move_player(5.5, 3.5);
    game.arm("shotgun");
    game.tick(Command { turn: Turn::of(1.5), fire: true, ..Command::default() });
    game.until(4.0, |game| !game.hits(0).is_empty());
}

#[test]
fn the_bot_shoots_its_way_through_barrels() {
    for map in ["#######\n#@.o.X#\n#######", "############\n#.....@o.oX#\n############"] {
        let mut game = Game::new(map, "", "");
        let mut bot = Bot::new(0, PlayerId::FIRST);
        game.play(15.0, |me| bot.command(me));
        assert!(game.world.outcome.is_some(), "{map}");
    }
}

#[test]
fn with_no_way_to_their_target_they_give_no_war_cry_and_settle() {
    for barrier in ["=", "u"] {
        let map = "################\n#..B...........#\n#..B....<.<....#\n#@.B..#..<.<...#\n#..B....<.<....#\n################";
        for backup in [0, 2] {
            let tactics = format!("attack = 'pincer'\nbackup = {backup}");
            let mut game = Game::new(&map.replace('B', barrier), "u = { floor = -1 }", &tactics);
            game.wait(40.0);
            let count = |cue: Cue| (1..=6).map(|id| game.cues(id, cue).len()).sum::<usize>();
            assert_eq!([Cue::Rally, Cue::Flank].map(count), [0, 0], "{barrier} {backup}");
        }
    }
}

#[test]
fn a_drone_spits_only_at_what_it_cannot_get_at() {
    let spits = |map: &str| {
        let mut game = Game::new(map, "", LONER);
        stand_guard(&mut game, "rifle", 6.0);
        game.strikes(1).iter().any(|&(_, attack)| game.world.species(ALIEN).attacks[attack].last_resort)
    };
    let open = hall(18, 9, &[('@', 1, 4), ('<', 16, 4)]);
    assert!(!spits(&open));
    assert!(spits(&open.replace('.', "~")), "in water");
    assert!(spits(&hall(18, 3, &[('@', 1, 1), ('<', 16, 1)])), "in a corridor");
    assert!(spits("#################\n#@=............<#\n#################"), "behind a window");
}

/// The player stands, and never misses.
fn stand_guard(game: &mut Game, weapon: &str, seconds: f32) {
    game.arm(weapon);
    game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 200);
    let mut guard = Scripted::new(Script::parse(Source::new("test", b"fire\nguard 60")).unwrap());
    game.play(seconds, |me| guard.command(me).unwrap());
}

#[test]
fn no_corner_corridor_ledge_or_window_lets_one_who_stands_and_never_misses_kill_six_unhurt() {
    const DEN: &str =
        "#...........#\n#.d.....d.d.#\n#...#...#...#\n#.d...d...d.#\n#...........#\n#############";
    let corridor = |length: usize| format!("######@######\n{}", "######.######\n".repeat(length));
    let stands = [
        "#@..........#\n#...........#\n#....#......#\n######.######\n",
        "#@.....######\n######.######\n",
        &corridor(9),
        &corridor(20),
        "######L######\n",
        "######H######\n",
        "#####.@.#####\n#####===#####\n",
        "#.....@.....#\n#===========#\n",
    ];
    for stand in stands {
        let start = |(glyph, floor): &(char, f32)| {
            format!("'{glyph}' = {{ start = true, floor = {floor}, ceiling = 3 }}")
        };
        let start =
            [('@', 0.0), ('L', 0.5), ('H', 1.5)].iter().find(|(glyph, _)| stand.contains(*glyph)).map(start);
        let legend = format!("'.' = {{ ceiling = 3 }}\n{}", start.unwrap());
        for den in [DEN, &DEN.replace(".#.", "...")] {
            for (weapon, seed) in ["pistol", "shotgun", "rifle", "rifle"].into_iter().zip(0..) {
                let game = Game::new(&format!("#############\n{stand}{den}"), &legend, "attack = 'pincer'");
                let mut game = game.with(|options| options.seed = seed);
                stand_guard(&mut game, weapon, 60.0);
                let tally = game.world.players[0].tally;
                assert!(tally.kills < 6 || tally.damage_taken > 0, "{weapon} at\n{stand}{den}");
            }
        }
    }
}
