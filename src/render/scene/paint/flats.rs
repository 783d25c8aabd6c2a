//! Painting floors and ceilings, along their rows.

use super::painter::BandPainter;
use super::texel_stepper::TexelStepper;
use crate::render::frame::Colours;
use crate::render::scene::beam::FLOOR_SQUARENESS;
use crate::render::scene::cast::Span;
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::brightened;

impl BandPainter<'_> {
    /// It goes in runs of `RUN` pixels, each under one light. Under the torch, which hides the steps, they are longer.
    #[inline(never)]
    pub(super) fn span<const RUN: usize, const LONG_RUN: usize>(&mut self, scene: &Scene, span: &Span) {
        let y = usize::from(span.y);
        let left = usize::from(span.left);
        let line = scene.line_across(span.flat.height, y, left);
        let (mip, texels) = scene.assets.textures.flat(span.flat.texture, scene.world.now, line.footprint);
        let mut stepper = TexelStepper::new(mip, texels, line.start, line.step);
        let mut white = scene.light.white_along(line.start, line.step);
        let dimming = scene.camera.dimming(line.depth);
        let pool = scene.beam.on(line.depth, FLOOR_SQUARENESS);
        let colours = self.colours;
        let row = &mut self.pixels[(y - self.rows.start) * self.width..];

        for (columns, torchlight) in scene.beam.across(pool, y, left..span.right.into()) {
            let mut done = (columns.start - left) as f32;
            let pixels = &mut row[columns];
            if scene.light.has_red() {
                in_runs::<RUN>(
                    pixels,
                    &mut stepper,
                    colours,
                    #[inline(always)]
                    |count| {
                        done += count as f32;
                        let middle = line.start + line.step * (done - count as f32 / 2.0);
                        brightened(dimming.shade(scene.light.at(middle)), torchlight)
                    },
                );
            } else if torchlight > 0 {
                in_runs::<LONG_RUN>(
                    pixels,
                    &mut stepper,
                    colours,
                    #[inline(always)]
                    |count| brightened(dimming.white_shade(white.next(count)), torchlight),
                );
            } else {
                in_runs::<RUN>(
                    pixels,
                    &mut stepper,
                    colours,
                    #[inline(always)]
                    |count| dimming.white_shade(white.next(count)),
                );
            }
        }
    }
}

/// `shade_of_the_next` is given a number of pixels.
#[inline(always)]
fn in_runs<const RUN: usize>(
    pixels: &mut [u32],
    stepper: &mut TexelStepper,
    colours: &Colours,
    mut shade_of_the_next: impl FnMut(usize) -> u8,
) {
    let (runs, rest) = pixels.as_chunks_mut::<RUN>();
    for run in runs {
        stepper.paint(run, colours.at_shade(shade_of_the_next(RUN)));
    }
    if !rest.is_empty() {
        stepper.paint(rest, colours.at_shade(shade_of_the_next(rest.len())));
    }
}
