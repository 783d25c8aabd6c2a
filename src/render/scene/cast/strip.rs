//! What was found in a strip of columns.

use std::ops::Range;

use super::covering::FaceColumn;
use super::openings::Openings;
use super::spans::Spans;
use super::veils::Veil;
use super::wall_inks::WallInks;

#[derive(Default)]
pub struct Strip {
    pub openings: Openings,
    pub walls: WallInks,
    pub spans: Spans,
    pub veils: Vec<Veil>,
    /// Those of the face in hand.
    pub(super) face_columns: Vec<FaceColumn>,
}

impl Strip {
    pub(super) fn begin(&mut self, columns: Range<usize>, height: i32) {
        self.openings.begin(columns.clone(), height);
        self.walls.begin(columns.clone(), height as usize);
        self.spans.begin(columns, height as usize);
        self.veils.clear();
    }
}
