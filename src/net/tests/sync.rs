//! The sync test of `ggrs`, on every shipped level.

use rayon::prelude::*;

use super::table::GAME;
use crate::content::{Profile, Ticks};
use crate::net::SyncTest;
use crate::pilot::Bot;
use crate::sim;
use crate::world::{Command, Options, Outcome, Stage, World};

const TICKS_ROLLED_BACK: u8 = 3;
const ARENAS_LAST: Ticks = Ticks::of(90.0);

#[test]
#[ignore = "slow"]
fn rolling_back_at_every_tick_changes_nothing_and_tells_no_event_twice() {
    GAME.campaign.all().collect::<Vec<_>>().into_par_iter().with_max_len(1).for_each(|level| {
        let stage = Stage::load(&GAME, level, Profile::usual(&GAME.rules)).unwrap();
        let name = stage.level.name.clone();
        let is_an_arena = stage.level.kind.is_scored();
        let limit = if is_an_arena { ARENAS_LAST } else { Ticks::of(900.0) };
        let players = 2.try_into().unwrap();
        let mut straight = World::new(stage, Options { players, god: true, ..Options::default() });
        let mut bots: Vec<_> = straight.player_ids().map(|id| Bot::new(0, id)).collect();
        let mut test = SyncTest::new(straight.clone(), TICKS_ROLLED_BACK).unwrap();
        while straight.outcome.is_none() && straight.now < limit {
            let commands: Vec<Command> =
                bots.iter_mut().zip(straight.viewers()).map(|(bot, me)| bot.command(me)).collect();
            let mut events = Vec::new();
            sim::step(&mut straight, &commands, &mut events);
            assert_eq!(test.advance(&commands).unwrap(), events, "{name} at {:?}", straight.now);
        }
        assert_eq!(test.world().hash(), straight.hash(), "{name}");
        assert!(is_an_arena || straight.outcome == Some(Outcome::Exit), "{name}");
    });
}
