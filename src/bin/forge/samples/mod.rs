//! Every WAV file.

mod ambience;
mod foley;
mod voices;

use anyhow::Result;

use crate::models;
use crate::order::Order;

pub fn make(order: &Order) -> Result<()> {
    for &(name, takes, volume, make) in foley::SOUNDS {
        for take in 1..=takes {
            let path =
                if take == 1 { format!("sounds/{name}.wav") } else { format!("sounds/{name}.{take}.wav") };
            order.fill(&path, || make(take).finished().to_wav(volume))?;
        }
    }
    for (name, make) in ambience::LOOPS {
        order.fill(&format!("sounds/ambience/{name}.wav"), || make().looped(0.5).to_wav(1.0))?;
    }
    let creatures = models::recipes()?.into_iter().filter_map(|(name, recipe)| {
        Some((name.strip_prefix("creatures/")?.to_owned(), recipe.voice?, recipe))
    });
    for (name, voice, recipe) in creatures {
        for cry in
            voices::CRIES.iter().filter(|cry| cry.pose().is_none_or(|pose| recipe.poses.contains_key(pose)))
        {
            order.fill(&format!("sounds/voices/{name}/{}.wav", cry.name), || {
                cry.by(voice).finished().to_wav(1.0)
            })?;
        }
    }
    for cry in voices::CRIES.iter().filter(|cry| ["pain", "die"].contains(&cry.name)) {
        order.fill(&format!("sounds/voices/player/{}.wav", cry.name), || {
            cry.by(voices::PLAYER).finished().to_wav(1.0)
        })?;
    }
    Ok(())
}
