//! Textures, stored column by column in one block, each at several sizes.

use std::collections::HashMap;

use glam::Vec3;
use image::imageops::{self, FilterType};

use super::bitmap::{self, Bitmap};
use super::palette::Palette;
use super::ramp::Ink;
use crate::content::{Faults, Media, Name, Pack, Ticks};

const WIDEST: u32 = 1024;
const SIZES: usize = 4;
const FRAME_LASTS: Ticks = Ticks(7);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TextureId(u16);

/// One size of one frame. Both sides are powers of two, the height by repeating its top rows.
#[derive(Clone, Copy, Default)]
pub struct Mip {
    pub offset: u32,
    pub width_bits: u8,
    pub height_bits: u8,
}

/// A texture is one cell wide, whatever its size in texels.
pub struct Texture {
    /// In cells.
    pub height: f32,
    /// Whether it repeats downward by masking alone.
    pub wraps: bool,
    frames: Vec<[Mip; SIZES]>,
}

impl Texture {
    /// The size to use where one pixel covers this much of a cell.
    pub fn mip(&self, now: Ticks, cells_per_pixel: f32) -> Mip {
        let sizes = &self.frames[(now.0 / FRAME_LASTS.0) as usize % self.frames.len()];
        let texels_per_pixel = (cells_per_pixel * (1 << sizes[0].width_bits) as f32 * 1.1) as u32;
        sizes[(texels_per_pixel.max(1).ilog2() as usize).min(SIZES - 1)]
    }
}

#[derive(Default)]
pub struct Textures {
    pub texels: Vec<Ink>,
    list: Vec<Texture>,
    by_name: HashMap<Name, TextureId>,
}

impl Textures {
    /// Loads `NAME.png`, and `NAME.2.png` and so on as the further frames of an animation.
    pub fn load(&mut self, pack: &Pack, palette: &Palette, name: &Name) -> Result<TextureId, Faults> {
        if let Some(&id) = self.by_name.get(name) {
            return Ok(id);
        }
        let first = bitmap::decode(pack, &Media::Texture.path(name))?;
        let width = first.width().next_power_of_two().clamp(8, WIDEST);
        let height = (first.height() * width / first.width()).clamp(1, WIDEST * 2);
        let later = (2..).map(|frame| format!("{}/{name}.{frame}.png", Media::Texture.folder()));
        let later = later.take_while(|path| pack.has(path)).map(|path| bitmap::decode(pack, &path));
        let mut frames = Vec::new();
        for image in std::iter::once(Ok(first)).chain(later) {
            let mut bitmap =
                Bitmap::reduce(&imageops::resize(&image?, width, height, FilterType::Nearest), palette);
            frames.push(std::array::from_fn(|_| {
                let mip = self.store(&bitmap);
                bitmap = halve(&bitmap, palette);
                mip
            }));
        }
        let id = TextureId(self.list.len() as u16);
        self.list.push(Texture {
            height: height as f32 / width as f32,
            wraps: height.is_power_of_two(),
            frames,
        });
        self.by_name.insert(name.clone(), id);
        Ok(id)
    }

    fn store(&mut self, bitmap: &Bitmap) -> Mip {
        let (offset, rows) = (self.texels.len() as u32, bitmap.height.next_power_of_two());
        self.texels
            .extend((0..bitmap.width).flat_map(|x| (0..rows).map(move |y| bitmap.at(x, y % bitmap.height))));
        Mip { offset, width_bits: bitmap.width.ilog2() as u8, height_bits: rows.ilog2() as u8 }
    }
}

impl std::ops::Index<TextureId> for Textures {
    type Output = Texture;

    fn index(&self, id: TextureId) -> &Texture {
        &self.list[usize::from(id.0)]
    }
}

fn halve(bitmap: &Bitmap, palette: &Palette) -> Bitmap {
    Bitmap::from_fn(bitmap.width.div_ceil(2), bitmap.height.div_ceil(2), |x, y| {
        let four = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| bitmap.at((x * 2 + dx) % bitmap.width, (y * 2 + dy) % bitmap.height));
        // A lamp must still shine from far off.
        let glowing = four.into_iter().filter(|ink| ink.glows()).nth(1);
        let mean = four.iter().map(|ink| palette.colours[usize::from(ink.0)]).sum::<Vec3>() / 4.0;
        glowing.unwrap_or_else(|| palette.nearest(mean))
    })
}
