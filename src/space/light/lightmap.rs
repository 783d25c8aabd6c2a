//! How much light there is at each spot, kept at the corners and middles of cells.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{IVec2, USizeVec2, UVec2, Vec2, Vec3};

use super::reading::{FULL, Reading, Readings};
use crate::content::Cell;
use crate::space::grid::Grid;

const NODES_PER_CELL: f32 = 2.0;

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
#[derive(Debug)]
pub struct Footprint {
    first_node: usize,
    shape: Shares,
}

/// How far on each node is from the first, and the bits of its share.
type Shares = Arc<[(u32, u32)]>;

impl Footprint {
    /// Most lamps light the same shape as many others, so each is kept once.
    pub(super) fn shared(self, shapes: &mut BTreeSet<Shares>) -> Self {
        let shape = shapes.get(&self.shape).cloned().unwrap_or(self.shape);
        shapes.insert(shape.clone());
        Self { shape, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Lightmap {
    width: usize,
    height: usize,
    /// Shared until one of those that share them changes.
    nodes: Arc<[u8]>,
}

impl Lightmap {
    /// For a map of so many columns and rows.
    pub fn dark(columns: i32, rows: i32) -> Self {
        let width = columns as usize * 2 + 2;
        let height = rows as usize * 2 + 2;
        Self { width, height, nodes: vec![0; width * height].into() }
    }

    /// `cells` gives two rows of two nodes for each cell of the row, and for one beyond its end.
    #[inline(always)]
    pub(super) fn set_row(&mut self, row: i32, cells: impl Iterator<Item = [[f32; 2]; 2]>) {
        let nodes = &mut Arc::make_mut(&mut self.nodes)[row as usize * 2 * self.width..];
        let (upper, lower) = nodes.as_chunks_mut::<2>().0.split_at_mut(self.width / 2);
        for ((upper, lower), [top, middle]) in upper.iter_mut().zip(lower).zip(cells) {
            *upper = top.map(node_value);
            *lower = middle.map(node_value);
        }
    }

    pub(super) fn set(&mut self, node: Vec2, light: f32) {
        let USizeVec2 { x, y } = (node * NODES_PER_CELL).as_usizevec2();
        Arc::make_mut(&mut self.nodes)[y * self.width + x] = node_value(light);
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
        let patch = self.patch_of(glow);
        let first_node = patch.first.y * self.width + patch.first.x;
        let nodes = lit_nodes(grid, glow, patch, self.width);
        let shape = nodes.map(|(index, fall)| ((index - first_node) as u32, fall.to_bits())).collect();
        Footprint { first_node, shape }
    }

    /// `strength` is no more than it was traced at.
    pub fn add_footprint(&mut self, footprint: &Footprint, strength: f32) {
        let nodes = &mut Arc::make_mut(&mut self.nodes)[footprint.first_node..];
        for &(index, fall) in &*footprint.shape {
            let light = strength * f32::from_bits(fall);
            if shows(light) {
                brighten(&mut nodes[index as usize], light);
            }
        }
    }

    /// The light at a spot, where 1 shows a texture's own colours.
    #[inline(always)]
    pub fn at(&self, spot: Vec2) -> f32 {
        // In 256ths of the way from one node to the next.
        let place = (spot * (NODES_PER_CELL * 65536.0)).as_ivec2() >> 8_i32;
        let last = IVec2::new(self.width as i32 - 1, self.height as i32 - 1) * 256 - 1;
        let IVec2 { x, y } = place.max(IVec2::ZERO).min(last);
        let top_left = (y >> 8) as usize * self.width + (x >> 8) as usize;
        let pair_at = |index: usize| [self.nodes[index], self.nodes[index + 1]];
        Reading::between(pair_at(top_left), pair_at(top_left + self.width), x as u8, y as u8).light()
    }

    /// `start` and `step` are in cells, in 16.16 fixed point.
    #[inline(always)]
    pub fn along(&self, start: UVec2, step: UVec2) -> Readings<'_> {
        let in_nodes = |cells: UVec2| cells.wrapping_mul(UVec2::splat(NODES_PER_CELL as u32));
        Readings::new(&self.nodes, self.width, in_nodes(start), in_nodes(step))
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
        let is_lit = shows(glow.strength * fall) && reaches(grid, glow.at, spot);
        is_lit.then_some((y * width + x, fall))
    })
}

#[inline(always)]
fn node_value(light: f32) -> u8 {
    (light * FULL) as u8
}

#[inline(always)]
fn shows(light: f32) -> bool {
    light * FULL >= 1.0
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
