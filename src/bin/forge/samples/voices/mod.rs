//! Every creature's cries, and its breath.

mod breath;
mod cries;
mod plain_throat;
mod split_throat;

use anyhow::Result;

use crate::models::{self, Voice};
use crate::output::Output;
use crate::synth::Wave;
use cries::CRIES;

const PLAYER: Voice = Voice { pitch: 105.0, size: 1.05, rasp: 0.25, breath: 0.2, trill: 0.0 };

pub fn make(output: &Output) -> Result<()> {
    for (name, model) in models::load_all()? {
        let Some(creature) = name.strip_prefix("creatures/") else { continue };
        let Some(voice) = model.voice else { continue };
        let screams = model.poses.contains_key("call");
        let sing = if screams { split_throat::sing } else { plain_throat::sing };
        for cry in &CRIES {
            if cry.pose().is_none_or(|pose| model.poses.contains_key(pose)) {
                write(output, creature, cry.name, || sing(cry, voice))?;
            }
        }
        if screams {
            write(output, creature, "breath", || breath::wet(voice, 1))?;
            write(output, creature, "breath.2", || breath::wet(voice, 2))?;
        } else if breath::has_lungs(voice) {
            write(output, creature, "breath", || breath::dry(voice, 1))?;
        }
    }
    for cry in CRIES.iter().filter(|cry| matches!(cry.name, "pain" | "die")) {
        write(output, "player", cry.name, || plain_throat::sing(cry, PLAYER))?;
    }
    Ok(())
}

fn write(output: &Output, creature: &str, cry: &str, make: impl FnOnce() -> Wave) -> Result<()> {
    output.write_if_wanted(&format!("sounds/voices/{creature}/{cry}.wav"), || make().declick().to_wav(1.0))
}
