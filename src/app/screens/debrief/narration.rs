//! The line under a replay, which says what has just happened.

use crate::app::play::{Happening, Moment};
use crate::world::{Roster, Viewer};

pub fn narrate(viewer: Viewer, roster: &Roster, moment: &Moment) -> String {
    let teammate = viewer.world[moment.who].player;
    let what = match moment.what {
        Happening::Died if moment.who == viewer.actor => return "You fall".to_owned(),
        Happening::Revived if moment.who == viewer.actor => return "You are up again".to_owned(),
        Happening::PackAttack => return "They strike together".to_owned(),
        Happening::Pincer => return "They strike from two sides".to_owned(),
        Happening::Ambush => return "They strike from ambush".to_owned(),
        Happening::Called => "calls for help",
        Happening::Answered { .. } => "answers",
        Happening::LayInWait => "lies in wait",
        Happening::Shadowed => "shadows you",
        Happening::WentRound => "goes round",
        Happening::Held => "holds for the others",
        Happening::WentIn => "goes in",
        Happening::Lunged => "lunges",
        Happening::Routed => "runs for help",
        Happening::FoundNoWay => "finds no way, and takes cover",
        Happening::Died if teammate.is_some() => "falls",
        Happening::Died => "dies",
        Happening::Revived => "is up again",
    };
    match teammate {
        Some(player) => format!("{} {what}", roster.name(player)),
        None => format!("{} {} {what}", viewer.world.species(moment.who).name, moment.who.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::play::Replay;
    use crate::testing::Game;
    use crate::world::{Command, PlayerCount, PlayerId};

    #[test]
    fn each_of_a_party_is_told_who_fell_and_got_up_and_sees_where_they_lay() {
        let mut game =
            Game::new("########\n#@..v..#\n########", "v = { damage = 500 }", "").with(|options| {
                options.players = PlayerCount::PAIR;
                options.god = false;
            });
        let ids = [PlayerId::FIRST, PlayerId(1)];
        let [helper, victim] = ids.map(|id| game.world[id].actor);
        game.world[helper].feet.x = 3.4;
        game.world[victim].feet.x = 4.4;
        let mut replays = [Replay::default(), Replay::default()];
        for tick in 0..350 {
            let events = game.tick(Command { operate: tick == 150, ..Command::default() });
            for (replay, id) in replays.iter_mut().zip(ids) {
                replay.record(game.world.viewer(id), &events);
            }
        }
        let stories = [["Blue falls", "Blue is up again"], ["You fall", "You are up again"]];
        for ((replay, id), story) in replays.iter().zip(ids).zip(stories) {
            let tell = |moment| narrate(game.world.viewer(id), &Roster::default(), moment);
            assert_eq!(replay.moments.iter().map(tell).collect::<Vec<_>>(), story);
            let mut lay: Vec<bool> = (replay.snapshots.iter())
                .map(|snapshot| snapshot.figures.iter().find(|it| it.id == victim).unwrap().has_fallen)
                .collect();
            lay.dedup();
            assert!(lay.ends_with(&[true, false]), "{lay:?}");
        }
    }
}
