//! Weapons, and the missiles that they and creatures launch.

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::{Kind, Rule, Verifier};
use super::name::Name;
use super::pack::Media;
use super::thing::Blast;
use super::units::{Degrees, Ticks, measure};

/// What leaves a weapon or a creature when it fires once.
pub struct Strike<'a> {
    /// For each pellet.
    pub damage: i32,
    pub range: f32,
    pub pellets: u32,
    /// To either side.
    pub spread: Degrees,
    /// Without one, the hit is instant.
    pub missile: Option<&'a Name>,
}

/// What a weapon's keys come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeaponKind {
    /// It hits at once, and never runs out.
    Melee,
    /// It hits at once, and uses ammunition.
    Gun,
    /// It throws a missile.
    Launcher,
}

impl WeaponKind {
    /// Whether it is put in a player's hand unasked. Nobody wants a launcher by surprise.
    pub fn is_drawn_unasked(self) -> bool {
        match self {
            Self::Melee | Self::Gun => true,
            Self::Launcher => false,
        }
    }
}

/// The number key that selects a weapon. Several may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(inline, description = "")]
pub struct WeaponSlot(pub u8);

impl WeaponSlot {
    pub const LAST: Self = Self(9);
}

impl From<u8> for WeaponSlot {
    fn from(number: u8) -> Self {
        Self(number)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    /// The number key that selects it.
    #[serde(deserialize_with = "measure::slot")]
    pub slot: WeaponSlot,
    /// Without any, it is a melee weapon.
    pub ammo: Option<Name>,
    #[serde(deserialize_with = "measure::seconds")]
    pub cooldown: Ticks,
    #[serde(deserialize_with = "measure::points")]
    pub damage: i32,
    #[serde(deserialize_with = "measure::few")]
    pub pellets: u32,
    #[serde(deserialize_with = "measure::arc")]
    pub spread: Degrees,
    #[serde(deserialize_with = "measure::cells")]
    pub range: f32,
    /// How many cells of open floor the shot is heard across.
    #[serde(deserialize_with = "measure::cells")]
    pub loudness: f32,
    pub missile: Option<Name>,
    /// Degrees that the view kicks up. Aim is not disturbed.
    #[serde(deserialize_with = "measure::arc")]
    pub recoil: Degrees,
    /// The brightness of the muzzle flash.
    #[serde(deserialize_with = "measure::fraction")]
    pub flash: f32,
    sheet: Option<Name>,
    pub sound: Option<Name>,
    /// The effect and sound of hitting a wall.
    pub impact: Option<Name>,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            name: "Weapon".to_owned(),
            slot: WeaponSlot::LAST,
            ammo: None,
            cooldown: Ticks::of(0.5),
            damage: 10,
            pellets: 1,
            spread: Degrees(0.0),
            range: 48.0,
            loudness: 0.0,
            missile: None,
            recoil: Degrees(0.0),
            flash: 0.0,
            sheet: None,
            sound: None,
            impact: None,
        }
    }
}

impl Weapon {
    pub fn sheet<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.sheet.as_ref().unwrap_or(id)
    }

    pub fn kind(&self) -> WeaponKind {
        match (&self.missile, &self.ammo) {
            (Some(_), _) => WeaponKind::Launcher,
            (None, Some(_)) => WeaponKind::Gun,
            (None, None) => WeaponKind::Melee,
        }
    }

    pub fn strike(&self) -> Strike<'_> {
        Strike {
            damage: self.damage,
            range: self.range,
            pellets: self.pellets,
            spread: self.spread,
            missile: self.missile.as_ref(),
        }
    }
}

impl Rule for Weapon {
    const KIND: Kind = Kind::Weapon;

    fn verify(&self, id: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Weapon, &["sheet"], self.sheet(id));
        verifier.media(Media::Sound, &["sound"], &self.sound);
        verifier.media(Media::Effect, &["impact"], &self.impact);
        verifier.rule(Kind::Missile, &["missile"], &self.missile);
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MissileKind {
    #[serde(deserialize_with = "measure::speed")]
    pub speed: f32,
    /// Whether gravity bends its flight.
    pub falls: bool,
    /// The share of its speed that it keeps on hitting a wall or floor. At 0 it bursts there.
    #[serde(deserialize_with = "measure::fraction")]
    pub bounce: f32,
    /// It bursts after this long, whatever happens.
    #[serde(deserialize_with = "measure::seconds")]
    pub fuse: Ticks,
    pub blast: Option<Blast>,
    pub lure: Option<Lure>,
    #[serde(deserialize_with = "measure::fraction")]
    pub light: f32,
    sheet: Option<Name>,
    /// The effect and sound of bursting.
    pub impact: Option<Name>,
}

/// The racket that a missile makes until its fuse runs out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lure {
    #[serde(deserialize_with = "measure::cells")]
    pub loudness: f32,
    #[serde(deserialize_with = "measure::seconds")]
    pub every: Ticks,
    pub sound: Name,
}

impl Default for MissileKind {
    fn default() -> Self {
        Self {
            speed: 8.0,
            falls: false,
            bounce: 0.0,
            fuse: Ticks::of(8.0),
            blast: None,
            lure: None,
            light: 0.0,
            sheet: None,
            impact: None,
        }
    }
}

impl MissileKind {
    pub fn sheet<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.sheet.as_ref().unwrap_or(id)
    }
}

impl Rule for MissileKind {
    const KIND: Kind = Kind::Missile;

    fn verify(&self, id: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Effect, &["sheet"], self.sheet(id));
        verifier.media(Media::Effect, &["impact"], &self.impact);
        verifier.media(Media::Effect, &["blast", "effect"], self.blast.as_ref().map(|blast| &blast.effect));
        verifier.media(Media::Sound, &["lure", "sound"], self.lure.as_ref().map(|lure| &lure.sound));
    }
}
