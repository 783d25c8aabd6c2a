//! The slips that people make when they set out to change one number of a rule.

use crate::content::basics::Name;
use crate::content::files::{Code, Finding, GAME_FILE, Pack, RuleKind, Source};

/// Adds to `finding`, which is from reading the rule at `path`, whatever the built-in rules suggest.
pub fn advise(finding: &mut Finding, path: &str, id: &Name, kind: Option<RuleKind>, extends_another: bool) {
    let built_in = Pack::built_in();
    let Some(key) = finding.message.split('`').nth(1).map(str::to_owned) else { return };
    if finding.code == Code::MissingKey && !extends_another && built_in.has(path) {
        finding.message += &format!(", or add `extends = \"{id}\"` to keep the built-in one's keys");
    }
    if finding.code == Code::UnknownKey && !finding.message.contains("did you mean") {
        let of_its_kind = |other: &&str| other.starts_with(kind.map_or(GAME_FILE, RuleKind::folder));
        let mut others = built_in.paths().filter(of_its_kind).filter_map(|other| built_in.source(other).ok());
        if let Some(table) = others.find_map(|other| other.table_with(&key)) {
            finding.message = format!("unknown key `{key}`; did you mean `{table}.{key}`?");
        }
    }
}

/// A warning for a file that extends nothing, and leaves out most of the built-in rule that it replaces.
pub fn of_a_stub(own: &Source, path: &str, id: &Name) -> Option<Finding> {
    let built_in = Pack::built_in().source(path).ok()?;
    let mut lost = built_in.top_keys();
    lost.retain(|key| key != "format");
    let all = lost.len();
    let kept = own.top_keys();
    lost.retain(|key| !kept.contains(key));
    let message = format!(
        "this replaces the whole built-in `{id}`, and so loses `{}`; to change only some keys, add `extends = \"{id}\"`",
        lost.join("`, `")
    );
    (lost.len() > 1 && lost.len() * 2 > all).then(|| Finding::about(&own.file, Code::ReplacesAll, message))
}
