//! What a game has told the host about pausing it.

use igroteka_sdk::ui::Theme;
use igroteka_sdk::wire::PauseFact;
use igroteka_sdk::{Restart, Words};

/// The limit on a theme's outline width and corner radius.
const LARGEST_EDGE: f32 = 200.0;

/// A fact that the game omits has the value that suits a game built on SDK 1.0.
pub struct PauseFacts {
    pub takes_escape: bool,
    pub restart: Restart,
    pub theme: Theme,
    /// Each row's keycaps, and what they do, in the game's words.
    pub controls: Vec<(Vec<String>, Words)>,
}

impl FromIterator<PauseFact> for PauseFacts {
    fn from_iter<I: IntoIterator<Item = PauseFact>>(messages: I) -> Self {
        let mut facts = Self {
            takes_escape: false,
            restart: Restart::ByHost,
            theme: Theme::DARK,
            controls: Vec::new(),
        };
        for message in messages {
            match message {
                PauseFact::TakesEscape => facts.takes_escape = true,
                PauseFact::Restart(restart) => facts.restart = restart,
                PauseFact::Theme(theme) => facts.theme = sanitised(theme),
                PauseFact::Control(caps, words) => facts.controls.push((caps, words)),
                _ => {}
            }
        }
        facts
    }
}

/// Replaces sizes that are out of range with 0, since the host draws its own menu in this theme.
fn sanitised(theme: Theme) -> Theme {
    let sanitise = |size: f32| {
        if (0.0..=LARGEST_EDGE).contains(&size) {
            size
        } else {
            0.0
        }
    };
    Theme {
        edge_width: sanitise(theme.edge_width),
        radius: sanitise(theme.radius),
        ..theme
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_absurd_edge_is_dropped_and_a_sane_one_kept() {
        for edge_width in [f32::NAN, -1.0, 1e30] {
            let theme = Theme {
                edge_width,
                radius: 40.0,
                ..Theme::DARK
            };
            let taken = PauseFacts::from_iter([PauseFact::Theme(theme)]).theme;
            assert_eq!((taken.edge_width, taken.radius), (0.0, 40.0));
        }
    }
}
