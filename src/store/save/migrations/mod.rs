//! Bringing a save of an older format up to date, one format at a time, while it is still JSON.
//!
//! To change what a save holds, add a file here and put it at the end of the chain. A released step never changes.

mod json;
mod v1_to_v2;
mod v2_to_v3;
mod v3_to_v4;
mod v4_to_v5;
mod v5_to_v6;
mod v6_to_v7;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The first turns format 1 into format 2, and so on.
const CHAIN: [fn(&mut Value) -> Result<()>; 6] = [
    v1_to_v2::migrate,
    v2_to_v3::migrate,
    v3_to_v4::migrate,
    v4_to_v5::migrate,
    v5_to_v6::migrate,
    v6_to_v7::migrate,
];

/// The format that this build writes.
pub const FORMAT: u32 = CHAIN.len() as u32 + 1;

/// Reads the body of a save of `format`, which is from 1 to [`FORMAT`].
pub fn parse<T: DeserializeOwned>(format: u32, body: &[u8]) -> Result<T> {
    if format == FORMAT {
        return Ok(serde_json::from_slice(body)?);
    }
    let mut body: Value = serde_json::from_slice(body)?;
    for migrate in &CHAIN[format as usize - 1..] {
        migrate(&mut body)?;
    }
    Ok(serde_json::from_value(body)?)
}
