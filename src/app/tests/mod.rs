//! The whole app, given keys and a mouse, with no window or sound card.

mod altered_saves;
mod campaign;
mod co_op;
mod difficulty;
mod ending;
mod keys;
mod log;
mod on_a_page;
mod packs;
mod released_words;
mod seat;
mod watching;
