//! Holding fire, once, when the player's sights are on someone who means no harm.

use crate::content::{Goal, Ticks};
use crate::sim;
use crate::world::{ActorId, Command, Viewer};

/// A second pull within this time fires.
const ASKS_FOR: Ticks = Ticks::of(4.0);

#[derive(Default)]
pub struct HoldFire {
    was_pulled: bool,
    /// Whether the pull under way is being held back.
    is_caught: bool,
    asked: Option<(ActorId, Ticks)>,
}

impl HoldFire {
    /// Takes the shot out of `command` if it should wait, and gives whom to ask about.
    pub fn guard(&mut self, viewer: Viewer, command: &mut Command) -> Option<ActorId> {
        let is_a_fresh_pull = command.fire && !self.was_pulled;
        self.was_pulled = command.fire;
        let spared = if is_a_fresh_pull { self.judge(viewer) } else { None };
        if self.is_caught {
            command.fire = false;
        }
        spared
    }

    fn judge(&mut self, viewer: Viewer) -> Option<ActorId> {
        let now = viewer.world.now;
        let bystander = bystander(viewer);
        let is_confirmed =
            |id: ActorId| self.asked.is_some_and(|(who, when)| who == id && now - when <= ASKS_FOR);
        let spared = bystander.filter(|&id| !is_confirmed(id));
        self.is_caught = spared.is_some();
        self.asked = bystander.map(|id| (id, now));
        spared
    }
}

/// Whoever is harmless and in the line of fire, unless there is an enemy in view.
fn bystander(viewer: Viewer) -> Option<ActorId> {
    let world = viewer.world;
    let target = sim::aimed_at(viewer)?;
    let is_harmless = world.faction(target) == world.faction(viewer.actor)
        || matches!(world.species(target).temper.goal, Goal::Ignore | Goal::Follow);
    let is_threatened = world.creatures().any(|(id, _)| world.is_hostile(id) && viewer.sees(id));
    (is_harmless && can_hurt(viewer) && !is_threatened).then_some(target)
}

fn can_hurt(viewer: Viewer) -> bool {
    let missiles = &viewer.world.stage.rules.missiles;
    let missile = viewer.weapon().missile.as_ref().and_then(|name| missiles.find(name));
    viewer.weapon().damage > 0 || missile.is_some_and(|id| missiles[id].blast.is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;
    use crate::world::PlayerId;

    /// Whether each tick fires, when the trigger is down as `pulls` says.
    fn fired(row: &str, pulls: [bool; 4]) -> [bool; 4] {
        let world = world(&format!("#######\n{row}\n#######"), "e = { species = 'bee' }");
        let mut hold = HoldFire::default();
        pulls.map(|fire| {
            let mut command = Command { fire, ..Command::default() };
            hold.guard(world.viewer(PlayerId::FIRST), &mut command);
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
