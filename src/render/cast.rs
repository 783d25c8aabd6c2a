//! The first pass: following each column's ray to find what covers which of its rows.

use glam::Vec2;

use super::Scene;
use super::paint::BAND_HEIGHT;
use super::spans::{Flat, Spans};
use super::walls::{Face, Slice};
use crate::content::Cell;
use crate::space::{Axis, Stretch, Tile, TileKind, Walk};

pub const STRIP_WIDTH: usize = 320;

/// The rows of a column that are still open beyond a depth. Sprites are clipped to these.
#[derive(Clone, Copy)]
pub struct Opening {
    pub depth: f32,
    pub top: i32,
    pub bottom: i32,
}

/// What was found in a run of columns.
#[derive(Default)]
pub struct Strip {
    /// Those of each band.
    pub slices: Vec<Vec<Slice>>,
    pub spans: Spans,
    openings: Vec<Opening>,
    /// Where each column's openings end.
    ends: Vec<u32>,
}

impl Strip {
    pub(super) fn cast(&mut self, scene: &Scene, first: usize) {
        let (first, camera) = (first as i32, &scene.camera);
        let end = (first + STRIP_WIDTH as i32).min(camera.width);
        self.slices.resize_with((camera.height as usize).div_ceil(BAND_HEIGHT), Vec::new);
        self.slices.iter_mut().for_each(Vec::clear);
        self.openings.clear();
        self.ends.clear();
        self.spans.begin(camera.height);
        for x in first..end {
            Column {
                scene,
                strip: self,
                x: x as u16,
                ray: camera.ray(x as f32),
                top: 0,
                bottom: camera.height,
            }
            .cast();
            self.spans.end_column(x);
            self.ends.push(self.openings.len() as u32);
        }
        self.spans.end_column(end);
    }

    /// The rows in which something at `depth` shows, in the strip's column `index`.
    pub fn opening(&self, index: usize, depth: f32) -> Option<&Opening> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.openings[start as usize..self.ends[index] as usize]
            .iter()
            .rfind(|opening| opening.depth <= depth)
    }
}

/// One column, with the rows from `top` up to `bottom` not yet covered.
pub(super) struct Column<'a> {
    pub scene: &'a Scene<'a>,
    pub strip: &'a mut Strip,
    pub x: u16,
    pub ray: Vec2,
    pub top: i32,
    pub bottom: i32,
}

/// A tile's heights as they are between two ticks.
#[derive(Clone, Copy)]
pub struct Heights {
    pub floor: f32,
    pub lid: f32,
    pub door_edge: f32,
}

impl Heights {
    pub fn of(tile: &Tile, blend: f32) -> Self {
        let behind = tile.rise * (1.0 - blend);
        match tile.kind {
            TileKind::Door(door) => {
                let door_edge = door.edge - behind;
                Self {
                    floor: tile.floor,
                    lid: if door.panel.is_some() { tile.ceiling } else { door_edge },
                    door_edge,
                }
            }
            _ => Self { floor: tile.floor - behind, lid: tile.ceiling, door_edge: tile.ceiling },
        }
    }
}

impl Column<'_> {
    fn cast(mut self) {
        let (scene, camera) = (self.scene, &self.scene.camera);
        let (grid, zones) = (&scene.world.grid, &scene.assets.decor.zones);
        let mut walk = Walk::new(camera.eye.truncate(), self.ray);
        self.note_opening(f32::MIN);
        while self.top < self.bottom {
            let mut stretch = walk.advance();
            let zone = zones[stretch.cell];
            while zones[stretch.next] == zone && zone != 0 {
                stretch = walk.advance();
            }
            let tile = &grid[stretch.cell];
            let here = Heights::of(tile, camera.blend);
            if let Some(axis) = tile.door().and_then(|door| door.panel)
                && let Some(depth) = walk.meets_panel(&stretch, axis)
            {
                self.flats(stretch.cell, here, depth);
                self.door_panel(self.face(stretch.cell, axis, depth), here);
                self.note_opening(depth);
            }
            self.flats(stretch.cell, here, stretch.leaves);
            self.boundary(&stretch, here);
            self.note_opening(stretch.leaves);
        }
    }

    fn note_opening(&mut self, depth: f32) {
        self.strip.openings.push(Opening { depth, top: self.top, bottom: self.bottom });
    }

    fn face(&self, cell: Cell, axis: Axis, depth: f32) -> Face {
        Face::new(self.scene, self.ray, cell, axis, depth)
    }

    /// Covers the floor and ceiling of `cell`, out to `depth`.
    fn flats(&mut self, cell: Cell, here: Heights, depth: f32) {
        let (camera, dressing) = (&self.scene.camera, &self.scene.assets.decor.cells[cell]);
        let scale = camera.scale(depth);
        let floor = camera.row(here.floor, scale).max(self.top);
        if floor < self.bottom {
            self.strip.spans.cover(floor..self.bottom, Flat { height: here.floor, texture: dressing.floor });
            self.bottom = floor;
        }
        let ceiling = camera.row(here.lid, scale).min(self.bottom);
        if ceiling > self.top {
            if self.scene.world.grid[cell].sky {
                self.sky(dressing.ceiling, ceiling);
            } else {
                self.strip
                    .spans
                    .cover(self.top..ceiling, Flat { height: here.lid, texture: dressing.ceiling });
            }
            self.top = ceiling;
        }
    }

    /// Covers whatever stands up or hangs down between one cell and the next.
    fn boundary(&mut self, stretch: &Stretch, here: Heights) {
        let (camera, grid) = (&self.scene.camera, &self.scene.world.grid);
        let next = &grid[stretch.next];
        let there = Heights::of(next, camera.blend);
        if self.top >= self.bottom || (!next.is_wall() && there.floor <= here.floor && there.lid >= here.lid)
        {
            return;
        }
        let face = self.face(stretch.cell, stretch.axis, stretch.leaves);
        if next.is_wall() {
            self.wall(face, self.top..self.bottom, 0.0);
            self.top = self.bottom;
            return;
        }
        let lintel = camera.row(there.lid, face.scale).clamp(self.top, self.bottom);
        if there.lid < here.lid && !(next.sky && grid[stretch.cell].sky) {
            // A secret door is a piece of wall that slides up.
            let is_secret = next.door().is_some_and(|door| door.panel.is_none());
            let slides_from =
                if is_secret { camera.row(next.ceiling, face.scale).clamp(self.top, lintel) } else { lintel };
            self.wall(face, self.top..slides_from, 0.0);
            self.wall(face, slides_from..lintel, there.lid - there.floor);
            self.top = lintel;
        }
        if there.floor > here.floor {
            let sill = camera.row(there.floor, face.scale).clamp(self.top, self.bottom);
            self.riser(face, sill..self.bottom, stretch.next, there.floor);
            self.bottom = sill;
        }
    }
}
