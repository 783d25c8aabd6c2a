//! A saved game: two lines of JSON, gzipped. The first is a label, and the second all that play needs.

use std::fs::File;
use std::hash::Hasher;
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use image::{ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};
use serde::{Deserialize, Serialize};

use crate::content::{Cell, Level, Pack, PackSnapshot, Profile, Rules, Source, Ticks};
use crate::pilot::Bot;
use crate::world::{Kit, Prowling, Stage, State, World};

/// The newest version of the format that this build reads.
const FORMAT: u32 = 1;
const LABEL_LIMIT: u64 = 1 << 20;
const BODY_LIMIT_MB: u64 = 256;
const DAMAGED: &str = "it is damaged, cut short or not a save";

pub struct Save {
    pub pack: Pack,
    pub world: World,
    pub notes: Notes,
}

/// What is saved besides the world.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// What opens the campaign that the level is from.
    pub target: Option<String>,
    /// What the player came to the level with.
    pub kit: Option<Kit>,
    pub explored: Vec<Cell>,
    pub bot: Option<Bot>,
}

/// What a list of saves shows.
#[derive(Serialize, Deserialize)]
pub struct Label {
    format: u32,
    pub name: String,
    pub level: String,
    pub difficulty: String,
    pub ticks: Ticks,
    /// A PNG, in base 64.
    thumbnail: Option<String>,
    /// Of the second line. The world is trusted to be whole, so an edited one is refused.
    seal: u64,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Body<W, N> {
    pack: PackSnapshot,
    level: Source,
    difficulty: Source,
    /// The cell of each control point, since minds refer to them by their order.
    points: Vec<Cell>,
    world: W,
    notes: N,
}

impl Save {
    pub fn to_bytes(&self, name: &str, thumbnail: Option<&RgbImage>) -> Result<Vec<u8>> {
        let stage = &self.world.stage;
        let body = serde_json::to_vec(&Body {
            pack: self.pack.snapshot(&stage.rules),
            level: stage.level.source.clone(),
            difficulty: stage.profile.source.clone(),
            points: points(stage),
            world: &self.world,
            notes: &self.notes,
        })?;
        ensure!(body.len() as u64 <= BODY_LIMIT_MB << 20, "the save is over the limit of {BODY_LIMIT_MB} MB");
        let label = Label {
            format: FORMAT,
            name: name.to_owned(),
            level: format!("{:.80}", stage.level.name),
            difficulty: format!("{:.80}", stage.profile.title()),
            ticks: self.world.now,
            thumbnail: thumbnail.map(encode).transpose()?,
            seal: seal(&body),
        };
        let mut zipped = GzEncoder::new(Vec::new(), Compression::fast());
        zipped.write_all(&[serde_json::to_vec(&label)?, body].join(&b'\n'))?;
        Ok(zipped.finish()?)
    }

    pub fn read(path: &Path) -> Result<Self> {
        let body = read_body(path).with_context(|| format!("cannot load {}", path.display()))?;
        let pack = Pack::from_snapshot(body.pack);
        let rules = Arc::new(Rules::load(&pack)?);
        let level = Arc::new(Level::load(body.level, &pack, &rules)?);
        let mut world = World::restore(Stage::new(rules, level, Profile::read(body.difficulty)?), body.world);
        // Another release may lay the graph out differently, and then each creature joins it afresh.
        if body.points != points(&world.stage) {
            world.actors.iter_mut().for_each(|actor| actor.mind.prowling = Prowling::default());
        }
        Ok(Self { pack, world, notes: body.notes })
    }
}

impl Label {
    /// Reads no more of the file than it must.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(open(path)?.0)
    }

    pub fn thumbnail(&self) -> Option<RgbaImage> {
        let png = BASE64_STANDARD.decode(self.thumbnail.as_ref()?).ok()?;
        let (mut reader, mut limits) =
            (ImageReader::with_format(Cursor::new(png), ImageFormat::Png), Limits::default());
        limits.max_alloc = Some(LABEL_LIMIT);
        reader.limits(limits);
        Some(reader.decode().ok()?.into_rgba8())
    }
}

/// The label, and the rest of the file.
fn open(path: &Path) -> Result<(Label, impl Read + use<>)> {
    let (mut rest, mut line) = (BufReader::new(GzDecoder::new(File::open(path)?)), Vec::new());
    rest.by_ref().take(LABEL_LIMIT).read_until(b'\n', &mut line).map_err(|_| anyhow!(DAMAGED))?;
    let Version { format } = serde_json::from_slice(&line).map_err(|_| anyhow!(DAMAGED))?;
    ensure!(
        format <= FORMAT,
        "it is of format {format}, which needs a newer Broodcall; this one reads format {FORMAT}"
    );
    Ok((serde_json::from_slice(&line).map_err(|_| anyhow!(DAMAGED))?, rest))
}

fn read_body(path: &Path) -> Result<Body<State, Notes>> {
    let ((label, rest), mut body) = (open(path)?, Vec::new());
    rest.take((BODY_LIMIT_MB << 20) + 1).read_to_end(&mut body).map_err(|_| anyhow!(DAMAGED))?;
    ensure!(body.len() as u64 <= BODY_LIMIT_MB << 20, "it is over the limit of {BODY_LIMIT_MB} MB");
    ensure!(seal(&body) == label.seal, DAMAGED);
    serde_json::from_slice(&body).context(DAMAGED)
}

pub(super) fn is_sound(path: &Path) -> bool {
    read_body(path).is_ok()
}

fn points(stage: &Stage) -> Vec<Cell> {
    stage.graph.points().iter().map(|point| point.cell).collect()
}

fn encode(picture: &RgbImage) -> Result<String> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(BASE64_STANDARD.encode(png.into_inner()))
}

pub(super) fn seal(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
