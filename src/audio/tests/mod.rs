//! What a player would hear.

mod campaign;
mod captions;
mod events;
mod formats;
mod music;
mod placing;
mod rig;
mod tunes;
mod weight;
