//! Deciding what one player hears.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::event_sounds::sound_of;
use super::listener::{Arrival, Listener};
use super::mixer::Mixer;
use super::request::SoundRequest;
use super::voice::Voice;
use crate::assets::{Sample, Sounds};
use crate::content::Name;
use crate::world::{Dice, Event, Viewer};

/// Each playing of a sample is up to this much higher or lower.
const PITCH_SPREAD: f32 = 0.05;

pub struct Soundscape {
    sounds: Arc<Sounds>,
    dice: Dice,
    listener: Listener,
}

impl Soundscape {
    pub fn new(sounds: Arc<Sounds>) -> Self {
        Self { sounds, dice: Dice::seed_from_u64(0), listener: Listener::default() }
    }

    /// Starts the sounds of the tick just played, and gives the captions of those that matter.
    pub fn hear(&mut self, viewer: Viewer, events: &[Event], mixer: &mut Mixer) -> Vec<String> {
        let facing = viewer.body.facing;
        mixer.facing = facing;
        mixer.set_ambience(self.ambience_around(viewer));
        if events.contains(&Event::MusicChanged) {
            let module = viewer.world.plot.music(&viewer.world.stage.level);
            mixer.set_music(module.and_then(|name| self.sounds.module(name)));
        }
        let mut captions = Vec::new();
        for event in events.iter().filter(|event| event.concerns(viewer.actor)) {
            let Some(sound) = sound_of(viewer, event) else { continue };
            let Some(arrival) = self.listener.arrival(viewer, &sound) else { continue };
            if let Some(what) = sound.caption
                && let Some(bearing) = arrival.bearing
            {
                captions.push(format!("{what}, {}", direction_in_words(facing.turn_to(bearing))));
            }
            self.start(&sound, arrival, mixer);
        }
        captions
    }

    /// A sound that is not in the world, such as a menu's.
    pub fn play(&self, name: &str, mixer: &mut Mixer) {
        if let Some(sample) = self.sounds.takes(name).first() {
            mixer.play(Voice::new(sample.clone(), 1.0, 0.5, Arrival::IN_THE_HEAD));
        }
    }

    /// Changes the music, and stops the ambience of wherever the player was.
    pub fn change_scene(&mut self, music: Option<&Name>, mixer: &mut Mixer) {
        self.listener = Listener::default();
        mixer.set_ambience(None);
        mixer.set_music(music.and_then(|name| self.sounds.module(name)));
    }

    fn ambience_around(&self, viewer: Viewer) -> Option<&Arc<Sample>> {
        let stage = &viewer.world.stage;
        let style = &stage.rules.styles[stage.level.terrain[viewer.body.cell()].style];
        self.sounds.takes(style.ambience.as_ref()?.as_str()).first()
    }

    fn start(&mut self, sound: &SoundRequest, arrival: Arrival, mixer: &mut Mixer) {
        let Some(sample) = self.sounds.takes(&sound.name).choose(&mut self.dice) else { return };
        let pitch = 1.0 + self.dice.random_range(-PITCH_SPREAD..PITCH_SPREAD);
        let mut voice = Voice::new(sample.clone(), pitch, sound.volume, arrival);
        voice.cried_by = sound.cried_by;
        mixer.play(voice);
    }
}

/// `turn` is clockwise from straight ahead.
fn direction_in_words(turn: f32) -> &'static str {
    match turn.to_degrees() {
        -40.0..=40.0 => "ahead",
        40.0..=130.0 => "to your right",
        -130.0..=-40.0 => "to your left",
        _ => "behind you",
    }
}
