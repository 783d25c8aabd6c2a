//! Signals, tags and events.

use super::corridor;
use crate::content::{Cell, MOST_CREATURES};
use crate::render::Notices;
use crate::testing::Game;
use crate::world::{ActorId, Command, Event, Mode, Outcome, Throttle, Tilt};

fn event(on: &str, after: f32, deeds: &str) -> String {
    format!("\n[[events]]\non = {on}\nafter = {after}\ndo = [{deeds}]")
}

fn back_up(game: &mut Game, seconds: f32) {
    game.play(seconds, |_| Command { forward: Throttle::of(-1.0), run: true, ..Command::default() });
}

#[test]
fn a_floor_a_pickup_a_barrel_a_pane_and_a_switch_each_send_their_signal_once() {
    let legend = "f = { signal = 'floor' }\nm = { thing = 'medkit', signal = 'taken' }\nB = { thing = 'barrel', signal = 'burst' }
        G = { glass = true, signal = 'smashed' }\nS = { switch = 'thrown' }";
    let mut game = corridor("@ffm...B.G.S", legend);
    game.walk(0.8);
    back_up(&mut game, 1.0);
    game.tick(Command { look: Tilt::of(-0.06), ..Command::default() });
    game.play(1.0, |_| Command { fire: true, ..Command::default() });
    game.play(4.0, |_| Command {
        forward: Throttle::of(1.0),
        run: true,
        operate: true,
        ..Command::default()
    });
    assert_eq!(game.signals(), ["floor", "taken", "smashed", "burst", "thrown"]);
}

#[test]
fn creatures_send_their_signal_when_the_last_of_them_dies_and_their_floor_keeps_its_own() {
    let legend = "g = { species = 'drone', asleep = true, signal = 'dead' }\nhall = { signal = 'entered' }\n[areas]\nhall = [[3, 1], [4, 1]]";
    let mut game = corridor("@.gg", legend);
    game.world.actors[1..].iter_mut().for_each(|drone| drone.health = 1);
    game.fire();
    game.wait(0.4);
    assert_eq!((game.world.creatures().count(), game.signals().len()), (1, 0));
    game.fire();
    game.walk(1.0);
    assert_eq!(game.signals(), ["dead", "entered"]);
}

#[test]
fn a_slanting_line_of_signals_cannot_be_slipped_through_at_a_corner() {
    let mut game = super::facing("#####\n#@f.#\n#f..#\n#...#\n#####", "f = { signal = 'line' }", 135.0);
    game.walk(1.0);
    assert_eq!(game.signals(), ["line"]);
}

#[test]
fn an_event_waits_for_all_of_its_signals_and_then_for_its_delay() {
    let mut game = corridor(
        "@1.2.",
        &format!(
            "1 = {{ signal = 'a' }}\n2 = {{ signal = 'B' }}{}",
            event("['A', 'b']", 2.0, "{ win = true }")
        ),
    );
    game.walk(1.0);
    let both = game.times(|event| matches!(event, Event::Signal { .. }))[1];
    let won = game.until(3.0, |game| game.world.outcome == Some(Outcome::Exit));
    assert!((won - both - 2.0).abs() < 0.001, "{both} {won}");
}

#[test]
fn start_is_sent_at_once_unless_a_switch_has_that_name() {
    let mut game = corridor("@G.", "G = { door = 'plain', tag = 'start' }");
    game.wait(1.0);
    assert!(!game.world.grid.is_shut(Cell::new(2, 1)));
    let mut game = corridor("S@G.", "G = { door = 'plain', tag = 'start' }\nS = { switch = 'start' }");
    game.wait(1.0);
    assert!(game.world.grid.is_shut(Cell::new(3, 1)));
}

#[test]
fn a_ring_of_events_goes_round_once() {
    let events = event("'start'", 0.0, "{ signal = 'a' }")
        + &event("'a'", 0.0, "{ signal = 'b' }, { spawn = 'drone', area = [6, 1] }")
        + &event("'b'", 0.0, "{ signal = 'a' }, { signal = 'b' }");
    let mut game = corridor("@.#....", &events);
    game.wait(5.0);
    assert_eq!((game.signals(), game.spawned().len()), (vec!["start", "a", "b"], 1));
}

#[test]
fn a_door_closes_behind_the_player_however_soon_they_turn_back() {
    for ticks in 10..45 {
        let legend = format!(
            "D = {{ door = 'plain', tag = 'd', sealed = false }}\nf = {{ signal = 'in' }}{}",
            event("'in'", 0.0, "{ close = 'd' }")
        );
        let mut game = corridor("@Df..", &legend);
        game.operate();
        game.wait(0.7);
        game.walk(ticks as f32 * 0.02);
        back_up(&mut game, 2.0);
        game.operate();
        back_up(&mut game, 2.0);
        assert_eq!(game.col() > 2, !game.signals().is_empty(), "{ticks}");
    }
}

#[test]
fn a_door_that_is_closed_waits_for_whoever_is_in_it_and_a_second_switch_opens_it_again() {
    let legend = format!(
        "D = {{ door = 'plain', tag = 'd' }}\nS = {{ switch = 'd' }}{}",
        event("'d'", 2.0, "{ close = 'd' }")
    );
    let mut game = super::facing("#####\nS@D.S\n#####", &legend, 270.0);
    game.operate();
    game.wait(1.0);
    game.move_player(2.5, 1.5);
    game.wait(4.0);
    assert!(!game.world.grid.is_shut(Cell::new(2, 1)));
    game.move_player(3.5, 1.5);
    game.until(1.0, |game| game.world.grid.is_shut(Cell::new(2, 1)));
    game.tick(Command { turn: crate::world::Turn::of(std::f32::consts::PI), ..Command::default() });
    game.operate();
    game.wait(9.0);
    assert!(!game.world.grid.is_shut(Cell::new(2, 1)));
}

#[test]
fn a_door_with_a_lock_and_a_tag_wants_both() {
    for (cells, gets_out) in [("@fGX", false), ("@rGXf", false), ("@rfGX", true), ("@frGX", true)] {
        let mut game = corridor(cells, "G = { lock = 'red', tag = 'gate' }\nf = { signal = 'gate' }");
        game.play(4.0, |_| Command { forward: Throttle::of(1.0), operate: true, ..Command::default() });
        assert_eq!(game.world.outcome.is_some(), gets_out, "{cells}");
    }
}

#[test]
fn an_exit_a_teleporter_and_a_lift_do_nothing_until_their_signal_and_then_work_for_one_who_is_waiting() {
    let legend = "E = { exit = true, tag = 'go' }\nT = { teleport = [4, 1], tag = 'go' }\nL = { lift = 0.5, tag = 'go' }".to_owned()
        + &event("'start'", 3.0, "{ signal = 'go' }");
    let has_worked =
        |game: &Game| game.world.outcome.is_some() || game.col() == 4 || game.viewer().body.feet.z > 0.0;
    for cells in ["@E#.", "@T#.", "@L#."] {
        let mut game = corridor(cells, &legend);
        game.walk(2.0);
        assert_eq!(game.times(|event| matches!(event, Event::Refused { .. })).len(), 1, "{cells}");
        assert!(game.until(2.0, has_worked) >= 3.0, "{cells}");
    }
}

#[test]
fn what_is_sealed_says_what_really_opens_it() {
    for (cells, rest, words) in [
        ("S@G", String::new(), "A switch opens this"),
        ("Q#@G", String::new(), "when the queen is dead"),
        ("gg#@G", String::new(), "its 2 guards are dead"),
        ("k.@G", event("'took'", 0.0, "{ open = 'gate' }"), "when the red key is taken"),
        ("@G", event("'start'", 60.0, "{ signal = 'gate' }"), "in time"),
        ("@G", event("'start'", 0.0, "{ signal = 'gate' }, { close = 'gate' }"), "for good"),
    ] {
        let legend = "G = { door = 'plain', tag = 'gate' }\nS = { switch = 'gate' }\nQ = { species = 'queen', opens = 'gate' }
            g = { species = 'drone', signal = 'gate' }\nk = { thing = 'key_red', signal = 'took' }";
        let mut game = corridor(cells, &format!("{legend}{rest}"));
        game.wait(1.0);
        let events = game.tick(Command { operate: true, ..Command::default() });
        let mut notices = Notices::default();
        notices.note(game.viewer(), &events);
        assert!(notices.latest().unwrap().contains(words), "{:?}", notices.latest());
    }
}

#[test]
fn an_event_darkens_only_its_area_and_another_gives_the_light_back() {
    let legend = "[areas]\nfar = [[8, 1], [16, 1]]".to_owned()
        + &event("'start'", 1.0, "{ light = 0.05, area = 'far' }")
        + &event("'start'", 2.0, "{ light = 'restore' }");
    let mut game = corridor("@...............", &legend);
    let light = |game: &Game| [1, 14].map(|col| game.world.light().steady().at(Cell::new(col, 1).middle()));
    let before = light(&game);
    game.wait(1.5);
    assert!(
        light(&game)[0] == before[0] && light(&game)[1] < 0.06 && before[1] > 0.5,
        "{before:?} {:?}",
        light(&game)
    );
    game.wait(1.0);
    assert_eq!(light(&game), before);
}

#[test]
fn those_that_are_spawned_or_woken_are_not_told_where_the_player_is() {
    let legend = "[areas]\nnest = [[4, 1], [6, 1]]".to_owned()
        + &event("'start'", 1.0, "{ wake = 'nest' }, { spawn = 'drone', area = 'nest', toward = [9, 1] }");
    let mut game = corridor("@.#z......#z", &legend);
    game.wait(1.2);
    let leads = [1, 3].map(|id| game.world[ActorId(id)].mind.beliefs.contact.map(|lead| Cell::at(lead.spot)));
    assert_eq!(leads, [None, Some(Cell::new(9, 1))]);
    assert_eq!([1, 2].map(|id| game.mode(id) == Mode::Sleep), [false, true]);
}

#[test]
fn a_wave_comes_as_there_is_room_and_signals_when_all_of_it_is_dead() {
    let mut game = corridor(
        "@.......",
        &event(
            "'start'",
            0.0,
            "{ spawn = 'drone', count = 4, area = [8, 1], toward = [2, 1], when_dead = 'clear' }",
        ),
    );
    game.wait(0.02);
    assert_eq!(game.spawned().len(), 1);
    game.until(20.0, |game| game.spawned().len() == 4);
    assert_eq!(game.signals(), ["start"]);
    let mut bot = crate::pilot::Bot::new(0, crate::world::PlayerId::FIRST);
    game.play(30.0, |me| bot.command(me));
    assert_eq!((game.world.creatures().count(), game.signals()), (0, vec!["start", "clear"]));
}

#[test]
fn spawning_stops_at_the_creature_limit() {
    let wall = "#".repeat(132) + "\n";
    let map = format!(
        "{wall}#@{}\n{wall}{}{wall}",
        "#".repeat(130),
        format!("#{}#\n", ".".repeat(130)).repeat(130)
    );
    let legend = "[areas]\nall = [[1, 3], [130, 132]]".to_owned()
        + &event("'start'", 0.0, &"{ spawn = 'dog', count = 4000, area = 'all' },".repeat(9));
    let mut game = Game::new(&map, &legend, "");
    game.wait(0.04);
    assert_eq!(game.world.creatures().count(), MOST_CREATURES);
    assert!(game.world.plot.waves.is_empty());
}

#[test]
fn a_signal_and_a_message_on_a_teleporter_are_not_skipped() {
    let mut game = corridor("@T#..", "T = { teleport = [5, 1], signal = 'sent', message = 'Whoosh' }");
    game.walk(1.0);
    assert_eq!(
        (game.signals(), game.times(|event| matches!(event, Event::Message { .. })).len()),
        (vec!["sent"], 1)
    );
}

#[test]
fn a_teleporter_just_past_a_door_sends_its_signal() {
    let mut game = corridor("@+T#..", "T = { teleport = [6, 1], signal = 'sent' }");
    game.operate();
    game.walk(2.0);
    assert_eq!(game.signals(), ["sent"]);
}
