//! An arena whose monsters have to hunt.

use crate::testing::Game;
use crate::world::{ActorId, Mode};

fn arena(map: &str, relentless: bool, tactics: &str) -> Game {
    let legend = format!(
        "n = {{ summon = true }}\n[summoner]\ninterval = 2\nrelentless = {relentless}\neasy = ['drone']\nmedium = ['drone']"
    );
    Game::new(map, &legend, tactics)
}

#[test]
fn they_arrive_knowing_of_an_intruder_but_not_where() {
    for relentless in [true, false] {
        let mut game = arena("##########\n#@#.....n#\n##########", relentless, "");
        game.wait(3.0);
        let beliefs = &game.world[ActorId(1)].mind.beliefs;
        assert_eq!((beliefs.alerted, beliefs.contact.is_some()), (true, relentless));
    }
}

#[test]
fn they_use_the_tactics_of_the_difficulty() {
    let map = "#####################\n#@..................#\n#.########.########.#\n#.########.########.#\n#.........#n........#\n#####################";
    let deeds = |tactics: &str| {
        let mut game = arena(map, false, tactics);
        let mut has_lurked = false;
        for _ in 0..200 {
            game.wait(0.2);
            has_lurked |= game.world.creatures().any(|(_, drone)| drone.mind.mode() == Mode::Lurk);
        }
        (game.world.record.calls > 0, has_lurked, !game.hits(0).is_empty())
    };
    assert_eq!(deeds(crate::testing::LONER), (false, false, true));
    assert_eq!(deeds("call = 'scream'\nbackup = 2"), (true, true, true));
}

#[test]
fn hunters_come_in_packs_among_the_relentless_and_have_to_look_for_the_player() {
    let legend = "n = { summon = true }\n[summoner]\nhunters = ['drone', 'spitter']\nhunters_every = 5";
    let mut game = Game::new("##########\n#@#nnnnnn#\n###nnnnnn#\n##########", legend, "");
    game.wait(11.0);
    let world = &game.world;
    let (brood, undead): (Vec<_>, Vec<_>) =
        world.creatures().partition(|(_, actor)| world.stage.resolved(actor.species).is_brood);
    assert_eq!((brood.len(), undead.len()), (4, world.spawner.summoned as usize));
    assert!(brood.iter().all(|(_, actor)| actor.mind.beliefs.alerted && actor.mind.beliefs.quarry.is_none()));
    assert!(undead.iter().all(|(_, actor)| actor.mind.beliefs.quarry.is_some()));
}
