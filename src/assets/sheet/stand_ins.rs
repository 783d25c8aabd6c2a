//! Poses for a sheet that lacks them, made by leaning, stretching and tinting its `idle`.

use glam::{Mat2, Vec2, Vec3};

use super::fit::Fit;
use super::sprite::Sprite;
use crate::assets::palette::Palette;
use crate::assets::ramp::Ink;

const WOUND: Vec3 = Vec3::new(255.0, 70.0, 50.0);
/// The share of its height that a body has when it is down.
const FALLEN_HEIGHT: f32 = 0.28;

pub struct StandIn {
    pub name: &'static str,
    pub seconds: f32,
    pub moments: Vec<Stance>,
}

#[derive(Clone, Copy)]
pub struct Stance {
    /// In degrees, clockwise.
    lean: f32,
    stretch: Vec2,
    /// The share of its height by which it is lower.
    drop: f32,
    redness: f32,
    brightness: f32,
}

const UPRIGHT: Stance = Stance { lean: 0.0, stretch: Vec2::ONE, drop: 0.0, redness: 0.0, brightness: 1.0 };

/// `is_a_still` is for a sheet whose only pose is one moment of `idle`, which has this `size`.
pub fn stand_ins(fit: Fit, size: Vec2, is_a_still: bool) -> Vec<StandIn> {
    let pose = |name: &'static str, seconds: f32, moments: &[Stance]| StandIn {
        name,
        seconds,
        moments: moments.to_vec(),
    };
    let leaning = |lean: f32| Stance { lean, ..UPRIGHT };
    let stretched = |x: f32, y: f32| Stance { stretch: Vec2::new(x, y), ..UPRIGHT };
    match fit {
        Fit::Creature { .. } => {
            let wince = Stance { lean: -8.0, redness: 0.55, ..stretched(1.04, 0.93) };
            let mut poses = vec![
                pose("pain", 0.3, &[wince, Stance { redness: 0.25, ..leaning(-4.0) }]),
                pose("die", 0.6, &fall(size)),
            ];
            if is_a_still {
                let stepping = stretched(1.02, 0.96);
                poses.extend([
                    pose("walk", 1.0, &[leaning(-4.0), stepping, leaning(4.0), stepping]),
                    // The last third of each of these is the blow, or the scream.
                    pose(
                        "attack",
                        1.0,
                        &[
                            stretched(1.05, 0.9),
                            stretched(1.1, 0.8),
                            Stance { lean: 6.0, ..stretched(1.2, 1.12) },
                        ],
                    ),
                    pose("call", 1.0, &[stretched(1.05, 0.94), stretched(1.12, 0.9), stretched(0.92, 1.16)]),
                    pose("lurk", 1.0, &[stretched(1.08, 0.82)]),
                ]);
            }
            poses
        }
        Fit::Thing { is_a_lamp: true, .. } => {
            vec![pose("out", 1.0, &[Stance { brightness: 0.4, ..UPRIGHT }])]
        }
        Fit::Weapon if is_a_still => {
            let kick = |share: f32| Stance {
                lean: 5.0 * share,
                stretch: Vec2::splat(1.0 + 0.14 * share),
                drop: 0.22 * share,
                ..UPRIGHT
            };
            vec![pose("fire", 0.24, &[Stance { brightness: 1.4, ..kick(1.0) }, kick(0.7), kick(0.35)])]
        }
        Fit::Thing { .. } | Fit::Weapon | Fit::Effect | Fit::Missile => Vec::new(),
    }
}

/// One that is tall topples, and one that is wide slumps.
fn fall(size: Vec2) -> [Stance; 6] {
    let topples = size.y > size.x;
    let lean = if topples { -90.0 } else { 0.0 };
    let flattened = if topples { (FALLEN_HEIGHT * size.y / size.x).min(1.0) } else { FALLEN_HEIGHT };
    [0.08, 0.2, 0.42, 0.7, 0.92, 1.0].map(|share: f32| Stance {
        lean: lean * share,
        stretch: Vec2::new(1.0, 1.0 + (flattened - 1.0) * share),
        drop: 0.03 * share,
        redness: 0.6 - 0.45 * share,
        brightness: 1.0 - 0.4 * share,
    })
}

impl Stance {
    pub fn of(self, idle: &Sprite, palette: &Palette) -> Sprite {
        let tint = |ink: Ink| {
            let is_untouched = ink == Ink::CLEAR || (self.redness == 0.0 && self.brightness == 1.0);
            let colour = palette.colours[usize::from(ink.0)];
            if is_untouched {
                ink
            } else {
                palette.nearest(colour.lerp(WOUND, self.redness) * self.brightness)
            }
        };
        let bent = idle.bent(Mat2::from_diagonal(self.stretch) * Mat2::from_angle(self.lean.to_radians()));
        let bottom_middle = |sprite: &Sprite| sprite.corner() + sprite.size() * Vec2::new(0.5, 1.0);
        let place = bottom_middle(idle) + Vec2::Y * self.drop * idle.size().y;
        bent.recoloured(tint).moved(place - bottom_middle(&bent))
    }
}
