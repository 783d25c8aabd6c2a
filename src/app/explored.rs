//! The cells that the player has seen. It goes by a fixed cone, so no setting changes it.

use crate::content::{Cell, Plane};
use crate::space::Walk;
use crate::world::{HALF_CONE, PlayerId, Viewer, World};

const RAYS_TO_A_SIDE: i32 = 32;
const FURTHEST: f32 = 24.0;

pub struct Explored(pub Plane<bool>);

impl Explored {
    pub fn new(world: &World, cells: &[Cell]) -> Self {
        let mut explored = Self(world.grid.tiles().map(false, |_, _| false));
        cells.iter().for_each(|&cell| explored.mark(cell));
        explored.look(world.viewer(PlayerId::FIRST));
        explored
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.0.cells().filter(|&cell| self.0[cell]).collect()
    }

    fn mark(&mut self, cell: Cell) {
        if self.0.contains(cell) {
            self.0[cell] = true;
        }
    }

    pub fn look(&mut self, viewer: Viewer) {
        let world = viewer.world;
        let (player, grid) = (viewer.body, &world.grid);
        self.mark(player.cell());
        for ray in -RAYS_TO_A_SIDE..=RAYS_TO_A_SIDE {
            let bearing = player.facing.turned(ray as f32 / RAYS_TO_A_SIDE as f32 * HALF_CONE);
            let mut walk = Walk::new(player.spot(), bearing.ahead());
            for cell in std::iter::repeat_with(|| walk.advance())
                .take_while(|way| way.leaves < FURTHEST)
                .map(|way| way.next)
            {
                self.mark(cell);
                if grid[cell].is_wall() || grid.is_shut(cell) || grid[cell].floor > player.eye().z {
                    break;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shut_door_is_seen_and_what_lies_behind_it_or_behind_the_player_is_not() {
        let world = crate::testing::world("#########\n#..@..+.#\n#########", "");
        let seen = Explored::new(&world, &[]).0;
        assert_eq!([1, 3, 5, 6, 7].map(|col| seen[Cell::new(col, 1)]), [false, true, true, true, false]);
    }
}
