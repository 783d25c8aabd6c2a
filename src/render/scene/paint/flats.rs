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
            let line = scene.line_across(span.flat.height, y, columns.start);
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
        for (lit, torchlight) in torch {
            let mut x = lit.start;
            while x < lit.end {
                let along = x - columns.start;
                let shade = light.shade(along + RUN / 2);
                let shade = if torchlight > 0 { brightened(shade, torchlight) } else { shade };
                row[x..x + RUN].copy_from_slice(&swept.lit::<RUN>(along, scene.shading(shade)));
                x += RUN;
            }
        }
        row[columns.end..][..RUN].copy_from_slice(&beyond);
    }
}
