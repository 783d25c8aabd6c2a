//! Reading the light between the nodes of a map.

use glam::UVec2;

/// The value of a node at which a texture shows its own colours.
pub const FULL: f32 = 160.0;

/// The light at a spot, in 65536ths of the least that a node can hold.
#[derive(Clone, Copy, PartialEq)]
pub struct Reading(pub i32);

impl Reading {
    pub const DARK: Self = Self(0);
    /// What shows a texture's own colours.
    pub const FULL: f32 = FULL * 65536.0;

    /// `across` and `down` are in 256ths.
    #[inline(always)]
    pub(super) fn between(upper: [u8; 2], lower: [u8; 2], across: u8, down: u8) -> Self {
        let mix = |from: i32, to: i32, share: u8| (from << 8) + (to - from) * i32::from(share);
        let mix_pair = |[left, right]: [u8; 2]| mix(left.into(), right.into(), across);
        Self(mix(mix_pair(upper), mix_pair(lower), down))
    }

    /// `share` is in 256ths.
    #[inline(always)]
    pub fn scaled(self, share: i32) -> Self {
        Self((self.0 >> 8) * share)
    }

    #[inline(always)]
    pub fn light(self) -> f32 {
        self.0 as f32 * (1.0 / Self::FULL)
    }
}

/// Those of spots in a line, for the picture. Beyond the edge of the map they mean nothing.
pub struct Readings<'a> {
    /// The nodes, and those that are a row below them.
    upper: &'a [u8],
    lower: &'a [u8],
    width: u32,
    place: UVec2,
    step: UVec2,
}

impl<'a> Readings<'a> {
    /// `place` and `step` are in nodes, in 16.16 fixed point.
    #[inline(always)]
    pub(super) fn new(nodes: &'a [u8], width: usize, place: UVec2, step: UVec2) -> Self {
        let lower = &nodes[width..];
        Self { upper: &nodes[..lower.len()], lower, width: width as u32, place, step }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Reading {
        let UVec2 { x, y } = self.place;
        self.place = self.place.wrapping_add(self.step);
        let left = ((y >> 16) * self.width + (x >> 16)) as usize;
        match (self.upper.get(left..left + 2), self.lower.get(left..left + 2)) {
            (Some(&[a, b]), Some(&[c, d])) => {
                Reading::between([a, b], [c, d], (x >> 8) as u8, (y >> 8) as u8)
            }
            _ => Reading::DARK,
        }
    }
}
