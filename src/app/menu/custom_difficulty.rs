//! A difficulty put together in the menu, tactic by tactic.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;

use super::knob::Knob;
use crate::content::{Dials, FORMAT, Profile, Tactics, Ticks};

pub struct CustomDifficulty {
    tactics: Tactics,
    dials: Dials,
}

impl CustomDifficulty {
    pub fn of(profile: &Profile) -> Self {
        Self { tactics: profile.tactics(), dials: profile.difficulty.dials }
    }

    /// As the text of a profile's file.
    pub fn write(&self, name: &str) -> String {
        let Tactics { prowl, pursue, search, call, loudness, attack, backup, patience, alerted_speed } =
            self.tactics;
        let Dials { damage, health, ammo, reaction } = self.dials;
        let name = toml::Value::from(name);
        let patience = patience.seconds();
        format!(
            "format = {FORMAT}\nname = {name}\n\
             description = \"Prowl {prowl}, pursue {pursue}, search {search}, call {call}, attack {attack}, backup {backup}.\"\n\n\
             [tactics]\nprowl = \"{prowl}\"\npursue = \"{pursue}\"\nsearch = \"{search}\"\ncall = \"{call}\"\nloudness = {loudness:.2}\n\
             attack = \"{attack}\"\nbackup = {backup}\npatience = {patience:.2}\nalerted_speed = {alerted_speed:.2}\n\n\
             [dials]\ndamage = {damage:.2}\nhealth = {health:.2}\nammo = {ammo:.2}\nreaction = {reaction:.2}\n"
        )
    }
}

fn cycle<T: Copy + Display + FromStr + VariantNames>(option: &mut T, way: i16) {
    let at = T::VARIANTS.iter().position(|name| *name == option.to_string()).unwrap_or(0);
    let next = (at as i16 + way).rem_euclid(T::VARIANTS.len() as i16);
    *option = T::VARIANTS[next as usize].parse().unwrap_or(*option);
}

/// One step within `range`. A file may have given a value beyond it, which a step never moves the wrong way.
fn stepped(value: f32, step: f32, range: RangeInclusive<f32>) -> f32 {
    (value + step).clamp(range.start().min(value), range.end().max(value))
}

macro_rules! tactic {
    ($label:literal, $field:ident, $hint:literal) => {
        Knob {
            label: $label,
            hint: $hint,
            show: |custom| custom.tactics.$field.to_string(),
            turn: |custom, way| cycle(&mut custom.tactics.$field, way),
        }
    };
}

macro_rules! factor {
    ($label:literal, $group:ident.$field:ident, $hint:literal) => {
        Knob {
            label: $label,
            hint: $hint,
            show: |custom| format!("{:.0}%", custom.$group.$field * 100.0),
            turn: |custom, way| {
                custom.$group.$field = stepped(custom.$group.$field, f32::from(way) * 0.25, 0.25..=4.0)
            },
        }
    };
}

pub static KNOBS: [Knob<CustomDifficulty>; 13] = [
    tactic!("Prowl", prowl, "Far: cross the level. Onward: never turn back. Random: shuffle about."),
    tactic!(
        "Pursue",
        pursue,
        "In sight: give up at the first corner. Last seen: go to where you were, and look."
    ),
    tactic!(
        "Search",
        search,
        "At a junction: carry on, wait until there is one for each way, or split up at once."
    ),
    tactic!("Call", call, "A scream brings those who hear it. A report tells them all where you are."),
    factor!("Loudness", tactics.loudness, "How far a scream carries."),
    tactic!("Attack", attack, "Direct: by the shortest way. Pincer: from every side, and all at once."),
    Knob {
        label: "Backup",
        hint: "How many allies one wants beside it before it attacks. Until then it hides.",
        show: |custom| custom.tactics.backup.to_string(),
        turn: |custom, way| {
            custom.tactics.backup = stepped(custom.tactics.backup as f32, way.into(), 0.0..=8.0) as u32
        },
    },
    Knob {
        label: "Patience",
        hint: "How long one waits for backup, or at a junction.",
        show: |custom| format!("{:.0} seconds", custom.tactics.patience.seconds()),
        turn: |custom, way| {
            custom.tactics.patience =
                Ticks::of(stepped(custom.tactics.patience.seconds(), f32::from(way) * 2.0, 0.0..=60.0))
        },
    },
    factor!("Alerted speed", tactics.alerted_speed, "How fast they prowl once they know of you."),
    factor!("Damage", dials.damage, "What their blows take from you."),
    factor!("Health", dials.health, "What it takes to kill them."),
    factor!("Ammunition", dials.ammo, "What each box holds."),
    factor!("Reaction time", dials.reaction, "From seeing you to doing something about it."),
];
