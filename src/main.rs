mod ai;
mod content;
mod sim;
mod space;
mod world;
fn main() {}
