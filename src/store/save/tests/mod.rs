//! What a player would lose if saving went wrong.

mod fixtures;

use std::path::Path;
use std::rc::Rc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::content::{Game, LevelIndex, Profile};
use crate::pilot::Bot;
use crate::platform::{Memory, Storage};
use crate::sim;
use crate::testing::mutation::{mutated_bytes, mutated_text, survives};
use crate::world::{Command, Dice, Mode, Options, Stage, World};

fn bots_for(world: &World) -> Vec<Bot> {
    world.player_ids().map(|id| Bot::new(0, id)).collect()
}

fn step(world: &mut World, bots: &mut [Bot]) {
    let commands: Vec<Command> =
        bots.iter_mut().zip(world.viewers()).map(|(bot, me)| bot.command(me)).collect();
    sim::step(world, &commands, &mut Vec::new());
}

fn play(world: &mut World, bots: &mut [Bot], ticks: u32) {
    for _ in 0..ticks {
        step(world, bots);
        // A save made at any tick must load.
        world.validate().unwrap();
    }
}

fn fresh(game: &Game, level: LevelIndex, players: u8) -> Save {
    let stage = Stage::load(game, level, Profile::usual(&game.rules)).unwrap();
    let options =
        Options { players: players.try_into().unwrap(), god: true, alerted: true, ..Options::default() };
    Save { pack: game.pack.clone(), world: World::new(stage, options), notes: Notes::default() }
}

fn load(bytes: &[u8]) -> anyhow::Result<Save> {
    let storage = Memory::default();
    storage.write(Path::new("game.save"), bytes).unwrap();
    Save::read(&storage, Path::new("game.save"))
}

#[test]
fn saving_at_random_ticks_of_every_level_and_loading_gives_the_same_later_hashes_as_never_saving() {
    let game = Game::open(None).unwrap();
    let mut dice = Dice::seed_from_u64(7);
    let mut caught = Vec::new();
    for (level, players) in game.campaign.all().zip([1, 1, 2].into_iter().cycle()) {
        let mut save = fresh(&game, level, players);
        let mut unbroken = save.world.clone();
        let mut bots = [bots_for(&unbroken), bots_for(&unbroken)];
        for _ in 0..4 {
            let ticks = dice.random_range(1..700);
            play(&mut unbroken, &mut bots[0], ticks);
            play(&mut save.world, &mut bots[1], ticks);
            assert_eq!(
                save.world.hash(),
                unbroken.hash(),
                "{} at {:?}",
                game.campaign.title(level),
                unbroken.now
            );
            caught.extend(unbroken.creatures().map(|(_, actor)| actor.mind.mode()));
            save = load(&save.to_bytes("Test", None).unwrap()).unwrap();
        }
    }
    assert!([Mode::Search, Mode::Lurk, Mode::Pursue, Mode::Fight].iter().all(|mode| caught.contains(mode)));
}

#[test]
#[ignore = "slow"]
fn a_save_would_load_from_any_tick_of_the_campaign_up_to_each_levels_end() {
    let game = Game::open(None).unwrap();
    for level in game.campaign.levels() {
        let mut world = fresh(&game, level, 1).world;
        let mut bots = bots_for(&world);
        while world.outcome.is_none() {
            assert!(world.now.seconds() < 900.0, "{}", world.stage.level.name);
            play(&mut world, &mut bots, 1);
        }
    }
}

#[test]
fn a_save_that_cannot_be_read_is_left_and_the_new_one_goes_beside_it() {
    let storage = Rc::new(Memory::default());
    let saves = SaveFolder::new(storage.clone());
    let save = fresh(&Game::open(None).unwrap(), LevelIndex::FIRST, 1);
    let first = saves.put(&Slot::Quick, &save, None).unwrap();
    assert_eq!(saves.put(&Slot::Quick, &save, None).unwrap(), first);
    storage.write(&first, b"from a later release").unwrap();
    let second = saves.put(&Slot::Quick, &save, None).unwrap();
    assert_eq!(storage.bytes(&first).unwrap(), b"from a later release");
    assert_eq!(saves.label(&second).unwrap().name, "Quicksave");
}

#[test]
fn the_name_of_a_save_stays_text_and_names_that_look_alike_do_not_replace_each_other() {
    let saves = SaveFolder::new(Rc::new(Memory::default()));
    let save = fresh(&Game::open(None).unwrap(), LevelIndex::FIRST, 1);
    for name in ["../../up", "up", "up!", "Quicksave"] {
        let file = saves.put(&Slot::Named(name.to_owned()), &save, None).unwrap();
        assert_eq!(file.parent(), Some(Path::new("saves")));
        assert_eq!(saves.label(&file).unwrap().name, name);
    }
    assert_eq!((saves.files().len(), saves.find(&Slot::Quick, None)), (4, None));
}

#[test]
fn a_mutated_save_is_refused_or_plays_on_even_if_it_is_sealed_again() {
    let files: Vec<_> = fixtures::all_saves().collect();
    survives(150, move |dice| {
        let storage = Memory::default();
        let path = Path::new("game.save");
        let whole = std::fs::read(files.choose(dice).unwrap()).unwrap();
        storage.write(path, &whole).unwrap();
        let (label, body) = file::unpack(&storage, path).unwrap();
        let altered = if dice.random_bool(0.2) {
            mutated_bytes(&whole, dice)
        } else {
            file::pack(label, mutated_text(str::from_utf8(&body).unwrap(), dice).as_bytes()).unwrap()
        };
        let Ok(Save { mut world, .. }) = load(&altered) else { return false };
        let mut bots = bots_for(&world);
        for _ in 0..50 {
            step(&mut world, &mut bots);
        }
        true
    });
}
