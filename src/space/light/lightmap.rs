//! How much light there is at each spot, kept at the corners and middles of cells.

use std::sync::Arc;

use glam::{IVec2, USizeVec2, Vec2, Vec3};

use crate::content::Cell;
use crate::space::grid::Grid;

const NODES_PER_CELL: f32 = 2.0;
/// The value of a node at which a texture shows its own colours.
const FULL: f32 = 160.0;

/// A source of light.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub at: Vec3,
    pub reach: f32,
    pub strength: f32,
}

/// A rectangle of nodes.
#[derive(Clone, Copy)]
pub struct Patch {
    first: USizeVec2,
    last: USizeVec2,
}

impl Patch {
    fn within(self, limit: Self) -> Self {
        Self { first: self.first.max(limit.first), last: self.last.min(limit.last) }
    }
}

/// The nodes that a glow lights, each with its share. One that keeps its place need trace them only once.
pub struct Footprint(Vec<(usize, f32)>);

#[derive(Clone, Debug, Default)]
pub struct Lightmap {
    width: usize,
    height: usize,
    /// Shared until one of those that share them changes.
    nodes: Arc<[u8]>,
}

impl Lightmap {
    /// For a map of so many columns and rows, with `light` at each node.
    pub fn from_fn(columns: i32, rows: i32, light: impl Fn(Vec2) -> f32) -> Self {
        let width = columns as usize * 2 + 2;
        let height = rows as usize * 2 + 2;
        let node = |index: usize| (light(node_spot(index % width, index / width)) * FULL) as u8;
        Self { width, height, nodes: (0..width * height).map(node).collect() }
    }

    /// Whether one is a clone of the other, and neither has changed since.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.nodes, &other.nodes)
    }

    /// The nodes that a glow may light.
    pub fn patch_of(&self, glow: Glow) -> Patch {
        let centre = glow.at.truncate() * NODES_PER_CELL;
        let span = glow.reach * NODES_PER_CELL;
        let last_node = USizeVec2::new(self.width, self.height) - 1;
        Patch { first: (centre - span).as_usizevec2(), last: (centre + span).as_usizevec2().min(last_node) }
    }

    pub fn copy_patch(&mut self, from: &Self, Patch { first, last }: Patch) {
        let own = Arc::make_mut(&mut self.nodes);
        for row in (first.y..=last.y).map(|y| y * self.width) {
            let nodes = row + first.x..=row + last.x;
            own[nodes.clone()].copy_from_slice(&from.nodes[nodes]);
        }
    }

    pub fn add(&mut self, grid: &Grid, glow: Glow) {
        self.add_within(grid, glow, self.patch_of(glow));
    }

    pub(super) fn add_within(&mut self, grid: &Grid, glow: Glow, limit: Patch) {
        let patch = self.patch_of(glow).within(limit);
        let nodes = Arc::make_mut(&mut self.nodes);
        for (index, fall) in lit_nodes(grid, glow, patch, self.width) {
            brighten(&mut nodes[index], glow.strength * fall);
        }
    }

    pub fn footprint(&self, grid: &Grid, glow: Glow) -> Footprint {
        Footprint(lit_nodes(grid, glow, self.patch_of(glow), self.width).collect())
    }

    pub fn add_footprint(&mut self, footprint: &Footprint, strength: f32) {
        let nodes = Arc::make_mut(&mut self.nodes);
        for &(index, fall) in &footprint.0 {
            brighten(&mut nodes[index], strength * fall);
        }
    }

    /// The light at a spot, where 1 shows a texture's own colours.
    #[inline]
    pub fn at(&self, spot: Vec2) -> f32 {
        self.at_place(LightPlace::of(spot))
    }

    #[inline(always)]
    pub fn at_place(&self, LightPlace(place): LightPlace) -> f32 {
        // In 256ths of the way from one node to the next.
        let last = IVec2::new(self.width as i32 - 1, self.height as i32 - 1) * 256 - 1;
        let IVec2 { x, y } = (place >> 8_i32).max(IVec2::ZERO).min(last);
        let top_left = (y >> 8) as usize * self.width + (x >> 8) as usize;
        let nodes = &self.nodes[top_left..][..self.width + 2];
        let mix = |from: i32, to: i32, share: i32| (from << 8) + (to - from) * (share & 255);
        let across = |index: usize| mix(nodes[index].into(), nodes[index + 1].into(), x);
        mix(across(0), across(self.width), y) as f32 * (1.0 / (FULL * 65536.0))
    }
}

/// A spot, or a step from one, in 65536ths of the way from one node to the next.
#[derive(Clone, Copy)]
pub struct LightPlace(IVec2);

impl LightPlace {
    #[inline(always)]
    pub fn of(cells: Vec2) -> Self {
        Self((cells * (NODES_PER_CELL * 65536.0)).as_ivec2())
    }

    #[inline(always)]
    pub fn moved(self, step: Self) -> Self {
        Self(self.0.wrapping_add(step.0))
    }
}

/// Each by its index in a map that is `width` nodes wide, with the share of the glow that falls on it.
fn lit_nodes(
    grid: &Grid,
    glow: Glow,
    Patch { first, last }: Patch,
    width: usize,
) -> impl Iterator<Item = (usize, f32)> {
    let nodes = (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| (x, y)));
    nodes.filter_map(move |(x, y)| {
        let spot = lit_spot(grid, node_spot(x, y));
        let left = 1.0 - spot.distance(glow.at.truncate()) / glow.reach;
        let fall = left * left.abs();
        let is_lit = glow.strength * fall * FULL >= 1.0 && reaches(grid, glow.at, spot);
        is_lit.then_some((y * width + x, fall))
    })
}

/// Light added to light counts for less, so that overlapping pools do not burn out.
#[inline]
fn brighten(node: &mut u8, light: f32) {
    let share = 1.15 - f32::from(*node) / 255.0;
    *node = node.saturating_add((light * FULL * share) as u8);
}

fn node_spot(x: usize, y: usize) -> Vec2 {
    Vec2::new(x as f32, y as f32) / NODES_PER_CELL
}

/// A node that is buried behind a slanted wall takes the light on its face, which would else be scalloped.
#[inline]
pub(super) fn lit_spot(grid: &Grid, node: Vec2) -> Vec2 {
    let cell = Cell::at(node);
    let inside = node - cell.corner();
    let side = match (inside.x > 0.0, inside.y > 0.0) {
        (true, false) => 0,
        (false, true) => 3,
        _ => return node,
    };
    let halves = [(cell, side), (cell.moved(Cell::SIDES[side]), Cell::opposite(side))];
    let is_buried = || halves.iter().all(|&(cell, side)| grid[grid.ground_along(cell, side)].is_wall());
    match halves.iter().find_map(|&(cell, _)| Some((cell, grid[cell].slant?))) {
        Some((cell, slant)) if is_buried() => slant.nearest_on_the_diagonal(cell, node),
        _ => node,
    }
}

fn reaches(grid: &Grid, light: Vec3, node: Vec2) -> bool {
    // A node on a wall is tested from just in front of it.
    let spot = node + (light.truncate() - node).normalize_or_zero() * 0.08;
    let tile = &grid[grid.cell_at(spot)];
    let height = (tile.floor + 0.6).min(tile.ceiling - 0.05);
    !tile.is_wall() && grid.is_clear(light, spot.extend(height))
}
