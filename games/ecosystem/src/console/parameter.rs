//! The values of `--set` and `--vary`: a key of the world file, and what to put there.

use igroteka_sdk::prelude::Json;
use igroteka_sdk::serde_json::Number;

use crate::world_file::Override;

/// The most values of one key.
const MOST_VALUES: i128 = 100_000;
const MOST_DECIMALS: usize = 9;
const MOST_BRACKETS: usize = 4;

#[derive(Clone)]
pub struct Parameter {
    /// A dotted path, in lower case.
    pub key: String,
    pub values: Vec<Json>,
}

impl Parameter {
    /// `KEY=VALUE`.
    pub fn one(text: &str) -> Result<Self, String> {
        Self::parse(text, |value| Ok(vec![value_of(value, 0)?]))
    }

    /// `KEY=A,B,C` or `KEY=A..B[:STEP]`.
    pub fn several(text: &str) -> Result<Self, String> {
        Self::parse(text, |list| {
            let mut values = Vec::new();
            for item in items(list) {
                if has_leading_zero(item) {
                    return Err(format!(
                        "\"{item}\" looks like part of a number, but a comma separates two values; \
                     write 1000 for 1,000, and 0.05 for 0,05"
                    ));
                }
                match item
                    .split_once("..")
                    .filter(|(first, _)| decimal(first).is_some())
                {
                    Some((first, rest)) => values.extend(range(first, rest)?),
                    None => values.push(value_of(item, 0)?),
                }
                if values.len() as i128 > MOST_VALUES {
                    return Err(too_many());
                }
            }
            Ok(values)
        })
    }

    fn parse(
        text: &str,
        values: impl Fn(&str) -> Result<Vec<Json>, String>,
    ) -> Result<Self, String> {
        let expected = "expected a key of the world file and a value, as in kinds.rabbit.litter=3";
        let (key, rest) = text.split_once('=').ok_or(expected)?;
        let key = key.trim().to_lowercase();
        let is_plain = |it: char| it.is_alphanumeric() || it == '-' || it == '_';
        let is_name = |it: &str| it.starts_with(char::is_alphabetic) && it.chars().all(is_plain);
        if !key.split('.').all(is_name) {
            return Err(expected.into());
        }
        let values = values(rest.trim())?;
        Ok(Self { key, values })
    }

    /// The override that sets this key to `value`. `option` is `--set` or `--vary`.
    pub fn set_to(&self, value: &Json, option: &str) -> Override {
        let parts = Vec::from_iter(self.key.split('.').map(|part| format!("\"{part}\"")));
        Override {
            typed: format!("{option} {}={}", self.key, shown(value)),
            // JSON's numbers, flags, strings and lists are TOML's too.
            line: format!("{} = {value}", parts.join(".")),
        }
    }
}

/// A value as it would be typed.
pub fn shown(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(shown)).join(",")),
        other => other.to_string(),
    }
}

/// Parses one value. Quotes around a string are optional, since a shell takes them away.
fn value_of(text: &str, depth: usize) -> Result<Json, String> {
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    Ok(match between('[', ']').map(str::trim) {
        _ if text.is_empty() => return Err("a value is missing".into()),
        Some(_) if depth == MOST_BRACKETS => return Err("there are too many brackets".into()),
        Some("") => Json::Array(Vec::new()),
        Some(list) => Result::from_iter(items(list).map(|item| value_of(item, depth + 1)))?,
        None => match (
            between('"', '"').or(between('\'', '\'')),
            text.to_lowercase().parse(),
        ) {
            (Some(quoted), _) => quoted.into(),
            (None, Ok(flag)) => Json::Bool(flag),
            (None, Err(_)) => decimal(text).map_or_else(|| text.into(), number),
        },
    })
}

/// The parts between the commas that are outside any brackets.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = list.split(move |symbol| {
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        symbol == ',' && depth == 0
    });
    parts.map(str::trim)
}

/// Whether the text begins like `000` or `05`, which follow a comma only inside a number.
fn has_leading_zero(text: &str) -> bool {
    let whole = text.split_once("..").map_or(text, |(first, _)| first);
    whole.len() > 1 && whole.starts_with('0') && whole.bytes().all(|it| it.is_ascii_digit())
}

/// The values of `first..last[:step]`. They are counted in units of the last decimal place, so that
/// `0.1..0.3:0.1` ends at exactly 0.3.
fn range(first: &str, rest: &str) -> Result<impl Iterator<Item = Json>, String> {
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let [Some(first), Some(last), Some(step)] = [first, last, step].map(decimal) else {
        return Err("expected a range of numbers, as in 1..5 or 0.1..0.5:0.1".into());
    };
    let places = first.1.max(last.1).max(step.1);
    let [first, last, step] = [first, last, step].map(|(it, own)| it * 10_i128.pow(places - own));
    if step <= 0 {
        Err("the step must be above 0".into())
    } else if first > last {
        Err("the first value is greater than the last".into())
    } else if (last - first) / step >= MOST_VALUES {
        Err(too_many())
    } else {
        Ok((0..=(last - first) / step).map(move |count| number((first + count * step, places))))
    }
}

/// Parses a decimal into its digits as a whole number, and how many of them follow the point.
fn decimal(text: &str) -> Option<(i128, u32)> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let is_fraction =
        fraction.len() <= MOST_DECIMALS && fraction.bytes().all(|it| it.is_ascii_digit());
    let digits: i64 = format!("{whole}{fraction}").parse().ok()?;
    is_fraction.then_some((digits.into(), fraction.len() as u32))
}

fn number((digits, places): (i128, u32)) -> Json {
    let unit = 10_i128.pow(places);
    match digits % unit {
        0 => Json::from((digits / unit) as i64),
        _ => Number::from_f64(digits as f64 / unit as f64).into(),
    }
}

fn too_many() -> String {
    format!("a key can have at most {MOST_VALUES} values")
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::prelude::json;

    use super::*;

    #[test]
    fn values_are_lists_and_ranges_with_both_ends() {
        for (text, expected) in [
            ("1,2, 5", json!([1, 2, 5])),
            ("1..3", json!([1, 2, 3])),
            ("0..10:5,50", json!([0, 5, 10, 50])),
            ("1..10:4", json!([1, 5, 9])),
            ("0..0.3:0.1", json!([0, 0.1, 0.2, 0.3])),
            ("True,FALSE", json!([true, false])),
            ("no,'wholly',../a.png", json!(["no", "wholly", "../a.png"])),
            ("[a,\"b\"],[]", json!([["a", "b"], []])),
        ] {
            let parameter = Parameter::several(&format!(" Kinds.A = {text}")).unwrap();
            assert_eq!(
                (&*parameter.key, json!(parameter.values)),
                ("kinds.a", expected)
            );
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, cause) in [
            ("a", "expected a key"),
            ("a..b=1", "expected a key"),
            ("a\"b=1", "expected a key"),
            ("a=1,,2", "missing"),
            ("a=500,1,000", "\"000\" looks like part"),
            ("a=0,05..1", "\"05..1\" looks like part"),
            ("a=3..1", "greater"),
            ("a=1..3:0", "above 0"),
            ("a=1..x", "a range of numbers"),
            ("a=0..999999999999", "at most 100000"),
            ("a=[[[[[[1]]]]]]", "brackets"),
        ] {
            let problem = Parameter::several(text).err().unwrap();
            assert!(problem.contains(cause), "{text}: {problem}");
        }
    }
}
