//! `broodcall new`, `export` and `schema`: files for an author to start from. None is ever overwritten.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::assets::Layout;
use crate::cli::game_options::pack_of;
use crate::content::{self, Pack, printable, unknown};

const FORMATS: [&str; 10] =
    ["level", "campaign", "game", "species", "difficulty", "weapon", "missile", "thing", "style", "layout"];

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
        let pack = STARTER
            .iter()
            .fold(Pack::built_in().clone(), |pack, (path, _)| pack.with(path, &self.dir.join(path)));
        for (name, schema) in schemas(&pack) {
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
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(FORMATS))]
    format: String,
    /// Offer the names that this pack adds, too
    pack: Option<PathBuf>,
}

impl Schema {
    pub fn run(self) -> Result<()> {
        let pack = pack_of(self.pack.as_deref())?;
        let named = schemas(&pack).into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.format));
        let (_, schema) = named.context("no such format")?;
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&schema)?)?)
    }
}

fn schemas(pack: &Pack) -> Vec<(&'static str, schemars::Schema)> {
    let mut schemas = content::schemas(pack);
    schemas.push(("layout", content::schema_of::<Layout>()));
    schemas
}

/// It writes all of them, or leaves nothing.
fn write_all(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let mut places = files.iter().map(|(path, _)| folder.join(path));
    if let Some(taken) = places.find(|file| file.symlink_metadata().is_ok()) {
        bail!("{} is already there, so nothing was written", taken.display());
    }
    let mut made = Vec::new();
    for (path, bytes) in files {
        let file = folder.join(path);
        if let Err(error) = write_new(&file, bytes, &mut made) {
            for path in made.iter().rev() {
                // The error to tell of is the first.
                let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
            }
            return Err(error).with_context(|| format!("cannot write {}", file.display()));
        }
    }
    Ok(())
}

/// Notes each folder and file that it makes.
fn write_new(file: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = file.ancestors().skip(1).take_while(is_missing).collect();
    for folder in missing.into_iter().rev() {
        fs::create_dir_all(folder)?;
        made.push(folder.to_owned());
    }
    let mut new = File::create_new(file)?;
    made.push(file.to_owned());
    new.write_all(bytes)
}
