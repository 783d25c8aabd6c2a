//! The colours that every map uses.

use crate::assets::{Ink, Ramp};
use crate::content::{Key, Material};
use crate::space::{Tile, TileKind};
use crate::world::Mode;

pub const PLAYER: Ink = Ramp::Steel.step(15);
const WALL: Ink = Ramp::Slate.step(9);
const DOOR: Ink = Ramp::Brown.step(12);
const OPEN_DOOR: Ink = Ramp::Brown.step(5);
const LIFT: Ink = Ramp::Olive.step(8);
const TELEPORTER: Ink = Ramp::Violet.step(10);
const EXIT: Ink = Ramp::Green.step(12);
const DUCT: Ink = Ramp::Teal.step(3);
const HARM: Ink = Ramp::Green.step(5);

/// What each colour of a tile means.
pub const TILE_MEANINGS: [(Ink, &str); 14] = [
    (WALL, "wall"),
    (Ramp::Slate.step(2), "floor"),
    (Ramp::Slate.step(5), "higher floor"),
    (DOOR, "door"),
    (of_key(Key::Red), "red lock, key"),
    (of_key(Key::Blue), "blue lock, key"),
    (of_key(Key::Yellow), "yellow lock, key"),
    (of_screen(Material::Grate), "grate"),
    (of_screen(Material::Glass), "glass"),
    (DUCT, "duct"),
    (LIFT, "lift"),
    (TELEPORTER, "teleporter"),
    (HARM, "harmful floor"),
    (EXIT, "exit"),
];

pub const fn of_key(key: Key) -> Ink {
    match key {
        Key::Red => Ramp::Red.step(11),
        Key::Blue => Ramp::Blue.step(11),
        Key::Yellow => Ramp::Gold.step(13),
    }
}

pub const fn of_screen(material: Material) -> Ink {
    match material {
        Material::Grate => Ramp::Orange.step(11),
        Material::Glass | Material::ToughGlass => Ramp::GlowCyan.step(3),
    }
}

pub fn of_tile(tile: &Tile) -> Ink {
    match tile.kind {
        TileKind::Wall => WALL,
        TileKind::Door(door) if door.hidden => WALL,
        TileKind::Door(door) if door.edge > tile.floor => OPEN_DOOR,
        TileKind::Door(door) => door.lock.map_or(DOOR, of_key),
        TileKind::Lift(_) => LIFT,
        TileKind::Teleporter(_) => TELEPORTER,
        TileKind::Exit => EXIT,
        TileKind::Floor if tile.hurts => HARM,
        TileKind::Duct => DUCT,
        TileKind::Floor | TileKind::Screen(_) => of_floor(tile, Ramp::Slate),
    }
}

/// Higher floor is lighter.
pub fn of_floor(tile: &Tile, ramp: Ramp) -> Ink {
    ramp.ink((0.16 + tile.floor * 0.14).clamp(0.05, 0.42))
}

/// Blue does not glow, so only its lighter half shows on a dark floor.
pub fn mode_ink(mode: Mode, brightness: f32) -> Ink {
    match mode_ramp(mode) {
        Ramp::Blue => Ramp::Blue.ink(0.58 + brightness / 4.0),
        ramp => ramp.ink(brightness),
    }
}

pub fn mode_ramp(mode: Mode) -> Ramp {
    match mode {
        Mode::Sleep => Ramp::Steel,
        Mode::Roam => Ramp::GlowGreen,
        Mode::Search => Ramp::GlowCyan,
        Mode::Pursue => Ramp::GlowAmber,
        Mode::Lurk => Ramp::GlowPink,
        Mode::Flank => Ramp::Blue,
        Mode::Fight => Ramp::GlowRed,
        Mode::Follow => Ramp::Green,
        Mode::Flee => Ramp::Gold,
    }
}
