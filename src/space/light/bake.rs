//! Working out a level's light from its styles, lamps and glowing things.

use glam::Vec2;

use super::lamps;
use super::layer::{Bulb, Layer};
use super::lightmap::{Glow, Lightmap, lit_spot};
use crate::content::{Cell, Feature, Lamp, Level, Plane, Relight, Rules, Terrain};
use crate::space::graph::Graph;
use crate::space::grid::Grid;

const SKY_LIGHT: f32 = 0.42;
/// Under emergency lighting, far from any lamp.
const RED_GLOOM: f32 = 0.13;
/// What is left of the light at a node with one, two or three walls at it.
const CORNER_SHADE: [f32; 5] = [1.0, 1.0, 0.88, 0.6, 1.0];
/// The share of its strength that a lamp which flickers or pulses is counted at.
pub const STEADIED: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct BakedLight {
    /// Those in the ceiling that are on.
    pub lamps: Plane<Option<Lamp>>,
    /// The lamps that flicker or pulse, at their full strength.
    pub wavering: Vec<(Cell, Lamp, Glow)>,
    /// Those of exits and teleporters, which pulse unless they are sealed.
    pub pads: Vec<(Cell, Glow)>,
    /// The light of each cell far from any lamp.
    ambient: Plane<f32>,
    steady: Layer,
    red: Layer,
    has_red: bool,
    /// The wavering lamps again, steadied.
    steadied: Layer,
}

/// What events have done to the light of each cell.
pub type Relighting = Plane<Option<Relight>>;

impl BakedLight {
    pub fn new(level: &Level, rules: &Rules, grid: &Grid, graph: &Graph) -> Self {
        Self::bake(level, rules, grid, lamps::hang(level, rules, grid, graph), &Relighting::default())
    }

    pub fn relit(&self, level: &Level, rules: &Rules, grid: &Grid, relighting: &Relighting) -> Self {
        let lamps = self.lamps.map(None, |cell, &lamp| match relighting[cell] {
            None => lamp,
            Some(Relight::Even(_)) => None,
            Some(Relight::Red) => lamp.and(Some(Lamp::Red)),
        });
        Self::bake(level, rules, grid, lamps, relighting)
    }

    pub fn put_out(&mut self, grid: &Grid, bulb: Bulb) {
        if let Bulb::Ceiling(cell) = bulb {
            self.lamps[cell] = None;
            self.wavering.retain(|&(own, ..)| own != cell);
        }
        for layer in [&mut self.steady, &mut self.red, &mut self.steadied] {
            layer.put_out(grid, bulb);
        }
    }

    /// From every white source that keeps steady.
    pub fn steady(&self) -> &Lightmap {
        &self.steady.map
    }

    /// `None` if there is no red light anywhere.
    pub fn red(&self) -> Option<&Lightmap> {
        self.has_red.then_some(&self.red.map)
    }

    /// All that falls on a body at a spot. The shading of corners is only for show, and hides nobody.
    pub fn on_a_body_at(&self, spot: Vec2) -> f32 {
        let shone = self.steady.map.at(spot) + self.red.map.at(spot) + self.steadied.map.at(spot);
        shone.max(self.ambient[Cell::at(spot)])
    }

    fn bake(
        level: &Level,
        rules: &Rules,
        grid: &Grid,
        lamps: Plane<Option<Lamp>>,
        relighting: &Relighting,
    ) -> Self {
        let terrain = &level.terrain;
        let is_red = |cell: Cell| relighting[cell] == Some(Relight::Red);
        let has_red = terrain.cells().any(|cell| is_red(cell) || lamps[cell] == Some(Lamp::Red));
        let ambient = terrain.map(0.0, |cell, _| match relighting[cell] {
            None => natural_light(level, rules, cell),
            Some(Relight::Even(light)) => light,
            Some(Relight::Red) => RED_GLOOM,
        });
        let dark = || Lightmap::from_fn(terrain.width(), terrain.height(), |_| 0.0);
        let white = spread(level, grid, |cell| if is_red(cell) { 0.0 } else { ambient[cell] });
        let red = if has_red {
            spread(level, grid, |cell| if is_red(cell) { ambient[cell] } else { 0.0 })
        } else {
            dark()
        };
        let mut light = Self {
            lamps,
            wavering: Vec::new(),
            pads: Vec::new(),
            ambient,
            steady: Layer::new(white),
            red: Layer::new(red),
            has_red,
            steadied: Layer::new(dark()),
        };
        for cell in terrain.cells() {
            light.add_fixtures(grid, cell, &terrain[cell]);
        }
        for thing in &level.things {
            let kind = &rules.things[thing.kind];
            let stays = kind.gives.is_none() && kind.health.is_none();
            if stays {
                let at = thing.cell.middle().extend(grid[thing.cell].floor + 0.7);
                let bulb = kind.lamp.then_some(Bulb::Standing(thing.cell));
                light.steady.add(grid, bulb, Glow { at, reach: 3.0, strength: kind.light });
            }
        }
        light
    }

    /// Adds the lamp over a cell, and the glow of its floor.
    fn add_fixtures(&mut self, grid: &Grid, cell: Cell, here: &Terrain) {
        let reach = (2.3 + (here.ceiling - here.floor) * 0.7).min(5.0);
        let lamp = Glow { at: grid.middle(cell).extend(here.ceiling - 0.15), reach, strength: 1.05 };
        let bulb = Some(Bulb::Ceiling(cell));
        match self.lamps[cell] {
            Some(kind @ (Lamp::Flicker | Lamp::Pulse)) => {
                self.wavering.push((cell, kind, lamp));
                self.steadied.add(grid, bulb, Glow { strength: lamp.strength * STEADIED, ..lamp });
            }
            Some(Lamp::Red) => self.red.add(grid, bulb, Glow { strength: 0.8, ..lamp }),
            Some(Lamp::Steady) => self.steady.add(grid, bulb, lamp),
            Some(Lamp::None) | None => {}
        }
        let floor_glow =
            |strength: f32| Glow { at: grid.middle(cell).extend(here.floor + 0.6), reach: 2.2, strength };
        match here.feature {
            Feature::Exit | Feature::Teleporter(_) => self.pads.push((cell, floor_glow(0.6))),
            Feature::Floor if here.damage > 0 => self.steady.add(grid, None, floor_glow(0.14)),
            _ => {}
        }
    }
}

/// The light of a cell far from any lamp, before any event has changed it.
pub fn natural_light(level: &Level, rules: &Rules, cell: Cell) -> f32 {
    let here = &level.terrain[cell];
    let from_the_sky = if here.sky { SKY_LIGHT } else { 0.0 };
    here.light.unwrap_or(level.light.unwrap_or(rules.styles[here.style].light) + from_the_sky)
}

/// The light of each cell, blended with its neighbours' and shaded in corners.
fn spread(level: &Level, grid: &Grid, light_of: impl Fn(Cell) -> f32) -> Lightmap {
    Lightmap::from_fn(level.terrain.width(), level.terrain.height(), |node| {
        let cells = cells_at(lit_spot(grid, node));
        let open = || cells.into_iter().filter(|&cell| !level.terrain[cell].is_wall());
        let count = open().count();
        open().map(&light_of).sum::<f32>() / count.max(1) as f32 * CORNER_SHADE[4 - count]
    })
}

/// The four cells that meet at a spot, some of which may be the same.
fn cells_at(spot: Vec2) -> [Cell; 4] {
    Cell::CORNERS.map(|(cols, rows)| Cell::at(spot + Vec2::new(cols as f32, rows as f32) * 0.1))
}
