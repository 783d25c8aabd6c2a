//! WAV, Ogg Vorbis, FLAC and MP3, decoded by Symphonia a block at a time.

use std::fs::File;
use std::io::{Cursor, ErrorKind};

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};

use crate::content::{Code, Finding, Kind, Media, Stream};

/// Each second of a faster one would take the sound device too long.
const FASTEST_RATE: u32 = 768_000;

pub struct Decoder {
    container: Box<dyn FormatReader>,
    track: Track,
}

struct Track {
    id: u32,
    codec: Box<dyn AudioDecoder>,
}

#[derive(Default)]
pub struct Block {
    pub rate: u32,
    pub channels: usize,
    /// From -1 to 1, with one for each channel in turn.
    pub levels: Vec<f32>,
}

impl Decoder {
    pub fn open(stream: &Stream) -> Result<Self, Error> {
        let source: Box<dyn MediaSource> = match stream {
            Stream::Disk(file) => Box::new(File::open(file)?),
            Stream::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
        };
        let source = MediaSourceStream::new(source, Default::default());
        let probe = symphonia::default::get_probe();
        let container = probe.probe(&Default::default(), source, Default::default(), Default::default())?;
        Ok(Self { track: Track::of(&*container)?, container })
    }

    /// Replaces `block` with the next, which is never empty, and says whether there was one.
    pub fn read(&mut self, block: &mut Block) -> Result<bool, Error> {
        loop {
            let packet = match self.container.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track.id => packet,
                Ok(Some(_)) => continue,
                Ok(None) => return Ok(false),
                // A file that was written to a pipe does not know its own length.
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(false),
                Err(Error::ResetRequired) => {
                    self.track = Track::of(&*self.container)?;
                    continue;
                }
                Err(error) => return Err(error),
            };
            let decoded = match self.track.codec.decode(&packet) {
                Ok(decoded) if decoded.frames() > 0 => decoded,
                // Symphonia's advice for a bad packet is to go on to the next.
                Ok(_) | Err(Error::DecodeError(_) | Error::IoError(_)) => continue,
                Err(error) => return Err(error),
            };
            block.rate = decoded.spec().rate();
            block.channels = decoded.spec().channels().count();
            if !(1..=FASTEST_RATE).contains(&block.rate) || block.channels == 0 {
                return Err(Error::Unsupported("its rate or channels are out of range"));
            }
            decoded.copy_to_vec_interleaved(&mut block.levels);
            // A file of floats may hold anything, and one level that is no number would silence the whole mix.
            for level in &mut block.levels {
                *level = if level.is_nan() { 0.0 } else { level.clamp(-1.0, 1.0) };
            }
            return Ok(true);
        }
    }
}

impl Track {
    fn of(container: &dyn FormatReader) -> Result<Self, Error> {
        let no_sound = || Error::Unsupported("it has no sound in it");
        let track = container.default_track(TrackType::Audio).ok_or_else(no_sound)?;
        let parameters = track.codec_params.as_ref().and_then(|it| it.audio()).ok_or_else(no_sound)?;
        let codec = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
        Ok(Self { id: track.id, codec })
    }
}

impl Block {
    pub fn frames(&self) -> impl Iterator<Item = &[f32]> {
        self.levels.chunks_exact(self.channels.max(1))
    }
}

pub fn mean(frame: &[f32]) -> f32 {
    frame.iter().sum::<f32>() / frame.len() as f32
}

pub(super) fn cannot_be_played(file: &str, media: Media, error: &Error) -> Finding {
    let formats = Kind::from(media).formats();
    let why = match error {
        Error::Unsupported(what) if what.contains("codec") => {
            format!("it is in a codec that the game lacks, such as Opus; {formats}")
        }
        Error::Unsupported(what) if what.contains("probe") => {
            format!("its format is not one that the game knows; {formats}")
        }
        Error::Unsupported(what) => format!("{what}; save it again as 16-bit WAV or Ogg Vorbis"),
        Error::IoError(error) if error.kind() != ErrorKind::UnexpectedEof => error.to_string(),
        error => format!("it is damaged or cut short ({error})"),
    };
    Finding::about(file, Code::Unreadable, format!("this cannot be played: {why}"))
}
