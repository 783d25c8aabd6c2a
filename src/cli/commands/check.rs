//! `broodcall check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use crate::assets::{Art, Sounds, stray_moods};
use crate::content::{Code, Faults, Finding, Game, Pack, Profile, Rules, Severity, Source};
use crate::headless::{examine_level, json_line};
use crate::platform::tell;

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
                json_line(&mut out, finding)?;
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
        faults.0.extend(examine_level(&game, level, art.clone()));
    }
    Ok(faults.0)
}
