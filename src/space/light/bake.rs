//! Working out a level's light from its styles, lamps and glowing things.

use std::sync::Arc;

use glam::Vec2;

use super::lamps;
use super::layer::{Bulb, Layer};
use super::lightmap::{Glow, Lightmap};
use super::sources::{self, LightSource};
use super::spread::Floor;
use crate::content::{Cell, Lamp, Level, Plane, Relight, Rules};
use crate::space::graph::Graph;
use crate::space::grid::Grid;

const SKY_LIGHT: f32 = 0.42;
/// Under emergency lighting, far from any lamp.
const RED_GLOOM: f32 = 0.13;
const RED_LAMP: f32 = 0.8;
/// The share of its strength that a lamp which flickers or pulses is counted at.
pub const STEADIED: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct BakedLight {
    /// Those in the ceiling that are on.
    pub lamps: Plane<Option<Lamp>>,
    /// The lamps that flicker or pulse, at their full strength.
    pub wavering: Vec<(Cell, Lamp, Glow)>,
    /// The light of each cell far from any lamp.
    ambient: Plane<f32>,
    steady: Layer,
    red: Layer,
    has_red: bool,
    /// The wavering lamps again, steadied.
    steadied: Layer,
    installed: Arc<Installed>,
}

/// What no event changes.
#[derive(Debug)]
struct Installed {
    lamps: Plane<Option<Lamp>>,
    ambient: Plane<f32>,
    floor: Floor,
    sources: Vec<LightSource>,
    pads: Vec<(Cell, Glow)>,
}

/// What events have done to the light of each cell.
pub type Relighting = Plane<Option<Relight>>;

impl BakedLight {
    pub fn new(level: &Level, rules: &Rules, grid: &Grid, graph: &Graph) -> Self {
        let lamps = lamps::hang(level, rules, grid, graph);
        let installed = Installed {
            ambient: level.terrain.map(0.0, |cell, _| natural_light(level, rules, cell)),
            floor: Floor::new(level, grid),
            sources: sources::trace(level, rules, grid, &lamps),
            pads: sources::pads(level, grid),
            lamps,
        };
        Self::bake(Arc::new(installed), &Relighting::default())
    }

    /// With every lamp whole.
    pub fn relit(&self, relighting: &Relighting) -> Self {
        Self::bake(self.installed.clone(), relighting)
    }

    /// Those of exits and teleporters, which pulse unless they are sealed.
    pub fn pads(&self) -> &[(Cell, Glow)] {
        &self.installed.pads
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

    fn bake(installed: Arc<Installed>, relighting: &Relighting) -> Self {
        let lamps = installed.lamps.map(None, |cell, &lamp| match relighting[cell] {
            None => lamp,
            Some(Relight::Even(_)) => None,
            Some(Relight::Red) => lamp.and(Some(Lamp::Red)),
        });
        let ambient = installed.ambient.map(0.0, |cell, &natural| match relighting[cell] {
            None => natural,
            Some(Relight::Even(light)) => light,
            Some(Relight::Red) => RED_GLOOM,
        });
        let is_red = |cell: Cell| relighting[cell] == Some(Relight::Red);
        let has_red_gloom = relighting.cells_where(|&light| light == Some(Relight::Red)).next().is_some();
        let dark = Lightmap::dark(lamps.width(), lamps.height());
        let white = installed.floor.spread(|cell| if is_red(cell) { 0.0 } else { ambient[cell] });
        let red = if has_red_gloom {
            installed.floor.spread(|cell| if is_red(cell) { RED_GLOOM } else { 0.0 })
        } else {
            dark.clone()
        };
        let mut light = Self {
            lamps,
            wavering: Vec::new(),
            ambient,
            steady: Layer::new(white),
            red: Layer::new(red),
            has_red: has_red_gloom,
            steadied: Layer::new(dark),
            installed: installed.clone(),
        };
        installed.sources.iter().for_each(|source| light.add(source));
        light
    }

    fn add(&mut self, &LightSource { bulb, glow, ref footprint }: &LightSource) {
        let Some(Bulb::Ceiling(cell)) = bulb else { return self.steady.add(bulb, glow, footprint) };
        match self.lamps[cell] {
            Some(kind @ (Lamp::Flicker | Lamp::Pulse)) => {
                self.wavering.push((cell, kind, glow));
                self.steadied.add(bulb, Glow { strength: glow.strength * STEADIED, ..glow }, footprint);
            }
            Some(Lamp::Red) => {
                self.has_red = true;
                self.red.add(bulb, Glow { strength: RED_LAMP, ..glow }, footprint);
            }
            Some(Lamp::Steady) => self.steady.add(bulb, glow, footprint),
            Some(Lamp::None) | None => {}
        }
    }
}

/// The light of a cell far from any lamp, before any event has changed it.
pub fn natural_light(level: &Level, rules: &Rules, cell: Cell) -> f32 {
    let here = &level.terrain[cell];
    let from_the_sky = if here.sky { SKY_LIGHT } else { 0.0 };
    here.light.unwrap_or(level.light.unwrap_or(rules.styles[here.style].light) + from_the_sky)
}
