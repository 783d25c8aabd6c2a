//! `--player`

use std::path::{Path, PathBuf};

use clap::Args;

use crate::content::{Faults, Script, Source};
use crate::headless::{Role, Roles};

#[derive(Args)]
pub struct PilotOptions {
    /// Who plays: nobody, the bot, or a script of orders
    #[arg(long, value_name = "idle|bot|SCRIPT", default_value = "idle")]
    player: Vec<PathBuf>,
}

impl PilotOptions {
    pub fn roles(&self, players: usize) -> anyhow::Result<Roles> {
        let given = self.player.len();
        if given != 1 && given != players {
            let message = format!(
                "--player is given {given} times, but the number of players is {players}; give it once for all, or once for each\n"
            );
            return Err(clap::Error::raw(clap::error::ErrorKind::WrongNumberOfValues, message).into());
        }
        Ok(Roles(self.player.iter().map(|choice| read_role(choice)).collect::<Result<_, _>>()?))
    }
}

fn read_role(choice: &Path) -> Result<Role, Faults> {
    Ok(match choice.to_string_lossy().to_lowercase().as_str() {
        "idle" => Role::Idle,
        "bot" => Role::Bot,
        _ => Role::Script(Script::parse(Source::open(choice)?)?),
    })
}
