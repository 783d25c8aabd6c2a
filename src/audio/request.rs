//! A sound that is asked for, before it is known whether it is heard.

use std::sync::Arc;

use glam::Vec2;

use crate::assets::{Sample, Sounds};
use crate::world::ActorId;

/// Answers carry further than the scream, so that the player learns who is coming.
pub const LONGEST_RANGE: f32 = 36.0;
/// A sound that carries this far sets the room ringing. Smaller ones stay dry, and so are easier to place.
const ECHOES_FROM_RANGE: f32 = 18.0;

pub struct SoundRequest {
    pub name: String,
    /// For when there is no sound of that name.
    pub other_name: Option<String>,
    /// Without one, the player makes it.
    pub source: Option<Vec2>,
    /// In cells of open floor.
    pub range: f32,
    pub volume: f32,
    /// Times the sample's own.
    pub pitch: f32,
    /// What it sounds like, which is not always what it means.
    pub caption: Option<&'static str>,
    /// It gives notice of something that the player has a moment to stop or dodge.
    pub is_a_warning: bool,
    /// Whose sound it is. It moves as they do.
    pub maker: Option<ActorId>,
    /// A new cry cuts off its maker's last.
    pub is_a_cry: bool,
}

impl SoundRequest {
    pub fn own(name: &str, volume: f32) -> Self {
        Self {
            name: name.to_owned(),
            other_name: None,
            source: None,
            range: 0.0,
            volume,
            pitch: 1.0,
            caption: None,
            is_a_warning: false,
            maker: None,
            is_a_cry: false,
        }
    }

    pub fn takes<'a>(&self, sounds: &'a Sounds) -> &'a [Arc<Sample>] {
        match (sounds.takes(&self.name), &self.other_name) {
            ([], Some(other)) => sounds.takes(other),
            (takes, _) => takes,
        }
    }

    pub fn at(name: &str, source: Vec2, range: f32, volume: f32) -> Self {
        Self { source: Some(source), range, ..Self::own(name, volume) }
    }

    pub fn captioned(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub fn urgent(self) -> Self {
        Self { is_a_warning: true, ..self }
    }

    pub fn pitched(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    pub fn crier(&self) -> Option<ActorId> {
        self.maker.filter(|_| self.is_a_cry)
    }

    pub fn echoes(&self) -> bool {
        self.range >= ECHOES_FROM_RANGE
    }
}
