//! A stand-in for a fair player. Balance is measured by it, so its limits must not change.
//!
//! It knows the floor plan, as someone does on a second try, but not the secrets, and it learns of
//! enemies and supplies only by seeing them.

use glam::Vec2;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::errand::Errands;
use super::gunner::Gunner;
use super::legs::Legs;
use crate::content::{Bearing, Ticks};
use crate::space::Walker;
use crate::world::{ActorId, Command, Dice, World};

pub const REACTION: Ticks = Ticks::of(0.25);
/// The most that its aim is out by, to either side.
pub const AIM_ERROR: f32 = 3_f32.to_radians();
const TURN_PER_TICK: f32 = 300_f32.to_radians() * Ticks::DT;
const NEARER_BY: f32 = 1.0;
/// How long it goes on turning toward a hit from out of sight.
const STARTLED_FOR: Ticks = Ticks::of(1.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Bot {
    dice: Dice,
    legs: Legs,
    gunner: Gunner,
    errands: Errands,
    /// Where an unseen hit came from, and when.
    startled: Option<(Vec2, Ticks)>,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::seed_from_u64(!seed),
            legs: Legs::default(),
            gunner: Gunner::default(),
            errands: Errands::default(),
            startled: None,
        }
    }

    pub fn command(&mut self, world: &World) -> Command {
        self.note_blows(world);
        let (player, stance) = (&world[ActorId::PLAYER], self.gunner.engage(world, &mut self.dice));
        let startled = self.startled.filter(|&(_, when)| world.now - when >= REACTION).map(|(from, _)| from);
        let mut command = match (stance, startled) {
            // Whatever is nearer comes first, be it the one in its sights or the one at its back.
            (Some(stance), _)
                if startled.is_none_or(|from| stance.distance <= player.distance_to(from) + NEARER_BY) =>
            {
                self.startled = self.startled.filter(|_| startled.is_none());
                let legs = self.legs.command(world, stance.footwork, limited(stance.turn));
                Command { fire: stance.fire, weapon: stance.weapon, operate: false, ..legs }
            }
            (_, Some(from)) => Command { turn: player.turn_to(from), ..Command::default() },
            _ => self.run_errand(world),
        };
        command.turn = limited(command.turn);
        command
    }

    fn note_blows(&mut self, world: &World) {
        let player = &world[ActorId::PLAYER];
        let blow = player
            .blow
            .filter(|blow| blow.when == world.now && blow.by.is_some_and(|by| by != ActorId::PLAYER));
        self.startled = self
            .startled
            .filter(|&(_, when)| world.now - when < STARTLED_FOR + REACTION)
            .or(blow.map(|blow| (blow.from, blow.when)));
    }

    fn run_errand(&mut self, world: &World) -> Command {
        let player = &world[ActorId::PLAYER];
        let Some(errand) = self.errands.current(world, &mut self.dice) else { return Command::default() };
        if let Some(switch) = errand.switch.filter(|_| player.cell() == errand.cell) {
            let turn = player.turn_to(switch.middle());
            return Command { turn, operate: turn.abs() < 0.1, ..Command::default() };
        }
        let walker = Walker { knows_secrets: errand.through_secrets, ..world.player_walker() };
        let Some(heading) = self.legs.heading(world, errand.cell, &walker) else {
            self.errands.abandon();
            return Command::default();
        };
        self.legs.command(world, heading, limited(player.facing.turn_to(Bearing::along(heading))))
    }
}

fn limited(turn: f32) -> f32 {
    turn.clamp(-TURN_PER_TICK, TURN_PER_TICK)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Game, LONER};
    use crate::world::Outcome;

    #[test]
    fn it_fetches_the_key_throws_the_switch_and_leaves() {
        let map = "###########\n#r..@..R..S\n########G##\n########X##\n###########";
        let mut game = Game::new(map, "S = { switch = 'gate' }\nG = { door = 'plain', tag = 'gate' }", "");
        let mut bot = Bot::new(0);
        game.play(30.0, |world| bot.command(world));
        assert_eq!(game.world.outcome, Some(Outcome::Exit));
    }

    #[test]
    fn it_takes_a_quarter_of_a_second_to_react_and_turns_no_faster_than_its_limit() {
        let mut game = Game::new("##########\n#@.....zX#\n##########", "", LONER);
        let (mut bot, mut first_shot) = (Bot::new(0), None);
        game.play(5.0, |world| {
            let command = bot.command(world);
            assert!(command.turn.abs() <= 6.001_f32.to_radians());
            first_shot = first_shot.or(command.fire.then_some(world.now));
            command
        });
        assert!((12..30).contains(&first_shot.unwrap().0), "{first_shot:?}");
    }

    #[test]
    fn it_gets_out_from_between_a_prop_and_a_wall() {
        let mut game = Game::new("#####\n#X..#\n#o..#\n#@..#\n#####", "", "");
        game.move_player(1.23, 2.9);
        let mut bot = Bot::new(0);
        game.play(5.0, |world| bot.command(world));
        assert_eq!(game.world.outcome, Some(Outcome::Exit));
    }

    #[test]
    fn an_enemy_that_it_has_not_seen_changes_nothing_that_it_does() {
        let commands = |hidden: char| {
            let mut game = Game::new(
                &format!("##########\n#@......X#\n##########\n#...{hidden}....#\n##########"),
                "",
                "",
            );
            let (mut bot, mut commands) = (Bot::new(0), Vec::new());
            game.play(3.0, |world| {
                commands.push(bot.command(world));
                commands[commands.len() - 1]
            });
            commands
        };
        assert_eq!(commands('d'), commands('.'));
    }
}
