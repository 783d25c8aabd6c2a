//! Textures, stored column by column in one block, each at several sizes.

use std::collections::HashMap;

use image::imageops::{self, FilterType};

use super::shrinking;
use crate::assets::bitmap::Bitmap;
use crate::assets::palette::Palette;
use crate::assets::png_file;
use crate::assets::ramp::Ink;
use crate::content::{Faults, Media, Name, Pack, Ticks};

const WIDEST: u32 = 1024;
const SIZES: usize = 4;
/// A floor is read through a window of this many texels, so that no index of 16 bits needs checking.
const WINDOW: usize = 1 << 16;
const EXPONENT_OF_ONE: usize = f32::MAX_EXP as usize - 1;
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
    /// In texels, at its largest.
    width: f32,
    frames: Vec<[Mip; SIZES]>,
}

impl Texture {
    /// Those of the frame that it shows at this moment.
    #[inline]
    pub fn sizes(&self, now: Ticks) -> Sizes<'_> {
        let mips = match &self.frames[..] {
            [still] => still,
            frames => &frames[(now.0 / FRAME_LASTS.0) as usize % frames.len()],
        };
        Sizes { mips, width: self.width }
    }
}

#[derive(Clone, Copy)]
pub struct Sizes<'a> {
    mips: &'a [Mip; SIZES],
    width: f32,
}

impl Sizes<'_> {
    /// The one to use where a pixel covers this much of a cell.
    #[inline(always)]
    pub fn fitting(self, cells_per_pixel: f32) -> Mip {
        let texels_per_pixel = cells_per_pixel * self.width * 1.1;
        let exponent = (texels_per_pixel.to_bits() >> (f32::MANTISSA_DIGITS - 1)) as usize;
        self.mips[exponent.saturating_sub(EXPONENT_OF_ONE).min(SIZES - 1)]
    }
}

#[derive(Default)]
pub struct Textures {
    pub texels: Vec<Ink>,
    list: Vec<Texture>,
    by_name: HashMap<(Name, Glowing), TextureId>,
}

/// What becomes of the parts of a texture that glow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Glowing {
    AsDrawn,
    Red,
    Out,
}

impl Textures {
    /// Loads `NAME.png`, and `NAME.2.png` and so on as the further frames of an animation.
    pub fn load(
        &mut self,
        pack: &Pack,
        palette: &Palette,
        name: &Name,
        glowing: Glowing,
    ) -> Result<TextureId, Faults> {
        if let Some(&id) = self.by_name.get(&(name.clone(), glowing)) {
            return Ok(id);
        }
        let first = png_file::decode(pack, &Media::Texture.path(name))?;
        let width = first.width().next_power_of_two().clamp(8, WIDEST);
        let height = (first.height() * width / first.width()).clamp(1, WIDEST * 2);
        let fit = |image| {
            let mut bitmap =
                Bitmap::reduce(&imageops::resize(&image, width, height, FilterType::Nearest), palette);
            for ink in &mut bitmap.inks {
                *ink = match glowing {
                    Glowing::AsDrawn => *ink,
                    Glowing::Red => palette.reddened(*ink),
                    Glowing::Out => palette.put_out(*ink),
                };
            }
            bitmap
        };

        let mut frames = vec![self.store_each_size(fit(first), palette)];
        let later = (2..).map(|frame| format!("{}/{name}.{frame}.png", Media::Texture.folder()));
        for path in later.take_while(|path| pack.has(path)) {
            let image = png_file::decode(pack, &path)?;
            frames.push(self.store_each_size(fit(image), palette));
        }

        let id = TextureId(self.list.len() as u16);
        self.list.push(Texture { height: height as f32 / width as f32, width: width as f32, frames });
        self.by_name.insert((name.clone(), glowing), id);
        Ok(id)
    }

    /// The texels from the top of one column on. They go on past its foot.
    #[inline(always)]
    pub fn column(&self, mip: Mip, column: u32) -> &[Ink] {
        &self.texels[(mip.offset + (column << mip.height_bits)) as usize..]
    }

    /// The size to paint a floor or ceiling with, and its texels.
    #[inline(always)]
    pub fn flat(&self, id: TextureId, now: Ticks, mut cells_per_pixel: f32) -> (Mip, &[Ink; WINDOW]) {
        loop {
            let mip = self[id].sizes(now).fitting(cells_per_pixel);
            let fits_the_window = mip.width_bits + mip.height_bits <= 16;
            if fits_the_window {
                let window = self.texels[mip.offset as usize..].first_chunk().expect("the block is padded");
                return (mip, window);
            }
            cells_per_pixel = cells_per_pixel.max(self[id].width.recip()) * 2.0;
        }
    }

    fn store_each_size(&mut self, whole: Bitmap, palette: &Palette) -> [Mip; SIZES] {
        let has_holes = whole.inks.contains(&Ink::CLEAR);
        let mut bitmap = whole.clone();
        let mut mips = [Mip::default(); SIZES];
        for mip in &mut mips {
            *mip = if has_holes {
                self.store(&shrinking::with_the_holes_of(&whole, &bitmap))
            } else {
                self.store(&bitmap)
            };
            bitmap = shrinking::halve(&bitmap, palette);
        }
        mips
    }

    /// The block always ends with a window's worth of padding, which this goes in front of.
    fn store(&mut self, bitmap: &Bitmap) -> Mip {
        let offset = self.texels.len().saturating_sub(WINDOW);
        let rows = bitmap.height.next_power_of_two();
        self.texels.truncate(offset);
        for x in 0..bitmap.width {
            self.texels.extend((0..rows).map(|y| bitmap.at(x, y % bitmap.height)));
        }
        self.texels.resize(self.texels.len() + WINDOW, Ink::CLEAR);
        Mip { offset: offset as u32, width_bits: bitmap.width.ilog2() as u8, height_bits: rows.ilog2() as u8 }
    }
}

impl std::ops::Index<TextureId> for Textures {
    type Output = Texture;

    fn index(&self, id: TextureId) -> &Texture {
        &self.list[usize::from(id.0)]
    }
}
