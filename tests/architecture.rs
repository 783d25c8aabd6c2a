//! The promises of `docs/architecture.md` that can be read off the source.

use std::fs;
use std::path::Path;

/// Each module, and those that it may import.
const LAYERS: [(&str, &str); 12] = [
    ("content", ""),
    ("space", "content"),
    ("world", "content space"),
    ("ai", "content space world"),
    ("sim", "content space world ai"),
    ("pilot", "content space world sim"),
    ("assets", "content space world"),
    ("render", "content space world assets"),
    ("audio", "content space world assets"),
    ("platform", ""),
    ("store", "content space world pilot"),
    ("app", "content space world sim pilot assets render audio platform store"),
];

/// The name and text of each file of a module, without its tests.
fn sources(module: &str) -> Vec<(String, String)> {
    let paths = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(module)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let code = |path: &Path| {
        fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
    };
    paths
        .filter(|path| !path.ends_with("tests.rs") && !path.ends_with("tests") && !path.ends_with("starter"))
        .flat_map(|path| {
            if path.is_dir() {
                sources(&format!("{module}/{}", path.file_name().unwrap().display()))
            } else {
                vec![(path.display().to_string(), code(&path))]
            }
        })
        .collect()
}

#[test]
fn imports_run_one_way() {
    for (module, allowed) in LAYERS {
        for (file, code) in sources(module) {
            for imported in code
                .split("crate::")
                .skip(1)
                .filter_map(|path| path.split(|c: char| !c.is_alphabetic()).next())
            {
                assert!(
                    allowed.split(' ').chain([module]).any(|layer| layer == imported),
                    "{file} imports `{imported}`"
                );
            }
        }
    }
}

#[test]
fn the_simulation_has_no_clock_hash_order_or_platform_maths() {
    for (file, code) in ["space", "world", "ai", "sim", "pilot"].into_iter().flat_map(sources) {
        for banned in [
            "HashMap",
            "HashSet",
            "std::time",
            "static ",
            ".sin(",
            ".cos(",
            ".sin_cos(",
            ".tan(",
            ".atan2(",
            ".powf(",
            ".exp(",
        ] {
            assert!(!code.contains(banned), "{file} uses `{banned}`");
        }
    }
}

#[test]
fn no_code_names_a_species_or_a_difficulty() {
    let rules = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/rules");
    let files =
        ["species", "difficulty"].into_iter().flat_map(|folder| rules.join(folder).read_dir().unwrap());
    let names: Vec<String> = files
        .map(|entry| entry.unwrap().path().file_stem().unwrap().display().to_string())
        .filter(|name| name != "player")
        .collect();
    for (file, code) in LAYERS.into_iter().map(|layer| layer.0).chain(["cli"]).flat_map(sources) {
        assert_eq!(names.iter().find(|name| code.contains(&format!("\"{name}\""))), None, "{file}");
    }
}
