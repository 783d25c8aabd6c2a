//! One machine's part in one level.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use ggrs::{
    DesyncDetection, Frame, GgrsEvent, InputStatus, NULL_FRAME, P2PSession, PlayerType, SessionBuilder,
    SessionState,
};

use super::config::{COMPARES_EVERY, HOST, PackedCommand, Rollback, WINDOW};
use super::departure::Departure;
use super::gate::Gate;
use super::mailbox::Mailbox;
use super::message::{Letter, PeerMessage};
use super::timeline::{Tick, Timeline};
use crate::content::Ticks;
use crate::sim;
use crate::world::{Command, Event, PlayerCount, PlayerId, Roster, World};

/// Only the host says who has gone, so `ggrs` must not.
const NEVER: Duration = Duration::from_secs(1 << 30);
/// One who is ahead of the rest plays this much slower, until they catch up.
const EASED_PACE: f32 = 0.92;

pub struct Round {
    pub me: PlayerId,
    /// Those who began it. `ggrs` knows each by their place among them.
    pub players: Roster,
    session: P2PSession<Rollback>,
    mailbox: Mailbox,
    /// For each other player, until `ggrs` has been told that they have gone.
    gates: BTreeMap<PlayerId, Gate>,
    departures: Vec<Departure>,
    timeline: Timeline,
    /// The world before the first tick, until it has been given out.
    opening: Option<Tick>,
    settled: Arc<World>,
    until: Option<Ticks>,
    /// The settled frame in which it was won, lost or stopped.
    end: Option<Frame>,
    /// The command for a tick that could not be played. It has been sent, and cannot be changed.
    waiting_command: Option<PackedCommand>,
    is_held_up: bool,
}

/// What came of trying to play a tick. Even if that had to wait, earlier ones may have been put right.
#[derive(Default)]
pub struct Advance {
    /// Those that have not been told before, whether of the new tick or of one that was played again.
    pub events: Vec<Event>,
    /// Those that will not be played again, up to the end. They are the same on every machine.
    pub settled: Vec<Tick>,
}

impl Round {
    pub fn new(mut world: World, me: PlayerId, players: Roster, until: Option<Ticks>) -> Result<Self> {
        let ids = players.ids();
        let is_whole = ids.contains(&me) && ids.contains(&HOST);
        ensure!(
            is_whole && world.party().map(|viewer| viewer.id).eq(ids.clone()),
            "its players are not the party"
        );
        let mailbox = Mailbox::default();
        let mut events = Vec::new();
        sim::begin(&mut world, &mut events);
        let world = Arc::new(world);
        Ok(Self {
            me,
            players,
            session: start_session(&ids, me, mailbox.clone())?,
            mailbox,
            gates: ids.iter().filter(|&&id| id != me).map(|&id| (id, Gate::default())).collect(),
            departures: Vec::new(),
            timeline: Timeline::new(world.clone()),
            opening: Some(Tick { world: world.clone(), events }),
            settled: world,
            until,
            end: None,
            waiting_command: None,
            is_held_up: false,
        })
    }

    /// As far as it has been played, on guesses.
    pub fn world(&self) -> &World {
        &self.timeline.world
    }

    /// As far as every machine agrees, and no further than the end.
    pub fn settled_world(&self) -> &Arc<World> {
        &self.settled
    }

    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// Each of the others is within a window of this machine, and has settled all but a window of that.
    pub fn have_all_seen_the_end(&self) -> bool {
        let is_far_past = |end: Frame| self.session.current_frame() > end + 2 * WINDOW + 1;
        self.end.is_some_and(|end| self.others().is_empty() || is_far_past(end))
    }

    /// Those who have not dropped out.
    pub fn others(&self) -> Vec<PlayerId> {
        self.gates.keys().copied().filter(|&id| !self.has_departed(id)).collect()
    }

    pub fn is_held_up(&self) -> bool {
        self.is_held_up
    }

    /// Whoever is furthest behind, while the next tick has to wait.
    pub fn awaited(&self) -> Option<PlayerId> {
        self.others().into_iter().min_by_key(|&id| self.last_frame_of(id)).filter(|_| self.is_held_up)
    }

    pub fn last_frame_of(&self, other: PlayerId) -> Frame {
        self.gates.get(&other).map_or(NULL_FRAME, Gate::last_frame)
    }

    /// What to multiply the passing of time by.
    pub fn pace(&self) -> f32 {
        if self.session.frames_ahead() > 0 { EASED_PACE } else { 1.0 }
    }

    /// Plays a tick, unless too many have been guessed. `command` is called once for each tick.
    pub fn advance(&mut self, command: impl FnOnce(&World) -> Command) -> Result<Advance> {
        let mut advance = Advance::default();
        if let Some(opening) = self.opening.take() {
            advance.events.clone_from(&opening.events);
            self.settle(NULL_FRAME, opening, &mut advance);
        }
        self.is_held_up = true;
        let frame = self.session.current_frame();
        // The first tick tells the rest that this one is ready.
        if frame > 0 && self.others().iter().any(|&id| self.last_frame_of(id) == NULL_FRAME) {
            return Ok(advance);
        }
        self.disconnect_one_who_has_departed()?;
        let packed = self.waiting_command.take().unwrap_or_else(|| command(&self.timeline.world).into());
        self.session.add_local_input(self.handle_of(self.me), packed)?;
        let requests = self.session.advance_frame()?;
        let ids = self.players.ids();
        let commands_for = |frame, inputs: &[_]| commands_for(frame, inputs, &ids, &self.departures);
        advance.events.extend(self.timeline.carry_out(requests, commands_for));
        for (frame, tick) in self.timeline.settle(self.session.confirmed_frame()) {
            self.settle(frame, tick, &mut advance);
        }
        self.is_held_up = self.session.current_frame() == frame;
        self.waiting_command = self.is_held_up.then_some(packed);
        Ok(advance)
    }

    fn settle(&mut self, frame: Frame, tick: Tick, advance: &mut Advance) {
        if self.end.is_some() {
            return;
        }
        if tick.world.outcome.is_some() || self.until.is_some_and(|until| tick.world.now >= until) {
            self.end = Some(frame);
        }
        self.settled = tick.world.clone();
        advance.settled.push(tick);
    }

    fn handle_of(&self, player: PlayerId) -> usize {
        self.players.ids().partition_point(|&other| other < player)
    }

    pub fn departures(&self) -> &[Departure] {
        &self.departures
    }

    fn has_departed(&self, player: PlayerId) -> bool {
        self.departures.iter().any(|departure| departure.player == player)
    }

    /// For the host, whose word it is.
    pub fn declare_departure(&mut self, player: PlayerId) {
        if let Some(gate) = self.gates.get(&player) {
            self.note_departure(gate.departure_of(player));
        }
    }

    pub fn note_departure(&mut self, departure: Departure) {
        if self.others().contains(&departure.player) {
            self.departures.push(departure);
        }
    }

    /// `ggrs` keeps one frame to go back to for this, and cannot go back to the one that it is on.
    fn disconnect_one_who_has_departed(&mut self) -> Result<()> {
        let frame = self.session.current_frame();
        let can_go = |(&id, gate): (&PlayerId, &Gate)| {
            (self.has_departed(id) && gate.last_frame() + 1 != frame).then_some(id)
        };
        if let Some(player) = self.gates.iter().find_map(can_go) {
            self.gates.remove(&player);
            self.session.disconnect_player(self.handle_of(player))?;
        }
        Ok(())
    }

    pub fn deliver(&mut self, Letter { from, to, mut message }: Letter) {
        let frame = self.session.current_frame();
        let is_expected = to == self.me && !self.has_departed(from);
        if !is_expected || !self.gates.get_mut(&from).is_some_and(|gate| gate.admits(&message, frame)) {
            return;
        }
        if let PeerMessage::Inputs(inputs) = &mut message {
            inputs.gossip = vec![(false, NULL_FRAME); self.session.num_players()];
            inputs.is_leaving = false;
        }
        self.mailbox.incoming.borrow_mut().push((from, message));
    }

    /// Whether the host may pass it on. So no guest has other commands than the host has, or more of them.
    pub fn vouches_for(&self, letter: &Letter) -> bool {
        let Some(gate) = self.gates.get(&letter.from) else { return false };
        let is_sound = match &letter.message {
            PeerMessage::Inputs(inputs) => inputs.gossip.is_empty() && gate.has_seen(inputs),
            // The host's world is the true one.
            PeerMessage::ChecksumReport { .. } => false,
            _ => true,
        };
        is_sound && letter.to != letter.from && self.gates.contains_key(&letter.to)
    }

    /// A copy of what came from `author` after `frame`, for the host to send on their behalf.
    pub fn commands_of(&self, author: PlayerId, frame: Frame, acknowledged: Frame) -> Option<PeerMessage> {
        self.gates.get(&author)?.commands_after(frame, acknowledged).map(PeerMessage::Inputs)
    }

    /// Has `ggrs` read what was delivered. It gives those whose worlds have been found to differ from this one.
    pub fn poll(&mut self) -> Vec<PlayerId> {
        self.session.poll_remote_clients();
        let out_of_step =
            |event| if let GgrsEvent::DesyncDetected { addr, .. } = event { Some(addr) } else { None };
        self.session.events().filter_map(out_of_step).collect()
    }

    pub fn take_letters(&mut self) -> Vec<Letter> {
        let mut letters = Vec::new();
        for (to, mut message) in self.mailbox.outgoing.take() {
            let Some(gate) = self.gates.get_mut(&to) else { continue };
            match &mut message {
                PeerMessage::Inputs(inputs) => inputs.gossip.clear(),
                PeerMessage::QualityReport { ping, .. } => gate.last_ping = Some(*ping),
                _ => {}
            }
            letters.push(Letter { from: self.me, to, message });
        }
        letters
    }
}

/// With no delay of input, so that a player's own turning and firing are as they are alone.
fn start_session(players: &[PlayerId], me: PlayerId, mailbox: Mailbox) -> Result<P2PSession<Rollback>> {
    let mut builder = SessionBuilder::new()
        .with_num_players(players.len())?
        .with_fps(Ticks::PER_SECOND as usize)?
        .with_max_prediction_window(WINDOW as usize)
        .with_desync_detection_mode(DesyncDetection::On { interval: COMPARES_EVERY as u32 })
        .with_disconnect_timeout(NEVER)
        .with_disconnect_notify_delay(NEVER);
    for (handle, &id) in players.iter().enumerate() {
        builder =
            builder.add_player(if id == me { PlayerType::Local } else { PlayerType::Remote(id) }, handle)?;
    }
    let mut session = builder.start_p2p_session(mailbox)?;
    // The mailbox answers at once.
    while session.current_state() != SessionState::Running {
        session.poll_remote_clients();
    }
    Ok(session)
}

/// `inputs` are those of `players`, and the commands are for every place in the world.
fn commands_for(
    frame: Frame,
    inputs: &[(PackedCommand, InputStatus)],
    players: &[PlayerId],
    departures: &[Departure],
) -> Vec<Command> {
    let mut commands = vec![Command::default(); PlayerCount::MOST];
    for (&id, &(packed, status)) in players.iter().zip(inputs) {
        commands[id.index()] = match departures.iter().find(|departure| departure.player == id) {
            Some(departure) if status == InputStatus::Disconnected => departure.command(frame),
            _ => packed.into(),
        };
    }
    commands
}
