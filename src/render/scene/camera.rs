//! Where the eye is, and how the world lands on the screen.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, Vec3};

use super::dimming::Dimming;
use super::fast_floor::{between, fast_floor};
use super::view::View;
use crate::content::Ticks;
use crate::render::frame::Size;
use crate::render::layout::BAR_HEIGHT;
use crate::world::{Actor, Player, Puff, STEEPEST_LOOK, STEP_LENGTH, Viewer, World};

/// The focal length as a share of the frame's height. A wider frame sees more.
pub const FOCAL_LENGTH: f32 = 0.875;
const BOB_HEIGHT: f32 = 0.018;
/// In cells a second.
const SWAYS_FULLY_AT: f32 = 4.0;
/// How much deeper the dip was a tick ago, as a share of what it is now.
const DIP_A_TICK_AGO: f32 = 1.0 / Player::DIP_LEFT - 1.0;
const SHAKES_FROM_GLARE: f32 = 4.5;
/// As a slope.
const HARDEST_SHAKE: f32 = 0.05;
/// An event's is gentler than a blast, since it may go on through a fight.
const QUAKE: f32 = 0.014;
const NEAREST: f32 = 1e-3;

#[derive(Clone, Copy)]
pub struct Camera {
    pub eye: Vec3,
    pub ahead: Vec2,
    pub width: i32,
    pub height: i32,
    /// Pixels for each cell at a distance of one.
    pub focal: f32,
    /// What that would be at the usual field of view.
    pub usual_focal: f32,
    pub bob: f32,
    pub flashes: bool,
    pub horizon: f32,
    pub blend: f32,
    /// Seconds of play, between ticks too.
    pub time: f32,
    /// The direction of the view's edge, as ahead and aside.
    edge: Vec2,
    pub brightness: f32,
}

/// How a level surface one cell above or below the eye lies along a row. All is in cells.
pub struct RowView {
    pub depth: f32,
    /// How far apart its pixels are.
    pub spacing: f32,
    /// How much of it one pixel covers.
    pub footprint: f32,
}

impl Camera {
    pub fn new(viewer: Viewer, view: &View, size: Size) -> Self {
        let time = viewer.world.now.seconds() - (1.0 - view.blend) * Ticks::DT;
        let bar = if view.status_bar { BAR_HEIGHT as usize * size.ui_scale() } else { 0 };
        let height = size.height.saturating_sub(bar).max(1);
        let usual_focal = (size.height as f32 * FOCAL_LENGTH).min(size.width as f32 * 0.7);
        let half_width = |degrees: f32| (degrees.to_radians() / 2.0).tan();
        let focal = usual_focal * (half_width(View::USUAL_FIELD) / half_width(view.field));
        Self {
            eye: eye_position(viewer, view, time),
            ahead: viewer.body.facing.turned(view.turn).ahead(),
            width: size.width as i32,
            height: height as i32,
            focal,
            usual_focal,
            bob: view.bob,
            flashes: view.flashes,
            horizon: height as f32 / 2.0 + look_slope(viewer, view, time) * focal,
            blend: view.blend,
            time,
            edge: Vec2::new(focal, size.width as f32 / 2.0).normalize(),
            brightness: view.brightness,
        }
    }

    /// Whether any of a circle at `offset` from the eye is between the left and right edges of the view.
    pub fn may_see(&self, offset: Vec2, radius: f32) -> bool {
        let ahead = offset.dot(self.ahead);
        let aside = self.ahead.perp_dot(offset).abs();
        aside * self.edge.x - ahead * self.edge.y < radius
    }

    /// The ray through a column. A length of one along it is one cell of depth.
    pub fn ray(&self, x: f32) -> Vec2 {
        self.ahead + self.ahead.perp() * (self.right_of_middle(x) / self.focal)
    }

    /// From the middle of the view to the middle of a column, in pixels.
    pub fn right_of_middle(&self, x: f32) -> f32 {
        x + 0.5 - self.width as f32 / 2.0
    }

    /// Pixels for each cell at `depth`.
    pub fn scale(&self, depth: f32) -> f32 {
        self.focal / depth.max(NEAREST)
    }

    /// How far across the screen something is that lies `aside` cells to the right, at a [`scale`](Self::scale).
    pub fn column(&self, aside: f32, scale: f32) -> f32 {
        self.width as f32 / 2.0 + aside * scale
    }

    /// The first column whose ray passes to the right of an offset from the eye, if that is not behind the eye.
    #[inline(always)]
    pub fn first_column_past(&self, offset: Vec2) -> Option<usize> {
        let depth = offset.dot(self.ahead);
        let column = self.column(self.ahead.perp_dot(offset), self.focal / depth);
        (depth > 0.0).then(|| fast_floor(between(column + 0.5, 0.0, self.width as f32)) as usize)
    }

    /// Those whose rays pass between two offsets from the eye, of which the first is to the left.
    pub fn columns_between(&self, ends: [Vec2; 2]) -> Range<usize> {
        match ends.map(|end| self.first_column_past(end)) {
            [None, None] => 0..0,
            [left, right] => left.unwrap_or(0)..right.unwrap_or(self.width as usize),
        }
    }

    /// The first row whose middle is below a height, at a [`scale`](Self::scale).
    #[inline(always)]
    pub fn row(&self, height: f32, scale: f32) -> i32 {
        // A little less than a half, so that rounding never takes a texture past its foot.
        let row = self.horizon + 0.49 - (height - self.eye.z) * scale;
        fast_floor(between(row, 0.0, self.height as f32))
    }

    pub fn row_view(&self, y: i32) -> RowView {
        let below_horizon = (y as f32 + 0.5 - self.horizon).abs().max(0.25);
        let depth = self.focal / below_horizon;
        // A floor is squashed far more from row to row than along one, so its size is chosen between the two.
        let footprint = 0.8 * depth / (self.focal * below_horizon).sqrt().min(self.focal);
        RowView { depth, spacing: below_horizon.recip(), footprint }
    }

    /// How far a body has walked, between ticks too.
    pub fn stride(&self, body: &Actor) -> f32 {
        body.stride - body.speed() * Ticks::DT * (1.0 - self.blend)
    }

    pub fn dimming(&self, depth: f32) -> Dimming {
        Dimming::new(depth, self.brightness)
    }
}

/// The seconds from `then` to `time`. What never happened is as long ago as can be.
pub fn seconds_since(then: Option<Ticks>, time: f32) -> f32 {
    then.map_or(f32::MAX, |then| (time - then.seconds()).max(0.0))
}

/// How much the view and the weapon sway at a body's speed, from 0 to 1.
pub fn sway(body: &Actor) -> f32 {
    (body.speed() / SWAYS_FULLY_AT).min(1.0)
}

fn eye_position(viewer: Viewer, view: &View, time: f32) -> Vec3 {
    let body = viewer.body;
    let behind = 1.0 - view.blend;
    let bob = (body.stride * TAU / STEP_LENGTH).cos() * -BOB_HEIGHT * view.bob * sway(body);
    let fallen = if body.died.is_some() { (seconds_since(body.died, time) * 1.6).min(1.0) } else { 0.0 };
    let slump = fallen.powi(2) * 0.55;
    let is_rising = body.feet.z > body.previous.z;
    let dip = if is_rising { 0.0 } else { viewer.player.dip * (1.0 + behind * DIP_A_TICK_AGO) };

    let mut eye = body.eye() - (body.feet - body.previous) * behind + Vec3::Z * (bob - slump - dip);
    eye.z = eye.z.max(viewer.world.grid[viewer.cell()].floor + 0.1);
    eye
}

/// With the kick of the latest shot, and the shaking of blasts.
fn look_slope(viewer: Viewer, view: &View, time: f32) -> f32 {
    let kick_left = (-seconds_since(viewer.player.fired, time) * 11.0).exp();
    let kick = viewer.weapon().recoil.radians() * view.bob * kick_left;
    (viewer.player.look + view.look).clamp(-STEEPEST_LOOK, STEEPEST_LOOK)
        + kick
        + tremor(viewer, time) * view.bob
}

/// How far blasts nearby, and the level's events, are shaking the view.
fn tremor(Viewer { world, body, .. }: Viewer, time: f32) -> f32 {
    let blasts = world.puffs.iter().filter(|puff| puff.glare >= SHAKES_FROM_GLARE);
    let shake_of = |puff: &Puff| {
        let age = seconds_since(Some(puff.when), time);
        let nearness = (1.0 - puff.at.distance(body.eye()) / (puff.glare * 2.0)).max(0.0);
        (age * 55.0).sin() * (-age * 7.0).exp() * nearness * HARDEST_SHAKE
    };
    (blasts.map(shake_of).sum::<f32>() + quake(world, time)).clamp(-HARDEST_SHAKE, HARDEST_SHAKE)
}

/// It dies away in its last second.
fn quake(world: &World, time: f32) -> f32 {
    let Some((began, lasts)) = world.plot.shaking(&world.stage.level) else { return 0.0 };
    let age = seconds_since(Some(began), time);
    let strength = (lasts.seconds() - age).clamp(0.0, 1.0);
    ((age * 47.0).sin() * 0.6 + (age * 19.0).sin() * 0.4) * strength * QUAKE
}
