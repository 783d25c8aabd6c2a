//! What co-op costs, in time and in bytes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::timing::{mean_and_p99, rounded};
use crate::content::{Game, LevelIndex, Profile, Ticks};
use crate::net::{Invitation, Party, PartyGuest, PartyHost, Port, Switchboard, SyncTest, Terms, Visit};
use crate::pilot::Bot;
use crate::platform::{Pacer, time};
use crate::store::{Notes, Save};
use crate::world::{Command, Nickname, Options, PlayerCount, Stage, World};

const TICKS_ROLLED_BACK: u8 = 8;

#[derive(Args)]
pub struct BotParty {
    /// A level's file, or a built-in level's name [default: the first]
    level: Option<PathBuf>,
    /// How many bots there are, from 1 to 4
    #[arg(long, value_name = "N", default_value = "4")]
    players: PlayerCount,
}

impl BotParty {
    fn start(&self) -> Result<(Game, World, Vec<Bot>)> {
        let game = Game::open(self.level.as_deref())?;
        let hardest = Profile::list(&game.rules, Vec::new()).pop().context("there is no difficulty")?;
        let stage = Stage::load(&game, LevelIndex::FIRST, hardest)?;
        let world = World::new(stage, Options { players: self.players, god: true, ..Options::default() });
        let bots = world.player_ids().map(|id| Bot::new(0, id)).collect();
        Ok((game, world, bots))
    }

    /// Each time is that of going back, playing the ticks again and playing a new one, with the copies and hashes of a real game.
    pub fn time_rollbacks(&self, length: Ticks) -> Result<Value> {
        let (_, world, mut bots) = self.start()?;
        let mut test = SyncTest::new(world, TICKS_ROLLED_BACK)?;
        let mut times = Vec::new();
        let mut most_creatures = 0;
        while times.is_empty() || (test.world().outcome.is_none() && test.world().now < length) {
            let seats = bots.iter_mut().zip(test.world().viewers());
            let commands: Vec<Command> = seats.map(|(bot, me)| bot.command(me)).collect();
            let (result, milliseconds) = time(|| test.advance(&commands));
            result?;
            times.push(milliseconds);
            most_creatures = most_creatures.max(test.world().creatures().count());
        }
        let ticks = times.len();
        let [mean, p99] = mean_and_p99(times);
        Ok(json!({
            "rollback_ms": mean,
            "p99_ms": p99,
            "share_of_a_tick": rounded(mean / f64::from(Ticks::DT * 1000.0)),
            "ticks": ticks,
            "finished": test.world().outcome.is_some(),
            "most_creatures": most_creatures,
        }))
    }

    /// It plays in real time, since `ggrs` goes by the clock.
    pub fn count_bytes(&self, length: Ticks) -> Result<Value> {
        let (game, world, mut bots) = self.start()?;
        let network = Switchboard::new(3..=5, 0.05, 0);
        let mut parties = self.gather(&network, &game)?;
        let mut save = Save { pack: game.pack.clone(), world, notes: Notes::default() };
        let level_bytes = save.to_shared()?.len();
        parties[0].as_host().context("the first is the host")?.begin(&mut save, Terms::default())?;
        let mut pacer = Pacer::start();
        let played = |parties: &[Party]| parties[0].round().map_or(Ticks(0), |round| round.world().now);
        let mut play_until = |until: Ticks, parties: &mut [Party]| -> Result<u32> {
            let mut ticks = 0;
            while played(parties) < until {
                pacer.wait(Ticks::PER_SECOND);
                tick(&network, parties, &mut bots)?;
                ticks += 1;
            }
            Ok(ticks)
        };
        // By its second tick, every guest has the level.
        play_until(Ticks(2), &mut parties)?;
        network.0.borrow_mut().bytes_sent.clear();
        let length = length.max(Ticks(1));
        let ticks = play_until(Ticks(2) + length, &mut parties)?;
        let per_second = |bytes: &usize| (*bytes as f32 / Ticks(ticks).seconds()).round() as u32;
        let sent: Vec<u32> = network.0.borrow().bytes_sent.values().map(per_second).collect();
        Ok(json!({
            "bytes_per_second": sent,
            "level_bytes": level_bytes,
            "ticks": length,
            "ticks_held_up": ticks - length.0,
        }))
    }

    /// The host is first.
    fn gather(&self, network: &Switchboard, game: &Game) -> Result<Vec<Party>> {
        let invitation =
            Invitation { port: Port::default(), code: None, name: Nickname::default(), players: None };
        let host = PartyHost::listen(network, invitation, game)?;
        let address = host.addresses()[0].to_string().parse().map_err(anyhow::Error::msg)?;
        let visit = Visit { host: address, code: host.code().clone(), name: Nickname::default() };
        let mut parties = vec![Party::from(host)];
        for _ in 1..self.players.get() {
            parties.push(PartyGuest::call(network, visit.clone(), &game.pack)?.into());
        }
        while parties[0].roster().ids().len() < parties.len() {
            tick(network, &mut parties, &mut [])?;
        }
        Ok(parties)
    }
}

fn tick(network: &Switchboard, parties: &mut [Party], bots: &mut [Bot]) -> Result<()> {
    network.tick();
    for party in parties {
        party.receive(Ticks::DT)?;
        if let Some(round) = party.round_mut() {
            let me = round.me;
            round.advance(|world| bots[me.index()].command(world.viewer(me)))?;
        }
        party.send();
    }
    Ok(())
}
