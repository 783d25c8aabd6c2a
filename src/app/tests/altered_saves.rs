//! Whatever is done to any one field of a saved game, it is either refused or plays on without a panic.
//!
//! The fields are found by watching real play, so a new one is tried without being listed here.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::{Value, from_value, json};

use crate::app::play::Session;
use crate::app::screens::{Company, Debrief};
use crate::assets::{Art, Assets, Sounds};
use crate::audio::{Mixer, Soundscape};
use crate::content::{Game, Profile};
use crate::pilot::Bot;
use crate::render::{Canvas, Frame, MapView, Size, View};
use crate::sim;
use crate::testing::{self, random_level};
use crate::world::{Command, Kit, Options, PlayerId, Stage, World};

const LEVELS: [(&str, &str); 5] = [
    ("lights-out", "hivemind"),
    ("lost-property", "cautious"),
    ("the-aviary", "persistent"),
    ("one-egg", "aggressive"),
    ("the-pit", "cautious"),
];
const RANDOM_LEVELS: u64 = 16;
const WATCHED_TICKS: u32 = 3000;
const WATCHES_EVERY: u32 = 37;
const PLAYED_TICKS: u32 = 12;

struct Sample {
    saved: Value,
    /// JSON pointers to the fields of a kind that no earlier sample had.
    fields: Vec<String>,
}

#[test]
#[ignore = "slow"]
fn no_altered_field_causes_a_panic() {
    let game = Game::open(None).unwrap();
    let mut kinds = BTreeSet::new();
    let shipped = LEVELS.map(|(level, difficulty)| start(&game, level, difficulty));
    let with_events = (0..RANDOM_LEVELS).map(|seed| testing::Game::of(&random_level(seed), "").world);
    let mut watched: Vec<_> = shipped
        .into_iter()
        .chain(with_events)
        .chain([party_in_trouble()])
        .map(|world| watch(world, &mut kinds))
        .collect();
    watched.retain(|(_, samples)| !samples.is_empty());
    for list in
        ["plot/timers/", "plot/waves/", "broken_glass/", "revival/by", "marker/at", "instigator/player"]
    {
        assert!(kinds.iter().any(|kind| kind.contains(list)), "{list}");
    }
    let art = Art::load(&game.pack).unwrap();
    let sounds = Arc::new(Sounds::load(&game.pack));
    let results: Vec<(String, Option<bool>)> = watched
        .par_iter()
        .flat_map(|(world, samples)| try_all(&game, &art, &sounds, world, samples))
        .collect();
    let with = |result: Option<bool>| -> Vec<&String> {
        results.iter().filter(|(_, found)| *found == result).map(|(change, _)| change).collect()
    };
    assert!(with(None).is_empty(), "{:#?}", with(None));
    assert!(kinds.len() > 300 && with(Some(true)).len() > 500 && with(Some(false)).len() > 500);
}

fn start(game: &Game, level: &str, difficulty: &str) -> World {
    let level = game.campaign.all().find(|&index| game.campaign[index].stem() == level).unwrap();
    let profile = Profile::list(&game.rules, Vec::new()).into_iter().find(|known| known.id == difficulty);
    let stage = Stage::load(game, level, profile.unwrap()).unwrap();
    World::new(stage, Options { god: true, ..Options::default() })
}

/// The bot will revive the one, and the other is absent.
fn party_in_trouble() -> World {
    let game = testing::Game::new("#####\n#@..#\n#####", "", "");
    let mut world = game.with(|options| options.players = 3.try_into().unwrap()).world;
    sim::step(&mut world, &[Command { mark: true, ..Command::default() }], &mut Vec::new());
    world.excuse(PlayerId(2));
    world.actors[1].died = Some(world.now);
    world
}

fn watch(mut world: World, kinds: &mut BTreeSet<String>) -> (World, Vec<Sample>) {
    let mut bot = Bot::new(0, PlayerId::FIRST);
    let mut samples = Vec::new();
    while world.now.0 < WATCHED_TICKS && world.outcome.is_none() {
        let command = bot.command(world.viewer(PlayerId::FIRST));
        sim::step(&mut world, &[command], &mut Vec::new());
        if world.now.0.is_multiple_of(WATCHES_EVERY) {
            let saved = json!({ "world": world, "bot": bot, "kit": world.kit(PlayerId::FIRST) });
            let mut fields = Vec::new();
            find_new_fields(&saved, ["", ""], kinds, &mut fields);
            samples.extend((!fields.is_empty()).then_some(Sample { saved, fields }));
        }
    }
    (world, samples)
}

/// The members of a list are of one kind, but a player, a creature and a corpse are three.
fn find_new_fields(
    value: &Value,
    [at, kind]: [&str; 2],
    kinds: &mut BTreeSet<String>,
    found: &mut Vec<String>,
) {
    if !value.is_null() && kinds.insert(kind.to_owned()) {
        found.push(at.to_owned());
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        find_new_fields(field, [&format!("{at}/{key}"), &format!("{kind}/{key}")], kinds, found);
    }
    for (index, member) in value.as_array().into_iter().flatten().enumerate() {
        let is_height = index == 2 && member.is_f64();
        let sort = (is_height, member["player"].is_null(), member["died"].is_null());
        find_new_fields(member, [&format!("{at}/{index}"), &format!("{kind}/{sort:?}")], kinds, found);
    }
}

fn alterations(value: &Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => json!([0, 1e-30, -19_999, 19_999, 9e7, -1e39, null]),
        Value::Number(_) => json!([0, 1, 9, -9, 32_767, i32::MIN, i32::MAX, u32::MAX, u64::MAX, null]),
        Value::Bool(flag) => json!([!flag]),
        Value::Array(members) => json!([[], members.iter().chain(members).collect::<Vec<_>>(), null]),
        Value::Object(_) => json!([{}, null]),
        _ => json!(["nonesuch", "", null]),
    }
}

/// Each change, and whether the game was played. With no answer, it panicked.
fn try_all(
    game: &Game,
    art: &Arc<Art>,
    sounds: &Arc<Sounds>,
    world: &World,
    samples: &[Sample],
) -> Vec<(String, Option<bool>)> {
    let assets = Assets::load(&game.pack, art.clone(), &world.stage).unwrap();
    let mut session = Session::new(world.clone(), assets);
    let mut soundscape = Soundscape::new(sounds.clone());
    let mut results = Vec::new();
    for Sample { saved, fields } in samples {
        for field in fields {
            for value in alterations(saved.pointer(field).unwrap()).as_array().unwrap() {
                let mut altered = saved.clone();
                *altered.pointer_mut(field).unwrap() = value.clone();
                let play = || load_and_play(&altered, &mut session, &mut soundscape).is_ok();
                let change = format!("{} {field} = {:.40}", world.stage.level.name, value.to_string());
                results.push((change, catch_unwind(AssertUnwindSafe(play)).ok()));
            }
        }
    }
    results
}

fn load_and_play(saved: &Value, session: &mut Session, soundscape: &mut Soundscape) -> anyhow::Result<()> {
    let mut bot: Bot = from_value(saved["bot"].clone())?;
    let kit: Kit = from_value(saved["kit"].clone())?;
    session.world = World::restore(session.world.stage.clone(), from_value(saved["world"].clone())?)?;
    session.world.clone().equip(PlayerId::FIRST, &kit);
    session.world.clone().seat(&[PlayerId::FIRST, PlayerId(2), PlayerId(3)]);
    let mut frame = Frame::new(Size::CLASSIC);
    session.shows_overlay = true;
    session.draw(View::default(), 0.0, &mut frame);
    for _ in 0..PLAYED_TICKS {
        session.tick(&[bot.command(session.viewer())]);
        soundscape.hear(session.viewer(), session.events(), &mut Mixer::default());
    }
    session.shows_overlay = false;
    session.map = Some(MapView::default());
    session.draw(View::default(), 0.0, &mut frame);
    Debrief::new(session, None, Company::Alone).draw(session, &mut Canvas::new(&mut frame));
    Ok(())
}
