//! Between the passes: placing marks and shadows on the walls and floors that were cast.

mod flats;
mod walls;

pub use flats::{FlatDecal, Pattern};
pub use walls::WallDecal;

use super::aftermath::Mark;
use super::cast::Strip;
use super::context::Scene;
use super::sprites::Shadow;
use super::tiling::STRIP_WIDTH;
use crate::content::Media;

const MARKS_SHOW_WITHIN: f32 = 16.0;
const MOST_SHADOWS: usize = 48;
/// Marks may cover this share of the view between them, the latest first.
const MOST_COVERED: f32 = 0.8;

/// In the order of painting.
#[derive(Default)]
pub struct Decals<'a> {
    pub on_walls: Vec<WallDecal<'a>>,
    pub on_flats: Vec<FlatDecal<'a>>,
}

impl<'a> Decals<'a> {
    /// `shadows` are cut down to the nearest.
    pub fn place(scene: &Scene<'a>, strips: &[Strip], shadows: &mut [Shadow]) -> Self {
        let mut decals = Self::default();
        let mut room = (scene.camera.width * scene.camera.height) as f32 * MOST_COVERED;
        for mark in scene.aftermath.marks().rev() {
            if room > 0.0 {
                room -= decals.add_mark(scene, strips, mark).unwrap_or(0) as f32;
            }
        }
        decals.on_walls.reverse();
        decals.on_flats.reverse();

        shadows.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        let nearest = shadows.iter().take(MOST_SHADOWS);
        decals.on_flats.extend(nearest.filter_map(|shadow| FlatDecal::of_a_shadow(scene, shadow)));
        decals
    }

    /// Gives how many pixels it may cover, if any of it is in view.
    fn add_mark(&mut self, scene: &Scene<'a>, strips: &[Strip], mark: &Mark) -> Option<usize> {
        let offset = mark.at - scene.camera.eye;
        let is_in_view = offset.dot(mark.normal) < 0.0
            && offset.length_squared() < MARKS_SHOW_WITHIN * MARKS_SHOW_WITHIN
            && scene.camera.may_see(offset.truncate(), mark.radius);
        if !is_in_view {
            return None;
        }
        if is_behind_a_wall(scene, strips, mark) {
            return None;
        }
        let sheet = scene.assets.sheet(Media::Effect, &mark.sheet)?;
        let zoom = scene.camera.scale(offset.length()) / sheet.pixels_per_cell;
        let (sprite, own_zoom) = sheet.sprite(sheet.pose(&[]), mark.variant, 0.0).for_zoom(zoom);
        let texels_per_cell = sheet.pixels_per_cell * zoom / own_zoom;
        if sprite.bitmap.inks.is_empty() {
            None
        } else if mark.normal.z == 0.0 {
            let decal = WallDecal::new(scene, strips, mark, sprite, texels_per_cell)?;
            let pixels = decal.rows.len() * decal.columns.len();
            self.on_walls.push(decal);
            Some(pixels)
        } else {
            let decal = FlatDecal::of_a_mark(scene, mark, sprite, texels_per_cell)?;
            let pixels = decal.rows.len() * decal.columns.len();
            self.on_flats.push(decal);
            Some(pixels)
        }
    }
}

/// It is judged by five columns, and by the nearest that any of it could be.
fn is_behind_a_wall(scene: &Scene, strips: &[Strip], mark: &Mark) -> bool {
    let camera = &scene.camera;
    let offset = (mark.at - camera.eye).truncate();
    let depth = offset.dot(camera.ahead);
    let nearest = depth - mark.radius - 0.1;
    let is_shut = |share: f32| {
        let aside = camera.ahead.perp_dot(offset) + mark.radius * share;
        let x = camera.column(aside, camera.scale(depth)).clamp(0.0, camera.width as f32 - 1.0) as usize;
        strips[x / STRIP_WIDTH].openings.open_rows(x, camera.scale(nearest)).is_empty()
    };
    nearest > 0.5 && [0.0, -1.0, 1.0, -0.5, 0.5].into_iter().all(is_shut)
}
