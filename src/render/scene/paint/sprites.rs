//! Painting sprites, along their rows.

use super::painter::BandPainter;
use crate::assets::Ink;
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::brightened;
use crate::render::scene::sprites::{ColumnGroup, ScreenSprite};

impl BandPainter<'_> {
    #[inline(never)]
    pub(super) fn sprite(&mut self, scene: &Scene, sprite: &ScreenSprite, columns: &[ColumnGroup]) {
        for y in self.own_rows(sprite.rows.clone()) {
            let (inks, mut columns) = sprite.row(y, columns);
            let (Some(first), Some(last)) = (columns.first(), columns.last()) else { continue };
            let end = usize::from(last.right);
            let pixels = &mut self.pixels[(y - self.rows.start) * self.width..];
            for (run, torchlight) in scene.beam.across(sprite.pool, y, first.left.into()..end) {
                let colours = self.colours.at_shade(brightened(sprite.shade, torchlight));
                let count = if run.end >= end {
                    columns.len()
                } else {
                    columns.partition_point(|group| usize::from(group.left) < run.end)
                };
                let (in_the_run, after) = columns.split_at(count);
                if sprite.is_pixel_for_pixel {
                    whole_row(pixels, in_the_run, inks, colours);
                } else if sprite.texels_per_pixel >= 1.0 {
                    shrunken_row(pixels, y as u16, in_the_run, inks, colours);
                } else {
                    enlarged_row(pixels, y as u16, in_the_run, inks, colours);
                }
                columns = after;
            }
        }
    }
}

#[inline(always)]
fn whole_row(pixels: &mut [u32], columns: &[ColumnGroup], inks: &[Ink], colours: &[u32; 256]) {
    let Some(first) = columns.first() else { return };
    let inks = &inks[first.u.into()..][..columns.len()];
    for (pixel, &ink) in pixels[first.left.into()..].iter_mut().zip(inks) {
        *pixel = std::hint::select_unpredictable(ink != Ink::CLEAR, colours[usize::from(ink.0)], *pixel);
    }
}

/// Each group is one pixel, and choosing without a branch is quicker at a ragged edge.
#[inline(always)]
fn shrunken_row(pixels: &mut [u32], y: u16, columns: &[ColumnGroup], inks: &[Ink], colours: &[u32; 256]) {
    for group in columns {
        let ink = inks[usize::from(group.u)];
        let pixel = &mut pixels[usize::from(group.left)];
        let shows = (ink != Ink::CLEAR) & (group.top <= y) & (y < group.bottom);
        *pixel = std::hint::select_unpredictable(shows, colours[usize::from(ink.0)], *pixel);
    }
}

#[inline(always)]
fn enlarged_row(pixels: &mut [u32], y: u16, columns: &[ColumnGroup], inks: &[Ink], colours: &[u32; 256]) {
    for group in columns {
        let ink = inks[usize::from(group.u)];
        if ink != Ink::CLEAR && (group.top..group.bottom).contains(&y) {
            pixels[group.left.into()..group.right.into()].fill(colours[usize::from(ink.0)]);
        }
    }
}
