//! The player's weapons.

use schemars::JsonSchema;
use serde::Deserialize;

use super::reading::Rule;
use crate::content::basics::{Degrees, Name, Ticks, measure};
use crate::content::files::{Code, Media, RuleKind, Verifier};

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
    pub knack: Knack,
}

/// What a hit does besides its damage.
#[derive(Clone, Copy, Default)]
pub struct Knack {
    pub takedown: bool,
    pub pierces: u32,
    pub shove: f32,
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
    #[schemars(extend("names" = "missiles"))]
    pub missile: Option<Name>,
    /// Whether a hit kills an ordinary creature that is asleep or unaware, in silence.
    pub takedown: bool,
    /// How many bodies each pellet goes through.
    #[serde(deserialize_with = "measure::few_or_none")]
    pub pierces: u32,
    /// How fast a hit that staggers throws a creature back, even in mid-lunge.
    #[serde(deserialize_with = "measure::speed")]
    pub shove: f32,
    /// Degrees that the view kicks up. Aim is not disturbed.
    #[serde(deserialize_with = "measure::arc")]
    pub recoil: Degrees,
    /// The brightness of the muzzle flash.
    #[serde(deserialize_with = "measure::fraction")]
    pub flash: f32,
    #[schemars(extend("names" = "weapon-sheets"))]
    sheet: Option<Name>,
    #[schemars(extend("names" = "sounds"))]
    pub sound: Option<Name>,
    /// The effect and sound of hitting a wall.
    #[schemars(extend("names" = "effects"))]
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
            takedown: false,
            pierces: 0,
            shove: 0.0,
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
            knack: Knack { takedown: self.takedown, pierces: self.pierces, shove: self.shove },
        }
    }
}

impl Rule for Weapon {
    const KIND: Option<RuleKind> = Some(RuleKind::Weapon);

    fn verify(&self, id: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Weapon, &["sheet"], self.sheet(id));
        verifier.media(Media::Sound, &["sound"], &self.sound);
        verifier.media(Media::Effect, &["impact"], &self.impact);
        verifier.rule(RuleKind::Missile, &["missile"], &self.missile);
        let knacks =
            [("takedown", self.takedown), ("pierces", self.pierces > 0), ("shove", self.shove > 0.0)];
        for (key, _) in knacks.into_iter().filter(|&(_, is_given)| is_given && self.missile.is_some()) {
            verifier.fault(Code::BadValue, &[key], format!("`{key}` is for a weapon with no `missile`"));
        }
    }
}
