//! `broodcall sim`

mod connection;
mod local;
mod networked;
mod options;

use std::io::{self, BufWriter};

use anyhow::Result;

pub use options::Sim;

pub fn run(sim: &Sim) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(invitation) = sim.co_op.invitation(sim.players) {
        networked::host(sim, invitation, &mut out)
    } else if let Some(visit) = sim.co_op.visit() {
        networked::join(sim, visit, &mut out)
    } else {
        local::run(sim, &mut out)
    }
}
