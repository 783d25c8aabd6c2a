//! How much hard thinking there is time for in one tick. In a throng, those who want more wait for a later thought.
//!
//! It counts what is asked for and never the time taken, so it is the same on every machine.

use std::cell::Cell;

use strum::{EnumCount, VariantArray};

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

/// What is left of each effort.
pub struct Allowance([Cell<u32>; Effort::COUNT]);

impl Allowance {
    pub fn for_a_tick(world: &World) -> Self {
        let most =
            |effort: Effort| if world.crowd.is_a_throng() { effort.most_in_a_tick() } else { u32::MAX };
        Self(std::array::from_fn(|index| Cell::new(most(Effort::VARIANTS[index]))))
    }

    pub fn has_room_for(&self, effort: Effort) -> bool {
        self.0[effort as usize].get() > 0
    }

    /// Says whether there was room for it.
    pub fn take(&self, effort: Effort) -> bool {
        let had_room = self.has_room_for(effort);
        self.0[effort as usize].update(|left| left.saturating_sub(1));
        had_room
    }
}
