//! Every WAV file.

mod ambience;
mod footsteps;
mod impacts;
mod parts;
mod set_pieces;
mod sound_effects;
mod voices;
mod weapons;

use anyhow::Result;

use crate::output::Output;

pub fn make(output: &Output) -> Result<()> {
    let sounds =
        [weapons::SOUNDS, impacts::SOUNDS, footsteps::SOUNDS, sound_effects::SOUNDS, set_pieces::SOUNDS]
            .concat();
    for (name, takes, volume, make) in sounds {
        for take in 1..=takes {
            let path =
                if take == 1 { format!("sounds/{name}.wav") } else { format!("sounds/{name}.{take}.wav") };
            output.write_if_wanted(&path, || make(take).declick().to_wav(volume))?;
        }
    }
    for (name, make) in ambience::LOOPS {
        output.write_if_wanted(&format!("sounds/ambience/{name}.wav"), || {
            make().looped(0.5).to_wav(ambience::PEAK)
        })?;
    }
    voices::make(output)
}
