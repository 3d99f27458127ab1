//! Points on the canvas, out of what a script's `state` prints.

use serde_json::Value;

pub fn centre(state: &Value, widget: &str) -> [i64; 2] {
    let [x, y, width, height] =
        [0, 1, 2, 3].map(|index| state["widgets"][widget]["rect"][index].as_i64().unwrap());
    [x + width / 2, y + height / 2]
}

/// Either `[x, y]` or an object with both.
pub fn point(json: &Value) -> [i64; 2] {
    let coordinate = |(index, name): (usize, &str)| json.get(name).unwrap_or(&json[index]).as_f64();
    [(0, "x"), (1, "y")].map(|it| coordinate(it).unwrap() as i64)
}

/// As a script or xdotool takes it.
pub fn place(json: &Value) -> String {
    let [x, y] = point(json);
    format!("{x} {y}")
}
