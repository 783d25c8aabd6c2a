//! `broodcall check`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::findings::{examine, report};
use crate::content::{Code, Finding};

#[derive(Args)]
pub struct Check {
    /// Level files, rule files, packs or built-in levels' names
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print each finding as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let findings: Vec<Finding> = self.paths.iter().flat_map(|path| examine(path)).collect();
        report(&findings, self.json)?;
        if !self.json {
            let is_undecided = findings.iter().any(|finding| finding.code == Code::Undecided);
            writeln!(io::stdout(), "{}", if is_undecided { "undecided" } else { "ok" })?;
        }
        Ok(())
    }
}
