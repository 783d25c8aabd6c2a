//! Listening to a small game, and measuring what comes out.

use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use crate::assets::{Mood, Sounds};
use crate::audio::music::Band;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::{Call, Name, Ticks};
use crate::testing::{Game, PACK, world};
use crate::world::{ActorId, Command, Event, PlayerId, Viewer};

pub static SOUNDS: LazyLock<Arc<Sounds>> = LazyLock::new(|| Arc::new(Sounds::load(&PACK)));
pub const SCREAM: Event = Event::Call { actor: ActorId(1), kind: Call::Scream, renewal: false };
pub const STEP: Event = Event::Step { actor: ActorId(1) };
pub const TICK: usize = (RATE / Ticks::PER_SECOND) as usize;

#[derive(Default)]
pub struct Recording {
    pub frames: Vec<[f32; 2]>,
    pub captions: Vec<String>,
}

impl Recording {
    pub fn between(&self, from: f32, to: f32) -> Self {
        let [from, to] = [from, to].map(|seconds| (seconds * RATE as f32) as usize);
        Self { frames: self.frames[from..to].to_vec(), captions: Vec::new() }
    }

    pub fn peak(&self) -> f32 {
        self.frames.as_flattened().iter().fold(0.0, |peak, level| level.abs().max(peak))
    }

    /// The mean power in the left ear and the right, in decibels.
    pub fn sides(&self) -> [f32; 2] {
        [0, 1].map(|side| decibels(self.frames.iter().map(|frame| frame[side])))
    }

    pub fn level(&self) -> f32 {
        decibels(self.frames.as_flattened().iter().copied())
    }

    /// The level of its loudest twentieth of a second.
    pub fn loudest(&self) -> f32 {
        let moments = self.frames.chunks_exact(RATE as usize / 20);
        moments.map(|moment| decibels(moment.as_flattened().iter().copied())).fold(f32::MIN, f32::max)
    }

    /// What is above about 1,500 Hz, where claws and breath are.
    pub fn treble(&self) -> Self {
        let smoothing = 1.0 - (-TAU * 1500.0 / RATE as f32).exp();
        let mut frames = self.frames.clone();
        for side in [0, 0, 1, 1] {
            let mut bass = 0.0;
            for frame in &mut frames {
                bass += (frame[side] - bass) * smoothing;
                frame[side] -= bass;
            }
        }
        Self { frames, captions: Vec::new() }
    }
}

fn decibels(levels: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = levels.len() as f64;
    let energy: f64 = levels.map(|level| f64::from(level * level)).sum();
    10.0 * (energy / count).max(1e-14).log10() as f32
}

/// Two seconds of what `events` sound like, without the ambience or anyone's breath.
pub fn record(viewer: Viewer, events: &[Event]) -> Recording {
    let mut mixer = Mixer::default();
    let mut soundscape = Soundscape::new(SOUNDS.clone());
    soundscape.hear(viewer, &[], &mut mixer);
    mixer.catch_up();
    let captions = soundscape.hear(viewer, events, &mut mixer);
    mixer.set_ambience(None);
    let mut frames = vec![[0.0; 2]; RATE as usize * 2];
    mixer.fill(&mut frames);
    Recording { frames, captions }
}

/// The player faces east.
pub fn listen(map: &str, events: &[Event]) -> Recording {
    record(world(map, "").viewer(PlayerId::FIRST), events)
}

/// The music alone, with no mixer.
pub fn play(band: &mut Band, seconds: f32) -> Recording {
    let frames = (0..(seconds * RATE as f32) as usize).map(|_| band.next_frame()).collect();
    Recording { frames, captions: Vec::new() }
}

/// A game that is listened to as it is played.
pub struct Rig {
    pub game: Game,
    pub soundscape: Soundscape,
    pub mixer: Mixer,
    pub heard: Recording,
    pub has_ambience: bool,
    /// Each mood or silence that has been heard, and the second at which it began.
    pub moods: Vec<(Option<Mood>, f32)>,
}

impl Rig {
    /// With no music and no ambience.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            soundscape: Soundscape::new(SOUNDS.clone()),
            mixer: Mixer::default(),
            heard: Recording::default(),
            has_ambience: false,
            moods: Vec::new(),
        }
    }

    pub fn with_music(mut self, tune: &str) -> Self {
        self.soundscape.change_scene(Some(&Name::known(tune)), &mut self.mixer);
        self
    }

    pub fn now(&self) -> f32 {
        self.heard.frames.len() as f32 / RATE as f32
    }

    pub fn play(&mut self, seconds: f32, command: Command) {
        for _ in 0..Ticks::of(seconds).0 {
            let events = self.game.tick(command);
            self.hear(&events);
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.play(seconds, Command::default());
    }

    /// Lets time pass with everyone held just as they are.
    pub fn hold(&mut self, seconds: f32) {
        for _ in 0..Ticks::of(seconds).0 {
            self.game.world.now = self.game.world.now + Ticks(1);
            self.hear(&[]);
        }
    }

    /// One tick.
    pub fn hear(&mut self, events: &[Event]) {
        self.heard.captions.extend(self.soundscape.hear(self.game.viewer(), events, &mut self.mixer));
        if !self.has_ambience {
            self.mixer.set_ambience(None);
        }
        self.mix();
    }

    /// The sound device goes on while the game does not.
    pub fn pause(&mut self, seconds: f32) {
        for _ in 0..Ticks::of(seconds).0 {
            self.mix();
        }
    }

    fn mix(&mut self) {
        let mut frames = [[0.0; 2]; TICK];
        self.mixer.fill(&mut frames);
        let mood = self.mixer.band.mood();
        if self.moods.last().is_none_or(|&(last, _)| last != mood) {
            self.moods.push((mood, self.now()));
        }
        self.heard.frames.extend(frames);
    }

    pub fn moods_in_turn(&self) -> Vec<Option<Mood>> {
        self.moods.iter().map(|&(mood, _)| mood).collect()
    }
}
