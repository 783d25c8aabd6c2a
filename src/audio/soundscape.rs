//! Deciding what one player hears.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::breathing::Breathing;
use super::captions::{Captioner, Heard};
use super::event_sounds::{is_stifled, sound_of};
use super::listener::{Arrival, Listener};
use super::mixer::Mixer;
use super::music::Conductor;
use super::request::SoundRequest;
use super::voice::Voice;
use crate::assets::{Sample, Sounds};
use crate::content::{Name, Ticks};
use crate::world::{Actor, Dice, Event, Viewer};

/// Each playing of a sample is up to this much higher or lower.
const PITCH_SPREAD: f32 = 0.05;
/// How often the sounds that are playing catch up with their sources, and with the player.
const FOLLOWS_EVERY: Ticks = Ticks::of(0.06);

pub struct Soundscape {
    sounds: Arc<Sounds>,
    dice: Dice,
    listener: Listener,
    breathing: Breathing,
    conductor: Conductor,
    captioner: Captioner,
}

impl Soundscape {
    pub fn new(sounds: Arc<Sounds>) -> Self {
        Self {
            sounds,
            dice: Dice::seed_from_u64(0),
            listener: Listener::default(),
            breathing: Breathing::default(),
            conductor: Conductor::default(),
            captioner: Captioner::default(),
        }
    }

    /// Starts the sounds of the tick just played, and gives the captions of those that matter.
    pub fn hear(&mut self, viewer: Viewer, events: &[Event], mixer: &mut Mixer) -> Vec<String> {
        mixer.facing = viewer.body.facing;
        mixer.set_ambience(self.ambience_around(viewer));
        self.conduct(viewer, events, mixer);
        self.follow(viewer, mixer);
        let mut heard = Vec::new();
        for event in events.iter().filter(|event| event.concerns(viewer.actor)) {
            if let Event::Died { actor, .. } = *event {
                mixer.cut_off(actor);
            }
            if let Some(sound) = sound_of(viewer, event)
                && !is_stifled(&sound, events)
            {
                heard.extend(self.start(viewer, sound, mixer));
            }
        }
        for crier in heard.iter().filter_map(|heard| heard.sound.crier()) {
            self.breathing.note_cry(crier, viewer.world.now);
        }
        if let Some(breath) = self.breathing.next(viewer, &self.sounds, &mut self.listener) {
            heard.extend(self.start(viewer, breath, mixer));
        }
        if heard.iter().any(|heard| heard.sound.echoes()) {
            mixer.echo.set_room(self.listener.room_size(viewer));
        }
        self.captioner.captions(viewer, heard, &mixer.band)
    }

    /// A sound that is not in the world, such as a menu's.
    pub fn play(&self, name: &str, mixer: &mut Mixer) {
        if let Some(sample) = self.sounds.takes(name).first() {
            mixer.play(Voice::new(sample.clone(), &SoundRequest::own(name, 0.5), Arrival::IN_THE_HEAD));
        }
    }

    /// Changes the music, and forgets wherever the player was.
    pub fn change_scene(&mut self, music: Option<&Name>, mixer: &mut Mixer) {
        *self = Self::new(self.sounds.clone());
        mixer.leave_the_world();
        mixer.band.set_tune(music.and_then(|name| self.sounds.tune(name)));
    }

    fn conduct(&mut self, viewer: Viewer, events: &[Event], mixer: &mut Mixer) {
        let world = viewer.world;
        if events.contains(&Event::MusicChanged) {
            mixer.band.set_tune(world.plot.music(&world.stage.level).and_then(|name| self.sounds.tune(name)));
            self.conductor.stir(world.now);
        }
        if mixer.band.has_moods() {
            mixer.band.cue(self.conductor.mood(viewer, &mut self.listener));
        }
    }

    fn follow(&mut self, viewer: Viewer, mixer: &mut Mixer) {
        if viewer.world.now.0.is_multiple_of(FOLLOWS_EVERY.0) {
            mixer.follow(|source| {
                // A rollback may have undone the arrival of its maker.
                let maker = source.maker.and_then(|maker| viewer.world.actors.get(maker.index()));
                let spot = maker.map_or(source.spot, Actor::spot);
                self.listener.arrival_from(viewer, spot, source.range)
            });
        }
    }

    fn ambience_around(&self, viewer: Viewer) -> Option<&Arc<Sample>> {
        let stage = &viewer.world.stage;
        let style = &stage.rules.styles[stage.level.terrain[viewer.body.cell()].style];
        self.sounds.takes(style.ambience.as_ref()?.as_str()).first()
    }

    /// `None` if it is out of earshot, or has no sample.
    fn start(&mut self, viewer: Viewer, mut sound: SoundRequest, mixer: &mut Mixer) -> Option<Heard> {
        let arrival = self.listener.arrival(viewer, &sound)?;
        let sample = sound.takes(&self.sounds).choose(&mut self.dice)?;
        sound.pitch *= 1.0 + self.dice.random_range(-PITCH_SPREAD..PITCH_SPREAD);
        mixer.play(Voice::new(sample.clone(), &sound, arrival));
        Some(Heard::new(sound, arrival, sample))
    }
}
