//! The instruments, each as a table: its partials, its noise, and how a note of it swells and dies.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    Guitar,
    Harp,
    Marimba,
    Bell,
    Piano,
    Bass,
    Pad,
    Flute,
    Horn,
    Reed,
    Drum,
    Block,
    Brush,
    Air,
    Drop,
    Chirp,
}

/// Times are in seconds, and intervals in octaves.
pub struct Timbre {
    /// The sine waves that make up a note. There are at most eight.
    pub partials: &'static [Partial],
    /// A band of noise around a partial.
    pub noise: Option<Partial>,
    pub attack: f32,
    /// The time in which a released note falls to 1/e.
    pub release: f32,
    /// How far from its pitch a note starts, and the time in which that offset falls to 1/e.
    pub glide: (f32, f32),
    /// The depth, and the cycles in a second.
    pub vibrato: (f32, f32),
}

/// A multiple of the note's pitch, its level, and the time in which it falls to 1/e.
#[derive(Clone, Copy)]
pub struct Partial(pub f32, pub f32, pub f32);

const HELD: f32 = f32::INFINITY;

const STRUCK: Timbre = Timbre {
    partials: &[],
    noise: None,
    attack: 0.004,
    release: 0.5,
    glide: (0.0, 1.0),
    vibrato: (0.0, 0.0),
};

impl Instrument {
    #[cfg(test)]
    pub const ALL: [Self; 16] = {
        use Instrument::*;
        [
            Guitar, Harp, Marimba, Bell, Piano, Bass, Pad, Flute, Horn, Reed, Drum, Block, Brush,
            Air, Drop, Chirp,
        ]
    };

    #[rustfmt::skip]
    pub fn timbre(self) -> &'static Timbre {
        use Partial as P;
        match self {
            Self::Guitar => &Timbre {
                partials: &[
                    P(1.0, 0.55, 0.7), P(2.0, 0.38, 0.45), P(3.001, 0.22, 0.3), P(4.003, 0.11, 0.22),
                    P(5.005, 0.03, 0.16), P(6.008, 0.05, 0.12), P(7.012, 0.04, 0.09), P(8.02, 0.025, 0.07),
                ],
                release: 0.09,
                ..STRUCK
            },
            Self::Harp => &Timbre {
                partials: &[
                    P(1.0, 0.65, 0.9), P(2.0, 0.25, 0.5), P(3.002, 0.1, 0.28), P(4.005, 0.045, 0.17),
                    P(5.01, 0.025, 0.1), P(6.02, 0.012, 0.07),
                ],
                ..STRUCK
            },
            // A bar is carved so that its overtones lie near two octaves, and three and a third.
            Self::Marimba => &Timbre {
                partials: &[P(1.0, 0.9, 0.3), P(3.98, 0.24, 0.06), P(9.9, 0.05, 0.018)],
                noise: Some(P(2.0, 0.06, 0.008)),
                attack: 0.003,
                ..STRUCK
            },
            Self::Bell => &Timbre {
                partials: &[
                    P(1.0, 0.48, 0.9), P(1.002, 0.14, 1.1), P(2.0, 0.15, 0.5), P(3.01, 0.06, 0.25),
                    P(4.17, 0.06, 0.14), P(5.43, 0.03, 0.07),
                ],
                attack: 0.003,
                release: 1.0,
                ..STRUCK
            },
            Self::Piano => &Timbre {
                partials: &[
                    P(1.0, 0.5, 1.3), P(1.003, 0.15, 1.5), P(2.0, 0.22, 0.6), P(3.0, 0.08, 0.32),
                    P(4.0, 0.035, 0.18), P(7.03, 0.03, 0.04),
                ],
                release: 0.12,
                ..STRUCK
            },
            // The overtones let a small speaker suggest the note.
            Self::Bass => &Timbre {
                partials: &[P(1.0, 0.7, 0.8), P(2.0, 0.42, 0.5), P(3.0, 0.2, 0.28), P(4.0, 0.09, 0.16), P(5.0, 0.04, 0.1)],
                attack: 0.008,
                release: 0.06,
                ..STRUCK
            },
            // Pairs that are slightly apart beat slowly, as a section of strings does.
            Self::Pad => &Timbre {
                partials: &[
                    P(0.9985, 0.26, HELD), P(1.002, 0.12, HELD), P(1.996, 0.07, HELD), P(2.003, 0.11, HELD),
                    P(2.995, 0.05, HELD), P(3.006, 0.03, HELD), P(4.004, 0.025, HELD), P(4.993, 0.012, HELD),
                ],
                attack: 0.5,
                release: 0.3,
                ..STRUCK
            },
            Self::Flute => &Timbre {
                partials: &[P(1.0, 0.48, 5.0), P(2.0, 0.12, 3.0), P(3.0, 0.05, 2.0), P(4.0, 0.012, 1.0)],
                noise: Some(P(2.0, 0.025, 0.25)),
                attack: 0.05,
                release: 0.06,
                vibrato: (0.008, 5.0),
                ..STRUCK
            },
            Self::Horn => &Timbre {
                partials: &[
                    P(1.0, 0.36, 5.0), P(2.0, 0.28, 3.0), P(3.0, 0.16, 2.0), P(4.0, 0.085, 1.4),
                    P(5.0, 0.04, 1.0), P(6.0, 0.02, 0.8), P(7.0, 0.01, 0.6),
                ],
                attack: 0.045,
                release: 0.07,
                glide: (-0.025, 0.03),
                vibrato: (0.003, 4.6),
                ..STRUCK
            },
            Self::Reed => &Timbre {
                partials: &[
                    P(1.0, 0.36, 5.0), P(1.004, 0.1, 5.0), P(2.0, 0.06, 4.0), P(3.0, 0.14, 3.0),
                    P(3.012, 0.04, 3.0), P(4.0, 0.025, 2.0), P(5.0, 0.04, 2.0), P(7.0, 0.012, 1.5),
                ],
                attack: 0.03,
                release: 0.045,
                ..STRUCK
            },
            // The ratios are those of a round skin.
            Self::Drum => &Timbre {
                partials: &[P(1.0, 0.8, 0.13), P(1.59, 0.3, 0.07), P(2.14, 0.18, 0.05), P(2.65, 0.09, 0.03)],
                noise: Some(P(8.0, 0.12, 0.015)),
                attack: 0.003,
                glide: (0.4, 0.02),
                ..STRUCK
            },
            Self::Block => &Timbre {
                partials: &[P(1.0, 0.8, 0.025), P(2.3, 0.3, 0.012), P(3.7, 0.1, 0.007)],
                attack: 0.002,
                ..STRUCK
            },
            Self::Brush => &Timbre { noise: Some(P(1.0, 0.4, 0.04)), attack: 0.008, ..STRUCK },
            Self::Air => &Timbre { noise: Some(P(1.0, 0.25, HELD)), attack: 0.6, release: 0.45, ..STRUCK },
            // A bubble's note rises as it nears the surface.
            Self::Drop => &Timbre { partials: &[P(1.0, 0.7, 0.03)], glide: (-0.8, 0.04), ..STRUCK },
            Self::Chirp => &Timbre {
                partials: &[P(1.0, 0.5, 0.12), P(2.0, 0.03, 0.05)],
                attack: 0.015,
                release: 0.012,
                glide: (-0.35, 0.025),
                vibrato: (0.12, 27.0),
                ..STRUCK
            },
        }
    }
}
