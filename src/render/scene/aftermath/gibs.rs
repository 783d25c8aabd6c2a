//! The pieces of a body that has burst. Those of a species whose `blood` is `NAME` are the sheet `NAME_gibs`.

use glam::{Vec2, Vec3};
use rand::RngExt;

use crate::assets::Assets;
use crate::content::{Media, Name, Ticks};
use crate::space::{GRAVITY, Grid, Ray};
use crate::world::{ActorId, Dice, World};

/// For each cell of a body's height.
const PIECES: f32 = 9.0;
const MOST_PIECES: usize = 14;
const BOUNCE: f32 = 0.3;
/// In cells a second.
const RESTS_BELOW: f32 = 0.6;

pub struct Gib {
    pub sheet: Name,
    /// Which of its frames it is, from 0 to 1.
    pub variant: f32,
    pub at: Vec3,
    pub previous: Vec3,
    /// `None` once it lies still.
    velocity: Option<Vec3>,
}

/// They fly away from `from`.
pub fn of(world: &World, assets: &Assets, actor: ActorId, from: Vec2, dice: &mut Dice) -> Vec<Gib> {
    let name = world
        .species(actor)
        .body
        .blood
        .as_ref()
        .and_then(|blood| Name::try_from(format!("{blood}_gibs")).ok());
    let Some(sheet) = name.filter(|name| assets.sheet(Media::Effect, name).is_some()) else {
        return Vec::new();
    };
    let body = &world[actor];
    let away = (body.spot() - from).normalize_or_zero();
    let count = ((body.height * PIECES) as usize).clamp(2, MOST_PIECES);
    let piece = |index: usize| {
        let stray = Vec2::from(dice.random::<[f32; 2]>()) - 0.5;
        let velocity = (away * 1.8 + stray * 4.0).extend(dice.random_range(0.5..3.0));
        let at = body.feet + Vec3::Z * body.height * dice.random_range(0.3..0.8);
        Gib {
            sheet: sheet.clone(),
            variant: index as f32 / count as f32,
            at,
            previous: at,
            velocity: Some(velocity),
        }
    };
    (0..count).map(piece).collect()
}

impl Gib {
    pub(super) fn fly(&mut self, grid: &Grid) {
        self.previous = self.at;
        let floor = grid[grid.cell_at(self.at.truncate())].floor;
        let Some(velocity) = self.velocity else {
            // It may be lying on a lift.
            self.at.z = floor;
            return;
        };
        let velocity = velocity - Vec3::Z * GRAVITY * Ticks::DT;
        let from = self.at.with_z(self.at.z.max(floor + 0.01));
        let to = from + velocity * Ticks::DT;
        self.velocity = match grid.trace(Ray { from, to }) {
            None => {
                self.at = to;
                Some(velocity)
            }
            Some(hit) if hit.normal.z > 0.0 && velocity.length() * BOUNCE < RESTS_BELOW => None,
            Some(hit) => Some(velocity.reflect(hit.normal.normalize_or(Vec3::Z)) * BOUNCE),
        };
    }
}
