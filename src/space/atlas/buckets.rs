//! A queue that gives up the cheapest cell with no sorting.

use crate::content::Cell;
use crate::space::headings::STRAIGHT;

/// More than the dearest step spans.
const BUCKETS: usize = 16;

/// Each is as wide as the cheapest step, so no cell in one can be a way to another in it.
#[derive(Default)]
pub struct Buckets {
    ring: [Vec<(Cell, u32)>; BUCKETS],
    current: usize,
}

impl Buckets {
    /// `cost` is no more than a step beyond the last that was taken.
    #[inline]
    pub fn push(&mut self, cell: Cell, cost: u32) {
        self.ring[(cost / STRAIGHT) as usize % BUCKETS].push((cell, cost));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Cell, u32)> {
        for _ in 0..BUCKETS {
            if let Some(cheapest) = self.ring[self.current].pop() {
                return Some(cheapest);
            }
            self.current = (self.current + 1) % BUCKETS;
        }
        None
    }
}
