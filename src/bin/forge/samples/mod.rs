//! Sound effects and voices.

use anyhow::Result;

use crate::order::Order;

pub fn make(_order: &Order) -> Result<()> {
    Ok(())
}
