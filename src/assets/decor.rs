//! Dressing a level: which texture goes on each surface.

use std::collections::HashMap;

use super::texture::TextureId;
use crate::content::{Cell, DoorKind, Faults, Feature, Lamp, Name, Plane, Style, Terrain};
use crate::world::Stage;

#[derive(Clone, Copy, Default)]
pub struct Dressing {
    pub floor: TextureId,
    /// Or the sky.
    pub ceiling: TextureId,
    /// The walls to the north, east, south and west, as seen from this cell.
    pub walls: [TextureId; 4],
    pub upper: TextureId,
    pub skirting: TextureId,
    pub cornice: TextureId,
    /// The edge of its floor, as seen from lower down.
    pub step: TextureId,
    /// A door's panel, or a switch once it is thrown.
    pub special: TextureId,
    /// A door or a window, whose sides have no trim.
    pub is_an_opening: bool,
    pub is_a_switch: bool,
    /// A wall whose texture the author chose.
    pub is_chosen: bool,
}

pub struct Decor {
    pub cells: Plane<Dressing>,
    /// Neighbours of one zone have nothing to draw between them.
    pub zones: Plane<u32>,
}

type Load<'a> = &'a mut dyn FnMut(&Name) -> Result<TextureId, Faults>;

impl Decor {
    pub fn new(stage: &Stage, load: Load) -> Result<Self, Faults> {
        let terrain = &stage.level.terrain;
        let lamps = &stage.light().lamps;
        let mut cells = terrain.map(Dressing::default(), |_, _| Dressing::default());
        for cell in terrain.cells() {
            cells[cell] = dress(stage, cell, lamps[cell], load)?;
        }
        let mut known: HashMap<(u32, u32, TextureId, TextureId, Option<Cell>), u32> = HashMap::new();
        let zones = terrain.map(0, |cell, here| {
            let moves = matches!(here.feature, Feature::Door { .. } | Feature::Lift { .. });
            let look = (
                here.floor.to_bits(),
                here.ceiling.to_bits(),
                cells[cell].floor,
                cells[cell].ceiling,
                moves.then_some(cell),
            );
            let next = known.len() as u32 + 1;
            if here.is_wall() { 0 } else { *known.entry(look).or_insert(next) }
        });
        Ok(Self { cells, zones })
    }
}

fn dress(stage: &Stage, cell: Cell, lamp: Option<Lamp>, load: Load) -> Result<Dressing, Faults> {
    let here = &stage.level.terrain[cell];
    let style = &stage.rules.styles[here.style];
    let common = |name: &str| Name::known(&format!("common/{name}"));
    if here.is_wall() {
        let special =
            if here.feature == Feature::Wall { TextureId::default() } else { load(&common("switch_on"))? };
        return Ok(Dressing {
            special,
            is_a_switch: here.feature != Feature::Wall,
            is_chosen: here.wall_texture.is_some(),
            ..Dressing::default()
        });
    }
    let floor = match here.feature {
        Feature::Exit => common("exit"),
        Feature::Lift { .. } => common("lift"),
        Feature::Teleporter(_) => common("teleporter"),
        Feature::Door { kind: DoorKind::Plain, .. } | Feature::Window => common("threshold"),
        _ if here.vent => Name::known("quarters/grate"),
        _ if here.summon => common("teleporter"),
        _ if here.damage > 0 => common("acid"),
        _ if here.water => common("water"),
        _ => style.floor.clone(),
    };
    let ceiling = match here.feature {
        _ if here.sky => &style.sky,
        Feature::Door { .. } | Feature::Window => &common("threshold"),
        _ if lamp.is_some() => &style.lamp,
        _ => &style.ceiling,
    };
    let (step, special) = match here.feature {
        Feature::Lift { .. } => (common("lift_side"), style.door.clone()),
        Feature::Door { lock: Some(key), .. } => (style.step.clone(), common(&format!("door_{key}"))),
        Feature::Door { .. } if here.tag.is_some() => (style.step.clone(), common("door_sealed")),
        _ => (style.step.clone(), style.door.clone()),
    };
    let mut walls = [TextureId::default(); 4];
    for (side, wall) in walls.iter_mut().enumerate() {
        *wall = load(&wall_texture(stage, cell, side, style))?;
    }
    Ok(Dressing {
        floor: load(here.floor_texture.as_ref().unwrap_or(&floor))?,
        ceiling: load(here.ceiling_texture.as_ref().unwrap_or(ceiling))?,
        walls,
        upper: load(&style.upper)?,
        skirting: load(&style.skirting)?,
        cornice: load(&style.cornice)?,
        step: load(here.wall_texture.as_ref().unwrap_or(&step))?,
        special: load(here.wall_texture.as_ref().unwrap_or(&special))?,
        is_an_opening: here.is_door() || here.feature == Feature::Window,
        ..Dressing::default()
    })
}

fn wall_texture(stage: &Stage, cell: Cell, side: usize, style: &Style) -> Name {
    let terrain = &stage.level.terrain;
    let wall = cell.moved(Cell::SIDES[side]);
    let (here, there) = (&terrain[cell], &terrain[wall]);
    let looks_solid = |terrain: &Terrain| {
        terrain.is_wall() || matches!(terrain.feature, Feature::Door { kind: DoorKind::Secret, .. })
    };
    let flanks = [1, 3].map(|turn| looks_solid(&terrain[wall.moved(Cell::SIDES[(side + turn) % 4])]));
    // Features fall on every other cell at most, and always on the same ones.
    let scatter = (wall.col as u32 * 7919 + wall.row as u32 * 104_729 + side as u32 * 31)
        .wrapping_mul(2_654_435_761)
        >> 16;
    let is_featured = (wall.col + wall.row) % 2 == 0 && !scatter.is_multiple_of(4) && flanks == [true; 2];
    match (&here.feature, &there.feature, &there.wall_texture) {
        (_, _, Some(own)) if looks_solid(there) => own.clone(),
        (_, Feature::Switch(_), _) => Name::known("common/switch_off"),
        (Feature::Door { .. } | Feature::Window, ..) => style.jamb.clone(),
        _ if !looks_solid(there) => style.wall.clone(),
        (Feature::Exit, ..) => Name::known("common/exit_sign"),
        _ if flanks == [false; 2] => style.pillar.clone(),
        _ if is_featured && !style.features.is_empty() => {
            style.features[scatter as usize / 4 % style.features.len()].clone()
        }
        _ => style.wall.clone(),
    }
}
