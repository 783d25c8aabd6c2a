//! Cries. Each is a tune and a run of vowels that any throat can sing, so that the player learns
//! what it means from one species and knows it in the rest.

/// The first two formants of each vowel, in hertz.
const AH: [f32; 2] = [800.0, 1250.0];
const EH: [f32; 2] = [560.0, 1850.0];
const EE: [f32; 2] = [340.0, 2400.0];
const OH: [f32; 2] = [480.0, 850.0];
const OO: [f32; 2] = [320.0, 750.0];

pub struct Cry {
    pub name: &'static str,
    pub seconds: f32,
    /// Times the throat's own pitch.
    pub tune: &'static [f32],
    pub vowels: &'static [[f32; 2]],
    pub loudness: &'static [f32],
    /// The share of it that is breath alone.
    pub hiss: f32,
}

pub const CRIES: [Cry; 21] = [
    Cry {
        name: "fidget",
        seconds: 0.4,
        tune: &[0.6, 0.7, 0.45],
        vowels: &[OO, OH],
        loudness: &[0.0, 1.0, 0.2, 0.7, 0.0],
        hiss: 0.3,
    },
    Cry {
        name: "display",
        seconds: 0.9,
        tune: &[0.8, 1.8, 2.2, 1.3],
        vowels: &[OO, OH, EE],
        loudness: &[0.0, 0.9, 1.0, 0.5, 0.0],
        hiss: 0.7,
    },
    Cry {
        name: "spot",
        seconds: 0.36,
        tune: &[0.7, 0.9, 1.6],
        vowels: &[OH, AH, EH],
        loudness: &[0.0, 0.8, 0.7, 1.0, 0.0],
        hiss: 0.1,
    },
    Cry {
        name: "inhale",
        seconds: 0.9,
        tune: &[0.4, 0.6, 1.3],
        vowels: &[OO, AH, EE],
        loudness: &[0.0, 0.3, 0.5, 0.7, 1.0, 0.6],
        hiss: 0.85,
    },
    Cry {
        name: "call",
        seconds: 1.2,
        tune: &[1.6, 3.2, 3.5, 3.3, 3.4, 2.6, 1.5],
        vowels: &[EH, EE, AH, AH, OH],
        loudness: &[0.3, 1.0, 1.0, 0.9, 0.8, 0.5, 0.0],
        hiss: 0.1,
    },
    Cry {
        name: "report",
        seconds: 1.1,
        tune: &[1.5, 3.0, 1.8, 3.4, 2.0, 3.8, 3.6, 1.2],
        vowels: &[OO, EE, OO, EE, OO, EE],
        loudness: &[0.2, 1.0, 0.5, 1.0, 0.5, 1.0, 0.8, 0.0],
        hiss: 0.0,
    },
    Cry {
        name: "answer",
        seconds: 0.6,
        tune: &[1.3, 2.3, 1.4, 2.0, 2.6, 1.8],
        vowels: &[OO, AH, OO, AH],
        loudness: &[0.0, 1.0, 0.7, 0.05, 1.0, 0.8, 0.0],
        hiss: 0.05,
    },
    Cry {
        name: "lurk",
        seconds: 0.7,
        tune: &[0.45, 0.35],
        vowels: &[EE, EH],
        loudness: &[0.0, 1.0, 0.7, 0.4, 0.0],
        hiss: 0.9,
    },
    Cry {
        name: "flank",
        seconds: 0.55,
        tune: &[1.9, 2.3, 1.7, 2.1, 1.4, 1.8, 1.2],
        vowels: &[EE, EH, EE],
        loudness: &[0.0, 1.0, 0.05, 0.9, 0.05, 0.8, 0.05, 0.7, 0.05, 0.5, 0.0],
        hiss: 0.25,
    },
    Cry {
        name: "hold",
        seconds: 0.9,
        tune: &[0.09, 0.13, 0.2, 0.28],
        vowels: &[OH, EH, EE],
        loudness: &[0.0, 0.5, 0.7, 0.9, 1.0, 0.0],
        hiss: 0.35,
    },
    Cry {
        name: "shadow",
        seconds: 0.6,
        tune: &[0.7, 0.9],
        vowels: &[EE, OO, EE, OO],
        loudness: &[0.0, 1.0, 0.0, 0.0, 0.9, 0.0, 0.0, 1.0, 0.4, 0.0],
        hiss: 0.97,
    },
    Cry {
        name: "rout",
        seconds: 0.85,
        tune: &[2.8, 2.1, 2.6, 1.9, 2.3, 1.4],
        vowels: &[EE, OO, EE, OO],
        loudness: &[0.0, 1.0, 0.3, 0.0, 0.8, 0.25, 0.0, 0.6, 0.0],
        hiss: 0.1,
    },
    Cry {
        name: "thwarted",
        seconds: 0.55,
        tune: &[2.4, 2.5, 2.4, 0.7],
        vowels: &[EH, AH, OH],
        loudness: &[0.5, 1.0, 1.0, 0.6, 0.0],
        hiss: 0.5,
    },
    Cry {
        name: "mourn",
        seconds: 1.3,
        tune: &[1.3, 1.9, 1.85, 1.7, 1.45, 1.0],
        vowels: &[OO, EE, EE, OO],
        loudness: &[0.0, 0.7, 1.0, 0.8, 0.5, 0.3, 0.0],
        hiss: 0.15,
    },
    Cry {
        name: "wait",
        seconds: 0.5,
        tune: &[0.06, 0.11, 0.05],
        vowels: &[EH, EE, OH],
        loudness: &[0.6, 1.0, 0.9, 0.3],
        hiss: 0.0,
    },
    Cry {
        name: "rally",
        seconds: 0.65,
        tune: &[0.6, 1.2, 1.4, 1.5, 1.0],
        vowels: &[OH, AH, AH, EH],
        loudness: &[0.0, 1.0, 1.0, 0.9, 0.0],
        hiss: 0.2,
    },
    Cry {
        name: "give_up",
        seconds: 0.6,
        tune: &[0.9, 0.55, 0.6, 0.3],
        vowels: &[EH, OH, OO],
        loudness: &[0.0, 1.0, 0.3, 0.7, 0.0],
        hiss: 0.2,
    },
    Cry {
        name: "attack",
        seconds: 0.36,
        tune: &[1.0, 1.1, 1.9, 0.8],
        vowels: &[EE, EH, AH],
        loudness: &[0.0, 0.4, 0.5, 1.0, 0.0],
        hiss: 0.45,
    },
    Cry {
        name: "lunge",
        seconds: 0.55,
        tune: &[0.7, 1.1, 2.0, 3.0, 2.4],
        vowels: &[OO, EH, EE, AH],
        loudness: &[0.4, 0.8, 0.9, 1.0, 1.0, 0.0],
        hiss: 0.35,
    },
    Cry {
        name: "pain",
        seconds: 0.24,
        tune: &[1.9, 1.6, 1.0],
        vowels: &[AH, EH, OH],
        loudness: &[0.6, 1.0, 0.5, 0.0],
        hiss: 0.15,
    },
    Cry {
        name: "die",
        seconds: 0.95,
        tune: &[2.2, 2.0, 1.2, 0.7, 0.3, 0.12],
        vowels: &[EH, AH, OH, OO],
        loudness: &[0.7, 1.0, 0.8, 0.5, 0.4, 0.0],
        hiss: 0.2,
    },
];

impl Cry {
    /// The pose that a model must have to be given this cry.
    pub fn pose(&self) -> Option<&'static str> {
        match self.name {
            "spot" | "pain" | "die" | "give_up" => None,
            "inhale" | "report" | "mourn" => Some("call"),
            "lunge" => Some("attack"),
            name => Some(name),
        }
    }
}
