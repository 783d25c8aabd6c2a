//! Working out a level's light from its styles, lamps and glowing things.

use glam::Vec2;

use super::lamps;
use super::lightmap::{Glow, Lightmap, lit_spot};
use crate::content::{Cell, Feature, Lamp, Level, Plane, Rules, Terrain};
use crate::space::graph::Graph;
use crate::space::grid::Grid;

const SKY_LIGHT: f32 = 0.42;
/// What is left of the light at a node with one, two or three walls at it.
const CORNER_SHADE: [f32; 5] = [1.0, 1.0, 0.88, 0.6, 1.0];

#[derive(Debug)]
pub struct BakedLight {
    pub lamps: Plane<Option<Lamp>>,
    /// From every source that keeps steady.
    pub steady: Lightmap,
    /// The sources that flicker or pulse, at their full strength.
    pub wavering: Vec<(Lamp, Glow)>,
    /// Those of exits and teleporters, which pulse unless they are sealed.
    pub pads: Vec<(Cell, Glow)>,
}

/// The light that events have given each cell, in place of its own.
pub type Relighting = Plane<Option<f32>>;

impl BakedLight {
    pub fn new(level: &Level, rules: &Rules, grid: &Grid, graph: &Graph) -> Self {
        Self::bake(level, rules, grid, lamps::hang(level, grid, graph), &Relighting::default())
    }

    /// The lamps of every cell that has been relit are out.
    pub fn relit(&self, level: &Level, rules: &Rules, grid: &Grid, relighting: &Relighting) -> Self {
        let lamps = self.lamps.map(None, |cell, lamp| lamp.filter(|_| relighting[cell].is_none()));
        Self::bake(level, rules, grid, lamps, relighting)
    }

    fn bake(
        level: &Level,
        rules: &Rules,
        grid: &Grid,
        lamps: Plane<Option<Lamp>>,
        relighting: &Relighting,
    ) -> Self {
        let terrain = &level.terrain;
        let ambient_at = |node: Vec2| ambient(level, rules, relighting, lit_spot(grid, node));
        let mut light = Self {
            lamps,
            steady: Lightmap::from_fn(terrain.width(), terrain.height(), ambient_at),
            wavering: Vec::new(),
            pads: Vec::new(),
        };
        for cell in terrain.cells() {
            light.add_fixtures(grid, cell, &terrain[cell]);
        }
        for thing in &level.things {
            let kind = &rules.things[thing.kind];
            let stays = kind.gives.is_none() && kind.health.is_none();
            if stays {
                let at = thing.cell.middle().extend(grid[thing.cell].floor + 0.7);
                light.steady.add(grid, Glow { at, reach: 3.0, strength: kind.light });
            }
        }
        light
    }

    /// Adds the lamp over a cell, and the glow of its floor.
    fn add_fixtures(&mut self, grid: &Grid, cell: Cell, here: &Terrain) {
        let reach = (2.3 + (here.ceiling - here.floor) * 0.7).min(5.0);
        let lamp = Glow { at: grid.middle(cell).extend(here.ceiling - 0.15), reach, strength: 1.05 };
        match self.lamps[cell] {
            Some(kind @ (Lamp::Flicker | Lamp::Pulse)) => self.wavering.push((kind, lamp)),
            Some(_) => self.steady.add(grid, lamp),
            None => {}
        }
        let floor_glow =
            |strength: f32| Glow { at: grid.middle(cell).extend(here.floor + 0.6), reach: 2.2, strength };
        match here.feature {
            Feature::Exit | Feature::Teleporter(_) => self.pads.push((cell, floor_glow(0.6))),
            Feature::Floor if here.damage > 0 => self.steady.add(grid, floor_glow(0.14)),
            _ => {}
        }
    }
}

/// The light at a spot that is far from any lamp.
fn ambient(level: &Level, rules: &Rules, relighting: &Relighting, spot: Vec2) -> f32 {
    let light_of = |cell: Cell| {
        let here = &level.terrain[cell];
        let from_the_sky = if here.sky { SKY_LIGHT } else { 0.0 };
        relighting[cell].or(here.light).unwrap_or(rules.styles[here.style].light + from_the_sky)
    };
    let around = cells_at(spot).into_iter().filter(|&cell| !level.terrain[cell].is_wall());
    let lights: Vec<f32> = around.map(light_of).collect();
    let mean = lights.iter().sum::<f32>() / lights.len().max(1) as f32;
    mean * CORNER_SHADE[4 - lights.len()]
}

/// The four cells that meet at a spot, some of which may be the same.
fn cells_at(spot: Vec2) -> [Cell; 4] {
    Cell::CORNERS.map(|(cols, rows)| Cell::at(spot + Vec2::new(cols as f32, rows as f32) * 0.1))
}
