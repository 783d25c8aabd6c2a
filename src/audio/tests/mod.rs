//! What a player would hear.

mod campaign;
mod captions;
mod events;
mod music;
mod placing;
mod rig;
mod tunes;
mod weight;
