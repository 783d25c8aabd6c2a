//! Saying how a player can be stranded.

use super::chores::{Chore, Gain, Lever};
use super::layout::Move;
use super::search::Blunder;
use crate::content::Cell;
use crate::world::World;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// A drop or a teleporter.
    Place,
    Signal,
    Slowness,
}

impl Blunder<'_> {
    /// Where on the map to point.
    pub fn place(self) -> Cell {
        match self.choice.step {
            Move::Do { chore, .. } => chore.cell(),
            Move::Enter(cell) | Move::Wait(cell) => cell,
        }
    }

    pub fn cause(self, world: &World) -> Cause {
        let terrain = &world.stage.level.terrain;
        let here = &terrain[self.place()];
        let was_caught_in_a_door = terrain[self.before.outset.cell].is_door() && self.before.outset.is_vague;
        match self.choice.step {
            Move::Wait(_) => Cause::Slowness,
            Move::Enter(_) if here.signal.is_some() || here.thing_signal.is_some() => Cause::Signal,
            Move::Enter(_) if was_caught_in_a_door => Cause::Slowness,
            Move::Enter(_) => Cause::Place,
            Move::Do { .. } => Cause::Signal,
        }
    }

    /// `obstacle` is what then bars the way, if that is known.
    pub fn describe(self, world: &World, obstacle: Option<String>) -> String {
        let deed = self.deed(world);
        let when = self.choice.overlooking.map_or(String::new(), |lever| format!(" {}", without(lever)));
        let why = match obstacle {
            _ if self.cause(world) == Cause::Place => "; add steps, a lift or a teleporter".to_owned(),
            Some(obstacle) => format!(": {obstacle}"),
            None => String::new(),
        };
        format!("a player who {deed}{when} can no longer finish{why}")
    }

    fn deed(self, world: &World) -> String {
        let cell = self.place();
        match self.choice.step {
            _ if self.cause(world) == Cause::Slowness => "is too slow".to_owned(),
            Move::Do { chore: Chore::Throw(_), .. } => format!("throws the switch at {cell}"),
            Move::Do { chore: Chore::Break(_), from } => format!("breaks what is at {cell} from {from}"),
            Move::Do { chore: Chore::Kill(prey), from } => {
                format!("kills the `{}` at {cell} from {from}", world.stage.rules.species.name(prey.species))
            }
            _ => format!("gets to {cell}"),
        }
    }
}

fn without(Lever { chore, gain, .. }: Lever) -> String {
    let cell = chore.cell();
    match (chore, gain) {
        (_, Gain::Key(key)) => format!("without the {key} key"),
        (Chore::Step(_), _) => format!("before going to {cell}"),
        (Chore::Throw(_), _) => format!("before throwing the switch at {cell}"),
        (Chore::Break(_), _) => format!("before breaking what is at {cell}"),
        (Chore::Kill(_), _) => format!("before killing what is at {cell}"),
    }
}
