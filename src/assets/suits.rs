//! The players' sheet, in the colour of each and with the lamp lit or out.

use std::sync::{Arc, OnceLock};

use super::art::Art;
use super::bitmap::Bitmap;
use super::ramp::{Ink, Ramp};
use super::sheet::{Fit, Sheet};
use crate::content::{Faults, Media, Pack, Rules};
use crate::world::{PlayerCount, PlayerId, SuitColour};

/// What the sheet draws the suit and the lamp's lens in.
const SUIT: Ramp = Ramp::Orange;
const LENS: Ramp = Ramp::GlowCyan;
const LENS_LIT: Ink = Ramp::GlowAmber.step(7);
const LENS_OUT: Ink = Ramp::Steel.step(5);

pub struct Suits {
    sheet: Arc<Sheet>,
    /// For each player, with the lamp out and lit. Each is made when it is first seen.
    dyed: [[OnceLock<Sheet>; 2]; PlayerCount::MOST],
}

impl Suits {
    /// Only teammates see a player, so a pack need not have the sheet.
    pub fn load(pack: &Pack, art: &Art, rules: &Rules) -> Result<Option<Self>, Faults> {
        let name = &rules.game.player.species;
        let Some(species) = rules.species.find(name) else { return Ok(None) };
        let species = &rules.species[species];
        let name = species.sheet(name);
        let load = || art.sheet(pack, name, Fit::of_a_creature(species));
        let sheet = pack.has(&Media::Creature.path(name)).then(load).transpose()?;
        Ok(sheet.map(|sheet| Self { sheet, dyed: Default::default() }))
    }

    pub fn sheet(&self, player: PlayerId, is_lit: bool) -> &Sheet {
        let dye_it = || self.sheet.recoloured(|ink| dye(ink, player, is_lit));
        self.dyed[player.index()][usize::from(is_lit)].get_or_init(dye_it)
    }

    /// From the front, at half size.
    pub fn portrait(&self, player: PlayerId) -> Bitmap {
        let (sprite, _) = self.sheet.idle().for_zoom(0.5);
        sprite.bitmap.recoloured(|ink| dye(ink, player, true))
    }
}

pub fn suit_ramp(player: PlayerId) -> Ramp {
    match SuitColour::of(player) {
        SuitColour::Orange => Ramp::Orange,
        SuitColour::Blue => Ramp::Blue,
        SuitColour::Green => Ramp::Green,
        SuitColour::Pink => Ramp::Pink,
    }
}

fn dye(ink: Ink, player: PlayerId, is_lit: bool) -> Ink {
    if step_in(LENS, ink).is_some() {
        return if is_lit { LENS_LIT } else { LENS_OUT };
    }
    step_in(SUIT, ink).map_or(ink, |step| suit_ramp(player).step(step))
}

fn step_in(ramp: Ramp, ink: Ink) -> Option<u8> {
    ink.0.checked_sub(ramp.step(0).0).filter(|&step| step < ramp.steps())
}
