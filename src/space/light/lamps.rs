//! Where the lamps hang.

use crate::content::{Cell, Feature, Lamp, Level, Plane, Rules};
use crate::space::graph::Graph;
use crate::space::grid::Grid;

/// The author's lamps, and then the style's wherever the author set no light: first on the control
/// points, which are the middles of rooms and corridors, then in any gaps that are left.
pub fn hang(level: &Level, rules: &Rules, grid: &Grid, graph: &Graph) -> Plane<Option<Lamp>> {
    let terrain = &level.terrain;
    let mut lamps = terrain
        .map(None, |_, here| if here.is_wall() || here.lamp == Some(Lamp::None) { None } else { here.lamp });
    let is_free = |cell: &Cell| {
        let here = &terrain[*cell];
        here.feature == Feature::Floor
            && here.slant.is_none()
            && here.lamp.is_none()
            && here.light.is_none()
            && !here.sky
    };
    let is_central = |cell: &Cell| {
        let [north, east, south, west] = cell.sides().map(|side| terrain[side].is_wall());
        let is_walled_in = north && east;
        north == south && east == west && !is_walled_in
    };
    let spacing_at =
        |cell: Cell| level.lamp_spacing.unwrap_or(rules.styles[terrain[cell].style].lamp_spacing);
    let points = graph.points().iter().map(|point| (point.cell, spacing_at(point.cell)));
    let central = terrain.cells().filter(is_central).map(|cell| (cell, spacing_at(cell)));
    let rest = terrain.cells().map(|cell| (cell, spacing_at(cell) + 1));
    for (cell, spacing) in points.chain(central).chain(rest).filter(|(cell, _)| is_free(cell)) {
        let under_ceiling = |cell: Cell| grid.middle(cell).extend(terrain[cell].ceiling - 0.1);
        let shines_here =
            |other: Cell| lamps[other].is_some() && grid.is_clear(under_ceiling(cell), under_ceiling(other));
        if !Cell::around(cell.middle(), spacing as f32).any(shines_here) {
            lamps[cell] = Some(Lamp::Steady);
        }
    }
    lamps
}
