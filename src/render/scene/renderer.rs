//! The steps of a frame, and the memory that they work in.

use rayon::prelude::*;

use super::aftermath::Aftermath;
use super::beam::Beam;
use super::brush::Brush;
use super::camera::{Camera, RowView};
use super::cast::{Strip, Veil, cast_strip};
use super::context::Scene;
use super::decals::Decals;
use super::lighting::Lighting;
use super::paint::{Layers, paint_band};
use super::sprites::{self, ColumnGroup, SpriteList};
use super::tiling::{BAND_HEIGHT, STRIP_WIDTH};
use super::view::View;
use crate::assets::{Assets, Ink, Palette};
use crate::render::frame::Frame;
use crate::world::Viewer;

/// Below this many pixels, waking other threads costs more than it saves.
const THREADS_FROM: i32 = 300_000;

/// Draws the world of one level. It keeps its working memory from one frame to the next.
#[derive(Default)]
pub struct Renderer {
    pub aftermath: Aftermath,
    pub brush: Brush,
    lighting: Lighting,
    beam: Beam,
    rows: Vec<RowView>,
    strips: Vec<Strip>,
    veils: Vec<Veil>,
    sprite_groups: Vec<ColumnGroup>,
}

impl Renderer {
    /// Draws what the player sees, weapon included, above the rows that `view` leaves for the status bar.
    pub fn draw(&mut self, viewer: Viewer, view: &View, assets: &Assets, frame: &mut Frame) {
        let camera = Camera::new(viewer, view, frame.size());
        let light = self.lighting.gather(viewer, &camera);
        self.beam.aim(viewer, &camera);
        self.rows.clear();
        self.rows.extend((0..camera.height).map(|y| camera.row_view(y)));
        let lamps = &viewer.world.light().lamps;
        let palette = &assets.art.palette;
        let mut scene = Scene {
            viewer,
            world: viewer.world,
            assets,
            aftermath: &self.aftermath,
            camera,
            light,
            beam: &self.beam,
            lamps,
            rows: &self.rows,
            furthest: f32::MAX,
            brush: self.brush,
            shadings: if light.red.is_some() { palette.shades_with_red() } else { &palette.shades },
        };

        cast(&scene, &mut self.strips);
        let least_scale =
            self.strips.iter().map(|strip| strip.openings.least_scale()).fold(f32::MAX, f32::min);
        scene.furthest = camera.focal / least_scale;
        self.veils.clear();
        self.veils.extend(self.strips.iter().flat_map(|strip| &strip.veils).cloned());
        self.veils.sort_by(|a, b| b.depth.total_cmp(&a.depth));

        let mut sprites = SpriteList::new(&mut self.sprite_groups);
        let mut shadows = sprites::add_billboards(&scene, &self.strips, &mut sprites);
        let decals = Decals::place(&scene, &self.strips, &mut shadows);
        if view.weapon {
            sprites::add_weapon(&scene, &mut sprites);
        }

        frame.set_tint(palette, view.tint);
        let colours = &with_glow_scaled(frame.colours, palette, view.glow);
        let layers =
            Layers { strips: &self.strips, decals: &decals, veils: &self.veils, sprites: &sprites, colours };
        paint(&scene, &layers, &mut frame.pixels);
    }
}

fn with_glow_scaled(colours: [u32; 256], palette: &Palette, glow: f32) -> [u32; 256] {
    let mut dulled = colours;
    if glow < 1.0 {
        for ink in (0..256).filter(|&ink| Ink(ink as u8).glows()) {
            dulled[ink] = colours[usize::from(palette.nearest(palette.colours[ink] * glow).0)];
        }
    }
    dulled
}

fn cast(scene: &Scene, strips: &mut Vec<Strip>) {
    strips.resize_with((scene.camera.width as usize).div_ceil(STRIP_WIDTH), Strip::default);
    let cast_one = |(index, strip): (usize, &mut Strip)| cast_strip(scene, index * STRIP_WIDTH, strip);
    if is_worth_threads(&scene.camera) {
        strips.par_iter_mut().enumerate().with_max_len(1).for_each(cast_one);
    } else {
        strips.iter_mut().enumerate().for_each(cast_one);
    }
}

fn paint(scene: &Scene, layers: &Layers, pixels: &mut [u32]) {
    let width = scene.camera.width as usize;
    let pixels = &mut pixels[..width * scene.camera.height as usize];
    let paint_one = |(index, pixels): (usize, &mut [u32])| paint_band(scene, layers, index, pixels);
    if is_worth_threads(&scene.camera) {
        pixels.par_chunks_mut(width * BAND_HEIGHT).enumerate().with_max_len(1).for_each(paint_one);
    } else {
        pixels.chunks_mut(width * BAND_HEIGHT).enumerate().for_each(paint_one);
    }
}

fn is_worth_threads(camera: &Camera) -> bool {
    camera.width * camera.height >= THREADS_FROM
}
