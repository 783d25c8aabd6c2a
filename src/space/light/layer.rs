//! One kind of light, and its sources, any of which may be put out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lightmap::{Footprint, Glow, Lightmap};
use crate::content::Cell;
use crate::space::grid::Grid;

/// A lamp that can be shot out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bulb {
    Ceiling(Cell),
    /// That of the thing in this cell.
    Standing(Cell),
}

impl Bulb {
    pub fn cell(self) -> Cell {
        let (Self::Ceiling(cell) | Self::Standing(cell)) = self;
        cell
    }
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub map: Lightmap,
    /// As it is with every source out.
    unlit: Lightmap,
    /// By the row that each is in, and then by the order that they were added in, which alters the sum.
    sources: BTreeMap<(i32, usize), (Option<Bulb>, Glow)>,
    added: usize,
    longest_reach: f32,
}

impl Layer {
    pub fn new(unlit: Lightmap) -> Self {
        Self { map: unlit.clone(), unlit, sources: BTreeMap::new(), added: 0, longest_reach: 0.0 }
    }

    pub fn add(&mut self, bulb: Option<Bulb>, glow: Glow, footprint: &Footprint) {
        self.map.add_footprint(footprint, glow.strength);
        self.sources.insert((glow.at.y as i32, self.added), (bulb, glow));
        self.added += 1;
        self.longest_reach = self.longest_reach.max(glow.reach);
    }

    /// Only what it lit is baked again. That comes to the same, whatever the order that lamps go out in.
    pub fn put_out(&mut self, grid: &Grid, bulb: Bulb) {
        let row = bulb.cell().row;
        let mut in_its_row = self.sources.range((row, 0)..(row + 1, 0));
        let Some((&key, &(_, gone))) = in_its_row.find(|(_, (own, _))| *own == Some(bulb)) else { return };
        self.sources.remove(&key);
        let patch = self.map.patch_of(gone);
        self.map.copy_patch(&self.unlit, patch);
        for glow in self.sources_around(gone).into_values() {
            self.map.add_within(grid, glow, patch);
        }
    }

    /// All whose light may fall where that of `glow` does, by the order that they were added in.
    fn sources_around(&self, glow: Glow) -> BTreeMap<usize, Glow> {
        let span = glow.reach + self.longest_reach + 1.0;
        let rows = ((glow.at.y - span) as i32, 0)..((glow.at.y + span) as i32 + 1, 0);
        let near = self.sources.range(rows).filter(|(_, (_, other))| (other.at.x - glow.at.x).abs() <= span);
        near.map(|(&(_, order), &(_, other))| (order, other)).collect()
    }
}
