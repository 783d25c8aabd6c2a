//! `broodcall check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use crate::assets::{Art, Assets, Sounds, stray_moods};
use crate::cli::output;
use crate::content::{Code, Faults, Finding, Game, LevelIndex, Pack, Profile, Rules, Severity, Source};
use crate::platform::tell;
use crate::survey::survey;
use crate::world::Stage;

#[derive(Args)]
pub struct Check {
    /// Level files, rule files, pack folders or built-in levels' names
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print each finding as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let findings: Vec<Finding> =
            self.paths.iter().flat_map(|path| examine(path).unwrap_or_else(|faults| faults.0)).collect();
        let mut out = io::stdout().lock();
        for finding in &findings {
            if self.json {
                output::json_line(&mut out, finding)?;
            } else {
                tell(format_args!("{finding}\n"));
            }
        }
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        ensure!(errors == 0, "found {errors} error{}", if errors == 1 { "" } else { "s" });
        if !self.json {
            let is_undecided = findings.iter().any(|finding| finding.code == Code::Undecided);
            writeln!(out, "{}", if is_undecided { "undecided" } else { "ok" })?;
        }
        Ok(())
    }
}

fn examine(path: &Path) -> Result<Vec<Finding>, Faults> {
    if path.is_file() {
        let source = Source::open(path)?;
        let has = |keys: &[&str]| keys.iter().any(|key| source.has_key(key));
        // A rule is known by its folder or, for a difficulty kept anywhere, by its keys.
        match Rules::path_of(path) {
            _ if has(&["map"]) => {}
            Some(place) => return Rules::load(&Pack::holding(path).with(&place, path)).map(|_| Vec::new()),
            None if has(&["tactics", "dials", "description"]) => {
                return Profile::open(path).map(|_| Vec::new());
            }
            None => {}
        }
    }
    let game = Game::open(Some(path))?;
    let mut faults = Faults::default();
    faults.gather(Sounds::load(&game.pack));
    faults.0.extend(stray_moods(&game.pack));
    let art = Art::load(&game.pack)?;
    for level in game.campaign.all() {
        faults.0.extend(examine_level(&game, level, art.clone()).unwrap_or_else(|faults| faults.0));
    }
    Ok(faults.0)
}

fn examine_level(game: &Game, level: LevelIndex, art: Arc<Art>) -> Result<Vec<Finding>, Faults> {
    let stage = Stage::load(game, level, Profile::usual(&game.rules))?;
    Assets::load(&game.pack, art, &stage)?;
    let level = &stage.level;
    let mut findings = level.warnings.clone();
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
