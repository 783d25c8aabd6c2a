//! `check` must agree with what a player can really do, in both directions.

mod findings;
mod growth;
mod random_levels;
mod totals;
