//! Whole parties in one process, over a network that is as bad as each test wants.

mod hostile;
mod lobby;
mod playing;
mod sync;
mod table;
