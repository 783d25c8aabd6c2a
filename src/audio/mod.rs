//! Events to sound. It only reads the world, and has a generator of its own.

mod cues;
mod ear;
mod mixer;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub use mixer::{Mixer, RATE};

use crate::assets::Sounds;
use crate::content::Name;
use crate::world::{Dice, Event, Viewer};
use ear::Ear;
use mixer::Voice;

/// Each playing of a sample is up to this much higher or lower.
const PITCH_SPREAD: f32 = 0.05;

/// Decides what the player hears.
pub struct Soundscape {
    sounds: Arc<Sounds>,
    dice: Dice,
    ear: Ear,
}

impl Soundscape {
    pub fn new(sounds: Arc<Sounds>) -> Self {
        Self { sounds, dice: Dice::seed_from_u64(0), ear: Ear::default() }
    }

    /// Starts the sounds of the tick just played, and gives the captions of those that matter.
    pub fn hear(&mut self, viewer: Viewer, events: &[Event], mixer: &mut Mixer) -> Vec<String> {
        let world = viewer.world;
        let player = viewer.body;
        let style = &world.stage.rules.styles[world.stage.level.terrain[player.cell()].style];
        mixer.facing = player.facing;
        mixer.set_ambience(style.ambience.as_ref().and_then(|name| self.sounds.takes(name.as_str()).first()));
        let mut captions = Vec::new();
        for sound in events
            .iter()
            .filter(|event| event.concerns(viewer.actor))
            .filter_map(|event| cues::sound_of(viewer, event))
        {
            let Some(arrival) = self.ear.arrival(viewer, sound.source, sound.range) else { continue };
            if let Some((what, bearing)) = sound.caption.zip(arrival.bearing) {
                captions.push(format!("{what}, {}", ear::in_words(player.facing.turn_to(bearing))));
            }
            if let Some(sample) = self.sounds.takes(&sound.name).choose(&mut self.dice) {
                let pitch = 1.0 + self.dice.random_range(-PITCH_SPREAD..PITCH_SPREAD);
                mixer.play(Voice::new(sample.clone(), pitch, sound.volume, arrival), sound.throat);
            }
        }
        captions
    }

    /// A sound that is not in the world, such as a menu's.
    pub fn play(&self, name: &str, mixer: &mut Mixer) {
        if let Some(sample) = self.sounds.takes(name).first() {
            mixer.play(Voice::new(sample.clone(), 1.0, 0.5, ear::Arrival::IN_THE_HEAD), None);
        }
    }

    /// Changes the music, and stops the ambience of wherever the player was.
    pub fn change_scene(&mut self, music: Option<&Name>, mixer: &mut Mixer) {
        self.ear = Ear::default();
        mixer.set_ambience(None);
        mixer.set_music(music.and_then(|name| self.sounds.module(name)));
    }
}
