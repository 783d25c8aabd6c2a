//! A mark on an upright surface, cut into columns.

use std::ops::Range;

use glam::Vec2;

use crate::assets::{Bitmap, Sprite};
use crate::render::scene::aftermath::Mark;
use crate::render::scene::beam::squareness;
use crate::render::scene::brush::fixed_point;
use crate::render::scene::cast::Strip;
use crate::render::scene::context::Scene;
use crate::render::scene::heights::Heights;
use crate::render::scene::tiling::STRIP_WIDTH;

const NEAREST: f32 = 0.05;

pub struct WallDecal<'a> {
    pub bitmap: &'a Bitmap,
    pub shade: u8,
    /// Those of all its columns.
    pub rows: Range<usize>,
    pub columns: Vec<DecalColumn>,
}

pub struct DecalColumn {
    pub x: usize,
    pub rows: Range<usize>,
    /// Which column of the picture it shows.
    pub u: usize,
    /// The picture's row at the first of `rows`, and the step for each, in 16.16 fixed point.
    pub start: u32,
    pub step: u32,
}

impl<'a> WallDecal<'a> {
    /// It shows only where the cast found a surface in its own plane, so it never overhangs an edge.
    pub fn new(
        scene: &Scene,
        strips: &[Strip],
        mark: &Mark,
        sprite: &'a Sprite,
        texels_per_cell: f32,
    ) -> Option<Self> {
        let camera = &scene.camera;
        let grid = &scene.world.grid;
        let bitmap = &sprite.bitmap;
        let size = Vec2::new(bitmap.width as f32, bitmap.height as f32) / texels_per_cell;
        let normal = mark.normal.truncate().normalize();
        let along = normal.perp();
        let offset = (mark.at - camera.eye).truncate();
        let top = mark.at.z + size.y / 2.0;

        let mut columns = Vec::new();
        for x in camera.columns_between([0.5, -0.5].map(|end| offset + along * size.x * end)) {
            let ray = camera.ray(x as f32);
            let depth = offset.dot(normal) / ray.dot(normal);
            let u = ((ray * depth - offset).dot(along) / size.x + 0.5) * bitmap.width as f32;
            if depth < NEAREST || !(0.0..bitmap.width as f32).contains(&u) {
                continue;
            }
            let in_front = camera.eye.truncate() + ray * depth + normal * 0.02;
            let room = Heights::of(&grid[grid.cell_at(in_front)], camera.blend);
            let scale = camera.scale(depth);
            let own = camera.row(top.min(room.lid), scale)..camera.row((top - size.y).max(room.floor), scale);
            for covered in strips[x / STRIP_WIDTH].openings.rows_covered_at(x, scale) {
                let rows = own.start.max(covered.start) as usize..own.end.min(covered.end) as usize;
                if !rows.is_empty() {
                    let top = camera.horizon - (top - camera.eye.z) * scale;
                    let texels_per_pixel = texels_per_cell / scale;
                    let start = fixed_point((rows.start as f32 + 0.5 - top).max(0.0) * texels_per_pixel);
                    columns.push(DecalColumn {
                        x,
                        rows,
                        u: u as usize,
                        start,
                        step: fixed_point(texels_per_pixel),
                    });
                }
            }
        }
        let first_row = columns.iter().map(|column| column.rows.start).min()?;
        let end_row = columns.iter().map(|column| column.rows.end).max()?;
        Some(Self {
            bitmap,
            shade: scene.shade_at(mark.at, squareness(offset.normalize_or_zero().dot(normal))),
            rows: first_row..end_row,
            columns,
        })
    }
}
