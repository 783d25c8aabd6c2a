//! Where an effect leaves its mark. That of `NAME` is the sheet `NAME_mark`, if there is one.

use glam::Vec3;
use rand::RngExt;

use crate::assets::Assets;
use crate::content::{Media, Name};
use crate::space::{Ray, TileKind};
use crate::world::{Dice, World};

/// A mark that is wider than this is a spatter, which flies on past what was hit.
const SPATTERS_FROM: f32 = 0.25;
const SPATTER_CARRIES: f32 = 1.5;
/// An effect shows a little short of the surface that was hit.
const HOLE_WITHIN: f32 = 0.15;

pub struct Mark {
    pub sheet: Name,
    pub at: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    /// Which of its frames it is, from 0 to 1.
    pub variant: f32,
}

impl Mark {
    pub fn hides(&self, other: &Self) -> bool {
        self.at.distance(other.at) < self.radius * 0.5
            && self.normal == other.normal
            && self.sheet == other.sheet
    }
}

pub fn left_by(
    world: &World,
    assets: &Assets,
    effect: &Name,
    at: Vec3,
    heading: Option<Vec3>,
    dice: &mut Dice,
) -> Vec<Mark> {
    let Ok(name) = Name::try_from(format!("{effect}_mark")) else { return Vec::new() };
    let Some(sheet) = assets.sheet(Media::Effect, &name) else { return Vec::new() };
    let variant: f32 = dice.random();
    let width = sheet.sprite(sheet.pose(&[]), variant, 0.0).size().max_element() / sheet.pixels_per_cell;
    let mark_along = |run: Vec3| {
        let (at, normal) = fixed_surface(world, Ray { from: at, to: at + run })?;
        Some(Mark { sheet: name.clone(), at, normal, radius: width / 2.0, variant })
    };
    match heading {
        Some(heading) if width < SPATTERS_FROM => Vec::from_iter(mark_along(heading * HOLE_WITHIN)),
        Some(heading) => {
            let stray = Vec3::from(dice.random::<[f32; 3]>()) - 0.5;
            let onward = (heading + stray * 0.5) * SPATTER_CARRIES;
            let falling = (heading * 0.4 + stray * 0.6 - Vec3::Z) * SPATTER_CARRIES;
            Vec::from_iter(mark_along(onward).or_else(|| mark_along(falling)))
        }
        None => {
            let all_round = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
            all_round.filter_map(|way| mark_along(way * width * 0.5)).collect()
        }
    }
}

/// The first surface along `ray` and its normal, unless it is one that moves, flows or is not there.
fn fixed_surface(world: &World, ray: Ray) -> Option<(Vec3, Vec3)> {
    let hit = world.grid.trace(ray).filter(|hit| hit.glass.is_none())?;
    let at = ray.at(hit.along);
    let cell = world.grid.cell_at((at - hit.normal * 0.02).truncate());
    let tile = &world.grid[cell];
    let ground = &world.stage.level.terrain[cell];
    let moves =
        matches!(tile.kind, TileKind::Lift(_)) || tile.door().is_some_and(|door| door.panel.is_some());
    let flows = hit.normal.z > 0.0 && (ground.water || ground.damage > 0);
    let is_sky = hit.normal.z < 0.0 && tile.sky;
    (!moves && !flows && !is_sky).then_some((at, hit.normal))
}
