//! What holds of every level, tried on levels made at random. `LEVELS=300` tries more of them.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::content::{Code, Ticks};
use crate::pilot::Bot;
use crate::survey::survey;
use crate::testing::{Game, is_inside_anything, random_level};
use crate::world::{Command, Dice, Outcome, PlayerId, Throttle, Turn};

fn seeds(usually: u64) -> impl ParallelIterator<Item = u64> {
    (0..std::env::var("LEVELS").map_or(usually, |count| count.parse().unwrap())).into_par_iter()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Ok,
    HasTraps,
    Undecided,
    Unfinishable,
}

fn verdict(game: &Game) -> Verdict {
    let findings = survey(&game.world.stage, "");
    let codes = [
        (Code::Unfinishable, Verdict::Unfinishable),
        (Code::Undecided, Verdict::Undecided),
        (Code::Stranded, Verdict::HasTraps),
    ];
    let found = codes.into_iter().find(|(code, _)| findings.iter().any(|finding| finding.code == *code));
    found.map_or(Verdict::Ok, |(_, verdict)| verdict)
}

/// `check` takes it that there are bullets enough.
fn the_bot_finishes(game: &mut Game, seconds: f32) -> bool {
    let mut bot = Bot::new(0, PlayerId::FIRST);
    while game.world.outcome.is_none() && game.world.now < Ticks::of(seconds) {
        game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 9);
        game.log.clear();
        game.tick(bot.command(game.viewer()));
    }
    game.world.outcome == Some(Outcome::Exit)
}

#[test]
fn the_bot_finishes_what_check_passes_and_not_what_it_fails() {
    let results: Vec<(u64, Verdict, bool)> = seeds(120)
        .map(|seed| {
            let mut game = Game::of(&random_level(seed), "");
            let verdict = verdict(&game);
            let seconds = if matches!(verdict, Verdict::Ok | Verdict::HasTraps) { 240.0 } else { 30.0 };
            (seed, verdict, the_bot_finishes(&mut game, seconds))
        })
        .collect();
    let with = |verdict: Verdict, finished: bool| -> Vec<u64> {
        results
            .iter()
            .filter(|result| (result.1, result.2) == (verdict, finished))
            .map(|result| result.0)
            .collect()
    };
    for verdict in [Verdict::Ok, Verdict::HasTraps, Verdict::Undecided, Verdict::Unfinishable] {
        println!(
            "{verdict:?}: finished {}, and not {}",
            with(verdict, true).len(),
            with(verdict, false).len()
        );
    }
    let disputed =
        [with(Verdict::Ok, false), with(Verdict::HasTraps, false), with(Verdict::Unfinishable, true)]
            .concat();
    let levels: String = disputed.iter().take(9).map(|&seed| random_level(seed)).collect();
    assert!(disputed.is_empty(), "{disputed:?}, of which the first are:\n{levels}");
    for agreed in [with(Verdict::Ok, true), with(Verdict::HasTraps, true), with(Verdict::Unfinishable, false)]
    {
        assert!(agreed.len() >= results.len() / 10);
    }
}

/// It runs at walls from all angles, shooting and using all that it meets, and is put down somewhere new now and then.
#[test]
fn no_body_gets_into_a_wall() {
    seeds(60).for_each(|seed| {
        let mut game = Game::of(&random_level(seed), "backup = 0").with(|options| options.alerted = true);
        let level = game.world.stage.level.clone();
        let mut dice = Dice::seed_from_u64(seed);
        for round in 0..150 {
            let room = level.areas.iter().nth(dice.random_range(0..6)).unwrap().1.anchor;
            if round % 15 == 0 && level.terrain[room].is_whole_floor() && game.world.grid[room].prop.is_none()
            {
                game.world.actors[0].feet = room.middle().extend(game.world.grid[room].floor);
            }
            let command = Command {
                forward: Throttle::of(1.0),
                strafe: Throttle::of(dice.random_range(-1.0..1.0)),
                turn: Turn::of(dice.random_range(-0.12..0.12)),
                run: true,
                fire: dice.random_bool(0.1),
                operate: dice.random(),
                ..Command::default()
            };
            for _ in 0..20 {
                game.tick(command);
                assert!(!is_inside_anything(&game.world), "seed {seed} at tick {}", game.world.now.0);
            }
            game.world.validate().unwrap();
        }
    });
}

#[test]
fn a_saved_game_goes_on_as_the_unsaved_one_does() {
    let caught: Vec<[bool; 4]> = seeds(60)
        .map(|seed| {
            let mut unsaved = Game::of(&random_level(seed), "");
            let mut saved = Game::of(&random_level(seed), "");
            let mut bots = [(); 2].map(|()| Bot::new(seed, PlayerId::FIRST));
            let mut dice = Dice::seed_from_u64(seed);
            let mut caught = [false; 4];
            for _ in 0..8 {
                let seconds = dice.random_range(0.0..4.0);
                unsaved.play(seconds, |me| bots[0].command(me));
                saved.play(seconds, |me| bots[1].command(me));
                assert_eq!(saved.world.hash(), unsaved.world.hash(), "seed {seed} at {:?}", saved.world.now);
                let world = &saved.world;
                let is_crawling = world.ids().any(|id| world[id].height < world.species(id).body.height);
                let now = [
                    !world.plot.timers.is_empty(),
                    !world.plot.waves.is_empty(),
                    !world.broken_glass.is_empty(),
                    is_crawling,
                ];
                caught = [0, 1, 2, 3].map(|index| caught[index] || now[index]);
                (saved.world, bots[1]) = saved.saved_and_loaded(&bots[1]);
            }
            caught
        })
        .collect();
    assert!((0..4).all(|index| caught.iter().any(|caught| caught[index])));
}
