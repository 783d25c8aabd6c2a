//! The font, logo and status bar.

use anyhow::Result;

use crate::order::Order;

pub fn make(_order: &Order) -> Result<()> {
    Ok(())
}
