//! What a deaf player is told.

use super::rig::{Rig, SCREAM, STEP, listen, record};
use crate::testing::{Game, PLAYER, world};
use crate::world::{ActorId, Cue, Event, PlayerId};

const ATTACK: Event = Event::Attack { actor: ActorId(1), target: PLAYER };
const BEHIND: &str = "#########\n#d.....@#\n#########";
const NOTHING: [&str; 0] = [];

fn cue(actor: u32, cue: Cue) -> Event {
    Event::Cue { actor: ActorId(actor), cue }
}

#[test]
fn a_caption_says_how_near_a_sound_seems_and_which_way() {
    for (map, caption) in [
        ("###\n#d#\n#.#\n#@#\n###", "scream: close, left"),
        ("######\n#...@#\n#....#\n#....#\n#d...#\n######", "scream: behind right"),
        ("#################\n#d.............@#\n#################", "scream: far, behind"),
        ("#######\n#@.+.d#\n#######", "scream: muffled, ahead"),
    ] {
        assert_eq!(listen(map, &[SCREAM]).captions, [caption]);
    }
}

#[test]
fn a_sound_comes_from_the_corner_that_it_came_round() {
    let captions = listen("########\n#...@#d#\n#.####.#\n#......#\n########", &[SCREAM]).captions;
    assert_eq!(captions, ["scream: far, behind"]);
}

#[test]
fn what_is_in_plain_view_has_no_caption_but_what_is_ahead_in_the_dark_has() {
    assert_eq!(listen("#######\n#s...@#\n#######", &[ATTACK]).captions, ["sharp hiss: behind"]);
    let ahead = "##########\n#@......s#\n##########";
    assert_eq!(listen(ahead, &[ATTACK]).captions, NOTHING);
    let mut dark = world(ahead, "'.' = { light = 0, lamp = 'none' }");
    assert_eq!(record(dark.viewer(PlayerId::FIRST), &[ATTACK]).captions, ["sharp hiss: ahead"]);
    dark[PlayerId::FIRST].torch_is_on = true;
    assert_eq!(record(dark.viewer(PlayerId::FIRST), &[ATTACK]).captions, NOTHING);
}

#[test]
fn a_cry_that_a_voice_lacks_has_no_caption() {
    let world = world("#####\n#n.@#\n#####", "n = { species = 'skeleton' }");
    let heard = |which: Cue| record(world.viewer(PlayerId::FIRST), &[cue(1, which)]).captions;
    assert_eq!(heard(Cue::Spot), ["snarl: close, behind"]);
    assert_eq!(heard(Cue::Flank), NOTHING);
}

#[test]
fn a_sound_that_is_barely_there_has_no_caption() {
    let map = "###########\n#n#########\n###########\n###########\n###########\n#########@#\n###########";
    let world = world(map, "n = { species = 'drone', duct = true }");
    let faint = record(world.viewer(PlayerId::FIRST), &[STEP]);
    assert!(faint.peak() > 0.0 && faint.loudest() < -50.0, "{}", faint.loudest());
    assert_eq!(faint.captions, NOTHING);
}

#[test]
fn claws_are_lost_under_a_shot_and_heard_again_after_it() {
    let mut rig = Rig::new(Game::new("###########\n#d.......@#\n###########", "", ""));
    rig.game.arm("shotgun");
    let weapon = rig.game.viewer().player.in_hand;
    rig.hear(&[Event::Fired { actor: PLAYER, weapon }, STEP]);
    assert_eq!(rig.heard.captions, NOTHING);
    rig.hold(1.0);
    rig.hear(&[STEP]);
    assert_eq!(rig.heard.captions, ["claws: behind"]);
}

#[test]
fn a_friends_steps_and_breath_have_no_caption() {
    let mut rig = Rig::new(Game::new("#####\n#p.@#\n#####", "", ""));
    rig.hear(&[STEP]);
    rig.hold(4.0);
    assert!(rig.heard.peak() > 0.01);
    assert_eq!(rig.heard.captions, NOTHING);
}

#[test]
fn the_same_again_is_told_only_when_it_comes_close_or_from_another_side() {
    let mut rig = Rig::new(Game::new(
        "#################\n#n......@......n#\n#################",
        "n = { species = 'skeleton' }",
        "",
    ));
    rig.game.world[PLAYER].facing = crate::content::Bearing::from_degrees(0.0);
    for _ in 0..4 {
        rig.hear(&[STEP]);
        rig.hold(0.5);
    }
    rig.hear(&[Event::Step { actor: ActorId(2) }]);
    rig.game.world[ActorId(1)].feet.x = 6.5;
    rig.hear(&[STEP]);
    assert_eq!(rig.heard.captions, ["claws: left", "claws: right", "claws: close, left"]);
}

#[test]
fn no_more_than_two_come_at_once_and_a_warning_gets_through() {
    let mut rig = Rig::new(Game::new(BEHIND, "", ""));
    rig.hear(&[STEP, cue(1, Cue::Flank), SCREAM, cue(1, Cue::Answer)]);
    assert_eq!(rig.heard.captions, ["scream: behind", "howl: behind"]);
    rig.hear(&[cue(1, Cue::Spot)]);
    rig.hear(&[cue(1, Cue::Inhale)]);
    assert_eq!(rig.heard.captions[2..], ["drawing breath: behind"]);
}

#[test]
fn the_manual_teaches_the_caption_of_every_cue() {
    let manual = include_str!("../../../docs/playing.md");
    let taught: Vec<&str> = manual
        .lines()
        .filter_map(|line| line.strip_prefix("| ")?.split(" |").next())
        .flat_map(|cell| cell.split(", "))
        .collect();
    let world = world(BEHIND, "");
    let cues = <Cue as strum::IntoEnumIterator>::iter().map(|which| cue(1, which));
    for event in cues.chain([SCREAM, STEP, ATTACK]) {
        let sound = crate::audio::event_sounds::sound_of(world.viewer(PlayerId::FIRST), &event).unwrap();
        assert!(taught.contains(&sound.caption.unwrap()), "{event:?}");
    }
}
