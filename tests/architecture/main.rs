//! The promises of `docs/architecture.md` that can be read off the source, and proof that each check can fail.

mod checks;
mod source;

use std::path::Path;
use std::sync::LazyLock;

use source::Crate;

static GAME: LazyLock<Crate> = LazyLock::new(|| Crate::read("src"));
const NONE: [&str; 0] = [];

#[test]
fn imports_run_one_way() {
    assert!(GAME.0.len() > 100);
    assert_eq!(checks::imports_against_the_layers(&GAME), NONE);
}

#[test]
fn an_import_against_the_layers_is_caught_however_it_is_written() {
    for code in [
        "use crate::world::World;",
        "use crate::{world::World};",
        "use crate::{LAYER::{A, B as C}, world};",
        "pub use crate::world::*;",
        "use super::super::world::World;",
        "fn f() { println!(\"{}\", crate::world::GRAVITY) }",
        "#[cfg(test)]\nmod tests {}\nuse crate::world::World;",
    ] {
        for layer in ["content", "platform"] {
            let file = format!("{layer}/a.rs");
            let source = Crate::of([(file.as_str(), code.replace("LAYER", layer).as_str())]);
            assert_eq!(
                checks::imports_against_the_layers(&source),
                [format!("{file} imports `world`")],
                "{code}"
            );
        }
    }
}

#[test]
fn sibling_files_form_no_circle() {
    assert_eq!(checks::circles(&GAME), NONE);
    assert_eq!(checks::circles(&Crate::read("src/bin/forge")), NONE);
    assert_eq!(checks::circles(&Crate::read("src/bin/bundle")), NONE);
}

#[test]
fn a_circle_is_caught_between_files_folders_and_a_mod_file() {
    let circles =
        |root, a, b| checks::circles(&Crate::of([("ai/mod.rs", root), ("ai/a.rs", a), ("ai/b/c.rs", b)]));
    let root = "mod a; mod b; pub use a::A;";
    assert_eq!(circles(root, "use super::b::c::C;", ""), NONE);
    assert_eq!(circles(root, "", "use crate::ai::A;"), NONE);
    assert_eq!(circles(root, "use super::b::c::C;", "use crate::ai::A;"), ["ai/a, ai/b"]);
    assert_eq!(circles(root, "use super::{b};", "fn f() { super::super::a::g() }"), ["ai/a, ai/b"]);
    assert_eq!(circles("mod a; struct S; fn f() { a::g() }", "use super::S;", ""), ["ai/a, ai/mod"]);
    assert_eq!(circles("mod a; fn f() { a::g() }", "pub(in crate::ai) fn g() {}", ""), NONE);
    assert_eq!(circles("mod a; pub use a::A; struct S(A);", "use super::S;", ""), ["ai/a, ai/mod"]);
}

#[test]
fn the_simulation_has_no_clock_global_hash_order_or_platform_maths() {
    assert_eq!(checks::sources_of_drift(&GAME), NONE);
}

#[test]
fn each_source_of_drift_is_caught_in_code_and_not_in_comments() {
    let count = |code: &str| checks::sources_of_drift(&Crate::of([("ai/a.rs", code)])).len();
    for body in [
        "x.powi(2)",
        "x\n.ln ()",
        "xs.map(f32::sin)",
        "HashSet::new()",
        "static N: u8 = 0;",
        "Instant::now()",
    ] {
        assert_eq!(count(&format!("fn f() {{ {body} }}")), 1, "{body}");
    }
    assert_eq!(count("/// Not x.sin(), and no HashMap.\nfn f() -> &'static str { libm::sinf(x.sqrt()) }"), 0);
}

#[test]
fn no_rule_singles_out_the_first_player() {
    assert_eq!(checks::favours_for_the_first_player(&GAME), NONE);
    for body in ["world[PlayerId::FIRST]", "id == ActorId(0)", "world.players[0]", "world.players.first()"] {
        let guilty = Crate::of([("ai/a.rs", format!("fn f() {{ {body} }}").as_str())]);
        assert_eq!(checks::favours_for_the_first_player(&guilty).len(), 1, "{body}");
    }
}

#[test]
fn every_path_that_the_architecture_page_gives_is_there() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let is_a_path = |code: &&str| code.contains('/') && !code.contains(' ');
    let paths: Vec<&str> = page.split('`').skip(1).step_by(2).filter(is_a_path).collect();
    let is_there = |path: &&str| root.join(path).exists() || root.join("src").join(path).exists();
    assert!(paths.len() > 30);
    assert_eq!(paths.into_iter().filter(|path| !is_there(path)).collect::<Vec<_>>(), NONE);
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
    assert_eq!(checks::names_in_code(&GAME, &names), NONE);
    let guilty = Crate::of([("sim/a.rs", "const BOSS: &str = \"queen\";")]);
    assert_eq!(checks::names_in_code(&guilty, &names).len(), 1);
}
