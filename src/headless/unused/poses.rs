//! The poses of a pack's own layouts that are never shown.

use super::vocabulary;
use crate::assets::Layout;
use crate::content::{Code, Finding, Game, Kind, Media, Name};

pub fn find(game: &Game) -> Vec<Finding> {
    let mut findings = Vec::new();
    for path in game.pack.own_paths() {
        let Some((Kind::Media(media), file)) = Kind::of_path(path) else { continue };
        let Some(sheet) = file.strip_suffix(".toml").filter(|_| media.is_a_sheet()) else { continue };
        // One that cannot be read is reported when it is drawn.
        let Ok(source) = game.pack.source(path) else { continue };
        let Ok(layout) = source.parse::<Layout>() else { continue };
        let mut known = vocabulary::poses(media);
        if media == Media::Creature {
            known.extend(attacks_drawn_from(sheet, game));
        }
        let keys = source.keys();
        for pose in layout.poses.keys().map(Name::as_str).filter(|pose| !known.contains(pose)) {
            let message = format!("the pose `{pose}` is never shown; {}", vocabulary::advice(pose, &known));
            findings.push(keys.finding(Code::Unused, &["poses", pose], message));
        }
    }
    findings
}

fn attacks_drawn_from<'a>(sheet: &str, game: &'a Game) -> Vec<&'a str> {
    let all = &game.rules.species;
    let drawn_from_it = all.iter().filter(|&(id, species)| species.sheet(all.name(id)).as_str() == sheet);
    let attacks = drawn_from_it.flat_map(|(_, species)| &species.attacks);
    attacks.filter_map(|attack| Some(attack.name.as_ref()?.as_str())).collect()
}
