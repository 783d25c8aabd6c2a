//! The pictures that do not depend on the level.

use std::sync::Arc;

use super::palette::Palette;
use super::ui::Ui;
use crate::content::{Faults, Pack};

pub struct Art {
    pub palette: Palette,
    pub ui: Ui,
}

impl Art {
    pub fn load(pack: &Pack) -> Result<Arc<Self>, Faults> {
        let palette = Palette::load(pack)?;
        let ui = Ui::load(pack, &palette)?;
        Ok(Arc::new(Self { palette, ui }))
    }
}
