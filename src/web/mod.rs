//! What the web page's script calls, as `cli` is what a shell calls. None of it is a stable interface.

mod errors;
mod game;
mod sim;
