//! How much hard thinking there is time for in one tick. In a throng, those who want more wait for a later thought.
//!
//! It counts what is asked for and never the time taken, so it is the same on every machine.

use std::array;
use std::cell::{Cell, RefCell};

use strum::{EnumCount, VariantArray};

use crate::content;
use crate::world::World;

#[derive(Clone, Copy, EnumCount, VariantArray)]
pub enum Effort {
    /// Finding the way, or the next leg of it.
    Route,
    /// Weighing all the ground round a target, for a place to wait.
    Station,
    /// Looking far and wide for a place to strike from.
    Vantage,
    /// Looking nearby for cover, or for a way that is out of sight.
    Cover,
    /// Listening for its pack.
    Pack,
    /// Finding whether an ally round a corner is beside it.
    Allies,
    /// A scream, a report, or a war cry that sends in the others.
    Call,
}

impl Effort {
    /// Each comes to a millisecond or two, at the worst.
    fn most_in_a_tick(self) -> u32 {
        match self {
            Self::Route => 192,
            Self::Station | Self::Vantage => 2,
            Self::Cover | Self::Pack | Self::Call => 8,
            Self::Allies => 64,
        }
    }
}

/// A long way to somewhere that nobody else has asked for in this tick counts as so many.
const A_NEW_GOAL: u32 = 3;

/// The efforts that a thought was refused.
#[derive(Clone, Copy, Default)]
pub struct Wants([bool; Effort::COUNT]);

/// By default there is no time for any.
#[derive(Default)]
pub struct Allowance {
    left: [Cell<u32>; Effort::COUNT],
    goals: RefCell<Vec<content::Cell>>,
    refused: Cell<Wants>,
}

impl Allowance {
    pub fn for_a_tick(world: &World) -> Self {
        let most =
            |effort: Effort| if world.crowd.is_a_throng() { effort.most_in_a_tick() } else { u32::MAX };
        Self { left: array::from_fn(|index| Cell::new(most(Effort::VARIANTS[index]))), ..Self::default() }
    }

    pub fn refused(&self) -> Wants {
        self.refused.get()
    }

    pub fn could_meet_any_of(&self, wants: Wants) -> bool {
        self.left.iter().zip(wants.0).any(|(left, is_wanted)| is_wanted && left.get() > 0)
    }

    pub(super) fn has_room_for(&self, effort: Effort) -> bool {
        let has_room = self.left[effort as usize].get() > 0;
        let mut refused = self.refused.get();
        refused.0[effort as usize] |= !has_room;
        self.refused.set(refused);
        has_room
    }

    /// Says whether there was room for it.
    pub(super) fn take(&self, effort: Effort) -> bool {
        self.take_several(effort, 1)
    }

    pub(super) fn take_a_route(&self, from: content::Cell, goal: content::Cell) -> bool {
        let mut goals = self.goals.borrow_mut();
        let is_new = from.moves_to(goal) > World::NEARBY && !goals.contains(&goal);
        let had_room = self.take_several(Effort::Route, if is_new { A_NEW_GOAL } else { 1 });
        if had_room && is_new {
            goals.push(goal);
        }
        had_room
    }

    fn take_several(&self, effort: Effort, count: u32) -> bool {
        let had_room = self.has_room_for(effort);
        self.left[effort as usize].update(|left| left.saturating_sub(count));
        had_room
    }
}
