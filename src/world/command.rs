//! What a player asks of a tick.

use crate::content::WeaponSlot;

/// The player's wishes for one tick, whether from a keyboard, a script or the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    /// From -1 to 1.
    pub forward: f32,
    /// From -1 to 1, to the right.
    pub strafe: f32,
    /// Radians clockwise.
    pub turn: f32,
    /// A change in the slope of the line of sight.
    pub look: f32,
    pub run: bool,
    pub fire: bool,
    pub operate: bool,
    /// The slot of a weapon to take in hand.
    pub weapon: Option<WeaponSlot>,
}
