//! The world to pixels. Nothing here changes it.
//!
//! A frame is cast in strips of columns, into wall slices and floor spans, and then painted in
//! bands of rows. Both go in parallel, and their fixed sizes keep the picture the same on any
//! number of threads.

mod automap;
mod billboards;
mod camera;
mod canvas;
mod cast;
mod chart;
mod frame;
mod hud;
mod lighting;
mod notices;
mod overlay;
mod paint;
mod plan;
mod spans;
mod sprites;
#[cfg(test)]
mod tests;
mod tracker;
mod walls;
mod weapon;

use rayon::prelude::*;

pub use automap::{MapView, draw_automap};
pub use camera::View;
pub use canvas::{Align, Canvas, Pen, Rect};
pub use chart::draw_chart;
pub use frame::{Frame, Size, Tint};
pub use hud::{draw_hud, draw_sights, draw_status_bar};
pub use notices::Notices;
pub use overlay::{draw_overlay, mode_ramp};
pub use plan::Plan;

use crate::assets::Assets;
use crate::space::Lightmap;
use crate::world::{Viewer, World};
use camera::{Camera, RowView};
use cast::{STRIP_WIDTH, Strip};
use paint::{BAND_HEIGHT, Band};

/// Below this many pixels, waking other threads costs more than it saves.
const THREADS_FROM: usize = 300_000;

/// Everything that the two passes read.
struct Scene<'a> {
    viewer: Viewer<'a>,
    world: &'a World,
    assets: &'a Assets,
    camera: Camera,
    light: &'a Lightmap,
    rows: Vec<RowView>,
}

/// Draws the world. It keeps its working memory from one frame to the next.
#[derive(Default)]
pub struct Renderer {
    strips: Vec<Strip>,
    light: Lightmap,
}

impl Renderer {
    /// Draws what the player sees, weapon included, above the rows that `view` leaves for the status bar.
    pub fn draw(&mut self, viewer: Viewer, view: &View, assets: &Assets, frame: &mut Frame) {
        let world = viewer.world;
        frame.set_tint(&assets.art.palette, view.tint);
        let camera = Camera::new(viewer, view, frame.size());
        lighting::gather(viewer, &camera, &mut self.light);
        let scene = Scene {
            viewer,
            world,
            assets,
            camera,
            light: &self.light,
            rows: (0..camera.height).map(|y| camera.row_view(y)).collect(),
        };
        let (width, height) = (camera.width as usize, camera.height as usize);
        let is_large = width * height >= THREADS_FROM;

        self.strips.resize_with(width.div_ceil(STRIP_WIDTH), Strip::default);
        let cast = |(index, strip): (usize, &mut Strip)| strip.cast(&scene, index * STRIP_WIDTH);
        if is_large {
            self.strips.par_iter_mut().enumerate().for_each(cast);
        } else {
            self.strips.iter_mut().enumerate().for_each(cast);
        }

        let mut sprites = sprites::project(&scene, &self.strips);
        sprites.extend(weapon::in_hand(&scene).filter(|_| view.weapon));
        let dulled = (view.glow < 1.0).then(|| frame.dulled(&assets.art.palette, view.glow));
        let colours = dulled.as_ref().unwrap_or(&frame.colours);
        let paint = |(index, pixels): (usize, &mut [u32])| {
            Band { pixels, index, width, colours }.paint(&scene, &self.strips, &sprites);
        };
        let pixels = &mut frame.pixels[..width * height];
        if is_large {
            pixels.par_chunks_mut(width * BAND_HEIGHT).enumerate().with_max_len(1).for_each(paint);
        } else {
            pixels.chunks_mut(width * BAND_HEIGHT).enumerate().for_each(paint);
        }
    }
}
