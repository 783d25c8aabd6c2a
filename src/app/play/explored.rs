//! The cells that a player has seen. It goes by a fixed cone, so no setting changes it.

use crate::content::{Bearing, Cell, Plane};
use crate::space::RayWalk;
use crate::world::{HALF_CONE, Viewer};

const RAYS_TO_A_SIDE: i32 = 32;
const FURTHEST: f32 = 24.0;

pub struct Explored(pub Plane<bool>);

impl Explored {
    /// It starts with what is in view.
    pub fn new(viewer: Viewer) -> Self {
        let mut explored = Self(viewer.world.grid.tiles().map(false, |_, _| false));
        explored.look(viewer);
        explored
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.0.cells_where(|&is_explored| is_explored).collect()
    }

    pub fn mark(&mut self, cell: Cell) {
        if self.0.contains(cell) {
            self.0[cell] = true;
        }
    }

    pub fn look(&mut self, viewer: Viewer) {
        self.mark(viewer.body.cell());
        for ray in -RAYS_TO_A_SIDE..=RAYS_TO_A_SIDE {
            self.look_along(
                viewer,
                viewer.body.facing.turned(ray as f32 / RAYS_TO_A_SIDE as f32 * HALF_CONE),
            );
        }
    }

    fn look_along(&mut self, Viewer { world, body, .. }: Viewer, bearing: Bearing) {
        let mut walk = RayWalk::new(&world.grid, body.spot(), bearing.ahead());
        loop {
            let stretch = walk.advance();
            if stretch.leaves >= FURTHEST {
                return;
            }
            self.mark(stretch.next);
            let tile = &world.grid[stretch.next_ground];
            if tile.is_wall()
                || world.grid.is_shut(stretch.next)
                || tile.is_duct()
                || tile.floor > body.eye().z
            {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Game;

    #[test]
    fn a_shut_door_is_seen_and_what_lies_behind_it_or_behind_the_player_is_not() {
        let seen = Explored::new(Game::new("#########\n#..@..+.#\n#########", "", "").viewer()).0;
        assert_eq!([1, 3, 5, 6, 7].map(|col| seen[Cell::new(col, 1)]), [false, true, true, true, false]);
    }
}
