//! The options with which `play` and `sim` host a game or join one.

use clap::{ArgGroup, Args};

use crate::net::{HostAddress, Invitation, JoinCode, Port, Visit};
use crate::world::{Nickname, PlayerCount};

#[derive(Args)]
#[command(group = ArgGroup::new("co_op").args(["host", "join"]))]
pub struct CoOpOptions {
    /// Wait for the other players on this UDP port. Write ADDRESS:PORT to listen on one address only
    #[arg(long, value_name = "PORT")]
    host: Option<Port>,
    /// Play in this host's game, which decides the level, difficulty, seed and other options
    #[arg(long, value_name = "HOST:PORT")]
    join: Option<HostAddress>,
    /// What a guest must give to be let in. A host that gives none is shown a random one
    #[arg(long, value_name = "TEXT", requires = "co_op")]
    code: Option<JoinCode>,
    /// What the other players see this one called
    #[arg(long, value_name = "TEXT", requires = "co_op")]
    name: Option<String>,
}

impl CoOpOptions {
    pub fn invitation(&self, players: Option<PlayerCount>) -> Option<Invitation> {
        Some(Invitation { port: self.host?, code: self.code.clone(), name: self.name(), players })
    }

    pub fn visit(&self) -> Option<Visit> {
        let code = self.code.clone().unwrap_or_else(JoinCode::blank);
        Some(Visit { host: self.join.clone()?, code, name: self.name() })
    }

    fn name(&self) -> Nickname {
        self.name.clone().unwrap_or_default().into()
    }
}
