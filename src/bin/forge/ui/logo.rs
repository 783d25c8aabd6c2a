//! The logo: bevelled chrome letters that end in claws.

use glam::{Vec2, Vec3};

use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

const WIDTH: usize = 300;
const HEIGHT: usize = 68;
const ADVANCE: f32 = 31.5;
const SLANT: f32 = 0.16;
const HORIZON: f32 = 27.0;

/// Strokes through points of x, y and radius, in a box 20 wide and 32 tall.
fn strokes(letter: char) -> &'static [&'static [[i8; 3]]] {
    match letter {
        'B' => &[
            &[[0, -9, 0], [0, 0, 4], [0, 34, 4], [0, 52, 0]],
            &[[0, 0, 4], [14, 0, 4], [19, 5, 4], [19, 10, 4], [14, 15, 3], [0, 15, 3]],
            &[[14, 15, 3], [20, 21, 4], [20, 27, 4], [15, 32, 4], [0, 32, 4]],
        ],
        'R' => &[
            &[[0, 0, 4], [0, 31, 4], [0, 41, 0]],
            &[[0, 0, 4], [14, 0, 4], [19, 5, 4], [19, 12, 4], [14, 17, 3], [0, 17, 3]],
            &[[10, 18, 4], [19, 32, 4], [22, 47, 0]],
        ],
        'O' => &[
            &[
                [5, 0, 4],
                [15, 0, 4],
                [20, 5, 4],
                [20, 27, 4],
                [15, 32, 4],
                [5, 32, 4],
                [0, 27, 4],
                [0, 5, 4],
                [5, 0, 4],
            ],
            &[[10, 2, 2], [10, 13, 0]],
            &[[10, 30, 2], [10, 21, 0]],
        ],
        'D' => &[
            &[[0, 0, 4], [0, 32, 4], [0, 44, 0]],
            &[[0, 0, 4], [13, 0, 4], [20, 7, 4], [20, 25, 4], [13, 32, 4], [0, 32, 4]],
        ],
        'C' => &[&[
            [22, 11, 0],
            [18, 0, 4],
            [5, 0, 4],
            [0, 5, 4],
            [0, 27, 4],
            [5, 32, 4],
            [18, 32, 4],
            [22, 21, 0],
        ]],
        'A' => &[
            &[
                [-1, 44, 0],
                [0, 30, 4],
                [0, 9, 4],
                [8, 0, 4],
                [12, 0, 4],
                [20, 9, 4],
                [20, 30, 4],
                [20, 41, 0],
            ],
            &[[0, 19, 3], [20, 19, 3]],
        ],
        'L' => &[&[[1, -9, 0], [1, 1, 4], [1, 32, 4], [17, 32, 4], [21, 50, 0]]],
        _ => panic!("the logo has no {letter}"),
    }
}

/// How far inside the letters a point is.
fn depth(point: Vec2) -> f32 {
    let mut deepest = f32::MIN;
    for (index, letter) in "BROODCALL".chars().enumerate() {
        let own = point - Vec2::new(12.0 + index as f32 * ADVANCE + (HORIZON - point.y) * SLANT, 12.0);
        for pair in strokes(letter).iter().flat_map(|stroke| stroke.windows(2)) {
            let [from, to] = [pair[0], pair[1]].map(|point| Vec3::from(point.map(f32::from)));
            let run = (to - from).truncate();
            let along = ((own - from.truncate()).dot(run) / run.length_squared()).clamp(0.0, 1.0);
            let nearest = from.lerp(to, along);
            deepest = deepest.max(nearest.z + 0.4 - own.distance(nearest.truncate()));
        }
    }
    deepest
}

pub fn draw() -> Picture {
    Picture::from_fn(WIDTH, HEIGHT, |x, y| {
        let point = Vec2::new(x as f32, y as f32);
        let inside = depth(point);
        let facing = depth(point + 0.6) - depth(point - 0.6);
        let below = point.y - HORIZON - libm::sinf(point.x * 0.11) * 1.2;
        match inside {
            1.5.. if below < 0.0 => Ramp::Blue.ink(1.08 + below * 0.032),
            1.5.. if below < 1.5 => Ramp::Violet.ink(0.15),
            1.5.. => Ramp::Green.ink(0.25 + below * 0.042),
            0.0.. if point.y > 48.0 => Ramp::GlowGreen.ink(0.5 + facing * 0.3),
            0.0.. => Ramp::Steel.ink(0.66 + facing * 0.26),
            _ if inside > -1.5 || depth(point - Vec2::new(1.5, 2.5)) > -1.0 => Ramp::Slate.ink(0.0),
            _ => Ink::CLEAR,
        }
    })
}
