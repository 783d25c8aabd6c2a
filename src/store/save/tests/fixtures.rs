//! The saves of every format, under `tests/fixtures`. The text beside each says what the release that made it held.

use std::path::{Path, PathBuf};

use serde_json::Value;
use strum::IntoEnumIterator;

use crate::content::{Cell, Key};
use crate::platform::{Disk, Memory, Storage};
use crate::store::save::Save;
use crate::store::save::file::{self, Label};
use crate::store::save::migrations::{self, FORMAT};
use crate::world::{Actor, Loot, Mind, Mover, Player, Stalking, World};

static DISK: Disk = Disk { config: PathBuf::new(), data: PathBuf::new() };

fn saves_of_format(format: u32) -> Vec<PathBuf> {
    let folder = PathBuf::from(format!("tests/fixtures/format-{format}/saves"));
    let mut files: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().unwrap() == "save");
    files.sort();
    files
}

pub fn all_saves() -> impl Iterator<Item = PathBuf> {
    (1..=FORMAT).flat_map(saves_of_format)
}

#[test]
fn every_format_has_fixtures_of_its_own() {
    for format in 1..=FORMAT {
        let labels = saves_of_format(format).into_iter().map(|file| Label::read(&DISK, &file).unwrap());
        assert!(labels.filter(|label| label.format == format).count() >= 5, "format {format}");
    }
}

/// A field that was added, dropped or renamed with no migration shows here, even if it has a default.
#[test]
fn every_fixture_once_migrated_is_just_what_this_build_writes() {
    let body = |storage: &dyn Storage, file: &Path| -> Value {
        let (label, body) = file::unpack(storage, file).unwrap();
        migrations::parse(label.format, &body).unwrap()
    };
    for file in all_saves() {
        let memory = Memory::default();
        memory.write(&file, &Save::read(&DISK, &file).unwrap().to_bytes("Again", None).unwrap()).unwrap();
        let stored = body(&DISK, &file);
        let written = body(&memory, &file);
        for part in ["world", "notes"] {
            assert_eq!(first_difference(&stored[part], &written[part]), None, "{} {part}", file.display());
        }
    }
}

fn first_difference(a: &Value, b: &Value) -> Option<String> {
    match (a, b) {
        _ if a == b => None,
        (Value::Object(a), Value::Object(b)) if a.keys().eq(b.keys()) => {
            a.keys().find_map(|key| Some(format!("{key}: {}", first_difference(&a[key], &b[key])?)))
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).find_map(|(a, b)| first_difference(a, b))
        }
        _ => Some(format!("{:.400} became {:.400}", a.to_string(), b.to_string())),
    }
}

#[test]
fn every_fixture_opens_whole() {
    for file in all_saves() {
        let found = describe(&Label::read(&DISK, &file).unwrap(), &Save::read(&DISK, &file).unwrap());
        let Ok(expected) = std::fs::read_to_string(file.with_extension("txt")) else {
            panic!(
                "{} needs a text beside it. This build reads it as:\n{}",
                file.display(),
                found.join("\n")
            );
        };
        for (found, expected) in found.iter().zip(expected.lines()) {
            assert_eq!(found.trim_end(), expected, "{}", file.display());
        }
        assert_eq!(found.len(), expected.lines().count(), "{}", file.display());
    }
}

fn describe(label: &Label, Save { world, notes, .. }: &Save) -> Vec<String> {
    let rules = &world.stage.rules;
    let gone = world.things.iter().filter(|thing| thing.gone);
    let mut lines = vec![
        format!("{} on {} at tick {}", label.level, label.difficulty, world.now.0),
        format!("keys: {}", listed(Key::iter().filter(|&key| world.keys.has(key)))),
        format!("switches: {}", listed(&world.thrown_switches)),
        format!("summoned: {}", world.spawner.summoned),
    ];
    for (index, player) in world.players.iter().enumerate() {
        lines.extend(describe_player(world, player).map(|line| format!("player {index}: {line}")));
    }
    for id in world.ids() {
        let thinks = !world[id].is_player() && world[id].died.is_none();
        lines.push(format!("actor {}: {}", id.0, describe_actor(world, &world[id], thinks)));
    }
    lines.extend(
        (0..).zip(&world.movers).map(|(index, mover)| format!("mover {index}: {}", describe_mover(mover))),
    );
    for missile in &world.missiles {
        lines.push(format!(
            "missile: {} of actor {} at {}, flying {}",
            rules.missiles.name(missile.kind),
            missile.owner.0,
            numbers(missile.position.as_ref()),
            numbers(missile.velocity.as_ref()),
        ));
    }
    lines.push(format!(
        "gone: {}",
        listed(gone.map(|thing| format!("{}@{}", rules.things.name(thing.kind), thing.cell)))
    ));
    lines.extend(describe_plot(world));
    lines.extend(notes.logbook.0.iter().map(|entry| format!("won: {entry:?}")));
    lines.push(format!("explored: {}", listed::<&Cell>(&notes.explored)));
    lines
}

/// Only what there is any of, which in a save of format 3 or earlier is nothing.
fn describe_plot(world: &World) -> impl Iterator<Item = String> {
    let plot = &world.plot;
    let lists = [
        ("sent", listed(plot.sent.iter().map(|(name, when)| format!("{name}@{}", when.0)))),
        ("fired", listed(plot.fired.iter().map(|event| event.0))),
        ("timers", listed(plot.timers.iter().map(|timer| format!("{}@{}", timer.event.0, timer.due.0)))),
        ("waves", listed(plot.waves.iter().map(|wave| format!("{}+{}", wave.members.len(), wave.to_come)))),
        ("tags", listed(plot.tags.iter().map(|(tag, is_open)| format!("{tag}={is_open}")))),
        ("objective", listed(plot.objective(&world.stage.level))),
        ("broken glass", listed(&world.broken_glass)),
        ("broken lamps", listed(world.broken_lamps.iter().map(|bulb| bulb.cell()))),
        (
            "torches",
            listed(world.viewers().filter(|viewer| viewer.player.torch_is_on).map(|viewer| viewer.id.0)),
        ),
        ("friendly fire", listed(world.options.friendly_fire.then_some("on"))),
        ("absent", listed(world.player_ids().filter(|&id| world[id].is_absent).map(|id| id.0))),
        ("revivals", listed(world.players.iter().filter_map(|it| Some(format!("{:?}", it.revival?))))),
        ("markers", listed(world.players.iter().filter_map(|it| Some(numbers(it.marker?.at.as_ref()))))),
        ("instigator", listed(plot.instigator.map(|it| format!("{it:?}")))),
        ("mourned", listed(world.ids().filter(|&id| world[id].is_mourned).map(|id| id.0))),
    ];
    lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(name, list)| format!("{name}: {list}"))
}

fn describe_player(world: &World, player: &Player) -> [String; 2] {
    let weapons = &world.stage.rules.weapons;
    let held = listed(player.weapons.iter().map(|&id| weapons.name(id)));
    let tally = player.tally;
    [
        format!(
            "armour {}, {} in hand of {held}, {}",
            player.armour,
            weapons.name(player.in_hand),
            amounts(&player.ammo)
        ),
        format!(
            "kills {}, damage {}, pickups {}, secrets {}, score {}",
            tally.kills, tally.damage_taken, tally.pickups, tally.secrets, tally.score
        ),
    ]
}

fn describe_actor(world: &World, actor: &Actor, thinks: bool) -> String {
    let species = world.stage.rules.species.name(actor.species);
    let mut facts = vec![
        format!("{species} at {}", numbers(actor.feet.as_ref())),
        format!("health {}/{}", actor.health, actor.full_health),
    ];
    if actor.phases_begun > 0 {
        facts.push(format!("phase {}", actor.phases_begun));
    }
    if thinks {
        facts.extend(describe_mind(&actor.mind));
    }
    if let Some(record) = &actor.thievery {
        facts.push(format!("has {}", amounts(&record.loot)));
        facts.extend(record.is_escaping.then(|| "escaping".to_owned()));
        facts.extend(record.away_until.map(|until| format!("away until {}", until.0)));
    }
    facts.join(", ")
}

fn describe_mind(mind: &Mind) -> Vec<String> {
    let beliefs = &mind.beliefs;
    let mut facts = vec![
        mind.mode().to_string(),
        if beliefs.alerted { "alerted" } else { "calm" }.to_owned(),
        format!("sees {}", beliefs.seen.map_or("-".to_owned(), |id| id.0.to_string())),
    ];
    if let Some(contact) = beliefs.contact {
        facts.push(format!(
            "believes {} ({:?} at {})",
            numbers(contact.spot.as_ref()),
            contact.evidence,
            contact.when.0
        ));
    }
    facts.extend(beliefs.grudge.map(|id| format!("grudge {}", id.0)));
    facts.extend(beliefs.quarry.map(|id| format!("quarry {}", id.0)));
    facts.extend(mind.call_due.map(|due| format!("call due {}", due.0)));
    if let Some(Stalking { since, station: Some(station), .. }) = mind.task.stalking() {
        facts.push(format!("hides at {} since {}", numbers(station.spot.as_ref()), since.0));
    }
    facts.extend(mind.task.waiting_since().map(|since| format!("waits since {}", since.0)));
    facts.extend(mind.trip.as_ref().map(|trip| format!("going to {}", trip.goal)));
    facts
}

fn describe_mover(mover: &Mover) -> String {
    let phase = format!("{:?}", mover.phase);
    let mut facts = vec![format!("{} at {:.2}", phase.split(' ').next().unwrap(), mover.height)];
    facts.extend(mover.lock.map(|key| format!("{key} lock")));
    facts.extend(mover.sealed.then(|| "sealed".to_owned()));
    facts.extend(mover.hidden.then(|| "hidden".to_owned()));
    facts.join(", ")
}

fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn amounts(ammo: &Loot) -> String {
    listed(ammo.iter().map(|(kind, rounds)| format!("{kind}={rounds}")))
}

fn numbers<const N: usize>(numbers: &[f32; N]) -> String {
    numbers.map(|number| format!("{number:.2}")).join(",")
}
