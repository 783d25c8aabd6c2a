//! Every WAV file.

mod ambience;
mod sound_effects;
mod voices;

use anyhow::Result;

use crate::models;
use crate::output::Output;

pub fn make(output: &Output) -> Result<()> {
    for &(name, takes, volume, make) in sound_effects::SOUNDS {
        for take in 1..=takes {
            let path =
                if take == 1 { format!("sounds/{name}.wav") } else { format!("sounds/{name}.{take}.wav") };
            output.write_if_wanted(&path, || make(take).declick().to_wav(volume))?;
        }
    }
    for (name, make) in ambience::LOOPS {
        output.write_if_wanted(&format!("sounds/ambience/{name}.wav"), || make().looped(0.5).to_wav(1.0))?;
    }
    let creatures = models::load_all()?
        .into_iter()
        .filter_map(|(name, model)| Some((name.strip_prefix("creatures/")?.to_owned(), model.voice?, model)));
    for (name, voice, model) in creatures {
        for cry in
            voices::CRIES.iter().filter(|cry| cry.pose().is_none_or(|pose| model.poses.contains_key(pose)))
        {
            output.write_if_wanted(&format!("sounds/voices/{name}/{}.wav", cry.name), || {
                cry.sung_by(voice).declick().to_wav(1.0)
            })?;
        }
    }
    for cry in voices::CRIES.iter().filter(|cry| ["pain", "die"].contains(&cry.name)) {
        output.write_if_wanted(&format!("sounds/voices/player/{}.wav", cry.name), || {
            cry.sung_by(voices::PLAYER).declick().to_wav(1.0)
        })?;
    }
    Ok(())
}
