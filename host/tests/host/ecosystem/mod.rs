//! The ecosystem as it ships: in the real executable, with its add-ons loaded as libraries.

mod addons;
mod batches;
mod console;
mod examples;
mod release;
mod replay;
mod studies;
mod window;
mod worlds;

use serde_json::Value;

use crate::support::{Home, Outcome};

impl Home {
    /// Runs the console command. Spaces part its arguments.
    fn ecosystem(&self, arguments: &str) -> Outcome {
        self.run(&Vec::from_iter(
            ["ecosystem"]
                .into_iter()
                .chain(arguments.split_whitespace()),
        ))
    }

    /// What the command prints. It must succeed, and complain of nothing.
    #[track_caller]
    fn printed(&self, arguments: &str) -> String {
        let outcome = self.ecosystem(arguments);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        outcome.stdout
    }

    /// The same, as JSON Lines.
    #[track_caller]
    fn turns(&self, arguments: &str) -> Vec<Value> {
        json_lines(&self.printed(&format!("{arguments} --format jsonl")))
    }
}

/// A turn's events but for moves and growth.
fn happenings(turn: &Value) -> Value {
    let events = items(&turn["events"]).iter().cloned();
    events
        .filter(|event| event["event"] != "move" && event["event"] != "grow")
        .collect()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}
