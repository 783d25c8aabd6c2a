//! Counting the times that several of the brood hurt one player together.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::Ticks;
use crate::world::ids::ActorId;

/// Blows by two or more within this time are a pack attack.
const TOGETHER: Ticks = Ticks::of(3.0);
/// From the start of one to the soonest start of the next.
const BETWEEN_ATTACKS: Ticks = Ticks::of(10.0);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PackAttacks {
    pub settled: PackCounts,
    /// The blows that may yet turn out to be part of one, the earliest first.
    pub pending: Vec<PackBlow>,
    pub next_from: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackCounts {
    pub pack_attacks: u32,
    /// Those in which two came from sides at least a right angle apart.
    pub pincers: u32,
    /// Those in which two had lately been hiding.
    pub ambushes: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PackBlow {
    pub when: Ticks,
    pub by: ActorId,
    /// The side that it came from.
    pub from: Vec2,
    pub is_from_hiding: bool,
}

impl PackAttacks {
    pub fn add(&mut self, blow: PackBlow) {
        while self.pending.first().is_some_and(|first| blow.when - first.when > TOGETHER) {
            self.settle_first();
        }
        self.pending.push(blow);
    }

    /// As though no more blows were to come.
    pub fn counts(&self) -> PackCounts {
        let mut all = self.clone();
        while !all.pending.is_empty() {
            all.settle_first();
        }
        all.settled
    }

    /// Counts the attack that the first pending blow begins, if it begins one.
    fn settle_first(&mut self) {
        let start = self.pending[0].when;
        let pack = self.first_blow_of_each();
        self.pending.remove(0);
        if start < self.next_from || pack.len() < 2 {
            return;
        }
        let is_pincer = pack.iter().any(|one| pack.iter().any(|other| are_apart(one, other)));
        let hiders = pack.iter().filter(|blow| blow.is_from_hiding).count();
        self.next_from = start + BETWEEN_ATTACKS;
        self.settled.pack_attacks += 1;
        self.settled.pincers += u32::from(is_pincer);
        self.settled.ambushes += u32::from(hiders >= 2);
    }

    fn first_blow_of_each(&self) -> Vec<PackBlow> {
        let mut pack = self.pending.clone();
        pack.sort_by_key(|blow| blow.by);
        pack.dedup_by_key(|blow| blow.by);
        pack
    }
}

fn are_apart(one: &PackBlow, other: &PackBlow) -> bool {
    one.by != other.by && one.from.dot(other.from) <= 0.0
}
