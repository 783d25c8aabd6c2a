//! A frame's width and height.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const CLASSIC: Self = Self { width: 320, height: 256 };
    const LARGEST: Self = Self { width: 7680, height: 4320 };

    /// How many pixels wide each pixel of the status bar and menus is drawn.
    pub fn ui_scale(self) -> usize {
        let across = self.width / Self::CLASSIC.width;
        let down = self.height / Self::CLASSIC.height;
        across.min(down).max(1)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Self { width: widest, height: tallest } = Self::LARGEST;
        match sides(text) {
            Some((width, height)) if width > widest || height > tallest => {
                Err(format!("this is over the limit of {widest}x{tallest}"))
            }
            Some((width @ 1.., height @ 1..)) => Ok(Self { width, height }),
            _ => Err("expected a width and height, such as 320x256".to_owned()),
        }
    }
}

fn sides(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
}
