//! What the head does to a sound on its way to one ear, which is how the player tells where it came from.

use super::rate::frames;

/// How much of a sound from one side is kept from the far ear.
const PAN: f32 = 0.85;
/// How much later the far ear hears a sound from one side.
const FAR_EAR_LAG: f32 = frames(0.000_66);
/// The share of the treble that is lost at the far ear, and of the treble and the whole from straight behind.
const FAR_EAR_DULLING: f32 = 0.5;
const REAR_DULLING: f32 = 0.72;
const REAR_SOFTENING: f32 = 0.1;
/// The filter that parts bass from treble, at about 1,200 Hz.
const BASS_SMOOTHING: f32 = 0.145;
/// The share of the way to a new setting that an ear goes in each frame, so that it never clicks.
const GLIDE: f32 = 1.0 / 200.0;
/// Slower, since a changing lag bends the pitch.
const LAG_GLIDE: f32 = 1.0 / 2000.0;

#[derive(Clone, Copy)]
pub struct Shading {
    pub gain: f32,
    treble: f32,
    /// In frames.
    pub lag: f32,
}

impl Shading {
    /// For the left ear and the right. `turn` is clockwise from straight ahead, in radians.
    pub fn of(volume: f32, turn: f32) -> [Self; 2] {
        let behind = (-turn.cos()).max(0.0);
        [-turn.sin(), turn.sin()].map(|toward| {
            let away = (-toward).max(0.0);
            Self {
                gain: volume * ((1.0 + toward * PAN) / 2.0).sqrt() * (1.0 - behind * REAR_SOFTENING),
                treble: (1.0 - away * FAR_EAR_DULLING) * (1.0 - behind * REAR_DULLING),
                lag: away * FAR_EAR_LAG,
            }
        })
    }
}

pub struct Ear {
    pub shading: Shading,
    muffled: f32,
    bass: f32,
}

impl Ear {
    pub fn new(shading: Shading) -> Self {
        Self { shading, muffled: 0.0, bass: 0.0 }
    }

    /// Takes the next level of a sound, and gives what this ear gets of it.
    pub fn hear(&mut self, level: f32, clarity: f32, wanted: Shading) -> f32 {
        let shading = &mut self.shading;
        approach(&mut shading.gain, wanted.gain, GLIDE);
        approach(&mut shading.treble, wanted.treble, GLIDE);
        approach(&mut shading.lag, wanted.lag, LAG_GLIDE);
        approach(&mut self.muffled, level, clarity);
        approach(&mut self.bass, self.muffled, BASS_SMOOTHING);
        (self.bass + (self.muffled - self.bass) * shading.treble) * shading.gain
    }
}

/// Goes `share` of the way. It ends by arriving, since numbers that are all but zero are very slow to work with.
pub fn approach(value: &mut f32, wanted: f32, share: f32) {
    let gap = wanted - *value;
    *value = if gap.abs() < 1e-9 { wanted } else { *value + gap * share };
}
