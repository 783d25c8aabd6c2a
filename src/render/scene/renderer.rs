//! The steps of a frame, and the memory that they work in.

use rayon::prelude::*;

use super::aftermath::Aftermath;
use super::beam::Beam;
use super::camera::{Camera, RowView};
use super::cast::{Strip, Veil, cast_strip};
use super::context::Scene;
use super::decals::Decals;
use super::lighting::Lighting;
use super::paint::{BandPainter, Layers};
use super::sprites::{self, ColumnGroup, SpriteList};
use super::tiling::{Bands, STRIP_WIDTH};
use super::view::View;
use crate::assets::Assets;
use crate::render::frame::{Colours, Frame};
use crate::world::Viewer;

/// Below this many pixels, waking other threads costs more than it saves.
const THREADS_FROM: i32 = 300_000;

/// Draws the world of one level. It keeps its working memory from one frame to the next.
#[derive(Default)]
pub struct Renderer {
    pub aftermath: Aftermath,
    lighting: Lighting,
    beam: Beam,
    rows: Vec<RowView>,
    strips: Vec<Strip>,
    veils: Vec<Veil>,
    sprite_columns: Vec<ColumnGroup>,
    dulled_colours: Colours,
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
        let scene = Scene {
            viewer,
            world: viewer.world,
            assets,
            aftermath: &self.aftermath,
            camera,
            light,
            beam: &self.beam,
            lamps,
            rows: &self.rows,
        };

        cast(&scene, &mut self.strips);
        self.veils.clear();
        self.veils.extend(self.strips.iter().flat_map(|strip| &strip.veils));
        self.veils.sort_by(|a, b| b.depth.total_cmp(&a.depth));

        let mut sprites = SpriteList::new(&mut self.sprite_columns);
        let mut shadows = sprites::add_billboards(&scene, &self.strips, &mut sprites);
        let decals = Decals::place(&scene, &self.strips, &mut shadows);
        if view.weapon {
            sprites::add_weapon(&scene, &mut sprites);
        }

        let palette = &assets.art.palette;
        frame.set_tint(palette, view.tint);
        if light.has_red() {
            frame.colours.add_red(palette);
        }
        let colours = if view.glow < 1.0 {
            self.dulled_colours.copy_dulled(&frame.colours, palette, view.glow);
            &self.dulled_colours
        } else {
            &frame.colours
        };
        let layers = Layers { strips: &self.strips, decals: &decals, veils: &self.veils, sprites: &sprites };
        paint(&scene, &layers, colours, &mut frame.pixels);
    }
}

fn cast(scene: &Scene, strips: &mut Vec<Strip>) {
    strips.resize_with((scene.camera.width as usize).div_ceil(STRIP_WIDTH), Strip::default);
    let cast_one = |(index, strip): (usize, &mut Strip)| cast_strip(scene, index * STRIP_WIDTH, strip);
    if is_worth_threads(&scene.camera) {
        strips.par_iter_mut().enumerate().for_each(cast_one);
    } else {
        strips.iter_mut().enumerate().for_each(cast_one);
    }
}

fn paint(scene: &Scene, layers: &Layers, colours: &Colours, pixels: &mut [u32]) {
    let width = scene.camera.width as usize;
    let pixels = &mut pixels[..width * scene.camera.height as usize];
    let band_height = Bands::of_a_view(scene.camera.height).height();
    let paint_one = |(index, pixels): (usize, &mut [u32])| {
        let rows = index * band_height..(index + 1) * band_height;
        BandPainter { pixels, index, rows, width, colours }.paint(scene, layers);
    };
    if is_worth_threads(&scene.camera) {
        pixels.par_chunks_mut(width * band_height).enumerate().with_max_len(1).for_each(paint_one);
    } else {
        pixels.chunks_mut(width * band_height).enumerate().for_each(paint_one);
    }
}

fn is_worth_threads(camera: &Camera) -> bool {
    camera.width * camera.height >= THREADS_FROM
}
