//! `broodcall pack`

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::cli::findings::{examine, report};
use crate::cli::output;
use crate::content::{self, MEGABYTE, MOST_FILES_IN_A_ZIP, ZIP_LIMIT_MB, is_a_zip, printable};

/// How the names of the files at the top of a pack that are for people to read end, or begin.
const NOTES_END: [&str; 2] = [".txt", ".md"];
const NOTES_BEGIN: [&str; 5] = ["readme", "licen", "copying", "credits", "authors"];
/// Deflating these again would only take time.
const SQUEEZED_ALREADY: [&str; 4] = ["png", "ogg", "mp3", "flac"];

#[derive(Args)]
pub struct Pack {
    /// The pack's folder
    dir: PathBuf,
    /// The zip to write, in place of any that is there [default: the folder's name, beside it]
    #[arg(short, long, value_name = "FILE.zip")]
    output: Option<PathBuf>,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.dir.is_dir(),
            "{} is not a folder; give the pack's, which has `levels` in it",
            self.dir.display()
        );
        let zip = self.output.map_or_else(|| zip_beside(&self.dir), Ok)?;
        ensure!(is_a_zip(&zip), "the game knows a zip by its name, so end {} with `.zip`", zip.display());
        report(&examine(&self.dir), false).context("nothing was zipped")?;
        let pack = content::Pack::open(&self.dir)?;
        let paths: Vec<&str> = pack.own_paths().filter(|path| is_worth_sharing(path)).collect();
        output::write(&zip, &zipped(&pack, &paths)?)?;

        let name = printable(&zip.display().to_string());
        let mut out = io::stdout();
        writeln!(
            out,
            "Zipped {} files. Put it in a `packs` folder, drop it on the web page, or play it:\n",
            paths.len()
        )?;
        Ok(writeln!(out, "    broodcall play \"{name}\"")?)
    }
}

fn zip_beside(dir: &Path) -> Result<PathBuf> {
    // Only the whole path of `.` has a name.
    let dir = if dir.file_name().is_some() { dir.to_owned() } else { dir.canonicalize()? };
    let mut name = dir.file_name().context("name the zip with -o")?.to_owned();
    name.push(".zip");
    Ok(dir.with_file_name(name))
}

fn is_worth_sharing(path: &str) -> bool {
    let is_a_note = NOTES_END.iter().any(|end| path.ends_with(end))
        || NOTES_BEGIN.iter().any(|start| path.starts_with(start));
    path.contains('/') || is_a_note
}

/// The same files always give the same bytes.
fn zipped(pack: &content::Pack, paths: &[&str]) -> Result<Vec<u8>> {
    ensure!(
        paths.len() <= MOST_FILES_IN_A_ZIP,
        "the pack is over the limit of {MOST_FILES_IN_A_ZIP} files for a zip"
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut unpacked = 0;
    for &path in paths {
        let bytes = pack.bytes(path)?;
        unpacked += (bytes.len() + path.len()) as u64;
        ensure!(
            unpacked < ZIP_LIMIT_MB * MEGABYTE,
            "the pack is over the limit of {ZIP_LIMIT_MB} MB for a zip"
        );
        let is_squeezed =
            path.rsplit_once('.').is_some_and(|(_, extension)| SQUEEZED_ALREADY.contains(&extension));
        let method = if is_squeezed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(
            as_typed(path, &pack.label(path)),
            SimpleFileOptions::DEFAULT.compression_method(method),
        )?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// `path` with the capitals that it has on the disk.
fn as_typed(path: &str, on_disk: &str) -> String {
    let mut names: Vec<_> = Path::new(on_disk)
        .iter()
        .rev()
        .take(path.split('/').count())
        .map(|name| name.to_string_lossy())
        .collect();
    names.reverse();
    names.join("/")
}
