//! Painting floors and ceilings, along their rows.

use std::ops::Range;

use super::flat_light::FlatLight;
use super::painter::BandPainter;
use crate::assets::Ink;
use crate::render::scene::beam::{FLOOR_SQUARENESS, Runs};
use crate::render::scene::brush::{Brush, Sweep, SweepLayer, Swept};
use crate::render::scene::cast::Span;
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::brightened;

impl BandPainter<'_> {
    /// Each goes in runs of `RUN` pixels under one light.
    #[inline(always)]
    pub(super) fn spans<const RUN: usize>(&mut self, brush: Brush, spans: &[Span]) {
        let scene = self.scene;
        let mut light = FlatLight::default();
        for span in spans {
            let y = usize::from(span.y);
            let columns = usize::from(span.left)..usize::from(span.right);
            let line = scene.line_across(span.flat.height(), y, columns.start);
            let (mip, texels) =
                scene.assets.textures.flat(span.flat.texture, scene.world.now, line.footprint);
            let torch = scene.beam.across(scene.beam.on(line.depth, FLOOR_SQUARENESS), y, columns.clone());
            light.measure::<RUN>(scene, &line, columns.len());
            let sweep = Sweep::new(mip, texels, line.start, line.step);
            let length = columns.len();
            brush.sweep(
                sweep,
                length,
                SpanLayer::<RUN> { scene, row: self.row(y), columns, light: &light, torch },
            );
        }
    }
}

struct SpanLayer<'a, const RUN: usize> {
    scene: &'a Scene<'a>,
    row: &'a mut [Ink],
    columns: Range<usize>,
    light: &'a FlatLight,
    torch: Runs<'a>,
}

impl<const RUN: usize> SweepLayer for SpanLayer<'_, RUN> {
    /// Every run is laid whole. What it spills is painted over by the next or, after the last, put back.
    #[inline(always)]
    fn lay(self, swept: &impl Swept) {
        let Self { scene, row, columns, light, torch } = self;
        let beyond: [Ink; RUN] = *row[columns.end..].first_chunk().expect("a row has room to overrun");
        let shadings = scene.shadings;
        for (lit, torchlight) in torch {
            let first = lit.start - columns.start;
            let mut tones = light.runs::<RUN>(first);
            let runs = row[lit.start..].as_chunks_mut::<RUN>().0[..lit.len().div_ceil(RUN)].iter_mut();
            let runs = runs.enumerate().map(|(index, run)| (first + index * RUN, run));
            // Most spans have only white light, and a loop of their own does a third less for each run.
            if torchlight == 0 && !light.has_red() {
                for (along, run) in runs {
                    *run = swept.lit(along, &shadings[usize::from(tones.next().white_shade())]);
                }
            } else {
                for (along, run) in runs {
                    let tone = tones.next();
                    let shade = if light.has_red() { tone.shade() } else { tone.white_shade() };
                    let shade = if torchlight > 0 { brightened(shade, torchlight) } else { shade };
                    *run = swept.lit(along, &shadings[usize::from(shade)]);
                }
            }
        }
        row[columns.end..][..RUN].copy_from_slice(&beyond);
    }
}
