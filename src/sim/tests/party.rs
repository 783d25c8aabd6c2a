//! The rules that only a party meets.

use glam::Vec3;
use rayon::prelude::*;

use super::corridor;
use crate::content::{self, Profile, Ticks};
use crate::pilot::Bot;
use crate::sim;
use crate::testing::Game;
use crate::world::{
    ActorId, Command, Event, Mode, Options, Outcome, PlayerCount, PlayerId, Stage, Throttle, Tilt, Turn,
    World,
};

const FIRST: PlayerId = PlayerId::FIRST;
const SECOND: PlayerId = PlayerId(1);
const IDLE: Command = Command {
    forward: Throttle(0),
    strafe: Throttle(0),
    turn: Turn(0),
    look: Tilt(0),
    run: false,
    fire: false,
    operate: false,
    switch_torch: false,
    mark: false,
    weapon: None,
    leave: false,
};
const RUN: Command = Command { forward: Throttle(100), run: true, ..IDLE };
const USE: Command = Command { operate: true, ..IDLE };
const FIRE: Command = Command { fire: true, ..IDLE };
const LEAVE: Command = Command { leave: true, ..IDLE };

fn party_of(count: u8, cells: &str, legend: &str) -> Game {
    corridor(cells, legend).with(|options| {
        options.players = count.try_into().unwrap();
        options.god = false;
    })
}

impl Game {
    fn put(&mut self, id: PlayerId, x: f32) -> ActorId {
        let actor = self.world[id].actor;
        self.world[actor].feet = Vec3::new(x, 1.5, 0.0);
        self.world.recount();
        actor
    }

    fn hold(&mut self, seconds: f32, commands: &[Command]) {
        for _ in 0..Ticks::of(seconds).0 {
            self.tick_all(commands);
        }
    }

    fn is_up(&self, id: PlayerId) -> bool {
        self.world.viewer(id).body.is_alive()
    }

    fn x(&self, id: PlayerId) -> f32 {
        self.world.viewer(id).body.feet.x
    }
}

/// The second player lies on a deadly floor, and the first stands at its edge.
fn with_one_down() -> Game {
    let mut game = party_of(2, "@..v...", "v = { damage = 500 }");
    game.put(SECOND, 4.4);
    game.put(FIRST, 3.4);
    game.until(3.0, |game| !game.is_up(SECOND));
    game
}

#[test]
fn a_fallen_player_is_revived_in_three_seconds_out_of_harms_way() {
    let mut game = with_one_down();
    game.hold(5.0, &[IDLE, USE]);
    assert!(!game.is_up(SECOND));
    game.operate();
    game.wait(2.9);
    assert!(!game.is_up(SECOND));
    game.wait(3.0);
    assert_eq!(game.world.viewer(SECOND).body.health, 30);
    game.hold(0.5, &[IDLE, Command { forward: Throttle(-100), ..RUN }]);
    assert!(game.x(SECOND) < 2.5);
}

#[test]
fn firing_walking_off_or_dropping_out_ends_a_revival() {
    for command in [FIRE, Command { forward: Throttle(-100), ..RUN }, LEAVE] {
        let mut game = with_one_down();
        game.operate();
        game.wait(1.0);
        game.hold(0.8, &[command]);
        game.wait(5.0);
        assert!(!game.is_up(SECOND), "{command:?}");
    }
}

#[test]
fn nobody_is_revived_from_afar_or_through_a_wall() {
    let is_revived_from = |x: f32, y: f32| {
        let mut game =
            Game::new("#####\n#...#\n#@#.#\n#####", "", "").with(|it| it.players = PlayerCount::PAIR);
        let [helper, fallen] = [FIRST, SECOND].map(|id| game.world[id].actor);
        game.world[helper].feet = Vec3::new(x, y, 0.0);
        game.world[fallen].feet = Vec3::new(1.75, 2.6, 0.0);
        game.world[fallen].died = Some(Ticks(0));
        game.hold(5.0, &[USE]);
        game.is_up(SECOND)
    };
    assert!(is_revived_from(1.5, 1.5) && !is_revived_from(3.5, 1.5) && !is_revived_from(2.6, 1.75));
}

#[test]
fn the_bot_goes_back_for_a_fallen_teammate() {
    let mut game = party_of(2, "......@.....X", "");
    let fallen = game.put(SECOND, 1.5);
    game.world[fallen].health = 0;
    game.world[fallen].died = Some(Ticks(0));
    let mut bot = Bot::new(0, FIRST);
    game.play(15.0, |me| bot.command(me));
    assert!(game.is_up(SECOND) && game.world.outcome == Some(Outcome::Exit));
}

#[test]
fn weapons_and_ammunition_go_to_everyone_and_health_to_the_finder() {
    let mut game = party_of(2, "@...gh.", "g = { thing = 'shotgun' }");
    for id in [FIRST, SECOND] {
        let actor = game.put(id, 1.5);
        game.world[actor].health = 10;
    }
    game.walk(2.0);
    let [finder, other] = [FIRST, SECOND].map(|id| game.world.viewer(id));
    assert_eq!((finder.weapon().name.as_str(), other.weapon().name.as_str()), ("Shotgun", "Pistol"));
    assert_eq!((&finder.player.weapons, &finder.player.ammo), (&other.player.weapons, &other.player.ammo));
    assert!(finder.body.health > 10 && other.body.health == 10);
}

#[test]
fn players_hurt_each_other_only_with_friendly_fire() {
    let health_left = |friendly_fire: bool| {
        let mut game = party_of(2, "@....", "").with(|options| options.friendly_fire = friendly_fire);
        game.put(SECOND, 4.5);
        game.hold(1.0, &[FIRE]);
        [FIRST, SECOND].map(|id| game.world.viewer(id).body.health)
    };
    assert_eq!(health_left(false), [100, 100]);
    assert!(matches!(health_left(true), [100, ..100]));
}

#[test]
fn a_mark_is_where_the_sights_are_and_fades_and_no_creature_notices_it() {
    let mut game = party_of(2, "@.......z", "");
    game.tick(Command { mark: true, ..IDLE });
    assert!((game.world[FIRST].marker.unwrap().at.x - 9.2).abs() < 0.3);
    game.hold(0.3, &[Command { mark: true, ..IDLE }]);
    assert_eq!(game.times(|event| matches!(event, Event::Marked { .. })).len(), 1);
    game.wait(10.0);
    assert!(game.world[FIRST].marker.is_none() && game.mode(1) == Mode::Sleep);
}

#[test]
fn each_further_player_makes_creatures_tougher_fiercer_and_more_until_they_leave() {
    let legend = "n = { area = 'nest' }\n[[events]]\non = 'start'\nafter = 1\ndo = [{ spawn = 'bee', count = 4, area = 'nest' }]";
    let measure = |count: u8| {
        let mut game = party_of(count, "@...<#nnnnnnnnnnnn", legend);
        let health = game.world[ActorId(1)].full_health;
        game.wait(8.0);
        let blow = game.log.iter().find_map(|(_, event)| match event {
            Event::Hurt { damage, .. } => Some(*damage),
            _ => None,
        });
        let measures = [health, blow.unwrap(), game.spawned().len() as i32];
        game.tick_all(&[IDLE, LEAVE, LEAVE, LEAVE]);
        (measures, game.world[ActorId(1)].full_health)
    };
    let [one, two, four] = [1, 2, 4].map(measure);
    assert!(
        (0..3).all(|index| one.0[index] < two.0[index] && two.0[index] < four.0[index]),
        "{one:?} {two:?} {four:?}"
    );
    assert_eq!([two.1, four.1], [one.1; 2]);
}

#[test]
fn one_who_drops_out_is_left_alone_and_the_level_is_lost_if_the_rest_are_down() {
    let mut game = party_of(2, "@#....<", "");
    let left = game.put(SECOND, 5.5);
    game.tick_all(&[IDLE, LEAVE]);
    game.hold(5.0, &[IDLE, FIRE]);
    assert!(game.hits(left.0).is_empty() && game.hits(1).is_empty() && game.world.outcome.is_none());

    let mut game = with_one_down();
    game.tick(LEAVE);
    assert_eq!(game.world.outcome, Some(Outcome::Dead));
}

const TRAP: &str =
    "G = { door = 'plain', tag = 'gate', sealed = false }\nt = { signal = 'trap' }\n[[events]]\non = 'trap'";

#[test]
fn a_door_that_closes_behind_one_player_brings_in_those_whom_it_shuts_out() {
    for leader in [FIRST, SECOND] {
        let mut game = party_of(3, "@..G..t....", &format!("{TRAP}\ndo = [{{ close = 'gate' }}]"));
        game.put(leader, 6.5);
        game.put(PlayerId(2), 11.5);
        let mut commands = [IDLE; 2];
        commands[leader.index()] = RUN;
        game.hold(0.4, &commands);
        game.wait(2.0);
        assert!(game.x(FIRST) > 6.0 && game.x(SECOND) > 6.0);
        assert_eq!(game.times(|event| matches!(event, Event::Gathered { .. })).len(), 1);
    }
}

#[test]
fn a_teammate_cannot_hold_a_trap_open_for_it_to_shut_on_nobody() {
    let mut game = party_of(2, "@.G..t..", &format!("{TRAP}\ndo = [{{ close = 'gate' }}]"));
    game.put(FIRST, 2.5);
    game.operate();
    game.wait(1.0);
    game.put(SECOND, 3.5);
    game.put(FIRST, 6.5);
    game.wait(1.0);
    game.hold(3.0, &[Command { forward: Throttle(-100), ..RUN }; 2]);
    assert!(game.x(FIRST) > 4.0 && game.x(SECOND) > 4.0);
}

#[test]
fn the_party_is_brought_to_one_whose_signal_led_to_the_closing_and_not_to_one_who_sent_another() {
    let gatherings = |after: u8| {
        let events = format!(
            "do = [{{ signal = 'next' }}]\n[[events]]\non = 'next'\nafter = {after}\ndo = [{{ close = 'gate' }}]"
        );
        let mut game = party_of(2, "@.u.G..t.", &format!("u = {{ signal = 'other' }}\n{TRAP}\n{events}"));
        game.put(SECOND, 1.5);
        game.put(FIRST, 8.5);
        game.wait(7.0);
        game.hold(0.6, &[IDLE, RUN]);
        game.wait(5.0);
        assert!(game.x(FIRST) > 8.0);
        game.times(|event| matches!(event, Event::Gathered { .. })).len()
    };
    assert_eq!([3, 10].map(gatherings), [1, 0]);
}

#[test]
fn a_door_that_closes_on_a_long_timer_is_a_race_that_each_must_run() {
    let mut game = party_of(2, "@t.G....", &format!("{TRAP}\nafter = 10\ndo = [{{ close = 'gate' }}]"));
    game.put(SECOND, 7.5);
    game.walk(0.4);
    game.wait(15.0);
    assert!(game.x(FIRST) < 4.0 && game.x(SECOND) > 7.0);
}

/// The others stay where they are left, so every door that can part a party does.
#[test]
fn in_no_shipped_level_is_a_player_who_lags_behind_shut_out() {
    let game = content::Game::open(None).unwrap();
    let levels: Vec<_> = game.campaign.levels().collect();
    let gatherings = levels.par_iter().map(|&level| {
        let stage = Stage::load(&game, level, Profile::usual(&game.rules)).unwrap();
        let players = PlayerCount::PAIR;
        let mut world = World::new(stage, Options { players, god: true, ..Options::default() });
        let mut bot = Bot::new(0, SECOND);
        let mut events = Vec::new();
        let mut shut_out_for = 0;
        while world.outcome.is_none() {
            let command = bot.command(world.viewer(SECOND));
            sim::step(&mut world, &[IDLE, command], &mut events);
            if world.now.0.is_multiple_of(Ticks::PER_SECOND) {
                let [laggard, leader] = [FIRST, SECOND].map(|id| world.viewer(id));
                let has_a_way = world.grid.route(laggard.cell(), leader.cell(), &laggard.leaper()).is_some();
                shut_out_for = if has_a_way { 0 } else { shut_out_for + 1 };
                let name = &world.stage.level.name;
                assert!(
                    shut_out_for < 6 && world.now.seconds() < 900.0,
                    "{name} {} {}",
                    laggard.cell(),
                    leader.cell()
                );
            }
        }
        assert_eq!(world.outcome, Some(Outcome::Exit));
        events.iter().filter(|event| matches!(event, Event::Gathered { .. })).count()
    });
    assert!(gatherings.sum::<usize>() >= 10);
}

#[test]
fn a_saved_party_goes_on_with_whoever_is_there() {
    let mut game = party_of(2, "@...g..", "g = { thing = 'shotgun' }");
    game.walk(2.0);
    game.world.seat(&[FIRST]);
    game.world.validate().unwrap();
    assert_eq!(game.world.party().count(), 1);
    game.world.seat(&[FIRST, SECOND, PlayerId(3)]);
    game.world.validate().unwrap();
    let party: Vec<_> =
        game.world.party().map(|it| (it.id.0, it.body.is_alive(), it.player.weapons.len())).collect();
    assert_eq!(party, [(0, true, 3), (1, true, 3), (3, true, 3)]);
    assert!(game.world.party().all(|member| member.body.feet.x > 6.0));

    let mut game = with_one_down();
    game.world.seat(&[SECOND]);
    game.wait(2.0);
    assert!(game.is_up(SECOND) && game.world.outcome.is_none());
}
