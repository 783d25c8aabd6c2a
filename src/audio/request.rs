//! A sound that is asked for, before it is known whether it is heard.

use glam::Vec2;

use crate::world::ActorId;

/// Answers carry further than the scream, so that the player learns who is coming.
pub const LONGEST_RANGE: f32 = 36.0;

pub struct SoundRequest {
    pub name: String,
    /// Without one, the player makes it.
    pub source: Option<Vec2>,
    /// In cells of open floor.
    pub range: f32,
    pub volume: f32,
    pub caption: Option<&'static str>,
    /// Whose cry it is. A new one cuts off their last.
    pub cried_by: Option<ActorId>,
}

impl SoundRequest {
    pub fn own(name: &str, volume: f32) -> Self {
        Self { name: name.to_owned(), source: None, range: 0.0, volume, caption: None, cried_by: None }
    }

    pub fn at(name: &str, source: Vec2, range: f32, volume: f32) -> Self {
        Self { source: Some(source), range, ..Self::own(name, volume) }
    }

    pub fn captioned(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }
}
