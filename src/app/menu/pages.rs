//! What is on each page of the menus.

use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;

use super::{Aside, Control, CustomDifficulty, Knob, Prompt, Purpose, Row, knobs, recipe};
use crate::app::attempt::Attempt;
use crate::app::bindings::InputAction;
use crate::app::cartridge::LoadedGame;
use crate::app::choice::{Choice, Dial};
use crate::app::keeping::Keeping;
use crate::app::settings::Settings;
use crate::assets::Bitmap;
use crate::content::{Campaign, LevelIndex, Source, Ticks};
use crate::store::Slot;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
pub enum Page {
    Title,
    Paused,
    Levels,
    Arenas,
    Packs,
    Load,
    Save,
    Options,
    Controls,
    Buttons,
    Picture,
    Sound,
    #[strum(serialize = "Your own brood")]
    Custom,
}

/// All that the pages show.
pub struct Facts<'a> {
    pub cartridge: &'a LoadedGame,
    pub keeping: &'a Keeping,
    pub recipe: &'a CustomDifficulty,
    pub attempt: Option<&'a Attempt>,
}

impl Page {
    pub fn heading(self) -> &'static str {
        self.into()
    }

    pub fn is_centred(self) -> bool {
        matches!(self, Self::Title | Self::Paused | Self::Options)
    }

    pub(super) fn rows(self, facts: &Facts) -> Vec<Row> {
        let link = |page: Self| Row::button(page.heading(), Choice::Open(page));
        let mut rows = match self {
            Self::Title => return facts.title(),
            Self::Paused => return facts.paused(),
            Self::Levels => facts.levels(),
            Self::Arenas => facts.arenas(),
            Self::Packs => facts.packs(),
            Self::Load => facts.keeping.saves.files().iter().map(|file| facts.saved(file)).collect(),
            Self::Save => facts.slots(),
            Self::Options => {
                [Self::Controls, Self::Buttons, Self::Picture, Self::Sound, Self::Custom].map(link).into()
            }
            Self::Controls => facts.settings(&knobs::CONTROLS),
            Self::Buttons => facts.buttons(),
            Self::Picture => facts.settings(&knobs::PICTURE),
            Self::Sound => facts.settings(&knobs::SOUND),
            Self::Custom => facts.tactics(),
        };
        rows.push(Row::button("Back", Choice::Back));
        rows
    }
}

impl Facts<'_> {
    fn campaign(&self) -> &Campaign {
        &self.cartridge.game.campaign
    }

    fn title(&self) -> Vec<Row> {
        let (campaign, files) = (self.campaign(), self.keeping.saves.files());
        let resume = |file: &PathBuf| {
            let hint = self
                .keeping
                .saves
                .label(file)
                .map(|label| format!("{}, {} in", label.level, label.ticks.on_a_clock()))
                .ok()?;
            Some(Row::button("Continue", Choice::Load(file.clone())).hint(hint))
        };
        let start = if self.levels().len() > 1 || campaign.levels().next().is_none() {
            Choice::Open(Page::Levels)
        } else {
            Choice::Introduce(LevelIndex::FIRST, None)
        };
        let arena = Row::button("Arena", Choice::Open(Page::Arenas))
            .hint("Last as long as you can against the summoner.");
        let rows = [
            files.iter().find_map(resume),
            Some(
                Row::button("Play", start)
                    .hint(self.cartridge.game.target.as_ref().map_or("", |_| &campaign.name)),
            ),
            campaign.arenas().next().map(|_| arena),
            Some(self.difficulty()),
            files.first().map(|_| Row::button("Load", Choice::Open(Page::Load))),
            Some(Row::button("Options", Choice::Open(Page::Options))),
            Some(Row::button("Quit", Choice::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    /// An arena's score is for one difficulty and one life.
    fn paused(&self) -> Vec<Row> {
        let is_a_level = !self.attempt.is_some_and(Attempt::is_an_arena);
        let rows = [
            Some(Row::button("Resume", Choice::Back)),
            is_a_level.then(|| self.difficulty()),
            is_a_level.then(|| Row::button("Save", Choice::Open(Page::Save))),
            Some(Row::button("Load", Choice::Open(Page::Load))),
            Some(Row::button("Options", Choice::Open(Page::Options))),
            Some(Row::button("Restart level", Choice::Restart)),
            Some(Row::button("Title screen", Choice::ToTitle)),
            Some(Row::button("Quit", Choice::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn difficulty(&self) -> Row {
        let profile = self.cartridge.profile();
        Row::new("The brood", Control::Dial(Dial::Difficulty, profile.title().to_owned()))
            .hint(&profile.difficulty.description)
    }

    fn levels(&self) -> Vec<Row> {
        let campaign = self.campaign();
        let reached = (1..)
            .zip(campaign.levels())
            .filter(|&(_, level)| self.keeping.records.has_reached(campaign, level));
        let row = |(number, level): (u32, LevelIndex)| {
            Row::button(format!("{number}. {}", campaign.title(level)), Choice::Introduce(level, None))
        };
        let packs = (self.packs().len() > 1).then(|| Row::button("Other packs", Choice::Open(Page::Packs)));
        reached.map(row).chain(packs).collect()
    }

    fn arenas(&self) -> Vec<Row> {
        let campaign = self.campaign();
        let row = |arena: LevelIndex| {
            let runs = self.keeping.records.best(
                &campaign.name,
                &campaign[arena].stem(),
                &self.cartridge.profile().id,
            );
            let best = runs.first().map_or("no runs yet".to_owned(), |run| format!("best {}", run.score));
            let lines = (1..).zip(runs).map(|(place, run): (u32, _)| {
                [
                    format!("{place}."),
                    run.score.to_string(),
                    Ticks::of(run.seconds as f32).on_a_clock(),
                    run.kills.to_string(),
                ]
            });
            let table =
                [["", "Score", "Time", "Kills"].map(str::to_owned)].into_iter().chain(lines).collect();
            Row {
                aside: Aside::Table(table),
                ..Row::new(campaign.title(arena), Control::Button(Choice::Introduce(arena, None), best))
            }
        };
        campaign.arenas().map(row).chain([self.difficulty()]).collect()
    }

    fn packs(&self) -> Vec<Row> {
        let entries = self
            .keeping
            .storage
            .path(crate::platform::Place::Packs)
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let mut folders: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|folder| folder.is_dir()).collect();
        folders.sort();
        let row = |folder: PathBuf| {
            let name =
                Source::open(&folder.join(Campaign::FILE)).ok().and_then(|source| source.text_of("name"));
            let own = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Row::new(name.unwrap_or(own.clone()), Control::Button(Choice::OpenPack(Some(folder)), own))
        };
        [Row::button("Broodcall", Choice::OpenPack(None))]
            .into_iter()
            .chain(folders.into_iter().map(row))
            .collect()
    }

    fn saved(&self, file: &Path) -> Row {
        let load = Choice::Load(file.to_owned());
        let row = match self.keeping.saves.label(file) {
            Ok(label) => {
                let picture =
                    label.thumbnail().map(|image| Bitmap::reduce(&image, &self.cartridge.art.palette));
                let lines = [
                    label.level.clone(),
                    label.difficulty,
                    label.ticks.on_a_clock(),
                    "Delete: erase it".to_owned(),
                ];
                Row {
                    aside: Aside::Picture(picture, lines),
                    ..Row::new(label.name, Control::Button(load, label.level))
                }
            }
            Err(error) => {
                let name = file.file_stem().unwrap_or_default().to_string_lossy();
                Row::button(name, load).hint(format!("This cannot be loaded: {error}."))
            }
        };
        Row {
            erase: Some(
                Prompt::Confirm(format!("Erase \"{}\"?", row.label), Choice::Erase(file.to_owned())).into(),
            ),
            ..row
        }
    }

    fn slots(&self) -> Vec<Row> {
        let Some(attempt) = self.attempt else { return Vec::new() };
        let (saves, world) = (&self.keeping.saves, &attempt.session.world);
        let otherwise = format!("{:.18} {}", world.stage.level.name, world.now.on_a_clock());
        let replace = |file: PathBuf| {
            let row = self.saved(&file);
            let slot = Slot::Named(row.label.clone());
            let is_its_own = saves.find(&slot, attempt.origin.target.as_deref()) == Some(file);
            let question = Prompt::replacing(&row.label);
            is_its_own.then(|| Row { control: Control::Button(question.into(), "replace".to_owned()), ..row })
        };
        let fresh = Row::button("New save", Prompt::naming(Purpose::Save, otherwise).into());
        [fresh].into_iter().chain(saves.files().into_iter().filter_map(replace)).collect()
    }

    fn settings(&self, knobs: &'static [Knob<Settings>]) -> Vec<Row> {
        let row = |knob: &'static Knob<Settings>| {
            Row::new(knob.label, Control::Dial(Dial::Setting(knob), (knob.show)(&self.keeping.settings)))
                .hint(knob.hint)
        };
        knobs.iter().map(row).collect()
    }

    fn buttons(&self) -> Vec<Row> {
        let row = |action: InputAction| {
            let buttons = self.keeping.settings.keys.of(action);
            let labels =
                [0, 1].map(|place| buttons.get(place).map_or("-".to_owned(), |button| button.label()));
            Row::new(action.label(), Control::Keys(action, labels))
                .hint("Enter: change it. Delete: clear it. Keys are named for their place on a US keyboard.")
        };
        let reset =
            Prompt::Confirm("Put every button back as it was at first?".to_owned(), Choice::ResetKeys);
        InputAction::iter().map(row).chain([Row::button("Reset all", reset.into())]).collect()
    }

    fn tactics(&self) -> Vec<Row> {
        let row = |knob: &'static Knob<CustomDifficulty>| {
            Row::new(knob.label, Control::Dial(Dial::Tactic(knob), (knob.show)(self.recipe))).hint(knob.hint)
        };
        let keep =
            Row::button("Save as a profile", Prompt::naming(Purpose::Profile, "Custom".to_owned()).into());
        recipe::KNOBS
            .iter()
            .map(row)
            .chain([keep.hint("It joins the list of difficulties, as a file that you can edit and share.")])
            .collect()
    }
}
