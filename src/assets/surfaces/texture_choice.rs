//! Which texture goes on each surface: the author's own, then one that shows what it does, then its style's.

use std::f32::consts::FRAC_PI_2;

use crate::content::{Bearing, Cell, DoorKind, Feature, Level, Material, Media, Name, Pack, Style, Terrain};

/// Comes after the four of [`Cell::SIDES`].
pub const DIAGONAL: usize = 4;

pub fn floor(here: &Terrain, style: &Style) -> Name {
    if let Some(own) = &here.floor_texture {
        return own.clone();
    }
    match here.feature {
        Feature::Exit => common("exit"),
        Feature::Lift { .. } => common("lift"),
        Feature::Teleporter(_) => common("teleporter"),
        Feature::Door { kind: DoorKind::Plain, .. } | Feature::Window => common("threshold"),
        Feature::Screen(_) if here.is_framed => common("threshold"),
        Feature::Duct if here.damage == 0 => common("duct"),
        _ if here.vent => Name::known("quarters/grate"),
        _ if here.summon => common("teleporter"),
        _ if here.damage > 0 => common("acid"),
        _ if here.water => common("water"),
        _ if here.is_slippery => Name::known("cold/rink"),
        _ => here.current.map_or_else(|| style.floor.clone(), belt),
    }
}

/// The one that runs nearest to the bearing.
fn belt(current: Bearing) -> Name {
    let quarter = (current.radians() / FRAC_PI_2).round() as usize % 4;
    Name::known(&format!("brig/belt_{}", ["north", "east", "south", "west"][quarter]))
}

pub fn ceiling(here: &Terrain, style: &Style, has_lamp: bool) -> Name {
    if let Some(own) = &here.ceiling_texture {
        own.clone()
    } else if here.sky {
        style.sky.clone()
    } else if here.is_framed {
        common("threshold")
    } else if here.is_duct() {
        common("duct")
    } else if has_lamp {
        style.lamp.clone()
    } else {
        style.ceiling.clone()
    }
}

pub fn step(here: &Terrain, style: &Style) -> Name {
    if let Some(own) = here.wall_texture.as_ref().filter(|_| !here.is_screen()) {
        return own.clone();
    }
    match here.feature {
        Feature::Lift { .. } => common("lift_side"),
        _ => style.step.clone(),
    }
}

/// What stands across the cell, or across the mouth of a duct.
pub fn panel(here: &Terrain, style: &Style) -> Name {
    if let Some(own) = here.wall_texture.as_ref().filter(|_| !here.is_duct()) {
        return own.clone();
    }
    match here.feature {
        Feature::Door { lock: Some(key), .. } => common(&format!("door_{key}")),
        Feature::Screen(screen) => common(match screen.material {
            Material::Grate => "bars",
            Material::Glass => "glass",
            Material::ToughGlass => "glass_tough",
        }),
        Feature::Duct => common("duct_mouth"),
        _ => style.door.clone(),
    }
}

fn switch(style: &Style) -> Name {
    style.switch.clone().unwrap_or_else(|| common("switch_off"))
}

/// `style` is that of the room that it is in.
pub fn thrown_switch(here: &Terrain, style: &Style, pack: &Pack) -> Name {
    let unthrown = here.wall_texture.clone().unwrap_or_else(|| switch(style));
    variant(&unthrown, "on", pack).unwrap_or_else(|| common("switch_on"))
}

/// The picture `NAME_STATE`, if there is one.
fn variant(name: &Name, state: &str, pack: &Pack) -> Option<Name> {
    let variant = Name::known(&format!("{name}_{state}"));
    pack.has(&Media::Texture.path(&variant)).then_some(variant)
}

/// Glass that is broken, or a door or pad that is sealed.
pub fn altered(here: &Terrain, style: &Style, pack: &Pack) -> Name {
    match here.feature {
        Feature::Screen(_) => {
            variant(&panel(here, style), "broken", pack).unwrap_or_else(|| common("glass_broken"))
        }
        Feature::Exit | Feature::Teleporter(_) if here.tag.is_some() => common("pad_sealed"),
        Feature::Door { .. } if here.tag.is_some() && here.wall_texture.is_none() => common("door_sealed"),
        _ => panel(here, style),
    }
}

/// The texture that the author chose for a solid wedge, or else for a wall that it lies against.
pub fn of_the_wedge(level: &Level, cell: Cell) -> Option<&Name> {
    let here = &level.terrain[cell];
    let sides = here.slant.filter(|slant| slant.is_solid())?.wedge_sides();
    let behind = sides.map(|side| &level.terrain[cell.sides()[side]]);
    let walls = behind.into_iter().filter(|there| there.feature == Feature::Wall);
    [here].into_iter().chain(walls).find_map(|solid| solid.wall_texture.as_ref())
}

/// As seen from `cell`, on one of [`Cell::SIDES`] or on its [`DIAGONAL`].
pub fn wall(level: &Level, cell: Cell, side: usize, style: &Style) -> Name {
    let wall = if side == DIAGONAL { cell } else { cell.moved(Cell::SIDES[side]) };
    let here = &level.terrain[cell];
    let there = &level.terrain[wall];
    let chosen = if looks_solid(there) { there.wall_texture.as_ref() } else { of_the_wedge(level, wall) };
    if here.is_duct() {
        here.wall_texture.clone().unwrap_or_else(|| common("duct_wall"))
    } else if let Some(own) = chosen {
        own.clone()
    } else if there.is_switch() {
        switch(style)
    } else if here.is_framed {
        style.jamb.clone()
    } else if !looks_solid(there) {
        style.wall.clone()
    } else if here.feature == Feature::Exit {
        common("exit_sign")
    } else {
        plain_wall(level, wall, side, style).clone()
    }
}

/// A face that stands alone is a pillar, and one in the midst of a wall may have a feature.
fn plain_wall<'a>(level: &Level, wall: Cell, side: usize, style: &'a Style) -> &'a Name {
    let goes_on = |turns: usize| looks_solid(&level.terrain[wall.moved(Cell::SIDES[(side + turns) % 4])]);
    match (goes_on(1), goes_on(3)) {
        (false, false) => &style.pillar,
        (true, true) => feature(wall, side, style).unwrap_or(&style.wall),
        _ => &style.wall,
    }
}

/// Features fall on every other cell at most, and always on the same ones.
fn feature(wall: Cell, side: usize, style: &Style) -> Option<&Name> {
    // A wall beyond the edge of the map has a column or row of -1.
    let seed = (wall.col * 7919 + wall.row * 104_729 + side as i32 * 31).cast_unsigned();
    let scatter = seed.wrapping_mul(2_654_435_761) >> 16;
    if (wall.col + wall.row) % 2 != 0 || scatter.is_multiple_of(4) || style.features.is_empty() {
        return None;
    }
    Some(&style.features[scatter as usize / 4 % style.features.len()])
}

fn looks_solid(terrain: &Terrain) -> bool {
    terrain.is_wall() || matches!(terrain.feature, Feature::Door { kind: DoorKind::Secret, .. })
}

fn common(name: &str) -> Name {
    Name::known(&format!("common/{name}"))
}
