//! Keys, named by their place on the keyboard.

use serde::{Deserialize, Serialize};

use crate::{Words, tr};

/// A key by its USB usage number, which is also SDL's scancode. [`Key::W`] is the same physical
/// key on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub u16);

macro_rules! keys {
    ($($name:ident $code:literal $cap:literal,)*) => {
        impl Key {
            /// Every key that has a name here.
            pub const NAMED: &[Self] = &[$(Self::$name),*];

            $(
                #[doc = concat!("The `", $cap, "` key.")]
                pub const $name: Self = Self($code);
            )*

            /// What is printed on the key of a US keyboard, if it is one of those named here.
            pub fn cap(self) -> Option<&'static str> {
                match self.0 {
                    $($code => Some($cap),)*
                    _ => None,
                }
            }
        }
    };
}

keys! {
    A 4 "A", B 5 "B", C 6 "C", D 7 "D", E 8 "E", F 9 "F", G 10 "G", H 11 "H", I 12 "I",
    J 13 "J", K 14 "K", L 15 "L", M 16 "M", N 17 "N", O 18 "O", P 19 "P", Q 20 "Q", R 21 "R",
    S 22 "S", T 23 "T", U 24 "U", V 25 "V", W 26 "W", X 27 "X", Y 28 "Y", Z 29 "Z",
    ENTER 40 "Enter", ESCAPE 41 "Esc", BACKSPACE 42 "Backspace", TAB 43 "Tab", SPACE 44 "Space",
    MINUS 45 "-", EQUALS 46 "=", LEFT_BRACKET 47 "[", RIGHT_BRACKET 48 "]", BACKSLASH 49 "\\",
    SEMICOLON 51 ";", APOSTROPHE 52 "'", COMMA 54 ",", PERIOD 55 ".", SLASH 56 "/",
    F1 58 "F1", F2 59 "F2", F3 60 "F3", F4 61 "F4", F5 62 "F5", F6 63 "F6", F7 64 "F7",
    F8 65 "F8", F9 66 "F9", F10 67 "F10", F11 68 "F11", F12 69 "F12",
    HOME 74 "Home", PAGE_UP 75 "PgUp", DELETE 76 "Del", END 77 "End", PAGE_DOWN 78 "PgDn",
    RIGHT 79 "Right", LEFT 80 "Left", DOWN 81 "Down", UP 82 "Up",
    KEYPAD_ENTER 88 "Enter", LEFT_SHIFT 225 "Shift", RIGHT_SHIFT 229 "Shift",
    LEFT_CTRL 224 "Ctrl", RIGHT_CTRL 228 "Ctrl",
    DIGIT_1 30 "1", DIGIT_2 31 "2", DIGIT_3 32 "3", DIGIT_4 33 "4", DIGIT_5 34 "5",
    DIGIT_6 35 "6", DIGIT_7 36 "7", DIGIT_8 37 "8", DIGIT_9 38 "9", DIGIT_0 39 "0",
}

impl Key {
    /// The key's name for a player. Space and the arrows are translated.
    pub fn words(self) -> Option<Words> {
        let cap = self.cap()?;
        Some(match self {
            Self::SPACE | Self::LEFT | Self::RIGHT | Self::UP | Self::DOWN => {
                tr(format!("key-{}", cap.to_lowercase()))
            }
            _ => cap.into(),
        })
    }

    /// The label to draw for this key. The host shows the key that this player presses for it, as
    /// printed on their keyboard.
    pub fn legend(self) -> Words {
        tr("keycap").with("key", self.words().unwrap_or_default())
    }

    /// The keys that a [keycap](crate::ui::Theme::draw_keycap) stands for: none for the mouse, and
    /// several for a range of digits such as `1–6`.
    pub fn on_cap(name: &str) -> Vec<Self> {
        let one = |name: &str| match name {
            "←" => Some(Self::LEFT),
            "↑" => Some(Self::UP),
            "↓" => Some(Self::DOWN),
            "→" => Some(Self::RIGHT),
            _ => Self::NAMED
                .iter()
                .copied()
                .find(|it| it.cap() == Some(name)),
        };
        let (first, last) = name.split_once('–').unwrap_or((name, name));
        let codes = one(first).zip(one(last)).into_iter();
        codes
            .flat_map(|(first, last)| first.0..=last.0)
            .map(Self)
            .collect()
    }

    /// The key of the top row for item `index` of a list: 1 for the first, 9 for the ninth.
    pub fn for_item(index: usize) -> Option<Self> {
        (index < 9).then(|| Self(Self::DIGIT_1.0 + index as u16))
    }
}
