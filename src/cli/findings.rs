//! All that `check` finds in a file or a pack, and telling an author of it.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::assets::{Art, Piece, Sounds};
use crate::audio::is_silent;
use crate::content::{Code, Faults, Finding, Game, Media, Pack, Profile, Rules, Severity, Source, is_a_zip};
use crate::headless::{examine_level, find_unused, json_line};
use crate::platform::tell;

pub fn examine(path: &Path) -> Vec<Finding> {
    let mut findings = Vec::new();
    // A fault in a picture is met by every level that shows it.
    for finding in examine_path(path).unwrap_or_else(|faults| faults.0) {
        if !findings.contains(&finding) {
            findings.push(finding);
        }
    }
    findings
}

/// It fails if any is an error.
pub fn report(findings: &[Finding], as_json: bool) -> Result<()> {
    for finding in findings {
        if as_json {
            json_line(&mut io::stdout(), finding)?;
        } else {
            tell(format_args!("{finding}\n"));
        }
    }
    let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
    ensure!(errors == 0, "found {errors} error{}", if errors == 1 { "" } else { "s" });
    Ok(())
}

fn examine_path(path: &Path) -> Result<Vec<Finding>, Faults> {
    if path.is_file() && !is_a_zip(path) {
        if let Some(root) = pack_of_art(path) {
            return Ok(examine_game(&Game::open(Some(&root))?));
        }
        let source = Source::open(path)?;
        let has = |keys: &[&str]| keys.iter().any(|key| source.has_key(key));
        // A rule is known by its folder or, for a difficulty kept anywhere, by its keys.
        match Rules::path_of(path) {
            _ if has(&["map"]) => {}
            Some(place) => return Ok(Rules::load(&Pack::holding(path).with(&place, path))?.warnings),
            None if has(&["tactics", "dials", "description", "extends"]) => {
                return Profile::read_over(source, &Rules::load(&Pack::holding(path))?).map(|_| Vec::new());
            }
            None => {}
        }
    }
    Ok(examine_game(&Game::open(Some(path))?))
}

/// A picture, a layout or a sound is checked by checking its pack.
fn pack_of_art(file: &Path) -> Option<PathBuf> {
    let file = file.canonicalize().ok()?;
    let root = Pack::root_above(&file, &["sprites", "sounds"])?;
    let is_toml = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let is_a_level = is_toml && Source::open(&file).is_ok_and(|source| source.has_key("map"));
    (!is_a_level).then_some(root)
}

fn examine_game(game: &Game) -> Vec<Finding> {
    let unused =
        if game.pack.root.is_some() && !game.is_a_lone_level { find_unused(game) } else { Vec::new() };
    let mut findings = examine_sounds(&game.pack, &unused);
    findings.extend(game.rules.warnings.iter().cloned());
    match Art::load(&game.pack) {
        Ok(art) => {
            findings.extend(game.campaign.all().flat_map(|level| examine_level(game, level, art.clone())))
        }
        Err(faults) => findings.extend(faults.0),
    }
    findings.extend(unused);
    findings
}

/// Nothing more is said of a file that is `unused`.
fn examine_sounds(pack: &Pack, unused: &[Finding]) -> Vec<Finding> {
    let sounds = Sounds::load(pack);
    let mut findings = sounds.left_silent.0.clone();
    for name in pack.names(Media::Music) {
        // A mood may well be silent on purpose.
        if let Some(path) = pack.find(Media::Music, name.as_str()).filter(|path| !pack.is_built_in(path))
            && let Some(tune) = sounds.tune(&name).filter(|tune| is_silent(&tune.usual))
        {
            let mut message = "this tune is silent for its first minute".to_owned();
            if let Piece::Module(_) = *tune.usual {
                message += "; a module may be so if it jumps to a row that it has not played";
            }
            findings.push(Finding::about(&pack.label(&path), Code::Silent, message));
        }
    }
    findings.retain(|finding| unused.iter().all(|other| other.file != finding.file));
    findings
}
