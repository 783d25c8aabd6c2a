//! Format 6 has a logbook of the levels that have been won. An older save starts one where it is.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    body.field("notes")?.put("logbook", json!([]))
}
