//! Painting sprites, along their rows.

use super::painter::BandPainter;
use crate::render::scene::brush::Brush;
use crate::render::scene::dimming::brightened;
use crate::render::scene::sprites::{ColumnGroup, ScreenSprite};

impl BandPainter<'_> {
    #[inline(always)]
    pub(super) fn sprite(&mut self, brush: Brush, sprite: &ScreenSprite, groups: &[ColumnGroup]) {
        let scene = self.scene;
        for y in self.own_rows(sprite.rows.clone()) {
            let (stroke, drawn) = sprite.row(y);
            let line = self.row(y);
            let shows = |group: &ColumnGroup| group.rows.contains(&(y as u16));
            let go_together =
                |a: &ColumnGroup, b: &ColumnGroup| a.columns.end == b.columns.start && shows(a) == shows(b);
            for together in groups.chunk_by(go_together).filter(|together| shows(&together[0])) {
                let left = drawn.start.max(together[0].columns.start.into());
                let right = drawn.end.min(together[together.len() - 1].columns.end.into());
                for (run, torchlight) in scene.beam.across(sprite.pool, y, left..right) {
                    let stroke = stroke.after(run.start - sprite.left);
                    brush.stroke::<true>(
                        line,
                        run,
                        stroke,
                        scene.shading(brightened(sprite.shade, torchlight)),
                    );
                }
            }
        }
    }
}
