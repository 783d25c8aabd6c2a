//! Checking that signals and tags are spelt the same where they are sent and where they are waited for.

use std::collections::BTreeSet;

use pathfinding::prelude::strongly_connected_components;

use crate::content::basics::{Name, likeliest, unknown};
use crate::content::files::{Code, Verifier};
use crate::content::level::file::LevelFile;
use crate::content::level::layers::Laid;
use crate::content::level::{Deed, Level, Sender};
use crate::content::rules::Entry;

/// A glyph that is not yet on the map counts, so that a legend can be written first.
pub fn names(level: &Level, file: &LevelFile, verifier: &mut Verifier) {
    let entries = || file.legend.0.values();
    let in_the_legend = entries().flat_map(sent_by).map(|(_, name)| name);
    let signals: BTreeSet<&str> =
        level.wiring.senders.keys().chain(in_the_legend).map(Name::as_str).collect();
    let tags = entries().flat_map(|entry| &entry.tag).chain(level.wiring.tagged.keys());
    let tags: BTreeSet<&str> = tags.map(Name::as_str).collect();
    let mut worked: BTreeSet<&str> = BTreeSet::new();

    for (index, event) in file.events.iter().enumerate() {
        let index = index.to_string();
        for (nth, signal) in event.signals().iter().enumerate() {
            let path = ["events", &index, "on", &nth.to_string()];
            require(signal, "signal", &signals, "nothing sends it", &path, verifier);
        }
        for (nth, deed) in event.deeds().iter().enumerate() {
            for (key, tag) in [("open", &deed.open), ("close", &deed.close)] {
                let Some(tag) = tag else { continue };
                let path = ["events", &index, "do", &nth.to_string(), key];
                require(tag, "tag", &tags, "put `tag` on a door, lift, exit or teleporter", &path, verifier);
                worked.insert(tag.as_str());
            }
        }
    }
    // Whatever was meant to work a tag may be what is at fault already.
    if !verifier.faults.0.is_empty() {
        return;
    }
    worked.extend(signals);
    for (glyph, entry) in &file.legend.0 {
        if let Some(tag) = &entry.tag {
            let advice = "no switch, `signal` or event works this tag";
            require(tag, "signal", &worked, advice, &["legend", glyph.as_str(), "tag"], verifier);
        }
    }
}

fn require(
    name: &Name,
    kind: &str,
    known: &BTreeSet<&str>,
    advice: &str,
    path: &[&str],
    verifier: &mut Verifier,
) {
    if known.contains(name.as_str()) || verifier.faults.is_full() {
        return;
    }
    let message = match likeliest(name.as_str(), known.iter().copied()) {
        Some(_) => unknown(kind, name.as_str(), known.iter().copied()),
        None => format!("unknown {kind} `{name}`; {advice}"),
    };
    verifier.fault(Code::UnknownName, path, message);
}

/// Each with its key.
fn sent_by(entry: &Entry) -> impl Iterator<Item = (&'static str, &Name)> {
    let keys = [("switch", &entry.switch), ("opens", &entry.opens), ("signal", &entry.signal)];
    keys.into_iter().filter_map(|(key, name)| Some((key, name.as_ref()?)))
}

/// Warns of each signal that nothing waits for.
pub fn listeners(level: &Level, file: &LevelFile, laid: &Laid, verifier: &mut Verifier) {
    let awaited = level.events.iter().flat_map(|event| &event.on).chain(level.wiring.tagged.keys());
    let awaited: BTreeSet<&str> = awaited.map(Name::as_str).collect();
    let mut check = |signal: &Name, path: &[&str]| {
        if awaited.contains(signal.as_str()) || verifier.faults.is_full() {
            return;
        }
        let advice = match likeliest(signal.as_str(), awaited.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "give a door that `tag`, or an event that `on`".to_owned(),
        };
        verifier.fault(Code::NoEffect, path, format!("nothing waits for the signal `{signal}`; {advice}"));
    };
    let used = laid.used_keys();
    for (glyph, entry) in file.legend.0.iter().filter(|(glyph, _)| used.contains(glyph)) {
        for (key, signal) in sent_by(entry) {
            check(signal, &["legend", glyph.as_str(), key]);
        }
    }
    for (index, event) in file.events.iter().enumerate() {
        for (nth, deed) in event.deeds().iter().enumerate() {
            for (key, signal) in [("signal", &deed.signal), ("when_dead", &deed.when_dead)] {
                if let Some(signal) = signal {
                    check(signal, &["events", &index.to_string(), "do", &nth.to_string(), key]);
                }
            }
        }
    }
}

/// Warns of each event that does nothing, and each `open` or `close` of what is not on the map.
pub fn idle_events(level: &Level, verifier: &mut Verifier) {
    for (index, event) in level.events.iter().enumerate() {
        if event.deeds.is_empty() && event.countdown.is_none() {
            let message = "this event does nothing; give it something to `do`, such as `{ win = true }`";
            verifier.fault(Code::NoEffect, &["events", &index.to_string(), "do"], message);
        }
        for deed in &event.deeds {
            if let Deed::Open(tag) | Deed::Close(tag) = deed
                && level.wiring.cells_tagged(tag).is_empty()
            {
                let message = format!("no door, lift, exit or teleporter on the map has the tag `{tag}`");
                verifier.fault(Code::NoEffect, &["events", &index.to_string(), "do"], message);
            }
        }
    }
}

/// Warns once of each set of events that signal each other.
pub fn rings(level: &Level, verifier: &mut Verifier) {
    let events: Vec<usize> = (0..level.events.len()).collect();
    let events_sending = |signal: &Name| -> Vec<usize> {
        let cause = |sender: &Sender| match *sender {
            Sender::Event(id) | Sender::Wave(id) => Some(id.index()),
            _ => None,
        };
        level.wiring.senders_of(signal).iter().filter_map(cause).collect()
    };
    let causes =
        |&event: &usize| -> Vec<usize> { level.events[event].on.iter().flat_map(events_sending).collect() };
    let mut groups = strongly_connected_components(&events, causes);
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort();
    for ring in groups.iter().filter(|group| group.len() > 1 || causes(&group[0]).contains(&group[0])) {
        let is_in_the_ring =
            |signal: &&Name| events_sending(signal).iter().any(|event| ring.binary_search(event).is_ok());
        let link_to = |&event: &usize| level.events[event].on.iter().find(is_in_the_ring).map(Name::as_str);
        let signals: Vec<&str> = ring.iter().take(6).filter_map(link_to).collect();
        let message = format!(
            "this event leads back to itself, by `{}`; a signal is sent only once, so the ring will not repeat",
            signals.join("`, `")
        );
        verifier.fault(Code::SignalRing, &["events", &ring[0].to_string(), "on"], message);
    }
}
