//! A sound as it reaches the player.

use crate::assets::Sample;
use crate::audio::listener::Arrival;
use crate::audio::request::SoundRequest;
use crate::world::{Viewer, Visibility};

/// In cells of open floor.
const CLOSE_WITHIN: f32 = 3.5;
const FAR_BEYOND: f32 = 12.0;
/// Further off, further round or in less light than this, what a creature is doing cannot be made out.
const PLAIN_WITHIN: f32 = 12.0;
const PLAIN_EITHER_SIDE: f32 = 35_f32.to_radians();
const PLAIN_LIGHT: Visibility = Visibility(0.6);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Nearness {
    Close,
    Middling,
    Far,
    /// Through a door or glass, there is no telling.
    Muffled,
}

pub struct Heard {
    pub sound: SoundRequest,
    pub arrival: Arrival,
    /// At the ear, where 1 is full scale.
    pub loudness: f32,
}

impl Heard {
    pub fn new(sound: SoundRequest, arrival: Arrival, sample: &Sample) -> Self {
        let treble = sample.loudness - sample.muffled_loudness;
        let treble_left = if arrival.is_muffled() { 0.0 } else { arrival.clarity.sqrt() };
        let loudness = (sample.muffled_loudness + treble * treble_left) * sound.volume * arrival.gain;
        Self { sound, arrival, loudness }
    }

    pub fn nearness(&self) -> Nearness {
        match self.arrival.distance {
            _ if self.arrival.is_muffled() => Nearness::Muffled,
            ..CLOSE_WITHIN => Nearness::Close,
            ..FAR_BEYOND => Nearness::Middling,
            _ => Nearness::Far,
        }
    }

    /// Whether the player can see for themselves what made it.
    pub fn is_in_plain_view(&self, viewer: Viewer) -> bool {
        let Some(spot) = self.sound.source else { return false };
        if viewer.body.turn_to(spot).abs() > PLAIN_EITHER_SIDE {
            return false;
        }
        match self.sound.maker {
            Some(maker) => {
                let is_lit = viewer.world.visibility_at(spot) >= PLAIN_LIGHT || viewer.player.torch_is_on;
                viewer.body.distance_to(spot) < PLAIN_WITHIN && is_lit && viewer.makes_out(maker)
            }
            None => self.arrival.is_direct(),
        }
    }
}
