//! Every WAV file.

mod ambience;
mod sound_effects;
mod voices;

use anyhow::Result;

use crate::models::{self, Voice};
use crate::output::Output;
use voices::Cry;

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
    for (name, model) in models::load_all()? {
        let Some(creature) = name.strip_prefix("creatures/") else { continue };
        let Some(voice) = model.voice else { continue };
        for cry in &voices::CRIES {
            if cry.pose().is_none_or(|pose| model.poses.contains_key(pose)) {
                make_cry(output, creature, voice, cry)?;
            }
        }
    }
    for cry in &voices::CRIES {
        if matches!(cry.name, "pain" | "die") {
            make_cry(output, "player", voices::PLAYER, cry)?;
        }
    }
    Ok(())
}

fn make_cry(output: &Output, creature: &str, voice: Voice, cry: &Cry) -> Result<()> {
    let path = format!("sounds/voices/{creature}/{}.wav", cry.name);
    output.write_if_wanted(&path, || cry.sung_by(voice).declick().to_wav(1.0))
}
