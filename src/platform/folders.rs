//! Where the user's own files are.

use std::path::PathBuf;

use etcetera::BaseStrategy;

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// A user with no home keeps them under the working folder.
    pub fn of_the_user() -> Self {
        let bases = etcetera::choose_base_strategy().map(|base| [base.config_dir(), base.data_dir()]);
        let [config, data] = bases.unwrap_or_default().map(|base| base.join("broodcall"));
        Self { config, data }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn profiles(&self) -> PathBuf {
        self.config.join("difficulty")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.toml")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }
}
