//! A style: the textures, light and sound that dress a part of a level unasked.

use schemars::JsonSchema;
use serde::Deserialize;

use super::reading::Rule;
use crate::content::basics::{Name, measure};
use crate::content::files::{Media, RuleKind, Verifier};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Style {
    #[schemars(extend("names" = "textures"))]
    pub wall: Name,
    /// Walls that break up a long run of `wall`.
    #[serde(default)]
    #[schemars(extend("names" = "textures"))]
    pub features: Vec<Name>,
    /// For the wall above the first storey of a tall room.
    #[schemars(extend("names" = "textures"))]
    pub upper: Name,
    /// For the ends of walls, and pillars.
    #[schemars(extend("names" = "textures"))]
    pub pillar: Name,
    #[schemars(extend("names" = "textures"))]
    pub skirting: Name,
    #[schemars(extend("names" = "textures"))]
    pub cornice: Name,
    #[schemars(extend("names" = "textures"))]
    pub step: Name,
    #[schemars(extend("names" = "textures"))]
    pub floor: Name,
    #[schemars(extend("names" = "textures"))]
    pub ceiling: Name,
    #[schemars(extend("names" = "textures"))]
    pub lamp: Name,
    #[schemars(extend("names" = "textures"))]
    pub door: Name,
    #[schemars(extend("names" = "textures"))]
    pub jamb: Name,
    /// Once it is thrown, the picture of this name with `_on` after it is shown.
    #[schemars(extend("names" = "textures"))]
    pub switch: Option<Name>,
    #[schemars(extend("names" = "textures"))]
    pub sky: Name,
    /// The light far from any lamp.
    #[serde(deserialize_with = "measure::fraction")]
    pub light: f32,
    /// About how many cells apart it hangs its lamps.
    #[serde(default = "usual_lamp_spacing", deserialize_with = "measure::lamp_spacing")]
    pub lamp_spacing: i32,
    #[schemars(extend("names" = "sounds"))]
    pub ambience: Option<Name>,
    #[schemars(extend("names" = "music"))]
    pub music: Option<Name>,
}

fn usual_lamp_spacing() -> i32 {
    3
}

impl Rule for Style {
    const KIND: Option<RuleKind> = Some(RuleKind::Style);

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
