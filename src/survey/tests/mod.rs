//! `check` must agree with what a player can really do, in both directions.

mod findings;
mod random_levels;
mod totals;
