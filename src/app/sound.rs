//! Joining what is heard to the sound device, if there is one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::assets::Sounds;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::Name;
use crate::platform::Speaker;
use crate::world::{Event, World};

pub struct Sound {
    soundscape: Soundscape,
    mixer: Arc<Mutex<Mixer>>,
    speaker: Option<Speaker>,
}

impl Sound {
    /// Silent until [`open_speaker`](Self::open_speaker), though captions work all the same.
    pub fn new(sounds: Sounds) -> Self {
        Self { soundscape: Soundscape::new(Arc::new(sounds)), mixer: Arc::default(), speaker: None }
    }

    pub fn open_speaker(&mut self) {
        let mixer = self.mixer.clone();
        let speaker = Speaker::open(RATE, move |frames| lock(&mixer).fill(frames));
        self.speaker = speaker.inspect_err(|error| eprintln!("Playing without sound: {error}")).ok();
    }

    /// Gives the captions of what was heard.
    pub fn hear(&mut self, world: &World, events: &[Event]) -> Vec<String> {
        if self.speaker.take_if(|speaker| speaker.is_lost()).is_some() {
            eprintln!("Playing without sound: the device has gone");
        }
        self.soundscape.hear(world, events, &mut lock(&self.mixer))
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
