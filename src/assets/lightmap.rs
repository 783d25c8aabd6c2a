//! The light that lies on a level, kept at the corners and middles of its cells.

use glam::{IVec2, Vec2, Vec3};

use super::decor::Decor;
use crate::content::{Cell, Feature, Lamp, PlacedThing};
use crate::space::Grid;
use crate::world::Stage;

const NODES_PER_CELL: f32 = 2.0;
/// The value of a node at which a texture shows its own colours.
const FULL: f32 = 160.0;
const SKY_LIGHT: f32 = 0.42;
/// What is left of the light at a node with one, two or three walls at it.
const CORNER_SHADE: [f32; 5] = [1.0, 1.0, 0.88, 0.6, 1.0];

/// A source of light.
#[derive(Clone, Copy)]
pub struct Glow {
    pub at: Vec3,
    pub reach: f32,
    pub strength: f32,
}

#[derive(Clone, Default)]
pub struct Lightmap {
    width: usize,
    height: usize,
    nodes: Vec<u8>,
    /// The lamps that change, and so are added afresh to each frame.
    pub restless: Vec<(Lamp, Glow)>,
}

impl Lightmap {
    pub fn bake(stage: &Stage, decor: &Decor) -> Self {
        let (terrain, grid) = (&stage.level.terrain, &stage.grid);
        let [width, height] = [terrain.width(), terrain.height()].map(|cells| cells as usize * 2 + 2);
        let ambient = |index: usize| {
            let lights: Vec<f32> = (cells_at(node_spot(index % width, index / width)).into_iter())
                .map(|cell| &terrain[cell])
                .filter(|here| !here.is_wall())
                .map(|here| {
                    here.light.unwrap_or(
                        stage.rules.styles[here.style].light + if here.sky { SKY_LIGHT } else { 0.0 },
                    )
                })
                .collect();
            (lights.iter().sum::<f32>() / lights.len().max(1) as f32 * CORNER_SHADE[4 - lights.len()] * FULL)
                as u8
        };
        let mut map =
            Self { width, height, nodes: (0..width * height).map(ambient).collect(), restless: Vec::new() };
        for cell in terrain.cells() {
            let here = &terrain[cell];
            let reach = (2.3 + (here.ceiling - here.floor) * 0.7).min(5.0);
            let lamp = Glow { at: cell.middle().extend(here.ceiling - 0.15), reach, strength: 1.05 };
            match decor.cells[cell].lamp {
                Some(kind @ (Lamp::Flicker | Lamp::Pulse)) => map.restless.push((kind, lamp)),
                Some(_) => map.add(grid, lamp),
                None => {}
            }
            let low =
                |strength: f32| Glow { at: cell.middle().extend(here.floor + 0.6), reach: 2.2, strength };
            match here.feature {
                Feature::Exit | Feature::Teleporter(_) => map.restless.push((Lamp::Pulse, low(0.6))),
                Feature::Floor if here.damage > 0 => map.add(grid, low(0.14)),
                _ => {}
            }
        }
        for &PlacedThing { cell, kind: thing, .. } in &stage.level.things {
            let kind = &stage.rules.things[thing];
            if kind.gives.is_none() && kind.health.is_none() {
                map.add(
                    grid,
                    Glow {
                        at: cell.middle().extend(grid[cell].floor + 0.7),
                        reach: 3.0,
                        strength: kind.light,
                    },
                );
            }
        }
        map
    }

    /// Makes this a copy of `baked`, without allocating.
    pub fn reset(&mut self, baked: &Self) {
        (self.width, self.height) = (baked.width, baked.height);
        self.nodes.clone_from(&baked.nodes);
    }

    pub fn add(&mut self, grid: &Grid, glow: Glow) {
        let (centre, span) = (glow.at.truncate() * NODES_PER_CELL, glow.reach * NODES_PER_CELL);
        let (first, last) = ((centre - span).as_uvec2(), (centre + span).as_uvec2());
        for y in first.y as usize..=(last.y as usize).min(self.height - 1) {
            for x in first.x as usize..=(last.x as usize).min(self.width - 1) {
                let spot = node_spot(x, y);
                let fall = 1.0 - spot.distance(glow.at.truncate()) / glow.reach;
                let amount = glow.strength * fall * fall.abs() * FULL;
                if amount >= 1.0 && reaches(grid, glow.at, spot) {
                    let node = &mut self.nodes[y * self.width + x];
                    // Light added to light counts for less, so that overlapping pools do not burn out.
                    *node = node.saturating_add((amount * (1.15 - f32::from(*node) / 255.0)) as u8);
                }
            }
        }
    }

    /// The light at a spot, where 1 shows a texture's own colours.
    #[inline]
    pub fn at(&self, spot: Vec2) -> f32 {
        self.between_nodes(fixed(spot))
    }

    /// The light along a row of pixels that are `step` apart.
    #[inline]
    pub fn along(&self, start: Vec2, step: Vec2) -> Sampler<'_> {
        Sampler { map: self, place: fixed(start), step: fixed(step) }
    }

    #[inline(always)]
    fn between_nodes(&self, place: IVec2) -> f32 {
        let last = IVec2::new(self.width as i32 - 1, self.height as i32 - 1) * 256 - 1;
        let IVec2 { x, y } = (place >> 8_i32).max(IVec2::ZERO).min(last);
        let nodes = &self.nodes[(y >> 8) as usize * self.width + (x >> 8) as usize..][..self.width + 2];
        let mix = |from: i32, to: i32, share: i32| (from << 8) + (to - from) * (share & 255);
        let across = |index: usize| mix(nodes[index].into(), nodes[index + 1].into(), x);
        mix(across(0), across(self.width), y) as f32 * (1.0 / (FULL * 65536.0))
    }
}

pub struct Sampler<'a> {
    map: &'a Lightmap,
    place: IVec2,
    step: IVec2,
}

impl Sampler<'_> {
    /// The light at the middle of the next so many pixels.
    #[inline(always)]
    pub fn next(&mut self, pixels: usize) -> f32 {
        let middle = self.place.wrapping_add(self.step.wrapping_mul(IVec2::splat((pixels as i32 - 1) / 2)));
        self.place = self.place.wrapping_add(self.step.wrapping_mul(IVec2::splat(pixels as i32)));
        self.map.between_nodes(middle)
    }
}

/// In 65536ths of the way from one node to the next.
#[inline]
fn fixed(cells: Vec2) -> IVec2 {
    (cells * (NODES_PER_CELL * 65536.0)).as_ivec2()
}

fn node_spot(x: usize, y: usize) -> Vec2 {
    Vec2::new(x as f32, y as f32) / NODES_PER_CELL
}

/// The four cells that meet at a node, some of which may be the same.
fn cells_at(spot: Vec2) -> [Cell; 4] {
    Cell::CORNERS.map(|(cols, rows)| Cell::at(spot + Vec2::new(cols as f32, rows as f32) * 0.1))
}

fn reaches(grid: &Grid, light: Vec3, node: Vec2) -> bool {
    // A node on a wall is tested from just in front of it.
    let spot = node + (light.truncate() - node).normalize_or_zero() * 0.08;
    let tile = &grid[Cell::at(spot)];
    !tile.is_wall() && grid.is_clear(light, spot.extend((tile.floor + 0.6).min(tile.ceiling - 0.05)))
}
