//! Playing one player here, as a host or a guest. Every machine prints the same lines.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::connection::Connection;
use super::options::Sim;
use crate::content::{Game, Ticks};
use crate::headless::{Roles, report};
use crate::net::{Briefing, Invitation, Visit};
use crate::store::Save;
use crate::world::PlayerCount;

pub fn host(sim: &Sim, invitation: Invitation, out: &mut impl Write) -> Result<()> {
    let roles = sim.pilots.roles(1)?;
    let (game, mut save) = if let Some(save) = sim.saved_game()? {
        (Game::open(save.notes.target.as_deref().map(Path::new))?, save)
    } else {
        let game = Game::open(sim.level.as_deref())?;
        let save = sim.fresh_game(&game, sim.players.unwrap_or(PlayerCount::PAIR))?;
        (game, save)
    };
    let players = sim.players.unwrap_or(save.world.options.players);
    let mut connection = Connection::host(invitation, players, &game)?;
    let mut later = game.campaign.levels().skip(1);
    loop {
        let until = save.world.now + sim.length();
        connection.begin(&mut save, until)?;
        play(sim, &mut connection, &mut save, &roles, None, out)?;
        connection.see_the_rest_to_the_end()?;
        let Some(world) = sim.next_level(&game, later.next(), &save.world)? else { return Ok(()) };
        save.world = world;
    }
}

/// It plays each level that the host begins, until the host goes.
pub fn join(sim: &Sim, visit: Visit, out: &mut impl Write) -> Result<()> {
    let roles = sim.pilots.roles(1)?;
    let mut connection = Connection::join(visit, &Game::open(sim.level.as_deref())?)?;
    while let Some(Briefing { mut save, terms }) = connection.await_a_level()? {
        let own_limit = sim.seconds.map(|length| save.world.now + length);
        let leaves_at = own_limit.filter(|&limit| terms.until.is_none_or(|until| limit < until));
        play(sim, &mut connection, &mut save, &roles, leaves_at, out)?;
        if leaves_at.is_some_and(|limit| save.world.now >= limit) {
            break;
        }
    }
    Ok(())
}

fn play(
    sim: &Sim,
    connection: &mut Connection,
    save: &mut Save,
    roles: &Roles,
    leaves_at: Option<Ticks>,
    out: &mut impl Write,
) -> Result<()> {
    let mut pilot = roles.pilot(&save.world, connection.me());
    let mut recorder = sim.recorder(save, connection.me())?;
    let last = connection.play(&mut pilot, leaves_at, |world, events| {
        if sim.is_aloud() {
            report::tick(out, world, events, sim.trace)?;
            out.flush()?;
        }
        recorder.as_mut().map_or(Ok(()), |recorder| recorder.record(world, events))
    })?;
    let Some(world) = last else { return Ok(()) };
    save.world = world;
    save.notes.bots.clear();
    sim.conclude(save, recorder, out)
}
