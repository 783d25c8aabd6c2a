//! Many files as one run of bytes. One release writes and reads it, so it is no stored format, and has no version.

use std::cell::LazyCell;
use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{Lzma2Options, Lzma2Reader, Lzma2Writer};
use serde::{Deserialize, Serialize};

use crate::coder::{Reader, Writer};
use crate::pictures::{Fidelity, PictureModel};
use crate::samples::SampleModel;

/// It makes the program a quarter smaller than gzip does, and finds the instruments that a tune's moods share.
const LZMA_PRESET: u32 = 6;

/// The path and bytes of each.
pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Serialize, Deserialize)]
struct Bundle {
    /// The path and [`Entry`] of each file, in LZMA.
    index: Vec<u8>,
    /// Every pixel and level, in the order of the index.
    coded: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
enum Entry {
    Picture(Header),
    Sample { length: usize },
    Other(Vec<u8>),
}

/// All of a PNG but its pixels.
#[derive(Serialize, Deserialize)]
pub struct Header {
    width: u32,
    height: u32,
    palette: Vec<u8>,
    alphas: Vec<u8>,
}

pub fn pack(files: Files) -> Result<Vec<u8>> {
    let mut writer = Writer::new();
    let mut pictures = PictureModel::new();
    let mut samples = SampleModel::new();
    let mut entries = Vec::new();
    for (path, mut bytes) in files {
        let entry = if path.ends_with(".png") {
            let (header, mut pixels) = read_png(&bytes).with_context(|| format!("cannot pack {path}"))?;
            pictures.code(&mut writer, &mut pixels, header.width as usize, fidelity(&path));
            Entry::Picture(header)
        } else if path.ends_with(".wav") {
            samples.code(&mut writer, &mut bytes);
            Entry::Sample { length: bytes.len() }
        } else {
            Entry::Other(bytes)
        };
        entries.push((path, entry));
    }
    let mut index = Lzma2Writer::new(Vec::new(), Lzma2Options::with_preset(LZMA_PRESET));
    index.write_all(&postcard::to_stdvec(&entries)?)?;
    Ok(postcard::to_stdvec(&Bundle { index: index.finish()?, coded: writer.finish() })?)
}

pub fn unpack(bundle: &[u8]) -> Result<Files> {
    let Bundle { index, coded } = postcard::from_bytes(bundle)?;
    let dictionary = Lzma2Options::with_preset(LZMA_PRESET).lzma_options.dict_size;
    let mut listing = Vec::new();
    Lzma2Reader::new(&index[..], dictionary, None).read_to_end(&mut listing)?;
    let entries: Vec<(String, Entry)> = postcard::from_bytes(&listing)?;
    let mut reader = Reader::new(&coded);
    // Its tables are large, and not every bundle has pictures.
    let mut pictures = LazyCell::new(PictureModel::new);
    let mut samples = SampleModel::new();
    let mut files = Files::new();
    for (path, entry) in entries {
        let bytes = match entry {
            Entry::Picture(header) => {
                let mut pixels = vec![0; header.width as usize * header.height as usize];
                pictures.code(&mut reader, &mut pixels, header.width as usize, Fidelity::Exact);
                write_png(header, &pixels)?
            }
            Entry::Sample { length } => {
                let mut levels = vec![0; length];
                samples.code(&mut reader, &mut levels);
                levels
            }
            Entry::Other(bytes) => bytes,
        };
        files.push((path, bytes));
    }
    Ok(files)
}

/// Creatures are two thirds of the whole, and their grain hides the loss.
fn fidelity(path: &str) -> Fidelity {
    if path.starts_with("sprites/creatures/") { Fidelity::WithinAStep } else { Fidelity::Exact }
}

pub fn read_png(bytes: &[u8]) -> Result<(Header, Vec<u8>)> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let info = reader.info();
    let is_forged = info.color_type == png::ColorType::Indexed && info.bit_depth == png::BitDepth::Eight;
    ensure!(is_forged, "it does not have a palette and 8 bits a pixel, as the forge writes");
    let [palette, alphas] =
        [&info.palette, &info.trns].map(|chunk| chunk.as_deref().unwrap_or_default().to_vec());
    let header = Header { width: info.width, height: info.height, palette, alphas };
    let mut pixels = vec![0; info.width as usize * info.height as usize];
    reader.next_frame(&mut pixels)?;
    Ok((header, pixels))
}

fn write_png(header: Header, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, header.width, header.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(header.palette);
    encoder.set_trns(header.alphas);
    encoder.set_compression(png::Compression::Fastest);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}
