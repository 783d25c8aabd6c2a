//! The outside of a save: its label, its seal and its compression.

use std::hash::Hasher;
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use image::{ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};
use serde::{Deserialize, Serialize};

use super::migrations::FORMAT;
use crate::content::{MEGABYTE, Ticks};
use crate::platform::Storage;
use crate::world::World;

const LABEL_LIMIT: u64 = MEGABYTE;
const BODY_LIMIT_MB: u64 = 256;
pub const DAMAGED: &str = "it is damaged, cut short or not a save";

/// What a list of saves shows.
#[derive(Serialize, Deserialize)]
pub struct Label {
    pub(super) format: u32,
    pub name: String,
    pub level: String,
    pub difficulty: String,
    pub ticks: Ticks,
    /// A PNG, in base 64.
    thumbnail: Option<String>,
    /// The checksum of the second line.
    seal: u64,
}

/// All that is read of the label of a newer format.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

impl Label {
    pub(super) fn new(name: &str, world: &World, thumbnail: Option<&RgbImage>) -> Result<Self> {
        Ok(Self {
            format: FORMAT,
            name: name.to_owned(),
            level: format!("{:.80}", world.stage.level.name),
            difficulty: format!("{:.80}", world.stage.profile.title()),
            ticks: world.now,
            thumbnail: thumbnail.map(encode).transpose()?,
            seal: 0,
        })
    }

    /// Checks the seal too, so that no list shows a torn save as sound.
    pub fn read(storage: &dyn Storage, path: &Path) -> Result<Self> {
        unpack(storage, path).map(|(label, _)| label)
    }

    pub fn thumbnail(&self) -> Option<RgbaImage> {
        let png = BASE64_STANDARD.decode(self.thumbnail.as_ref()?).ok()?;
        let mut limits = Limits::default();
        limits.max_alloc = Some(LABEL_LIMIT);
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        reader.limits(limits);
        Some(reader.decode().ok()?.into_rgba8())
    }
}

/// The bytes of a file with this label and this JSON for its second line.
pub fn pack(label: Label, body: &[u8]) -> Result<Vec<u8>> {
    ensure!(
        body.len() as u64 <= BODY_LIMIT_MB * MEGABYTE,
        "the save is over the limit of {BODY_LIMIT_MB} MB"
    );
    let mut zipped = GzEncoder::new(Vec::new(), Compression::fast());
    zipped.write_all(&serde_json::to_vec(&Label { seal: checksum(body), ..label })?)?;
    zipped.write_all(b"\n")?;
    zipped.write_all(body)?;
    Ok(zipped.finish()?)
}

/// The label of a file, and the JSON of its second line.
pub fn unpack(storage: &dyn Storage, path: &Path) -> Result<(Label, Vec<u8>)> {
    let mut text = BufReader::new(GzDecoder::new(storage.open(path)?));
    let label = read_label(&mut text)?;
    let mut body = Vec::new();
    text.take(BODY_LIMIT_MB * MEGABYTE + 1).read_to_end(&mut body).map_err(|_| anyhow!(DAMAGED))?;
    ensure!(body.len() as u64 <= BODY_LIMIT_MB * MEGABYTE, "it is over the limit of {BODY_LIMIT_MB} MB");
    ensure!(checksum(&body) == label.seal, DAMAGED);
    Ok((label, body))
}

pub fn checksum(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn read_label(text: &mut impl BufRead) -> Result<Label> {
    let mut line = Vec::new();
    text.take(LABEL_LIMIT).read_until(b'\n', &mut line).map_err(|_| anyhow!(DAMAGED))?;
    let Version { format } = serde_json::from_slice(&line).map_err(|_| anyhow!(DAMAGED))?;
    ensure!(format > 0, DAMAGED);
    ensure!(
        format <= FORMAT,
        "it is of format {format}, which needs a newer Broodcall; this one reads format {FORMAT}"
    );
    serde_json::from_slice(&line).map_err(|_| anyhow!(DAMAGED))
}

fn encode(picture: &RgbImage) -> Result<String> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(BASE64_STANDARD.encode(png.into_inner()))
}
