//! The textures of every cell of a level.

use std::collections::HashMap;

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
    /// Neighbours of one zone have nothing to draw between them. A wall is in none, which is 0, nor is a
    /// cell that can change or has something across it.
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
        let zones = zones(stage, &cells);
        Ok(Self { cells, zones })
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

/// What the cells of one zone have in common.
#[derive(PartialEq, Eq, Hash)]
struct ZoneKey {
    height_bits: [u32; 2],
    textures: [TextureId; 2],
}

fn zones(stage: &Stage, cells: &Plane<CellTextures>) -> Plane<u32> {
    let mut known: HashMap<ZoneKey, u32> = HashMap::new();
    stage.level.terrain.map(0, |cell, here| {
        let is_plain = matches!(here.feature, Feature::Floor | Feature::Window | Feature::Duct);
        if !is_plain || here.slant.is_some() || cells[cell].lamp.is_some() {
            return 0;
        }
        let key = ZoneKey {
            height_bits: [here.floor.to_bits(), here.ceiling.to_bits()],
            textures: [cells[cell].floor, cells[cell].ceiling],
        };
        let next = known.len() as u32 + 1;
        *known.entry(key).or_insert(next)
    })
}
