//! Joining what is heard to the sound device, whenever there is one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::settings::Hearing;
use crate::assets::Sounds;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::Name;
use crate::platform::Speaker;
use crate::world::{Event, World};

const RETRIES_AFTER_SECONDS: f32 = 3.0;

pub struct Sound {
    soundscape: Soundscape,
    mixer: Arc<Mutex<Mixer>>,
    speaker: Option<Speaker>,
    /// Seconds until the next try at the device. It is set once the player has been told that there is none.
    retry: Option<f32>,
}

impl Sound {
    /// Silent until [`tend`](Self::tend), though captions work all the same.
    pub fn new(sounds: Sounds) -> Self {
        Self {
            soundscape: Soundscape::new(Arc::new(sounds)),
            mixer: Arc::default(),
            speaker: None,
            retry: None,
        }
    }

    pub fn replace(&mut self, sounds: Sounds) {
        self.soundscape = Soundscape::new(Arc::new(sounds));
    }

    /// Keeps the volumes up to date and the device open.
    pub fn tend(&mut self, seconds: f32, hearing: &Hearing) {
        // Squared, so that equal steps sound about equal.
        let [music, effects] =
            [hearing.music, hearing.effects].map(|own| (own.share() * hearing.volume.share()).powi(2));
        lock(&self.mixer).set_volumes(music, effects);
        if self.speaker.take_if(|speaker| speaker.is_lost()).is_some() {
            self.do_without("the device has gone");
        }
        self.retry = self.retry.map(|left| left - seconds);
        if self.speaker.is_none() && self.retry.is_none_or(|left| left <= 0.0) {
            let mixer = self.mixer.clone();
            lock(&mixer).hush();
            match Speaker::open(RATE, move |frames| lock(&mixer).fill(frames)) {
                Ok(speaker) => (self.speaker, self.retry) = (Some(speaker), None),
                Err(error) => self.do_without(&error.to_string()),
            }
        }
    }

    fn do_without(&mut self, why: &str) {
        if self.retry.replace(RETRIES_AFTER_SECONDS).is_none() {
            eprintln!("Playing without sound: {why}");
        }
    }

    /// Gives the captions of what was heard.
    pub fn hear(&mut self, world: &World, events: &[Event]) -> Vec<String> {
        self.soundscape.hear(world.viewer(crate::world::PlayerId::FIRST), events, &mut lock(&self.mixer))
    }

    pub fn play(&self, name: &str) {
        self.soundscape.play(name, &mut lock(&self.mixer));
    }

    pub fn change_scene(&mut self, music: Option<&Name>) {
        self.soundscape.change_scene(music, &mut lock(&self.mixer));
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
