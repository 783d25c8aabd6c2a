//! `broodcall list`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::cli::game_options::pack_of;
use crate::content::{Campaign, Kind, Name, printable};

const LEVELS: &str = "levels";

#[derive(Args)]
pub struct List {
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(Kind::all().map(Kind::plural).chain([LEVELS])))]
    kind: String,
    /// With the names that this pack adds. Its levels are only those of its campaign
    pack: Option<PathBuf>,
}

impl List {
    pub fn run(self) -> Result<()> {
        let pack = pack_of(self.pack.as_deref())?;
        let names: Vec<String> = match Kind::all().find(|kind| kind.plural().eq_ignore_ascii_case(&self.kind))
        {
            Some(kind) => pack.names(kind).iter().map(Name::to_string).collect(),
            None => {
                let campaign = Campaign::load(&pack)?;
                campaign.all().map(|level| campaign[level].stem()).collect()
            }
        };
        let mut out = io::stdout().lock();
        Ok(names.iter().try_for_each(|name| writeln!(out, "{}", printable(name)))?)
    }
}
