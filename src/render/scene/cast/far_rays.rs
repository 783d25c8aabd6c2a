//! Following one column's ray on from where cells are too narrow on the screen for a fan to be worth it.

use super::boundary;
use super::segment::Segment;
use super::strip::Strip;
use crate::assets::Decor;
use crate::content::Cell;
use crate::render::scene::context::Scene;
use crate::space::RayWalk;

/// It has got to `cell`, and is over the ground of `ground`.
#[inline(never)]
pub fn follow(scene: &Scene, strip: &mut Strip, x: usize, cell: Cell, ground: Cell) {
    let camera = &scene.camera;
    let Decor { terraces, zones, .. } = &scene.assets.decor;
    let ray = camera.ray(x as f32);
    let mut walk = RayWalk::within(&scene.world.grid, camera.eye.truncate(), ray, cell, ground);
    while !strip.openings[x].is_covered() {
        let terrace = terraces[walk.cell()];
        if terrace == 0 {
            boundary::panels(scene, strip, walk.cell(), x..x + 1);
        } else {
            // So far off, most cells fall between one row and the next.
            let next_row = depth_of_the_next_row(scene, strip, x, walk.cell());
            walk.skip_while(|cell, distance| distance < next_row && terraces[cell] == terrace);
            let zone = zones[walk.cell()];
            walk.skip_while(|cell, _| zone != 0 && zones[cell] == zone);
        }
        let stretch = walk.advance();
        let segment = Segment::leaving(camera, stretch.cell, stretch.edge, ray);
        boundary::cover(scene, strip, &stretch, segment, x..x + 1);
    }
}

/// Where the floor or the ceiling of `cell` would first cover another row, if they went on.
fn depth_of_the_next_row(scene: &Scene, strip: &Strip, x: usize, cell: Cell) -> f32 {
    let camera = &scene.camera;
    let tile = &scene.world.grid[cell];
    let column = strip.openings[x];
    let depth_at = |height: f32, row: i32| {
        let depth = (camera.eye.z - height) * camera.focal / (row as f32 + 0.5 - camera.horizon);
        if depth > 0.0 { depth } else { f32::MAX }
    };
    depth_at(tile.floor, column.bottom - 1).min(depth_at(tile.ceiling, column.top))
}
