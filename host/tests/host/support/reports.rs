//! Comparing what a game reports with what an earlier release reported.

use serde_json::Value;

/// A later release may report more than the old one did, but nothing else. A failure names
/// `place`, and the field.
#[track_caller]
pub fn assert_includes(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            for (name, field) in fields {
                assert_includes(&now[name], field, &format!("{place} > {name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_includes(now, then, &format!("{place} > {index}"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
