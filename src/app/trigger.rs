//! Holding fire, once, when the player's sights are on someone who means no harm.

use crate::content::{Goal, Ticks};
use crate::sim;
use crate::world::{ActorId, Command, World};

/// A second pull within this time fires.
const ASKS_FOR: Ticks = Ticks::of(4.0);

#[derive(Default)]
pub struct Trigger {
    was_pulled: bool,
    /// Whether the pull under way is being held back.
    is_caught: bool,
    asked: Option<(ActorId, Ticks)>,
}

impl Trigger {
    /// Takes the shot out of `command` if it should wait, and gives whom to ask about.
    pub fn guard(&mut self, world: &World, command: &mut Command) -> Option<ActorId> {
        let is_fresh = !std::mem::replace(&mut self.was_pulled, command.fire) && command.fire;
        let mut spared = None;
        if is_fresh {
            let is_confirmed =
                |id: ActorId| self.asked.is_some_and(|(who, when)| who == id && world.now - when <= ASKS_FOR);
            let bystander = bystander(world);
            spared = bystander.filter(|&id| !is_confirmed(id));
            (self.is_caught, self.asked) = (spared.is_some(), bystander.map(|id| (id, world.now)));
        }
        command.fire &= !self.is_caught;
        spared
    }
}

fn bystander(world: &World) -> Option<ActorId> {
    let is_harmless = |&id: &ActorId| {
        world.faction(id) == world.faction(ActorId(0))
            || matches!(world.species(id).temper.goal, Goal::Ignore | Goal::Follow)
    };
    let is_threatened = || {
        world
            .living()
            .any(|(id, _)| world.is_hostile(id) && world.viewer(crate::world::PlayerId::FIRST).sees(id))
    };
    let (weapon, missiles) =
        (world.viewer(crate::world::PlayerId::FIRST).weapon(), &world.stage.rules.missiles);
    let missile = weapon.missile.as_ref().and_then(|name| missiles.find(name));
    let can_hurt = weapon.damage > 0 || missile.is_some_and(|id| missiles[id].blast.is_some());
    sim::aimed_at(world.viewer(crate::world::PlayerId::FIRST))
        .filter(is_harmless)
        .filter(|_| can_hurt && !is_threatened())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;

    /// Whether each tick fires, when the trigger is down as `pulls` says.
    fn fired(row: &str, pulls: [bool; 4]) -> [bool; 4] {
        let world = world(&format!("#######\n{row}\n#######"), "e = { species = 'bee' }");
        let mut trigger = Trigger::default();
        pulls.map(|fire| {
            let mut command = Command { fire, ..Command::default() };
            trigger.guard(&world, &mut command);
            command.fire
        })
    }

    #[test]
    fn the_first_pull_at_a_friend_or_a_bee_holds_fire_and_the_second_fires() {
        for row in ["#@..p.#", "#@...e#"] {
            assert_eq!(fired(row, [true, true, false, true]), [false, false, false, true]);
        }
    }

    #[test]
    fn with_a_hostile_in_sight_or_nobody_in_the_way_it_fires_at_once() {
        for row in ["#@.p.<#", "#@....#"] {
            assert_eq!(fired(row, [true; 4]), [true; 4]);
        }
    }
}
