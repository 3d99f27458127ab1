//! Decodes a WAV, OGG, FLAC or MP3 file, a little at a time.

use std::io::{Cursor, ErrorKind};

use kira::Frame;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::{get_codecs, get_probe};

use super::{LONGEST_SECONDS, Result, Sound};

pub struct AudioFile<'a> {
    bytes: &'a [u8],
    reader: Box<dyn FormatReader + 'a>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    pub rate: u32,
    /// Decoded, and not yet read.
    pending: Vec<Frame>,
}

impl<'a> AudioFile<'a> {
    /// Fails if the file has sound and none of that can be decoded.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let (hint, options) = (Default::default(), Default::default());
        let reader = get_probe().probe(&hint, source, options, Default::default());
        let reader = reader.map_err(explain)?;
        let track = reader.default_track(TrackType::Audio);
        let track = track.and_then(|it| Some((it.id, it.codec_params.as_ref()?.audio()?)));
        let (track, parameters) = track.ok_or("it holds no sound")?;
        let decoder = get_codecs().make_audio_decoder(parameters, &Default::default());
        let mut file = Self {
            bytes,
            decoder: decoder.map_err(explain)?,
            track,
            rate: parameters.sample_rate.ok_or("it has no sample rate")?,
            pending: Vec::new(),
            reader,
        };
        file.decode(1)?;
        Ok(file)
    }

    /// The whole sound, or `None` if it is too long to keep in memory.
    pub fn into_sound(mut self) -> Result<Option<Sound>> {
        let most = (LONGEST_SECONDS * self.rate as f32) as usize;
        let frames = self.read(most + 1)?;
        Ok((frames.len() <= most).then(|| Sound::new(frames, self.rate)))
    }

    /// The next frames. There are fewer than `count` only at the end.
    pub fn read(&mut self, count: usize) -> Result<Vec<Frame>> {
        self.decode(count)?;
        let count = count.min(self.pending.len());
        Ok(self.pending.drain(..count).collect())
    }

    /// Like [`read`](Self::read), but loops back to the start at the end of the file.
    pub fn read_looping(&mut self, count: usize) -> Result<Vec<Frame>> {
        let mut frames = self.read(count)?;
        while frames.len() < count {
            *self = Self::open(self.bytes)?;
            if self.pending.is_empty() {
                return Err("it holds no sound".to_owned());
            }
            frames.extend(self.read(count - frames.len())?);
        }
        Ok(frames)
    }

    /// Decodes until `count` frames are pending. A damaged packet is skipped.
    fn decode(&mut self, count: usize) -> Result<()> {
        let (mut samples, mut skipped) = (Vec::<f32>::new(), None);
        while self.pending.len() < count {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => packet,
                Ok(Some(_)) => continue,
                Ok(None) => break,
                // Many programs write too great a length into the header.
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
                Err(error) => return Err(explain(error)),
            };
            match self.decoder.decode(&packet) {
                Ok(decoded) => {
                    decoded.copy_to_vec_interleaved(&mut samples);
                    let channels = decoded.spec().channels().count().max(1);
                    self.pending
                        .extend(samples.chunks_exact(channels).map(to_stereo));
                }
                Err(error) => skipped = Some(error),
            }
        }
        match skipped {
            Some(error) if self.pending.is_empty() => Err(explain(error)),
            _ => Ok(()),
        }
    }
}

/// Any channels past the first two go to the middle.
fn to_stereo(channels: &[f32]) -> Frame {
    match *channels {
        [left, right, ref others @ ..] => {
            Frame::new(left, right) + Frame::from_mono(others.iter().sum::<f32>() / 2.0)
        }
        _ => Frame::from_mono(channels[0]),
    }
}

fn explain(error: Error) -> String {
    format!("it cannot be decoded ({error}); save it again as WAV, OGG Vorbis, FLAC or MP3")
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const PCM: u16 = 1;
    const FLOAT: u16 = 3;
    const MU_LAW: u16 = 7;

    pub fn wav(encoding: u16, [channels, bits]: [u16; 2], data: &[u8]) -> Vec<u8> {
        let (size, frame) = (data.len() as u32, channels * bits / 8);
        let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
        let format = words(&[encoding, channels, 8000, 0, 8000 * frame, 0, frame, bits, 0]);
        let parts: [&[u8]; 7] = [
            b"RIFF",
            &(38 + size).to_le_bytes(),
            b"WAVEfmt \x12\0\0\0",
            &format,
            b"data",
            &size.to_le_bytes(),
            data,
        ];
        parts.concat()
    }

    fn whole(file: &[u8]) -> Option<Sound> {
        AudioFile::open(file).unwrap().into_sound().unwrap()
    }

    #[test]
    fn a_wav_of_any_depth_keeps_its_level_its_sides_and_its_rate() {
        let floats = [0.5_f32.to_le_bytes(), (-0.5_f32).to_le_bytes()].concat();
        let doubles = [0.5_f64.to_le_bytes(), (-0.5_f64).to_le_bytes()].concat();
        let encodings: [(u16, u16, &[u8]); 7] = [
            (PCM, 8, &[0xc0, 0x40]),
            (PCM, 16, &[0, 0x40, 0, 0xc0]),
            (PCM, 24, &[0, 0, 0x40, 0, 0, 0xc0]),
            (PCM, 32, &[0, 0, 0, 0x40, 0, 0, 0, 0xc0]),
            (FLOAT, 32, &floats),
            (FLOAT, 64, &doubles),
            (MU_LAW, 8, &[0x8f, 0x0f]),
        ];
        for (encoding, bits, data) in encodings {
            let channels = if bits == 64 { 1 } else { 2 };
            let sound = whole(&wav(encoding, [channels, bits], data)).unwrap();
            let (first, last) = (sound.frames[0], sound.frames[sound.frames.len() - 1]);
            let is_near = (first.left - 0.5).abs() < 0.02 && (last.right + 0.5).abs() < 0.02;
            assert!(
                is_near && sound.rate == 8000,
                "{encoding}, {bits} bits: {sound:?}"
            );
        }
    }

    /// Half a second at half the full scale, of 440 Hz on the left and 660 Hz on the right.
    #[test]
    fn ogg_flac_and_mp3_keep_their_length_their_level_and_their_sides() {
        let files: [&[u8]; 3] = [
            include_bytes!("tones/fifth.ogg"),
            include_bytes!("tones/fifth.flac"),
            include_bytes!("tones/fifth.mp3"),
        ];
        for file in files {
            let Sound { frames, rate } = whole(file).unwrap();
            assert_eq!((frames.len(), rate), (11_025, 22_050));
            let fifth_of_a_second = &frames[4000..][..4411];
            let falls = |side: fn(&Frame) -> f32| {
                let pairs = fifth_of_a_second.windows(2);
                pairs
                    .filter(|it| side(&it[0]) > 0.0 && side(&it[1]) <= 0.0)
                    .count()
            };
            assert_eq!([falls(|it| it.left), falls(|it| it.right)], [88, 132]);
            let peak = fifth_of_a_second
                .iter()
                .map(|it| it.left)
                .fold(0.0, f32::max);
            assert!((0.45..0.55).contains(&peak), "{peak}");
        }
    }

    #[test]
    fn a_file_past_ten_seconds_is_not_kept_whole() {
        let length = |frames| whole(&wav(PCM, [1, 8], &vec![0; frames])).map(|it| it.frames.len());
        assert_eq!([80_000, 80_002].map(length), [Some(80_000), None]);
    }

    #[test]
    fn a_loop_loses_and_adds_no_frame_and_an_empty_one_is_refused() {
        let file = wav(PCM, [1, 8], &[0xc0, 0x80, 0x40, 0x00]);
        let frames = AudioFile::open(&file).unwrap().read_looping(9).unwrap();
        let lefts = Vec::from_iter(frames.iter().map(|it| it.left));
        assert_eq!(lefts, [0.5, 0.0, -0.5, -1.0, 0.5, 0.0, -0.5, -1.0, 0.5]);
        let empty = wav(PCM, [1, 8], &[]);
        assert!(
            AudioFile::open(&empty)
                .and_then(|mut it| it.read_looping(9))
                .is_err()
        );
    }

    #[test]
    fn what_is_no_sound_is_refused_with_the_way_out() {
        let error = AudioFile::open(b"<svg/>").err().unwrap();
        assert!(
            error.ends_with("save it again as WAV, OGG Vorbis, FLAC or MP3"),
            "{error}"
        );
    }
}
