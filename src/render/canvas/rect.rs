//! An upright rectangle of a canvas's pixels.

use glam::{IVec2, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The top left one.
    pub fn corner(self) -> IVec2 {
        IVec2::new(self.x, self.y)
    }

    pub fn middle(self) -> Vec2 {
        Vec2::new(self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0)
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - by * 2, self.height - by * 2)
    }

    pub fn contains(self, point: IVec2) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let shares_columns = self.x < other.x + other.width && other.x < self.x + self.width;
        let shares_rows = self.y < other.y + other.height && other.y < self.y + self.height;
        shares_columns && shares_rows
    }
}
