//! What a player would lose if these went wrong.

mod fixtures;

use std::fs;

use rand::{RngExt, SeedableRng};

use super::*;
use crate::content::{Game, LevelIndex, Profile};
use crate::pilot::Bot;
use crate::sim;
use crate::world::{Dice, Mode, Options, Stage, World};

fn play(world: &mut World, bot: &mut Bot, ticks: u32) {
    for _ in 0..ticks {
        sim::step(world, bot.command(world), &mut Vec::new());
    }
}

fn fresh(game: &Game, level: LevelIndex) -> Save {
    let stage = Stage::load(game, level, Profile::usual(&game.rules)).unwrap();
    let world = World::new(stage, Options { god: true, alerted: true, ..Options::default() });
    Save { pack: game.pack.clone(), world, notes: Notes::default() }
}

#[test]
fn saving_at_random_ticks_of_every_level_and_loading_gives_the_same_later_hashes_as_never_saving() {
    let (game, folder, mut dice) =
        (Game::open(None).unwrap(), tempfile::tempdir().unwrap(), Dice::seed_from_u64(7));
    let (file, mut caught) = (folder.path().join("game.save"), Vec::new());
    for level in game.campaign.all() {
        let (mut save, mut unbroken) = (fresh(&game, level), fresh(&game, level).world);
        let mut bots = [Bot::new(0), Bot::new(0)];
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
            caught.extend(unbroken.living().map(|(_, actor)| actor.mind.mode));
            write(&file, &save.to_bytes("Test", None).unwrap()).unwrap();
            save = Save::read(&file).unwrap();
        }
    }
    assert!([Mode::Search, Mode::Lurk, Mode::Pursue, Mode::Fight].iter().all(|mode| caught.contains(mode)));
}

#[test]
fn a_save_that_cannot_be_read_is_left_and_the_new_one_goes_beside_it() {
    let (game, folder) = (Game::open(None).unwrap(), tempfile::tempdir().unwrap());
    let (saves, save) = (SaveFolder(folder.path().join("saves")), fresh(&game, LevelIndex::FIRST));
    let first = saves.put(&Slot::Quick, &save, None).unwrap();
    assert_eq!(saves.put(&Slot::Quick, &save, None).unwrap(), first);
    fs::write(&first, "from a later release").unwrap();
    let second = saves.put(&Slot::Quick, &save, None).unwrap();
    assert_eq!(fs::read_to_string(first).unwrap(), "from a later release");
    assert_eq!(Label::read(&second).unwrap().name, "Quicksave");
}

#[test]
fn the_name_of_a_save_stays_text_and_names_that_look_alike_do_not_replace_each_other() {
    let (game, folder) = (Game::open(None).unwrap(), tempfile::tempdir().unwrap());
    let (saves, save) = (SaveFolder(folder.path().to_owned()), fresh(&game, LevelIndex::FIRST));
    for name in ["../../up", "up", "up!", "Quicksave"] {
        let file = saves.put(&Slot::Named(name.to_owned()), &save, None).unwrap();
        assert_eq!((file.parent(), Label::read(&file).unwrap().name.as_str()), (Some(folder.path()), name));
    }
    assert_eq!((saves.files().len(), saves.find(&Slot::Quick, None)), (4, None));
}

#[test]
fn the_table_of_best_runs_is_kept_for_each_difficulty_and_holds_the_top_eight() {
    let folder = tempfile::tempdir().unwrap();
    let open = || TomlFile::<Records>::open(folder.path().join("records.toml")).0;
    for (score, difficulty) in
        [5, 9, 1, 7, 3, 8, 2, 10, 6, 4].map(|score| (score, "hard")).into_iter().chain([(0, "easy")])
    {
        let run = ArenaRun {
            campaign: "Ark".into(),
            arena: "pit".into(),
            difficulty: difficulty.into(),
            score,
            seconds: 60,
            kills: 1,
        };
        open().change(|records| records.enter(&run)).unwrap();
    }
    let scores =
        |difficulty| open().best("Ark", "pit", difficulty).iter().map(|run| run.score).collect::<Vec<_>>();
    assert_eq!((scores("hard"), scores("easy")), (vec![10, 9, 8, 7, 6, 5, 4, 3], vec![0]));
}

#[test]
fn the_records_of_format_one_still_open() {
    let (records, faults) = TomlFile::<Records>::open("tests/fixtures/format-1/records.toml".into());
    let campaign = Game::open(None).unwrap().campaign;
    assert!(
        faults.0.is_empty() && records.has_reached(&campaign, campaign.after(LevelIndex::FIRST).unwrap())
    );
    assert_eq!(records.best("Broodcall", "the-pit", "cautious")[0].score, 4200);
}
