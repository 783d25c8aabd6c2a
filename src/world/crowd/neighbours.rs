//! The bodies that are near one body.

use glam::Vec2;

use crate::world::ids::ActorId;

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: ActorId,
    pub spot: Vec2,
    pub radius: f32,
    pub is_player: bool,
}

impl Member {
    pub(super) const BLANK: Self =
        Self { id: ActorId(u32::MAX), spot: Vec2::ZERO, radius: 0.0, is_player: false };

    pub(super) fn is_within(&self, reach: f32, spot: Vec2) -> bool {
        self.spot.distance_squared(spot) < (reach + self.radius) * (reach + self.radius)
    }
}

/// The members near one body. There is room for all of them, even in a crush.
pub struct Neighbours {
    members: [Member; Self::MOST + 1],
    count: usize,
}

impl Default for Neighbours {
    fn default() -> Self {
        Self { members: [Member::BLANK; _], count: 0 }
    }
}

impl Neighbours {
    const MOST: usize = 63;

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds those of `others` that are wanted. It has no branch to guess wrong, which in a crush is most of the cost.
    #[inline]
    pub fn sift(&mut self, others: &[Member], is_wanted: impl Fn(&Member) -> bool) {
        let mut count = self.count;
        for other in others {
            self.members[count.min(Self::MOST)] = *other;
            count += usize::from(is_wanted(other));
        }
        self.count = count.min(Self::MOST);
    }

    pub fn members(&self) -> &[Member] {
        &self.members[..self.count]
    }
}
