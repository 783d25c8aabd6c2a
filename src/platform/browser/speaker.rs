//! Sound, which the page pulls a little ahead of when it is to be heard.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

type Fill = RefCell<Box<dyn FnMut(&mut [[f32; 2]])>>;

thread_local! {
    /// A page has one speaker, which outlasts each game that is opened on it.
    static PLAYING: RefCell<Weak<Fill>> = const { RefCell::new(Weak::new()) };
}

/// Sound plays for as long as this is kept.
pub struct Speaker {
    _fill: Rc<Fill>,
}

impl Speaker {
    /// The page asks the game for its rate.
    pub fn open(_rate: u32, fill: impl FnMut(&mut [[f32; 2]]) + 'static) -> anyhow::Result<Self> {
        let fill: Rc<Fill> = Rc::new(RefCell::new(Box::new(fill)));
        PLAYING.set(Rc::downgrade(&fill));
        Ok(Self { _fill: fill })
    }

    /// The browser moves to another device by itself.
    pub fn is_lost(&self) -> bool {
        false
    }
}

#[wasm_bindgen(js_name = mixSound)]
pub fn mix_sound(left: &mut [f32], right: &mut [f32]) {
    let Some(fill) = PLAYING.with_borrow(Weak::upgrade) else { return };
    let mut frames = vec![[0.0; 2]; left.len()];
    fill.borrow_mut()(&mut frames);
    for ((left, right), frame) in left.iter_mut().zip(right).zip(frames) {
        [*left, *right] = frame;
    }
}
