//! Staying in step over a poor network, and going on without whoever drops out.

use super::table::{FIRST_GUESTS_PORT, Table, for_each_seed, level, perfect, poor};
use crate::content::Ticks;
use crate::net::rollback::{PackedCommand, WINDOW};
use crate::net::{Party, Round, Switchboard};
use crate::sim;
use crate::world::{ActorId, Command, Event, PlayerId, Roster, Throttle, Turn};

#[test]
fn two_three_and_four_finish_alike_over_a_poor_network() {
    for_each_seed(3, |seed| {
        let players = 2 + seed as usize;
        let mut table = Table::playing(poor(seed), players);
        table.wait(3.0);
        assert_eq!(table.finish(players), []);
        assert!(table.machines.iter().all(|machine| machine.settled == table.machines[0].settled));
    });
}

/// With loss, the rest have had different amounts from the one who goes.
#[test]
fn whoever_crashes_or_quits_at_whatever_tick_the_rest_finish_alike() {
    for_each_seed(16, |seed| {
        let mut table = Table::playing(Switchboard::new(1..=6, 0.15, seed), 4);
        let who = 1 + seed as usize % 3;
        table.until(|table| table.now() >= 2 + seed as u32 * 13);
        if seed % 2 == 0 {
            table.machines[who].is_frozen = true;
        } else {
            table.machines[who].party = None;
        }
        assert_eq!(table.finish(3), [PlayerId(who as u8)]);
    });
}

#[test]
fn two_may_go_at_once_and_one_before_the_first_tick() {
    for_each_seed(6, |seed| {
        let mut table = Table::playing(poor(seed), 4);
        table.until(|table| table.now() >= seed as u32 * 20);
        table.machines[1].party = None;
        table.machines[3].party = None;
        table.wait(3.0);
        assert_eq!(table.finish(2), [PlayerId(1), PlayerId(3)]);
    });
}

#[test]
fn one_who_stalls_briefly_is_waited_for_and_one_who_stalls_long_is_told_of_being_dropped() {
    let mut table = Table::playing(perfect(), 3);
    table.until(|table| table.now() > 20);
    table.machines[1].is_frozen = true;
    table.wait(2.0);
    assert!(table.live().all(|party| party.round().unwrap().awaited() == Some(PlayerId(1))));
    table.machines[1].is_frozen = false;
    table.wait(1.0);
    assert_eq!(table.host().take_news(), ["Bo has joined.", "Cy has joined."]);
    table.machines[1].is_frozen = true;
    table.wait(5.0);
    table.machines[1].is_frozen = false;
    assert_eq!(table.finish(2), [PlayerId(1)]);
    assert!(table.machines[1].breakup.as_ref().unwrap().to_string().contains("Join again"));
    assert_eq!(table.host().take_news(), ["Bo has stopped answering, and has been dropped."]);
}

#[test]
fn one_who_is_slow_to_start_is_waited_for_up_to_a_minute() {
    for_each_seed(3, |seed| {
        let mut table = Table::new(perfect(), 2 + seed as usize % 2);
        table.machines[1].is_reading = true;
        table.begin(level());
        table.wait(if seed == 2 { 61.0 } else { 6.0 });
        table.machines[1].is_reading = false;
        let gone = if seed == 2 { vec![PlayerId(1)] } else { vec![] };
        assert_eq!(table.finish(table.machines.len() - gone.len()), gone);
    });
}

#[test]
fn one_who_missed_the_last_commands_of_one_who_crashed_is_not_taken_for_the_slow_one() {
    let mut table = Table::playing(perfect(), 3);
    table.until(|table| table.now() > 50);
    for _ in 0..40 {
        table.network.0.borrow_mut().in_flight.retain(|datagram| datagram.to != FIRST_GUESTS_PORT);
        table.tick();
    }
    table.machines[2].is_frozen = true;
    table.network.0.borrow_mut().in_flight.clear();
    assert_eq!(table.finish(2), [PlayerId(2)]);
}

#[test]
fn a_desync_is_named_on_both_sides_and_the_rest_go_on() {
    let mut table = Table::playing(poor(0), 3);
    let has_the_level = |table: &Table| table.machines[2].party.as_ref().unwrap().round().is_some();
    table.until(has_the_level);
    // The same level, but for one creature's health.
    let mut save = level();
    let round = table.machines[2].party.as_mut().and_then(Party::round_mut).unwrap();
    save.world.seat(&round.players.ids());
    save.world[ActorId(1)].health -= 1;
    *round = Round::new(save.world, round.me, round.players.clone(), None).unwrap();
    table.wait(3.0);
    assert_eq!(table.finish(2), [PlayerId(2)]);
    assert!(table.machines[2].breakup.as_ref().unwrap().to_string().contains("desync"));
    assert!(table.host().take_news().last().unwrap().contains("Cy fell out of step (a desync)"));
}

#[test]
fn a_players_own_turning_and_firing_show_in_the_very_tick_as_they_do_alone() {
    let mut table = Table::playing(poor(0), 2);
    table.until(|table| table.now() > 30);
    let round = table.machines[1].party.as_mut().and_then(Party::round_mut).unwrap();
    assert!(!round.is_held_up());
    let before = round.world().viewer(round.me).body.facing;
    let advance = round.advance(|_| Command { turn: Turn(4500), fire: true, ..Command::default() }).unwrap();
    let me = round.world().viewer(round.me);
    assert!((before.turn_to(me.body.facing).to_degrees() - 45.0).abs() < 0.01);
    assert!(
        advance.events.iter().any(|event| matches!(event, Event::Fired { actor, .. } if *actor == me.actor))
    );
}

#[test]
fn over_a_poor_network_each_shot_and_death_is_told_about_once_and_a_players_own_shots_exactly_once() {
    for_each_seed(3, |seed| {
        let mut table = Table::playing(poor(seed), 4);
        table.wait(3.0);
        table.finish(4);
        for machine in &table.machines {
            let round = machine.party.as_ref().and_then(Party::round).unwrap();
            let me = round.world()[round.me].actor;
            let counts = |matches: &dyn Fn(&Event) -> bool| {
                [&machine.told, &machine.settled]
                    .map(|events| events.iter().filter(|event| matches(event)).count())
            };
            let [told, real] = counts(&|event| matches!(event, Event::Fired { .. } | Event::Died { .. }));
            assert!(real > 15 && (real..=real + real / 4).contains(&told), "{told} for {real}");
            // But for those after an end that it did not yet know of.
            let [told, real] = counts(&|event| matches!(event, Event::Fired { actor, .. } if *actor == me));
            assert!((real..=real + 1).contains(&told), "{told} for {real}");
        }
    });
}

/// Two rounds joined by hand, so that the host plays a whole window on guesses and is then put right.
#[test]
fn a_shot_that_was_not_guessed_is_told_late_and_nothing_else_is_told_again() {
    let mut world = level().world;
    let roster = Roster([Some(String::new().into()), Some(String::new().into()), None, None]);
    world.seat(&roster.ids());
    let [mut host, mut guest] =
        [0, 1].map(|id| Round::new(world.clone(), PlayerId(id), roster.clone(), None).unwrap());
    let pass = |from: &mut Round, to: &mut Round| {
        from.take_letters().into_iter().for_each(|letter| to.deliver(letter))
    };
    let script = |tick: u32| {
        let run = Command { forward: Throttle(100), run: true, ..Command::default() };
        [
            Command { switch_torch: tick == 2, fire: tick == 4, ..run },
            Command { fire: tick == 3, ..Command::default() },
        ]
    };
    let (mut told, mut real) = (Vec::new(), Vec::new());
    for tick in 0..WINDOW as u32 {
        sim::step(&mut world, &script(tick), &mut real);
        guest.advance(|_| script(tick)[1]).unwrap();
        if tick == 0 || tick == WINDOW as u32 - 1 {
            pass(&mut guest, &mut host);
        }
        told.extend(host.advance(|_| script(tick)[0]).unwrap().events);
        pass(&mut host, &mut guest);
    }
    assert_eq!((host.world().now, host.world().hash()), (Ticks(WINDOW as u32), world.hash()));
    let sounds = |events: &[Event]| -> Vec<String> {
        let audible =
            events.iter().filter(|event| matches!(event, Event::Fired { .. } | Event::Torch { .. }));
        audible.map(|event| format!("{event:?}")).collect()
    };
    let [torch, guests_shot, hosts_shot] = sounds(&real).try_into().unwrap();
    assert_eq!(sounds(&told), [torch, hosts_shot, guests_shot]);
}

#[test]
fn any_eight_bytes_are_a_fair_command_which_comes_through_whole() {
    for byte in 0..=255 {
        let command = Command::from(PackedCommand([byte; 8]));
        assert!(
            command.forward.share().abs() <= 1.0 && command.strafe.share().abs() <= 1.0 && !command.leave
        );
        assert_eq!(Command::from(PackedCommand::from(command)), command);
    }
    assert_eq!(Command::from(PackedCommand::default()), Command::default());
}
