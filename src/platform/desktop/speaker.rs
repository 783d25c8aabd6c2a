//! The sound device, which pulls stereo frames from whatever it is given.

/// Sound plays for as long as this is kept.
pub struct Speaker {
    #[cfg(feature = "playback")]
    sink: rodio::MixerDeviceSink,
    is_lost: std::sync::Arc<std::sync::atomic::AtomicBool>,
}

impl Speaker {
    /// Whether the device has been unplugged, or has failed.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(std::sync::atomic::Ordering::Relaxed)
    }

    #[cfg(not(feature = "playback"))]
    pub fn open(_rate: u32, _fill: impl FnMut(&mut [[f32; 2]]) + Send + 'static) -> anyhow::Result<Self> {
        anyhow::bail!("this build has no `playback` feature")
    }
}

#[cfg(feature = "playback")]
mod device {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use anyhow::{Context, Result};
    use rodio::buffer::SamplesBuffer;
    use rodio::cpal::{self, BufferSize};
    use rodio::{DeviceSinkBuilder, nz};

    use super::Speaker;

    /// About 20 ms. Less risks crackle; rodio's default lags audibly behind a shot.
    const DEVICE_FRAMES: u32 = 1024;
    const BLOCK_FRAMES: usize = 256;

    impl Speaker {
        pub fn open(rate: u32, mut fill: impl FnMut(&mut [[f32; 2]]) + Send + 'static) -> Result<Self> {
            // ALSA prints pages of its own about a missing card. One notice from us is enough.
            #[cfg(target_os = "linux")]
            let _hush = alsa::Output::local_error_handler();
            let is_lost = Arc::new(AtomicBool::new(false));
            let flag = is_lost.clone();
            let on_error = move |error: cpal::Error| {
                let mends_itself = matches!(
                    error.kind(),
                    cpal::ErrorKind::Xrun | cpal::ErrorKind::DeviceChanged | cpal::ErrorKind::RealtimeDenied
                );
                flag.fetch_or(!mends_itself, Ordering::Relaxed);
            };
            let builder =
                DeviceSinkBuilder::from_default_device()?.with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES));
            let sink = builder.with_error_callback(on_error).open_sink_or_fallback()?;
            let mut speaker = Self { sink, is_lost };
            speaker.sink.log_on_drop(false);
            let rate = rate.try_into().ok().context("a sample rate of zero")?;
            speaker.sink.mixer().add(rodio::source::from_iter(std::iter::repeat_with(move || {
                let mut frames = [[0.0; 2]; BLOCK_FRAMES];
                fill(&mut frames);
                SamplesBuffer::new(nz!(2), rate, frames.as_flattened())
            })));
            Ok(speaker)
        }
    }
}
