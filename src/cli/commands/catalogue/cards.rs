//! The picture of each name in the catalogue, as HTML with the picture inside it.

use std::sync::Arc;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use image::{Rgba, RgbaImage};

use crate::assets::{Art, Bitmap, Fit, Ink, Sample, Sounds};
use crate::cli::output::png_of;
use crate::content::{Game, Kind, MEGABYTE, Media, Name, RuleKind, Rules};

/// In pixels. Anything larger is thinned out.
const LARGEST_PICTURE: usize = 256;
/// A larger sound is shown, but cannot be heard from the page.
const LARGEST_HEARD: usize = MEGABYTE as usize;
const BARS_IN_A_WAVEFORM: usize = 64;

pub struct Cards<'a> {
    pub game: &'a Game,
    pub art: Arc<Art>,
    pub sounds: Sounds,
}

impl Cards<'_> {
    pub fn card(&self, kind: Kind, name: &Name) -> Result<String> {
        let picture = match kind {
            Kind::Media(Media::Sound) => self.sound(name)?,
            Kind::Media(Media::Music) => String::new(),
            // `check` says what is wrong with a picture that cannot be read.
            _ => match self.bitmap(kind, name) {
                Ok(Some(bitmap)) => self.picture(&bitmap)?,
                Ok(None) | Err(_) => String::new(),
            },
        };
        Ok(format!("<figure>{picture}<figcaption>{}</figcaption></figure>\n", escaped(name.as_str())))
    }

    /// In the game's own colours.
    fn bitmap(&self, kind: Kind, name: &Name) -> Result<Option<Bitmap>> {
        let Game { pack, rules, .. } = self.game;
        let texture = match kind {
            Kind::Media(Media::Texture) => name,
            Kind::Rule(RuleKind::Style) => {
                let Some(style) = rules.styles.find(name) else { return Ok(None) };
                &rules.styles[style].wall
            }
            _ => return self.sprite(kind, name),
        };
        Ok(Some(Bitmap::load(pack, &self.art.palette, &Media::Texture.path(texture))?))
    }

    /// A species that is never seen need have none.
    fn sprite(&self, kind: Kind, name: &Name) -> Result<Option<Bitmap>> {
        let Game { pack, rules, .. } = self.game;
        let Some((name, fit)) = sheet_of(kind, name, rules) else { return Ok(None) };
        if !pack.has(&fit.media().path(name)) {
            return Ok(None);
        }
        let sheet = self.art.sheet(pack, name, fit)?;
        // An effect begins as a dot.
        let progress = if let Fit::Effect = fit { 0.35 } else { 0.0 };
        Ok(Some(sheet.sprite(sheet.pose(&[]), progress, 0.0).bitmap.clone()))
    }

    fn picture(&self, bitmap: &Bitmap) -> Result<String> {
        let step = bitmap.width.max(bitmap.height).div_ceil(LARGEST_PICTURE).max(1);
        let [width, height] = [bitmap.width, bitmap.height].map(|side| side.div_ceil(step) as u32);
        if width == 0 {
            return Ok(String::new());
        }
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let ink = bitmap.at(x as usize * step, y as usize * step);
            let [red, green, blue] =
                self.art.palette.colours[usize::from(ink.0)].to_array().map(|level| level as u8);
            Rgba([red, green, blue, if ink == Ink::CLEAR { 0 } else { u8::MAX }])
        });
        let png = png_of(image.into())?;
        Ok(format!("<img alt=\"\" src=\"data:image/png;base64,{}\">", BASE64_STANDARD.encode(png)))
    }

    fn sound(&self, name: &Name) -> Result<String> {
        let pack = &self.game.pack;
        let (Some(sample), Some(path)) =
            (self.sounds.takes(name.as_str()).first(), pack.find(Media::Sound, name.as_str()))
        else {
            return Ok(String::new());
        };
        let seconds = sample.levels.len() as f32 / sample.rate as f32;
        let face = format!("{}{seconds:.1} s", waveform(sample));
        let bytes = pack.bytes(&path)?;
        if bytes.len() > LARGEST_HEARD {
            return Ok(format!("<button disabled>{face}</button>"));
        }
        let format = path.rsplit('.').next().unwrap_or_default();
        Ok(format!(
            "<button value=\"data:audio/{format};base64,{}\">{face}</button>",
            BASE64_STANDARD.encode(bytes)
        ))
    }
}

fn sheet_of<'a>(kind: Kind, name: &'a Name, rules: &'a Rules) -> Option<(&'a Name, Fit)> {
    match kind {
        Kind::Rule(RuleKind::Species) => {
            let species = &rules.species[rules.species.find(name)?];
            Some((species.sheet(name), Fit::of_a_creature(species)))
        }
        Kind::Rule(RuleKind::Thing) => {
            let thing = &rules.things[rules.things.find(name)?];
            Some((thing.sheet(name), Fit::of_a_thing(thing)))
        }
        Kind::Rule(RuleKind::Weapon) => {
            let weapon = &rules.weapons[rules.weapons.find(name)?];
            Some((weapon.sheet(name), Fit::Weapon))
        }
        Kind::Media(Media::Effect) => Some((name, Fit::Effect)),
        _ => None,
    }
}

fn waveform(sample: &Sample) -> String {
    let stretches = sample.levels.chunks(sample.levels.len().div_ceil(BARS_IN_A_WAVEFORM).max(1));
    let bar = |(x, levels): (usize, &[i16])| {
        let reach = 1 + levels.iter().map(|level| level.unsigned_abs()).max().unwrap_or(0) / 2200;
        format!("M{x} {}v{}", 16 - reach, reach * 2)
    };
    let bars: String = stretches.enumerate().map(bar).collect();
    format!("<svg viewBox=\"0 0 {BARS_IN_A_WAVEFORM} 32\"><path d=\"{bars}\"/></svg>")
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
