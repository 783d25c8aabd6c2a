//! The textures of every cell of a level.

use std::hash::Hash;

use fnv::FnvHashMap;

use super::texture_choice::{self, DIAGONAL};
use super::textures::{Glowing, TextureId};
use crate::content::{Cell, Faults, Feature, Name, Pack, Plane};
use crate::world::Stage;

#[derive(Clone, Copy, Default)]
pub struct CellTextures {
    pub floor: TextureId,
    /// Or the sky.
    pub ceiling: TextureId,
    /// The walls to the north, east, south and west, as seen from this cell, and then its diagonal.
    pub walls: [TextureId; DIAGONAL + 1],
    pub upper: TextureId,
    pub skirting: TextureId,
    pub cornice: TextureId,
    /// The edge of its floor, as seen from lower down.
    pub step: TextureId,
    /// A door's panel, a screen, a duct's mouth, or a switch once it is thrown.
    pub special: TextureId,
    /// Its glass once that is broken, or its door or pad while that is sealed.
    pub altered: TextureId,
    /// Whether `altered` is for its floor.
    pub is_a_pad: bool,
    /// Its ceiling in the other states of its lamp, if it has one.
    pub lamp: Option<LampTextures>,
    /// A door, a window or a duct, whose sides have no trim.
    pub is_untrimmed: bool,
    pub is_a_switch: bool,
    /// A wall whose texture the author chose.
    pub is_chosen: bool,
}

#[derive(Clone, Copy)]
pub struct LampTextures {
    pub red: TextureId,
    pub out: TextureId,
}

pub struct Decor {
    pub cells: Plane<CellTextures>,
    /// Neighbours of one terrace have nothing upright between them. A wall is in none, which is 0, nor is a
    /// cell that can change or has something across it.
    pub terraces: Plane<u32>,
    /// Those of one zone also look alike, and so have nothing at all between them. A lamp is in none.
    pub zones: Plane<u32>,
}

type TextureLoader<'a> = &'a mut dyn FnMut(&Name, Glowing) -> Result<TextureId, Faults>;

impl Decor {
    pub fn new(stage: &Stage, pack: &Pack, load: TextureLoader) -> Result<Self, Faults> {
        let terrain = &stage.level.terrain;
        let mut cells = terrain.map(CellTextures::default(), |_, _| CellTextures::default());
        for cell in terrain.cells() {
            cells[cell] = if terrain[cell].is_wall() {
                solid_cell(stage, cell, pack, load)?
            } else {
                open_cell(stage, cell, pack, load)?
            };
        }
        let terraces = terraces(stage);
        let zones = zones(&terraces, &cells);
        Ok(Self { cells, terraces, zones })
    }
}

/// A wall's faces belong to the cells that they are seen from, so it has little of its own.
fn solid_cell(stage: &Stage, cell: Cell, pack: &Pack, load: TextureLoader) -> Result<CellTextures, Faults> {
    let terrain = &stage.level.terrain;
    let here = &terrain[cell];
    let is_a_switch = here.is_switch();
    let special = if is_a_switch {
        let room = cell.sides().into_iter().find(|&side| terrain[side].is_open()).unwrap_or(cell);
        let style = &stage.rules.styles[terrain[room].style];
        load(&texture_choice::thrown_switch(here, style, pack), Glowing::AsDrawn)?
    } else {
        TextureId::default()
    };
    Ok(CellTextures {
        special,
        is_a_switch,
        is_chosen: here.wall_texture.is_some(),
        ..CellTextures::default()
    })
}

fn open_cell(stage: &Stage, cell: Cell, pack: &Pack, load: TextureLoader) -> Result<CellTextures, Faults> {
    let here = &stage.level.terrain[cell];
    let style = &stage.rules.styles[here.style];
    let has_lamp = stage.light().lamps[cell].is_some();
    let ceiling = texture_choice::ceiling(here, style, has_lamp);
    let lamp = if has_lamp {
        Some(LampTextures { red: load(&ceiling, Glowing::Red)?, out: load(&ceiling, Glowing::Out)? })
    } else {
        None
    };
    let mut load = |name: &Name| load(name, Glowing::AsDrawn);
    let mut walls = [TextureId::default(); DIAGONAL + 1];
    for (side, wall) in walls.iter_mut().enumerate() {
        *wall = load(&texture_choice::wall(&stage.level, cell, side, style))?;
    }
    Ok(CellTextures {
        floor: load(&texture_choice::floor(here, style))?,
        ceiling: load(&ceiling)?,
        walls,
        upper: load(&style.upper)?,
        skirting: load(&style.skirting)?,
        cornice: load(&style.cornice)?,
        step: load(&texture_choice::step(here, style))?,
        special: load(&texture_choice::panel(here, style))?,
        altered: load(&texture_choice::altered(here, style, pack))?,
        is_a_pad: here.is_a_pad(),
        lamp,
        is_untrimmed: here.is_framed || here.is_duct(),
        is_chosen: texture_choice::of_the_wedge(&stage.level, cell).is_some(),
        ..CellTextures::default()
    })
}

fn terraces(stage: &Stage) -> Plane<u32> {
    numbered(&stage.level.terrain, |_, here| {
        let is_plain = matches!(here.feature, Feature::Floor | Feature::Window | Feature::Duct);
        (is_plain && here.slant.is_none()).then_some([here.floor, here.ceiling].map(f32::to_bits))
    })
}

fn zones(terraces: &Plane<u32>, cells: &Plane<CellTextures>) -> Plane<u32> {
    numbered(cells, |cell, textures| {
        let terrace = terraces[cell];
        (terrace != 0 && textures.lamp.is_none()).then_some((terrace, textures.floor, textures.ceiling))
    })
}

/// Cells with the same key get the same number, and those with none get 0.
fn numbered<T, K: Eq + Hash>(plane: &Plane<T>, key_of: impl Fn(Cell, &T) -> Option<K>) -> Plane<u32> {
    let mut known: FnvHashMap<K, u32> = FnvHashMap::default();
    plane.map(0, |cell, value| {
        let next = known.len() as u32 + 1;
        key_of(cell, value).map_or(0, |key| *known.entry(key).or_insert(next))
    })
}
