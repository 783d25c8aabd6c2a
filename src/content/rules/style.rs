//! A style: the textures, light and sound that dress a part of a level unasked.

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::Rule;
use crate::content::basics::{Name, measure};
use crate::content::files::{Media, RuleKind, Verifier};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub wall: Name,
    /// Walls that break up a long run of `wall`.
    #[serde(default)]
    pub features: Vec<Name>,
    /// For the wall above the first storey of a tall room.
    pub upper: Name,
    /// For the ends of walls, and pillars.
    pub pillar: Name,
    pub skirting: Name,
    pub cornice: Name,
    pub step: Name,
    pub floor: Name,
    pub ceiling: Name,
    pub lamp: Name,
    pub door: Name,
    pub jamb: Name,
    /// Once it is thrown, the picture of this name with `_on` after it is shown.
    pub switch: Option<Name>,
    pub sky: Name,
    /// The light far from any lamp.
    #[serde(deserialize_with = "measure::fraction")]
    pub light: f32,
    /// About how many cells apart it hangs its lamps.
    #[serde(default = "usual_lamp_spacing", deserialize_with = "measure::lamp_spacing")]
    pub lamp_spacing: i32,
    pub ambience: Option<Name>,
    pub music: Option<Name>,
}

fn usual_lamp_spacing() -> i32 {
    3
}

impl Rule for Style {
    const KIND: RuleKind = RuleKind::Style;

    fn verify(&self, _: &Name, verifier: &mut Verifier) {
        let textures = [
            ("wall", &self.wall),
            ("upper", &self.upper),
            ("pillar", &self.pillar),
            ("skirting", &self.skirting),
            ("cornice", &self.cornice),
            ("step", &self.step),
            ("floor", &self.floor),
            ("ceiling", &self.ceiling),
            ("lamp", &self.lamp),
            ("door", &self.door),
            ("jamb", &self.jamb),
            ("sky", &self.sky),
        ];
        for (key, name) in textures {
            verifier.media(Media::Texture, &[key], name);
        }
        for (index, name) in self.features.iter().enumerate() {
            verifier.media(Media::Texture, &["features", &index.to_string()], name);
        }
        verifier.media(Media::Texture, &["switch"], &self.switch);
        verifier.media(Media::Sound, &["ambience"], &self.ambience);
        verifier.media(Media::Music, &["music"], &self.music);
    }
}
