//! `broodcall new`, `export` and `schema`: files for an author to start from. None is ever overwritten.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::content::{self, Pack, printable, unknown};

const STARTER: [(&str, &str); 4] = [
    ("levels/campaign.toml", include_str!("starter/campaign.toml")),
    ("levels/first.toml", include_str!("starter/first.toml")),
    ("levels/rules/species/stalker.toml", include_str!("starter/stalker.toml")),
    ("levels/rules/difficulty/ambush.toml", include_str!("starter/ambush.toml")),
];

#[derive(Args)]
pub struct New {
    /// The folder to make the pack in
    dir: PathBuf,
}

impl New {
    pub fn run(self) -> Result<()> {
        let mut files: Vec<(String, Vec<u8>)> =
            STARTER.map(|(path, text)| (path.to_owned(), text.into())).into();
        for (name, schema) in content::schemas() {
            files.push((format!("schemas/{name}.json"), serde_json::to_vec_pretty(&schema)?));
        }
        write_all(&self.dir, &files)?;
        let dir = printable(&self.dir.display().to_string());
        let mut out = io::stdout();
        writeln!(out, "Made a pack. Play it, and edit {dir}/levels/first.toml as you do:\n")?;
        Ok(writeln!(out, "    broodcall play \"{dir}\" --watch")?)
    }
}

#[derive(Args)]
pub struct Export {
    /// The folder to copy into
    dir: PathBuf,
    /// Only these files or folders, such as levels/rules/weapons [default: everything]
    #[arg(value_name = "PATH")]
    only: Vec<PathBuf>,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let pack = Pack::built_in();
        let only: Vec<String> = self.only.iter().map(|path| path.to_string_lossy().to_lowercase()).collect();
        let is_built_in = |part: &String| pack.paths().any(|path| Path::new(path).starts_with(part));
        if let Some(missing) = only.iter().find(|part| !is_built_in(part)) {
            bail!(unknown("built-in file", missing, pack.paths()));
        }
        let is_wanted =
            |path: &&str| only.is_empty() || only.iter().any(|part| Path::new(path).starts_with(part));
        let copy = |path: &str| Ok((path.to_owned(), pack.bytes(path)?.into_owned()));
        let files = pack.paths().filter(is_wanted).map(copy).collect::<Result<Vec<_>>>()?;
        write_all(&self.dir, &files)?;
        Ok(writeln!(io::stdout(), "Copied {} file{}.", files.len(), if files.len() == 1 { "" } else { "s" })?)
    }
}

#[derive(Args)]
pub struct Schema {
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(content::schemas().map(|(name, _)| name)))]
    format: String,
}

impl Schema {
    pub fn run(self) -> Result<()> {
        let named = content::schemas().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.format));
        let (_, schema) = named.context("no such format")?;
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&schema)?)?)
    }
}

fn write_all(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let mut places = files.iter().map(|(path, _)| folder.join(path));
    if let Some(taken) = places.find(|file| file.symlink_metadata().is_ok()) {
        bail!("{} is already there, so nothing was written", taken.display());
    }
    for (path, bytes) in files {
        let file = folder.join(path);
        let written = fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| File::create_new(&file)?.write_all(bytes));
        written.with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}
