//! What `ggrs` is told of this game: its commands, its state, and how to guess the next command.

use std::sync::Arc;

use ggrs::{Config, Frame, InputPredictor};
use serde::{Deserialize, Serialize};

use crate::content::WeaponSlot;
use crate::world::{Command, PlayerId, Throttle, Tilt, Turn, WeaponChoice, World};

pub const HOST: PlayerId = PlayerId::FIRST;
/// The most ticks that are guessed. Two guests who are each 150 ms from the host and back need about 10.
pub const WINDOW: Frame = 16;
/// Worlds are compared at every so many ticks, since a hash takes as long as many ticks do.
pub const COMPARES_EVERY: Frame = 50;

pub struct Rollback;

impl Config for Rollback {
    type Input = PackedCommand;
    type InputPredictor = Self;
    type State = Arc<World>;
    type Address = PlayerId;
}

impl InputPredictor<PackedCommand> for Rollback {
    /// What was held is likely still held. What was tapped, and a turn of the mouse, are not repeated.
    fn predict(previous: PackedCommand) -> PackedCommand {
        let Command { forward, strafe, run, fire, .. } = previous.into();
        Command { forward, strafe, run, fire, ..Command::default() }.into()
    }
}

/// Any eight bytes are a command that a player could have given, and all noughts is standing still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackedCommand(pub [u8; 8]);

const NO_WEAPON: u8 = 0;
const NEXT_WEAPON: u8 = 10;
const PREVIOUS_WEAPON: u8 = 11;

impl From<Command> for PackedCommand {
    fn from(command: Command) -> Self {
        let flags = [command.run, command.fire, command.operate, command.switch_torch, command.mark];
        let flags = (0..).zip(flags).map(|(bit, is_set)| u8::from(is_set) << bit).sum();
        let weapon = match command.weapon {
            None => NO_WEAPON,
            Some(WeaponChoice::Slot(WeaponSlot(slot))) => slot,
            Some(WeaponChoice::Next) => NEXT_WEAPON,
            Some(WeaponChoice::Previous) => PREVIOUS_WEAPON,
        };
        let [turn_low, turn_high] = command.turn.0.to_le_bytes();
        let [look_low, look_high] = command.look.0.to_le_bytes();
        let forward = command.forward.0.cast_unsigned();
        let strafe = command.strafe.0.cast_unsigned();
        Self([forward, strafe, turn_low, turn_high, look_low, look_high, flags, weapon])
    }
}

impl From<PackedCommand> for Command {
    fn from(packed: PackedCommand) -> Self {
        let [forward, strafe, turn_low, turn_high, look_low, look_high, flags, weapon] = packed.0;
        let flag = |bit: u8| flags & (1 << bit) != 0;
        let throttle = |byte: u8| Throttle::of(Throttle(byte.cast_signed()).share());
        Self {
            forward: throttle(forward),
            strafe: throttle(strafe),
            turn: Turn(i16::from_le_bytes([turn_low, turn_high])),
            look: Tilt(i16::from_le_bytes([look_low, look_high])),
            run: flag(0),
            fire: flag(1),
            operate: flag(2),
            switch_torch: flag(3),
            mark: flag(4),
            weapon: match weapon {
                slot @ 1..NEXT_WEAPON => Some(WeaponChoice::Slot(WeaponSlot(slot))),
                NEXT_WEAPON => Some(WeaponChoice::Next),
                PREVIOUS_WEAPON => Some(WeaponChoice::Previous),
                _ => None,
            },
            leave: false,
        }
    }
}
