//! Each check gives a line for every breach that it finds.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::strongly_connected_components;

use crate::source::{Crate, ItemPath};

/// Each layer, and those that it may import.
const LAYERS: [(&str, &str); 17] = [
    ("content", ""),
    ("space", "content"),
    ("world", "content space"),
    ("ai", "content space world"),
    ("sim", "content space world ai"),
    ("survey", "content space world"),
    ("pilot", "content space world sim survey"),
    ("assets", "content space world"),
    ("render", "content space world assets"),
    ("audio", "content space world assets"),
    ("headless", "content space world sim survey pilot assets"),
    ("platform", ""),
    ("store", "content space world pilot platform"),
    ("net", "content space world sim platform store"),
    ("app", "content space world sim survey pilot assets render audio platform store net"),
    ("cli", "content space world sim survey pilot assets render audio headless platform store net app"),
    ("web", "content space world sim assets audio headless platform store app"),
];

const SIMULATION: [&str; 6] = ["space", "world", "ai", "sim", "survey", "pilot"];

/// The methods of a float whose last digit the standard library leaves to the platform.
const PLATFORM_MATHS: [&str; 27] = [
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "cos", "cosh", "exp", "exp2",
    "exp_m1", "gamma", "hypot", "ln", "ln_1p", "log", "log10", "log2", "powf", "powi", "sin", "sin_cos",
    "sinh", "tan", "tanh",
];

/// The clock, globals, the order of a hash map, and chance that no seed decides.
const OUTSIDE_STATE: [&str; 11] = [
    "Instant",
    "SystemTime",
    "static",
    "thread_local",
    "std :: env",
    "std :: fs",
    "HashMap",
    "HashSet",
    "RandomState",
    "rand :: rng (",
    "rand :: random",
];

pub fn imports_against_the_layers(source: &Crate) -> Vec<String> {
    let mut breaches = Vec::new();
    for (path, module) in &source.0 {
        let Some(layer) = path.first() else { continue };
        let Some((_, allowed)) = LAYERS.iter().find(|(known, _)| known == layer) else {
            breaches.push(format!("`{layer}` is not a known layer"));
            continue;
        };
        for imported in module.uses.iter().chain(&module.passes_on) {
            let other = imported.first().map_or("crate", String::as_str);
            if other != layer && !allowed.split(' ').any(|allowed| allowed == other) {
                breaches.push(format!("{} imports `{other}`", module.file));
            }
        }
    }
    breaches
}

/// A folder counts as one sibling. So does `mod.rs`, for what it defines itself.
pub fn circles(source: &Crate) -> Vec<String> {
    let mut needs: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, module) in &source.0 {
        for home in module.uses.iter().flat_map(|used| source.homes_of(used)) {
            let shared = path.iter().zip(&home).take_while(|(own, other)| own == other).count();
            let sibling = |path: &ItemPath| match path.get(..=shared) {
                Some(names) => names.join("/"),
                None => format!("{}/mod", path.join("/")),
            };
            needs.entry(sibling(path)).or_default().insert(sibling(&home));
        }
    }
    let siblings: Vec<String> = needs.keys().cloned().collect();
    let mut circles =
        strongly_connected_components(&siblings, |sibling| needs.get(sibling).cloned().unwrap_or_default());
    circles.retain(|circle| circle.len() > 1);
    let describe = |mut circle: Vec<String>| {
        circle.sort();
        circle.join(", ")
    };
    circles.into_iter().map(describe).collect()
}

pub fn sources_of_drift(source: &Crate) -> Vec<String> {
    let calls = PLATFORM_MATHS
        .iter()
        .flat_map(|name| [format!(". {name} ("), format!("f32 :: {name}"), format!("f64 :: {name}")]);
    let calls: Vec<String> = calls.collect();
    // The simulation does its sums with the units and rules of `content`.
    let calculators = [&SIMULATION[..], &["content"]].concat();
    [phrases(source, &calculators, &calls), phrases(source, &SIMULATION, &OUTSIDE_STATE)].concat()
}

/// Only the screen and the command line choose a player. Every other layer is told which, or treats all alike.
pub fn favours_for_the_first_player(source: &Crate) -> Vec<String> {
    let ways = [
        "PlayerId :: FIRST",
        "PlayerId ( 0 )",
        "ActorId ( 0 )",
        "players [ 0 ]",
        "actors [ 0 ]",
        "players . first (",
    ];
    phrases(source, &["ai", "sim", "pilot", "render", "audio"], &ways)
}

pub fn names_in_code(source: &Crate, names: &[String]) -> Vec<String> {
    let literals: Vec<String> = names.iter().map(|name| format!("\"{name}\"")).collect();
    phrases(source, &LAYERS.map(|(layer, _)| layer), &literals)
}

fn phrases(source: &Crate, layers: &[&str], banned: &[impl AsRef<str>]) -> Vec<String> {
    let mut breaches = Vec::new();
    for module in source.within(layers) {
        for phrase in banned.iter().map(AsRef::as_ref).filter(|phrase| module.says(phrase)) {
            breaches.push(format!("{} has `{}`", module.file, phrase.replace(' ', "")));
        }
    }
    breaches
}
