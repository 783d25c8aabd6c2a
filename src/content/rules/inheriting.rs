//! What a rule takes from the one that it extends, besides that one's keys.

use toml::de::{DeTable, DeValue};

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
    // A second difficulty of one name and rank could not be told from the first in the menu.
    if kind == Some(RuleKind::Difficulty) && *id != extension.base {
        inherited.remove("name");
        inherited.remove("rank");
    }
    if let (Some(media), Some(pack)) = (kind.and_then(RuleKind::sheet), pack) {
        let bases_sheet = name_at(&inherited, "sheet").unwrap_or(extension.base.clone());
        let heir = Heir { id, own_sheet: name_at(own.get_ref(), "sheet"), bases_sheet, extension, pack };
        heir.take_its_look(media, &mut inherited);
        if media == Media::Creature {
            heir.take_its_voice(&mut inherited);
        }
    }
    extension.lay(own, inherited)
}

struct Heir<'a> {
    id: &'a Name,
    own_sheet: Option<Name>,
    bases_sheet: Name,
    extension: &'a Extension<'a>,
    pack: &'a Pack,
}

impl Heir<'_> {
    fn take_its_look(&self, media: Media, inherited: &mut DeTable) {
        let own_picture = media.path(self.id);
        let has_its_own = self.pack.has(&own_picture) && !self.pack.is_built_in(&own_picture);
        let sheet = if has_its_own { self.id } else { &self.bases_sheet };
        // A species that is never placed need have no sheet, unless it names one.
        if self.pack.has(&media.path(sheet)) {
            self.extension.add_name(inherited, "sheet", sheet);
        }
        if has_its_own || self.own_sheet.as_ref().is_some_and(|own| *own != self.bases_sheet) {
            inherited.remove("drawn_for");
        } else if !inherited.contains_key("drawn_for")
            && let Some(height) = height_in(inherited)
        {
            self.extension.add(inherited, "drawn_for", height);
        }
    }

    fn take_its_voice(&self, inherited: &mut DeTable) {
        let voices = [name_at(inherited, "voice"), self.own_sheet.clone(), Some(self.bases_sheet.clone())];
        let borrowed = voices.into_iter().flatten().find(|voice| has_cries(self.pack, voice));
        let own = self.has_its_own_cries().then(|| self.id.clone());
        let mut best_first: Vec<Name> = own.into_iter().chain(borrowed).collect();
        best_first.dedup();
        for (key, voice) in ["voice", "other_voice"].into_iter().zip(&best_first) {
            self.extension.add_name(inherited, key, voice);
        }
    }

    fn has_its_own_cries(&self) -> bool {
        let folder = format!("{VOICES_FOLDER}/{}/", self.id);
        has_cries(self.pack, self.id) && self.pack.own_paths().any(|path| path.starts_with(&folder))
    }
}

pub fn has_cries(pack: &Pack, voice: &Name) -> bool {
    !pack.names_under(&format!("{VOICES_FOLDER}/{voice}"), Media::Sound.extensions()).is_empty()
}

fn name_at(table: &DeTable, key: &str) -> Option<Name> {
    Name::try_from(table.get(key)?.get_ref().as_str()?.to_owned()).ok()
}

/// That of a species' body, or a solid thing's.
fn height_in<'a>(rule: &DeTable<'a>) -> Option<DeValue<'a>> {
    let table = rule.get("body").or(rule.get("solid"))?;
    Some(table.get_ref().get("height")?.get_ref().clone())
}
