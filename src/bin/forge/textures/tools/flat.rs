//! Flat shapes. Those that take a height hide the relief behind them, and the rest are only paint.

use glam::{IVec2, Vec2};

use super::places::{Point, bounds, middle_of};
use crate::height_map::{Area, HeightMap, Paint, Texel};

impl HeightMap {
    pub fn paint_oval(&mut self, middle: Point, radii: [f32; 2], paint: Paint) -> &mut Self {
        let radii = Vec2::from(radii);
        self.edit_by_middles(bounds(&[middle], radii.max_element() as i32 + 1), |at, texel| {
            if ((at - middle_of(middle)) / radii).length() < 1.0 {
                texel.paint = paint;
            }
        })
    }

    pub fn paint_line(&mut self, points: &[Point], radius: f32, paint: Paint) -> &mut Self {
        self.edit_line(points, radius, |texel| texel.paint = paint)
    }

    /// Exactly one texel wide at any slant, which `paint_line` is not.
    pub fn hairline(&mut self, points: &[Point], paint: Paint) -> &mut Self {
        for ends in points.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(IVec2::from);
            let steps = (to - from).abs().max_element().max(1);
            for step in 0..=steps {
                let at = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2();
                self.fill([at.x, at.y, 1, 1], paint);
            }
        }
        self
    }

    pub fn paint_polygon(&mut self, corners: &[Point], paint: Paint) -> &mut Self {
        self.edit_polygon(corners, |texel| texel.paint = paint)
    }

    /// A rectangle.
    pub fn board(&mut self, area: Area, height: f32, paint: Paint) -> &mut Self {
        self.edit_area(area, |_, texel| *texel = Texel { paint, height })
    }

    pub fn framed_board(&mut self, area: Area, height: f32, frame: Paint, face: Paint) -> &mut Self {
        let [left, top, width, rows] = area;
        self.board(area, height + 1.0, frame);
        self.board([left + 2, top + 2, width - 4, rows - 4], height, face)
    }

    /// A circle about the corner of a texel, and so an even number of them wide.
    pub fn roundel(&mut self, [x, y]: Point, radius: i32, height: f32, paint: Paint) -> &mut Self {
        self.oval([x, y, radius, radius].map(|length| length as f32), height, 0.0, paint)
    }

    /// A circle about the middle of a texel, and so an odd number of them wide.
    pub fn stud(&mut self, middle: Point, radius: f32, height: f32, paint: Paint) -> &mut Self {
        self.strip(&[middle, middle], radius, height, paint)
    }

    /// A line with round ends.
    pub fn strip(&mut self, points: &[Point], radius: f32, height: f32, paint: Paint) -> &mut Self {
        self.edit_line(points, radius, |texel| *texel = Texel { paint, height })
    }

    pub fn polygon(&mut self, corners: &[Point], height: f32, paint: Paint) -> &mut Self {
        self.edit_polygon(corners, |texel| *texel = Texel { paint, height })
    }

    fn edit_line(&mut self, points: &[Point], radius: f32, change: impl Fn(&mut Texel)) -> &mut Self {
        self.edit_by_middles(bounds(points, radius as i32 + 1), |at, texel| {
            if is_near_line(at, points, radius) {
                change(texel);
            }
        })
    }

    fn edit_polygon(&mut self, corners: &[Point], change: impl Fn(&mut Texel)) -> &mut Self {
        self.edit_by_middles(bounds(corners, 0), |at, texel| {
            if is_in_polygon(at, corners) {
                change(texel);
            }
        })
    }
}

fn is_near_line(at: Vec2, points: &[Point], radius: f32) -> bool {
    points.windows(2).any(|ends| {
        let (from, to) = (middle_of(ends[0]), middle_of(ends[1]));
        let along = (at - from).dot(to - from) / from.distance_squared(to).max(1e-6);
        at.distance(from.lerp(to, along.clamp(0.0, 1.0))) < radius
    })
}

fn is_in_polygon(at: Vec2, corners: &[Point]) -> bool {
    let sides_to_the_right = (0..corners.len()).filter(|&index| {
        let from = middle_of(corners[index]);
        let to = middle_of(corners[(index + 1) % corners.len()]);
        let spans_the_row = (from.y > at.y) != (to.y > at.y);
        spans_the_row && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x)
    });
    sides_to_the_right.count() % 2 == 1
}
