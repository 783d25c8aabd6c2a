//! All that `check` finds in one level.

use std::sync::Arc;

use crate::assets::{Art, Assets};
use crate::content::{Faults, Finding, Game, LevelIndex, Profile};
use crate::survey::survey;
use crate::world::Stage;

pub fn examine_level(game: &Game, level: LevelIndex, art: Arc<Art>) -> Vec<Finding> {
    load_and_survey(game, level, art).unwrap_or_else(|faults| faults.0)
}

fn load_and_survey(game: &Game, level: LevelIndex, art: Arc<Art>) -> Result<Vec<Finding>, Faults> {
    let stage = Stage::load(game, level, Profile::usual(&game.rules))?;
    let assets = Assets::load(&game.pack, art, &stage)?;
    let level = &stage.level;
    let mut findings = level.warnings.clone();
    findings.extend(assets.warnings().cloned());
    // No `omit_on` can hold the empty name, so this is the level with nothing left out.
    findings.extend(survey(&stage, ""));
    for profile in Profile::list(&game.rules, Vec::new()) {
        let things = level.things.iter().map(|thing| &thing.omission);
        let creatures = level.creatures.iter().map(|placed| &placed.omission);
        if things.chain(creatures).all(|omission| omission.spares(&profile.id)) {
            continue;
        }
        let mut own = survey(&stage, &profile.id);
        own.retain(|finding| findings.iter().all(|known| known.message != finding.message));
        for finding in &mut own {
            finding.message.insert_str(0, &format!("on `{}`, ", profile.id));
        }
        findings.extend(own);
    }
    Ok(findings)
}
