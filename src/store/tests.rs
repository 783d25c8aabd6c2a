//! The records of levels reached and of arena runs.

use std::rc::Rc;

use super::*;
use crate::content::{Faults, Game, LevelIndex};
use crate::platform::{Memory, Place, Storage};

fn open(storage: &Rc<Memory>) -> TomlFile<Records> {
    let mut faults = Faults::default();
    let records = TomlFile::open(storage.clone(), Place::Records, &mut faults);
    assert!(faults.0.is_empty(), "{faults}");
    records
}

#[test]
fn the_table_of_best_runs_is_kept_for_each_difficulty_and_holds_the_top_eight() {
    let storage = Rc::new(Memory::default());
    let open = || open(&storage);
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
    let storage = Rc::new(Memory::default());
    storage
        .write(&storage.path(Place::Records), include_bytes!("../../tests/fixtures/format-1/records.toml"))
        .unwrap();
    let records = open(&storage);
    let campaign = Game::open(None).unwrap().campaign;
    assert!(records.has_reached(&campaign, campaign.after(LevelIndex::FIRST).unwrap()));
    assert_eq!(records.best("Broodcall", "the-pit", "cautious")[0].score, 4200);
}
