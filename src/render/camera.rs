//! Where the eye is, and how the world lands on the screen.

use glam::{Vec2, Vec3};

use super::frame::{Size, Tint};
use super::hud::BAR_HEIGHT;
use crate::assets::{FULL_LIGHT, SHADES};
use crate::content::Ticks;
use crate::world::{STEEPEST_LOOK, STEP_LENGTH, Viewer};

/// The focal length as a share of the frame's height. A wider frame sees more.
const FOCAL_LENGTH: f32 = 0.875;
const BOB_HEIGHT: f32 = 0.018;
/// The distance at which light has fallen halfway to its floor.
const GLOOM: f32 = 15.0;
const NEAREST: f32 = 1e-3;

/// How to look at the world, apart from anything in it.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// How far it is from the previous tick to the latest, from 0 to 1.
    pub blend: f32,
    /// Turning and looking that the simulation has not been given yet.
    pub turn: f32,
    pub look: f32,
    pub tint: Tint,
    /// Scales all light.
    pub brightness: f32,
    /// Scales what glows, which light does not touch.
    pub glow: f32,
    pub status_bar: bool,
    pub weapon: bool,
    /// Degrees across a frame of 5:4.
    pub field: f32,
    /// Scales the sway of the view and the weapon, and the kick of a shot.
    pub bob: f32,
    /// Whether light may change suddenly.
    pub flashes: bool,
}

impl View {
    pub const USUAL_FIELD: f32 = 71.0;

    /// As a backdrop for a map or a menu.
    pub fn dimmed(self, to: f32) -> Self {
        Self { brightness: self.brightness * to, glow: self.glow * to, ..self }
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            blend: 1.0,
            turn: 0.0,
            look: 0.0,
            tint: Tint::default(),
            brightness: 1.0,
            glow: 1.0,
            status_bar: true,
            weapon: true,
            field: Self::USUAL_FIELD,
            bob: 1.0,
            flashes: true,
        }
    }
}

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
    brightness: f32,
}

impl Camera {
    pub fn new(viewer: Viewer, view: &View, size: Size) -> Self {
        let world = viewer.world;
        let (body, player) = (viewer.body, viewer.player);
        let time = world.now.seconds() - (1.0 - view.blend) * Ticks::DT;
        let since = |then: Option<Ticks>| then.map_or(f32::MAX, |then| (time - then.seconds()).max(0.0));
        let slump = body.died.map_or(0.0, |_| (since(body.died) * 1.6).min(1.0).powi(2) * 0.55);
        let bob = (body.stride * std::f32::consts::TAU / STEP_LENGTH).cos()
            * -BOB_HEIGHT
            * view.bob
            * (body.speed() / 4.0).min(1.0);
        let lag =
            if body.feet.z > body.previous.z { 0.0 } else { player.dip * (1.0 + (1.0 - view.blend) * 0.19) };
        let mut eye =
            body.eye() - (body.feet - body.previous) * (1.0 - view.blend) + Vec3::Z * (bob - slump - lag);
        eye.z = eye.z.max(world.grid[body.cell()].floor + 0.1);
        let kick = viewer.weapon().recoil.radians() * view.bob * (-since(player.fired) * 11.0).exp();
        let look = (player.look + view.look).clamp(-STEEPEST_LOOK, STEEPEST_LOOK) + kick;
        let bar = if view.status_bar { BAR_HEIGHT as usize * size.ui_scale() } else { 0 };
        let height = size.height.saturating_sub(bar).max(1);
        let usual_focal = (size.height as f32 * FOCAL_LENGTH).min(size.width as f32 * 0.7);
        let spread = |degrees: f32| (degrees.to_radians() / 2.0).tan();
        let focal = usual_focal * (spread(View::USUAL_FIELD) / spread(view.field));
        let facing = body.facing.turned(view.turn);
        Self {
            eye,
            ahead: facing.ahead(),
            width: size.width as i32,
            height: height as i32,
            focal,
            usual_focal,
            bob: view.bob,
            flashes: view.flashes,
            horizon: height as f32 / 2.0 + look * focal,
            blend: view.blend,
            time,
            brightness: view.brightness,
            edge: Vec2::new(focal, size.width as f32 / 2.0).normalize(),
        }
    }

    /// Whether any of a circle at `offset` from the eye is between the left and right edges of the view.
    pub fn may_see(&self, offset: Vec2, radius: f32) -> bool {
        let (ahead, aside) = (offset.dot(self.ahead), self.ahead.perp_dot(offset).abs());
        aside * self.edge.x - ahead * self.edge.y < radius
    }

    /// The ray through a column. A length of one along it is one cell of depth.
    pub fn ray(&self, x: f32) -> Vec2 {
        self.ahead + self.ahead.perp() * ((x + 0.5 - self.width as f32 / 2.0) / self.focal)
    }

    /// Pixels for each cell at `depth`.
    pub fn scale(&self, depth: f32) -> f32 {
        self.focal / depth.max(NEAREST)
    }

    /// The first row whose middle is below a height, at a [`scale`](Self::scale).
    pub fn row(&self, height: f32, scale: f32) -> i32 {
        whole((self.horizon + 0.5 - (height - self.eye.z) * scale).max(0.0).min(self.height as f32))
    }

    /// How a level surface one cell above or below the eye lies along a row.
    pub fn row_view(&self, y: i32) -> RowView {
        let below_horizon = (y as f32 + 0.5 - self.horizon).abs().max(0.25);
        let depth = self.focal / below_horizon;
        // A floor is squashed far more from row to row than along one, so its size is chosen between the two.
        let footprint = 0.8 * depth / (self.focal * below_horizon).sqrt().min(self.focal);
        RowView { depth, spacing: below_horizon.recip(), footprint }
    }

    pub fn dimming(&self, depth: f32) -> Dimming {
        let fade = 0.35 + 0.8 / (1.0 + depth * depth * (1.0 / (GLOOM * GLOOM)));
        // A little light goes with the player, so that nothing close by is ever black.
        let own = 0.16 / (1.0 + depth * depth * 0.12);
        let full = self.brightness * FULL_LIGHT as f32;
        Dimming { fade: fade * full, own: own * full }
    }
}

/// All in cells: how far off it is, how far apart its pixels are, and how much of it one covers.
pub struct RowView {
    pub depth: f32,
    pub spacing: f32,
    pub footprint: f32,
}

/// What becomes of light at one depth.
#[derive(Clone, Copy)]
pub struct Dimming {
    fade: f32,
    own: f32,
}

impl Dimming {
    pub fn shade(self, light: f32) -> u8 {
        whole((light * self.fade + self.own).min((SHADES - 1) as f32)) as u8
    }
}

/// The whole part of a number from 0 to 32767, to within a 256th. A cast must also allow for any other
/// number, which makes it several times slower.
pub fn whole(number: f32) -> i32 {
    const BIAS: f32 = 32768.0;
    ((number + BIAS).to_bits().wrapping_sub(BIAS.to_bits()) >> 8) as i32
}
