//! Freehand drawing for the enclosures: flat shapes, signs, leaves and claw marks.

use glam::{IVec2, Vec2};

use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::{self, *};

/// Column and row.
pub type Point = [i32; 2];

pub const BLACK: Paint = (Steel, 0.07);

fn centre(point: Point) -> Vec2 {
    IVec2::from(point).as_vec2() + 0.5
}

/// The smallest area that holds `points`, with a margin.
fn bounds(points: &[Point], margin: i32) -> Area {
    let corners = points.iter().copied().map(IVec2::from);
    let least = corners.clone().fold(IVec2::MAX, IVec2::min) - margin;
    let size = corners.fold(IVec2::MIN, IVec2::max) + margin + 1 - least;
    [least.x, least.y, size.x, size.y]
}

fn is_near_line(at: Vec2, points: &[Point], radius: f32) -> bool {
    points.windows(2).any(|ends| {
        let (from, to) = (centre(ends[0]), centre(ends[1]));
        let along = (at - from).dot(to - from) / from.distance_squared(to).max(1e-6);
        at.distance(from.lerp(to, along.clamp(0.0, 1.0))) < radius
    })
}

fn is_in_polygon(at: Vec2, corners: &[Point]) -> bool {
    let crossed = (0..corners.len()).filter(|&index| {
        let (from, to) = (centre(corners[index]), centre(corners[(index + 1) % corners.len()]));
        (from.y > at.y) != (to.y > at.y)
            && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x)
    });
    crossed.count() % 2 == 1
}

/// `count` places on a map of this size, each with a number from 0 to 1 of its own.
pub fn scatter(count: i32, [width, height]: Point, seed: i32) -> impl Iterator<Item = (Point, f32)> {
    (0..count).map(move |index| {
        let [x, y, random] = [0, 1, 2].map(|salt| hash(index, salt, seed));
        ([(x * width as f32) as i32, (y * height as f32) as i32], random)
    })
}

/// The point that is `length` from `from`. An angle of 0 is to the right, and it turns clockwise.
pub fn toward(from: Point, angle: f32, length: f32) -> Point {
    let offset = Vec2::new(libm::cosf(angle), libm::sinf(angle)) * length;
    (IVec2::from(from) + offset.round().as_ivec2()).into()
}

impl HeightMap {
    /// As `edit_area`, given the middle of each texel on the map.
    fn edit_near(&mut self, area: Area, change: impl Fn(Vec2, &mut Texel)) -> &mut Self {
        self.edit_area(area, |at, texel| change(centre([at.x + area[0], at.y + area[1]]), texel))
    }

    /// Flat paint, through which the relief still shows.
    pub fn daub(&mut self, [x, y]: Point, radii: [f32; 2], paint: Paint) -> &mut Self {
        let [across, down] = radii.map(|radius| radius as i32 + 1);
        self.edit_near([x - across, y - down, across * 2 + 1, down * 2 + 1], |at, texel| {
            if ((at - centre([x, y])) / Vec2::from(radii)).length() < 1.0 {
                texel.paint = paint;
            }
        })
    }

    /// A line of flat paint.
    pub fn scrawl(&mut self, points: &[Point], radius: f32, paint: Paint) -> &mut Self {
        self.edit_near(bounds(points, radius as i32 + 1), |at, texel| {
            if is_near_line(at, points, radius) {
                texel.paint = paint;
            }
        })
    }

    /// A flat-topped strip, or a groove, at `height`.
    pub fn batten(&mut self, points: &[Point], radius: f32, height: f32, paint: Paint) -> &mut Self {
        self.edit_near(bounds(points, radius as i32 + 1), |at, texel| {
            if is_near_line(at, points, radius) {
                *texel = Texel { paint, height };
            }
        })
    }

    /// A polygon of flat paint.
    pub fn block_in(&mut self, corners: &[Point], paint: Paint) -> &mut Self {
        self.edit_near(bounds(corners, 0), |at, texel| {
            if is_in_polygon(at, corners) {
                texel.paint = paint;
            }
        })
    }

    /// A flat polygon at `height`.
    pub fn cut_out(&mut self, corners: &[Point], height: f32, paint: Paint) -> &mut Self {
        self.edit_near(bounds(corners, 0), |at, texel| {
            if is_in_polygon(at, corners) {
                *texel = Texel { paint, height };
            }
        })
    }

    /// A flat rectangle at `height`, which hides the relief behind it.
    pub fn board(&mut self, area: Area, height: f32, paint: Paint) -> &mut Self {
        self.edit_area(area, |_, texel| *texel = Texel { paint, height })
    }

    /// A board with a raised frame.
    pub fn framed(&mut self, area: Area, height: f32, frame: Paint, face: Paint) -> &mut Self {
        let [left, top, width, rows] = area;
        self.board(area, height + 1.0, frame).board([left + 2, top + 2, width - 4, rows - 4], height, face)
    }

    /// Lines of tiny capitals, down the middle of a wall.
    pub fn wording(&mut self, top: i32, lines: &[&str], paint: Paint) -> &mut Self {
        for (index, line) in (0..).zip(lines) {
            self.text(Font::Tiny, 32, top + index * 7, line, paint);
        }
        self
    }

    /// Paints each `#` of a small drawing.
    pub fn doodle(&mut self, [left, top]: Point, rows: &[&str], paint: Paint) -> &mut Self {
        for (y, row) in (top..).zip(rows) {
            for (x, _) in row.match_indices('#') {
                self.fill([left + x as i32, y, 1, 1], paint);
            }
        }
        self
    }

    /// A pointed leaf at `height`, with one half in shade.
    pub fn leaflet(&mut self, root: Point, tip: Point, radius: f32, height: f32, paint: Paint) -> &mut Self {
        let stem = centre(tip) - centre(root);
        self.edit_near(bounds(&[root, tip], radius as i32 + 1), |at, texel| {
            let along = (at - centre(root)).dot(stem) / stem.length_squared();
            let aside = (at - centre(root)).perp_dot(stem.normalize());
            if (0.0..=1.0).contains(&along) && aside.abs() < radius * 4.0 * along * (1.0 - along) + 0.3 {
                let light = if aside * stem.x > 0.0 { 1.1 } else { 0.86 };
                *texel = Texel { paint: (paint.0, paint.1 * light), height };
            }
        })
    }

    /// A pair that shines in the dark.
    pub fn peering_eyes(&mut self, at: Point, glow: Ramp) -> &mut Self {
        self.doodle(at, &["##....##", ".##..##."], (glow, 0.55))
    }

    /// Three gouges side by side, each with a pale lip.
    pub fn raked(&mut self, from: Point, to: Point, gap: i32, ramp: Ramp) -> &mut Self {
        for claw in 0..3 {
            let shifted = |[x, y]: Point, lip: i32| [x + claw * gap + lip, y - claw % 2 * 3];
            let radius = gap as f32 * 0.2;
            self.leaflet(shifted(from, 1), shifted(to, 1), radius, 2.0, (ramp, 0.92));
            self.leaflet(shifted(from, 0), shifted(to, 0), radius, -2.0, (ramp, 0.22));
        }
        self
    }

    /// The keepers' lever, which is the same in every enclosure but for its plate.
    pub fn keepers_lever(&mut self, is_on: bool, plate: Paint) -> &mut Self {
        let (lamp, handle, label) = if is_on { (GlowGreen, 40, "ON") } else { (GlowRed, 64, "OFF") };
        self.board([14, 18, 36, 58], 9.0, BLACK).stripes([15, 19, 34, 56], (Gold, 0.8));
        self.slab([18, 22, 28, 50], 2, 2.0, plate);
        self.panel([21, 25, 22, 11], -1.0, (lamp, 0.4)).fill([23, 27, 18, 7], BLACK);
        self.text(Font::Tiny, 32, 28, label, (lamp, 0.7));
        self.panel([28, 39, 8, 28], -2.0, (Steel, 0.16));
        self.pipe([32, 52], [32, handle], 2.0, (Steel, 0.85));
        self.pipe([25, handle], [39, handle], 2.8, (Red, 0.7))
    }
}
