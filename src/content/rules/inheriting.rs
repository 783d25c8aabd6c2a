//! What a rule takes from the one that it extends, besides that one's keys.

use toml::de::DeTable;

use crate::content::basics::Name;
use crate::content::files::{Extension, Finding, Media, Pack, RuleKind, Source, Table, VOICES_FOLDER};

/// The keys of the rule `id` over those of its `base`. With no `pack`, it has no pictures or cries to look for.
pub fn inherit<'a>(
    own: Table<'a>,
    base: &'a Source,
    extension: &Extension,
    id: &Name,
    kind: Option<RuleKind>,
    pack: Option<&Pack>,
) -> Result<Table<'a>, Finding> {
    let mut inherited = base.keys_but_format()?.into_inner();
    // Two of one name could not be told apart in the menu.
    if kind == Some(RuleKind::Difficulty) && *id != extension.base {
        inherited.remove("name");
    }
    if let (Some(media), Some(pack)) = (kind.and_then(RuleKind::sheet), pack) {
        let bases_sheet = name_at(&inherited, "sheet").unwrap_or(extension.base.clone());
        let has_its_own = pack.has(&media.path(id)) && !pack.is_built_in(&media.path(id));
        let sheet = if has_its_own { id } else { &bases_sheet };
        // A species that is never placed need have no sheet, unless it names one.
        if pack.has(&media.path(sheet)) {
            extension.add(&mut inherited, "sheet", sheet);
        }
        if media == Media::Creature {
            let own_sheet = name_at(own.get_ref(), "sheet");
            let voices = [name_at(&inherited, "voice"), own_sheet, Some(bases_sheet)];
            if let Some(voice) = voice_of(id, voices.into_iter().flatten(), pack) {
                extension.add(&mut inherited, "voice", &voice);
            }
        }
    }
    extension.lay(own, inherited)
}

/// Its own, if the pack has cries for it, or else the first of `others` that has any.
fn voice_of(id: &Name, mut others: impl Iterator<Item = Name>, pack: &Pack) -> Option<Name> {
    let folder = format!("{VOICES_FOLDER}/{id}/");
    if has_cries(pack, id) && pack.paths().any(|path| path.starts_with(&folder) && !pack.is_built_in(path)) {
        return Some(id.clone());
    }
    others.find(|voice| has_cries(pack, voice))
}

pub fn has_cries(pack: &Pack, voice: &Name) -> bool {
    !pack.names_under(&format!("{VOICES_FOLDER}/{voice}"), Media::Sound.extensions()).is_empty()
}

fn name_at(table: &DeTable, key: &str) -> Option<Name> {
    Name::try_from(table.get(key)?.get_ref().as_str()?.to_owned()).ok()
}
