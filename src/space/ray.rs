//! What a straight line meets first.

use glam::Vec3;

use super::grid::{Grid, Tile, TileKind};
use super::ray_walk::{Edge, RayWalk, Stretch};
use crate::content::{Cell, Material};

/// A shot along a pane of glass strikes it from this far to one side.
const GLASS_GRAZE: f32 = 0.12;

/// A line from one point to another.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub from: Vec3,
    pub to: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    /// From 0 at the ray's start to 1 at its end.
    pub along: f32,
    pub normal: Vec3,
    /// The cell of the pane, if it is glass that was hit.
    pub glass: Option<Cell>,
}

impl RayHit {
    fn on_a_surface(along: f32, normal: Vec3) -> Self {
        Self { along, normal, glass: None }
    }
}

impl Ray {
    pub fn at(&self, along: f32) -> Vec3 {
        self.from.lerp(self.to, along)
    }

    /// Where it first touches an upright cylinder whose base is centred on `feet`.
    pub fn meets_cylinder(&self, feet: Vec3, radius: f32, height: f32) -> Option<f32> {
        let run = self.to - self.from;
        let offset = self.from - feet;

        // Seen from above, the line is inside the circle for `half` to either side of `nearest`.
        let flat_run = run.truncate();
        let flat_offset = offset.truncate();
        let length_squared = flat_run.length_squared().max(1e-12);
        let nearest = -flat_offset.dot(flat_run) / length_squared;
        let spare = radius * radius - (flat_offset + flat_run * nearest).length_squared();
        if spare < 0.0 {
            return None;
        }
        let half = (spare / length_squared).sqrt();

        // Seen from the side, it is inside between the heights of the base and the top.
        let climb = if run.z == 0.0 { 1e-12 } else { run.z };
        let at_base = -offset.z / climb;
        let at_top = (height - offset.z) / climb;

        let enters = (nearest - half).max(at_base.min(at_top)).max(0.0);
        let leaves = (nearest + half).min(at_base.max(at_top)).min(1.0);
        (enters <= leaves).then_some(enters)
    }
}

impl Grid {
    /// The first wall, floor, ceiling, door or glass that a shot along `ray` meets.
    pub fn trace(&self, ray: Ray) -> Option<RayHit> {
        self.trace_until(ray, |material| material != Material::Grate)
    }

    /// Whether one point can be seen from another.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.trace_until(Ray { from, to }, |_| false).is_none()
    }

    /// Whether shots from one point would get to another, once they had broken what they can.
    pub fn can_be_shot_through(&self, from: Vec3, to: Vec3) -> bool {
        self.trace_until(Ray { from, to }, |material| material == Material::ToughGlass).is_none()
    }

    /// A screen stops the ray if `stops` says so of its material.
    fn trace_until(&self, ray: Ray, stops: impl Fn(Material) -> bool) -> Option<RayHit> {
        let run = ray.to - ray.from;
        let height_at = |along: f32| ray.from.z + run.z * along;
        let reaches = |height: f32| if run.z == 0.0 { 0.0 } else { (height - ray.from.z) / run.z };
        let mut walk = RayWalk::new(self, ray.from.truncate(), run.truncate());
        loop {
            let stretch = walk.advance();
            let tile = self.glance(stretch.ground);
            if let Some((along, edge, bottom)) = first_panel(&walk, &stretch, tile, &stops)
                && along <= 1.0
                && (bottom..=tile.ceiling).contains(&height_at(along))
            {
                let glass = tile.material().map(|_| stretch.cell);
                return Some(RayHit { along, normal: walk.facing(edge), glass });
            }
            let end = stretch.leaves.min(1.0);
            let height = height_at(end);
            if height < tile.floor {
                return Some(RayHit::on_a_surface(reaches(tile.floor).clamp(stretch.enters, end), Vec3::Z));
            }
            if height > tile.lid() {
                return Some(RayHit::on_a_surface(reaches(tile.lid()).clamp(stretch.enters, end), -Vec3::Z));
            }
            if stretch.leaves >= 1.0 {
                return None;
            }
            let next = self.glance(stretch.next_ground);
            if next.is_wall() || height < next.floor || height > next.lid() {
                return Some(RayHit::on_a_surface(end, walk.facing(stretch.edge)));
            }
        }
    }
}

/// How far along a door's panel or a screen is met, which way it lies, and the height of its lower edge.
#[inline(always)]
fn first_panel(
    walk: &RayWalk,
    stretch: &Stretch,
    tile: &Tile,
    stops: impl Fn(Material) -> bool,
) -> Option<(f32, Edge, f32)> {
    match tile.kind {
        TileKind::Door(door) => {
            Some((walk.meets_panel(stretch, door.panel?)?, Edge::Square(door.panel?), door.edge))
        }
        TileKind::Screen(screen) if stops(screen.material) => {
            let square_on = walk.meets_screen(stretch, screen).min_by(|a, b| a.0.total_cmp(&b.0));
            let (along, edge) = square_on.or_else(|| walk.grazes_middle(stretch, GLASS_GRAZE))?;
            Some((along, edge, tile.floor))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;

    #[test]
    fn rays_stop_at_the_wall_from_every_named_angle() {
        let world = world("#####\n#...#\n#.@.#\n#...#\n#####", "");
        let from = Vec3::new(2.5, 2.5, 0.7);
        for (degrees, distance) in
            [(0.0, 1.5), (45.0, 2.1213), (90.0, 1.5), (180.0, 1.5), (210.0, 1.732), (270.0, 1.5)]
        {
            let to = from + crate::content::Bearing::from_degrees(degrees).ahead().extend(0.0) * 10.0;
            let hit = world.grid.trace(Ray { from, to }).unwrap();
            assert!((hit.along * 10.0 - distance).abs() < 1e-3, "{degrees}: {hit:?}");
        }
    }

    #[test]
    fn nothing_is_seen_through_the_crack_between_diagonal_walls() {
        let world = world("####\n#@##\n##.#\n####", "");
        assert!(!world.grid.is_clear(Vec3::new(1.5, 1.5, 0.7), Vec3::new(2.5, 2.5, 0.7)));
    }
}
