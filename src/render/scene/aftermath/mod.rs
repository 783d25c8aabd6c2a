//! What a fight leaves behind: marks and gibs. It is made from events, and is no part of the world or of a save.

mod gibs;
mod marks;

use std::collections::{BTreeSet, VecDeque};

use rand::SeedableRng;

pub use gibs::Gib;
pub use marks::Mark;

use crate::assets::Assets;
use crate::world::{ActorId, Dice, Event, World};

/// Past these, the oldest goes.
pub const MOST_MARKS: usize = 160;
pub const MOST_GIBS: usize = 64;

pub struct Aftermath {
    marks: VecDeque<Mark>,
    gibs: VecDeque<Gib>,
    /// Those whose bodies are drawn as gibs.
    burst: BTreeSet<ActorId>,
    dice: Dice,
}

impl Default for Aftermath {
    fn default() -> Self {
        Self {
            marks: VecDeque::new(),
            gibs: VecDeque::new(),
            burst: BTreeSet::new(),
            dice: Dice::seed_from_u64(0),
        }
    }
}

impl Aftermath {
    /// Takes in the events of the tick just played.
    pub fn note(&mut self, world: &World, assets: &Assets, events: &[Event]) {
        for gib in &mut self.gibs {
            gib.fly(&world.grid);
        }
        for event in events {
            match *event {
                Event::Impact { at, ref effect, heading } => {
                    for mark in marks::left_by(world, assets, effect, at, heading, &mut self.dice) {
                        self.add_mark(mark);
                    }
                }
                Event::Burst { actor, from } => {
                    let gibs = gibs::of(world, assets, actor, from, &mut self.dice);
                    if !gibs.is_empty() {
                        self.burst.insert(actor);
                    }
                    self.gibs.extend(gibs);
                    self.gibs.drain(..self.gibs.len().saturating_sub(MOST_GIBS));
                }
                _ => {}
            }
        }
    }

    /// One on top of another of its kind would add nothing but cost.
    fn add_mark(&mut self, mark: Mark) {
        if !self.marks.iter().any(|old| old.hides(&mark)) {
            self.marks.push_back(mark);
            self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
        }
    }

    /// The oldest first.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &Mark> {
        self.marks.iter()
    }

    pub fn gibs(&self) -> impl Iterator<Item = &Gib> {
        self.gibs.iter()
    }

    pub fn has_burst(&self, actor: ActorId) -> bool {
        self.burst.contains(&actor)
    }
}
