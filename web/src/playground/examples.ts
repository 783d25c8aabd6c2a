// Small levels to start from. `cargo test` checks them all.

import ambush from "../../examples/ambush.toml";
import arena from "../../examples/arena.toml";
import blackout from "../../examples/blackout.toml";
import empty from "../../examples/empty.toml";
import first from "../../examples/first.toml";
import shapes from "../../examples/shapes.toml";

export const FIRST_EXAMPLE = first;
export const EMPTY_LEVEL = empty;
export const EXAMPLES = [first, ambush, blackout, shapes, arena];
