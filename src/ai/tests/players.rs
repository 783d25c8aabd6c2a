//! Several players in one world.

use super::{hall, with};
use crate::content::{self, Profile, Ticks};
use crate::pilot::Bot;
use crate::sim;
use crate::testing::{Game, LONER};
use crate::world::{ActorId, Command, Event, Options, Outcome, PlayerId, Stage, Throttle, World};

const SECOND: PlayerId = PlayerId(1);

fn of_two(game: Game) -> Game {
    game.with(|options| options.players = 2.try_into().unwrap())
}

fn place(game: &mut Game, player: PlayerId, x: f32, y: f32) -> ActorId {
    let actor = game.world[player].actor;
    game.world[actor].feet = glam::Vec3::new(x, y, 0.0);
    actor
}

/// What every creature has come to, once the bot has played as one of two players, with the other absent.
fn creatures_after_play_as(player: PlayerId, other: PlayerId, mut world: World) -> Vec<String> {
    let start = world.viewer(PlayerId::FIRST).body.feet;
    for id in [player, other] {
        let actor = world[id].actor;
        (world[actor].feet, world[actor].previous) = (start, start);
    }
    world.excuse(other);
    world.recount();
    let mut bot = Bot::new(0, PlayerId::FIRST);
    for _ in 0..Ticks::of(70.0).0 {
        let mut commands = [Command::default(); 2];
        commands[player.index()] = bot.command(world.viewer(player));
        sim::step(&mut world, &commands, &mut Vec::new());
    }
    assert!(world[player].tally.damage_taken + world[player].tally.kills > 0 || world.outcome.is_some());
    let creatures = world.actors.iter().filter(|actor| !actor.is_player());
    creatures.map(|actor| format!("{} {} {}", actor.feet, actor.health, actor.mind.mode())).collect()
}

#[test]
fn in_every_shipped_level_the_second_player_is_treated_just_as_the_first() {
    let game = content::Game::open(None).unwrap();
    let profiles = Profile::list(&game.rules, Vec::new());
    for (level, profile) in game.campaign.all().zip(profiles.into_iter().cycle()) {
        let options = Options { players: 2.try_into().unwrap(), god: true, ..Options::default() };
        let world = World::new(Stage::load(&game, level, profile).unwrap(), options);
        assert_eq!(
            creatures_after_play_as(PlayerId::FIRST, SECOND, world.clone()),
            creatures_after_play_as(SECOND, PlayerId::FIRST, world),
            "{}",
            game.campaign.title(level)
        );
    }
}

#[test]
fn a_creature_goes_for_whichever_player_is_nearer() {
    for (near, far) in [(PlayerId::FIRST, SECOND), (SECOND, PlayerId::FIRST)] {
        let mut game = of_two(Game::new(&hall(21, 9, &[('@', 2, 4), ('<', 15, 4)]), "", LONER));
        let near = place(&mut game, near, 10.5, 3.5);
        let far = place(&mut game, far, 7.5, 5.5);
        game.wait(8.0);
        assert!(!game.hits(near.0).is_empty() && game.hits(far.0).is_empty());
    }
}

#[test]
fn a_pet_and_a_room_guard_notice_the_second_player_with_the_first_far_off() {
    let map = "####################\n#@#...............c#\n###................#\n####################";
    for species in ["dog", "skeleton"] {
        let mut game = of_two(with(species, "", map));
        let second = place(&mut game, SECOND, 11.5, 2.5);
        game.until(15.0, |game| game.spot(1).distance(game.spot(second.0)) < 4.0);
    }
}

#[test]
fn players_do_not_hurt_each_other_and_share_their_keys() {
    let mut game = of_two(Game::new("##########\n#@...r.RX#\n##########", "", ""));
    let second = place(&mut game, SECOND, 3.5, 1.5);
    for _ in 0..50 {
        let walk = Command { forward: Throttle::of(1.0), ..Command::default() };
        game.tick_all(&[Command { fire: true, ..Command::default() }, walk]);
    }
    assert!(
        !game.times(|event| matches!(event, Event::Fired { .. })).is_empty()
            && game.hits(second.0).is_empty()
    );
    let mut bot = Bot::new(0, PlayerId::FIRST);
    game.until(1.0, |game| game.world[SECOND].tally.pickups == 1);
    game.play(15.0, |me| bot.command(me));
    assert_eq!(game.world.outcome, Some(Outcome::Exit));
}

#[test]
fn the_level_is_lost_only_when_every_player_has_fallen() {
    let game = of_two(Game::new("########\n#@...!X#\n########", "'!' = { damage = 500 }", ""));
    let mut game = game.with(|options| options.god = false);
    let first = place(&mut game, PlayerId::FIRST, 5.5, 1.5);
    game.wait(3.0);
    assert!(!game.world[first].is_alive() && game.world.outcome.is_none());
    place(&mut game, SECOND, 5.5, 1.5);
    game.until(3.0, |game| game.world.outcome == Some(Outcome::Dead));
}
