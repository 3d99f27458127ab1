//! The words of a score: notes, chords, and the steps of a line.

use crate::audio::Result;

/// A pitch as MIDI numbers it: 60 is middle C.
pub type Key = i32;

const OCTAVE: Key = 12;
const ACCENT: f32 = 1.35;
const GHOST: f32 = 0.5;

/// The semitones above the root of a chord's third, its fifth, and any further note.
const QUALITIES: [(&str, &[Key]); 10] = [
    ("", &[4, 7]),
    ("m", &[3, 7]),
    ("7", &[4, 7, 10]),
    ("m7", &[3, 7, 10]),
    ("maj7", &[4, 7, 11]),
    ("6", &[4, 7, 9]),
    ("m6", &[3, 7, 9]),
    ("sus2", &[2, 7]),
    ("sus4", &[5, 7]),
    ("dim", &[3, 6]),
];

#[derive(Clone, Copy)]
pub struct Chord {
    /// Semitones above C.
    root: Key,
    above: &'static [Key],
}

pub enum Step {
    Rest,
    /// The notes of the step before go on.
    Hold,
    Strike {
        keys: Vec<Key>,
        strength: f32,
    },
}

impl Chord {
    pub fn parse(word: &str) -> Result<Self> {
        let chord = split_letter(word).and_then(|(root, quality)| {
            let (_, above) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
            Some(Self { root, above })
        });
        chord.ok_or_else(|| format!("{word:?} is not a chord such as C, F#m, Bb7 or Dsus4"))
    }

    /// The notes that a symbol names: a degree above the root, or `*` for all within one octave.
    fn keys(self, symbol: &str, lowest: Key) -> Option<Vec<Key>> {
        let placed = |key: Key| lowest + (key - lowest).rem_euclid(OCTAVE);
        let interval = match symbol {
            "*" => {
                let intervals = [0].iter().chain(self.above);
                return Some(intervals.map(|it| placed(self.root + it)).collect());
            }
            "1" => 0,
            "3" => self.above[0],
            "5" => self.above[1],
            "7" => self.above.get(2).copied().unwrap_or(OCTAVE),
            "8" => OCTAVE,
            "10" => OCTAVE + self.above[0],
            "12" => OCTAVE + self.above[1],
            _ => return None,
        };
        Some(vec![placed(self.root) + interval])
    }
}

impl Step {
    /// A chord's notes are taken from `lowest` upwards.
    pub fn parse(word: &str, chord: Option<Chord>, lowest: Key) -> Result<Self> {
        let (symbols, strength) = match (word, word.strip_suffix('!'), word.strip_suffix('?')) {
            (".", ..) => return Ok(Self::Rest),
            ("-", ..) => return Ok(Self::Hold),
            (_, Some(symbols), _) => (symbols, ACCENT),
            (_, _, Some(symbols)) => (symbols, GHOST),
            _ => (word, 1.0),
        };
        let mut keys = Vec::new();
        for symbol in symbols.split('+') {
            if symbol.starts_with(|it: char| it == '*' || it.is_ascii_digit()) {
                let chord =
                    chord.ok_or_else(|| format!("{symbol:?} needs the section's chords"))?;
                let unknown = || format!("{symbol:?} is none of 1, 3, 5, 7, 8, 10, 12 and *");
                keys.extend(chord.keys(symbol, lowest).ok_or_else(unknown)?);
            } else {
                keys.push(key(symbol)?);
            }
        }
        Ok(Self::Strike { keys, strength })
    }
}

/// Parses a lower-case note with its octave, such as `f#5`.
pub fn key(word: &str) -> Result<Key> {
    let key = split_letter(word).and_then(|(semitone, octave)| {
        let octave = octave
            .parse::<Key>()
            .ok()
            .filter(|it| (0..=8).contains(it))?;
        Some((octave + 1) * OCTAVE + semitone)
    });
    key.ok_or_else(|| format!("{word:?} is not a note such as c4, f#5 or bb3"))
}

pub fn hertz(key: Key) -> f32 {
    const CONCERT_A: Key = 69;
    440.0 * ((key - CONCERT_A) as f32 / OCTAVE as f32).exp2()
}

/// The semitones above C of the letter and any sharp or flat that a word begins with, and the rest.
fn split_letter(word: &str) -> Option<(Key, &str)> {
    const LETTERS: &str = "c.d.ef.g.a.b";
    let letter = word.chars().next().filter(char::is_ascii_lowercase)?;
    let (natural, rest) = (LETTERS.find(letter)? as Key, &word[1..]);
    Some(
        match (rest.strip_prefix(['#', '♯']), rest.strip_prefix(['b', '♭'])) {
            (Some(rest), _) => (natural + 1, rest),
            (_, Some(rest)) => (natural - 1, rest),
            _ => (natural, rest),
        },
    )
}
