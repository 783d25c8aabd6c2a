//! Joining what is heard to the sound device, whenever there is one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::settings::SoundSettings;
use crate::assets::Sounds;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::Name;
use crate::platform::{Speaker, tell};
use crate::world::{Event, Viewer};

const RETRIES_AFTER_SECONDS: f32 = 3.0;
/// A device that fails sooner than this is not tried again at once, lest it be opened every frame.
const PROVEN_AFTER_SECONDS: f32 = 0.5;

pub struct SoundOutput {
    soundscape: Soundscape,
    mixer: Arc<Mutex<Mixer>>,
    device: Device,
}

enum Device {
    /// The player asked for it to be left alone. Captions work all the same.
    Muted,
    Untried,
    Open {
        speaker: Speaker,
        age: f32,
    },
    /// The player has been told.
    Missing {
        retry_in: f32,
    },
}

impl SoundOutput {
    pub fn new(sounds: Arc<Sounds>, is_muted: bool) -> Self {
        let device = if is_muted { Device::Muted } else { Device::Untried };
        Self { soundscape: Soundscape::new(sounds), mixer: Arc::default(), device }
    }

    /// Keeps the volumes up to date and the device open.
    pub fn update(&mut self, seconds: f32, settings: &SoundSettings) {
        // Squared, so that equal steps sound about equal.
        let [music, effects] =
            [settings.music, settings.effects].map(|own| (own.share() * settings.volume.share()).powi(2));
        lock(&self.mixer).set_volumes(music, effects);
        match &mut self.device {
            Device::Muted => {}
            Device::Open { speaker, age } if !speaker.is_lost() => *age += seconds,
            Device::Open { age, .. } if *age < PROVEN_AFTER_SECONDS => self.do_without("the device has gone"),
            // Most often the player has changed to another, such as headphones.
            Device::Open { .. } => {
                tell("Opening the sound again: the device has gone");
                self.device = Device::Untried;
            }
            Device::Missing { retry_in } if *retry_in > 0.0 => *retry_in -= seconds,
            Device::Untried | Device::Missing { .. } => self.open_device(),
        }
    }

    fn open_device(&mut self) {
        let mixer = self.mixer.clone();
        lock(&mixer).catch_up();
        match Speaker::open(RATE, move |frames| lock(&mixer).fill(frames)) {
            Ok(speaker) => self.device = Device::Open { speaker, age: 0.0 },
            Err(error) => self.do_without(&error.to_string()),
        }
    }

    fn do_without(&mut self, why: &str) {
        if !matches!(self.device, Device::Missing { .. }) {
            tell(format_args!("Playing without sound: {why}"));
        }
        self.device = Device::Missing { retry_in: RETRIES_AFTER_SECONDS };
    }

    /// Gives the captions of what was heard.
    pub fn hear(&mut self, viewer: Viewer, events: &[Event]) -> Vec<String> {
        let mut mixer = lock(&self.mixer);
        if !matches!(self.device, Device::Open { .. }) {
            mixer.catch_up();
        }
        self.soundscape.hear(viewer, events, &mut mixer)
    }

    pub fn play(&self, name: &str) {
        self.soundscape.play(name, &mut lock(&self.mixer));
    }

    /// `sounds` are those of the pack now in play.
    pub fn change_scene(&mut self, sounds: Arc<Sounds>, music: Option<&Name>) {
        self.soundscape = Soundscape::new(sounds);
        self.soundscape.change_scene(music, &mut lock(&self.mixer));
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
