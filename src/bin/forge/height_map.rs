//! A surface as maps of height and paint, which is then lit from the top left. It tiles both ways.

use glam::{IVec2, Vec2, Vec3};

use crate::font::Font;
use crate::noise;
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

/// A ramp, and how far up it the surface is when it lies flat.
pub type Paint = (Ramp, f32);
/// What is left in this paint can be seen through.
pub const HOLE: Paint = (Ramp::Steel, -1.0);
/// Left, top, width and height.
pub type Area = [i32; 4];

#[derive(Clone, Copy)]
pub struct Texel {
    pub paint: Paint,
    /// In texels.
    pub height: f32,
}

impl Texel {
    pub fn glows(&self) -> bool {
        self.paint.0.glows()
    }
}

#[derive(Clone)]
pub struct HeightMap {
    size: IVec2,
    texels: Vec<Texel>,
}

impl HeightMap {
    pub fn new(width: i32, height: i32, paint: Paint) -> Self {
        Self {
            size: IVec2::new(width, height),
            texels: vec![Texel { paint, height: 0.0 }; (width * height) as usize],
        }
    }

    pub fn rows(&self) -> i32 {
        self.size.y
    }

    fn index(&self, at: IVec2) -> usize {
        let at = at.rem_euclid(self.size);
        (at.y * self.size.x + at.x) as usize
    }

    pub fn texel_at(&self, at: Vec2) -> Texel {
        self.texels[self.index(at.floor().as_ivec2())]
    }

    /// Changes each texel of an area, given its place within the area.
    pub fn edit_area(
        &mut self,
        [left, top, width, height]: Area,
        change: impl Fn(IVec2, &mut Texel),
    ) -> &mut Self {
        for y in 0..height {
            for x in 0..width {
                let index = self.index(IVec2::new(left + x, top + y));
                change(IVec2::new(x, y), &mut self.texels[index]);
            }
        }
        self
    }

    /// Changes each texel of an area, given the place of its middle on the map.
    pub fn edit_by_middles(&mut self, area: Area, change: impl Fn(Vec2, &mut Texel)) -> &mut Self {
        let corner = IVec2::new(area[0], area[1]);
        self.edit_area(area, |at, texel| change((corner + at).as_vec2() + 0.5, texel))
    }

    /// Changes every texel, given the place of its middle.
    pub fn edit_texels(&mut self, change: impl Fn(Vec2, &mut Texel)) -> &mut Self {
        self.edit_by_middles([0, 0, self.size.x, self.size.y], change)
    }

    /// Changes every texel, given its place from 0 to 1 each way.
    pub fn edit_all(&mut self, change: impl Fn(Vec2, &mut Texel)) -> &mut Self {
        let size = self.size.as_vec2();
        self.edit_texels(|at, texel| change(at / size, texel))
    }

    /// Changes each texel that a pipe covers, given how far the pipe bulges there and its radius.
    pub fn edit_under_pipe(
        &mut self,
        from: [f32; 3],
        to: [f32; 3],
        change: impl Fn(f32, f32, &mut Texel),
    ) -> &mut Self {
        let [a, b] = [from, to].map(|end| Vec3::from(end).truncate());
        let reach = from[2].max(to[2]) + 1.0;
        let corner = (a.min(b) - reach).floor().as_ivec2();
        let extent = ((a - b).abs() + reach * 2.0 + 1.0).as_ivec2();
        self.edit_by_middles([corner.x, corner.y, extent.x, extent.y], |at, texel| {
            let along = ((at - a).dot(b - a) / a.distance_squared(b).max(1e-6)).clamp(0.0, 1.0);
            let radius = from[2] + (to[2] - from[2]) * along;
            let spare = radius * radius - at.distance_squared(a.lerp(b, along));
            if spare > 0.0 {
                change(spare.sqrt(), radius, texel);
            }
        })
    }

    pub fn fill(&mut self, area: Area, paint: Paint) -> &mut Self {
        self.edit_area(area, |_, texel| texel.paint = paint)
    }

    /// A bevelled panel, raised or sunk by `rise`, with its corners cut off by `chamfer`.
    pub fn slab(&mut self, area: Area, chamfer: i32, rise: f32, paint: Paint) -> &mut Self {
        self.edit_area(area, |at, texel| {
            let edge = at.min(IVec2::new(area[2], area[3]) - 1 - at);
            let inside = edge.min_element().min(edge.element_sum() - chamfer);
            if inside >= 0 {
                texel.height += rise.signum() * (inside as f32 + 1.0).min(rise.abs());
                texel.paint = paint;
            }
        })
    }

    pub fn panel(&mut self, area: Area, rise: f32, paint: Paint) -> &mut Self {
        self.slab(area, 0, rise, paint)
    }

    /// A round pipe whose radius runs from one end's to the other's. Each end is x, y and radius.
    pub fn taper(&mut self, from: [f32; 3], to: [f32; 3], paint: Paint) -> &mut Self {
        let middle = Vec3::from(from).midpoint(Vec3::from(to)).truncate();
        let base = self.texel_at(middle.trunc()).height;
        self.edit_under_pipe(from, to, |bulge, radius, texel| {
            texel.paint = (paint.0, paint.1 * (0.72 + 0.36 * bulge / radius));
            texel.height = texel.height.max(base + bulge);
        })
    }

    pub fn pipe(&mut self, from: [i32; 2], to: [i32; 2], radius: f32, paint: Paint) -> &mut Self {
        self.taper([from[0] as f32, from[1] as f32, radius], [to[0] as f32, to[1] as f32, radius], paint)
    }

    pub fn knob(&mut self, x: i32, y: i32, radius: f32, paint: Paint) -> &mut Self {
        self.pipe([x, y], [x, y], radius, paint)
    }

    /// A flat disc, raised or sunk.
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, rise: f32, paint: Paint) -> &mut Self {
        self.edit_area([x - radius, y - radius, radius * 2, radius * 2], |at, texel| {
            let inside = radius as f32 - (at.as_vec2() + 0.5 - radius as f32).length();
            if inside > 0.0 {
                texel.paint = paint;
                texel.height += rise.signum() * (inside + 0.5).min(rise.abs());
            }
        })
    }

    /// A rivet just inside each corner of an area.
    pub fn rivets(&mut self, [left, top, width, height]: Area, paint: Paint) -> &mut Self {
        for (x, y) in [(3, 3), (width - 3, 3), (3, height - 3), (width - 3, height - 3)] {
            self.knob(left + x, top + y, 1.3, paint);
        }
        self
    }

    /// Slats across a recess, one every `pitch` rows.
    pub fn grille(&mut self, area: Area, pitch: i32, paint: Paint) -> &mut Self {
        let [left, top, width, height] = area;
        self.panel(area, -1.0, paint);
        self.edit_area([left + 1, top + 1, width - 2, height - 2], |at, texel| {
            let row = at.y % pitch;
            texel.paint.1 *= if row == 0 { 0.2 } else { 1.25 - row as f32 / pitch as f32 * 0.6 };
        })
    }

    pub fn stripes(&mut self, area: Area, paint: Paint) -> &mut Self {
        self.edit_area(area, |at, texel| {
            texel.paint = if (at.x + area[0] + at.y) % 8 < 4 { paint } else { (Ramp::Steel, 0.14) }
        })
    }

    /// Writes capitals centred on `x`.
    pub fn text(&mut self, font: Font, x: i32, top: i32, text: &str, paint: Paint) -> &mut Self {
        let line = font.line(text);
        let width = line.width as i32;
        self.edit_area([x - width / 2, top, width, line.height as i32], |at, texel| {
            if line[(at.x as usize, at.y as usize)] != Ink::CLEAR {
                texel.paint = paint;
            }
        })
    }

    /// Blotches, and streaks that run down.
    pub fn grime(&mut self, amount: f32, seed: i32) -> &mut Self {
        self.edit_all(|at, texel| {
            let dirt = noise::clouds(at, IVec2::new(3, 3), seed) * 0.65
                + noise::smooth(at, IVec2::new(21, 2), seed + 9) * 0.35;
            if !texel.glows() {
                texel.paint.1 *= 1.0 + (dirt - 0.5) * amount * 2.0;
            }
        })
    }

    /// Paints over ragged patches that cover about `share` of the map, low places first.
    pub fn patches(&mut self, share: f32, seed: i32, ramp: Ramp) -> &mut Self {
        self.edit_all(|at, texel| {
            let wear = noise::clouds(at, IVec2::new(4, 4), seed)
                + noise::smooth(at, IVec2::splat(32), seed) * 0.14
                + texel.height * 0.012;
            if wear < 0.33 + share * 0.5 && !texel.glows() {
                texel.paint = (ramp, texel.paint.1 * 0.85);
            }
        })
    }

    /// Darkens toward the floor and the ceiling, as a wall is.
    pub fn vignette(&mut self) -> &mut Self {
        self.edit_all(|at, texel| {
            if !texel.glows() {
                texel.paint.1 *= 1.06 - (at.y - 0.42) * (at.y - 0.42) * 0.85;
            }
        })
    }

    /// A wall as the years have left it.
    pub fn aged(mut self, dirt: f32, seed: i32) -> Self {
        self.grime(dirt, seed).vignette();
        self
    }

    pub fn lit(&self) -> Picture {
        Picture::from_fn(self.size.x as usize, self.size.y as usize, |x, y| {
            self.ink_at(IVec2::new(x as i32, y as i32))
        })
    }

    fn ink_at(&self, at: IVec2) -> Ink {
        let texel = self.texels[self.index(at)];
        let (ramp, tone) = texel.paint;
        if tone < 0.0 {
            return Ink::CLEAR;
        }
        if texel.glows() {
            return ramp.ink(tone);
        }
        let above = |dx: i32, dy: i32| self.texels[self.index(at + IVec2::new(dx, dy))].height - texel.height;
        let faces_light = ((-above(-1, 0)).max(0.0) * 0.7 + (-above(0, -1)).max(0.0)).min(1.6);
        let faces_away = ((-above(1, 0)).max(0.0) * 0.7 + (-above(0, 1)).max(0.0)).min(1.6);
        let shadow =
            (1..=3).map(|step| above(-step, -step) - (step - 1) as f32 * 0.8).fold(0.0, f32::max).min(2.0);
        let hollow =
            (0..25).map(|index| above(index % 5 - 2, index / 5 - 2).clamp(0.0, 3.0)).sum::<f32>() / 25.0;
        let light = 1.0 + faces_light * 0.3 - faces_away * 0.24 - shadow * 0.17 - hollow * 0.16;
        ramp.ink(tone * light + (noise::hash(at.x, at.y, 7) - 0.5) * 0.035)
    }
}
