//! Which events are heard, and by whom.

use std::collections::{BTreeSet, HashSet};

use super::rig::{Recording, SOUNDS, listen, record};
use crate::assets::{Art, Assets};
use crate::audio::event_sounds::sound_of;
use crate::content::{Media, Name};
use crate::testing::{Game, PACK, PLAYER, world};
use crate::world::{ActorId, Command, Cue, Event, PlayerId, Throttle};

#[test]
fn an_event_can_start_the_music_or_sound_an_alarm() {
    for (deed, is_heard) in [("music = 'hive'", true), ("sound = 'alarm'", true), ("music = 'none'", false)] {
        let mut game =
            Game::new("###\n#@#\n###", &format!("[[events]]\non = 'start'\ndo = [{{ {deed} }}]"), "");
        let events = game.tick(Command::default());
        assert_eq!(record(game.viewer(), &events).peak() > 0.0, is_heard, "{deed}");
    }
}

#[test]
fn the_limiter_keeps_a_din_from_clipping() {
    let blast =
        Event::Impact { at: glam::Vec3::new(2.5, 1.5, 0.5), effect: Name::known("explosion"), heading: None };
    let peak = listen("####\n#@.#\n####", &vec![blast; 50]).peak();
    assert!((0.9..0.96).contains(&peak), "{peak}");
}

#[test]
fn each_decision_has_its_own_cry_and_its_own_pose() {
    let world = world("#####\n#@ds#\n#####", "");
    let assets = Assets::load(&PACK, Art::load(&PACK).unwrap(), &world.stage).unwrap();
    for actor in [ActorId(1), ActorId(2)] {
        let sheet =
            assets.sheet(Media::Creature, world.stage.rules.species.name(world[actor].species)).unwrap();
        let mut cries = HashSet::new();
        let mut poses = HashSet::new();
        for cue in
            <Cue as strum::IntoEnumIterator>::iter().filter(|cue| !matches!(cue, Cue::Fidget | Cue::Display))
        {
            let sound = sound_of(world.viewer(PlayerId::FIRST), &Event::Cue { actor, cue }).unwrap();
            assert!(cries.insert(SOUNDS.takes(&sound.name)[0].levels.clone()), "{cue:?}");
            let pose = sheet.pose(&[if cue == Cue::Inhale { "call" } else { cue.into() }]);
            assert!(poses.insert(std::ptr::from_ref(sheet.sprite(pose, 0.0, 0.0))), "{cue:?}");
        }
    }
}

#[test]
fn every_event_of_a_busy_game_that_asks_for_a_sound_has_one() {
    let mut game = Game::new("############\n#@ah+~.o.ds#\n############", "", "");
    for weapon in ["wrench", "pistol", "shotgun", "rifle", "launcher", "noisemaker"] {
        game.arm(weapon);
        game.play(3.0, |me| Command {
            forward: Throttle::of(0.5),
            fire: true,
            operate: me.world.now.0 % 100 == 0,
            ..Command::default()
        });
    }
    let names: BTreeSet<String> =
        game.log.iter().filter_map(|(_, event)| Some(sound_of(game.viewer(), event)?.name)).collect();
    assert!(names.len() > 15, "{names:?}");
    assert_eq!(names.iter().find(|name| SOUNDS.takes(name).is_empty()), None);
}

#[test]
fn one_that_is_taken_down_or_burst_has_no_last_cry() {
    let actor = ActorId(1);
    let died = Event::Died { actor, by: Some(PLAYER) };
    let heard = |events: &[Event]| listen("#####\n#z.@#\n#####", events);
    assert_eq!(heard(std::slice::from_ref(&died)).captions, ["dying wail: close, behind"]);
    for end in [Event::TakenDown { actor, by: PLAYER }, Event::Burst { actor, from: glam::Vec2::ZERO }] {
        let alone = heard(std::slice::from_ref(&end));
        let both = heard(&[end, died.clone()]);
        assert!(alone.peak() > 0.1 && both.frames == alone.frames && both.captions.is_empty());
    }
}

/// Both face east, the second two cells to the right of the first.
fn game_for_two(under_the_second: char) -> Game {
    let map = format!("####\n#@.#\n#..#\n#{under_the_second}.#\n####");
    let mut game = Game::new(&map, "", "").with(|options| options.players = 2.try_into().unwrap());
    let second = game.world.players[1].actor;
    game.world[second].feet = glam::Vec3::new(1.5, 3.5, 0.0);
    game
}

fn record_both(game: &Game, events: &[Event]) -> [Recording; 2] {
    [PlayerId::FIRST, PlayerId(1)].map(|id| record(game.world.viewer(id), events))
}

#[test]
fn only_the_one_who_picks_something_up_hears_it() {
    let mut game = game_for_two('a');
    let events = game.tick_all(&[Command::default(); 2]);
    let [other, finder] = record_both(&game, &events);
    assert!(finder.peak() > 0.05, "{}", finder.peak());
    assert_eq!(other.peak(), 0.0);
}

#[test]
fn a_teammates_shot_comes_from_their_side_and_ones_own_from_the_middle() {
    let mut game = game_for_two('.');
    let mut events = game.tick_all(&[Command::default(), Command { fire: true, ..Command::default() }]);
    events.retain(|event| matches!(event, Event::Fired { .. }));
    let [other, shooter] = record_both(&game, &events);
    let [left, right] = other.sides();
    assert!(right > left + 6.0, "{left} {right}");
    let [left, right] = shooter.sides();
    assert!(left > -50.0 && (left - right).abs() < 1.0, "{left} {right}");
}
