//! One kind of light, and its sources, any of which may be put out.

use serde::{Deserialize, Serialize};

use super::lightmap::{Glow, Lightmap};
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
    sources: Vec<(Option<Bulb>, Glow)>,
}

impl Layer {
    pub fn new(unlit: Lightmap) -> Self {
        Self { map: unlit.clone(), unlit, sources: Vec::new() }
    }

    pub fn add(&mut self, grid: &Grid, bulb: Option<Bulb>, glow: Glow) {
        if glow.strength > 0.0 {
            self.map.add(grid, glow);
            self.sources.push((bulb, glow));
        }
    }

    /// Only what it lit is baked again. That comes to the same, whatever the order that lamps go out in.
    pub fn put_out(&mut self, grid: &Grid, bulb: Bulb) {
        let Some(index) = self.sources.iter().position(|&(own, _)| own == Some(bulb)) else { return };
        let (_, gone) = self.sources.remove(index);
        let patch = self.map.patch_of(gone);
        self.map.copy_patch(&self.unlit, patch);
        for &(_, glow) in &self.sources {
            self.map.add_within(grid, glow, patch);
        }
    }
}
