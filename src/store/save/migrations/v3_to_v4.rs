//! Format 4 has glass.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    body.field("world")?.put("broken_glass", json!([]))
}
