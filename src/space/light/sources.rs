//! Everything in a level that gives off light, and where that falls. Tracing it is most of a bake, so it is done once.

use std::collections::BTreeSet;

use super::layer::Bulb;
use super::lightmap::{Footprint, Glow, Lightmap};
use crate::content::{Cell, Feature, Lamp, Level, Plane, Rules};
use crate::space::grid::Grid;

#[derive(Debug)]
pub struct LightSource {
    /// `None` if it cannot be shot out.
    pub bulb: Option<Bulb>,
    /// At its brightest.
    pub glow: Glow,
    pub footprint: Footprint,
}

/// The order is fixed, since it alters the sum of their light.
pub fn trace(level: &Level, rules: &Rules, grid: &Grid, lamps: &Plane<Option<Lamp>>) -> Vec<LightSource> {
    let in_a_cell = |cell: Cell| {
        let here = &level.terrain[cell];
        let lamp = lamps[cell].map(|_| (Some(Bulb::Ceiling(cell)), ceiling_glow(level, grid, cell)));
        let is_a_hazard = here.feature == Feature::Floor && here.damage > 0;
        lamp.into_iter().chain(is_a_hazard.then(|| (None, floor_glow(level, grid, cell, 0.14))))
    };
    let things = level.things.iter().filter_map(|thing| {
        let kind = &rules.things[thing.kind];
        let stays = kind.gives.is_none() && kind.health.is_none();
        let at = thing.cell.middle().extend(grid[thing.cell].floor + 0.7);
        let glow = Glow { at, reach: 3.0, strength: kind.light };
        (stays && kind.light > 0.0).then_some((kind.lamp.then_some(Bulb::Standing(thing.cell)), glow))
    });
    let map = Lightmap::dark(level.terrain.width(), level.terrain.height());
    let mut shapes = BTreeSet::new();
    let traced =
        |(bulb, glow)| LightSource { bulb, glow, footprint: map.footprint(grid, glow).shared(&mut shapes) };
    level.terrain.cells().flat_map(in_a_cell).chain(things).map(traced).collect()
}

/// Those of exits and teleporters.
pub fn pads(level: &Level, grid: &Grid) -> Vec<(Cell, Glow)> {
    let cells =
        level.terrain.cells_where(|here| matches!(here.feature, Feature::Exit | Feature::Teleporter(_)));
    cells.map(|cell| (cell, floor_glow(level, grid, cell, 0.6))).collect()
}

fn ceiling_glow(level: &Level, grid: &Grid, cell: Cell) -> Glow {
    let here = &level.terrain[cell];
    let reach = (2.3 + (here.ceiling - here.floor) * 0.7).min(5.0);
    Glow { at: grid.middle(cell).extend(here.ceiling - 0.15), reach, strength: 1.05 }
}

fn floor_glow(level: &Level, grid: &Grid, cell: Cell, strength: f32) -> Glow {
    Glow { at: grid.middle(cell).extend(level.terrain[cell].floor + 0.6), reach: 2.2, strength }
}
