//! Fluent's `NUMBER` and `DATETIME`. The `fluent-bundle` crate has no `DATETIME`, and does not
//! format a `NUMBER`.

use fluent_bundle::builtins::NUMBER;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumberOptions, FluentNumberStyle};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue as Value};

use crate::language::Language;

/// An option may ask for no more digits than this.
const MOST_DIGITS: usize = 20;
const DATE_OPTIONS: [&str; 4] = ["dateStyle", "year", "month", "day"];
const TIME_OPTIONS: [&str; 4] = ["timeStyle", "hour", "minute", "second"];

pub fn add_to(bundle: &mut FluentBundle<FluentResource>, language: Language) {
    let added = bundle.add_function("NUMBER", number).and_then(|()| {
        bundle.add_function("DATETIME", move |values, options| {
            date_time(values, options, language).map_or(Value::Error, Value::from)
        })
    });
    added.expect("a new bundle has no functions");
    bundle.set_formatter(Some(match language {
        Language::En => |value, _| write_number(value, ",", "."),
        Language::Ru => |value, _| write_number(value, "\u{a0}", ","),
    }));
}

/// `NUMBER`. The result is still a number, so that a message can select a variant by it.
fn number<'a>(values: &[Value<'a>], options: &FluentArgs) -> Value<'a> {
    let mut value = NUMBER(values, options);
    if let Value::Number(number) = &mut value {
        // This marks the value for `write_number`. A bare variable is written as plain digits.
        number.options.minimum_integer_digits.get_or_insert(1);
    }
    value
}

/// `None` for any value that has not been through [`number`].
fn write_number(value: &Value, separator: &str, point: &str) -> Option<String> {
    let Value::Number(number) = value else {
        return None;
    };
    let options = &number.options;
    let width = options.minimum_integer_digits?.min(MOST_DIGITS);
    let (size, unit) = match (options.style, &options.currency) {
        (FluentNumberStyle::Percent, _) => (100.0 * number.value.abs(), "%".to_owned()),
        (FluentNumberStyle::Currency, Some(code)) => (number.value.abs(), format!("\u{a0}{code}")),
        _ => (number.value.abs(), String::new()),
    };
    let digits = rounded(size, options);
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let whole = format!("{whole:0>width$}");
    let groups = whole
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    let whole = Vec::from_iter(groups).join(if options.use_grouping { separator } else { "" });
    let places = options
        .minimum_fraction_digits
        .unwrap_or(0)
        .min(MOST_DIGITS);
    let fraction = format!("{:0<places$}", fraction.trim_end_matches('0'));
    let point = if fraction.is_empty() { "" } else { point };
    let sign = if number.value < 0.0 { "-" } else { "" };
    Some(format!("{sign}{whole}{point}{fraction}{unit}"))
}

fn rounded(size: f64, options: &FluentNumberOptions) -> String {
    match (
        options.maximum_significant_digits,
        options.maximum_fraction_digits,
    ) {
        (Some(digits), _) => {
            let short = format!("{size:.*e}", digits.clamp(1, MOST_DIGITS) - 1);
            short.parse().unwrap_or(size).to_string()
        }
        (None, Some(places)) => format!("{size:.*}", places.min(MOST_DIGITS)),
        (None, None) => size.to_string(),
    }
}

/// `DATETIME`. The value is milliseconds since 1970, and is written in digits as UTC.
fn date_time(values: &[Value], options: &FluentArgs, language: Language) -> Option<String> {
    const DAY: i64 = 24 * 60 * 60;
    let Value::Number(moment) = values.first()? else {
        return None;
    };
    let seconds = (moment.value as i64).div_euclid(1000);
    let has_any = |names: &[&str]| options.iter().any(|(name, _)| names.contains(&name));
    let (year, month, day) = calendar_date(seconds.div_euclid(DAY));
    let date = match language {
        Language::En => format!("{year}-{month:02}-{day:02}"),
        Language::Ru => format!("{day:02}.{month:02}.{year}"),
    };
    let of_day = seconds.rem_euclid(DAY);
    let mut time = format!("{:02}:{:02}", of_day / 3600, of_day / 60 % 60);
    if has_any(&["second"]) {
        time += &format!(":{:02}", of_day % 60);
    }
    Some(match (has_any(&DATE_OPTIONS), has_any(&TIME_OPTIONS)) {
        (true, true) => format!("{date} {time}"),
        (false, true) => time,
        (_, false) => date,
    })
}

/// The year, month and day that is `days` days after 1 January 1970.
fn calendar_date(days: i64) -> (i64, usize, i64) {
    /// The calendar repeats after 400 years, which have so many days.
    const CYCLE: i64 = 146_097;
    let (mut year, mut day) = (1970 + 400 * days.div_euclid(CYCLE), days.rem_euclid(CYCLE));
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [
            31,
            28 + i64::from(is_leap),
            31,
            30,
            31,
            30,
            31,
            31,
            30,
            31,
            30,
            31,
        ];
        for (month, length) in lengths.into_iter().enumerate() {
            if day < length {
                return (year, month + 1, day + 1);
            }
            day -= length;
        }
        year += 1;
    }
}
