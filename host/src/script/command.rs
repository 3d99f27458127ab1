//! The script language: one command a line.

use std::path::PathBuf;
use std::str::FromStr;

use igroteka_sdk::{Button, Key, Vec2, tr, vec2};

use crate::Result;
use crate::gamepad::PadButton;
use crate::platform::{key_named, pad_button_named};

const MOST_FRAMES: u32 = 1_000_000;

#[derive(Debug, PartialEq)]
pub enum Command {
    Tick(u32),
    Move(Vec2),
    Wheel(i32),
    Text(String),
    Click(Button, Vec2),
    Drag(Vec2, Vec2),
    Key(Key),
    KeyDown(Key),
    KeyUp(Key),
    Pad(PadButton),
    Stick(Vec2),
    Drop(PathBuf),
    Press(String),
    Save(PathBuf),
    Load(PathBuf),
    Rewind(u32),
    Screenshot(PathBuf),
    Frames(u32),
    State,
}

const USAGES: [&str; 19] = [
    "tick N",
    "move X Y",
    "wheel N",
    "text STRING",
    "click left|right|middle X Y",
    "drag X1 Y1 X2 Y2",
    "key NAME",
    "keydown NAME",
    "keyup NAME",
    "pad NAME",
    "stick X Y (-1..1)",
    "drop FILE",
    "press WIDGET",
    "save FILE",
    "load FILE",
    "rewind N",
    "screenshot FILE",
    "frames N (1..1000000)",
    "state",
];

impl Command {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.contains('\r') {
            return Err(tr("script-bare-return"));
        }
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let verb = verb.to_lowercase();
        let Some(usage) = USAGES
            .iter()
            .find(|usage| usage.split(' ').next() == Some(&verb))
        else {
            let verbs = Vec::from_iter(USAGES.iter().filter_map(|usage| usage.split(' ').next()));
            return Err(tr("script-unknown")
                .with("verb", verb)
                .with("verbs", verbs.join(", ")));
        };
        // Typed text may itself contain a `#`.
        let rest = match verb.as_str() {
            "text" => rest.trim(),
            _ => quoted(rest).unwrap_or(without_comment(rest).trim()),
        };
        if verb.starts_with("key") && !rest.is_empty() {
            let key = key(rest).ok_or_else(|| tr("script-no-key").with("name", rest))?;
            return Ok(Some(match verb.as_str() {
                "keydown" => Self::KeyDown(key),
                "keyup" => Self::KeyUp(key),
                _ => Self::Key(key),
            }));
        }
        if verb == "pad" && !rest.is_empty() {
            let unknown = || tr("script-no-button").with("name", rest);
            return Ok(Some(Self::Pad(pad_button_named(rest).ok_or_else(unknown)?)));
        }
        let command = Self::with_arguments(&verb, rest).map(Some);
        command.ok_or_else(|| tr("script-usage").with("usage", *usage).with("line", line))
    }

    fn with_arguments(verb: &str, rest: &str) -> Option<Self> {
        Some(match (verb, &Vec::from_iter(rest.split_whitespace())[..]) {
            ("tick", [count]) => Self::Tick(number(count)?),
            ("move", [x, y]) => Self::Move(point(x, y)?),
            ("wheel", [notches]) => Self::Wheel(number(notches)?),
            ("text", [_, ..]) => Self::Text(rest.to_owned()),
            ("click", [name, x, y]) => Self::Click(button(name)?, point(x, y)?),
            ("drag", [x1, y1, x2, y2]) => Self::Drag(point(x1, y1)?, point(x2, y2)?),
            ("stick", [x, y]) => {
                Self::Stick(point(x, y).filter(|it| it.abs().max_element() <= 1.0)?)
            }
            ("drop", [_, ..]) => Self::Drop(rest.into()),
            ("press", [id]) => Self::Press((*id).to_owned()),
            ("save", [_, ..]) => Self::Save(rest.into()),
            ("load", [_, ..]) => Self::Load(rest.into()),
            ("rewind", [count]) => Self::Rewind(number(count)?),
            ("screenshot", [_, ..]) => Self::Screenshot(rest.into()),
            ("frames", [count]) => {
                Self::Frames(number(count).filter(|count| (1..=MOST_FRAMES).contains(count))?)
            }
            ("state", []) => Self::State,
            _ => return None,
        })
    }
}

/// What stands between double quotes, if the text has nothing else but a comment.
fn quoted(text: &str) -> Option<&str> {
    let (inside, after) = text.trim_start().strip_prefix('"')?.split_once('"')?;
    without_comment(after).trim().is_empty().then_some(inside)
}

/// The key that has this name in SDL, or on the Controls screen.
fn key(name: &str) -> Option<Key> {
    let has_name = |key: &Key| key.cap().is_some_and(|it| it.eq_ignore_ascii_case(name));
    key_named(name).or_else(|| Key::NAMED.iter().copied().find(has_name))
}

/// A comment starts at a `#` that begins a word.
fn without_comment(text: &str) -> &str {
    let starts_word = |&at: &usize| {
        text[..at]
            .chars()
            .next_back()
            .is_none_or(char::is_whitespace)
    };
    text.match_indices('#')
        .map(|(at, _)| at)
        .find(starts_word)
        .map_or(text, |at| &text[..at])
}

fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn point(x: &str, y: &str) -> Option<Vec2> {
    Some(vec2(number(x)?, number(y)?)).filter(|point| point.is_finite())
}

fn button(name: &str) -> Option<Button> {
    match name.to_lowercase().as_str() {
        "left" => Some(Button::Left),
        "right" => Some(Button::Right),
        "middle" => Some(Button::Middle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_means_the_same_however_it_was_typed_or_saved() {
        let click = Ok(Some(Command::Click(Button::Left, vec2(10.0, 20.5))));
        for line in [
            "click left 10 20.5",
            "\u{feff} CLICK\tLeft  10 20.5 \r\n",
            "click left 10 20.5 # go",
        ] {
            assert_eq!(Command::parse(line), click, "{line:?}");
        }
    }

    #[test]
    fn names_keep_their_spaces_case_and_hashes() {
        assert_eq!(
            Command::parse("text Ёж #1"),
            Ok(Some(Command::Text("Ёж #1".into())))
        );
        assert_eq!(
            Command::parse("save My Run#2.sav # it"),
            Ok(Some(Command::Save("My Run#2.sav".into())))
        );
        assert_eq!(
            Command::parse("key Left Shift"),
            Ok(Some(Command::Key(Key::LEFT_SHIFT)))
        );
    }

    #[test]
    fn quotes_around_a_name_are_not_part_of_it() {
        for (line, name) in [
            (r#"save "Run #2.sav""#, "Run #2.sav"),
            (r#"save "C:\My runs\a.sav" # it"#, r"C:\My runs\a.sav"),
            (r#"save "A" and "B".sav"#, r#""A" and "B".sav"#),
        ] {
            assert_eq!(Command::parse(line), Ok(Some(Command::Save(name.into()))));
        }
    }

    #[test]
    fn a_key_also_goes_by_what_is_printed_on_it() {
        for (name, key) in [
            ("esc", Key::ESCAPE),
            ("Enter", Key::ENTER),
            ("PgUp", Key::PAGE_UP),
        ] {
            assert_eq!(
                Command::parse(&format!("key {name}")),
                Ok(Some(Command::Key(key)))
            );
        }
    }

    #[test]
    fn wrong_arguments_are_refused() {
        for line in [
            "tick",
            "tick -1",
            "tick 1 2",
            "move 1 NaN",
            "click up 1 1",
            "frames 0",
            "key",
            "pad",
            "pad z",
            "pad \0",
            "stick 2 0",
            "key \0",
            "state now",
            "# old Mac\rstate\r",
        ] {
            assert!(Command::parse(line).is_err(), "{line:?}");
        }
    }
}
